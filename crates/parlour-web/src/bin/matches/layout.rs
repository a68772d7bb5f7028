//! Where each match of the pile lies.

/// In match lengths: from one match to the next, between groups, and from row to row.
const PITCH: f64 = 0.17;
const GROUP_GAP: f64 = 0.2;
const ROW: f64 = 1.14;
const LONGEST: f64 = 190.0;

/// The pile, fitted to a tray.
pub(crate) struct Layout {
    /// A match's length.
    pub(crate) length: f64,
    group: usize,
    /// Empty places before the first match, which stand the odd one apart.
    lead: usize,
    cell_width: f64,
    columns: usize,
    origin: (f64, f64),
}

impl Layout {
    /// Fits `count` matches, in groups if `group` is given, with the first alone if `odd_one`.
    pub(crate) fn new(count: usize, group: Option<usize>, odd_one: bool, tray: (f64, f64)) -> Self {
        let gap = if group.is_some() { GROUP_GAP } else { 0.0 };
        let group = group.unwrap_or(1);
        let lead = if odd_one { group - 1 } else { 0 };
        let (cells, cell) = ((count + lead).div_ceil(group), group as f64 * PITCH + gap);
        let fit = |rows: usize| {
            let width = cells.div_ceil(rows) as f64 * cell;
            (tray.0 / width).min(tray.1 / (rows as f64 * ROW)).min(LONGEST)
        };
        let rows =
            (1..=cells).fold(1, |best, rows| if fit(rows) > fit(best) { rows } else { best });
        let (length, columns) = (fit(rows), cells.div_ceil(rows));
        let spare = (
            tray.0 - (columns as f64 * cell - gap) * length,
            tray.1 - (rows as f64 * ROW - (ROW - 1.0)) * length,
        );
        let origin = (spare.0 / 2.0, spare.1 / 2.0);
        Self { length, group, lead, cell_width: cell * length, columns, origin }
    }

    /// The middle of the top of a match, counted from the one that is taken last.
    pub(crate) fn top(&self, index: usize) -> (f64, f64) {
        let (cell, place) = ((index + self.lead) / self.group, (index + self.lead) % self.group);
        let across = (cell % self.columns) as f64 * self.cell_width;
        (
            self.origin.0 + across + (place as f64 + 0.5) * PITCH * self.length,
            self.origin.1 + (cell / self.columns) as f64 * ROW * self.length,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pile_fits_its_tray() {
        for (count, group) in
            [(5, None), (21, Some(4)), (200, Some(21)), (999, None), (999, Some(4))]
        {
            let layout = Layout::new(count, group, group.is_some(), (320.0, 150.0));
            for (x, y) in (0..count).map(|index| layout.top(index)) {
                assert!((0.0..=320.0).contains(&x) && y >= 0.0 && y + layout.length <= 150.0);
            }
        }
    }

    #[test]
    fn the_odd_match_stands_apart_from_the_fours() {
        let layout = Layout::new(9, Some(4), true, (800.0, 100.0));
        let gap = |index: usize| layout.top(index + 1).0 - layout.top(index).0;
        let wide: Vec<usize> = (0..8).filter(|&index| gap(index) > 1.5 * gap(1)).collect();
        assert_eq!(wide, [0, 4]);
    }
}
