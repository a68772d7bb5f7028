//! The search for four players. Alpha-beta would have to assume that three play as one, so this is
//! a best-first tree search (PUCT) in which each player raises their own chances.

use std::ops::Range;

use super::budget::Budget;
use crate::quoridor::Position;
use crate::quoridor::bits::{Bits, Wide};
use crate::quoridor::board::{Board, Step};
use crate::quoridor::route::{Route, Waves};
use crate::session::Outcome;

/// Each seat's winning chances.
pub(super) type Shares = [f32; 4];

/// About 20 MB.
const MOST_BRANCHES: usize = 1 << 19;
/// What a descent counts for in a budget, so that a node takes about as long in any search.
const NODES_A_DESCENT: u32 = 6;

/// The log-odds of a step, and the extra that the fences still in hand divide.
const STEP: f32 = 0.24;
const UNOPPOSED: f32 = 1.3;
/// The log-odds of the square root of a player's fences.
const RESERVE: f32 = 0.5;
/// How strongly the search is drawn to moves that it has seldom tried.
const CURIOSITY: f32 = 3.0;

/// The other players are not assumed to be perfect: however long the search, it expects their
/// obvious moves in a share of its descents that grows with this.
const HABIT: f32 = 0.15;
/// How much the other players are expected to mind the searcher's chances, besides their own.
const SPITE: f32 = 0.5;
/// The prior of a step along the route. A fence that dams the sure winner's route has about 1.
const WALK: f32 = 5.0;

/// The prior of another player's obvious move: from behind, the fence that sets the leader back
/// most, or else the quickest step.
const OBVIOUS: f32 = 50.0;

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

pub(super) struct Tree {
    board: Board<Wide>,
    /// The root first.
    branches: Vec<Branch>,
    waves: Waves<Wide>,
    pub depth: u32,
}

