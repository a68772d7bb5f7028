//! The list of saved games.

use std::collections::BinaryHeap;
use std::iter::from_fn;

use super::identity::{TAG_KEY, game_in, tag_in, tagged, value_in};
use super::lines::Line;
use super::shelf::key;
use super::{Save, Shelf, filing, merging, rated, results, shared_text, variations};
use crate::registry::link_shape;
use crate::session::{KeyError, Keys, RATING};

/// One game on the shelf, however many tabs, links and backups it has been through.
#[derive(Clone, Debug, Default)]
pub struct SavedGame {
    pub(super) id: String,
    pub(super) save: Save,
}

/// What the ids of a game's documents start with. An empty `game` means every game.
pub(super) fn prefix(game: &str) -> String {
    if game.is_empty() { String::new() } else { format!("{game}/") }
}

impl SavedGame {
    /// A game's saves, the latest first. An empty `game` means every game.
    pub fn list(shelf: &mut Shelf, game: &str) -> Vec<Self> {
        Self::migrate(shelf, game);
        Self::list_migrated(shelf, game)
    }

    /// Whether a game has saves of version 1.
    #[doc(hidden)]
    pub fn needs_migrating(shelf: &Shelf, game: &str) -> bool {
        !merging::old_ids(shelf, &prefix(game)).is_empty()
    }

    /// Files a game's saves of version 1. A page does this itself, so as to load the code late.
    #[doc(hidden)]
    pub fn migrate(shelf: &mut Shelf, game: &str) {
        merging::migrate(shelf, &prefix(game));
    }

    /// Like [`SavedGame::list`], for a caller that has migrated the saves.
    #[doc(hidden)]
    pub fn list_migrated(shelf: &mut Shelf, game: &str) -> Vec<Self> {
        let mut saves = shelf.all::<Save>(&prefix(game));
        // A heap adds much less code to a page than a sort does.
        let mut order = BinaryHeap::new();
        saves.iter().enumerate().for_each(|(at, (_, save))| order.push((save.updated, at)));
        let ordered = from_fn(|| order.pop()).map(|(_, at)| std::mem::take(&mut saves[at]));
        ordered.map(|(id, save)| Self { id, save }).collect()
    }

    /// Its id on the shelf.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Which game it is of, such as `nim`.
    pub fn game(&self) -> &str {
        game_in(&self.id)
    }

    /// Its latest state. The link to open is that of [`SavedGame::whole`].
    pub fn latest(&self) -> &Save {
        &self.save
    }

    /// The lines that parted from the latest one.
    pub fn other_lines(&self) -> Vec<&Save> {
        let shape = link_shape(self.game());
        let reach = Line::new(shape, Save { lines: Vec::new(), ..self.save.clone() }).reach;
        let parted = |line: &&Save| !reach.starts_with(&Line::new(shape, (*line).clone()).reach);
        self.save.lines.iter().filter(parted).collect()
    }

    /// One of its lines, with the link that opens it.
    pub fn whole(&self, shelf: &mut Shelf, line: &Save) -> Save {
        let link = tagged(tag_in(&self.id), &shared_text::expand(shelf, &line.link));
        Save { link, ..line.clone() }
    }

    /// What a page opens when this was the last game played: the game itself while it is under way,
    /// and otherwise a new one like it.
    ///
    /// # Errors
    /// If its link is damaged.
    pub fn to_resume(&self, shelf: &mut Shelf) -> Result<Keys, KeyError> {
        let mut keys = Keys::parse(&self.whole(shelf, &self.save).link)?;
        if self.save.finished || self.save.is_unplayed() {
            let own_keys =
                link_shape(self.game()).progress_keys.iter().chain(&["seed", TAG_KEY, RATING]);
            own_keys.for_each(|key| keys.remove(key));
        }
        Ok(keys)
    }

    /// Whether it has ended, and has no other line that was left in the middle.
    pub fn is_finished(&self) -> bool {
        self.save.finished && self.save.lines.iter().all(|line| line.finished || line.undone)
    }

    /// Whether a person has begun it and has still to finish it.
    pub fn awaits_person(&self) -> bool {
        let seats = value_in(&self.save.link, "seats");
        let has_person = seats.is_none_or(|seats| seats.split(',').any(|seat| seat == "human"));
        has_person && !self.save.finished && !self.save.is_blank()
    }

    /// Whether it has variations or comments.
    pub fn has_variations(&self, shelf: &mut Shelf) -> bool {
        variations::exist(shelf, &self.id)
    }

    /// Deletes the game under an id, with its result and its variations.
    pub fn delete(shelf: &mut Shelf, id: &str) {
        let games = Vec::from_iter(shelf.load(id).map(|save| Self { id: id.to_owned(), save }));
        shelf.remove::<Save>(id);
        variations::remove(shelf, id);
        results::forget(shelf, id);
        games.iter().for_each(|game| rated::forget(shelf, game));
        Self::free_texts(shelf, &games);
    }

    /// Deletes these games, but keeps their results in the player's record.
    pub fn clear(shelf: &mut Shelf, games: &[Self]) {
        results::replace_games(shelf, games);
        for game in games {
            if shelf.text(&key::<Save>(&game.id)).is_none() {
                variations::remove(shelf, &game.id);
                rated::forget(shelf, game);
            }
        }
        Self::free_texts(shelf, games);
    }

    fn free_texts(shelf: &mut Shelf, games: &[Self]) {
        let mut texts: Vec<String> = Vec::new();
        for text in games.iter().flat_map(|game| shared_text::used_by(&game.save)) {
            if !texts.iter().any(|known| known == text) {
                texts.push(text.to_owned());
            }
        }
        shared_text::drop_unused(shelf, texts);
        filing::store_held(shelf);
    }
}
