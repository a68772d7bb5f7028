//! The name of the opening, above the move list.

use parlour_games::quoridor::{Position, opening_name};
use parlour_games::session::{Session, Showing};
use parlour_web::dom::{self, by_id};

pub(crate) fn draw(session: &Session<Position>) {
    let name = match session.showing() {
        Showing::Game | Showing::FreePlay | Showing::Demo => {
            opening_name(session.record(), session.ply())
        }
        // A lesson may be about to ask for it.
        Showing::Draft | Showing::Exercise => None,
    };
    // Its line is kept while stepping back through it, so that the list stays under the pointer.
    let has_room = name.is_some()
        || session.is_looking_back() && opening_name(session.record(), session.head()).is_some();
    let text = (has_room && session.exercise().is_none()).then(|| name.unwrap_or_default());
    dom::show_text(&by_id("opening"), text);
}
