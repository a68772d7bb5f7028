//! Where each piece lies on the stage, and which piece a point or a key leads to.

/// In pitches: the room for a row's letter, and the gap between rows.
const LETTER: f64 = 0.8;
const ROW_GAP: f64 = 0.3;
const WIDEST_PITCH: f64 = 120.0;

/// A piece, by its row and its place in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) row: usize,
    pub(crate) index: usize,
}

impl Piece {
    /// The piece that an arrow key, Home or End leads to, passing over empty rows.
    pub(crate) fn towards(self, key: &str, rows: &[usize]) -> Option<Self> {
        let held = |&row: &usize| rows[row] > 0;
        let (row, index) = match key {
            "ArrowLeft" => (Some(self.row), self.index.saturating_sub(1)),
            "ArrowRight" => (Some(self.row), self.index + 1),
            "Home" => (Some(self.row), 0),
            "End" => (Some(self.row), usize::MAX),
            "ArrowUp" => ((0..self.row).rfind(held), self.index),
            "ArrowDown" => ((self.row + 1..rows.len()).find(held), self.index),
            _ => return None,
        };
        Self { row: row.unwrap_or(self.row), index }.nearest(rows)
    }

    /// This piece, or one close by if it has been taken.
    pub(crate) fn nearest(self, rows: &[usize]) -> Option<Self> {
        let row = (0..rows.len())
            .filter(|&row| rows[row] > 0)
            .min_by_key(|row| row.abs_diff(self.row))?;
        Some(Self { row, index: self.index.min(rows[row] - 1) })
    }
}

/// The starting rows, fitted to the stage. A long row wraps if that makes the pieces larger.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    /// From one piece to the next.
    pub(crate) pitch: f64,
    pub(crate) per_line: usize,
    left: f64,
    tops: Vec<f64>,
}

impl Layout {
    pub(crate) fn new(rows: &[usize], (width, height): (f64, f64)) -> Self {
        let lines = |row: usize, per_line: usize| row.div_ceil(per_line).max(1) as f64 + ROW_GAP;
        let tall = |per_line| rows.iter().map(|&row| lines(row, per_line)).sum::<f64>();
        let wide = |per_line: usize| per_line as f64 + LETTER + ROW_GAP;
        let fit =
            |per_line| (width / wide(per_line)).min(height / tall(per_line)).min(WIDEST_PITCH);
        let longest = rows.iter().copied().max().unwrap_or(1).max(1);
        // Wrapping makes a row harder to read, so it is for pieces too small to tap.
        let better =
            |best, next| if fit(best) < 32.0 && fit(next) > fit(best) { next } else { best };
        // These widths keep a row's groups whole where they can be.
        let per_line =
            [16, 8, 4].into_iter().filter(|&width| width < longest).fold(longest, better);
        let pitch = fit(per_line);
        let mut top = (height - (tall(per_line) - ROW_GAP) * pitch) / 2.0;
        let mut tops = Vec::new();
        for &row in rows {
            tops.push(top);
            top += lines(row, per_line) * pitch;
        }
        Self { pitch, per_line, left: (width - (per_line as f64 - LETTER) * pitch) / 2.0, tops }
    }

    pub(crate) fn centre(&self, Piece { row, index }: Piece) -> (f64, f64) {
        let (column, line) = (index % self.per_line, index / self.per_line);
        (
            self.left + (column as f64 + 0.5) * self.pitch,
            self.tops[row] + (line as f64 + 0.5) * self.pitch,
        )
    }

    pub(crate) fn letter_centre(&self, row: usize) -> (f64, f64) {
        (self.left - LETTER * self.pitch / 2.0, self.tops[row] + self.pitch / 2.0)
    }

    pub(crate) fn piece_at(&self, (x, y): (f64, f64), rows: &[usize]) -> Option<Piece> {
        pieces(rows).find(|&piece| {
            let centre = self.centre(piece);
            (x - centre.0).abs().max((y - centre.1).abs()) <= self.pitch / 2.0
        })
    }
}

/// Every piece of these rows.
pub(crate) fn pieces(rows: &[usize]) -> impl Iterator<Item = Piece> {
    rows.iter()
        .enumerate()
        .flat_map(|(row, &held)| (0..held).map(move |index| Piece { row, index }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_is_on_the_stage_and_found_at_its_centre() {
        for rows in [&[3, 4, 5][..], &[1], &[0, 31, 2], &[31; 8]] {
            let layout = Layout::new(rows, (340.0, 300.0));
            for piece in pieces(rows) {
                let (x, y) = layout.centre(piece);
                assert!((0.0..340.0).contains(&x) && (0.0..300.0).contains(&y));
                assert_eq!(layout.piece_at((x, y), rows), Some(piece));
            }
            assert_eq!(layout.piece_at(layout.letter_centre(0), rows), None);
        }
    }

    #[test]
    fn arrows_pass_over_empty_rows_and_stop_at_the_edges() {
        let (rows, start) = ([2, 0, 5], Piece { row: 2, index: 4 });
        assert_eq!(start.towards("ArrowUp", &rows), Some(Piece { row: 0, index: 1 }));
        assert_eq!(start.towards("ArrowRight", &rows), Some(start));
        assert_eq!(start.towards("ArrowDown", &rows), Some(start));
        assert_eq!(start.towards("x", &rows), None);
    }
}
