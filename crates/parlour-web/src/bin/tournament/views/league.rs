//! The league table.

use parlour_games::dilemma::lab::{Experiment, League, Standing, decimal};
use parlour_web::dilemma::parts::{emptied, face, grouped, percent};
use parlour_web::dom::{self, by_id};

use super::slices::Slices;
use crate::state::Sorting;

const ROWS_AT_ONCE: usize = 15;

/// Where a score lies between the least and the most that a round can pay, from 0 to 1.
pub(super) fn standing_in_range(experiment: &Experiment, score: f64) -> f64 {
    let (low, high) = experiment.payoffs().range();
    (score - f64::from(low)) / f64::from((high - low).max(1))
}

pub(super) fn draw(
    experiment: &Experiment,
    league: &League,
    sorting: Sorting,
    slices: &mut Slices,
) {
    if slices.is_first() {
        let headings = dom::select_all(&by_id("league-head"), "[data-sort]");
        for (column, heading) in headings.iter().enumerate() {
            let order = if sorting.descending { "descending" } else { "ascending" };
            dom::set_or_remove(heading, "aria-sort", (column == sorting.column).then_some(order));
        }
        emptied("league");
    }
    let due = slices.some_of(league.standings.len(), ROWS_AT_ONCE);
    let mut rows: Vec<&Standing> = Vec::new();
    for row in league.standings.iter().filter(|_| !due.is_empty()) {
        rows.insert(rows.partition_point(|other| !sorting.puts_before(row, other)), row);
    }
    for row in due.map(|place| rows[place]) {
        let tied = league.standings.iter().filter(|other| other.rank == row.rank).count() > 1;
        let best = standing_in_range(experiment, league.standings[0].score_per_round);
        let share = standing_in_range(experiment, row.score_per_round) / best.max(1e-9);
        add_standing(experiment, row, tied, share);
    }
}

/// `share` is the length of its bar, from 0 to 1.
fn add_standing(experiment: &Experiment, standing: &Standing, tied: bool, share: f64) {
    let is_own = standing.id.starts_with("script:");
    let row = dom::add(&by_id("league"), "tr", if is_own { "own" } else { "" }, "");
    let rank = standing.rank.to_string();
    let cell = dom::add(&row, "td", if tied { "rank tied" } else { "rank" }, "");
    dom::set(&dom::add(&cell, "span", "", &rank), "data-rank", &rank);
    let heading = dom::add(&row, "th", "", "");
    dom::set(&heading, "scope", "row");
    let tag = if is_own { "span" } else { "button" };
    let name = dom::add(&heading, tag, face(standing.cooperation_rate), &standing.name);
    dom::set_or_remove(&name, "data-card", (!is_own).then_some(&standing.id));
    let score = dom::add(&row, "td", "score", "");
    dom::set_style(&score, "--share", &decimal(share, 3));
    dom::add(&score, "b", "", &decimal(standing.score_per_round, experiment.score_places()));
    if let Some(margin) = standing.margin {
        dom::add(&score, "small", "", &format!(" ±{}", decimal(margin, experiment.score_places())));
    }
    dom::add(&row, "td", "", &grouped(standing.wins as i64));
    dom::add(&row, "td", "", &percent(standing.cooperation_rate));
}
