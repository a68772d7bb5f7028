use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Foul, Hole};
use crate::text::quote;

/// One ball's leap over a neighbour, written `d2-d4`. A *move* is a run of jumps by one ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Jump {
    /// Where the ball stands.
    pub from: Hole,
    /// Where it lands.
    pub to: Hole,
}

impl Jump {
    /// The hole that is jumped over.
    pub fn over(self) -> Hole {
        let half = |from, to| (to - from) / 2;
        let right = half(self.from.column(), self.to.column());
        self.from.step((right, half(self.from.row(), self.to.row()))).unwrap_or(self.from)
    }

    /// Whether the ball that made `previous` makes this jump too.
    pub(super) fn continues(self, previous: Self) -> bool {
        self.from == previous.to
    }
}

impl Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl From<Jump> for String {
    fn from(jump: Jump) -> Self {
        jump.to_string()
    }
}

impl TryFrom<String> for Jump {
    type Error = Foul;

    fn try_from(word: String) -> Result<Self, Foul> {
        let read = |(from, to)| Some(Self { from: Hole::named(from)?, to: Hole::named(to)? });
        word.split_once('-').and_then(read).ok_or_else(|| Foul::Notation(quote(&word)))
    }
}

/// The names of the holes in a word such as `g3-g5-e5`, if it has that shape. Word processors
/// turn hyphens into dashes, so those count too.
pub(super) fn hole_names(word: &str) -> Option<Vec<&str>> {
    let is_name = |name: &&str| {
        let digits = name.strip_prefix(|c: char| c.is_ascii_lowercase()).unwrap_or(name);
        matches!(digits.len(), 1 | 2) && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let names: Vec<&str> = word.split(['-', '–', '—']).collect();
    (names.len() > 1 && names.iter().all(is_name)).then_some(names)
}

fn moves(jumps: &[Jump]) -> impl Iterator<Item = &[Jump]> {
    jumps.chunk_by(|&previous, next| next.continues(previous))
}

/// How many moves these jumps make.
pub fn count_moves(jumps: &[Jump]) -> usize {
    moves(jumps).count()
}

/// The notation of each move that these jumps make, such as `g3-g5-e5`.
pub fn write_moves(jumps: &[Jump]) -> Vec<String> {
    let write = |chain: &[Jump]| {
        chain.iter().fold(chain[0].from.to_string(), |word, jump| format!("{word}-{}", jump.to))
    };
    moves(jumps).map(write).collect()
}
