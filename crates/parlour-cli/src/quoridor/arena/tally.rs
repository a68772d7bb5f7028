//! A match's score, and what can be inferred from it.

use std::fmt::{self, Display};

/// How a game ended for engine A.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Win,
    Draw,
    Loss,
}

/// Games grouped by opening, since those of one opening are not independent.
pub(super) struct Tally {
    /// How many seats engine B takes.
    rivals: f64,
    rounds: Vec<Vec<Ending>>,
}

impl Tally {
    /// The log-likelihood ratio at which both kinds of error are 5%.
    pub(super) const SPRT_BOUND: f64 = 2.944;

    pub(super) fn new(players: usize) -> Self {
        Self { rivals: players as f64 - 1.0, rounds: Vec::new() }
    }

    pub(super) fn add(&mut self, round: Vec<Ending>) {
        self.rounds.extend((!round.is_empty()).then_some(round));
    }

    fn points(&self, round: &[Ending]) -> f64 {
        let points = |ending: &Ending| match ending {
            Ending::Win => 1.0,
            Ending::Draw => 1.0 / (self.rivals + 1.0),
            Ending::Loss => 0.0,
        };
        round.iter().map(points).fold(0.0, |sum, points| sum + points)
    }

    /// A's share of the points, and the number of independent games that would be as telling.
    fn score(&self) -> (f64, f64) {
        let games = self.rounds.iter().map(Vec::len).sum::<usize>() as f64;
        let share = self.points(&self.rounds.concat()) / games;
        let surprise =
            |round: &Vec<Ending>| (self.points(round) - share * round.len() as f64).powi(2);
        // One imagined surprise keeps a short run of equal rounds from looking certain.
        let spread = share * (1.0 - share);
        let variance =
            (self.rounds.iter().map(surprise).sum::<f64>() + 4.0 * spread) / games.powi(2);
        (share, if variance > 0.0 { spread / variance } else { games })
    }

    fn elo(&self, share: f64) -> f64 {
        400.0 * (self.rivals * share / (1.0 - share)).log10()
    }

    /// Wilson's 95% interval for the share.
    fn interval(&self) -> [f64; 2] {
        let (share, games) = self.score();
        let weight = 1.96 * 1.96 / games;
        let reach = (weight * share * (1.0 - share) + weight * weight / 4.0).sqrt();
        [-reach, reach]
            .map(|reach| ((share + weight / 2.0 + reach) / (1.0 + weight) * 1e9).round() / 1e9)
    }

    /// The log-likelihood ratio of A being `high` Elo stronger rather than `low`.
    pub(super) fn evidence(&self, [low, high]: [f64; 2]) -> f64 {
        if self.rounds.is_empty() {
            return 0.0;
        }
        let (share, games) = self.score();
        let [low, high] =
            [low, high].map(|elo| 1.0 / (1.0 + self.rivals * 10f64.powf(-elo / 400.0)));
        games * (share * (high / low).ln() + (1.0 - share) * ((1.0 - high) / (1.0 - low)).ln())
    }
}

impl Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rounds.is_empty() {
            return f.write_str("Score: no game counts");
        }
        let count = |kind| self.rounds.iter().flatten().filter(|&&ending| ending == kind).count();
        let [wins, draws, losses] = [Ending::Win, Ending::Draw, Ending::Loss].map(count);
        let ((share, _), [low, high]) =
            (self.score(), self.interval().map(|share| self.elo(share)));
        writeln!(f, "Score: A won {wins}, drew {draws}, lost {losses}: {:.1}%", 100.0 * share)?;
        write!(f, "Elo: {:+.0}, 95% interval {low:+.0} to {high:+.0}", self.elo(share))
    }
}

#[cfg(test)]
mod tests {
    use super::Ending::{Draw, Loss, Win};
    use super::*;

    fn tally(players: usize, rounds: &[(&[Ending], usize)]) -> Tally {
        let mut tally = Tally::new(players);
        for &(round, times) in rounds {
            (0..times).for_each(|_| tally.add(round.to_vec()));
        }
        tally
    }

    #[test]
    fn three_in_four_is_191_elo() {
        let tally = tally(2, &[(&[Win, Win], 50), (&[Win, Loss], 25), (&[Draw, Draw], 25)]);
        let expected =
            "Score: A won 125, drew 50, lost 25: 75.0%\nElo: +191, 95% interval +145 to +237";
        assert_eq!(tally.to_string(), expected);
        assert!(tally.evidence([0.0, 20.0]) > Tally::SPRT_BOUND);
        assert!(tally.evidence([300.0, 320.0]) < -Tally::SPRT_BOUND);
    }

    #[test]
    fn a_clean_sweep_has_a_finite_lower_bound() {
        let text = tally(2, &[(&[Win, Win], 10)]).to_string();
        assert!(text.ends_with("Elo: +inf, 95% interval +287 to +inf"), "{text}");
    }

    #[test]
    fn one_win_in_four_is_level_among_four() {
        assert!(tally(4, &[(&[Win, Loss, Loss, Loss], 9)]).to_string().contains("Elo: +0,"));
    }
}
