//! The review's graph of winning chances. A slider lies over it, so a click, a drag or an arrow
//! key goes to that position.

use parlour_games::quoridor::Position;
use parlour_games::session::{CERTAIN, Event, Game, OnBoard, Review, Session};
use parlour_web::board::Page;
use parlour_web::dom::{self, by_id};
use parlour_web::tasks;

use crate::analysis::chances_in_words;
use crate::{Quoridor, summary};

pub(crate) struct Graph {
    /// Whose review is plotted, and its revision. The game and a side line may each have one open.
    plotted: Option<(OnBoard, usize)>,
    /// What the players were then called.
    names: Vec<String>,
}

impl Graph {
    pub(crate) fn mount(page: &Page<Quoridor>) -> Self {
        dom::fill("graph", include_str!("graph.html"));
        page.on_late(&by_id("graph-slider"), "input", |_, host, _| {
            host.send(Event::GoTo(dom::value(&by_id("graph-slider")).parse().unwrap_or_default()));
        });
        summary::mount(page);
        Self { plotted: None, names: Vec::new() }
    }

    /// `subject` is the seat whose chances a two-player graph shows.
    pub(crate) fn draw(&mut self, session: &Session<Position>, subject: usize) {
        let (slider, record) = (by_id("graph-slider"), session.record());
        let shown = session.review().map(|review| (session.on_board(), review.revision()));
        let before = std::mem::replace(&mut self.plotted, shown);
        dom::show(&by_id("graph"), shown.is_some());
        let Some(review) = session.review() else { return };
        if before.is_none() {
            tasks::unveil(&by_id("graph"));
        }
        let names: Vec<String> = (0..record.seats().len()).map(|seat| record.name(seat)).collect();
        if before != shown || names != self.names {
            self.names = names;
            summary::draw(record, review);
            plot(session, review, subject);
            tabulate(session, review);
            dom::set(&slider, "max", &session.head().to_string());
        }
        summary::mark_selected(session);
        let words = in_words(session, review, session.ply());
        dom::set_value(&slider, &session.ply().to_string());
        dom::set(&slider, "aria-valuetext", &words);
        dom::set_text(&by_id("graph-now"), &words);
    }
}

fn in_words(session: &Session<Position>, review: &Review<Position>, ply: usize) -> String {
    let chances =
        chances_in_words(session.record(), &|seat| review.chance(ply, seat).unwrap_or_default());
    let Some(index) = ply.checked_sub(1) else { return format!("At the start: {chances}") };
    let mark = review.marks()[index];
    let fault = if mark.is_error() { format!(" ({})", mark.name()) } else { String::new() };
    let (number, step) = (session.record().move_number(index), session.record().steps()[index]);
    format!("After {number} {step}{fault}: {chances}")
}

fn plot(session: &Session<Position>, review: &Review<Position>, subject: usize) {
    let (svg, record, end) = (by_id("graph-plot"), session.record(), session.head());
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

fn tabulate(session: &Session<Position>, review: &Review<Position>) {
    let list = by_id("graph-figures");
    dom::clear(&list);
    for ply in 0..=session.head() {
        dom::add(&list, "li", "", &in_words(session, review, ply));
    }
}
