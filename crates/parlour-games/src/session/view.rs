//! What a page may ask of a session in order to draw it.

use super::coach::Stance;
use super::line::Line;
use super::{Answer, Effort, Game, Keys, OnBoard, Record, Refusal, Review, Session, Showing};

/// What a page is doing, as its `data-state` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for a person.
    Ready,
    /// The computer's turn, a demo or a run.
    Busy,
    /// The game has ended.
    Over,
}

impl<G: Game> Session<G> {
    /// What is on the board.
    pub fn on_board(&self) -> OnBoard {
        match self.showing() {
            Showing::Game => OnBoard::Game,
            Showing::FreePlay | Showing::Exercise => OnBoard::FreePlay,
            Showing::Demo => OnBoard::Demo,
            Showing::Draft => OnBoard::Draft,
        }
    }

    /// What is on the board, with an exercise as a kind of its own.
    #[doc(hidden)]
    pub fn showing(&self) -> Showing {
        self.lines.showing()
    }

    /// Whether an exercise is on the board, and its frame has this flag.
    pub(super) fn can(&self, flag: &str) -> bool {
        self.lines.exercise().is_some_and(|exercise| exercise.can(flag))
    }

    pub(super) fn line(&self) -> &Line<G> {
        self.lines.line()
    }

    /// The record of what is on the board, whatever that is. It includes undone steps.
    pub fn record(&self) -> &Record<G> {
        &self.line().record
    }

    /// The real game, even while exploring.
    pub fn real_record(&self) -> &Record<G> {
        &self.lines.game.record
    }

    /// The real game and how many of its steps stand, which is all that a save needs.
    pub(crate) fn real_game(&self) -> (&Record<G>, usize) {
        (&self.lines.game.record, self.lines.game.head)
    }

    /// How many steps have been played and not undone.
    pub fn head(&self) -> usize {
        self.line().head
    }

    /// How many steps lead to the position on the board.
    pub fn ply(&self) -> usize {
        self.line().ply()
    }

    /// The position on the board.
    pub fn position(&self) -> &G {
        self.line().record.position(self.ply())
    }

    /// The step that led to the position on the board, and the position that it was played in.
    pub fn last_step(&self) -> Option<(&G, G::Move)> {
        let before = self.ply().checked_sub(1)?;
        Some((self.record().position(before), self.record().steps()[before]))
    }

    /// The link to what is on the board, as a game of its own and as far as it has been played.
    /// [`Session::screen_link`] is the one to share.
    pub fn link(&self) -> Keys {
        self.record().keys(self.line().head)
    }

    /// Whether the real game is parked.
    pub fn is_exploring(&self) -> bool {
        self.on_board() != OnBoard::Game
    }

    /// Whether the board shows a position before the latest.
    pub fn is_looking_back(&self) -> bool {
        self.line().looking_at.is_some()
    }

    /// Whether [`Event::GoTo`](super::Event::GoTo) the next ply would show another position.
    #[doc(hidden)]
    pub fn can_step_on(&self) -> bool {
        let is_free = self.showing() == Showing::FreePlay && !self.line().study.is_active();
        self.is_looking_back() || (is_free && self.head() < self.record().steps().len())
    }

    /// Whether the computer is working on its move. It waits while a person looks back or reviews.
    pub fn is_computers_turn(&self) -> bool {
        let game = &self.lines.game;
        let waits = !self.on_board().is_saved() || self.is_looking_back() || game.study.is_active();
        !waits && !game.is_over() && !game.is_persons_turn(game.head)
    }

    /// Whether a person has made a move in a game that is still going.
    pub fn is_in_progress(&self) -> bool {
        let game = &self.lines.game;
        game.undo_target().is_some() && !game.is_over()
    }

    /// What the page is doing.
    pub fn phase(&self) -> Phase {
        if let Some(exercise) = self.lines.exercise() {
            return exercise.phase;
        }
        let checking = self.coach.retry.being_checked().is_some();
        let has_ended = match self.on_board() {
            OnBoard::Game | OnBoard::FreePlay | OnBoard::Demo => self.line().is_over(),
            OnBoard::Draft => false,
        };
        let studies = self.line().study.is_at_work() && !self.is_retrying();
        if self.is_computers_turn() || checking || studies {
            Phase::Busy
        } else if has_ended && !self.is_retrying() {
            Phase::Over
        } else {
            Phase::Ready
        }
    }

    /// Whether a person may move on the board now.
    ///
    /// # Errors
    /// Why they may not.
    pub fn may_play(&self) -> Result<(), Refusal> {
        self.on_board().takes_moves()?;
        if let Some(exercise) = self.lines.exercise() {
            exercise.may_play()
        } else if self.branches() {
            Ok(())
        } else if self.outcome().is_some() {
            Err(Refusal::Over)
        } else if self.is_looking_back() && self.on_board().is_saved() && !self.takes_retry() {
            Err(Refusal::LookingBack)
        } else if self.line().is_persons_turn(self.ply()) {
            Ok(())
        } else {
            Err(Refusal::NotYourTurn)
        }
    }

