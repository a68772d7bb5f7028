use super::{Board, Position};

/// A traditional figure on the English board, to be cleared to one ball on d4.
#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    /// What it is called.
    pub name: &'static str,
    rows: &'static str,
}

static PROBLEMS: [Problem; 6] = [
    Problem { name: "Cross", rows: ".../.o./..ooo../...o.../...o.../.../..." },
    Problem { name: "Plus", rows: ".../.o./...o.../.ooooo./...o.../.o./..." },
    Problem { name: "Fireplace", rows: "ooo/ooo/..ooo../..o.o../......./.../..." },
    Problem { name: "Pyramid", rows: ".../.o./..ooo../.ooooo./ooooooo/.../..." },
    Problem { name: "Arrow", rows: ".o./ooo/.ooooo./...o.../...o.../ooo/ooo" },
    Problem { name: "Diamond", rows: ".o./ooo/.ooooo./ooo.ooo/.ooooo./ooo/.o." },
];

impl Problem {
    /// Every problem, the smallest first.
    pub fn all() -> &'static [Self] {
        &PROBLEMS
    }

    /// Its starting position.
    pub fn start(&self) -> Position {
        Position::parse(&Board::all()[0], self.rows).expect("tests read every problem")
    }
}
