//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use super::guide::{ANY_DOUBT, Candidates, Guide};
use super::node::{self, Node};
use super::score::{INFINITE, SURE, Score, ends_in};
use super::search::{MAX_PLY, MOVE, Search, Window, reduction};
use crate::Chance;
use crate::quoridor::board::{Board, Step};
use crate::quoridor::trail::Stance;

/// The root reduces by these sixteenths of the usual, and drops moves later.
const ROOT_REDUCTION: i32 = 12;
const ROOT_GRACE: i32 = 20;

/// One of the root's legal moves.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub step: Step,
    pub doubt: i32,
    /// Added to the score when moves are compared, to vary play or to weaken it.
    pub whim: Score,
    /// From the last iteration that ranked this move among the best.
    pub score: Score,
}

impl Choice {
    fn appeal(&self) -> Score {
        // No whim delays a win that is in sight.
        if ends_in(self.score).is_some() { self.score } else { self.score + self.whim }
    }
}

/// The legal moves, the likeliest first.
pub(super) fn choices<G: Guide>(guide: &mut G, root: &Node<G::Bits>) -> Vec<Choice> {
    let mut list = Candidates::default();
    guide.suggest(root, ANY_DOUBT, &mut list);
    let (legal, score) = (root.board.legal_fences(), guide.evaluate(root));
    let mut choices: Vec<Choice> = std::iter::from_fn(|| list.take())
        .filter(|&(step, _)| !step.is_fence() || legal.has(step))
        .map(|(step, doubt)| Choice { step, doubt, whim: 0, score })
        .collect();
    let least = choices.first().map_or(0, |choice| choice.doubt);
    choices.iter_mut().for_each(|choice| choice.doubt -= least);
    if choices.is_empty() {
        choices.push(Choice { step: Step::PASS, doubt: 0, whim: 0, score });
    }
    choices
}

impl<G: Guide> Search<'_, G> {
    /// Tells the search of the root and of the positions before it, the latest first.
    pub(super) fn recall(&mut self, root: &Node<G::Bits>, earlier: &[Stance]) {
        let key = |&(pawns, turn): &Stance| {
            node::key(&Board { pawns, turn, ..root.board }, root.fence_key)
        };
        // Coming back to a position draws only if it has stood twice.
        let twice = |stance: &Stance| earlier.iter().filter(|&other| other == stance).count() > 1;
        let keys = earlier.iter().rev().map(|stance| if twice(stance) { key(stance) } else { 0 });
        self.path = keys.chain([root.key()]).collect();
    }

    /// Searches ever deeper, keeping the best `lines` of `choices` in front. Returns the last
    /// depth that it finished, and reports each.
    pub(super) fn deepen(
        &mut self,
        root: &Node<G::Bits>,
        choices: &mut [Choice],
        lines: usize,
        mut report: impl FnMut(&Self, &[Choice], u32),
    ) -> u32 {
        let lines = lines.min(choices.len());
        let mut settled = 0;
        self.table.grow_older();
        let deepest = self.budget.iterations.min(MAX_PLY as u32);
        for depth in 1..=deepest {
            self.iterate(root, choices, lines, depth as i32 * MOVE);
            if self.budget.is_spent() {
                return depth - 1;
            }
            report(self, choices, depth);
            // A few more iterations may find a quicker win, or a longer defence.
            let ended = choices[..lines].iter().all(|choice| ends_in(choice.score).is_some());
            settled = if ended { settled + 1 } else { 0 };
            if settled > 4 {
                return depth;
            }
        }
        deepest
    }

    fn iterate(&mut self, root: &Node<G::Bits>, choices: &mut [Choice], lines: usize, depth: i32) {
        for place in 0..choices.len() {
            let Choice { step, doubt, whim, .. } = choices[place];
            let score = if place < lines {
                self.try_move(root, step, depth, Window { alpha: -INFINITE, beta: INFINITE })
            } else {
                let bar = choices[lines - 1].appeal();
                let alpha = if ends_in(bar).is_some() { bar } else { bar - whim };
                // A move that was once the best stays near the front, and is not doubted again.
                let reduction = reduction(doubt, place) * ROOT_REDUCTION / 16;
                if reduction > depth + ROOT_GRACE && alpha >= -SURE {
                    continue;
                }
                let window = Window { alpha, beta: INFINITE };
                self.scout(root, step, depth, reduction, window).filter(|&score| score > alpha)
            };
            if self.budget.is_spent() {
                return;
            }
            if let Some(score) = score {
                choices[place].score = score;
                choices[place].doubt = 0;
                if place >= lines {
                    choices[lines - 1..=place].rotate_right(1);
                }
                choices[..lines.min(place + 1)].sort_by_key(|choice| Reverse(choice.appeal()));
            }
        }
    }

    /// The play that the table expects after `first`, that move included.
    pub(super) fn line(&self, root: &Node<G::Bits>, first: Step) -> Vec<Step> {
        const LONGEST: usize = 12;
        let (mut steps, mut board, mut seen) =
            (vec![first], root.board.after(first), vec![root.key()]);
        while steps.len() < LONGEST
            && board.winner().is_none()
            && let Some(node) = Node::new(board).filter(|node| !seen.contains(&node.key()))
        {
            let remembered = self.table.get(node.key()).map(|entry| entry.step);
            let next = match board.legal_steps().find(|&step| Some(step) == remembered) {
                None if node.decided().is_some() => board.nearest_step(),
                step => step,
            };
            let Some(step) = next else { break };
            seen.push(node.key());
            steps.push(step);
            board.play(step);
        }
        steps
    }
}

/// Noise that, added to logits, makes the largest a fair draw from their softmax.
pub(super) fn gumbel(chance: &mut Chance) -> f64 {
    -libm::log(-libm::log(chance.fraction().max(1e-12)))
}
