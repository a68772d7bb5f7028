//! Shadow, whose strength is a dial. It chooses as a person does: a few natural moves come to mind,
//! it looks a little way past each, and it misjudges what it sees. Or it fences too early, or
//! hurries on without looking.

use std::ops::Range;

use super::iterative_deepening::gumbel;
use super::search_result::SearchResult;
use super::{Engine, Limit, SearchOptions, SearchRequest};
use crate::Chance;
use crate::quoridor::bits::Wide;
use crate::quoridor::board::Board;
use crate::quoridor::{Move, Position};
use crate::session::{CERTAIN, Outcome};

/// How Shadow plays at one place on its dial.
#[derive(Clone, Copy)]
struct Habits {
    /// How often it places a fence before its time.
    rash: f64,
    /// How often it just walks.
    hurry: f64,
    /// How often it trusts one whole search, and not the few moves that come to mind.
    care: f64,
    /// How many those are, besides the plain step.
    ideas: f64,
    /// The nodes that it spends on each.
    nodes: f64,
    /// The spread of its misjudgement, in log-odds.
    noise: f64,
}

const NOTCHES: [Habits; 9] = [
    Habits { rash: 0.2, hurry: 0.9, care: 0.0, ideas: 1.0, nodes: 1.0, noise: 3.0 },
    Habits { rash: 0.07, hurry: 0.8, care: 0.0, ideas: 2.0, nodes: 1.0, noise: 1.5 },
    Habits { rash: 0.03, hurry: 0.55, care: 0.0, ideas: 2.0, nodes: 1.0, noise: 1.0 },
    Habits { rash: 0.02, hurry: 0.3, care: 0.0, ideas: 3.0, nodes: 1.0, noise: 0.7 },
    Habits { rash: 0.01, hurry: 0.1, care: 0.0, ideas: 3.0, nodes: 3.0, noise: 0.4 },
    Habits { rash: 0.0, hurry: 0.03, care: 0.3, ideas: 4.0, nodes: 10.0, noise: 0.2 },
    Habits { rash: 0.0, hurry: 0.0, care: 0.7, ideas: 4.0, nodes: 40.0, noise: 0.1 },
    Habits { rash: 0.0, hurry: 0.0, care: 1.0, ideas: 4.0, nodes: 160.0, noise: 0.05 },
    Habits { rash: 0.0, hurry: 0.0, care: 1.0, ideas: 4.0, nodes: 640.0, noise: 0.03 },
];

/// The rating of each notch, as `parlour quoridor rate` prints them. They must rise.
const RATINGS: [u16; NOTCHES.len()] = [440, 670, 1130, 1410, 1590, 2040, 2290, 2610, 2850];

/// How far the dial turns below its first notch, and past its last, where only the nodes grow.
const UNDERRUN: f64 = 1.0;
const OVERRUN: f64 = 2.0;
/// A fence with more surprisal than this never comes to mind.
const MOST_SURPRISAL: f64 = 6.0;
/// The share of its noise by which each natural log of surprisal tells against a move.
const PREJUDICE: f64 = 0.4;
/// A move that has no plain purpose is considered only with this many nodes, and played only if it
/// adds this much to the chances that any plain move gives.
const SIGHT_FOR_SUBTLETY: f64 = 10.0;
const SUBTLE_GAIN: f64 = 0.02;
/// Outside these chances a search finds all moves much alike, so its favourite may be pointless.
const IN_THE_BALANCE: Range<u16> = 100..900;

/// Where on the dial a rating lies, counting notches from 0.
pub(super) fn notch(rating: u16) -> f64 {
    let below = RATINGS.partition_point(|&it| it <= rating).clamp(1, RATINGS.len() - 1) - 1;
    let [low, high] = [RATINGS[below], RATINGS[below + 1]].map(f64::from);
    let notch = below as f64 + (f64::from(rating) - low) / (high - low);
    notch.clamp(-UNDERRUN, (NOTCHES.len() - 1) as f64 + OVERRUN)
}

