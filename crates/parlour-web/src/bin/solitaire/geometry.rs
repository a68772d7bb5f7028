//! Where things lie on the drawn board, in units of the distance between two neighbouring holes.

use parlour_games::solitaire::{Board, Hole, Jump};

/// The height of an equilateral triangle's row.
const TRIANGLE_ROW: f32 = 0.866;

/// How far right and down a jump goes.
pub(crate) fn reach(board: &Board, jump: Jump) -> (f32, f32) {
    let right = (jump.to.column() - jump.from.column()) as f32;
    let down = (jump.to.row() - jump.from.row()) as f32;
    if board.is_triangular() { (right - down / 2.0, down * TRIANGLE_ROW) } else { (right, down) }
}

/// A jump's direction in whole degrees, clockwise from the right.
pub(crate) fn heading(board: &Board, jump: Jump) -> i32 {
    let (right, down) = reach(board, jump);
    let slope = match (right == 0.0, down == 0.0) {
        (true, _) => 90,
        (_, true) => 0,
        _ => 60,
    };
    let degrees = if right < 0.0 { 180 - slope } else { slope };
    if down < 0.0 { -degrees } else { degrees }
}

/// The hole that a key moves the focus to, if it is one of the board's keys. Up and down take the
/// nearest hole of the next row, so that every hole can be reached on every shape.
pub(crate) fn after_key(board: &Board, from: Hole, key: &str) -> Option<Hole> {
    let row = |down| board.holes().filter(move |hole| hole.row() == from.row() + down);
    let nearest = |down| row(down).min_by_key(|hole| (hole.column() - from.column()).abs());
    let to = match key {
        "ArrowLeft" => board.hole_at(from.column() - 1, from.row()),
        "ArrowRight" => board.hole_at(from.column() + 1, from.row()),
        "ArrowUp" => nearest(-1),
        "ArrowDown" => nearest(1),
        "Home" => row(0).next(),
        "End" => row(0).last(),
        _ => return None,
    };
    Some(to.unwrap_or(from))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_arrow_points_along_its_jump() {
        for board in Board::all() {
            for jump in board.jumps() {
                let (right, down) = reach(board, jump);
                assert!((right.hypot(down) - 2.0).abs() < 0.001);
                assert_eq!(heading(board, jump), down.atan2(right).to_degrees().round() as i32);
            }
        }
    }

    #[test]
    fn keys_stay_on_the_board() {
        let english = Board::named("english").unwrap();
        let after = |from, key| after_key(english, english.hole(from).unwrap(), key);
        assert_eq!(after("d4", "ArrowUp"), Hole::named("d3"));
        assert_eq!(after("a3", "ArrowUp"), Hole::named("c2"));
        assert_eq!(after("c1", "ArrowLeft"), Hole::named("c1"));
        assert_eq!(after("d4", "End"), Hole::named("g4"));
        assert_eq!(after("d4", "Tab"), None);
    }
}
