//! Plays the strategies that need more of the past than a machine can hold.

use super::{COPIED, Decision, OPENING, Recipe, Terms};
use crate::Chance;
use crate::dilemma::built_in::BuiltInPlayer;
use crate::dilemma::player::Side;
use crate::dilemma::{Card, Fault};

/// One side's cards so far, in constant space.
#[derive(Clone, Copy)]
pub(super) struct History {
    /// A bit for each of the latest 64 cards, the last lowest, set for a defection.
    recent: u64,
    pub(super) defections: u32,
}

impl History {
    const EMPTY: Self = Self { recent: 0, defections: 0 };

    #[inline(always)]
    fn push(&mut self, card: u32) {
        self.recent = self.recent << 1 | u64::from(card);
        self.defections += card;
    }

    /// The card `rounds` ago. Before the game, everyone cooperated.
    #[inline(always)]
    pub(super) fn ago(self, rounds: u32) -> Card {
        Card::defect_if(self.recent >> (rounds - 1) & 1 == 1)
    }

    #[inline(always)]
    pub(super) fn last(self) -> Card {
        self.ago(1)
    }

    /// Up to 63 of the latest cards as a binary number, in the order played, with 1 for D.
    #[inline(always)]
    pub(super) fn latest(self, rounds: u32) -> u64 {
        self.recent & ((1 << rounds) - 1)
    }

    #[inline(always)]
    pub(super) fn defections_within(self, rounds: u32) -> u32 {
        self.latest(rounds).count_ones()
    }
}

/// All that a [`Mind`] is shown.
pub(super) struct Past {
    pub(super) played: u32,
    pub(super) mine: History,
    pub(super) theirs: History,
    pub(super) terms: Terms,
}

impl Past {
    fn new(terms: Terms) -> Self {
        Self { played: 0, mine: History::EMPTY, theirs: History::EMPTY, terms }
    }

    /// Tit for Tat's decision.
    #[inline(always)]
    pub(super) fn copy(&self) -> Decision {
        (self.theirs.last(), if self.played == 0 { OPENING } else { COPIED })
    }

    /// Whether this round is known to be among the last so many.
    pub(super) fn ends_within(&self, rounds: u32) -> bool {
        self.terms.length.is_some_and(|length| self.played + rounds >= length)
    }
}

/// A rule with its numbers and its own notes. The catalogue holds it as it is before a game.
pub(super) trait Mind: Copy + 'static {
    /// Called once in each round.
    fn decide(&mut self, past: &Past, chance: &mut Chance) -> Decision;
}

/// A mind of any type, which can start afresh.
trait AnyMind {
    fn forget(&mut self);
    fn decide(&mut self, past: &Past, chance: &mut Chance) -> Decision;
    /// The card alone, so that a tournament does not pay for the reason.
    fn card(&mut self, past: &Past, chance: &mut Chance) -> u32;
}

struct Seated<M> {
    fresh: M,
    now: M,
}

impl<M: Mind> AnyMind for Seated<M> {
    fn forget(&mut self) {
        self.now = self.fresh;
    }

    fn decide(&mut self, past: &Past, chance: &mut Chance) -> Decision {
        self.now.decide(past, chance)
    }

    fn card(&mut self, past: &Past, chance: &mut Chance) -> u32 {
        self.now.decide(past, chance).0 as u32
    }
}

impl<M: Mind> Recipe for M {
    fn seat(&self, terms: Terms) -> BuiltInPlayer {
        HistoryPlayer::seat(Box::new(Seated { fresh: *self, now: *self }), terms)
    }
}

/// A [`Mind`] in the course of a game.
pub(in crate::dilemma) struct HistoryPlayer {
    mind: Box<dyn AnyMind>,
    past: Past,
    chance: Chance,
}

impl HistoryPlayer {
    fn seat(mind: Box<dyn AnyMind>, terms: Terms) -> BuiltInPlayer {
        BuiltInPlayer::History(Self { mind, past: Past::new(terms), chance: Chance::new(0) })
    }

    pub(in crate::dilemma) fn decide(&mut self) -> Decision {
        self.mind.decide(&self.past, &mut self.chance)
    }
}

impl Side for HistoryPlayer {
    fn start(&mut self, seed: u64) {
        self.mind.forget();
        (self.past, self.chance) = (Past::new(self.past.terms), Chance::new(seed));
    }

    #[inline(always)]
    fn lay(&mut self) -> Result<u32, Fault> {
        Ok(self.mind.card(&self.past, &mut self.chance))
    }

    #[inline(always)]
    fn see(&mut self, mine: u32, theirs: u32) {
        self.past.played += 1;
        self.past.mine.push(mine);
        self.past.theirs.push(theirs);
    }
}

/// A rule that keeps no notes.
#[derive(Clone, Copy)]
pub(super) struct Reflex(pub(super) fn(&Past, &mut Chance) -> Decision);

impl Mind for Reflex {
    fn decide(&mut self, past: &Past, chance: &mut Chance) -> Decision {
        self.0(past, chance)
    }
}
