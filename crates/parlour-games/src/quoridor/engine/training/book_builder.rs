//! Grows the opening book, by searching the position outside it that a game is likeliest to reach.

use crate::Chance;
use crate::quoridor::engine::book::{Book, after, mirrored, own_shares, shares};
use crate::quoridor::engine::{Engine, Limit, SearchOptions, SearchRequest};
use crate::quoridor::{Move, Position};

/// The moves that a position's search compares.
const CHOICES: usize = 8;
/// The other player is expected to stray further from the best than the book does.
const THEIR_MARGIN: u16 = 200;
const THEIR_TEMPERATURE: f64 = 80.0;
/// Each move makes a position this much less worth having, since games part by other ways too.
const FADING: f64 = 0.93;
const LONGEST: usize = 24;
/// A line is followed no further once it is this unlikely.
const RAREST: f64 = 1e-5;

/// A position outside the book, and how likely the book is to lead there.
struct Exit {
    moves: Vec<Move>,
    position: Position,
    likelihood: f64,
}

/// `likelihoods` are for the book's playing the mover, and the other seat.
fn find_exits(book: &Book, moves: &mut Vec<Move>, likelihoods: [f64; 2], exits: &mut Vec<Exit>) {
    let likelihood = likelihoods[0] + likelihoods[1];
    let open = |it: &Position| it.outcome.is_none() && it.occurrences() == 1;
    let Some(position) = after(moves.iter().copied()).filter(open) else { return };
    let choices = book.choices(&position);
    if choices.is_empty() {
        let image = after(moves.iter().copied().map(mirrored)).map(|image| image.board);
        let is_same =
            |exit: &&mut Exit| [Some(position.board), image].contains(&Some(exit.position.board));
        match exits.iter_mut().find(is_same) {
            Some(exit) => exit.likelihood += likelihood,
            None => exits.push(Exit { moves: moves.clone(), position, likelihood }),
        }
    } else if likelihood > RAREST && moves.len() < LONGEST {
        let theirs = shares(choices, THEIR_MARGIN, THEIR_TEMPERATURE);
        for ((&(step, _), own), theirs) in choices.iter().zip(own_shares(choices)).zip(theirs) {
            let next = [likelihoods[1] * theirs * FADING, likelihoods[0] * own * FADING];
            if next[0] + next[1] > RAREST {
                moves.push(step);
                find_exits(book, moves, next, exits);
                moves.pop();
            }
        }
    }
}

/// The line that a book should have next, from a search of so many nodes, unless it is complete.
pub fn next_book_line(book: &Book, engine: &mut Engine, nodes: u64) -> Option<String> {
    let mut exits = Vec::new();
    find_exits(book, &mut Vec::new(), [1.0; 2], &mut exits);
    let Exit { moves, position, .. } =
        exits.iter().max_by(|one, other| one.likelihood.total_cmp(&other.likelihood))?;
    let options = SearchOptions { lines: CHOICES, ..SearchOptions::new(Limit::Nodes(nodes)) };
    let (chance, clock) = (&mut Chance::new(0), &|| 0.0);
    let found = engine.think(SearchRequest { position, options, chance, clock, report: None });
    let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
    let choices = found.insight.lines.iter().map(|it| format!(" {}={}", it.moves[0], it.chances));
    Some(format!("{}:{}\n", moves.join(" "), choices.collect::<String>()))
}
