//! A grid as a link: its start and a generation to play up to, or else a picture of its cells.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::lattice::Lattice;
use super::{Grid, Start, UNIT, thousandths};
use crate::dilemma::lab::{Experiment, Probability, decimal};
use crate::session::{KeyError, Keys};

/// The most generations that opening a link will play.
const LONGEST_REPLAY: u32 = 500;
const LARGEST_PAYOFF: f64 = 100_000.0;

impl Grid {
    /// Reads a link's keys. `scores` holds each strategy's score a round against each, row by row.
    /// Without them, the cells are Nowak and May's cooperators and defectors.
    ///
    /// # Errors
    /// Names the key that cannot be used.
    pub fn read(keys: &Keys, scores: Option<&[f64]>) -> Result<Self, KeyError> {
        let side = keys.number("size", 3..=200)?.unwrap_or(99);
        let payoffs = match scores {
            Some(scores) => payoffs_of(scores)?,
            None => vec![vec![UNIT, 0], vec![read_temptation(keys)?, 0]],
        };
        let usual = if scores.is_some() { "scattered" } else { "centre" };
        let start = match keys.choice("start", &["centre", "scattered"])?.unwrap_or(usual) {
            "centre" => Start::Centre,
            _ => Start::Scattered(keys.number("scatter", 0..=u64::MAX)?.unwrap_or(1)),
        };
        let painted = read_cells(keys, "painted", side, payoffs.len());
        let present = read_cells(keys, "present", side, scores.map_or(4, |_| payoffs.len()));
        let mut grid = Self {
            lattice: Lattice::new(side, Vec::new()),
            payoffs,
            is_simple: scores.is_none(),
            start: painted?.map_or(start, Start::Painted),
            generation: 0,
            destination: 0,
            follows_from_start: true,
        };
        grid.reset();
        if let Some(cells) = present? {
            grid.generation = keys.number("generation", 0..=u32::MAX)?.unwrap_or(0);
            (grid.lattice, grid.follows_from_start) = (Lattice::new(side, cells), false);
            if grid.is_simple {
                grid.lattice.cells.iter_mut().for_each(|colour| *colour %= 2);
                grid.lattice.before.iter_mut().for_each(|colour| *colour /= 2);
            }
        } else {
            grid.destination = keys.number("generation", 0..=LONGEST_REPLAY)?.unwrap_or(0);
        }
        Ok(grid)
    }

    /// The keys that [`Grid::read`] reads.
    pub fn to_keys(&self) -> Keys {
        let mut keys = Keys::default();
        let picture = |cells: &[u8]| BASE64.encode(compress_to_vec_zlib(cells, 1));
        keys.set("size", self.side());
        if let Some(temptation) = self.temptation() {
            let digits = decimal(temptation, 3);
            keys.set("temptation", digits.trim_end_matches('0').trim_end_matches('.'));
        }
        match &self.start {
            Start::Centre => keys.set("start", "centre"),
            Start::Scattered(seed) => {
                keys.set("start", "scattered");
                keys.set("scatter", seed);
            }
            Start::Painted(cells) => keys.set("painted", picture(cells)),
        }
        let generation = self.generation.max(self.destination);
        keys.set("generation", generation);
        if !self.follows_from_start || generation > LONGEST_REPLAY {
            keys.set("present", picture(&self.colours()));
        }
        keys
    }
}

/// A cell at the edge plays fewer games, so negative scores are raised until the least is 0.
fn payoffs_of(scores: &[f64]) -> Result<Vec<Vec<i64>>, KeyError> {
    let kinds = scores.len().isqrt();
    let usable = (1..=Experiment::MAX_ENTRANTS).contains(&kinds)
        && kinds * kinds == scores.len()
        && scores.iter().all(|score| score.abs() <= LARGEST_PAYOFF);
    if !usable {
        return Err(KeyError::new("A grid needs from 1 to 200 strategies that have all met."));
    }
    let floor = scores.iter().copied().fold(0.0, f64::min);
    let row = |row: &[f64]| row.iter().map(|score| thousandths(score - floor)).collect();
    Ok(scores.chunks(kinds).map(row).collect())
}

fn read_temptation(keys: &Keys) -> Result<i64, KeyError> {
    let text = keys.get("temptation").unwrap_or("1.85");
    // A percentage is read exactly, and with either kind of decimal point.
    let number = Probability::parse(&format!("{text}%")).map(|part| 100.0 * part.fraction());
    (number.map(thousandths).filter(|&temptation| temptation <= 10 * UNIT))
        .ok_or_else(|| KeyError::expected("temptation", "a number from 0 to 10", text))
}

fn read_cells(
    keys: &Keys,
    key: &str,
    side: usize,
    kinds: usize,
) -> Result<Option<Vec<u8>>, KeyError> {
    let Some(text) = keys.get(key) else { return Ok(None) };
    let bytes = BASE64.decode(text.trim()).unwrap_or_default();
    match decompress_to_vec_zlib_with_limit(&bytes, side * side) {
        Ok(cells)
            if cells.len() == side * side && cells.iter().all(|&k| usize::from(k) < kinds) =>
        {
            Ok(Some(cells))
        }
        _ => Err(KeyError::new(
            "Its picture of the grid is cut short, damaged, or of another size or other strategies.",
        )),
    }
}
