//! The search for two players with a network: best-first (PUCT) over a graph of positions. A
//! position is worth the mean of its moves, weighted by their visits, so that the network's errors
//! cancel where alpha-beta would seek them out.

use super::budget::Budget;
use super::evaluator::{ANY_SURPRISAL, Candidates, Evaluator, NAT};
use super::graph_table::{EDGES_A_PAGE, Edge, GraphTable, RAREST, Worth};
use super::node::{self, Node};
use super::score::{LOGIT, MAX_EVALUATION, Score, chances, ends_in};
use crate::quoridor::bits::Bits;
use crate::quoridor::board::{Board, Step};
use crate::quoridor::route::Wavefronts;

/// The worth of a win that is not proved. A proved one is worth a point more.
const SURE: Worth = 30_000;
const WON: Worth = SURE + 1;
/// The worth of a move that seals a pawn off, and so is no move.
const ILLEGAL: Worth = -Worth::MAX;
const DEEPEST: usize = 200;

/// How strongly the search is drawn to moves that it has seldom tried.
const EXPLORATION: f32 = 0.95;
/// How much the policy is flattened.
const TEMPERATURE: f32 = 1.45;
/// How much worse than its position an untried move is taken to be.
const FIRST_PLAY: f32 = 0.08;
/// What worths differ by even in a settled game.
const LEAST_SPREAD: f32 = 0.05;
/// The weight of a position's own evaluation, in visits.
const OWN_WEIGHT: f32 = 2.0;
/// How much a root move is doubted after one visit.
const DOUBT: f32 = 1.25;
/// A new position lists the moves with at most this surprisal, and the rest once they are wanted.
const FIRST_SURPRISAL: i32 = 160;
/// A move gets one descent at a time, and one more for each so many that it has had.
const VISITS_A_BATCH: u32 = 24;
/// A line ends before a move that has had fewer visits, since that is little more than a guess.
const VISITS_TO_SHOW: u32 = 4;
/// The steps of an edge's rarity in a natural log of its prior.
const RARITY_A_NAT: f32 = 6.0;

/// A move of the position that was asked about.
#[derive(Clone, Copy)]
pub(super) struct Tried {
    pub step: Step,
    pub visits: u32,
    worth: Worth,
    /// Its place among the position's moves.
    number: usize,
}

impl Tried {
    /// Only a proved win scores [`MAX_EVALUATION`].
    pub(super) fn score(self) -> Score {
        let share = share(self.worth).clamp(-0.9999, 0.9999);
        let odds = (1.0 + share) / (1.0 - share);
        match self.worth {
            WON => MAX_EVALUATION,
            _ => (libm::logf(odds) * LOGIT as f32) as Score,
        }
    }

    /// The score that it can be trusted for, given its visits.
    pub(super) fn safe_score(self) -> Score {
        let doubt = 2.0 * DOUBT * LOGIT as f32 / (self.visits as f32).sqrt();
        self.score() - if self.worth == WON { 0 } else { doubt as Score }
    }
}

/// From -1 for a loss to 1 for a win.
#[inline(always)]
fn share(worth: Worth) -> f32 {
    f32::from(worth) * (1.0 / f32::from(SURE))
}

#[inline(always)]
fn worth_of(score: Score) -> Worth {
    match ends_in(score) {
        Some(_) => WON * score.signum() as Worth,
        None => ((2.0 * chances(score) - 1.0) * 0.99 * f32::from(SURE)) as Worth,
    }
}

