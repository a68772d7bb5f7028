use super::bits::{Bits, Wide};
use super::board::Board;
use super::repetition::RepetitionHistory;
use super::{Fence, Foul, Layout, Move, Setup, Square};
use crate::session::Outcome;

/// A side of the board, as the first player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The last rank.
    Top,
    /// The last file.
    Right,
    /// Rank 1.
    Bottom,
    /// File `a`.
    Left,
}

impl Side {
    pub(super) const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];
}

/// A legal position, with as much of its past as the rule on repetition needs. It is played
/// through [`Game`](crate::session::Game). A method that takes a seat panics if there is no such seat.
#[derive(Clone, Debug)]
pub struct Position {
    pub(super) board: Board<Wide>,
    pub(super) history: RepetitionHistory,
    /// For each seat, its pawn moves and its fences so far.
    pub(super) move_counts: [[u16; 2]; 4],
    pub(super) time_ms: u32,
    pub(super) rating: u16,
    pub(super) outcome: Option<Outcome>,
}

impl Position {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            board: setup.board(),
            history: RepetitionHistory::default(),
            move_counts: [[0; 2]; 4],
            time_ms: setup.time_ms(),
            rating: setup.rating(),
            outcome: None,
        }
    }

    /// The squares along each side.
    pub fn size(&self) -> u8 {
        self.board.size
    }

    /// Two or four.
    pub fn players(&self) -> usize {
        self.board.seats().len()
    }

    /// Where a seat's pawn stands.
    pub fn pawn(&self, seat: usize) -> Square {
        Board::<Wide>::square(self.board.pawns[seat])
    }

    /// The side that a seat races to.
    pub fn goal(&self, seat: usize) -> Side {
        self.board.goal_side(seat)
    }

    /// The fences that a seat still holds.
    pub fn fences_left(&self, seat: usize) -> u8 {
        self.board.hands[seat]
    }

    /// The fences on the board.
    pub fn fences(&self) -> Vec<Fence> {
        self.board.placed().collect()
    }

    /// The squares that the pawn to move may go to.
    pub fn pawn_moves(&self) -> Vec<Square> {
        let targets = if self.outcome.is_some() { Wide::EMPTY } else { self.board.pawn_targets() };
        targets.indices().map(Board::<Wide>::square).collect()
    }

    /// The steps from a seat's pawn to its goal, ignoring other pawns.
    pub fn route_length(&self, seat: usize) -> usize {
        self.board.distance(seat).map_or(0, usize::from)
    }

    /// One shortest route, from the pawn's own square to its goal, which turns only when it must.
    pub fn route(&self, seat: usize) -> Vec<Square> {
        let board = &self.board;
        let mut wavefronts = Vec::new();
        let mut here = Wide::bit(board.pawns[seat]);
        board.flood(board.goal(seat), here, |_, reached| wavefronts.push(reached));
        let mut squares = vec![self.pawn(seat)];
        let mut heading = self.goal(seat);
        for nearer in wavefronts.into_iter().rev() {
            let mut sides = [heading].into_iter().chain(Side::ALL);
            heading =
                sides.find(|&side| (board.towards(here, side) & nearer).any()).unwrap_or(heading);
            here = board.towards(here, heading);
            squares.extend(here.indices().map(Board::<Wide>::square));
        }
        squares
    }

    /// Whether two squares are neighbours with no fence between them.
    pub(super) fn is_open(&self, from: Square, to: Square) -> bool {
        self.board.neighbours(Wide::bit(Board::<Wide>::index(from))).has(Board::<Wide>::index(to))
    }

    /// How often this position has stood on the board, counting now. The third time is a draw.
    pub fn occurrences(&self) -> usize {
        let now = (self.board.pawns, self.board.turn);
        1 + self.history.iter().filter(|&earlier| earlier == now).count()
    }

    /// The pieces, as an editor or a link's `position` holds them.
    pub fn layout(&self) -> Layout {
        Layout::of(&self.board)
    }

    /// Checks a move without playing it.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn check(&self, step: Move) -> Result<(), Foul> {
        if self.outcome.is_some() { Err(Foul::GameOver) } else { self.board.check(step) }
    }

    /// The position after a move that is known to be legal.
    pub(super) fn after(&self, step: Move) -> Self {
        let board = self.board.after(Board::<Wide>::step(step));
        let history = match step {
            Move::Fence(_) => RepetitionHistory::default(),
            _ => self.history.with((self.board.pawns, self.board.turn)),
        };
        let mut next = Self { board, history, ..*self };
        let count =
            &mut next.move_counts[self.board.mover()][usize::from(matches!(step, Move::Fence(_)))];
        *count = count.saturating_add(1);
        next.outcome = match board.winner() {
            Some(seat) => Some(Outcome::Won(seat)),
            None => (next.occurrences() >= 3).then_some(Outcome::Drawn),
        };
        next
    }
}
