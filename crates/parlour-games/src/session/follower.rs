//! The opponent that follows the player's rating. That is fixed when a game starts, and is part of
//! its setup.

use super::{Game, Keys};

/// The link's key for the follower's rating.
pub const RATING: &str = "rating";
/// The keys of a setup that only say how strongly the computer plays.
pub(crate) const STRENGTH_KEYS: [&str; 2] = ["time", RATING];

/// Whether a link gives the follower a seat.
pub(crate) fn seats_follower<G: Game>(keys: &Keys) -> bool {
    G::FOLLOWER.is_some_and(|id| keys.list("seats").iter().any(|it| it.eq_ignore_ascii_case(id)))
}

/// Whether a link is of a new game whose follower has yet to be given the player's rating.
pub fn lacks_rating<G: Game>(keys: &Keys) -> bool {
    seats_follower::<G>(keys) && keys.get(RATING).is_none() && keys.get("moves").is_none()
}
