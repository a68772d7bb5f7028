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

/// A [`Player`] as a tournament's loop sees it, with 0 for C and 1 for D. A browser turns choices
/// between [`Card`]s into branches that it cannot predict, where plain numbers need none.
pub(super) trait Side {
    fn start(&mut self, seed: u64);
    fn lay(&mut self) -> Result<u32, Fault>;
    fn see(&mut self, mine: u32, theirs: u32);
}

impl Side for dyn Player {
    fn start(&mut self, seed: u64) {
        self.begin(seed);
    }

    fn lay(&mut self) -> Result<u32, Fault> {
        Ok(self.play()? as u32)
    }

    fn see(&mut self, mine: u32, theirs: u32) {
        self.observe(Card::defect_if(mine == 1), Card::defect_if(theirs == 1));
    }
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
