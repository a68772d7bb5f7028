//! The network in floating point: one sample's losses, and their gradient.

use std::array::from_fn;

use super::{Losses, Sample};
use crate::quoridor::bits::{Bits, Fences, Wide};
use crate::quoridor::board::{Board, Step};
use crate::quoridor::engine::network::scene::{MOST_TRAITS, Scene};
use crate::quoridor::engine::network::shape::{BANK, INNER, PADDING, Sections, Shape, traits};
use crate::quoridor::engine::network::threats::Threats;
use crate::quoridor::engine::network::view::View;
use crate::quoridor::engine::puct_policy::{Shares, race_logits, softmax};
use crate::quoridor::route::{Route, Wavefronts};

/// How much of the value's target is hindsight. The rest is the position's own search.
const HINDSIGHT_SHARE: f32 = 0.7;
/// The policy's loss counts for this much of the value's.
const POLICY_WEIGHT: f32 = 0.18;
/// The price of an active hidden unit, since each takes the search time.
const SPARSITY: f32 = 0.00015;

#[inline(always)]
fn row<const N: usize>(values: &[f32], start: usize) -> &[f32; N] {
    &values[start..start + N].as_chunks().0[0]
}

#[inline(always)]
fn row_mut<const N: usize>(values: &mut [f32], start: usize) -> &mut [f32; N] {
    &mut values[start..start + N].as_chunks_mut().0[0]
}

#[inline(always)]
fn add<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    for lane in 0..N {
        sum[lane] += factor * row[lane];
    }
}

/// For a length that is a multiple of `N`.
#[inline(always)]
fn add_run<const N: usize>(sum: &mut [f32], run: &[f32], factor: f32) {
    for (sum, row) in sum.as_chunks_mut::<N>().0.iter_mut().zip(run.as_chunks().0) {
        add(sum, &{ *row }, factor);
    }
}

/// For a length that is a multiple of 16.
#[inline(always)]
fn dot(one: &[f32], other: &[f32]) -> f32 {
    let mut lanes = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    // Left to itself, the compiler narrows the loop above to match the last additions.
    let lanes = std::hint::black_box(lanes);
    // Unlike `sum`, this order lets the additions run side by side.
    let eight: [f32; 8] = std::array::from_fn(|lane| lanes[lane] + lanes[lane + 8]);
    let four: [f32; 4] = std::array::from_fn(|lane| eight[lane] + eight[lane + 4]);
    (four[0] + four[2]) + (four[1] + four[3])
}

/// Close to `exp` for an argument that is not positive, and vectorisable.
#[inline(always)]
fn quick_exp(power: f32) -> f32 {
    let mut value = 1.0 + power.max(-30.0) / 1024.0;
    for _ in 0..10 {
        value *= value;
    }
    value
}

/// Passes samples through a network and back.
pub(super) struct Passes {
    shape: Shape,
    sections: Sections,
    empty: Board<Wide>,
    /// For each seat.
    views: Vec<View>,
    wavefronts: Wavefronts<Wide>,
    /// The inputs that are on, and the hidden units that are above zero.
    lit: Vec<usize>,
    active: Vec<usize>,
    hidden: Vec<f32>,
    /// The loss's slope at each hidden unit.
    slopes: Vec<f32>,
    /// The policy's outputs, and the loss's slope at each.
    outputs: Vec<f32>,
    errors: Vec<f32>,
}

impl Passes {
    pub(super) fn new(shape: Shape) -> Self {
        let sections = shape.sections();
        Self {
            shape,
            sections,
            empty: Board::new(shape.size as u8, shape.players as u8, 0),
            views: (0..shape.players).map(|seat| View::new::<Wide>(shape, seat)).collect(),
            wavefronts: Wavefronts::new(),
            lit: Vec::new(),
            active: Vec::new(),
            hidden: vec![0.0; shape.hidden],
            slopes: vec![0.0; shape.hidden],
            outputs: vec![0.0; sections.policy.width],
            errors: vec![0.0; sections.policy.width],
        }
    }

