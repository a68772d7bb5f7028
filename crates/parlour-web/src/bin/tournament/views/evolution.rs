//! How populations change, and who wins over many Moran runs.

use parlour_games::dilemma::lab::{Evolution, Experiment, Fate, Timeline, decimal};
use parlour_games::text::count;
use parlour_web::dilemma::parts::{add_row, emptied, grouped, percent, write};
use parlour_web::dom::{self, by_id};

use super::chart::{ROWS_AT_ONCE, rows_wanted, set_headings};
use super::roles::ranked;
use super::shares;
use super::slices::Slices;

pub(super) fn draw(experiment: &Experiment, evolution: &Evolution, slices: &mut Slices) {
    let Evolution { replicator, moran, strategies: fates, .. } = evolution;
    let population = experiment.population();
    if slices.is_due() {
        write("moran-size", &grouped(population.size.into()));
        write("moran-runs", &count(population.runs as usize, "run", "runs"));
        for id in ["replicator-chart", "moran-chart", "replicator-rows", "moran-rows", "fates"] {
            emptied(id);
        }
    }
    shares::draw("replicator", replicator, fates, slices);
    if by_id("luck-fold").has_attribute("open") {
        shares::draw("moran", moran, fates, slices);
        draw_table("moran", moran, fates, slices);
    }
    draw_fates(fates, population.runs, slices);
    draw_table("replicator", replicator, fates, slices);
}

fn draw_fates(fates: &[Fate], runs: u32, slices: &mut Slices) {
    let due = slices.some_of(rows_wanted("luck-fold", fates.len()), ROWS_AT_ONCE);
    let order =
        ranked(fates, &|place| f64::from(fates[place].wins) + fates[place].mean_share / 2.0);
    for Fate { name, wins, fixations, mean_share, .. } in due.map(|row| &fates[order[row]]) {
        let row = add_row(&by_id("fates"), name, &[]);
        let bar = dom::add(&row, "td", "score", &grouped((*wins).into()));
        dom::set_style(&bar, "--share", &decimal(f64::from(*wins) / f64::from(runs), 3));
        dom::add(&row, "td", "", &grouped((*fixations).into()));
        dom::add(&row, "td", "", &percent(*mean_share));
    }
}

/// The chart's figures at eleven moments.
fn draw_table(id: &str, timeline: &Timeline, fates: &[Fate], slices: &mut Slices) {
    let due = slices.some_of(rows_wanted(&format!("{id}-fold"), fates.len()), ROWS_AT_ONCE);
    let last = timeline.generations.len().saturating_sub(1);
    let mut columns: Vec<usize> = (0..=10).map(|tenth| tenth * last / 10).collect();
    columns.dedup();
    for place in due {
        if place == 0 {
            let mut headings = columns.iter().map(|&at| timeline.generations[at].to_string());
            set_headings(&format!("{id}-head"), "Generation", &mut headings);
        }
        let cells: Vec<String> =
            columns.iter().map(|&at| percent(timeline.shares[at][place])).collect();
        add_row(&by_id(&format!("{id}-rows")), &fates[place].name, &cells);
    }
}
