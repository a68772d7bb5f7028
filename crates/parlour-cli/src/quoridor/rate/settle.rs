//! `parlour quoridor settle`: a level plays Shadow as a person would, under the site's own rule.

use anyhow::ensure;
use parlour_games::progress::PlayingRating;
use parlour_games::quoridor::{Engine, Position};
use parlour_games::session::Game;

use super::contender::{Contender, Table};
use crate::quoridor::level;
use crate::quoridor::setup::SetupArgs;
use crate::terminal;

/// The games that a rating is given to settle.
const SETTLING: u32 = 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// classic, or level1 to level5
    #[arg(long, value_name = "NAME")]
    level: String,
    #[command(flatten)]
    setup: SetupArgs,
    /// The games to count, after 20 in which the rating settles
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Fixes every random choice
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let (player, setup) = level::read(&args.level, &args.setup.read()?)?;
    let is_fixed = player.id != Engine::STRONGEST && Some(player.id) != Position::FOLLOWER;
    ensure!(is_fixed, "the level must be classic, or level1 to level5");
    let (shadow, _) = level::read(Position::FOLLOWER.unwrap_or_default(), &setup)?;
    let (mut table, mut rating) = (Table::new(args.seed), PlayingRating::default());
    let (mut ratings, mut points, seats) = (Vec::new(), 0.0, setup.players());
    for game in 0..SETTLING + args.games {
        let setup = setup.with_rating(&rating.value().to_string())?;
        let contenders = [&mut Contender::Level(player), &mut Contender::Level(shadow)];
        let share = table.play(contenders, game as usize % seats, &setup, &[])?;
        rating.add(&vec![setup.rating(); seats - 1], share);
        ratings.push(rating.value());
        points += if game < SETTLING { 0.0 } else { 1.0 - share };
    }
    let (early, settled) = ratings.split_at(SETTLING as usize);
    let early: Vec<_> = early.iter().map(u16::to_string).collect();
    let games = f64::from(args.games);
    let (share, mean) =
        (points / games, settled.iter().map(|&it| f64::from(it)).sum::<f64>() / games);
    Ok(terminal::print(format!(
        "Settling: {}\nThe next {games} games: Shadow scored {:.1}%, and the rating averaged {mean:.0}",
        early.join(" "),
        100.0 * share
    ))?)
}
