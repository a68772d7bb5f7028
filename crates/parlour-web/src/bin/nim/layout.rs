//! Where each piece lies on the stage, and which piece a point or a key leads to.

/// In pitches: a rack's rim, the gap from one row's pieces to the next's, and the room for a letter.
const RIM: f64 = 0.07;
const ROW_GAP: f64 = 0.4;
const LETTER: f64 = 0.55;
/// In pixels: the least room for a letter, and a pitch that suits a finger.
const LEAST_LETTER: f64 = 16.0;
const COMFORTABLE: f64 = 44.0;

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

/// Where one row's pieces lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rack {
    /// From one piece to the next.
    pub(crate) pitch: f64,
    pub(crate) per_line: usize,
    lines: usize,
    /// The top left of its first piece's square.
    pub(crate) corner: (f64, f64),
}

impl Rack {
    fn letter_room(&self) -> f64 {
        (LETTER * self.pitch).max(LEAST_LETTER)
    }

    /// Its left, top, width and height.
    pub(crate) fn bounds(&self) -> [f64; 4] {
        let (rim, (left, top)) = (RIM * self.pitch, self.corner);
        let width = self.letter_room() + self.per_line as f64 * self.pitch + rim;
        [left - self.letter_room(), top - rim, width, self.lines as f64 * self.pitch + 2.0 * rim]
    }

    pub(crate) fn letter_centre(&self) -> (f64, f64) {
        (self.corner.0 - 0.45 * self.letter_room(), self.corner.1 + self.pitch / 2.0)
    }
}

/// The starting rows, fitted to the stage.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    pub(crate) racks: Vec<Rack>,
}

/// The pitch and the pieces to a line that suit these rows. Wrapping makes a row harder to read, so
/// it is only for pieces that would be too small for a finger.
fn fit(rows: &[usize], (width, height): (f64, f64)) -> (f64, usize) {
    let pitch = |per_line: usize| {
        let tall: f64 = rows.iter().map(|row| row.div_ceil(per_line).max(1) as f64 + ROW_GAP).sum();
        let wide = per_line as f64 + RIM;
        (width / (wide + LETTER)).min((width - LEAST_LETTER) / wide).min(height / tall.max(3.0))
    };
    let longest = rows.iter().copied().max().unwrap_or(1).max(1);
    let better = |best, next| {
        if pitch(best) < 0.8 * COMFORTABLE && pitch(next) > 1.1 * pitch(best) { next } else { best }
    };
    let widths = [16, 12, 10, 8, 6, 4].into_iter().filter(|&width| width < longest);
    let per_line = widths.fold(longest, better);
    (pitch(per_line).max(1.0), per_line)
}

impl Layout {
    /// With a `close_up`, that row has pieces that suit a finger, and the rest share what is left.
    pub(crate) fn new(
        rows: &[usize],
        close_up: Option<usize>,
        (width, height): (f64, f64),
    ) -> Self {
        let rack = |row: usize, (pitch, per_line): (f64, usize)| {
            let (per_line, lines) = (per_line.min(row).max(1), row.div_ceil(per_line).max(1));
            Rack { pitch, per_line, lines, corner: (0.0, 0.0) }
        };
        let depth = |rack: &Rack| (rack.lines as f64 + ROW_GAP) * rack.pitch;
        let (mut others, mut room) = (rows.to_vec(), height);
        let enlarged = close_up.filter(|_| rows.len() > 1).map(|row| {
            let held = others.remove(row);
            let (pitch, per_line) = fit(&[held], (width, 0.55 * height));
            let enlarged = rack(held, (pitch.min(COMFORTABLE), per_line));
            room -= depth(&enlarged);
            (row, enlarged)
        });
        let usual = fit(&others, (width, room));
        let mut racks: Vec<Rack> = others.iter().map(|&row| rack(row, usual)).collect();
        if let Some((row, enlarged)) = enlarged {
            racks.insert(row, enlarged);
        }
        // Spare height goes between the racks, though not so much that they drift apart.
        let spare = height - racks.iter().map(depth).sum::<f64>();
        let gap =
            (spare / rows.len() as f64).min(usual.0 * if close_up.is_some() { 2.0 } else { 0.25 });
        let mut top = (spare - gap * (rows.len() - 1) as f64) / 2.0;
        for rack in &mut racks {
            let left = (width - rack.bounds()[2]) / 2.0 + rack.letter_room();
            rack.corner = (left, top + rack.pitch * (ROW_GAP / 2.0 - 0.04));
            top += depth(rack) + gap;
        }
        Self { racks }
    }

    pub(crate) fn centre(&self, Piece { row, index }: Piece) -> (f64, f64) {
        let Rack { pitch, per_line, corner, .. } = self.racks[row];
        let (column, line) = (index % per_line, index / per_line);
        (corner.0 + (column as f64 + 0.5) * pitch, corner.1 + (line as f64 + 0.5) * pitch)
    }

    pub(crate) fn piece_at(&self, (x, y): (f64, f64), rows: &[usize]) -> Option<Piece> {
        pieces(rows).take_while(|piece| piece.row < self.racks.len()).find(|&piece| {
            let centre = self.centre(piece);
            (x - centre.0).abs().max((y - centre.1).abs()) <= self.racks[piece.row].pitch / 2.0
        })
    }

    /// The row whose rack is nearest to a height on the stage.
    pub(crate) fn row_at(&self, y: f64) -> Option<usize> {
        (0..self.racks.len()).min_by_key(|&row| {
            let [_, top, _, height] = self.racks[row].bounds();
            (top - y).max(y - top - height) as i32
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

    /// The stages of a phone held upright and on its side.
    const PHONES: [(f64, f64); 2] = [(328.0, 318.0), (500.0, 270.0)];

    #[test]
    fn every_piece_is_on_the_stage_and_found_at_its_centre() {
        for rows in [&[3, 4, 5][..], &[1], &[0, 31, 2], &[31; 8]] {
            for (close_up, stage) in
                [None, Some(0), Some(rows.len() - 1)].into_iter().zip(PHONES.repeat(2))
            {
                let layout = Layout::new(rows, close_up, stage);
                for piece in pieces(rows) {
                    let (x, y) = layout.centre(piece);
                    assert!((0.0..stage.0).contains(&x) && (0.0..stage.1).contains(&y));
                    assert_eq!(layout.piece_at((x, y), rows), Some(piece));
                    assert_eq!(layout.row_at(y), Some(piece.row));
                }
                assert_eq!(layout.piece_at(layout.racks[0].letter_centre(), rows), None);
            }
        }
    }

    #[test]
    fn any_row_of_the_largest_board_comes_close_enough_for_a_finger() {
        for stage in PHONES {
            for row in 0..8 {
                assert!(Layout::new(&[31; 8], Some(row), stage).racks[row].pitch >= 36.0);
            }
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
