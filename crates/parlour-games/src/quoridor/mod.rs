//! Quoridor: the rules, the `classic` opponent and the engine.
//!
//! ```
//! use parlour_games::quoridor::{Position, Setup};
//! use parlour_games::session::Game;
//!
//! let position = Position::start(&Setup::default()).play("e8h".parse()?)?;
//! assert_eq!(position.route_length(0), 9);
//! # Ok::<(), parlour_games::quoridor::Foul>(())
//! ```

mod bits;
mod board;
mod classic;
#[doc(hidden)]
pub mod coach;
mod dialect;
mod engine;
mod explain;
mod foul;
mod game;
mod insight;
mod layout;
mod lessons;
mod move_check;
mod named_openings;
mod notation;
mod opponents;
mod perft;
mod position;
mod prover;
mod puzzles;
mod repetition;
mod route;
mod setup;

pub use engine::{
    Engine, FormatError, Limit, Network, Solution, most_fences_to_solve, solve, training,
};
pub use foul::Foul;
pub use insight::{Insight, Line};
pub use layout::Layout;
#[doc(hidden)]
pub use named_openings::opening_name;
pub use notation::{Fence, Move, Orientation, Square};
pub use perft::perft;
pub use position::{Position, Side};
#[doc(hidden)]
pub use prover::Prover;
#[doc(hidden)]
pub use puzzles::QuoridorTeacher;
pub use setup::Setup;

pub(crate) const ENTRY: crate::registry::Entry = crate::registry::Entry::of::<Position>();
