//! The page's state: which experiment is set up, what is running, and the results so far.

use parlour_games::dilemma::lab::{Answer, Experiment, Files, Job, PRESETS, Stopped};
use parlour_games::session::{KeyError, Keys, Phase, Ticket, Tickets};

use parlour_web::dilemma::parts::{emptied, on, on_click, reveal, write};
use parlour_web::dilemma::{LabReply, Question, SCRIPT_WORKER, TOURNAMENT_WORKER};
use parlour_web::dom::{self, by_id};
use parlour_web::shared::Shared;
use parlour_web::worker::{Reply, Worker};
use parlour_web::{files, keeper, page};
use wasm_bindgen::JsValue;

use crate::editor::Editor;
use crate::entrants::Entrants;
use crate::heat_map::HeatMap;
use crate::league::Sorting;
use crate::pairing::Closeup;
use crate::view::View;
use crate::{evolution, form, league, presets, sweep, trial};

/// A finished run.
pub(crate) struct Results {
    pub(crate) experiment: Experiment,
    pub(crate) answer: Answer,
}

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
        self.follow_link();
    }

    /// Runs a preset.
    pub(crate) fn choose(&mut self, fragment: &str) {
        self.open(fragment).ok();
        self.read_form().inspect(|experiment| self.remember(experiment));
    }

    pub(crate) fn follow_link(&mut self) {
        let link = keeper::address();
        let refuse = |error| page::alert(format!("That link cannot be opened. {error}"));
        if !link.is_empty() {
            self.open(&link).map_or_else(refuse, |()| page::clear_alert());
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
        let url = format!("#{}", self.link(experiment));
        let history = dom::window().history();
        history.and_then(|h| h.replace_state_with_url(&JsValue::NULL, "", Some(&url))).ok();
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
                            self.draw();
                            self.announce_stops();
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

    /// Draws the view from its latest results.
    fn draw(&mut self) {
        self.view.show();
        let results = self.results[self.view as usize].as_ref();
        let exportable = results.and_then(|results| parts(&results.answer).1).is_some();
        reveal("about-results", exportable);
        dom::set_class(&by_id("lab"), "empty", results.is_none());
        presets::draw(results.map(|results| &results.experiment), self.view);
        let stopped = results.map_or(&[][..], |results| parts(&results.answer).0);
        let list = emptied("stopped");
        stopped.iter().for_each(|stopped| _ = dom::add(&list, "li", "", &stopped.reason));
        reveal("stopped", !stopped.is_empty());
        let status = match results {
            None if self.view == View::Write => {
                "Change the script, or just press Try it.".to_owned()
            }
            None => "Choose a question, or set up a tournament and press Run.".to_owned(),
            Some(Results { experiment, answer }) => {
                write("conditions", &form::conditions(experiment, self.view == View::Noise));
                dom::show_text(&by_id("objection"), experiment.payoffs().objection());
                match answer {
                    Answer::League(league, _) => {
                        self.heat_map.draw(&self.this, experiment, league);
                        league::draw(experiment, league, self.sorting)
                    }
                    Answer::Evolution(results, _) => evolution::draw(experiment, results),
                    Answer::Sweep(results, _) => sweep::draw(experiment, results),
                    Answer::Trial(results) => trial::draw(experiment, results),
                    Answer::Pairing(_) => String::new(),
                }
            }
        };
        page::set_status(&status);
        self.draw_activity();
    }

    fn announce_stops(&self) {
        match self.shown().map_or(&[][..], |results| parts(&results.answer).0) {
            [] => {}
            [stopped] => page::alert(&stopped.reason),
            all => page::alert(format!(
                "{} scripts were stopped. The reasons are above the results.",
                all.len()
            )),
        }
    }

    fn draw_activity(&self) {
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
        page::set_phase(if busy { Phase::Busy } else { idle });
    }

    fn export(&self, extension: &str, media_type: &str, text: fn(&Files) -> String) {
        if let Some(files) = self.shown().and_then(|results| parts(&results.answer).1) {
            let name = format!("dilemma-{}.{extension}", self.view.key());
            files::download(&name, media_type, &text(files));
        }
    }
}

/// The stopped scripts and the files of a run.
fn parts(answer: &Answer) -> (&[Stopped], Option<&Files>) {
    match answer {
        Answer::League(league, files) => (&league.stopped, Some(files)),
        Answer::Evolution(evolution, files) => (&evolution.stopped, Some(files)),
        Answer::Sweep(sweep, files) => (&sweep.stopped, Some(files)),
        Answer::Trial(_) | Answer::Pairing(_) => (&[], None),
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
    // Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
    on_click(lab, "export-csv", |lab, _| {
        lab.export("csv", "text/csv", |files| format!("\u{FEFF}{}", files.csv))
    });
    on_click(lab, "export-json", |lab, _| {
        lab.export("json", "application/json", |files| files.json.clone())
    });
    on(lab, &dom::window(), "resize", |lab, _| match lab.shown() {
        Some(Results { experiment, answer: Answer::Evolution(results, _) }) => {
            _ = evolution::draw(experiment, results)
        }
        Some(Results { experiment, answer: Answer::Sweep(results, _) }) => {
            _ = sweep::draw(experiment, results)
        }
        _ => {}
    });
}
