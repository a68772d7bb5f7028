//! Alpha-beta for two players. The less likely a move looks, the less deeply it is searched.

use super::budget::Budget;
use super::guide::{ANY_DOUBT, Candidates, Guide, NAT};
use super::node::{self, Node};
use super::score::{INFINITE, SURE, Score, WIN, delayed};
use super::table::{Bound, Entry, Table};
use crate::quoridor::bits::Bits;
use crate::quoridor::board::Step;
use crate::quoridor::route::Waves;

/// Depth is counted in fractions of a move.
pub(super) const MOVE: i32 = 32;
pub(super) const MAX_PLY: usize = 100;

/// The depth that a move loses for each natural log of doubt.
const REDUCTION_A_NAT: i32 = 27;
/// The depth that it loses each time that its place in the order grows by √2.
const REDUCTION_A_PLACE: i32 = 4;
/// A move is dropped once its reduction passes the depth by this much.
const GRACE: i32 = 10;
/// The most doubt for a fence that refuted a sibling position.
const KILLER_DOUBT: i32 = 32;
/// A position is not searched if its evaluation is this far above beta, and more for each move.
const MARGIN: Score = 60;
const MARGIN_A_MOVE: Score = 55;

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

pub(super) struct Search<'a, G: Guide> {
    pub guide: &'a mut G,
    pub table: &'a mut Table,
    pub budget: Budget<'a>,
    /// The keys of the game's recent positions, then of those from the root to here.
    pub path: Vec<u64>,
    ply: usize,
    /// The last fence that refuted a move at each ply.
    killers: [Step; MAX_PLY],
    lists: Vec<Candidates>,
    waves: Waves<G::Bits>,
}

/// How much shallower a move is searched for its doubt and its place in the order.
#[inline(always)]
pub(super) fn reduction(doubt: i32, place: usize) -> i32 {
    doubt * REDUCTION_A_NAT / NAT + (place + 1).pow(2).ilog2() as i32 * REDUCTION_A_PLACE
}

impl<'a, G: Guide> Search<'a, G> {
    pub(super) fn new(guide: &'a mut G, table: &'a mut Table, budget: Budget<'a>) -> Self {
        let lists = std::iter::repeat_with(Candidates::default).take(MAX_PLY).collect();
        let (killers, waves) = ([Step::PASS; MAX_PLY], Waves::new());
        Self { guide, table, budget, path: Vec::new(), ply: 0, killers, lists, waves }
    }

    /// Scores a move for its player, first cheaply, and in full only if it may beat `alpha`.
    #[inline(always)]
    pub(super) fn scout(
        &mut self,
        node: &Node<G::Bits>,
        step: Step,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> Option<Score> {
        let narrow = Window { beta: window.alpha + 1, ..window };
        let mut score = self.try_move(node, step, depth - reduction, narrow)?;
        if score > window.alpha && reduction > 0 && depth > MOVE {
            score = self.try_move(node, step, depth, narrow)?;
        }
        if score > window.alpha && score < window.beta && depth > MOVE {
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
        let score = self.visit(node, step, depth - MOVE, Window { alpha: -beta, beta: -alpha });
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

        let Some(node) = parent.child(step, board, &mut self.waves) else {
            self.table.put(key, Entry::SEALED);
            return None;
        };
        if let Some(score) = node.decided() {
            return Some(delayed(score, ply));
        }
        let entry = known.unwrap_or_else(|| {
            let evaluation = self.guide.evaluate(&node) as i16;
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
        let hopeless = evaluation - MARGIN - depth * MARGIN_A_MOVE / MOVE >= window.beta;
        if depth <= 0
            || self.ply >= MAX_PLY
            || (hopeless && !window.is_open() && window.beta > -SURE)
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
        let depth = if node.hands() == [0, 0] { depth + MOVE / 2 } else { depth };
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
        let reach = depth + GRACE;
        let most_doubt =
            if window.alpha < -SURE { ANY_DOUBT } else { reach * NAT / REDUCTION_A_NAT };
        self.lists[ply].clear();
        self.guide.suggest(node, most_doubt, &mut self.lists[ply]);
        if G::NEEDS_KILLERS && node.open_fences().has(self.killers[ply]) {
            self.lists[ply].favour(self.killers[ply], KILLER_DOUBT);
        }
        while let Some((step, doubt)) = self.lists[ply].take() {
            let reduction = reduction(doubt, tried);
            let score = match tried {
                _ if step == remembered => None,
                0 => self.try_move(node, step, depth, window),
                _ if reduction > reach && window.alpha >= -SURE => break,
                _ => self.scout(node, step, depth, reduction, window),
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
        (if window.alpha >= -SURE { best.0.max(-SURE) } else { best.0 }, best.1)
    }
}