    /// Adds a sample's gradient to `gradient`, unless it is of another game or a pawn is sealed off.
    #[inline(always)]
    pub(super) fn accumulate<const P: usize>(
        &mut self,
        weights: &[f32],
        gradient: &mut [f32],
        sample: &Sample,
    ) -> Option<Losses> {
        (sample.game() == (self.empty.size, P)).then_some(())?;
        let board = &sample.board(&self.empty);
        let none = Route { squares: Wide::EMPTY, cuts: Fences::NONE, length: 0 };
        let (mut routes, mut threats) = ([none; P], [Threats::NONE; P]);
        for turns in 0..P {
            let seat = board.seat_after::<P>(turns);
            routes[turns] = board.route_in(seat, &mut self.wavefronts)?;
            if board.fences_against::<P>(seat) > 0 {
                threats[turns] = Threats::find(board, seat, &routes[turns], &mut self.wavefronts);
            }
        }
        let views = std::mem::take(&mut self.views);
        let (view, routes, threats) =
            (&views[board.mover()], routes.each_ref(), threats.each_ref());
        let scene = Scene { board, view, routes, threats, is_plain: false };

        self.forward(weights, &scene);
        let value = self.value(weights, gradient, &scene, sample);
        // In a lopsided position, which move the search preferred is mostly chance.
        let weight = if (6..250).contains(&sample.searched[board.mover()]) { 1.0 } else { 0.3 };
        let policy = self.policy(weights, gradient, &scene, sample.best, weight * POLICY_WEIGHT);
        for (bank, &slopes) in self.slopes.as_chunks::<BANK>().0.iter().enumerate() {
            for &input in &self.lit {
                add(row_mut(gradient, self.sections.input.at(input, bank * BANK)), &slopes, 1.0);
            }
        }
        self.views = views;
        Some(Losses {
            value: value.into(),
            policy: policy.into(),
            active_units: self.active.len() as f64,
        })
    }

