//! Every pairing as a grid, whose cells open their games.

use gloo_timers::callback::Timeout;
use parlour_games::dilemma::lab::{Answer, Experiment, League, decimal};
use parlour_web::dilemma::parts::{emptied, on, on_click, write};
use parlour_web::dom::{self, by_id};
use parlour_web::page;
use parlour_web::shared::Shared;
use web_sys::{Element, Event, HtmlElement};

use crate::lab::Lab;
use crate::league::{places, standing_in_range};
use crate::pairing;
use crate::results::{FRAME_MS, Results};
use crate::view::View;

/// The map follows the table, this many cells in a frame, so that the page goes on answering.
const CELLS_AT_ONCE: usize = 30;
const SHADES: f64 = 9.0;

#[derive(Default)]
pub(crate) struct HeatMap {
    rows_drawn: usize,
    later: Option<Timeout>,
}

fn add_part(parent: &Element, role: &str, class: &str, text: &str) -> HtmlElement {
    let part = dom::add(parent, "div", class, text);
    dom::set(&part, "role", role);
    part
}

impl HeatMap {
    pub(crate) fn draw(&mut self, lab: &Shared<Lab>, experiment: &Experiment, league: &League) {
        let count = league.standings.len();
        let (low, high) = experiment.payoffs().range();
        write("heat-low", &low.to_string());
        write("heat-high", &high.to_string());
        let grid = emptied("heat-map");
        dom::set_style(&grid, "--columns", &count.to_string());
        dom::set_class(&by_id("panel-league"), "many", count >= 10);
        dom::set_class(&grid, "crowded", count >= 20);
        self.rows_drawn = 0;
        self.carry_on_later(lab);
    }

    fn carry_on_later(&mut self, lab: &Shared<Lab>) {
        let lab = lab.clone();
        self.later = Some(Timeout::new(FRAME_MS, move || lab.update(carry_on)));
    }

    fn add_rows(&mut self, lab: &Shared<Lab>, experiment: &Experiment, league: &League) {
        let (grid, count) = (by_id("heat-map"), league.standings.len());
        if self.rows_drawn == 0 {
            let head = add_part(&grid, "row", "heat-head", "");
            add_part(&head, "columnheader", "corner", "Row’s score against…");
            for row in &league.standings {
                add_part(&head, "columnheader", "", &row.name);
            }
        }
        let places = places(experiment).saturating_sub(1);
        let rows = league.standings.iter().enumerate().skip(self.rows_drawn);
        for (index, standing) in rows.take(CELLS_AT_ONCE.div_ceil(count.max(1))) {
            let row = add_part(&grid, "row", "", "");
            add_part(&row, "rowheader", "", &standing.name);
            for (column, score) in standing.against.iter().enumerate() {
                let shade = score
                    .map(|score| (standing_in_range(experiment, score) * (SHADES - 1.0)).round());
                let class =
                    shade.map_or("unplayed".to_owned(), |shade| format!("h{}", shade as u8));
                let text = score.map_or("–".to_owned(), |score| decimal(score, places));
                let cell = add_part(&row, "gridcell", &class, &text);
                dom::set(&cell, "data-cell", &(index * count + column).to_string());
                dom::set(&cell, "tabindex", if index + column == 0 { "0" } else { "-1" });
            }
            self.rows_drawn += 1;
        }
        if self.rows_drawn < count {
            self.carry_on_later(lab);
        }
    }
}

fn carry_on(lab: &mut Lab) {
    if let Some(Results { experiment, answer: Answer::League(league, _) }) =
        &lab.results[View::League as usize]
    {
        lab.heat_map.add_rows(&lab.this, experiment, league);
    }
}

/// The row and column of the cell where an event happened, and the league that it belongs to.
fn locate<'a>(lab: &'a Lab, event: &Event) -> Option<([usize; 2], &'a Experiment, &'a League)> {
    let Results { experiment, answer: Answer::League(league, _) } = lab.shown()? else {
        return None;
    };
    let (cell, count) = (dom::number_at(event, "data-cell")?, league.standings.len());
    Some(([cell.checked_div(count)?, cell % count], experiment, league))
}

fn open(lab: &mut Lab, event: &Event) -> Option<()> {
    let ([row, column], experiment, league) = locate(lab, event).filter(|_| !lab.is_running())?;
    league.standings.get(row)?.against[column]?;
    let place =
        |at: usize| experiment.entrants().iter().position(|e| e.id() == league.standings[at].id);
    let pair = [place(row)?, place(column)?];
    pairing::open(lab, pair);
    Some(())
}

fn move_focus(lab: &Lab, event: &Event) -> Option<()> {
    let ([row, column], _, league) = locate(lab, event)?;
    let last = league.standings.len() - 1;
    let [row, column] = match page::key(event).as_str() {
        "ArrowUp" => [row.saturating_sub(1), column],
        "ArrowDown" => [last.min(row + 1), column],
        "ArrowLeft" => [row, column.saturating_sub(1)],
        "ArrowRight" => [row, last.min(column + 1)],
        "Home" => [row, 0],
        "End" => [row, last],
        _ => return None,
    };
    event.prevent_default();
    let selector = format!("[data-cell='{}']", row * (last + 1) + column);
    dom::select_all(&by_id("heat-map"), &selector).first().map(dom::focus)
}

pub(crate) fn listen(lab: &Shared<Lab>) {
    let grid = by_id("heat-map");
    on_click(lab, "heat-map", |lab, event| _ = open(lab, event));
    on(lab, &grid, "keydown", |lab, event| {
        if matches!(page::key(event).as_str(), "Enter" | " ") {
            event.prevent_default();
            open(lab, event);
        }
        move_focus(lab, event);
    });
    // The grid is one stop for Tab, at the cell that last had the focus.
    dom::on(&grid, "focusin", |event| {
        let Some(cell) = dom::closest(event, "[data-cell]") else { return };
        dom::select_all(&by_id("heat-map"), "[tabindex='0']")
            .iter()
            .for_each(|old| dom::set(old, "tabindex", "-1"));
        dom::set(&cell, "tabindex", "0");
    });
}
