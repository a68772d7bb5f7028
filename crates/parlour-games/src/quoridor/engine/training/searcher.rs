//! What self-play asks of a search, for two players or for four.

use crate::Chance;
use crate::quoridor::Position;
use crate::quoridor::bits::{Bits, Narrow, Wide};
use crate::quoridor::board::{Board, Step};
use crate::quoridor::engine::budget::{Budget, Limit};
use crate::quoridor::engine::evaluator::{Evaluator, NAT};
use crate::quoridor::engine::handmade::HandmadeEvaluator;
use crate::quoridor::engine::iterative_deepening::{RootMove, choices, gumbel};
use crate::quoridor::engine::network::{Learned, Network, NetworkEvaluator};
use crate::quoridor::engine::node::Node;
use crate::quoridor::engine::puct::Tree;
use crate::quoridor::engine::puct_policy::{Shares, likely_moves};
use crate::quoridor::engine::score::chances;
use crate::quoridor::engine::two_players::{Tables, TwoPlayerSearch};
use crate::quoridor::route::Wavefronts;

/// A legal move, and the log of how likely it looks.
pub(super) type Likely = (Step, f32);

/// What a search found.
pub(super) struct Finding {
    pub best: Step,
    pub shares: Shares,
    /// The other moves.
    pub others: Vec<Likely>,
    /// The rest is a plain walk, which no network is asked about.
    pub is_decided: bool,
}

pub(super) trait Searcher: Send {
    fn forget(&mut self, nodes: u64);
    fn likely(&mut self, board: &Board<Wide>) -> Vec<Likely>;
    fn search(&mut self, position: &Position, nodes: u64) -> Finding;
}

/// With the handmade evaluation if there is no network.
pub(super) fn searcher(board: &Board<Wide>, network: Option<&Network>) -> Box<dyn Searcher> {
    fn two<G: Evaluator + Send + 'static>(evaluator: G) -> Box<dyn Searcher> {
        Box::new(TwoPlayers { evaluator, tables: Tables::default() })
    }
    match network.map(Learned::new) {
        Some(Learned::Small(network)) => two(*network),
        Some(Learned::Large(network)) => two(*network),
        Some(Learned::Four(network)) => Box::new(FourPlayers(Some(network))),
        None if board.players == 4 => Box::new(FourPlayers(None)),
        None if board.size > Narrow::STRIDE => two(HandmadeEvaluator::<Wide>::new()),
        None => two(HandmadeEvaluator::<Narrow>::new()),
    }
}

/// A move drawn by its likelihood, which a `temperature` above 1 flattens.
pub(super) fn draw(moves: &[Likely], temperature: f64, chance: &mut Chance) -> Option<Step> {
    let luck = |&(step, log): &Likely| (gumbel(chance) * temperature + f64::from(log), step);
    moves.iter().map(luck).max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, step)| step)
}

struct TwoPlayers<G> {
    evaluator: G,
    tables: Tables,
}

fn root<B: Bits>(board: &Board<Wide>) -> Node<B> {
    Node::new(board.convert()).expect("in a legal position every pawn has a route")
}

fn widen<B: Bits>(choice: &RootMove) -> Likely {
    let step = Board::<Wide>::step(Board::<B>::notation(choice.step));
    (step, -choice.surprisal as f32 / NAT as f32)
}

impl<G: Evaluator + Send> Searcher for TwoPlayers<G> {
    fn forget(&mut self, nodes: u64) {
        self.tables.prepare::<G>(nodes.saturating_mul(2), false);
    }

    fn likely(&mut self, board: &Board<Wide>) -> Vec<Likely> {
        choices(&mut self.evaluator, &root(board)).iter().map(widen::<G::Bits>).collect()
    }

    fn search(&mut self, position: &Position, nodes: u64) -> Finding {
        let root = root(&position.board);
        let (mut choices, decided) = (choices(&mut self.evaluator, &root), root.decided());
        let (mut best, mut score) = (choices[0].step, decided.unwrap_or(0));
        if decided.is_none() {
            let search = TwoPlayerSearch {
                evaluator: &mut self.evaluator,
                tables: &mut self.tables,
                budget: Budget::new(Limit::Nodes(nodes), &|| 0.0),
                root: &root,
                history: &position.history,
                choices: &mut choices,
                lines: 1,
            };
            let (steps, found) = search.run(&mut |_| {}).lines.swap_remove(0);
            (best, score) = (steps[0], found);
        }
        let mine = chances(score);
        let mut shares = [1.0 - mine, 1.0 - mine, 0.0, 0.0];
        shares[root.board.mover()] = mine;
        Finding {
            best: Board::<Wide>::step(Board::<G::Bits>::notation(best)),
            shares,
            others: choices.iter().filter(|it| it.step != best).map(widen::<G::Bits>).collect(),
            is_decided: decided.is_some(),
        }
    }
}

struct FourPlayers(Option<Box<NetworkEvaluator<Wide, 4>>>);

impl Searcher for FourPlayers {
    fn forget(&mut self, _: u64) {}

    fn likely(&mut self, board: &Board<Wide>) -> Vec<Likely> {
        let moves = likely_moves(board, self.0.as_deref_mut(), None, 48, &mut Wavefronts::new());
        moves.into_iter().map(|(step, prior)| (step, libm::logf(prior))).collect()
    }

    fn search(&mut self, position: &Position, nodes: u64) -> Finding {
        let mut tree = Tree::new(position, self.0.as_deref_mut());
        tree.grow(&mut Budget::new(Limit::Nodes(nodes), &|| 0.0), nodes);
        let choices = tree.choices();
        let (best, total) = (choices[0], choices[0].shares().iter().sum::<f32>());
        Finding {
            best: best.step,
            shares: best.shares().map(|share| share / total),
            others: choices[1..].iter().map(|it| (it.step, libm::logf(it.visits as f32))).collect(),
            is_decided: false,
        }
    }
}
