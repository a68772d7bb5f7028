//! `parlour quoridor engine`: the line protocol that arenas speak.

use std::io::stdin;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, ensure};
use parlour_games::Chance;
use parlour_games::quoridor::{Engine, Insight, Limit, Position};
use parlour_games::session::{Game, Opponent, Thinker};

use super::learn::read_network;
use super::moves::legal_moves;
use super::request::Request;
use super::setup::SetupArgs;
use crate::lines::lines;
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct EngineArgs {
    #[command(flatten)]
    setup: SetupArgs,
    /// classic, level1 to level6, or shadow:RATING from 300 to 3000. Only level6 heeds the limit in `go`
    #[arg(long, value_name = "NAME", default_value = Engine::STRONGEST)]
    level: String,
    /// Weights from `train` [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Fixes every random choice [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

struct Server {
    position: Position,
    opponent: Opponent,
    engine: Engine,
    chance: Chance,
}

pub(super) fn serve(args: &EngineArgs) -> anyhow::Result<()> {
    let (opponent, setup) = super::level::read(&args.level, &args.setup.read()?)?;
    let engine = read_network(args.network.as_deref(), &setup)?
        .as_ref()
        .map(Engine::with_network)
        .unwrap_or_default();
    let (position, chance) = (Position::start(&setup), Chance::new(super::seed(args.seed)?));
    let mut server = Server { position, opponent, engine, chance };
    for line in lines(stdin().lock()).filter(|line| !line.as_ref().is_ok_and(String::is_empty)) {
        let answer = match line.and_then(|line| Request::parse(&line, &setup)) {
            Ok(Request::Position(position)) => {
                server.position = position;
                Ok("ready".to_owned())
            }
            Ok(Request::LegalMoves) => {
                Ok(format!("moves {}", legal_moves(&server.position)).trim_end().to_owned())
            }
            Ok(Request::Go(limit)) => server.go(limit),
            Ok(Request::Quit) => break,
            Err(error) => Err(error),
        };
        let answer = answer.unwrap_or_else(|error| format!("error {error:#}"));
        terminal::print(answer)?;
    }
    Ok(())
}

impl Server {
    fn go(&mut self, limit: Limit) -> anyhow::Result<String> {
        ensure!(self.position.outcome().is_none(), "the game is over");
        let start = Instant::now();
        let clock = || start.elapsed().as_secs_f64() * 1000.0;
        if self.opponent.id != Engine::STRONGEST {
            let best = self.engine.choose(&self.position, self.opponent, &mut self.chance, &clock);
            return Ok(format!("bestmove {}", best.context("this level cannot play here")?));
        }
        let Insight { lines, depth, nodes } =
            self.engine.search(&self.position, limit, &mut self.chance, &clock);
        let (line, time) = (&lines[0], clock());
        let (chances, moves) = (f64::from(line.chances) / 1000.0, line.moves.join(" "));
        Ok(format!(
            "info depth {depth} nodes {nodes} ms {time:.0} chances {chances:.3} line {moves}\nbestmove {}",
            line.moves[0]
        ))
    }
}
