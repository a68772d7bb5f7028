use serde::{Deserialize, Serialize};

/// What the engine found, for the analysis board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Insight {
    /// The best line first. An analysis has up to three, and any other judgement one.
    pub lines: Vec<Line>,
    /// The search's nominal depth, in moves.
    pub depth: u32,
    /// The positions that it visited.
    pub nodes: u64,
}

/// A move and the play that the engine expects after it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// The moves in notation, each legal after the one before.
    pub moves: Vec<String>,
    /// The winning chances of the player to move, from 0 to [`CERTAIN`](crate::session::CERTAIN).
    pub chances: u16,
    /// Where the engine sees the end: about how many moves, counting every player's, are left.
    pub ends_in: Option<u32>,
}
