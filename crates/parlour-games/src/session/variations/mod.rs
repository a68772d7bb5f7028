//! A game's tree of variations and comments.
//!
//! The tree grows from the start and knows nothing of the game, whose moves are laid over it as the
//! main line. So no Undo, retry or other tab can leave a variation without the move that it hangs
//! from. Free play is one path through it.

mod editing;
mod keeping;
mod listing;
mod text;
mod tree;

pub use editing::VariationEdit;
pub use listing::{VariationList, VariationRow, VariationTools};
pub(crate) use text::{Lexeme, escaped, lexemes, too_large, unescaped};
pub(crate) use tree::{Item, MOST_MOVES, START, Tree, after};

use super::{Game, KeyError, Keys, Record, Session};

/// The link key that holds a tree.
pub(crate) const VARIATIONS: &str = "variations";

/// A tree as its line holds it. It is kept as text, so that a page can save and link a game without
/// the code that reads one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variations {
    /// Empty, or as [`Tree::write`] wrote it.
    pub(crate) text: String,
    /// The text on which this tab and storage last agreed.
    pub(crate) stored: Option<String>,
    /// The fingerprint of the stored text that this tab has just written over.
    pub(crate) replaced: Option<String>,
    /// What can be restored, the latest last.
    deleted: Vec<Deleted>,
}

#[derive(Clone, Debug)]
struct Deleted {
    /// A tree of the moves that led to it, and of all that went.
    branch: String,
    /// Which ply it began at, and its place among that ply's alternatives.
    ply: usize,
    rank: usize,
}

impl Variations {
    /// Those in a link, checked against the start of its `record`.
    pub(super) fn read<G: Game>(keys: &Keys, record: &Record<G>) -> Result<Self, KeyError> {
        let text = keys.get(VARIATIONS).filter(|_| G::KEEPS_VARIATIONS).unwrap_or_default();
        let checked = Tree::read(text).and_then(|tree| {
            tree.check(record.position(0), record.seats().len())?;
            tree.write()
        });
        let damaged = |error| KeyError::new(format!("Its variations cannot be used. {error}"));
        Ok(Self { text: checked.map_err(damaged)?, ..Self::default() })
    }

    fn tree(&self) -> Tree {
        Tree::read(&self.text).unwrap_or_default()
    }
}

impl<G: Game> Session<G> {
    /// Whether the real game has variations or comments.
    #[doc(hidden)]
    pub fn has_variations(&self) -> bool {
        G::KEEPS_VARIATIONS && !self.lines.game.variations.text.is_empty()
    }

    /// Whether a move in this earlier position of the game would begin a variation.
    pub(super) fn branches(&self) -> bool {
        let is_analysing = match self.coach.watch {
            Some(_) => !self.is_retrying(),
            None => self.has_variations() && !self.takes_retry(),
        };
        G::KEEPS_VARIATIONS
            && is_analysing
            && self.is_looking_back()
            && !self.is_exploring()
            && !self.is_coach_barred()
    }
}

/// The notation of a record's first `ply` steps, which is their path in a tree.
pub(crate) fn path_of<G: Game>(record: &Record<G>, ply: usize) -> Vec<String> {
    record.steps().iter().take(ply).map(ToString::to_string).collect()
}
