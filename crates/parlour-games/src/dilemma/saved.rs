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
        // An imported namesake has a longer id, and so is the one to be renamed. Taking the least
        // each time adds much less code to a page than a sort does.
        let mut all: Vec<Self> = Vec::new();
        while let Some(at) = (0..stored.len()).min_by_key(|&at| (stored[at].0.len(), &stored[at].0))
        {
            let (id, script) = stored.swap_remove(at);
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
    /// It also says whether the script will outlast the page.
    pub fn keep(shelf: &mut Shelf, script: Script, original: Option<&Self>) -> (Self, bool) {
        let mut others = Self::all(shelf);
        let original = original.filter(|original| {
            original.script.name() == script.name() && others.contains(original)
        });
        others.retain(|other| Some(other) != original);
        let body = script.body();
        let script = script.renamed_unless_free(|name| {
            Self::find(&others, name).is_some_and(|other| other.script.body() != body)
        });
        let mut saved = Self::find(&others, script.name()).cloned().unwrap_or_else(|| {
            let mut id = fingerprint(&format!("{}\n{}", script.name(), script.source()));
            while others.iter().any(|other| other.id == id) {
                id = fingerprint(&id);
            }
            Self { id, script }
        });
        let mut stored = shelf.save(&saved.id, &saved.script);
        match original.filter(|original| original.id != saved.id) {
            Some(original) if stored => original.delete(shelf),
            // With no room for both, it goes over the original, which a failed write leaves whole.
            Some(original) if !others.contains(&saved) => {
                saved.delete(shelf);
                saved.id.clone_from(&original.id);
                stored = shelf.save(&saved.id, &saved.script);
            }
            _ => {}
        }
        (saved, stored)
    }

    /// Takes it off the shelf.
    pub fn delete(&self, shelf: &mut Shelf) {
        shelf.remove::<Script>(&self.id);
    }

    fn find<'a>(all: &'a [Self], name: &str) -> Option<&'a Self> {
        all.iter().find(|saved| saved.script.name() == name)
    }
}
