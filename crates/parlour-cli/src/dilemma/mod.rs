//! `parlour dilemma`.

mod options;
mod text;
mod threads;

use anyhow::{Result, bail, ensure};
use parlour_games::dilemma::lab::{Evolution, Experiment, Job, League, Pairing, Report, Sweep};
use parlour_games::dilemma::{Entrant, Host, Profile, Sandbox, Strategy};
use parlour_games::session::Keys;
use parlour_games::text::quote;

use self::options::{Format, Population, Tournament, read_entrant};
use self::threads::spread;
use crate::terminal::{note, print};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play one game, and print the left side's cards and then the right's
    Match {
        /// A strategy's id, a machine's code, or a script's file
        left: String,
        /// A strategy's id, a machine's code, or a script's file
        right: String,
        /// The game's length, or `hidden` for 6 to 16
        #[arg(long, value_name = "N", default_value = "hidden")]
        rounds: String,
        /// The chance that a card is misplayed
        #[arg(long, value_name = "P", default_value = "0", allow_hyphen_values = true)]
        noise: String,
        /// Reward, sucker, temptation and punishment, or original, axelrod, stag-hunt or chicken
        #[arg(
            long,
            value_name = "R,S,T,P",
            default_value = "250,0,325,50",
            allow_hyphen_values = true
        )]
        payoffs: String,
        /// Fixes every random choice
        #[arg(long, value_name = "N", default_value = "1")]
        seed: String,
    },
    /// Play a round robin, and print the league table
    Tournament(Tournament),
    /// Run replicator dynamics and the Moran process on a round robin's scores
    Evolve {
        #[command(flatten)]
        tournament: Tournament,
        #[command(flatten)]
        population: Population,
    },
    /// Play the round robin at each level of noise from 0 to 20%
    Sweep(Tournament),
    /// List the built-in strategies
    Strategies {
        /// Keep those with each of these in their id, name, family, rule or source
        #[arg(value_name = "WORD")]
        words: Vec<String>,
    },
    /// Print a built-in strategy's rule, source and measured behaviour
    Strategy {
        /// Its id
        id: String,
    },
}

pub(crate) fn run(command: Command) -> Result<()> {
    let host = &Sandbox::default();
    let output = match command {
        Command::Match { left, right, rounds, noise, payoffs, seed } => {
            let pair = [&read_entrant(&left)?, &read_entrant(&right)?];
            let mut keys = Keys::parse("entrants=cooperator&games=1")?;
            for (key, value) in
                [("rounds", rounds), ("noise", noise), ("payoffs", payoffs), ("seed", seed)]
            {
                keys.set(key, value);
            }
            let experiment = Experiment::read(&keys)?;
            let pairing = Pairing::replay(&experiment, pair, 0, 0..u32::MAX, host, &mut |_| {})?;
            warn_about(&pair[..if pair[0] == pair[1] { 1 } else { 2 }], host);
            pairing.game.cards.join("\n").to_ascii_uppercase() + "\n"
        }
        Command::Tournament(options) => {
            let experiment = Experiment::read(&options.keys()?)?;
            let league = spread(Job::League, &experiment, options.threads, |parts, progress| {
                League::from_parts(&experiment, parts, host, progress)
            });
            render(&league, &experiment, host, options.format, text::league)?
        }
        Command::Evolve { tournament, population } => {
            let experiment = Experiment::read(&population.added_to(tournament.keys()?))?;
            let evolution =
                spread(Job::Evolution, &experiment, tournament.threads, |parts, progress| {
                    Evolution::from_parts(&experiment, parts, host, progress)
                });
            render(&evolution, &experiment, host, tournament.format, text::evolution)?
        }
        Command::Sweep(options) => {
            let experiment = Experiment::read(&options.keys()?)?;
            let sweep = spread(Job::Sweep, &experiment, options.threads, |parts, progress| {
                Sweep::from_parts(&experiment, parts, host, progress)
            })?;
            render(&sweep, &experiment, host, options.format, text::sweep)?
        }
        Command::Strategies { words } => {
            let line = |strategy: &Strategy| format!("{:23} {}\n", strategy.id(), strategy.blurb());
            let query = words.join(" ");
            let list: String =
                Strategy::ALL.iter().filter(|it| it.matches(&query)).map(line).collect();
            ensure!(!list.is_empty(), "No strategy matches {}.", quote(&query));
            list
        }
        Command::Strategy { id } => text::profile(&Profile::of(Strategy::parse(&id)?)),
    };
    Ok(print(output)?)
}

/// Comes after the games, so that a command which fails still says just one line.
fn warn_about(entrants: &[&Entrant], host: &dyn Host) {
    for script in entrants.iter().filter_map(|entrant| entrant.script()) {
        for warning in host.warnings(script) {
            note(format!("Warning for {}. {warning}", script.name()));
        }
    }
}

fn render<R: Report>(
    report: &R,
    experiment: &Experiment,
    host: &dyn Host,
    format: Format,
    as_text: fn(&R) -> String,
) -> Result<String> {
    let left = experiment.entrants().len() - report.stopped().len();
    if let Some(stopped) = report.stopped().first()
        && left < 1 + usize::from(!experiment.self_play())
    {
        bail!("No game is left to play. {stopped}");
    }
    if let Some(remark) = experiment.payoffs().remark() {
        note(remark);
    }
    report.stopped().iter().for_each(note);
    warn_about(&experiment.entrants().iter().collect::<Vec<_>>(), host);
    Ok(match format {
        Format::Text => as_text(report),
        Format::Csv => report.to_csv(),
        Format::Json => report.to_json(experiment),
    })
}
