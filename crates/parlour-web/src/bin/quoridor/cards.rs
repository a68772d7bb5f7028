//! Each player's card, on the side of the board that their pawn started from.

use parlour_games::quoridor::Position;
use parlour_games::session::{Game, Outcome, Session};
use parlour_games::text::count;
use parlour_web::board;
use parlour_web::dom::{self, by_id};
use parlour_web::quoridor::Geometry;

/// A card's place, by where its player's goal is on the screen.
const OPPOSITE_GOAL: [&str; 4] = ["bottom", "left", "top", "right"];
/// A larger hand is told by its number.
const MOST_DRAWN: u32 = 24;

pub(crate) fn draw(session: &Session<Position>, geometry: &Geometry) {
    let (position, table) = (session.position(), by_id("table"));
    dom::set_class(&table, "of-four", position.players() == 4);
    for (seat, card) in dom::select_all(&table, ".player").iter().enumerate() {
        dom::show(card, seat < position.players());
        if seat >= position.players() {
            continue;
        }
        let (hand, state) = (position.fences_left(seat), state(session, seat));
        let steps = match position.route_length(seat) {
            0 => "Home".to_owned(),
            steps => count(steps, "step", "steps") + " to go",
        };
        let fences = count(hand.into(), "fence", "fences");
        let texts = [&session.cast().name(seat), state, &steps, &fences];
        for (part, text) in dom::select_all(card, "b, em, small").iter().zip(texts) {
            dom::set_text(part, text);
        }
        dom::set(card, "data-side", OPPOSITE_GOAL[geometry.way_to(position.goal(seat))]);
        dom::set_class(card, "active", !state.is_empty());
        for rack in dom::select_all(card, ".rack") {
            let drawn = u32::from(hand).min(MOST_DRAWN);
            if rack.child_element_count() != drawn {
                dom::clear(&rack);
                (0..drawn).for_each(|_| _ = dom::add(&rack, "i", "", ""));
            }
        }
    }
}

/// The badge beside a name.
fn state(session: &Session<Position>, seat: usize) -> &'static str {
    match session.outcome() {
        Some(Outcome::Won(winner)) if winner == seat => "Winner",
        Some(_) => "",
        None if session.position().to_move() != seat || board::is_paused(session) => "",
        None if session.is_computers_turn() => "Thinking…",
        None if session.is_looking_back() && !session.is_retrying() => "To play",
        None if session.record().is_lone_person(seat) && session.may_play().is_ok() => "Your turn",
        None => "To play",
    }
}
