//! The strategy's games against the rivals. A machine plays them at once, and a script in a worker.

use gloo_timers::callback::Timeout;
use parlour_games::dilemma::builder::{RIVALS, Workbench};
use parlour_games::dilemma::lab::{Answer, Experiment, Job, Trial, decimal};
use parlour_games::session::{KeyError, Ticket, Tickets};
use parlour_web::dilemma::drawing::add_game;
use parlour_web::dilemma::parts::{emptied, grouped};
use parlour_web::dilemma::{LabReply, Workers};
use parlour_web::dom::{self, by_id};
use parlour_web::page;
use parlour_web::runtime::Runtime;

use crate::app::Builder;

/// A script is tried once its writer pauses.
const PAUSE_MS: u32 = 400;
const ROUNDS_SHOWN: usize = 12;

pub(crate) struct Practice {
    runtime: Runtime<Builder>,
    workers: Workers,
    tickets: Tickets,
    /// What is being played, or was last.
    experiment: Option<Result<Experiment, KeyError>>,
    running: Option<(Ticket, Timeout)>,
}

impl Practice {
    pub(crate) fn new(runtime: &Runtime<Builder>) -> Self {
        let workers = Workers::new(runtime, |app, _, reply| app.practice.hear(reply));
        let (runtime, tickets) = (runtime.clone(), Tickets::default());
        Self { runtime, workers, tickets, experiment: None, running: None }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Plays what is on the bench, unless it just has.
    pub(crate) fn follow(&mut self, bench: &Workbench) {
        let experiment = bench.practice();
        if self.experiment.as_ref() == Some(&experiment) {
            return;
        }
        self.running.take().inspect(|&(ticket, _)| self.workers.cancel(ticket));
        self.experiment = Some(experiment.clone());
        match (bench.practise_at_once(), experiment) {
            (Some(trial), _) => self.draw(&trial, Vec::new()),
            (None, Err(error)) => self.draw(&Trial::default(), vec![error.to_string()]),
            (None, Ok(experiment)) => {
                let ticket = self.tickets.issue();
                let ask = move |app: &mut Builder| {
                    app.practice.workers.ask(ticket, Job::Trial, &experiment);
                };
                self.running = Some((ticket, self.runtime.after(PAUSE_MS, ask)));
            }
        }
    }

    fn hear(&mut self, reply: LabReply) {
        match reply {
            LabReply::Progress(_) => return,
            LabReply::Refused(reason) => self.draw(&Trial::default(), vec![reason]),
            LabReply::Findings(findings) => {
                if let Answer::Trial(trial) = &findings.answer {
                    let stopped = trial.stopped.iter().map(|stopped| stopped.reason.clone());
                    let warnings = findings.warnings.iter().map(|one| one.advice.to_string());
                    let printed = trial.printed.iter().map(|line| format!("It printed: {line}"));
                    self.draw(trial, stopped.chain(warnings).chain(printed.take(10)).collect());
                }
            }
        }
        self.running = None;
    }

    fn draw(&self, trial: &Trial, remarks: Vec<String>) {
        let list = emptied("remarks");
        for remark in remarks {
            dom::add(&list, "li", "", &remark);
        }
        // The first game is against itself.
        let games = trial.games.get(1..).unwrap_or_default();
        let list = emptied("rivals");
        for (game, rival) in games.iter().zip(RIVALS) {
            let item = dom::add(&list, "li", "", "");
            let names = dom::add(&item, "div", "sides", "");
            for (name, score) in ["Yours", rival.name()].into_iter().zip(game.scores) {
                dom::add(&names, "span", "", name);
                dom::add(&names, "b", "", &grouped(score));
            }
            add_game(&item, &game.cards, ROUNDS_SHOWN);
        }
        let is_whole = games.len() == RIVALS.len();
        dom::show(&by_id("practice"), is_whole);
        let Some(Ok(experiment)) = self.experiment.as_ref().filter(|_| is_whole) else {
            return page::set_status("The script cannot play yet. The reason is under it.");
        };
        let rounds: u32 = games.iter().flat_map(|game| game.outcomes).sum();
        let [own, yardstick] = [games.iter().map(|game| game.scores[0]).sum(), trial.tit_for_tat]
            .map(|score: i64| {
                decimal(score as f64 / f64::from(rounds), experiment.score_places().min(2))
            });
        page::set_status(&format!(
            "It earns {own} points a round against six rivals. Tit for Tat earns {yardstick}."
        ));
    }
}
