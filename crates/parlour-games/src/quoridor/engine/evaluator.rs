//! What the search asks of an evaluation: a score, and which moves look promising.

use super::node::Node;
use super::score::Score;
use crate::quoridor::bits::{Bits, Fences};
use crate::quoridor::board::{Board, Step};
use crate::quoridor::route::Route;

/// A move's surprisal is how much less likely it is than the favourite, in 32nds of a natural log.
pub(super) const NAT: i32 = 32;
/// More surprisal than any move has.
pub(super) const ANY_SURPRISAL: i32 = 64 * NAT;

pub(super) trait Evaluator {
    type Bits: Bits;
    /// Whether it is a network, whose guesses at the best move need no help.
    const IS_LEARNED: bool;

    fn evaluate(&mut self, node: &Node<Self::Bits>) -> Score;

    /// Lists the pawn moves, and the open fences with at most `most_surprisal`.
    fn list_moves(&mut self, node: &Node<Self::Bits>, most_surprisal: i32, list: &mut Candidates);
}

/// Moves to be taken in order of surprisal. Few are ever taken, so they are not sorted.
#[derive(Default)]
pub(super) struct Candidates(Vec<i32>);

impl Candidates {
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    #[inline(always)]
    pub(super) fn push(&mut self, step: Step, surprisal: i32) {
        self.0.push(surprisal << 16 | i32::from(step.0));
    }

    /// Lists a move with no more than this surprisal, whether or not it was there.
    #[inline(always)]
    pub(super) fn favour(&mut self, step: Step, surprisal: i32) {
        match self.0.iter_mut().find(|packed| **packed as u16 == step.0) {
            Some(packed) => *packed = (*packed).min(surprisal << 16 | i32::from(step.0)),
            None => self.push(step, surprisal),
        }
    }

    #[inline(always)]
    pub(super) fn surprisals(&self) -> impl Iterator<Item = i32> {
        self.0.iter().map(|packed| packed >> 16)
    }

    pub(super) fn unsorted(self) -> impl Iterator<Item = (Step, i32)> {
        self.0.into_iter().map(|packed| (Step(packed as u16), packed >> 16))
    }

    #[inline(always)]
    pub(super) fn take(&mut self) -> Option<(Step, i32)> {
        let packed = self.0.iter().copied().min()?;
        self.0.swap_remove(self.0.iter().position(|&other| other == packed)?);
        Some((Step(packed as u16), packed >> 16))
    }
}

impl<B: Bits> Route<B> {
    /// The fences that span the whole width of these routes where they cut them, and so are
    /// likely to lengthen them.
    #[inline(always)]
    pub(super) fn blocking_fences(&self) -> Fences<B> {
        let Fences { horizontal, vertical } = self.cuts;
        let inner = |cuts: B, by: u8| cuts & cuts.up(by) & cuts.down(by);
        let (wide, tall) = (inner(horizontal, 1), inner(vertical, B::STRIDE));
        Fences {
            horizontal: horizontal & !(wide.east() | wide.west()),
            vertical: vertical & !(tall.north() | tall.south()),
        }
    }
}

impl<B: Bits> Fences<B> {
    /// The fences that would cross or overlap one of these, and so forestall it.
    #[inline(always)]
    pub(super) fn conflicts(self) -> Self {
        let Self { horizontal, vertical } = self;
        Self {
            horizontal: vertical | horizontal.east() | horizontal.west(),
            vertical: horizontal | vertical.north() | vertical.south(),
        }
    }
}

impl<B: Bits> Board<B> {
    /// The fences that would touch another.
    #[inline(always)]
    pub(super) fn touching_fences(&self) -> Fences<B> {
        let joints = self.joints();
        Fences {
            horizontal: joints | joints.east() | joints.west(),
            vertical: joints | joints.north() | joints.south(),
        }
    }
}
