//! The side panel's places, of which one shows at a time.
//!
//! A page writes each as a `<section data-place="Name">`. Which is open is kept in the page, where
//! the modules that are loaded later see it too.

use web_sys::HtmlElement;

use crate::{dom, library, scrolling};

/// Where play goes on.
pub const GAME: &str = "Game";
pub(crate) const OPTIONS: &str = "Options";
pub(crate) const YOUR_GAMES: &str = "Your games";

/// Gives each place a button in `#places`.
pub(crate) fn mount() {
    let Some(bar) = dom::find("places") else { return };
    for section in sections() {
        let name = name(&section);
        let button = dom::add(&bar, "button", "", &name);
        dom::set(&button, "type", "button");
        dom::set_flag(&button, "aria-expanded", !section.has_attribute("hidden"));
        let reveal_soon = dom::before_paint(reveal_panel);
        dom::on(&button, "click", move |_| {
            open(&name);
            reveal_soon();
        });
    }
}

/// On a phone the buttons may be at the very foot of the screen, with nothing of the place in view.
fn reveal_panel() {
    dom::first(".panel:has(#places)").inspect(|panel| scrolling::reveal(panel));
}

/// Shows the place of this name, if the page has places.
pub fn open(wanted: &str) {
    let buttons = dom::select_all(&dom::root(), "#places button");
    // What is about to be hidden must not drop the keyboard's focus.
    let loses_focus = dom::first("[data-place]:focus-within").is_some_and(|it| name(&it) != wanted);
    for (section, button) in sections().iter().zip(&buttons) {
        let is_wanted = name(section) == wanted;
        dom::show(section, is_wanted);
        dom::set_flag(button, "aria-expanded", is_wanted);
        if is_wanted && loses_focus {
            dom::focus_in_place(button);
        }
    }
    if !buttons.is_empty() {
        library::set_open(wanted == YOUR_GAMES);
    }
}

/// Goes back to the game from the place of this name, if that is the open one.
pub(crate) fn leave(place: &str) {
    if dom::first("[data-place]:not([hidden])").is_some_and(|open| name(&open) == place) {
        open(GAME);
    }
}

/// Opens the place that holds the element with this id, if one does.
pub(crate) fn open_around(id: &str) {
    let element = dom::find(id);
    if let Some(section) =
        sections().iter().find(|it| it.contains(element.as_deref().map(|e| &**e)))
    {
        open(&name(section));
    }
}

fn sections() -> Vec<HtmlElement> {
    dom::select_all(&dom::root(), "[data-place]")
}

fn name(section: &HtmlElement) -> String {
    section.get_attribute("data-place").unwrap_or_default()
}
