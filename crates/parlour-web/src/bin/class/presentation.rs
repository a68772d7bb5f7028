//! The league on the workers, and its results step by step: a prediction, then the table from the
//! bottom up.

use parlour_games::dilemma::Card;
use parlour_games::dilemma::class::{Class, Contest, Results, Roster};
use parlour_games::dilemma::lab::{Answer, Job, Probability};
use parlour_games::session::{KeyError, Keys, Phase, Ticket, Tickets};
use parlour_web::dilemma::parts::{emptied, reveal, write};
use parlour_web::dilemma::{LabReply, Workers};
use parlour_web::dom::{self, by_id};
use parlour_web::runtime::Runtime;
use parlour_web::{files, page};

use crate::app::{ClassPage, View};
use crate::standings::{draw_field, draw_standings};
use crate::why::{self, Look};

const CARDS: [(&str, Card); 2] = [("guess-c", Card::Cooperate), ("guess-d", Card::Defect)];

enum Stage {
    /// Why there are no results.
    None(String),
    Playing(Ticket, Contest),
    Done(Results),
}

pub(crate) struct Presentation {
    workers: Workers,
    tickets: Tickets,
    stage: Stage,
    /// The last table that was seen whole, if the rules have changed since.
    earlier: Option<Results>,
    step: usize,
    /// The card that the class expects the winner to lay most.
    guess: Option<Card>,
    /// The place among the contestants of the class's favourite.
    tip: Option<usize>,
    look: Option<(Ticket, Look)>,
    is_stale: bool,
    drawn_step: Option<usize>,
}

impl Presentation {
    pub(crate) fn mount(runtime: &Runtime<ClassPage>) -> Self {
        runtime.on_click("next", |app, _| app.presentation.go(1));
        runtime.on_click("back", |app, _| app.presentation.go(-1));
        runtime.on_click("skip", |app, _| app.presentation.go(isize::MAX));
        runtime.on_late(&by_id("play-again"), "click", |app, _| app.show(View::Results));
        // These are the keys that a presenter's clicker sends.
        runtime.on(&dom::document(), "keydown", |app, event| {
            let steps = match &*page::key(event) {
                "ArrowRight" | "PageDown" => 1,
                "ArrowLeft" | "PageUp" => -1,
                _ => return,
            };
            let is_plain = !dom::property(event, "altKey").is_truthy();
            if is_plain
                && app.view == View::Results
                && dom::closest(event, "select, dialog").is_none()
            {
                event.prevent_default();
                app.presentation.go(steps);
            }
        });
        for (id, card) in CARDS {
            runtime.on(&by_id(id), "click", move |app, _| app.presentation.guess = Some(card));
        }
        runtime.on(&by_id("tip"), "change", |app, _| {
            app.presentation.tip = dom::value(&by_id("tip")).parse().ok();
        });
        why::mount(runtime);
        runtime.on_late(&by_id("export"), "click", |app, _| {
            if let Stage::Done(results) = &app.presentation.stage {
                // Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
                files::download(
                    "class-results.csv",
                    "text/csv",
                    &format!("\u{FEFF}{}", results.to_csv()),
                );
            }
        });
        runtime.on_late(&by_id("send-results"), "click", |app, _| {
            app.presentation
                .contest()
                .inspect(|contest| files::copy_link(&contest.to_keys().to_string()));
        });
        Self {
            workers: Workers::new(runtime, |app, ticket, reply| {
                app.presentation.hear(ticket, reply)
            }),
            tickets: Tickets::default(),
            stage: Stage::None(String::new()),
            earlier: None,
            step: 0,
            guess: None,
            tip: None,
            look: None,
            is_stale: false,
            drawn_step: None,
        }
    }

    /// Plays a contest, unless that is what is here.
    pub(crate) fn play(&mut self, contest: Result<Contest, KeyError>) {
        self.is_stale = false;
        if contest.as_ref().is_ok_and(|contest| self.contest() == Some(contest)) {
            return;
        }
        let seen = self.results().filter(|_| self.hidden() == 0).cloned();
        let earlier = seen.or(self.earlier.take());
        self.forget();
        self.stage = match contest {
            Ok(contest) => {
                self.earlier = earlier.filter(|old| old.contest.class.rules != contest.class.rules);
                let ticket = self.tickets.issue();
                self.workers.ask(ticket, Job::League, &contest.experiment);
                dom::set(&by_id("progress"), "value", "0");
                Stage::Playing(ticket, contest)
            }
            Err(error) => Stage::None(error.to_string()),
        };
    }

    /// Notes whether the class has changed. Results on a projector stay as they are meanwhile.
    pub(crate) fn check(&mut self, class: &Class, roster: &Roster) {
        self.is_stale = self.contest() != Contest::new(class, roster).ok().as_ref();
    }

    pub(crate) fn forget(&mut self) {
        if let Stage::Playing(ticket, _) = self.stage {
            self.workers.cancel(ticket);
        }
        self.look.take().inspect(|&(ticket, _)| self.workers.cancel(ticket));
        page::close_dialog("why");
        (self.stage, self.earlier) = (Stage::None(String::new()), None);
        (self.step, self.guess, self.tip, self.drawn_step) = (0, None, None, None);
    }

