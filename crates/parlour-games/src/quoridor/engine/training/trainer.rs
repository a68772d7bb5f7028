use std::thread;

use super::Sample;
use super::gradient::Passes;
use crate::Chance;
use crate::quoridor::Setup;
use crate::quoridor::engine::network::Network;
use crate::quoridor::engine::network::shape::{BANK, Shape};
use crate::quoridor::engine::network::simd::widely_vectorised;

const WEIGHT_DECAY: f32 = 0.05;
const EPSILON: f32 = 0.01;
/// The inputs for squares and fences learn more slowly than the facts, since they can tell one game
/// from another and so learn its result by heart.
const LAYERS_RATE: f32 = 0.3;

/// Means over some samples.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Losses {
    /// The squared error of the winning chances.
    pub value: f64,
    /// The cross-entropy of the best move, where a sample names one.
    pub policy: f64,
    /// The hidden units above zero. The fewer, the faster the search.
    pub active_units: f64,
}

impl Losses {
    fn add(&mut self, other: Self, share: f64) {
        self.value += other.value * share;
        self.policy += other.policy * share;
        self.active_units += other.active_units * share;
    }
}

/// One number for each weight, starting on a cache line as the vector loads like.
struct Aligned(Vec<f32>);

impl Aligned {
    fn zeros(shape: Shape) -> Self {
        Self(vec![0.0; shape.weights() + 16])
    }

    fn get(&mut self) -> &mut [f32] {
        let (skip, length) = (self.0.as_ptr().align_offset(64).min(16), self.0.len() - 16);
        &mut self.0[skip..skip + length]
    }
}

/// Does each job on a thread of its own, and the first on this one.
fn side_by_side<J: Send, T: Send>(
    mut jobs: impl Iterator<Item = J>,
    work: impl Fn(J) -> T + Sync,
) -> Vec<T> {
    thread::scope(|scope| {
        let first = jobs.next();
        let others: Vec<_> = jobs.map(|job| scope.spawn(|| work(job))).collect();
        let join = |other: thread::ScopedJoinHandle<T>| other.join().expect("a job does not panic");
        first.map(&work).into_iter().chain(others.into_iter().map(join)).collect()
    })
}

/// Weights are updated in runs of this length, whose slopes stay in the cache.
const RUN: usize = 1024;

/// One step of AdamW.
struct Update<'a> {
    /// Those of a batch's parts, which are yet to be added up.
    gradients: Vec<&'a [f32]>,
    rate: f32,
    /// Makes up for the variance's having started at zero.
    unbias: f32,
    first_fact: usize,
}

impl Update<'_> {
    /// Moves the weights from `first` on.
    #[inline(always)]
    fn apply(&self, first: usize, weights: &mut [f32], momentum: &mut [f32], variance: &mut [f32]) {
        let decay = 1.0 - self.rate * WEIGHT_DECAY;
        for (run, weights) in (0..).step_by(RUN).zip(weights.chunks_mut(RUN)) {
            let rate = self.rate * if first + run < self.first_fact { LAYERS_RATE } else { 1.0 };
            let mut slopes = [0.0; RUN];
            for gradient in &self.gradients {
                slopes.iter_mut().zip(&gradient[first + run..]).for_each(|(sum, it)| *sum += it);
            }
            let moments = momentum[run..].iter_mut().zip(&mut variance[run..]);
            // The tiny terms keep idle weights' numbers clear of the slow subnormal range.
            for ((weight, slope), (momentum, variance)) in
                weights.iter_mut().zip(&slopes).zip(moments)
            {
                *momentum = 0.9 * *momentum + 0.1 * slope + 1e-20;
                *variance = 0.995 * *variance + 0.005 * slope * slope + 1e-20;
                let spread = (*variance * self.unbias).sqrt() + EPSILON;
                *weight = *weight * decay - rate * *momentum / spread;
            }
        }
    }
}

/// Fits a network to samples with AdamW.
pub struct Trainer {
    shape: Shape,
    weights: Aligned,
    /// For each thread, the gradient of its part of a batch.
    parts: Vec<(Passes, Aligned)>,
    momentum: Aligned,
    variance: Aligned,
    steps: i32,
    chance: Chance,
}

impl Trainer {
    /// The samples behind each step.
    pub const BATCH: usize = 2048;

