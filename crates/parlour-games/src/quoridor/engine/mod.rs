//! The engine: a search for two players, another for four, and exact play in a close race.

mod alpha_beta;
mod book;
mod budget;
mod evaluator;
mod graph_search;
mod graph_table;
mod handmade;
mod iterative_deepening;
mod judge;
mod natural_moves;
mod network;
mod node;
mod puct;
mod puct_policy;
mod retrograde;
mod score;
mod search_result;
mod shadow;
mod thinker;
#[doc(hidden)]
pub mod training;
mod transposition;
mod two_players;

use std::borrow::Cow;

pub use budget::Limit;
pub use network::{FormatError, Network};
pub use retrograde::{Solution, most_fences_to_solve, solve};

use super::bits::{Bits, Narrow, Wide};
use super::board::Board;
use super::{Insight, Position, opponents};
use crate::session::Outcome;
use crate::{Chance, Clock};
use budget::Budget;
use evaluator::Evaluator;
use handmade::HandmadeEvaluator;
use iterative_deepening::gumbel;
use network::{Learned, Library};
use node::Node;
use puct::Tree;
use retrograde::Solver;
use score::{LOGIT, Score};
use search_result::SearchResult;
use two_players::{Ranking, Tables, TwoPlayerSearch};

/// Every computer opponent and the coach, as a [`Thinker`](crate::session::Thinker).
///
/// ```
/// use parlour_games::Chance;
/// use parlour_games::quoridor::{Engine, Limit, Position, Setup};
/// use parlour_games::session::Game;
///
/// let race = Position::start(&Setup::new(5, 2, Some(0))?);
/// let found = Engine::default().search(&race, Limit::Nodes(1000), &mut Chance::new(1), &|| 0.0);
/// assert_eq!(found.lines[0].chances, 0);
/// # Ok::<(), parlour_games::session::KeyError>(())
/// ```
#[derive(Default)]
pub struct Engine {
    networks: Library,
    tables: Tables,
}

/// How to search.
#[derive(Clone, Copy)]
struct SearchOptions {
    limit: Limit,
    /// How many moves get an exact score and a line.
    lines: usize,
    /// The spread of the noise on the root's moves, in log-odds.
    noise: f64,
    /// Use the handmade evaluation even where there is a network.
    handmade_only: bool,
    /// Build on what the table holds, which makes the result depend on earlier searches.
    keep_table: bool,
}

impl SearchOptions {
    const fn new(limit: Limit) -> Self {
        Self {
            limit,
            lines: 1,
            noise: 0.0,
            handmade_only: false,
            keep_table: matches!(limit, Limit::Millis(_)),
        }
    }
}

/// One search's question, and who is told of its progress.
struct SearchRequest<'a> {
    position: &'a Position,
    options: SearchOptions,
    chance: &'a mut Chance,
    clock: &'a dyn Clock,
    report: Option<&'a mut dyn FnMut(SearchResult)>,
}

impl Engine {
    /// The opponent that plays at full strength, as [`Engine::search`] does.
    pub const STRONGEST: &str = opponents::STRONGEST.id;

    /// An engine with other weights than the built-in ones, for the board that they were made for.
    pub fn with_network(network: &Network) -> Self {
        let mut engine = Self::default();
        engine.networks.add(network);
        engine
    }

    /// An engine with a network for two players on 9×9 only, and the handmade evaluation elsewhere.
    /// A program that makes no other engine is smaller by the other boards' weights.
    pub fn of_usual_board() -> Self {
        Self::with_library(Library::reading(None))
    }

    /// An engine that asks `read` for another board's file of weights when a search needs it. While
    /// `read` has none, that search ends at once, and the answer and the engine must be thrown away.
    #[doc(hidden)]
    pub fn with_files(read: fn(&str) -> Option<Cow<'static, [u8]>>) -> Self {
        Self::with_library(Library::reading(Some(read)))
    }

    fn with_library(networks: Library) -> Self {
        Self { networks, tables: Tables::default() }
    }

    /// Searches at full strength. The result has one line, or none if the game is over. `chance`
    /// picks among opening moves that are nearly equal. A move from the opening book has no nodes.
    pub fn search(
        &mut self,
        position: &Position,
        limit: Limit,
        chance: &mut Chance,
        clock: &dyn Clock,
    ) -> Insight {
        if position.outcome.is_some() {
            return Insight::default();
        }
        if book::serves(position, limit)
            && let Some(found) = book::BUILT_IN.play(position, chance)
        {
            return found;
        }
        let noise = if position.board.fences.count() < 3 { 0.1 } else { 0.0 };
        let options = SearchOptions { noise, ..SearchOptions::new(limit) };
        self.think(SearchRequest { position, options, chance, clock, report: None }).insight
    }

