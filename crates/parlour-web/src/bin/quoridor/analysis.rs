//! The analysis panel: the evaluation bar, the best lines and the routes.

use parlour_games::quoridor::{Line, Move, Position};
use parlour_games::session::{CERTAIN, Event, Game, OnBoard, Outcome, Record, Session};
use parlour_games::text::count;
use parlour_web::board::{Page, SessionHost};
use parlour_web::dom::{self, by_id};

use crate::{Quoridor, editor};

pub(crate) fn mount(page: &Page<Quoridor>) {
    dom::fill("analysis", include_str!("analysis.html"));
    page.on_click("edit", |view, host, _| editor::begin(view, host));
    page.on_click("free-play", |_, host, _| {
        host.send(match host.session().on_board() {
            OnBoard::FreePlay => Event::BackToGame,
            OnBoard::Game | OnBoard::Demo | OnBoard::Draft => Event::Explore,
        });
    });
    page.on_click("routes", |view, _, _| view.shows_routes ^= true);
    page.on_click("lines", |_, host, event| {
        if let Some(index) = dom::number_at(event, "data-line") {
            follow(host, index);
            host.bring_into_view("analysis");
        }
    });
}

fn lines(session: &Session<Position>) -> &[Line] {
    session.judgement().map_or(&[], |judgement| &judgement.insight.lines)
}

/// The first move of the best line, while Analysis is open.
pub(crate) fn best_move(session: &Session<Position>) -> Option<Move> {
    session.watching().and(lines(session).first())?.moves.first()?.parse().ok()
}

/// Plays a line's first move in free play, and leaves the rest for Redo.
fn follow(host: &mut SessionHost<Position>, index: usize) {
    let (session, ply) = (host.session(), host.session().ply());
    let Some(line) = lines(session).get(index) else { return };
    let mut keys = session.record().keys(ply);
    let played = keys.get("moves").unwrap_or_default().to_owned();
    // A draw by repetition may end the game before the line does.
    let record = (1..=line.moves.len()).rev().find_map(|length| {
        keys.set("moves", format!("{played},{}", line.moves[..length].join(",")));
        Record::from_keys(&keys).ok()
    });
    if let Some((&first, record)) = record.as_ref().and_then(|it| Some((it.steps().get(ply)?, it)))
    {
        host.send(Event::ExploreRecord(record.clone(), ply));
        host.send(Event::Play(first));
    }
}

/// Thousandths as a percentage. Only what is certain reads 0% or 100%.
pub(crate) fn percent(chance: u16) -> String {
    format!("{}%", parlour_games::session::percentage(chance))
}

/// "You 62%, Classic 38%".
pub(crate) fn chances_in_words(record: &Record<Position>, chance: &dyn Fn(usize) -> u16) -> String {
    let share = |seat| format!("{} {}", record.name(seat), percent(chance(seat)));
    (0..record.seats().len()).map(share).collect::<Vec<_>>().join(", ")
}

fn chance_now(session: &Session<Position>, seat: usize) -> Option<u16> {
    match session.position().outcome() {
        Some(Outcome::Won(winner)) => Some(if winner == seat { CERTAIN } else { 0 }),
        Some(_) => Some(CERTAIN / session.position().players() as u16),
        None => session.judgement()?.chances.get(seat).copied(),
    }
}

pub(crate) fn draw(session: &Session<Position>, shows_routes: bool) {
    dom::set_flag(&by_id("free-play"), "aria-pressed", session.on_board() == OnBoard::FreePlay);
    dom::set_flag(&by_id("routes"), "aria-pressed", shows_routes);
    dom::set_flag(&by_id("lines"), "aria-busy", session.is_judging());
    draw_bar(session);
    for (index, button) in dom::select_all(&by_id("lines"), "button").iter().enumerate() {
        let line = lines(session).get(index);
        // An empty line keeps its place and its focus while the engine starts afresh.
        dom::enable(button, line.is_some());
        let texts = line.map_or(["…".to_owned(), String::new()], |line| {
            [percent(line.chances), line.moves.join(" ")]
        });
        for (part, text) in dom::select_all(button, "*").iter().zip(texts) {
            dom::set_text(part, &text);
        }
    }
    // It would change faster than it can be read while the search goes on, and a hint says the same.
    let settled = session.judgement().filter(|_| !session.is_judging() && session.hint().is_none());
    dom::show_text(&by_id("line-reason"), settled.map(|judgement| judgement.reason.as_str()));
    let (record, position) = (session.record(), session.position());
    let length = |seat| {
        format!("{} {}", record.name(seat), count(position.route_length(seat), "step", "steps"))
    };
    let lengths: Vec<String> = (0..position.players()).map(length).collect();
    dom::show_text(
        &by_id("route-lengths"),
        shows_routes.then_some(&(lengths.join(", ") + ".")).map(|text| &**text),
    );
}

fn draw_bar(session: &Session<Position>) {
    let known = chance_now(session, 0).is_some();
    let chance = |seat| chance_now(session, seat).unwrap_or_default();
    // The bar stays as it was until there is news, so that it does not flicker at each move.
    if known {
        for (seat, part) in dom::select_all(&by_id("evaluation"), "*").iter().enumerate() {
            dom::set_style(part, "flex-grow", &usize::from(chance(seat)).to_string());
            dom::show(part, seat < session.position().players());
        }
    }
    let words =
        if known { chances_in_words(session.record(), &chance) } else { "Thinking…".to_owned() };
    dom::set_text(&by_id("chances"), &words);
    let depth = session.judgement().map(|judgement| format!("depth {}", judgement.insight.depth));
    dom::set_text(&by_id("depth"), &depth.unwrap_or_default());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_reads_as_one() {
        assert_eq!(
            [0, 1, 504, 506, 999, 1000].map(percent),
            ["0%", "1%", "50%", "51%", "99%", "100%"]
        );
    }

    #[test]
    fn two_players_percentages_add_up_to_100() {
        let figure = |chance| percent(chance).trim_end_matches('%').parse::<u16>().unwrap();
        assert!((0..=CERTAIN).all(|chance| figure(chance) + figure(CERTAIN - chance) == 100));
    }
}
