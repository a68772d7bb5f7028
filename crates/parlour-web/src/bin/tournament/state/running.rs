//! When a run starts and stops, and what is said of it.

use std::rc::Rc;

use parlour_games::dilemma::lab::{Experiment, Job};
use parlour_games::session::{Keys, Ticket};
use parlour_web::dilemma::LabReply;

use super::task::{Results, Run, Stage};
use super::{Cause, Effect, Lab, PAIRING, View, grid};

impl Lab {
    /// The experiment that the form describes. If there is none, the alert says why.
    pub(super) fn checked_experiment(&mut self) -> Option<Rc<Experiment>> {
        self.experiment.clone().map_err(|error| self.alert(Cause::Settings, error.to_string())).ok()
    }

    /// Shows a view. It starts a run only if it has never had one, or to catch up with what
    /// another view has run since, and never one that was cancelled.
    pub(super) fn turn_to(&mut self, view: View) {
        self.show(view);
        let task = self.task();
        let untouched = task.results.is_none() && matches!(task.stage, Stage::Idle);
        let behind = self.last_started.is_some()
            && self.last_started.as_ref() == self.experiment.as_ref().ok();
        if self.runs_form()
            && task.run().is_none()
            && (untouched || behind)
            && let Some(experiment) = self.checked_experiment()
            && !self.was_halted(&experiment)
        {
            self.start_unless_at_hand(experiment);
        }
        self.show_address();
    }

    pub(super) fn show(&mut self, view: View) {
        self.view = view;
        self.clear_alert();
        self.tasks[PAIRING].clear(&mut self.effects);
    }

    /// What was too long to wait for in one view is no shorter in another.
    fn was_halted(&self, experiment: &Experiment) -> bool {
        let same = |view: View, other: &Experiment| view.job().is_same_for(other, experiment);
        View::ALL.into_iter().any(|view| match &self.tasks[view as usize].stage {
            Stage::Cancelled(other) => same(view, other),
            Stage::Refused(other) => view == self.view && same(view, other),
            Stage::Idle | Stage::Running(_) => false,
        })
    }

    /// Runs the form's experiment afresh.
    pub(super) fn run(&mut self) {
        let Some(experiment) = self.checked_experiment() else { return };
        if self.view == View::Write && self.editor.draft.has_work() {
            let name = &self.editor.draft.name;
            self.notify(format!("Your changes to {name} are not in this run until you save them."));
        }
        self.show(if self.runs_form() { self.view } else { View::League });
        self.start(experiment);
        self.show_address();
    }

    pub(super) fn start_unless_at_hand(&mut self, experiment: Rc<Experiment>) {
        let (task, job) = (&mut self.tasks[self.view as usize], self.view.job());
        if task.run().is_some_and(|run| run.experiment == experiment) {
            return;
        }
        match &task.results {
            Some(results) if job.is_same_for(&results.experiment, &experiment) => {
                task.enter(Stage::Idle, &mut self.effects);
                self.last_started = Some(experiment);
            }
            _ => self.start(experiment),
        }
    }

    fn start(&mut self, experiment: Rc<Experiment>) {
        self.last_started = Some(experiment.clone());
        self.ask(self.view as usize, self.view.job(), experiment);
    }

    /// Starts a job in place of any other in the same task.
    pub(super) fn ask(&mut self, task: usize, job: Job, experiment: Rc<Experiment>) {
        if experiment.to_keys().to_string().len() > Keys::MAX_BYTES - 100 {
            let message = "Together the scripts are over the limit of a 1 MB link.";
            return self.alert(Cause::Settings, message.to_owned());
        }
        let ticket = self.tickets.issue();
        let run = Run { ticket, job, experiment: experiment.clone(), done: 0.0 };
        self.tasks[task].enter(Stage::Running(run), &mut self.effects);
        let is_grid = task == View::Grid as usize;
        let experiment = if is_grid { grid::with_self_play(&experiment) } else { experiment };
        self.effects.push(Effect::Ask(ticket, job, experiment));
    }

    /// The run whose progress is on show: this view's, or else another's.
    pub(crate) fn watched_run(&self) -> Option<(View, &Run)> {
        let mut views = [self.view].into_iter().chain(View::ALL);
        views.find_map(|view| Some((view, self.tasks[view as usize].run()?)))
    }

    pub(super) fn cancel(&mut self) {
        if self.tasks[PAIRING].run().is_some() {
            return self.tasks[PAIRING].clear(&mut self.effects);
        }
        let Some((view, run)) = self.watched_run() else { return };
        let stage = Stage::Cancelled(run.experiment.clone());
        self.tasks[view as usize].enter(stage, &mut self.effects);
        if view != self.view {
            self.notify(format!("The {} run was cancelled.", view.title()));
        }
        self.show_address();
    }

    pub(super) fn hear(&mut self, ticket: Ticket, reply: LabReply) {
        let awaits =
            |place: &usize| self.tasks[*place].run().is_some_and(|run| run.ticket == ticket);
        let Some(place) = (0..=PAIRING).find(awaits) else { return };
        let task = &mut self.tasks[place];
        let Stage::Running(run) = &mut task.stage else { return };
        let (job, experiment) = (run.job, run.experiment.clone());
        match reply {
            LabReply::Progress(done) => run.done = done,
            LabReply::Refused(reason) => {
                task.stage = Stage::Refused(experiment);
                self.alert(Cause::Settings, reason);
                self.show_address();
            }
            LabReply::Findings(findings) => {
                task.stage = Stage::Idle;
                if place == View::Grid as usize && task.results.is_some() {
                    self.grid.start_afresh();
                }
                task.results = Some(Rc::new(Results { job, experiment, findings: *findings }));
                match View::ALL.get(place) {
                    Some(&view) if view == self.view => self.announce_stops(),
                    Some(view) => self.notify(format!("The {} results are ready.", view.title())),
                    None => {}
                }
            }
        }
    }

    fn announce_stops(&mut self) {
        let message = match self.results().and_then(|results| results.report()) {
            None | Some(([], _)) => return,
            Some(([stopped], _)) => stopped.reason.clone(),
            Some((all, _)) => {
                format!("{} scripts were stopped. The reasons are above the results.", all.len())
            }
        };
        self.alert(Cause::Settings, message);
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.tasks.iter().any(|task| task.run().is_some())
    }

    /// Whether the form has moved on from the results on show, and no others are on their way.
    pub(crate) fn is_stale(&self) -> bool {
        let current = |results: &Results| {
            self.experiment
                .as_ref()
                .is_ok_and(|now| results.job.is_same_for(&results.experiment, now))
        };
        self.view != View::Write
            && self.task().run().is_none()
            && self.results().is_some_and(|results| !current(results))
    }

    pub(crate) fn status(&self) -> &str {
        match (&self.task().stage, self.results()) {
            (Stage::Running(_), _) => "Playing…",
            (Stage::Cancelled(_), None) => "Cancelled.",
            (Stage::Cancelled(_), Some(_)) => "Cancelled. These are the earlier results.",
            (Stage::Refused(_), None) => "Nothing was played.",
            (Stage::Refused(_), Some(_)) => "Nothing was played. These are the earlier results.",
            (Stage::Idle, _) if self.view == View::Grid => {
                "Each cell plays its neighbours, then copies the most successful."
            }
            (Stage::Idle, Some(results)) => &results.findings.verdict,
            (Stage::Idle, None) if self.view == View::Write => {
                "Change the script, or just press Try it."
            }
            (Stage::Idle, None) => "Choose a question, and watch the strategies settle it.",
        }
    }
}
