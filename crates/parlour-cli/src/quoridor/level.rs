//! Parlour's own opponents by name, such as `level3` or `shadow:1500`.

use anyhow::{Context, ensure};
use parlour_games::quoridor::{Position, Setup};
use parlour_games::session::{Game, Opponent};
use parlour_games::text::{list, quote};

fn find(name: &str) -> Option<Opponent> {
    let id = name.split(':').next()?;
    Position::opponents(&Setup::default()).into_iter().find(|opponent| opponent.id == id)
}

/// Whether a word names an opponent, with or without a rating that can be used.
pub(super) fn is_level(name: &str) -> bool {
    find(name).is_some()
}

/// The opponent, and the setup with its rating.
pub(super) fn read(name: &str, setup: &Setup) -> anyhow::Result<(Opponent, Setup)> {
    let opponent = find(name).with_context(|| {
        let ids = list(Position::opponents(setup).iter().map(|opponent| opponent.id), "or");
        format!("the level must be {ids}, not {}", quote(name))
    })?;
    let Some((_, rating)) = name.split_once(':') else { return Ok((opponent, setup.clone())) };
    ensure!(
        Some(opponent.id) == Position::FOLLOWER,
        "only shadow takes a rating, as in shadow:1500"
    );
    Ok((opponent, setup.with_rating(rating)?))
}