impl Habits {
    fn at(notch: f64) -> Self {
        let below = (notch as usize).min(NOTCHES.len() - 2);
        let (low, high, way) = (NOTCHES[below], NOTCHES[below + 1], notch - below as f64);
        let between = |low: f64, high: f64| low + (high - low) * way.min(1.0);
        Self {
            rash: between(low.rash, high.rash),
            hurry: between(low.hurry, high.hurry),
            care: between(low.care, high.care),
            ideas: between(low.ideas, high.ideas).max(1.0),
            nodes: low.nodes * libm::pow(high.nodes / low.nodes, way),
            noise: between(low.noise, high.noise),
        }
    }
}

/// A move that has come to mind.
#[derive(Clone, Copy)]
struct Idea {
    step: Move,
    surprisal: f64,
    is_plain: bool,
}

/// Whether anyone could see what a move is for. A step is the quickest way on. A fence costs a rival
/// more than the mover, or costs the mover nothing and touches a square beside a pawn.
fn is_plain(board: &Board<Wide>, step: Move) -> bool {
    let (me, after) = (board.mover(), board.after(Board::<Wide>::step(step)));
    let Move::Fence(fence) = step else {
        return board
            .nearest_step()
            .is_none_or(|nearest| after.distance(me) == board.after(nearest).distance(me));
    };
    let delay = |seat| after.distance(seat).unwrap_or(0) - board.distance(seat).unwrap_or(0);
    let is_near = |seat: usize| {
        let pawn = Board::<Wide>::square(board.pawns[seat]);
        let apart = |line: u8, pawn: u8| (2 * line + 1).abs_diff(2 * pawn);
        apart(fence.square.file, pawn.file) + apart(fence.square.rank, pawn.rank) <= 4
    };
    board.seats().any(|seat| delay(seat) > delay(me) || (delay(me) == 0 && is_near(seat)))
}

/// Rounds up or down by chance, so that the dial has no steps.
fn rounded(number: f64, chance: &mut Chance) -> u64 {
    (number + chance.fraction()) as u64
}

impl Engine {
    /// The ratings that Shadow's dial assumes of its notches.
    #[doc(hidden)]
    pub const SHADOW_RATINGS: &[u16] = &RATINGS;

    /// Shadow's move at a place on its dial, in an unfinished game.
    #[doc(hidden)]
    pub fn choose_as_shadow(
        &mut self,
        position: &Position,
        notch: f64,
        chance: &mut Chance,
    ) -> Move {
        let (board, habits) = (&position.board, Habits::at(notch));
        let me = board.mover();
        let mut ideas = self.ideas(board, chance);
        let walk = ideas.iter().position(|it| matches!(it.step, Move::Pawn(_)) && it.is_plain);
        let walk = walk.map(|place| ideas.remove(place));
        let plain_step = walk.map(|walk| walk.step);
        if let Some(step) = plain_step.filter(|&it| position.after(it).board.winner().is_some()) {
            return step;
        }

        // Even a careless player tends to notice a rival who is about to arrive.
        let is_urgent = board.seats().any(|seat| seat != me && board.distance(seat) == Some(1));
        let hurry = if is_urgent { habits.hurry * habits.hurry } else { habits.hurry };
        let is_early = |idea: &&Idea| {
            let after = board.after(Board::<Wide>::step(idea.step));
            idea.is_plain
                && matches!(idea.step, Move::Fence(_))
                && board.seats().all(|seat| after.distance(seat) == board.distance(seat))
        };
        if chance.fraction() < habits.rash
            && let Some(fence) = ideas.iter().find(is_early).filter(|_| !is_urgent)
        {
            return fence.step;
        } else if let Some(step) = plain_step.filter(|_| chance.fraction() < hurry) {
            return step;
        }

        let sees_subtlety = walk.is_none() || chance.fraction() < habits.nodes / SIGHT_FOR_SUBTLETY;
        ideas.retain(|idea| idea.surprisal <= MOST_SURPRISAL && (idea.is_plain || sees_subtlety));
        ideas.truncate(rounded(habits.ideas, chance) as usize);
        if chance.fraction() < habits.care {
            let nodes = rounded(habits.nodes * habits.ideas, chance);
            let SearchResult { best, chances, .. } =
                self.look(position, nodes, habits.noise, chance);
            if is_plain(board, best) || IN_THE_BALANCE.contains(&chances[me]) {
                return best;
            }
            ideas.retain(|idea| idea.step != best);
            ideas.push(Idea { step: best, surprisal: 0.0, is_plain: false });
        }
        match &Vec::from_iter(walk.into_iter().chain(ideas))[..] {
            [only] => only.step,
            ideas => self.weigh(position, ideas, habits, chance),
        }
    }

