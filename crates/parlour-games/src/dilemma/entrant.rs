use super::built_in::BuiltInPlayer;
use super::field::MachinePlayer;
use super::machine::is_code;
use super::{Fault, Host, Machine, Payoffs, Player, Script, Setting, Strategy};
use crate::session::{KeyError, Keys};

/// Anything that the computer can play as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    /// One of Parlour's own.
    BuiltIn(Strategy),
    /// A player's, in Rhai or as a machine.
    Script(Script),
}

impl Entrant {
    /// Its name in results: a strategy's id, or `script:` and a script's name.
    pub fn id(&self) -> String {
        match self {
            Self::BuiltIn(strategy) => strategy.id().to_owned(),
            Self::Script(script) => format!("script:{}", script.name()),
        }
    }

    /// Its name on the page.
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(strategy) => strategy.name(),
            Self::Script(script) => script.name(),
        }
    }

    /// The script, if it is one.
    pub fn script(&self) -> Option<&Script> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Script(script) => Some(script),
        }
    }

    /// The machine that it plays as, if there is one.
    pub fn machine(&self) -> Option<Machine> {
        match self {
            Self::BuiltIn(strategy) => strategy.machine(),
            Self::Script(script) => script.machine(),
        }
    }

    /// Whether it is a script in Rhai.
    pub fn needs_engine(&self) -> bool {
        self.script().is_some_and(Script::needs_engine)
    }

    /// Reads a built-in strategy's id, or a machine's code.
    ///
    /// # Errors
    /// If there is no such strategy, or the code is damaged.
    pub fn parse(word: &str) -> Result<Self, KeyError> {
        if is_code(word) {
            Machine::unnamed(word).map(Self::Script)
        } else {
            Strategy::parse(word).map(Self::BuiltIn)
        }
    }

    /// Reads an item of an unpacked link's list: a key such as `script1`, or as [`Entrant::parse`].
    pub(super) fn read(keys: &Keys, item: &str) -> Result<Self, KeyError> {
        if item.starts_with("script") {
            Script::read_unpacked(keys, item).map(Self::Script)
        } else {
            Self::parse(item)
        }
    }

    /// The item that [`Entrant::read`] reads. A script's code goes into `keys` under `number`.
    pub fn write(&self, keys: &mut Keys, number: usize) -> String {
        self.script().map_or_else(|| self.id(), |script| script.write(keys, number))
    }

    /// Whether another seed could change its cards. For Rhai this goes by the words used.
    pub(super) fn uses_chance(&self) -> bool {
        match self {
            Self::BuiltIn(strategy) => strategy.uses_chance(),
            Self::Script(script) if script.needs_engine() => (script.source().lines())
                .filter_map(|line| line.split("//").next())
                .any(|line| line.contains("chance") || line.contains("random")),
            Self::Script(script) => script.machine().is_some_and(|machine| machine.uses_chance()),
        }
    }

    /// Its player, unless it is Rhai or a damaged machine. `length` is given if it is fixed.
    pub(super) fn built_in_player(
        &self,
        payoffs: Payoffs,
        length: Option<u32>,
    ) -> Option<BuiltInPlayer> {
        Some(match self {
            Self::BuiltIn(strategy) => BuiltInPlayer::of(*strategy, payoffs, length),
            Self::Script(script) => BuiltInPlayer::Machine(MachinePlayer::of(&script.machine()?)),
        })
    }

    /// Its player for games whose length is a secret.
    pub(super) fn player(
        &self,
        host: &dyn Host,
        setting: Setting,
    ) -> Result<Box<dyn Player>, Fault> {
        match (self.built_in_player(setting.payoffs, None), self) {
            (Some(player), _) => Ok(Box::new(player)),
            (None, Self::Script(script)) if script.needs_engine() => host.player(script, setting),
            (None, _) => {
                let message = "The machine’s code is cut short or damaged.".into();
                Err(Fault { line: None, message })
            }
        }
    }
}
