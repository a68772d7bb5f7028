//! How a move that loses is punished on the board.

use crate::exercise::Refutation;
use crate::quoridor::coach::is_jump;
use crate::quoridor::{Move, Position, Prover};
use crate::session::{Game, Outcome};
use crate::text::count;

/// The most moves that are searched for the cause of a loss, and the most that are shown. Both
/// end with the winner's.
const MOST_SEARCHED: usize = 25;
const MOST_SHOWN: usize = 3;

const UNCOUNTED: &str = "The other side can force a win.";

/// Plays the best of both sides after `step`, until the loss can be counted on the board.
pub(super) fn refute(prover: &mut Prover, position: &Position, step: Move) -> Refutation<Move> {
    let (loser, winner) = (position.to_move(), position.to_move() ^ 1);
    let mut now = position.after(step);
    let mut steps = Vec::new();
    let mut blows = Vec::new();
    let mut is_counted = false;
    while now.outcome.is_none() && !is_counted && steps.len() < MOST_SEARCHED {
        let Some(next_step) = next_step(prover, &now, winner, steps.is_empty()) else { break };
        let next = now.after(next_step);
        if now.to_move() == winner {
            blows.extend(blow(&now, next_step).map(|words| (next_step, words)));
            is_counted = next.route_length(winner) < next.route_length(loser)
                && prover.is_plain_walk(&next, winner) == Some(true);
        }
        steps.push(next_step);
        now = next;
    }
    if steps.is_empty() {
        return Refutation::new(steps, position.critique(step, None));
    }
    let (cause, named) = match &blows[..] {
        [] => (too_slow(position, step), Vec::new()),
        [(first, words), rest @ ..] => {
            let when = if *first == steps[0] { "After" } else { "Some moves after" };
            let (last, later) =
                rest.last().map(|(last, it)| (*last, format!(", and later {it}"))).unzip();
            let cause = format!("{when} {step}, {words}{}.", later.unwrap_or_default());
            (cause, [*first].into_iter().chain(last).collect())
        }
    };
    let ending = match now.outcome {
        _ if steps.len() > MOST_SHOWN => UNCOUNTED.to_owned(),
        Some(Outcome::Won(_)) => "The other side would arrive first.".to_owned(),
        _ if is_counted => lost_race(&now, loser),
        _ => UNCOUNTED.to_owned(),
    };
    steps.truncate(MOST_SHOWN.min(steps.len() - 1 + steps.len() % 2));
    let mut refutation = Refutation::new(steps, format!("{cause} {ending}"));
    let fences = named.iter().filter(|blow| matches!(blow, Move::Fence(_)));
    refutation.reminders = fences.map(Move::to_string).collect();
    refutation
}

/// The first answer is always found if the loss can be proved at all.
fn next_step(prover: &mut Prover, now: &Position, winner: usize, is_first: bool) -> Option<Move> {
    if is_first {
        let sure = prover.any_winning_move(now).filter(|_| now.to_move() == winner)?;
        prover.best_move(now).or(Some(sure))
    } else {
        prover.best_move(now)
    }
}

/// What the winner's move does to the loser, unless it is a plain step.
fn blow(position: &Position, step: Move) -> Option<String> {
    let loser = position.to_move() ^ 1;
    let (from, to) = (position.route_length(loser), position.after(step).route_length(loser));
    match step {
        Move::Fence(_) if to > from => {
            Some(format!("the marked fence {step} would take your route from {from} to {to} steps"))
        }
        Move::Fence(_) => {
            Some(format!("the other side would have time for the marked fence {step}"))
        }
        _ => is_jump(position, step).then(|| format!("the other pawn would jump to {step}")),
    }
}

/// Why a move fails that the winner answers just by walking.
fn too_slow(position: &Position, step: Move) -> String {
    let (seat, next) = (position.to_move(), position.after(step));
    let added = |seat| next.route_length(seat).saturating_sub(position.route_length(seat));
    let steps = |seat| count(added(seat), "step", "steps");
    match (step, added(seat), added(seat ^ 1)) {
        (Move::Fence(_), 0, 0) => format!("{step} adds nothing to the other route."),
        (Move::Fence(_), 0, _) => format!("{step} adds only {}.", steps(seat ^ 1)),
        (_, 0, _) => format!("{step} is too slow."),
        _ => format!("{step} adds {} to your own route.", steps(seat)),
    }
}

fn lost_race(position: &Position, loser: usize) -> String {
    let theirs = count(position.route_length(loser ^ 1), "step", "steps");
    let fences = if position.fences_left(loser) > 0 { ", and no fence could stop it" } else { "" };
    format!(
        "The other side would then need {theirs} to your {}{fences}.",
        position.route_length(loser)
    )
}
