use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::fingerprint;
use crate::json;

/// Every key starts with this, since other sites may share the origin's storage.
pub(super) const ROOT: &str = "parlour/";
/// Where text that cannot be read is kept.
pub(super) const ASIDE: &str = "parlour/aside/";

/// Text under keys, as a browser's `localStorage` keeps it. Blocked storage reads as empty.
pub trait Storage {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores text, and says whether that worked.
    fn set(&mut self, key: &str, text: &str) -> bool;
    /// Drops a key.
    fn remove(&mut self, key: &str);
    /// Every key that starts with `prefix`.
    fn keys(&self, prefix: &str) -> Vec<String>;
}

/// Storage in memory, for use outside a browser.
impl Storage for BTreeMap<String, String> {
    fn get(&self, key: &str) -> Option<String> {
        Self::get(self, key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        self.insert(key.to_owned(), text.to_owned());
        true
    }

    fn remove(&mut self, key: &str) {
        Self::remove(self, key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        Self::keys(self).filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}

/// A kind of thing that is stored, as `{"version":…,"data":…}` under `parlour/KIND/id`.
pub trait Document: Serialize + DeserializeOwned {
    /// Its part of the key.
    const KIND: &'static str;
    /// The version written. Earlier ones must still deserialise, and later ones are set aside.
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Envelope<D> {
    version: u32,
    data: D,
}

/// Something about storage that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Notice {
    /// Storage is blocked or full.
    #[error(
        "Parlour cannot save, because this browser’s storage is blocked or full. \
         To make room, open Your games and press Clear games, which keeps your record. \
         You can still play, and Copy link keeps a game."
    )]
    CannotSave,
    /// A document could not be read.
    #[error("A damaged save was set aside. It has not been deleted, and backups include it.")]
    Damaged,
    /// A document has a later version than this release knows.
    #[error(
        "A save from a newer version of Parlour was set aside. \
         It has not been deleted, and backups include it."
    )]
    Newer,
}

/// Documents in a [`Storage`]. It deletes nothing that it cannot read, and what it cannot store
/// it holds in memory for as long as the page lives.
pub struct Shelf {
    pub(super) storage: Box<dyn Storage>,
    pub(super) unsaved: Box<dyn Storage>,
    /// Unreadable keys that are set aside where they lie, and must not be written over.
    stuck: Vec<String>,
    told: Vec<Notice>,
    untold: Vec<Notice>,
}

