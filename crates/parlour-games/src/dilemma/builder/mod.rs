//! Strategies without code: the choices that make a machine, and its sentence and its script.
//!
//! These items serve the builder's page and the class's, and are no promise to anyone else.

mod design;
mod rhai;
mod sentence;
mod workbench;

pub use design::{Design, Event, ODDS, Temper};
pub use sentence::how_often;
pub use workbench::{RIVALS, STARTING_POINTS, Work, Workbench};
