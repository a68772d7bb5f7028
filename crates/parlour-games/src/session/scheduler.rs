//! The timer and the question that a session is waiting for, and the effects that it owes its host.

use super::judgements::Task;
use super::{Effect, Effort, Game, Keys, Question, Ticket, Tickets};

/// What the worker is being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Job {
    ChooseMove,
    /// A retry, or an exercise's position, at one of a review's stages.
    Check(usize),
    JudgeShown(Effort),
    Study(Task),
}

/// The computer moves once its pause has passed and its worker has answered, in either order.
#[derive(Clone, Debug)]
struct ComputerTurn<G: Game> {
    pause: Option<Ticket>,
    choice: Option<G::Move>,
}

/// Whatever arrives with a ticket that it no longer holds is dropped.
#[derive(Clone, Debug)]
pub(super) struct Scheduler<G: Game> {
    turn: Option<ComputerTurn<G>>,
    job: Option<(Ticket, Job)>,
    /// What each helper is judging for the study.
    pub(super) helpers: Vec<Option<(Ticket, Task)>>,
    pub(super) helpers_offered: usize,
    /// Whether the host may have helpers running.
    pub(super) has_helpers: bool,
    /// A helper has failed, so the worker finishes this study alone.
    pub(super) has_lost_helper: bool,
    tickets: Tickets,
    pub(super) effects: Vec<Effect>,
}

impl<G: Game> Scheduler<G> {
    pub(super) fn new() -> Self {
        Self {
            turn: None,
            job: None,
            helpers: Vec::new(),
            helpers_offered: 0,
            has_helpers: false,
            has_lost_helper: false,
            tickets: Tickets::default(),
            effects: Vec::new(),
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        self.job.map(|(_, job)| job)
    }

    /// The job that a ticket is for, if it is still awaited.
    pub(super) fn job_of(&self, ticket: Ticket) -> Option<Job> {
        self.job.filter(|&(awaited, _)| awaited == ticket).map(|(_, job)| job)
    }

    /// Asks about the last position of `link`, in place of any other question.
    pub(super) fn ask(&mut self, job: Job, link: &Keys) {
        let ticket = self.tickets.issue();
        self.job = Some((ticket, job));
        self.effects.push(Effect::Ask(ticket, Self::question(job, link)));
    }

    pub(super) fn ask_helper(&mut self, helper: usize, task: Task, link: &Keys) {
        let ticket = self.tickets.issue();
        self.helpers[helper] = Some((ticket, task));
        self.effects.push(Effect::AskHelper(
            helper,
            ticket,
            Self::question(Job::Study(task), link),
        ));
    }

    fn question(job: Job, link: &Keys) -> Question {
        let (effort, stage) = match job {
            Job::ChooseMove => (None, 0),
            Job::Check(stage) | Job::Study(Task { stage, .. }) => (Some(Effort::Review), stage),
            Job::JudgeShown(effort) => (Some(effort), 0),
        };
        Question { link: link.to_string(), effort, stage }
    }

    pub(super) fn is_for_study(&self, ticket: Ticket) -> bool {
        matches!(self.job_of(ticket), Some(Job::Study(_)))
            || self.helpers.iter().flatten().any(|duty| duty.0 == ticket)
    }

    /// The task that a ticket's answer finishes, whose worker is then free.
    pub(super) fn take_task(&mut self, ticket: Ticket) -> Option<Task> {
        if let Some(Job::Study(task)) = self.job_of(ticket) {
            self.drop_job();
            return Some(task);
        }
        let mut helpers = self.helpers.iter_mut();
        helpers.find_map(|duty| duty.take_if(|duty| duty.0 == ticket)).map(|(_, task)| task)
    }

    pub(super) fn drop_job(&mut self) {
        self.job = None;
    }

    pub(super) fn has_turn(&self) -> bool {
        self.turn.is_some()
    }

    /// Starts the computer's pause.
    pub(super) fn begin_turn(&mut self) {
        let ticket = self.tickets.issue();
        self.turn = Some(ComputerTurn { pause: Some(ticket), choice: None });
        self.effects.push(Effect::SetTimer(ticket, G::PAUSE_MS));
    }

    pub(super) fn drop_turn(&mut self) {
        self.turn = None;
    }

    pub(super) fn end_pause(&mut self, ticket: Ticket) {
        if let Some(turn) = &mut self.turn {
            turn.pause.take_if(|awaited| *awaited == ticket);
        }
    }

    pub(super) fn choose(&mut self, step: Option<G::Move>) {
        if let Some(turn) = &mut self.turn {
            turn.choice = step;
        }
    }

    /// The computer's move, once it is time to play it.
    pub(super) fn take_move_due(&mut self) -> Option<G::Move> {
        self.turn.as_mut().filter(|turn| turn.pause.is_none())?.choice.take()
    }
}
