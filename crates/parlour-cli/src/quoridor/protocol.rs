//! `parlour quoridor engine`: the line protocol that arenas speak.

use std::io::{Write, stdin, stdout};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, bail, ensure};
use parlour_games::Chance;
use parlour_games::quoridor::{Engine, Insight, Limit, Position, Setup};
use parlour_games::session::{Game, Opponent, Thinker};
use parlour_games::text::{list, quote};

use super::learn::read_network;
use super::lines::lines;
use super::setup::{SetupArgs, legal_moves, replay};

#[derive(clap::Args)]
pub(crate) struct EngineArgs {
    #[command(flatten)]
    setup: SetupArgs,
    /// classic, or level1 to level6. Only level6 heeds the limit in `go`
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
    setup: Setup,
    position: Position,
    opponent: Opponent,
    engine: Engine,
    chance: Chance,
}

pub(super) fn serve(args: &EngineArgs) -> anyhow::Result<()> {
    let setup = args.setup.read()?;
    let opponents = Position::opponents(&setup);
    let opponent =
        *opponents.iter().find(|opponent| opponent.id == args.level).with_context(|| {
            let ids = list(opponents.iter().map(|opponent| opponent.id), "or");
            format!("the level must be {ids}, not {}", quote(&args.level))
        })?;
    let engine = read_network(args.network.as_deref())?
        .as_ref()
        .map(Engine::with_network)
        .unwrap_or_default();
    let (position, chance) = (Position::start(&setup), Chance::new(super::seed(args.seed)?));
    let mut server = Server { setup, position, opponent, engine, chance };
    for line in lines(stdin().lock()) {
        let answer = match line.as_deref() {
            Ok("") => continue,
            Ok("quit") => break,
            _ => line.and_then(|line| server.answer(&line.split_whitespace().collect::<Vec<_>>())),
        };
        let answer = answer.unwrap_or_else(|error| format!("error {error:#}"));
        writeln!(stdout(), "{answer}")?;
    }
    Ok(())
}

impl Server {
    fn answer(&mut self, words: &[&str]) -> anyhow::Result<String> {
        let count = |word: &str| {
            let count = word.parse().ok().filter(|&count: &u64| count > 0);
            count.with_context(|| format!("{} is not a whole number above 0", quote(word)))
        };
        match *words {
            ["position", ref moves @ ..] => {
                self.position = replay(&self.setup, &moves.join(" "))?;
                Ok("ready".to_owned())
            }
            ["legalmoves"] => {
                Ok(format!("moves {}", legal_moves(&self.position)).trim_end().to_owned())
            }
            ["go"] => self.go(Limit::Millis(self.setup.time_ms().into())),
            ["go", "nodes", nodes] => self.go(Limit::Nodes(count(nodes)?)),
            ["go", "depth", depth] => {
                self.go(Limit::Depth(count(depth)?.try_into().unwrap_or(u32::MAX)))
            }
            ["go", time] => self.go(Limit::Millis(seconds(time)? * 1000.0)),
            _ => bail!(
                "{} is not one of: position MOVE…, go SECONDS, go nodes N, go depth N, legalmoves, quit",
                quote(&words.join(" "))
            ),
        }
    }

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

pub(super) fn seconds(word: &str) -> anyhow::Result<f64> {
    let seconds = word.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds <= 86_400.0);
    seconds.with_context(|| {
        format!("{} is not a time in seconds, above 0 and within a day", quote(word))
    })
}
