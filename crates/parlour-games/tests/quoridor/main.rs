//! Quoridor's rules and opponents, through the public interface.

mod classic;
mod engine;
mod lessons;
mod named_openings;
mod plain;
mod properties;
mod puzzles;
mod reasons;
mod reference;
mod rules;
mod sentences;
mod shadow;

use parlour_games::quoridor::{Move, Position};
use parlour_games::session::{Game, Keys};

/// The position after space-separated `moves`, under a link's `keys`.
fn position(keys: &str, moves: &str) -> Position {
    let start = Position::start(&Position::read_setup(&Keys::parse(keys).unwrap()).unwrap());
    moves.split_whitespace().fold(start, |position, word| position.play(step(word)).unwrap())
}

fn step(word: &str) -> Move {
    word.parse().unwrap()
}

fn sorted_names(moves: Vec<Move>) -> Vec<String> {
    let mut names: Vec<String> = moves.iter().map(Move::to_string).collect();
    names.sort();
    names
}
