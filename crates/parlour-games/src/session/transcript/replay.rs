//! Playing a record's moves, under whichever of the game's conventions makes them legal.

use super::{Convention, Scan, Transcript, Vocabulary, Word, names};
use crate::session::{Game, KeyError, Keys, RESIGNED, Record, RecordError, Seat};
use crate::text::quote;

pub(super) struct Failure {
    pub error: RecordError,
    pub line: Option<usize>,
    /// How many words were played first.
    played: usize,
}

impl<E: Into<RecordError>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self { error: error.into(), line: None, played: 0 }
    }
}

/// A game, with the convention under which it played.
type Read<G> = (Transcript<G>, Scan, &'static Convention<G>);

pub(super) fn read<G: Game>(text: &str) -> Result<Read<G>, Failure> {
    let mut scan = Scan::of(text, &Vocabulary::of::<G>())?;
    let all = G::DIALECT.conventions;
    let notation = scan.keys.get("notation").unwrap_or_default().to_lowercase();
    let is_declared = |it: &&Convention<G>| it.names.iter().any(|name| notation.contains(name));
    let mut conventions: Vec<&Convention<G>> = all.iter().filter(is_declared).collect();
    if conventions.is_empty() {
        conventions.extend(all);
        if !notation.is_empty() {
            let name = quote(&notation);
            scan.note(format!(
                "The notation {name} is not known, so the moves were read as usual."
            ));
        }
    }
    scan.refuse_playable_titles(&|words| best(&conventions, &scan.keys, words).is_ok())?;
    let (transcript, convention) = best(&conventions, &scan.keys, &scan.moves)?;
    if transcript.record.seats().len() > 1 {
        check_players(&scan.moves)?;
    }
    Ok((transcript, scan, convention))
}

/// The first reading that plays. Failing all, the one that gets furthest is what its writer meant.
fn best<G: Game>(
    conventions: &[&'static Convention<G>],
    keys: &Keys,
    words: &[Word],
) -> Result<(Transcript<G>, &'static Convention<G>), Failure> {
    let mut furthest: Option<Failure> = None;
    for convention in conventions {
        let mut keys = keys.clone();
        if let Some((key, value)) = convention.assumes {
            if keys.get(key).is_some() || words.len() < convention.evidence {
                continue;
            }
            keys.set(key, value);
        }
        match attempt(convention, keys, words) {
            Ok(record) => return Ok((Transcript { record, note: convention.note }, convention)),
            Err(mut failure) => {
                let is_further = |other: &Failure| {
                    failure.played > other.played && failure.played >= convention.evidence
                };
                if furthest.as_ref().is_none_or(is_further) {
                    if convention.mirrored && failure.line.is_some() {
                        failure.error = RecordError::Mirrored(Box::new(failure.error));
                    }
                    furthest = Some(failure);
                }
            }
        }
    }
    Err(furthest.unwrap_or_else(|| KeyError::new("The notation does not fit the setup.").into()))
}

fn attempt<G: Game>(
    convention: &Convention<G>,
    mut keys: Keys,
    words: &[Word],
) -> Result<Record<G>, Failure> {
    if keys.get("seats").is_none() {
        // Otherwise the computer would add a move to a game that was opened to be studied.
        keys.set_list("seats", vec![Seat::Human.id(); G::seat_count(&G::read_setup(&keys)?)]);
    }
    let mut start = keys.clone();
    start.remove(RESIGNED);
    let mut record = Record::<G>::from_keys(&start)?;
    for (played, word) in words.iter().enumerate() {
        let steps = convention.steps(record.end(), &word.spelled);
        let failed = |error| Failure { error, line: Some(word.line), played };
        record.play_word(&word.written, steps).map_err(failed)?;
    }
    let failed = |error: KeyError| Failure { played: words.len(), ..error.into() };
    record.read_resignation(&keys).map_err(failed)?;
    Ok(record)
}

/// A missing move would give every later one to the wrong player, and they might all be legal.
fn check_players(words: &[Word]) -> Result<(), Failure> {
    let mut players = words.iter().filter_map(|word| word.player.as_ref());
    let first = players.next();
    let tells_apart = first.is_some_and(|name| names::seat(name).is_some())
        || players.any(|other| Some(other) != first);
    let repeats = |pair: &&[Word]| pair[0].player.is_some() && pair[0].player == pair[1].player;
    match words.windows(2).find(repeats).filter(|_| tells_apart) {
        Some([_, word]) => {
            let player = quote(word.player.as_deref().unwrap_or_default());
            let error = KeyError::new(format!("{player} moves twice running: a move is missing."));
            Err(Failure { line: Some(word.line), ..error.into() })
        }
        _ => Ok(()),
    }
}
