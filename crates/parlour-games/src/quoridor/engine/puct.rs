//! The search for four players. Alpha-beta would have to assume that three play as one, so this is
//! a best-first tree search (PUCT) in which each player raises their own chances.

use std::ops::Range;

use super::budget::Budget;
use super::puct_policy::{Learned, Shares, evaluate, likely_moves};
use crate::quoridor::Position;
use crate::quoridor::bits::Wide;
use crate::quoridor::board::{Board, Step};
use crate::quoridor::route::Wavefronts;
use crate::session::Outcome;

/// About 20 MB.
const MOST_BRANCHES: usize = 1 << 19;
/// What a descent counts for in a budget, so that a node takes about as long in any search.
const NODES_A_DESCENT: u32 = 6;

/// How the search chooses among a position's moves.
struct Selection {
    /// How strongly it is drawn to moves that it has seldom tried.
    exploration: f32,
    /// The other players are not assumed to be perfect: however long the search, it expects their
    /// obvious moves in a share of its descents that grows with this.
    prior_floor: f32,
    /// How much the other players are expected to mind the searcher's chances, besides their own.
    paranoia: f32,
}

const HANDMADE: Selection = Selection { exploration: 3.0, prior_floor: 0.4, paranoia: 0.8 };
/// A network's chances already allow for the fences that a leader draws, so it needs less paranoia.
const LEARNED: Selection = Selection { exploration: 2.2, prior_floor: 0.2, paranoia: 0.2 };

/// How readily a player is expected to fence from behind: at first, and the weight of each fence
/// that they have placed against each step that they have taken.
const FIRST_FENCE_RATE: f32 = 0.4;
const FENCE_RATE_WEIGHT: f32 = 2.0;

/// A move, and what the descents through it have found.
#[derive(Clone)]
pub(super) struct Branch {
    pub step: Step,
    pub visits: u32,
    prior: f32,
    total: Shares,
    children: Range<u32>,
    /// The move ends the game.
    pub ends: bool,
}

impl Branch {
    fn new(step: Step, prior: f32) -> Self {
        Self { step, visits: 0, prior, total: [0.0; 4], children: 0..0, ends: false }
    }

    pub(super) fn shares(&self) -> Shares {
        self.total.map(|total| total / self.visits.max(1) as f32)
    }
}

pub(super) struct Tree<'a> {
    learned: Learned<'a>,
    board: Board<Wide>,
    /// The root first.
    branches: Vec<Branch>,
    wavefronts: Wavefronts<Wide>,
    /// For each seat, the share of its chances to fence from behind that it is expected to take.
    fence_rate: [f32; 4],
    pub depth: u32,
}

impl<'a> Tree<'a> {
    pub(super) fn new(position: &Position, learned: Learned<'a>) -> Self {
        let mut branches = Vec::with_capacity(MOST_BRANCHES);
        branches.push(Branch::new(Step::PASS, 1.0));
        let fence_rate = position.move_counts.map(|move_counts| {
            let [steps, fences] = move_counts.map(f32::from);
            ((FIRST_FENCE_RATE + FENCE_RATE_WEIGHT * fences) / (1.0 + steps + fences)).min(1.0)
        });
        let mut tree = Self {
            learned,
            board: position.board,
            branches,
            wavefronts: Wavefronts::new(),
            fence_rate,
            depth: 0,
        };
        tree.expand(0, &position.board, 48);
        for branch in &mut tree.branches[1..] {
            if position.after(Board::<Wide>::notation(branch.step)).outcome == Some(Outcome::Drawn)
            {
                (branch.ends, branch.visits, branch.total) = (true, 1, [0.25; 4]);
            }
        }
        tree.descend(0, position.board, 0);
        tree
    }

    /// Searches until the budget has counted `nodes`. Returns whether it could go further.
    pub(super) fn grow(&mut self, budget: &mut Budget, nodes: u64) -> bool {
        while budget.nodes < nodes {
            if budget.is_spent()
                || self.branches.len() + 64 > MOST_BRANCHES
                || self.branches[0].visits >= 1 << 21
            {
                return false;
            }
            self.descend(0, self.board, 0);
            (0..NODES_A_DESCENT).for_each(|_| budget.spend());
        }
        true
    }

