//! Which search serves two players. With a network the graph search looks first. Alpha-beta takes
//! over once the game is lopsided, since it finds the quickest win and the longest defence.

use std::cmp::Reverse;

use super::alpha_beta::Search;
use super::budget::Budget;
use super::evaluator::Evaluator;
use super::graph_search::{GraphSearch, Tried};
use super::graph_table::GraphTable;
use super::iterative_deepening::{RootMove, history_keys};
use super::node::Node;
use super::score::{MAX_EVALUATION, Score};
use super::transposition::TranspositionTable;
use crate::quoridor::board::Step;
use crate::quoridor::repetition::RepetitionHistory;

/// The score from which a game is lopsided, and the nodes that it takes to know.
const LOPSIDED: Score = 1200;
const NODES_TO_KNOW: u64 = 1024;
/// The most moves that a line shows.
pub(super) const LONGEST_LINE: usize = 12;
/// Where several lines are wanted, the best has at most so many times the visits of each other.
const FAVOURITISM: u32 = 3;

#[derive(Default)]
pub(super) struct Tables {
    transpositions: TranspositionTable,
    graph: GraphTable,
}

impl Tables {
    /// Makes room for about `nodes` positions. What they hold stays if asked, and if it fits.
    pub(super) fn prepare<G: Evaluator>(&mut self, nodes: u64, keep: bool) {
        self.transpositions.prepare(nodes, keep);
        self.graph.prepare(if G::IS_LEARNED { nodes } else { 0 }, keep);
    }
}

/// The best lines with their scores, the best first.
#[derive(Clone)]
pub(super) struct Ranking {
    pub lines: Vec<(Vec<Step>, Score)>,
    pub depth: u32,
    pub nodes: u64,
}

pub(super) struct TwoPlayerSearch<'a, 'clock, G: Evaluator> {
    pub evaluator: &'a mut G,
    pub tables: &'a mut Tables,
    pub budget: Budget<'clock>,
    pub root: &'a Node<G::Bits>,
    pub history: &'a RepetitionHistory,
    /// The root's legal moves, the likeliest first.
    pub choices: &'a mut [RootMove],
    pub lines: usize,
}

impl<G: Evaluator> TwoPlayerSearch<'_, '_, G> {
    /// Searches until the budget is spent or the end is clear, and reports its progress.
    pub(super) fn run(mut self, report: &mut dyn FnMut(&Ranking)) -> Ranking {
        self.lines = self.lines.min(self.choices.len());
        match self.suits_graph().then(|| self.best_first(report)).flatten() {
            Some(first) if self.budget.is_spent() && first.lines.len() == self.lines => first,
            Some(first) => self.finish(first, report),
            None => self.alpha_beta(report),
        }
    }

    fn suits_graph(&self) -> bool {
        G::IS_LEARNED
            && !self.budget.counts_iterations()
            && self.root.decided().is_none()
            && self.choices.len() > 1
    }

    /// Lets alpha-beta go on from the graph's ranking, which stands if alpha-beta learns less.
    fn finish(self, first: Ranking, report: &mut dyn FnMut(&Ranking)) -> Ranking {
        for (steps, _) in first.lines.iter().rev() {
            let place = self.choices.iter().position(|choice| choice.step == steps[0]);
            self.choices[..=place.unwrap_or(0)].rotate_right(1);
        }
        let (is_whole, is_won) =
            (first.lines.len() == self.lines, first.lines[0].1 == MAX_EVALUATION);
        let second = self.alpha_beta(report);
        let falls_short = second.depth == 0 || (is_won && second.lines[0].1 < MAX_EVALUATION);
        if is_whole && falls_short { Ranking { nodes: second.nodes, ..first } } else { second }
    }

    /// Stops early where alpha-beta should go on. There is no ranking until a move has been tried.
    fn best_first(&mut self, report: &mut dyn FnMut(&Ranking)) -> Option<Ranking> {
        let (path, choices) = (history_keys(self.root, self.history), &*self.choices);
        // What earlier searches proved may lead through a position that would now draw.
        if path.iter().filter(|&&key| key != 0).count() > 1 {
            self.tables.graph.clear();
        }
        let mut graph = GraphSearch::new(
            self.evaluator,
            &mut self.tables.graph,
            &mut self.budget,
            self.root,
            path,
        );
        let noise = |step| choices.iter().find(|it| it.step == step).map_or(0, |it| it.noise);
        let leaders = |mut tried: Vec<Tried>| {
            tried.sort_by_cached_key(|it| Reverse(it.safe_score() + noise(it.step)));
            tried.truncate(self.lines);
            tried
        };
        let mut goal = NODES_TO_KNOW;
        loop {
            let goes_on = graph.grow(goal);
            let mut best = leaders(graph.tried());
            if self.lines > 1 && goes_on {
                graph.try_moves(2 * self.lines);
                best = leaders(graph.tried());
                let visits = best.first()?.visits / FAVOURITISM;
                best.iter().for_each(|&tried| graph.insist(tried, visits));
                best = leaders(graph.tried());
            }
            let is_lopsided = best.first()?.score().abs() >= LOPSIDED;
            best.sort_by_key(|tried| Reverse(tried.score()));
            let mut lines: Vec<_> =
                best.iter().map(|it| (graph.line(it.step), it.score())).collect();
            let depth = lines[0].0.len() as u32;
            lines.iter_mut().for_each(|(steps, _)| steps.truncate(LONGEST_LINE));
            let ranking = Ranking { lines, depth, nodes: graph.budget.nodes };
            if is_lopsided || !goes_on || graph.budget.is_spent() {
                return Some(ranking);
            }
            if ranking.lines.len() == self.lines {
                report(&ranking);
            }
            goal = graph.budget.nodes * 3 / 2;
        }
    }

    fn alpha_beta(self, report: &mut dyn FnMut(&Ranking)) -> Ranking {
        let Self { evaluator, tables, budget, root, history, choices, lines } = self;
        let mut search = Search::new(evaluator, &mut tables.transpositions, budget);
        search.path = history_keys(root, history);
        let rank = |search: &Search<G>, choices: &[RootMove], depth| {
            let line = |choice: &RootMove| (search.line(root, choice.step), choice.score);
            let lines = choices.iter().take(lines).map(line).collect();
            Ranking { lines, depth, nodes: search.budget.nodes }
        };
        let mut finished: Option<Ranking> = None;
        let depth = search.deepen(root, choices, lines, |search, choices, depth| {
            report(finished.insert(rank(search, choices, depth)));
        });
        // An iteration that was cut short leaves some scores new and the rest old. All that it can
        // show is that another move beats the last favourite, which is enough for a single line.
        let latest = rank(&search, choices, depth);
        match finished {
            Some(finished) if lines > 1 || finished.lines[0].0[0] == latest.lines[0].0[0] => {
                Ranking { nodes: latest.nodes, ..finished }
            }
            _ => latest,
        }
    }
}
