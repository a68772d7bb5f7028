//! A game's tree of variations, under the game's id. It is a document of its own, so a tab of an
//! earlier release that saves the game cannot drop it.
//!
//! Open tabs follow each other's changes, deletions too. A link or a backup only ever adds.

use serde::{Deserialize, Serialize};

use super::lines::Line;
use super::shelf::{key, open, sealed};
use super::{Document, Kind, Save, Shelf, filing, fingerprint, identity};
use crate::registry::link_shape;
use crate::session::{Game, KeyError, Record, Tree, Variations};

#[derive(Serialize, Deserialize)]
struct Stored {
    tree: String,
    /// The fingerprint of the tree that this was written over.
    replaced: String,
}

impl Document for Stored {
    const KIND: &'static str = "variations";
    const VERSION: u32 = 1;
}

pub(super) const KIND: Kind = Kind {
    check: |_, text| open(text).map(|Stored { tree, .. }| Tree::read(&tree).is_ok()),
    combine,
    ..Kind::of::<Stored>()
};

fn combine(here: &str, imported: &str) -> Option<String> {
    let (own, imported) = (open::<Stored>(here).ok()?, open::<Stored>(imported).ok()?);
    match Tree::union(&own.tree, &imported.tree).ok()? {
        tree if tree == own.tree => Some(here.to_owned()),
        tree => sealed(&Stored { tree, replaced: fingerprint(&own.tree) }),
    }
}

impl Shelf {
    /// Whether a tree was ever stored for the game with this id. It reads none, which keeps a page
    /// that only asks this small.
    #[doc(hidden)]
    pub fn may_have_variations(&self, id: &str) -> bool {
        self.text(&key::<Stored>(id)).is_some()
    }
}

pub(super) fn exist(shelf: &mut Shelf, id: &str) -> bool {
    shelf.load::<Stored>(id).is_some_and(|stored| !stored.tree.is_empty())
}

pub(super) fn remove(shelf: &mut Shelf, id: &str) {
    shelf.remove::<Stored>(id);
}

/// Stores a tab's changes to the tree of `save`'s game, and takes up those of others.
pub(crate) fn exchange<G: Game>(
    shelf: &mut Shelf,
    record: &Record<G>,
    save: Save,
    own: &mut Variations,
) -> Result<(), KeyError> {
    let id = identity::id(G::ID, &link_shape(G::ID).setup_id(&save.link), None);
    let is_edited = own.stored.as_ref() != Some(&own.text);
    let mut stored = shelf.load::<Stored>(&id);
    let mut result = Ok(());
    if let Some(news) = stored.as_ref().filter(|it| own.stored.as_ref() != Some(&it.tree)) {
        let plays = |tree: Tree| tree.check(record.position(0), record.seats().len());
        // Two tabs that wrote over the same tree did so in the same instant.
        let was_overwritten = own.replaced.take().as_ref() == Some(&news.replaced);
        if Tree::read(&news.tree).and_then(plays).is_err() {
            shelf.set_aside::<Stored>(&id);
            stored = None;
        } else {
            let kept = if is_edited || was_overwritten { own.text.as_str() } else { "" };
            own.text = Tree::union(&news.tree, kept).unwrap_or_else(|error| {
                result = Err(error);
                news.tree.clone()
            });
        }
    }
    own.stored = Some(own.text.clone());
    // A game that was deleted while it is open stays deleted until it changes.
    let is_wanted = stored.is_some() || is_edited || shelf.text(&key::<Save>(&id)).is_some();
    let old = stored.map(|stored| stored.tree).unwrap_or_default();
    if is_wanted && old != own.text {
        keep_game(shelf, &id, save, !own.text.is_empty());
        let replaced = own.replaced.insert(fingerprint(&old)).clone();
        shelf.save(&id, &Stored { tree: own.text.clone(), replaced });
    }
    result
}

/// Variations make a game worth listing, even one with no moves or somebody else's.
fn keep_game(shelf: &mut Shelf, id: &str, save: Save, is_annotated: bool) {
    let mut lines = filing::read(shelf, id);
    let line = Line::new(link_shape(identity::game_in(id)), save);
    if !lines.holds(&line) {
        lines.add(Save { score: None, counted: line.save.finished, ..line.save });
    } else if lines.annotated == is_annotated {
        return;
    }
    lines.annotated = is_annotated;
    filing::write(shelf, id, lines);
}
