//! The evaluation for two players where the network does not apply: a formula in the routes'
//! lengths and the fences in hand.

use std::marker::PhantomData;

use super::guide::{Candidates, Guide, NAT};
use super::node::Node;
use super::score::{SURE, Score};
use crate::quoridor::bits::Bits;
use crate::quoridor::board::{Board, Step};

/// The worth of a fence in hand, and the extra for each of the last three and for the very last.
const FENCE: Score = 110;
const LAST_THREE: Score = 50;
const LAST: Score = 80;
/// The worth of half a step's lead, and the extra that the chaser's fences divide.
const HALF_STEP: Score = 32;
const UNOPPOSED: Score = 90;
/// A fence's doubt grows with its distance from the pawn that it concerns.
const DOUBT_A_HALF_SQUARE: i32 = 3;

pub(super) struct Handmade<B>(PhantomData<B>);

impl<B> Handmade<B> {
    pub(super) fn new() -> Self {
        Self(PhantomData)
    }
}

/// What fences in hand are worth. The last few count for most.
fn reserve(hand: u8) -> Score {
    let hand = Score::from(hand);
    FENCE * hand + LAST_THREE * hand.min(3) + LAST * hand.min(1)
}

impl<B: Bits> Guide for Handmade<B> {
    type Bits = B;

    fn evaluate(&mut self, node: &Node<B>) -> Score {
        let [mine, theirs] = node.hands();
        // A lead is worth more as the fences that could undo it run out.
        let against = Score::from(if node.lead() >= 0 { theirs } else { mine });
        let half_step = HALF_STEP + UNOPPOSED / (against + 2);
        ((2 * node.lead() + 1) * half_step + reserve(mine) - reserve(theirs)).clamp(-SURE, SURE)
    }

    fn suggest(&mut self, node: &Node<B>, most_doubt: i32, list: &mut Candidates) {
        let board = &node.board;
        for target in board.pawn_targets().indices() {
            list.push(Step::pawn(target), if node.mine.squares.has(target) { 0 } else { 2 * NAT });
        }
        let [me, them] = node.pawns().map(Board::<B>::square);
        let mut open = node.open_fences();
        let (touching, dams) = (board.touching_fences(), node.theirs.cuts & node.theirs.dams());
        for (fences, doubt, pawn) in [
            (dams & touching, 0, them),
            (dams, NAT / 2, them),
            (node.theirs.cuts & touching, NAT, them),
            ((node.mine.dams() & open).rivals() & touching, NAT * 3 / 2, me),
            (node.theirs.cuts | board.closing_fences(), 2 * NAT, them),
            (touching | (node.mine.dams() & open).rivals(), 3 * NAT, me),
            (open, 4 * NAT, them),
        ] {
            if doubt > most_doubt {
                break;
            }
            for step in (fences & open).steps() {
                let slot = Board::<B>::square(step.index());
                // In half squares, from the pawn's centre to the fence's.
                let apart = |line: u8, pawn: u8| i32::from((2 * line + 1).abs_diff(2 * pawn));
                let far = apart(slot.file, pawn.file) + apart(slot.rank, pawn.rank);
                let doubt = doubt + far * DOUBT_A_HALF_SQUARE;
                if doubt <= most_doubt {
                    list.push(step, doubt);
                }
            }
            open = open & !fences;
        }
    }
}
