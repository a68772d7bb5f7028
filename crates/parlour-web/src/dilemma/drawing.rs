//! Games and payoffs, as the builder and the class's page draw them.

use parlour_games::dilemma::{Card, Payoffs};
use web_sys::Element;

use super::parts::{add_chip, emptied, grouped};
use crate::dom;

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
