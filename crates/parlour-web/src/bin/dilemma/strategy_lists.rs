//! Each side's list of strategies. The built-in ones are many, so they are added only when wanted.

use parlour_games::dilemma::Strategy;
use parlour_web::dilemma::parts::add_option;
use parlour_web::dom::{self, by_id};
use web_sys::HtmlElement;

pub(crate) const SELECTS: [&str; 2] = ["left-strategy", "right-strategy"];
pub(crate) const AUTO: &str = "auto";

fn add_group(select: &HtmlElement, class: &str, label: &str) -> HtmlElement {
    let group = dom::add(select, "optgroup", class, "");
    dom::set(&group, "label", label);
    group
}

pub(crate) fn list_built_ins(side: usize) {
    let select = by_id(SELECTS[side]);
    if dom::select_all(&select, ".built-in").is_empty() {
        let (famous, others) = Strategy::ALL.split_at(Strategy::BEST_KNOWN.len());
        for (label, strategies) in [("Best known", famous), ("More", others)] {
            let group = add_group(&select, "built-in", label);
            strategies.iter().for_each(|it| add_option(&group, it.id(), it.name()));
        }
    }
}

/// Lists the players' own strategies, by value and label, ahead of the built-in ones.
pub(crate) fn list_own(side: usize, options: &[(&str, &str)]) {
    let select = by_id(SELECTS[side]);
    let chosen = dom::value(&select);
    dom::select_all(&select, ".own").iter().for_each(|group| group.remove());
    if !options.is_empty() {
        let group = add_group(&select, "own", "Made by players");
        options.iter().for_each(|(value, label)| add_option(&group, value, label));
        select.first_element_child().map(|auto| auto.after_with_node_1(&group));
    }
    choose(side, &chosen);
}

/// Chooses a strategy, or Auto Selection if it has gone.
pub(crate) fn choose(side: usize, value: &str) {
    if Strategy::parse(value).is_ok() {
        list_built_ins(side);
    }
    let select = by_id(SELECTS[side]);
    dom::set_value(&select, value);
    if dom::value(&select).is_empty() {
        dom::set_value(&select, AUTO);
    }
}
