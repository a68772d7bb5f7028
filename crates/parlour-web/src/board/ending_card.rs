//! The card that follows a game, with the next step.

use parlour_games::session::{Event, Session};

use super::{BoardView, Page, SessionHost, controls};
use crate::dom::{self, by_id};
use crate::ending::{self, Card};
use crate::scrolling;

pub(super) fn mount<V: BoardView>(page: &Page<V>) {
    dom::fill("ending", include_str!("../markup/ending.html"));
    page.on_click("ending-why", |_, host, _| _ = host.send(Event::Review));
    page.on_click("ending-share", |_, host, _| controls::share(host));
    page.on_click("ending-again", |view, host, _| {
        if host.start(&host.session().rematch()) {
            view.rematch_started(host);
        }
    });
    page.on_click("ending-next", |view, host, _| {
        if let Some((_, keys)) = card(view, host.session()).and_then(|card| card.next) {
            host.start(&keys);
        }
    });
}

/// The card makes way for a review, and side lines have none.
fn card<V: BoardView>(view: &V, session: &Session<V::Game>) -> Option<Card> {
    let is_reviewed = session.review().is_some() || session.review_progress().is_some();
    let mut card = Card::of(session).filter(|_| !session.is_exploring() && !is_reviewed)?;
    view.ending(session, &mut card);
    Some(card)
}

/// `board_is_new` says that the board has changed since the last draw.
pub(super) fn draw<V: BoardView>(view: &V, host: &SessionHost<V::Game>, board_is_new: bool) {
    let slot = by_id("ending");
    let card = card(view, host.session());
    if card.is_none() && slot.has_attribute("data-mood") {
        ending::end_moment();
        if dom::has_focus(&slot) {
            dom::focus_in_place(&by_id(if host.session().head() > 0 { "review" } else { "hint" }));
        }
    }
    dom::set_class(&slot, "ending", card.is_some());
    dom::set_or_remove(&slot, "data-mood", card.as_ref().map(|card| card.mood.name()));
    let Some(card) = card else { return };
    fill(&card);
    if board_is_new {
        scrolling::show_card("ending");
        // A game that is opened, reloaded or stepped through to its end has had its moment.
        if host.just_ended {
            ending::celebrate(card.mood, &card.title);
        }
    }
}

fn fill(card: &Card) {
    dom::set_text(&by_id("ending-title"), &card.title);
    dom::set_text(&by_id("ending-detail"), &card.detail);
    let next = card.next.as_ref().map_or("", |(label, _)| label);
    let lead = match card.mood {
        ending::Mood::Lost if !card.why.is_empty() => "ending-why",
        _ if !next.is_empty() => "ending-next",
        _ => "ending-again",
    };
    for (id, label) in
        [("ending-next", next), ("ending-why", &card.why), ("ending-again", &card.again)]
    {
        dom::show_text(&by_id(id), Some(label).filter(|label| !label.is_empty()));
        dom::set_class(&by_id(id), "primary", id == lead);
    }
}
