//! `parlour quoridor calibrate`: whether the chances that the engine shows come true.

use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use parlour_games::Chance;
use parlour_games::quoridor::training::emboldened;
use parlour_games::quoridor::{Engine, Limit, Network, Position};
use parlour_games::session::{CERTAIN, Game, Outcome};

use super::read_network;
use crate::files::Output;
use crate::quoridor::arena::{LONGEST_GAME, Openings};
use crate::quoridor::setup::SetupArgs;
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    setup: SetupArgs,
    /// How many games the engine plays against itself
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The positions searched for each move
    #[arg(long, value_name = "N", default_value_t = 5000)]
    nodes: u64,
    /// The network that plays [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Write that network with its confidence corrected
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "out")]
    force: bool,
    /// Fixes the games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

/// The chances that the mover was given, and what came of them: 1, 0, or an even share of a draw.
type Forecast = (f64, f64);

pub(crate) fn run(args: &Args) -> Result<()> {
    let setup = args.setup.read()?;
    let network =
        read_network(args.network.as_deref(), &setup)?.or_else(|| Network::built_in(&setup));
    let corrected = args.out.as_deref().map(|path| {
        let network = network.as_ref().context("this board has no network to correct")?;
        anyhow::Ok((network, Output::claim(path, args.force)?))
    });
    let corrected = corrected.transpose()?;
    let mut engine = network.as_ref().map(Engine::with_network).unwrap_or_default();
    let (mut openings, mut chance) = (Openings::new(&setup, args.seed), Chance::new(args.seed));
    let (mut forecasts, progress) = (Vec::new(), ProgressBar::new(args.games.into()));
    for _ in 0..args.games {
        forecasts.extend(play(&mut engine, openings.unused(), args.nodes, &mut chance)?);
        progress.inc(1);
    }
    progress.finish_and_clear();
    let factor = best_factor(&forecasts, setup.players());
    terminal::print(format!(
        "{}The log-odds would fit best if multiplied by {factor:.2}",
        table(&forecasts, setup.players())
    ))?;
    corrected
        .map_or(Ok(()), |(network, output)| output.write(&emboldened(network, factor).to_bytes()))
}

/// A game's forecasts, without those whose end was in sight.
fn play(
    engine: &mut Engine,
    mut position: Position,
    nodes: u64,
    chance: &mut Chance,
) -> Result<Vec<Forecast>> {
    let mut given = Vec::new();
    for _ in 0..LONGEST_GAME {
        let found = engine.search(&position, Limit::Nodes(nodes), chance, &|| 0.0);
        let Some(line) = found.lines.first() else { break };
        if line.ends_in.is_none() {
            given.push((position.to_move(), f64::from(line.chances) / f64::from(CERTAIN)));
        }
        position = position.play(line.moves[0].parse()?)?;
    }
    let result = |seat| match position.outcome() {
        Some(Outcome::Won(winner)) => f64::from(winner == seat),
        _ => 1.0 / position.players() as f64,
    };
    Ok(given.into_iter().map(|(seat, chances)| (chances, result(seat))).collect())
}

/// A line for each tenth of the scale. Of two players, each position counts for the favourite.
fn table(forecasts: &[Forecast], players: usize) -> String {
    let mut bands = [(0, 0.0, 0.0); 10];
    for &(given, won) in forecasts {
        let (given, won) =
            if players == 2 && given < 0.5 { (1.0 - given, 1.0 - won) } else { (given, won) };
        let band = &mut bands[((given * 10.0) as usize).min(9)];
        *band = (band.0 + 1, band.1 + given, band.2 + won);
    }
    let line = |(tenth, (count, given, won)): (usize, (u32, f64, f64))| {
        let [given, won] = [given, won].map(|sum| 100.0 * sum / f64::from(count));
        let (low, high) = (10 * tenth, 10 * tenth + 10);
        format!("{low} to {high}%: {count} positions, given {given:.1}%, won {won:.1}%\n")
    };
    bands.into_iter().enumerate().filter(|(_, band)| band.0 > 0).map(line).collect()
}

/// The factor on the log-odds with the least squared error, with the rivals taken as equals. A
/// likelihood would heed the many positions that are all but won, and miss the middle of the scale.
fn best_factor(forecasts: &[Forecast], players: usize) -> f64 {
    let rivals = (players - 1) as f64;
    let error = |factor: f64| -> f64 {
        let term = |&(given, won): &Forecast| {
            let odds = (given * rivals / (1.0 - given)).powf(factor) / rivals;
            (won - odds / (1.0 + odds)).powi(2)
        };
        forecasts.iter().map(term).sum()
    };
    let tried = (25..=400).map(|hundredths| f64::from(hundredths) / 100.0);
    let better = |best: (f64, f64), next: (f64, f64)| if next.1 < best.1 { next } else { best };
    tried.map(|factor| (factor, error(factor))).fold((1.0, error(1.0)), better).0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn timid_forecasts_are_shown_and_corrected() {
        // Odds of 2 to 1 that come true at 4 to 1.
        let mut forecasts = vec![(2.0 / 3.0, 1.0); 4];
        forecasts.push((1.0 / 3.0, 1.0));
        assert_eq!(table(&forecasts, 2), "60 to 70%: 5 positions, given 66.7%, won 80.0%\n");
        assert_eq!(best_factor(&forecasts, 2), 2.0);
        assert_eq!(best_factor(&[], 4), 1.0);
    }
}
