//! A line that the search expects, played out, and what happens to the routes along it.

use crate::quoridor::bits::Wide;
use crate::quoridor::board::Board;
use crate::quoridor::{Insight, Move, Position};
use crate::session::Game;

/// The far end of a line has hardly been searched.
const LONGEST: usize = 7;

/// Legal moves from a position.
#[derive(Clone, Debug)]
pub struct Forecast {
    pub(super) moves: Vec<Move>,
    /// The start, then the position after each move.
    pub(super) positions: Vec<Position>,
}

/// A move of a forecast that changes a route by more than a plain step does.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub(super) index: usize,
    /// The seat whose route a fence lengthens, or a jump shortens.
    pub(super) seat: usize,
}

impl Forecast {
    /// `first`, if given, and then the best line of `insight`, for as long as they can be played.
    pub(crate) fn new(start: &Position, first: Option<Move>, insight: &Insight) -> Self {
        let words = insight.lines.iter().take(1).flat_map(|line| &line.moves);
        let mut forecast = Self { moves: Vec::new(), positions: vec![start.clone()] };
        for step in first.into_iter().chain(words.map_while(|word| word.parse().ok())).take(LONGEST)
        {
            let Ok(next) = forecast.end().play(step) else { break };
            forecast.moves.push(step);
            forecast.positions.push(next);
        }
        forecast
    }

    /// The moves.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Who plays the move at `index`.
    pub fn mover(&self, index: usize) -> usize {
        self.positions[index].to_move()
    }

    pub(super) fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// A seat's route before and after the move at `index`.
    pub(super) fn lengths(&self, index: usize, seat: usize) -> (usize, usize) {
        (self.positions[index].route_length(seat), self.positions[index + 1].route_length(seat))
    }

    /// The steps that the move at `index` adds to a seat's route.
    pub(super) fn added(&self, index: usize, seat: usize) -> usize {
        let (before, after) = self.lengths(index, seat);
        after.saturating_sub(before)
    }

    /// The other player whose route the move at `index` lengthens most.
    pub(super) fn victim(&self, index: usize) -> Option<usize> {
        let others = (0..self.end().players()).filter(|&seat| seat != self.mover(index));
        others
            .max_by_key(|&seat| self.added(index, seat))
            .filter(|&seat| self.added(index, seat) > 0)
    }

    /// By how many steps a seat's route is shorter than a rival's, after so many moves.
    pub(super) fn margin(&self, moves: usize, seat: usize, rival: usize) -> isize {
        let length = |seat| self.positions[moves].route_length(seat) as isize;
        length(rival) - length(seat)
    }

    /// Whether the move at `index` is a jump that is worth two steps or more.
    pub(super) fn gains_by_jump(&self, index: usize) -> bool {
        let (before, after) = self.lengths(index, self.mover(index));
        after + 2 <= before
    }

    /// What each later move does for the first mover, or else against them, with its worth in steps.
    pub(super) fn turns(&self, is_own: bool) -> impl Iterator<Item = (Turn, usize)> {
        let own = self.mover(0);
        let indices =
            (1..self.moves.len()).filter(move |&index| (self.mover(index) == own) == is_own);
        indices.filter_map(move |index| {
            if self.gains_by_jump(index) {
                return Some((Turn { index, seat: self.mover(index) }, 1));
            }
            let seat = if is_own { self.victim(index)? } else { own };
            Some((Turn { index, seat }, self.added(index, seat))).filter(|&(_, worth)| worth > 0)
        })
    }

    /// The first mover's most telling later move.
    pub(crate) fn follow_up(&self) -> Option<Turn> {
        most_telling(self.turns(true))
    }
}

/// The greatest, where a later one, being less sure to come about, must be greater still.
pub(super) fn most_telling(turns: impl Iterator<Item = (Turn, usize)>) -> Option<Turn> {
    turns.max_by_key(|(turn, worth)| 3 * worth + LONGEST - turn.index).map(|(turn, _)| turn)
}

pub(crate) fn is_jump(position: &Position, step: Move) -> bool {
    let from = position.pawn(position.to_move());
    matches!(step, Move::Pawn(to) if from.file.abs_diff(to.file) + from.rank.abs_diff(to.rank) > 1)
}

/// The other player who is nearest to winning.
pub(crate) fn rival(position: &Position, seat: usize) -> usize {
    let others = (1..position.players()).map(|later| (seat + later) % position.players());
    others.min_by_key(|&other| position.route_length(other)).unwrap_or(seat)
}

/// The steps that `fence` would add to a seat's route if `placer` placed it now, if they could.
pub(super) fn cost(position: &Position, placer: usize, fence: Move, seat: usize) -> Option<usize> {
    let mut theirs = position.clone();
    theirs.board.turn = placer as u8;
    Some(theirs.play(fence).ok()?.route_length(seat) - position.route_length(seat))
}

/// The fence that would most lengthen a seat's route, if another player has one, and the length.
pub(crate) fn worst_fence(position: &Position, seat: usize) -> Option<(Move, usize)> {
    let armed =
        (0..position.players()).find(|&other| other != seat && position.fences_left(other) > 0)?;
    let board = Board { turn: armed as u8, ..position.board };
    let route = board.route(seat)?;
    let lengths = (board.legal_fences() & route.cuts).steps().filter_map(|fence| {
        Some((fence, board.after(fence).distance(seat).filter(|&length| length > route.length)?))
    });
    let (fence, length) = lengths.max_by_key(|&(_, length)| length)?;
    Some((Board::<Wide>::notation(fence), length.into()))
}
