//! Judges a line's positions from the last to the first, for a review or to find a way back.

use super::coach::Stance;
use super::line::Line;
use super::{Answer, Game, Judgement, Mark, Review};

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
    /// Holds the judgements so far, the latest position's first.
    Judging(Purpose, Vec<Answer<G>>),
    Open(Review<G>),
    /// Kept until the line's moves change, so that closing it by a slip costs nothing.
    Closed(Review<G>),
}

/// How a study ended.
pub(super) enum Finding {
    /// The review is open.
    Reviewed(Purpose),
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
        if let Self::Judging(_, judged) = self { Some(judged.len()) } else { None }
    }

    /// Whether it is running or open.
    pub(super) fn is_active(&self) -> bool {
        matches!(self, Self::Judging(..) | Self::Open(_))
    }

    pub(super) fn close(&mut self) {
        *self = match std::mem::replace(self, Self::None) {
            Self::None | Self::Judging(..) => Self::None,
            Self::Open(review) | Self::Closed(review) => Self::Closed(review),
        };
    }
}

impl<G: Game> Line<G> {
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
        // The position in which someone resigned is judged like any other.
        let last = self.record.position(self.head);
        let ending = last.outcome().map(|_| Judgement::of_ending(&self.record, last));
        self.study = Study::Judging(purpose, Vec::from_iter(ending));
        None
    }

    /// The ply to judge next.
    pub(super) fn ply_to_judge(&self) -> Option<usize> {
        self.study.judged().map(|judged| self.head - judged)
    }

    /// Takes the judgement of [`Line::ply_to_judge`].
    pub(super) fn continue_study(&mut self, answer: Answer<G>) -> Option<Finding> {
        let ply = self.ply_to_judge()?;
        let chance = answer.chances.get(self.record.position(ply).to_move());
        let winnable = self.is_persons_turn(ply) && chance.is_some_and(|&chance| chance > 0);
        let Study::Judging(purpose, judged) = &mut self.study else { return None };
        let purpose = *purpose;
        judged.push(answer);
        if purpose == Purpose::Rescue && winnable {
            let unjudged = judged.iter().filter(|answer| answer.chances.is_empty()).count();
            return Some(Finding::Winnable { ply, unjudged });
        } else if ply > 0 {
            return None;
        }
        // With nothing to go back to, the search for a winnable position ends as a review too.
        judged.reverse();
        self.study = Study::Open(Review::new(&self.record, std::mem::take(judged)));
        Some(Finding::Reviewed(purpose))
    }
}
