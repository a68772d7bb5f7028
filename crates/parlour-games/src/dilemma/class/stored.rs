//! Classes on the shelf. A class is one document and each hand-in another, so two tabs that take
//! hand-ins at once never write to the same key.
//!
//! A backup keeps a document that differs beside the one here, under a longer key. Of such
//! namesakes, the one changed last counts.

use serde::{Deserialize, Serialize};

use super::{Class, HandIn, code};
use crate::dilemma::Script;
use crate::session::Keys;
use crate::store::{Document, Kind, Shelf, open};

pub(in crate::dilemma) const CLASS: Kind = Kind {
    check: |_, text| open::<StoredClass>(text).map(|stored| stored.class().is_some()),
    ..Kind::of::<StoredClass>()
};

pub(in crate::dilemma) const HAND_IN: Kind = Kind {
    check: |_, text| open::<Received>(text).map(|received| received.is_sound()),
    ..Kind::of::<Received>()
};

#[derive(Serialize, Deserialize)]
struct StoredClass {
    link: String,
    changed: u64,
}

impl Document for StoredClass {
    const KIND: &'static str = "class";
    const VERSION: u32 = 1;
}

impl StoredClass {
    fn class(&self) -> Option<Class> {
        Class::read(&Keys::parse(&self.link).ok()?).ok()
    }
}

impl Class {
    /// Every class on the shelf, the one changed last first.
    pub fn all(shelf: &mut Shelf) -> Vec<Self> {
        Self::dated(shelf).into_iter().map(|(_, class)| class).collect()
    }

    fn dated(shelf: &mut Shelf) -> Vec<(u64, Self)> {
        let mut all: Vec<(u64, Self)> = Vec::new();
        for (key, stored) in shelf.all::<StoredClass>("") {
            let Some(class) = stored.class() else {
                shelf.set_aside::<StoredClass>(&key);
                continue;
            };
            let place = all.partition_point(|&(changed, _)| changed >= stored.changed);
            if all.iter().take(place).all(|(_, later)| later.tag != class.tag) {
                all.retain(|(_, earlier)| earlier.tag != class.tag);
                all.insert(place, (stored.changed, class));
            }
        }
        all
    }

    /// A tag that no class on the shelf has, made from a random number.
    pub fn free_tag(shelf: &mut Shelf, random: u64) -> String {
        let all = Self::all(shelf);
        let mut tags = (0..).map(|step| code::tag_from(random.wrapping_add(step)));
        tags.find(|tag| all.iter().all(|class| class.tag != *tag)).unwrap_or_default()
    }

    /// Stores its name and rules. `now` is in milliseconds.
    pub fn save(&self, shelf: &mut Shelf, now: u64) {
        let latest = Self::dated(shelf).first().map_or(0, |&(changed, _)| changed);
        let changed = now.max(latest.saturating_add(1));
        shelf.save(&self.tag, &StoredClass { link: self.to_keys().to_string(), changed });
    }

    /// Takes it off the shelf, with its hand-ins.
    pub fn delete(&self, shelf: &mut Shelf) {
        for (key, _) in shelf.all::<Received>(&self.tag) {
            shelf.remove::<Received>(&key);
        }
        for (key, _) in shelf.all::<StoredClass>(&self.tag) {
            shelf.remove::<StoredClass>(&key);
        }
    }
}

/// A hand-in as a class keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Received {
    /// Comes from what was handed in, so that it is known again even after a change of name.
    pub id: String,
    /// Whose it is.
    pub pupil: String,
    /// A machine or a script.
    pub strategy: Script,
    /// The file that it came from, or its line in a paste.
    pub origin: String,
    /// Whether the teacher has left its pupil out.
    pub is_left_out: bool,
    /// The name that it came under, by which the pupil's next finds its row after a change of name.
    /// It is empty where that name is anyone's or a namesake's.
    pub(super) sent_as: String,
    /// When it came or was restored. A pupil's latest is the one that plays.
    pub(super) entered: u64,
    pub(super) changed: u64,
}

impl Document for Received {
    const KIND: &'static str = "hand-in";
    const VERSION: u32 = 1;
}

impl Received {
    fn is_sound(&self) -> bool {
        Script::new(self.strategy.name(), self.strategy.source())
            .and_then(|strategy| HandIn::new(&self.pupil, strategy))
            .is_ok()
    }

    pub(super) fn all(shelf: &mut Shelf, tag: &str) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for (key, received) in shelf.all::<Self>(tag) {
            match all.iter_mut().find(|other| other.id == received.id) {
                _ if !received.is_sound() => shelf.set_aside::<Self>(&key),
                Some(other) if other.changed < received.changed => *other = received,
                Some(_) => {}
                None => all.push(received),
            }
        }
        all
    }

    pub(super) fn save(&self, shelf: &mut Shelf, tag: &str) {
        shelf.save(&format!("{tag}/{}", self.id), self);
    }
}
