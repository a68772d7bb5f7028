//! What a run shows, in a sentence or two that claim no more than it does.

use super::lead::{AGREEING, Lead, few};
use super::{Evolution, Experiment, League, Trial, decimal, grouped, percent};
use crate::text::count;

pub(super) const NOBODY: &str = "No game is left to count.";
const MORE_GAMES: &str = "Play more games.";

pub(super) fn of_league(experiment: &Experiment, league: &League, lead: &Lead) -> String {
    let Some(best) = league.standings.first() else { return NOBODY.to_owned() };
    let score = decimal(best.score_per_round, experiment.score_places());
    let played = format!("after {} rounds in all", grouped(league.rounds_played as i64));
    match lead {
        Lead::Clear(names) => {
            let tie = if names.len() > 1 { " in a tie," } else { "" };
            format!("{} came top{tie} with {score} a round, {played}.", few(names))
        }
        Lead::Close(names) => {
            format!(
                "Too close to call between {}, {played}: the lead may be luck. {MORE_GAMES}",
                few(names)
            )
        }
        Lead::Unmeasured => format!(
            "One game for each pairing is too few to name a winner: {played}, this order may be luck. {MORE_GAMES}"
        ),
    }
}

/// Given the leads without mistakes and with the most.
pub(super) fn of_sweep(leads: &[Lead; 2]) -> String {
    let [calm, noisy] = leads.each_ref().map(|lead| match lead {
        Lead::Clear(names) if names.len() == 1 => few(names),
        Lead::Clear(names) => format!("a tie between {}", few(names)),
        Lead::Close(names) => format!("too close to call between {}", few(names)),
        Lead::Unmeasured => "one game is too few to tell".to_owned(),
    });
    let settled = leads.iter().all(|lead| matches!(lead, Lead::Clear(_)));
    let advice = if settled { "" } else { " Play more games to rule out luck." };
    format!("Top without mistakes: {calm}. With one card in five misplayed: {noisy}.{advice}")
}

/// Given the leads in the replicator dynamics and over the Moran runs.
pub(super) fn of_evolution(
    experiment: &Experiment,
    evolution: &Evolution,
    [infinite, small]: &[Lead; 2],
) -> String {
    let shares = evolution.replicator.shares.last().into_iter().flatten();
    let share = percent(shares.copied().fold(0.0, f64::max)).replace('>', "over ");
    let first = match infinite {
        Lead::Clear(names) if names.len() == 1 => {
            format!("{} ends with {share} of an infinite population.", few(names))
        }
        Lead::Clear(names) => {
            format!("{} tie, with {share} each of an infinite population.", few(names))
        }
        Lead::Close(names) => {
            format!("An infinite population is too close to call between {}.", few(names))
        }
        Lead::Unmeasured => {
            return format!(
                "Too few games to name a winner: these shares may be luck. Play at least {AGREEING} for each pairing."
            );
        }
    };
    let wins = evolution.strategies.iter().map(|fate| fate.wins).max().unwrap_or_default();
    let runs = count(experiment.population.runs as usize, "run", "runs");
    match small {
        Lead::Clear(names) => {
            format!("{first} In a small one, {} won {wins} of {runs}.", few(names))
        }
        _ => format!("{first} A small one has no clear winner in {runs}: the lead may be luck."),
    }
}

pub(super) fn of_trial(experiment: &Experiment, trial: &Trial, warnings: usize) -> String {
    let name = experiment.entrants[0].name();
    if trial.stopped.is_some() {
        return format!("{name} was stopped.");
    }
    let others = || trial.games.iter().skip(1);
    let rounds: u32 = others().flat_map(|game| game.outcomes).sum();
    let average =
        |total: i64| decimal(total as f64 / f64::from(rounds.max(1)), experiment.score_places());
    let state = match warnings {
        0 => "works".to_owned(),
        _ => format!("runs, but has {}", count(warnings, "warning", "warnings")),
    };
    format!(
        "{name} {state}. It averaged {} a round, where Tit for Tat averages {} with the same luck.",
        average(others().map(|game| game.scores[0]).sum()),
        average(trial.tit_for_tat),
    )
}
