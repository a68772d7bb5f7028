//! The network in floating point: one sample's losses, and their gradient.

use super::{Losses, Sample};
use crate::quoridor::bits::{Bits, Narrow};
use crate::quoridor::board::Step;
use crate::quoridor::engine::network::inputs::{self, OUTPUTS, TRAIT_OUTPUTS, TRAITS};
use crate::quoridor::engine::network::{
    HIDDEN, INNER, NEAR, POLICY, POLICY_BIAS, VALUE, VALUE_ROWS,
};
use crate::quoridor::engine::node::Node;

/// How much of the value's target is hindsight, the rest being the position's own search.
const HINDSIGHT_SHARE: f32 = 0.7;
/// The policy's loss counts for this much of the value's.
const POLICY_WEIGHT: f32 = 0.12;
/// The price of an active hidden unit, since each takes the search time.
const SPARSITY: f32 = 0.0003;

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

#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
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

/// One sample's passage through the network and back.
pub(super) struct Pass<'a> {
    weights: &'a [f32],
    gradient: &'a mut [f32],
    node: &'a Node<Narrow>,
    hidden: [f32; HIDDEN],
    /// The hidden units that are above zero.
    active: &'a [u8],
    /// The loss's slope at each of those.
    slopes: [f32; HIDDEN],
}

/// Adds the sample's gradient to `gradient`.
#[inline(always)]
pub(super) fn accumulate(
    weights: &[f32],
    gradient: &mut [f32],
    node: &Node<Narrow>,
    sample: &Sample,
    lit: &mut Vec<u16>,
) -> Losses {
    let (planes, facts) = inputs::inputs(node);
    lit.clear();
    lit.extend(facts);
    for (plane, bits) in planes.into_iter().enumerate() {
        lit.extend(bits.indices().map(|bit| inputs::plane_input(node.board.mover(), plane, bit)));
    }
    let mut hidden = [0.0; HIDDEN];
    for &input in lit.iter() {
        add(&mut hidden, row(weights, usize::from(input) * HIDDEN), 1.0);
    }
    let (mut active, mut count) = ([0; HIDDEN], 0);
    for (unit, &level) in hidden.iter().enumerate() {
        active[count % HIDDEN] = unit as u8;
        count += usize::from(level > 0.0);
    }

    let mut pass =
        Pass { weights, gradient, node, hidden, active: &active[..count], slopes: [0.0; HIDDEN] };
    let target = (f32::from(sample.hindsight) * HINDSIGHT_SHARE
        + f32::from(sample.searched) * (1.0 - HINDSIGHT_SHARE))
        / 255.0;
    let value = pass.value(target);
    // In a lopsided position, which move the search preferred is mostly chance.
    let weight = if (6..250).contains(&sample.searched) { 1.0 } else { 0.3 };
    let policy = pass.policy(sample.best, weight * POLICY_WEIGHT);
    let slopes = pass.slopes;
    for &input in lit.iter() {
        add(row_mut(gradient, usize::from(input) * HIDDEN), &slopes, 1.0);
    }
    Losses { value: value.into(), policy: policy.into(), active_units: count as f64 }
}

