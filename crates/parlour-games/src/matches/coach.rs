//! The coach's sentences.

use super::{Matches, Rules, Take};
use crate::text::list;

pub(super) fn lesson(rules: Rules) -> String {
    let Some(group) = rules.group() else {
        return "Work up from the end. A count is a trap if every take from it leaves a count \
                that wins, and a count wins if some take from it leaves a trap. Always leave \
                your opponent a trap."
            .to_owned();
    };
    let (target, finish) = if rules.last_wins() {
        ("", "you take the last match")
    } else {
        (" and one odd match", "only the odd match is left for them")
    };
    format!(
        "Leave whole groups of {group}{target}. Whatever your opponent takes, take the rest of \
         that group. The groups go one by one, until {finish}."
    )
}

pub(super) fn hint(position: &Matches, Take(take): Take, wins: bool) -> String {
    let (rules, left) = (position.rules(), position.left());
    if wins {
        let rest = left - take;
        return format!(
            "Take {take}, leaving {rest}. {}",
            trap(rules, rest, "your opponent", "you")
        );
    }
    format!(
        "You cannot win from {left} against best play. {} Take {take}, which holds out longest.",
        trap(rules, left, "you", "your opponent")
    )
}

pub(super) fn critique(position: &Matches, Take(take): Take, answer: Option<Take>) -> String {
    let left = position.left().saturating_sub(take);
    match answer {
        Some(Take(reply)) => {
            let rest = left.saturating_sub(reply);
            let trap = trap(position.rules(), rest, "your side", "the other side");
            format!("It leaves {left}, and the reply takes {reply} to leave {rest}. {trap}")
        }
        None if left == 0 => "It takes the last match, and that loses.".to_owned(),
        None => format!("It leaves {left}, too few to take, and a player who cannot move wins."),
    }
}

/// Why a count loses for `loser`, who is to move.
fn trap(rules: Rules, left: usize, loser: &str, winner: &str) -> String {
    if left == 0 {
        return "The last match wins.".to_owned();
    }
    if rules.takes().all(|take| take > left) {
        return format!("That is too few for {loser} to take.");
    }
    if left == 1 {
        return format!("So {loser} must take the last match.");
    }
    let Some(group) = rules.group() else {
        let after = list(rules.takes().filter_map(|take| left.checked_sub(take)), "or");
        return format!(
            "From there {loser} can only leave {after}. Each lets {winner} win at once, or leave another such trap."
        );
    };
    let mut counts: Vec<String> = (0..=left).rev().step_by(group).map(|n| n.to_string()).collect();
    if counts.len() > 5 {
        counts.splice(3..counts.len() - 1, ["…".to_owned()]);
    }
    let last = if rules.last_wins() { winner } else { loser };
    format!(
        "Whatever {loser} may take, {winner} can take enough to make {group} in all. So the pile \
         goes {}, and the last match falls to {last}.",
        counts.join(", ")
    )
}
