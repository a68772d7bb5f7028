//! What to draw on the board to show what a line does to the routes.

use std::ops::Range;

use super::forecast::{Forecast, Turn, rival};
use crate::quoridor::{Fence, Insight, Move, Position, Square};
use crate::session::Game;

/// Fences to come, and the routes with and without them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    /// The fences that are not on the board yet, and whose they are.
    pub fences: Vec<(Fence, usize)>,
    /// A fence from further down the line, which the routes take no account of.
    pub later: Option<(Fence, usize)>,
    /// The routes of the pawns that it concerns.
    pub trails: Vec<Trail>,
    /// The move that the routes are shown after.
    pub until: Option<Move>,
}

/// One pawn's way from where it stands to its goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    /// Whose pawn.
    pub seat: usize,
    /// Its steps in the line, and then a shortest route.
    pub route: Vec<Square>,
    /// The way that it would otherwise go, or nothing if that is much the same.
    pub otherwise: Vec<Square>,
}

impl Sketch {
    /// Some moves of `line`, set against some of `other` from the same position.
    pub(super) fn new(
        line: &Forecast,
        moves: Range<usize>,
        other: &Forecast,
        other_moves: Range<usize>,
        rival: usize,
    ) -> Self {
        let (own, start) = (line.mover(0), &line.positions[moves.start]);
        let trail = |seat| {
            let (route, mut otherwise) = (way(line, &moves, seat), way(other, &other_moves, seat));
            let parts_at_once = seat == own && route.get(1) != otherwise.get(1);
            if route.len() == otherwise.len() && !parts_at_once {
                otherwise.clear();
            }
            // With four pawns, every route at once would be a tangle.
            let matters = seat == own || seat == rival || !otherwise.is_empty();
            matters.then_some(Trail { seat, route, otherwise })
        };
        Self {
            fences: moves.clone().filter_map(|index| fence(line, index)).collect(),
            later: None,
            trails: (0..start.players()).filter_map(trail).collect(),
            until: moves.clone().last().map(|index| line.moves[index]),
        }
    }

    pub(super) fn foreseeing(self, line: &Forecast, turn: Option<Turn>) -> Self {
        Self { later: turn.and_then(|turn| fence(line, turn.index)), ..self }
    }

    /// What a hint's line does to the routes, if it places any fence.
    pub fn of_hint(position: &Position, insight: &Insight) -> Option<Self> {
        let line =
            Some(Forecast::new(position, None, insight)).filter(|it| !it.moves.is_empty())?;
        let sketch = Self::new(&line, 0..1, &line, 0..0, rival(position, position.to_move()));
        Some(sketch.foreseeing(&line, line.follow_up()))
            .filter(|sketch| !sketch.fences.is_empty() || sketch.later.is_some())
    }

    /// The routes just after a move, beside those that it has closed.
    pub fn of_move(before: &Position, step: Move) -> Option<Self> {
        let line = Forecast::new(before, Some(step), &Insight::default());
        let closes = matches!(line.moves.first()?, Move::Fence(_));
        let earlier = usize::from(!closes);
        Some(Self::new(&line, 1..1, &line, earlier..earlier, rival(before, before.to_move())))
            .filter(|_| line.end().outcome().is_none())
    }
}

fn fence(line: &Forecast, index: usize) -> Option<(Fence, usize)> {
    let Move::Fence(fence) = line.moves[index] else { return None };
    Some((fence, line.mover(index)))
}

fn way(line: &Forecast, moves: &Range<usize>, seat: usize) -> Vec<Square> {
    let walks =
        |&index: &usize| line.mover(index) == seat && matches!(line.moves[index], Move::Pawn(_));
    let walked = moves.clone().filter(walks).map(|index| line.positions[index].pawn(seat));
    walked.chain(line.positions[moves.end].route(seat)).collect()
}