    /// The root's moves that have been tried, the best first.
    pub(super) fn choices(&self) -> Vec<&Branch> {
        let mut choices: Vec<&Branch> =
            self.children(&self.branches[0]).iter().filter(|branch| branch.visits > 0).collect();
        let wins = |branch: &Branch| self.board.after(branch.step).winner().is_some();
        choices.sort_by_key(|branch| std::cmp::Reverse((wins(branch), branch.visits)));
        choices
    }

    /// The most visited moves from `first` on.
    pub(super) fn line(&self, first: &Branch) -> Vec<Step> {
        let branches = std::iter::successors(Some(first), |branch| {
            self.children(branch)
                .iter()
                .filter(|child| child.visits > 2)
                .max_by_key(|child| child.visits)
        });
        branches.map(|branch| branch.step).take(12).collect()
    }

    fn children(&self, branch: &Branch) -> &[Branch] {
        &self.branches[branch.children.start as usize..branch.children.end as usize]
    }

    /// Follows the most promising moves from the branch that led to `board`, and adds what it finds.
    fn descend(&mut self, index: usize, board: Board<Wide>, depth: u32) -> Shares {
        const DEEPEST: u32 = 100;
        self.depth = self.depth.max(depth);
        let branch = &self.branches[index];
        let shares = if branch.ends {
            branch.shares()
        } else if let Some(winner) = board.winner() {
            self.branches[index].ends = true;
            std::array::from_fn(|seat| f32::from(seat == winner))
        } else if (branch.visits == 0 && index > 0) || depth == DEEPEST {
            evaluate(&board, self.learned.as_deref_mut(), &mut self.wavefronts)
        } else {
            if branch.children.is_empty() {
                self.expand(index, &board, 14);
            }
            let child = self.select_child(index, board.mover());
            // Shrinking every share a little makes the quicker win the better one.
            self.descend(child, board.after(self.branches[child].step), depth + 1)
                .map(|share| share * 0.999)
        };
        let branch = &mut self.branches[index];
        branch.visits += 1;
        branch.total = std::array::from_fn(|seat| branch.total[seat] + shares[seat]);
        shares
    }

    fn select_child(&self, index: usize, seat: usize) -> usize {
        let parent = &self.branches[index];
        let searcher = self.board.mover();
        let Selection { exploration, prior_floor, paranoia } =
            if self.learned.is_some() { LEARNED } else { HANDMADE };
        let (paranoia, prior_floor) =
            if seat == searcher { (0.0, 0.0) } else { (paranoia, prior_floor) };
        let worth = |shares: Shares| shares[seat] - paranoia * shares[searcher];
        let (share, usual) = (parent.shares()[seat], worth(parent.shares()));
        // Moves differ by less where the game is nearly settled.
        let spread = (share * (1.0 - share)).sqrt() + 0.02;
        let curiosity = exploration * spread * (parent.visits as f32 + 1.0).sqrt()
            + prior_floor * parent.visits as f32;
        let mut best = (0, f32::MIN);
        for (place, child) in self.children(parent).iter().enumerate() {
            let visits = child.visits as f32;
            let mean = if child.visits == 0 { usual } else { worth(child.total) / visits };
            let puct_score = mean + curiosity * child.prior / (visits + 1.0);
            if puct_score > best.1 {
                best = (place, puct_score);
            }
        }
        parent.children.start as usize + best.0
    }

    /// Gives a branch its likeliest moves.
    fn expand(&mut self, index: usize, board: &Board<Wide>, most: usize) {
        let fence_rate =
            (board.mover() != self.board.mover()).then(|| self.fence_rate[board.mover()]);
        let (moves, start) = (
            likely_moves(
                board,
                self.learned.as_deref_mut(),
                fence_rate,
                most,
                &mut self.wavefronts,
            ),
            self.branches.len(),
        );
        let total: f32 = moves.iter().map(|&(_, prior)| prior).sum();
        self.branches
            .extend(moves.into_iter().map(|(step, prior)| Branch::new(step, prior / total)));
        self.branches[index].children = start as u32..self.branches.len() as u32;
    }
}
