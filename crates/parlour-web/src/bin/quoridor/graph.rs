//! The review's graph of winning chances. A slider lies over it, so a click, a drag or an arrow
//! key goes to that position.

use parlour_games::quoridor::{Move, Position};
use parlour_games::session::{CERTAIN, Game, Record, Review, Session};
use parlour_web::board::Page;
use parlour_web::dom::{self, by_id};
use parlour_web::tasks;

use crate::analysis::chances_in_words;
use crate::{Quoridor, summary};

pub(crate) struct Graph {
    /// The moves whose review is plotted, and its revision.
    plotted: Option<(Vec<Move>, usize)>,
    /// What the players were then called.
    names: Vec<String>,
}

impl Graph {
    pub(crate) fn mount(page: &Page<Quoridor>) -> Self {
        dom::fill("graph", include_str!("graph.html"));
        page.on_late(&by_id("graph-slider"), "input", |_, host, _| {
            summary::go_to(host, dom::value(&by_id("graph-slider")).parse().unwrap_or_default());
        });
        summary::mount(page);
        Self { plotted: None, names: Vec::new() }
    }

    /// `subject` is the seat whose chances a two-player graph shows.
    pub(crate) fn draw(&mut self, session: &Session<Position>, subject: usize) {
        let (slider, parked) = (by_id("graph-slider"), session.parked_review());
        // It stays through a side line, at the step that the review was left at.
        let open = session.review().map(|it| (it, session.record(), session.selected_step()));
        let reviewed = open.or(parked.map(|(review, record, step)| (review, record, Some(step))));
        let shown = reviewed.map(|(review, record, _)| {
            (record.steps().iter().take(review.marks().len()).copied().collect(), review.revision())
        });
        let before = std::mem::replace(&mut self.plotted, shown);
        dom::show(&by_id("graph"), reviewed.is_some());
        let Some((review, record, step)) = reviewed else { return };
        if before.is_none() {
            tasks::unveil(&by_id("graph"));
        }
        let names = names(record);
        if before != self.plotted || names != self.names {
            self.names = names;
            summary::draw(record, review);
            plot(record, review, subject);
            tabulate(record, review);
            dom::set(&slider, "max", &review.marks().len().to_string());
        }
        summary::mark_selected(step);
        // The graph points at the same move as the list, even while the board shows a better one.
        let ply = step.map_or(0, |step| step + 1).min(review.marks().len());
        let words = in_words(record, review, ply);
        dom::set_value(&slider, &ply.to_string());
        dom::set(&slider, "aria-valuetext", &words);
        dom::set_text(&by_id("graph-now"), &words);
    }
}

pub(crate) fn names(record: &Record<Position>) -> Vec<String> {
    (0..record.seats().len()).map(|seat| record.name(seat)).collect()
}

fn in_words(record: &Record<Position>, review: &Review<Position>, ply: usize) -> String {
    let chances = chances_in_words(record, &|seat| review.chance(ply, seat).unwrap_or_default());
    let Some(index) = ply.checked_sub(1) else { return format!("At the start: {chances}") };
    let mark = review.marks()[index];
    let fault = if mark.is_error() { format!(" ({})", mark.name()) } else { String::new() };
    let (number, step) = (record.move_number(index), record.steps()[index]);
    format!("After {number} {step}{fault}: {chances}")
}

fn plot(record: &Record<Position>, review: &Review<Position>, subject: usize) {
    let (svg, end) = (by_id("graph-plot"), review.marks().len());
    let duel = record.seats().len() == 2;
    let point = |ply: usize, seat| {
        format!(
            "{ply},{} ",
            usize::from(CERTAIN.saturating_sub(review.chance(ply, seat).unwrap_or_default()))
        )
    };
    let path = |class: &str, d: &str| _ = dom::add_svg(&svg, "path", &[("class", class), ("d", d)]);
    dom::clear(&svg);
    dom::set(&svg, "viewBox", &format!("0 0 {end} 1000"));
    for seat in (0..record.seats().len()).filter(|&seat| !duel || seat == subject) {
        let points: String = (0..=end).map(|ply| point(ply, seat)).collect();
        if duel {
            path(&format!("area seat-{}", seat + 1), &format!("M{points}V1000H0"));
            path(&format!("area seat-{}", 2 - seat), &format!("M{points}V0H0"));
        }
        path(&format!("curve seat-{}", seat + 1), &format!("M{points}"));
    }
    path("even", &format!("M0,500H{end}"));
    for (step, _) in review.marks().iter().enumerate().filter(|(_, mark)| mark.is_error()) {
        let seat = if duel { subject } else { record.position(step).to_move() };
        path("slip", &format!("M{}h0", point(step + 1, seat)));
    }
}

fn tabulate(record: &Record<Position>, review: &Review<Position>) {
    let list = by_id("graph-figures");
    dom::clear(&list);
    for ply in 0..=review.marks().len() {
        dom::add(&list, "li", "", &in_words(record, review, ply));
    }
}
