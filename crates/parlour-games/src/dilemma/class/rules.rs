//! A class and its rules, as the teacher's link holds them.

use super::{code, tidy};
use crate::dilemma::lab::{Experiment, Probability};
use crate::dilemma::{Entrant, Payoffs, Script};
use crate::session::{KeyError, Keys};

/// Enough that luck seldom decides a place, and few enough for a class of scripts.
const GAMES: u32 = 20;

/// What every game in a class is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// How long a game lasts.
    pub rounds: u32,
    /// Whether that is exact. Otherwise it is the average, and any round may be the last.
    pub is_length_exact: bool,
    /// The chance that a card is misplayed.
    pub noise: Probability,
    /// What each round pays.
    pub payoffs: Payoffs,
    /// Whether pupils may write scripts as well as build machines.
    pub allows_scripts: bool,
    /// Whether the builder's rivals join the league.
    pub has_rivals: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            rounds: 20,
            is_length_exact: false,
            noise: Probability::default(),
            payoffs: Payoffs::AXELROD,
            allows_scripts: true,
            has_rivals: false,
        }
    }
}

impl Rules {
    fn read(keys: &Keys) -> Result<Self, KeyError> {
        let usual = Self::default();
        let flag = |key, usual| Ok(keys.number(key, 0..=1u32)?.map_or(usual, |flag| flag == 1));
        let noise = |text| {
            Probability::parse(text)
                .ok_or_else(|| KeyError::expected("chance of a mistake", "from 0% to 100%", text))
        };
        Ok(Self {
            rounds: keys.number("rounds", 1..=200)?.unwrap_or(usual.rounds),
            is_length_exact: flag("exact", usual.is_length_exact)?,
            noise: keys.get("noise").map_or(Ok(usual.noise), noise)?,
            payoffs: keys.get("payoffs").map_or(Ok(usual.payoffs), Payoffs::parse)?,
            allows_scripts: flag("coding", usual.allows_scripts)?,
            has_rivals: flag("rivals", usual.has_rivals)?,
        })
    }

    /// Whether a strategy may play.
    pub fn allows(&self, strategy: &Script) -> bool {
        self.allows_scripts || !strategy.needs_engine()
    }

    /// How long games last and how often cards slip.
    pub fn sentence(&self) -> String {
        let rounds = crate::text::count(self.rounds as usize, "round", "rounds");
        let length = match self.is_length_exact || self.rounds == 1 {
            true => format!("Each game lasts {rounds}."),
            false => format!("Games last about {rounds}, and any round may be the last."),
        };
        match self.noise == Probability::default() {
            true => length,
            false => format!("{length} {}% of cards slip by mistake.", self.noise.percent()),
        }
    }

    /// A league of these entrants, in which nobody plays itself.
    pub(in crate::dilemma) fn experiment(
        &self,
        entrants: &[Entrant],
        seed: u64,
    ) -> Result<Experiment, KeyError> {
        let mut keys = Keys::default();
        Experiment::write_entrants(entrants, &mut keys);
        match self.is_length_exact {
            true => keys.set("rounds", self.rounds),
            false => keys.set("ending", format!("{}e-9", 1_000_000_000 / self.rounds)),
        }
        keys.set("games", GAMES);
        keys.set("self", 0);
        keys.set("noise", self.noise);
        keys.set("payoffs", self.payoffs);
        keys.set("seed", seed);
        Experiment::read(&keys)
    }
}

/// A named class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    /// Four letters and digits, which its hand-ins carry. They outlast a change of name or rules.
    pub tag: String,
    /// Its name.
    pub title: String,
    /// Its rules.
    pub rules: Rules,
}

impl Class {
    /// Reads a link's keys, or the form's fields of the same names.
    ///
    /// # Errors
    /// Names the key that cannot be used.
    pub fn read(keys: &Keys) -> Result<Self, KeyError> {
        let given = keys.get("class").unwrap_or_default();
        let tag = code::read_tag(given.chars())
            .ok_or_else(|| KeyError::expected("class", "four letters and digits", given))?;
        let title = tidy(keys.get("title").unwrap_or_default());
        if title.is_empty() {
            return Err(KeyError::new("A class needs a name."));
        }
        Ok(Self { tag, title, rules: Rules::read(keys)? })
    }

    /// The keys that [`Class::read`] reads. Usual rules are left out, for a smaller QR code.
    pub fn to_keys(&self) -> Keys {
        let (mut keys, usual) = (Keys::default(), Self::fields_of(Rules::default()));
        keys.set("class", &self.tag);
        keys.set("title", &self.title);
        for (key, value) in Self::fields_of(self.rules).iter() {
            if usual.get(key) != Some(value) {
                keys.set(key, value);
            }
        }
        keys
    }

    fn fields_of(rules: Rules) -> Keys {
        let mut keys = Keys::default();
        keys.set("rounds", rules.rounds);
        keys.set("exact", u32::from(rules.is_length_exact));
        keys.set("noise", rules.noise);
        keys.set("payoffs", rules.payoffs);
        keys.set("coding", u32::from(rules.allows_scripts));
        keys.set("rivals", u32::from(rules.has_rivals));
        keys
    }
}
