//! The card that follows a game, with the next step.

use parlour_games::session::{Event, Game, Outcome};

use super::{BoardView, Page, SessionHost, controls, rating, sending};
use crate::dom::{self, by_id};
use crate::ending::{self, Card, Mood};
use crate::{late, scrolling, tasks};

const MARKUP: &str = include_str!("../markup/ending.html");

pub(super) fn mount<V: BoardView>(page: &Page<V>) {
    late::on_arrival(Box::new(|| _ = late::now(|| dom::fill("ending", MARKUP))));
    page.on_click("ending", |view, host, click| {
        let button = dom::closest(click, "button").map(|button| button.id());
        press(&button.unwrap_or_default(), view, host);
    });
}

fn press<V: BoardView>(button: &str, view: &mut V, host: &mut SessionHost<V::Game>) {
    match button {
        "ending-why" => _ = host.send(Event::Review),
        "ending-share" => controls::share(host),
        "ending-again" if host.start(&host.session().rematch()) => view.rematch_started(host),
        "ending-next" => {
            if let Some((_, keys)) = card(view, host).and_then(|card| card.next) {
                host.start(&keys);
            }
        }
        _ => {}
    }
}

/// The card makes way for a review, and side lines have none.
fn card<V: BoardView>(view: &V, host: &SessionHost<V::Game>) -> Option<Card> {
    let session = host.session();
    let is_reviewed = session.review().is_some() || session.review_progress().is_some();
    let mut card = Card::of(session).filter(|_| !session.is_exploring() && !is_reviewed)?;
    view.ending(session, &mut card);
    if has_lost_to_person(host, view.side()) {
        let record = session.record();
        (card.mood, card.leads_again) = (Mood::Lost, true);
        card.title = match record.resigned() {
            Some(seat) => format!("{} resigned", record.name(seat)),
            None => card.title.trim_end_matches('!').to_owned(),
        };
    }
    Some(card)
}

/// Two who share a screen celebrate on it, unless the game was given up.
fn has_lost_to_person<G: Game>(host: &SessionHost<G>, side: Option<usize>) -> bool {
    let record = host.session().record();
    let Some(Outcome::Won(winner)) = host.session().outcome() else { return false };
    let is_other = side.is_some_and(|side| side != winner);
    record.is_between_people()
        && match record.resigned() {
            Some(_) => is_other || host.just_ended,
            None => is_other && sending::is_apart(host),
        }
}

/// `board_is_new` says that the board has changed since the last draw.
pub(super) fn draw<V: BoardView>(view: &V, host: &SessionHost<V::Game>, board_is_new: bool) {
    let slot = by_id("ending");
    let card = card(view, host);
    if card.is_none() && slot.has_attribute("data-mood") {
        ending::end_moment();
        if dom::has_focus(&slot) {
            dom::focus_in_place(&by_id(if host.session().head() > 0 { "review" } else { "hint" }));
        }
    }
    dom::set_class(&slot, "ending", card.is_some());
    dom::set_or_remove(&slot, "data-mood", card.as_ref().map(|card| card.mood.name()));
    let Some(card) = card else { return };
    fill(&card, sending::is_apart(host) && dom::first("#send.primary").is_some());
    let ruling = rating::ruling::<V::Game>().map(|ruling| ruling.to_string());
    dom::show(&by_id("ending-rating"), ruling.is_some());
    dom::show_text(&by_id("ending-ruling"), ruling.as_deref());
    if board_is_new {
        if host.just_ended {
            tasks::unveil(&slot);
        }
        tasks::later(0, Box::new(|| scrolling::show_card("ending")));
        // A game that is opened, reloaded or stepped through to its end has had its moment.
        if host.just_ended {
            ending::celebrate(card.mood, &card.title);
        }
    }
}

fn fill(card: &Card, is_to_send: bool) {
    dom::set_text(&by_id("ending-title"), &card.title);
    dom::set_text(&by_id("ending-detail"), &card.detail);
    let (practice, link) = match card.mood {
        Mood::Lost => ("Learn", "#lesson=next"),
        Mood::Won | Mood::Drawn | Mood::Solved => ("A puzzle", "#puzzle=next"),
    };
    dom::set_text(&by_id("ending-practice"), practice);
    dom::set(&by_id("ending-practice"), "href", link);
    let next = card.next.as_ref().map_or("", |(label, _)| label);
    let lead = match card.mood {
        _ if card.leads_again => "ending-again",
        Mood::Lost if !card.why.is_empty() => "ending-why",
        _ if !next.is_empty() => "ending-next",
        _ => "ending-again",
    };
    for (id, label) in
        [("ending-next", next), ("ending-why", &card.why), ("ending-again", &card.again)]
    {
        dom::show_text(&by_id(id), Some(label).filter(|label| !label.is_empty()));
        dom::set_class(&by_id(id), "primary", id == lead && !is_to_send);
    }
}
