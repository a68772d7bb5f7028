//! The strokes that everything on the board is made of.

use std::cell::RefCell;
use std::f64::consts::TAU;

use web_sys::CanvasRenderingContext2d as Context;

use super::geometry::{Geometry, Point, Rect};
use super::{Palette, Piece};
use crate::canvas::{Stamp, circle, round_rect};

/// Paints one board on one canvas.
#[derive(Clone, Copy)]
pub struct Painter<'a> {
    /// The canvas.
    pub context: &'a Context,
    /// Where things are.
    pub geometry: Geometry,
    /// What they look like.
    pub palette: &'a Palette,
    /// Where pieces are kept to be copied, on a canvas that has the screen's own pixels.
    pub stamps: Option<&'a Stamps>,
}

/// The pieces painted so far for one geometry and palette.
#[derive(Default)]
pub struct Stamps(RefCell<Vec<(Piece, Stamp)>>);

impl Painter<'_> {
    /// Paints a piece with its middle at a point.
    pub fn put(&self, piece: Piece, at: Point) {
        let Some(Stamps(stamps)) = self.stamps else {
            return self.moved(at, 0.0, &|| self.piece(piece));
        };
        let mut stamps = stamps.borrow_mut();
        let place = stamps.iter().position(|(known, _)| *known == piece).unwrap_or_else(|| {
            let paint = |context: &Context| Painter { context, ..*self }.piece(piece);
            stamps.push((piece, Stamp::new(self.bounds(piece), &paint)));
            stamps.len() - 1
        });
        stamps[place].1.print(self.context, &mut [at].into_iter());
    }

    /// Sets how solid what follows is.
    pub fn opacity(&self, opacity: f64) {
        self.context.set_global_alpha(opacity);
    }

    /// Fills the path.
    pub fn fill(&self, colour: &str) {
        self.context.set_fill_style_str(colour);
        self.context.fill();
    }

    /// Strokes the path.
    pub fn stroke(&self, colour: &str, width: f64) {
        self.context.set_stroke_style_str(colour);
        self.context.set_line_width(width);
        self.context.stroke();
    }

    /// Fills a rectangle with round corners, which stays as the path.
    pub fn slab(&self, rect: Rect, radius: f64, colour: &str) {
        round_rect(self.context, rect, radius);
        self.fill(colour);
    }

    /// Fills a circle, which stays as the path.
    pub fn disc(&self, centre: Point, radius: f64, colour: &str) {
        circle(self.context, centre, radius);
        self.fill(colour);
    }

    pub(super) fn oval(&self, (x, y): Point, across: f64, down: f64, colour: &str) {
        self.context.begin_path();
        self.context.ellipse(x, y, across, down, 0.0, 0.0, TAU).ok();
        self.fill(colour);
    }

    /// Starts a path through some points.
    pub fn trace(&self, points: &[Point]) {
        self.context.begin_path();
        points.iter().for_each(|&(x, y)| self.context.line_to(x, y));
    }

    /// Sets the size and colour of text, which is centred on its point.
    pub fn font(&self, size: f64, colour: &str) {
        self.context.set_font(&format!("700 {}px Roboto, Arial, sans-serif", size as usize));
        self.context.set_text_align("center");
        self.context.set_text_baseline("middle");
        self.context.set_fill_style_str(colour);
    }

    /// Writes text.
    pub fn text(&self, text: &str, (x, y): Point) {
        self.context.fill_text(text, x, y).ok();
    }

    /// Paints with the origin at a point, after a turn clockwise by some radians.
    pub(super) fn moved(&self, (x, y): Point, angle: f64, paint: &dyn Fn()) {
        self.context.save();
        self.context.translate(x, y).ok();
        self.context.rotate(angle).ok();
        paint();
        self.context.restore();
    }

    /// Fills the path with colours that are evenly spread between two points.
    pub(super) fn shade(&self, from: Point, to: Point, colours: &[&str]) {
        let gradient = self.context.create_linear_gradient(from.0, from.1, to.0, to.1);
        for (index, colour) in colours.iter().enumerate() {
            gradient.add_color_stop(index as f32 / (colours.len() - 1) as f32, colour).ok();
        }
        self.context.set_fill_style_canvas_gradient(&gradient);
        self.context.fill();
    }

    /// Draws wavering lines of grain along a rectangle's width. Each `seed` gives other lines.
    pub(super) fn grain(&self, [x, y, width, height]: Rect, lines: u8, seed: u32, colour: &str) {
        let mut state = seed.wrapping_add(1).wrapping_mul(0x9E37_79B9);
        let mut chance = || {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            f64::from(state >> 16) / 65_536.0
        };
        let pitch = height / f64::from(lines);
        let (rise, fall) = ((chance() - 0.5) * pitch * 5.0, (chance() - 0.5) * pitch * 5.0);
        for line in 0..lines {
            let level = y + pitch * (f64::from(line) + 0.1 + 0.8 * chance());
            // Lines straighten towards the edges, and so stay within them.
            let freedom = 4.0 * (level - y) * (y + height - level) / (height * height);
            let (first, second) = (level + rise * freedom, level + fall * freedom);
            let (third, right) = (width / 3.0, x + width);
            self.trace(&[(x, level)]);
            self.context.bezier_curve_to(x + third, first, right - third, second, right, level);
            self.stroke(colour, (pitch * 0.5 * chance() * chance()).max(0.4));
        }
    }
}
