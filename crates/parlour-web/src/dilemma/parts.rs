//! Numbers, table rows and small cards, as Dilemma's pages draw them.

use parlour_games::dilemma::Card;
pub use parlour_games::dilemma::lab::{grouped, percent};
use web_sys::{Element, HtmlElement};

use crate::dom;

/// The element with this id, emptied.
pub fn emptied(id: &str) -> HtmlElement {
    let element = dom::by_id(id);
    dom::clear(&element);
    element
}

/// Sets the text of the element with this id.
pub fn write(id: &str, text: &str) {
    dom::set_text(&dom::by_id(id), text);
}

/// Shows or hides the element with this id.
pub fn reveal(id: &str, visible: bool) {
    dom::show(&dom::by_id(id), visible);
}

/// Adds a table row with a heading and cells.
pub fn add_row(body: &Element, heading: &str, cells: &[String]) -> HtmlElement {
    let row = dom::add(body, "tr", "", "");
    dom::set(&dom::add(&row, "th", "", heading), "scope", "row");
    for cell in cells {
        dom::add(&row, "td", "", cell);
    }
    row
}

/// Adds a small card that shows its letter.
pub fn add_chip(parent: &Element, card: Card) -> HtmlElement {
    let class = if card == Card::Defect { "chip defect" } else { "chip cooperate" };
    dom::add(parent, "span", class, card.letter().encode_utf8(&mut [0; 4]))
}

/// The classes of a face that smiles on a strategy that cooperates this often, or scowls.
pub fn face(cooperation: f64) -> &'static str {
    match cooperation {
        0.5.. => "face kind",
        0.35.. => "face wary",
        _ => "face harsh",
    }
}

/// Adds a line of cards, from their letters.
pub fn add_strip(parent: &Element, letters: &str) {
    let strip = dom::add(parent, "div", "", "");
    for run in letters.as_bytes().chunk_by(|a, b| a == b) {
        let class = if run[0] == b'D' { "defect" } else { "cooperate" };
        dom::add(&strip, "span", class, str::from_utf8(run).unwrap_or_default());
    }
}

/// Adds a `select`'s option.
pub fn add_option(parent: &Element, value: &str, label: &str) {
    dom::set(&dom::add(parent, "option", "", label), "value", value);
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!(
            [0, 999, -1_000, 1_234_567].map(super::grouped),
            ["0", "999", "-1,000", "1,234,567"]
        );
        let percents = [0.0, 0.001, 0.125, 0.999, 1.0].map(super::percent);
        assert_eq!(percents, ["0%", "<1%", "13%", ">99%", "100%"]);
    }
}
