//! Everything that the site keeps: versioned documents, the autosave and backups.

mod autosave;
mod backup;
mod save;
mod shelf;

pub use autosave::Autosave;
pub use backup::{BackupError, Imported, MAX_BACKUP_BYTES};
pub use save::{Save, Score, Tally, Verdict};
pub use shelf::{Document, Notice, Shelf, Storage};

/// A short, stable name for a text (64-bit FNV-1a). Stored keys hold it, so it never changes.
pub fn fingerprint(text: &str) -> String {
    let hash = text.bytes().fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    });
    format!("{hash:016x}")
}
