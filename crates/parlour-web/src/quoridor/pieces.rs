//! Single things, each painted about the origin and lit from the upper left.

use super::geometry::{Rect, around};
use super::{Painter, ink_on};
use crate::canvas::circle;

const SEAT_NUMBERS: [&str; 4] = ["1", "2", "3", "4"];
const SHADOW: &str = "#1c0d0248";
const OUTLINE: &str = "#1c0d02b0";
/// Across anything round, from its lit side to its dark one.
const ROUNDNESS: [&str; 5] = ["#ffffff20", "#ffffff58", "#80808000", "#00000038", "#00000070"];

/// Something that looks the same wherever it stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    /// A square, with one of a few grains.
    Square(u8),
    /// The tint and flag on a square of a seat's goal.
    Goal(usize),
    /// A seat's pawn.
    Pawn(usize),
    /// A fence.
    Fence {
        /// Who played it, unless it was set up.
        owner: Option<usize>,
        /// Whether all of it is in its owner's colour.
        stained: bool,
        /// Whether it runs up the screen.
        upright: bool,
    },
}

impl Piece {
    /// How many different squares there are.
    pub const GRAINS: u8 = 7;
}

impl Painter<'_> {
    /// Half the width of a pawn, which overhangs the width chosen for it a little.
    pub fn pawn_radius(&self) -> f64 {
        self.geometry.unit * self.palette.pawn_width * 0.55
    }

    /// A rectangle that holds a piece and its shadow. Its corner is a whole pixel from the origin.
    pub(super) fn bounds(&self, piece: Piece) -> Rect {
        let (across, down) = match piece {
            Piece::Square(_) | Piece::Goal(_) => (0.5, 0.5),
            Piece::Pawn(_) => (0.65, 0.65),
            Piece::Fence { upright: true, .. } => (0.32, 1.1),
            Piece::Fence { upright: false, .. } => (1.1, 0.32),
        };
        let pixels = |units: f64| 2.0 * (units * self.geometry.unit).ceil();
        around((0.0, 0.0), pixels(across), pixels(down))
    }

    pub(super) fn piece(&self, piece: Piece) {
        match piece {
            Piece::Square(grain) => self.square(grain),
            Piece::Goal(seat) => self.goal(seat),
            Piece::Pawn(seat) => self.pawn(seat),
            Piece::Fence { owner, stained, upright } => self.fence(owner, stained, upright),
        }
    }

    /// Fills the top of a square, or with a `drop` something beneath it.
    pub(super) fn face(&self, drop: f64, colour: &str) {
        let (unit, side) = (self.geometry.unit, self.geometry.unit - self.geometry.gap);
        self.slab(around((drop * unit * 0.3, drop * unit), side, side), unit * 0.07, colour);
    }

    fn square(&self, grain: u8) {
        let (unit, side) = (self.geometry.unit, self.geometry.unit - self.geometry.gap);
        self.face(0.075, SHADOW);
        self.face(0.035, &self.palette.squares);
        self.fill("#6a340870");
        self.face(0.0, &self.palette.squares);
        if self.palette.shows_grain() {
            self.fill(["#fff2d428", "#a45c1412", "#fff2d410", "#a45c1420"][usize::from(grain % 4)]);
            self.shade((-side / 2.0, -side), (side / 2.0, side), &["#fff6e060", "#8a4a1030"]);
            self.stroke("#fff3d660", (unit * 0.016).max(0.6));
            let inside = around((0.0, 0.0), side - 1.0, side * 0.9);
            self.grain(inside, 10, grain.into(), "#8a501c30");
        }
    }

    fn goal(&self, seat: usize) {
        let (unit, colour) = (self.geometry.unit, &self.palette.pawns[seat]);
        // Bleached first, since a tint straight on the wood would turn muddy.
        self.face(0.0, "#ffffff88");
        self.opacity(0.36);
        self.fill(colour);
        self.opacity(0.8);
        let flag = [(-0.1, 0.17), (-0.1, -0.17), (0.14, -0.08), (-0.1, 0.01)];
        self.trace(&flag.map(|(x, y)| (x * unit, y * unit)));
        self.context.set_line_join("round");
        self.fill(colour);
        self.stroke(colour, unit * 0.03);
        self.opacity(1.0);
    }

    /// A turned pawn. Its head bears its player's number, so colour is not the only sign.
    fn pawn(&self, seat: usize) {
        let (r, colour, context) = (self.pawn_radius(), &self.palette.pawns[seat], self.context);
        let round_off = |half_width: f64| {
            self.shade((-half_width * r, 0.0), (half_width * r, 0.0), &ROUNDNESS);
            self.stroke(OUTLINE, (r * 0.05).max(0.6));
        };
        self.oval((0.2 * r, 1.08 * r), 1.3 * r, 0.5 * r, SHADOW);
        for level in [0.98, 0.8] {
            self.oval((0.0, level * r), 1.1 * r, 0.42 * r, colour);
            round_off(1.1);
        }
        self.trace(&[(-0.36 * r, -0.1 * r)]);
        context.quadratic_curve_to(-0.38 * r, 0.45 * r, -0.8 * r, 0.76 * r);
        context.bezier_curve_to(-0.6 * r, 1.12 * r, 0.6 * r, 1.12 * r, 0.8 * r, 0.76 * r);
        context.quadratic_curve_to(0.38 * r, 0.45 * r, 0.36 * r, -0.1 * r);
        self.fill(colour);
        round_off(0.8);
        self.oval((0.0, -0.04 * r), 0.64 * r, 0.22 * r, colour);
        round_off(0.64);
        self.disc((0.0, -0.76 * r), 0.74 * r, colour);
        let ball = ["#ffffff80", "#80808000", "#00000068"];
        self.shade((-0.5 * r, -1.4 * r), (0.5 * r, -0.1 * r), &ball);
        self.stroke(OUTLINE, (r * 0.05).max(0.6));
        self.oval((-0.36 * r, -1.16 * r), 0.15 * r, 0.11 * r, "#ffffffc0");
        self.font((r * 0.98).max(7.0), ink_on(colour));
        self.text(SEAT_NUMBERS[seat], (0.0, -0.68 * r));
    }

    /// A plank. It has as many studs as its owner's number, so colour is not the only sign.
    fn fence(&self, owner: Option<usize>, stained: bool, upright: bool) {
        let (unit, length) = (self.geometry.unit, self.geometry.fence_length());
        let width = self.geometry.gap * 0.92 + 1.0;
        let lie = |along: f64, across: f64| if upright { (across, along) } else { (along, across) };
        let plank = |length: f64, drop: f64, colour: &str| {
            let (across, down) = lie(length, width);
            let centre = (drop * unit * 0.4, (drop - 0.03) * unit);
            self.slab(around(centre, across, down), width * 0.22, colour);
        };
        let own_colour = owner.map(|seat| &self.palette.pawns[seat]);
        let colour = own_colour.filter(|_| stained).unwrap_or(&self.palette.fences);
        plank(length + 2.0, 0.12, SHADOW);
        plank(length, 0.06, colour);
        self.fill("#00000070");
        self.stroke(OUTLINE, 1.0);
        plank(length, 0.0, colour);
        let varnish = ["#ffffff70", "#ffffff14", "#00000018"];
        self.shade(lie(0.0, -width * 0.6), lie(0.0, width * 0.5), &varnish);
        self.stroke("#ffffff58", (unit * 0.014).max(0.6));
        let angle = if upright { std::f64::consts::FRAC_PI_2 } else { 0.0 };
        self.moved((0.0, -0.03 * unit), angle, &|| {
            self.grain(around((0.0, 0.0), length * 0.96, width * 0.8), 3, 5, "#1c0d0226");
        });
        let Some((seat, own_colour)) = owner.zip(own_colour) else { return };
        let pitch = unit * 0.19;
        if !stained {
            plank(pitch * (seat as f64 + 2.0), 0.0, own_colour);
        }
        for stud in 0..=seat {
            let (x, y) = lie(pitch * (stud as f64 - seat as f64 / 2.0), 0.0);
            circle(self.context, (x, y - 0.03 * unit), (width * 0.2).max(1.3));
            self.fill(ink_on(own_colour));
        }
    }
}
