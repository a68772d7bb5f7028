//! Shake or Snatch: the dilemma as a story, whose every figure comes from the laboratory.
//!
//! Its runs are a few thousand rounds at most, so a page can make them as a slider moves.

mod bookmark;
mod figures;
mod reader;
mod run;
mod words;

pub(super) use bookmark::BOOKMARK;
pub use bookmark::Bookmark;
pub use reader::{Event, Reader, Stage};
pub use run::{Day, Run};
pub use words::{Book, Dial, Entry, Show, fill};
