//! `parlour quoridor`.

mod arena;
mod bench;
mod learn;
mod level;
mod moves;
mod perft;
mod protocol;
mod rate;
mod request;
mod setup;

use anyhow::{Context, ensure};
use parlour_games::quoridor::{Position, Prover, Solution, most_fences_to_solve};
use parlour_games::session::Game;

use crate::terminal;
use moves::{legal_moves, replay};
use setup::SetupArgs;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// List the legal moves
    Moves {
        #[command(flatten)]
        setup: SetupArgs,
        /// The moves played so far
        moves: Vec<String>,
    },
    /// Count the move sequences of a given length, with no hash table
    Perft {
        #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
        depth: u32,
        #[command(flatten)]
        setup: SetupArgs,
        /// The moves played so far
        moves: Vec<String>,
    },
    /// Play by the line protocol on standard input and output
    Engine(protocol::EngineArgs),
    /// Referee a match between two engines
    Match(arena::MatchArgs),
    /// Rate Parlour's opponents by matches, and fit the levels' nodes and Shadow's dial
    Rate(rate::Args),
    /// Let a level play as a newcomer would against Shadow, which follows its rating
    Settle(rate::settle::Args),
    /// Run a fixed alpha-beta search, whose node count is a checksum of its behaviour and the weights
    Bench {
        /// The iterations for each position
        #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u32).range(1..=64))]
        depth: u32,
    },
    /// Prove who wins a two-player position: on 5×5 with 5 fences each, or on 9×9 with about 2 each
    Solve {
        #[command(flatten)]
        setup: SetupArgs,
        /// Give up a search after this many positions
        #[arg(long, value_name = "N", default_value_t = 20_000_000)]
        nodes: u64,
        /// The moves played so far
        moves: Vec<String>,
    },
    /// Record the engine's games against itself, for training
    Selfplay(learn::self_play::Args),
    /// Fit a network to self-play's records
    Train(learn::train::Args),
    /// Go on training a board's network, by self-play and training in turn
    Learn(learn::generations::Args),
    /// Compare the chances that the engine shows with how its games end
    Calibrate(learn::calibrate::Args),
    /// Add positions to an opening book for the usual game
    Book(learn::book::Args),
}

pub(crate) fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Moves { setup, moves } => {
            terminal::print(legal_moves(&replay(&setup.read()?, &moves.join(" "))?))?;
        }
        Command::Perft { depth, setup, moves } => {
            terminal::print(perft::count(&replay(&setup.read()?, &moves.join(" "))?, depth))?;
        }
        Command::Engine(args) => protocol::serve(&args)?,
        Command::Match(args) => arena::run(&args)?,
        Command::Rate(args) => rate::run(&args)?,
        Command::Settle(args) => rate::settle::run(&args)?,
        Command::Bench { depth } => bench::run(depth)?,
        Command::Solve { setup, nodes, moves } => {
            let position = replay(&setup.read()?, &moves.join(" "))?;
            ensure!(position.outcome().is_none(), "the game is over");
            ensure!(position.players() == 2, "only games of two players can be solved");
            let Solution { win, best } =
                Prover::new(nodes).solve(&position).with_context(|| unsolved(&position, nodes))?;
            let verdict = win.map_or("it is a draw".to_owned(), |(seat, moves)| {
                format!("player {} wins in {moves} moves", seat + 1)
            });
            terminal::print(format!("{verdict}; best is {best}"))?;
        }
        Command::Selfplay(args) => learn::self_play::run(&args)?,
        Command::Train(args) => learn::train::run(&args)?,
        Command::Learn(args) => learn::generations::run(&args)?,
        Command::Book(args) => learn::book::run(&args)?,
        Command::Calibrate(args) => learn::calibrate::run(&args)?,
    }
    Ok(())
}

/// Why the prover gave up.
fn unsolved(position: &Position, nodes: u64) -> String {
    let held = position.fences_left(0) + position.fences_left(1);
    let limit = match position.size() {
        ..=9 => format!("{nodes} positions were not enough (--nodes allows more)"),
        _ => format!("the limit on this board is {} between them", most_fences_to_solve(position)),
    };
    format!("too many fences are in hand to solve this: the players hold {held}, and {limit}")
}

/// The seed that was given, or a fresh one.
fn seed(given: Option<u64>) -> anyhow::Result<u64> {
    given
        .map_or_else(getrandom::u64, Ok)
        .map_err(|error| anyhow::anyhow!("no random seed: {error}"))
}
