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

/// Hindsight reaches about a move ahead for each so many squares, and twice as far with four players.
const SQUARES_A_MOVE_OF_HINDSIGHT: f32 = 12.0;
/// How often in a round a move other than the best is tried.
const EXPLORATION: f64 = 0.4;
/// The share of moves whose search is so many times as long. Only these teach the policy, since a
/// short search mostly repeats what the policy already says.
const DEEP_SHARE: f64 = 0.2;
const DEEP_TIMES: u64 = 8;
/// The share of seats that the handmade evaluation plays, for two and for four. A network that meets
/// only itself learns nothing of other styles, and with four it comes to expect that nobody will
/// stop the leader.
const SPARRING: [f64; 2] = [0.1, 0.65];
const SPARRING_NODES: u64 = 750;
/// Most games stop once a player's chances reach this, since the rest teaches little.
const LOPSIDED: f32 = 0.98;

/// The engine playing itself, to make samples.
pub struct SelfPlay {
    setup: Setup,
    searcher: Box<dyn Searcher>,
    handmade: Box<dyn Searcher>,
    /// The seats that it plays in this game.
    sparring: [bool; 4],
    nodes: u64,
    chance: Chance,
    /// Where the last game's search was most wrong, which is worth playing from again.
    misjudged: Option<Position>,
}

/// A position that has been searched.
struct Turn {
    position: Position,
    found: Finding,
    teaches_policy: bool,
}

impl Turn {
    /// The favourite's chances.
    fn tilt(&self) -> f32 {
        self.found.shares.into_iter().fold(0.0, f32::max)
    }

    fn sample(&self, hindsight: Shares) -> Option<Sample> {
        let Finding { best, shares, is_decided, .. } = self.found;
        let lesson = self.teaches_policy.then_some(best);
        (best != Step::PASS && !is_decided)
            .then(|| Sample::new(&self.position.board, lesson, shares, hindsight))
    }
}

impl SelfPlay {
    /// Searches about `nodes` positions a move, with the handmade evaluation if there is no network
    /// for so many players.
    pub fn new(setup: &Setup, network: Option<&Network>, nodes: u64, chance: Chance) -> Self {
        let network = network.and_then(|network| network.adapted(setup));
        let [searcher, handmade] = [network.as_ref(), None].map(|it| searcher(&setup.board(), it));
        let (setup, sparring) = (setup.clone(), [false; 4]);
        Self { setup, searcher, handmade, sparring, nodes, chance, misjudged: None }
    }

    /// Plays one game.
    pub fn game(&mut self) -> Vec<Sample> {
        self.searcher.forget(self.nodes.saturating_mul(DEEP_TIMES));
        self.handmade.forget(SPARRING_NODES);
        let share = SPARRING[self.setup.players() / 4];
        self.sparring = from_fn(|_| self.chance.fraction() < share);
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
        let reach = f32::from(self.setup.size()).powi(2) / SQUARES_A_MOVE_OF_HINDSIGHT;
        let lasting = 1.0 - 2.0 / (reach.max(5.0) * players as f32);
        for (turn, was_best) in played.iter().rev() {
            let (carried, own) = (if *was_best { lasting } else { 0.0 }, turn.found.shares);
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
        if self.sparring[position.board.mover()] {
            let best = self.handmade.search(&position, SPARRING_NODES).best;
            let found = Finding { best, ..self.searcher.search(&position, self.nodes / 2) };
            // With four, the policy must also foretell what ordinary players do.
            return Turn { found, teaches_policy: is_deep && position.players() == 4, position };
        }
        let nodes = self.nodes.saturating_mul(if is_deep { DEEP_TIMES } else { 1 });
        Turn { found: self.searcher.search(&position, nodes), position, teaches_policy: is_deep }
    }
}
