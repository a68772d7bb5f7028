//! What is in a tab's editor.

use serde::{Deserialize, Serialize};

use super::Script;
use crate::store::{Document, Shelf};

/// The editor's contents, which need not be a script yet. Each tab stores its own under its own id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// The name as typed.
    pub name: String,
    /// The code as typed.
    pub source: String,
    /// The script that it started from.
    pub origin: Script,
}

impl Document for Draft {
    const KIND: &'static str = "draft";
    const VERSION: u32 = 1;
}

impl From<Script> for Draft {
    fn from(origin: Script) -> Self {
        Self { name: origin.name().into(), source: origin.source().into(), origin }
    }
}

impl Draft {
    /// Whether it holds code that would be lost with it.
    pub fn has_work(&self) -> bool {
        self.source != self.origin.source() && !self.source.trim().is_empty()
    }

    /// The drafts with work in them, apart from that under `own_id`, in order of id.
    pub fn others(shelf: &mut Shelf, own_id: &str) -> Vec<(String, Self)> {
        let mut others: Vec<(String, Self)> = Vec::new();
        for (id, draft) in shelf.all::<Self>("") {
            if id != own_id && draft.has_work() {
                others.insert(others.partition_point(|(other, _)| *other < id), (id, draft));
            }
        }
        others
    }

    /// Drops the drafts with no work in them.
    pub fn tidy(shelf: &mut Shelf) {
        for (id, _) in shelf.all::<Self>("").iter().filter(|(_, draft)| !draft.has_work()) {
            shelf.remove::<Self>(id);
        }
    }
}
