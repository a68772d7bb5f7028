//! Moves in words. The sentences speak of routes and fences, which anyone can count on the board.

use super::coach::{Forecast, Names, is_jump, rival, worst_fence};
use super::{Insight, Move, Position};
use crate::session::{CERTAIN, Game, Outcome};
use crate::text::count;

/// Winning chances below which a hint warns that the game is going badly.
const DIRE: u16 = CERTAIN / 10;

/// Pawns bear these numbers. Their colours would not do, being the player's to change.
pub(super) fn seat_name(seat: usize) -> &'static str {
    ["Player 1", "Player 2", "Player 3", "Player 4"][seat % 4]
}

pub(super) fn narrate(position: &Position, step: Move) -> String {
    match step {
        Move::Pawn(square) if is_jump(position, step) => format!("jumped to {square}"),
        Move::Pawn(square) => format!("moved to {square}"),
        Move::Fence(fence) => format!("placed a fence at {fence}"),
        Move::Pass => "had to pass".to_owned(),
    }
}

fn rival_name(position: &Position, rival: usize) -> &'static str {
    if position.players() == 2 { "the other side" } else { seat_name(rival) }
}

/// "from 7 to 12 steps", if a seat's route is longer in `after`.
fn growth(before: &Position, after: &Position, seat: usize) -> Option<String> {
    let (from, to) = (before.route_length(seat), after.route_length(seat));
    (to > from).then(|| format!("from {from} to {to} steps"))
}

/// "7 steps and 3 fences".
fn resources(position: &Position, seat: usize) -> String {
    let fences = count(position.fences_left(seat).into(), "fence", "fences");
    format!("{} to go and {fences}", count(position.route_length(seat), "step", "steps"))
}

/// How the race stands.
fn race(position: &Position, seat: usize) -> String {
    let rival = rival(position, seat);
    let (own, theirs) = (resources(position, seat), resources(position, rival));
    let level = position.route_length(seat) == position.route_length(rival);
    let edge = if level && position.to_move() == rival { ", and is first to move" } else { "" };
    format!("your pawn has {own}, and {} has {theirs}{edge}", rival_name(position, rival))
}

/// Says "your" and never "you", so that a review can put another player's name in its place.
pub(super) fn critique(position: &Position, step: Move, answer: Option<Move>) -> String {
    let (seat, Ok(next)) = (position.to_move(), position.play(step)) else { return String::new() };
    let rival = rival(position, seat);
    let reply = answer.and_then(|answer| Some((answer, next.play(answer).ok()?)));
    let own_growth = growth(position, &next, seat);
    if next.outcome() == Some(Outcome::Drawn) {
        return "It repeats the position a third time, which is a draw.".to_owned();
    } else if let Some((answer, after)) = &reply {
        let replier = rival_name(position, next.to_move());
        if matches!(after.outcome(), Some(Outcome::Won(_))) {
            return format!("It lets {replier} reach the goal at {answer}.");
        } else if let Some(growth) = growth(&next, after, seat).filter(|_| own_growth.is_none()) {
            return format!("The reply {answer} lengthens your route {growth}.");
        } else if is_jump(&next, *answer) && own_growth.is_none() {
            return format!("It lets {replier} jump to {answer}. Then {}.", race(after, seat));
        }
    }
    let name = rival_name(position, rival);
    match (step, own_growth, growth(position, &next, rival), reply) {
        (_, Some(growth), ..) => format!("{step} lengthens your route {growth}."),
        (Move::Fence(_), _, None, _) => {
            format!("It spends a turn and a fence, and {name}’s route is no longer than before.")
        }
        (Move::Fence(_), _, Some(growth), _) => format!(
            "It lengthens {name}’s route only {growth}, and leaves {} in hand against {}.",
            count(next.fences_left(seat).into(), "fence", "fences"),
            next.fences_left(rival)
        ),
        (.., Some((Move::Fence(fence), after))) => {
            format!("It leaves time for a fence at {fence}. Then {}.", race(&after, seat))
        }
        _ => format!("After it, {}.", race(&next, seat)),
    }
}

