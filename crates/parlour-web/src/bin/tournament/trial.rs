//! What "Try it" shows.

use parlour_games::dilemma::lab::{Experiment, Trial, decimal};
use parlour_web::dilemma::parts::{add_row, emptied, grouped, reveal, write};
use parlour_web::dom::{self, by_id};

use crate::editor;
use crate::league::places;

/// Returns the status line.
pub(crate) fn draw(experiment: &Experiment, trial: &Trial) -> String {
    let name = experiment.entrants()[0].name();
    dom::show_text(
        &by_id("script-fault"),
        trial.stopped.as_ref().map(|stopped| stopped.reason.as_str()),
    );
    editor::mark_line(trial.stopped.as_ref().and_then(|stopped| stopped.line));
    reveal("printed-box", !trial.printed.is_empty());
    write("printed", &trial.printed.join("\n"));
    reveal("trial-box", !trial.games.is_empty());

    let body = emptied("trial");
    for (place, (game, opponent)) in trial.games.iter().zip(experiment.entrants()).enumerate() {
        let row = add_row(&body, if place == 0 { "Itself" } else { opponent.name() }, &[]);
        let (cards, scores) = (dom::add(&row, "td", "strips", ""), dom::add(&row, "td", "", ""));
        for (letters, score) in game.cards.iter().zip(game.scores) {
            let strip = dom::add(&cards, "div", "", "");
            for run in letters.as_bytes().chunk_by(|a, b| a == b) {
                let class = if run[0] == b'D' { "defect" } else { "cooperate" };
                dom::add(&strip, "span", class, str::from_utf8(run).unwrap_or_default());
            }
            dom::add(&scores, "div", "", &grouped(score));
        }
    }
    if trial.stopped.is_some() {
        return format!("{name} was stopped.");
    }
    let others = || trial.games.iter().skip(1);
    let rounds: u32 = others().flat_map(|game| game.outcomes).sum();
    let average = |total: i64| decimal(total as f64 / f64::from(rounds.max(1)), places(experiment));
    format!(
        "{name} works. It averaged {} a round, where Tit for Tat averages {}.",
        average(others().map(|game| game.scores[0]).sum()),
        average(trial.tit_for_tat),
    )
}
