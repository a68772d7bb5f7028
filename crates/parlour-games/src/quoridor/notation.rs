//! Squares, fences and moves, in modern algebraic notation.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::Foul;
use crate::text::quote;

/// A square such as `e2`. It may lie off any particular board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Counted from the left, where `a` is 0.
    pub file: u8,
    /// Counted from the first player's side, where `1` is 0.
    pub rank: u8,
}

/// The way that a fence lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Orientation {
    /// Between two ranks.
    Horizontal,
    /// Between two files.
    Vertical,
}

/// A fence such as `e3h`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fence {
    /// Of the four squares that it touches, the nearest to `a1`.
    pub square: Square,
    /// The way that it lies.
    pub orientation: Orientation,
}

/// One turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// The pawn steps or jumps to this square.
    Pawn(Square),
    /// This fence is placed.
    Fence(Fence),
    /// Nothing else is legal.
    Pass,
}

impl Square {
    /// With the files of a board of this size reversed.
    pub(super) fn reflected(self, size: u8) -> Self {
        Self { file: size - 1 - self.file, ..self }
    }
}

impl Fence {
    pub(super) fn reflected(self, size: u8) -> Self {
        Self { square: self.square.reflected(size - 1), ..self }
    }
}

impl Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = if self.file < 26 { char::from(b'a' + self.file) } else { '?' };
        write!(f, "{file}{}", u32::from(self.rank) + 1)
    }
}

impl Display for Fence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.orientation {
            Orientation::Horizontal => 'h',
            Orientation::Vertical => 'v',
        };
        write!(f, "{}{letter}", self.square)
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pawn(square) => square.fmt(f),
            Self::Fence(fence) => fence.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// Reads either case.
impl FromStr for Move {
    type Err = Foul;

    fn from_str(word: &str) -> Result<Self, Foul> {
        let fence =
            |name, orientation| Some(Self::Fence(Fence { square: square(name)?, orientation }));
        match word.to_ascii_lowercase().as_bytes() {
            b"pass" => Some(Self::Pass),
            [name @ .., b'h'] => fence(name, Orientation::Horizontal),
            [name @ .., b'v'] => fence(name, Orientation::Vertical),
            name => square(name).map(Self::Pawn),
        }
        .ok_or_else(|| Foul::Notation(quote(word)))
    }
}

fn square(name: &[u8]) -> Option<Square> {
    let (file, number) = match *name {
        [file, units @ b'1'..=b'9'] => (file, units - b'0'),
        [file, tens @ b'1'..=b'9', units @ b'0'..=b'9'] => {
            (file, (tens - b'0') * 10 + units - b'0')
        }
        _ => return None,
    };
    file.is_ascii_lowercase().then(|| Square { file: file - b'a', rank: number - 1 })
}
