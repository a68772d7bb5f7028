//! Two animals at the plum tree. Each day is set out afresh, and the stylesheet plays it.

use parlour_games::dilemma::Card;
use parlour_games::dilemma::story::{Day, Entry, Reader};
use parlour_web::dilemma::parts::emptied;
use parlour_web::dom::{self, by_id};
use web_sys::Element;

use crate::faces::{add_figure, mood_when};

pub(crate) fn draw(reader: &Reader) {
    let (days, meeting, diary) = (reader.days(), emptied("meeting"), emptied("diary"));
    let today = days.last();
    for (side, (animal, _)) in reader.run.cast.iter().enumerate() {
        let place = dom::add(&meeting, "div", ["spot left", "spot right"][side], "");
        dom::set(&place, "data-animal", animal.id);
        let plate = dom::add(&place, "p", "plate", animal.get("name"));
        let plums: i64 = days.iter().map(|day| day.plums[side]).sum();
        dom::add(&plate, "b", "", &plums.to_string());
        match today {
            Some(day) => add_morning(&place, reader, animal, day, side),
            None => {
                _ = add_figure(&dom::add(&place, "div", "actor", ""), animal.id, "rest", "calm")
            }
        }
        if days.len() > 1 {
            add_diary_line(&diary, animal, &days, side);
        }
    }
    // Another name for the same animation starts it again.
    let is_shaken = today.is_some_and(|day| day.cards.contains(&Card::Cooperate));
    let sway = is_shaken.then(|| ["even", "odd"][days.len() % 2]);
    dom::set_or_remove(&by_id("tree"), "data-sway", sway);
}

fn pose(card: Card) -> &'static str {
    if card == Card::Defect { "snatch" } else { "shake" }
}

fn add_morning(place: &Element, reader: &Reader, animal: &Entry, day: &Day, side: usize) {
    let (card, has_slipped) = (day.cards[side], day.slips[side]);
    let mood = match (card, day.cards[1 - side]) {
        _ if has_slipped => "oops",
        (Card::Cooperate, Card::Cooperate) => "glad",
        (Card::Cooperate, Card::Defect) => mood_when(animal, "hurt"),
        (Card::Defect, Card::Cooperate) => animal.find("avenging").unwrap_or("sly"),
        (Card::Defect, Card::Defect) => "glum",
    };
    let (doing, cry) = match card {
        _ if has_slipped => ("slip", "slipped"),
        Card::Cooperate => ("shake", "shook"),
        Card::Defect => ("snatch", "snatched"),
    };
    dom::set(place, "data-doing", doing);
    let actor = dom::add(place, "div", "actor", "");
    add_figure(&actor, animal.id, pose(card), mood);
    // This one fades as the plums land, so that the face reacts to them.
    add_figure(&actor, animal.id, pose(card), "calm");
    dom::add(place, "span", "cry", reader.book.phrases.get(cry));
    for plum in 0..day.plums[side] {
        dom::set_style(&dom::add(place, "i", "plum", ""), "--place", &plum.to_string());
    }
    dom::add(place, "span", "gain", &format!("+{}", day.plums[side]));
}

fn add_diary_line(diary: &Element, animal: &Entry, days: &[Day], side: usize) {
    dom::add(diary, "span", "", animal.get("name"));
    let line = dom::add(diary, "div", "", "");
    for day in days {
        let token = dom::add(&line, "b", pose(day.cards[side]), &day.plums[side].to_string());
        dom::set_class(&token, "slip", day.slips[side]);
    }
}
