//! Records, links and positions that are pasted or dropped on a game's page.
//!
//! The reader is a module of its own, loaded when it is first wanted, so no page carries it. The
//! page leaves the text or the files on `<html>`, and the reader opens the game as a link.

mod reader;

use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DataTransfer, Event, FileList};

pub use reader::open_pending;

use crate::{dom, late, lazy, page};

/// The property of `<html>` that holds what is to be read: a text, or an array of files.
const PENDING: &str = "pendingRecord";
/// The property that holds the name of its game.
const PENDING_GAME: &str = "pendingGame";
const NOT_LOADED: &str =
    "The record could not be opened, because its reader did not load. Try again.";

/// Opens whatever is pasted or dropped anywhere on the page of `game`.
pub fn listen(game: &'static str) {
    dom::on(&dom::document(), "paste", move |event| {
        let field = dom::closest(
            event,
            "input[type=text], input[type=number], input:not([type]), textarea, dialog",
        );
        if field.as_ref().is_none_or(|field| field.id() == "move") {
            take(game, event, "clipboardData", field.is_some());
        }
    });
    dom::on(&dom::document(), "dragover", |event| event.prevent_default());
    dom::on(&dom::document(), "drop", move |event| {
        take(game, event, "dataTransfer", dom::closest(event, "input, textarea").is_some());
    });
}

/// Opens a record of `game`.
pub fn open(game: &str, text: &str) {
    hand_over(game, &text.into());
}

/// Opens the record in a chosen or dropped file.
pub fn open_file(game: &str, chosen: Option<FileList>) {
    if let Some(chosen) = chosen.filter(|list| list.length() > 0) {
        hand_over(game, &Array::from(&chosen));
    }
}

fn hand_over(game: &str, record: &JsValue) {
    Reflect::set(&dom::root(), &PENDING_GAME.into(), &game.into()).ok();
    Reflect::set(&dom::root(), &PENDING.into(), record).ok();
    // A link with variations would wait for the late part, and on opening take away the reader's notes.
    late::hold_input(Box::new(|| _ = late::now(run_reader)));
}

fn run_reader() {
    lazy::run("records", |loaded| {
        if let Err(outdated) = loaded {
            page::alert(outdated.as_deref().unwrap_or(NOT_LOADED));
        }
    });
}

/// Takes what an event brings, but leaves a single move to the field that it was meant for.
fn take(game: &'static str, event: &Event, property: &str, is_in_field: bool) {
    let data = dom::property(event, property);
    if !data.is_object() {
        return;
    }
    let data: DataTransfer = data.unchecked_into();
    // A spreadsheet copies its cells both as text and as a picture.
    let text = data.get_data("text/plain").unwrap_or_default();
    let has_file = data.files().is_some_and(|files| files.length() > 0);
    if has_file && (text.is_empty() || event.type_() == "drop") {
        event.prevent_default();
        open_file(game, data.files());
    } else if !text.trim().is_empty() && (!is_in_field || is_more_than_a_move(&text)) {
        event.prevent_default();
        open(game, &text);
    }
}

fn is_more_than_a_move(text: &str) -> bool {
    let words = text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
    let is_letter =
        |word: &str| matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic());
    text.contains(['=', '/'])
        || match words.filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
            [] | [_] | [_, "to" | "-" | "->" | "→", _] => false,
            // One move may be a letter and then the rest, as `h c3` is.
            [first, second] => !is_letter(first) || is_letter(second),
            _ => true,
        }
}

#[cfg(test)]
mod tests {
    use super::is_more_than_a_move;

    #[test]
    fn one_move_in_several_words_is_left_to_the_move_field() {
        assert_eq!(["e2\n", "h c3", "b 2", "d2 to d4"].map(is_more_than_a_move), [false; 4]);
        assert_eq!(
            ["e2 e8", "2 3", "c d", "h c3 v f6", "size=5"].map(is_more_than_a_move),
            [true; 5]
        );
    }
}
