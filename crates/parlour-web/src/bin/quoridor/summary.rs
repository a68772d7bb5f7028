//! A reviewed game in short: each side's accuracy, the turning points, and a habit to work on.

use parlour_games::quoridor::Position;
use parlour_games::quoridor::coach::Habit;
use parlour_games::session::{Event, Game, Mark, Record, Review, Seat};
use parlour_games::text::count;
use parlour_web::board::{Page, SessionHost};
use parlour_web::dom::{self, by_id};

use crate::Quoridor;

const MOST_TURNING_POINTS: usize = 4;

pub(crate) fn mount(page: &Page<Quoridor>) {
    page.on_click("graph", |_, host, click| {
        if let Some(step) = dom::number_at(click, "data-step") {
            go_to(host, step + 1);
            host.bring_into_view("coach");
        }
    });
}

/// Shows a position of the reviewed game, even from one of its side lines.
pub(crate) fn go_to(host: &mut SessionHost<Position>, ply: usize) {
    if host.session().review().is_none() {
        host.send(Event::BackToReview);
    }
    host.send(Event::GoTo(ply));
}

pub(crate) fn draw(record: &Record<Position>, review: &Review<Position>) {
    draw_accuracy(record, review);
    draw_turning_points(record, review);
    draw_habits(record, review);
}

pub(crate) fn mark_selected(step: Option<usize>) {
    let selected = step.map(|step| step.to_string());
    for button in dom::select_all(&by_id("turning-points"), "button") {
        let is_current = button.get_attribute("data-step") == selected;
        dom::set_or_remove(&button, "aria-current", is_current.then_some("step"));
    }
}

fn draw_accuracy(record: &Record<Position>, review: &Review<Position>) {
    let list = by_id("accuracy");
    dom::clear(&list);
    for seat in 0..record.seats().len() {
        let Some(accuracy) = review.accuracy(record, seat) else { continue };
        let item = dom::add(&list, "li", &format!("seat-{}", seat + 1), "");
        dom::add(&item, "span", "", &format!("{} ", record.name(seat)));
        dom::add(&dom::add(&item, "b", "", &format!("{accuracy}% ")), "small", "", "accuracy ");
        let tally = |(mark, many): (Mark, &str)| {
            let is_own = |&(step, &it): &_| it == mark && record.position(step).to_move() == seat;
            let number = review.marks().iter().enumerate().filter(is_own).count();
            (number > 0).then(|| count(number, mark.name(), many))
        };
        let kinds = [
            (Mark::Blunder, "blunders"),
            (Mark::Mistake, "mistakes"),
            (Mark::Inaccuracy, "inaccuracies"),
        ];
        let errors: Vec<String> = kinds.into_iter().filter_map(tally).collect();
        let row =
            dom::add(&item, "small", "tally", if errors.is_empty() { "No errors" } else { "" });
        for text in errors {
            dom::add(&row, "small", "", &format!("{text} "));
        }
    }
}

fn draw_turning_points(record: &Record<Position>, review: &Review<Position>) {
    let (row, steps) =
        (by_id("turning-points"), review.turning_points(record, MOST_TURNING_POINTS));
    let had_focus = dom::has_focus(&row);
    dom::select_all(&row, "button").iter().for_each(|button| button.remove());
    dom::show(&row, !steps.is_empty());
    for step in steps {
        let (number, mark) = (record.move_number(step), review.marks()[step].name());
        let name = format!("{number} {}", record.steps()[step]);
        let button = dom::add(&row, "button", &format!("seat-{}", number.seat + 1), &name);
        dom::set(&button, "data-step", &step.to_string());
        dom::set(&button, "data-mark", mark);
        dom::set(&button, "data-pawn", &(number.seat + 1).to_string());
        dom::set(&button, "aria-label", &format!("{name}, {mark} by {}", record.name(number.seat)));
    }
    if had_focus {
        dom::focus_in_place(&dom::first("#turning-points button").unwrap_or(by_id("graph-slider")));
    }
}

/// The computer needs no advice.
fn draw_habits(record: &Record<Position>, review: &Review<Position>) {
    let slot = by_id("habits");
    dom::clear(&slot);
    for seat in (0..record.seats().len()).filter(|&seat| record.seats()[seat] == Seat::Human) {
        let Some(habit) = Habit::of(review, record, seat) else { continue };
        let card = dom::add(&slot, "p", &format!("seat-{}", seat + 1), "");
        let title = match record.is_lone_person(seat) {
            true => "One habit to work on ".to_owned(),
            false => format!("One habit for {} ", record.name(seat)),
        };
        dom::add(&card, "small", "", &title);
        dom::add(&card, "b", "", &format!("{} ", habit.advice));
        dom::add(&card, "span", "", &format!("{} ", habit.evidence));
        for (index, &step) in habit.steps.iter().enumerate() {
            let button = dom::add(&card, "button", "", &record.move_number(step).round.to_string());
            dom::set(&button, "data-step", &step.to_string());
            let left = habit.steps.len() - index - 1;
            dom::add(&card, "span", "", [". ", " and ", ", "][left.min(2)]);
        }
        let link = dom::add(&card, "a", "not-embedded", &format!("Lesson: {}", habit.lesson_title));
        dom::set(&link, "href", &format!("#lesson={}", habit.lesson));
    }
}
