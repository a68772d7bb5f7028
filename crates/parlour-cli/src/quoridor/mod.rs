//! `parlour quoridor`.

mod setup;

use std::io::{Write, stdout};

use parlour_games::quoridor::perft;

use setup::{SetupArgs, legal_moves, replay};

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
}

pub(crate) fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Moves { setup, moves } => {
            writeln!(stdout(), "{}", legal_moves(&replay(&setup.read()?, &moves.join(" "))?))?;
        }
        Command::Perft { depth, setup, moves } => {
            writeln!(stdout(), "{}", perft(&replay(&setup.read()?, &moves.join(" "))?, depth))?;
        }
    }
    Ok(())
}