    #[inline(always)]
    fn forward<const P: usize>(&mut self, weights: &[f32], scene: &Scene<Wide, P>) {
        let lit = &mut self.lit;
        lit.clear();
        scene.facts(|input| lit.push(input));
        scene.planes(|_, first, kind, bits| {
            lit.extend(
                bits.indices()
                    .map(|bit| first + usize::from(scene.view.place(Step::new(kind, bit)))),
            );
        });
        for (part, hidden) in self.hidden.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            let mut sum = [0.0; 64];
            for &input in lit.iter() {
                add(&mut sum, row(weights, self.sections.input.at(input, part * 64)), 1.0);
            }
            *hidden = sum;
        }
        self.active.resize(self.shape.hidden, 0);
        let mut count = 0;
        for (unit, &level) in self.hidden.iter().enumerate() {
            self.active[count] = unit;
            count += usize::from(level > 0.0);
        }
        self.active.truncate(count);
        self.slopes.fill(0.0);
    }

    /// Descends the cross-entropy with the sample's chances, and returns the squared error.
    #[inline(always)]
    fn value<const P: usize>(
        &mut self,
        weights: &[f32],
        gradient: &mut [f32],
        Scene { board, routes, .. }: &Scene<Wide, P>,
        sample: &Sample,
    ) -> f32 {
        let (first, bias) = (board.phase::<P>() * self.shape.value_rows(), self.shape.hidden);
        let start = |row: usize| self.sections.value.at(first + row, 0);
        let mut inner: [f32; INNER] = *row(weights, start(bias));
        for &unit in &self.active {
            add(&mut inner, row(weights, start(unit)), self.hidden[unit]);
        }
        inner.iter_mut().for_each(|level| *level = level.max(0.0));
        let last = |turns: usize| row::<INNER>(weights, start(bias + 1 + turns));
        // These count from the mover.
        let shares: Shares = if P == 2 {
            [1.0 / (1.0 + (-dot(&inner, last(0))).exp()), 0.0, 0.0, 0.0]
        } else {
            let race =
                race_logits(board, from_fn(|seat| routes[(seat + P - board.mover()) % P].length));
            softmax(from_fn(|turns| race[board.seat_after::<P>(turns)] + dot(&inner, last(turns))))
        };

        let (mut slopes, mut loss) = ([0.0; INNER], 0.0);
        for (turns, share) in shares.into_iter().enumerate().take(self.shape.judged_seats()) {
            let seat = board.seat_after::<P>(turns);
            let target = f32::from(sample.hindsight[seat]) * HINDSIGHT_SHARE
                + f32::from(sample.searched[seat]) * (1.0 - HINDSIGHT_SHARE);
            let error = share - target / 255.0;
            add(&mut slopes, last(turns), error);
            add(row_mut(gradient, start(bias + 1 + turns)), &inner, error);
            loss += error * error;
        }
        for lane in 0..INNER {
            slopes[lane] = if inner[lane] > 0.0 { slopes[lane] } else { 0.0 };
        }
        add(row_mut(gradient, start(bias)), &slopes, 1.0);
        for &unit in &self.active {
            add(row_mut(gradient, start(unit)), &slopes, self.hidden[unit]);
            self.slopes[unit] = SPARSITY + dot(&slopes, row::<INNER>(weights, start(unit)));
        }
        loss
    }

    /// Descends the cross-entropy with the best move, times `weight`, and returns it.
    #[inline(always)]
    fn policy<const P: usize>(
        &mut self,
        weights: &[f32],
        gradient: &mut [f32],
        scene: &Scene<Wide, P>,
        best: Step,
        weight: f32,
    ) -> f32 {
        let Self { shape, sections, outputs, errors, .. } = self;
        let (view, open, targets) = (scene.view, scene.open_fences(), scene.board.pawn_targets());
        if !(if best.is_fence() { open.has(best) } else { targets.has(best.index()) }) {
            return 0.0;
        }
        // Without a fence to place, only the last outputs matter.
        let from = if open == Fences::NONE { shape.pawn_outputs() / PADDING * PADDING } else { 0 };
        let run = |unit: usize| sections.policy.at(unit, from)..sections.policy.at(unit + 1, 0);
        outputs.copy_from_slice(&weights[sections.policy_bias.range()]);
        for &unit in &self.active {
            add_run::<PADDING>(&mut outputs[from..], &weights[run(unit)], self.hidden[unit]);
        }

        // Each fence's output becomes its logit.
        let (side, mut having) = (shape.size - 1, [Fences::NONE; MOST_TRAITS]);
        scene.traits(|index, fences| having[index] = fences & open);
        let trait_output = |kind, index| {
            shape.trait_output(view.cell(Step::new(kind, 0)).orientation.into(), index)
        };
        let ranks = if open == Fences::NONE { 0 } else { 2 * side };
        let near = |seat: usize, rank: usize| {
            sections.near.start + view.nearness_of_rank(rank, seat, scene.pawn(seat))
        };
        for seat in 0..P {
            for rank in 0..ranks {
                add_run::<2>(
                    &mut outputs[rank * side..][..side],
                    &weights[near(seat, rank)..],
                    1.0,
                );
            }
        }
        for (index, having) in having[..traits(P)].iter().enumerate() {
            for (kind, slots) in
                [(Step::HORIZONTAL, having.horizontal), (Step::VERTICAL, having.vertical)]
            {
                let worth = outputs[trait_output(kind, index)];
                for slot in slots.indices() {
                    outputs[view.output(Step::new(kind, slot))] += worth;
                }
            }
        }

        // The pawn moves' logits follow the fences'.
        let walks = || (2 * side * side..).zip(targets.indices());
        let parts = |target| scene.pawn_outputs(target).map(|output| shape.pawn_outputs() + output);
        errors.fill(f32::MIN);
        for fence in open.steps() {
            errors[view.output(fence)] = outputs[view.output(fence)];
        }
        for (place, target) in walks() {
            errors[place] = parts(target).iter().map(|&output| outputs[output]).sum();
        }
        let walked = walks().find(|&(_, target)| Step::pawn(target) == best);
        let chosen = walked.map_or_else(|| view.output(best), |(place, _)| place);
        let top = errors.iter().copied().fold(f32::MIN, f32::max);
        errors.iter_mut().for_each(|logit| *logit = quick_exp(*logit - top));
        let total = dot(errors, &[1.0; 512]);
        let loss = (total / errors[chosen]).ln();
        errors.iter_mut().for_each(|error| *error *= weight / total);
        errors[chosen] -= weight;

        for (place, target) in walks() {
            let error = std::mem::take(&mut errors[place]);
            parts(target).iter().for_each(|&output| errors[output] += error);
        }
        for (index, having) in having[..traits(P)].iter().enumerate() {
            for (kind, slots) in
                [(Step::HORIZONTAL, having.horizontal), (Step::VERTICAL, having.vertical)]
            {
                let mut sum = 0.0;
                for slot in slots.indices() {
                    sum += errors[view.output(Step::new(kind, slot))];
                }
                errors[trait_output(kind, index)] = sum;
            }
        }
        for seat in 0..P {
            for rank in 0..ranks {
                add_run::<2>(
                    &mut gradient[near(seat, rank)..],
                    &errors[rank * side..][..side],
                    1.0,
                );
            }
        }
        add_run::<PADDING>(&mut gradient[sections.policy_bias.range()], errors, 1.0);
        for &unit in &self.active {
            add_run::<PADDING>(&mut gradient[run(unit)], &errors[from..], self.hidden[unit]);
            self.slopes[unit] += dot(&errors[from..], &weights[run(unit)]);
        }
        loss
    }
}
