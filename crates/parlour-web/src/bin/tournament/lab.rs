//! The page's state: which experiment is set up, what is running, and the results so far.

use gloo_timers::callback::Timeout;
use parlour_games::dilemma::lab::{Answer, Experiment, Job, PRESETS};
use parlour_games::session::{KeyError, Keys, Phase, Ticket, Tickets};
use parlour_web::dilemma::parts::{on_click, reveal};
use parlour_web::dilemma::{LabReply, Question, SCRIPT_WORKER, TOURNAMENT_WORKER};
use parlour_web::dom::{self, by_id};
use parlour_web::shared::Shared;
use parlour_web::worker::{Reply, Worker};
use parlour_web::{address, files, page};

use crate::editor::Editor;
use crate::entrants::Entrants;
use crate::form;
use crate::heat_map::HeatMap;
use crate::league::Sorting;
use crate::pairing::Closeup;
use crate::results::Results;
use crate::view::View;

pub(crate) const PAGE: &str = "tournament";

struct Running {
    ticket: Ticket,
    job: Job,
    /// The view that its results belong to.
    view: View,
    experiment: Experiment,
}

pub(crate) struct Lab {
    pub(crate) this: Shared<Self>,
    pub(crate) view: View,
    pub(crate) entrants: Entrants,
    pub(crate) editor: Editor,
    pub(crate) sorting: Sorting,
    pub(crate) heat_map: HeatMap,
    pub(crate) closeup: Closeup,
    /// The latest results of each view.
    pub(crate) results: [Option<Results>; 4],
    /// Brings on the next part of the results.
    pub(crate) drawing: Option<Timeout>,
    running: Option<Running>,
    tickets: Tickets,
    /// Without the script engine, and with it.
    workers: [Worker<Question, LabReply>; 2],
}

impl Lab {
    pub(crate) fn new(this: &Shared<Self>) -> Self {
        let worker = |module| {
            let this = this.clone();
            Worker::new(module, move |ticket, (Reply::Progress(reply) | Reply::Done(reply))| {
                this.update(move |lab| lab.hear(ticket, reply));
            })
        };
        Self {
            this: this.clone(),
            view: View::League,
            entrants: Entrants::new(),
            editor: Editor::new(),
            sorting: Sorting::default(),
            heat_map: HeatMap::default(),
            closeup: Closeup::default(),
            results: Default::default(),
            drawing: None,
            running: None,
            tickets: Tickets::default(),
            workers: [TOURNAMENT_WORKER, SCRIPT_WORKER].map(worker),
        }
    }

    /// Opens the link in the address bar. Without one nothing runs, so no worker is waited for.
    pub(crate) fn arrive(&mut self) {
        if let Ok(first) = Keys::parse(PRESETS[0].fragment).and_then(|keys| Experiment::read(&keys))
        {
            self.entrants.show(&first);
            form::show(&first);
        }
        self.draw();
        self.follow(&address::on_arrival(PAGE));
    }

    /// Runs a preset.
    pub(crate) fn choose(&mut self, fragment: &str) {
        self.open(fragment).ok();
        self.read_form().inspect(|experiment| self.remember(experiment));
    }

    pub(crate) fn follow(&mut self, link: &str) {
        let refuse = |error| page::alert(format!("That link cannot be opened. {error}"));
        if !link.is_empty() {
            self.open(link).map_or_else(refuse, |()| page::clear_alert());
        }
    }

    fn open(&mut self, fragment: &str) -> Result<(), KeyError> {
        let keys = Keys::parse(fragment)?;
        let experiment = Experiment::read(&keys)?;
        page::close_dialog("pairing");
        self.entrants.show(&experiment);
        form::show(&experiment);
        self.view = View::parse(keys.get("view"));
        self.editor.receive(&keys);
        self.stop();
        self.present(experiment, false);
        Ok(())
    }

    /// The experiment that the form describes. If there is none, the alert says why.
    fn read_form(&self) -> Option<Experiment> {
        page::clear_alert();
        form::read(&self.entrants).map_err(page::alert).ok()
    }

    pub(crate) fn turn_to(&mut self, view: View) {
        self.view = view;
        match self.read_form() {
            Some(experiment) => {
                self.remember(&experiment);
                self.present(experiment, false);
            }
            None => self.draw(),
        }
    }

    /// Runs the experiment in the form.
    pub(crate) fn run(&mut self) {
        if let Some(experiment) = self.read_form() {
            if self.view == View::Write {
                self.view = View::League;
            }
            self.remember(&experiment);
            self.present(experiment, true);
        }
    }

