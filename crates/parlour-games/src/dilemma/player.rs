use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Card, Payoffs, Script};

/// One side of a run of games. This is all that it is told in play, so it cannot know the other
/// side's current card. No script is ever told the game's length.
pub trait Player {
    /// Starts a game, whose chance comes from `seed`.
    fn begin(&mut self, seed: u64);

    /// Chooses this round's card.
    ///
    /// # Errors
    /// If a script breaks a limit, throws, or gives something other than a card.
    fn play(&mut self) -> Result<Card, Fault>;

    /// Learns the two cards that were turned over.
    fn observe(&mut self, mine: Card, theirs: Card);
}

/// What a script is told about the games that it is to play.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// What each round pays.
    pub payoffs: Payoffs,
    /// Whether the games belong to a tournament.
    pub tournament: bool,
}

/// Turns scripts into players.
pub trait Host {
    /// A player that has played no game yet.
    ///
    /// # Errors
    /// If the script does not compile.
    fn player(&self, script: &Script, setting: Setting) -> Result<Box<dyn Player>, Fault>;

    /// Code in a script that runs, but cannot do what it seems to, with what to write instead.
    fn warnings(&self, _script: &Script) -> Vec<Fault> {
        Vec::new()
    }

    /// Hands over the first lines that scripts have printed since the last call.
    fn take_printed(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The host for builds that leave the script engine out.
#[derive(Clone, Copy, Debug)]
pub struct NoScripts;

impl Host for NoScripts {
    fn player(&self, _: &Script, _: Setting) -> Result<Box<dyn Player>, Fault> {
        Err(Fault { line: None, message: "Scripts cannot run here.".into() })
    }
}

/// Why a script was stopped, or what is suspicious in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// The line at fault, from 1, where there is one.
    pub line: Option<usize>,
    /// A sentence that names the cause.
    pub message: String,
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "Line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}
