//! Strategies spread in proportion to their scores: in an endless population (replicator
//! dynamics), and in a finite one where luck counts (the Moran process).

use serde::{Deserialize, Serialize};

use super::lead::{AGREEING, Lead, names};
use super::moran::Ending;
use super::parts::{Known, Part, Share};
use super::round_robin::{BATCHES, RoundRobin, survivors};
use super::{Experiment, Population, Progress, Stopped};
use crate::dilemma::Host;

/// However long a process runs, its chart has at most this many steps.
const SAMPLES: u32 = 200;

/// The results of both processes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evolution {
    /// How each entrant fared, in the order of entry, which the timelines follow too.
    pub strategies: Vec<Fate>,
    /// Replicator dynamics.
    pub replicator: Timeline,
    /// The first run of the Moran process.
    pub moran: Timeline,
    /// The scripts that were taken out.
    pub stopped: Vec<Stopped>,
}

/// Population shares over time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    /// The generations that were sampled, from 0 to the last.
    pub generations: Vec<u32>,
    /// For each of them, every strategy's share.
    pub shares: Vec<Vec<f64>>,
}

/// How one entrant fared over all the Moran runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fate {
    /// The entrant's id.
    pub id: String,
    /// The entrant's name.
    pub name: String,
    /// Runs that it ended as the most numerous. A tie is settled by lot.
    pub wins: u32,
    /// Runs that it ended as the whole population.
    pub fixations: u32,
    /// Its final share, on average.
    pub mean_share: f64,
}

pub(super) fn is_charted(generation: u32, last: u32) -> bool {
    generation == last || generation.is_multiple_of(last.div_ceil(SAMPLES))
}

/// What both processes start from.
struct Start {
    played: RoundRobin,
    stopped: Vec<Stopped>,
    /// The places of the entrants who lasted the round robin, whom the rest follow.
    field: Vec<usize>,
    weights: Vec<u32>,
    payoffs: Vec<Vec<f64>>,
}

impl Start {
    fn play(experiment: &Experiment, known: &Known, host: &dyn Host, progress: Progress) -> Self {
        let experiment = &Evolution::tournament(experiment);
        let mut stops = vec![None; experiment.entrants.len()];
        let played = RoundRobin::play(experiment, 0, known, host, &mut stops, progress);
        let field = survivors(&stops);
        Self {
            weights: field.iter().map(|&place| experiment.population.shares[place]).collect(),
            payoffs: fitness(experiment, &played, &field, |_| true),
            stopped: stops.into_iter().flatten().collect(),
            played,
            field,
        }
    }

    fn is_empty(&self) -> bool {
        self.weights.iter().all(|&weight| weight == 0)
    }
}

impl Evolution {
    /// Plays a round robin, always with self-play, and runs both processes on its scores.
    pub fn run(experiment: &Experiment, host: &dyn Host, progress: Progress) -> Self {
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
        Self::run_with_start(experiment, parts, host, progress).0
    }

    /// Also gives the lead in the replicator dynamics and that over the Moran runs, if anyone is left.
    pub(super) fn run_and_judge(
        experiment: &Experiment,
        parts: &[Part],
        host: &dyn Host,
        progress: Progress,
    ) -> (Self, Option<[Lead; 2]>) {
        let (evolution, start) = Self::run_with_start(experiment, parts, host, progress);
        let leads = evolution.replicator.shares.last().map(|shares| {
            let infinite = replicator_lead(experiment, &start, shares, progress);
            let small = evolution.moran_lead(&infinite);
            [infinite, small]
        });
        (evolution, leads)
    }

    /// The round robin whose scores it runs on.
    pub(super) fn tournament(experiment: &Experiment) -> Experiment {
        Experiment { self_play: true, ..experiment.clone() }
    }

    /// A share of the Moran runs, given the parts of the round robin.
    pub(super) fn endings(
        experiment: &Experiment,
        share: Share,
        parts: &[Part],
        host: &dyn Host,
        progress: Progress,
    ) -> Vec<(usize, Ending)> {
        let start = Start::play(experiment, &Known::of(parts), host, &mut |_| progress(0.0));
        let runs = if start.is_empty() { 0 } else { experiment.population.runs as usize };
        let ending = |run| {
            let report = &mut |part| progress((run as f64 + part) / runs as f64);
            (run, Ending::of_run(run, experiment, &start.payoffs, &start.weights, report))
        };
        (0..runs).filter(|&run| share.holds(run)).map(ending).collect()
    }

    fn run_with_start(
        experiment: &Experiment,
        parts: &[Part],
        host: &dyn Host,
        progress: Progress,
    ) -> (Self, Start) {
        let (population, known) = (&experiment.population, &Known::of(parts));
        let start = Start::play(experiment, known, host, &mut |done| progress(done / 2.0));
        let mut evolution = Self { stopped: start.stopped.clone(), ..Self::default() };
        if start.is_empty() {
            return (evolution, start);
        }

        let entrants = start.field.iter().map(|&place| &experiment.entrants[place]);
        evolution.strategies = entrants
            .map(|entrant| Fate {
                id: entrant.id(),
                name: entrant.name().into(),
                ..Fate::default()
            })
            .collect();
        evolution.replicator = replicate(&start.payoffs, &start.weights, population.generations);
        for run in 0..population.runs as usize {
            let report =
                &mut |part| progress(0.5 + (run as f64 + part) / f64::from(population.runs) / 2.0);
            let ending = match known.ending(run) {
                Some(ending) => ending,
                None => &Ending::of_run(run, experiment, &start.payoffs, &start.weights, report),
            };
            evolution.count(ending, population);
        }
        (evolution, start)
    }

