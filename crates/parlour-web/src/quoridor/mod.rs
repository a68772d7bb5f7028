//! How a Quoridor position is painted, on the game's page and in a shared picture.

mod empty_board;
pub mod geometry;
mod painter;
mod palette;
mod pieces;
mod position;

pub use geometry::{Geometry, turns_to_top};
pub use painter::{Painter, Stamps};
pub use palette::{COLOUR_KEYS, LOOK, ORIGINAL, Palette, WOOD, ink_on, stored_look};
pub use pieces::Piece;
