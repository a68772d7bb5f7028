use super::{Matches, Take, coach};
use crate::session::{Effort, Game, Judgement, Opponent, Thinker};
use crate::{Chance, Clock};

pub(super) const CLASSIC: Opponent = Opponent {
    id: "classic",
    name: "Classic",
    blurb: "The original’s opponent. It slips from most piles, but never when you start on 21.",
};
pub(super) const PERFECT: Opponent =
    Opponent { id: "perfect", name: "Perfect", blurb: "Never lets a win slip." };

/// The original's replies, by the pile before the other player's move (mod 4) and then by their
/// take. A coin chooses between two.
const CLASSIC_REPLIES: [[&[usize]; 3]; 4] = [
    [&[2], &[1, 3], &[1, 3]],
    [&[3], &[2], &[1]],
    [&[1, 2], &[3], &[1, 2]],
    [&[1], &[2, 3], &[2, 3]],
];

/// The opponents and the coach of Matches.
#[derive(Debug, Default)]
pub struct MatchesThinker;

impl Thinker for MatchesThinker {
    type Game = Matches;

    fn choose(
        &mut self,
        position: &Matches,
        opponent: Opponent,
        chance: &mut Chance,
        _: &dyn Clock,
    ) -> Option<Take> {
        match opponent {
            CLASSIC => classic(position, chance),
            PERFECT => {
                let winning = winning_takes(position);
                chance.pick(&winning).copied().or_else(|| most_stubborn(position))
            }
            _ => None,
        }
    }

    fn judge(
        &mut self,
        position: &Matches,
        _: Effort,
        _: &dyn Clock,
        _: &mut dyn FnMut(Judgement<()>),
    ) -> Judgement<()> {
        let winning = winning_takes(position).last().copied();
        let Some(best) = winning.or_else(|| most_stubborn(position)) else {
            return Judgement::default();
        };
        let reason = coach::hint(position, best, winning.is_some());
        Judgement::solved(position.to_move(), winning.is_some(), best, reason)
    }
}

fn classic(position: &Matches, chance: &mut Chance) -> Option<Take> {
    let left = position.left();
    if left <= 3 {
        return Some(Take(left - 1));
    }
    // The original never moved first. When it must, it imagines that one match has been taken.
    let took = position.last_take.unwrap_or(1);
    chance.pick(CLASSIC_REPLIES[(left + took) % 4][took - 1]).copied().map(Take)
}

fn winning_takes(position: &Matches) -> Vec<Take> {
    let wins = position.rules().winning_counts(position.left());
    position.legal_moves().into_iter().filter(|take| !wins[position.left() - take.0]).collect()
}

/// The smallest take, which leaves the other side the most turns to go wrong in.
fn most_stubborn(position: &Matches) -> Option<Take> {
    position.legal_moves().first().copied()
}
