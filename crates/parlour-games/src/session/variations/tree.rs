//! Moves by their notation. Nothing here recurses, so no depth of nesting can overflow the stack.

use crate::session::record::parse;
use crate::session::{Game, KeyError, MoveNumber, Refusal};
use crate::text::quote;

/// The node before any move.
pub(crate) const START: usize = 0;
/// With the limit on comments, this keeps any tree's link within [`Keys::MAX_BYTES`](crate::session::Keys).
pub(crate) const MOST_MOVES: usize = 5_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub(crate) word: String,
    pub(crate) comment: String,
    /// Always an earlier node, except that the start is its own.
    pub(crate) parent: usize,
    /// The main line first.
    pub(crate) children: Vec<usize>,
    /// How many moves lead to it.
    pub(crate) ply: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub(crate) nodes: Vec<Node>,
}

/// A tree in the order that PGN writes it: a move, its alternatives, and then what follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Move(usize),
    Open,
    Close,
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: vec![Node::default()] }
    }
}

impl Tree {
    pub(crate) fn child(&self, node: usize, word: &str) -> Option<usize> {
        self.nodes[node].children.iter().copied().find(|&child| self.nodes[child].word == word)
    }

    /// The node after a move, which is added as the last alternative if it is new.
    pub(crate) fn play(&mut self, parent: usize, word: &str) -> usize {
        self.child(parent, word).unwrap_or_else(|| {
            let (child, ply) = (self.nodes.len(), self.nodes[parent].ply + 1);
            self.nodes.push(Node { word: word.to_owned(), parent, ply, ..Node::default() });
            self.nodes[parent].children.push(child);
            child
        })
    }

    /// The end of a path, which is added if it is new.
    pub(crate) fn reach(&mut self, path: &[String]) -> usize {
        path.iter().fold(START, |node, word| self.play(node, word))
    }

    pub(crate) fn find(&self, path: &[String]) -> Option<usize> {
        path.iter().try_fold(START, |node, word| self.child(node, word))
    }

