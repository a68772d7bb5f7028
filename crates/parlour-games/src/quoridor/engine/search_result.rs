//! What a search found, in the terms that callers use.

use super::puct::{Branch, Tree};
use super::score::{Score, chances, ends_in};
use crate::quoridor::bits::{Bits, Wide};
use crate::quoridor::board::{Board, Step};
use crate::quoridor::{Insight, Line, Move, Position, explain};
use crate::session::{CERTAIN, Judgement};

#[derive(Clone)]
pub(super) struct SearchResult {
    pub best: Move,
    /// Each seat's.
    pub chances: Vec<u16>,
    pub insight: Insight,
}

/// Only a game whose end is in sight is called certain.
fn thousandths(chances: f32, ended: bool) -> u16 {
    let margin = u16::from(!ended);
    ((chances * f32::from(CERTAIN)).round() as u16).clamp(margin, CERTAIN - margin)
}

fn notation<B: Bits>(steps: &[Step]) -> Vec<String> {
    steps.iter().map(|&step| Board::<B>::notation(step).to_string()).collect()
}

impl SearchResult {
    /// From at least one line with its score, the best first.
    pub(super) fn of_lines<B: Bits>(
        board: &Board<B>,
        lines: impl Iterator<Item = (Vec<Step>, Score)>,
        confidence: f32,
        depth: u32,
        nodes: u64,
    ) -> Self {
        let mut best = None;
        let line = |(steps, score): (Vec<Step>, Score)| {
            best.get_or_insert(Board::<B>::notation(steps[0]));
            let ends_in = ends_in(score);
            Line {
                moves: notation::<B>(&steps),
                chances: thousandths(
                    chances((score as f32 * confidence) as Score),
                    ends_in.is_some(),
                ),
                ends_in,
            }
        };
        let lines: Vec<Line> = lines.map(line).collect();
        let mut chances = vec![CERTAIN - lines[0].chances; 2];
        chances[board.mover()] = lines[0].chances;
        Self { best: best.unwrap_or(Move::Pass), chances, insight: Insight { lines, depth, nodes } }
    }

    /// Some legal move at even chances, to stand in for a search that cannot yet be made.
    pub(super) fn unsearched(board: &Board<Wide>) -> Self {
        let line = board.legal_steps().take(1).map(|step| (vec![step], 0));
        let mut result = Self::of_lines(&Board { turn: 0, ..*board }, line, 1.0, 0, 0);
        result.chances = vec![CERTAIN / u16::from(board.players); board.players.into()];
        result
    }

    /// From at least one of the tree's choices, the best first.
    pub(super) fn of_tree(
        position: &Position,
        tree: &Tree,
        choices: &[&Branch],
        lines: usize,
        confidence: f32,
        nodes: u64,
    ) -> Self {
        let chances = |branch: &Branch| {
            let shares = branch.shares().map(|share| libm::powf(share, confidence));
            shares.map(|share| thousandths(share / shares.iter().sum::<f32>(), branch.ends))
        };
        let line = |branch: &&Branch| Line {
            moves: notation::<Wide>(&tree.line(branch)),
            chances: chances(branch)[position.board.mover()],
            ends_in: branch.ends.then_some(1),
        };
        let insight = Insight {
            lines: choices.iter().take(lines).map(line).collect(),
            depth: tree.depth,
            nodes,
        };
        Self {
            best: Board::<Wide>::notation(choices[0].step),
            chances: chances(choices[0]).to_vec(),
            insight,
        }
    }

    pub(super) fn judgement(self, position: &Position) -> Judgement<Insight> {
        let Self { best, chances, insight } = self;
        let reason = explain::hint(position, best, &insight);
        Judgement { chances, best: Some(best.to_string()), reason, insight }
    }
}
