//! What the search for four players believes before it searches: each seat's chances, and which
//! moves are likely.

use super::evaluator::NAT;
use super::network::NetworkEvaluator;
use crate::quoridor::bits::{Bits, Wide};
use crate::quoridor::board::{Board, Step};
use crate::quoridor::route::{Route, Wavefronts};

/// Each seat's winning chances.
pub(super) type Shares = [f32; 4];
/// A move, and a weight for how likely it is.
type Prior = (Step, f32);

/// The log-odds of a step, and the extra that the fences still in hand divide.
const STEP: f32 = 0.37;
const UNOPPOSED: f32 = 1.4;
/// The log-odds of the square root of a player's fences.
const RESERVE: f32 = 0.5;
/// The prior of a step along the route. A fence that blocks the sure winner's route has about 1.
const WALK: f32 = 5.0;
/// The prior of another player's obvious move: from behind, the fence that sets the leader back
/// most, or else the quickest step.
const OBVIOUS: f32 = 50.0;

/// What a network's priors add up to, beside that.
const LEARNED: f32 = 160.0;
/// How much those are flattened.
const TEMPERATURE: f32 = 1.5;
/// A fence that a network finds less likely than this is not tried.
const MOST_SURPRISAL: i32 = 7 * NAT;

/// A network for four players, if the search has one.
pub(super) type Learned<'a> = Option<&'a mut NetworkEvaluator<Wide, 4>>;

/// From how soon each pawn arrives, and the fences that it holds.
pub(super) fn race_logits<B: Bits>(board: &Board<B>, lengths: [u8; 4]) -> Shares {
    let held: f32 = board.hands.iter().map(|&hand| f32::from(hand)).sum();
    // Steps count for more as the fences that could undo them run out.
    let per_step = STEP + UNOPPOSED / (1.0 + held);
    std::array::from_fn(|seat| {
        let wait = ((seat + 4 - board.mover()) % 4) as f32 / 4.0;
        let reserve = RESERVE * f32::from(board.hands[seat]).sqrt();
        reserve - per_step * (f32::from(lengths[seat]) + wait)
    })
}

pub(super) fn softmax(logits: Shares) -> Shares {
    let top = logits.into_iter().fold(f32::MIN, f32::max);
    let weights = logits.map(|logit| libm::expf(logit - top));
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

fn routes(board: &Board<Wide>, wavefronts: &mut Wavefronts<Wide>) -> [Route<Wide>; 4] {
    [0, 1, 2, 3].map(|seat| board.route_in(seat, wavefronts).expect("every pawn has a route"))
}

pub(super) fn evaluate(
    board: &Board<Wide>,
    learned: Learned,
    wavefronts: &mut Wavefronts<Wide>,
) -> Shares {
    match learned {
        Some(learned) => learned.shares(board, &routes(board, wavefronts)),
        None => softmax(race_logits(board, [0, 1, 2, 3].map(|it| board.distance(it).unwrap_or(0)))),
    }
}

/// The pawn moves, and the likeliest fences up to `most` moves in all. For a player other than the
/// searcher, `fence_rate` is how readily they fence from behind.
pub(super) fn likely_moves(
    board: &Board<Wide>,
    learned: Learned,
    fence_rate: Option<f32>,
    most: usize,
    wavefronts: &mut Wavefronts<Wide>,
) -> Vec<Prior> {
    let (me, routes) = (board.mover(), routes(board, wavefronts));
    let mut moves = match learned {
        Some(learned) => learned_priors(learned.moves(board, &routes, MOST_SURPRISAL)),
        None => handmade_priors(board, &routes, wavefronts),
    };
    let walks = moves.partition_point(|(step, _)| !step.is_fence());
    let (walks, fences) = moves.split_at_mut(walks);
    if let Some(fence_rate) = fence_rate {
        let lead = routes.iter().map(|route| route.length).min();
        let mut fenced = false;
        for leader in rivals(me).filter(|&seat| Some(routes[seat].length) == lead) {
            fenced |= favour(fences, fence_rate, fence_gain(board, &routes, leader));
        }
        let progress =
            |walk: Step| u8::MAX - board.distance_from(walk.index(), me).unwrap_or(u8::MAX);
        favour(walks, if fenced { 1.0 - fence_rate } else { 1.0 }, progress);
    }
    fences.sort_by(|one, other| other.1.total_cmp(&one.1));
    moves.truncate(most);
    if moves.is_empty() { vec![(Step::PASS, 1.0)] } else { moves }
}

/// The pawn moves come first.
fn learned_priors(moves: impl Iterator<Item = (Step, i32)>) -> Vec<Prior> {
    let prior = |(step, surprisal): (Step, i32)| {
        (step, libm::expf(-surprisal as f32 / NAT as f32 / TEMPERATURE))
    };
    let mut moves: Vec<Prior> = moves.map(prior).collect();
    let total: f32 = moves.iter().map(|&(_, prior)| prior).sum();
    moves.iter_mut().for_each(|(_, prior)| *prior *= LEARNED / total);
    moves.sort_by_key(|(step, _)| step.is_fence());
    moves
}

/// The pawn moves come first.
fn handmade_priors(
    board: &Board<Wide>,
    routes: &[Route<Wide>; 4],
    wavefronts: &mut Wavefronts<Wide>,
) -> Vec<Prior> {
    let me = board.mover();
    let shares = softmax(race_logits(board, routes.map(|route| route.length)));
    let mut moves = Vec::with_capacity(64);
    for target in board.pawn_targets().indices() {
        moves.push((Step::pawn(target), if routes[me].squares.has(target) { WALK } else { 0.3 }));
    }
    let walks = moves.len();

    let (legal, touching) = (board.legal_fences_in(wavefronts), board.touching_fences());
    let blocking_fences = routes.map(|route| route.blocking_fences());
    let guards = (blocking_fences[me] & board.free_fences()).conflicts() & touching;
    let useful = rivals(me)
        .fold(guards, |useful, seat| useful | blocking_fences[seat] | routes[seat].cuts & touching);
    for step in (if walks == 0 { legal } else { legal & useful }).steps() {
        let harm = |seat: usize| {
            f32::from(blocking_fences[seat].has(step))
                + 0.25 * f32::from(routes[seat].cuts.has(step))
        };
        let gain = rivals(me).map(|seat| harm(seat) * (shares[seat] + 0.05)).sum::<f32>()
            + 0.1 * f32::from(guards.has(step));
        moves.push((
            step,
            (gain + 0.01) * (1.0 + f32::from(touching.has(step))) / (1.0 + 3.0 * harm(me)),
        ));
    }
    moves
}

fn rivals(me: usize) -> impl Iterator<Item = usize> {
    (0..4).filter(move |&seat| seat != me)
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
    let blocking_fences = routes[leader].blocking_fences();
    move |fence| {
        if blocking_fences.has(fence) {
            delay(leader, fence).saturating_sub(delay(board.mover(), fence))
        } else {
            0
        }
    }
}

/// Gives the moves that gain most a `share` of the obvious prior. Returns whether any gains.
fn favour(moves: &mut [Prior], share: f32, gain: impl Fn(Step) -> u8) -> bool {
    let gains: Vec<u8> = moves.iter().map(|&(step, _)| gain(step)).collect();
    let most = gains.iter().copied().max().unwrap_or(0).max(1);
    let count = gains.iter().filter(|&&gain| gain == most).count();
    for ((_, prior), _) in moves.iter_mut().zip(gains).filter(|&(_, gain)| gain == most) {
        *prior += OBVIOUS * share / count as f32;
    }
    count > 0
}
