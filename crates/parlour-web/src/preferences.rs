//! The masthead's switches: colour scheme, sound and keys.

use parlour_games::store::Document;
use serde::{Deserialize, Serialize};

use crate::dom::{self, by_id};
use crate::sound::{self, Sound};
use crate::storage::with_shelf;

const SCHEMES: [&str; 3] = ["system", "light", "dark"];

/// One choice. The loader reads `scheme` too, so that a page never flashes in the wrong colours.
#[derive(Serialize, Deserialize)]
struct Preference(String);

impl Document for Preference {
    const KIND: &'static str = "preference";
    const VERSION: u32 = 1;
}

/// A stored choice, or nothing if none was made.
pub fn recall(name: &str) -> String {
    with_shelf(|shelf| shelf.load(name)).map(|Preference(value)| value).unwrap_or_default()
}

/// Stores a choice.
pub fn remember(name: &str, value: &str) {
    with_shelf(|shelf| shelf.save(name, &Preference(value.to_owned())));
}

pub(crate) fn mount() {
    dom::fill("preferences", include_str!("markup/preferences.html"));
    dom::show(&by_id("show-keys"), dom::find("keys").is_some());

    let mut scheme = SCHEMES.iter().position(|&name| name == recall("scheme")).unwrap_or(0);
    show_scheme(SCHEMES[scheme]);
    dom::on(&by_id("scheme"), "click", move |_| {
        scheme = (scheme + 1) % SCHEMES.len();
        show_scheme(SCHEMES[scheme]);
        remember("scheme", SCHEMES[scheme]);
        // Canvases listen for this, since their colours are not the stylesheet's to change.
        dom::fire(&dom::window(), "resize");
    });

    let mut audible = recall("sound") == "on";
    show_sound(audible);
    dom::on(&by_id("sound"), "click", move |_| {
        audible = !audible;
        show_sound(audible);
        remember("sound", if audible { "on" } else { "off" });
        sound::play(Sound::Move);
    });
}

fn show_scheme(scheme: &str) {
    dom::set(&dom::root(), "data-scheme", scheme);
    for attribute in ["aria-label", "title"] {
        dom::set(&by_id("scheme"), attribute, &format!("Colour scheme: {scheme}"));
    }
}

fn show_sound(audible: bool) {
    sound::set_audible(audible);
    dom::set_flag(&by_id("sound"), "aria-pressed", audible);
}
