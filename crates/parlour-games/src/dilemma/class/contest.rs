//! A class's league before it is played, and the link that lets its pupils play it again.

use super::{Class, HandIn, Roster};
use crate::dilemma::builder::RIVALS;
use crate::dilemma::lab::Experiment;
use crate::dilemma::{Entrant, Script};
use crate::session::{KeyError, Keys};
use crate::text::stable_hash;

/// A pupil or a rival in a class's league.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contestant {
    /// In full. An entrant's own name may have been cut.
    pub name: String,
    /// What a pupil handed in.
    pub strategy: Option<Script>,
    /// Where that came from.
    pub origin: String,
}

/// Everything that decides a class's results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    /// The class as it was when this was made.
    pub class: Class,
    /// Who takes part, in the order of the experiment's entrants. After them come any pupils whose
    /// scripts were taken before the rules barred scripts.
    pub contestants: Vec<Contestant>,
    /// The league to be played.
    pub experiment: Experiment,
}

impl Contest {
    /// The key that holds every pupil's hand-in.
    pub const KEY: &str = "league";

    /// The league of those who play. Its luck comes from the class's tag, so it can be repeated.
    ///
    /// # Errors
    /// If there are too few or too many of them.
    pub fn new(class: &Class, roster: &Roster) -> Result<Self, KeyError> {
        let pupils = roster.playing().map(|received| {
            let (pupil, strategy) = (received.pupil.clone(), received.strategy.clone());
            (HandIn { pupil, strategy }, received.origin.clone())
        });
        Self::among(class.clone(), pupils.collect())
    }

    /// Reads the keys of a class, and its pupils' hand-ins.
    ///
    /// # Errors
    /// If any of them is damaged, since the results would then be others.
    pub fn read(keys: &Keys) -> Result<Self, KeyError> {
        let pupils = HandIn::unpack(keys.get(Self::KEY).unwrap_or_default())
            .filter(|pupils| pupils.len() <= Experiment::MAX_ENTRANTS)
            .ok_or_else(|| KeyError::new("Its pupils are cut short, damaged or too many."))?;
        Self::among(
            Class::read(keys)?,
            pupils.into_iter().map(|one| (one, String::new())).collect(),
        )
    }

    /// The keys that [`Contest::read`] reads. They leave out where each hand-in came from.
    pub fn to_keys(&self) -> Keys {
        let mut keys = self.class.to_keys();
        let hand_in = |one: &Contestant| HandIn::new(&one.name, one.strategy.clone()?).ok();
        keys.set(Self::KEY, HandIn::pack(self.contestants.iter().filter_map(hand_in)));
        keys
    }

    fn among(class: Class, pupils: Vec<(HandIn, String)>) -> Result<Self, KeyError> {
        let (mut contestants, mut entrants) = (Vec::new(), Vec::<Entrant>::new());
        let mut barred = Vec::new();
        for (HandIn { pupil: name, strategy }, origin) in pupils {
            if !class.rules.allows(&strategy) {
                barred.push(Contestant { name, strategy: Some(strategy), origin });
                continue;
            }
            let is_taken = |name: &str| entrants.iter().any(|other| other.name() == name);
            let script = Script::new(&name, strategy.source())?;
            entrants.push(Entrant::Script(script.renamed_unless_free(is_taken)));
            contestants.push(Contestant { name, strategy: Some(strategy), origin });
        }
        for rival in RIVALS.into_iter().filter(|_| class.rules.has_rivals) {
            entrants.push(Entrant::BuiltIn(rival));
            let name = format!("{} (rival)", rival.name());
            contestants.push(Contestant { name, strategy: None, origin: String::new() });
        }
        if entrants.len() < 2 {
            return Err(KeyError::new(
                "A league needs two pupils or more. Take their hand-ins first.",
            ));
        }
        let experiment = class.rules.experiment(&entrants, stable_hash(&class.tag) % 1_000_000)?;
        contestants.extend(barred);
        Ok(Self { class, contestants, experiment })
    }
}
