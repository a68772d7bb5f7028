//! What the coach has been asked for, and what it knows so far.

use super::line::Line;
use super::{Answer, Effort, Game, Judgement, Review};

/// The judgement of the position on the board.
#[derive(Clone, Debug)]
pub(super) struct Live<G: Game> {
    pub(super) answer: Answer<G>,
    /// The effort behind it, once the search has finished.
    pub(super) finished: Option<Effort>,
}

/// Why the game's positions are being judged, from the last to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Review,
    /// To go back to the last position that can be won.
    Rescue,
}

/// How far the coach is through the whole game.
#[derive(Clone, Debug, Default)]
pub(super) enum Study<G: Game> {
    #[default]
    Closed,
    /// Holds the judgements so far, the latest position's first.
    Judging(Purpose, Vec<Answer<G>>),
    Done(Review<G>),
}

/// A second go at a reviewed move.
#[derive(Clone, Debug, Default)]
pub(super) enum Retry<G: Game> {
    #[default]
    Off,
    Waiting,
    Checking(Vec<G::Move>),
    /// Holds the reason.
    Rejected(String),
    /// Lasts until the person's next move.
    Accepted(G::Move),
    /// Let through because the search gave up.
    Unproved(G::Move),
}

impl<G: Game> Retry<G> {
    pub(super) fn is_under_way(&self) -> bool {
        matches!(self, Self::Waiting | Self::Checking(_) | Self::Rejected(_))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Coach<G: Game> {
    /// Judge every position shown, unasked.
    pub(super) watch: Option<Effort>,
    pub(super) hint_wanted: bool,
    pub(super) live: Option<Live<G>>,
    pub(super) study: Study<G>,
    /// The board shows the position before a reviewed move, with the better one drawn.
    pub(super) showing_better: bool,
    pub(super) retry: Retry<G>,
}

impl<G: Game> Coach<G> {
    pub(super) fn new(watch: Option<Effort>) -> Self {
        Self {
            watch,
            hint_wanted: false,
            live: None,
            study: Study::Closed,
            showing_better: false,
            retry: Retry::Off,
        }
    }

    /// Forgets what belonged to the position that was on the board.
    pub(super) fn leave_position(&mut self) {
        *self = Self { study: std::mem::take(&mut self.study), ..Self::new(self.watch) };
    }

    /// The effort that the position on the board still calls for.
    pub(super) fn effort_due(&self) -> Option<Effort> {
        let wanted = self.watch.max(self.hint_wanted.then_some(Effort::Hint));
        wanted.filter(|_| wanted > self.live.as_ref().and_then(|live| live.finished))
    }

    pub(super) fn begin_study(&mut self, purpose: Purpose, line: &Line<G>) {
        let ending = Judgement::of_ending(&line.record, line.record.position(line.head));
        self.study =
            Study::Judging(purpose, line.is_over().then_some(ending).into_iter().collect());
    }

    pub(super) fn review(&self) -> Option<&Review<G>> {
        match &self.study {
            Study::Done(review) => Some(review),
            _ => None,
        }
    }
}
