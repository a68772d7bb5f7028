//! The network at play. Sums wrap, so only a final sum need fit in sixteen bits.

use std::array::from_fn;

use super::Network;
use super::inputs::{MOST_FACTS, MOST_LAYERS};
use super::policy::Policy;
use super::scene::Scene;
use super::shape::{BANK, FINE_SCALE, INNER, INPUT_SCALE, MOST_HIDDEN, Shape};
use super::simd::{Row, active, combine, rows, vectorised};
use super::threats::{ThreatCache, Threats};
use super::view::View;
use crate::quoridor::bits::Bits;
use crate::quoridor::board::{Board, Step};
use crate::quoridor::engine::evaluator::{Candidates, Evaluator};
use crate::quoridor::engine::node::Node;
use crate::quoridor::engine::puct_policy::{Shares, race_logits, softmax};
use crate::quoridor::engine::score::{LOGIT, MAX_EVALUATION, Score};
use crate::quoridor::route::Route;

/// A row is summed in parts of this length, which fit in the vector registers.
const PART: usize = if cfg!(target_arch = "wasm32") { BANK / 2 } else { BANK };
/// More than all the planes have bits.
const MOST_CHANGES: usize = 4096;

type Hidden = [Row<i16, BANK>; MOST_HIDDEN / BANK];

/// What belongs to the seat that is to move.
struct Seat<B> {
    view: View,
    policy: Policy,
    /// The planes that it was last shown, and the sum of their rows.
    layers: [B; MOST_LAYERS],
    sum: Hidden,
}

/// A network for `P` players, ready for boards of bits `B`.
pub(crate) struct NetworkEvaluator<B, const P: usize> {
    shape: Shape,
    is_plain: bool,
    /// For each bank, a row for each input.
    input: Vec<Vec<Row<i16, BANK>>>,
    value: Vec<Row<f32, INNER>>,
    seats: [Seat<B>; P],
    cache: ThreatCache<B>,
    no_threats: Threats<B>,
    /// The hidden layer before its ReLU, and where the threats are, for the position last shown.
    hidden: Hidden,
    threats: [Option<usize>; P],
    /// That position's key, with two players.
    shown: Option<u64>,
    /// Room for the inputs that have turned off, for those that have turned on, and for the facts.
    changes: [[u16; MOST_CHANGES]; 2],
    facts: [u16; MOST_FACTS],
}

impl<B: Bits, const P: usize> NetworkEvaluator<B, P> {
    pub(crate) fn new(network: &Network) -> Box<Self> {
        let Network { shape, ref weights, is_plain, .. } = *network;
        let (sections, banks) = (shape.sections(), shape.hidden / BANK);
        let input = weights[sections.input.range()].as_chunks().0;
        let bank = |bank| input.iter().skip(bank).step_by(banks).copied().map(Row).collect();
        let value = weights[sections.value.range()].iter();
        let value: Vec<f32> = value.map(|&weight| f32::from(weight) / FINE_SCALE).collect();
        let hidden = [Row([0; BANK]); MOST_HIDDEN / BANK];
        let seat = |seat| {
            let view = View::new::<B>(shape, seat);
            let policy = Policy::new::<B>(network, &view);
            Seat { view, policy, layers: [B::EMPTY; MOST_LAYERS], sum: hidden }
        };
        Box::new(Self {
            shape,
            is_plain,
            input: (0..banks).map(bank).collect(),
            value: rows(&value),
            seats: from_fn(seat),
            cache: ThreatCache::new(P),
            no_threats: Threats::NONE,
            hidden,
            threats: [None; P],
            shown: None,
            changes: [[0; MOST_CHANGES]; 2],
            facts: [0; MOST_FACTS],
        })
    }

    /// Brings the hidden layer up to date, by the difference from the mover's last position.
    /// The routes count from the mover's.
    #[inline(never)]
    fn show(&mut self, board: &Board<B>, routes: [&Route<B>; P]) {
        vectorised(
            #[inline(always)]
            || {
                for (turns, route) in routes.into_iter().enumerate() {
                    let seat = board.seat_after::<P>(turns);
                    self.threats[turns] =
                        match !self.is_plain && board.fences_against::<P>(seat) > 0 {
                            true => Some(self.cache.find(board, seat, route)),
                            false => None,
                        };
                }
                self.accumulate(board, routes);
            },
        );
    }

