use super::{Board, Jump, Position};

/// A solution of a board's usual problem, to watch.
#[derive(Debug, PartialEq, Eq)]
pub struct Demo {
    /// What it is called.
    pub name: &'static str,
    board: &'static str,
    moves: &'static str,
}

static DEMOS: [Demo; 6] = [
    Demo {
        name: "English: the 1998 demo",
        board: "english",
        moves: "d2-d4 f3-d3 e1-e3 e4-e2 e6-e4 g5-e5 d5-f5 g3-g5-e5 c3-e3 a3-c3 b5-d5-f5-f3-d3-b3 \
                c1-e1-e3-e5 c7-c5 c4-c6 e7-c7-c5 a5-a3-c3 c2-c4-c6-e6-e4-c4 b4-d4",
    },
    Demo {
        name: "English: Bergholt, 1912",
        board: "english",
        moves: "d6-d4 f5-d5 e7-e5 e4-e6 e2-e4 g3-e3 d3-f3 g5-g3-e3 c5-e5 a5-c5 b3-d3-f3-f5-d5-b5 \
                c7-e7-e5-e3 c1-c3 c4-c2 e1-c1-c3 a3-a5-c5 c6-c4-c2-e2-e4-c4 b4-d4",
    },
    Demo {
        name: "French, from c1",
        board: "french",
        moves: "e1-c1 d3-d1 b2-d2 c4-c2 a3-c3 a4-c4 b6-b4 d5-b5 c7-c5 d1-d3 f2-d2 d7-d5 f6-d6 \
                e4-e6 e7-e5 g4-e4-e2 g3-e3 e2-e4 e5-e3 g5-e5 c2-e2-e4 c4-c2 c1-c3 e4-e6-c6-c4 \
                a5-c5 d5-b5-b3 d4-d2 b3-d3 d2-d4 c4-e4",
    },
    Demo {
        name: "Wiegleb, centre to centre",
        board: "wiegleb",
        moves: "c5-e5 d7-d5 d9-d7 b6-d6 b4-b6 a6-c6 a4-a6 d6-b6 a6-c6 f6-d6 h6-f6 h4-h6 i6-g6 \
                i4-i6 f6-h6 i6-g6 f8-f6 e8-e6 f9-d9 d6-d8 d9-d7 d4-d6 d2-d4 f2-d2 d1-d3 f1-d1 \
                d4-d2 d1-d3 f6-h6 g4-g6 h6-f6 f4-d4 c4-e4 f6-f4-d4-d2 f3-d3 d2-d4 d7-d5 d4-d6 \
                e5-e7 c6-e6 e7-e5",
    },
    Demo {
        name: "Diamond, from d2",
        board: "diamond",
        moves: "f2-d2 e4-e2 e1-e3 g4-e4 g6-g4 i5-g5 h4-f4 e6-g6 c6-e6 d8-d6 f7-d7 e9-e7 h6-f6 \
                d7-f7 c4-c6 a5-c5 e4-c4 b4-d4 d5-d7 b6-d6 g7-e7 e6-e8 c7-e7 e8-e6-c6-c4-e4 f5-f7 \
                f8-f6 e4-e6-g6-g4-e4-e2 g3-e3 e2-e4 d2-d4 e4-c4 c3-c5",
    },
    Demo {
        name: "Triangle, from the apex",
        board: "triangle",
        moves: "a3-a1 c3-a3 e5-c3 b5-b3 d5-b5 a5-c5 a4-a2 a1-a3 b2-d4 c5-c3 d4-b2 a3-c3 b2-d4",
    },
];

impl Demo {
    /// Every demo. Each board has at least one.
    pub fn all() -> &'static [Self] {
        &DEMOS
    }

    /// Its starting position.
    pub fn start(&self) -> Position {
        Position::usual(Board::named(self.board).expect("tests play every demo"))
    }

    /// Its jumps.
    pub fn jumps(&self) -> Vec<Jump> {
        self.start().read_moves(self.moves).expect("tests play every demo")
    }
}