    /// The idea that seems best after a look at each.
    fn weigh(
        &mut self,
        position: &Position,
        ideas: &[Idea],
        habits: Habits,
        chance: &mut Chance,
    ) -> Move {
        let nodes = rounded(habits.nodes, chance);
        let weigh = |idea: Idea| (idea, self.chances_after(position, idea.step, nodes));
        let weighed: Vec<_> = ideas.iter().copied().map(weigh).collect();
        let plain_chances = weighed.iter().filter(|(idea, _)| idea.is_plain).map(|it| it.1);
        let bar = plain_chances.fold(f64::MIN, f64::max) + SUBTLE_GAIN;
        let appeal = |(idea, chances): (Idea, f64)| {
            let whim = habits.noise * (gumbel(chance) - PREJUDICE * idea.surprisal);
            // A win in sight is taken by the plainest way, which is listed first.
            let appeal = if chances < 1.0 { logit(chances) + whim } else { f64::MAX };
            (idea.step, appeal)
        };
        let worthy = weighed.into_iter().filter(|&(idea, chances)| idea.is_plain || chances >= bar);
        let best =
            worthy.map(appeal).reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map_or(Move::Pass, |(step, _)| step)
    }

    /// The moves in the order in which they come to mind, which is a draw from the policy.
    fn ideas(&mut self, board: &Board<Wide>, chance: &mut Chance) -> Vec<Idea> {
        let draw = |(step, surprisal)| {
            (surprisal - gumbel(chance), Idea { step, surprisal, is_plain: is_plain(board, step) })
        };
        let mut ideas: Vec<(f64, Idea)> = self.natural_moves(board).into_iter().map(draw).collect();
        ideas.sort_by(|one, other| one.0.total_cmp(&other.0));
        ideas.into_iter().map(|(_, idea)| idea).collect()
    }

    fn look(
        &mut self,
        position: &Position,
        nodes: u64,
        noise: f64,
        chance: &mut Chance,
    ) -> SearchResult {
        let options = SearchOptions { noise, ..SearchOptions::new(Limit::Nodes(nodes)) };
        self.think(SearchRequest { position, options, chance, clock: &|| 0.0, report: None })
    }

    /// The mover's chances after a move, from 0 to 1.
    fn chances_after(&mut self, position: &Position, step: Move, nodes: u64) -> f64 {
        let (me, next) = (position.board.mover(), &position.after(step));
        match next.outcome {
            Some(Outcome::Won(seat)) => f64::from(seat == me),
            Some(_) => 1.0 / f64::from(position.board.players),
            None => {
                let found = self.look(next, nodes, 0.0, &mut Chance::new(0));
                f64::from(found.chances[me]) / f64::from(CERTAIN)
            }
        }
    }
}

/// A proved loss counts as a little worse than the longest odds.
fn logit(chances: f64) -> f64 {
    libm::log(chances.max(1e-4) / (1.0 - chances))
}
