//! A line's judgements at each stage of search, and which are still wanted.
//!
//! Every position is judged at stage 0. Where the chances swing from one position to the next, the
//! less deeply judged of the two goes up a stage, or both do. A deeper judgement may disagree with
//! its other neighbour, and so the search follows a turning point to where it really is.
//!
//! No judgement is forgotten, so one that is wanted stays wanted. The judgements in the end are
//! therefore the same in whatever order they came, and from however many workers.

use super::review::SLIP;
use super::{Answer, Game, Judgement, Record};

/// The swing that takes a position past stage 0, and past any later one. Both are less than
/// [`SLIP`], since a deeper search may find the swing to be greater.
const SWINGS: [u16; 2] = [SLIP * 3 / 10, SLIP * 9 / 10];
/// About how many times as long each stage takes as the one before.
const GROWTH: usize = 7;

/// One judgement to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Task {
    pub(super) ply: usize,
    pub(super) stage: usize,
}

/// For each position from the start on, its judgements from stage 0 up.
#[derive(Clone, Debug)]
pub(super) struct Judgements<G: Game>(Vec<Vec<Answer<G>>>);

impl<G: Game> Judgements<G> {
    /// The position in which someone resigned is judged like any other.
    pub(super) fn new(record: &Record<G>, head: usize) -> Self {
        let (mut positions, last) = (vec![Vec::new(); head + 1], record.position(head));
        if last.outcome().is_some() {
            positions[head] = vec![Judgement::of_ending(record, last); G::REVIEW_STAGES];
        }
        Self(positions)
    }

    pub(super) fn positions(&self) -> &[Vec<Answer<G>>] {
        &self.0
    }

    pub(super) fn add(&mut self, task: Task, answer: Answer<G>) {
        if let Some(stages) = self.0.get_mut(task.ply).filter(|stages| stages.len() == task.stage) {
            stages.push(answer);
        }
    }

    /// How many positions have been judged at all.
    pub(super) fn judged(&self) -> usize {
        self.0.iter().filter(|stages| !stages.is_empty()).count()
    }

    /// The lowest stage first, and within a stage the latest position.
    pub(super) fn wanted(&self, record: &Record<G>) -> impl Iterator<Item = Task> {
        let plies = |stage| (0..self.0.len()).rev().map(move |ply| Task { ply, stage });
        (0..G::REVIEW_STAGES).flat_map(plies).filter(move |&task| self.wants(record, task))
    }

    fn wants(&self, record: &Record<G>, Task { ply, stage }: Task) -> bool {
        if self.0[ply].len() != stage {
            return false;
        }
        let Some(own) = self.0[ply].last() else { return true };
        let swings_to = |other: usize| {
            let seat = record.position(ply.min(other)).to_move();
            self.0.get(other).into_iter().flatten().skip(stage - 1).any(|theirs| {
                let chances = own.chances.get(seat).zip(theirs.chances.get(seat));
                chances.is_some_and(|(a, &b)| a.abs_diff(b) >= SWINGS[usize::from(stage > 1)])
            })
        };
        swings_to(ply + 1) || ply.checked_sub(1).is_some_and(swings_to)
    }

    /// The work done and the work known of, unless there is no more.
    pub(super) fn progress(&self, record: &Record<G>) -> Option<(usize, usize)> {
        let cost = |stage: usize| GROWTH.pow(stage as u32);
        let done: usize = self.0.iter().flat_map(|stages| 0..stages.len()).map(cost).sum();
        let left: usize = self.wanted(record).map(|task| cost(task.stage)).sum();
        (left > 0).then_some((done, done + left))
    }
}
