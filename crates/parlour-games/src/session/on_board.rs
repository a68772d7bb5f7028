//! What is on the board, and what each shared control may do to it.
//!
//! No `match` on [`Showing`] or [`Shown`] has a wildcard, here or in a page, so a new kind does not
//! compile until it has answered for every control.

use super::draft::Draft;
use super::exercise::Exercise;
use super::line::Line;
use super::{Game, Keys, Refusal};

/// The one thing that is on the board. While it is not the game, the game waits unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnBoard {
    /// The real game, which alone is counted.
    Game,
    /// A side line, in which a person plays for every seat, or an exercise, which
    /// [`Session::exercise`](super::Session::exercise) tells apart.
    FreePlay,
    /// Moves to watch and step through, which are not the player's.
    Demo,
    /// A position that is being set up.
    Draft,
}

impl OnBoard {
    /// Whether the board and the Move field take moves.
    ///
    /// # Errors
    /// Why they do not.
    pub fn takes_moves(self) -> Result<(), Refusal> {
        match self {
            Self::Game | Self::FreePlay => Ok(()),
            Self::Demo => Err(Refusal::Demo),
            Self::Draft => Err(Refusal::Draft),
        }
    }

    /// Whether this is saved, and so has the computer play in it and needs Play from here before
    /// a move in an earlier position.
    pub(super) fn is_saved(self) -> bool {
        match self {
            Self::Game => true,
            Self::FreePlay | Self::Demo | Self::Draft => false,
        }
    }

    pub(super) fn can_be_reviewed(self) -> bool {
        match self {
            Self::Game | Self::FreePlay => true,
            Self::Demo | Self::Draft => false,
        }
    }

    pub(super) fn gives_hints(self) -> bool {
        match self {
            Self::Game | Self::FreePlay | Self::Demo | Self::Draft => true,
        }
    }
}

/// An [`OnBoard`] with the kinds that came after its release. It is for Parlour's own pages, and
/// will grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`OnBoard` describes them")]
pub enum Showing {
    Game,
    FreePlay,
    Demo,
    Draft,
    /// A puzzle or a lesson.
    Exercise,
}

/// A [`Showing`] with its contents.
#[derive(Clone, Debug)]
pub(super) enum Shown<G: Game> {
    Game,
    /// This and a demo keep the draft that they were begun from, to go back to.
    FreePlay(Line<G>, Option<Draft<G>>),
    Demo(Line<G>, Option<Draft<G>>),
    Draft(Draft<G>),
    Exercise(Exercise<G>),
}

/// The real game, and what the board shows.
#[derive(Clone, Debug)]
pub(super) struct Lines<G: Game> {
    pub(super) game: Line<G>,
    pub(super) shown: Shown<G>,
    /// The address of the exercise that a side line was begun from, or else empty.
    pub(super) exercise_beneath: Keys,
}

impl<G: Game> Lines<G> {
    pub(super) fn new(game: Line<G>) -> Self {
        Self { game, shown: Shown::Game, exercise_beneath: Keys::default() }
    }

    pub(super) fn showing(&self) -> Showing {
        match self.shown {
            Shown::Game => Showing::Game,
            Shown::FreePlay(..) => Showing::FreePlay,
            Shown::Demo(..) => Showing::Demo,
            Shown::Draft(_) => Showing::Draft,
            Shown::Exercise(_) => Showing::Exercise,
        }
    }

    pub(super) fn exercise(&self) -> Option<&Exercise<G>> {
        if let Shown::Exercise(exercise) = &self.shown { Some(exercise) } else { None }
    }

    pub(super) fn exercise_mut(&mut self) -> Option<&mut Exercise<G>> {
        if let Shown::Exercise(exercise) = &mut self.shown { Some(exercise) } else { None }
    }

    /// Shows this, with no exercise to go back to.
    pub(super) fn show(&mut self, shown: Shown<G>) {
        (self.shown, self.exercise_beneath) = (shown, Keys::default());
    }

