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
    usual: UsualBoard,
}

/// What a level does on 9×9 for two, where the higher ones use the network.
#[derive(Clone, Copy)]
enum UsualBoard {
    Handmade,
    /// It plays as Shadow does at its rating, since even a few nodes would make it too strong.
    Dialled,
    /// It searches this many nodes, which `parlour quoridor rate` fits.
    Learned(u64),
}

const LEVELS: [Level; opponents::LEVELS.len()] = [
    Level { walk_chance: 0.85, noise: 0.7, nodes: 12, usual: UsualBoard::Handmade },
    Level { walk_chance: 0.3, noise: 0.35, nodes: 80, usual: UsualBoard::Handmade },
    Level { walk_chance: 0.08, noise: 0.18, nodes: 500, usual: UsualBoard::Handmade },
    Level { walk_chance: 0.02, noise: 0.15, nodes: 4000, usual: UsualBoard::Dialled },
    Level { walk_chance: 0.0, noise: 0.05, nodes: 40_000, usual: UsualBoard::Learned(40) },
];

fn level(opponent: Opponent) -> Option<Level> {
    opponents::LEVELS.iter().position(|known| known.id == opponent.id).map(|rank| LEVELS[rank])
}

impl Engine {
    /// Whether a level's strength on the usual board depends on the network.
    #[doc(hidden)]
    pub fn uses_network(opponent: Opponent) -> bool {
        level(opponent).is_some_and(|level| !matches!(level.usual, UsualBoard::Handmade))
    }

    /// A level's nodes there, if it searches with the network.
    #[doc(hidden)]
    pub fn learned_nodes(opponent: Opponent) -> Option<u64> {
        if let UsualBoard::Learned(nodes) = level(opponent)?.usual { Some(nodes) } else { None }
    }

    /// The move of one of levels 1 to 5, with other learned nodes if they are given.
    #[doc(hidden)]
    pub fn choose_as_level(
        &mut self,
        position: &Position,
        opponent: Opponent,
        learned_nodes: Option<u64>,
        chance: &mut Chance,
    ) -> Option<Move> {
        let Level { walk_chance, noise, nodes, usual } = level(opponent)?;
        let is_usual =
            position.board.is_usual() && position.board.hands.iter().all(|&hand| hand <= 10);
        let learned_nodes = match usual {
            UsualBoard::Dialled if is_usual => {
                let notch = shadow::notch(opponents::listed_rating(opponent)?);
                return Some(self.choose_as_shadow(position, notch, chance));
            }
            UsualBoard::Learned(own) if is_usual => learned_nodes.or(Some(own)),
            _ => None,
        };
        let limit = Limit::Nodes(learned_nodes.unwrap_or(nodes));
        let options = SearchOptions {
            handmade_only: learned_nodes.is_none(),
            noise,
            ..SearchOptions::new(limit)
        };
        let clock = &|| 0.0;
        Some(match position.board.nearest_step() {
            Some(step) if chance.fraction() < walk_chance => Board::<Wide>::notation(step),
            _ => self.think(SearchRequest { position, options, chance, clock, report: None }).best,
        })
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
            self.choose_as_level(position, opponent, None, chance)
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
        stage: usize,
        clock: &dyn Clock,
        _: &mut dyn FnMut(Judgement<Insight>),
    ) -> Judgement<Insight> {
        self.judge_for_review(position, stage, clock)
    }
}
