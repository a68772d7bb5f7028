//! `parlour quoridor learn`: self-play and training by turns, in a folder that holds all its state.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use parlour_games::quoridor::Network;
use parlour_games::quoridor::training::Trainer;

use super::self_play::Plan;
use super::shards::{self, Shard};
use super::train::{Course, FEWEST_SAMPLES};
use super::{Threads, read_network};
use crate::files::cannot_write;
use crate::quoridor::setup::SetupArgs;
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where the shards and networks go. A run that was stopped goes on from what is there
    folder: PathBuf,
    #[command(flatten)]
    setup: SetupArgs,
    /// Stop once the folder holds this many generations
    #[arg(long, value_name = "N", default_value_t = 20)]
    generations: u32,
    /// How many positions each generation records
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(FEWEST_SAMPLES as u64..))]
    samples: u64,
    /// The positions searched for most moves. A fifth get eight times as many
    #[arg(long, value_name = "N", default_value_t = 100)]
    nodes: u64,
    /// How many of the latest shards each generation learns from
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u32).range(1..))]
    window: u32,
    /// Each generation's first learning rate
    #[arg(long, default_value_t = 0.001)]
    rate: f32,
    /// The network that the first generation starts from [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Fixes the games, for a given number of threads [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: Threads,
}

/// How often a sample is learnt from, over all the generations that see it.
const REUSE: u64 = 8;

pub(crate) fn run(args: &Args) -> Result<()> {
    let (setup, seed) = (args.setup.read()?, crate::quoridor::seed(args.seed)?);
    let (size, players) = (setup.size(), setup.players());
    let file = |generation: u32, kind: &str| {
        args.folder.join(format!("{size}x{size}-{players}.{generation:03}.{kind}"))
    };
    let steps = args.samples.saturating_mul(REUSE).div_ceil(Trainer::BATCH as u64);
    let finished = (1..=args.generations).take_while(|&it| file(it, "net").exists()).last();
    let latest = finished.map(|generation| file(generation, "net")).or(args.network.clone());
    let mut network =
        read_network(latest.as_deref(), &setup)?.or_else(|| Network::built_in(&setup));
    for generation in (finished.unwrap_or(0)..args.generations).map(|done| done + 1) {
        let seed = seed.wrapping_add(u64::from(generation) << 32);
        let course =
            Course::new(steps.try_into().unwrap_or(u32::MAX), args.rate, seed, args.threads)?;
        fs::create_dir_all(&args.folder).with_context(|| cannot_write(&args.folder))?;
        let mut shard = Shard::open(&file(generation, "shard"), (size, players), true)?;
        let plan = Plan { setup: &setup, network: network.as_ref(), nodes: args.nodes, seed };
        plan.fill(&mut shard, args.samples, args.threads)?;
        drop(shard);

        // Old shards may have been deleted to save room.
        let window =
            (generation.saturating_sub(args.window)..generation).map(|it| file(it + 1, "shard"));
        let mut samples = Vec::new();
        window
            .filter(|path| path.exists())
            .try_for_each(|path| shards::read(&path, &mut samples))?;
        let start = network.unwrap_or_else(|| Trainer::untaught(&setup, seed));
        let (trained, losses) = course.teach(&start, &samples);
        // A network's name appears only once it is whole, since that marks its generation as done.
        let (part, path) = (file(generation, "part"), file(generation, "net"));
        fs::write(&part, trained.to_bytes())
            .and_then(|()| fs::rename(&part, &path))
            .with_context(|| cannot_write(&path))?;
        terminal::print(format!("{}, from {} samples\n{losses}", path.display(), samples.len()))?;
        network = Some(trained);
    }
    Ok(terminal::print(format!("{} generations are done", args.generations))?)
}
