//! Alpha-beta for two players. The less likely a move looks, the less deeply it is searched.

use super::budget::Budget;
use super::evaluator::{ANY_SURPRISAL, Candidates, Evaluator, NAT};
use super::node::{self, Node};
use super::score::{INFINITE, MAX_EVALUATION, Score, WIN, delayed};
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::quoridor::bits::Bits;
use crate::quoridor::board::Step;
use crate::quoridor::route::Wavefronts;

/// Depth is counted in fractions of a move.
pub(super) const ONE_PLY: i32 = 32;
pub(super) const MAX_PLY: usize = 100;

/// The depth that a move loses for each natural log of surprisal.
const REDUCTION_A_NAT: i32 = 27;
/// The depth that it loses each time that its place in the order grows by √2.
const REDUCTION_A_PLACE: i32 = 4;
/// A move is dropped once its reduction passes the depth by this much.
const PRUNING_MARGIN: i32 = 10;
/// The most surprisal for a fence that refuted a sibling position.
const KILLER_SURPRISAL: i32 = 32;
/// A position is not searched if its evaluation is this far above beta, and more for each move.
const FUTILITY_MARGIN: Score = 60;
const FUTILITY_MARGIN_A_PLY: Score = 55;

/// What a search may score, exclusive at both ends.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    #[inline(always)]
    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

pub(super) struct Search<'a, G: Evaluator> {
    pub evaluator: &'a mut G,
    pub table: &'a mut TranspositionTable,
    pub budget: Budget<'a>,
    /// The keys of the game's recent positions, then of those from the root to here.
    pub path: Vec<u64>,
    ply: usize,
    /// The last fence that refuted a move at each ply.
    killers: [Step; MAX_PLY],
    lists: Vec<Candidates>,
    wavefronts: Wavefronts<G::Bits>,
}

/// How much shallower a move is searched for its surprisal and its place in the order.
#[inline(always)]
pub(super) fn reduction(surprisal: i32, place: usize) -> i32 {
    surprisal * REDUCTION_A_NAT / NAT + (place + 1).pow(2).ilog2() as i32 * REDUCTION_A_PLACE
}

impl<'a, G: Evaluator> Search<'a, G> {
    pub(super) fn new(
        evaluator: &'a mut G,
        table: &'a mut TranspositionTable,
        budget: Budget<'a>,
    ) -> Self {
        let lists = std::iter::repeat_with(Candidates::default).take(MAX_PLY).collect();
        let (killers, wavefronts) = ([Step::PASS; MAX_PLY], Wavefronts::new());
        Self { evaluator, table, budget, path: Vec::new(), ply: 0, killers, lists, wavefronts }
    }

    /// Scores a move for its player, first cheaply, and in full only if it may beat `alpha`.
    #[inline(always)]
    pub(super) fn null_window_search(
        &mut self,
        node: &Node<G::Bits>,
        step: Step,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> Option<Score> {
        let narrow = Window { beta: window.alpha + 1, ..window };
        let mut score = self.try_move(node, step, depth - reduction, narrow)?;
        if score > window.alpha && reduction > 0 && depth > ONE_PLY {
            score = self.try_move(node, step, depth, narrow)?;
        }
        if score > window.alpha && score < window.beta && depth > ONE_PLY {
            score = self.try_move(node, step, depth, window)?;
        }
        Some(score)
    }

    /// Scores a move for its player, or finds that it seals a pawn off.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        node: &Node<G::Bits>,
        step: Step,
        depth: i32,
        Window { alpha, beta }: Window,
    ) -> Option<Score> {
        self.ply += 1;
        let score = self.visit(node, step, depth - ONE_PLY, Window { alpha: -beta, beta: -alpha });
        self.ply -= 1;
        score.map(|score| -score)
    }

