//! Where everything is on the canvas. Every size derives from one unit: a square and a gap.

use parlour_games::quoridor::{Fence, Orientation, Side, Square};

/// A place on the canvas, in CSS pixels.
pub type Point = (f64, f64);
/// A place on the board, in units. The centre of `a1` is `(0, 0)`, and that of `b3` is `(1, 2)`.
pub type Spot = (f64, f64);
/// Left, top, width and height.
pub type Rect = [f64; 4];

/// A step in files and ranks towards the top, right, bottom and left of an unturned board.
const HEADINGS: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The size and place of a board, and which way it faces.
#[derive(Clone, Copy, PartialEq)]
pub struct Geometry {
    /// The squares along each side.
    pub size: u8,
    /// Quarter turns anticlockwise.
    pub turns: usize,
    /// The middle of the board.
    pub centre: Point,
    /// A square and a gap.
    pub unit: f64,
    /// The gap between squares.
    pub gap: f64,
    /// The wood around the squares.
    pub rim: f64,
}

/// The quarter turns that bring a side to the top.
pub fn turns_to_top(side: Side) -> usize {
    match side {
        Side::Top => 0,
        Side::Right => 1,
        Side::Bottom => 2,
        Side::Left => 3,
    }
}

/// The middle of a square.
pub fn square_spot(square: Square) -> Spot {
    (square.file.into(), square.rank.into())
}

/// The crossing of gaps at a fence's middle.
pub fn fence_spot(fence: Fence) -> Spot {
    let (x, y) = square_spot(fence.square);
    (x + 0.5, y + 0.5)
}

impl Geometry {
    /// The largest board that fits a canvas. `gap` is a share of the unit.
    pub fn new((width, height): Point, size: u8, turns: usize, gap: f64) -> Self {
        let (side, centre) = (width.min(height), (width / 2.0, height / 2.0));
        let rim = (side * 0.038).max(12.0);
        let unit = ((side - 2.0 * rim) / (f64::from(size) - gap)).max(1.0);
        Self { size, turns, centre, unit, gap: unit * gap, rim }
    }

    /// From the first square's edge to the last one's.
    pub fn span(&self) -> f64 {
        f64::from(self.size) * self.unit - self.gap
    }

    /// The whole wooden board.
    pub fn frame(&self) -> Rect {
        around(self.centre, self.span() + 2.0 * self.rim, self.span() + 2.0 * self.rim)
    }

    fn middle(&self) -> f64 {
        (f64::from(self.size) - 1.0) / 2.0
    }

    /// Where a place on the board is on the canvas.
    pub fn point(&self, (x, y): Spot) -> Point {
        let offset = (x - self.middle(), self.middle() - y);
        let (right, down) = (0..self.turns).fold(offset, |(right, down), _| (down, -right));
        (self.centre.0 + right * self.unit, self.centre.1 + down * self.unit)
    }

    /// Where a place on the canvas is on the board.
    pub fn spot(&self, (x, y): Point) -> Spot {
        let offset = ((x - self.centre.0) / self.unit, (y - self.centre.1) / self.unit);
        let (right, down) = (0..self.turns).fold(offset, |(right, down), _| (-down, right));
        (self.middle() + right, self.middle() - down)
    }

    /// The middle of a square, on the canvas.
    pub fn centre_of(&self, square: Square) -> Point {
        self.point(square_spot(square))
    }

    /// The top of a square.
    pub fn square_rect(&self, square: Square) -> Rect {
        around(self.centre_of(square), self.unit - self.gap, self.unit - self.gap)
    }

    /// How a fence looks on the screen, or which fence looks that way: the two are the same swap.
    pub fn as_seen(&self, orientation: Orientation) -> Orientation {
        if self.turns.is_multiple_of(2) { orientation } else { crosswise(orientation) }
    }

    /// Two squares and the gap between them.
    pub fn fence_length(&self) -> f64 {
        2.0 * self.unit - self.gap
    }

    /// The gap that a fence fills, with a margin all round.
    pub fn fence_rect(&self, fence: Fence, margin: f64) -> Rect {
        let (length, width) = (self.fence_length() + 2.0 * margin, self.gap + 2.0 * margin);
        match self.as_seen(fence.orientation) {
            Orientation::Horizontal => around(self.point(fence_spot(fence)), length, width),
            Orientation::Vertical => around(self.point(fence_spot(fence)), width, length),
        }
    }

    /// The square in a row and column of the screen, counted from the top left.
    pub fn square_in(&self, row: u8, column: u8) -> Square {
        let last = self.size - 1;
        let (row, column) =
            (0..self.turns).fold((row, column), |(row, column), _| (column, last - row));
        Square { file: column, rank: last - row }
    }

    /// The next square towards the screen's top (0), right, bottom or left (3), if its file and
    /// rank are below `limit`.
    pub fn beside(&self, from: Square, way: usize, limit: u8) -> Option<Square> {
        let (files, ranks) = HEADINGS[(way + self.turns) % 4];
        let shift = |line: u8, by| line.checked_add_signed(by).filter(|&line| line < limit);
        Some(Square { file: shift(from.file, files)?, rank: shift(from.rank, ranks)? })
    }

