//! The `#look` form, which changes the board's stored colours and proportions.

use parlour_games::session::Keys;
use parlour_web::board::Page;
use parlour_web::dom::{self, by_id};
use parlour_web::preferences;
use parlour_web::quoridor::{COLOUR_KEYS, LOOK, ORIGINAL, Palette, WOOD, ink_on, stored_look};
use web_sys::HtmlElement;

use crate::Quoridor;

const PRESETS: [(&str, [&str; 6]); 2] = [("look-wood", WOOD), ("look-original", ORIGINAL)];

pub(crate) struct Appearance {
    pub(crate) palette: Palette,
    /// Whether the board turns to each person in turn.
    pub(crate) follows_turn: bool,
}

pub(crate) fn mount(page: &Page<Quoridor>) {
    page.on_late(&by_id("look"), "input", |view, _, _| view.appearance = Appearance::from_form());
    page.on_late(&by_id("look"), "click", |view, _, event| {
        let Some(button) = dom::closest(event, "button") else { return };
        let preset = PRESETS.iter().find(|(id, _)| *id == button.id());
        if preset.is_none() {
            for field in fields() {
                dom::set_value(&field, &field.get_attribute("value").unwrap_or("links".into()));
            }
        }
        for (key, colour) in COLOUR_KEYS.iter().zip(preset.map_or(WOOD, |preset| preset.1)) {
            dom::set_value(&by_id(key), colour);
        }
        view.appearance = Appearance::from_form();
    });
}

fn fields() -> Vec<HtmlElement> {
    dom::select_all(&by_id("look"), "input, select")
}

impl Appearance {
    pub(crate) fn recall() -> Self {
        let look = stored_look();
        for field in fields() {
            if let Some(value) = look.get(&field.id()) {
                dom::set_value(&field, value);
            }
        }
        Self::show(&look)
    }

    fn from_form() -> Self {
        let mut look = stored_look();
        fields().iter().for_each(|field| look.set(&field.id(), dom::value(field)));
        preferences::remember(LOOK, &look.to_string());
        Self::show(&look)
    }

    /// Marks the preset in use, and passes the pawns' colours on to the stylesheet.
    fn show(look: &Keys) -> Self {
        for (id, colours) in PRESETS {
            let is_used = COLOUR_KEYS.map(|key| look.get(key).unwrap_or_default()) == colours;
            dom::set_flag(&by_id(id), "aria-pressed", is_used);
        }
        let palette = Palette::of(look);
        for (key, colour) in COLOUR_KEYS[2..].iter().zip(&palette.pawns) {
            dom::set_style(&dom::root(), &format!("--{key}"), colour);
            dom::set_style(&dom::root(), &format!("--on-{key}"), ink_on(colour));
        }
        Self { palette, follows_turn: look.get("turning") == Some("always") }
    }
}