/// A softmax of how soon each pawn arrives and of the fences that it holds.
fn evaluate(board: &Board<Wide>, lengths: [u8; 4]) -> Shares {
    let held: f32 = board.hands.iter().map(|&hand| f32::from(hand)).sum();
    // Steps count for more as the fences that could undo them run out.
    let per_step = STEP + UNOPPOSED / (1.0 + held);
    let logits: Shares = std::array::from_fn(|seat| {
        let wait = ((seat + 4 - board.mover()) % 4) as f32 / 4.0;
        let reserve = RESERVE * f32::from(board.hands[seat]).sqrt();
        reserve - per_step * (f32::from(lengths[seat]) + wait)
    });
    let top = logits.into_iter().fold(f32::MIN, f32::max);
    let weights = logits.map(|logit| libm::expf(logit - top));
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

fn lengths(board: &Board<Wide>) -> [u8; 4] {
    [0, 1, 2, 3].map(|seat| board.distance(seat).unwrap_or(0))
}

/// By how much more a fence delays `leader` than the mover.
fn fence_gain(
    board: &Board<Wide>,
    routes: &[Route<Wide>; 4],
    leader: usize,
) -> impl Fn(Step) -> u8 {
    let delay = |seat: usize, fence: Step| match routes[seat].cuts.has(fence) {
        true => board.after(fence).distance(seat).map_or(0, |length| length - routes[seat].length),
        false => 0,
    };
    let dams = routes[leader].dams();
    move |fence| {
        if dams.has(fence) {
            delay(leader, fence).saturating_sub(delay(board.mover(), fence))
        } else {
            0
        }
    }
}

/// Raises the priors of the moves that gain most. Returns whether any gains.
fn favour(moves: &mut [Branch], gain: impl Fn(Step) -> u8) -> bool {
    let gains: Vec<u8> = moves.iter().map(|branch| gain(branch.step)).collect();
    let most = gains.iter().copied().max().unwrap_or(0).max(1);
    let count = gains.iter().filter(|&&gain| gain == most).count();
    for (branch, _) in moves.iter_mut().zip(gains).filter(|&(_, gain)| gain == most) {
        branch.prior += OBVIOUS / count as f32;
    }
    count > 0
}

impl Tree {
    pub(super) fn new(position: &Position) -> Self {
        let mut branches = Vec::with_capacity(MOST_BRANCHES);
        branches.push(Branch::new(Step::PASS, 1.0));
        let mut tree = Self { board: position.board, branches, waves: Waves::new(), depth: 0 };
        tree.branch_out(0, &position.board, 48);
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
            evaluate(&board, lengths(&board))
        } else {
            if branch.children.is_empty() {
                self.branch_out(index, &board, 14);
            }
            let child = self.most_promising(index, board.mover());
            // Shrinking every share a little makes the quicker win the better one.
            self.descend(child, board.after(self.branches[child].step), depth + 1)
                .map(|share| share * 0.999)
        };
        let branch = &mut self.branches[index];
        branch.visits += 1;
        branch.total = std::array::from_fn(|seat| branch.total[seat] + shares[seat]);
        shares
    }

    fn most_promising(&self, index: usize, seat: usize) -> usize {
        let parent = &self.branches[index];
        let searcher = self.board.mover();
        let (spite, habit) = if seat == searcher { (0.0, 0.0) } else { (SPITE, HABIT) };
        let worth = |shares: Shares| shares[seat] - spite * shares[searcher];
        let (share, usual) = (parent.shares()[seat], worth(parent.shares()));
        // Moves differ by less where the game is nearly settled.
        let spread = (share * (1.0 - share)).sqrt() + 0.02;
        let curiosity =
            CURIOSITY * spread * (parent.visits as f32 + 1.0).sqrt() + habit * parent.visits as f32;
        let mut best = (0, f32::MIN);
        for (place, child) in self.children(parent).iter().enumerate() {
            let visits = child.visits as f32;
            let mean = if child.visits == 0 { usual } else { worth(child.total) / visits };
            let promise = mean + curiosity * child.prior / (visits + 1.0);
            if promise > best.1 {
                best = (place, promise);
            }
        }
        parent.children.start as usize + best.0
    }

    /// Gives a branch the pawn moves, and the likeliest fences up to `most` moves in all.
    fn branch_out(&mut self, index: usize, board: &Board<Wide>, most: usize) {
        let (me, start) = (board.mover(), self.branches.len());
        let routes = [0, 1, 2, 3].map(|seat| board.route_in(seat, &mut self.waves));
        let [Some(first), Some(second), Some(third), Some(fourth)] = routes else { return };
        let routes = [first, second, third, fourth];
        let shares = evaluate(board, routes.map(|route| route.length));
        let mut moves: Vec<Branch> = Vec::with_capacity(64);
        for target in board.pawn_targets().indices() {
            moves.push(Branch::new(
                Step::pawn(target),
                if routes[me].squares.has(target) { WALK } else { 0.3 },
            ));
        }
        let walks = moves.len();

        let (legal, touching) = (board.legal_fences_in(&mut self.waves), board.touching_fences());
        let dams = routes.map(|route| route.dams());
        let rivals = || (0..4).filter(|&seat| seat != me);
        let guards = (dams[me] & board.free_fences()).rivals() & touching;
        let useful = rivals()
            .fold(guards, |useful, seat| useful | dams[seat] | routes[seat].cuts & touching);
        for step in (if walks == 0 { legal } else { legal & useful }).steps() {
            let harm = |seat: usize| {
                f32::from(dams[seat].has(step)) + 0.25 * f32::from(routes[seat].cuts.has(step))
            };
            let gain = rivals().map(|seat| harm(seat) * (shares[seat] + 0.05)).sum::<f32>()
                + 0.1 * f32::from(guards.has(step));
            let prior =
                (gain + 0.01) * (1.0 + f32::from(touching.has(step))) / (1.0 + 3.0 * harm(me));
            moves.push(Branch::new(step, prior));
        }
        let lead = rivals().map(|seat| routes[seat].length).min().unwrap_or(0);
        if me != self.board.mover() {
            let (walks, fences) = moves.split_at_mut(walks);
            let mut obvious = false;
            for leader in
                rivals().filter(|&seat| routes[seat].length == lead && routes[me].length >= lead)
            {
                obvious |= favour(fences, fence_gain(board, &routes, leader));
            }
            if !obvious {
                favour(walks, |walk| {
                    u8::MAX - board.distance_from(walk.index(), me).unwrap_or(u8::MAX)
                });
            }
        }
        moves[walks..].sort_by(|one, other| other.prior.total_cmp(&one.prior));
        moves.truncate(most);
        if moves.is_empty() {
            moves.push(Branch::new(Step::PASS, 1.0));
        }
        let total: f32 = moves.iter().map(|branch| branch.prior).sum();
        self.branches.extend(
            moves.into_iter().map(|branch| Branch { prior: branch.prior / total, ..branch }),
        );
        self.branches[index].children = start as u32..self.branches.len() as u32;
    }
}
