//! What the laboratory asks of its worker, and what comes back.

use serde::{Deserialize, Serialize};

use super::{Evolution, Experiment, GameLog, League, Pairing, Progress, Report, Stopped, Sweep};
use crate::dilemma::{Entrant, Host, Strategy};
use crate::session::{KeyError, Keys};

/// A piece of work on an experiment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// The round robin.
    League,
    /// Replicator dynamics and the Moran process.
    Evolution,
    /// The round robin at each level of noise.
    Sweep,
    /// One game for the first entrant against each entrant.
    Trial,
    /// A stretch of one game. Everything counts from 0.
    Pairing {
        /// The two entrants' places.
        pair: [usize; 2],
        /// Which game.
        game: u32,
        /// The first round to show, and the one after the last.
        rounds: [u32; 2],
    },
}

/// Results as the text of their files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Files {
    /// For a spreadsheet.
    pub csv: String,
    /// For a program.
    pub json: String,
}

/// A first look at a script.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    /// Its game against each entrant, starting with itself, for as long as it lasted.
    pub games: Vec<GameLog>,
    /// What Tit for Tat scores in all against the other entrants, as a yardstick.
    pub tit_for_tat: i64,
    /// Why it did not last.
    pub stopped: Option<Stopped>,
    /// The first lines that it printed.
    pub printed: Vec<String>,
}

/// What a [`Job`] of the same name gives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant answers the job that it is named after")]
pub enum Answer {
    League(League, Files),
    Evolution(Evolution, Files),
    Sweep(Sweep, Files),
    Trial(Trial),
    Pairing(Pairing),
}

impl Job {
    /// Does the job for the experiment in a link's `fragment`.
    ///
    /// # Errors
    /// Names what is wrong with the experiment.
    pub fn run(
        self,
        fragment: &str,
        host: &dyn Host,
        progress: Progress,
    ) -> Result<Answer, KeyError> {
        fn files(report: &impl Report, experiment: &Experiment) -> Files {
            Files { csv: report.to_csv(), json: report.to_json(experiment) }
        }
        let experiment = &Experiment::read(&Keys::parse(fragment)?)?;
        Ok(match self {
            Self::League => {
                let league = League::play(experiment, host, progress);
                let files = files(&league, experiment);
                Answer::League(league, files)
            }
            Self::Evolution => {
                let evolution = Evolution::run(experiment, host, progress);
                let files = files(&evolution, experiment);
                Answer::Evolution(evolution, files)
            }
            Self::Sweep => {
                let sweep = Sweep::run(experiment, host, progress)?;
                let files = files(&sweep, experiment);
                Answer::Sweep(sweep, files)
            }
            Self::Trial => Answer::Trial(trial(experiment, host, progress)),
            Self::Pairing { pair, game, rounds: [first, end] } => {
                let [Some(left), Some(right)] = pair.map(|place| experiment.entrants.get(place))
                else {
                    return Err(KeyError::new("That pairing is not in this tournament."));
                };
                let pairing =
                    Pairing::replay(experiment, [left, right], game, first..end, host, progress);
                Answer::Pairing(pairing.map_err(|stopped| KeyError::new(stopped.reason))?)
            }
        })
    }
}

fn trial(experiment: &Experiment, host: &dyn Host, progress: Progress) -> Trial {
    let mut trial = Trial::default();
    for opponent in &experiment.entrants {
        // In self-play both copies print, which would only confuse.
        if trial.games.len() <= 1 {
            host.take_printed();
        }
        progress(trial.games.len() as f64 / experiment.entrants.len() as f64);
        let pair = [&experiment.entrants[0], opponent];
        match Pairing::replay(experiment, pair, 0, 0..1_000, host, &mut |_| {}) {
            Ok(pairing) => trial.games.push(pairing.game),
            Err(stopped) => {
                trial.stopped = Some(stopped);
                break;
            }
        }
    }
    trial.printed = host.take_printed();
    for opponent in &experiment.entrants[1..] {
        let pair = [&Entrant::BuiltIn(Strategy::TitForTat), opponent];
        let pairing = Pairing::replay(experiment, pair, 0, 0..0, host, &mut |_| {});
        trial.tit_for_tat += pairing.map_or(0, |pairing| pairing.game.scores[0]);
    }
    trial
}
