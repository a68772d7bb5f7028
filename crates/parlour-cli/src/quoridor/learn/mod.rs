//! `parlour quoridor selfplay`, `train`, `learn`, `calibrate` and `book`, which make what the engine knows.

pub(super) mod book;
pub(super) mod calibrate;
pub(super) mod generations;
pub(super) mod self_play;
mod shards;
pub(super) mod train;

use std::io::Read;
use std::path::Path;

use anyhow::Context;
use parlour_games::quoridor::{Network, Setup};

use crate::files;

/// Reads a network, and fits it to the size of the board.
pub(super) fn read_network(path: Option<&Path>, setup: &Setup) -> anyhow::Result<Option<Network>> {
    let read = |source: &mut dyn Read| {
        let network = Network::from_bytes(&files::take(source, Network::MOST_FILE_BYTES)?)?;
        network.adapted(setup).with_context(|| format!("it is not for {} players", setup.players()))
    };
    path.map(|path| files::read(path, read)).transpose()
}

#[derive(clap::Args, Clone, Copy)]
struct Threads {
    /// Threads to work on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    fn count(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, usize::from)
    }
}
