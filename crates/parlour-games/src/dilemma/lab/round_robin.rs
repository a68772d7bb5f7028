//! Plays every pairing, in memory that does not grow with the number of games.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::pairing::{self, Observer};
use super::parts::{Known, Share};
use super::{Experiment, Progress};
use crate::dilemma::{Entrant, Fault, Host};

/// Games are dealt in turn into this many batches, whose spread gives a score's interval.
pub(super) const BATCHES: usize = 32;

/// A script that was taken out of a run. None of its games count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stopped {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The line at fault, from 1, where there is one.
    pub line: Option<usize>,
    /// Where and why it was stopped, in sentences.
    pub reason: String,
}

impl Stopped {
    pub(super) fn new(entrant: &Entrant, place: Option<(u32, &Entrant)>, fault: Fault) -> Self {
        let name = entrant.name().to_owned();
        let reason = match place {
            Some((round, other)) => {
                format!("{name} was stopped in round {round} against {}. {fault}", other.name())
            }
            None => format!("{name} could not start. {fault}"),
        };
        Self { id: entrant.id(), name, line: fault.line, reason }
    }
}

impl Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Stopped {}

/// One entrant's totals against one opponent.
#[derive(Clone, Debug, Default)]
pub(super) struct Cell {
    pub(super) scores: [i64; BATCHES],
    pub(super) cooperations: u64,
    /// Games won, drawn and lost.
    pub(super) results: [u64; 3],
}

pub(super) struct RoundRobin {
    /// By entrant and then by opponent. In self-play the left copy's results are the entrant's.
    pub(super) cells: Vec<Vec<Cell>>,
    /// The rounds in each batch, which are the same for every pairing.
    pub(super) rounds: [u64; BATCHES],
    pub(super) rounds_played: u64,
}

/// Who has been stopped, by entrant.
pub(super) type Stops = [Option<Stopped>];

/// The places of the entrants that are still in.
pub(super) fn survivors(stops: &Stops) -> Vec<usize> {
    (0..stops.len()).filter(|&place| stops[place].is_none()).collect()
}

/// Goes in order through a share of the pairings of those not yet among the `stops`, adds any script
/// that is stopped, and hands each one's number, places and totals to `take`. A job's tournaments
/// are numbered by `level`, and its pairings straight through them.
#[expect(clippy::too_many_arguments, reason = "its two callers differ in nearly all of them")]
pub(super) fn for_each_pairing(
    experiment: &Experiment,
    level: usize,
    share: Share,
    known: &Known,
    host: &dyn Host,
    stops: &mut Stops,
    progress: Progress,
    take: &mut dyn FnMut(usize, [usize; 2], &Played),
) {
    let entrants = &experiment.entrants;
    let (count, first_opponent) = (entrants.len(), usize::from(!experiment.self_play));
    let pairs = (0..count).flat_map(|a| (a + first_opponent..count).map(move |b| [a, b]));
    let numbered = (level * pairs.clone().count()..).zip(pairs);
    let pairs: Vec<_> = numbered.filter(|&(number, _)| share.holds(number)).collect();

    // Rhai takes far longer over a round, and the progress bar should allow for that.
    let slowness: Vec<f64> = entrants.iter().map(|it| u8::from(it.needs_engine()).into()).collect();
    let effort = |[a, b]: [usize; 2]| 1.0 + 50.0 * (slowness[a] + slowness[b]);
    let (mut done, total) = (0.0, pairs.iter().map(|&(_, pair)| effort(pair)).sum::<f64>());
    for (number, pair @ [a, b]) in pairs {
        let effort = effort(pair);
        if stops[a].is_none() && stops[b].is_none() {
            let report = &mut |part| progress((done + part * effort) / total);
            let played = match known.pairing(number) {
                Some(played) => played,
                None => &Played::play(experiment, [&entrants[a], &entrants[b]], host, report),
            };
            if let Some(stopped) = &played.stopped {
                let culprit = if stopped.id == entrants[a].id() { a } else { b };
                stops[culprit] = Some(Stopped::clone(stopped));
            }
            take(number, pair, played);
        }
        done += effort;
        progress(done / total);
    }
}

