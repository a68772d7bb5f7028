//! The league table.

use parlour_games::dilemma::lab::{Answer, Experiment, League, Standing, decimal};
use parlour_games::text::list;
use parlour_web::dilemma::parts::{emptied, grouped, on_click, percent};
use parlour_web::dom::{self, by_id};
use parlour_web::shared::Shared;
use web_sys::Element;

use crate::lab::Lab;
use crate::results::Results;

pub(crate) const NOBODY: &str = "No game is left to count.";

/// The column that orders the table: name, score, wins or cooperation.
#[derive(Clone, Copy)]
pub(crate) struct Sorting {
    column: usize,
    descending: bool,
}

impl Default for Sorting {
    fn default() -> Self {
        Self { column: 1, descending: true }
    }
}

impl Sorting {
    fn puts_before(self, a: &Standing, b: &Standing) -> bool {
        let (low, high) = if self.descending { (b, a) } else { (a, b) };
        match self.column {
            0 => low.name.to_ascii_lowercase() < high.name.to_ascii_lowercase(),
            1 => low.total_score < high.total_score,
            2 => low.wins < high.wins,
            _ => low.cooperation_rate < high.cooperation_rate,
        }
    }
}

/// Decimal places that show about four figures of a score.
pub(crate) fn places(experiment: &Experiment) -> usize {
    let (low, high) = experiment.payoffs().range();
    3usize.saturating_sub(low.unsigned_abs().max(high.unsigned_abs()).max(1).ilog10() as usize)
}

/// Where a score lies between the least and the most that a round can pay, from 0 to 1.
pub(crate) fn standing_in_range(experiment: &Experiment, score: f64) -> f64 {
    let (low, high) = experiment.payoffs().range();
    (score - f64::from(low)) / f64::from((high - low).max(1))
}

/// Names as a phrase, cut short if there are many.
pub(crate) fn few<'a>(names: impl Iterator<Item = &'a str>) -> String {
    match names.collect::<Vec<_>>()[..] {
        [first, second, _, _, ref rest @ ..] => {
            format!("{first}, {second} and {} others", rest.len() + 2)
        }
        ref names => list(names, "and"),
    }
}

/// Returns the status line.
pub(crate) fn draw(experiment: &Experiment, league: &League, sorting: Sorting) -> String {
    for (column, heading) in
        dom::select_all(&by_id("league-head"), "[data-sort]").iter().enumerate()
    {
        let order = if sorting.descending { "descending" } else { "ascending" };
        dom::set_or_remove(heading, "aria-sort", (column == sorting.column).then_some(order));
    }
    let mut rows: Vec<&Standing> = Vec::new();
    for row in &league.standings {
        rows.insert(rows.partition_point(|other| !sorting.puts_before(row, other)), row);
    }
    let body = emptied("league");
    rows.iter().for_each(|row| add_standing(&body, experiment, row));

    let Some(best) = league.standings.first() else { return NOBODY.to_owned() };
    let leaders = league.standings.iter().filter(|row| row.rank == 1);
    let margin = |row: &Standing| row.margin.unwrap_or_default();
    let close = league.standings.iter().filter(|row| row.rank > 1).any(|row| {
        let gap = best.score_per_round - row.score_per_round;
        gap * gap < margin(best) * margin(best) + margin(row) * margin(row)
    });
    let caution = if close { " Its lead may be luck: play more games." } else { "" };
    format!(
        "{} came top with {} a round, after {} rounds in all.{caution}",
        few(leaders.map(|row| row.name.as_str())),
        decimal(best.score_per_round, places(experiment)),
        grouped(league.rounds_played as i64),
    )
}

fn add_standing(body: &Element, experiment: &Experiment, standing: &Standing) {
    let row = dom::add(body, "tr", "", "");
    dom::add(&row, "td", "rank", &standing.rank.to_string());
    let name = dom::add(&row, "th", "", &standing.name);
    dom::set(&name, "scope", "row");
    dom::set_class(&row, "own", standing.id.starts_with("script:"));
    let score = dom::add(&row, "td", "score", "");
    let share = standing_in_range(experiment, standing.score_per_round);
    dom::set_style(&score, "--share", &decimal(share, 3));
    dom::add(&score, "b", "", &decimal(standing.score_per_round, places(experiment)));
    if let Some(margin) = standing.margin {
        dom::add(&score, "small", "", &format!(" ±{}", decimal(margin, places(experiment))));
    }
    dom::add(&row, "td", "", &grouped(standing.wins as i64));
    dom::add(&row, "td", "", &percent(standing.cooperation_rate));
}

pub(crate) fn listen(lab: &Shared<Lab>) {
    on_click(lab, "league-head", |lab, event| {
        let Some(column) = dom::number_at(event, "data-sort") else { return };
        let again = column == lab.sorting.column;
        lab.sorting = Sorting {
            column,
            descending: if again { !lab.sorting.descending } else { column > 0 },
        };
        if let Some(Results { experiment, answer: Answer::League(league, _) }) = lab.shown() {
            draw(experiment, league, lab.sorting);
        }
    });
}
