//! Evolution in a finite population, where luck counts.

use serde::{Deserialize, Serialize};

use super::evolution::is_charted;
use super::{Experiment, Population, Probability, Progress};
use crate::Chance;

/// How one run of the process ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Ending {
    /// The place and the number of each strategy that is left.
    pub(super) survivors: Vec<(usize, u32)>,
    /// The most numerous. A tie is settled by lot.
    pub(super) winner: Option<usize>,
    /// For the first run alone, some generations with every strategy's number.
    pub(super) chart: Vec<(u32, Vec<u32>)>,
}

impl Ending {
    /// Plays one run, which has chance of its own. A generation is a step for each individual.
    pub(super) fn of_run(
        run: usize,
        experiment: &Experiment,
        payoffs: &[Vec<f64>],
        weights: &[u32],
        progress: Progress,
    ) -> Self {
        let Population { generations, size, mutation, .. } = experiment.population;
        let chance = &mut Chance::stream(experiment.seed, run as u64 + 1);
        let mut moran = Moran::new(payoffs, apportion(weights, size, chance));
        let mut chart = Vec::new();
        for generation in 0..=generations {
            let settled = mutation == Probability::default() && moran.fixed().is_some();
            if generation > 0 && !settled {
                (0..size).for_each(|_| moran.step(mutation, chance));
            }
            if run == 0 && is_charted(generation, generations) {
                chart.push((generation, moran.counts.clone()));
            }
            if generation.is_multiple_of(100_000u32.div_ceil(size)) {
                progress(f64::from(generation) / f64::from(generations));
            }
        }
        let counts = moran.counts;
        let most = counts.iter().max();
        let leaders: Vec<usize> = (0..counts.len()).filter(|&n| Some(&counts[n]) == most).collect();
        let survivors = counts.into_iter().enumerate().filter(|&(_, count)| count > 0).collect();
        Self { survivors, winner: chance.pick(&leaders).copied(), chart }
    }
}

/// A finite population. In each step one individual, drawn in proportion to its average payoff
/// against all the others, has an offspring, which replaces one drawn evenly (perhaps its parent).
#[derive(Clone, Debug)]
struct Moran<'a> {
    payoffs: &'a [Vec<f64>],
    counts: Vec<u32>,
    size: usize,
    /// What one individual of each strategy earns against everyone else.
    earnings: Vec<f64>,
}

impl<'a> Moran<'a> {
    /// `payoffs[a][b]`, never negative, is what `a` earns against `b`.
    fn new(payoffs: &'a [Vec<f64>], counts: Vec<u32>) -> Self {
        let earnings = |(own, row): (usize, &Vec<f64>)| {
            let all = row.iter().zip(&counts).map(|(payoff, &count)| payoff * f64::from(count));
            all.sum::<f64>() - row[own]
        };
        let earnings = payoffs.iter().enumerate().map(earnings).collect();
        Self { payoffs, size: counts.iter().sum::<u32>() as usize, counts, earnings }
    }

    /// The strategy that everyone plays, if there is one.
    fn fixed(&self) -> Option<usize> {
        self.counts.iter().position(|&count| count as usize == self.size)
    }

    /// One birth and one death.
    fn step(&mut self, mutation: Probability, chance: &mut Chance) {
        let born = match mutation.happens(chance) {
            true => chance.below(self.counts.len()),
            false => self.parent(chance),
        };
        let dead = self.anyone(chance);
        if born != dead {
            self.counts[born] += 1;
            self.counts[dead] -= 1;
            for (earnings, row) in self.earnings.iter_mut().zip(self.payoffs) {
                *earnings += row[born] - row[dead];
            }
        }
    }

    fn parent(&self, chance: &mut Chance) -> usize {
        let weights =
            || self.counts.iter().zip(&self.earnings).map(|(&n, e)| f64::from(n) * e.max(0.0));
        let mut left = chance.fraction() * weights().sum::<f64>();
        let drawn = weights().position(|weight| {
            left -= weight;
            left < 0.0
        });
        // Where nobody earns anything, all are equally fit.
        drawn.unwrap_or_else(|| self.anyone(chance))
    }

    fn anyone(&self, chance: &mut Chance) -> usize {
        let mut left = chance.below(self.size) as i64;
        let drawn = self.counts.iter().position(|&count| {
            left -= i64::from(count);
            left < 0
        });
        drawn.unwrap_or_default()
    }
}

/// Whole individuals for the weights. Fractions are rounded up or down by systematic sampling, so
/// that over many runs nobody gains from the rounding.
fn apportion(weights: &[u32], size: u32, chance: &mut Chance) -> Vec<u32> {
    let total: u64 = weights.iter().copied().map(u64::from).sum();
    let mut carried = chance.below(total as usize) as u64;
    let count = |&weight: &u32| {
        let due = carried + u64::from(weight) * u64::from(size);
        carried = due % total;
        (due / total) as u32
    };
    weights.iter().map(count).collect()
}
