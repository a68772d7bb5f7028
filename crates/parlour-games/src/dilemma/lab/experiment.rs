//! Everything that decides a run's results, and its form in a link.

use super::Probability;
use crate::Chance;
use crate::dilemma::numbers::whole_numbers;
use crate::dilemma::packing::unpack_scripts;
use crate::dilemma::table::hidden_length;
use crate::dilemma::{Entrant, Payoffs, Strategy};
use crate::session::{KeyError, Keys};
use crate::text::quote;

const MAX_ROUNDS: u32 = 1_000_000;
const MAX_GAMES: u32 = 1_000_000;
const MAX_ROUNDS_IN_ALL: f64 = 1e10;
const MAX_SCRIPTED_ROUNDS: f64 = 2e8;
const MAX_BIRTHS: u64 = 2_000_000_000;
const LEAST_ENDING: Probability = Probability::basis_points(1);

/// How long each game lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// From 6 to 16 rounds, as at the card table.
    Hidden,
    /// This many rounds.
    Fixed(u32),
    /// It ends with this chance after each round.
    Ending(Probability),
}

impl Length {
    pub(super) fn draw(self, chance: &mut Chance) -> u32 {
        match self {
            Self::Hidden => hidden_length(chance) as u32,
            Self::Fixed(rounds) => rounds,
            Self::Ending(odds) => {
                (1..MAX_ROUNDS).find(|_| odds.happens(chance)).unwrap_or(MAX_ROUNDS)
            }
        }
    }

    /// What the strategies that use the length are told.
    pub(super) fn told(self) -> Option<u32> {
        if let Self::Fixed(rounds) = self { Some(rounds) } else { None }
    }

    fn mean(self) -> f64 {
        match self {
            Self::Hidden => 11.0,
            Self::Fixed(rounds) => rounds.into(),
            Self::Ending(odds) => 1.0 / odds.fraction(),
        }
    }
}

/// The settings that only evolution uses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Population {
    /// Each entrant's weight at the start.
    pub shares: Vec<u32>,
    /// How long both processes run.
    pub generations: u32,
    /// The number of individuals in the Moran process.
    pub size: u32,
    /// The chance that a newborn takes a strategy at random.
    pub mutation: Probability,
    /// How many times the Moran process is run.
    pub runs: u32,
}

/// A checked experiment. The only way to one is [`Experiment::read`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Experiment {
    pub(super) entrants: Vec<Entrant>,
    pub(super) games: u32,
    pub(super) length: Length,
    pub(super) self_play: bool,
    pub(super) noise: Probability,
    pub(super) payoffs: Payoffs,
    pub(super) seed: u64,
    pub(super) population: Population,
}

impl Experiment {
    /// The most entrants in one experiment.
    pub const MAX_ENTRANTS: usize = 200;

    /// Reads a link's keys. A missing key takes its default.
    ///
    /// # Errors
    /// Names the key that cannot be used, or the limit that the experiment would pass.
    pub fn read(keys: &Keys) -> Result<Self, KeyError> {
        Self::read_unpacked(&*unpack_scripts(keys)?)
    }

    /// The same for keys with no packed scripts, which spares a page the code that unpacks them.
    pub(in crate::dilemma) fn read_unpacked(keys: &Keys) -> Result<Self, KeyError> {
        let entrants = read_entrants(keys)?;
        let experiment = Self {
            games: keys.number("games", 1..=MAX_GAMES)?.unwrap_or(10),
            length: read_length(keys)?,
            self_play: keys.number("self", 0..=1u8)? != Some(0),
            noise: read_probability(keys, "noise")?.unwrap_or_default(),
            payoffs: keys.get("payoffs").map_or(Ok(Payoffs::ORIGINAL), Payoffs::parse)?,
            seed: keys.number("seed", 0..=u64::MAX)?.unwrap_or(1),
            population: read_population(keys, entrants.len())?,
            entrants,
        };
        if experiment.entrants.len() == 1 && !experiment.self_play {
            return Err(KeyError::new("A lone entrant has nobody to play. Add another."));
        }
        experiment.check_rounds(1)?;
        Ok(experiment)
    }

