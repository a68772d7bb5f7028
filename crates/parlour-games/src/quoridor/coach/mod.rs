//! Why a move was an error, and what a player might do about it.
//!
//! The search supplies the lines, and every figure is then counted on the board as they are played
//! out. Nothing here searches, so a page may use it.

mod forecast;
mod habit;
mod reasons;
mod sketch;
mod wording;

pub use forecast::Forecast;
pub(super) use forecast::{is_jump, rival, worst_fence};
pub use habit::Habit;
pub use reasons::{Case, Explanation};
pub use sketch::{Sketch, Trail};
pub(super) use wording::Names;
