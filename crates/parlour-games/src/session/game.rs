use std::error::Error;
use std::fmt::{Debug, Display};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Dialect, KeyError, Keys};
use crate::progress::Unrated;

/// A position of a turn-taking game, which knows its own rules. Nothing here searches: that is
/// the [`Thinker`](super::Thinker)'s job, so that a page need not carry it.
///
/// A session keeps one position for each step, so a clone should be cheap.
pub trait Game: Clone + Debug + 'static {
    /// The name of the game's page and of its saves, such as `nim`.
    const ID: &'static str;
    /// The same name as people read it, such as `Nim`.
    const TITLE: &'static str;
    /// The least time that the computer appears to think, so that its reply can be followed.
    const PAUSE_MS: u32 = 500;
    /// How the game is written elsewhere, for the record reader.
    const DIALECT: Dialect<Self> = Dialect::PLAIN;
    /// Whether free play grows a tree of variations, which is kept with the game. Every move must
    /// then be one step, and the seats must take turns in order.
    const KEEPS_VARIATIONS: bool = false;
    /// The id of the opponent that plays at the rating in a link's [`RATING`](super::RATING).
    #[doc(hidden)]
    const FOLLOWER: Option<&'static str> = None;
    /// How many ever deeper searches a review may ask of a position. With more than one, several
    /// workers share them, so none may depend on what its thinker did before.
    #[doc(hidden)]
    const REVIEW_STAGES: usize = 1;
    /// The stage that [`Effort::Review`](super::Effort) means by itself, as in an exercise.
    #[doc(hidden)]
    const USUAL_STAGE: usize = Self::REVIEW_STAGES / 2;

    /// Everything fixed before the first move, apart from the seats and the seed.
    type Setup: Clone + Debug + PartialEq;
    /// The smallest step that can be played and undone. It displays as its notation.
    type Move: Copy + Debug + PartialEq + Display;
    /// A broken rule. It displays as a full sentence for the player.
    type Foul: Error;
    /// What a [`Judgement`](super::Judgement) holds for this game alone.
    type Insight: Clone + Debug + Default + Serialize + DeserializeOwned;

    /// Reads a link's keys. A missing key takes its default.
    ///
    /// # Errors
    /// Names the key whose value cannot be used.
    fn read_setup(keys: &Keys) -> Result<Self::Setup, KeyError>;

    /// Reads the keys of a position that is being set up, which need not be playable yet.
    ///
    /// # Errors
    /// As [`Game::read_setup`].
    fn read_draft(keys: &Keys) -> Result<Self::Setup, KeyError> {
        Self::read_setup(keys)
    }

    /// Whether someone set this start up by hand, so that it is worth keeping before any move.
    fn is_made_by_hand(_setup: &Self::Setup) -> bool {
        false
    }

    /// Writes the keys that [`Game::read_setup`] reads.
    fn write_setup(setup: &Self::Setup, keys: &mut Keys);

    /// How many seats the game has. A game with a choice takes it from the length of `seats` in
    /// [`Game::read_setup`].
    fn seat_count(setup: &Self::Setup) -> usize;

    /// The opponents on offer under this setup. The first is the default.
    fn opponents(setup: &Self::Setup) -> Vec<Opponent>;

    /// The same opponents as a menu lists them: the weakest first, with any ratings that they have.
    #[doc(hidden)]
    fn ladder(setup: &Self::Setup) -> Vec<(Opponent, Option<u16>)> {
        Self::opponents(setup).into_iter().map(|opponent| (opponent, None)).collect()
    }

    /// If the game rates its player: an opponent's rating under this setup, or why it has none.
    #[doc(hidden)]
    fn rating(_setup: &Self::Setup, _opponent: Opponent) -> Option<Result<u16, Unrated>> {
        None
    }

    /// What a seat is called when "You" and the opponent's name would not tell seats apart.
    fn seat_name(_setup: &Self::Setup, seat: usize) -> String {
        format!("Player {}", seat + 1)
    }

    /// The position before the first move.
    fn start(setup: &Self::Setup) -> Self;

    /// The seat whose turn it is.
    fn to_move(&self) -> usize;

    /// Every legal move, and none once the game is over.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// The position after a move. The session never calls this once the game is over.
    ///
    /// # Errors
    /// The rule that the move breaks.
    fn play(&self, step: Self::Move) -> Result<Self, Self::Foul>;

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Reads one lower-case word of notation, which may chain several steps.
    ///
    /// # Errors
    /// Says what notation looks like, or what the word names that the board lacks.
    fn parse(&self, word: &str) -> Result<Vec<Self::Move>, Self::Foul>;

    /// Whether a lower-case word has the shape of notation, legal or not. It tells a record's
    /// moves from its title.
    fn looks_like_move(word: &str) -> bool;

    /// What to append to the notation of `previous` when `step` continues the same move.
    fn continuation(_previous: Self::Move, _step: Self::Move) -> Option<String> {
        None
    }

    /// The same move as written from the far side of the board, where records come that way.
    fn mirror(&self, _step: Self::Move) -> Option<Self::Move> {
        None
    }

    /// What a move does, to follow a player's name: "took 2 matches".
    fn narrate(&self, step: Self::Move) -> String;

    /// A move as a review names it, where notation alone would puzzle a newcomer: "taking 2".
    fn mention(step: Self::Move) -> String {
        step.to_string()
    }

    /// A few words that tell this position from others in a list of games: "17 left".
    fn caption(&self) -> String;

    /// A sentence on what is wrong with playing `step` here. `answer` is the best reply to it.
    /// It may say "your" of the mover, which a review changes to their name, but not "you".
    fn critique(&self, step: Self::Move, answer: Option<Self::Move>) -> String;
}

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    /// Its name in a link's `seats`.
    pub id: &'static str,
    /// Its name on the page.
    pub name: &'static str,
    /// One line on what to expect of it.
    pub blurb: &'static str,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This seat won, or solved the puzzle.
    Won(usize),
    /// Nobody won.
    Drawn,
    /// The puzzle is unsolved and no move is left.
    Stuck,
}
