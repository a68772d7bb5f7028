//! Everything on the shelf as one file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::shelf::{ASIDE, ROOT, aside_key, id_in, open, version};
use super::{Kind, Notice, Save, Shelf, filing, fingerprint, merging, shared_text};
use crate::json;
use crate::text::quote;

/// The largest backup that is read, in bytes. Browsers store about a quarter of it.
pub const MAX_BACKUP_BYTES: usize = 20_000_000;

const FORMAT: &str = "parlour-backup";
const VERSION: u32 = 1;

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
    #[error(
        "This browser’s storage is blocked, or has no room for the backup. To make room, press Clear games."
    )]
    NoRoom,
}

/// What an import did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Entries that were new, or that took a game further.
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
            // Another tab may have stored more of a game that this page is holding.
            let stored = self.storage.get(&key).filter(|stored| *stored != text);
            let game =
                stored.filter(|stored| id_in::<Save>(&key).is_some() && is_sound(&key, stored));
            entries.extend(game.map(|stored| (key.clone(), stored)));
            // Damage that nobody has met yet must not make the whole backup unreadable.
            let sound = is_sound(&key, &text);
            entries.push((if sound { key } else { aside_key(&key, &text) }, text));
        }
        let backup = Backup { format: FORMAT.to_owned(), version: VERSION, entries };
        serde_json::to_string(&backup).unwrap_or_default()
    }

    /// Merges a backup's entries with those here, and loses nothing of either.
    ///
    /// # Errors
    /// If any part of it cannot be read or stored. Nothing has then changed.
    pub fn import(&mut self, text: &str) -> Result<Imported, BackupError> {
        let entries = read(text)?;
        match self.damaged(&entries).first() {
            Some(&at) => Err(BackupError::Entry(entries[at].0.clone())),
            None => self.merge(entries),
        }
    }

    /// Imports a backup as [`Shelf::import`] does, but sets its damaged entries aside.
    ///
    /// # Errors
    /// If the file cannot be read or stored. Nothing has then changed.
    pub fn import_the_rest(&mut self, text: &str) -> Result<Imported, BackupError> {
        let mut entries = read(text)?;
        for at in self.damaged(&entries) {
            entries[at].0 = aside_key(&entries[at].0, &entries[at].1);
        }
        self.merge(entries)
    }

    /// The places of the entries that make no sense, and then of the games that need those.
    fn damaged(&self, entries: &[(String, String)]) -> Vec<usize> {
        let (sound, mut damaged): (Vec<_>, Vec<_>) =
            (0..entries.len()).partition(|&at| is_sound(&entries[at].0, &entries[at].1));
        let keys: BTreeMap<_, _> = sound.iter().map(|&at| (&entries[at].0, at)).collect();
        let is_missing = |key: String| !keys.contains_key(&key) && self.text(&key).is_none();
        damaged.extend(sound.iter().filter(|&&at| {
            let (key, text) = &entries[at];
            let save =
                (id_in::<Save>(key).is_some() && text.contains("=@")).then(|| open(text).ok());
            save.flatten()
                .iter()
                .flat_map(shared_text::used_by)
                .map(shared_text::key_of)
                .any(is_missing)
        }));
        damaged
    }

    /// Merges in a copy and then stores what differs, so that a failure can be taken back whole.
    fn merge(&mut self, entries: Vec<(String, String)>) -> Result<Imported, BackupError> {
        merging::migrate(self, "");
        filing::store_held(self);
        let before = self.contents();
        let (mut merged, total) = (Self::new(before.clone()), entries.len());
        let mut games = Vec::new();
        let mut names = Names::default();
        before.iter().for_each(|(key, text)| names.add(key, text));
        for (key, text) in entries {
            match id_in::<Save>(&key).zip(open::<Save>(&text).ok()) {
                Some((id, save)) => games.push((id.to_owned(), save)),
                None => match merged.combined(&key, &text) {
                    Some(text) => _ = merged.set(&key, &text),
                    None => {
                        _ = merged.place_for(&key, &text, &names).map(|key| merged.set(&key, &text))
                    }
                },
            }
        }
        merging::take_in(&mut merged, games);

        let mut changed = merged.contents();
        changed.retain(|key, text| before.get(key) != Some(text));
        let mut written = Vec::new();
        for (key, text) in &changed {
            written.push((key, self.storage.get(key)));
            if !self.storage.set(key, text) {
                self.take_back(&written);
                return Err(BackupError::NoRoom);
            }
        }
        // What this page could not store of these was merged in too.
        changed.keys().for_each(|key| self.unsaved.remove(key));
        Ok(Imported { added: changed.len(), known: total.saturating_sub(changed.len()) })
    }

    fn contents(&self) -> BTreeMap<String, String> {
        let keys = self.keys(ROOT).into_iter();
        keys.filter_map(|key| self.text(&key).map(|text| (key, text))).collect()
    }

    /// Going backwards passes through states that all fitted.
    fn take_back(&mut self, written: &[(&String, Option<String>)]) {
        for (key, old) in written.iter().rev() {
            match old {
                Some(old) => _ = self.storage.set(key, old),
                None => self.storage.remove(key),
            }
        }
    }

    fn combined(&self, key: &str, text: &str) -> Option<String> {
        (Kind::under(key)?.0.combine)(&self.text(key)?, text)
    }

    /// A free key for an imported entry, or `None` if it is not needed. One that clashes gets a
    /// longer key, by which readers know that it came second.
    fn place_for(&self, key: &str, text: &str, names: &Names) -> Option<String> {
        if Kind::under(key).is_some_and(|(kind, id)| (kind.is_taken_in)(self, id, text)) {
            return None;
        }
        let here = self.text(key);
        let mut rivals = names.like(key, text).iter().copied().chain(here.as_deref()).peekable();
        if rivals.peek().is_none() {
            return Some(key.to_owned());
        }
        let beside = format!("{key}-{}", fingerprint(text));
        let known = rivals.any(|rival| rival == text) || self.text(&beside).is_some();
        let own_stands = Kind::under(key).is_some_and(|(kind, _)| kind.own_stands);
        (!known && !own_stands).then_some(beside)
    }
}

/// The texts of the documents that have names, by kind and name.
#[derive(Default)]
struct Names<'a>(BTreeMap<String, Vec<&'a str>>);

impl<'a> Names<'a> {
    fn of(key: &str, text: &str) -> Option<String> {
        let (kind, _) = Kind::under(key)?;
        Some(format!("{}/{}", kind.prefix, (kind.name)(text)?))
    }

    fn add(&mut self, key: &str, text: &'a str) {
        if let Some(name) = Self::of(key, text) {
            self.0.entry(name).or_default().push(text);
        }
    }

    fn like(&self, key: &str, text: &str) -> &[&'a str] {
        Self::of(key, text).and_then(|name| self.0.get(&name)).map_or(&[], Vec::as_slice)
    }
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
    let head = json::read::<Head>(text).filter(|head| head.format == FORMAT);
    if head.ok_or(BackupError::NotABackup)?.version > VERSION {
        return Err(BackupError::Newer);
    }
    let Backup { entries, .. } = json::read(text).ok_or(BackupError::NotABackup)?;
    Ok(entries)
}

/// What a later release wrote is sound if it has the shape of a document.
fn is_sound(stored_key: &str, text: &str) -> bool {
    match Kind::under(stored_key) {
        Some((kind, id)) => matches!((kind.check)(id, text), Ok(true) | Err(Notice::Newer)),
        None if stored_key.starts_with(ASIDE) => true,
        None => stored_key.starts_with(ROOT) && version(text).is_some(),
    }
}
