//! A game's tree of variations, under the game's id. It is a document of its own, so a tab of an
//! earlier release that saves the game cannot drop it.
//!
//! Open tabs follow each other's changes, deletions too. A link or a backup only ever adds,
//! except that a tab's own address, opened again, brings nothing back.

use serde::{Deserialize, Serialize};

use super::lines::Line;
use super::shelf::{key, open, sealed};
use super::{Document, Kind, Save, Shelf, filing, fingerprint, identity};
use crate::registry::link_shape;
use crate::session::{Game, KeyError, Keys, Record, Tree, Variations};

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

/// Stores a tab's changes to the tree of `save`'s game, and takes up those of others. `agreed` has
/// for each game the fingerprint of the tree on which the tab and storage last agreed.
pub(crate) fn exchange<G: Game>(
    shelf: &mut Shelf,
    record: &Record<G>,
    save: Save,
    own: &mut Variations,
    agreed: &mut Keys,
) -> Result<(), KeyError> {
    let setup = link_shape(G::ID).setup_id(&save.link);
    let id = identity::id(G::ID, &setup, None);
    let stored = read(shelf, &id, record, own);
    let is_edited = match &own.stored {
        Some(text) => *text != own.text,
        None => stored.is_none() || agreed.get(&setup) != Some(&fingerprint(&own.text)),
    };
    let taken_up = stored.as_ref().map_or(Ok(()), |stored| take_up(stored, own, is_edited));
    own.stored = Some(own.text.clone());
    // A game that was deleted while it is open stays deleted until it changes.
    if stored.is_some() || is_edited || shelf.text(&key::<Save>(&id)).is_some() {
        write(shelf, &id, save, &stored.map(|stored| stored.tree).unwrap_or_default(), own);
    }
    // What there was no room for outlasts a reload only in the address.
    if shelf.may_have_variations(&id) && !shelf.has_unsaved() {
        agreed.set(&setup, fingerprint(&own.text));
    } else {
        agreed.remove(&setup);
    }
    taken_up
}

/// The stored tree, unless it cannot be played, in which case it is set aside.
fn read<G: Game>(
    shelf: &mut Shelf,
    id: &str,
    record: &Record<G>,
    own: &Variations,
) -> Option<Stored> {
    let stored = shelf.load::<Stored>(id)?;
    let plays = |tree: Tree| tree.check(record.position(0), record.seats().len());
    if own.stored.as_ref() != Some(&stored.tree)
        && Tree::read(&stored.tree).and_then(plays).is_err()
    {
        shelf.set_aside::<Stored>(id);
        return None;
    }
    Some(stored)
}

/// Takes a stored tree that has changed, and adds the tab's own if storage has yet to see that. If
/// they are too large together, the stored one stands.
fn take_up(stored: &Stored, own: &mut Variations, is_edited: bool) -> Result<(), KeyError> {
    if own.stored.as_ref() == Some(&stored.tree) {
        return Ok(());
    }
    // Two tabs that wrote over the same tree did so in the same instant.
    let was_overwritten = own.replaced.take().as_ref() == Some(&stored.replaced);
    let unseen = std::mem::replace(&mut own.text, stored.tree.clone());
    if is_edited || was_overwritten {
        own.text = Tree::union(&stored.tree, &unseen)?;
    }
    Ok(())
}

/// Puts the tab's tree in place of the `old` one, if they differ.
fn write(shelf: &mut Shelf, id: &str, save: Save, old: &str, own: &mut Variations) {
    if old != own.text {
        keep_game(shelf, id, save, !own.text.is_empty());
        let replaced = own.replaced.insert(fingerprint(old)).clone();
        shelf.save(id, &Stored { tree: own.text.clone(), replaced });
    }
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
