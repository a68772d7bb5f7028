//! The built-in strategies. `catalogue.rs` defines each one, as a member of one of the families in
//! the other files. A family either builds a machine, or is a `Mind` that looks at the past.

mod catalogue;
mod first_tournament;
mod history_player;
mod lookup;
mod machine_player;
mod machines;
mod memory_one;
mod one_offs;
mod sources;
mod tallies;

pub use self::catalogue::Strategy;
pub(super) use self::history_player::HistoryPlayer;
pub(super) use self::machine_player::{MachinePlayer, Step};
use super::built_in::BuiltInPlayer;
use super::{Card, Payoffs};

/// Marks a strategy that is never the first to defect.
pub(super) const NICE: u8 = 1;
/// Marks one that uses chance.
pub(super) const CHANCE: u8 = 2;
/// Marks one that uses the game's length.
pub(super) const LENGTH: u8 = 4;

/// A card, and why it was played, as said to the other side. A rule gives the two together, so
/// that the coach's account cannot drift from the play.
pub(super) type Decision = (Card, &'static str);

const COPIED: &str = "It copied your last card.";
const OPENING: &str = "This is its fixed opening.";
const CONTENT: &str = "It had nothing to punish.";
const UNFORGIVING: &str = "You had defected, and it never forgets.";
const PROBED: &str = "By chance, it tried a defection.";

/// What a strategy is told before its games.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub(super) payoffs: Payoffs,
    /// Given only when every game has the same.
    pub(super) length: Option<u32>,
}

/// A member of a family: the data from which a player is made.
pub(super) trait Recipe {
    fn seat(&self, terms: Terms) -> BuiltInPlayer;
}

/// The card at a place in a line such as `CCD`, if the line is that long.
#[inline]
fn card_at(line: &str, place: u32) -> Option<Card> {
    line.as_bytes().get(place as usize).map(|&letter| Card::defect_if(letter == b'D'))
}

#[inline(always)]
fn defect_if(condition: bool, because: &'static str, otherwise: &'static str) -> Decision {
    (Card::defect_if(condition), if condition { because } else { otherwise })
}

/// Makes each column a table of its own, so that a page links only the columns that it uses.
macro_rules! strategies {
    ($(
        $variant:ident $id:literal $name:literal $family:ident [$($mark:ident)*] $source:ident
        $blurb:literal $($details:literal)? => $recipe:expr;
    )*) => {
        /// A built-in strategy.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Strategy {
            $(#[doc = $blurb] $variant,)*
        }

        impl Strategy {
            /// Every built-in strategy, the best known first. A new one goes at the end.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
            pub(in crate::dilemma) const IDS: &[&str] = &[$($id,)*];
            pub(in crate::dilemma) const NAMES: &[&str] = &[$($name,)*];
            pub(in crate::dilemma) const FAMILIES: &[Family] = &[$(Family::$family,)*];
            pub(in crate::dilemma) const MARKS: &[u8] = &[$(0 $(| super::$mark)*,)*];
            pub(in crate::dilemma) const SOURCES: &[&str] = &[$(super::sources::$source,)*];
            pub(in crate::dilemma) const BLURBS: &[&str] = &[$($blurb,)*];
            pub(in crate::dilemma) const RULES: &[&str] = &[$(concat!($blurb $(, " ", $details)?),)*];
            pub(in crate::dilemma) const RECIPES: &[&dyn super::Recipe] = &[$(&$recipe,)*];
        }
    };
}
use strategies;
