//! A tree in storage and in an exported record.

use super::editing::Overlay;
use super::{START, path_of};
use crate::session::line::Line;
use crate::session::on_board::Shown;
use crate::session::{Game, KeyError, Keys, Record, Session, Transcript};
use crate::store::{Shelf, variations};

impl<G: Game> Session<G> {
    /// Brings the trees of the game and of free play into step with storage, in both directions.
    /// `now` counts milliseconds since 1970. `agreed` is the tab's note of the trees on which it and
    /// storage last agreed, which should outlast a reload.
    ///
    /// # Errors
    /// If a link's tree and the stored one are too large together. The stored one then stands.
    #[doc(hidden)]
    pub fn store_variations(
        &mut self,
        shelf: &mut Shelf,
        agreed: &mut Keys,
        now: u64,
    ) -> Result<(), KeyError> {
        let (save, has_own) = (self.save(now), self.has_own_tree() && self.annotated().is_some());
        let Line { record, variations, .. } = &mut self.lines.game;
        variations::exchange(shelf, record, save, variations, agreed)?;
        let Shown::FreePlay(Line { record, variations, .. }, _) = &mut self.lines.shown else {
            return Ok(());
        };
        if has_own {
            // It is kept as a game with no moves, which the same start finds again.
            let start = G::read_setup(&record.start_keys())?;
            let mut save = Record::<G>::starting(start, record.seats().to_vec()).save(0, now);
            save.link.push_str("&seed=0");
            variations::exchange(shelf, record, save, variations, agreed)?;
        }
        Ok(())
    }

    /// What is on the board as a record, with its variations and comments.
    #[doc(hidden)]
    pub fn export(&self) -> String {
        let has_tree = self.annotated().is_some_and(|line| !line.variations.text.is_empty());
        let Some(Overlay { mut tree, end }) = self.overlay().filter(|_| has_tree) else {
            return Transcript::write(self.record(), self.head());
        };
        tree.reach(&path_of(self.record(), self.head()));
        let main = tree.follow(START, end);
        let studied = end.is_none().then(|| self.record_of(&tree.path(main)).ok()).flatten();
        Transcript::write_tree(studied.as_ref().unwrap_or(self.real_record()), &tree, main)
    }
}