#[inline(always)]
fn page_key(key: u64, page: usize) -> u64 {
    key ^ (page as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// A position on the way down. Its routes are found only where the network is asked.
#[derive(Clone, Copy)]
struct Place<B> {
    board: Board<B>,
    fence_key: u64,
    key: u64,
}

impl<B: Bits> Place<B> {
    fn of(node: &Node<B>) -> Self {
        Self { board: node.board, fence_key: node.fence_key, key: node.key() }
    }

    #[inline(always)]
    fn after(&self, step: Step) -> Self {
        let (board, fence_key) = (self.board.after(step), self.fence_key ^ node::fence_key(step));
        Self { board, fence_key, key: node::key(&board, fence_key) }
    }
}

/// What a pass over a position's moves finds.
struct Survey {
    /// The number of the move that most deserves a visit.
    next: usize,
    visits: u32,
    worth: Worth,
}

pub(super) struct GraphSearch<'a, 'clock, G: Evaluator> {
    evaluator: &'a mut G,
    table: &'a mut GraphTable,
    pub budget: &'a mut Budget<'clock>,
    /// The keys of the game's recent positions, then of those from the root to here.
    path: Vec<u64>,
    root: Place<G::Bits>,
    /// By an edge's rarity.
    priors: [f32; RAREST + 1],
    list: Candidates,
    wavefronts: Wavefronts<G::Bits>,
}

impl<'a, 'clock, G: Evaluator> GraphSearch<'a, 'clock, G> {
    /// `path` ends with the root's key.
    pub(super) fn new(
        evaluator: &'a mut G,
        table: &'a mut GraphTable,
        budget: &'a mut Budget<'clock>,
        root: &Node<G::Bits>,
        path: Vec<u64>,
    ) -> Self {
        table.next_generation();
        let priors = std::array::from_fn(|rarity| libm::expf(-(rarity as f32) / RARITY_A_NAT));
        let (list, wavefronts) = (Candidates::default(), Wavefronts::new());
        Self { evaluator, table, budget, path, root: Place::of(root), priors, list, wavefronts }
    }

    /// Searches until the budget has counted `nodes`. Returns whether it could go further.
    pub(super) fn grow(&mut self, nodes: u64) -> bool {
        let root = self.root;
        while self.budget.nodes < nodes {
            let descents = (nodes - self.budget.nodes).min(1 << 16) as u32;
            let (worth, visits) = self.visit(&root, u32::MAX, descents);
            if self.budget.is_spent() || worth.abs() > SURE || visits >= GraphTable::MOST_VISITS {
                return false;
            }
        }
        true
    }

    /// Tries so many of the root's likeliest moves, however poor they look.
    pub(super) fn try_moves(&mut self, count: usize) {
        (0..count).for_each(|number| self.descend(number, 1));
    }

    /// Searches one of the root's moves until it has had `visits`.
    pub(super) fn insist(&mut self, tried: Tried, visits: u32) {
        self.descend(tried.number, visits.saturating_sub(tried.visits));
    }

    fn descend(&mut self, number: usize, mut descents: u32) {
        let root = self.root;
        while descents > 0
            && !self.budget.is_spent()
            && let Some(at) = self.table.find(root.key)
        {
            descents -= self.follow(&root, at, number, descents);
        }
    }

    /// The root's legal moves that have been tried.
    pub(super) fn tried(&self) -> Vec<Tried> {
        self.tried_at(self.root.key).collect()
    }

    fn tried_at(&self, key: u64) -> impl Iterator<Item = Tried> {
        let pages = (0..).map_while(move |page| self.table.find(page_key(key, page)));
        let edges = pages.flat_map(|place| self.table.pages[place].edges).enumerate();
        edges.filter(|(_, edge)| edge.visits > 0 && edge.worth != ILLEGAL).map(|(number, edge)| {
            Tried { step: edge.step(), visits: edge.visits, worth: edge.worth, number }
        })
    }

    /// The play that it expects after `first`, that move included.
    pub(super) fn line(&self, first: Step) -> Vec<Step> {
        const LONGEST: usize = 40;
        let (mut steps, mut place, mut seen) =
            (vec![first], self.root.after(first), vec![self.root.key]);
        while steps.len() < LONGEST
            && !seen.contains(&place.key)
            && let Some(next) = self.tried_at(place.key).max_by_key(|it| it.safe_score())
            && (next.visits >= VISITS_TO_SHOW || next.worth.abs() > SURE)
        {
            seen.push(place.key);
            steps.push(next.step);
            place = place.after(next.step);
        }
        steps
    }

    /// Spends up to `descents` on a position, unless it has more visits than the `known`, which
    /// are news enough. Returns its worth and visits.
    fn visit(&mut self, place: &Place<G::Bits>, known: u32, descents: u32) -> (Worth, u32) {
        let Some(mut at) = self.table.find(place.key) else {
            return (self.open(place), 1);
        };
        let page = &self.table.pages[at];
        let mut found = (page.worth, page.visits());
        if found.0.abs() > SURE || found.1 > known || self.path.len() > DEEPEST {
            self.budget.spend();
            return found;
        }
        let (mut number, mut left) = (page.next(), descents);
        loop {
            left -= self.follow(place, at, number, left);
            let Some(still) = self.table.find(place.key) else { return found };
            at = still;
            let Survey { next, visits, worth } = self.survey(place.key, at);
            (number, found) = (next, (worth, visits));
            self.table.pages[at].worth = worth;
            self.table.pages[at].set_next(next);
            self.table.set_visits(at, visits);
            if left == 0 || worth.abs() > SURE || self.budget.is_spent() {
                return found;
            }
        }
    }

    #[inline(always)]
    fn survey(&self, key: u64, mut at: usize) -> Survey {
        let first = &self.table.pages[at];
        let (usual, total) = (share(first.worth), first.visits() as f32);
        let spread = (1.0 - usual * usual).max(0.0).sqrt() + LEAST_SPREAD;
        let exploration = EXPLORATION * spread * total.sqrt();
        let (mut sum, mut weight) = (share(first.evaluation) * OWN_WEIGHT, OWN_WEIGHT);
        let (mut best, mut visits, mut prior, mut number) = ((f32::MIN, None), 1u32, 1.0, 0);
        let is_complete = 'pages: loop {
            for edge in self.table.pages[at].edges {
                if edge.visits == 0 {
                    if edge.step() != Step::PASS {
                        prior = self.priors[edge.rarity()];
                    }
                    break 'pages edge.is_end();
                }
                (prior, visits) = (self.priors[edge.rarity()], visits.saturating_add(edge.visits));
                if edge.worth == WON {
                    return Survey { next: number, visits, worth: WON };
                } else if edge.worth >= -SURE {
                    let (mean, count) = (share(edge.worth), edge.visits as f32);
                    (sum, weight) = (sum + count * mean, weight + count);
                    let urge = mean + exploration * prior / (count + 1.0);
                    if urge > best.0 {
                        best = (urge, Some(number));
                    }
                }
                number += 1;
            }
            match self.table.find(page_key(key, number / EDGES_A_PAGE)) {
                Some(next) => at = next,
                None => break false,
            }
        };
        let worth = match best.1 {
            Some(_) => (sum / weight * f32::from(SURE)).clamp(-SURE as f32, SURE as f32) as Worth,
            None if is_complete && number > 0 => -WON,
            // Each move that has been tried has lost.
            None => {
                ((share(first.evaluation) + 1.0) / (number + 1) as f32 * f32::from(SURE)
                    - f32::from(SURE)) as Worth
            }
        };
        if !is_complete && usual - FIRST_PLAY * spread + exploration * prior > best.0 {
            best.1 = Some(number);
        }
        Survey { next: best.1.unwrap_or(0), visits, worth }
    }

    /// Descends through a position's move, up to `most` times, and says how often.
    #[inline(always)]
    fn follow(&mut self, place: &Place<G::Bits>, first: usize, number: usize, most: u32) -> u32 {
        let (key, slot) = (page_key(place.key, number / EDGES_A_PAGE), number % EDGES_A_PAGE);
        let listed = |at: &usize| self.table.pages[*at].edges[slot].step() != Step::PASS;
        let at = if number < EDGES_A_PAGE { Some(first) } else { self.table.find(key) };
        let at = at.filter(listed).unwrap_or_else(|| self.widen(place, number));
        let mut edge = self.table.pages[at].edges[slot];
        let (step, descents) = (edge.step(), (1 + edge.visits / VISITS_A_BATCH).min(most));
        if step == Step::PASS {
            self.budget.spend();
            return 1;
        }
        (edge.worth, edge.visits) = self.learn(&place.after(step), edge, descents);
        if self.table.pages[at].has_key(key) {
            self.table.pages[at].edges[slot] = edge;
            if number >= EDGES_A_PAGE {
                // A further page claims its place as if it had all its position's visits, roughly.
                let visits = self.table.pages[at].visits();
                self.table.set_visits(at, visits + 4 * descents);
            }
        }
        descents
    }

    /// A move's worth and visits after so many more descents into `next`, where it leads.
    #[inline(always)]
    fn learn(&mut self, next: &Place<G::Bits>, edge: Edge, descents: u32) -> (Worth, u32) {
        if !edge.step().is_fence() && self.repeats(next.key) {
            self.budget.spend();
            return (0, edge.visits + descents);
        }
        self.path.push(next.key);
        let (worth, visits) = self.visit(next, edge.visits, descents);
        self.path.pop();
        // A position that lost its page starts afresh, and so does the weight of its move.
        let is_stuck = worth.abs() > SURE || self.path.len() >= DEEPEST;
        (-worth, (edge.visits + descents).min(if is_stuck { u32::MAX } else { visits }))
    }

    #[inline(always)]
    fn repeats(&self, key: u64) -> bool {
        key == self.root.key || self.path.rchunks_exact(2).take(8).any(|pair| pair[0] == key)
    }

    #[inline(always)]
    fn node(&mut self, &Place { board, fence_key, .. }: &Place<G::Bits>) -> Option<Node<G::Bits>> {
        let mut route = |seat| board.route_in(seat, &mut self.wavefronts);
        let (mine, theirs) = (route(board.mover())?, route(board.mover() ^ 1)?);
        Some(Node { board, mine, theirs, fence_key })
    }

    /// Judges a new position, and gives it a page unless that settles it.
    #[inline(never)]
    fn open(&mut self, place: &Place<G::Bits>) -> Worth {
        self.budget.spend();
        let Some(node) = self.node(place) else { return -ILLEGAL };
        if node.theirs.length == 0 {
            return -WON;
        } else if let Some(score) = node.decided() {
            return worth_of(score);
        }
        let worth = worth_of(self.evaluator.evaluate(&node));
        let at = self.table.add(place.key, worth);
        self.list_moves(&node, at, 0, FIRST_SURPRISAL);
        worth
    }

    /// Lists the moves of the page that holds this `number`, and says where it is.
    #[inline(never)]
    fn widen(&mut self, place: &Place<G::Bits>, number: usize) -> usize {
        let key = page_key(place.key, number / EDGES_A_PAGE);
        let at = self.table.find(key).unwrap_or_else(|| self.table.add(key, 0));
        let node = self.node(place).expect("a position with a page has its routes");
        self.list_moves(&node, at, number / EDGES_A_PAGE, ANY_SURPRISAL);
        at
    }

    #[inline(always)]
    fn list_moves(&mut self, node: &Node<G::Bits>, at: usize, page: usize, most_surprisal: i32) {
        self.list.clear();
        self.evaluator.list_moves(node, most_surprisal, &mut self.list);
        let per_surprisal = RARITY_A_NAT / (NAT as f32 * TEMPERATURE);
        let rarity = |surprisal: i32| (surprisal as f32 * per_surprisal + 0.5) as usize;
        let likely = self.list.surprisals().filter(|&surprisal| surprisal < FIRST_SURPRISAL);
        let total: f32 = likely.map(|surprisal| self.priors[rarity(surprisal).min(RAREST)]).sum();
        // This many more steps of rarity bring the priors' sum nearest to one.
        let shift = self.priors.partition_point(|&prior| prior * total > 1.08);
        let mut moves = std::iter::from_fn(|| self.list.take()).skip(page * EDGES_A_PAGE);
        for edge in &mut self.table.pages[at].edges {
            match moves.next() {
                Some(_) if edge.step() != Step::PASS => {}
                Some((step, surprisal)) if surprisal < most_surprisal => {
                    *edge = Edge::new(step, (rarity(surprisal) + shift).min(RAREST) as u16);
                }
                None if most_surprisal == ANY_SURPRISAL || node.hands()[0] == 0 => {
                    *edge = Edge::END;
                    break;
                }
                _ => break,
            }
        }
    }
}
