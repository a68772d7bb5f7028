//! What can be seen at the table. Nothing here gives away a hidden card or the game's length.

use super::{Hand, Phase, Secret, Table};
use crate::dilemma::table::{Record, Seat, StandIn};
use crate::dilemma::{Card, Payoffs, Strategy};
use crate::text::count;

/// What lies in one side's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    /// No card yet.
    Nothing,
    /// A card, face down.
    Back,
    /// A card, face up.
    Face(Card),
}

impl Table {
    /// The record so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The record of a rematch.
    pub fn rematch(&self, seed: u64) -> Record {
        let last = (self.phase == Phase::Over).then(|| self.rounds().to_vec());
        self.record.again(seed, self.own_name(), last)
    }

    /// The name that the person's play counts under.
    pub(crate) fn own_name(&self) -> &str {
        self.own_name.as_deref().unwrap_or(self.record.name())
    }

    /// Whether the person has still to learn who an Auto Selection was.
    pub fn is_secret(&self) -> bool {
        self.record.seats == [Seat::Human, Seat::Auto] && self.secret == Secret::Kept
    }

    /// The person's guess at an Auto Selection, once they have made one.
    pub fn guess(&self) -> Option<Strategy> {
        if let Secret::Told(guess) = self.secret { guess } else { None }
    }

    /// Where the table stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether more is to happen.
    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Loading | Phase::Laying | Phase::Turned)
    }

    /// Whether a person has a card to play.
    pub fn awaits_person(&self) -> bool {
        self.turn().is_some()
    }

    /// The side of the person who is to lay a card. Of two people, the left one lays first.
    pub fn turn(&self) -> Option<usize> {
        let is_due =
            |&side: &usize| self.record.seats[side] == Seat::Human && self.hands[side] == Hand::Due;
        (0..2).find(is_due).filter(|_| self.phase == Phase::Laying)
    }

    /// The current game's index.
    pub fn game(&self) -> usize {
        self.games.len() - 1
    }

    /// The current game's scored rounds.
    pub fn rounds(&self) -> &[[Card; 2]] {
        &self.games[self.game()]
    }

    /// The current game's scored rounds, unless it has been [finished](super::Effect::Finished).
    pub(crate) fn unfinished_rounds(&self) -> &[[Card; 2]] {
        if self.game_is_complete() { &[] } else { self.rounds() }
    }

    /// The games that have been played to their end.
    pub fn finished_games(&self) -> &[Vec<[Card; 2]>] {
        &self.games[..self.game() + usize::from(self.game_is_complete())]
    }

    /// Both sides' scores in the current game.
    pub fn scores(&self) -> [i64; 2] {
        Payoffs::ORIGINAL.totals(self.rounds())
    }

    /// What lies in a side's place. High Speed Play has no pause in which to read the cards, so
    /// there the last pair stays up until the person plays again.
    pub fn showing(&self, side: usize) -> Showing {
        let lingers = self.record.fast && self.turn() == Some(0);
        match (self.rounds().last(), self.hands[side]) {
            (Some(cards), _) if lingers || self.phase != Phase::Laying => {
                Showing::Face(cards[side])
            }
            (_, Hand::Laid(_)) => Showing::Back,
            _ => Showing::Nothing,
        }
    }

    /// How the best-known strategies would have done in the person's seat, once the game is over.
    pub fn stand_ins(&self) -> &[StandIn] {
        &self.deal.stand_ins
    }

    /// Both sides' totals over all the games so far.
    pub fn totals(&self) -> [i64; 2] {
        let scores = self.games.iter().map(|game| Payoffs::ORIGINAL.totals(game));
        scores.fold([0; 2], |sum, game| [sum[0] + game[0], sum[1] + game[1]])
    }

    /// A sentence on how things stand, which names an Auto Selection once its game is over.
    pub fn outcome(&self) -> String {
        let over = self.phase == Phase::Over;
        self.outcome_for([0, 1].map(|side| match self.record.games {
            1 if over => self.record.revealed(0, side),
            _ => self.record.label(side),
        }))
    }

    /// The same sentence, with the sides called by these names.
    pub fn outcome_for(&self, [left_name, right_name]: [&str; 2]) -> String {
        let [left, right] = self.totals();
        let span = match self.record.games {
            1 => count(self.record.played, "round", "rounds"),
            _ => count(self.finished_games().len(), "game", "games"),
        };
        let (left_name, right_name) = match left_name == right_name {
            true => (format!("{left_name} (left)"), format!("{right_name} (right)")),
            false => (left_name.to_owned(), right_name.to_owned()),
        };
        match (self.record.is_finished(), &self.deal.stopped) {
            (_, Some(reason)) if self.phase == Phase::Stopped => reason.clone(),
            (true, _) if left > right => {
                format!("{left_name} beat {right_name}, {left} to {right}, in {span}.")
            }
            (true, _) if left < right => {
                format!("{right_name} beat {left_name}, {right} to {left}, in {span}.")
            }
            (true, _) => {
                format!("{left_name} and {right_name} drew, {left} each, in {span}.")
            }
            _ => format!("After {span}: {left_name} {left}, {right_name} {right}."),
        }
    }
}