    /// Scores the position after `step` for the player to move there.
    fn visit(
        &mut self,
        parent: &Node<G::Bits>,
        step: Step,
        depth: i32,
        window: Window,
    ) -> Option<Score> {
        self.budget.spend();
        let ply = self.ply as i32;
        let board = parent.board.after(step);
        let key = node::key(&board, parent.fence_key ^ node::fence_key(step));
        if !step.is_fence() {
            let mover = parent.board.mover();
            if parent.mine.length <= 2 && board.goal(mover).has(board.pawns[mover]) {
                return Some(ply - WIN);
            } else if self.path.iter().rev().skip(1).step_by(2).take(16).any(|&seen| seen == key) {
                return Some(0);
            }
        }

        let known = self.table.get(key);
        if let Some(entry) = known {
            let score = delayed(entry.score.into(), ply);
            let settles = match entry.bound {
                Bound::Sealed => return None,
                Bound::Exact => true,
                Bound::Lower => score >= window.beta,
                Bound::Upper => score <= window.alpha,
            };
            if settles && i32::from(entry.depth) >= depth && (depth <= 0 || !window.is_open()) {
                return Some(score);
            } else if depth <= 0 {
                return Some(entry.evaluation.into());
            }
        }

        let Some(node) = parent.child(step, board, &mut self.wavefronts) else {
            self.table.put(key, Entry::SEALED);
            return None;
        };
        if let Some(score) = node.decided() {
            return Some(delayed(score, ply));
        }
        let entry = known.unwrap_or_else(|| {
            let evaluation = self.evaluator.evaluate(&node) as i16;
            let leaf = Entry {
                step: Step::PASS,
                score: evaluation,
                evaluation,
                depth: 0,
                bound: Bound::Exact,
            };
            self.table.put(key, leaf);
            leaf
        });
        let evaluation = Score::from(entry.evaluation);
        let hopeless =
            evaluation - FUTILITY_MARGIN - depth * FUTILITY_MARGIN_A_PLY / ONE_PLY >= window.beta;
        if depth <= 0
            || self.ply >= MAX_PLY
            || (hopeless && !window.is_open() && window.beta > -MAX_EVALUATION)
        {
            return Some(evaluation);
        }

        self.path.push(key);
        let (score, best) = self.expand(&node, entry.step, depth, window);
        self.path.pop();
        if !self.budget.is_spent() {
            let (bound, step) = match score {
                _ if score >= window.beta => (Bound::Lower, best),
                _ if score <= window.alpha => (Bound::Upper, entry.step),
                _ => (Bound::Exact, best),
            };
            let score = delayed(score, -ply) as i16;
            self.table.put(key, Entry { step, score, depth: depth as i16, bound, ..entry });
        }
        Some(score)
    }

    /// Tries a node's moves, `remembered` first, and returns the best with its score.
    #[inline(always)]
    fn expand(
        &mut self,
        node: &Node<G::Bits>,
        remembered: Step,
        depth: i32,
        mut window: Window,
    ) -> (Score, Step) {
        let ply = self.ply;
        // A plain race has so few moves that it can be followed twice as far.
        let depth = if node.hands() == [0, 0] { depth + ONE_PLY / 2 } else { depth };
        let (mut best, mut tried) = ((-INFINITE, Step::PASS), 0);
        if remembered != Step::PASS
            && node.allows(remembered)
            && let Some(score) = self.try_move(node, remembered, depth, window)
        {
            (best, tried) = ((score, remembered), 1);
            window.alpha = window.alpha.max(score);
            if score >= window.beta || self.budget.is_spent() {
                return best;
            }
        }

        // No move is dropped while a loss is being proved.
        let reach = depth + PRUNING_MARGIN;
        let most_surprisal = if window.alpha < -MAX_EVALUATION {
            ANY_SURPRISAL
        } else {
            reach * NAT / REDUCTION_A_NAT
        };
        self.lists[ply].clear();
        self.evaluator.list_moves(node, most_surprisal, &mut self.lists[ply]);
        if !G::IS_LEARNED && node.open_fences().has(self.killers[ply]) {
            self.lists[ply].favour(self.killers[ply], KILLER_SURPRISAL);
        }
        while let Some((step, surprisal)) = self.lists[ply].take() {
            let reduction = reduction(surprisal, tried);
            let score = match tried {
                _ if step == remembered => None,
                0 => self.try_move(node, step, depth, window),
                _ if reduction > reach && window.alpha >= -MAX_EVALUATION => break,
                _ => self.null_window_search(node, step, depth, reduction, window),
            };
            let Some(score) = score else { continue };
            tried += 1;
            if score > best.0 {
                best = (score, step);
                window.alpha = window.alpha.max(score);
            }
            if score >= window.beta || self.budget.is_spent() {
                if step.is_fence() {
                    self.killers[ply] = step;
                }
                return best;
            }
        }
        if tried == 0 {
            return (self.try_move(node, Step::PASS, depth, window).unwrap_or(0), Step::PASS);
        }
        // A dropped move might have held, so the loss is not proved.
        (if window.alpha >= -MAX_EVALUATION { best.0.max(-MAX_EVALUATION) } else { best.0 }, best.1)
    }
}
