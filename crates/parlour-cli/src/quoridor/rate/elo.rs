//! The ratings that best explain a set of results, by the Bradley–Terry model.

/// Elo points in one natural log of odds.
const POINTS: f64 = 400.0 / std::f64::consts::LN_10;
/// How far a first guess may be out. It keeps a player who wins every game finite.
const DOUBT: f64 = 1000.0;

/// Games between two players.
pub(super) struct Meeting {
    pub players: [usize; 2],
    pub games: f64,
    /// The first player's.
    pub points: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub rating: f64,
    /// Half the width of the 95% interval.
    pub margin: f64,
}

/// Each player has a guess at their rating, and whether it is pinned there.
pub(super) fn fit(guesses: &[(f64, bool)], meetings: &[Meeting]) -> Vec<Estimate> {
    let count = guesses.len();
    let mut estimates: Vec<_> =
        guesses.iter().map(|&(rating, _)| Estimate { rating, margin: 0.0 }).collect();
    // Newton's method, with steps short enough that a poor guess cannot throw it.
    for _ in 0..60 {
        let (mut slope, mut curvature) = (vec![0.0; count], vec![vec![0.0; count]; count]);
        for (player, &(guess, is_pinned)) in guesses.iter().enumerate() {
            curvature[player][player] = if is_pinned { 1e6 } else { DOUBT.powi(-2) };
            slope[player] = (guess - estimates[player].rating) * curvature[player][player];
        }
        for &Meeting { players: [a, b], games, points } in meetings {
            let lead = estimates[a].rating - estimates[b].rating;
            let expected = 1.0 / (1.0 + (-lead / POINTS).exp());
            let weight = games * expected * (1.0 - expected) / POINTS.powi(2);
            for (one, other, sign) in [(a, b, 1.0), (b, a, -1.0)] {
                slope[one] += sign * (points - games * expected) / POINTS;
                curvature[one][one] += weight;
                curvature[one][other] -= weight;
            }
        }
        for (player, covariances) in invert(curvature).iter().enumerate() {
            let step: f64 = covariances.iter().zip(&slope).map(|(one, other)| one * other).sum();
            estimates[player].rating += step.clamp(-100.0, 100.0);
            estimates[player].margin = 1.96 * covariances[player].sqrt();
        }
    }
    estimates
}

/// Gauss–Jordan elimination, which needs no pivoting for a positive definite matrix.
fn invert(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for pivot in 0..matrix.len() {
        let scale = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        matrix[pivot].iter_mut().for_each(|entry| *entry /= scale);
        let pivot_row = matrix[pivot].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|&(place, _)| place != pivot) {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&pivot_row).for_each(|(entry, other)| *entry -= factor * other);
        }
    }
    matrix
}

/// A straight line through ratings, against the logarithm of the nodes that earned them.
pub(super) struct Trend {
    doublings: f64,
    rating: f64,
    pub per_doubling: f64,
}

impl Trend {
    pub(super) fn through(points: &[(u64, f64)]) -> Self {
        let mean = |of: &dyn Fn(f64, f64) -> f64| {
            let values = points.iter().map(|&(nodes, rating)| of((nodes as f64).log2(), rating));
            values.sum::<f64>() / points.len() as f64
        };
        let (doublings, rating) = (mean(&|x, _| x), mean(&|_, y| y));
        let spread = mean(&|x, _| (x - doublings).powi(2));
        let per_doubling = mean(&|x, y| (x - doublings) * (y - rating)) / spread;
        Self { doublings, rating, per_doubling }
    }

    pub(super) fn rating(&self, nodes: f64) -> f64 {
        self.rating + (nodes.log2() - self.doublings) * self.per_doubling
    }

    /// `None` if more nodes did not help, as may happen in a few games.
    pub(super) fn nodes(&self, rating: f64) -> Option<f64> {
        (self.per_doubling > 0.0)
            .then(|| (self.doublings + (rating - self.rating) / self.per_doubling).exp2())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_of_results_adds_up_and_so_does_its_doubt() {
        let meeting = |players| Meeting { players, games: 400.0, points: 300.0 };
        let guesses = [(1000.0, true), (500.0, false), (2000.0, false)];
        let fitted = fit(&guesses, &[meeting([1, 0]), meeting([2, 1])]);
        // Three in four is 191 points, give or take 39 after 400 games.
        for (found, (rating, margin)) in fitted.iter().zip([(1000, 0), (1191, 39), (1382, 56)]) {
            assert_eq!(
                (found.rating.round(), found.margin.round()),
                (rating.into(), margin.into())
            );
        }
    }

    #[test]
    fn a_trend_is_read_both_ways() {
        let trend = Trend::through(&[(100, 1000.0), (400, 1300.0), (1600, 1600.0)]);
        assert_eq!(trend.rating(3200.0).round(), 1750.0);
        assert_eq!(trend.nodes(1150.0).map(f64::round), Some(200.0));
        assert_eq!(Trend::through(&[(100, 1000.0), (400, 990.0)]).nodes(1150.0), None);
    }
}
