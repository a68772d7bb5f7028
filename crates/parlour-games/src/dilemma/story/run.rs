//! What the laboratory makes of one screen's settings.

use super::{Book, Entry, Show, fill};
use crate::dilemma::lab::{Evolution, Experiment, GameLog, League, Pairing, Standing};
use crate::dilemma::{Card, Entrant, NoScripts, Setting, Strategy};
use crate::session::{KeyError, Keys};

/// The orchard's rules, which a screen's `lab` line adds to or overrides.
const ORCHARD: [(&str, &str); 3] = [("payoffs", "3,0,5,1"), ("games", "1"), ("self", "0")];

/// One morning at the tree, by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Day {
    /// What each did. To shake is to cooperate.
    pub cards: [Card; 2],
    /// Whether each meant to do the other thing.
    pub slips: [bool; 2],
    /// What each got.
    pub plums: [i64; 2],
}

/// A screen's experiment, and who stands for each of its entrants.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// What the laboratory is asked.
    pub experiment: Experiment,
    /// The animals in the picture, each with its strategy. The reader has none.
    pub cast: Vec<(Entry, Option<Strategy>)>,
    /// For each summer, each animal's share of the crowd.
    pub shares: Vec<Vec<f64>>,
}

impl Run {
    /// Reads a screen's settings, with its sliders at `dials`.
    pub(super) fn new(book: &Book, screen: &Entry, dials: &[usize]) -> Result<Self, KeyError> {
        let dial = |name: &str| {
            let place = screen.dials().iter().position(|dial| dial.name == name)?;
            dials.get(place).map(usize::to_string)
        };
        let lab = screen.find("lab").unwrap_or("entrants=cooperator,defector");
        let mut keys = Keys::parse(&fill(lab, &dial))?;
        for (key, value) in ORCHARD {
            if keys.get(key).is_none() {
                keys.set(key, value);
            }
        }
        let member = |item: &str| {
            let (id, plays) = item.split_once('/').unwrap_or((item, ""));
            let animal = book.animal(id)?.clone();
            let plays = if plays.is_empty() { animal.get("plays") } else { plays };
            Some((animal, Strategy::parse(plays).ok()))
        };
        let cast = [screen.list("cast"), screen.list("pair")].concat();
        let cast = cast.into_iter().filter_map(member).collect();
        let experiment = Experiment::read_unpacked(&keys)?;
        let mut run = Self { experiment, cast, shares: Vec::new() };
        if screen.show() == Show::Crowd {
            // The crowd is the replicator dynamics, which the Moran process has no part in.
            let brief = run.with(&[("runs", 1), ("population", 2)]);
            run.shares = Evolution::run(&brief, &NoScripts, &mut |_| {}).replicator.shares;
        }
        Ok(run)
    }

    fn with(&self, changes: &[(&str, usize)]) -> Experiment {
        let mut keys = self.experiment.to_keys();
        changes.iter().for_each(|(key, value)| keys.set(key, value));
        Experiment::read_unpacked(&keys).unwrap_or_else(|_| self.experiment.clone())
    }

    /// How many days two animals spend together.
    pub fn days(&self) -> usize {
        match self.experiment.length() {
            crate::dilemma::lab::Length::Fixed(days) => days as usize,
            _ => 0,
        }
    }

    fn strategy(&self, place: usize) -> Option<Strategy> {
        self.cast.get(place)?.1
    }

    /// Each animal's row in the league of a harvest this many days long.
    pub fn standings(&self, days: usize) -> Vec<Standing> {
        let league = League::play(&self.with(&[("rounds", days)]), &NoScripts, &mut |_| {});
        let row = |place| {
            let id = self.strategy(place)?.id();
            league.standings.iter().find(|row| row.id == id).cloned()
        };
        (0..self.cast.len()).filter_map(row).collect()
    }

    /// The game between the animal at this place and a strategy, whose side comes first.
    pub(super) fn game_of(&self, strategy: Option<Strategy>, place: usize) -> GameLog {
        let game = |left, right| {
            let pair = [&Entrant::BuiltIn(left), &Entrant::BuiltIn(right)];
            Pairing::replay(&self.experiment, pair, 0, 0..u32::MAX, &NoScripts, &mut |_| {}).ok()
        };
        let pairing =
            strategy.zip(self.strategy(place)).and_then(|(left, right)| game(left, right));
        pairing.unwrap_or_default().game
    }

    /// The scores of the first animal and of the one at this place, in their game.
    pub fn duel(&self, place: usize) -> [i64; 2] {
        self.game_of(self.strategy(0), place).scores
    }

    /// The first two animals' days together. If the first is the reader, it has laid `own`.
    pub(super) fn meeting(&self, own: &[Card]) -> Vec<Day> {
        let payoffs = self.experiment.payoffs();
        let day = |cards, slips| Day { cards, slips, plums: payoffs.totals(&[cards]) };
        if self.strategy(0).is_some() {
            let [left, right] = self.game_of(self.strategy(0), 1).cards;
            let letters = left.chars().zip(right.chars()).map(<[char; 2]>::from);
            let card = |letter: char| Card::defect_if(letter.eq_ignore_ascii_case(&'d'));
            return letters
                .map(|it| day(it.map(card), it.map(|it| it.is_ascii_lowercase())))
                .collect();
        }
        let setting = Setting { payoffs, tournament: false };
        let rival = self.strategy(1).map(|it| Entrant::BuiltIn(it).player(&NoScripts, setting));
        let Some(Ok(mut rival)) = rival else { return Vec::new() };
        rival.begin(self.experiment.seed());
        let answer = |&mine: &Card| {
            let theirs = rival.play().ok()?;
            rival.observe(theirs, mine);
            Some(day([mine, theirs], [false; 2]))
        };
        own.iter().map_while(answer).collect()
    }

    /// Who is on top at the end: of the crowd if there is one, and else of a harvest of `days`.
    pub fn leaders(&self, days: usize) -> Vec<&Entry> {
        let leads: Vec<bool> = match self.shares.last() {
            Some(shares) => shares.iter().map(|own| shares.iter().all(|it| it <= own)).collect(),
            None => self.standings(days).iter().map(|row| row.rank == 1).collect(),
        };
        self.cast.iter().zip(leads).filter(|it| it.1).map(|((animal, _), _)| animal).collect()
    }

    /// Which animal sits in each of so many seats in one summer, by its place in the cast.
    pub fn crowd(&self, summer: usize, seats: usize) -> Vec<usize> {
        let (mut crowd, mut so_far) = (Vec::new(), 0.0);
        for (place, share) in self.shares.get(summer).into_iter().flatten().enumerate() {
            so_far += share;
            crowd.resize(((so_far * seats as f64 + 0.5) as usize).min(seats), place);
        }
        crowd
    }
}
