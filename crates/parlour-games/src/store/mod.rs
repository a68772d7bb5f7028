//! Everything that the site keeps: versioned documents, saved games and backups.

mod autosave;
mod backup;
mod filing;
mod identity;
mod kind;
mod lines;
mod merging;
pub(crate) mod progress;
pub(crate) mod rated;
mod results;
mod save;
mod saved_game;
mod shared_text;
mod shelf;
pub(crate) mod variations;

pub use autosave::Autosave;
pub use backup::{BackupError, Imported, MAX_BACKUP_BYTES};
pub(crate) use identity::{LinkShape, value_in};
pub(crate) use kind::Kind;
pub use results::Tally;
pub use save::{Save, Score, Verdict};
pub use saved_game::SavedGame;
pub use shelf::{Document, Notice, Shelf, Storage};
pub(crate) use shelf::{id_in, key, open};

/// A short name for a text, which never changes.
pub fn fingerprint(text: &str) -> String {
    format!("{:016x}", crate::text::stable_hash(text))
}
