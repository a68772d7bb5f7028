//! The card table: its scoreboard, cards, buttons and status line.

use parlour_games::dilemma::table::{Phase, Showing, Table};
use parlour_games::dilemma::{Card, Payoffs};
use parlour_web::dilemma::parts::{grouped, write};
use parlour_web::dom::{self, by_id};
use parlour_web::page;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

/// What the two sides are called, which gives away no secret.
pub(crate) fn names(table: &Table) -> [&str; 2] {
    let is_out = table.phase() == Phase::Over && !table.is_secret();
    let record = table.record();
    [0, 1].map(|side| if is_out { record.revealed(table.game(), side) } else { record.label(side) })
}

pub(crate) fn draw(table: &Table) {
    let (record, names) = (table.record(), names(table));
    let is_pair = record.is_between_people();
    for (side, name) in names.into_iter().enumerate() {
        write(&format!("name-{side}"), name);
        write(&format!("score-{side}"), &table.scores()[side].to_string());
        draw_card(table, side, name);
        let whose = if name == record.label(side) { "In all" } else { "All draws" };
        let total =
            (record.games() > 1).then(|| format!("{whose} {}", grouped(table.totals()[side])));
        dom::show_text(&by_id(&format!("total-{side}")), total.as_deref());
        let owner = match record.has_person() && !is_pair {
            true => ["Your card", "Their card"][side],
            false => name,
        };
        let caption = by_id(&format!("owner-{side}"));
        dom::set_text(&caption, owner);
        dom::set_class(&caption, "to-play", table.turn() == Some(side));
    }
    dom::set_class(&by_id("strip"), "own", record.has_person() && !is_pair);
    dom::set(&by_id("strip"), "data-names", &names.join("\n"));
    let laying = usize::from(table.phase() == Phase::Laying);
    write("round", &(table.rounds().len() + laying).to_string());
    let game = format!("Game {} of {}", table.game() + 1, record.games());
    dom::show_text(&by_id("game-count"), (record.games() > 1).then_some(&game));

    // The cards keep their place at the end, so that a click too many lands on nothing else.
    let hand = by_id("hand");
    dom::show(&hand, record.has_person());
    for id in ["cooperate", "defect"] {
        dom::enable(&by_id(id), table.awaits_person());
    }
    // Where the first of two people leaves the pointer must tell the second nothing.
    let is_swapped = is_pair && table.turn() == Some(0) && page::entropy().is_multiple_of(2);
    dom::set_class(&hand, "swapped", is_swapped);
    dom::set_class(&by_id("room"), "two-people", is_pair);
    page::set_status(&status(table, names, table.is_secret()));
}

fn draw_card(table: &Table, side: usize, name: &str) {
    let place = by_id(&format!("card-{side}"));
    let (showing, words, points) = match (table.showing(side), table.showing(1 - side)) {
        (Showing::Face(mine), Showing::Face(theirs)) => {
            let showing = if mine == Card::Defect { "defect" } else { "cooperate" };
            (showing, mine.name(), format!("+{}", Payoffs::ORIGINAL.earned(mine, theirs)))
        }
        (Showing::Back, _) => ("back", "a card, face down", String::new()),
        _ => ("none", "no card", String::new()),
    };
    dom::set(&place, "data-showing", showing);
    // A change of class restarts the turning, even when the card is the same as the last.
    dom::set_class(&place, "odd", table.record().played() % 2 == 1);
    dom::set(&place, "aria-label", &format!("{name}: {words}"));
    write(&format!("face-{side}"), if points.is_empty() { "" } else { words });
    write(&format!("points-{side}"), &points);
}

fn status(table: &Table, names: [&str; 2], secret: bool) -> String {
    let (record, round) = (table.record(), table.rounds().len() + 1);
    let is_alone = record.has_person() && !record.is_between_people();
    let last_round = table.rounds().last().map(|&cards| narrate(cards, is_alone, names));
    let last_round = last_round.unwrap_or_default();
    match table.phase() {
        Phase::Loading => "Loading the script…".to_owned(),
        Phase::Over if secret => format!("{} Who were you playing?", table.outcome_for(names)),
        Phase::Over if record.games() > 1 => format!("In all, {}", table.outcome()),
        Phase::Abandoned => format!("Abandoned. {}", table.outcome()),
        Phase::Over | Phase::Stopped => table.outcome(),
        _ if record.is_fast() && !record.has_person() => "Playing…".to_owned(),
        Phase::Turned => last_round,
        Phase::Laying if !record.has_person() => {
            format!("Round {round}. The cards are being laid.")
        }
        Phase::Laying if table.turn() == Some(1) => {
            format!("{}’s card is down. {}, lay yours.", names[0], names[1])
        }
        Phase::Laying if record.is_between_people() && round > 1 => {
            format!("{last_round} {}, lay your card unseen.", names[0])
        }
        Phase::Laying if record.is_between_people() => {
            format!("Round {round}. {}, lay your card while {} looks away.", names[0], names[1])
        }
        Phase::Laying if !table.awaits_person() => {
            format!("Round {round}. Waiting for {}.", names[1])
        }
        Phase::Laying if record.is_fast() && round > 1 => {
            format!("{last_round} Now round {round}.")
        }
        Phase::Laying => format!("Round {round}. Will you cooperate or defect?"),
    }
}

fn narrate(cards: [Card; 2], person: bool, [left, right]: [&str; 2]) -> String {
    let [own, other] = Payoffs::ORIGINAL.totals(&[cards]);
    let left = if person { "You" } else { left };
    match cards {
        [Card::Cooperate, Card::Cooperate] => format!("Both cooperated, for {own} each."),
        [Card::Defect, Card::Defect] => format!("Both defected, for {own} each."),
        [Card::Defect, _] => format!("{left} defected alone, for {own} to {other}."),
        [Card::Cooperate, _] => format!("{right} defected alone, for {other} to {own}."),
    }
}

/// The card that a plain press of C or D asks for, anywhere but in a field or a dialog.
pub(crate) fn card_for_key(event: &Event) -> Option<Card> {
    let press = event.dyn_ref::<KeyboardEvent>()?;
    let plain = !(press.ctrl_key() || press.meta_key() || press.alt_key() || press.repeat());
    let elsewhere = dom::closest(event, "input[type=text], textarea, select, dialog").is_some();
    Card::parse(&press.key()).filter(|_| plain && !elsewhere)
}
