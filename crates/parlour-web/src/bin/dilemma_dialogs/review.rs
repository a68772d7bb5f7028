//! The review: the guess, how the opponent thought, or whom two people played like.

use std::rc::Rc;

use parlour_games::dilemma::builder::Design;
use parlour_games::dilemma::table::{Record, Table, explain, judge_guess, likeness, suspects};
use parlour_games::dilemma::{Payoffs, Script};
use parlour_games::session::Keys;
use parlour_web::dilemma::parts::{add_chip, add_row, emptied, grouped, reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::{machine_diagram, page, tasks};

/// A machine with more moods is too tangled to be worth drawing.
const MOST_MOODS_DRAWN: usize = 8;

/// Replays a finished game's link. Of a game against a script in Rhai, only the code is needed.
/// All this code is compiled as it runs, so each step has a task.
pub(crate) fn show(link: String) {
    let keys = Keys::parse(&link).unwrap_or_default();
    let replay = move || {
        let Ok(record) = Record::read(&keys, 0) else { return };
        let mut table = Table::new(record.clone());
        table.open_link(record, &keys);
        let table = Rc::new(table);
        for step in [draw_heading, draw_body, draw_machine, draw_reasons, open] {
            let table = Rc::clone(&table);
            tasks::later(0, Box::new(move || step(&table)));
        }
    };
    tasks::later(0, Box::new(replay));
}

fn shows_thinking(table: &Table) -> bool {
    !table.is_secret() && !table.record().is_between_people()
}

/// Opening a dialog styles the whole page afresh, which is work enough without its contents.
fn open(table: &Table) {
    if dom::first("#review-dialog[open]").is_none() {
        dom::select_all(&by_id("review-thinking"), "table").iter().for_each(|it| tasks::unveil(it));
        page::open_dialog("review-dialog");
    } else if shows_thinking(table) {
        dom::focus(&by_id("verdict"));
    }
}

fn draw_heading(table: &Table) {
    let (secret, is_pair) = (table.is_secret(), table.record().is_between_people());
    reveal("review-cards", secret || is_pair);
    reveal("review-thinking", !secret && !is_pair);
    let title = match (secret, is_pair) {
        (true, _) => "Who were you playing?",
        (_, true) => "How you both played",
        _ => "Inside the game",
    };
    write("review-title", title);
    let verdict = table.guess().map(|guess| judge_guess(table, guess).sentence);
    dom::show_text(&by_id("verdict"), verdict.as_deref());
    ["evidence", "suspects", "likenesses"].into_iter().for_each(|id| _ = emptied(id));
}

fn draw_body(table: &Table) {
    if shows_thinking(table) {
        draw_rule(table);
    } else if table.is_secret() {
        draw_suspects(table);
    } else {
        draw_likenesses(table);
    }
}

fn draw_cards(table: &Table, names: [&str; 2]) {
    for (side, name) in names.into_iter().enumerate() {
        let cell = dom::add(&add_row(&by_id("evidence"), name, &[]), "td", "", "");
        table.rounds().iter().for_each(|cards| _ = add_chip(&cell, cards[side]));
    }
}

fn draw_suspects(table: &Table) {
    draw_cards(table, ["You", "It"]);
    for (place, suspect) in suspects(table).iter().enumerate() {
        let button = dom::add(&by_id("suspects"), "button", "suspect", "");
        dom::set(&button, "data-suspect", &place.to_string());
        dom::add(&button, "b", "", suspect.name());
        dom::add(&button, "span", "", suspect.blurb());
    }
}

fn draw_likenesses(table: &Table) {
    let (names, rounds) = ([0, 1].map(|side| table.record().label(side)), table.rounds().len());
    draw_cards(table, names);
    let list = by_id("likenesses");
    for (side, name) in names.into_iter().enumerate() {
        let (strategy, shared) = likeness(table, side);
        dom::add(&list, "h3", "", &format!("{name} played most like {}", strategy.name()));
        let blurb = strategy.blurb();
        dom::add(
            &list,
            "p",
            "",
            &format!("{blurb} It would have laid {shared} of those {rounds} cards."),
        );
    }
    let together = grouped(table.scores().iter().sum());
    let most = grouped(2 * i64::from(Payoffs::ORIGINAL.reward) * rounds as i64);
    dom::add(&list, "h3", "", &format!("Together you made {together} of a possible {most}"));
}

fn design(record: &Record) -> Option<Design> {
    let built_in = record.strategy(0, 1).and_then(|it| it.machine());
    built_in.or_else(|| record.script(1)?.machine()).map(Design::from)
}

fn drawn_design(table: &Table) -> Option<Design> {
    design(table.record()).filter(|design| design.moods().len() <= MOST_MOODS_DRAWN)
}

fn draw_rule(table: &Table) {
    let record = table.record();
    let (strategy, script) = (record.strategy(0, 1), record.script(1));
    write("thinking-title", &format!("How {} thinks", record.revealed(0, 1)));
    let rule = strategy.map(|it| it.rule().to_owned()).or_else(|| Some(design(record)?.sentence()));
    dom::show_text(&by_id("thinking-rule"), rule.as_deref());
    let code = script.filter(|script| script.needs_engine()).map(Script::source);
    dom::show_text(&by_id("thinking-code"), code);
    reveal("thinking-table", code.is_none());
}

fn draw_machine(table: &Table) {
    let diagram = emptied("thinking-machine");
    if let Some(design) = drawn_design(table).filter(|_| shows_thinking(table)) {
        dom::add_stylesheet("machine");
        machine_diagram::draw(&diagram, &design, None);
    }
}

fn draw_reasons(table: &Table) {
    if !shows_thinking(table) {
        return;
    }
    let (body, design) = (emptied("thinking"), drawn_design(table));
    for (index, (cards, reason)) in table.rounds().iter().zip(explain(table)).enumerate() {
        let row = add_row(&body, &(index + 1).to_string(), &[]);
        cards.iter().for_each(|&card| _ = add_chip(&dom::add(&row, "td", "", ""), card));
        // The diagram calls its moods by name, where the sentences count them.
        let name = |text: String, mood: usize| match &design {
            Some(design) => {
                text.replace(&format!("mood {}", mood + 1), &format!("“{}”", design.name_of(mood)))
            }
            None => text,
        };
        let moods = design.as_ref().map_or(0, |design| design.moods().len());
        dom::add(&row, "td", "words", &(0..moods).fold(reason.sentence, name));
    }
}