impl Shelf {
    /// A shelf over `storage`.
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self::with_spare(storage, BTreeMap::new())
    }

    /// A shelf that holds what `storage` refuses in `spare`, which other shelves may share.
    pub fn with_spare(storage: impl Storage + 'static, spare: impl Storage + 'static) -> Self {
        let (storage, unsaved) = (Box::new(storage), Box::new(spare));
        Self { storage, unsaved, stuck: vec![], told: vec![], untold: vec![] }
    }

    /// Whether anything on it will be lost with the page.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.keys(ROOT).is_empty()
    }

    /// A document, unless it is missing or has to be set aside.
    pub fn load<D: Document>(&mut self, id: &str) -> Option<D> {
        let key = key::<D>(id);
        open::<D>(&self.text(&key)?).map_err(|notice| self.put_aside(&key, notice)).ok()
    }

    /// Every document whose id starts with `prefix`, with that id.
    pub fn all<D: Document>(&mut self, prefix: &str) -> Vec<(String, D)> {
        let ids = self.ids::<D>(prefix).into_iter();
        ids.filter_map(|id| self.load(&id).map(|data| (id, data))).collect()
    }

    pub(super) fn ids<D: Document>(&self, prefix: &str) -> Vec<String> {
        let (mut keys, start) = (self.keys(&key::<D>(prefix)), key::<D>("").len());
        keys.iter_mut().for_each(|key| *key = key.split_off(start));
        keys
    }

    /// A document as this page last wrote it and, if that could not be stored, as storage has it.
    pub(super) fn copies<D: Document>(&mut self, id: &str) -> Vec<D> {
        let key = key::<D>(id);
        let hidden = self.unsaved.get(&key).and_then(|_| open(&self.storage.get(&key)?).ok());
        hidden.into_iter().chain(self.load(id)).collect()
    }

    /// Stores a document, and says whether it will outlast the page.
    pub fn save<D: Document>(&mut self, id: &str, data: &D) -> bool {
        self.prepare(id, data).is_some_and(|(key, text)| self.store(&key, &text))
    }

    /// Stores a document in place of those under the keys `old`, whose room it may need. If it does
    /// not fit even so, nothing changes.
    pub(crate) fn replace<D: Document>(&mut self, old: &[String], id: &str, data: &D) -> bool {
        self.prepare(id, data).is_some_and(|(key, text)| self.swap(old, &key, &text))
    }

    fn prepare<D: Document>(&mut self, id: &str, data: &D) -> Option<(String, String)> {
        // Whatever is there already gets the chance to be set aside.
        self.load::<D>(id);
        Some((key::<D>(id), sealed(data)?))
    }

    fn store(&mut self, key: &str, text: &str) -> bool {
        let stored = self.set(key, text);
        if !stored {
            // Running out of room a second time is news again.
            if !self.has_unsaved() {
                self.told.retain(|&told| told != Notice::CannotSave);
            }
            self.unsaved.set(key, text);
            self.tell(Notice::CannotSave);
        }
        stored
    }

    fn swap(&mut self, old: &[String], key: &str, text: &str) -> bool {
        let had_room = self.set(key, text);
        let texts: Vec<_> = old.iter().map(|old| self.storage.get(old)).collect();
        old.iter().for_each(|old| self.storage.remove(old));
        if had_room || self.set(key, text) {
            old.iter().for_each(|old| self.unsaved.remove(old));
            return true;
        }
        for (old, text) in old.iter().zip(texts) {
            text.map(|text| self.store(old, &text));
        }
        false
    }

    pub(super) fn set(&mut self, key: &str, text: &str) -> bool {
        let stored = !self.stuck.iter().any(|stuck| stuck == key) && self.storage.set(key, text);
        if stored {
            self.unsaved.remove(key);
        }
        stored
    }

    /// Deletes a document.
    pub fn remove<D: Document>(&mut self, id: &str) {
        let key = key::<D>(id);
        self.unsaved.remove(&key);
        // What a newer version wrote there was never this one's to show, nor is it to delete.
        if !self.stuck.contains(&key) {
            self.storage.remove(&key);
        }
    }

    /// Sets aside a document that reads as JSON but makes no sense.
    pub fn set_aside<D: Document>(&mut self, id: &str) {
        self.put_aside(&key::<D>(id), Notice::Damaged);
    }

    /// How many things have been set aside.
    pub fn aside_count(&self) -> usize {
        self.keys(ASIDE).len() + self.stuck.len()
    }

    /// What the player has not been told yet. Each notice comes once for each trouble.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.untold)
    }

    pub(super) fn text(&self, key: &str) -> Option<String> {
        self.unsaved.get(key).or_else(|| self.storage.get(key))
    }

    pub(super) fn keys(&self, prefix: &str) -> Vec<String> {
        let (mut keys, unsaved) = (self.storage.keys(prefix), self.unsaved.keys(prefix));
        keys.retain(|key| !unsaved.contains(key));
        keys.extend(unsaved);
        keys
    }

    fn put_aside(&mut self, key: &str, notice: Notice) {
        let Some(text) = self.storage.get(key) else { return };
        let place = aside_key(key, &text);
        // A newer version, in another tab or after an update, must still find its own.
        if notice != Notice::Newer && self.storage.set(&place, &text) {
            self.storage.remove(key);
            self.stuck.retain(|stuck| stuck != key);
        } else if !self.stuck.iter().any(|stuck| stuck == key) {
            self.stuck.push(key.to_owned());
        }
        self.tell(notice);
    }

    fn tell(&mut self, notice: Notice) {
        if !self.told.contains(&notice) {
            self.told.push(notice);
            self.untold.push(notice);
        }
    }
}

pub(crate) fn key<D: Document>(id: &str) -> String {
    format!("{ROOT}{}/{id}", D::KIND)
}

/// Where the unreadable text of a key is kept.
pub(super) fn aside_key(key: &str, text: &str) -> String {
    format!("{ASIDE}{}/{}", key.strip_prefix(ROOT).unwrap_or(key), fingerprint(text))
}

/// The id in a key, if it is the key of a `D`.
pub(crate) fn id_in<D: Document>(stored_key: &str) -> Option<&str> {
    stored_key.strip_prefix(&key::<D>(""))
}

/// The version of a stored text, if it has the shape of a document.
pub(super) fn version(text: &str) -> Option<u32> {
    json::read::<Envelope<serde::de::IgnoredAny>>(text).map(|head| head.version)
}

/// A document as it is stored.
pub(super) fn sealed<D: Document>(data: &D) -> Option<String> {
    serde_json::to_string(&Envelope { version: D::VERSION, data }).ok()
}

pub(crate) fn open<D: Document>(text: &str) -> Result<D, Notice> {
    open_as(text, D::VERSION)
}

pub(super) fn open_as<T: DeserializeOwned>(text: &str, latest: u32) -> Result<T, Notice> {
    match json::read::<Envelope<T>>(text) {
        Some(envelope) if envelope.version <= latest => Ok(envelope.data),
        _ if version(text) > Some(latest) => Err(Notice::Newer),
        _ => Err(Notice::Damaged),
    }
}
