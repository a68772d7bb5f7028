//! The empty board and the pieces, each painted once and then copied into every frame.

use parlour_games::quoridor::Position;
use parlour_games::session::Record;
use parlour_web::canvas::Stamp;
use parlour_web::quoridor::{Geometry, Painter, Palette, Stamps};

/// All that the empty board depends on.
#[derive(Clone, PartialEq)]
pub(crate) struct Design {
    pub(crate) geometry: Geometry,
    pub(crate) palette: Palette,
    /// The goals are labelled with them.
    pub(crate) names: Vec<String>,
}

pub(crate) struct Backdrop {
    design: Design,
    pub(crate) board: Stamp,
    pub(crate) pieces: Stamps,
}

impl Backdrop {
    pub(crate) fn new(design: Design, record: &Record<Position>) -> Self {
        let (geometry, pieces) = (design.geometry, Stamps::default());
        let whole = [0.0, 0.0, 2.0 * geometry.centre.0, 2.0 * geometry.centre.1];
        let board = Stamp::new(whole, &|context| {
            Painter { context, geometry, palette: &design.palette, stamps: Some(&pieces) }
                .empty_board(record, "Your goal");
        });
        Self { design, board, pieces }
    }

    pub(crate) fn suits(&self, design: &Design) -> bool {
        self.board.is_sharp() && self.design == *design
    }
}