    /// Small random weights for a game, to start from when there is nothing better.
    pub fn untaught(setup: &Setup, seed: u64) -> Network {
        let shape = Shape { size: setup.size().into(), players: setup.players(), hidden: BANK };
        let (mut network, mut chance) = (Network::zeros(shape), Chance::new(seed));
        let spreads = [0.08 / shape.players as f32, 0.05, 0.0, 0.0, 0.15];
        for (section, spread) in shape.sections().all().into_iter().zip(spreads) {
            for weight in &mut network.weights[section.range()] {
                *weight = ((chance.fraction() as f32 * 2.0 - 1.0) * spread * section.scale).round()
                    as i16;
            }
        }
        network.weights[..shape.seat_facts(0) * shape.hidden].fill(0);
        network
    }

    /// The seed fixes the order of the samples. The threads change nothing but rounding.
    pub fn new(start: &Network, seed: u64, threads: usize) -> Self {
        let shape = start.shape;
        let [mut weights, momentum, variance] = [shape; 3].map(Aligned::zeros);
        for ((weight, &whole), scale) in
            weights.get().iter_mut().zip(&start.weights).zip(scales(shape))
        {
            *weight = f32::from(whole) / scale;
        }
        let parts =
            (0..threads.max(1)).map(|_| (Passes::new(shape), Aligned::zeros(shape))).collect();
        Self { shape, weights, parts, momentum, variance, steps: 0, chance: Chance::new(seed) }
    }

    /// Learns from one batch drawn from `samples`. With two players, half of it is mirrored.
    pub fn step(&mut self, samples: &[Sample], rate: f32) -> Losses {
        let mut batch: Vec<Sample> =
            (0..Self::BATCH).filter_map(|_| self.chance.pick(samples).copied()).collect();
        if self.shape.players == 2 {
            batch.iter_mut().step_by(2).for_each(|sample| *sample = sample.mirrored());
        }
        let losses = self.measure(&batch);
        self.steps = self.steps.saturating_add(1);
        let length = self.shape.weights().div_ceil(self.parts.len()).next_multiple_of(RUN);
        let update = Update {
            gradients: self.parts.iter_mut().map(|(_, gradient)| &*gradient.get()).collect(),
            rate: rate * (self.steps as f32 / 50.0).min(1.0),
            unbias: 1.0 / (1.0 - 0.995f32.powi(self.steps)),
            first_fact: self.shape.seat_facts(0) * self.shape.hidden,
        };
        let numbers = [&mut self.weights, &mut self.momentum, &mut self.variance];
        let [weights, momentum, variance] = numbers.map(|it| it.get().chunks_mut(length));
        let shares = (0..).step_by(length).zip(weights.zip(momentum.zip(variance)));
        side_by_side(shares, |(first, (weights, (momentum, variance)))| {
            widely_vectorised(
                #[inline(always)]
                || update.apply(first, weights, momentum, variance),
            );
        });
        losses
    }

    /// The losses on `samples`, without learning from them.
    pub fn measure(&mut self, samples: &[Sample]) -> Losses {
        let (weights, players) = (&*self.weights.get(), self.shape.players);
        let length = samples.len().div_ceil(self.parts.len());
        let sums = side_by_side(self.parts.iter_mut().enumerate(), |(part, (passes, gradient))| {
            let (gradient, mut sum, mut with_moves) = (gradient.get(), Losses::default(), 0);
            gradient.fill(0.0);
            widely_vectorised(
                #[inline(always)]
                || {
                    for sample in samples.iter().skip(part * length).take(length) {
                        let losses = match players {
                            2 => passes.accumulate::<2>(weights, gradient, sample),
                            _ => passes.accumulate::<4>(weights, gradient, sample),
                        };
                        with_moves += usize::from(sample.has_move());
                        sum.add(losses.unwrap_or_default(), 1.0);
                    }
                },
            );
            (sum, with_moves)
        });
        let mut mean = Losses::default();
        sums.iter().for_each(|&(sum, _)| mean.add(sum, 1.0 / samples.len() as f64));
        let with_moves: usize = sums.iter().map(|&(_, count)| count).sum();
        mean.policy *= samples.len() as f64 / with_moves.max(1) as f64;
        mean
    }

    /// The weights so far, quantised.
    pub fn network(&mut self) -> Network {
        let weights = self.weights.get().iter().zip(scales(self.shape));
        let weights = weights.map(|(weight, scale)| (weight * scale).round() as i16).collect();
        Network { weights, ..Network::zeros(self.shape) }
    }
}

/// For each weight, the whole number that stands for 1.0.
fn scales(shape: Shape) -> impl Iterator<Item = f32> {
    shape
        .sections()
        .all()
        .into_iter()
        .flat_map(|section| section.range().map(move |_| section.scale))
}
