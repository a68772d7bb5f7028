//! The settings form. It is read as a link's keys, so it is checked exactly as a link is.

use parlour_games::dilemma::Payoffs;
use parlour_games::dilemma::lab::{Experiment, Length};
use parlour_games::session::{KeyError, Keys};
use parlour_games::text::count;
use parlour_web::dilemma::parts::{grouped, on, on_click, reveal};
use parlour_web::dom::{self, by_id};
use parlour_web::page;
use parlour_web::shared::Shared;

use crate::entrants::Entrants;
use crate::lab::Lab;

/// Fields that hold just what the key of the same name does.
const PLAIN: [&str; 5] = ["games", "seed", "generations", "population", "runs"];
const PAYOFFS: [&str; 4] = ["reward", "sucker", "temptation", "punishment"];

fn value(id: &str) -> String {
    dom::value(&by_id(id))
}

fn set(id: &str, value: &str) {
    dom::set_value(&by_id(id), value);
}

pub(crate) fn show(experiment: &Experiment) {
    let keys = experiment.to_keys();
    PLAIN.iter().for_each(|id| set(id, keys.get(id).unwrap_or_default()));
    match experiment.length() {
        Length::Hidden => set("length", "hidden"),
        Length::Fixed(rounds) => {
            set("length", "fixed");
            set("rounds", &rounds.to_string());
        }
        Length::Ending(odds) => {
            set("length", "ending");
            set("ending", &odds.percent());
        }
    }
    set("noise", &experiment.noise().percent());
    set("mutation", &experiment.population().mutation.percent());
    dom::set_checked(&by_id("self-play"), experiment.self_play());
    show_payoffs(experiment.payoffs());
}

fn show_payoffs(payoffs: Payoffs) {
    PAYOFFS.iter().zip(payoffs.to_array()).for_each(|(id, points)| set(id, &points.to_string()));
    refresh();
}

/// The keys of the four payoffs alone.
pub(crate) fn payoff_keys() -> Keys {
    let mut keys = Keys::default();
    keys.set_list("payoffs", PAYOFFS.map(value));
    keys
}

pub(crate) fn read(entrants: &Entrants) -> Result<Experiment, KeyError> {
    let mut keys = payoff_keys();
    entrants.write(&mut keys);
    PLAIN.iter().for_each(|id| keys.set(id, value(id)));
    let percent = |id| format!("{}%", value(id).trim().trim_end_matches('%'));
    match value("length").as_str() {
        "hidden" => keys.set("rounds", "hidden"),
        "ending" => keys.set("ending", percent("ending")),
        _ => keys.set("rounds", value("rounds")),
    }
    keys.set("noise", percent("noise"));
    keys.set("mutation", percent("mutation"));
    keys.set("self", u8::from(dom::is_checked(&by_id("self-play"))));
    Experiment::read(&keys)
}

/// Shows the fields that apply, and the note on the payoffs.
fn refresh() {
    reveal("rounds-field", value("length") == "fixed");
    reveal("ending-field", value("length") == "ending");
    let payoffs = Experiment::read(&payoff_keys()).ok().map(|experiment| experiment.payoffs());
    dom::show_text(&by_id("payoff-note"), payoffs.and_then(Payoffs::objection));
    dom::set_flag(&by_id("payoffs-original"), "aria-pressed", payoffs == Some(Payoffs::ORIGINAL));
    dom::set_flag(&by_id("payoffs-axelrod"), "aria-pressed", payoffs == Some(Payoffs::AXELROD));
}

/// The settings behind the results, which the form may have moved on from.
pub(crate) fn conditions(experiment: &Experiment, swept: bool) -> String {
    let length = match experiment.length() {
        Length::Hidden => "6 to 16 rounds".to_owned(),
        Length::Fixed(1) => "one round".to_owned(),
        Length::Fixed(rounds) => format!("{} rounds", grouped(rounds.into())),
        Length::Ending(odds) => format!("rounds with a {}% chance of ending", odds.percent()),
    };
    format!(
        "{} of {length} for each pairing, {}% misplayed, payoffs {}, seed {}.",
        count(experiment.games() as usize, "game", "games"),
        if swept { "0 to 20".to_owned() } else { experiment.noise().percent() },
        experiment.payoffs().to_string().replace(',', "/"),
        experiment.seed(),
    )
}

pub(crate) fn listen(lab: &Shared<Lab>) {
    on(lab, &by_id("settings"), "input", |_, _| refresh());
    on(lab, &by_id("settings"), "submit", |lab, event| {
        event.prevent_default();
        lab.run();
        // On a phone the form lies below the results.
        dom::root().scroll_into_view();
    });
    on_click(lab, "to-settings", |_, _| {
        by_id("settings").scroll_into_view();
        dom::focus(&by_id("settings"));
    });
    on_click(lab, "payoffs-original", |_, _| show_payoffs(Payoffs::ORIGINAL));
    on_click(lab, "payoffs-axelrod", |_, _| show_payoffs(Payoffs::AXELROD));
    on_click(lab, "new-seed", |lab, _| {
        set("seed", &page::fresh_seed().to_string());
        lab.run();
    });
}
