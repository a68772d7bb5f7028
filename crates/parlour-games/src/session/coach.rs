//! What the coach has been asked about the position on the board, and what it knows so far.

use super::retry::Retry;
use super::{Answer, Effort, Game};

/// The judgement of the position on the board.
#[derive(Clone, Debug)]
pub(super) struct Live<G: Game> {
    pub(super) answer: Answer<G>,
    /// The effort behind it, once the search has finished.
    pub(super) finished: Option<Effort>,
}

/// What a person is doing with a position of an open review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stance {
    /// Reading about the move that led to it.
    Reading,
    /// Seeing what would have been better than the next move.
    SeeingBetter,
    /// Trying the next move again.
    Retrying,
}

#[derive(Clone, Debug)]
pub(super) struct Coach<G: Game> {
    /// Judge every position shown, unasked.
    pub(super) watch: Option<Effort>,
    pub(super) hint_wanted: bool,
    pub(super) live: Option<Live<G>>,
    /// The board shows the position before a reviewed move, with the better one drawn.
    pub(super) showing_better: bool,
    /// The review chose this position, and may choose another when it has looked deeper.
    pub(super) follows_review: bool,
    pub(super) retry: Retry<G>,
    /// What the search for a winnable position did to bring the board here.
    pub(super) rescue_remark: Option<String>,
}

impl<G: Game> Coach<G> {
    pub(super) fn new(watch: Option<Effort>) -> Self {
        Self {
            watch,
            hint_wanted: false,
            live: None,
            showing_better: false,
            follows_review: false,
            retry: Retry::Off,
            rescue_remark: None,
        }
    }

    /// Forgets what belonged to the position that was on the board.
    pub(super) fn leave_position(&mut self) {
        *self = Self::new(self.watch);
    }

    /// The effort that the position on the board still calls for.
    pub(super) fn effort_due(&self) -> Option<Effort> {
        let wanted = self.watch.max(self.hint_wanted.then_some(Effort::Hint));
        wanted.filter(|_| wanted > self.live.as_ref().and_then(|live| live.finished))
    }

    pub(super) fn stance(&self) -> Stance {
        if self.retry.is_under_way() {
            Stance::Retrying
        } else if self.showing_better {
            Stance::SeeingBetter
        } else {
            Stance::Reading
        }
    }
}
