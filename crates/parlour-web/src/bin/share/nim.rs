//! Nim's racks, laid out and painted as on its page.

#[path = "../nim/layout.rs"]
#[allow(dead_code, reason = "a picture is not touched")]
mod layout;
#[path = "../nim/pieces.rs"]
#[allow(dead_code, reason = "a picture has no hint")]
mod pieces;

use parlour_games::nim::Nim;
use parlour_games::session::Record;
use web_sys::CanvasRenderingContext2d as Context;

use crate::board_game::BoardPainter;
use crate::poster::{self, BOARD, CHALK};
use layout::Layout;

const INSET: f64 = 32.0;
const STAGE: (f64, f64) = (BOARD - 2.0 * INSET, BOARD - INSET - 58.0);

pub(crate) struct NimPainter;

impl BoardPainter for NimPainter {
    type Game = Nim;

    fn paint_ground(&self, context: &Context, record: &Record<Nim>) {
        poster::paint_table(context, record.end().rule());
        let layout = Layout::new(record.position(0).rows(), None, STAGE);
        context.translate(INSET, INSET).ok();
        for (row, rack) in layout.racks.iter().enumerate() {
            pieces::paint_rack(context, rack.bounds(), rack.pitch * 0.26);
            poster::font(context, "italic", (rack.pitch * 0.36).max(13.0), "center", CHALK);
            poster::write(context, &Nim::row_letter(row).to_string(), rack.letter_centre(), BOARD);
        }
    }

    fn paint(&self, context: &Context, record: &Record<Nim>, ply: usize) {
        let [start, before, now] =
            [0, ply.saturating_sub(1), ply].map(|ply| record.position(ply).rows());
        let layout = Layout::new(start, None, STAGE);
        context.translate(INSET, INSET).ok();
        for piece in layout::pieces(start) {
            let ((x, y), radius) = (layout.centre(piece), layout.racks[piece.row].pitch * 0.39);
            context.save();
            context.translate(x, y).ok();
            if piece.index < now[piece.row] {
                pieces::paint_piece(context, radius, false);
            } else {
                pieces::paint_hollow(context, radius, piece.index < before[piece.row]);
            }
            context.restore();
        }
    }
}
