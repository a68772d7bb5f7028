//! Notes above the page. Each has a topic, so that it can go when its cause does.

use web_sys::HtmlElement;

use crate::dom::{self, by_id};
use crate::{embed, storage};

/// About the open game. These go when another game is opened.
pub const GAME: &str = "game";

/// A label, and what a click does.
type Button<'a> = (&'a str, Box<dyn Fn()>);

/// Shows a note until it is dismissed or its topic is withdrawn. One on show is not repeated.
pub fn show(topic: &str, message: &str) {
    add(topic, message, None);
}

/// Shows a note with a button that does something about it, and takes the note away.
pub fn offer(topic: &str, message: &str, label: &str, action: impl Fn() + 'static) {
    add(topic, message, Some((label, Box::new(action))));
}

/// Takes away the notes on a topic.
pub fn withdraw(topic: &str) {
    on_show(&format!("[data-topic='{topic}']")).iter().for_each(|note| note.remove());
}

fn on_show(selector: &str) -> Vec<HtmlElement> {
    dom::select_all(&by_id("warnings"), selector)
}

fn add(topic: &str, message: &str, action: Option<Button>) {
    // Browsers often keep storage from a frame, and its visitors can do nothing about that.
    if topic == storage::NO_ROOM && embed::is_on() {
        return;
    }
    if on_show("span").iter().any(|said| said.text_content().as_deref() == Some(message)) {
        return;
    }
    let note = dom::add(&by_id("warnings"), "p", "warning", "");
    dom::set(&note, "data-topic", topic);
    dom::add(&note, "span", "", message);
    let add_button = |class, (label, action): Button| {
        let (button, note) = (dom::add(&note, "button", class, label), note.clone());
        dom::on(&button, "click", move |_| {
            note.remove();
            action();
        });
        button
    };
    action.map(|action| add_button("", action));
    dom::set(&add_button("icon", ("×", Box::new(|| {}))), "aria-label", "Dismiss");
}
