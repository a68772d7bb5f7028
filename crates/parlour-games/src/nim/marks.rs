use super::Take;

/// The pieces that a player has marked to take. They always lie in one row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    row: usize,
    /// Bit `n` is set when the row's piece `n` is marked.
    pieces: u32,
}

impl Marks {
    /// Marks or unmarks a piece. Marking one in another row starts afresh there.
    pub fn toggle(&mut self, row: usize, piece: usize) {
        let kept = if row == self.row { self.pieces } else { 0 };
        *self = Self { row, pieces: kept ^ 1u32.checked_shl(piece as u32).unwrap_or(0) };
    }

    /// Marks a run of one row's pieces, from either end, in place of any other marks.
    pub fn sweep(&mut self, row: usize, from: usize, to: usize) {
        *self = Self { row, pieces: 0 };
        (from.min(to)..=from.max(to)).for_each(|piece| self.toggle(row, piece));
    }

    /// Whether a piece is marked.
    pub fn contains(self, row: usize, piece: usize) -> bool {
        row == self.row && self.pieces.checked_shr(piece as u32).is_some_and(|bits| bits & 1 == 1)
    }

    /// The move that takes the marked pieces, if there are any.
    pub fn take(self) -> Option<Take> {
        (self.pieces != 0)
            .then(|| Take { row: self.row, pieces: self.pieces.count_ones() as usize })
    }
}
