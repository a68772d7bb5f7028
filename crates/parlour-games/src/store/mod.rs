//! Everything that the site keeps: versioned documents, the autosave and backups.

mod autosave;
mod backup;
mod save;
mod shelf;

pub use autosave::Autosave;
pub use backup::{BackupError, Imported, MAX_BACKUP_BYTES};
pub use save::{Save, Score, Tally, Verdict};
pub(crate) use shelf::id_in;
pub use shelf::{Document, Notice, Shelf, Storage};

/// A short name for a text, which never changes.
pub fn fingerprint(text: &str) -> String {
    format!("{:016x}", crate::text::stable_hash(text))
}
