//! The choices that make a machine: how it opens, and each mood's card and what follows it.

use parlour_games::dilemma::builder::{Design, Event, ODDS, Temper, how_often};
use parlour_web::dilemma::parts::{add_option, emptied, reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::machine_diagram;
use parlour_web::runtime::Runtime;

use crate::app::Builder;

/// The field `#after-C` is for the event whose letters are `C`, and so on.
fn events() -> impl Iterator<Item = (String, Event)> {
    let all = Event::THEIR_CARDS.into_iter().chain(Event::PAIRS);
    all.map(|event| (format!("after-{}", event.letters()), event))
}

fn chosen(id: &str) -> usize {
    dom::value(&by_id(id)).parse().unwrap_or_default()
}

pub(crate) fn mount(runtime: &Runtime<Builder>) {
    for id in ["diagram", "mood-tabs"] {
        runtime.on_click(id, |app, event| {
            app.mood = dom::number_at(event, "data-mood").unwrap_or(app.mood);
        });
    }
    runtime.on(&by_id("opening"), "change", |app, _| {
        app.bench.change(|work| work.design.open_in(chosen("opening")));
        app.mood = 0;
        dom::set_value(&by_id("opening"), "0");
    });
    runtime.on(&by_id("odds"), "change", |app, _| {
        app.bench.change(|work| work.design.set_odds(app.mood, chosen("odds") as u8));
    });
    for (id, event) in events() {
        runtime.on(&by_id(&id), "change", move |app, _| {
            let (mood, next) = (app.mood, chosen(&id));
            app.bench.change(|work| {
                if next == work.design.moods().len() {
                    app.mood = work.design.add_mood().unwrap_or(mood);
                }
                work.design.set_next(mood, event, next);
            });
        });
    }
    runtime.on(&by_id("by-pair"), "change", |app, _| {
        let is_by_pair = dom::is_checked(&by_id("by-pair"));
        if !is_by_pair {
            app.bench.change(|work| work.design.ignore_own_card(app.mood));
        }
        show_pairs(is_by_pair);
    });
    runtime.on_click("add-mood", |app, _| {
        app.bench.change(|work| app.mood = work.design.add_mood().unwrap_or(app.mood));
    });
    runtime.on_click("remove-mood", |app, _| {
        app.bench.change(|work| work.design.remove_mood(app.mood));
    });
}

fn show_pairs(is_by_pair: bool) {
    dom::set_checked(&by_id("by-pair"), is_by_pair);
    reveal("by-their-card", !is_by_pair);
    reveal("by-both-cards", is_by_pair);
}

pub(crate) fn draw(design: &Design, current: usize) {
    let (moods, mood) = (design.moods(), design.moods()[current]);
    let has_room = moods.len() < Design::MOST_MOODS;
    let label = |place: usize| {
        format!("{} ({})", design.name_of(place), how_often(moods[place].cooperation))
    };

    let had_focus = dom::has_focus(&by_id("mood-tabs"));
    let (tabs, opening) = (emptied("mood-tabs"), emptied("opening"));
    for (place, &mood) in moods.iter().enumerate() {
        let tab = dom::add(&tabs, "button", "", "");
        machine_diagram::add_portrait(&tab, Temper::of(mood));
        dom::add(&tab, "span", "", &design.name_of(place));
        dom::set(&tab, "data-mood", &place.to_string());
        dom::set_flag(&tab, "aria-pressed", place == current);
        if had_focus && place == current {
            dom::focus(&tab);
        }
        add_option(&opening, &place.to_string(), &label(place));
    }
    dom::enable(&by_id("add-mood"), has_room);
    dom::enable(&by_id("remove-mood"), moods.len() > 1);
    reveal("unreached", !design.reachable().contains(&current));
    write("mood-name", &design.name_of(current));

    let odds = emptied("odds");
    for percent in (0..=100).rev().filter(|&n| n == mood.cooperation || ODDS.contains(&n)) {
        let always = if matches!(percent, 0 | 100) { "always " } else { "" };
        add_option(&odds, &percent.to_string(), &[always, &how_often(percent)].concat());
    }
    dom::set_value(&odds, &mood.cooperation.to_string());

    for (id, event) in events() {
        let field = emptied(&id);
        for place in 0..moods.len() {
            let change = if place == current { "stays " } else { "turns " };
            add_option(&field, &place.to_string(), &[change, &label(place)].concat());
        }
        if has_room {
            add_option(&field, &moods.len().to_string(), "turns to a new mood…");
        }
        let next = event.pairs().next().map_or(0, |pair| mood.next[pair]);
        dom::set_value(&field, &next.to_string());
    }
    show_pairs(design.heeds_own_card(current) || dom::has_focus(&by_id("by-both-cards")));
}
