//! The strategies that a player keeps.

use super::Script;
use crate::store::{Document, Shelf, fingerprint};

impl Document for Script {
    const KIND: &'static str = "strategy";
    const VERSION: u32 = 1;
}

/// A script on the shelf. Its id comes from its text, so no write can replace other code, from
/// whichever tab, link or file it comes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    id: String,
    /// The script, under a name that no other saved one has.
    pub script: Script,
}

impl Saved {
    /// Every saved script, by name.
    pub fn all(shelf: &mut Shelf) -> Vec<Self> {
        let mut stored = shelf.all::<Script>("");
        stored.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
        let mut all: Vec<Self> = Vec::new();
        for (id, script) in stored {
            let Ok(script) = Script::new(script.name(), script.source()) else {
                shelf.set_aside::<Script>(&id);
                continue;
            };
            // A backup may bring in other code under a name that is here already.
            let script = script.renamed_unless_free(|name| Self::find(&all, name).is_some());
            let place = all.partition_point(|other| other.script.name() < script.name());
            all.insert(place, Self { id, script });
        }
        all
    }

    /// Saves `script`. If it is an edit of `original` and has kept that name, it takes its place.
    /// Otherwise a name that other code has gets a number, as in "Mine (2)".
    pub fn keep(shelf: &mut Shelf, script: Script, original: Option<&Self>) -> Self {
        let original = original.filter(|original| original.script.name() == script.name());
        let mut others = Self::all(shelf);
        others.retain(|other| original.is_none_or(|original| original.id != other.id));
        let body = script.body();
        let script = script.renamed_unless_free(|name| {
            Self::find(&others, name).is_some_and(|other| other.script.body() != body)
        });
        let saved = Self::find(&others, script.name()).cloned().unwrap_or_else(|| Self {
            id: fingerprint(&format!("{}\n{}", script.name(), script.source())),
            script,
        });
        if shelf.save(&saved.id, &saved.script)
            && let Some(original) = original.filter(|original| original.id != saved.id)
        {
            original.delete(shelf);
        }
        saved
    }

    /// Takes it off the shelf.
    pub fn delete(&self, shelf: &mut Shelf) {
        shelf.remove::<Script>(&self.id);
    }

    fn find<'a>(all: &'a [Self], name: &str) -> Option<&'a Self> {
        all.iter().find(|saved| saved.script.name() == name)
    }
}