impl RoundRobin {
    /// Plays whichever pairings of a job's tournament at this `level` are not `known`.
    pub(super) fn play(
        experiment: &Experiment,
        level: usize,
        known: &Known,
        host: &dyn Host,
        stops: &mut Stops,
        progress: Progress,
    ) -> Self {
        let count = experiment.entrants.len();
        let cells = vec![vec![Cell::default(); count]; count];
        let mut all = Self { cells, rounds: [0; BATCHES], rounds_played: 0 };
        let whole = Share { stage: 0, index: 0, of: 1 };
        let add = &mut |_, pair, played: &Played| all.add(pair, played);
        for_each_pairing(experiment, level, whole, known, host, stops, progress, add);
        all
    }

    fn add(&mut self, [a, b]: [usize; 2], played: &Played) {
        self.rounds_played += played.batches.iter().map(|batch| batch.rounds).sum::<u64>();
        if played.stopped.is_some() {
            return;
        }
        let batch = |n: usize| played.batches.get(n).copied().unwrap_or_default();
        let cell = |side: usize, results| Cell {
            scores: std::array::from_fn(|n| batch(n).scores[side]),
            cooperations: played.cooperations[side],
            results,
        };
        let [won, drawn, lost] = played.results;
        self.cells[b][a] = cell(1, [lost, drawn, won]);
        self.cells[a][b] = cell(0, played.results);
        self.rounds = std::array::from_fn(|n| batch(n).rounds);
    }

    /// The rounds in one pairing's games.
    pub(super) fn rounds_each(&self) -> u64 {
        self.rounds.iter().sum()
    }

    /// One entrant's total score against one opponent.
    pub(super) fn total(&self, entrant: usize, opponent: usize) -> i64 {
        self.cells[entrant][opponent].scores.iter().sum()
    }

    pub(super) fn score_per_round(&self, entrant: usize, opponent: usize) -> f64 {
        self.total(entrant, opponent) as f64 / self.rounds_each() as f64
    }
}

/// One pairing's totals, as far as it got.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Played {
    batches: Vec<Batch>,
    cooperations: [u64; 2],
    /// Games that the left side won, drew and lost.
    results: [u64; 3],
    stopped: Option<Box<Stopped>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Batch {
    scores: [i64; 2],
    rounds: u64,
}

impl Batch {
    fn add(&mut self, other: Self) {
        self.scores = [0, 1].map(|side| self.scores[side] + other.scores[side]);
        self.rounds += other.rounds;
    }
}

impl Played {
    fn play(
        experiment: &Experiment,
        pair: [&Entrant; 2],
        host: &dyn Host,
        progress: Progress,
    ) -> Self {
        let batches = vec![Batch::default(); BATCHES.min(experiment.games as usize)];
        let mut totals = PairingTotals {
            experiment,
            played: Self { batches, ..Self::default() },
            games: 0,
            unreported: 0,
            report_every: if pair.iter().any(|it| it.needs_engine()) { 1 } else { 100_000 },
            progress,
        };
        let result = pairing::play(experiment, pair, pair.map(Entrant::id), host, &mut totals);
        Self { stopped: result.err().map(Box::new), ..totals.played }
    }

    /// The same with every game in one batch, which takes less room.
    pub(super) fn totals(&self) -> Self {
        let mut all = Batch::default();
        self.batches.iter().for_each(|&batch| all.add(batch));
        Self { batches: vec![all], stopped: self.stopped.clone(), ..*self }
    }
}

/// Adds up one pairing.
struct PairingTotals<'a> {
    experiment: &'a Experiment,
    played: Played,
    games: u32,
    unreported: u32,
    report_every: u32,
    progress: Progress<'a>,
}

impl Observer for PairingTotals<'_> {
    const WATCHES_ROUNDS: bool = false;

    fn game(&mut self, outcomes: [u32; 4]) {
        let Played { batches, cooperations, results, .. } = &mut self.played;
        let scores = pairing::scores(self.experiment, outcomes);
        let rounds: u32 = outcomes.iter().sum();
        batches[self.games as usize % BATCHES].add(Batch { scores, rounds: rounds.into() });
        for (side, count) in cooperations.iter_mut().enumerate() {
            *count += u64::from(outcomes[0] + outcomes[1 + side]);
        }
        results[(1 - (scores[0] - scores[1]).signum()) as usize] += 1;
        self.games += 1;
        self.unreported += rounds;
        if self.unreported >= self.report_every {
            self.unreported = 0;
            self.report_progress();
        }
    }

    fn report_progress(&mut self) {
        (self.progress)(f64::from(self.games) / f64::from(self.experiment.games));
    }
}
