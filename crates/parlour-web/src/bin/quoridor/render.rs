//! Paints one frame of the page's board: the position, and what the player is being shown on it.

use parlour_games::quoridor::{Fence, Move, Orientation, Position, Square};
use parlour_games::session::{Game, Session};
use parlour_web::canvas::round_rect;
use parlour_web::late;
use parlour_web::quoridor::geometry::{Point, around, fence_spot};
use parlour_web::quoridor::{Painter, Piece, ink_on};
use wasm_bindgen::JsValue;

use crate::reasons::Reasons;

pub(crate) const GOLD: &str = "#ffc933";
pub(crate) const INK: &str = "#2a1a0c";
pub(crate) const CREAM: &str = "#fff8e6";

pub(crate) struct Frame<'a> {
    pub(crate) painter: Painter<'a>,
    pub(crate) session: &'a Session<Position>,
    /// Milliseconds since the last move, or infinity if it is not to be animated.
    pub(crate) elapsed: f64,
    /// The pawn with the halo.
    pub(crate) active: Option<usize>,
    /// The squares that it may go to.
    pub(crate) reachable: Vec<Square>,
    /// A move that is being considered, and whether it is allowed.
    pub(crate) preview: Option<(Move, bool)>,
    pub(crate) shows_routes: bool,
    pub(crate) reasons: Option<&'a Reasons>,
    /// Whether to show how a fence is placed.
    pub(crate) teaches: bool,
}

