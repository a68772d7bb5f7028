//! The ready-made experiments: a row of buttons, and a card for each on the empty page.

use parlour_games::dilemma::lab::{Experiment, PRESETS};
use parlour_games::session::Keys;
use parlour_web::dilemma::parts::on_click;
use parlour_web::dom::{self, by_id};
use parlour_web::shared::Shared;

use crate::lab::Lab;
use crate::view::View;

/// Marks the preset that is on show, if one is, and gives its lesson.
pub(crate) fn draw(shown: Option<&Experiment>, view: View) {
    let mut lesson = None;
    for (preset, button) in PRESETS.iter().zip(dom::select_all(&by_id("presets"), "button")) {
        let keys = Keys::parse(preset.fragment).unwrap_or_default();
        let on_show = shown.is_some() && Experiment::read(&keys).ok().as_ref() == shown;
        dom::set_flag(&button, "aria-pressed", on_show);
        if on_show && View::parse(keys.get("view")) == view {
            lesson = Some(preset.lesson);
        }
    }
    dom::show_text(&by_id("lesson"), lesson);
}

pub(crate) fn listen(lab: &Shared<Lab>) {
    for (place, preset) in PRESETS.iter().enumerate() {
        for (list, label) in [("presets", preset.name), ("questions", preset.question)] {
            dom::set(
                &dom::add(&by_id(list), "button", "", label),
                "data-preset",
                &place.to_string(),
            );
        }
    }
    on_click(lab, "lab", |lab, event| {
        if let Some(place) = dom::number_at(event, "data-preset") {
            lab.choose(PRESETS[place].fragment);
            // A question's card gives way to the results.
            dom::select_all(&by_id("presets"), "button").get(place).inspect(|own| dom::focus(own));
        }
    });
}
