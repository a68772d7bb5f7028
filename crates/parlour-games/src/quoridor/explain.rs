//! Moves in words.

use super::{Line, Move, Position};
use crate::session::Game;
use crate::text::count;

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

/// Why the player to move should play `best`, which begins the engine's `line`.
pub(super) fn hint(position: &Position, best: Move, line: &Line) -> String {
    let seat = position.to_move();
    let next = position.after(best);
    let mut others = (0..position.players()).filter(|&other| other != seat);
    let slowed = others.find(|&other| next.route_length(other) > position.route_length(other));
    let why = match (best, slowed) {
        (Move::Pass, _) => "You have no legal move, so pass.".to_owned(),
        (Move::Pawn(_), _) => format!(
            "Move to {best}, {} from your goal.",
            count(next.route_length(seat), "step", "steps")
        ),
        (Move::Fence(_), None) => format!("Place {best}, which shapes the routes in your favour."),
        (Move::Fence(_), Some(other)) => {
            let (before, after) = (position.route_length(other), next.route_length(other));
            format!(
                "Place {best}, which lengthens {}'s route from {before} to {after}.",
                seat_name(other)
            )
        }
    };
    if line.chances == 0 {
        format!("The game is lost against best play, but this holds out longest. {why}")
    } else {
        why
    }
}
