//! Paints the coach's reasons: the routes with and without a line, and the fences that it brings.

use parlour_games::quoridor::Move;
use parlour_games::quoridor::coach::Trail;
use parlour_games::session::Mark;
use parlour_web::quoridor::geometry::{around, fence_spot};
use wasm_bindgen::JsValue;

use crate::reasons::Reasons;
use crate::render::{CREAM, Frame, INK};

const RED: &str = "#b3261e";

impl Frame<'_> {
    /// They lie under the pieces.
    pub(crate) fn paint_trails(&self, reasons: &Reasons) {
        let (painter, unit) = (&self.painter, self.painter.geometry.unit);
        for Trail { seat, otherwise, .. } in &reasons.sketch.trails {
            painter.context.save();
            let dash = js_sys::Array::of2(&JsValue::from(unit * 0.06), &JsValue::from(unit * 0.17));
            painter.context.set_line_dash(&dash).ok();
            painter.trace(&self.lane(*seat, otherwise));
            painter.stroke("#ffffffc0", unit * 0.11);
            painter.stroke(&painter.palette.pawns[*seat], unit * 0.075);
            painter.context.restore();
        }
        for trail in &reasons.sketch.trails {
            self.paint_way(trail.seat, &trail.route);
        }
    }

    pub(crate) fn paint_fences_to_come(&self, reasons: &Reasons) {
        let painter = &self.painter;
        // Dashed and half clear, so that none is taken for a fence that stands.
        for &(fence, seat) in reasons.sketch.fences.iter().chain(&reasons.sketch.later) {
            painter.context.save();
            self.outline(Move::Fence(fence));
            painter.fill("#fff8e680");
            painter.opacity(0.4);
            painter.fill(&painter.palette.pawns[seat]);
            painter.opacity(1.0);
            let dash = js_sys::Array::of1(&JsValue::from(painter.geometry.unit * 0.09));
            painter.context.set_line_dash(&dash).ok();
            painter.stroke(CREAM, (painter.geometry.unit * 0.035).max(1.5));
            painter.context.restore();
        }
        if let Some((error, _)) = reasons.error {
            let width = (self.painter.geometry.unit * 0.06).max(2.0);
            self.outline(error);
            self.painter.fill("#b3261e40");
            self.painter.stroke(CREAM, width + 2.0);
            self.painter.stroke(RED, width);
        }
    }

    /// Names the moves, since a fence's notation is hard to find on the board.
    pub(crate) fn paint_names(&self, reasons: &Reasons) {
        for &(fence, _) in &reasons.sketch.fences {
            self.paint_name(Move::Fence(fence), &fence.to_string(), INK);
        }
        if let Some((fence, _)) = reasons.sketch.later {
            self.paint_name(Move::Fence(fence), &format!("later {fence}"), INK);
        }
        if let Some((error, mark)) = reasons.error {
            let glyph = match mark {
                Mark::Inaccuracy => "?!",
                Mark::Mistake => "?",
                _ => "??",
            };
            self.paint_name(error, &format!("{error}{glyph}"), RED);
        }
    }

    fn paint_name(&self, step: Move, name: &str, colour: &str) {
        let (painter, geometry) = (&self.painter, self.painter.geometry);
        let centre = match step {
            Move::Pawn(square) => geometry.centre_of(square),
            Move::Fence(fence) => geometry.point(fence_spot(fence)),
            Move::Pass => return,
        };
        let size = (geometry.unit * 0.22).clamp(10.0, 15.0);
        painter.font(size, CREAM);
        let width = painter.context.measure_text(name).map_or(0.0, |text| text.width());
        painter.slab(around(centre, width + size * 0.7, size * 1.4), size * 0.7, colour);
        painter.stroke(CREAM, 1.0);
        painter.font(size, CREAM);
        painter.text(name, (centre.0, centre.1 + 0.5));
    }
}
