//! The same tournament at each level of noise from 0 to 20%.

use serde::{Deserialize, Serialize};

use super::lead::Lead;
use super::parts::{Known, Part};
use super::round_robin::{RoundRobin, survivors};
use super::{Experiment, Probability, Progress, Stopped};
use crate::dilemma::Host;
use crate::session::KeyError;

const LEVELS: usize = 11;

/// How the ranking changes with noise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sweep {
    /// Each level's chance of a misplayed card.
    pub noise: Vec<f64>,
    /// The entrants, in the order of entry.
    pub strategies: Vec<Curve>,
    /// The scripts that were taken out, at any level.
    pub stopped: Vec<Stopped>,
}

/// One entrant's results at each level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    /// The entrant's id.
    pub id: String,
    /// The entrant's name.
    pub name: String,
    /// From 1. Equal scores share a rank.
    pub ranks: Vec<usize>,
    /// Its score per round.
    pub scores: Vec<f64>,
}

impl Sweep {
    /// Plays the tournaments, two points of percent apart.
    ///
    /// # Errors
    /// If together they would pass the limit on rounds.
    pub fn run(
        experiment: &Experiment,
        host: &dyn Host,
        progress: Progress,
    ) -> Result<Self, KeyError> {
        Self::from_parts(experiment, &[], host, progress)
    }

    /// Plays what the `parts` lack.
    ///
    /// # Errors
    /// As for [`Sweep::run`].
    #[doc(hidden)]
    pub fn from_parts(
        experiment: &Experiment,
        parts: &[Part],
        host: &dyn Host,
        progress: Progress,
    ) -> Result<Self, KeyError> {
        Ok(Self::run_and_judge(experiment, parts, host, progress)?.0)
    }

    /// The experiment at each level.
    pub(super) fn tournaments(experiment: &Experiment) -> Result<Vec<Experiment>, KeyError> {
        experiment.check_rounds(LEVELS)?;
        let noise = |level| Probability::basis_points(200 * level as u64);
        Ok((0..LEVELS)
            .map(|level| Experiment { noise: noise(level), ..experiment.clone() })
            .collect())
    }

    /// Also gives the lead at the first level and at the last.
    pub(super) fn run_and_judge(
        experiment: &Experiment,
        parts: &[Part],
        host: &dyn Host,
        progress: Progress,
    ) -> Result<(Self, [Lead; 2]), KeyError> {
        let count = experiment.entrants.len();
        let mut stops = vec![None; count];
        let known = &Known::of(parts);
        let (mut noise, mut totals, mut rounds_each) = (Vec::new(), Vec::new(), 0);
        let mut ends = Vec::new();
        for (index, level) in Self::tournaments(experiment)?.into_iter().enumerate() {
            let mut report = |done| progress((index as f64 + done) / LEVELS as f64);
            let played = RoundRobin::play(&level, index, known, host, &mut stops, &mut report);
            let row = |a| (0..count).map(|b| played.total(a, b)).collect::<Vec<_>>();
            totals.push((0..count).map(row).collect::<Vec<_>>());
            noise.push(level.noise.fraction());
            rounds_each = played.rounds_each();
            if index == 0 || index == LEVELS - 1 {
                ends.push((level, played));
            }
        }

        // Only now is it known whose games count.
        let field = survivors(&stops);
        let opponents = field.len().saturating_sub(usize::from(!experiment.self_play));
        let sums = |level: &Vec<Vec<i64>>| -> Vec<i64> {
            field.iter().map(|&a| field.iter().map(|&b| level[a][b]).sum()).collect()
        };
        let totals: Vec<Vec<i64>> = totals.iter().map(sums).collect();
        let rounds = (rounds_each * opponents as u64) as f64;
        let curve = |(own, &place): (usize, &usize)| {
            let rank = |level: &Vec<i64>| 1 + level.iter().filter(|&&sum| sum > level[own]).count();
            Curve {
                id: experiment.entrants[place].id(),
                name: experiment.entrants[place].name().to_owned(),
                ranks: totals.iter().map(rank).collect(),
                scores: totals.iter().map(|level| level[own] as f64 / rounds).collect(),
            }
        };
        let strategies = field.iter().enumerate().filter(|_| opponents > 0).map(curve).collect();
        let leads = [0, 1].map(|end| Lead::in_league(&ends[end].0, &ends[end].1, &field));
        Ok((Self { noise, strategies, stopped: stops.into_iter().flatten().collect() }, leads))
    }
}
