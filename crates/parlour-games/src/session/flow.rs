//! Turn flow: a state machine from events to effects.

use super::coach::{Coach, Live, Purpose, Retry, Study};
use super::line::Line;
use super::record::parse;
use super::review::SLIP;
use super::{
    Answer, Effect, Effort, Event, Game, Judgement, Question, Record, Refusal, Review, Ticket,
    Tickets,
};

/// A game being played: its history, whose turn it is, and its coach.
#[derive(Clone, Debug)]
pub struct Session<G: Game> {
    pub(super) line: Line<G>,
    /// The real game, while `line` is a side line.
    pub(super) parked: Option<Line<G>>,
    /// The ply on the board, when that is before the head.
    pub(super) looking_at: Option<usize>,
    pub(super) coach: Coach<G>,
    turn: Option<ComputerTurn<G>>,
    job: Option<(Ticket, Job)>,
    tickets: Tickets,
    effects: Vec<Effect>,
}

/// The computer moves once its pause has passed and its worker has answered, in either order.
#[derive(Clone, Debug)]
struct ComputerTurn<G: Game> {
    pause: Option<Ticket>,
    choice: Option<G::Move>,
}

/// What the worker is being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Job {
    Choose,
    CheckRetry,
    JudgeShown(Effort),
    Study(usize),
}

impl<G: Game> Session<G> {
    /// A session at rest on `record`. [`Event::Open`] sets it going.
    pub fn new(record: Record<G>) -> Self {
        Self {
            line: Line::new(record, &[]),
            parked: None,
            looking_at: None,
            coach: Coach::new(None),
            turn: None,
            job: None,
            tickets: Tickets::default(),
            effects: Vec::new(),
        }
    }

    /// Applies an event, and returns what must be done about it.
    ///
    /// # Errors
    /// Why a move was refused. Nothing has then changed.
    pub fn handle(&mut self, event: Event<G>) -> Result<Vec<Effect>, Refusal> {
        let had_job = self.job.is_some() && !matches!(event, Event::Answered(..));
        self.apply(event)?;
        self.schedule();
        if had_job && self.job.is_none() {
            self.effects.push(Effect::StopThinking);
        }
        Ok(std::mem::take(&mut self.effects))
    }

