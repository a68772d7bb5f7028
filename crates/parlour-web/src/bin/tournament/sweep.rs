//! The ranking as noise rises, as one line for each entrant.

use parlour_games::dilemma::lab::{Curve, Experiment, Sweep, decimal};
use parlour_web::dilemma::parts::{add_row, emptied, percent};
use parlour_web::dom::by_id;

use crate::chart::{COLOURS, Chart, set_headings};
use crate::league::{NOBODY, few, places};

/// The chart and its table.
pub(crate) const PARTS: usize = 2;

pub(crate) fn draw_part(experiment: &Experiment, sweep: &Sweep, part: usize) {
    if part == 0 { draw_lines(sweep) } else { draw_table(experiment, sweep) }
}

fn draw_table(experiment: &Experiment, sweep: &Sweep) {
    set_headings("sweep-head", "Misplayed", &mut sweep.noise.iter().copied().map(percent));
    let body = emptied("sweep-rows");
    for curve in &sweep.strategies {
        let cell = |(rank, &score)| format!("{rank} ({})", decimal(score, places(experiment)));
        add_row(
            &body,
            &curve.name,
            &curve.ranks.iter().zip(&curve.scores).map(cell).collect::<Vec<_>>(),
        );
    }
}

/// The status line.
pub(crate) fn summary(sweep: &Sweep) -> String {
    let (curves, last) = (&sweep.strategies, sweep.noise.len() - 1);
    if curves.is_empty() {
        return NOBODY.to_owned();
    }
    let leaders =
        |level: usize| few(curves.iter().filter(|c| c.ranks[level] == 1).map(|c| c.name.as_str()));
    format!(
        "Top without mistakes: {}. With one card in five misplayed: {}.",
        leaders(0),
        leaders(last)
    )
}

fn draw_lines(sweep: &Sweep) {
    let (curves, last) = (&sweep.strategies, sweep.noise.len() - 1);
    let narrow = by_id("sweep-chart").client_width() < 520;
    let gaps = curves.len().saturating_sub(1).max(1) as f64;
    let height = (gaps * 20.0).max((gaps * 48.0).min(300.0));
    let description = "Each strategy’s rank as more cards are misplayed. A table follows.";
    let chart = Chart::new("sweep-chart", description, height, if narrow { 124.0 } else { 170.0 });
    let (x, y) = (|level: usize| level as f64 / last as f64, |row: usize| 1.0 - row as f64 / gaps);
    let ranks: Vec<_> = (0..curves.len()).map(|row| (y(row), (row + 1).to_string())).collect();
    chart.y_axis("Rank", &ranks);
    let levels = (0..=last).step_by(if narrow { 5 } else { 1 });
    let ticks: Vec<_> = levels.map(|level| (x(level), percent(sweep.noise[level]))).collect();
    chart.x_axis("Cards misplayed", &ticks);

    for (place, curve) in curves.iter().enumerate() {
        // Those who share a rank take a row each, so that no line or name hides another.
        let row = |level: usize| {
            let tied = |other: &&Curve| other.ranks[level] == curve.ranks[level];
            curve.ranks[level] - 1 + curves[..place].iter().filter(tied).count()
        };
        let class = format!("line s{} dash{}", row(last) % COLOURS, row(last) / COLOURS % 3);
        chart.path(&class, &mut (0..=last).map(|level| [x(level), y(row(level))]));
        let name = shortened(&curve.name, if narrow { 19 } else { 24 });
        chart.text("name", [1.0, y(row(last))], [8.0, 0.0], &name);
    }
}

fn shortened(name: &str, longest: usize) -> String {
    match name.chars().count() > longest {
        true => name.chars().take(longest - 1).chain(['…']).collect(),
        false => name.to_owned(),
    }
}
