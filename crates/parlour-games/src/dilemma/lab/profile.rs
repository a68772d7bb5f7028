//! A built-in strategy's card: what is written of it, and how it is measured to behave.

use serde::{Deserialize, Serialize};

use super::pairing::{self, Observer};
use super::{Experiment, GameLog};
use crate::dilemma::{Card, Entrant, NoScripts, Strategy};
use crate::session::Keys;

const CONDITIONS: &str = "payoffs=3,0,5,1&rounds=200&games=3";
const SAMPLE_ROUNDS: usize = 12;
const SAMPLE_RIVALS: [Strategy; 4] =
    [Strategy::Cooperator, Strategy::Defector, Strategy::TitForTat, Strategy::Alternator];

/// How a strategy plays against [the thirty](Strategy::THIRTY), in games of 200 rounds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Behaviour {
    /// The fraction of its cards that are cooperations.
    pub cooperation: f64,
    /// The fraction of the other side's defections that it answers with a defection.
    pub retaliation: f64,
    /// The fraction of cooperations that it returns, from a side that has defected before.
    pub forgiveness: f64,
    /// Its score a round at payoffs 3,0,5,1.
    pub score: f64,
    /// A few rivals' names, each with a game's first cards: its own, and then the rival's.
    pub samples: Vec<(String, [String; 2])>,
}

impl Behaviour {
    /// Plays the games, always with the same seed.
    pub fn of(strategy: Strategy) -> Self {
        let experiment = Keys::parse(CONDITIONS).and_then(|keys| Experiment::read(&keys));
        let experiment = &experiment.expect("the conditions are valid");
        let own = &Entrant::BuiltIn(strategy);
        let mut tally = Tally::default();
        for rival in experiment.entrants() {
            let pair = [own, rival];
            // Only a script can be stopped.
            _ = pairing::play(experiment, pair, pair.map(Entrant::id), &NoScripts, &mut tally);
        }
        let sample = |rival: Strategy| {
            let pair = [own, &Entrant::BuiltIn(rival)];
            let mut game = GameLog::with_luck_of(pair, experiment, pair, &NoScripts).ok()?;
            game.cards.iter_mut().for_each(|line| line.truncate(SAMPLE_ROUNDS));
            Some((rival.name().to_owned(), game.cards))
        };
        let part = |some: u32, rest: u32| f64::from(some) / f64::from((some + rest).max(1));
        let [cc, cd, dc, dd] = tally.outcomes;
        let [after_peace, after_defection] = tally.answers;
        Self {
            cooperation: part(cc + cd, dc + dd),
            retaliation: part(after_defection[1], after_defection[0]),
            forgiveness: part(after_peace[0], after_peace[1]),
            score: pairing::scores(experiment, tally.outcomes)[0] as f64
                / f64::from(cc + cd + dc + dd),
            samples: SAMPLE_RIVALS.into_iter().filter_map(sample).collect(),
        }
    }
}

#[derive(Default)]
struct Tally {
    outcomes: [u32; 4],
    /// Its Cs and Ds in answer to a C, and to a D, from a side that has defected in this game.
    answers: [[u32; 2]; 2],
    /// The other side's last card, from its first defection on.
    to_answer: Option<Card>,
}

impl Observer for Tally {
    fn round(&mut self, [mine, theirs]: [Card; 2], _: [bool; 2]) {
        self.outcomes[2 * mine as usize + theirs as usize] += 1;
        if let Some(card) = self.to_answer {
            self.answers[card as usize][mine as usize] += 1;
        }
        if self.to_answer.is_some() || theirs == Card::Defect {
            self.to_answer = Some(theirs);
        }
    }

    fn report_progress(&mut self) {}

    fn game(&mut self, _: [u32; 4]) {
        self.to_answer = None;
    }
}

/// All that is known of a strategy, in a form that a worker can send.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each field is what the strategy's method of that name gives")]
pub struct Profile {
    pub id: String,
    pub name: String,
    pub blurb: String,
    pub rule: String,
    pub source: String,
    /// The family's name.
    pub family: String,
    pub uses_chance: bool,
    pub knows_length: bool,
    pub is_nice: bool,
    /// As measured.
    pub behaviour: Behaviour,
}

impl Profile {
    /// Gathers the facts, and measures the behaviour.
    pub fn of(strategy: Strategy) -> Self {
        Self {
            id: strategy.id().into(),
            name: strategy.name().into(),
            blurb: strategy.blurb().into(),
            rule: strategy.rule().into(),
            source: strategy.source().into(),
            family: strategy.family().name().into(),
            uses_chance: strategy.uses_chance(),
            knows_length: strategy.knows_length(),
            is_nice: strategy.is_nice(),
            behaviour: Behaviour::of(strategy),
        }
    }
}
