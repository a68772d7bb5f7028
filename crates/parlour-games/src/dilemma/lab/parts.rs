//! A run in parts, for several workers or threads.
//!
//! A part only saves work. Results are always put together by one walk over every pairing and
//! Moran run in order, which plays whatever no part holds. So the split cannot change a digit.

use serde::{Deserialize, Serialize};

use super::moran::Ending;
use super::round_robin::{Played, for_each_pairing};
use super::{Evolution, Experiment, Job, Progress, Sweep};
use crate::dilemma::Host;
use crate::session::KeyError;

/// Which part of a job to play. Everything counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    /// One of the job's [stages](Job::stages).
    pub stage: usize,
    /// Which of that stage's parts.
    pub index: usize,
    /// How many parts the stage has.
    pub of: usize,
}

impl Share {
    /// Pairings and runs are dealt in turn, so that slow entrants are spread evenly.
    pub(super) fn holds(self, number: usize) -> bool {
        number % self.of.max(1) == self.index
    }
}

/// Some of a job's pairings or Moran runs, each under its number.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pairings: Vec<(usize, Played)>,
    endings: Vec<(usize, Ending)>,
}

impl Part {
    /// Plays one share of a job, given all the parts of its `earlier` stages.
    ///
    /// # Errors
    /// If the job would pass the limit on rounds.
    pub fn play(
        job: Job,
        experiment: &Experiment,
        share: Share,
        earlier: &[Self],
        host: &dyn Host,
        progress: Progress,
    ) -> Result<Self, KeyError> {
        let mut part = Self::default();
        let tournaments = match (job, share.stage) {
            (Job::League, 0) => vec![experiment.clone()],
            (Job::Sweep, 0) => Sweep::tournaments(experiment)?,
            (Job::Evolution, 0) => vec![Evolution::tournament(experiment)],
            (Job::Evolution, 1) => {
                part.endings = Evolution::endings(experiment, share, earlier, host, progress);
                Vec::new()
            }
            _ => Vec::new(),
        };
        let mut stops = vec![None; experiment.entrants.len()];
        for (level, tournament) in tournaments.iter().enumerate() {
            let report = &mut |done| progress((level as f64 + done) / tournaments.len() as f64);
            // Only the first and the last level are judged for luck, which is what needs batches.
            let is_judged = level == 0 || level + 1 == tournaments.len();
            let keep = &mut |number, _, played: &Played| {
                part.pairings
                    .push((number, if is_judged { played.clone() } else { played.totals() }));
            };
            let known = &Known::default();
            for_each_pairing(tournament, level, share, known, host, &mut stops, report, keep);
        }
        Ok(part)
    }
}

/// What some parts hold, by number.
#[derive(Default)]
pub(super) struct Known<'a> {
    pairings: Vec<Option<&'a Played>>,
    endings: Vec<Option<&'a Ending>>,
}

impl<'a> Known<'a> {
    pub(super) fn of(parts: &'a [Part]) -> Self {
        fn by_number<'a, T>(items: impl Iterator<Item = &'a (usize, T)>) -> Vec<Option<&'a T>> {
            let mut places = Vec::new();
            for (number, item) in items {
                places.resize(places.len().max(number + 1), None);
                places[*number] = Some(item);
            }
            places
        }
        Self {
            pairings: by_number(parts.iter().flat_map(|part| &part.pairings)),
            endings: by_number(parts.iter().flat_map(|part| &part.endings)),
        }
    }

    pub(super) fn pairing(&self, number: usize) -> Option<&'a Played> {
        *self.pairings.get(number)?
    }

    pub(super) fn ending(&self, run: usize) -> Option<&'a Ending> {
        *self.endings.get(run)?
    }
}
