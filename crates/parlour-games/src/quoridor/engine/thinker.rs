//! The levels, and how hard the coach looks.

use super::verdict::Verdict;
use super::{Engine, Limit, Plan, Task};
use crate::quoridor::bits::Wide;
use crate::quoridor::board::Board;
use crate::quoridor::{Insight, Move, Position, classic_move};
use crate::session::{Effort, Judgement, Opponent, Thinker};
use crate::{Chance, Clock};

/// A level errs as people do. It hurries on without a thought for fences, it counts steps and
/// misses the shape of the board, it looks too few moves ahead, and it misjudges close choices.
struct Level {
    /// How often it just walks.
    haste: f64,
    plan: Plan,
}

const fn level(haste: f64, naive: bool, nodes: u64, whim: f64) -> Level {
    Level { haste, plan: Plan { naive, whim, ..Plan::new(Limit::Nodes(nodes)) } }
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
        let Level { haste, plan } = match opponent.id {
            "classic" => return Some(classic_move(position, chance)),
            "level1" => level(0.75, true, 16, 0.45),
            "level2" => level(0.3, true, 60, 0.25),
            "level3" => level(0.08, true, 500, 0.12),
            "level4" => level(0.0, false, 1500, 0.12),
            "level5" => level(0.0, false, 20_000, 0.04),
            "level6" => {
                let found =
                    self.search(position, Limit::Millis(position.time_ms.into()), chance, clock);
                return found.lines.first()?.moves[0].parse().ok();
            }
            _ => return None,
        };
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
            Effort::Analysis => Plan { lines: 3, ..Plan::new(Limit::Millis(4000.0)) },
        };
        // The first few iterations pass too quickly to be read.
        let mut relay = |verdict: Verdict| {
            if verdict.insight.nodes >= 2000 {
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
