//! Deleting one game, and clearing many.

use parlour_games::store::SavedGame;
use parlour_games::text::count;

use super::list::{announce_change, listed_game};
use crate::dom::{self, by_id};
use crate::storage::{self, with_shelf};
use crate::{notes, page};

pub(super) fn mount() {
    dom::on(&by_id("saved-list"), "click", |event| {
        let button = dom::closest(event, "[data-delete]");
        if let Some(id) = button.and_then(|button| button.get_attribute("data-delete")) {
            dom::set(&by_id("saved-delete"), "data-id", &id);
            page::open_dialog("saved-confirm");
        }
    });
    dom::on(&by_id("saved-delete"), "click", |_| {
        let id = by_id("saved-delete").get_attribute("data-id").unwrap_or_default();
        // Closing it first brings the focus back to the list, which then keeps it.
        page::close_dialog("saved-confirm");
        with_shelf(|shelf| SavedGame::delete(shelf, &id));
        made_room();
    });
    dom::on(&by_id("saved-clear"), "click", |_| {
        let title = parlour_games::registry::title(&listed_game());
        dom::show(&by_id("clear-everywhere-field"), title.is_some());
        for choice in ["clear-everywhere", "clear-unfinished"] {
            dom::set_checked(&by_id(choice), false);
        }
        count_chosen();
        page::open_dialog("clear-dialog");
    });
    dom::on(&by_id("clear-dialog"), "change", |_| count_chosen());
    dom::on(&by_id("clear-confirm"), "click", |_| {
        let games = chosen();
        if !games.is_empty() {
            page::close_dialog("clear-dialog");
            with_shelf(|shelf| SavedGame::clear(shelf, &games));
            let cleared = count(games.len(), "game", "games");
            page::notify(&format!("Cleared {cleared}. Your record is kept."));
            made_room();
        }
    });
}

/// The games that the dialog's choices would clear.
fn chosen() -> Vec<SavedGame> {
    let ticked = |id| dom::is_checked(&by_id(id));
    let game = if ticked("clear-everywhere") { String::new() } else { listed_game() };
    let mut games = with_shelf(|shelf| SavedGame::list(shelf, &game));
    let unfinished_too = ticked("clear-unfinished");
    games.retain(|saved| {
        let is_done = saved.is_finished() && !with_shelf(|shelf| saved.has_variations(shelf));
        is_done || (unfinished_too && !saved.latest().is_blank())
    });
    games
}

fn count_chosen() {
    let (button, games) = (by_id("clear-confirm"), chosen().len());
    dom::set_text(&button, &format!("Clear {}", count(games, "game", "games")));
    dom::enable(&button, games > 0);
}

fn made_room() {
    if !with_shelf(|shelf| shelf.has_unsaved()) {
        notes::withdraw(storage::NO_ROOM);
    }
    announce_change();
}