    fn think(&mut self, request: SearchRequest) -> SearchResult {
        let (board, SearchOptions { limit, handmade_only, .. }) =
            (request.position.board, request.options);
        let budget = Budget::new(limit, request.clock);
        // Solving a race takes a few milliseconds, which a low level need not spend on a clear one.
        let is_close = || Node::new(board).is_some_and(|node| node.decided().is_none());
        let is_race = board.players == 2 && board.hands == [0; 4];
        if is_race && (limit.most_nodes() >= 5000 || is_close()) {
            self.tables = Tables::default();
            return request.solve_race();
        }
        if !handmade_only && self.networks.awaits(&board) {
            return SearchResult::unsearched(&board);
        }
        let tables = &mut self.tables;
        match if handmade_only { None } else { self.networks.for_board(&board) } {
            Some((Learned::Small(network), confidence)) => {
                request.search_two_players(&mut **network, confidence, tables, budget)
            }
            Some((Learned::Large(network), confidence)) => {
                request.search_two_players(&mut **network, confidence, tables, budget)
            }
            Some((Learned::Four(network), confidence)) => {
                request.search_four_players(Some(network), confidence, budget)
            }
            None if board.players == 4 => request.search_four_players(None, 1.0, budget),
            None if board.size > Narrow::STRIDE => {
                let handmade = &mut HandmadeEvaluator::<Wide>::new();
                request.search_two_players(handmade, 1.0, tables, budget)
            }
            None => {
                let handmade = &mut HandmadeEvaluator::<Narrow>::new();
                request.search_two_players(handmade, 1.0, tables, budget)
            }
        }
    }
}

impl SearchRequest<'_> {
    fn search_two_players<G: Evaluator>(
        mut self,
        evaluator: &mut G,
        confidence: f32,
        tables: &mut Tables,
        budget: Budget,
    ) -> SearchResult {
        let SearchOptions { limit, lines, noise, keep_table, .. } = self.options;
        tables.prepare::<G>(limit.most_nodes(), keep_table);
        let board = self.position.board.convert::<G::Bits>();
        let root = &Node::new(board).expect("in a legal position every pawn has a route");
        let choices = &mut iterative_deepening::choices(evaluator, root);
        for choice in choices.iter_mut() {
            choice.noise = (gumbel(self.chance) * noise * f64::from(LOGIT)) as Score;
        }
        let result = |Ranking { lines, depth, nodes }| {
            SearchResult::of_lines(&board, lines.into_iter(), confidence, depth, nodes)
        };
        let history = &self.position.history;
        let search = TwoPlayerSearch { evaluator, tables, budget, root, history, choices, lines };
        result(search.run(&mut |ranking| {
            if let Some(report) = &mut self.report {
                report(result(ranking.clone()));
            }
        }))
    }

    fn solve_race(self) -> SearchResult {
        let (board, mut solver) = (self.position.board, Solver::default());
        let mut ranked = solver.rank(&board);
        // The solver knows nothing of the game's past, in which a position may have stood twice.
        let draws = |position: &Position, step| {
            position.after(Board::<Wide>::notation(step)).outcome == Some(Outcome::Drawn)
        };
        for (step, score) in &mut ranked {
            let next = self.position.after(Board::<Wide>::notation(*step));
            let can_be_drawn =
                next.outcome.is_none() && next.board.legal_steps().any(|reply| draws(&next, reply));
            if next.outcome == Some(Outcome::Drawn) || (*score > 0 && can_be_drawn) {
                *score = 0;
            }
        }
        ranked.sort_by_key(|&(_, score)| -score);
        let lines = ranked.into_iter().take(self.options.lines).map(|(first, score)| {
            let (mut steps, mut board) = (vec![first], board.after(first));
            // A drawn race has no end to show.
            while score != 0 && board.winner().is_none() && steps.len() < 12 {
                steps.push(solver.rank(&board)[0].0);
                board.play(steps[steps.len() - 1]);
            }
            (steps, score)
        });
        SearchResult::of_lines(&board, lines, 1.0, 0, 0)
    }

    fn search_four_players(
        mut self,
        learned: puct_policy::Learned,
        confidence: f32,
        mut budget: Budget,
    ) -> SearchResult {
        let (mut tree, SearchOptions { lines, noise, .. }) =
            (Tree::new(self.position, learned), self.options);
        for iteration in 1..=budget.iterations.min(60) {
            if !tree.grow(&mut budget, 8 << iteration) {
                break;
            } else if let Some(report) = &mut self.report {
                report(SearchResult::of_tree(
                    self.position,
                    &tree,
                    &tree.choices(),
                    lines,
                    confidence,
                    budget.nodes,
                ));
            }
        }
        let mut choices = tree.choices();
        if noise > 0.0 && !choices[0].ends {
            let noisy_score =
                |visits: u32| libm::log(visits.into()) + 2.0 * noise * gumbel(self.chance);
            let noisy_scores =
                choices.iter().map(|branch| branch.visits).map(noisy_score).enumerate();
            let (place, _) =
                noisy_scores.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or_default();
            choices.swap(0, place);
        }
        SearchResult::of_tree(self.position, &tree, &choices, lines, confidence, budget.nodes)
    }
}