    #[inline(always)]
    fn accumulate(&mut self, board: &Board<B>, routes: [&Route<B>; P]) {
        let Seat { view, layers, sum: sums, .. } = &mut self.seats[board.mover() % P];
        let threats = self.threats.map(|it| it.map_or(&self.no_threats, |it| self.cache.get(it)));
        let scene = Scene { board, view, routes, threats, is_plain: self.is_plain };
        let ([off, on], facts) = (&mut self.changes, &mut self.facts);
        let (mut offs, mut ons, mut stated) = (0, 0, 0);
        scene.planes(
            #[inline(always)]
            |layer, first, kind, now| {
                let before = std::mem::replace(&mut layers[layer], now);
                for bit in ((now | before) & !(now & before)).indices() {
                    let input = first as u16 + view.place(Step::new(kind, bit));
                    (off[offs % MOST_CHANGES], on[ons % MOST_CHANGES]) = (input, input);
                    let lit = usize::from(now.has(bit));
                    (offs, ons) = (offs + 1 - lit, ons + lit);
                }
            },
        );
        scene.facts(
            #[inline(always)]
            |input| {
                facts[stated % MOST_FACTS] = input as u16;
                stated += 1;
            },
        );
        for ((weights, kept), hidden) in self.input.iter().zip(sums).zip(&mut self.hidden) {
            for part in 0..BANK / PART {
                let row = |input: u16| &weights[usize::from(input)].0.as_chunks::<PART>().0[part];
                let kept = &mut kept.0.as_chunks_mut::<PART>().0[part];
                let mut sum = *kept;
                for &input in &off[..offs] {
                    combine(&mut sum, row(input), i16::wrapping_sub);
                }
                for &input in &on[..ons] {
                    combine(&mut sum, row(input), i16::wrapping_add);
                }
                *kept = sum;
                for &input in &facts[..stated] {
                    combine(&mut sum, row(input), i16::wrapping_add);
                }
                hidden.0.as_chunks_mut::<PART>().0[part] = sum;
            }
        }
    }

    /// The first `N` seats' logits in the position last shown, at the scale of the inputs.
    #[inline(never)]
    fn logits<const N: usize>(&self, phase: usize) -> [f32; N] {
        vectorised(
            #[inline(always)]
            || {
                let count = self.shape.value_rows();
                let (weights, last) =
                    self.value[phase * count..][..count].split_at(self.shape.hidden);
                let mut inner = last[0].0.map(|bias| bias * INPUT_SCALE);
                for (weights, hidden) in weights.as_chunks::<BANK>().0.iter().zip(&self.hidden) {
                    for unit in active(hidden, 0) {
                        let level = f32::from(hidden.0[unit]);
                        combine(&mut inner, &weights[unit].0, |sum, weight| sum + level * weight);
                    }
                }
                let mut logits = [0.0; N];
                for (logit, last) in logits.iter_mut().zip(&last[1..]) {
                    let (mut terms, mut folded) = (inner, [0.0; 8]);
                    combine(
                        &mut terms,
                        &last.0,
                        |sum, weight| if sum > 0.0 { sum } else { 0.0 } * weight,
                    );
                    for eight in std::hint::black_box(terms).as_chunks().0 {
                        combine(&mut folded, eight, |sum, term| sum + term);
                    }
                    *logit = folded.iter().sum();
                }
                logits
            },
        )
    }

    /// Lists the moves of the position last shown.
    #[inline(never)]
    fn list(&self, board: &Board<B>, routes: [&Route<B>; P], most: i32, list: &mut Candidates) {
        let Seat { view, policy, .. } = &self.seats[board.mover() % P];
        let threats = self.threats.map(|it| it.map_or(&self.no_threats, |it| self.cache.get(it)));
        let scene = Scene { board, view, routes, threats, is_plain: self.is_plain };
        vectorised(
            #[inline(always)]
            || policy.list(&scene, &self.hidden[..self.input.len()], most, list),
        );
    }
}

impl<B: Bits> Evaluator for NetworkEvaluator<B, 2> {
    type Bits = B;
    const IS_LEARNED: bool = true;

    fn evaluate(&mut self, node: &Node<B>) -> Score {
        self.show(&node.board, [&node.mine, &node.theirs]);
        self.shown = Some(node.key());
        let [logit] = self.logits(node.board.phase::<2>());
        ((logit * (LOGIT as f32 / INPUT_SCALE)) as Score).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    fn list_moves(&mut self, node: &Node<B>, most_surprisal: i32, list: &mut Candidates) {
        let routes = [&node.mine, &node.theirs];
        if self.shown.replace(node.key()) != self.shown {
            self.show(&node.board, routes);
        }
        self.list(&node.board, routes, most_surprisal, list);
    }
}

/// Here routes and shares count from the first seat.
impl<B: Bits> NetworkEvaluator<B, 4> {
    /// The network corrects the handmade formula, which spares it learning the plain race.
    pub(crate) fn shares(&mut self, board: &Board<B>, routes: &[Route<B>; 4]) -> Shares {
        self.show(board, from_fn(|turns| &routes[board.seat_after::<4>(turns)]));
        let mut learned: Shares = self.logits(board.phase::<4>());
        learned.rotate_right(board.mover());
        let race = race_logits(board, routes.map(|route| route.length));
        softmax(from_fn(|seat| race[seat] + learned[seat] / INPUT_SCALE))
    }

    /// The legal moves with at most `most_surprisal`, and all the pawn's.
    pub(crate) fn moves(
        &mut self,
        board: &Board<B>,
        routes: &[Route<B>; 4],
        most_surprisal: i32,
    ) -> impl Iterator<Item = (Step, i32)> {
        let routes = from_fn(|turns| &routes[board.seat_after::<4>(turns)]);
        let mut list = Candidates::default();
        self.show(board, routes);
        self.list(board, routes, most_surprisal, &mut list);
        // A fence that seals a pawn off is known only where a rival could place it.
        let legal = self.threats[0].is_none().then(|| board.legal_fences());
        list.unsorted()
            .filter(move |&(step, _)| !step.is_fence() || legal.is_none_or(|it| it.has(step)))
    }
}
