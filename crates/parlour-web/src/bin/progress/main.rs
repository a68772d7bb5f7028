//! The progress page. The front page loads it too, after its first frame, for the day's puzzles.

mod boards;
mod calendar;
mod day;
mod extracts;
mod graph;
mod playing;
mod ratings;
mod retries;
mod state;
mod summary;
mod syllabus;
mod themes;
mod widgets;

use std::cell::Cell;
use std::rc::Rc;

use parlour_games::session::Phase;
use parlour_web::dom;
use parlour_web::{address, calendar as clock, late, library, page, tasks};

use state::State;

/// A timer stops while the device sleeps, and the time zone may change, so the date is also checked
/// this often.
const DATE_CHECK_MS: u32 = 60_000;

/// Draws one part of the page.
type Section = fn(&State);

/// The front page never fetches the late part, so it is spared whatever only these call.
macro_rules! late_sections {
    ($($draw:path,)*) => { &[$(|state| _ = late::now(|| $draw(state))),*] };
}

const OF_THE_DAY: &[Section] = &[day::draw, calendar::draw, suggest_next_step];
const OF_THE_PAGE: &[Section] = late_sections![
    summary::draw_totals,
    summary::draw_next_step,
    day::draw,
    calendar::draw,
    playing::draw,
    ratings::draw,
    syllabus::draw_lessons,
    syllabus::draw_ladder,
    themes::draw,
    retries::draw_missed,
    retries::draw_kept,
    finish_loading,
];

fn is_own_page() -> bool {
    dom::find("summary").is_some()
}

fn main() {
    if is_own_page() {
        page::start();
        library::offer("");
        retries::mount();
    }
    day::mount();
    calendar::mount();
    dom::on(&dom::window(), "storage", {
        let reload_soon = dom::before_paint(reload);
        let redraw_playing_soon = dom::before_paint(redraw_playing);
        move |event| {
            // Another tab stores its game at every move.
            let key = dom::property(event, "key").as_string();
            if key.as_ref().is_none_or(|key| key.starts_with("parlour/progress/")) {
                reload_soon();
            }
            if key.is_none_or(|key| key.starts_with("parlour/rated/")) {
                redraw_playing_soon();
            }
        }
    });
    // Back can bring the page out of memory as it was left.
    dom::on(&dom::window(), "pageshow", |_| {
        reload();
        redraw_playing();
    });
    dom::on(&dom::document(), "visibilitychange", |_| follow_date());
    watch_date();
    tasks::later(0, Box::new(draw));
}

fn reload() {
    if state::change(State::reload) {
        draw();
    }
}

fn redraw_playing() {
    if is_own_page() {
        late::when(false, || state::with(playing::draw));
    }
}

fn follow_date() {
    if state::change(State::follow_date) {
        draw();
    }
}

fn watch_date() {
    let check = || {
        follow_date();
        watch_date();
    };
    tasks::later(clock::until_midnight().clamp(100, DATE_CHECK_MS), Box::new(check));
}

fn draw() {
    if is_own_page() {
        // The three downloads run side by side.
        let awaited = Rc::new(Cell::new(3));
        let arrive = move || {
            if awaited.replace(awaited.get() - 1) == 1 {
                draw_in_turn(OF_THE_PAGE);
            }
        };
        extracts::load(extracts::SYLLABUS, Box::new(arrive.clone()));
        extracts::load(extracts::THEMES, Box::new(arrive.clone()));
        late::before_start(Box::new(arrive));
    } else {
        draw_in_turn(OF_THE_DAY);
    }
}

/// On the front page, this is where Continue leads when no game is unfinished.
fn suggest_next_step(state: &State) {
    if !state.progress.is_empty() {
        extracts::load(extracts::SYLLABUS, Box::new(|| state::with(summary::draw_next_step)));
    }
}

/// Each section has a task of its own, so that years of results never make a long one.
fn draw_in_turn(sections: &'static [Section]) {
    if let Some((section, rest)) = sections.split_first() {
        state::with(section);
        tasks::later(0, Box::new(|| draw_in_turn(rest)));
    }
}

/// The sections were hidden until now, so the browser could not go to the one in the address.
fn finish_loading(_: &State) {
    if dom::root().get_attribute("data-state").as_deref() == Some("loading") {
        page::set_phase(Phase::Ready);
        dom::find(&address::fragment()).inspect(|section| section.scroll_into_view());
    }
}
