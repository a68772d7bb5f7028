//! Everything on the shelf as one file.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::shelf::{ASIDE, Envelope, ROOT, id_in, open, version};
use super::{Notice, Save, Shelf, fingerprint};
use crate::text::quote;

/// The largest backup that is read, in bytes. Browsers store about a quarter of it.
pub const MAX_BACKUP_BYTES: usize = 20_000_000;

const FORMAT: &str = "parlour-backup";
const VERSION: u32 = 1;
/// Keys of which this browser's own value is the one to keep.
const PREFERENCES: &str = "parlour/preference/";
/// Keys whose documents also clash when they have the same `name`.
const STRATEGIES: &str = "parlour/strategy/";

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u32,
    /// Each key with its text.
    entries: Vec<(String, String)>,
}

/// Why a backup was not imported. Nothing has then changed.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum BackupError {
    /// The file is over [`MAX_BACKUP_BYTES`].
    #[error("A backup may hold at most 20 MB.")]
    TooLarge,
    /// The file is something else, or is cut short.
    #[error("That file is not a Parlour backup, or it is damaged.")]
    NotABackup,
    /// The file has a later version than this release knows.
    #[error("That backup was made by a newer version of Parlour.")]
    Newer,
    /// The entry with this key cannot be read.
    #[error("The backup’s entry {} is damaged.", quote(.0))]
    Entry(String),
    /// Storage is blocked, or would overflow.
    #[error("This browser’s storage is blocked, or has no room for the backup.")]
    NoRoom,
}

/// What an import did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Entries that were new.
    pub added: usize,
    /// Entries that were here already.
    pub known: usize,
}

impl Shelf {
    /// Everything stored, including what was set aside or could not be saved.
    pub fn export(&self) -> String {
        let mut entries = Vec::new();
        for key in self.keys(ROOT) {
            let Some(text) = self.text(&key) else { continue };
            // Damage that nobody has met yet must not make the whole backup unreadable.
            let sound = is_sound(&key, &text);
            entries.push((if sound { key } else { key.replacen(ROOT, ASIDE, 1) }, text));
        }
        let backup = Backup { format: FORMAT.to_owned(), version: VERSION, entries };
        serde_json::to_string(&backup).unwrap_or_default()
    }

    /// Adds a backup's entries to those here, and overwrites none.
    ///
    /// # Errors
    /// If any part of it cannot be read or stored. Nothing has then changed.
    pub fn import(&mut self, text: &str) -> Result<Imported, BackupError> {
        let entries = read(text)?;
        let mut written: Vec<String> = Vec::new();
        let games = Save::list(self, "");
        let strategies = self.keys(STRATEGIES).into_iter().filter_map(|key| self.text(&key));
        let named: Vec<_> = strategies.filter_map(|text| Some((name_in(&text)?, text))).collect();
        for (key, text) in entries.iter().filter(|(_, text)| !is_among(text, &games)) {
            let Some(place) = self.place_for(key, text, &named) else { continue };
            if !self.storage.set(&place, text) {
                written.iter().for_each(|key| self.storage.remove(key));
                return Err(BackupError::NoRoom);
            }
            written.push(place);
        }
        Ok(Imported { added: written.len(), known: entries.len() - written.len() })
    }

    /// A free key for an imported entry, or `None` if it is not needed. One that clashes gets a
    /// longer key, by which readers know that it came second.
    fn place_for(&self, key: &str, text: &str, named: &[(String, String)]) -> Option<String> {
        let name = key.starts_with(STRATEGIES).then(|| name_in(text)).flatten();
        let namesakes = named.iter().filter(|(other, _)| Some(other) == name.as_ref());
        let here = self.text(key);
        let rivals: Vec<&String> = namesakes.map(|(_, text)| text).chain(&here).collect();
        if rivals.is_empty() {
            return Some(key.to_owned());
        }
        let beside = format!("{key}-{}", fingerprint(text));
        let known = rivals.iter().any(|rival| *rival == text) || self.text(&beside).is_some();
        (!known && !key.starts_with(PREFERENCES)).then_some(beside)
    }
}

fn name_in(text: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Named {
        name: String,
    }
    serde_json::from_str::<Envelope<Named>>(text).ok().map(|envelope| envelope.data.name)
}

/// Whether `text` is a game that is here already, or has been played on since.
fn is_among(text: &str, games: &[(String, Save)]) -> bool {
    open::<Save>(text).is_ok_and(|theirs| {
        games.iter().any(|(_, ours)| ours.is_same_game(&theirs) || ours.continues(&theirs))
    })
}

fn read(text: &str) -> Result<Vec<(String, String)>, BackupError> {
    #[derive(Deserialize)]
    struct Head {
        format: String,
        version: u32,
    }
    if text.len() > MAX_BACKUP_BYTES {
        return Err(BackupError::TooLarge);
    }
    let head = serde_json::from_str::<Head>(text).ok().filter(|head| head.format == FORMAT);
    if head.ok_or(BackupError::NotABackup)?.version > VERSION {
        return Err(BackupError::Newer);
    }
    let Backup { entries, .. } = serde_json::from_str(text).or(Err(BackupError::NotABackup))?;
    match entries.iter().find(|(key, text)| !is_sound(key, text)) {
        Some((key, _)) => Err(BackupError::Entry(key.clone())),
        None => Ok(entries),
    }
}

fn is_sound(stored_key: &str, text: &str) -> bool {
    if id_in::<Save>(stored_key).is_some() {
        return open::<Save>(text).err() != Some(Notice::Damaged);
    }
    stored_key.starts_with(ASIDE) || (stored_key.starts_with(ROOT) && version(text).is_some())
}
