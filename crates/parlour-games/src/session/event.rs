use super::{Answer, Effort, Game, Keys, Question, Record, Screen, Ticket, VariationEdit};

/// Something that happens to a [`Session`](super::Session).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event<G: Game> {
    /// A person plays a step.
    Play(G::Move),
    /// A person types one move.
    Type(String),
    /// Takes back moves until it is a person's turn, or a draft's last change.
    Undo,
    /// Plays undone moves until it is a person's turn, or makes a draft's undone change.
    Redo,
    /// Replaces the game, at the end of a record, with these steps to redo.
    Open(Record<G>, Vec<String>),
    /// Shows the position after this many steps, and leaves the game as it is.
    GoTo(usize),
    /// Takes back every move after the position shown.
    PlayFromHere,
    /// Parks the game, and plays freely for every side from the position shown.
    Explore,
    /// Parks the game, and explores another record from after this many steps.
    ExploreRecord(Record<G>, usize),
    /// Puts the game back on the board, or if it is there, ends reviewing and looking back.
    BackToGame,
    /// Asks for a good move in the position shown.
    Hint,
    /// Judges every position shown from now on, or stops doing so.
    Watch(Option<Effort>),
    /// Judges the whole game.
    Review,
    /// Cancels or closes the review, and stays on the side line if there is one.
    EndReview,
    /// Shows the position before this reviewed step, with the better move.
    ShowBetter(usize),
    /// Lets a person play this reviewed step again.
    Retry(usize),
    /// Takes back moves to a person's last turn from which they can still win, in any game.
    Rescue,
    /// A timer fired.
    Timer(Ticket),
    /// The worker knows this much so far.
    Reported(Ticket, Answer<G>),
    /// The worker has finished.
    Answered(Ticket, Answer<G>),
    /// Parks the game, and shows another record's moves to watch, from after this many steps.
    ShowDemo(Record<G>, usize),
    /// Parks the game and starts a draft with these setup keys and seats, or changes the draft.
    Edit(Keys),
    /// Leaves a side line for the draft that it was begun from, or else goes back to the game, as
    /// that was left.
    Close,
    /// Shows what a link had on the screen besides its game, which [`Event::Open`] has opened.
    Restore(Box<Screen<G>>),
    /// Gives the person in this seat a name, or with an empty one takes it away.
    Rename(usize, String),
    /// The person in this seat gives the game up.
    Resign(usize),
    /// The players agree to do without the coach until the game ends, or think better of it.
    AllowCoach(bool),
    /// Takes the names and the agreement from the stored link of this game. Nothing is saved.
    AdoptTerms(Keys),
    /// Parks the game, and takes a wish to the tutor: a fragment such as `puzzle=next`, or that of
    /// an [`Offer`](crate::exercise::Offer).
    #[doc(hidden)]
    Exercise(String),
    /// Shows a [`Scene`](crate::exercise::Scene)'s frame, unless the exercise has left the board.
    #[doc(hidden)]
    ExerciseFrame(String),
    /// Goes about the tree of variations, or changes it.
    #[doc(hidden)]
    Variation(VariationEdit),
    /// Goes back to the review that a side line was begun from, whether of the game or of free play.
    #[doc(hidden)]
    BackToReview,
    /// Puts back the moves and the review that an accepted retry took the place of.
    #[doc(hidden)]
    LeaveRetry,
    /// A helper has died or could not be started.
    #[doc(hidden)]
    HelperLost,
}

impl<G: Game> Event<G> {
    /// Whether it puts something on the board that could help with the game.
    pub(super) fn parks_game(&self) -> bool {
        matches!(self, Self::Explore | Self::ExploreRecord(..) | Self::ShowDemo(..) | Self::Edit(_))
    }
}

/// Something that the session's host must do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Send [`Event::Timer`] after this many milliseconds, in place of any timer already set.
    SetTimer(Ticket, u32),
    /// Put this to the worker, in place of any question that it is working on.
    Ask(Ticket, Question),
    /// The worker's question no longer matters.
    StopThinking,
    /// Leave the stored game as it is, and store what follows beside it. Parlour's own store does
    /// that unasked, so this is only for hosts that keep games themselves.
    Fork,
    /// The game has changed, so store it.
    Save,
    /// The board shows another position, or another game.
    BoardChanged,
    /// It does so because a move was played just now.
    Moved,
    /// Put this wish to the [`Tutor`](crate::exercise::Tutor), in place of any other, and send the
    /// frames of its reply as [`Event::ExerciseFrame`].
    #[doc(hidden)]
    Exercise(String),
    /// Like [`Effect::Ask`], but of one of the [helpers on offer](super::Session::offer_helpers).
    #[doc(hidden)]
    AskHelper(usize, Ticket, Question),
    /// No helper is needed any more.
    #[doc(hidden)]
    DismissHelpers,
}
