use super::identity::{self, DERIVED, TAG_KEY, is_tag, needs_tag, tagged, unplayed_id};
use super::lines::{Line, Lines};
use super::{Save, SavedGame, Shelf, filing, results, shared_text};
use crate::Chance;
use crate::registry::link_shape;
use crate::session::Keys;

/// Keeps one tab's game on the shelf.
///
/// Every write is merged with what is stored under the game's id, so tabs that play one game add
/// to it and cannot overwrite each other.
#[derive(Debug)]
pub struct Autosave {
    game: &'static str,
    chance: Chance,
    migrate: fn(&mut Shelf, &str),
    current: Current,
}

/// What this tab knows of the game that it has open.
#[derive(Debug, Default)]
struct Current {
    /// Tells a game with no seed from others with its setup.
    tag: Option<String>,
    is_identified: bool,
    /// The first write only says what was opened. Later ones are what the player did.
    is_written: bool,
    /// Only a game's first ending counts, or a loss could be undone into a win.
    has_ended: bool,
    /// Whether it was already over when it came, and so is somebody else's.
    came_finished: bool,
    /// Whether the ending last written came after the one that counts.
    is_second_ending: bool,
    /// What it last added to the game.
    written: Option<Save>,
}

impl Autosave {
    /// An autosave for `game`, which draws its ids from `seed`.
    pub fn new(game: &'static str, seed: u64) -> Self {
        Self::with_migration(game, seed, SavedGame::migrate)
    }

    /// The same, with the caller's own way to [`SavedGame::migrate`].
    #[doc(hidden)]
    pub fn with_migration(game: &'static str, seed: u64, migrate: fn(&mut Shelf, &str)) -> Self {
        Self { game, chance: Chance::new(seed), migrate, current: Current::default() }
    }

    /// Turns to another game, and leaves the last one on the shelf.
    pub fn begin(&mut self) {
        self.current = Current::default();
    }

    /// Turns to the game that `keys` ask for, whose canonical link is `link`. It gives the steps
    /// that were undone when that position was saved.
    pub fn open(&mut self, shelf: &mut Shelf, keys: &Keys, link: &str) -> Vec<String> {
        self.begin();
        self.identify(shelf, keys.get(TAG_KEY), link);
        let (lines, path) = (self.stored(shelf, link), (link_shape(self.game).path)(link));
        let same = lines.iter().find(|line| line.path == path);
        same.map(|line| line.save.redo.clone()).unwrap_or_default()
    }

    /// Does nothing: lines that part are always both kept, under their one game.
    pub fn fork(&mut self) {}

    /// Stores the game as it now stands.
    pub fn write(&mut self, shelf: &mut Shelf, save: &Save) {
        if !self.current.is_identified {
            self.identify(shelf, None, &save.link);
        }
        let shape = link_shape(self.game);
        let (id, line) = (self.id(&save.link), Line::new(shape, save.clone()));
        let mut lines = filing::read(shelf, &id);
        let (is_new, is_known) = (lines.latest.is_none(), lines.holds(&line));
        let is_opening = !std::mem::replace(&mut self.current.is_written, true);
        let has_ended = self.current.has_ended
            || lines.has_ended()
            || (save.score.is_some() && results::was_cleared(shelf, &id));
        // Someone else's finished game is there to be looked at, and is no result of ours.
        let is_anothers =
            save.finished && !lines.lead_to(&line) && (is_opening || self.current.came_finished);
        self.current.came_finished |= is_anothers;
        self.current.has_ended = has_ended || save.score.is_some();
        self.current.is_second_ending = has_ended && save.score.is_some() && !is_known;
        self.current.written = None;
        if is_anothers {
            return;
        }
        let stored = lines.latest.as_ref().map_or("", |latest| &latest.save.link);
        let is_news = !(is_opening && is_known) || shape.has_new_terms(&save.link, stored);
        let last_change = lines.latest.as_ref().map(|latest| latest.save.updated);
        let save = Save {
            score: line.save.score.filter(|_| !has_ended),
            counted: has_ended && is_new,
            // A clock that is behind must not make this move look older than the last.
            updated: last_change.map_or(save.updated, |at| save.updated.max(at.saturating_add(1))),
            ..line.save
        };
        self.current.written = Some(save.clone());
        let (unplayed, is_unplayed) = (unplayed_id(self.game, &save), is_new && save.is_unplayed());
        lines.add(save);
        if is_unplayed {
            replace(shelf, &unplayed, Some(lines));
        } else if is_news && filing::write(shelf, &id, lines) && is_new {
            replace(shelf, &unplayed, None);
        }
    }

