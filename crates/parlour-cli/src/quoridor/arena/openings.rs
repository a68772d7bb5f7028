//! Varied, balanced starts for a match.

use std::collections::HashSet;

use parlour_games::Chance;
use parlour_games::quoridor::{Engine, Limit, Move, Position, Setup};
use parlour_games::session::{CERTAIN, Game};

pub(crate) struct Openings {
    start: Position,
    engine: Engine,
    chance: Chance,
    used: HashSet<Vec<Move>>,
}

impl Openings {
    /// How far from an even share the mover's chances may be, in thousandths.
    const TOLERANCE: u16 = 120;
    const TRIES: usize = 30;

    pub(crate) fn new(setup: &Setup, seed: u64) -> Self {
        Self {
            start: Position::start(setup),
            engine: Engine::default(),
            chance: Chance::new(seed),
            used: HashSet::new(),
        }
    }

    /// A new opening that a short search finds level, or else the nearest to that of several.
    pub(crate) fn next(&mut self) -> Vec<Move> {
        let mut best = (u16::MAX, Vec::new());
        for _ in 0..Self::TRIES {
            let (moves, position) = self.random();
            let found =
                self.engine.search(&position, Limit::Nodes(2000), &mut Chance::new(0), &|| 0.0);
            let tilt = found.lines[0].chances.abs_diff(CERTAIN / position.players() as u16);
            best = best.min((tilt + CERTAIN * u16::from(self.used.contains(&moves)), moves));
            if best.0 <= Self::TOLERANCE {
                break;
            }
        }
        self.used.insert(best.1.clone());
        best.1
    }

    /// The end of a new opening, level or not, if several tries find one. A small board has few
    /// without fences, and their games would otherwise be counted again and again.
    pub(crate) fn unused(&mut self) -> Position {
        let mut opening = self.random();
        for _ in 0..Self::TRIES {
            if self.used.insert(opening.0) {
                break;
            }
            opening = self.random();
        }
        opening.1
    }

    /// The pawns advance by up to three steps. Then each player has one or two random turns, which
    /// are pawn moves and fences by halves.
    fn random(&mut self) -> (Vec<Move>, Position) {
        let (mut moves, mut position) = (Vec::new(), self.start.clone());
        let players = position.players();
        let advance = players * self.chance.below(usize::from(position.size() / 2).min(4));
        for turn in 0..advance + players * (1 + self.chance.below(4 / players)) {
            let mut choices = position.legal_moves();
            let fence = self.chance.below(2) == 0;
            choices.retain(|&step| match step {
                Move::Pawn(to) if turn < advance => to == position.route(position.to_move())[1],
                _ => turn >= advance && matches!(step, Move::Fence(_)) == fence,
            });
            let Some(&step) = self.chance.pick(&choices) else { continue };
            if let Some(next) = position.play(step).ok().filter(|next| next.outcome().is_none()) {
                moves.push(step);
                position = next;
            }
        }
        (moves, position)
    }
}
