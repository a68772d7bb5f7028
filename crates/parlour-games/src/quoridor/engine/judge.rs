//! How hard the coach looks.

use super::search_result::SearchResult;
use super::{Engine, Limit, SearchOptions, SearchRequest};
use crate::quoridor::board::USUAL_SIZE;
use crate::quoridor::{Insight, Position};
use crate::session::{Effort, Game, Judgement};
use crate::{Chance, Clock};

/// The nodes of a review's stages on 9×9: a glance at every position, a second look wherever the
/// chances move, and for a turning point about the depth that an analysis reaches.
const REVIEW_NODES: [u64; Position::REVIEW_STAGES] = [5_000, 35_000, 250_000];

impl Engine {
    pub(super) fn judge_for_coach(
        &mut self,
        position: &Position,
        effort: Effort,
        clock: &dyn Clock,
        report: &mut dyn FnMut(Judgement<Insight>),
    ) -> Judgement<Insight> {
        let options = match effort {
            Effort::Review => return self.judge_for_review(position, Position::USUAL_STAGE, clock),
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
        let chance = &mut Chance::new(0);
        self.think(SearchRequest { position, options, chance, clock, report }).judgement(position)
    }

    pub(super) fn judge_for_review(
        &mut self,
        position: &Position,
        stage: usize,
        clock: &dyn Clock,
    ) -> Judgement<Insight> {
        // A smaller board needs fewer nodes, and on a larger one each takes longer.
        let [size, usual] = [position.size(), USUAL_SIZE].map(u64::from);
        let nodes = REVIEW_NODES[stage.min(REVIEW_NODES.len() - 1)];
        let nodes = nodes * size.min(usual).pow(2) / size.max(usual).pow(2);
        let (options, chance) = (SearchOptions::new(Limit::Nodes(nodes)), &mut Chance::new(0));
        let request = SearchRequest { position, options, chance, clock, report: None };
        self.think(request).judgement(position)
    }
}
