//! Turn flow: a state machine from events to effects.

use super::coach::{Coach, Live, Stance};
use super::draft::Draft;
use super::line::Line;
use super::on_board::{Lines, Shown};
use super::record::parse;
use super::retry::Retry;
use super::scheduler::{Job, Scheduler};
use super::study::{Purpose, Study};
use super::{
    Answer, Effect, Event, Game, Judgement, Keys, Record, Refusal, Screen, Ticket, exercise,
};

/// A game being played: its history, what is on the board, whose turn it is, and its coach.
#[derive(Clone, Debug)]
pub struct Session<G: Game> {
    pub(super) lines: Lines<G>,
    pub(super) coach: Coach<G>,
    pub(super) scheduler: Scheduler<G>,
    /// The game whose review a link last closed, so that the browser's Back need not judge it again.
    last_reviewed: Option<Box<Line<G>>>,
}

impl<G: Game> Session<G> {
    /// A session at rest on `record`. [`Event::Open`] sets it going.
    pub fn new(record: Record<G>) -> Self {
        let lines = Lines::new(Line::new(record, &[]));
        Self { lines, coach: Coach::new(None), scheduler: Scheduler::new(), last_reviewed: None }
    }

    /// Applies an event, and returns what must be done about it.
    ///
    /// # Errors
    /// Why a move or an edit was refused. Nothing has then changed.
    pub fn handle(&mut self, event: Event<G>) -> Result<Vec<Effect>, Refusal> {
        self.try_plain(event)
            .unwrap_or_else(|event| self.respond(event, Self::apply_any, Self::share_out_study))
    }

    /// [`Session::handle`] for plain play alone, so that a page can start without the other code.
    ///
    /// # Errors
    /// Any other event is handed back.
    #[doc(hidden)]
    #[allow(clippy::result_large_err, reason = "it is the caller's own event")]
    pub fn try_plain(&mut self, event: Event<G>) -> Result<Result<Vec<Effect>, Refusal>, Event<G>> {
        if self.is_plain(&event) && !self.line().study.is_active() {
            Ok(self.respond(event, Self::apply_plain, |_| {}))
        } else {
            Err(event)
        }
    }

    /// Plain play is opening a game, a move that nobody is to judge, and the computer's reply.
    fn is_plain(&self, event: &Event<G>) -> bool {
        match event {
            Event::Open(..) | Event::Watch(_) | Event::Timer(_) | Event::Reported(..) => true,
            Event::Play(_) | Event::Type(_) => {
                !self.takes_retry() && self.exercise().is_none() && !self.plays_variation()
            }
            Event::Answered(ticket, _) => {
                !matches!(self.scheduler.job_of(*ticket), Some(Job::Check(_)))
            }
            _ => false,
        }
    }

    fn respond(
        &mut self,
        event: Event<G>,
        apply: impl FnOnce(&mut Self, Event<G>) -> Result<(), Refusal>,
        share_out_study: impl FnOnce(&mut Self),
    ) -> Result<Vec<Effect>, Refusal> {
        let had_job = self.scheduler.job().is_some() && !matches!(event, Event::Answered(..));
        if self.is_coach_barred() && event.parks_game() {
            return Err(Refusal::NoCoach);
        }
        apply(self, event)?;
        self.keep_coach_away();
        self.play_for_computer()?;
        self.schedule();
        share_out_study(self);
        if had_job && self.scheduler.job().is_none() {
            self.scheduler.effects.push(Effect::StopThinking);
        }
        Ok(std::mem::take(&mut self.scheduler.effects))
    }

    fn apply_any(&mut self, event: Event<G>) -> Result<(), Refusal> {
        match event {
            Event::Answered(ticket, answer) if self.scheduler.is_for_study(ticket) => {
                self.finish_task(ticket, answer);
                Ok(())
            }
            _ if self.is_plain(&event) => self.apply_plain(event),
            _ => self.apply(event),
        }
    }

