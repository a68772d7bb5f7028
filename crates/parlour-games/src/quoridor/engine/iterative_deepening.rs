//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use super::alpha_beta::{MAX_PLY, ONE_PLY, Search, Window, reduction};
use super::evaluator::{ANY_SURPRISAL, Candidates, Evaluator};
use super::node::{self, Node};
use super::score::{INFINITE, MAX_EVALUATION, Score, ends_in};
use super::two_players::LONGEST_LINE;
use crate::Chance;
use crate::quoridor::bits::{Bits, Wide};
use crate::quoridor::board::{Board, Step};
use crate::quoridor::repetition::{PawnsAndTurn, RepetitionHistory};

/// The root reduces by these sixteenths of the usual, and drops moves later.
const ROOT_REDUCTION: i32 = 12;
const ROOT_PRUNING_MARGIN: i32 = 20;

/// One of the root's legal moves.
#[derive(Clone, Copy)]
pub(super) struct RootMove {
    pub step: Step,
    pub surprisal: i32,
    /// Added to the score when moves are compared, to vary play or to weaken it.
    pub noise: Score,
    /// From the last iteration that ranked this move among the best.
    pub score: Score,
}

impl RootMove {
    fn noisy_score(&self) -> Score {
        // No noise delays a win that is in sight.
        if ends_in(self.score).is_some() { self.score } else { self.score + self.noise }
    }
}

/// The legal moves, the likeliest first.
pub(super) fn choices<G: Evaluator>(evaluator: &mut G, root: &Node<G::Bits>) -> Vec<RootMove> {
    let mut list = Candidates::default();
    evaluator.list_moves(root, ANY_SURPRISAL, &mut list);
    let (legal, score) = (root.board.legal_fences(), evaluator.evaluate(root));
    let mut choices: Vec<RootMove> = std::iter::from_fn(|| list.take())
        .filter(|&(step, _)| !step.is_fence() || legal.has(step))
        .map(|(step, surprisal)| RootMove { step, surprisal, noise: 0, score })
        .collect();
    let least = choices.first().map_or(0, |choice| choice.surprisal);
    choices.iter_mut().for_each(|choice| choice.surprisal -= least);
    if choices.is_empty() {
        choices.push(RootMove { step: Step::PASS, surprisal: 0, noise: 0, score });
    }
    choices
}

/// The keys of the positions that it would be a draw to come back to, in their order, and the root's.
pub(super) fn history_keys<B: Bits>(root: &Node<B>, history: &RepetitionHistory) -> Vec<u64> {
    let convert = |pawn: u8| Board::<B>::index(Board::<Wide>::square(pawn));
    let earlier: Vec<PawnsAndTurn> =
        history.iter().take(32).map(|(pawns, turn)| (pawns.map(convert), turn)).collect();
    let key = |&(pawns, turn): &PawnsAndTurn| {
        node::key(&Board { pawns, turn, ..root.board }, root.fence_key)
    };
    // Coming back to a position draws only if it has stood twice.
    let twice = |state: &PawnsAndTurn| earlier.iter().filter(|&other| other == state).count() > 1;
    let keys = earlier.iter().rev().map(|state| if twice(state) { key(state) } else { 0 });
    keys.chain([root.key()]).collect()
}

impl<G: Evaluator> Search<'_, G> {
    /// Searches ever deeper, keeping the best `lines` of `choices` in front. Returns the last
    /// depth that it finished, and reports each.
    pub(super) fn deepen(
        &mut self,
        root: &Node<G::Bits>,
        choices: &mut [RootMove],
        lines: usize,
        mut report: impl FnMut(&Self, &[RootMove], u32),
    ) -> u32 {
        let lines = lines.min(choices.len());
        let mut settled = 0;
        self.table.next_generation();
        let deepest = self.budget.iterations.min(MAX_PLY as u32);
        for depth in 1..=deepest {
            self.iterate(root, choices, lines, depth as i32 * ONE_PLY);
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

    fn iterate(
        &mut self,
        root: &Node<G::Bits>,
        choices: &mut [RootMove],
        lines: usize,
        depth: i32,
    ) {
        for place in 0..choices.len() {
            let RootMove { step, surprisal, noise, .. } = choices[place];
            let score = if place < lines {
                self.try_move(root, step, depth, Window { alpha: -INFINITE, beta: INFINITE })
            } else {
                let bar = choices[lines - 1].noisy_score();
                let alpha = if ends_in(bar).is_some() { bar } else { bar - noise };
                // A move that was once the best stays near the front, and is not reduced again.
                let reduction = reduction(surprisal, place) * ROOT_REDUCTION / 16;
                if reduction > depth + ROOT_PRUNING_MARGIN && alpha >= -MAX_EVALUATION {
                    continue;
                }
                let window = Window { alpha, beta: INFINITE };
                self.null_window_search(root, step, depth, reduction, window)
                    .filter(|&score| score > alpha)
            };
            if self.budget.is_spent() {
                return;
            }
            if let Some(score) = score {
                choices[place].score = score;
                choices[place].surprisal = 0;
                if place >= lines {
                    choices[lines - 1..=place].rotate_right(1);
                }
                choices[..lines.min(place + 1)].sort_by_key(|choice| Reverse(choice.noisy_score()));
            }
        }
    }

    /// The play that the table expects after `first`, that move included.
    pub(super) fn line(&self, root: &Node<G::Bits>, first: Step) -> Vec<Step> {
        let (mut steps, mut board, mut seen) =
            (vec![first], root.board.after(first), vec![root.key()]);
        while steps.len() < LONGEST_LINE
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
