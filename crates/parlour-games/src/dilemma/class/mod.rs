//! A class: its rules, its pupils' hand-ins, and its results.
//!
//! The teacher's link holds a [`Class`]. Each pupil sends back a [`HandIn`] as a code, an [`Intake`]
//! finds those in chats and files, and the [`Roster`] keeps them. A [`Contest`] is the league that
//! they play, and [`Results`] explain it.
//!
//! These items serve the class's page and the builder's, and are no promise to anyone else.

mod chat;
mod code;
mod contest;
mod explanation;
mod file_names;
mod intake;
mod results;
mod roster;
mod rules;
mod stored;

pub use code::HandIn;
pub use contest::{Contest, Contestant};
pub use intake::{Intake, Source};
pub use results::{Meeting, Results};
pub use roster::{Pupil, Receipt, Roster};
pub use rules::{Class, Rules};
pub use stored::Received;
pub(super) use stored::{CLASS, HAND_IN};

/// As long as a file's name can be.
const LONGEST_NAME: usize = 255;

/// One line, free of the controls that would reorder the text around it.
fn tidy(name: &str) -> String {
    super::script::one_line(name, LONGEST_NAME)
}
