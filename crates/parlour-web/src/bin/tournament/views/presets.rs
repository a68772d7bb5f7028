//! The ready-made experiments: cards on the first view, which then shrink to stand by the results.

use parlour_games::dilemma::lab::PRESETS;
use parlour_web::dom::{self, by_id};

pub(super) fn mount() {
    let list = by_id("presets");
    for (place, preset) in PRESETS.iter().enumerate() {
        let button = dom::add(&list, "button", "", "");
        dom::set(&button, "data-preset", &place.to_string());
        dom::set_style(&button, "--picture", &place.to_string());
        dom::add(&button, "b", "", preset.name);
        dom::add(&button, "span", "", preset.question);
    }
    list.append_child(&by_id("watch-grid")).ok();
}

/// Marks the preset that is on show, if one is, and in its own view gives its lesson.
pub(super) fn draw(on_show: Option<(usize, bool)>) {
    for (place, button) in dom::select_all(&by_id("presets"), "[data-preset]").iter().enumerate() {
        dom::set_flag(button, "aria-pressed", on_show.is_some_and(|(shown, _)| shown == place));
    }
    let lesson = on_show.and_then(|(place, own_view)| own_view.then_some(PRESETS[place].lesson));
    dom::show_text(&by_id("lesson"), lesson);
}
