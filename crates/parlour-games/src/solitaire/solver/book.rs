//! Opening books, which hold the losses that take longest to prove.
//!
//! A book has one bit for each position within a few jumps of a board's usual start, set if it is
//! lost. The positions are not stored: [`openings`] lists them again in the same order.

use super::Verdict;
use super::dead::DeadEnds;
use super::layout::{Holes, Layout, Symmetry};
use super::proof::Proof;
use super::search::Search;
use crate::solitaire::{Board, Position};

struct Book {
    board: &'static str,
    jumps: u32,
    lost: &'static [u8],
}

static BOOKS: [Book; 2] = [
    Book { board: "english", jumps: 10, lost: include_bytes!("books/english.bin") },
    Book { board: "french", jumps: 8, lost: include_bytes!("books/french.bin") },
];

fn book_of(board: &Board) -> Option<&'static Book> {
    BOOKS.iter().find(|book| book.board == board.id)
}

/// The positions up to `jumps` from `start`, the deepest first, and one for each set of images.
fn openings(layout: &Layout, symmetry: &Symmetry, start: Holes, jumps: u32) -> Vec<Holes> {
    let mut layers = vec![vec![symmetry.canonical(start)]];
    for depth in 0..jumps as usize {
        let children = layers[depth].iter().flat_map(|&balls| layout.children(balls));
        let mut layer: Vec<Holes> = children.map(|(_, child)| symmetry.canonical(child)).collect();
        layer.sort_unstable();
        layer.dedup();
        layer.shrink_to_fit();
        layers.push(layer);
    }
    layers.into_iter().rev().flatten().collect()
}

impl Search {
    /// Adds the book's losses to the dead ends, the first time that they could matter.
    pub(super) fn consult_book(&mut self, balls: Holes) {
        let Some(book) = book_of(self.layout.board).filter(|_| !self.book_is_read) else { return };
        let usual = Position::usual(self.layout.board);
        let (start, goals) = (self.layout.balls(&usual), self.layout.goals(&usual));
        // What is lost for the usual goals is lost for any fewer.
        if self.goals & !goals != 0 || balls.count_ones() + book.jumps < start.count_ones() {
            return;
        }
        self.book_is_read = true;
        let symmetry = Symmetry::keeping(&self.layout, goals);
        let bits = book.lost.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1));
        let positions = openings(&self.layout, &symmetry, start, book.jumps);
        for (lost, _) in positions.into_iter().zip(bits).filter(|&(_, lost)| lost) {
            let images = symmetry.images(lost);
            for &image in &images[..if self.goals == goals { 1 } else { images.len() }] {
                let key = self.symmetry.canonical(image);
                if !self.dead.contains(key) {
                    self.dead.insert(key, u64::MAX);
                }
            }
        }
    }
}

/// Works out a board's opening book from nothing, if it is a board that has one. `progress` is
/// told how many positions are done, and of how many. It takes 512 MiB.
pub fn write_book(
    board: &'static Board,
    progress: &mut dyn FnMut(usize, usize),
) -> Option<Vec<u8>> {
    let (book, usual) = (book_of(board)?, Position::usual(board));
    let mut search = Search::new(&usual, DeadEnds::new(DeadEnds::SMALLEST + 4));
    let positions =
        openings(&search.layout, &search.symmetry, search.layout.balls(&usual), book.jumps);
    let mut bytes = vec![0; positions.len().div_ceil(8)];
    for (index, &balls) in positions.iter().enumerate() {
        // Once most dead ends are known, the plain proof beats a beam.
        let lost = match search.prove(balls, 20_000) {
            Proof::Won(_) => false,
            Proof::Lost => true,
            Proof::Unfinished(_) => search.solve(balls, &|| false) == Verdict::Lost,
        };
        bytes[index / 8] |= u8::from(lost) << (index % 8);
        progress(index + 1, positions.len());
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each position of a book, and whether the book calls it lost.
    fn read(book: &Book) -> (Search, Vec<(Holes, bool)>) {
        let usual = Position::usual(Board::named(book.board).unwrap());
        let search = Search::new(&usual, DeadEnds::new(DeadEnds::SMALLEST));
        let start = search.layout.balls(&usual);
        let positions = openings(&search.layout, &search.symmetry, start, book.jumps);
        assert_eq!(book.lost.len(), positions.len().div_ceil(8));
        let lost = |index: usize| book.lost[index / 8] >> (index % 8) & 1 == 1;
        let entries = positions.iter().enumerate().map(|(index, &balls)| (balls, lost(index)));
        (search, entries.collect())
    }

    #[test]
    fn the_english_book_has_the_published_counts_of_winning_positions() {
        let (_, entries) = read(&BOOKS[0]);
        let layers = entries.chunk_by(|a, b| a.0.count_ones() == b.0.count_ones()).rev();
        let wins: Vec<_> = layers.map(|layer| layer.iter().filter(|e| !e.1).count()).collect();
        assert_eq!(wins, [1, 1, 2, 8, 38, 164, 635, 2089, 6174, 16020, 35749]);
    }

    #[test]
    fn a_position_is_lost_in_a_book_exactly_when_all_its_children_are() {
        for book in &BOOKS {
            let (search, entries) = read(book);
            let lost: std::collections::HashMap<_, _> = entries.iter().copied().collect();
            let fewest = entries[0].0.count_ones();
            for &(balls, is_lost) in entries.iter().filter(|e| e.0.count_ones() > fewest) {
                let mut children = search.layout.children(balls);
                assert_eq!(is_lost, children.all(|(_, c)| lost[&search.symmetry.canonical(c)]));
            }
        }
    }

    #[test]
    fn a_search_without_the_book_agrees_with_it() {
        for (book, each) in BOOKS.iter().zip([6, 2]) {
            let (mut search, entries) = read(book);
            for wanted in [true, false] {
                let sample = entries.iter().filter(|e| e.1 == wanted).step_by(997).take(each);
                for &(balls, _) in sample {
                    assert_eq!(search.solve(balls, &|| false) == Verdict::Lost, wanted);
                }
            }
        }
    }
}
