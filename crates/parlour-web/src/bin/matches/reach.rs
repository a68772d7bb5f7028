//! Reaching for matches. Pointing at one, or at a button, lifts those that would go. A click takes
//! them, and so does a second touch, since a finger cannot hover.

use parlour_games::matches::{Matches, Take};
use parlour_games::session::{Event, Game, Session};
use parlour_web::board::{Page, SessionHost};
use parlour_web::canvas::css_pixels;
use parlour_web::dom::{self, by_id};
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

use crate::layout::Layout;
use crate::{MatchesView, render};

#[derive(Default)]
pub(crate) struct Reach {
    pub(crate) take: Option<Take>,
    /// What the press under way takes, if it ends there.
    pressed: Option<Take>,
}

pub(crate) fn mount(page: &Page<MatchesView>) {
    let (tray, buttons) = (by_id("matches"), by_id("takes"));
    page.on_quietly(&tray, "pointermove", |view, host, event| {
        view.reach_for(take_at(view, host.session(), event));
    });
    page.on_quietly(&tray, "pointerdown", |view, host, event| {
        let take = take_at(view, host.session(), event);
        view.reach.pressed = take.filter(|_| !is_touch(event) || take == view.reach.take);
        view.reach_for(take);
    });
    page.on(&tray, "click", |view, host, _| {
        match (host.session().may_play(), view.reach.pressed.take()) {
            (Err(refusal), _) => host.refuse_move(refusal),
            (Ok(()), Some(take)) if view.reach.take == Some(take) => {
                host.send(Event::Play(take));
            }
            (Ok(()), _) => {}
        }
    });
    page.on_quietly(&tray, "pointercancel", let_go);
    page.on_quietly(&tray, "pointerleave", |view, host, event| {
        if !is_touch(event) {
            let_go(view, host, event);
        }
    });
    for (enters, leaves) in [("pointerover", "pointerleave"), ("focusin", "focusout")] {
        page.on_quietly(&buttons, enters, |view, host, event| {
            let take = dom::number_at(event, "data-take").map(Take);
            view.reach_for(take.filter(|take| playable(host.session()).contains(take)));
        });
        page.on_quietly(&buttons, leaves, let_go);
    }
}

fn let_go(view: &mut MatchesView, _: &SessionHost<Matches>, _: &web_sys::Event) {
    view.reach_for(None);
}

fn is_touch(event: &web_sys::Event) -> bool {
    event.unchecked_ref::<PointerEvent>().pointer_type() == "touch"
}

/// The takes that a person may make now.
pub(crate) fn playable(session: &Session<Matches>) -> Vec<Take> {
    session.may_play().map(|()| session.position().legal_moves()).unwrap_or_default()
}

/// The take that comes nearest to the match under the pointer.
fn take_at(view: &MatchesView, session: &Session<Matches>, event: &web_sys::Event) -> Option<Take> {
    if dom::closest(event, "#reach").is_some() {
        return view.reach.take;
    }
    let left = session.position().left();
    let index = render::layout(&view.pile, session).match_at(view.pile.point(event), left)?;
    playable(session).into_iter().min_by_key(|take| take.0.abs_diff(left - index))
}

impl Reach {
    /// Lays a tag across the lifted matches, and lights the button that would take them.
    pub(crate) fn draw(&self, layout: &Layout, left: usize) {
        let (tag, take) = (by_id("reach"), self.take.map(|take| take.0.to_string()));
        dom::show_text(&tag, take.as_ref().map(|take| format!("Take {take}")).as_deref());
        dom::set_class(&by_id("matches"), "reaching", take.is_some());
        for button in dom::select_all(&by_id("takes"), "button") {
            dom::set_class(&button, "reached", button.get_attribute("data-take") == take);
        }
        if let Some(Take(take)) = self.take {
            let (first, last) = (layout.top(left - take), layout.top(left - 1));
            let x = if first.1 == last.1 { (first.0 + last.0) / 2.0 } else { last.0 };
            dom::set_style(&tag, "--x", &css_pixels(x));
            dom::set_style(&tag, "--y", &css_pixels(last.1 + layout.length / 2.0));
        }
    }
}
