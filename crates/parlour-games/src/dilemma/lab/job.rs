//! What the laboratory asks of its worker, and what comes back.

use serde::{Deserialize, Serialize};

use super::{
    Evolution, Experiment, GameLog, League, Pairing, Part, Progress, Report, Share, Stopped, Sweep,
    verdict,
};
use crate::dilemma::{Entrant, Fault, Host, Strategy};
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

/// Suspicious code in an entrant's script.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    /// The entrant's place, from 0.
    pub entrant: usize,
    /// The line, and what to write there.
    pub advice: Fault,
}

/// An answer, and what there is to say about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// The results.
    pub answer: Answer,
    /// Who won, if the results show that.
    pub verdict: String,
    /// About the scripts that were entered.
    pub warnings: Vec<Warning>,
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
        Ok(self.investigate(fragment, host, progress)?.answer)
    }

    /// Does the job, judges its results and checks its scripts.
    ///
    /// # Errors
    /// As for [`Job::run`].
    pub fn investigate(
        self,
        fragment: &str,
        host: &dyn Host,
        progress: Progress,
    ) -> Result<Findings, KeyError> {
        self.finish(fragment, &[], host, progress)
    }

    /// How many times over its work can be shared out. Each stage needs the parts of those before.
    pub fn stages(self) -> usize {
        match self {
            Self::Trial | Self::Pairing { .. } => 0,
            Self::League | Self::Sweep => 1,
            Self::Evolution => 2,
        }
    }

    /// Plays one share of the job, given all the parts of its `earlier` stages.
    ///
    /// # Errors
    /// As for [`Job::run`].
    pub fn part(
        self,
        fragment: &str,
        share: Share,
        earlier: &[Part],
        host: &dyn Host,
        progress: Progress,
    ) -> Result<Part, KeyError> {
        let experiment = &Experiment::read(&Keys::parse(fragment)?)?;
        Part::play(self, experiment, share, earlier, host, progress)
    }

    /// Gives what [`Job::investigate`] would, playing only what the `parts` lack. They must be of
    /// this job and experiment, and may come in any order.
    ///
    /// # Errors
    /// As for [`Job::run`].
    pub fn finish(
        self,
        fragment: &str,
        parts: &[Part],
        host: &dyn Host,
        progress: Progress,
    ) -> Result<Findings, KeyError> {
        let experiment = &Experiment::read(&Keys::parse(fragment)?)?;
        let mut warnings = Vec::new();
        for (entrant, script) in experiment.entrants.iter().map(Entrant::script).enumerate() {
            if let Some(script) = script.filter(|_| !matches!(self, Self::Pairing { .. })) {
                let found = host.warnings(script).into_iter();
                warnings.extend(found.map(|advice| Warning { entrant, advice }));
            }
        }
        let (answer, verdict) = self.answer(experiment, parts, warnings.len(), host, progress)?;
        Ok(Findings { answer, verdict, warnings })
    }

    /// Whether the two experiments agree in everything that this job's results depend on.
    pub fn is_same_for(self, a: &Experiment, b: &Experiment) -> bool {
        let games = |e: &Experiment| (e.games, e.length, e.payoffs, e.seed, e.entrants.len());
        games(a) == games(b)
            && (self == Self::Sweep || a.noise == b.noise)
            && match self {
                Self::Evolution => a.entrants == b.entrants && a.population == b.population,
                _ => {
                    a.self_play == b.self_play && a.entrants.iter().all(|e| b.entrants.contains(e))
                }
            }
    }

    fn answer(
        self,
        experiment: &Experiment,
        parts: &[Part],
        warnings: usize,
        host: &dyn Host,
        progress: Progress,
    ) -> Result<(Answer, String), KeyError> {
        fn files(report: &impl Report, experiment: &Experiment) -> Files {
            Files { csv: report.to_csv(), json: report.to_json(experiment) }
        }
        Ok(match self {
            Self::League => {
                let (mut league, lead) = League::play_and_judge(experiment, parts, host, progress);
                let files = files(&league, experiment);
                let verdict = verdict::of_league(experiment, &league, &lead);
                league.alphabetise_ties();
                (Answer::League(league, files), verdict)
            }
            Self::Evolution => {
                let (evolution, leads) =
                    Evolution::run_and_judge(experiment, parts, host, progress);
                let files = files(&evolution, experiment);
                let verdict =
                    leads.map(|leads| verdict::of_evolution(experiment, &evolution, &leads));
                (Answer::Evolution(evolution, files), verdict.unwrap_or(verdict::NOBODY.into()))
            }
            Self::Sweep => {
                let (sweep, leads) = Sweep::run_and_judge(experiment, parts, host, progress)?;
                let files = files(&sweep, experiment);
                let verdict = (!sweep.strategies.is_empty()).then(|| verdict::of_sweep(&leads));
                (Answer::Sweep(sweep, files), verdict.unwrap_or(verdict::NOBODY.into()))
            }
            Self::Trial => {
                let trial = Trial::play(experiment, host, progress);
                let verdict = verdict::of_trial(experiment, &trial, warnings);
                (Answer::Trial(trial), verdict)
            }
            Self::Pairing { pair, game, rounds: [first, end] } => {
                let [Some(left), Some(right)] = pair.map(|place| experiment.entrants.get(place))
                else {
                    return Err(KeyError::new("That pairing is not in this tournament."));
                };
                let pairing =
                    Pairing::replay(experiment, [left, right], game, first..end, host, progress);
                let pairing = pairing.map_err(|stopped| KeyError::new(stopped.reason))?;
                (Answer::Pairing(pairing), String::new())
            }
        })
    }
}

impl Trial {
    /// The script plays with Tit for Tat's luck, so that neither chance nor its name parts the two.
    pub(in crate::dilemma) fn play(
        experiment: &Experiment,
        host: &dyn Host,
        progress: Progress,
    ) -> Self {
        let (script, yardstick) = (&experiment.entrants[0], &Entrant::BuiltIn(Strategy::TitForTat));
        let game = |player, opponent| {
            let lucky = [yardstick, if opponent == script { yardstick } else { opponent }];
            GameLog::with_luck_of(lucky, experiment, [player, opponent], host)
        };
        let mut trial = Self::default();
        for opponent in &experiment.entrants {
            // In self-play both copies print, which would only confuse.
            if trial.games.len() <= 1 {
                host.take_printed();
            }
            progress(trial.games.len() as f64 / experiment.entrants.len() as f64);
            match game(script, opponent) {
                Ok(game) => trial.games.push(game),
                Err(stopped) => {
                    trial.stopped = Some(stopped);
                    break;
                }
            }
        }
        trial.printed = host.take_printed();
        let games = experiment.entrants[1..].iter().flat_map(|opponent| game(yardstick, opponent));
        trial.tit_for_tat = games.map(|game| game.scores[0]).sum();
        trial
    }
}
