//! The evaluation for two players at the lower levels, and on a board with no network: a formula in
//! the routes' lengths and the fences in hand.

use std::marker::PhantomData;

use super::evaluator::{Candidates, Evaluator, NAT};
use super::node::Node;
use super::score::{MAX_EVALUATION, Score};
use crate::quoridor::bits::Bits;
use crate::quoridor::board::{Board, Step};

/// The worth of a fence in hand, and the extra for each of the last three and for the very last.
const FENCE: Score = 185;
const LAST_THREE: Score = 160;
const LAST: Score = 110;
/// The 128ths of that which are lost when no fence can cut the other player's route.
const NO_TARGET: Score = 32;
/// The worth of a rank gained. Of two equal routes, the one that winds more is the worse.
const RANK: Score = -18;
/// The worth of half a step's lead, and the extra that the chaser's fences divide.
const HALF_STEP: Score = 55;
const UNOPPOSED: Score = 135;
/// A fence's surprisal grows with its distance from the pawn that it concerns.
const SURPRISAL_A_HALF_SQUARE: i32 = 3;

pub(super) struct HandmadeEvaluator<B>(PhantomData<B>);

impl<B> HandmadeEvaluator<B> {
    pub(super) fn new() -> Self {
        Self(PhantomData)
    }
}

/// What a hand is worth, given how many fences could cut the other player's route.
fn reserve(hand: u8, targets: u32) -> Score {
    let (hand, targets) = (Score::from(hand), targets.min(8) as Score);
    let worth = FENCE * hand + LAST_THREE * hand.min(3) + LAST * hand.min(1);
    worth - worth * (8 - targets) * NO_TARGET / 1024
}

impl<B: Bits> Evaluator for HandmadeEvaluator<B> {
    type Bits = B;
    const IS_LEARNED: bool = false;

    fn evaluate(&mut self, node: &Node<B>) -> Score {
        let [mine, theirs] = node.hands();
        // A lead is worth more as the fences that could undo it run out.
        let against = Score::from(if node.lead() >= 0 { theirs } else { mine });
        let half_step = HALF_STEP + UNOPPOSED / (against + 2);
        let free = node.board.free_fences();
        let reserves = reserve(mine, (node.theirs.cuts & free).count())
            - reserve(theirs, (node.mine.cuts & free).count());
        // How many ranks further the mover has come.
        let [me, them] = node.pawns().map(|pawn| Score::from(Board::<B>::square(pawn).rank));
        let ahead = (me + them + 1 - Score::from(node.board.size))
            * if node.board.mover() == 0 { 1 } else { -1 };
        ((2 * node.lead() + 1) * half_step + reserves + ahead * RANK)
            .clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    fn list_moves(&mut self, node: &Node<B>, most_surprisal: i32, list: &mut Candidates) {
        let board = &node.board;
        for target in board.pawn_targets().indices() {
            list.push(Step::pawn(target), if node.mine.squares.has(target) { 0 } else { 2 * NAT });
        }
        let [me, them] = node.pawns().map(Board::<B>::square);
        let mut open = node.open_fences();
        let (touching, blocking_fences) =
            (board.touching_fences(), node.theirs.cuts & node.theirs.blocking_fences());
        for (fences, surprisal, pawn) in [
            (blocking_fences & touching, 0, them),
            (blocking_fences, NAT / 2, them),
            (node.theirs.cuts & touching, NAT, them),
            ((node.mine.blocking_fences() & open).conflicts() & touching, NAT * 3 / 2, me),
            (node.theirs.cuts | board.closing_fences(), 2 * NAT, them),
            (touching | (node.mine.blocking_fences() & open).conflicts(), 3 * NAT, me),
            (open, 4 * NAT, them),
        ] {
            if surprisal > most_surprisal {
                break;
            }
            for step in (fences & open).steps() {
                let slot = Board::<B>::square(step.index());
                // In half squares, from the pawn's centre to the fence's.
                let apart = |line: u8, pawn: u8| i32::from((2 * line + 1).abs_diff(2 * pawn));
                let far = apart(slot.file, pawn.file) + apart(slot.rank, pawn.rank);
                let surprisal = surprisal + far * SURPRISAL_A_HALF_SQUARE;
                if surprisal <= most_surprisal {
                    list.push(step, surprisal);
                }
            }
            open = open & !fences;
        }
    }
}
