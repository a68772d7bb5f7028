//! Lessons, puzzles and the daily, for any board game that has a [`Teacher`].
//!
//! A page's [`Session`](crate::session::Session) sends each wish to the [`Tutor`], and shows the
//! scenes that come back. A wish is a link's fragment that holds all the work so far, so the tutor
//! remembers nothing, and a reload is a wish like any other.

mod card;
mod check;
mod lesson;
mod messages;
mod own;
mod reading;
mod script;
mod set;
mod sitting;
mod solution;
mod task;
mod teacher;
mod topic;
mod tutor;
mod work;

pub use check::{Walk, check_lessons};
pub use messages::{Card, DeadEnd, Kind, Offer, Reply, Request, Scene, Stage, Tone};
pub use reading::{Puzzle, Set};
pub use solution::{Solution, check_set, check_solution, solve};
pub use teacher::{Approval, Composer, MoveOf, Nudge, Refutation, Ruling, Teacher, Theme};
pub use tutor::Tutor;
