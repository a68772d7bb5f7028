//! Whether a position is a fair puzzle, and how hard it is.

use super::foresight::chance_of;
use super::motif::{Motif, is_obvious};
use super::{COMMENT_NODES, QuoridorTeacher};
use crate::exercise::{Teacher, Theme};
use crate::quoridor::coach::is_jump;
use crate::quoridor::prover::{natural_moves, nearest_moves};
use crate::quoridor::{Move, Position};
use crate::session::{Game, Outcome};

/// The most that the verdict on any one move may take, at any turn of the solution.
const VERDICT_NODES: u64 = 200_000;
/// The most that the verdicts on all the moves of one turn may take.
const TURN_NODES: u64 = 2_000_000;
/// The most moves that the solver may need before the rest is a plain walk.
const MOST_TURNS: usize = 9;
/// How far ahead the players look whose choices grade a puzzle.
const DEPTHS: [u8; 4] = [1, 2, 3, 4];

/// A proved puzzle.
#[derive(Clone)]
pub(super) struct Appraisal {
    /// The number of the game that it comes from.
    pub game: u64,
    pub start: Position,
    /// Both sides' moves, until the rest is a plain walk.
    pub line: Vec<Move>,
    pub theme: Theme,
    pub is_obvious: bool,
    /// How seldom plausible play finds the first move, and then the rest, in halvings.
    pub surprise: [f64; 2],
    /// The nodes that settle the first move, and a plain step.
    pub proof_nodes: u64,
}

impl Appraisal {
    pub(super) fn rating(&self) -> u16 {
        // These players are blind to some quiet moves that people see, so their surprise is capped.
        let [first, rest] = self.surprise.map(|surprise| surprise.min(6.0));
        // Nobody needs a proof to play a move that looks right.
        let search = (libm::log2(self.proof_nodes as f64) - 6.0) * (first + rest).min(2.0) / 2.0;
        let later_turns = (self.line.len() / 2).min(6) as f64;
        let rating = 200.0 + 160.0 * first + 100.0 * rest + 150.0 * search + 90.0 * later_turns;
        // The easiest would all fall below the scale.
        let rating = rating.max(900.0 - (900.0 - rating) * 3.0 / 7.0);
        (rating.clamp(600.0, 2400.0) / 10.0) as u16 * 10
    }
}

impl QuoridorTeacher {
    /// The winning move, if there is just one and every verdict is quick. It gives up early on an
    /// obvious move, unless those are wanted.
    pub(super) fn only_winning_move(
        &mut self,
        start: &Position,
        wants_obvious: bool,
    ) -> Option<Move> {
        let is_wanted = |found: &[Move]| match found {
            [key] => wants_obvious || !is_obvious(start, *key),
            _ => false,
        };
        self.winning_moves(start, is_wanted)?.pop()
    }

    /// Plays the puzzle through, unless it is too long or some verdict on the way is too slow.
    pub(super) fn appraise(&mut self, start: &Position, key: Move, game: u64) -> Option<Appraisal> {
        let mut turns = vec![(start.clone(), vec![key])];
        let (mut line, mut now) = (vec![key], start.after(key));
        if now.outcome.is_some() {
            return None;
        }
        while now.outcome.is_none() && !self.afresh(VERDICT_NODES).is_plain_walk(&now, 0)? {
            if turns.len() == MOST_TURNS {
                return None;
            }
            let reply = self.afresh(COMMENT_NODES).best_move(&now)?;
            now = now.after(reply);
            let step = self.afresh(COMMENT_NODES).best_move(&now)?;
            turns.push((now.clone(), self.winning_moves(&now, |_| true)?));
            now = now.after(step);
            line.extend([reply, step]);
        }

        let chances = DEPTHS.map(|depth| {
            let mut chances = turns.iter().map(|(turn, winning)| chance_of(turn, winning, depth));
            let first = chances.next().unwrap_or(1.0);
            [first, first * chances.product::<f64>()]
        });
        let [first, whole] = [0, 1].map(|part| {
            let total: f64 = chances.iter().map(|chances| chances[part]).sum();
            -libm::log2(total / DEPTHS.len() as f64)
        });
        let mut proof_nodes = 0;
        for step in nearest_moves(start).into_iter().take(1).chain([key]) {
            self.afresh(VERDICT_NODES).keeps_win(start, step)?;
            proof_nodes += VERDICT_NODES - self.prover.nodes_left();
        }
        let is_obvious = is_obvious(start, key);
        let has_jump = self.jumps_on_the_way(start, &line);
        let theme = Motif::of(self.afresh(COMMENT_NODES), start, key).theme(is_obvious, has_jump);
        let surprise = [first, whole - first];
        Some(Appraisal {
            game,
            start: start.clone(),
            line,
            theme,
            is_obvious,
            surprise,
            proof_nodes,
        })
    }

    /// Every winning move, each proved afresh as a page would. It gives up on a dear proof, on a
    /// draw, and once those found so far are not wanted.
    fn winning_moves(
        &mut self,
        position: &Position,
        is_wanted: impl Fn(&[Move]) -> bool,
    ) -> Option<Vec<Move>> {
        let (mut steps, walks) = (natural_moves(position), nearest_moves(position));
        steps.sort_by_key(|step| !walks.contains(step));
        let (mut winning, mut nodes_left) = (Vec::new(), TURN_NODES);
        for step in steps {
            let outcome = self.afresh(VERDICT_NODES).outcome(&position.after(step))?;
            nodes_left = nodes_left.checked_sub(VERDICT_NODES - self.prover.nodes_left())?;
            let Outcome::Won(winner) = outcome else { return None };
            if winner == position.to_move() {
                winning.push(step);
                is_wanted(&winning).then_some(())?;
            }
        }
        Some(winning)
    }

    /// Whether the solver jumps, in `line` or in the walk after it.
    fn jumps_on_the_way(&mut self, start: &Position, line: &[Move]) -> bool {
        let (mut now, mut line) = (start.clone(), line.iter().copied());
        while now.outcome.is_none()
            && let Some(step) = line.next().or_else(|| self.best(&now))
        {
            if now.to_move() == start.to_move() && is_jump(&now, step) {
                return true;
            }
            now = now.after(step);
        }
        false
    }
}
