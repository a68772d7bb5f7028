//! The half that is loaded when wanted.

use parlour_games::registry;
use parlour_games::session::{Keys, MAX_TRANSCRIPT_BYTES, Reading};
use wasm_bindgen::{JsCast, JsValue};

use super::{PENDING, PENDING_GAME};
use crate::files::{self, TextFile};
use crate::{address, dom, embed, notes, page};

/// Reads the text or the file that the page left, and has the page open its game.
pub fn open_pending() {
    let game = dom::property(&dom::root(), PENDING_GAME).as_string().unwrap_or_default();
    let pending = dom::property(&dom::root(), PENDING);
    js_sys::Reflect::delete_property(&dom::root(), &PENDING.into()).ok();
    if let Some(text) = pending.as_string() {
        open_text(&game, &text);
    } else if let Some(chosen) = pending.dyn_ref() {
        let open = move |chosen: Vec<TextFile>| open_file(&game, &chosen);
        files::read_array(chosen, MAX_TRANSCRIPT_BYTES, Box::new(open));
    }
}

fn open_file(game: &str, chosen: &[TextFile]) {
    match chosen {
        [TextFile { text: Ok(text), .. }] => open_text(game, text),
        [TextFile { text: Err(cause), .. }] => page::alert(cause),
        _ => page::alert("A page shows one game, so open one record at a time."),
    }
}

fn open_text(game: &str, text: &str) {
    match registry::read_record(game, text, None) {
        Ok(reading) => {
            page::clear_alert();
            follow(&link(&reading).to_string());
            announce(&reading);
        }
        Err(error) => {
            notes::withdraw(notes::GAME);
            page::alert(format!("That record cannot be opened. {error}"));
        }
    }
}

fn link(reading: &Reading) -> Keys {
    let mut link = reading.link.clone();
    // The page would draw a seed, and a record that is opened twice would be kept as two games.
    let is_between_people = link.list("seats").iter().all(|&seat| seat == "human");
    if let Some(moves) =
        link.get("moves").filter(|_| is_between_people && link.get("seed").is_none())
    {
        let digest =
            moves.bytes().fold(0, |sum, byte| (sum * 257 + u64::from(byte)) % 999_999_999_989);
        link.set("seed", digest);
    }
    reading.other_keys.iter().for_each(|(key, value)| link.set(key, value));
    if !reading.annotations.tree.is_empty() {
        link.set("variations", &reading.annotations.tree);
    }
    link
}

/// Has the page open a link at once, and not in a later task, so that notes can follow it.
fn follow(link: &str) {
    let (window, url) = (dom::window(), format!("#{}", embed::keep_in(link)));
    let shown =
        window.history().and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&url)));
    match shown.and_then(|()| web_sys::Event::new("hashchange")) {
        Ok(event) => _ = window.dispatch_event(&event),
        Err(_) => address::follow(link),
    }
}

/// One note, which goes when the player moves or opens another game.
fn announce(reading: &Reading) {
    let notes = reading.notes_with_annotations();
    let message = format!("The record is open. {}", notes.join(" "));
    let is_offered = |button: &web_sys::HtmlElement| {
        button.get_attribute("aria-disabled").as_deref() != Some("true")
            && button.offset_parent().is_some()
            && reading.other_keys.get("review").is_none()
    };
    match dom::find("review").filter(is_offered) {
        Some(button) => {
            notes::offer(notes::GAME, message.trim_end(), "Review this game", move || {
                button.click()
            })
        }
        None if notes.is_empty() => page::notify(message.trim_end()),
        None => notes::show(notes::GAME, &message),
    }
    // The note stands above the page.
    dom::window().scroll_to_with_x_and_y(0.0, 0.0);
}
