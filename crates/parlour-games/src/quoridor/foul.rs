use thiserror::Error;

use super::{Fence, Move, Square};

/// A broken rule of Quoridor.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Foul {
    /// The word, held here in quotation marks, is not notation.
    #[error("{0} is not a move. Write a square such as e2, or a fence such as e3h or e3v.")]
    Notation(String),
    /// The square or fence does not fit on a board of this size.
    #[error("{0} is off the {1}×{1} board.")]
    OffBoard(Move, u8),
    /// The player has placed every fence.
    #[error("There are no fences left to place, so the pawn must move.")]
    NoFencesLeft,
    /// The square is out of the pawn's reach.
    #[error("{0} is too far: a pawn moves one square, unless it jumps another pawn.")]
    TooFar(Square),
    /// A fence lies between the pawn and the square.
    #[error("A fence is in the way to {0}.")]
    FenceInTheWay(Square),
    /// The new fence shares a length with this one.
    #[error("That fence would overlap the one at {0}.")]
    Overlap(Fence),
    /// The new fence shares its middle with this one.
    #[error("That fence would cross the one at {0}.")]
    Crossing(Fence),
    /// The fence leaves the pawn on this square no route.
    #[error("That fence would seal off the pawn on {0}: every pawn must keep a route to its goal.")]
    RouteSealed(Square),
    /// A pawn stands on the square, perhaps the player's own.
    #[error("The square {0} is taken: a pawn must move to an empty one.")]
    SquareTaken(Square),
    /// A diagonal move without a blocked jump.
    #[error(
        "A side-step is not allowed here: a pawn goes diagonally only round a pawn that it cannot jump."
    )]
    SideStep,
    /// A jump over two pawns in a row.
    #[error("A pawn may not jump two pawns at once.")]
    TwoPawnsJumped,
    /// A pass by a player who can move.
    #[error("A player may pass only when there is no legal move.")]
    NeedlessPass,
    /// The game has been won or drawn.
    #[error("The game is over.")]
    GameOver,
}
