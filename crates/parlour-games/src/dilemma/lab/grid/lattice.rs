//! The rule: every cell plays its neighbours and itself, then copies whichever of them earned most.

/// A square of cells, each holding the place of its strategy.
#[derive(Clone, Debug)]
pub(super) struct Lattice {
    pub(super) side: usize,
    /// Row by row.
    pub(super) cells: Vec<u8>,
    /// The cells a generation ago.
    pub(super) before: Vec<u8>,
}

impl Lattice {
    pub(super) fn new(side: usize, cells: Vec<u8>) -> Self {
        Self { side, before: cells.clone(), cells }
    }

    /// Moves every cell on at once. `payoffs` has a row for each strategy, and nothing negative.
    ///
    /// A cell that earns as much as its best neighbour keeps its strategy. Of other strategies
    /// that tie, one is favoured by `turn` and not by where it lies, which keeps every symmetry.
    pub(super) fn step(&mut self, payoffs: &[Vec<i64>], turn: u32) {
        let (side, kinds) = (self.side, payoffs.len());
        let shift = turn as usize % kinds;
        // A score, with its strategy's precedence in the lowest byte.
        let mut merits = vec![0; side * side];
        for row in 0..side {
            let rows = row.saturating_sub(1) * side..(row + 2).min(side) * side;
            for column in 0..side {
                let kind = usize::from(self.cells[row * side + column]);
                let (earns, mut score) = (&payoffs[kind][..], 0);
                let (left, right) = (column.saturating_sub(1), (column + 2).min(side));
                // Pages are built for size, which leaves iterators too slow for this loop.
                let mut start = rows.start;
                while start < rows.end {
                    let mut other = start + left;
                    while other < start + right {
                        score += earns[usize::from(self.cells[other])];
                        other += 1;
                    }
                    start += side;
                }
                merits[row * side + column] = score << 8 | ((kind + shift) % kinds) as i64;
            }
        }
        let best = best_of_three(&best_of_three(&merits, side), side);
        self.before.clone_from(&self.cells);
        for cell in 0..side * side {
            if best[cell] >> 8 > merits[cell] >> 8 {
                self.cells[cell] = (((best[cell] & 0xFF) as usize + kinds - shift) % kinds) as u8;
            }
        }
    }
}

/// The greatest of each value and those to its left and right, with rows turned into columns.
/// Twice over, that is the greatest in each neighbourhood.
fn best_of_three(values: &[i64], side: usize) -> Vec<i64> {
    let mut best = vec![0; side * side];
    for row in 0..side {
        let line = &values[row * side..][..side];
        let (mut left, mut own, mut column) = (0, line[0], 0);
        while column < side {
            let right = if column + 1 < side { line[column + 1] } else { 0 };
            let beside = if left > right { left } else { right };
            best[column * side + row] = if own > beside { own } else { beside };
            (left, own, column) = (own, right, column + 1);
        }
    }
    best
}
