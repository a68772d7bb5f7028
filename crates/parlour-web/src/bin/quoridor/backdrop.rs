//! The empty board and the pieces, each painted once and then copied into every frame.

use std::cell::OnceCell;

use parlour_games::quoridor::Position;
use parlour_games::session::Record;
use parlour_web::canvas::Stamp;
use parlour_web::quoridor::{Geometry, Painter, Palette, Piece, Stamps};
use web_sys::CanvasRenderingContext2d as Context;

/// All that the empty board depends on.
#[derive(Clone, PartialEq)]
pub(crate) struct Design {
    pub(crate) geometry: Geometry,
    pub(crate) palette: Palette,
    /// The goals are labelled with them.
    pub(crate) names: Vec<String>,
}

/// A first painting also compiles its code and loads its font. That is too long a task for a slow
/// phone, so it is prepared in this many.
pub(crate) const STAGES: u8 = 3;

pub(crate) struct Backdrop {
    design: Design,
    board: OnceCell<Stamp>,
    pieces: Stamps,
}

impl Backdrop {
    /// The one that is `kept`, if it still suits the design and the screen, or else a new one.
    pub(crate) fn renew(kept: Option<Self>, design: Design) -> Self {
        kept.filter(|kept| kept.design == design && kept.board.get().is_none_or(Stamp::is_sharp))
            .unwrap_or(Self { design, board: OnceCell::new(), pieces: Stamps::default() })
    }

    /// In squares.
    pub(crate) fn size(&self) -> u8 {
        self.design.geometry.size
    }

    pub(crate) fn painter<'a>(&'a self, context: &'a Context) -> Painter<'a> {
        let Design { geometry, palette, .. } = &self.design;
        Painter { context, geometry: *geometry, palette, stamps: Some(&self.pieces) }
    }

    pub(crate) fn board(&self, record: &Record<Position>) -> &Stamp {
        let (x, y) = self.design.geometry.centre;
        let paint = |context: &Context| self.painter(context).empty_board(record, "Your goal");
        self.board.get_or_init(|| Stamp::new([0.0, 0.0, 2.0 * x, 2.0 * y], &paint))
    }

    /// Paints, unseen, a part of what the next frame will copy.
    pub(crate) fn prepare(&self, stage: u8, record: &Record<Position>) {
        Stamp::new([0.0; 4], &|context| {
            let (painter, origin) = (self.painter(context), (0.0, 0.0));
            match stage {
                0 => (0..Piece::GRAINS).for_each(|grain| painter.put(Piece::Square(grain), origin)),
                1 => painter.pieces(record, record.steps().len(), f64::INFINITY),
                _ => self.board(record).print(context, &mut [origin].into_iter()),
            }
        });
    }
}
