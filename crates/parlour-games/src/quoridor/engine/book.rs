//! The opening book of the usual game. Each line of `book.txt` is a position, as the moves that lead
//! to it, then a colon, and its best moves with the mover's chances in thousandths.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Limit;
use super::two_players::LONGEST_LINE;
use crate::Chance;
use crate::quoridor::bits::Wide;
use crate::quoridor::board::Board;
use crate::quoridor::{Insight, Line, Move, Position, Setup};
use crate::session::{CERTAIN, Game};

pub(super) static BUILT_IN: LazyLock<Book> =
    LazyLock::new(|| Book::read(include_str!("book.txt")).expect("a test reads the book"));

/// A move is played only within so many thousandths of the best, and less often by a factor of e
/// for each so many that it is behind.
const MARGIN: u16 = 90;
const TEMPERATURE: f64 = 60.0;

/// Whoever asks for a depth, or for about as many nodes as the book had, wants a search.
pub(super) fn serves(position: &Position, limit: Limit) -> bool {
    position.board.is_usual() && matches!(limit, Limit::Millis(_) | Limit::Nodes(..500_000))
}

/// A move, and the chances of the player who makes it.
pub(super) type Choice = (Move, u16);

/// Each position and its mirror image, with their choices.
#[derive(Default)]
pub struct Book(HashMap<Board<Wide>, Vec<Choice>>);

pub(super) fn mirrored(step: Move) -> Move {
    let size = Setup::default().size();
    match step {
        Move::Pawn(square) => Move::Pawn(square.reflected(size)),
        Move::Fence(fence) => Move::Fence(fence.reflected(size)),
        Move::Pass => Move::Pass,
    }
}

pub(super) fn after(moves: impl IntoIterator<Item = Move>) -> Option<Position> {
    let start = Position::start(&Setup::default());
    moves.into_iter().try_fold(start, |position, step| position.play(step).ok())
}

/// How often each choice is played, adding up to one.
pub(super) fn shares(choices: &[Choice], margin: u16, temperature: f64) -> Vec<f64> {
    let best = choices.iter().map(|&(_, chances)| chances).max().unwrap_or(0);
    let weight = |&(_, chances): &Choice| match best - chances {
        behind if behind > margin => 0.0,
        behind => libm::exp(-f64::from(behind) / temperature),
    };
    let total: f64 = choices.iter().map(weight).sum();
    choices.iter().map(|choice| weight(choice) / total).collect()
}

pub(super) fn own_shares(choices: &[Choice]) -> Vec<f64> {
    shares(choices, MARGIN, TEMPERATURE)
}

impl Book {
    /// Reads a book's lines.
    ///
    /// # Errors
    /// The number of the first line that is not a legal position with legal choices.
    pub fn read(text: &str) -> Result<Self, usize> {
        let lines = text.lines().enumerate().map(|(index, line)| read_line(line).ok_or(index + 1));
        let (entries, mut book) = (lines.collect::<Result<Vec<_>, _>>()?, Self::default());
        // A position mostly comes later in the file than those that lead to it. Further passes
        // serve the other move orders.
        for _ in 0..3 {
            entries.iter().rev().for_each(|entry| book.learn(entry));
        }
        Ok(book)
    }

    /// A move's chances are those of the position after it, if that has had its own search.
    fn learn(&mut self, Entry { position, image, choices }: &Entry) {
        let deepened = |&(step, chances): &Choice| {
            let reply = self.choices(&position.after(step)).first();
            (step, reply.map_or(chances, |&(_, theirs)| CERTAIN - theirs))
        };
        let mut choices: Vec<Choice> = choices.iter().map(deepened).collect();
        let images = |choices: &[Choice]| -> Vec<Choice> {
            choices.iter().map(|&(step, chances)| (mirrored(step), chances)).collect()
        };
        if *image == position.board {
            for (step, chances) in images(&choices) {
                if choices.iter().all(|&(other, _)| other != step) {
                    choices.push((step, chances));
                }
            }
        }
        choices.sort_by_key(|&(_, chances)| CERTAIN - chances);
        self.0.insert(*image, images(&choices));
        self.0.insert(position.board, choices);
    }

    /// The best first. A position that has come round again has none, or the game might draw.
    pub(super) fn choices(&self, position: &Position) -> &[Choice] {
        let choices = self.0.get(&position.board).filter(|_| position.occurrences() == 1);
        choices.map_or(&[], Vec::as_slice)
    }

    /// One of the sound moves, and the book's best play after it.
    pub(super) fn play(&self, position: &Position, chance: &mut Chance) -> Option<Insight> {
        let choices = Some(self.choices(position)).filter(|choices| !choices.is_empty())?;
        let mut luck = chance.fraction();
        let drawn = own_shares(choices).into_iter().position(|share| {
            luck -= share;
            luck < 0.0
        });
        let (first, chances) = choices[drawn.unwrap_or(0)];
        let line = std::iter::successors(Some((first, position.after(first))), |(_, position)| {
            self.choices(position).first().map(|&(step, _)| (step, position.after(step)))
        });
        let moves: Vec<String> =
            line.take(LONGEST_LINE).map(|(step, _)| step.to_string()).collect();
        let depth = moves.len() as u32;
        Some(Insight { lines: vec![Line { moves, chances, ends_in: None }], depth, nodes: 0 })
    }
}

/// A line of the file.
struct Entry {
    position: Position,
    image: Board<Wide>,
    choices: Vec<Choice>,
}

fn read_line(line: &str) -> Option<Entry> {
    let (moves, choices) = line.split_once(':')?;
    let moves: Vec<Move> =
        moves.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let position = after(moves.iter().copied())?;
    let choice = |word: &str| {
        let (step, chances) = word.split_once('=')?;
        let step = step.parse().ok().filter(|&step| position.check(step).is_ok())?;
        Some((step, chances.parse().ok().filter(|&chances| chances <= CERTAIN)?))
    };
    let choices: Vec<Choice> = choices.split_whitespace().map(choice).collect::<Option<_>>()?;
    let image = after(moves.into_iter().map(mirrored))?.board;
    (!choices.is_empty()).then_some(Entry { position, image, choices })
}