    /// Whether Undo would do anything.
    pub fn can_undo(&self) -> bool {
        self.lines.undo_and_redo_targets().0.is_some()
            || self.record().resigned().is_some()
            || self.can("undo")
    }

    /// Whether Redo would do anything.
    pub fn can_redo(&self) -> bool {
        self.lines.undo_and_redo_targets().1.is_some()
            || self.line().resignation_to_redo().is_some()
            || self.can("redo")
    }

    /// Whether Hint would do anything.
    pub fn can_hint(&self) -> bool {
        if self.exercise().is_some() {
            return self.can("hint");
        }
        self.on_board().gives_hints()
            && self.outcome().is_none()
            && !self.is_computers_turn()
            && !self.is_coach_barred()
    }

    /// Whether there is anything to review.
    pub fn can_review(&self) -> bool {
        let would_spoil = self.exercise().is_some() && !self.can("study");
        self.on_board().can_be_reviewed()
            && self.head() > 0
            && !self.is_coach_barred()
            && !would_spoil
    }

    /// Whether the selected step is a person's error, which they could try again.
    pub fn can_retry(&self) -> bool {
        !self.is_retrying()
            && self.selected_error().is_some_and(|step| self.line().is_persons_turn(step))
    }

    /// Whether the selected step is an error whose better move is not on the board.
    pub fn can_show_better(&self) -> bool {
        !self.coach.showing_better && self.selected_error().is_some()
    }

    /// Playing on the board that shows a better move is a retry, without the button.
    pub(super) fn takes_retry(&self) -> bool {
        self.is_retrying() || (self.coach.showing_better && self.can_retry())
    }

    fn selected_error(&self) -> Option<usize> {
        let marks = self.review()?.marks();
        self.selected_step().filter(|&step| marks[step].is_error())
    }

    /// Whether a person is having a second go at a reviewed move.
    pub fn is_retrying(&self) -> bool {
        self.coach.retry.is_under_way()
    }

    /// How hard every position shown is being judged, if at all. An exercise's never are.
    pub fn watching(&self) -> Option<Effort> {
        self.coach.watch.filter(|_| self.exercise().is_none())
    }

    /// What is known so far of the position on the board, after a hint or while watching.
    pub fn judgement(&self) -> Option<&Answer<G>> {
        self.coach.live.as_ref().map(|live| &live.answer)
    }

    /// Whether more is still to come for [`Session::judgement`].
    pub fn is_judging(&self) -> bool {
        self.coach.effort_due().is_some()
            && self.position().outcome().is_none()
            && self.exercise().is_none()
    }

    /// The move to draw on the board: a hint, or the better move of a review.
    pub fn suggestion(&self) -> Option<G::Move> {
        if let Some(exercise) = self.lines.exercise() {
            exercise.suggestion.filter(|_| !self.is_looking_back())
        } else if self.coach.hint_wanted {
            self.judgement()?.best_step(self.position())
        } else {
            self.review().filter(|_| self.coach.showing_better)?.best(self.record(), self.ply())
        }
    }

    /// How many positions a running review has judged, and how many there are.
    pub fn review_progress(&self) -> Option<(usize, usize)> {
        self.line().study.judged().map(|judged| (judged, self.head() + 1))
    }

    /// How much of the work that it knows of an open review has done, while it looks deeper.
    #[doc(hidden)]
    pub fn deepening_progress(&self) -> Option<(usize, usize)> {
        self.review()?.judgements().progress(self.record())
    }

    /// The review that the side line on the board was begun from, with its record and the step that
    /// it was left at.
    #[doc(hidden)]
    pub fn parked_review(&self) -> Option<(&Review<G>, &Record<G>, usize)> {
        let line = self.line().branched_from.as_deref().unwrap_or(&self.lines.game);
        let step = line.ply().checked_sub(usize::from(line.left_in == Stance::Reading))?;
        let is_parked = self.showing() == Showing::FreePlay && line.left_in != Stance::Retrying;
        Some((line.study.review().filter(|_| is_parked)?, &line.record, step))
    }

    /// Whether the side line on the board was begun from the review of another.
    #[doc(hidden)]
    pub fn has_reviewed_line_beneath(&self) -> bool {
        self.line().branched_from.is_some()
    }

    /// Whether [`Event::LeaveRetry`](super::Event::LeaveRetry) has a review to go back to.
    #[doc(hidden)]
    pub fn can_leave_retry(&self) -> bool {
        self.line().before_retry.is_some() && !self.line().study.is_active()
    }

    /// The review, once every position has been judged. While the phase is busy, deeper searches
    /// may still change it.
    pub fn review(&self) -> Option<&Review<G>> {
        self.line().study.review()
    }

    /// The step that the move list highlights and the review talks about.
    pub fn selected_step(&self) -> Option<usize> {
        self.ply().checked_sub(usize::from(self.coach.stance() == Stance::Reading))
    }
}
