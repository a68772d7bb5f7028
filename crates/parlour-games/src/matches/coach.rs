//! The coach's sentences.

use super::{Matches, Rules, Take};
use crate::text::{count, list};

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
        return format!("Take {take}, which leaves {}.", trap(rules, left - take, "your opponent"));
    }
    format!(
        "You cannot win against best play: you face {}. Take {take} to keep the game long, and \
         hope for a slip.",
        trap(rules, left, "you")
    )
}

pub(super) fn critique(position: &Matches, Take(take): Take, answer: Option<Take>) -> String {
    let left = position.left().saturating_sub(take);
    match answer {
        Some(Take(reply)) => format!(
            "Taking {take} leaves {left}. The other side can then take {reply} and leave {}.",
            trap(position.rules(), left.saturating_sub(reply), "the next player")
        ),
        None if left == 0 => "It takes the last match, and that loses.".to_owned(),
        None => format!("It leaves {left}, too few to take, and a player who cannot move wins."),
    }
}

/// A losing count, and why it loses for whoever `faces` it.
fn trap(rules: Rules, left: usize, faces: &str) -> String {
    if left == 0 {
        return "nothing: the last match wins".to_owned();
    }
    if rules.takes().all(|take| take > left) {
        return format!("{left}, too few for {faces} to take");
    }
    if left == 1 {
        return format!("only the last match, which {faces} must take");
    }
    let Some(group) = rules.group() else {
        let after = rules.takes().filter_map(|take| left.checked_sub(take));
        return format!(
            "{left}, a trap: from there {faces} can only leave {}, and the player who gets that \
             can win",
            list(after, "or")
        );
    };
    let groups = count(left / group, "group", "groups");
    let (odd, end) =
        if rules.last_wins() { ("", "no match") } else { (" and one odd match", "the last match") };
    format!(
        "{left}, which is {groups} of {group}{odd}. Every take from there can be made up to \
         {group}, until {end} is left for {faces}"
    )
}