    /// The line on the board.
    pub(super) fn line(&self) -> &Line<G> {
        match &self.shown {
            Shown::Game => &self.game,
            Shown::FreePlay(line, _) | Shown::Demo(line, _) => line,
            Shown::Draft(draft) => draft.line(),
            Shown::Exercise(exercise) => &exercise.line,
        }
    }

    pub(super) fn line_mut(&mut self) -> &mut Line<G> {
        match &mut self.shown {
            Shown::Game => &mut self.game,
            Shown::FreePlay(line, _) | Shown::Demo(line, _) => line,
            Shown::Draft(draft) => draft.line_mut(),
            Shown::Exercise(exercise) => &mut exercise.line,
        }
    }

    /// Where Undo and Redo lead, for [`Lines::go_to_target`].
    pub(super) fn undo_and_redo_targets(&self) -> (Option<usize>, Option<usize>) {
        match &self.shown {
            Shown::Game | Shown::FreePlay(..) | Shown::Demo(..) => {
                (self.line().undo_target(), self.line().redo_target())
            }
            Shown::Draft(draft) => (draft.undo_target(), draft.redo_target()),
            // The tutor takes moves back.
            Shown::Exercise(_) => (None, None),
        }
    }

    pub(super) fn go_to_target(&mut self, target: usize) {
        match &mut self.shown {
            Shown::Game => self.game.move_head(target),
            Shown::FreePlay(line, _) | Shown::Demo(line, _) => line.move_head(target),
            Shown::Draft(draft) => draft.go_to(target),
            Shown::Exercise(exercise) => exercise.line.looking_at = None,
        }
    }

    /// Does what the move list and the arrow keys ask. A demo has no move of the player's to lose,
    /// so it simply goes there.
    pub(super) fn browse_to(&mut self, ply: usize) {
        match &mut self.shown {
            Shown::Game => self.game.look_at(ply),
            Shown::FreePlay(line, _) => line.step_to(ply),
            Shown::Demo(line, _) => line.move_head(ply),
            Shown::Draft(_) => {}
            Shown::Exercise(exercise) => exercise.line.look_at(ply),
        }
    }

    pub(super) fn play_freely(&mut self, mut line: Line<G>) {
        if let Shown::FreePlay(last, _) = &mut self.shown
            && last.record.starts_like(&line.record)
        {
            line.variations = std::mem::take(&mut last.variations);
        }
        if let Some(exercise) = self.exercise() {
            self.exercise_beneath = exercise.address.clone();
        }
        self.shown = Shown::FreePlay(line, self.take_draft());
    }

    pub(super) fn show_demo(&mut self, line: Line<G>) {
        let draft = self.take_draft();
        self.show(Shown::Demo(line, draft));
    }

    pub(super) fn edit(&mut self, next: Draft<G>) {
        let draft = match self.take_draft() {
            Some(mut draft) => {
                draft.revise(next);
                draft
            }
            None => next,
        };
        self.show(Shown::Draft(draft));
    }

    /// Goes back to the draft under a side line, or else to the game.
    pub(super) fn close(&mut self) {
        self.shown = match std::mem::replace(&mut self.shown, Shown::Game) {
            Shown::FreePlay(_, Some(draft)) | Shown::Demo(_, Some(draft)) => Shown::Draft(draft),
            Shown::Game | Shown::Draft(_) | Shown::Exercise(_) => Shown::Game,
            Shown::FreePlay(_, None) | Shown::Demo(_, None) => Shown::Game,
        };
    }

    fn take_draft(&mut self) -> Option<Draft<G>> {
        match std::mem::replace(&mut self.shown, Shown::Game) {
            Shown::Game | Shown::Exercise(_) => None,
            Shown::FreePlay(_, draft) | Shown::Demo(_, draft) => draft,
            Shown::Draft(draft) => Some(draft),
        }
    }
}
