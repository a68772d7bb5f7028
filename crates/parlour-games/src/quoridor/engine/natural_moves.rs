//! The moves that come to mind before any search: the policy's, on whichever board.

use super::Engine;
use super::evaluator::{Evaluator, NAT};
use super::handmade::HandmadeEvaluator;
use super::iterative_deepening::{RootMove, choices};
use super::network::Learned;
use super::node::Node;
use super::puct_policy::{self, likely_moves};
use crate::quoridor::Move;
use crate::quoridor::bits::Wide;
use crate::quoridor::board::Board;
use crate::quoridor::route::Wavefronts;

impl Engine {
    /// Legal moves, the pawn's all among them, each with the natural log of how much less likely it
    /// is than the favourite.
    pub(super) fn natural_moves(&mut self, board: &Board<Wide>) -> Vec<(Move, f64)> {
        match self.networks.for_board(board).map(|(learned, _)| learned) {
            Some(Learned::Small(network)) => for_two(&mut **network, board),
            Some(Learned::Large(network)) => for_two(&mut **network, board),
            Some(Learned::Four(network)) => for_four(Some(network), board),
            None if board.players == 4 => for_four(None, board),
            None => for_two(&mut HandmadeEvaluator::<Wide>::new(), board),
        }
    }
}

fn for_two<G: Evaluator>(evaluator: &mut G, board: &Board<Wide>) -> Vec<(Move, f64)> {
    let root = Node::new(board.convert()).expect("in a legal position every pawn has a route");
    let natural = |RootMove { step, surprisal, .. }| {
        (Board::<G::Bits>::notation(step), f64::from(surprisal) / f64::from(NAT))
    };
    choices(evaluator, &root).into_iter().map(natural).collect()
}

fn for_four(learned: puct_policy::Learned, board: &Board<Wide>) -> Vec<(Move, f64)> {
    let priors = likely_moves(board, learned, None, 48, &mut Wavefronts::new());
    let most = priors.iter().map(|&(_, prior)| prior).fold(0.0, f32::max);
    let natural = |(step, prior): (_, f32)| {
        (Board::<Wide>::notation(step), libm::log(f64::from(most / prior.max(1e-9))))
    };
    priors.into_iter().map(natural).collect()
}
