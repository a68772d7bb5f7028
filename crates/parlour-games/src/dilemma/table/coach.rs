//! After a person's game: the guess at the hidden strategy, and how that strategy thought.

use super::record::Draw;
use super::{Record, Seat, Table};
use crate::dilemma::built_in::BuiltInPlayer;
use crate::dilemma::{Card, Entrant, Payoffs, Player, Reason, Strategy};

/// How a guess turned out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Whether the guess was right, or as good as right on the evidence.
    pub accepted: bool,
    /// What to tell the player.
    pub sentence: String,
}

/// What `strategy` would have decided in each of a side's rounds, with the same luck.
fn decisions(
    record: &Record,
    rounds: &[[Card; 2]],
    strategy: Strategy,
    side: usize,
) -> Vec<(Card, &'static str)> {
    let mut player = BuiltInPlayer::new(strategy, record.player_seed(0, side));
    let decide = |cards: &[Card; 2]| {
        let decision = player.decide();
        player.observe(cards[side], cards[1 - side]);
        decision
    };
    rounds.iter().map(decide).collect()
}

/// The first round in which `strategy` would not have laid the right side's card.
fn first_difference(table: &Table, strategy: Strategy) -> Option<usize> {
    let decisions = decisions(table.record(), table.rounds(), strategy, 1);
    decisions.iter().zip(table.rounds()).position(|(decision, cards)| decision.0 != cards[1])
}

/// Why the right side laid each of its cards. A script gives no reasons.
#[deprecated = "it gives a machine's reasons without its states"]
pub fn reasons(table: &Table) -> Vec<&'static str> {
    let all = |strategy| decisions(table.record(), table.rounds(), strategy, 1);
    table.record().strategy(0, 1).into_iter().flat_map(all).map(|(_, reason)| reason).collect()
}

/// Why the right side laid each of its cards, by its states if it is a machine. A script in Rhai
/// gives no reasons, and nor does a person.
#[doc(hidden)]
pub fn explain(table: &Table) -> Vec<Reason> {
    let record = table.record();
    let entrant = match (&record.seats[1], record.strategy(0, 1)) {
        (_, Some(strategy)) => &Entrant::BuiltIn(strategy),
        (Seat::Chosen(entrant), None) => entrant,
        _ => return Vec::new(),
    };
    let rounds: Vec<_> = table.rounds().iter().map(|&[left, right]| [right, left]).collect();
    entrant.explain(record.player_seed(0, 1), Payoffs::ORIGINAL, None, &rounds)
}

/// The well-known strategy that would have laid the most of a side's cards, and how many.
#[doc(hidden)]
pub fn likeness(table: &Table, side: usize) -> (Strategy, usize) {
    let shared = |strategy| {
        let decisions = decisions(table.record(), table.rounds(), strategy, side);
        decisions.iter().zip(table.rounds()).filter(|(it, cards)| it.0 == cards[side]).count()
    };
    // The last of equals is taken, and that should be the best known.
    let certain = Strategy::BEST_KNOWN.iter().rev().filter(|strategy| !strategy.uses_chance());
    let best = certain.map(|&strategy| (strategy, shared(strategy))).max_by_key(|it| it.1);
    best.unwrap_or((Strategy::TitForTat, 0))
}

/// Four strategies to guess from, in the catalogue's order. One of them is the opponent.
pub fn suspects(table: &Table) -> Vec<Strategy> {
    let mut chance = table.record().chance(0, 1, Draw::Length);
    let mut others = Strategy::THIRTY.to_vec();
    let mut suspects = Vec::from_iter(table.record().strategy(0, 1));
    while suspects.len() < 4 {
        let other = others.swap_remove(chance.below(others.len()));
        if !suspects.contains(&other) {
            suspects.push(other);
        }
    }
    Strategy::THIRTY.iter().copied().filter(|strategy| suspects.contains(strategy)).collect()
}

/// Judges a guess at the right side's strategy. One that would have laid the very same cards is
/// accepted, since nothing in the game told the two apart.
pub fn judge_guess(table: &Table, guess: Strategy) -> Verdict {
    let (name, truth) = (guess.name(), table.record().revealed(0, 1));
    let (accepted, sentence) = match first_difference(table, guess) {
        _ if table.record().strategy(0, 1) == Some(guess) => {
            (true, format!("Yes, it was {truth}."))
        }
        None => (
            true,
            format!("As good as right. It was {truth}, but {name} would have laid the same cards."),
        ),
        Some(_) if guess.uses_chance() => (false, format!("No, it was {truth}, not {name}.")),
        Some(round) => {
            let (card, round) = ((!table.rounds()[round][1]).name(), round + 1);
            (false, format!("No, it was {truth}. {name} would have laid {card} in round {round}."))
        }
    };
    Verdict { accepted, sentence }
}
