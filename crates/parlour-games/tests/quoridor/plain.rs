//! A slow move generator, written straight from the rules, that checks the fast one.

use std::collections::VecDeque;

use parlour_games::quoridor::{Fence, Move, Orientation, Position, Side, Square};
use parlour_games::session::Game;

type Point = (i32, i32);
const WAYS: [Point; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn point(square: Square) -> Point {
    (square.file.into(), square.rank.into())
}

fn square((file, rank): Point) -> Square {
    Square { file: file as u8, rank: rank as u8 }
}

/// The two gaps that a fence fills, each as the sum of the squares on either side.
fn gaps(fence: Fence) -> [Point; 2] {
    let (x, y) = point(fence.square);
    match fence.orientation {
        Orientation::Horizontal => [(2 * x, 2 * y + 1), (2 * x + 2, 2 * y + 1)],
        Orientation::Vertical => [(2 * x + 1, 2 * y), (2 * x + 1, 2 * y + 2)],
    }
}

fn walk(position: &Position, fences: &[Fence], from: Point, way: Point) -> Option<Point> {
    let to = (from.0 + way.0, from.1 + way.1);
    let inside = [to.0, to.1].iter().all(|line| (0..position.size().into()).contains(line));
    let gap = (from.0 + to.0, from.1 + to.1);
    (inside && !fences.iter().any(|&fence| gaps(fence).contains(&gap))).then_some(to)
}

pub(crate) fn is_open(position: &Position, from: Square, to: Square) -> bool {
    WAYS.iter().any(|&way| walk(position, &position.fences(), point(from), way) == Some(point(to)))
}

pub(crate) fn clash(one: Fence, other: Fence) -> bool {
    one.square == other.square || gaps(one).iter().any(|gap| gaps(other).contains(gap))
}

pub(crate) fn is_goal(position: &Position, seat: usize, square: Square) -> bool {
    match position.goal(seat) {
        Side::Top => square.rank == position.size() - 1,
        Side::Right => square.file == position.size() - 1,
        Side::Bottom => square.rank == 0,
        Side::Left => square.file == 0,
    }
}

pub(crate) fn distance(position: &Position, fences: &[Fence], seat: usize) -> Option<usize> {
    let mut seen = [[false; 13]; 13];
    let mut queue = VecDeque::from([(point(position.pawn(seat)), 0)]);
    while let Some((here, steps)) = queue.pop_front() {
        if is_goal(position, seat, square(here)) {
            return Some(steps);
        }
        if !std::mem::replace(&mut seen[here.0 as usize][here.1 as usize], true) {
            let next = WAYS.iter().filter_map(|&way| walk(position, fences, here, way));
            queue.extend(next.map(|to| (to, steps + 1)));
        }
    }
    None
}

/// Every square and fence of the board, legal or not, and the pass.
pub(crate) fn all_moves(size: u8) -> Vec<Move> {
    let mut moves = vec![Move::Pass];
    for square in (0..size).flat_map(|file| (0..size).map(move |rank| Square { file, rank })) {
        moves.push(Move::Pawn(square));
        if square.file.max(square.rank) < size - 1 {
            let ways = [Orientation::Horizontal, Orientation::Vertical];
            moves.extend(ways.map(|orientation| Move::Fence(Fence { square, orientation })));
        }
    }
    moves
}

pub(crate) fn legal_moves(position: &Position) -> Vec<Move> {
    let (seats, fences) = (0..position.players(), position.fences());
    let empty = |at: &Point| seats.clone().all(|seat| point(position.pawn(seat)) != *at);
    let go = |from, way| walk(position, &fences, from, way);
    let mut targets = Vec::new();
    for way in WAYS {
        match go(point(position.pawn(position.to_move())), way) {
            Some(next) if empty(&next) => targets.push(next),
            Some(pawn) => match go(pawn, way).filter(empty) {
                Some(behind) => targets.push(behind),
                None => targets.extend(WAYS.iter().filter_map(|&way| go(pawn, way)).filter(empty)),
            },
            None => {}
        }
    }
    let mut moves = all_moves(position.size());
    moves.retain(|&step| match step {
        Move::Pawn(to) => targets.iter().any(|&target| square(target) == to),
        Move::Fence(new) => {
            let after = [&fences[..], &[new]].concat();
            position.fences_left(position.to_move()) > 0
                && !fences.iter().any(|&old| clash(old, new))
                && seats.clone().all(|seat| distance(position, &after, seat).is_some())
        }
        Move::Pass => false,
    });
    if moves.is_empty() { vec![Move::Pass] } else { moves }
}
