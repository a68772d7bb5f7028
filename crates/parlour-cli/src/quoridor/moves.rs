//! Lists of moves, as the command line and the protocol write them.

use anyhow::Context;
use parlour_games::quoridor::{Move, Position, Setup};
use parlour_games::session::Game;
use parlour_games::text::quote;

/// The position after moves separated by spaces or commas.
pub(super) fn replay(setup: &Setup, moves: &str) -> anyhow::Result<Position> {
    let words =
        moves.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    words.zip(1..).try_fold(Position::start(setup), |position, (word, number)| {
        let next = word.parse().and_then(|step| position.play(step));
        next.with_context(|| format!("move {number}, {}", quote(word)))
    })
}

/// In alphabetical order, separated by spaces.
pub(super) fn legal_moves(position: &Position) -> String {
    let mut names: Vec<String> = position.legal_moves().iter().map(Move::to_string).collect();
    names.sort();
    names.join(" ")
}