    /// The keys that [`Experiment::read`] reads.
    pub fn to_keys(&self) -> Keys {
        let mut keys = Keys::default();
        Self::write_entrants(&self.entrants, &mut keys);
        keys.set("games", self.games);
        match self.length {
            Length::Hidden => keys.set("rounds", "hidden"),
            Length::Fixed(rounds) => keys.set("rounds", rounds),
            Length::Ending(odds) => keys.set("ending", odds),
        }
        keys.set("self", u8::from(self.self_play));
        keys.set("noise", self.noise);
        keys.set("payoffs", self.payoffs);
        let Population { shares, generations, size, mutation, runs } = &self.population;
        if shares.iter().any(|&share| share != 1) {
            keys.set_list("shares", shares);
        }
        keys.set("generations", generations);
        keys.set("population", size);
        keys.set("mutation", mutation);
        keys.set("runs", runs);
        keys.set("seed", self.seed);
        keys
    }

    /// Writes the `entrants` key, and the keys that hold their scripts.
    pub fn write_entrants(entrants: &[Entrant], keys: &mut Keys) {
        keys.set("entrants", "");
        let mut scripts = 0;
        let mut item = |entrant: &Entrant| {
            scripts += usize::from(entrant.script().is_some());
            entrant.write(keys, scripts)
        };
        let mut items: Vec<String> = entrants.iter().map(&mut item).collect();
        let field = Strategy::FIRST_133;
        let is_field = |run: &[Entrant]| {
            run.iter().zip(field).all(|(entrant, &own)| *entrant == Entrant::BuiltIn(own))
        };
        if let Some(start) = entrants.windows(field.len()).position(is_field) {
            items[start] = "133".to_owned();
            items.drain(start + 1..start + field.len());
        }
        keys.set_list("entrants", items);
    }

    /// Who takes part.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Games for each pairing.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// How long each game lasts.
    pub fn length(&self) -> Length {
        self.length
    }

    /// Whether each entrant also meets a copy of itself.
    pub fn self_play(&self) -> bool {
        self.self_play
    }

    /// The chance that a card is misplayed.
    pub fn noise(&self) -> Probability {
        self.noise
    }

    /// What each round pays.
    pub fn payoffs(&self) -> Payoffs {
        self.payoffs
    }

    /// Fixes every random choice.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The settings for evolution.
    pub fn population(&self) -> &Population {
        &self.population
    }

    /// Whether the script engine is needed.
    pub fn has_script(&self) -> bool {
        self.entrants.iter().any(Entrant::needs_engine)
    }

    /// About how many rounds one round robin has.
    #[doc(hidden)]
    pub fn rounds_in_all(&self) -> f64 {
        self.rounds_among(self.entrants.len())
    }

    fn rounds_among(&self, entrants: usize) -> f64 {
        (entrants * (entrants + 1) / 2) as f64 * f64::from(self.games) * self.length.mean()
    }

    /// Decimal places that show about four figures of a score.
    pub fn score_places(&self) -> usize {
        let (low, high) = self.payoffs.range();
        3usize.saturating_sub(low.unsigned_abs().max(high.unsigned_abs()).max(1).ilog10() as usize)
    }

    /// Whether another seed could change the games among the entrants at these places.
    pub(super) fn has_luck(&self, field: &[usize]) -> bool {
        self.has_luck_among(field.iter().map(|&place| &self.entrants[place]))
    }