impl Pass<'_> {
    /// Descends the cross-entropy with `target`, and returns the squared error.
    #[inline(always)]
    fn value(&mut self, target: f32) -> f32 {
        let start =
            |row: usize| VALUE.start + (inputs::phase(self.node) * VALUE_ROWS + row) * INNER;
        let mut inner: [f32; INNER] = *row(self.weights, start(HIDDEN));
        for unit in self.active.iter().map(|&unit| usize::from(unit)) {
            add(&mut inner, row(self.weights, start(unit)), self.hidden[unit]);
        }
        inner.iter_mut().for_each(|level| *level = level.max(0.0));
        let last: &[f32; INNER] = row(self.weights, start(HIDDEN + 1));
        let error = 1.0 / (1.0 + (-dot(&inner, last)).exp()) - target;

        let mut slopes = [0.0; INNER];
        for lane in 0..INNER {
            slopes[lane] = if inner[lane] > 0.0 { error * last[lane] } else { 0.0 };
        }
        add(row_mut(self.gradient, start(HIDDEN + 1)), &inner, error);
        add(row_mut(self.gradient, start(HIDDEN)), &slopes, 1.0);
        for unit in self.active.iter().map(|&unit| usize::from(unit)) {
            add(row_mut(self.gradient, start(unit)), &slopes, self.hidden[unit]);
            self.slopes[unit] = SPARSITY + dot(&slopes, row(self.weights, start(unit)));
        }
        error * error
    }

    /// Descends the cross-entropy with the best move, times `weight`, and returns it.
    #[inline(always)]
    fn policy(&mut self, best: Step, weight: f32) -> f32 {
        let mut outputs: [f32; OUTPUTS] = *row(self.weights, POLICY_BIAS.start);
        for unit in self.active.iter().map(|&unit| usize::from(unit)) {
            add(&mut outputs, row(self.weights, POLICY.start + unit * OUTPUTS), self.hidden[unit]);
        }
        let (node, seat) = (self.node, self.node.board.mover());
        let bits = |fences| u128::from_le_bytes(inputs::rows(seat, fences));
        let open = bits(node.open_fences());
        let traits = inputs::traits(node).map(|fences| bits(fences) & open);
        let trait_output =
            |fence: u8, index: usize| TRAIT_OUTPUTS + usize::from(fence / 64) * TRAITS + index;
        let origins = inputs::nearness_origins(node).map(|origin| NEAR.start + origin);

        // The fences' logits, then the pawn moves'.
        let (mut logits, mut chosen) = ([f32::MIN; 144], None);
        let mut fences: [f32; 128] = *row(&outputs, 0);
        for (rank, eight) in fences.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            for origin in origins {
                add(eight, row(self.weights, origin + inputs::nearness_offset(rank)), 1.0);
            }
        }
        for (index, having) in traits.into_iter().enumerate() {
            having.indices().for_each(|fence| {
                fences[usize::from(fence)] += outputs[trait_output(fence, index)]
            });
        }
        for fence in open.indices() {
            logits[usize::from(fence)] = fences[usize::from(fence)];
            chosen = if inputs::output_fence(seat, fence) == best {
                Some(usize::from(fence))
            } else {
                chosen
            };
        }
        let walks = || (128..144).zip(node.board.pawn_targets().indices());
        for (place, target) in walks() {
            logits[place] =
                inputs::pawn_outputs(node, target).iter().map(|&output| outputs[output]).sum();
            chosen = if Step::pawn(target) == best { Some(place) } else { chosen };
        }
        let Some(chosen) = chosen else { return 0.0 };

        let top = logits.iter().copied().fold(f32::MIN, f32::max);
        let mut errors = logits;
        errors.iter_mut().for_each(|logit| *logit = quick_exp(*logit - top));
        let total = dot(&errors, &[1.0; 144]);
        let loss = (total / errors[chosen]).ln();
        errors.iter_mut().for_each(|error| *error *= weight / total);
        errors[chosen] -= weight;

        let mut slopes = [0.0; OUTPUTS];
        slopes[..128].copy_from_slice(&errors[..128]);
        for (index, having) in traits.into_iter().enumerate() {
            having
                .indices()
                .for_each(|fence| slopes[trait_output(fence, index)] += errors[usize::from(fence)]);
        }
        for (place, target) in walks() {
            inputs::pawn_outputs(node, target)
                .iter()
                .for_each(|&output| slopes[output] += errors[place]);
        }
        for (rank, eight) in errors[..128].as_chunks::<8>().0.iter().enumerate() {
            for origin in origins {
                add(row_mut(self.gradient, origin + inputs::nearness_offset(rank)), eight, 1.0);
            }
        }
        add(row_mut(self.gradient, POLICY_BIAS.start), &slopes, 1.0);
        for unit in self.active.iter().map(|&unit| usize::from(unit)) {
            let start = POLICY.start + unit * OUTPUTS;
            add(row_mut(self.gradient, start), &slopes, self.hidden[unit]);
            self.slopes[unit] += dot(&slopes, row(self.weights, start));
        }
        loss
    }
}