    /// Shows the view, and does its work unless these very results are at hand or on their way.
    /// Another view's run goes on, unless this one needs the worker.
    fn present(&mut self, experiment: Experiment, afresh: bool) {
        self.stop_closeup();
        let own_run = self.running.as_ref().filter(|running| running.view == self.view);
        if let Some(running) = own_run {
            if !afresh && running.experiment == experiment {
                self.draw();
                return page::set_status("Playing…");
            }
            self.stop();
        }
        let at_hand = self.shown().is_some_and(|results| results.experiment == experiment);
        self.draw();
        if let Some(job) = self.view.job().filter(|_| afresh || !at_hand) {
            self.ask(job, experiment);
        }
    }

    /// The link of an experiment in the current view.
    fn link(&self, experiment: &Experiment) -> String {
        let mut keys = experiment.to_keys();
        if self.view != View::League {
            keys.set("view", self.view.key());
        }
        keys.to_string()
    }

    /// Puts the experiment in the address bar, so that a reload brings it back.
    fn remember(&self, experiment: &Experiment) {
        address::show(PAGE, self.link(experiment));
    }

    /// Starts a job in place of any other.
    pub(crate) fn ask(&mut self, job: Job, experiment: Experiment) {
        if let Some(other) = self.running.as_ref().filter(|running| running.view != self.view) {
            page::notify(&format!("The {} run was cancelled to make way.", other.view.title()));
        }
        self.stop();
        let fragment = experiment.to_keys().to_string();
        if fragment.len() > Keys::MAX_BYTES - 100 {
            return page::alert("Together the scripts are over the limit of a 1 MB link.");
        }
        let ticket = self.tickets.issue();
        self.workers[usize::from(experiment.has_script())]
            .ask(ticket, &Question::Lab(job, fragment));
        self.running = Some(Running { ticket, job, view: self.view, experiment });
        dom::set(&by_id("progress"), "value", "0");
        if !matches!(job, Job::Pairing { .. }) {
            page::set_status("Playing…");
        }
        self.draw_activity();
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub(crate) fn stop(&mut self) {
        if self.running.take().is_some() {
            self.workers.iter().for_each(Worker::cancel);
            self.draw_activity();
        }
    }

    /// A game that was asked for must not open its dialog again once that is closed.
    pub(crate) fn stop_closeup(&mut self) {
        if matches!(self.running, Some(Running { job: Job::Pairing { .. }, .. })) {
            self.stop();
        }
    }

    fn hear(&mut self, ticket: Ticket, reply: LabReply) {
        if self.running.as_ref().is_none_or(|running| running.ticket != ticket) {
            return;
        }
        if let LabReply::Progress(done) = reply {
            return dom::set(&by_id("progress"), "value", &((done * 1_000.0) as u32).to_string());
        }
        match (reply, self.running.take()) {
            (LabReply::Answer(answer), Some(Running { job, view, experiment, .. })) => {
                match *answer {
                    Answer::Pairing(pairing) => self.closeup.draw(job, &experiment, &pairing),
                    answer => {
                        self.results[view as usize] = Some(Results { experiment, answer });
                        if view == self.view {
                            self.draw_fresh_results();
                        } else {
                            page::notify(&format!("The {} results are ready.", view.title()));
                        }
                    }
                }
            }
            (LabReply::Refused(reason), _) => {
                page::alert(reason);
                page::set_status("Nothing was played.");
            }
            _ => {}
        }
        self.draw_activity();
    }

    pub(crate) fn shown(&self) -> Option<&Results> {
        self.results[self.view as usize].as_ref()
    }

    pub(crate) fn draw_activity(&self) {
        let busy = self.is_running();
        if !busy && dom::has_focus(&by_id("cancel")) {
            dom::focus(&by_id("run"));
        }
        reveal("running", busy);
        dom::set_flag(
            &by_id("panels"),
            "aria-busy",
            self.running.as_ref().is_some_and(|running| running.view == self.view),
        );
        let idle = if self.shown().is_some() { Phase::Over } else { Phase::Ready };
        page::set_phase(if busy || self.drawing.is_some() { Phase::Busy } else { idle });
    }
}

pub(crate) fn listen(lab: &Shared<Lab>) {
    on_click(lab, "cancel", |lab, _| {
        lab.stop();
        page::set_status(if lab.shown().is_some() {
            "Cancelled. These are the earlier results."
        } else {
            "Cancelled."
        });
    });
    on_click(lab, "copy-link", |lab, _| {
        lab.read_form().inspect(|experiment| files::copy_link(&lab.link(experiment)));
    });
}
