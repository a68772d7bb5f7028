//! Hit-testing: which move a place on the board means.

use parlour_games::quoridor::{Fence, Move, Orientation, Square};
use parlour_web::quoridor::geometry::{Spot, fence_spot, square_spot};

/// Half the width of a square's middle part, in units.
const CORE: f64 = 0.2;
/// The same, for a square that a tap is likely to be meant for.
const WIDE_CORE: f64 = 0.31;

/// What there is to aim at.
pub(crate) struct Targets {
    pub(crate) size: u8,
    /// The gap, as a share of the unit.
    pub(crate) gap: f64,
    /// The pawn that may be dragged.
    pub(crate) pawn: Square,
    /// The squares that a tap is likely to be meant for.
    pub(crate) squares: Vec<Square>,
    pub(crate) has_fences: bool,
    /// The way that runs up the screen, in which a stroke scrolls the page.
    pub(crate) upright: Orientation,
}

fn nearest_below((x, y): Spot, limit: u8) -> Square {
    let line = |at: f64| ((at + 0.5) as u8).min(limit - 1);
    Square { file: line(x), rank: line(y) }
}

fn distances(a: Spot, b: Spot) -> (f64, f64) {
    ((a.0 - b.0).abs(), (a.1 - b.1).abs())
}

/// Whether a thumb is so near a square's centre that it cannot mean a gap.
pub(crate) fn is_dead_on(at: Spot, square: Square) -> bool {
    let (files, ranks) = distances(at, square_spot(square));
    files.max(ranks) < CORE
}

/// How far along a fence's line a thumb is from its middle, if it is on or just past the fence.
pub(crate) fn along_fence(at: Spot, fence: Fence) -> Option<f64> {
    let (x, y) = fence_spot(fence);
    let (along, across) = match fence.orientation {
        Orientation::Horizontal => (at.0 - x, at.1 - y),
        Orientation::Vertical => (at.1 - y, at.0 - x),
    };
    (along.abs() < 1.5 && across.abs() < 0.35).then_some(along)
}

/// Whether a stroke keeps clear of the middles of the squares that it passes.
pub(crate) fn runs_along_gap(from: Spot, to: Spot) -> bool {
    let (start, end) = match stroke_orientation(from, to) {
        Orientation::Horizontal => (from.1, to.1),
        Orientation::Vertical => (from.0, to.0),
    };
    let gap = start.floor() + 0.5;
    (start - gap).abs().max((end - gap).abs()) < 0.5 - CORE
}

/// The way that a stroke mostly runs.
pub(crate) fn stroke_orientation(from: Spot, to: Spot) -> Orientation {
    let (files, ranks) = distances(from, to);
    if files >= ranks { Orientation::Horizontal } else { Orientation::Vertical }
}

impl Targets {
    /// The nearest square, if `at` is on the board at all.
    pub(crate) fn square(&self, at: Spot) -> Option<Square> {
        let square = nearest_below(at, self.size);
        let (files, ranks) = distances(at, square_spot(square));
        (files.max(ranks) <= 0.5).then_some(square)
    }

    /// The fence whose middle is nearest.
    pub(crate) fn fence(&self, (x, y): Spot, orientation: Orientation) -> Fence {
        Fence { square: nearest_below((x - 0.5, y - 0.5), self.size - 1), orientation }
    }

    /// The fence along the nearest gap.
    fn fence_along_gap(&self, at: Spot) -> Fence {
        let middle = fence_spot(self.fence(at, Orientation::Horizontal));
        self.fence(at, stroke_orientation(middle, at))
    }

    /// What a mouse means. Where two gaps cross, the fence lies as the one shown `before` did.
    pub(crate) fn pointed_at(&self, at: Spot, before: Option<Move>) -> Option<Move> {
        let square = self.square(at)?;
        let fence = self.fence_along_gap(at);
        let (files, ranks) = distances(at, fence_spot(fence));
        Some(match before {
            _ if files.min(ranks) > self.gap / 2.0 => Move::Pawn(square),
            Some(Move::Fence(shown)) if files.max(ranks) <= self.gap / 2.0 => {
                Move::Fence(Fence { orientation: shown.orientation, ..fence })
            }
            _ => Move::Fence(fence),
        })
    }

    /// What a thumb means. A gap is far narrower than a thumb, so it takes in part of each square
    /// beside it: a step that is missed only previews a fence, but a stray step is a move.
    pub(crate) fn tapped(&self, at: Spot) -> Option<Move> {
        let square = self.square(at)?;
        let (files, ranks) = distances(at, square_spot(square));
        let likely = square == self.pawn || self.squares.contains(&square);
        match files.max(ranks) {
            _ if !self.has_fences => self.pointed_at(at, None),
            off if off < if likely { WIDE_CORE } else { CORE } => Some(Move::Pawn(square)),
            _ => Some(Move::Fence(self.fence_along_gap(at))),
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub(crate) fn opening() -> Targets {
        let (pawn, ahead) = (Square { file: 4, rank: 0 }, Square { file: 4, rank: 1 });
        Targets {
            size: 9,
            gap: 0.25,
            pawn,
            squares: vec![ahead],
            has_fences: true,
            upright: Orientation::Vertical,
        }
    }

    pub(crate) fn name(step: Option<Move>) -> String {
        step.map(|step| step.to_string()).unwrap_or_default()
    }

    #[test]
    fn a_mouse_means_the_square_or_gap_under_it() {
        for (at, meant) in [
            ((4.0, 1.0), "e2"),
            ((4.36, 1.36), "e2"),
            ((4.2, 2.5), "e3h"),
            ((4.8, 2.6), "e3h"),
            ((3.8, 2.5), "d3h"),
            ((4.5, 2.2), "e3v"),
            ((-0.3, 0.5), "a1h"),
            ((8.3, 7.5), "h8h"),
            ((7.5, 8.3), "h8v"),
            ((8.45, 8.0), "i9"),
            ((-0.6, 3.0), ""),
            ((3.0, 8.6), ""),
        ] {
            assert_eq!(name(opening().pointed_at(at, None)), meant, "{at:?}");
        }
    }

    #[test]
    fn a_fence_does_not_flicker_where_gaps_cross() {
        for shown in ["e3h", "e3v"] {
            assert_eq!(name(opening().pointed_at((4.55, 2.42), shown.parse().ok())), shown);
        }
    }

    #[test]
    fn a_thumb_that_misses_a_gap_still_gets_its_fence() {
        assert_eq!(name(opening().tapped((4.1, 5.25))), "e6h");
        assert_eq!(name(opening().tapped((4.25, 5.1))), "e6v");
        assert_eq!(name(opening().tapped((4.1, 5.1))), "e6");
        assert_eq!(name(opening().tapped((4.1, 1.3))), "e2");
        assert_eq!(name(opening().tapped((4.1, 1.34))), "e2h");
        assert_eq!(name(Targets { has_fences: false, ..opening() }.tapped((4.1, 5.25))), "e6");
    }
}
