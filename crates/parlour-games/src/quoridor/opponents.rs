//! The opponents' names and ratings, kept apart from the engine so that a page can list them
//! without it.

use super::Setup;
use crate::progress::Unrated;
use crate::session::Opponent;

const fn opponent(id: &'static str, name: &'static str, blurb: &'static str) -> Opponent {
    Opponent { id, name, blurb }
}

pub(super) const CLASSIC: Opponent = opponent(
    "classic",
    "Classic",
    "Looks one move ahead, and fences you whenever you are not behind.",
);

/// Levels 1 to 5.
pub(super) const LEVELS: [Opponent; 5] = [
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
];

pub(super) const STRONGEST: Opponent = opponent(
    "level6",
    "Daedalus",
    "Full strength, at about a second a move unless you set the time.",
);

pub(super) const SHADOW: Opponent =
    opponent("shadow", "Shadow", "Plays at your rating, and slips as a person would.");

/// In the order of their release, which callers may rely on.
pub(super) static ALL: [Opponent; 8] =
    [CLASSIC, LEVELS[0], LEVELS[1], LEVELS[2], LEVELS[3], LEVELS[4], STRONGEST, SHADOW];

/// The ratings come from matches, to the nearest 50. They define the scale, so a
/// new engine's levels are fitted to them, and only the strongest's moves.
pub(super) static LADDER: [(Opponent, Option<u16>); 8] = [
    (SHADOW, None),
    (LEVELS[0], Some(650)),
    (CLASSIC, Some(1000)),
    (LEVELS[1], Some(1000)),
    (LEVELS[2], Some(1350)),
    (LEVELS[3], Some(1600)),
    (LEVELS[4], Some(2150)),
    (STRONGEST, Some(3200)),
];

/// An opponent's rating in a game with this setup, if that is a fair test of a player. On other
/// boards an opponent may be hundreds of points from its listed rating.
pub(super) fn rating(setup: &Setup, opponent: Opponent) -> Result<u16, Unrated> {
    match setup.fences() {
        _ if !setup.board().is_usual() => Err(Unrated::Board),
        None => Err(Unrated::SetUp),
        Some(fences) if fences != Setup::usual_fences(setup.size(), setup.players()) => {
            Err(Unrated::Fences)
        }
        _ if opponent == STRONGEST && setup.time_ms() < Setup::DEFAULT_TIME_MS => {
            Err(Unrated::Hurried)
        }
        _ => Ok(listed_rating(opponent).unwrap_or(setup.rating())),
    }
}

pub(super) fn listed_rating(opponent: Opponent) -> Option<u16> {
    LADDER.iter().find(|(listed, _)| listed.id == opponent.id)?.1
}
