//! The animals, put together from the drawings in the page: a body, a head and a mood.

use parlour_games::dilemma::story::Entry;
use parlour_web::dom;
use web_sys::Element;

/// Adds one of the page's drawings to an `svg`.
pub(crate) fn add_part(svg: &Element, id: &str) {
    dom::add_svg(svg, "use", &[("href", &format!("#{id}"))]);
}

fn add_picture(parent: &Element, animal: &str, class: &str, view: &str) -> Element {
    let attributes =
        [("class", class), ("viewBox", view), ("data-animal", animal), ("aria-hidden", "true")];
    dom::add_svg(parent, "svg", &attributes)
}

/// Adds an animal's head.
pub(crate) fn add_face(parent: &Element, animal: &str, mood: &str) -> Element {
    let svg = add_picture(parent, animal, "head", "0 0 100 100");
    add_part(&svg, &format!("head-{animal}"));
    add_part(&svg, &format!("mood-{mood}"));
    svg
}

/// Adds a whole animal, which faces right.
pub(crate) fn add_figure(parent: &Element, animal: &str, pose: &str, mood: &str) -> Element {
    let svg = add_picture(parent, animal, "figure", "0 0 100 140");
    for part in
        ["body", &format!("head-{animal}"), &format!("pose-{pose}"), &format!("mood-{mood}")]
    {
        add_part(&svg, part);
    }
    svg
}

/// Changes the mood of a head or a figure.
pub(crate) fn set_mood(svg: &Element, mood: &str) {
    let wanted = format!("#mood-{mood}");
    let part = svg.last_element_child();
    if let Some(part) = part.filter(|part| part.get_attribute("href").as_ref() != Some(&wanted)) {
        dom::set(&part, "href", &wanted);
    }
}

/// How an animal looks when it is `winning`, `settled` or `hurt`.
pub(crate) fn mood_when(animal: &Entry, how: &str) -> &'static str {
    animal.find(how).unwrap_or(if how == "hurt" { "sad" } else { "glad" })
}
