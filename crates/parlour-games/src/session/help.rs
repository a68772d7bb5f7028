use super::{Game, Session, Showing};
use crate::progress::Unrated;

impl<G: Game> Session<G> {
    /// The help with the unfinished game that the screen now gives or shows to have been taken.
    /// Analysis that was left open from the last game can be closed before the first move.
    pub(crate) fn help(&self) -> Option<Unrated> {
        let studies = self.watching().is_some()
            || self.review().is_some()
            || self.review_progress().is_some();
        match self.showing() {
            Showing::Exercise => None,
            _ if self.has_exercise_beneath() => None,
            Showing::Game if self.can_redo() => Some(Unrated::Undo),
            Showing::Game if self.hint().is_some() => Some(Unrated::Hint),
            Showing::Game if !studies => None,
            Showing::Game | Showing::FreePlay | Showing::Demo | Showing::Draft => {
                self.is_in_progress().then_some(Unrated::Study)
            }
        }
    }
}
