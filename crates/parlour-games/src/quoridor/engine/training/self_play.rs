use std::array::from_fn;

use super::Sample;
use super::openings::opening;
use super::searcher::{Finding, Searcher, draw, searcher};
use crate::Chance;
use crate::quoridor::bits::Wide;
use crate::quoridor::board::{Board, Step};
use crate::quoridor::engine::network::Network;
use crate::quoridor::engine::puct_policy::Shares;
use crate::quoridor::{Position, Setup};

/// The share of a position's hindsight that comes from the next position's, for two and for four.
const HINDSIGHT: [f32; 2] = [0.85, 0.92];
/// How often in a round a move other than the best is tried.
const EXPLORATION: f64 = 0.4;
/// The share of moves whose search is so many times as long. Only these teach the policy, since a
/// short search mostly repeats what the policy already says.
const DEEP_SHARE: f64 = 0.2;
const DEEP_TIMES: u64 = 8;
/// Most games stop once a player's chances reach this, since the rest teaches little.
const LOPSIDED: f32 = 0.98;

/// The engine playing itself, to make samples.
pub struct SelfPlay {
    setup: Setup,
    searcher: Box<dyn Searcher>,
    nodes: u64,
    chance: Chance,
    /// Where the last game's search was most wrong, which is worth playing from again.
    misjudged: Option<Position>,
}

/// A position that has been searched.
struct Turn {
    position: Position,
    found: Finding,
    is_deep: bool,
}

impl Turn {
    /// The favourite's chances.
    fn tilt(&self) -> f32 {
        self.found.shares.into_iter().fold(0.0, f32::max)
    }

    fn sample(&self, hindsight: Shares) -> Option<Sample> {
        let Finding { best, shares, is_decided, .. } = self.found;
        let lesson = self.is_deep.then_some(best);
        (best != Step::PASS && !is_decided)
            .then(|| Sample::new(&self.position.board, lesson, shares, hindsight))
    }
}

impl SelfPlay {
    /// Searches about `nodes` positions a move, with the handmade evaluation if there is no network
    /// for so many players.
    pub fn new(setup: &Setup, network: Option<&Network>, nodes: u64, chance: Chance) -> Self {
        let network = network.and_then(|network| network.adapted(setup));
        let searcher = searcher(&setup.board(), network.as_ref());
        Self { setup: setup.clone(), searcher, nodes, chance, misjudged: None }
    }

    /// Plays one game.
    pub fn game(&mut self) -> Vec<Sample> {
        self.searcher.forget(self.nodes.saturating_mul(DEEP_TIMES));
        let start =
            self.misjudged.take().filter(|_| self.chance.below(5) == 0).unwrap_or_else(|| {
                let board = opening(self.setup.board(), &mut *self.searcher, &mut self.chance);
                Position { board, ..Position::new(&self.setup) }
            });
        let (longest, players) = (20 * usize::from(start.size()), start.players());
        let enough = if self.chance.below(4) == 0 { f32::MAX } else { LOPSIDED };
        let (mut turn, mut samples, mut played) = (self.search(start), Vec::new(), Vec::new());
        while !turn.found.is_decided && turn.tilt() < enough && played.len() < longest * players / 2
        {
            let mut next = None;
            if self.chance.fraction() < EXPLORATION / players as f64 {
                let step = draw(&turn.found.others, 1.5, &mut self.chance);
                next = step.and_then(|step| self.follow(&turn, step));
                // A move that unbalances the game is usually noted and taken back.
                let limit = turn.tilt().max(0.73);
                if let Some(aside) =
                    next.take_if(|it| it.tilt() > limit && self.chance.below(8) > 0)
                {
                    samples.extend(aside.sample(aside.found.shares));
                }
            }
            let was_best = next.is_none();
            let Some(next) = next.or_else(|| self.follow(&turn, turn.found.best)) else { break };
            played.push((std::mem::replace(&mut turn, next), was_best));
        }
        let (mut hindsight, mut worst) = (turn.found.shares, 0.1);
        samples.extend(turn.sample(hindsight));
        for (turn, was_best) in played.iter().rev() {
            let (carried, own) =
                (if *was_best { HINDSIGHT[players / 4] } else { 0.0 }, turn.found.shares);
            hindsight = from_fn(|seat| carried * hindsight[seat] + (1.0 - carried) * own[seat]);
            samples.extend(turn.sample(hindsight));
            let mover = turn.position.board.mover();
            let error = (hindsight[mover] - own[mover]).abs();
            if error > worst {
                (worst, self.misjudged) = (error, Some(turn.position.clone()));
            }
        }
        samples
    }

    /// The next turn, unless the move wins or repeats a position.
    fn follow(&mut self, turn: &Turn, step: Step) -> Option<Turn> {
        let next = turn.position.after(Board::<Wide>::notation(step));
        (next.outcome.is_none() && next.occurrences() == 1).then(|| self.search(next))
    }

    fn search(&mut self, position: Position) -> Turn {
        let is_deep = self.chance.fraction() < DEEP_SHARE;
        let nodes = self.nodes.saturating_mul(if is_deep { DEEP_TIMES } else { 1 });
        Turn { found: self.searcher.search(&position, nodes), position, is_deep }
    }
}
