//! Shows and exports the results of the view in hand.

use gloo_timers::callback::Timeout;
use parlour_games::dilemma::lab::{Answer, Experiment, Files, Stopped};
use parlour_web::dilemma::parts::{emptied, on, on_click, reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::shared::Shared;
use parlour_web::{files, page};

use crate::lab::Lab;
use crate::view::View;
use crate::{evolution, form, league, presets, sweep, trial};

/// The pause in which the browser draws one part of the results before the next is added.
pub(crate) const FRAME_MS: u32 = 17;

/// A finished run.
pub(crate) struct Results {
    pub(crate) experiment: Experiment,
    pub(crate) answer: Answer,
}

impl Lab {
    /// Draws the view from its latest results.
    pub(crate) fn draw(&mut self) {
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
                    Answer::Sweep(results, _) => sweep::summary(results),
                    Answer::Trial(results) => trial::draw(experiment, results),
                    Answer::Pairing(_) => String::new(),
                }
            }
        };
        page::set_status(&status);
        self.draw_part_later(0);
    }

    /// Draws results that have just been read, in a task of their own.
    pub(crate) fn draw_fresh_results(&mut self) {
        self.after(0, |lab| {
            lab.draw();
            lab.announce_stops();
        });
    }

    /// Each chart and table has a frame to itself, so that the page goes on answering.
    fn draw_part_later(&mut self, part: usize) {
        let parts = match self.shown().map(|results| &results.answer) {
            Some(Answer::Evolution(..)) => evolution::PARTS,
            Some(Answer::Sweep(..)) => sweep::PARTS,
            _ => 0,
        };
        self.drawing = None;
        if part < parts {
            self.after(FRAME_MS, move |lab| {
                lab.draw_part(part);
                lab.draw_part_later(part + 1);
            });
        }
        self.draw_activity();
    }

    fn draw_part(&self, part: usize) {
        match self.shown() {
            Some(Results { experiment, answer: Answer::Evolution(results, _) }) => {
                evolution::draw_part(experiment, results, part);
            }
            Some(Results { experiment, answer: Answer::Sweep(results, _) }) => {
                sweep::draw_part(experiment, results, part);
            }
            _ => {}
        }
    }

    fn after(&mut self, ms: u32, work: impl FnOnce(&mut Self) + 'static) {
        let this = self.this.clone();
        self.drawing = Some(Timeout::new(ms, move || this.update(work)));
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
    // Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
    on_click(lab, "export-csv", |lab, _| {
        lab.export("csv", "text/csv", |files| format!("\u{FEFF}{}", files.csv))
    });
    on_click(lab, "export-json", |lab, _| {
        lab.export("json", "application/json", |files| files.json.clone())
    });
    // Charts are drawn at the size of their boxes.
    on(lab, &dom::window(), "resize", |lab, _| {
        if lab.drawing.is_none() {
            lab.draw_part_later(0);
        }
    });
}
