//! Playing in a tree, going about it and changing it.

use super::{Deleted, START, Tree, path_of};
use crate::session::line::Line;
use crate::session::{Effect, Game, KeyError, Record, Refusal, Seat, Session, Showing};

/// What a person does with the variations. A path lists the moves from the start.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum VariationEdit {
    /// Shows the end of this path in free play, with the rest of its line ahead.
    Visit(Vec<String>),
    /// Replaces the comment at the end of this path.
    Comment(Vec<String>, String),
    /// Adds the whole of the line on the board, which was only being looked at.
    Keep,
    /// Moves the selected move's variation up a place.
    Promote,
    /// Drops the selected move and all that follows it.
    Delete,
    /// Brings back what was last deleted.
    Restore,
}

/// A tree with its game laid over it.
pub(super) struct Overlay {
    pub(super) tree: Tree,
    /// The game's last move. A position that is studied by itself has no game.
    pub(super) end: Option<usize>,
}

/// What promoting would do to the variation that begins at a node.
pub(super) enum Promotion {
    /// Put it before the other variations there.
    Raise(usize),
    /// Play it in the game, whose own moves become the variation.
    IntoGame(usize),
}

fn refusal(error: KeyError) -> Refusal {
    Refusal::Foul(error.to_string())
}

fn refuse<T>(sentence: &str) -> Result<T, Refusal> {
    Err(Refusal::Foul(sentence.to_owned()))
}

impl<G: Game> Session<G> {
    /// Free play from another start than the game's has a tree of its own.
    pub(super) fn has_own_tree(&self) -> bool {
        !self.record().starts_like(self.real_record())
    }

    /// The line whose tree is on the board, if any is.
    pub(super) fn annotated(&self) -> Option<&Line<G>> {
        let has_tree = match self.showing() {
            Showing::Game => true,
            Showing::FreePlay => !self.has_exercise_beneath(),
            Showing::Demo | Showing::Draft | Showing::Exercise => false,
        };
        let line = if self.has_own_tree() { self.line() } else { &self.lines.game };
        (G::KEEPS_VARIATIONS && has_tree && !self.is_coach_barred()).then_some(line)
    }

    fn annotated_mut(&mut self) -> &mut Line<G> {
        if self.has_own_tree() { self.lines.line_mut() } else { &mut self.lines.game }
    }

    pub(super) fn game_path(&self) -> Option<Vec<String>> {
        let (record, head) = self.real_game();
        (!self.has_own_tree()).then(|| path_of(record, head))
    }

    pub(super) fn overlay(&self) -> Option<Overlay> {
        let mut tree = self.annotated()?.variations.tree();
        let end = self.game_path().map(|game| tree.lay(&game));
        Some(Overlay { tree, end })
    }

    /// The path to the move that the move list highlights.
    pub(super) fn selected_path(&self) -> Vec<String> {
        path_of(self.record(), self.selected_step().map_or(0, |step| step + 1))
    }

    /// Whether a move now belongs to a side line, and is no retry.
    pub(in crate::session) fn plays_variation(&self) -> bool {
        let is_free = self.showing() == Showing::FreePlay && !self.takes_retry();
        G::KEEPS_VARIATIONS && (is_free || self.branches())
    }

    pub(in crate::session) fn play_variation(&mut self, steps: &[G::Move]) -> Result<(), Refusal> {
        self.record().preview(self.ply(), steps)?;
        let Some(Overlay { mut tree, end }) = self.overlay() else { return self.play(steps) };
        let mut path = path_of(self.record(), self.ply());
        path.extend(steps.iter().map(ToString::to_string));
        let node = tree.reach(&path);
        let ahead = tree.path(tree.follow(node, end));
        self.set_tree(tree)?;
        if !self.is_exploring() {
            self.explore(self.record().clone(), self.ply());
        }
        self.play(steps)?;
        let record = &mut self.lines.line_mut().record;
        if record.steps().len() == path.len() {
            replay(record, &ahead[path.len()..])?;
        }
        Ok(())
    }

    pub(in crate::session) fn edit_variations(
        &mut self,
        edit: VariationEdit,
    ) -> Result<(), Refusal> {
        if self.is_coach_barred() {
            return Err(Refusal::NoCoach);
        }
        let Some(mut overlay) = self.overlay() else {
            return refuse("Only a game or its free play has variations.");
        };
        match edit {
            VariationEdit::Visit(path) => self.visit(&path),
            VariationEdit::Comment(path, comment) => {
                self.record_of(&path)?;
                let node = overlay.tree.reach(&path);
                overlay.tree.nodes[node].comment = comment;
                self.set_tree(overlay.tree)
            }
            VariationEdit::Keep => {
                overlay.tree.reach(&path_of(self.record(), usize::MAX));
                self.set_tree(overlay.tree)
            }
            VariationEdit::Promote => self.promote(overlay),
            VariationEdit::Delete => self.delete(overlay),
            VariationEdit::Restore => self.restore(overlay.tree),
        }
    }

