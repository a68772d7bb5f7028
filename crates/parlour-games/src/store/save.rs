use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Document, SavedGame, Shelf};

/// A game as it stands. Stored, it also holds the game's result and its other lines.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Save {
    /// The link's fragment, which holds the whole game.
    pub link: String,
    /// The notation of the steps that were undone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub redo: Vec<String>,
    /// One line for a list of games.
    pub summary: String,
    /// How many moves have been played, or 0 while the computer alone has moved against a person.
    pub moves: usize,
    /// When it last changed, in milliseconds since 1970.
    pub updated: u64,
    /// Whether the game has ended.
    pub finished: bool,
    /// What it adds to the player's record. Once stored, that is its first ending.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Score>,
    /// When it got its score, if that was not when it last changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) scored: Option<u64>,
    /// Whether it has had an ending that is no score of the player's, so that none will count.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) counted: bool,
    /// Whether somebody made its start, which is then worth keeping before any move.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) made: bool,
    /// Whether it has variations, and so is worth keeping under its id before any move.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) annotated: bool,
    /// Whether it is a line that the player undid.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) undone: bool,
    /// The far end of each line that this one does not lead through.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) lines: Vec<Save>,
}

impl Document for Save {
    const KIND: &'static str = "game";
    const VERSION: u32 = 2;
}

/// How one person did in a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// The opponent's name, which is empty for a puzzle.
    pub opponent: String,
    /// How it went.
    pub verdict: Verdict,
}

/// A result, from the person's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// They won, or solved the puzzle.
    Won,
    /// Nobody won.
    Drawn,
    /// They lost.
    Lost,
}

impl Save {
    /// A game's saves with their ids, the latest first. An empty `game` means every game.
    pub fn list(shelf: &mut Shelf, game: &str) -> Vec<(String, Self)> {
        let games = SavedGame::list(shelf, game).into_iter();
        games.map(|game| (game.id().to_owned(), game.whole(shelf, game.latest()))).collect()
    }

    /// A game's unfinished saves with their ids.
    pub fn unfinished(shelf: &mut Shelf, game: &str) -> Vec<(String, Self)> {
        Self::list(shelf, game).into_iter().filter(|(_, save)| !save.finished).collect()
    }

    /// Whether it holds only a setup from the page's menus, so that nothing is lost with it.
    pub fn is_blank(&self) -> bool {
        self.is_unplayed() && !self.made
    }

    pub(super) fn is_unplayed(&self) -> bool {
        let has_moves = self.moves > 0 || !self.redo.is_empty() || !self.lines.is_empty();
        !has_moves && !self.finished && !self.annotated
    }

    /// Its score, and when it got it.
    pub(super) fn result(&self) -> Option<(u64, &Score)> {
        Some((self.scored.unwrap_or(self.updated), self.score.as_ref()?))
    }
}
