use super::{Sample, gradient};
use crate::Chance;
use crate::quoridor::bits::Narrow;
use crate::quoridor::board::Board;
use crate::quoridor::engine::network::simd::widely_vectorised;
use crate::quoridor::engine::network::{Network, SECTIONS, WEIGHTS};

const WEIGHT_DECAY: f32 = 0.05;

/// Means over some samples.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Losses {
    /// The squared error of the winning chances.
    pub value: f64,
    /// The cross-entropy of the best move.
    pub policy: f64,
    /// The hidden units above zero. The fewer, the faster the search.
    pub active_units: f64,
}

/// One number for each weight, starting on a cache line as the vector loads like.
struct Aligned(Vec<f32>);

impl Aligned {
    fn zeros() -> Self {
        Self(vec![0.0; WEIGHTS + 16])
    }

    fn get(&mut self) -> &mut [f32] {
        let skip = self.0.as_ptr().align_offset(64).min(16);
        &mut self.0[skip..skip + WEIGHTS]
    }
}

/// Fits a network to samples with AdamW.
pub struct Trainer {
    weights: Aligned,
    gradient: Aligned,
    momentum: Aligned,
    variance: Aligned,
    steps: i32,
    chance: Chance,
}

impl Trainer {
    /// The samples behind each step.
    const BATCH: usize = 2048;

    /// Starts from a network, or from small random weights.
    pub fn new(start: Option<&Network>, seed: u64) -> Self {
        let (mut weights, mut chance) = (Aligned::zeros(), Chance::new(seed));
        for (section, spread) in SECTIONS.into_iter().zip([0.05, 0.05, 0.0, 0.0, 0.15]) {
            for index in section.range() {
                weights.get()[index] = match start {
                    Some(Network(start)) => f32::from(start[index]) / section.scale,
                    None => (chance.fraction() as f32 * 2.0 - 1.0) * spread,
                };
            }
        }
        let [gradient, momentum, variance] = [(); 3].map(|()| Aligned::zeros());
        Self { weights, gradient, momentum, variance, steps: 0, chance }
    }

    /// Learns from one batch drawn from `samples`, half of it mirrored.
    pub fn step(&mut self, samples: &[Sample], rate: f32) -> Losses {
        let mut batch: Vec<Sample> =
            (0..Self::BATCH).filter_map(|_| self.chance.pick(samples).copied()).collect();
        batch.iter_mut().step_by(2).for_each(|sample| *sample = sample.mirrored());
        let losses = self.measure(&batch);
        self.steps = self.steps.saturating_add(1);
        let rate =
            rate * (1.0 - 0.995f32.powi(self.steps)).sqrt() * (self.steps as f32 / 50.0).min(1.0);
        let decay = 1.0 - rate * WEIGHT_DECAY;
        let weights = self.weights.get().iter_mut().zip(self.gradient.get());
        let moments = self.momentum.get().iter_mut().zip(self.variance.get());
        widely_vectorised(
            #[inline(always)]
            || {
                // The tiny terms keep idle weights' numbers clear of the slow subnormal range.
                for ((weight, slope), (momentum, variance)) in weights.zip(moments) {
                    *momentum = 0.9 * *momentum + 0.1 * *slope + 1e-20;
                    *variance = 0.995 * *variance + 0.005 * *slope * *slope + 1e-6;
                    *weight = *weight * decay - rate * *momentum / variance.sqrt();
                }
            },
        );
        losses
    }

    /// The losses on `samples`, without learning from them.
    pub fn measure(&mut self, samples: &[Sample]) -> Losses {
        let (weights, gradient) = (self.weights.get(), self.gradient.get());
        gradient.fill(0.0);
        let (empty, mut lit) = (Board::<Narrow>::new(9, 2, 0), Vec::new());
        let (mut mean, count) = (Losses::default(), samples.len() as f64);
        widely_vectorised(
            #[inline(always)]
            || {
                for sample in samples {
                    let Some(node) = sample.node(&empty) else { continue };
                    let losses = gradient::accumulate(weights, gradient, &node, sample, &mut lit);
                    mean.value += losses.value / count;
                    mean.policy += losses.policy / count;
                    mean.active_units += losses.active_units / count;
                }
            },
        );
        mean
    }

    /// The weights so far, quantised.
    pub fn network(&mut self) -> Network {
        let scales = SECTIONS.iter().flat_map(|section| section.range().map(|_| section.scale));
        Network(
            self.weights
                .get()
                .iter()
                .zip(scales)
                .map(|(weight, scale)| (weight * scale).round() as i16)
                .collect(),
        )
    }
}
