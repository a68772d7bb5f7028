use super::Probability;
use crate::Chance;

/// A finite population. In each step one individual, drawn in proportion to its average payoff
/// against all the others, has an offspring, which replaces one drawn evenly (perhaps its parent).
#[derive(Clone, Debug)]
pub(super) struct Moran<'a> {
    payoffs: &'a [Vec<f64>],
    counts: Vec<u32>,
    size: usize,
    /// What one individual of each strategy earns against everyone else.
    earnings: Vec<f64>,
}

impl<'a> Moran<'a> {
    /// `payoffs[a][b]`, never negative, is what `a` earns against `b`.
    pub(super) fn new(payoffs: &'a [Vec<f64>], counts: Vec<u32>) -> Self {
        let earnings = |(own, row): (usize, &Vec<f64>)| {
            let all = row.iter().zip(&counts).map(|(payoff, &count)| payoff * f64::from(count));
            all.sum::<f64>() - row[own]
        };
        let earnings = payoffs.iter().enumerate().map(earnings).collect();
        Self { payoffs, size: counts.iter().sum::<u32>() as usize, counts, earnings }
    }

    /// How many play each strategy.
    pub(super) fn counts(&self) -> &[u32] {
        &self.counts
    }

    /// The strategy that everyone plays, if there is one.
    pub(super) fn fixed(&self) -> Option<usize> {
        self.counts.iter().position(|&count| count as usize == self.size)
    }

    /// One birth and one death.
    pub(super) fn step(&mut self, mutation: Probability, chance: &mut Chance) {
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