/// Names the best move and says why. The first line of `insight` starts with it.
pub(super) fn hint(position: &Position, best: Move, insight: &Insight) -> String {
    let (seat, Ok(next)) = (position.to_move(), position.play(best)) else { return String::new() };
    let action = match best {
        Move::Pawn(square) if is_jump(position, best) => format!("Jump to {square}"),
        Move::Pawn(square) => format!("Step to {square}"),
        Move::Fence(fence) => format!("Place a fence at {fence}"),
        Move::Pass => return "You have no legal move, so pass.".to_owned(),
    };
    let mut why = match (next.outcome(), best) {
        (Some(Outcome::Won(_)), _) => {
            return format!("{action}, which reaches your goal and wins.");
        }
        (Some(_), _) => return format!("{action}. The position then stands a third time: a draw."),
        (None, Move::Fence(_)) => why_fence(position, &next, seat),
        (None, _) => why_step(position, &next, seat),
    };
    let forecast = Forecast::new(position, None, insight);
    if let Some(turn) = forecast.follow_up() {
        let name = |other| if other == seat { "you" } else { rival_name(position, other) };
        let names = Names((0..position.players()).map(|seat| name(seat).to_owned()).collect());
        why = format!("{why} {}", names.turn(&forecast, turn, false));
    }
    match (insight.lines[0].chances, insight.lines[0].ends_in) {
        (0, Some(_)) => {
            format!(
                "You cannot win against best play, but this is the most stubborn. {action}. {why}"
            )
        }
        (..DIRE, _) => {
            format!("You are probably losing, but this is the most stubborn. {action}. {why}")
        }
        (CERTAIN, Some(_)) => format!("{action}. {why} With best play you win."),
        _ => format!("{action}. {why}"),
    }
}

fn why_step(position: &Position, next: &Position, seat: usize) -> String {
    let (from, to) = (position.route_length(seat), next.route_length(seat));
    let rival = rival(next, seat);
    let (name, theirs) = (rival_name(next, rival), next.route_length(rival));
    if to < from {
        return format!("It shortens your route from {from} to {to}, while {name} needs {theirs}.");
    }
    let mut onward = position
        .pawn_moves()
        .into_iter()
        .map(|square| (square, position.after(Move::Pawn(square))));
    let direct = onward.find(|(_, after)| after.route_length(seat) < from);
    let trap = direct.and_then(|(square, after)| Some((square, worst_fence(&after, seat)?)));
    match trap {
        Some((square, (fence, length))) if length > worst_length(next, seat) => format!(
            "The direct way is a trap: after {square}, {fence} would lengthen your route to {length} steps."
        ),
        _ => format!(
            "It is no nearer your goal, but hurrying does worse. Then {}.",
            race(next, seat)
        ),
    }
}

fn why_fence(position: &Position, next: &Position, seat: usize) -> String {
    let others = (0..position.players()).filter(|&other| other != seat);
    let hit = others.max_by_key(|&other| next.route_length(other) - position.route_length(other));
    let attack =
        hit.and_then(|other| Some((rival_name(position, other), growth(position, next, other)?)));
    let threat =
        worst_fence(position, seat).filter(|&(_, length)| length > worst_length(next, seat));
    match (attack, threat) {
        (Some((name, growth)), _) => {
            format!(
                "It lengthens {name}’s route {growth}, while yours takes {}.",
                next.route_length(seat)
            )
        }
        (None, Some((fence, length))) => format!(
            "It guards your route, which {fence} would otherwise lengthen from {} to {length} steps.",
            position.route_length(seat)
        ),
        (None, None) => format!(
            "It lengthens no route yet, but shapes where later fences can go. Then {}.",
            race(next, seat)
        ),
    }
}

fn worst_length(position: &Position, seat: usize) -> usize {
    worst_fence(position, seat).map_or(position.route_length(seat), |(_, length)| length)
}
