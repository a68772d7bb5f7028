//! Quoridor's board, by its page's own painter.

use parlour_games::quoridor::Position;
use parlour_games::session::Record;
use parlour_games::text::list;
use parlour_web::dom;
use parlour_web::quoridor::{Geometry, Painter, Palette};
use web_sys::CanvasRenderingContext2d as Context;

use crate::board_game::BoardPainter;
use crate::poster::BOARD;

pub(crate) struct QuoridorPainter {
    palette: Palette,
    turns: usize,
}

impl QuoridorPainter {
    /// In the player's colours, and turned as their board is.
    pub(crate) fn as_on_the_page() -> Self {
        let board = dom::select_all(&dom::root(), "[data-turns]").pop();
        let turns = board.and_then(|board| board.get_attribute("data-turns")?.parse().ok());
        Self { palette: Palette::stored(), turns: turns.unwrap_or(0) }
    }

    fn painter<'a>(&'a self, context: &'a Context, record: &Record<Position>) -> Painter<'a> {
        let (size, gap) = (record.setup().size(), self.palette.gap);
        let geometry = Geometry::new((BOARD, BOARD), size, self.turns, gap);
        Painter { context, geometry, palette: &self.palette, stamps: None }
    }
}

impl BoardPainter for QuoridorPainter {
    type Game = Position;

    fn paint_ground(&self, context: &Context, record: &Record<Position>) {
        self.painter(context, record).empty_board(record, "My goal");
    }

    fn paint(&self, context: &Context, record: &Record<Position>, ply: usize) {
        self.painter(context, record).pieces(record, ply, f64::INFINITY);
    }

    fn aside(&self, position: &Position) -> Option<String> {
        let in_hand = (0..position.players()).map(|seat| position.fences_left(seat));
        Some(format!("Fences left: {}.", list(in_hand, "and")))
    }

    fn colour(&self, seat: usize) -> Option<String> {
        self.palette.pawns.get(seat).cloned()
    }
}