    fn apply(&mut self, event: Event<G>) -> Result<(), Refusal> {
        match event {
            Event::Play(step) => self.person_plays(vec![step])?,
            Event::Type(word) => self.person_plays(parse(self.position(), word.trim())?)?,
            Event::Undo => self.move_head(self.line.undo_target()),
            Event::Redo => self.move_head(self.line.redo_target()),
            Event::PlayFromHere => self.move_head(self.looking_at),
            Event::Open(record, redo) => {
                (self.line, self.parked) = (Line::new(record, &redo), None);
                self.line_changed();
            }
            Event::GoTo(ply) if self.would_show_something_else(ply) => self.look_at(ply),
            Event::Explore => self.explore(self.line.record.clone(), self.ply()),
            Event::ExploreRecord(record, ply) => self.explore(record, ply),
            Event::BackToGame => {
                if let Some(game) = self.parked.take() {
                    self.line = game;
                }
                self.return_to_head();
            }
            Event::Hint if self.can_hint() => self.coach.hint_wanted = true,
            Event::Watch(effort) => self.coach.watch = effort,
            Event::Review if self.can_review() => self.begin_study(Purpose::Review),
            Event::EndReview => self.return_to_head(),
            Event::Rescue if self.can_review() => self.begin_study(Purpose::Rescue),
            Event::ShowBetter(ply) if self.is_reviewed(ply) => self.show_better(ply),
            Event::Retry(ply) if self.is_reviewed(ply) && self.line.is_persons_turn(ply) => {
                self.look_at(ply);
                self.coach.retry = Retry::Waiting;
            }
            Event::Timer(ticket) => {
                if let Some(turn) = self.turn.as_mut().filter(|turn| turn.pause == Some(ticket)) {
                    turn.pause = None;
                    self.finish_computer_turn()?;
                }
            }
            Event::Reported(ticket, answer) => {
                if matches!(self.job, Some((awaited, Job::JudgeShown(_))) if awaited == ticket) {
                    self.coach.live = Some(Live { answer, finished: None });
                }
            }
            Event::Answered(ticket, answer) => {
                if let Some((_, job)) = self.job.take_if(|(awaited, _)| *awaited == ticket) {
                    self.finish_job(job, answer)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn person_plays(&mut self, steps: Vec<G::Move>) -> Result<(), Refusal> {
        self.may_play()?;
        if !self.takes_retry() {
            return self.play(&steps);
        }
        let after = self.line.record.preview(self.ply(), &steps)?;
        self.job = None;
        (self.coach.retry, self.coach.showing_better) = (Retry::Checking(steps), false);
        if after.outcome().is_some() {
            self.check_retry(&Judgement::of_ending(&self.line.record, &after))?;
        }
        Ok(())
    }

    fn play(&mut self, steps: &[G::Move]) -> Result<(), Refusal> {
        self.line.play_from(self.ply(), steps)?;
        self.line_changed();
        self.effects.push(Effect::Moved);
        Ok(())
    }

    fn would_show_something_else(&self, ply: usize) -> bool {
        ply.min(self.line.head) != self.ply() || self.coach.showing_better || self.is_retrying()
    }

    fn move_head(&mut self, ply: Option<usize>) {
        if let Some(ply) = ply {
            self.line.head = ply;
            self.line_changed();
        }
    }

    fn line_changed(&mut self) {
        self.return_to_head();
        if self.parked.is_none() {
            self.effects.push(Effect::Save);
        }
    }

    fn return_to_head(&mut self) {
        self.coach.study = Study::Closed;
        self.look_at(self.line.head);
    }

    /// Every change of the board comes through here, and so cancels whatever was pending.
    fn look_at(&mut self, ply: usize) {
        self.looking_at = Some(ply).filter(|&ply| ply < self.line.head);
        self.coach.leave_position();
        self.effects.push(Effect::BoardChanged);
        self.turn = None;
        self.job.take_if(|(_, job)| {
            !matches!((job, &self.coach.study), (Job::Study(_), Study::Judging(..)))
        });
    }

    fn explore(&mut self, mut record: Record<G>, ply: usize) {
        record.seat_people_everywhere();
        let side_line = Line { head: ply.min(record.steps().len()), record };
        let left = std::mem::replace(&mut self.line, side_line);
        self.parked.get_or_insert(left);
        self.return_to_head();
    }

    fn begin_study(&mut self, purpose: Purpose) {
        self.return_to_head();
        self.coach.begin_study(purpose, &self.line);
    }

    fn is_reviewed(&self, ply: usize) -> bool {
        self.coach.review().is_some() && ply < self.line.head
    }

    fn show_better(&mut self, ply: usize) {
        self.look_at(ply);
        self.coach.showing_better = true;
    }

    fn finish_job(&mut self, job: Job, answer: Answer<G>) -> Result<(), Refusal> {
        match job {
            Job::Choose => {
                let choice = answer.best_step(self.position());
                if let Some(turn) = &mut self.turn {
                    turn.choice = choice;
                }
                self.finish_computer_turn()?;
            }
            Job::CheckRetry => self.check_retry(&answer)?,
            Job::JudgeShown(effort) => {
                self.coach.live = Some(Live { answer, finished: Some(effort) });
            }
            Job::Study(ply) => self.continue_study(ply, answer),
        }
        Ok(())
    }

    fn finish_computer_turn(&mut self) -> Result<(), Refusal> {
        if let Some(ComputerTurn { pause: None, choice: Some(step) }) = self.turn {
            // Praise for a retry would otherwise vanish before it could be read.
            let retry = self.coach.retry.clone();
            self.play(&[step])?;
            self.coach.retry = retry;
        }
        Ok(())
    }

    fn continue_study(&mut self, ply: usize, answer: Answer<G>) {
        let Study::Judging(purpose, judged) = &mut self.coach.study else { return };
        let seat = self.line.record.position(ply).to_move();
        let winnable = answer.chances.get(seat).is_some_and(|&chance| chance > 0);
        judged.push(answer);
        match purpose {
            Purpose::Rescue if winnable => self.move_head(Some(ply)),
            // With nothing to go back to, a rescue ends as a review, which says so.
            _ if ply == 0 => {
                let review = Review::new(&self.line.record, judged.drain(..).rev().collect());
                let deciding = review.deciding();
                self.coach.study = Study::Done(review);
                if let Some(ply) = deciding {
                    self.show_better(ply);
                }
            }
            _ => {}
        }
    }

    /// Accepts a retried move that is as good as the best, given the judgement after it.
    fn check_retry(&mut self, after: &Answer<G>) -> Result<(), Refusal> {
        let (Retry::Checking(steps), Some(review)) = (&self.coach.retry, self.coach.review())
        else {
            return Ok(());
        };
        let (steps, record, ply) = (steps.clone(), &self.line.record, self.ply());
        let Some(&first) = steps.first() else { return Ok(()) };
        let seat = self.position().to_move();
        let chances = review.chance(ply, seat).zip(after.chances.get(seat));
        let slipped = chances.is_some_and(|(before, &after)| before.saturating_sub(after) >= SLIP);
        // The review had hindsight that one search may lack, so its verdict on the old move stands.
        let repeated = first == record.steps()[ply] && review.marks()[ply].is_error();
        let is_best = steps.iter().copied().eq(review.best(record, ply));
        if repeated || (slipped && !is_best) {
            let answer = after.best_step(&record.preview(ply, &steps)?);
            self.coach.retry = Retry::Rejected(self.position().critique(first, answer));
        } else {
            let verdict =
                if is_best || chances.is_some() { Retry::Accepted } else { Retry::Unproved };
            if self.parked.is_none() {
                self.effects.push(Effect::Fork);
            }
            self.play(&steps)?;
            self.coach.retry = verdict(first);
        }
        Ok(())
    }

    /// Starts the timer and the question that the present state calls for.
    fn schedule(&mut self) {
        if self.is_computers_turn() && self.turn.is_none() {
            let ticket = self.tickets.issue();
            self.turn = Some(ComputerTurn { pause: Some(ticket), choice: None });
            self.effects.push(Effect::SetTimer(ticket, G::PAUSE_MS));
            return self.ask(Job::Choose);
        }
        match self.coaching_due() {
            _ if self.turn.is_some() => {}
            Some(job) if self.job.is_none_or(|(_, running)| running != job) => self.ask(job),
            Some(_) => {}
            None => self.job = None,
        }
    }

    fn coaching_due(&self) -> Option<Job> {
        match (&self.coach.retry, &self.coach.study) {
            (Retry::Checking(_), _) => Some(Job::CheckRetry),
            (_, Study::Judging(_, judged)) => Some(Job::Study(self.line.head - judged.len())),
            _ if self.position().outcome().is_some() => None,
            _ => self.coach.effort_due().map(Job::JudgeShown),
        }
    }

    fn ask(&mut self, job: Job) {
        let (ply, effort) = match job {
            Job::Choose => (self.ply(), None),
            Job::CheckRetry => (self.ply(), Some(Effort::Review)),
            Job::JudgeShown(effort) => (self.ply(), Some(effort)),
            Job::Study(ply) => (ply, Some(Effort::Review)),
        };
        let mut keys = self.line.record.keys(ply);
        if let Retry::Checking(steps) = &self.coach.retry {
            let moves = self.line.record.steps()[..ply].iter().chain(steps);
            keys.set_list("moves", moves);
        }
        let ticket = self.tickets.issue();
        self.job = Some((ticket, job));
        self.effects.push(Effect::Ask(ticket, Question { link: keys.to_string(), effort }));
    }
}
