//! The player of whatever needs no script engine: a built-in strategy, or a player's machine.

use super::field::{Decision, HistoryPlayer, MachinePlayer, Terms};
use super::player::Side;
use super::{Card, Fault, Payoffs, Player, Strategy};

/// A tournament's loop is compiled for each pair of these two kinds.
pub(super) enum BuiltInPlayer {
    Machine(MachinePlayer),
    History(HistoryPlayer),
}

impl BuiltInPlayer {
    /// At the start of a game at the card table, whose length is a secret.
    pub(super) fn new(strategy: Strategy, seed: u64) -> Self {
        let mut player = Self::of(strategy, Payoffs::ORIGINAL, None);
        player.begin(seed);
        player
    }

    /// For games with these payoffs and, if it is fixed, this length.
    pub(super) fn of(strategy: Strategy, payoffs: Payoffs, length: Option<u32>) -> Self {
        Strategy::RECIPES[strategy as usize].seat(Terms { payoffs, length })
    }

    /// This round's card, and why.
    pub(super) fn decide(&mut self) -> Decision {
        match self {
            Self::Machine(player) => player.decide(),
            Self::History(player) => player.decide(),
        }
    }
}

impl Player for BuiltInPlayer {
    fn begin(&mut self, seed: u64) {
        match self {
            Self::Machine(player) => player.start(seed),
            Self::History(player) => player.start(seed),
        }
    }

    fn play(&mut self) -> Result<Card, Fault> {
        Ok(self.decide().0)
    }

    fn observe(&mut self, mine: Card, theirs: Card) {
        match self {
            Self::Machine(player) => player.see(mine as u32, theirs as u32),
            Self::History(player) => player.see(mine as u32, theirs as u32),
        }
    }
}