    /// Puts back what this tab last wrote of `save`'s game, if two tabs wrote at the same instant
    /// and the other won. A game that is not there at all was deleted on purpose.
    pub fn restore(&mut self, shelf: &mut Shelf, save: &Save) {
        let Some(written) = self.current.written.clone() else { return };
        let mut lines = self.stored(shelf, &save.link);
        let line = Line::new(link_shape(self.game), written);
        if lines.latest.is_some() && !lines.holds(&line) {
            lines.add(line.save);
            filing::write(shelf, &self.id(&save.link), lines);
        }
    }

    /// A stored state that goes on from `save`, if another tab or visit has played further.
    pub fn later(&self, shelf: &mut Shelf, save: &Save) -> Option<Save> {
        let own = Line::new(link_shape(self.game), save.clone());
        let lines = self.stored(shelf, &save.link);
        let goes_on = |line: &&Line| line.path.starts_with(&own.path) && line.path != own.path;
        let later = lines.iter().filter(goes_on).find(|line| !own.reach.starts_with(&line.path))?;
        // Lines that part from the latest state are in the list of games, and are not later.
        let is_latest = lines.latest.as_ref().is_some_and(|latest| latest.path == own.path);
        let link = self.link(&shared_text::expand(shelf, &later.save.link));
        (!is_latest).then(|| Save { link, ..later.save.clone() })
    }

    /// The latest stored link of `save`'s game, which has the names and the agreement that stand.
    pub fn latest_link(&self, shelf: &mut Shelf, save: &Save) -> Option<Keys> {
        Keys::parse(&self.stored(shelf, &save.link).latest?.save.link).ok()
    }

    /// A link of the open game, with whatever it needs in order to open as that same game.
    pub fn link(&self, link: &str) -> String {
        tagged(self.current.tag.as_deref(), link)
    }

    /// Whether the ending last written does not count, because the game had ended before.
    pub fn is_second_ending(&self) -> bool {
        self.current.is_second_ending
    }

    /// The id of the open game, given any of its links.
    pub fn id(&self, link: &str) -> String {
        let setup = link_shape(self.game).setup_id(link);
        identity::id(self.game, &setup, self.current.tag.as_deref())
    }

    fn stored(&self, shelf: &mut Shelf, link: &str) -> Lines {
        filing::read(shelf, &self.id(link))
    }

    fn identify(&mut self, shelf: &mut Shelf, tag: Option<&str>, link: &str) {
        (self.migrate)(shelf, self.game);
        self.current.is_identified = true;
        if !needs_tag(link) {
            return;
        }
        self.current.tag = tag.filter(|tag| is_tag(tag)).map(str::to_owned);
        // Another browser may have derived another tag for the same game.
        let is_known = self.current.tag.as_ref().is_some_and(|tag| {
            !tag.starts_with(DERIVED) || self.stored(shelf, link).latest.is_some()
        });
        if is_known {
            return;
        }
        let (given, path) = (self.current.tag.take(), (link_shape(self.game).path)(link));
        self.current.tag = Some(match path.as_str() {
            "" => given.unwrap_or_else(|| format!("{:012x}", self.chance.bits() >> 16)),
            _ => {
                let found = filing::find_tag(shelf, self.game, link).or(given);
                found.unwrap_or_else(|| identity::derived_tag(&path))
            }
        });
    }
}

/// Stores an unplayed game in place of the last, or drops that once a game has been begun from it.
fn replace(shelf: &mut Shelf, id: &str, unplayed: Option<Lines>) {
    let old = shelf.load::<Save>(id);
    match unplayed {
        Some(unplayed) => _ = filing::write(shelf, id, unplayed),
        None => shelf.remove::<Save>(id),
    }
    let texts = old.iter().flat_map(shared_text::used_by).map(str::to_owned).collect();
    shared_text::drop_unused(shelf, texts);
}
