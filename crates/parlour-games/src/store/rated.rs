//! What the [referee](crate::progress::Referee) has seen of each game.
//!
//! A result outlasts its game, so neither clearing nor deleting games changes a rating.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::saved_game::prefix;
use super::shelf::open;
use super::{Document, Kind, SavedGame, Shelf, Verdict, identity};
use crate::progress::{Moment, Unrated};
use crate::registry::link_shape;
use crate::session::STRENGTH_KEYS;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Observed {
    /// How many moves were played here without help, and their fingerprint.
    pub(crate) moves: usize,
    pub(crate) line: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) unrated: Option<Unrated>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) result: Option<RatedResult>,
}

/// It never changes. Results sort by time.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct RatedResult {
    pub(crate) when: Moment,
    /// The opponents' ratings as they then were, so that no later release alters the past.
    pub(crate) rivals: Vec<u16>,
    pub(crate) verdict: Verdict,
}

impl RatedResult {
    /// The player's share of the win.
    pub(crate) fn share(&self) -> f64 {
        match self.verdict {
            Verdict::Won => 1.0,
            Verdict::Drawn => 1.0 / (1.0 + self.rivals.len() as f64),
            Verdict::Lost => 0.0,
        }
    }
}

impl Document for Observed {
    const KIND: &'static str = "rated";
    const VERSION: u32 = 1;
}

pub(super) const KIND: Kind = Kind { combine, ..Kind::of::<Observed>() };

/// The earlier result stands. Without one, help does, and otherwise the game that got further.
fn combine(here: &str, imported: &str) -> Option<String> {
    let weight = |text| {
        let Observed { moves, unrated, result, .. } = open(text).ok()?;
        Some((result.map(Reverse), unrated.is_some(), moves))
    };
    Some(if weight(imported)? > weight(here)? { imported } else { here }.to_owned())
}

/// The id under which a game is observed. One seed gives the same replies, or nearly, at another
/// time or rating, so games that differ in no more than those are one, and count once.
pub(crate) fn id(game: &str, link: &str) -> String {
    identity::id(game, &link_shape(game).id_without(link, &STRENGTH_KEYS), None)
}

/// Each result of a kind of game, with its [`id`].
pub(crate) fn results(shelf: &mut Shelf, game: &str) -> Vec<(RatedResult, String)> {
    let all = shelf.all::<Observed>(&prefix(game)).into_iter();
    all.filter_map(|(id, seen)| Some((seen.result?, id))).collect()
}

/// Drops what was seen of a game that is being deleted, unless that is a result.
pub(super) fn forget(shelf: &mut Shelf, game: &SavedGame) {
    let id = &id(identity::game_in(game.id()), &game.latest().link);
    if shelf.load::<Observed>(id).is_some_and(|seen| seen.result.is_none()) {
        shelf.remove::<Observed>(id);
    }
}