    fn set_tree(&mut self, mut tree: Tree) -> Result<(), Refusal> {
        tree.trim(&self.game_path().unwrap_or_default());
        self.annotated_mut().variations.text = tree.write().map_err(refusal)?;
        Ok(())
    }

    /// The record on the board, with these moves in place of its own.
    pub(super) fn record_of(&self, path: &[String]) -> Result<Record<G>, Refusal> {
        let mut record = self.record().clone();
        record.forget_players();
        record.truncate(0);
        replay(&mut record, path).map(|()| record)
    }

    fn visit(&mut self, path: &[String]) -> Result<(), Refusal> {
        let Some(Overlay { tree, end }) = self.overlay() else { return Ok(()) };
        let record = match tree.find(path) {
            Some(node) => self.record_of(&tree.path(tree.follow(node, end)))?,
            // A line that is only being looked at stays whole.
            None if path_of(self.record(), path.len()) == path => self.record().clone(),
            None => self.record_of(path)?,
        };
        self.explore(record, path.len());
        Ok(())
    }

    pub(super) fn promotion(&self, Overlay { tree, end }: &Overlay) -> Option<Promotion> {
        let is_variation =
            |&node: &usize| tree.main_child(tree.nodes[node].parent, *end) != Some(node);
        let first = tree.ancestry(tree.find(&self.selected_path())?).find(is_variation)?;
        let fork = tree.nodes[first].parent;
        let leaves_game =
            end.is_some_and(|end| fork == START || tree.ancestry(end).any(|node| node == fork));
        // The computer's moves, a resignation and an agreement are not one person's to rewrite.
        let game = self.real_record();
        let is_editable = game.seats().iter().all(|&seat| seat == Seat::Human)
            && game.resigned().is_none()
            && game.allows_coach();
        if !leaves_game || tree.rank(first) > usize::from(*end != Some(fork)) {
            Some(Promotion::Raise(first))
        } else {
            is_editable.then_some(Promotion::IntoGame(first))
        }
    }

    fn promote(&mut self, overlay: Overlay) -> Result<(), Refusal> {
        let promotion = self.promotion(&overlay);
        let mut tree = overlay.tree;
        match promotion {
            None => refuse("This line can go no higher. The game’s own moves stay the main line."),
            Some(Promotion::Raise(first)) => {
                tree.set_rank(first, 0);
                self.set_tree(tree)
            }
            Some(Promotion::IntoGame(first)) => {
                tree.set_rank(first, 0);
                let path = tree.path(tree.follow(first, None));
                let mut record = self.real_record().clone();
                record.truncate(0);
                replay(&mut record, &path)?;
                tree.trim(&path);
                let text = tree.write().map_err(refusal)?;
                let old = std::mem::replace(&mut self.lines.game, Line::new(record, &[]));
                self.lines.game.variations = super::Variations { text, ..old.variations };
                self.scheduler.effects.push(Effect::Save);
                self.board_changed();
                Ok(())
            }
        }
    }

    /// The selected move, if it is in the tree and not in the game.
    pub(super) fn deletable(&self, Overlay { tree, .. }: &Overlay) -> Option<usize> {
        let path = self.selected_path();
        tree.find(&path).filter(|_| !self.game_path().unwrap_or_default().starts_with(&path))
    }

    fn delete(&mut self, overlay: Overlay) -> Result<(), Refusal> {
        let Some(node) = self.deletable(&overlay) else {
            return refuse("Only a variation can be deleted.");
        };
        let (mut tree, mut branch) = (overlay.tree, Tree::default());
        let (mut path, rank) = (tree.path(node), tree.rank(node));
        let first = branch.reach(&path);
        branch.graft(first, &tree, node);
        let deleted = Deleted { branch: branch.write().map_err(refusal)?, ply: path.len(), rank };
        tree.cut(node);
        self.set_tree(tree)?;
        self.annotated_mut().variations.deleted.push(deleted);
        path.pop();
        self.visit(&path)
    }

    fn restore(&mut self, mut tree: Tree) -> Result<(), Refusal> {
        let Some(Deleted { branch, ply, rank }) = self.annotated_mut().variations.deleted.last()
        else {
            return refuse("Nothing has been deleted.");
        };
        let branch = Tree::read(branch).map_err(refusal)?;
        let mut path = branch.path(branch.follow(START, None));
        path.truncate(*ply);
        tree.graft(START, &branch, START);
        let first = tree.reach(&path);
        tree.set_rank(first, *rank);
        self.set_tree(tree)?;
        self.annotated_mut().variations.deleted.pop();
        self.visit(&path)
    }
}

fn replay<G: Game>(record: &mut Record<G>, path: &[String]) -> Result<(), Refusal> {
    let words: Vec<&str> = path.iter().map(String::as_str).collect();
    record.replay(&words).map_err(|error| Refusal::Foul(error.to_string()))
}
