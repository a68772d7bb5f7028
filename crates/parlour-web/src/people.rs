//! The controls for people who play each other: names, the coach, Send and Resign.
//!
//! A board game's page has the slots `#sending`, `#resigning` and `#people`.

use js_sys::{Function, Object, Reflect};
use parlour_games::session::{Event, Game, Phase, Seat, Session};
use wasm_bindgen::{JsCast, JsValue};

use crate::board::{BoardView, Page, SessionHost};
use crate::dom::{self, by_id};
use crate::promise::when_settled;
use crate::{address, files};

/// Fills the slots. `side` gives the seat of the person at this screen.
pub fn mount<V: BoardView>(page: &Page<V>, side: fn(&V) -> usize) {
    dom::fill("sending", include_str!("markup/sending.html"));
    dom::fill("resigning", include_str!("markup/resigning.html"));
    dom::fill("people", include_str!("markup/people.html"));
    page.on_click("send", |_, host, _| send(host.session()));
    page.on(&by_id("people"), "input", |_, host, event| {
        host.send(match dom::number_at(event, "data-name") {
            Some(seat) => Event::Rename(seat, dom::value(&name_fields()[seat])),
            None => Event::AllowCoach(!dom::is_checked(&by_id("no-coach"))),
        });
    });
    page.on_click("resigning", move |view, host, event| {
        let Some(button) = dom::closest(event, "button") else { return };
        resign(host, button.id() == "resign", dom::number_at(event, "data-resign"), side(view));
    });
}

fn name_fields() -> Vec<web_sys::HtmlElement> {
    dom::select_all(&by_id("people"), "[data-name]")
}

/// In the other person's turn it asks who is resigning, since the two may share this screen.
fn resign<G: Game>(host: &mut SessionHost<G>, is_fresh: bool, chosen: Option<usize>, side: usize) {
    let (record, resigner) = (host.session().record(), host.session().resigner());
    let must_ask = is_fresh && record.is_between_people() && resigner != Some(side);
    let choices = dom::select_all(&by_id("who-resigns"), "[data-resign]");
    for (seat, button) in choices.iter().enumerate().take(record.seats().len()) {
        dom::set_text(button, &format!("{} resigns", record.name(seat)));
    }
    ask_who_resigns(must_ask);
    dom::focus(&by_id(if must_ask { "play-on" } else { "resign" }));
    if let Some(seat) = chosen.or(resigner.filter(|_| is_fresh && !must_ask)) {
        host.send(Event::Resign(seat));
    }
}

fn ask_who_resigns(asks: bool) {
    dom::show(&by_id("who-resigns"), asks);
    dom::show(&by_id("resign"), !asks);
}

/// Hands the game's link to the system's share sheet, or else copies it.
fn send<G: Game>(session: &Session<G>) {
    let (link, navigator, data) = (session.link(), dom::window().navigator(), Object::new());
    let text = format!("{}: {}", G::TITLE, session.status());
    for (name, value) in [("text", text), ("url", address::ordinary(&link.to_checked()))] {
        Reflect::set(&data, &name.into(), &value.into()).ok();
    }
    let share = dom::property(&navigator, "share").dyn_into::<Function>();
    let Ok(sharing) = share.and_then(|share| share.call1(&navigator, &data)) else {
        return files::copy_link(&link.to_string());
    };
    let fall_back = move |shared: Result<JsValue, JsValue>| {
        // Closing the sheet is a choice, and no failure.
        if shared.is_err_and(|error| dom::property(&error, "name") != "AbortError") {
            files::copy_link(&link.to_string());
        }
    };
    when_settled(&js_sys::Promise::resolve(&sharing), Box::new(fall_back));
}

/// Shows the controls that are of use to the person at `side`.
pub fn draw<G: Game>(session: &Session<G>, side: usize) {
    let record = session.real_record();
    let are_playing = record.is_between_people() && !session.is_exploring();
    let mover = session.record().position(session.head()).to_move();
    let is_to_send = session.phase() == Phase::Over || mover != side;
    dom::set_class(&dom::root(), "between-people", are_playing);
    dom::show(&by_id("sending"), are_playing);
    dom::set_class(&by_id("send"), "primary", is_to_send);
    let advice = match session.phase() {
        Phase::Over => "Let them see how it ended.".to_owned(),
        _ if is_to_send => format!("Is {} elsewhere? Send the link.", session.record().name(mover)),
        _ => "Play on this screen, or send the link after each turn.".to_owned(),
    };
    dom::set_text(&by_id("send-advice"), &advice);

    dom::show(&by_id("resigning"), session.resigner().is_some());
    if session.resigner().is_none() {
        ask_who_resigns(false);
    }

    dom::show(&by_id("people"), are_playing);
    for (seat, field) in name_fields().iter().enumerate() {
        dom::show(field, record.seats().get(seat) == Some(&Seat::Human));
        let name = record.given_name(seat).unwrap_or_default();
        if !dom::has_focus(field) && dom::value(field) != name {
            dom::set_value(field, name);
        }
    }
    let switch = by_id("no-coach");
    // A tick that the session has yet to hear of is left alone.
    if switch.has_attribute("checked") == record.allows_coach() {
        dom::set_or_remove(&switch, "checked", (!record.allows_coach()).then_some(""));
        dom::set_checked(&switch, !record.allows_coach());
    }
    dom::set_or_remove(&switch, "disabled", (!session.can_change_coach_agreement()).then_some(""));
    // New game takes the agreement from here, as it takes the names from their fields.
    dom::set_value(&by_id("coach-key"), if record.allows_coach() { "" } else { "off" });
}
