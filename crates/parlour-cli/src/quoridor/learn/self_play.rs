//! `parlour quoridor selfplay`.

use std::path::PathBuf;
use std::sync::mpsc::sync_channel;
use std::thread;

use anyhow::Result;
use indicatif::ProgressBar;
use parlour_games::Chance;
use parlour_games::quoridor::training::SelfPlay;
use parlour_games::quoridor::{Network, Setup};

use super::shards::Shard;
use super::{Threads, read_network};
use crate::quoridor::setup::SetupArgs;
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shard to write, which must not exist yet
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Add to that shard if it exists, until it holds enough positions
    #[arg(long)]
    resume: bool,
    #[command(flatten)]
    setup: SetupArgs,
    /// How many positions to record
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    samples: u64,
    /// The positions searched for most moves. A fifth get eight times as many
    #[arg(long, value_name = "N", default_value_t = 100)]
    nodes: u64,
    /// The network that plays [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Play with the handmade evaluation, for a first generation
    #[arg(long, conflicts_with = "network")]
    handmade: bool,
    /// Give each shard its own, or the games repeat [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: Threads,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let setup = args.setup.read()?;
    let network = read_network(args.network.as_deref(), &setup)?
        .or_else(|| Network::built_in(&setup).filter(|_| !args.handmade));
    let seed = crate::quoridor::seed(args.seed)?;
    let mut shard = Shard::open(&args.out, (setup.size(), setup.players()), args.resume)?;
    let before = shard.samples;
    let plan = Plan { setup: &setup, network: network.as_ref(), nodes: args.nodes, seed };
    let games = plan.fill(&mut shard, args.samples, args.threads)?;
    Ok(terminal::print(format!("{} samples from {games} games", shard.samples - before))?)
}

/// Which games to play.
pub(super) struct Plan<'a> {
    pub setup: &'a Setup,
    pub network: Option<&'a Network>,
    pub nodes: u64,
    pub seed: u64,
}

impl Plan<'_> {
    /// Plays until the shard holds so many samples, and returns the number of games. They are taken
    /// from the threads in turn, so a seed and a number of threads fix the shard.
    pub(super) fn fill(&self, shard: &mut Shard, samples: u64, threads: Threads) -> Result<u64> {
        let progress = ProgressBar::new(samples).with_position(shard.samples);
        thread::scope(|scope| {
            let mut queues = Vec::new();
            for thread in 0..threads.count() as u64 {
                let (finished, queue) = sync_channel(16);
                // A resumed shard must not get its first games again.
                let chance = Chance::stream(self.seed, shard.samples << 16 | thread);
                thread::Builder::new().spawn_scoped(scope, move || {
                    let mut play = SelfPlay::new(self.setup, self.network, self.nodes, chance);
                    while finished.send(play.game()).is_ok() {}
                })?;
                queues.push(queue);
            }
            let (mut games, mut barren) = (0, 0);
            while shard.samples < samples {
                let game = queues[games % queues.len()].recv()?;
                barren = if game.is_empty() { barren + 1 } else { 0 };
                anyhow::ensure!(barren < 1000, "these games are decided before they start");
                shard.add(&game)?;
                progress.set_position(shard.samples);
                games += 1;
            }
            progress.finish_and_clear();
            Ok(games as u64)
        })
    }
}
