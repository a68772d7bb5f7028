use std::collections::BinaryHeap;
use std::iter::from_fn;

use serde::{Deserialize, Serialize};

use super::{Document, Shelf};

/// A stored game. Its id is `<game>/open/…` or, once it has ended, `<game>/done/…`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Save {
    /// The link's fragment, which holds the whole game.
    pub link: String,
    /// The notation of the steps that were undone.
    pub redo: Vec<String>,
    /// One line for a list of games.
    pub summary: String,
    /// How many moves have been played, or 0 while the computer alone has moved against a person.
    pub moves: usize,
    /// When it last changed, in milliseconds since 1970.
    pub updated: u64,
    /// Whether the game has ended.
    pub finished: bool,
    /// What it adds to the player's record.
    pub score: Option<Score>,
    /// Whether it was taken back from an ending, so that another will not count.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) counted: bool,
}

impl Document for Save {
    const KIND: &'static str = "game";
    const VERSION: u32 = 1;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// They won, or solved the puzzle.
    Won,
    /// Nobody won.
    Drawn,
    /// They lost.
    Lost,
}

/// The player's record against one opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The opponent's name, which is empty for a puzzle.
    pub opponent: String,
    /// Games won.
    pub won: usize,
    /// Games drawn.
    pub drawn: usize,
    /// Games lost.
    pub lost: usize,
}

impl Save {
    /// A game's saves with their ids, the latest first. An empty `game` means every game.
    pub fn list(shelf: &mut Shelf, game: &str) -> Vec<(String, Self)> {
        let mut saves =
            shelf.all::<Self>(&if game.is_empty() { String::new() } else { format!("{game}/") });
        // A heap adds much less code to a page than a sort does.
        let mut order = BinaryHeap::new();
        saves.iter().enumerate().for_each(|(at, (_, save))| order.push((save.updated, at)));
        from_fn(|| order.pop()).map(|(_, at)| std::mem::take(&mut saves[at])).collect()
    }

    /// A game's unfinished saves with their ids. This stays quick however many have been finished.
    pub fn unfinished(shelf: &mut Shelf, game: &str) -> Vec<(String, Self)> {
        shelf.all(&format!("{game}/open/"))
    }

    /// Whether this is `earlier` with more moves, as a link sent back by a friend is. Only a seed
    /// tells one game from another that opened the same way.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        self.link.contains("&seed=") && self.extends(earlier)
    }

    /// Whether this has all of `earlier`'s moves, and more.
    pub(super) fn extends(&self, earlier: &Self) -> bool {
        let more = self.link.strip_prefix(&earlier.link);
        earlier.redo.is_empty() && more.is_some_and(|more| more.starts_with(','))
    }

    /// Whether both hold one game at one point.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        self.link == other.link && self.redo == other.redo
    }

    /// The link without its moves.
    pub(super) fn setup(&self) -> &str {
        self.link.split("&moves=").next().unwrap_or_default()
    }

    /// Whether it holds only a setup, so that nothing is lost with it.
    pub fn is_blank(&self) -> bool {
        self.moves == 0 && self.redo.is_empty() && !self.finished
    }
}

impl Tally {
    /// The record against each opponent, in order of first appearance. It is counted from the
    /// games themselves, so no two tabs or backups can disagree about it.
    pub fn count<'a>(saves: impl IntoIterator<Item = &'a Save>) -> Vec<Self> {
        let mut tallies: Vec<Self> = Vec::new();
        for Score { opponent, verdict } in saves.into_iter().filter_map(|save| save.score.as_ref())
        {
            let index = tallies.iter().position(|tally| tally.opponent == *opponent);
            let index = index.unwrap_or_else(|| {
                tallies.push(Self { opponent: opponent.clone(), ..Self::default() });
                tallies.len() - 1
            });
            match verdict {
                Verdict::Won => tallies[index].won += 1,
                Verdict::Drawn => tallies[index].drawn += 1,
                Verdict::Lost => tallies[index].lost += 1,
            }
        }
        tallies
    }
}
