//! Moves in words.

use super::{Move, Position};
use crate::session::Game;

pub(super) fn seat_name(seat: usize) -> &'static str {
    ["Purple", "Orange", "Red", "Blue"][seat % 4]
}

pub(super) fn narrate(_position: &Position, step: Move) -> String {
    match step {
        Move::Pawn(square) => format!("moved to {square}"),
        Move::Fence(fence) => format!("placed a fence at {fence}"),
        Move::Pass => "had no legal move, and passed".to_owned(),
    }
}

pub(super) fn critique(position: &Position, step: Move, answer: Option<Move>) -> String {
    let seat = position.to_move();
    let lengthened = position.play(step).ok().zip(answer).and_then(|(next, answer)| {
        let (before, after) = (next.route_length(seat), next.play(answer).ok()?.route_length(seat));
        (after > before).then(|| {
            format!("After {step}, {answer} lengthens your route from {before} to {after}.")
        })
    });
    lengthened.unwrap_or_else(|| format!("{step} gives up ground in the race."))
}
