//! Asks for the review or the search, which are a module of their own: `dilemma_dialogs`.

use parlour_games::dilemma::table::Table;
use parlour_web::dilemma::parts::{add_row, emptied, grouped};
use parlour_web::dom::{self, by_id};
use parlour_web::{lazy, page};

use crate::strategy_lists::{SELECTS, list_built_ins};

pub(crate) const REVIEW: &str = "review-dialog";

/// Leaves a request on a dialog, where the module looks for it.
fn ask(dialog: &str, request: &str) {
    dom::set(&by_id(dialog), "data-request", request);
    lazy::run("dilemma_dialogs", |loaded| {
        if let Err(outdated) = loaded {
            page::alert(outdated.as_deref().unwrap_or("That could not be loaded. Try again."));
        }
    });
}

pub(crate) fn search(side: usize) {
    if let Some(select) = SELECTS.get(side) {
        list_built_ins(side);
        ask("search-dialog", select);
    }
}

pub(crate) fn review(table: &Table) {
    ask(REVIEW, &table.link().to_string());
}

/// The best-known strategies in the person's seat, best first. A script's come from its worker, a
/// moment late, so they are the page's to draw.
pub(crate) fn draw_stand_ins(table: &Table) {
    let body = emptied("stand-ins");
    let mut rows = vec![("You", table.scores(), true)];
    for stand_in in table.stand_ins() {
        let place = rows.partition_point(|(_, scores, _)| scores[0] >= stand_in.scores[0]);
        rows.insert(place, (&stand_in.name, stand_in.scores, false));
    }
    for (name, scores, own) in rows {
        dom::set_class(&add_row(&body, name, &scores.map(grouped)), "own", own);
    }
}
