//! Where the reader left off.

use serde::{Deserialize, Serialize};

use crate::store::{Document, Kind, Shelf};

const ID: &str = "bookmark";

/// The reader's place, and what they have been through. Screens go by id, so that the story can grow.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub(super) screen: String,
    /// What was chosen on that screen: a guess, each day's card, or each slider's value.
    pub(super) choices: Vec<usize>,
    /// Whether that screen had reached its explanation.
    pub(super) told: bool,
    /// The screens that have been seen to their end.
    pub(super) finished: Vec<String>,
    /// Those among them whose first guess was right.
    pub(super) guessed: Vec<String>,
}

impl Document for Bookmark {
    const KIND: &'static str = "story";
    const VERSION: u32 = 1;
}

pub(in crate::dilemma) const BOOKMARK: Kind = Kind { own_stands: true, ..Kind::of::<Bookmark>() };

impl Bookmark {
    /// The stored bookmark, or that of a new reader.
    pub fn load(shelf: &mut Shelf) -> Self {
        shelf.load(ID).unwrap_or_default()
    }

    /// Stores this place, and keeps whatever another tab has finished meanwhile.
    pub fn keep(&mut self, shelf: &mut Shelf) {
        let stored = Self::load(shelf);
        for screen in &stored.finished {
            self.finish(screen, stored.guessed.contains(screen));
        }
        if *self != stored {
            shelf.save(ID, self);
        }
    }

    /// Notes that a screen has been seen to its end. Only the first time counts.
    pub(super) fn finish(&mut self, screen: &str, guessed: bool) {
        if !self.has_finished(screen) {
            self.finished.push(screen.to_owned());
            self.guessed.extend(guessed.then(|| screen.to_owned()));
        }
    }

    /// Whether a screen has been seen to its end.
    pub fn has_finished(&self, screen: &str) -> bool {
        self.finished.iter().any(|id| id == screen)
    }
}
