//! Evolution on a grid, after Nowak and May, "Evolutionary games and spatial chaos" (1992).

mod lattice;
mod link;

use self::lattice::Lattice;
use crate::Chance;

/// Payoffs are whole thousandths, so that equal scores are exactly equal.
const UNIT: i64 = 1_000;

/// How the cells are first set out.
#[derive(Clone, Debug)]
enum Start {
    /// One of the second strategy, amid the first.
    Centre,
    /// At random, by this seed.
    Scattered(u64),
    Painted(Vec<u8>),
}

/// A square of players with fixed edges. In each generation every cell plays its eight neighbours
/// and itself, and then takes the strategy of whichever of them earned most.
///
/// ```
/// # use parlour_games::{dilemma::lab::Grid, session::Keys};
/// let mut grid = Grid::read(&Keys::parse("size=9&temptation=1.85")?, None)?;
/// assert_eq!(grid.counts(), [80, 1]);
/// grid.step();
/// assert_eq!(grid.counts(), [72, 9]);
/// # Ok::<(), parlour_games::session::KeyError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grid {
    lattice: Lattice,
    /// What each strategy earns against each.
    payoffs: Vec<Vec<i64>>,
    /// Whether these are Nowak and May's cooperators and defectors.
    is_simple: bool,
    start: Start,
    generation: u32,
    /// The generation that a link asked for, which takes some steps to reach.
    destination: u32,
    /// Whether these cells are what the start and these payoffs lead to.
    follows_from_start: bool,
}

impl Grid {
    /// How many cells there are in a row.
    pub fn side(&self) -> usize {
        self.lattice.side
    }

    /// Each cell's strategy, row by row. With Nowak and May's rules, 0 cooperates and 1 defects.
    pub fn cells(&self) -> &[u8] {
        &self.lattice.cells
    }

    /// Each cell's colour, which for entrants is its strategy. Nowak and May's four show a change
    /// too: 0 still cooperates, 1 has begun to defect, 2 has begun to cooperate and 3 still defects.
    pub fn colours(&self) -> Vec<u8> {
        let mut colours = self.lattice.cells.clone();
        if self.is_simple {
            colours
                .iter_mut()
                .zip(&self.lattice.before)
                .for_each(|(now, before)| *now += 2 * before);
        }
        colours
    }

    /// How many cells each strategy holds.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.payoffs.len()];
        self.cells().iter().for_each(|&kind| counts[usize::from(kind)] += 1);
        counts
    }

    /// How many steps it has taken.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// Whether it has yet to reach the generation that its link named.
    pub fn is_catching_up(&self) -> bool {
        self.generation < self.destination
    }

    /// Moves on one generation, and says whether any cell changed.
    pub fn step(&mut self) -> bool {
        self.lattice.step(&self.payoffs, !self.is_simple);
        self.generation = self.generation.saturating_add(1);
        self.lattice.cells != self.lattice.before
    }

    /// Goes back to the start, with whatever was painted before the first step.
    pub fn reset(&mut self) {
        let (side, kinds) = (self.side(), self.payoffs.len());
        let mut cells = vec![0; side * side];
        match &self.start {
            Start::Centre => cells[side / 2 * (side + 1)] = u8::from(kinds > 1),
            Start::Scattered(seed) => {
                let mut chance = Chance::new(*seed);
                cells.fill_with(|| match self.is_simple {
                    // Nowak and May start with one defector in ten.
                    true => u8::from(chance.below(10) == 0),
                    false => chance.below(kinds) as u8,
                });
            }
            Start::Painted(painted) => cells.clone_from(painted),
        }
        self.lattice = Lattice::new(side, cells);
        (self.generation, self.destination, self.follows_from_start) = (0, 0, true);
    }

    /// Gives a strategy the cells within `reach` of the line between two, each a row and a column.
    pub fn paint(&mut self, [from, to]: [[usize; 2]; 2], reach: usize, kind: usize) {
        let (side, kind) = (self.side(), kind.min(self.payoffs.len() - 1) as u8);
        let [from, to] = [from, to].map(|cell| cell.map(|place| place.min(side - 1)));
        let steps = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])).max(1);
        for step in 0..=steps {
            let [rows, columns] = [0, 1].map(|axis| {
                let middle = (from[axis] * (steps - step) + to[axis] * step + steps / 2) / steps;
                middle.saturating_sub(reach)..middle.saturating_add(reach).min(side - 1) + 1
            });
            for row in rows {
                let stretch = row * side + columns.start..row * side + columns.end;
                self.lattice.cells[stretch.clone()].fill(kind);
                self.lattice.before[stretch].fill(kind);
            }
        }
        if self.generation == 0 {
            self.start = Start::Painted(self.cells().to_vec());
        }
        self.note_meddling();
    }

    /// What a defector earns from a cooperator, where two cooperators earn 1 each. Only Nowak and
    /// May's rules have one.
    pub fn temptation(&self) -> Option<f64> {
        self.is_simple.then(|| self.payoffs[1][0] as f64 / UNIT as f64)
    }

    /// Changes the temptation from this generation on, to the nearest thousandth from 0 to 10.
    pub fn set_temptation(&mut self, temptation: f64) {
        if self.is_simple {
            self.payoffs[1][0] = thousandths(temptation.clamp(0.0, 10.0));
            self.note_meddling();
        }
    }

    fn note_meddling(&mut self) {
        (self.destination, self.follows_from_start) = (0, self.generation == 0);
    }
}

fn thousandths(number: f64) -> i64 {
    (number * UNIT as f64).round() as i64
}
