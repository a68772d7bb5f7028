//! Every pairing as a grid, whose cells open their games. Too many for figures become a picture.

use parlour_games::dilemma::lab::{Experiment, League, decimal};
use parlour_web::dilemma::parts::{emptied, reveal, write};
use parlour_web::dilemma::pixels;
use parlour_web::dom::{self, by_id};
use web_sys::{Element, HtmlElement};

use super::league::standing_in_range;
use super::slices::Slices;

/// The map follows the table, about this many cells in a frame.
const CELLS_AT_ONCE: usize = 30;
const MOST_WITH_FIGURES: usize = 32;
const PICTURE_ROWS_AT_ONCE: usize = 45;
/// From the least that a round can pay to the most: dark to light, which reads the same without
/// hue. The stylesheet has them too, as `h0`, `h1` and so on.
const SHADES: [u32; 9] =
    [0x3b0f4f, 0x452e78, 0x3b4f88, 0x2c688b, 0x1d7c82, 0x3fb287, 0x7fcc6a, 0xbfdf4f, 0xfbe84a];

/// The grid is one stop for Tab, at the cell that last had the focus.
pub(super) fn mount() {
    dom::on(&by_id("heat-map"), "focusin", |event| {
        let Some(cell) = dom::closest(event, "[data-cell]") else { return };
        for old in dom::select_all(&by_id("heat-map"), "[tabindex='0']") {
            dom::set(&old, "tabindex", "-1");
        }
        dom::set(&cell, "tabindex", "0");
    });
}

fn add_cell(parent: &Element, role: &str, class: &str, text: &str) -> HtmlElement {
    let part = dom::add(parent, "div", class, text);
    dom::set(&part, "role", role);
    part
}

fn shade(experiment: &Experiment, score: f64) -> usize {
    let darkest = SHADES.len() - 1;
    ((standing_in_range(experiment, score) * darkest as f64 + 0.5) as usize).min(darkest)
}

pub(super) fn draw(experiment: &Experiment, league: &League, slices: &mut Slices) {
    let count = league.standings.len();
    if slices.is_first() {
        let (low, high) = experiment.payoffs().range();
        write("heat-low", &low.to_string());
        write("heat-high", &high.to_string());
        dom::set_style(&by_id("panel-league"), "--entrants", &count.to_string());
        dom::set_class(&by_id("panel-league"), "many", (11..=MOST_WITH_FIGURES).contains(&count));
        dom::set_class(&emptied("heat-map"), "crowded", count >= 20);
        reveal("heat-figures", count <= MOST_WITH_FIGURES);
        reveal("heat-whole", count > MOST_WITH_FIGURES);
    }
    if count <= MOST_WITH_FIGURES {
        let rows = slices.some_of(count, CELLS_AT_ONCE.div_ceil(count.max(1)));
        return rows.for_each(|row| draw_row(experiment, league, row));
    }
    let rows = slices.some_of(count, PICTURE_ROWS_AT_ONCE);
    let mut colours = Vec::new();
    for score in league.standings[rows.clone()].iter().flat_map(|row| &row.against) {
        let colour = score.map_or(0, |score| SHADES[shade(experiment, score)] << 8 | 0xFF);
        colours.extend(colour.to_be_bytes());
    }
    if !rows.is_empty() {
        pixels::paint("heat-canvas", count, rows.start, &colours);
        point_at(experiment, league, [0, 0]);
    }
}

fn draw_row(experiment: &Experiment, league: &League, index: usize) {
    let (grid, standing) = (by_id("heat-map"), &league.standings[index]);
    if index == 0 {
        let head = add_cell(&grid, "row", "heat-head", "");
        add_cell(&head, "columnheader", "corner", "Row’s score against…");
        for row in &league.standings {
            add_cell(&head, "columnheader", "", &row.name);
        }
    }
    let places = experiment.score_places().saturating_sub(1);
    let row = add_cell(&grid, "row", "", "");
    add_cell(&row, "rowheader", "", &standing.name);
    for (column, score) in standing.against.iter().enumerate() {
        let class =
            score.map_or("unplayed".to_owned(), |own| format!("h{}", shade(experiment, own)));
        let text = score.map_or("–".to_owned(), |score| decimal(score, places));
        let cell = add_cell(&row, "gridcell", &class, &text);
        dom::set(&cell, "data-cell", &(index * standing.against.len() + column).to_string());
        dom::set(&cell, "tabindex", if index + column == 0 { "0" } else { "-1" });
    }
}

/// Gives a cell the focus, or in a picture rings it and says what it holds.
pub(super) fn point_at(experiment: &Experiment, league: &League, cell @ [row, column]: [usize; 2]) {
    let (rows, count) = (&league.standings, league.standings.len());
    if count <= MOST_WITH_FIGURES {
        let selector = format!("[data-cell='{}']", row * count + column);
        return dom::select_all(&by_id("heat-map"), &selector).iter().for_each(dom::focus);
    }
    pixels::place_ring("heat-ring", count, cell);
    let own = &rows[row].name;
    let other = if row == column { "itself" } else { &rows[column].name };
    let sentence = match rows[row].against[column].map(|n| decimal(n, experiment.score_places())) {
        Some(score) => format!("{own} earns {score} a round against {other}."),
        None => format!("{own} did not play itself."),
    };
    write("heat-reading", &sentence);
}
