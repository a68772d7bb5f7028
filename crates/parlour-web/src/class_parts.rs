//! What the builder and the class's page both do: make and copy links, read a name, and draw a game and
//! a class's payoffs.

use parlour_games::dilemma::{Card, Payoffs};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTextAreaElement};

use crate::dilemma::parts::{add_chip, emptied, grouped};
use crate::dom::{self, by_id};
use crate::promise::when_settled;

/// Puts a field's text on the clipboard, and says in the element `note` how that went. Where it is
/// refused, the text is left selected.
pub fn copy_field(field: &str, note: &'static str) {
    let field = by_id(field);
    field.unchecked_ref::<HtmlTextAreaElement>().select();
    let tell = move |is_copied: bool| {
        let said =
            if is_copied { "Copied." } else { "It is selected. Copy it as you would any text." };
        dom::set_text(&by_id(note), said);
    };
    // There is no clipboard at all on a plain HTTP host.
    let clipboard = dom::window().navigator().clipboard();
    if clipboard.is_undefined() {
        return tell(false);
    }
    let copying = clipboard.write_text(&dom::value(&field));
    when_settled(&copying, Box::new(move |copied| tell(copied.is_ok())));
}

/// The whole address of another of the site's pages, for sending to someone.
pub fn absolute(address: &str) -> String {
    let here = dom::window().location().href().unwrap_or_default();
    web_sys::Url::new_with_base(address, &here).map(|url| url.href()).unwrap_or_default()
}

/// A name with its accents in one form. A Mac's file names have them in another than its keyboard.
pub fn composed(name: &str) -> String {
    js_sys::JsString::from(name).normalize("NFC").into()
}

/// Adds the start of a game as two rows of cards. A misplayed one, in lower case, is ringed.
pub fn add_game(parent: &Element, cards: &[String; 2], rounds: usize) {
    let game = dom::add(parent, "div", "strips", "");
    for side in cards {
        let strip = dom::add(&game, "div", "strip", "");
        for letter in side.chars().take(rounds) {
            let chip = add_chip(&strip, Card::try_from(letter).unwrap_or(Card::Cooperate));
            dom::set_class(&chip, "slip", letter.is_ascii_lowercase());
        }
    }
}

/// Fills the list with this id with what each pair of cards pays.
pub fn draw_payoffs(id: &str, payoffs: Payoffs) {
    use Card::{Cooperate as C, Defect as D};
    let list = emptied(id);
    for (mine, theirs, said) in [
        (C, C, "Both cooperate"),
        (D, C, "You defect alone"),
        (C, D, "You cooperate alone"),
        (D, D, "Both defect"),
    ] {
        let item = dom::add(&list, "li", "", "");
        let pair = dom::add(&item, "span", "pair", "");
        dom::set_flag(&pair, "aria-hidden", true);
        for card in [mine, theirs] {
            add_chip(&pair, card);
        }
        dom::add(&item, "span", "", said);
        dom::add(&item, "b", "", &grouped(payoffs.earned(mine, theirs)));
    }
}
