//! The pictures that are rows of animals: the cast, a harvest's race, duels and the lessons.

use parlour_games::dilemma::lab::decimal;
use parlour_games::dilemma::story::{Entry, Reader};
use parlour_web::dilemma::parts::write;
use parlour_web::dom::{self, by_id};
use web_sys::Element;

use crate::faces::{add_face, add_figure, mood_when, set_mood};

pub(crate) fn set_out_cast(board: &Element, reader: &Reader) {
    let list = dom::add(board, "ul", "cast", "");
    for (animal, _) in &reader.run.cast {
        let item = dom::add(&list, "li", "", "");
        add_figure(&item, animal.id, "rest", animal.find("greeting").unwrap_or("calm"));
        dom::add(&item, "span", "", animal.get("name"));
    }
}

/// Adds a line that says which day or summer is on show.
pub(crate) fn add_clock(board: &Element) {
    dom::add(board, "p", "clock", "").set_id("clock");
}

fn add_lane(list: &Element, animal: &Entry) -> web_sys::HtmlElement {
    let lane = dom::add(list, "li", "lane", "");
    dom::set(&lane, "data-animal", animal.id);
    lane
}

pub(crate) fn set_out_race(board: &Element, reader: &Reader) {
    add_clock(board);
    let list = dom::add(board, "ul", "race", "");
    for (animal, _) in &reader.run.cast {
        let lane = add_lane(&list, animal);
        add_face(&lane, animal.id, "calm");
        dom::add(&lane, "b", "name", animal.get("name"));
        dom::add(&lane, "span", "rule", animal.get("rule"));
        dom::add(&dom::add(&lane, "span", "track", ""), "i", "", "");
        dom::add(&lane, "b", "total", "");
    }
}

pub(crate) fn draw_race(reader: &Reader) {
    let (run, day, board) = (&reader.run, reader.frame, by_id("board"));
    let clock = reader.book.phrases.get(if day == 0 { "before-days" } else { "day" });
    write("clock", &reader.fill(clock));
    let rows = if day == 0 { Vec::new() } else { run.standings(day) };
    // Bars grow towards what the winner will have.
    let last = if day == run.days() { rows.clone() } else { run.standings(run.days()) };
    let most = last.iter().map(|row| row.total_score).max().unwrap_or(1).max(1) as f64;
    let parts = |selector| dom::select_all(&board, selector);
    let [lanes, heads, totals] = [".lane", ".head", ".total"].map(parts);
    for (place, lane) in lanes.iter().enumerate() {
        let Some(row) = rows.get(place) else {
            dom::set_style(lane, "--place", &place.to_string());
            continue;
        };
        let is_ahead = |other: &usize| (rows[*other].rank, *other) < (row.rank, place);
        let position = (0..rows.len()).filter(is_ahead).count();
        dom::set_style(lane, "--place", &position.to_string());
        dom::set_style(lane, "--share", &decimal(row.total_score as f64 / most, 3));
        dom::set_class(lane, "first", row.rank == 1);
        dom::set_text(&totals[place], &row.total_score.to_string());
        let animal = &run.cast[place].0;
        let mood = match position {
            _ if row.rank == 1 => mood_when(animal, "winning"),
            1 => "calm",
            _ if position + 1 == rows.len() => mood_when(animal, "hurt"),
            _ => "glum",
        };
        set_mood(&heads[place], mood);
    }
}

pub(crate) fn set_out_duels(board: &Element, reader: &Reader) {
    let (list, cast) = (dom::add(board, "ul", "duels", ""), &reader.run.cast);
    let duels: Vec<[i64; 2]> = (1..cast.len()).map(|place| reader.run.duel(place)).collect();
    let most = duels.iter().flatten().copied().max().unwrap_or(1).max(1) as f64;
    for (scores, (other, _)) in duels.iter().zip(&cast[1..]) {
        let item = dom::add(&list, "li", "covered", "");
        for (animal, score) in [&cast[0].0, other].into_iter().zip(scores) {
            let half = dom::add(&item, "div", "half", "");
            dom::set(&half, "data-animal", animal.id);
            let share = *score as f64 / most;
            dom::set_style(&half, "--share", &decimal(share, 3));
            add_face(&half, animal.id, "calm");
            add_face(&half, animal.id, if share > 0.5 { "glad" } else { "glum" });
            dom::add(&half, "span", "name", animal.get("name"));
            dom::add(&half, "b", "total", &score.to_string());
            dom::add(&dom::add(&half, "span", "track", ""), "i", "", "");
        }
    }
}

pub(crate) fn set_out_lessons(board: &Element, reader: &Reader) {
    let list = dom::add(board, "ul", "lessons", "");
    for lesson in reader.screen().all("lesson") {
        let mut parts = lesson.split('|').map(str::trim_ascii);
        let item = dom::add(&list, "li", "covered", "");
        add_face(&item, parts.next().unwrap_or_default(), "glad");
        ["b", "span"].iter().zip(parts).for_each(|(tag, text)| _ = dom::add(&item, tag, "", text));
    }
}

/// Shows so many of the board's rows.
pub(crate) fn uncover(rows: usize) {
    for (place, row) in dom::select_all(&by_id("board"), "li").iter().enumerate() {
        dom::set_class(row, "covered", place >= rows);
    }
}
