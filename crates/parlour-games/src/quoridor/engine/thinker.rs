//! The levels, and how hard the coach looks.

use super::verdict::Verdict;
use super::{Engine, Limit, Plan, Task, network_applies};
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
    haste: f64,
    whim: f64,
    nodes: u64,
    /// Its nodes where it uses the network, which needs fewer.
    learned_nodes: Option<u64>,
}

/// The opponents between `classic` and the strongest.
const LEVELS: [Level; opponents::ALL.len() - 2] = [
    Level { haste: 0.85, whim: 0.7, nodes: 12, learned_nodes: None },
    Level { haste: 0.3, whim: 0.35, nodes: 80, learned_nodes: None },
    Level { haste: 0.08, whim: 0.18, nodes: 500, learned_nodes: None },
    Level { haste: 0.02, whim: 0.15, nodes: 4000, learned_nodes: Some(450) },
    Level { haste: 0.0, whim: 0.05, nodes: 40_000, learned_nodes: Some(5000) },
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
        let Level { haste, whim, nodes, learned_nodes } = LEVELS[rank - 1];
        let limit = Limit::Nodes(
            learned_nodes.filter(|_| network_applies(&position.board)).unwrap_or(nodes),
        );
        let plan = Plan { naive: learned_nodes.is_none(), whim, ..Plan::new(limit) };
        match position.board.nearest_step() {
            Some(step) if chance.fraction() < haste => Some(Board::<Wide>::notation(step)),
            _ => Some(self.think(Task { position, plan, chance, clock, report: None }).best),
        }
    }

    fn judge(
        &mut self,
        position: &Position,
        effort: Effort,
        clock: &dyn Clock,
        report: &mut dyn FnMut(Judgement<Insight>),
    ) -> Judgement<Insight> {
        let board = position.board;
        let plan = match effort {
            // A review runs backwards, so what it learned of the next position is hindsight here.
            Effort::Review => {
                let remember =
                    board.legal_steps().any(|step| Some(board.after(step)) == self.reviewed);
                Plan { remember, ..Plan::new(Limit::Nodes(80_000)) }
            }
            Effort::Hint => Plan::new(Limit::Nodes(500_000)),
            Effort::Analysis => Plan { lines: 3, ..Plan::new(Limit::Millis(3000.0)) },
        };
        // The first few iterations pass too quickly to be read.
        let mut relay = |verdict: Verdict| {
            if verdict.insight.nodes >= 4000 {
                report(verdict.judgement(position));
            }
        };
        let report = (effort == Effort::Analysis).then_some(&mut relay as &mut dyn FnMut(Verdict));
        let verdict =
            self.think(Task { position, plan, chance: &mut Chance::new(0), clock, report });
        self.reviewed = (effort == Effort::Review).then_some(board);
        verdict.judgement(position)
    }
}
