//! Finds a pagoda function that refutes a position, by linear programming.
//!
//! The unknowns are a weight for each hole and a floor. No jump may gain weight, no goal may weigh
//! less than the floor, and all those margins add up to one. Only the objective depends on the
//! position, so each search starts from the last one's answer and takes a few pivots.

use super::layout::{Holes, Layout, members};
use crate::Chance;

const TINY: f64 = 1e-7;
const MOST_PIVOTS: usize = 400;

pub(super) struct Simplex {
    /// Each row gives a basic variable: a factor for each other variable, then a constant. The
    /// unknowns come first, and stay basic. The margins follow, and the objective is last.
    rows: Vec<Vec<f64>>,
    unknowns: usize,
    /// Which margin each row and each column stands for.
    in_row: Vec<usize>,
    in_column: Vec<usize>,
}

/// The margin that is left of the total of one.
const REMAINDER: usize = 0;

impl Simplex {
    pub(super) fn new(layout: &Layout, goals: Holes) -> Self {
        let floor = layout.holes.len();
        let unknowns = floor + 1;
        let row = |terms: &[(usize, f64)]| {
            let mut row = vec![0.0; unknowns + 1];
            terms.iter().for_each(|&(column, factor)| row[column] = factor);
            row
        };
        let jumps = layout.leaps.iter().map(|leap| leap.path);
        let mut margins: Vec<Vec<f64>> = jumps
            .map(|[from, over, to]| row(&[(from, 1.0), (over, 1.0), (to, -1.0)]))
            .chain(members(goals).map(|goal| row(&[(goal, 1.0), (floor, -1.0)])))
            .collect();
        let mut remainder = row(&[(unknowns, 1.0)]);
        let mut chance = Chance::new(0);
        for margin in &mut margins {
            remainder.iter_mut().zip(&*margin).for_each(|(total, factor)| *total -= factor);
            // Without a little play every margin ties at zero, and the method circles.
            margin[unknowns] = 1e-6 * (1.0 + chance.fraction());
        }
        let identity = (0..unknowns).map(|unknown| row(&[(unknown, 1.0)]));
        let rows: Vec<_> = identity.chain([remainder]).chain(margins).chain([row(&[])]).collect();
        let in_row = (0..rows.len()).map(|row| row.wrapping_sub(unknowns)).collect();
        let mut simplex = Self { rows, unknowns, in_row, in_column: vec![usize::MAX; unknowns] };
        for column in 0..unknowns {
            let limit = simplex.limit(column, 1.0).or_else(|| simplex.limit(column, -1.0));
            let row = limit.expect("every hole takes part in some jump");
            simplex.pivot(row, column);
            // That row now repeats an unknown's own, and an unknown may be negative.
            simplex.rows.remove(row);
            simplex.in_row.remove(row);
        }
        simplex
    }

    /// Weights under which `balls` weigh less than every goal, if there are any. They are only as
    /// exact as floating point, so the caller must check them.
    pub(super) fn refute(&mut self, balls: Holes) -> Option<Vec<f64>> {
        let (floor, last) = (self.unknowns - 1, self.rows.len() - 1);
        let mut shortfall = self.rows[floor].clone();
        for ball in members(balls) {
            shortfall.iter_mut().zip(&self.rows[ball]).for_each(|(sum, factor)| *sum -= factor);
        }
        self.rows[last] = shortfall;
        for _ in 0..MOST_PIVOTS {
            let gains = &self.rows[last][..self.unknowns];
            let column = (0..gains.len()).max_by(|&a, &b| gains[a].total_cmp(&gains[b]))?;
            if gains[column] < TINY {
                // The remainder's column is the answer with the play taken out again.
                let column = self.in_column.iter().position(|&margin| margin == REMAINDER)?;
                let weights = self.rows[..floor].iter().map(|row| -row[column]);
                return (gains[column] < -TINY).then(|| weights.collect());
            }
            self.pivot(self.limit(column, 1.0)?, column);
        }
        None
    }

    /// The margin that runs out first as a column's variable moves in `direction`.
    fn limit(&self, column: usize, direction: f64) -> Option<usize> {
        let rate = |row: usize| -direction * self.rows[row][column];
        (self.unknowns..self.rows.len() - 1)
            .filter(|&row| rate(row) > TINY)
            .map(|row| (row, self.rows[row][self.unknowns] / rate(row)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(row, _)| row)
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let mut solved = std::mem::take(&mut self.rows[row]);
        let scale = -1.0 / std::mem::replace(&mut solved[column], -1.0);
        solved.iter_mut().for_each(|factor| *factor *= scale);
        for other in self.rows.iter_mut().filter(|other| !other.is_empty()) {
            let share = std::mem::take(&mut other[column]);
            if share.abs() > 1e-11 {
                other.iter_mut().zip(&solved).for_each(|(sum, factor)| *sum += share * factor);
            }
        }
        self.rows[row] = solved;
        std::mem::swap(&mut self.in_row[row], &mut self.in_column[column]);
    }
}
