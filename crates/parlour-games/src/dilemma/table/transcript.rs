//! A game of Dilemma as people write it: the person's cards, or both sides'.

use super::{Deal, Record, replay};
use crate::dilemma::{Card, Host, NoScripts};
use crate::registry::Records;
use crate::session::{KeyError, Keys, Reading, Scan, Vocabulary, Word};

/// A card, and the line that it stands on.
type Placed = (Card, usize);
type Sides = [Vec<Placed>; 2];

pub(in crate::dilemma) const RECORDS: Records = Records {
    read: read_record,
    open: |keys| Record::read(keys, 0).map(|it| (it.to_keys(), format!("#{}", it.to_keys()))),
};

/// Without a `host`, a game against a script is not played through, and its standing is empty.
fn read_record(text: &str, host: Option<&dyn Host>) -> Result<Reading, KeyError> {
    let accepts: fn(&Keys) -> bool = |keys| Record::read(keys, 0).is_ok();
    let plain = Vocabulary::plain("dilemma", |word| Card::parse(word).is_some());
    let scan = Scan::of(text, &Vocabulary { accepts: Some(accepts), spell, ..plain })?;
    scan.refuse_playable_titles(&|words| cards(words).is_ok())?;
    let with = |cards: &[Placed]| {
        let mut keys = scan.keys.clone();
        keys.set_list("moves", cards.iter().map(|(card, _)| card.letter()));
        keys
    };
    let (mut keys, mut note) = (with(&cards(&scan.moves)?), None);
    let sides = two_sides(&scan.moves)?;
    if scan.keys.list("seats") == ["human", "human"] {
        if let Some(([left, right], _)) = sides {
            keys = with(&in_turn(&left, &right)?);
        }
    } else if let Some(([left, right], is_plain)) = sides {
        let deal =
            Record::read(&with(&left), 0).map(|it| Deal::new(&it, host.unwrap_or(&NoScripts)))?;
        let dealt = deal.games.first().map_or(&[][..], |[_, right]| right);
        let differs = |&(round, (card, _)): &(usize, &Placed)| dealt.get(round) != Some(card);
        match right.iter().enumerate().find(differs) {
            None => {
                keys = with(&left);
                note = Some("The second card of each round was taken as the opponent’s.");
            }
            Some((round, (card, line))) if is_plain => {
                return Err(KeyError::new(format!(
                    "Line {line}: The opponent does not play {} in round {}. Name it and the seed, as in seats=human,defector&seed=1.",
                    card.letter(),
                    round + 1
                )));
            }
            Some(_) => note = Some("Every card was taken as the person’s, and none as a reply."),
        }
    }
    let record = Record::read(&keys, 0)?;
    let standing = match host {
        None if record.has_script() => String::new(),
        _ => replay(&keys, host.unwrap_or(&NoScripts))?.1,
    };
    let mut reading = scan.into_reading(record.to_keys(), standing);
    reading.notes.extend(note.map(String::from));
    Ok(reading)
}

/// Two people's cards in the order that they were laid.
fn in_turn(left: &[Placed], right: &[Placed]) -> Result<Vec<Placed>, KeyError> {
    if let Some((_, line)) = left.get(right.len()).or(right.get(left.len())) {
        let round = left.len().min(right.len()) + 1;
        return Err(KeyError::new(format!(
            "Line {line}: Round {round} has only one person’s card."
        )));
    }
    Ok(left.iter().zip(right).flat_map(|(left, right)| [*left, *right]).collect())
}

/// Cards may be run together, as `parlour dilemma match` prints them.
fn spell(words: &[&str]) -> Option<(usize, String)> {
    let word = words.first()?.to_ascii_lowercase();
    match &*word {
        "cooperated" | "cooperates" | "co-operate" => Some((1, "c".to_owned())),
        "defected" | "defects" => Some((1, "d".to_owned())),
        _ => (word.len() > 1 && word.chars().all(|c| c == 'c' || c == 'd')).then_some((1, word)),
    }
}

fn cards(words: &[Word]) -> Result<Vec<Placed>, KeyError> {
    let mut cards = Vec::new();
    for Word { line, written, spelled, .. } in words {
        let run = || spelled.chars().map(|letter| letter.try_into().ok()).collect();
        let Some(read): Option<Vec<Card>> = Card::parse(spelled).map(|it| vec![it]).or_else(run)
        else {
            let (number, word) = (cards.len() + 1, crate::text::quote(written));
            let sentence = format!("Move {number}, {word}, is not a card. A card is c or d.");
            return Err(KeyError::new(format!("Line {line}: {sentence}")));
        };
        cards.extend(read.into_iter().map(|card| (card, *line)));
    }
    Ok(cards)
}

/// The left and the right side's cards, where the record is laid out as if it held both, and
/// whether it plainly does.
fn two_sides(words: &[Word]) -> Result<Option<(Sides, bool)>, KeyError> {
    let Some(first) = words.first() else { return Ok(None) };
    let (left, right): (Vec<Word>, Vec<Word>) =
        words.iter().cloned().partition(|word| word.player == first.player);
    if first.player.is_some() && !right.is_empty() && right.iter().all(|it| it.player.is_some()) {
        return Ok(Some(([cards(&left)?, cards(&right)?], true)));
    }
    let all = cards(words)?;
    let lines: Vec<&[Placed]> = all.chunk_by(|one, next| one.1 == next.1).collect();
    let is_run = |word: &Word| Card::parse(&word.spelled).is_none();
    let in_pairs = words.len() > 1 && words.iter().all(|it| is_run(it) && it.spelled.len() == 2);
    if in_pairs || (lines.len() > 1 && lines.iter().all(|line| line.len() == 2)) {
        let side = |side: usize| all.iter().skip(side).step_by(2).copied().collect();
        return Ok(Some(([side(0), side(1)], in_pairs)));
    }
    Ok(match lines[..] {
        [left, right] if words.len() == 2 && left.len() == right.len() && left.len() > 1 => {
            Some(([left.to_vec(), right.to_vec()], true))
        }
        _ => None,
    })
}
