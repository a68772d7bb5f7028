use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Jump, Position, count_moves};
use crate::store::{Document, Shelf};
use crate::text::count;

/// How a game ended. The least is the best: a win, then fewer balls, then fewer moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Best {
    unsolved: bool,
    balls: usize,
    moves: usize,
}

impl Document for Best {
    const KIND: &'static str = "solitaire-best";
    const VERSION: u32 = 1;
}

impl Best {
    /// Whether it is a win.
    pub fn is_solved(self) -> bool {
        !self.unsolved
    }
}

/// "18 moves" for a win, and otherwise "3 left".
impl Display for Best {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.unsolved {
            true => write!(f, "{} left", self.balls),
            false => f.write_str(&count(self.moves, "move", "moves")),
        }
    }
}

/// The player's best result from each start.
#[derive(Clone, Debug, Default)]
pub struct Bests(Vec<(String, Best)>);

/// An imported result is stored beside this browser's own, with more after this id.
fn id(start: &Position) -> String {
    format!("{}:{start}:{}:", start.board().id, start.finish())
}

impl Bests {
    /// Everything on the shelf.
    pub fn load(shelf: &mut Shelf) -> Self {
        Self(shelf.all(""))
    }

    /// The best result from a start.
    pub fn of(&self, start: &Position) -> Option<Best> {
        let id = id(start);
        self.0.iter().filter(|(stored, _)| stored.starts_with(&id)).map(|&(_, best)| best).min()
    }

    /// Keeps a finished game's result if it is the best yet, and says whether it is.
    pub fn record(shelf: &mut Shelf, start: &Position, jumps: &[Jump]) -> bool {
        let Ok(end) = start.after(jumps) else { return false };
        let result =
            Best { unsolved: !end.is_won(), balls: end.ball_count(), moves: count_moves(jumps) };
        let better = Self::load(shelf).of(start).is_none_or(|best| result < best);
        if better {
            shelf.save(&id(start), &result);
        }
        better
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::solitaire::{Board, Finish};

    /// A version 1 document, which every later release must read.
    const SAMPLE: (&str, &str) = (
        "parlour/solitaire-best/triangle:./../.../..../oo.o.:any:",
        r#"{"version":1,"data":{"unsolved":false,"balls":1,"moves":2}}"#,
    );

    fn start() -> Position {
        Position::parse(Board::named("triangle").unwrap(), "./../.../..../oo.o.").unwrap()
    }

    fn record(shelf: &mut Shelf, moves: &str) -> bool {
        Bests::record(shelf, &start(), &start().read_moves(moves).unwrap())
    }

    fn best(shelf: &mut Shelf) -> String {
        Bests::load(shelf).of(&start()).unwrap().to_string()
    }

    #[test]
    fn only_a_better_result_is_kept() {
        let shelf = &mut Shelf::new(BTreeMap::new());
        assert!(record(shelf, "a5-c5"));
        assert_eq!(best(shelf), "2 left");
        assert!(record(shelf, "a5-c5 d5-b5") && record(shelf, "a5-c5-e5"));
        assert!(!record(shelf, "a5-c5 d5-b5") && !record(shelf, "a5-c5-e5"));
        assert_eq!(best(shelf), "1 move");
        let elsewhere = start().with_finish(Finish::parse(start().board(), "e5").unwrap());
        assert_eq!(Bests::load(shelf).of(&elsewhere), None);
    }

    #[test]
    fn a_stored_result_is_read_and_a_better_one_from_a_backup_wins() {
        let mut here = Shelf::new(BTreeMap::from([(SAMPLE.0.to_owned(), SAMPLE.1.to_owned())]));
        assert_eq!(best(&mut here), "2 moves");
        let mut there = Shelf::new(BTreeMap::new());
        record(&mut there, "a5-c5-e5");
        here.import(&there.export()).unwrap();
        assert_eq!(best(&mut here), "1 move");
    }
}
