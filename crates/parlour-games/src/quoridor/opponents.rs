//! The opponents' names, kept apart from the engine so that a page can list them without it.

use crate::session::Opponent;

const fn opponent(id: &'static str, name: &'static str, blurb: &'static str) -> Opponent {
    Opponent { id, name, blurb }
}

/// `classic`, then the levels in order.
pub(super) const ALL: [Opponent; 7] = [
    opponent(
        "classic",
        "Classic",
        "Looks one move ahead, and fences you whenever you are not behind.",
    ),
    opponent(
        "level1",
        "Rambler",
        "Heads for home and seldom thinks of a fence. Good for a first game.",
    ),
    opponent(
        "level2",
        "Gardener",
        "Fences the square in front of you, but misses what comes next.",
    ),
    opponent("level3", "Hedger", "Sees simple traps, and sets a few of its own."),
    opponent("level4", "Surveyor", "Saves its fences, and punishes a careless route."),
    opponent("level5", "Architect", "Plans whole corridors, and rarely slips."),
    opponent(
        "level6",
        "Daedalus",
        "Full strength, at about a second a move unless you set the time.",
    ),
];
