//! A tree as a page shows it.

use super::editing::{Overlay, Promotion};
use super::{Item, START, path_of};
use crate::session::{Game, MoveNumber, Session};

/// The game with its variations and the line on the board, in the order that PGN writes them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariationList {
    /// The comment on the start.
    pub comment: String,
    /// Every move.
    pub rows: Vec<VariationRow>,
}

/// One move of a [`VariationList`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariationRow {
    /// Its notation.
    pub word: String,
    /// Its number.
    pub number: MoveNumber,
    /// What was said of it.
    pub comment: String,
    /// How many variations it is within.
    pub level: usize,
    /// Whether it is the first move of a variation.
    pub opens: bool,
    /// Whether it has alternatives, or is one.
    pub is_fork: bool,
    /// Whether it has been played in the line on the board.
    pub is_played: bool,
    /// Whether it is in the game or the tree, and not only being looked at.
    pub is_kept: bool,
    parent: Option<usize>,
}

/// What can be done with the selected move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each flag is for the `VariationEdit` of its name")]
pub struct VariationTools {
    /// The moves up to and including it. It is empty at the start.
    pub path: Vec<String>,
    /// As "3. e4", or "the start".
    pub name: String,
    pub comment: String,
    pub can_keep: bool,
    pub can_promote: bool,
    /// Whether promoting would change the game itself.
    pub promotes_into_game: bool,
    pub can_delete: bool,
    pub can_restore: bool,
}

impl VariationList {
    /// The moves up to and including a row's.
    pub fn path(&self, row: usize) -> Vec<String> {
        let back = std::iter::successors(self.rows.get(row), |row| self.rows.get(row.parent?));
        let mut path: Vec<String> = back.map(|row| row.word.clone()).collect();
        path.reverse();
        path
    }

    /// The row at the end of a path.
    pub fn row_of(&self, path: &[String]) -> Option<usize> {
        let (mut found, mut words) = (None, path.iter().peekable());
        for (index, row) in self.rows.iter().enumerate() {
            if row.parent == found && words.next_if(|&word| *word == row.word).is_some() {
                found = Some(index);
            }
        }
        found
    }
}

impl<G: Game> Session<G> {
    /// The tree on the board as text, which changes whenever the tree does.
    #[doc(hidden)]
    pub fn variations_text(&self) -> Option<&str> {
        Some(&self.annotated()?.variations.text)
    }

    /// Nothing, unless there is more to list than the game's own moves.
    #[doc(hidden)]
    pub fn variation_list(&self) -> Option<VariationList> {
        if self.variations_text()?.is_empty() && !self.is_exploring() {
            return None;
        }
        let Overlay { mut tree, end } = self.overlay()?;
        let (record, kept) = (self.record(), tree.nodes.len());
        let head = tree.reach(&path_of(record, self.head()));
        if self.is_exploring() {
            tree.reach(&path_of(record, usize::MAX));
        }
        let mut is_played = vec![false; tree.nodes.len()];
        tree.ancestry(head).for_each(|node| is_played[node] = true);
        let (mut rows, mut row_of) = (Vec::new(), vec![None; tree.nodes.len()]);
        let (mut level, mut opens) = (0, false);
        for item in tree.items(end) {
            match item {
                Item::Open => (level, opens) = (level + 1, true),
                Item::Close => level -= 1,
                Item::Move(index) => {
                    let node = &tree.nodes[index];
                    row_of[index] = Some(rows.len());
                    rows.push(VariationRow {
                        word: node.word.clone(),
                        number: tree.number(index, record.position(0), record.seats().len()),
                        comment: node.comment.clone(),
                        level,
                        is_fork: opens || tree.nodes[node.parent].children.len() > 1,
                        opens: std::mem::take(&mut opens),
                        is_played: is_played[index],
                        is_kept: index < kept,
                        parent: row_of[node.parent],
                    });
                }
            }
        }
        Some(VariationList { comment: std::mem::take(&mut tree.nodes[START].comment), rows })
    }

    /// Nothing, unless a person is analysing: a game in plain play has no use for them.
    #[doc(hidden)]
    pub fn variation_tools(&self) -> Option<VariationTools> {
        let variations = &self.annotated()?.variations;
        let is_browsing = self.is_looking_back() || self.line().is_over();
        let is_analysing = self.watching().is_some()
            || self.is_exploring()
            || (is_browsing && !variations.text.is_empty());
        let overlay = is_analysing.then(|| self.overlay())??;
        let (tree, path) = (&overlay.tree, self.selected_path());
        let name = |step| Some(format!("{} {}", self.record().move_number(step), path.get(step)?));
        let promotion = self.promotion(&overlay);
        Some(VariationTools {
            name: self.selected_step().and_then(name).unwrap_or_else(|| "the start".to_owned()),
            comment: tree.find(&path).map(|at| tree.nodes[at].comment.clone()).unwrap_or_default(),
            can_keep: self.is_exploring()
                && tree.find(&path_of(self.record(), usize::MAX)).is_none(),
            can_promote: promotion.is_some(),
            promotes_into_game: matches!(promotion, Some(Promotion::IntoGame(_))),
            can_delete: self.deletable(&overlay).is_some(),
            can_restore: !variations.deleted.is_empty(),
            path,
        })
    }
}
