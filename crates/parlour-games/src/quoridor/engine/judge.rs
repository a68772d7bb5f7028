//! How hard the coach looks.

use super::search_result::SearchResult;
use super::{Engine, Limit, SearchOptions, SearchRequest};
use crate::quoridor::{Insight, Position};
use crate::session::{Effort, Judgement};
use crate::{Chance, Clock};

impl Engine {
    pub(super) fn judge_for_coach(
        &mut self,
        position: &Position,
        effort: Effort,
        clock: &dyn Clock,
        report: &mut dyn FnMut(Judgement<Insight>),
    ) -> Judgement<Insight> {
        let board = position.board;
        let options = match effort {
            // A review runs backwards, so what it learned of the next position is hindsight here.
            Effort::Review => {
                let keep_table =
                    board.legal_steps().any(|step| Some(board.after(step)) == self.reviewed);
                SearchOptions { keep_table, ..SearchOptions::new(Limit::Nodes(40_000)) }
            }
            Effort::Hint => SearchOptions::new(Limit::Nodes(250_000)),
            Effort::Analysis => {
                SearchOptions { lines: 3, ..SearchOptions::new(Limit::Millis(3000.0)) }
            }
        };
        // The first few iterations pass too quickly to be read.
        let mut relay = |result: SearchResult| {
            if result.insight.nodes >= 4000 {
                report(result.judgement(position));
            }
        };
        let report =
            (effort == Effort::Analysis).then_some(&mut relay as &mut dyn FnMut(SearchResult));
        let result = self.think(SearchRequest {
            position,
            options,
            chance: &mut Chance::new(0),
            clock,
            report,
        });
        self.reviewed = (effort == Effort::Review).then_some(board);
        result.judgement(position)
    }
}
