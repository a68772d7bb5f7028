//! The ranking as noise rises, as one line for each entrant.

use parlour_games::dilemma::lab::{Curve, Experiment, Sweep, decimal};
use parlour_web::dilemma::parts::{add_row, emptied, percent};
use parlour_web::dom::{self, by_id};

use super::chart::{COLOURS, Chart, ROWS_AT_ONCE, rows_wanted, set_headings, size_of};
use super::slices::Slices;

const CHART: &str = "sweep-chart";
const LINES_AT_ONCE: usize = 15;

pub(super) fn draw(experiment: &Experiment, sweep: &Sweep, slices: &mut Slices) {
    let count = sweep.strategies.len();
    if slices.is_due() {
        dom::set_style(&emptied(CHART), "--entrants", &count.to_string());
        set_headings("sweep-head", "Misplayed", &mut sweep.noise.iter().copied().map(percent));
        emptied("sweep-rows");
    }
    if slices.is_due() {
        draw_axes(sweep);
    }
    let due = slices.some_of(count, LINES_AT_ONCE);
    if !due.is_empty() {
        let room = room_for_names();
        let chart = Chart::resume(CHART, room);
        due.for_each(|place| draw_line(&chart, sweep, &sweep.strategies[place], room));
    }
    for curve in &sweep.strategies[slices.some_of(rows_wanted("sweep-fold", count), ROWS_AT_ONCE)] {
        let cell =
            |(rank, &score)| format!("{rank} ({})", decimal(score, experiment.score_places()));
        let cells: Vec<_> = curve.ranks.iter().zip(&curve.scores).map(cell).collect();
        add_row(&by_id("sweep-rows"), &curve.name, &cells);
    }
}

fn room_for_names() -> f64 {
    if size_of(CHART)[0] < 520.0 { 124.0 } else { 190.0 }
}

/// Where a level of noise and a row of the ranking lie on the chart.
fn point(sweep: &Sweep, level: usize, row: usize) -> [f64; 2] {
    let gaps = sweep.strategies.len().saturating_sub(1).max(1);
    [level as f64 / (sweep.noise.len() - 1) as f64, 1.0 - row as f64 / gaps as f64]
}

fn draw_axes(sweep: &Sweep) {
    let description = "Each strategy’s rank as more cards are misplayed. A table follows.";
    let (is_narrow, count) = (size_of(CHART)[0] < 620.0, sweep.strategies.len());
    let chart = Chart::new(CHART, description, room_for_names());
    chart.y_title("Rank");
    for rank in (1..=count).filter(|rank| count <= 30 || *rank == 1 || rank.is_multiple_of(5)) {
        chart.y_tick(point(sweep, 0, rank - 1)[1], &rank.to_string());
    }
    let levels = (0..sweep.noise.len()).step_by(if is_narrow { 5 } else { 1 });
    let tick = |level| (point(sweep, level, 0)[0], percent(sweep.noise[level]));
    chart.x_axis("Cards misplayed", &levels.map(tick).collect::<Vec<_>>());
}

fn draw_line(chart: &Chart, sweep: &Sweep, curve: &Curve, room: f64) {
    let last = sweep.noise.len() - 1;
    // Those who share a rank share a line. At its end their names take a row each.
    let tied = || sweep.strategies.iter().filter(|other| other.ranks[last] == curve.ranks[last]);
    let row = curve.ranks[last] - 1 + tied().filter(|other| other.id < curve.id).count();
    let faint = if sweep.strategies.len() > 30 && row >= COLOURS { " faint" } else { "" };
    let class = format!("line s{} dash{}{faint}", row % COLOURS, row / COLOURS % 3);
    chart.path(&class, &mut (0..=last).map(|level| point(sweep, level, curve.ranks[level] - 1)));
    let rank = if tied().count() > 1 { format!("{}= ", curve.ranks[last]) } else { String::new() };
    let name = shortened(&format!("{rank}{}", curve.name), (room / 6.6) as usize);
    chart.text("name", point(sweep, last, row), [8.0, 0.0], &name);
}

fn shortened(name: &str, longest: usize) -> String {
    match name.chars().count() > longest {
        true => name.chars().take(longest - 1).chain(['…']).collect(),
        false => name.to_owned(),
    }
}
