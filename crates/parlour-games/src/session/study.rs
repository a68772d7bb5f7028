//! Judges a line's positions from the last to the first, for a review or to find a way back.

use super::coach::Stance;
use super::judgements::{Judgements, Task};
use super::line::Line;
use super::{Answer, Game, Mark, Review};

/// Why the positions are being judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// For a review that opens at the deciding move.
    Review,
    /// For a review that a link had open, which leaves the board where it is.
    Reopen(Stance),
    /// To go back to the last position that a person can win.
    Rescue,
}

/// How far the coach is through a line.
#[derive(Clone, Debug)]
pub(super) enum Study<G: Game> {
    None,
    /// Some position has yet to be judged at all.
    Judging(Purpose, Judgements<G>),
    /// It may still be looking deeper.
    Open(Review<G>),
    /// Kept until the line's moves change, so that closing it by a slip costs nothing.
    Closed(Review<G>),
}

/// What a study has come to.
pub(super) enum Finding {
    /// The review is open.
    Reviewed(Purpose),
    /// Deeper searches have taken the place of the open review's verdicts.
    Revised,
    /// A person can win from this ply. So many later positions could not be judged.
    Winnable { ply: usize, unjudged: usize },
}

impl<G: Game> Study<G> {
    /// The review, while it is open.
    pub(super) fn review(&self) -> Option<&Review<G>> {
        if let Self::Open(review) = self { Some(review) } else { None }
    }

    /// How many positions have been judged, while that goes on.
    pub(super) fn judged(&self) -> Option<usize> {
        if let Self::Judging(_, judgements) = self { Some(judgements.judged()) } else { None }
    }

    /// Whether its positions may be judged in any order.
    pub(super) fn can_be_shared(&self) -> bool {
        G::REVIEW_STAGES > 1 && !matches!(self, Self::Judging(Purpose::Rescue, _))
    }

    /// Whether it is running or open.
    pub(super) fn is_active(&self) -> bool {
        matches!(self, Self::Judging(..) | Self::Open(_))
    }

    /// Whether any judgement is still wanted.
    pub(super) fn is_at_work(&self) -> bool {
        match self {
            Self::Judging(..) => true,
            Self::Open(review) => review.revision() < G::REVIEW_STAGES,
            Self::None | Self::Closed(_) => false,
        }
    }

    pub(super) fn close(&mut self) {
        *self = match std::mem::replace(self, Self::None) {
            Self::None | Self::Judging(..) => Self::None,
            Self::Open(review) | Self::Closed(review) => Self::Closed(review),
        };
    }
}

impl<G: Game> Line<G> {
    /// Whether a review of it is open or on its way.
    pub(super) fn is_studied(&self) -> bool {
        !matches!(self.study, Study::None | Study::Closed(_) | Study::Judging(Purpose::Rescue, _))
    }

    /// Starts judging, unless a review of just these moves is at hand and can be opened at once.
    pub(super) fn begin_study(&mut self, purpose: Purpose) -> Option<Finding> {
        if let Study::Open(review) | Study::Closed(review) =
            std::mem::replace(&mut self.study, Study::None)
            && purpose != Purpose::Rescue
            && review.marks().len() == self.head
            // A second search may decide what the first gave up on.
            && !review.marks().contains(&Mark::Undecided)
        {
            self.study = Study::Open(review);
            return Some(Finding::Reviewed(purpose));
        }
        self.study = Study::Judging(purpose, Judgements::new(&self.record, self.head));
        None
    }

    /// The judgements that are wanted most, up to a number.
    pub(super) fn tasks_due(&self, most: usize) -> Vec<Task> {
        let judgements = match &self.study {
            Study::Judging(_, judgements) => judgements,
            Study::Open(review) => review.judgements(),
            Study::None | Study::Closed(_) => return Vec::new(),
        };
        judgements.wanted(&self.record).take(most).collect()
    }

    pub(super) fn continue_study(&mut self, task: Task, answer: Answer<G>) -> Option<Finding> {
        let Task { ply, .. } = task;
        let chance = answer.chances.get(self.record.position(ply).to_move());
        let winnable = self.is_persons_turn(ply) && chance.is_some_and(|&chance| chance > 0);
        let (purpose, judgements) = match &mut self.study {
            Study::Judging(purpose, judgements) => (*purpose, judgements),
            Study::Open(review) => {
                return review.deepen(&self.record, task, answer).then_some(Finding::Revised);
            }
            Study::None | Study::Closed(_) => return None,
        };
        judgements.add(task, answer);
        if purpose == Purpose::Rescue && winnable {
            let judged = judgements.positions().iter().flatten();
            let unjudged = judged.filter(|answer| answer.chances.is_empty()).count();
            return Some(Finding::Winnable { ply, unjudged });
        } else if judgements.judged() <= self.head {
            return None;
        }
        // With nothing to go back to, the search for a winnable position ends as a review too.
        self.study = Study::Open(Review::new(&self.record, judgements.clone()));
        Some(Finding::Reviewed(purpose))
    }
}
