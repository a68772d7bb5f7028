//! What a backup's import must know about each kind of document.

use serde::de::DeserializeOwned;

use super::shelf::{ROOT, open_as};
use super::{
    Document, Notice, Save, Shelf, open, progress, rated, results, shared_text, variations,
};
use crate::registry;

/// One kind of stored document, or one setting.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    /// What follows the root in its keys.
    pub(crate) prefix: &'static str,
    /// Reads the text stored under an id, and says whether it makes sense.
    pub(crate) check: fn(&str, &str) -> Result<bool, Notice>,
    /// The name by which two documents clash even under different keys.
    pub(crate) name: fn(&str) -> Option<String>,
    /// Whether this browser's own document stands alone, where another kind keeps both.
    pub(crate) own_stands: bool,
    /// Whether the shelf holds all that is in the text with an id, under whatever keys.
    pub(crate) is_taken_in: fn(&Shelf, &str, &str) -> bool,
    /// One text with all that is in this browser's and in an imported one, if there can be one.
    pub(crate) combine: fn(&str, &str) -> Option<String>,
}

const SHARED: [Kind; 7] = [
    Kind::of::<Save>(),
    results::KIND,
    shared_text::KIND,
    progress::KIND,
    variations::KIND,
    rated::KIND,
    Kind::setting::<String>("preference"),
];

fn never(_: &Shelf, _: &str, _: &str) -> bool {
    false
}

impl Kind {
    pub(crate) const fn of<D: Document>() -> Self {
        let check = |_: &str, text: &str| open::<D>(text).map(|_| true);
        Self {
            prefix: D::KIND,
            check,
            name: |_| None,
            own_stands: false,
            is_taken_in: never,
            combine: |_, _| None,
        }
    }

    pub(crate) const fn setting<T: DeserializeOwned>(prefix: &'static str) -> Self {
        let check = |_: &str, text: &str| open_as::<T>(text, 1).map(|_| true);
        Self {
            prefix,
            check,
            name: |_| None,
            own_stands: true,
            is_taken_in: never,
            combine: |_, _| None,
        }
    }

    /// The kind stored under a key, and the id there. A later release's kinds are not known.
    pub(super) fn under(stored_key: &str) -> Option<(Self, &str)> {
        let rest = stored_key.strip_prefix(ROOT)?;
        registry::documents().chain(&SHARED).find_map(|kind| {
            let id = rest.strip_prefix(kind.prefix)?;
            Some((*kind, if id.is_empty() { id } else { id.strip_prefix('/')? }))
        })
    }
}
