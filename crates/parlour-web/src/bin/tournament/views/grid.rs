//! Tells the grid's module what to show.

use std::rc::Rc;

use js_sys::{Array, Float64Array};
use parlour_games::dilemma::lab::Answer;
use parlour_web::dilemma::bridge;
use wasm_bindgen::JsValue;

use super::{differs, results_differ};
use crate::state::{Lab, Results, View};

#[derive(Default)]
pub(super) struct GridView {
    edition: Option<u32>,
    results: Option<Rc<Results>>,
}

impl GridView {
    pub(super) fn draw(&mut self, lab: &Lab, turned: bool) {
        if lab.view != View::Grid {
            if turned {
                bridge::call(bridge::PAUSE_GRID, &[]);
            }
        } else if bridge::is_offered(bridge::SHOW_GRID)
            && differs(&mut self.edition, &lab.grid.edition)
                | results_differ(&mut self.results, lab.results())
        {
            let (names, scores) = strategies(self.results.as_deref());
            let (keys, of_entrants) = (lab.grid.keys.to_string(), lab.grid.of_entrants);
            let scores = Float64Array::from(&scores[..]);
            let arguments = [keys.into(), of_entrants.into(), names.into(), scores.into()];
            bridge::call(bridge::SHOW_GRID, &arguments);
        }
    }
}

/// The names of those that lasted a league, in their order of entry, and each one's scores in turn.
fn strategies(results: Option<&Results>) -> (Array, Vec<f64>) {
    let (names, mut scores) = (Array::new(), Vec::new());
    if let Some(Results { experiment, findings, .. }) = results
        && let Answer::League(league, _) = &findings.answer
    {
        let row_of = |id| league.standings.iter().position(|row| row.id == id);
        let rows: Vec<usize> =
            experiment.entrants().iter().filter_map(|e| row_of(e.id())).collect();
        for standing in rows.iter().map(|&row| &league.standings[row]) {
            names.push(&JsValue::from(&standing.name));
            scores.extend(rows.iter().filter_map(|&column| standing.against[column]));
        }
    }
    (names, scores)
}