    /// Where a side of the board is on the screen, from the top (0) clockwise.
    pub fn way_to(&self, side: Side) -> usize {
        (turns_to_top(side) + 4 - self.turns) % 4
    }

    /// The middle of the frame on a side of the board.
    pub fn rail_centre(&self, side: Side) -> Point {
        let (right, up) = HEADINGS[self.way_to(side)];
        let distance = self.span() / 2.0 + self.rim * 0.59;
        (self.centre.0 + f64::from(right) * distance, self.centre.1 - f64::from(up) * distance)
    }
}

/// The other way to lie.
pub fn crosswise(orientation: Orientation) -> Orientation {
    match orientation {
        Orientation::Horizontal => Orientation::Vertical,
        Orientation::Vertical => Orientation::Horizontal,
    }
}

/// A rectangle, by its middle.
pub fn around((x, y): Point, width: f64, height: f64) -> Rect {
    [x - width / 2.0, y - height / 2.0, width, height]
}

/// Whether a fence lies between two neighbouring squares.
pub fn separates(fence: Fence, a: Square, b: Square) -> bool {
    let (low, corner) = (a.min(b), fence.square);
    match fence.orientation {
        Orientation::Horizontal => {
            a.file == b.file && low.rank == corner.rank && low.file.wrapping_sub(corner.file) < 2
        }
        Orientation::Vertical => {
            a.rank == b.rank && low.file == corner.file && low.rank.wrapping_sub(corner.rank) < 2
        }
    }
}

#[cfg(test)]
mod tests {
    use parlour_games::quoridor::{Foul, Move, Position, Setup};
    use parlour_games::session::Game;

    use super::*;

    fn close(a: Point, b: Point) -> bool {
        (a.0 - b.0).abs() + (a.1 - b.1).abs() < 1e-6
    }

    #[test]
    fn every_board_fills_its_canvas_one_way_and_fits_the_other() {
        for (width, height) in [(344.0, 390.0), (850.0, 604.0), (300.0, 200.0)] {
            for size in Setup::SIZES {
                let [left, top, ..] = Geometry::new((width, height), size, 0, 0.25).frame();
                assert!(left.min(top).abs() < 1e-6, "{size} {left} {top}");
            }
        }
    }

    #[test]
    fn sizes_derive_from_the_unit() {
        let geometry = Geometry::new((600.0, 600.0), 9, 0, 0.25);
        let side = geometry.square_rect(Square { file: 0, rank: 0 })[2];
        assert!(close(
            (side, geometry.fence_length()),
            (0.75 * geometry.unit, 1.75 * geometry.unit)
        ));
    }

    #[test]
    fn the_largest_board_keeps_a_unit_of_25_pixels_on_a_phone() {
        assert!(Geometry::new((344.0, 344.0), 13, 0, 0.25).unit > 24.9);
    }

    #[test]
    fn rows_arrows_and_points_agree_however_the_board_is_turned() {
        for turns in 0..4 {
            let geometry = Geometry::new((500.0, 400.0), 5, turns, 0.25);
            let (x, y) = geometry.centre;
            let square = geometry.square_in(1, 4);
            let point = geometry.point(square_spot(square));
            assert!(close(point, (x + 2.0 * geometry.unit, y - geometry.unit)));
            assert!(close(geometry.spot(point), square_spot(square)));
            assert_eq!(geometry.beside(square, 0, 5), Some(geometry.square_in(0, 4)));
            assert_eq!(geometry.beside(square, 3, 5), Some(geometry.square_in(1, 3)));
            assert_eq!(geometry.beside(square, 1, 5), None);
        }
    }

    #[test]
    fn a_board_turned_to_a_player_has_their_pawn_below_and_their_goal_above() {
        let position = Position::start(&Setup::new(9, 4, None).unwrap());
        for seat in 0..4 {
            let geometry =
                Geometry::new((500.0, 500.0), 9, turns_to_top(position.goal(seat)), 0.25);
            assert_eq!(geometry.square_in(8, 4), position.pawn(seat));
            let (x, y) = geometry.rail_centre(position.goal(seat));
            assert!(x == 250.0 && y < geometry.rim);
        }
    }

    #[test]
    fn a_fence_separates_just_the_squares_that_the_rules_say() {
        let start = Position::start(&Setup::default()).play("e2".parse().unwrap()).unwrap();
        let geometry = Geometry::new((500.0, 500.0), 9, 0, 0.25);
        let from = start.pawn(0);
        for step in start.legal_moves() {
            let Move::Fence(fence) = step else { continue };
            for to in (0..4).filter_map(|way| geometry.beside(from, way, 9)) {
                let refusal = start.play(step).unwrap().check(Move::Pawn(to));
                assert_eq!(separates(fence, from, to), refusal == Err(Foul::FenceInTheWay(to)));
            }
        }
    }
}
