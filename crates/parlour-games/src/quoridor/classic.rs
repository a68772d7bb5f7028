use super::bits::{Bits, Wide};
use super::board::{Board, Step};
use super::{Move, Position};
use crate::Chance;

/// The move of the original opponent, which looks one move ahead, in an unfinished game.
pub(super) fn classic_move(position: &Position, chance: &mut Chance) -> Move {
    let board = &position.board;
    let me = board.mover();
    let length = |board: &Board<Wide>, seat| board.distance(seat).map_or(0, i32::from);
    let others = board.seats().filter(|&seat| seat != me);
    let (rival, _) = least(others, |seat| length(board, seat), chance).unwrap_or((me, 0));
    let lag = |board: &Board<Wide>| length(board, me) - length(board, rival);

    let targets = board.pawn_targets().indices().map(Step::pawn);
    let walk = least(targets, |step| length(&board.after(step), me), chance);
    // A pawn that is boxed in must fence, gain or no gain.
    let fence = (lag(board) >= 0 || walk.is_none())
        .then(|| least(board.legal_fences().steps(), |step| lag(&board.after(step)), chance))
        .flatten()
        .filter(|&(_, after)| after < lag(board) || walk.is_none());
    fence.or(walk).map_or(Move::Pass, |(step, _)| Board::<Wide>::notation(step))
}

/// The item of least cost, and that cost. Ties are random.
fn least<T: Copy>(
    items: impl Iterator<Item = T>,
    cost: impl Fn(T) -> i32,
    chance: &mut Chance,
) -> Option<(T, i32)> {
    let mut costed: Vec<_> = items.map(|item| (item, cost(item))).collect();
    let lowest = costed.iter().map(|&(_, cost)| cost).min()?;
    costed.retain(|&(_, cost)| cost == lowest);
    chance.pick(&costed).copied()
}
