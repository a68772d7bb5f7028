//! The league table and the heat map of a round robin.

use serde::{Deserialize, Serialize};

use super::lead::Lead;
use super::parts::{Known, Part};
use super::round_robin::{BATCHES, Cell, RoundRobin, survivors};
use super::{Experiment, Progress, Stopped};
use crate::dilemma::Host;

/// The results of a round robin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct League {
    /// Best first. Equal scores stay in their order of entry.
    pub standings: Vec<Standing>,
    /// The scripts that were taken out.
    pub stopped: Vec<Stopped>,
    /// How many rounds it took.
    pub rounds_played: u64,
}

/// One row of the league table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// From 1. Equal scores share a rank.
    pub rank: usize,
    /// The entrant's id.
    pub id: String,
    /// The entrant's name.
    pub name: String,
    /// Its total score over its rounds.
    pub score_per_round: f64,
    /// Half the width of that score's 95% interval. One game for each pairing gives none.
    pub margin: Option<f64>,
    /// All the points that it earned.
    pub total_score: i64,
    /// All the rounds that it played.
    pub rounds: u64,
    /// Games against others in which it scored more.
    pub wins: u64,
    /// Games against others with equal scores.
    pub draws: u64,
    /// Games against others in which it scored less.
    pub losses: u64,
    /// The fraction of its cards that landed as Cooperate.
    pub cooperation_rate: f64,
    /// Its score per round against each row of the standings, where they met.
    pub against: Vec<Option<f64>>,
}

impl League {
    /// Plays the round robin.
    pub fn play(experiment: &Experiment, host: &dyn Host, progress: Progress) -> Self {
        Self::from_parts(experiment, &[], host, progress)
    }

    /// Plays what the `parts` lack.
    #[doc(hidden)]
    pub fn from_parts(
        experiment: &Experiment,
        parts: &[Part],
        host: &dyn Host,
        progress: Progress,
    ) -> Self {
        Self::play_and_judge(experiment, parts, host, progress).0
    }

    pub(super) fn play_and_judge(
        experiment: &Experiment,
        parts: &[Part],
        host: &dyn Host,
        progress: Progress,
    ) -> (Self, Lead) {
        let mut stops = vec![None; experiment.entrants.len()];
        let played = RoundRobin::play(experiment, 0, &Known::of(parts), host, &mut stops, progress);
        let mut order = survivors(&stops);
        let meets = |a: usize, b: usize| a != b || experiment.self_play;
        if order.len() == 1 && !experiment.self_play {
            order.clear();
        }
        let field = order.clone();
        let total = |a: usize| -> i64 {
            field.iter().filter(|&&b| meets(a, b)).map(|&b| played.total(a, b)).sum()
        };
        order.sort_by_cached_key(|&a| -total(a));
        let totals: Vec<i64> = order.iter().map(|&a| total(a)).collect();

        let standing = |(&a, &total_score): (&usize, &i64)| {
            let opponents = || order.iter().copied().filter(|&b| meets(a, b));
            let cells: Vec<&Cell> = opponents().map(|b| &played.cells[a][b]).collect();
            let rounds = played.rounds_each() * cells.len() as u64;
            let score_per_round = total_score as f64 / rounds as f64;
            let [wins, draws, losses] = [0, 1, 2].map(|result| {
                opponents().filter(|&b| b != a).map(|b| played.cells[a][b].results[result]).sum()
            });
            let cooperations: u64 = cells.iter().map(|cell| cell.cooperations).sum();
            let scores = std::array::from_fn(|n| cells.iter().map(|cell| cell.scores[n]).sum());
            let against = |&b: &usize| meets(a, b).then(|| played.score_per_round(a, b));
            Standing {
                rank: 1 + totals.iter().filter(|&&other| other > total_score).count(),
                id: experiment.entrants[a].id(),
                name: experiment.entrants[a].name().to_owned(),
                score_per_round,
                margin: margin(&scores, &played.rounds, cells.len()),
                total_score,
                rounds,
                wins,
                draws,
                losses,
                cooperation_rate: cooperations as f64 / rounds as f64,
                against: order.iter().map(against).collect(),
            }
        };
        let league = Self {
            standings: order.iter().zip(&totals).map(standing).collect(),
            stopped: stops.into_iter().flatten().collect(),
            rounds_played: played.rounds_played,
        };
        (league, Lead::in_league(experiment, &played, &field))
    }

    /// Lists those who share a rank by name, not in their order of entry.
    pub(super) fn alphabetise_ties(&mut self) {
        let mut order: Vec<usize> = (0..self.standings.len()).collect();
        order.sort_by_key(|&row| {
            (self.standings[row].rank, self.standings[row].name.to_lowercase())
        });
        let moved = |&row: &usize| {
            let standing = &self.standings[row];
            let against = order.iter().map(|&column| standing.against[column]).collect();
            Standing { against, ..standing.clone() }
        };
        self.standings = order.iter().map(moved).collect();
    }
}

/// The 95% margin of a ratio of score to rounds, by batch means. A batch holds the same games of
/// every pairing, so the margin shows the luck of play and not how much the opponents differ.
pub(super) fn margin(
    scores: &[i64; BATCHES],
    rounds: &[u64; BATCHES],
    opponents: usize,
) -> Option<f64> {
    let total_score: i64 = scores.iter().sum();
    let batches = rounds.iter().filter(|&&rounds| rounds > 0).count();
    let all_rounds: u64 = rounds.iter().sum();
    // Scaled to whole numbers, so that games without chance have a margin of exactly 0.
    let residual = |batch: usize| {
        let scaled = i128::from(scores[batch]) * i128::from(all_rounds)
            - i128::from(total_score) * i128::from(rounds[batch]);
        scaled as f64 / all_rounds as f64
    };
    let squares: f64 = (0..batches).map(residual).map(|residual| residual * residual).sum();
    let freedom = batches.checked_sub(1).filter(|&freedom| freedom > 0)?;
    let error = (squares * batches as f64 / freedom as f64).sqrt();
    Some(student_t(freedom) * error / (all_rounds as f64 * opponents as f64))
}

/// The 97.5th percentile of Student's t: a table, and then the Cornish–Fisher series.
fn student_t(freedom: usize) -> f64 {
    let series = [1.589_534, 2.555_850, 2.822_499, 2.372_271, 1.959_964];
    let by_series = || series.into_iter().fold(0.0, |sum, term| sum / freedom as f64 + term);
    [12.7062, 4.3027, 3.1824, 2.7764].get(freedom - 1).copied().unwrap_or_else(by_series)
}

#[cfg(test)]
#[path = "../../../tests/dilemma/private/league.rs"]
mod tests;
