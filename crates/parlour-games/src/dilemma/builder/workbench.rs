//! What is in the builder: the strategy being made, the class that it is for, and their link.

use super::Design;
use crate::dilemma::class::{Class, Rules};
use crate::dilemma::lab::{Experiment, Trial};
use crate::dilemma::{Entrant, Machine, NoScripts, Script, Strategy};
use crate::session::{KeyError, Keys};

/// The built-in machines that the builder offers to start from.
pub const STARTING_POINTS: [Strategy; 6] = [
    Strategy::TitForTat,
    Strategy::Grudger,
    Strategy::WinStayLoseShift,
    Strategy::GenerousTitForTat,
    Strategy::TitForTwoTats,
    Strategy::Prober,
];

/// Whom a strategy is tried against, and whom a class may be joined by.
pub const RIVALS: [Strategy; 6] = [
    Strategy::Cooperator,
    Strategy::Defector,
    Strategy::TitForTat,
    Strategy::Grudger,
    Strategy::Prober,
    Strategy::Random,
];

const UNNAMED: &str = "My strategy";
const MOST_UNDOS: usize = 100;

/// A strategy in the making.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    /// Its name as typed.
    pub name: String,
    /// Its moods.
    pub design: Design,
    /// Its script, once that has been changed from what the moods give.
    pub edited: Option<String>,
    /// Whether the script is what counts, and not the moods.
    pub is_script: bool,
}

impl Work {
    /// The script as the editor shows it.
    pub fn source(&self) -> String {
        self.edited.clone().unwrap_or_else(|| self.design.to_rhai())
    }

    /// The strategy as it is tried, saved and entered.
    ///
    /// # Errors
    /// If the script is empty or too long.
    pub fn strategy(&self) -> Result<Script, KeyError> {
        let name = Script::new(&self.name, "C");
        let name = name.as_ref().map_or(UNNAMED, Script::name);
        match self.is_script {
            true => Script::new(name, &self.source()),
            false => self.design.machine().named(name),
        }
    }

    /// The strategy as it is handed in or sent to a friend. A script that was only looked at goes as
    /// its machine, which is shorter and can be drawn.
    ///
    /// # Errors
    /// As for [`Work::strategy`].
    pub fn to_send(&self) -> Result<Script, KeyError> {
        Self { is_script: self.is_script && self.edited.is_some(), ..self.clone() }.strategy()
    }
}

/// The builder's state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Workbench {
    /// The strategy.
    pub work: Work,
    /// The class whose link was opened.
    pub class: Option<Class>,
    earlier: Vec<Work>,
}

/// It starts as a grudge, which is easy to read and easy to better.
impl Default for Workbench {
    fn default() -> Self {
        let design = Strategy::Grudger.machine().map_or_else(Design::blank, Design::from);
        let work = Work { name: String::new(), design, edited: None, is_script: false };
        Self { work, class: None, earlier: Vec::new() }
    }
}

impl Workbench {
    /// Opens a link. What it says nothing of stays, so that a class's link keeps a pupil's work.
    ///
    /// # Errors
    /// Names the key that cannot be used. Nothing has then changed.
    pub fn open(&mut self, keys: &Keys) -> Result<(), KeyError> {
        let class = keys.get("class").map(|_| Class::read(keys)).transpose()?;
        let built_in = |id| Strategy::parse(id).ok()?.machine();
        let read = |code| built_in(code).map_or_else(|| Machine::parse(code), Ok);
        let machine = keys.get("machine").map(read).transpose()?;
        let is_script = keys.choice("view", &["moods", "script"])? == Some("script");
        self.class = class.or(self.class.take());
        self.change(|work| {
            if machine.is_some() || keys.get("script").is_some() {
                work.name = keys.get("name").unwrap_or_default().to_owned();
                work.edited = keys.get("script").map(str::to_owned);
                work.is_script = is_script || machine.is_none();
            }
            work.design = machine.map_or(work.design.clone(), Design::from);
        });
        Ok(())
    }

    /// The keys that [`Workbench::open`] reads.
    pub fn to_keys(&self) -> Keys {
        let mut keys = self.class.as_ref().map(Class::to_keys).unwrap_or_default();
        let Work { name, design, edited, is_script } = &self.work;
        keys.set("machine", design.machine().code());
        if !name.is_empty() {
            keys.set("name", name);
        }
        if *is_script {
            keys.set("view", "script");
        }
        if let Some(source) = edited {
            keys.set("script", source);
        }
        keys
    }

    /// Makes a change that [`Workbench::undo`] can take back.
    pub fn change(&mut self, change: impl FnOnce(&mut Work)) {
        let before = self.work.clone();
        change(&mut self.work);
        self.work.is_script &= self.rules().allows_scripts;
        if self.work != before {
            if self.earlier.len() == MOST_UNDOS {
                self.earlier.remove(0);
            }
            self.earlier.push(before);
        }
    }

    /// Takes the last change back.
    pub fn undo(&mut self) {
        if let Some(work) = self.earlier.pop() {
            self.work = work;
            self.work.is_script &= self.rules().allows_scripts;
        }
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Leaves nothing to take back, as on arrival.
    pub fn forget_changes(&mut self) {
        self.earlier.clear();
    }

    /// The class's rules, or the usual ones.
    pub fn rules(&self) -> Rules {
        self.class.as_ref().map(|class| class.rules).unwrap_or_default()
    }

    /// The strategy among the [`RIVALS`], under the rules.
    ///
    /// # Errors
    /// As for [`Work::strategy`].
    pub fn experiment(&self) -> Result<Experiment, KeyError> {
        self.rules().experiment(&self.entrants()?, 1)
    }

    /// The same with one game each, of the usual length.
    ///
    /// # Errors
    /// As for [`Work::strategy`].
    pub fn practice(&self) -> Result<Experiment, KeyError> {
        Rules { is_length_exact: true, ..self.rules() }.experiment(&self.entrants()?, 1)
    }

    /// Plays the [practice](Workbench::practice) here and now, unless it needs the script engine.
    pub fn practise_at_once(&self) -> Option<Trial> {
        let practice = self.practice().ok().filter(|practice| !practice.has_script())?;
        Some(Trial::play(&practice, &NoScripts, &mut |_| {}))
    }

    /// The card table's keys for a person against the strategy.
    ///
    /// # Errors
    /// As for [`Work::strategy`].
    pub fn challenge(&self) -> Result<Keys, KeyError> {
        let mut keys = Keys::default();
        keys.set("seats", "");
        let seat = Entrant::Script(self.work.to_send()?).write(&mut keys, 2);
        keys.set_list("seats", ["human", &seat]);
        Ok(keys)
    }

    fn entrants(&self) -> Result<Vec<Entrant>, KeyError> {
        let own = Entrant::Script(self.work.strategy()?);
        Ok([own].into_iter().chain(RIVALS.map(Entrant::BuiltIn)).collect())
    }
}
