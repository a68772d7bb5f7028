//! The coach's sentences. They speak of groups and pairs, which anyone can see on the board.

use super::position::after;
use super::theory::is_misere_ending;
use super::{Nim, Take};
use crate::text::{count, list};

/// "2 from row b".
pub(super) fn phrase(take: Take) -> String {
    format!("{} from row {}", take.pieces, Nim::row_letter(take.row))
}

pub(super) fn lesson(rows: &[usize], last_wins: bool) -> String {
    if !last_wins && rows.iter().filter(|&&row| row > 1).count() <= 1 {
        return "This is the misère ending, where pairing no longer applies. Leave only single \
                pieces, and an odd number of them. They go one at a time, so your opponent must \
                take the last."
            .to_owned();
    }
    let pairing = "Split each row into groups of 1, 2, 4, 8 or 16, largest first. Then move so \
                   that every group has a partner of its size in another row. Your opponent must \
                   break a pair, and you can always pair them up again";
    let ending = if last_wins {
        ", until you take the last piece."
    } else {
        ". In misère play only the ending differs: when your move would leave no row of more \
         than one piece, leave an odd number of single pieces, so that the last one is theirs."
    };
    format!("{pairing}{ending}")
}

pub(super) fn hint(position: &Nim, best: Take, wins: bool) -> String {
    let (rows, last_wins, take) = (position.rows(), position.last_wins(), phrase(best));
    if wins {
        return format!("Take {take}. That leaves {}.", trap(&after(rows, best), last_wins));
    }
    format!(
        "You cannot win against best play: you face {}. Take {take} to keep the game long, and \
         hope for a slip.",
        trap(rows, last_wins)
    )
}

pub(super) fn critique(position: &Nim, step: Take, answer: Option<Take>) -> String {
    let (rows, last_wins) = (after(position.rows(), step), position.last_wins());
    let Some(reply) = answer else { return "It takes the last piece, and that loses.".to_owned() };
    let next = after(&rows, reply);
    if last_wins && next.iter().all(|&row| row == 0) {
        return "It leaves a single row, which the other side can take whole.".to_owned();
    }
    let (reply, trap) = (phrase(reply), trap(&next, last_wins));
    format!("It lets the other side take {reply} and leave {trap}.")
}

/// A lost position, and why it is lost for the player who faces it.
fn trap(rows: &[usize], last_wins: bool) -> String {
    let held: Vec<usize> = rows.iter().copied().filter(|&row| row > 0).collect();
    let finish = match last_wins {
        true => ", right down to the last piece",
        false => ", until it can leave an odd number of single pieces instead",
    };
    match held[..] {
        [] => "nothing, and the last piece wins".to_owned(),
        [1] if !last_wins => "only the last piece, and whoever takes it loses".to_owned(),
        _ if is_misere_ending(rows, last_wins) => format!(
            "{}, an odd number. They go one at a time, so whoever is to move must take the last, and loses",
            count(held.len(), "single piece", "single pieces")
        ),
        [a, b] if a == b && last_wins => {
            format!("two rows of {a}. Any take from one can be copied in the other{finish}")
        }
        _ => {
            let pairs = Nim::groups(usize::MAX).filter_map(|size| {
                let holders = (0..rows.len()).filter(|&row| rows[row] & size > 0);
                let letters = list(holders.map(Nim::row_letter), "and");
                let what =
                    if size == 1 { "single pieces".into() } else { format!("groups of {size}") };
                (!letters.is_empty()).then(|| format!("{what} in {letters}"))
            });
            format!(
                "rows that pair off: {}. Any move breaks a pair, and the reply can always pair \
                 things up again{finish}",
                pairs.collect::<Vec<_>>().join("; ")
            )
        }
    }
}
