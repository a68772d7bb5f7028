//! The original's opponent, which looks two or three moves ahead on three rows.

use super::Take;
use super::position::{after, takes};
use crate::Chance;

/// What a position is worth to the player who has just moved to it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Worth {
    Good,
    Bad,
    Unknown,
}

pub(super) fn choose(rows: &[usize], depth: u32, chance: &mut Chance) -> Option<Take> {
    good_move(rows, depth).or_else(|| varied_move(rows, chance)).or_else(|| one_from_largest(rows))
}

fn good_move(rows: &[usize], depth: u32) -> Option<Take> {
    takes(rows).find(|&take| worth(&after(rows, take), depth) == Worth::Good)
}

fn worth(rows: &[usize], depth: u32) -> Worth {
    if depth == 0 {
        return Worth::Unknown;
    }
    if matches!(*rows, [0, a, b] | [a, 0, b] | [a, b, 0] if a == b && a > 0) {
        return Worth::Good;
    }
    let mut verdict = Worth::Good;
    for reply in takes(rows) {
        match worth(&after(rows, reply), depth - 1) {
            Worth::Good => return Worth::Bad,
            Worth::Unknown => verdict = Worth::Unknown,
            Worth::Bad => {}
        }
    }
    verdict
}

fn varied_move(rows: &[usize], chance: &mut Chance) -> Option<Take> {
    (0..50).find_map(|_| {
        let row = chance.below(rows.len());
        let most = rows[row].checked_sub(1).filter(|&most| most > 0)?.min(3);
        let take = Take { row, pieces: 1 + chance.below(most) };
        let two_equal = matches!(after(rows, take)[..], [a, b, c] if a == b || b == c || a == c);
        (!two_equal).then_some(take)
    })
}

fn one_from_largest(rows: &[usize]) -> Option<Take> {
    let largest = rows.iter().max().filter(|&&largest| largest > 0)?;
    rows.iter().position(|row| row == largest).map(|row| Take { row, pieces: 1 })
}

#[cfg(test)]
mod tests {
    use super::super::theory::nim_sum;
    use super::*;

    fn winnable() -> Vec<[usize; 3]> {
        let all = (0..=3).flat_map(|a| (0..=4).flat_map(move |b| (0..=5).map(move |c| [a, b, c])));
        all.filter(|rows| nim_sum(rows) != 0).collect()
    }

    fn missed(depth: u32) -> Vec<[usize; 3]> {
        let wins = |rows: &[usize; 3]| {
            good_move(rows, depth).is_some_and(|take| nim_sum(&after(rows, take)) == 0)
        };
        winnable().into_iter().filter(|rows| !wins(rows)).collect()
    }

    #[test]
    fn level_one_wins_82_of_102_and_level_two_wins_100() {
        assert_eq!(winnable().len(), 102);
        assert_eq!(102 - missed(2).len(), 82);
        assert_eq!(missed(3), [[2, 4, 5], [3, 4, 5]]);
    }

    #[test]
    fn the_last_resort_takes_from_the_row_that_really_is_largest() {
        for seed in 0..20 {
            let take = choose(&[2, 1, 3], 2, &mut Chance::new(seed));
            assert_eq!(take, Some(Take { row: 2, pieces: 1 }));
        }
    }

    #[test]
    fn a_varied_move_empties_no_row_and_leaves_none_equal() {
        let moves = (0..200).filter_map(|seed| varied_move(&[3, 4, 5], &mut Chance::new(seed)));
        let seen: std::collections::BTreeSet<String> = moves.map(|take| take.to_string()).collect();
        assert_eq!(Vec::from_iter(seen), ["a1", "a2", "b2", "b3", "c3"]);
    }
}