    fn apply_plain(&mut self, event: Event<G>) -> Result<(), Refusal> {
        match event {
            Event::Play(step) => self.play(&self.person_plays(step)?)?,
            Event::Type(word) => self.play(&self.person_types(&word)?)?,
            Event::Open(record, redo) => {
                self.lines = Lines::new(Line::new(record, &redo));
                self.line_changed();
            }
            Event::Watch(effort) => self.coach.watch = effort,
            Event::Timer(ticket) => self.scheduler.end_pause(ticket),
            Event::Reported(ticket, answer) => {
                if let Some(Job::JudgeShown(_)) = self.scheduler.job_of(ticket) {
                    self.coach.live = Some(Live { answer, finished: None });
                }
            }
            Event::Answered(ticket, answer) => match self.take_job(ticket) {
                Some(Job::ChooseMove) => self.scheduler.choose(answer.best_step(self.position())),
                Some(Job::JudgeShown(effort)) => {
                    self.coach.live = Some(Live { answer, finished: Some(effort) });
                }
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    /// Only what [`Session::is_plain`] leaves comes here, so a move is in a side line or to be judged.
    fn apply(&mut self, event: Event<G>) -> Result<(), Refusal> {
        let in_exercise = self.exercise().is_some();
        match event {
            Event::Play(step) => self.play_aside(self.person_plays(step)?)?,
            Event::Type(word) => self.play_aside(self.person_types(&word)?)?,
            Event::Variation(edit) => self.edit_variations(edit)?,
            Event::Exercise(wish) => {
                self.wish(&Keys::parse(&wish).map_err(|error| Refusal::Foul(error.to_string()))?);
            }
            Event::ExerciseFrame(frame) => self.show_frame(&frame)?,
            Event::Undo if in_exercise => self.wish_to("undo"),
            Event::Redo if in_exercise => self.wish_to("redo"),
            Event::Hint if in_exercise => self.wish_to("hint"),
            Event::Explore | Event::ExploreRecord(..) if in_exercise && !self.can("study") => {
                return Err(Refusal::Foul("Solve this first, or see its solution.".to_owned()));
            }
            Event::Undo if self.record().resigned().is_some() => {
                self.lines.game.undo_resignation();
                self.go_to_target(Some(self.head()));
            }
            Event::Undo => self.go_to_target(self.lines.undo_and_redo_targets().0),
            Event::Redo => match self.line().resignation_to_redo() {
                Some(seat) => self.resign(seat)?,
                None => self.go_to_target(self.lines.undo_and_redo_targets().1),
            },
            Event::Resign(seat) => self.resign(seat)?,
            Event::AdoptTerms(link) => self.adopt_terms(&link),
            Event::Rename(seat, name) => {
                self.rename(seat, &name)?;
                self.scheduler.effects.push(Effect::Save);
            }
            Event::AllowCoach(allowed) => {
                self.allow_coach(allowed)?;
                self.scheduler.effects.push(Effect::Save);
            }
            Event::PlayFromHere => self.go_to_target(self.line().looking_at),
            // The thinker is being asked about the position shown.
            Event::GoTo(_) if self.can("consult") => {}
            Event::GoTo(ply) => self.browse_to(ply),
            Event::Restore(screen) => self.put_on(*screen),
            Event::Explore => self.explore(self.record().clone(), self.ply()),
            Event::ExploreRecord(record, ply) => self.explore(record, ply),
            Event::ShowDemo(record, ply) => {
                self.park_game();
                self.lines.show_demo(Line::beside(record, ply));
                self.board_changed();
            }
            Event::Edit(keys) => {
                let draft = Draft::read(&keys).map_err(|error| Refusal::Foul(error.to_string()))?;
                self.park_game();
                self.lines.edit(draft);
                self.board_changed();
            }
            Event::Close => self.close(),
            Event::BackToGame => self.back_to_game(),
            Event::BackToReview => self.back_to_review(),
            Event::LeaveRetry => self.leave_retry(),
            Event::Hint => self.coach.hint_wanted |= self.can_hint(),
            Event::Review => self.begin_study(Purpose::Review),
            Event::Rescue => self.begin_study(Purpose::Rescue),
            Event::EndReview => self.return_to_head(),
            Event::ShowBetter(ply) => self.take_stance(Stance::SeeingBetter, ply),
            Event::Retry(ply) => self.take_stance(Stance::Retrying, ply),
            Event::Answered(ticket, answer) => match self.take_job(ticket) {
                Some(Job::Check(_)) if in_exercise => self.pass_on(&answer),
                Some(Job::Check(_)) => self.finish_retry(&answer)?,
                _ => {}
            },
            Event::HelperLost => self.scheduler.has_lost_helper = true,
            // These are always plain.
            Event::Open(..) | Event::Watch(_) | Event::Timer(_) | Event::Reported(..) => {}
        }
        Ok(())
    }

    fn put_on(&mut self, screen: Screen<G>) {
        if self.lines.game.study.review().is_some() {
            self.last_reviewed = Some(Box::new(self.lines.game.clone()));
        }
        let exercise = screen.put_on(&mut self.lines);
        self.board_changed();
        let (is_shown, game) = (!self.is_exploring(), &mut self.lines.game);
        if let (&Study::Judging(purpose, _), Some(last)) = (&game.study, &self.last_reviewed)
            && is_shown
            && last.record.keys(last.head) == game.record.keys(game.head)
        {
            game.study = last.study.clone();
            let finding = game.begin_study(purpose);
            self.act_on(finding);
        }
        exercise.iter().for_each(|address| self.wish(address));
    }

    fn person_plays(&self, step: G::Move) -> Result<Vec<G::Move>, Refusal> {
        self.may_play().map(|()| vec![step])
    }

    fn person_types(&self, word: &str) -> Result<Vec<G::Move>, Refusal> {
        self.on_board().takes_moves()?;
        let steps = parse(self.position(), word.trim())?;
        self.may_play().map(|()| steps)
    }

    fn play_aside(&mut self, steps: Vec<G::Move>) -> Result<(), Refusal> {
        if self.plays_variation() { self.play_variation(&steps) } else { self.have_judged(steps) }
    }

    /// A move in an exercise, or else a retry.
    fn have_judged(&mut self, steps: Vec<G::Move>) -> Result<(), Refusal> {
        if self.exercise().is_some() {
            return self.play_in_exercise(&steps);
        }
        let after = self.record().preview(self.ply(), &steps)?;
        self.scheduler.drop_job();
        (self.coach.retry, self.coach.showing_better) = (Retry::Checking(steps), false);
        if after.outcome().is_some() {
            self.finish_retry(&Judgement::of_ending(self.record(), &after))?;
        }
        Ok(())
    }

    fn resign(&mut self, seat: usize) -> Result<(), Refusal> {
        self.lines.game.resign(seat)?;
        self.lines.show(Shown::Game);
        self.line_changed();
        Ok(())
    }

    /// Whatever an event or a link has opened, no help with the game stays while it is barred.
    fn keep_coach_away(&mut self) {
        if self.is_coach_barred() && self.exercise().is_none() {
            self.coach = Coach::new(None);
            if self.is_exploring() || self.lines.game.study.is_active() {
                self.lines.show(Shown::Game);
                self.return_to_head();
            }
        }
    }

    fn play_for_computer(&mut self) -> Result<(), Refusal> {
        if let Some(step) = self.scheduler.take_move_due() {
            // Praise for a retry would otherwise vanish before it could be read.
            let retry = self.coach.retry.clone();
            self.play(&[step])?;
            self.coach.retry = retry;
        }
        Ok(())
    }

    pub(super) fn play(&mut self, steps: &[G::Move]) -> Result<(), Refusal> {
        self.lines.line_mut().play(steps)?;
        self.line_changed();
        self.scheduler.effects.push(Effect::Moved);
        Ok(())
    }

    pub(super) fn go_to_target(&mut self, target: Option<usize>) {
        if let Some(target) = target {
            self.lines.go_to_target(target);
            self.line_changed();
        }
    }

    pub(super) fn browse_to(&mut self, ply: usize) {
        let before = self.ply();
        self.lines.browse_to(ply);
        if self.ply() != before || self.coach.stance() != Stance::Reading {
            self.view_changed();
        }
    }

    pub(super) fn explore(&mut self, record: Record<G>, ply: usize) {
        self.park_game();
        let mut line = Line::beside(record, ply);
        line.branched_from = if self.is_exploring() && self.review().is_some() {
            let left_in = self.coach.stance();
            Some(Box::new(Line { left_in, branched_from: None, ..self.line().clone() }))
        } else {
            self.lines.line_mut().branched_from.take()
        };
        self.lines.play_freely(line);
        self.board_changed();
    }

    fn back_to_review(&mut self) {
        let Some(reviewed) = self.lines.line_mut().branched_from.take() else {
            return self.back_to_game();
        };
        self.lines.play_freely(*reviewed);
        self.board_changed();
        self.take_stance(self.line().left_in, self.ply());
    }

    pub(super) fn park_game(&mut self) {
        if !self.is_exploring() {
            self.lines.game.left_in = self.coach.stance();
        }
    }

    fn close(&mut self) {
        if exercise::is_in(&self.lines.exercise_beneath) {
            self.wish(&self.lines.exercise_beneath.clone());
        } else if self.is_exploring() {
            self.lines.close();
            self.board_changed();
            self.take_stance(self.line().left_in, self.ply());
        }
    }

    /// A review that was left for a side line is found as it was left.
    fn back_to_game(&mut self) {
        let resumes_review = self.is_exploring() && self.lines.game.study.is_active();
        self.lines.exercise_beneath = Keys::default();
        while self.is_exploring() {
            self.close();
        }
        if !resumes_review {
            self.return_to_head();
        }
    }

    fn return_to_head(&mut self) {
        let head = self.head();
        self.lines.line_mut().move_head(head);
        self.board_changed();
    }

    fn line_changed(&mut self) {
        self.board_changed();
        if self.on_board().is_saved() {
            self.scheduler.effects.push(Effect::Save);
        }
    }

    pub(super) fn board_changed(&mut self) {
        self.scheduler.drop_job();
        self.scheduler.helpers.clear();
        self.view_changed();
    }

    /// Every change of the board comes through here, and so cancels whatever was pending. Only a
    /// study goes on while a person looks through the line that it is judging.
    fn view_changed(&mut self) {
        self.coach.leave_position();
        self.scheduler.effects.push(Effect::BoardChanged);
        self.scheduler.drop_turn();
        if !matches!(self.scheduler.job(), Some(Job::Study(_))) {
            self.scheduler.drop_job();
        }
    }

    fn begin_study(&mut self, purpose: Purpose) {
        if self.can_review() {
            if self.exercise().is_some() {
                self.explore(self.record().clone(), self.head());
            }
            self.return_to_head();
            let finding = self.lines.line_mut().begin_study(purpose);
            self.act_on(finding);
        }
    }

    /// Turns to the position before a reviewed step.
    pub(super) fn take_stance(&mut self, stance: Stance, ply: usize) {
        let may_take = stance != Stance::Retrying || self.line().is_persons_turn(ply);
        if self.review().is_some() && ply < self.head() && may_take {
            self.lines.line_mut().look_at(ply);
            self.view_changed();
            match stance {
                Stance::Reading => {}
                Stance::SeeingBetter => self.coach.showing_better = true,
                Stance::Retrying => self.coach.retry = Retry::Waiting,
            }
        }
    }

    /// The job that a ticket's answer finishes, unless it has been cancelled.
    fn take_job(&mut self, ticket: Ticket) -> Option<Job> {
        self.scheduler.job_of(ticket).inspect(|_| self.scheduler.drop_job())
    }

    fn finish_retry(&mut self, after: &Answer<G>) -> Result<(), Refusal> {
        let Some((steps, review)) = self.coach.retry.being_checked().zip(self.review()) else {
            return Ok(());
        };
        let verdict = Retry::judge(review, self.record(), self.ply(), steps, after)?;
        if !verdict.is_under_way() {
            let steps = steps.to_vec();
            if self.on_board().is_saved() {
                self.scheduler.effects.push(Effect::Fork);
            }
            let reviewed = Line { before_retry: None, ..self.line().clone() };
            self.play(&steps)?;
            self.lines.line_mut().before_retry = Some(Box::new(reviewed));
        }
        self.coach.retry = verdict;
        Ok(())
    }

    /// Names, agreements and variations stay as they have since become.
    fn leave_retry(&mut self) {
        let line = self.lines.line_mut();
        let Some(reviewed) = line.before_retry.take() else { return };
        let since = std::mem::replace(line, *reviewed);
        (line.record.terms, line.variations) = (since.record.terms, since.variations);
        self.line_changed();
        self.take_stance(Stance::SeeingBetter, self.ply());
    }

    /// Starts the timer and the question that the present state calls for.
    fn schedule(&mut self) {
        if self.scheduler.has_turn() {
            return;
        }
        let job = self.job_due();
        if job == Some(Job::ChooseMove) {
            self.scheduler.begin_turn();
        }
        match job {
            None if matches!(self.scheduler.job(), Some(Job::Study(_))) => {}
            None => self.scheduler.drop_job(),
            Some(job) if Some(job) == self.scheduler.job() => {}
            Some(job) => {
                let ply = self.ply();
                let mut link = self.record().keys(ply);
                if let Some(steps) = self.coach.retry.being_checked() {
                    link.set_list("moves", self.record().steps()[..ply].iter().chain(steps));
                }
                self.scheduler.ask(job, &link);
            }
        }
    }

    /// A review's first verdicts come before a hint or an analysis, and its deeper ones after.
    fn job_due(&self) -> Option<Job> {
        if self.is_computers_turn() {
            Some(Job::ChooseMove)
        } else if self.coach.retry.being_checked().is_some() || self.can("consult") {
            // A retry is set against the review's judgement, so both must be equally deep.
            let stage = self.review().and_then(|review| review.stage(self.ply()));
            Some(Job::Check(stage.unwrap_or(G::USUAL_STAGE)))
        } else if matches!(self.line().study, Study::Judging(..)) {
            None
        } else {
            self.coach.effort_due().filter(|_| self.is_judging()).map(Job::JudgeShown)
        }
    }
}