    /// A node and those before it, back to the first move.
    pub(crate) fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        let back = std::iter::successors(Some(node), |&node| Some(self.nodes[node].parent));
        back.take_while(|&node| node != START)
    }

    pub(crate) fn path(&self, node: usize) -> Vec<String> {
        let mut path: Vec<_> = self.ancestry(node).map(|at| self.nodes[at].word.clone()).collect();
        path.reverse();
        path
    }

    /// The last node of the main line from `node`, which goes no further than `end`.
    pub(crate) fn follow(&self, mut node: usize, end: Option<usize>) -> usize {
        while let Some(next) = self.main_child(node, end) {
            node = next;
        }
        node
    }

    pub(crate) fn main_child(&self, node: usize, end: Option<usize>) -> Option<usize> {
        self.nodes[node].children.first().copied().filter(|_| end != Some(node))
    }

    /// A move's place among its alternatives.
    pub(crate) fn rank(&self, node: usize) -> usize {
        let siblings = &self.nodes[self.nodes[node].parent].children;
        siblings.iter().position(|&sibling| sibling == node).unwrap_or_default()
    }

    pub(crate) fn set_rank(&mut self, node: usize, rank: usize) {
        let siblings = self.cut(node);
        siblings.insert(rank.min(siblings.len()), node);
    }

    /// Takes a move and all after it out of the tree, and gives its alternatives.
    pub(crate) fn cut(&mut self, node: usize) -> &mut Vec<usize> {
        let parent = self.nodes[node].parent;
        let siblings = &mut self.nodes[parent].children;
        siblings.retain(|&sibling| sibling != node);
        siblings
    }

    /// Makes a game the main line, and gives its end.
    pub(crate) fn lay(&mut self, game: &[String]) -> usize {
        game.iter().fold(START, |node, word| {
            let next = self.play(node, word);
            self.set_rank(next, 0);
            next
        })
    }

    /// Drops those of a game's last moves that have no comment and lead to no variation.
    pub(crate) fn trim(&mut self, game: &[String]) {
        let mut node = START;
        for word in game {
            let Some(next) = self.child(node, word) else { break };
            node = next;
        }
        let is_bare = |node: &Node| node.children.is_empty() && node.comment.is_empty();
        while node != START && is_bare(&self.nodes[node]) {
            self.cut(node);
            node = self.nodes[node].parent;
        }
    }

    /// Adds at `node` all that `other` has from its own node `from`.
    pub(crate) fn graft(&mut self, node: usize, other: &Self, from: usize) {
        let mut pairs = vec![(node, from)];
        while let Some((node, from)) = pairs.pop() {
            merge_comments(&mut self.nodes[node].comment, &other.nodes[from].comment);
            for &child in &other.nodes[from].children {
                pairs.push((self.play(node, &other.nodes[child].word), child));
            }
        }
    }

    /// Every move. The main line stops at `end`, after which all lines are variations.
    pub(crate) fn items(&self, end: Option<usize>) -> Vec<Item> {
        enum Task {
            List(Item),
            GoOn(usize),
        }
        let (mut items, mut tasks) = (Vec::new(), vec![Task::GoOn(START)]);
        while let Some(task) = tasks.pop() {
            match task {
                Task::List(item) => items.push(item),
                Task::GoOn(node) => {
                    let main = self.main_child(node, end);
                    items.extend(main.map(Item::Move));
                    tasks.extend(main.map(Task::GoOn));
                    let others = self.nodes[node].children.iter().rev();
                    for &other in others.filter(|&&child| Some(child) != main) {
                        let [close, first, open] =
                            [Item::Close, Item::Move(other), Item::Open].map(Task::List);
                        tasks.extend([close, Task::GoOn(other), first, open]);
                    }
                }
            }
        }
        items
    }

    /// The number of a node's move, where `seats` take turns from the one to move at the `start`.
    pub(crate) fn number(&self, node: usize, start: &impl Game, seats: usize) -> MoveNumber {
        let turn = start.to_move() + self.nodes[node].ply.saturating_sub(1);
        MoveNumber { round: 1 + turn / seats, seat: turn % seats }
    }

    /// Plays every move from the `start`.
    pub(crate) fn check<G: Game>(&self, start: &G, seats: usize) -> Result<(), KeyError> {
        let mut positions = vec![start.clone()];
        for (index, Node { word, parent, .. }) in self.nodes.iter().enumerate().skip(1) {
            let next = after(&positions[*parent], word).map_err(|refusal| {
                let round = self.number(index, start, seats).round;
                KeyError::new(format!("Move {round}, {}, cannot be played. {refusal}", quote(word)))
            });
            positions.push(next?);
        }
        Ok(())
    }
}

/// Keeps every line of both, except one that is only the start of another, as it was while being
/// typed. Merging the same comment again adds nothing.
fn merge_comments(own: &mut String, new: &str) {
    let holds = |comment: &str, line: &str| comment.split('\n').any(|it| it.starts_with(line));
    let news: Vec<&str> = new.split('\n').filter(|line| !holds(own, line)).collect();
    let is_outgrown = !news.is_empty() && own.split('\n').all(|line| holds(new, line));
    if is_outgrown || new.starts_with(own.as_str()) {
        *own = new.to_owned();
    } else {
        own.extend(news.into_iter().flat_map(|line| ["\n", line]));
    }
}

/// The position after a move that is written as the game itself writes it.
pub(crate) fn after<G: Game>(position: &G, word: &str) -> Result<G, Refusal> {
    match parse(position, word)?[..] {
        _ if position.outcome().is_some() => Err(Refusal::Over),
        [step] if step.to_string() == word => {
            position.play(step).map_err(|foul| Refusal::Foul(foul.to_string()))
        }
        _ => Err(Refusal::Foul("It is not one move in the usual notation.".to_owned())),
    }
}
