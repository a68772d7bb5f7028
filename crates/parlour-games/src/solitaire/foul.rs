use thiserror::Error;

use super::Hole;

/// Why a jump cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Foul {
    /// The quoted word is not notation.
    #[error("{0} is not a move. Name the ball’s hole and where it lands, like d2-d4 or g3-g5-e5.")]
    Notation(String),
    /// The board lacks a hole of this name.
    #[error("This board has no hole {0}.")]
    NoSuchHole(String),
    /// The jump starts from a hollow.
    #[error("There is no ball on {0} to jump with.")]
    NoBall(Hole),
    /// The holes are not two apart along a line of the board.
    #[error("A ball cannot jump from {0} to {1}: it lands exactly two holes away, {2}.")]
    OutOfReach(Hole, Hole, &'static str),
    /// The jump lands on a ball.
    #[error("A ball must land in an empty hole, and {0} is taken.")]
    Taken(Hole),
    /// The jump passes over a hollow.
    #[error("A ball must jump over another ball, and {0} is empty.")]
    NothingToJump(Hole),
}