    pub(super) fn has_luck_among<'a>(
        &self,
        mut entrants: impl Iterator<Item = &'a Entrant>,
    ) -> bool {
        self.noise != Probability::default()
            || self.length.told().is_none()
            || entrants.any(Entrant::uses_chance)
    }

    /// Refuses a run of this many tournaments if it would play too many rounds.
    pub(super) fn check_rounds(&self, tournaments: usize) -> Result<(), KeyError> {
        let among = |entrants| tournaments as f64 * self.rounds_among(entrants);
        let rounds = among(self.entrants.len());
        if rounds > MAX_ROUNDS_IN_ALL {
            return Err(KeyError::new(format!(
                "That is about {} billion rounds, and the limit is 10 billion. Use fewer entrants, games or rounds.",
                (rounds / 1e9).ceil() as u64
            )));
        }
        let built_in = self.entrants.iter().filter(|entrant| !entrant.needs_engine()).count();
        if rounds - among(built_in) > MAX_SCRIPTED_ROUNDS {
            return Err(KeyError::new(
                "Scripts may play at most 200 million rounds in a run. Use fewer entrants, games or rounds.",
            ));
        }
        Ok(())
    }
}

fn read_entrants(keys: &Keys) -> Result<Vec<Entrant>, KeyError> {
    let items = if keys.get("entrants").is_some() { keys.list("entrants") } else { vec!["thirty"] };
    let check_count = |count: usize| match count {
        1..=Experiment::MAX_ENTRANTS => Ok(()),
        _ => Err(KeyError::new(format!("There must be from 1 to 200 entrants, not {count}."))),
    };
    check_count(items.len())?;
    // Groups overlap each other and those named singly, so only naming one twice is a mistake.
    let (mut entrants, mut named) = (Vec::new(), Vec::new());
    for item in items {
        let mut enter = |entrant| {
            if !entrants.contains(&entrant) {
                entrants.push(entrant);
            }
        };
        if let Some(group) = Strategy::group(item) {
            group.iter().copied().map(Entrant::BuiltIn).for_each(enter);
            continue;
        }
        let entrant = Entrant::read(keys, item)?;
        if named.contains(&entrant.id()) {
            return Err(KeyError::new(format!("{} is entered twice.", quote(entrant.name()))));
        }
        named.push(entrant.id());
        enter(entrant);
    }
    check_count(entrants.len())?;
    Ok(entrants)
}

fn read_length(keys: &Keys) -> Result<Length, KeyError> {
    match (keys.get("rounds"), read_probability(keys, "ending")?) {
        (Some(_), Some(_)) => Err(KeyError::new("Give either rounds or an ending, not both.")),
        (None, Some(odds)) if odds < LEAST_ENDING => {
            Err(KeyError::new("The chance of ending must be at least 0.01%."))
        }
        (None, Some(odds)) => Ok(Length::Ending(odds)),
        (Some("hidden"), None) => Ok(Length::Hidden),
        _ => Ok(Length::Fixed(keys.number("rounds", 1..=MAX_ROUNDS)?.unwrap_or(200))),
    }
}

fn read_probability(keys: &Keys, key: &str) -> Result<Option<Probability>, KeyError> {
    let read = |text| {
        Probability::parse(text)
            .ok_or_else(|| KeyError::expected(key, "a chance from 0 to 1, or 0% to 100%", text))
    };
    keys.get(key).map(read).transpose()
}

fn read_population(keys: &Keys, entrants: usize) -> Result<Population, KeyError> {
    let shares = keys.get("shares").map_or(Ok(vec![1; entrants]), |text| {
        let shares = whole_numbers(text, entrants, 0..=1_000_000u32);
        let usable = |shares: &Vec<u32>| shares.iter().any(|&share| share > 0);
        let expected = "a whole number up to 1000000 for each entrant, and not all 0";
        shares.filter(usable).ok_or_else(|| KeyError::expected("shares", expected, text))
    })?;
    let population = Population {
        shares,
        generations: keys.number("generations", 1..=100_000)?.unwrap_or(200),
        size: keys.number("population", 2..=100_000)?.unwrap_or(entrants.max(100) as u32),
        mutation: read_probability(keys, "mutation")?.unwrap_or(Probability::basis_points(10)),
        runs: keys.number("runs", 1..=100_000)?.unwrap_or(100),
    };
    let Population { generations, size, runs, .. } = population;
    if u64::from(generations) * u64::from(size) * u64::from(runs) > MAX_BIRTHS {
        return Err(KeyError::new("Population × generations × runs may be at most 2 billion."));
    }
    Ok(population)
}
