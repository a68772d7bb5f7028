//! The players that are rated, and a game between two of them.

use std::fmt::{self, Display};

use anyhow::Context;
use parlour_games::Chance;
use parlour_games::quoridor::{Engine, Limit, Move, Position, Setup};
use parlour_games::session::{Game, Opponent, Outcome, Thinker};

use crate::quoridor::arena::{LONGEST_GAME, PATIENCE, Player};

pub(super) enum Contender {
    Level(Opponent),
    /// A level that uses the network, with other nodes than its own.
    Altered(Opponent, u64),
    /// A notch of Shadow's dial.
    Shadow(usize),
    /// Full strength, with this many nodes.
    Strongest(u64),
    /// A level of another release, in its own process.
    Released(Opponent, Player),
}

impl Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(opponent) => f.write_str(opponent.id),
            Self::Altered(opponent, nodes) => write!(f, "{} at {nodes} nodes", opponent.id),
            Self::Shadow(notch) => write!(f, "shadow at notch {notch}"),
            Self::Strongest(nodes) => write!(f, "{} at {nodes} nodes", Engine::STRONGEST),
            Self::Released(opponent, _) => write!(f, "released {}", opponent.id),
        }
    }
}

/// Where contenders meet.
pub(super) struct Table {
    engine: Engine,
    chance: Chance,
}

impl Table {
    pub(super) fn new(seed: u64) -> Self {
        Self { engine: Engine::default(), chance: Chance::new(seed) }
    }

    /// Plays on from `opening` with the first contender in `seat` and the second in the others, and
    /// gives the first's share of the win.
    pub(super) fn play(
        &mut self,
        mut contenders: [&mut Contender; 2],
        seat: usize,
        setup: &Setup,
        opening: &[Move],
    ) -> anyhow::Result<f64> {
        let (mut position, mut moves) = (Position::start(setup), Vec::new());
        while position.outcome().is_none() && moves.len() < LONGEST_GAME {
            let mover = &mut contenders[usize::from(position.to_move() != seat)];
            let step = match opening.get(moves.len()) {
                Some(&step) => step,
                None => self.choose(mover, &position, &moves).with_context(|| mover.to_string())?,
            };
            position = position.play(step).with_context(|| format!("{mover} played {step}"))?;
            moves.push(step.to_string());
        }
        Ok(match position.outcome() {
            Some(Outcome::Won(winner)) => f64::from(winner == seat),
            _ => 1.0 / setup.players() as f64,
        })
    }

    fn choose(
        &mut self,
        contender: &mut Contender,
        position: &Position,
        moves: &[String],
    ) -> anyhow::Result<Move> {
        let Self { engine, chance } = self;
        let step = match *contender {
            Contender::Level(opponent) => engine.choose(position, opponent, chance, &|| 0.0),
            Contender::Altered(opponent, nodes) => {
                engine.choose_as_level(position, opponent, Some(nodes), chance)
            }
            Contender::Shadow(notch) => {
                Some(engine.choose_as_shadow(position, notch as f64, chance))
            }
            Contender::Strongest(nodes) => {
                let found = engine.search(position, Limit::Nodes(nodes), chance, &|| 0.0);
                found.lines[0].moves[0].parse().ok()
            }
            Contender::Released(_, ref mut player) => {
                player.ask(
                    format!("position {}", moves.join(" ")).trim_end(),
                    "ready",
                    PATIENCE,
                )?;
                player.ask("go nodes 1", "bestmove", PATIENCE)?.0.parse().ok()
            }
        };
        step.context("it gave no move")
    }
}
