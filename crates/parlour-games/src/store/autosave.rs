use super::{Save, Shelf, fingerprint};
use crate::Chance;

/// Keeps one tab's game on the shelf.
///
/// A tab writes only under an id that it drew itself, so tabs cannot overwrite each other. When
/// it carries on a stored game, it drops the old copy only if nobody has changed that since.
#[derive(Debug)]
pub struct Autosave {
    game: &'static str,
    chance: Chance,
    /// This tab's id for the game, from its first write on.
    own_id: Option<String>,
    /// The stored game that this one carries on.
    earlier: Option<(String, Save)>,
    /// Only a game's first ending counts, or a loss could be undone into a win.
    scored: bool,
}

impl Autosave {
    /// An autosave for `game`, which draws its ids from `seed`.
    pub fn new(game: &'static str, seed: u64) -> Self {
        Self { game, chance: Chance::new(seed), own_id: None, earlier: None, scored: false }
    }

    /// Turns to another game, and leaves the last one on the shelf.
    pub fn begin(&mut self) {
        self.fork();
        self.scored = false;
    }

    /// Carries the game on under a new id, and leaves it on the shelf as it stood.
    pub fn fork(&mut self) {
        (self.own_id, self.earlier) = (None, None);
    }

    /// Stores the game as it now stands.
    pub fn write(&mut self, shelf: &mut Shelf, save: &Save) {
        let needs_storing = self.own_id.is_some() || self.take_up(shelf, save);
        let counted = self.scored || self.earlier.as_ref().is_some_and(|(_, save)| save.counted);
        self.scored = counted || save.score.is_some();
        if !needs_storing {
            return;
        }
        let own_id = self.own_id.clone().unwrap_or_default();
        // Naming a finished game by its content counts it once, however often it is redone.
        let finished_id = format!("{}/done/{}", self.game, fingerprint(&save.link));
        let stored = match save.finished {
            false => shelf.save(&own_id, &Save { counted, ..save.clone() }),
            true if counted => {
                let score = shelf.load::<Save>(&finished_id).and_then(|first| first.score);
                shelf.save(&finished_id, &Save { score, ..save.clone() })
            }
            true => shelf.save(&finished_id, save),
        };
        match (save.finished, stored) {
            (true, true) => shelf.remove::<Save>(&own_id),
            (true, false) => shelf.forget_unsaved::<Save>(&own_id),
            (false, _) => {}
        }
        if let Some((id, earlier)) = self.earlier.take_if(|_| stored)
            && shelf.load::<Save>(&id).as_ref() == Some(&earlier)
        {
            shelf.remove::<Save>(&id);
        }
    }

    /// Stores the game again if another tab has taken it over and gone back on its moves. That tab
    /// cannot tell that this one is still open.
    pub fn restore(&mut self, shelf: &mut Shelf, save: &Save) {
        if save.finished || save.is_blank() {
            return;
        }
        let holds = |(_, other): &(String, Save)| other.is_same_game(save) || other.extends(save);
        let unfinished = Save::unfinished(shelf, self.game);
        // With no such game in its place, it was deleted on purpose.
        let displaced = unfinished.iter().any(|(_, other)| other.setup() == save.setup());
        if displaced
            && !unfinished.iter().any(holds)
            && !Save::list(shelf, self.game).iter().any(holds)
        {
            self.write(shelf, save);
        }
    }

    /// Finds what a newly opened game carries on, and says whether it needs storing.
    fn take_up(&mut self, shelf: &mut Shelf, save: &Save) -> bool {
        self.own_id = Some(format!("{}/open/{:016x}", self.game, self.chance.bits()));
        let unfinished = Save::unfinished(shelf, self.game);
        self.earlier = unfinished.iter().find(|(_, stored)| stored.is_same_game(save)).cloned();
        if self.earlier.is_some() {
            return false;
        }
        for (id, stored) in unfinished {
            if stored.is_blank() {
                shelf.remove::<Save>(&id);
            } else if save.continues(&stored) {
                self.earlier = Some((id, stored));
            }
        }
        // Someone else's finished game is there to be looked at, and is no result of ours.
        !save.finished || self.earlier.is_some()
    }
}
