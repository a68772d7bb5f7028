use std::fmt::{self, Display};

/// The most rows or columns that a board may have.
const SIDE: u8 = 9;

/// A place on the grid. Columns are lettered from the left and rows numbered from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hole {
    column: u8,
    row: u8,
}

impl Hole {
    /// The hole that a name such as `d4` stands for.
    pub const fn named(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [letter @ b'a'..=b'i', digit @ b'1'..=b'9'] => {
                Some(Self { column: letter - b'a', row: digit - b'1' })
            }
            _ => None,
        }
    }

    pub(super) fn at(column: i32, row: i32) -> Option<Self> {
        let on_grid = |n| u8::try_from(n).ok().filter(|&n| n < SIDE);
        Some(Self { column: on_grid(column)?, row: on_grid(row)? })
    }

    /// Its column, from 0 at the left.
    pub fn column(self) -> i32 {
        self.column.into()
    }

    /// Its row, from 0 at the top.
    pub fn row(self) -> i32 {
        self.row.into()
    }

    pub(super) fn step(self, (right, down): (i32, i32)) -> Option<Self> {
        Self::at(self.column() + right, self.row() + down)
    }

    pub(super) fn bit(self) -> u128 {
        1 << (self.row * SIDE + self.column)
    }

    /// The holes whose bits are in a set, in reading order.
    pub(super) fn each_of(mut set: u128) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let index = (set != 0).then(|| set.trailing_zeros() as u8)?;
            set &= set - 1;
            Some(Self { column: index % SIDE, row: index / SIDE })
        })
    }
}

impl Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}