impl Frame<'_> {
    pub(crate) fn paint(&self) {
        let painter = &self.painter;
        painter.context.set_line_cap("round");
        painter.context.set_line_join("round");
        if let Some(seat) = self.active {
            self.paint_choices(seat);
        }
        let is_coached = self.reasons.is_some() || self.session.exercise().is_some();
        late::when(is_coached || self.shows_routes, || self.paint_beneath());
        painter.pieces(self.session.record(), self.session.ply(), self.elapsed);
        late::when(is_coached, || self.paint_above());
        match self.preview.zip(self.active) {
            Some(((step, allowed), seat)) => self.paint_preview(step, allowed, seat),
            None if self.teaches => self.paint_lesson(),
            None => {}
        }
    }

    /// What the coach and the lessons draw under the pieces.
    fn paint_beneath(&self) {
        match self.reasons.filter(|reasons| !reasons.sketch.trails.is_empty()) {
            Some(reasons) => self.paint_trails(reasons),
            None if self.shows_routes => {
                (0..self.session.position().players()).for_each(|seat| self.paint_route(seat));
            }
            None => {}
        }
        if self.session.exercise().is_some() {
            self.paint_marks();
        }
    }

    fn paint_above(&self) {
        self.reasons.inspect(|reasons| self.paint_fences_to_come(reasons));
        self.session.suggestion().inspect(|&step| self.paint_suggestion(step));
        self.reasons.and_then(|reasons| reasons.best).inspect(|&step| self.paint_in_gold(step));
        self.reasons.inspect(|reasons| self.paint_names(reasons));
    }

    fn paint_suggestion(&self, step: Move) {
        self.paint_ghost(step, self.session.position().to_move());
        self.paint_in_gold(step);
    }

    fn paint_in_gold(&self, step: Move) {
        let width = (self.painter.geometry.unit * 0.06).max(2.0);
        self.outline(step);
        self.painter.stroke(INK, width + 2.0);
        self.painter.stroke(GOLD, width);
    }

    /// The halo under the pawn to move, and a dot on each square that it can reach.
    fn paint_choices(&self, seat: usize) {
        let (painter, geometry) = (&self.painter, self.painter.geometry);
        let colour = &painter.palette.pawns[seat];
        self.outline(Move::Pawn(self.session.position().pawn(seat)));
        painter.fill("#fffbeac0");
        painter.stroke(colour, (geometry.unit * 0.05).max(1.5));
        for &square in &self.reachable {
            painter.disc(geometry.centre_of(square), geometry.unit * 0.215, CREAM);
            painter.disc(geometry.centre_of(square), geometry.unit * 0.135, colour);
        }
    }

    pub(crate) fn paint_route(&self, seat: usize) {
        self.paint_way(seat, &self.session.position().route(seat));
    }

    /// Routes run side by side, so that one never hides another.
    pub(crate) fn lane(&self, seat: usize, squares: &[Square]) -> Vec<Point> {
        let geometry = self.painter.geometry;
        let lane = [-0.07, 0.07, -0.2, 0.2][seat] * geometry.unit;
        let centres = squares.iter().map(|&square| geometry.centre_of(square));
        centres.map(|(x, y)| (x + lane, y + lane)).collect()
    }

    pub(crate) fn paint_way(&self, seat: usize, squares: &[Square]) {
        let (painter, unit) = (&self.painter, self.painter.geometry.unit);
        let (points, colour) = (self.lane(seat, squares), &painter.palette.pawns[seat]);
        painter.trace(&points);
        painter.stroke("#ffffffc0", unit * 0.12);
        painter.stroke(colour, unit * 0.08);
        if let Some(&end) = points.last() {
            let radius = (unit * 0.15).max(5.5);
            painter.disc(end, radius, colour);
            painter.font(radius * 1.5, ink_on(colour));
            painter.text(&(seat + 1).to_string(), end);
        }
    }

    pub(crate) fn paint_ghost(&self, step: Move, seat: usize) {
        let painter = &self.painter;
        if matches!(step, Move::Fence(_)) {
            // The gaps are dark, and half a dark colour would not show in them.
            self.outline(step);
            painter.fill("#fff8e6c0");
        }
        painter.opacity(if matches!(step, Move::Fence(_)) { 0.85 } else { 0.55 });
        match step {
            Move::Pawn(square) => {
                painter.put(Piece::Pawn(seat), painter.geometry.centre_of(square))
            }
            Move::Fence(fence) => painter.put_fence(fence, Some(seat), true, 0.0),
            Move::Pass => {}
        }
        painter.opacity(1.0);
    }

    /// Starts a path round a move's square or fence.
    pub(crate) fn outline(&self, step: Move) {
        let (context, geometry) = (self.painter.context, self.painter.geometry);
        match step {
            Move::Pawn(square) => {
                round_rect(context, geometry.square_rect(square), geometry.unit * 0.07)
            }
            Move::Fence(fence) => {
                round_rect(context, geometry.fence_rect(fence, 2.0), geometry.gap * 0.35)
            }
            Move::Pass => context.begin_path(),
        }
    }

    fn paint_preview(&self, step: Move, allowed: bool, seat: usize) {
        let (painter, geometry) = (&self.painter, self.painter.geometry);
        if allowed || matches!(step, Move::Fence(_)) {
            self.paint_ghost(step, seat);
        }
        if let (Move::Fence(fence), false) = (step, allowed) {
            let ((x, y), arm) = (geometry.point(fence_spot(fence)), (geometry.unit * 0.1).max(3.5));
            painter.disc((x, y), arm * 2.0, "#b3261e");
            painter.stroke("#fff", arm * 0.3);
            for side in [-arm, arm] {
                painter.trace(&[(x - arm, y - side), (x + arm, y + side)]);
                painter.stroke("#fff", arm * 0.5);
            }
        }
    }

    /// An empty slot near the middle of the board, and a label that points at it.
    fn paint_lesson(&self) {
        let (painter, geometry) = (&self.painter, self.painter.geometry);
        let (x, y) =
            (geometry.centre.0 + geometry.unit / 2.0, geometry.centre.1 - geometry.unit / 2.0);
        let (file, rank) = geometry.spot((x, y));
        let square = Square { file: file as u8, rank: rank as u8 };
        let fence = Fence { square, orientation: geometry.as_seen(Orientation::Horizontal) };
        self.outline(Move::Fence(fence));
        painter.fill("#fff8e650");
        painter.context.save();
        let dash = JsValue::from(geometry.unit * 0.09);
        painter.context.set_line_dash(&js_sys::Array::of1(&dash)).ok();
        painter.stroke(CREAM, (geometry.unit * 0.035).max(1.5));
        painter.context.restore();
        let (words, size) = ("Press a gap for a fence", (geometry.span() / 38.0).max(12.0));
        let tip = y + geometry.gap / 2.0 + 2.0;
        let centre = (x, tip + size * 1.4);
        painter.font(size, INK);
        let width = painter.context.measure_text(words).map_or(0.0, |text| text.width());
        painter.slab(around(centre, width + size * 1.6, size * 1.9), size, INK);
        painter.trace(&[
            (x - size / 2.0, tip + size / 2.0),
            (x, tip),
            (x + size / 2.0, tip + size / 2.0),
        ]);
        painter.fill(INK);
        painter.font(size, CREAM);
        painter.text(words, (x, centre.1 + 1.0));
    }
}
