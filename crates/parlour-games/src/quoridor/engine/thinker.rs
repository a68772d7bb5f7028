//! The levels.

use super::{Engine, Limit, SearchOptions, SearchRequest};
use crate::quoridor::bits::Wide;
use crate::quoridor::board::Board;
use crate::quoridor::classic::classic_move;
use crate::quoridor::{Insight, Move, Position, opponents};
use crate::session::{Effort, Judgement, Opponent, Thinker};
use crate::{Chance, Clock};

/// A level errs as people do. It hurries on without a thought for fences, it counts steps and
/// misses the shape of the board, it looks too few moves ahead, and it misjudges close choices.
struct Level {
    /// How often it just walks.
    walk_chance: f64,
    noise: f64,
    nodes: u64,
    /// Its nodes on the usual board, where it uses the network and so needs fewer.
    learned_nodes: Option<u64>,
}

/// The opponents between `classic` and the strongest.
const LEVELS: [Level; opponents::ALL.len() - 2] = [
    Level { walk_chance: 0.85, noise: 0.7, nodes: 12, learned_nodes: None },
    Level { walk_chance: 0.3, noise: 0.35, nodes: 80, learned_nodes: None },
    Level { walk_chance: 0.08, noise: 0.18, nodes: 500, learned_nodes: None },
    Level { walk_chance: 0.02, noise: 0.15, nodes: 4000, learned_nodes: Some(110) },
    Level { walk_chance: 0.0, noise: 0.05, nodes: 40_000, learned_nodes: Some(800) },
];

impl Thinker for Engine {
    type Game = Position;

    fn choose(
        &mut self,
        position: &Position,
        opponent: Opponent,
        chance: &mut Chance,
        clock: &dyn Clock,
    ) -> Option<Move> {
        let rank = opponents::ALL.iter().position(|known| known.id == opponent.id)?;
        if rank == 0 {
            return Some(classic_move(position, chance));
        } else if opponent.id == Self::STRONGEST {
            let found =
                self.search(position, Limit::Millis(position.time_ms.into()), chance, clock);
            return found.lines.first()?.moves[0].parse().ok();
        }
        let Level { walk_chance, noise, nodes, learned_nodes } = LEVELS[rank - 1];
        let Board { size, players, hands, .. } = position.board;
        let is_usual = (size, players) == (9, 2) && hands.iter().all(|&hand| hand <= 10);
        let learned_nodes = learned_nodes.filter(|_| is_usual);
        let limit = Limit::Nodes(learned_nodes.unwrap_or(nodes));
        let options = SearchOptions {
            handmade_only: learned_nodes.is_none(),
            noise,
            ..SearchOptions::new(limit)
        };
        match position.board.nearest_step() {
            Some(step) if chance.fraction() < walk_chance => Some(Board::<Wide>::notation(step)),
            _ => Some(
                self.think(SearchRequest { position, options, chance, clock, report: None }).best,
            ),
        }
    }

    fn judge(
        &mut self,
        position: &Position,
        effort: Effort,
        clock: &dyn Clock,
        report: &mut dyn FnMut(Judgement<Insight>),
    ) -> Judgement<Insight> {
        self.judge_for_coach(position, effort, clock, report)
    }
}
