//! The rule: every cell plays its neighbours and itself, then copies whichever of them earned most.

use crate::Chance;

/// The lowest bit of the score in a cell's merit.
const SCORE: u32 = 24;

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
    /// A cell that earns as much as its best neighbour keeps its strategy. Neighbours that tie draw
    /// lots, the same in every generation so that a grid can come to rest. Without lots the later
    /// strategy wins, which keeps every symmetry.
    pub(super) fn step(&mut self, payoffs: &[Vec<i64>], draws_lots: bool) {
        let (side, mut chance) = (self.side, draws_lots.then(|| Chance::new(1)));
        // A score, then a lot, and the strategy in the lowest byte.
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
                let lot = chance.as_mut().map_or(0, |chance| chance.bits() as u16);
                merits[row * side + column] = score << SCORE | i64::from(lot) << 8 | kind as i64;
            }
        }
        let best = best_of_three(&best_of_three(&merits, side), side);
        self.before.clone_from(&self.cells);
        for cell in 0..side * side {
            if best[cell] >> SCORE > merits[cell] >> SCORE {
                self.cells[cell] = best[cell] as u8;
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