    /// Takes up the step and the prediction that [`Presentation::write`] put in the address.
    pub(crate) fn resume(&mut self, keys: &Keys) {
        let number = |key| keys.get(key)?.parse().ok();
        (self.step, self.tip) = (number("step").unwrap_or_default(), number("tip"));
        self.guess = keys.get("guess").and_then(Card::parse);
        self.drawn_step = None;
    }

    /// Has the whole table shown as soon as there is one.
    pub(crate) fn skip_the_reveal(&mut self) {
        self.step = usize::MAX;
    }

    pub(crate) fn write(&self, keys: &mut Keys) {
        keys.set("step", self.step);
        self.guess.inspect(|card| keys.set("guess", card.letter()));
        self.tip.inspect(|tip| keys.set("tip", tip));
    }

    pub(crate) fn phase(&self) -> Phase {
        match self.stage {
            Stage::Playing(..) => Phase::Busy,
            Stage::Done(_) if self.hidden() == 0 => Phase::Over,
            _ => Phase::Ready,
        }
    }

    pub(crate) fn headline(&self) -> String {
        match &self.stage {
            Stage::None(why) => why.clone(),
            Stage::Playing(..) => "Everyone is playing everyone else…".into(),
            Stage::Done(results) => results.headline(self.hidden()),
        }
    }

    pub(crate) fn results(&self) -> Option<&Results> {
        if let Stage::Done(results) = &self.stage { Some(results) } else { None }
    }

    /// The game that the dialog shows, or is about to.
    pub(crate) fn look(&self) -> Option<Look> {
        self.look.map(|(_, look)| look)
    }

    fn contest(&self) -> Option<&Contest> {
        match &self.stage {
            Stage::None(_) => None,
            Stage::Playing(_, contest) | Stage::Done(Results { contest, .. }) => Some(contest),
        }
    }

    /// How many rows at the top are still face down.
    pub(crate) fn hidden(&self) -> usize {
        let Stage::Done(results) = &self.stage else { return 0 };
        results.steps().get(self.step).copied().unwrap_or_default()
    }

    fn go(&mut self, steps: isize) {
        if let Stage::Done(results) = &self.stage {
            let last = results.steps().len() - 1;
            self.step = self.step.min(last).saturating_add_signed(steps).min(last);
        }
    }

    pub(crate) fn look_at(&mut self, look: Look) {
        let Stage::Done(results) = &self.stage else { return };
        self.look.take().inspect(|&(ticket, _)| self.workers.cancel(ticket));
        let (ticket, experiment) = (self.tickets.issue(), &results.contest.experiment);
        let look = Look { game: look.game % experiment.games(), ..look };
        self.workers.ask(ticket, look.job(results), experiment);
        self.look = Some((ticket, look));
    }

    fn hear(&mut self, ticket: Ticket, reply: LabReply) {
        let is_league = matches!(self.stage, Stage::Playing(own, _) if own == ticket);
        match reply {
            LabReply::Progress(done) if is_league => {
                dom::set(&by_id("progress"), "value", &((1000.0 * done) as u32).to_string());
            }
            LabReply::Progress(_) => {}
            LabReply::Refused(why) if is_league => self.stage = Stage::None(why),
            LabReply::Refused(why) => write("game-title", &why),
            LabReply::Findings(findings) => match (findings.answer, &self.stage, self.look) {
                (Answer::League(league, _), Stage::Playing(_, contest), _) => {
                    self.stage = Stage::Done(Results::new(contest.clone(), league));
                    self.drawn_step = None;
                }
                (Answer::Pairing(pairing), Stage::Done(results), Some((_, look))) => {
                    why::draw_game(results, look, &pairing.game);
                }
                _ => {}
            },
        }
    }

    pub(crate) fn draw(&mut self) {
        reveal("stale", self.is_stale);
        reveal("progress", matches!(self.stage, Stage::Playing(..)));
        reveal("show", matches!(self.stage, Stage::Done(_)));
        for (id, card) in CARDS {
            dom::set_flag(&by_id(id), "aria-pressed", self.guess == Some(card));
        }
        let Stage::Done(results) = &self.stage else { return };
        if self.drawn_step.is_none() {
            draw_field(results, self.tip);
        }
        if self.drawn_step.replace(self.step) == Some(self.step) {
            return;
        }
        let hidden = self.hidden();
        let is_predicting = hidden > 0 && hidden == results.standings.len();
        reveal("predict", is_predicting);
        reveal("standings", !is_predicting);
        reveal("afterwards", hidden == 0);
        reveal("table-key", !is_predicting);
        reveal("findings", hidden == 0);
        let has_mistakes = results.contest.class.rules.noise != Probability::default();
        reveal("break-tie", results.winners() > 1 && !has_mistakes);
        draw_standings(results, hidden, self.earlier.as_ref());
        let mut lessons = results.lessons(self.guess, self.tip);
        lessons.extend(self.earlier.as_ref().and_then(|earlier| results.furthest_fall(earlier)));
        let list = emptied("lessons");
        for lesson in lessons.iter().filter(|_| hidden == 0) {
            dom::add(&list, "li", "", lesson);
        }
        dom::enable(&by_id("back"), self.step > 0);
        reveal("skip", hidden > 0);
        reveal("next", hidden > 0);
        let next = results.steps().into_iter().find(|&next| next < hidden);
        write(
            "next",
            match next {
                None | Some(0) => "Reveal the winner",
                _ if is_predicting => "Start the reveal",
                _ => "Reveal more",
            },
        );
    }
}
