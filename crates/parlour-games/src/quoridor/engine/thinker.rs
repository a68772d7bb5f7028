//! The levels, and which opponent plays how.

use super::{Engine, Limit, SearchOptions, SearchRequest, shadow};
use crate::quoridor::bits::Wide;
use crate::quoridor::board::Board;
use crate::quoridor::classic::classic_move;
use crate::quoridor::{Insight, Move, Position, opponents};
use crate::session::{Effort, Judgement, Opponent, Thinker};
use crate::{Chance, Clock};

/// A level errs as people do. It hurries on without a thought for fences, it counts steps and
/// misses the shape of the board, it looks too few moves ahead, and it misjudges close choices.
#[derive(Clone, Copy)]
struct Level {
    /// How often it just walks.
    walk_chance: f64,
    noise: f64,
    nodes: u64,
    /// Its nodes on the usual board, where it uses the network and so needs fewer.
    learned_nodes: Option<u64>,
}

/// `parlour quoridor rate` fits the learned nodes.
const LEVELS: [Level; opponents::LEVELS.len()] = [
    Level { walk_chance: 0.85, noise: 0.7, nodes: 12, learned_nodes: None },
    Level { walk_chance: 0.3, noise: 0.35, nodes: 80, learned_nodes: None },
    Level { walk_chance: 0.08, noise: 0.18, nodes: 500, learned_nodes: None },
    Level { walk_chance: 0.02, noise: 0.15, nodes: 4000, learned_nodes: None },
    Level { walk_chance: 0.0, noise: 0.05, nodes: 40_000, learned_nodes: Some(200) },
];

fn level(opponent: Opponent) -> Option<Level> {
    opponents::LEVELS.iter().position(|known| known.id == opponent.id).map(|rank| LEVELS[rank])
}

impl Engine {
    /// A level's nodes on the usual board, if it uses the network there.
    #[doc(hidden)]
    pub fn learned_nodes(opponent: Opponent) -> Option<u64> {
        level(opponent)?.learned_nodes
    }

    /// The move that such a level would play with other nodes.
    #[doc(hidden)]
    pub fn choose_with_nodes(
        &mut self,
        position: &Position,
        opponent: Opponent,
        nodes: u64,
        chance: &mut Chance,
    ) -> Option<Move> {
        let level = Level { learned_nodes: Some(nodes), ..level(opponent)? };
        Some(self.play_level(position, level, chance))
    }

    fn play_level(&mut self, position: &Position, level: Level, chance: &mut Chance) -> Move {
        let Level { walk_chance, noise, nodes, learned_nodes } = level;
        let Board { size, players, hands, .. } = position.board;
        let is_usual = (size, players) == (9, 2) && hands.iter().all(|&hand| hand <= 10);
        let learned_nodes = learned_nodes.filter(|_| is_usual);
        let limit = Limit::Nodes(learned_nodes.unwrap_or(nodes));
        let options = SearchOptions {
            handmade_only: learned_nodes.is_none(),
            noise,
            ..SearchOptions::new(limit)
        };
        let clock = &|| 0.0;
        match position.board.nearest_step() {
            Some(step) if chance.fraction() < walk_chance => Board::<Wide>::notation(step),
            _ => self.think(SearchRequest { position, options, chance, clock, report: None }).best,
        }
    }
}

impl Thinker for Engine {
    type Game = Position;

    fn choose(
        &mut self,
        position: &Position,
        opponent: Opponent,
        chance: &mut Chance,
        clock: &dyn Clock,
    ) -> Option<Move> {
        if opponent.id == opponents::CLASSIC.id {
            Some(classic_move(position, chance))
        } else if opponent.id == opponents::SHADOW.id {
            Some(self.choose_as_shadow(position, shadow::notch(position.rating), chance))
        } else if opponent.id == Self::STRONGEST {
            let found =
                self.search(position, Limit::Millis(position.time_ms.into()), chance, clock);
            found.lines.first()?.moves[0].parse().ok()
        } else {
            Some(self.play_level(position, level(opponent)?, chance))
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

    fn review(
        &mut self,
        position: &Position,
        level: usize,
        clock: &dyn Clock,
        _: &mut dyn FnMut(Judgement<Insight>),
    ) -> Judgement<Insight> {
        self.judge_for_review(position, level, clock)
    }
}