    /// The most wins must be too many for a fair coin against the next most. All the runs rest on
    /// one round robin, so luck that leaves the infinite population in doubt does so here too.
    fn moran_lead(&self, infinite: &Lead) -> Lead {
        let Some(leader) = self.strategies.iter().max_by_key(|fate| fate.wins) else {
            return Lead::Unmeasured;
        };
        let near = |fate: &&Fate| {
            let gap = f64::from(leader.wins - fate.wins);
            gap <= 2.6 * f64::from(leader.wins + fate.wins).sqrt()
        };
        let near: Vec<String> =
            self.strategies.iter().filter(near).map(|fate| fate.name.clone()).collect();
        match infinite {
            Lead::Unmeasured => Lead::Unmeasured,
            Lead::Close(names) if names.contains(&leader.name) => infinite.clone(),
            _ if near.len() > 1 => Lead::Close(near),
            _ => Lead::Clear(near),
        }
    }

    /// Adds one Moran run. They come in order, since the order of a sum can change its last digit.
    fn count(&mut self, ending: &Ending, &Population { size, runs, .. }: &Population) {
        let share = |&count: &u32| f64::from(count) / f64::from(size);
        for (generation, counts) in &ending.chart {
            self.moran.generations.push(*generation);
            self.moran.shares.push(counts.iter().map(share).collect());
        }
        for &(place, count) in &ending.survivors {
            let fate = &mut self.strategies[place];
            fate.wins += u32::from(ending.winner == Some(place));
            fate.fixations += u32::from(count == size);
            fate.mean_share += share(&count) / f64::from(runs);
        }
    }
}

/// Each one's score a round against each, in the batches of games that `counts` picks. Fitness
/// cannot be negative, so negative payoffs are all raised until the least is 0.
fn fitness(
    experiment: &Experiment,
    played: &RoundRobin,
    field: &[usize],
    counts: impl Fn(&usize) -> bool,
) -> Vec<Vec<f64>> {
    let floor = f64::from(experiment.payoffs.range().0.min(0));
    let batches = || (0..BATCHES).filter(&counts);
    let rounds: u64 = batches().map(|batch| played.rounds[batch]).sum();
    let score = |a: usize, b: usize| {
        let total: i64 = batches().map(|batch| played.cells[a][b].scores[batch]).sum();
        total as f64 / rounds as f64 - floor
    };
    field.iter().map(|&a| field.iter().map(|&b| score(a, b)).collect()).collect()
}

/// The dynamics turn the least edge into the whole population, so no margin on the last shares
/// would show their luck. A winner must instead win on each of several parts of the games alone.
fn replicator_lead(
    experiment: &Experiment,
    Start { played, field, weights, .. }: &Start,
    shares: &[f64],
    progress: Progress,
) -> Lead {
    let largest = |shares: &[f64]| {
        // Equal shares may differ in their last digits.
        let least = shares.iter().copied().fold(0.0, f64::max) * (1.0 - 1e-9);
        (0..field.len())
            .filter(|&own| shares[own] >= least)
            .map(|own| field[own])
            .collect::<Vec<_>>()
    };
    let mut leaders = largest(shares);
    if field.len() == 1 || !experiment.has_luck(field) {
        return Lead::Clear(names(experiment, leaders.into_iter()));
    } else if (experiment.games as usize) < AGREEING {
        return Lead::Unmeasured;
    }
    let mut agreed = true;
    for part in 0..AGREEING {
        progress(1.0);
        let payoffs = fitness(experiment, played, field, |batch| batch % AGREEING == part);
        let timeline = replicate(&payoffs, weights, experiment.population.generations);
        let winners = timeline.shares.last().map(|shares| largest(shares)).unwrap_or_default();
        agreed &= winners == largest(shares);
        leaders.extend(winners);
    }
    (if agreed { Lead::Clear } else { Lead::Close })(names(experiment, leaders.into_iter()))
}

/// In each generation, a share is multiplied by its score over the population's average score.
fn replicate(payoffs: &[Vec<f64>], weights: &[u32], generations: u32) -> Timeline {
    let normalised = |weights: Vec<f64>| {
        let sum: f64 = weights.iter().sum();
        (sum > 0.0).then(|| weights.iter().map(|weight| weight / sum).collect::<Vec<f64>>())
    };
    let mut shares =
        normalised(weights.iter().copied().map(f64::from).collect()).unwrap_or_default();
    let mut timeline = Timeline::default();
    for generation in 0..=generations {
        if is_charted(generation, generations) {
            timeline.generations.push(generation);
            timeline.shares.push(shares.clone());
        }
        let offspring = payoffs.iter().zip(&shares).map(|(row, &share)| {
            let fitness: f64 = row.iter().zip(&shares).map(|(payoff, other)| payoff * other).sum();
            // Arithmetic on shares that have all but vanished would be very slow.
            if share < 1e-150 { 0.0 } else { share * fitness }
        });
        shares = normalised(offspring.collect()).unwrap_or(shares);
    }
    timeline
}
