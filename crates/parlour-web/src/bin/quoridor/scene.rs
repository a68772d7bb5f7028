//! Paints everything that stands on the board.

use parlour_games::quoridor::{Move, Position, Square};
use parlour_games::session::{Game, Outcome, Session};
use parlour_games::text::count;
use parlour_web::canvas::{circle, round_rect};

use crate::brush::Brush;
use crate::geometry::{Point, around, fence_spot, square_spot};
use crate::look::ink_on;

/// How long a pawn slides, or a fence fades in.
const ARRIVAL_MS: f64 = 400.0;
/// How long a fence then takes to lose its owner's colour.
const GREYING_MS: f64 = 300.0;
const GOLD: &str = "#ffc933";

pub(crate) struct Scene<'a> {
    pub(crate) brush: Brush<'a>,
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
}

impl Scene<'_> {
    /// Paints one frame, and says whether another is needed.
    pub(crate) fn paint(&self) -> bool {
        let (context, position) = (self.brush.context, self.session.position());
        context.set_text_baseline("middle");
        context.set_line_cap("round");
        context.set_line_join("round");
        (0..position.players()).for_each(|seat| self.paint_bar(seat));
        if self.shows_routes {
            (0..position.players()).for_each(|seat| self.paint_route(seat));
        }
        self.paint_fences();
        self.paint_pawns();
        if let Some(step) = self.session.suggestion() {
            self.paint_ghost(step, position.to_move());
            self.outline(step);
            self.brush.highlight(GOLD);
        }
        self.paint_preview();
        match self.session.last_step() {
            Some((_, Move::Fence(_))) => self.elapsed < ARRIVAL_MS + GREYING_MS,
            _ => self.elapsed < ARRIVAL_MS,
        }
    }

    fn centre(&self, square: Square) -> Point {
        self.brush.geometry.point(square_spot(square))
    }

    fn paint_bar(&self, seat: usize) {
        let (brush, geometry, position) =
            (&self.brush, self.brush.geometry, self.session.position());
        let (side, colour) = (position.goal(seat), &brush.look.pawns[seat]);
        let (length, height, hand) = (geometry.span(), geometry.bar, position.fences_left(seat));
        let mut name = self.session.record().name(seat);
        if position.outcome() == Some(Outcome::Won(seat)) {
            name += " ★";
        }
        let quarters = [0.0, 1.0, 0.0, -1.0][geometry.way_to(side)];
        brush.turned(geometry.bar_centre(side), quarters, &|| {
            let (end, size, ink) = (length / 2.0, (height * 0.55).max(12.0), ink_on(colour));
            brush.slab(around((0.0, 0.0), length, height), height * 0.2, colour);
            brush.pawn(seat, (height * 0.65 - end, 0.0), height * 0.36);
            brush.font(size, "left", ink);
            brush.text(&name, (height * 1.3 - end, 1.0));
            brush.font(size, "right", ink);
            let words = count(hand.into(), "fence", "fences");
            brush.text(&words, (end - height * 0.4, 1.0));
            let width = brush.context.measure_text(&words).map_or(0.0, |text| text.width());
            let pitch = (length * 0.16 / f64::from(hand.max(1))).min(height * 0.26);
            for index in 0..hand {
                let x = end - width - height * 0.8 - pitch * f64::from(index);
                brush.slab(around((x, 0.0), pitch * 0.5, height * 0.6), 1.0, ink);
            }
        });
    }

    /// Routes run side by side, so that one never hides another.
    fn paint_route(&self, seat: usize) {
        let (brush, unit) = (&self.brush, self.brush.geometry.unit);
        let lane = [-0.07, 0.07, -0.2, 0.2][seat] * unit;
        let route = self.session.position().route(seat);
        let shifted =
            route.iter().map(|&square| self.centre(square)).map(|(x, y)| (x + lane, y + lane));
        let points: Vec<Point> = shifted.collect();
        brush.trace(&points);
        brush.stroke("#ffffffc0", unit * 0.12);
        brush.stroke(&brush.look.pawns[seat], unit * 0.08);
        if let Some(&end) = points.last() {
            brush.pawn(seat, end, (unit * 0.14).max(5.5));
        }
    }

    fn paint_fences(&self) {
        let brush = &self.brush;
        let newest = match self.session.last_step() {
            Some((before, Move::Fence(fence))) => {
                Some((fence, &brush.look.pawns[before.to_move()]))
            }
            _ => None,
        };
        for fence in self.session.position().fences() {
            if newest.is_none_or(|(newest, _)| newest != fence) || self.elapsed >= ARRIVAL_MS {
                brush.fence(fence, &brush.look.fences);
            }
        }
        let Some((fence, colour)) = newest else { return };
        let fading_in = self.elapsed / ARRIVAL_MS;
        let greying = 1.0 - (self.elapsed - ARRIVAL_MS) / GREYING_MS;
        brush.opacity(fading_in.min(greying).max(0.0));
        brush.fence(fence, colour);
        brush.opacity(fading_in.min(1.0));
        // A stud marks the last move.
        brush.disc(brush.geometry.point(fence_spot(fence)), brush.geometry.unit * 0.11, colour);
        brush.stroke("#fff", 1.5);
        brush.opacity(1.0);
    }

    fn paint_pawns(&self) {
        let (brush, position) = (&self.brush, self.session.position());
        let radius = brush.pawn_radius();
        for &square in &self.reachable {
            brush.opacity(0.6);
            brush.disc(
                self.centre(square),
                brush.geometry.unit * 0.09,
                &brush.look.pawns[position.to_move()],
            );
        }
        for seat in 0..position.players() {
            let (colour, (mut x, mut y)) =
                (&brush.look.pawns[seat], self.centre(position.pawn(seat)));
            if let Some((before, Move::Pawn(_))) = self.session.last_step()
                && before.to_move() == seat
            {
                // A footprint marks the last move.
                let from = self.centre(before.pawn(seat));
                brush.opacity(0.55);
                circle(brush.context, from, radius * 0.7);
                brush.stroke(colour, radius * 0.16);
                let time = (self.elapsed / ARRIVAL_MS).min(1.0);
                let eased = time * time * (3.0 - 2.0 * time);
                (x, y) = (from.0 + (x - from.0) * eased, from.1 + (y - from.1) * eased);
            }
            if self.active == Some(seat) {
                brush.opacity(0.28);
                brush.disc((x, y), radius * 1.42, colour);
                brush.opacity(1.0);
                brush.stroke(colour, (radius * 0.08).max(1.0));
            }
            brush.opacity(1.0);
            brush.pawn(seat, (x, y), radius);
        }
    }

    fn paint_ghost(&self, step: Move, seat: usize) {
        let brush = &self.brush;
        brush.opacity(0.5);
        match step {
            Move::Pawn(square) => brush.pawn(seat, self.centre(square), brush.pawn_radius()),
            Move::Fence(fence) => {
                // The gaps are dark, and half a dark colour would not show in them.
                brush.fence(fence, "#fff");
                brush.fence(fence, &brush.look.pawns[seat]);
            }
            Move::Pass => {}
        }
        brush.opacity(1.0);
    }

    /// Starts a path round a move's square or fence.
    fn outline(&self, step: Move) {
        let (context, geometry) = (self.brush.context, self.brush.geometry);
        match step {
            Move::Pawn(square) => {
                round_rect(context, geometry.square_rect(square), geometry.unit * 0.07)
            }
            Move::Fence(fence) => self.brush.along(fence, &|| {
                let rect = around((0.0, 0.0), geometry.fence_length() + 4.0, geometry.gap + 5.0);
                round_rect(context, rect, geometry.gap * 0.4);
            }),
            Move::Pass => context.begin_path(),
        }
    }

    fn paint_preview(&self) {
        let (Some((step, allowed)), Some(seat)) = (self.preview, self.active) else { return };
        match step {
            Move::Fence(fence) => {
                self.paint_ghost(step, seat);
                self.outline(step);
                self.brush.stroke(&self.brush.look.pawns[seat], 2.0);
                if !allowed {
                    self.brush.cross(self.brush.geometry.point(fence_spot(fence)));
                }
            }
            _ if allowed => self.paint_ghost(step, seat),
            _ => {}
        }
    }
}
