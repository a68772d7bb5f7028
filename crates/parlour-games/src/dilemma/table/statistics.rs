use serde::{Deserialize, Serialize};

use super::Record;
use crate::dilemma::{Card, Payoffs};
use crate::store::Document;

/// What each player has done since the statistics were last reset.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    /// One row for each name, in the order that they first played.
    pub players: Vec<Tally>,
}

impl Document for Statistics {
    const KIND: &'static str = "statistics";
    const VERSION: u32 = 1;
}

/// One player's totals.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The person's or the strategy's name.
    pub name: String,
    /// Games won, drawn and lost.
    pub results: [u64; 3],
    /// Rounds played.
    pub rounds: u64,
    /// Rounds in which it cooperated.
    pub cooperations: u64,
    /// Points earned.
    pub score: u64,
}

impl Statistics {
    /// Counts a game's rounds, and its result if it is `finished`.
    pub fn add(&mut self, record: &Record, rounds: &[[Card; 2]], finished: bool) {
        let scores = Payoffs::ORIGINAL.totals(rounds);
        let add = |total: &mut u64, more: usize| *total = total.saturating_add(more as u64);
        for side in (0..2).filter(|_| !rounds.is_empty()) {
            let tally = self.row(record.label(side));
            add(&mut tally.rounds, rounds.len());
            add(&mut tally.score, scores[side] as usize);
            let cooperations = rounds.iter().filter(|cards| cards[side] == Card::Cooperate);
            add(&mut tally.cooperations, cooperations.count());
            let result = 1 - (scores[side] - scores[1 - side]).signum();
            add(&mut tally.results[result as usize], finished.into());
        }
    }

    fn row(&mut self, name: &str) -> &mut Tally {
        let place = self.players.iter().position(|tally| tally.name == name).unwrap_or_else(|| {
            self.players.push(Tally { name: name.to_owned(), ..Tally::default() });
            self.players.len() - 1
        });
        &mut self.players[place]
    }
}
