//! Draws the grid, and the figures and controls beside it.

use parlour_games::dilemma::lab::{Grid, decimal};
use parlour_web::dilemma::parts::{add_option, emptied, grouped, percent, reveal, write};
use parlour_web::dilemma::pixels;
use parlour_web::dom::{self, by_id};
use web_sys::HtmlElement;

use crate::playback::Playback;

/// Nowak and May's, for what a cell was and what it is: blue for a cooperator still, yellow for a
/// new defector, green for a new cooperator and red for a defector still.
const CHANGES: [u32; 4] = [0x1f4fa8, 0xffd23f, 0x4fd08a, 0xd8382b];
/// The first strategies' colours, which are those of the charts.
const STRATEGIES: [u32; 12] = [
    0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0xf0e442, 0x5b3a9e, 0x8fd0ac,
    0x882255, 0x99991f, 0x1b3a5c,
];
const SIZES: [usize; 5] = [15, 35, 49, 99, 200];
/// Figures that change faster than this cannot be read.
const FIGURES_EVERY_MS: f64 = 200.0;

struct Brush {
    label: HtmlElement,
    share: HtmlElement,
    drawn_share: String,
}

pub(crate) struct Renderer {
    pub(crate) names: Vec<String>,
    /// The strategy that is painted with.
    pub(crate) brush: usize,
    /// Whether the cells have changed since they were drawn.
    pub(crate) is_stale: bool,
    brushes: Vec<Brush>,
    figures_drawn_ms: f64,
    listed_side: usize,
}

fn colour_of(strategy: usize) -> u32 {
    // Past the list, a multiplicative hash gives colours that are unlike their neighbours'.
    let scattered = ((strategy as u32).wrapping_mul(0x9E37_79B1) >> 8 & 0xBF_BF_BF) + 0x28_28_28;
    STRATEGIES.get(strategy).copied().unwrap_or(scattered)
}

/// Shows which kind of grid this is, even if it is still waiting for its league.
pub(crate) fn show_kind(of_entrants: bool, is_ready: bool) {
    dom::set_flag(&by_id("cells-simple"), "aria-pressed", !of_entrants);
    dom::set_flag(&by_id("cells-entrants"), "aria-pressed", of_entrants);
    for id in ["grid-changes", "grid-temptation-field", "grid-simple-rules"] {
        reveal(id, !of_entrants);
    }
    reveal("grid-entrant-rules", of_entrants);
    dom::set_class(&by_id("grid"), "waiting", !is_ready);
    for button in dom::select_all(&by_id("grid"), "button:not(.toggle)") {
        dom::enable(&button, is_ready);
    }
    if !is_ready {
        emptied("brushes");
        write("grid-play", "Play");
        write("grid-reading", "The entrants must play their league first.");
    }
}

impl Renderer {
    /// With no `names`, the cells are cooperators and defectors.
    pub(crate) fn new(grid: &Grid, names: &[String], speed: u32) -> Self {
        let is_simple = names.is_empty();
        let names =
            if is_simple { vec!["Cooperator".into(), "Defector".into()] } else { names.to_vec() };
        let (list, brush) = (emptied("brushes"), usize::from(is_simple));
        let add_brush = |(place, name): (usize, &String)| {
            let label = dom::add(&list, "label", "", "");
            let colour = if is_simple { CHANGES[3 * place] } else { colour_of(place) };
            dom::set_style(&label, "--colour", &format!("#{colour:06x}"));
            let radio = dom::add(&label, "input", "", "");
            dom::set(&radio, "type", "radio");
            dom::set(&radio, "name", "brush");
            dom::set(&radio, "data-brush", &place.to_string());
            dom::set_checked(&radio, place == brush);
            dom::add(&label, "span", "", name);
            Brush { share: dom::add(&label, "b", "", ""), label, drawn_share: String::new() }
        };
        let brushes = names.iter().enumerate().map(add_brush).collect();
        dom::set_value(&by_id("grid-speed"), &speed.to_string());
        dom::set_value(&by_id("grid-temptation"), &decimal(grid.temptation().unwrap_or(1.0), 2));
        Self { names, brush, is_stale: true, brushes, figures_drawn_ms: f64::MIN, listed_side: 0 }
    }

    /// Has everything drawn in the next frame.
    pub(crate) fn hurry(&mut self) {
        (self.is_stale, self.figures_drawn_ms) = (true, f64::MIN);
    }

    /// `moving_ms` is the time, if more frames will follow.
    pub(crate) fn draw(&mut self, grid: &Grid, playback: &Playback, moving_ms: Option<f64>) {
        if std::mem::take(&mut self.is_stale) {
            draw_cells(grid, self.names.len());
        }
        if moving_ms.is_none_or(|now| now - self.figures_drawn_ms >= FIGURES_EVERY_MS) {
            self.figures_drawn_ms = moving_ms.unwrap_or(f64::MIN);
            self.draw_shares(grid);
            self.draw_controls(grid, playback);
        }
    }

    fn draw_shares(&mut self, grid: &Grid) {
        // Of many strategies, those that have died out make way for the rest.
        let is_crowded = self.brushes.len() > STRATEGIES.len();
        for (place, (brush, count)) in self.brushes.iter_mut().zip(grid.counts()).enumerate() {
            let share = count as f64 / grid.cells().len() as f64;
            if brush.drawn_share != percent(share) {
                brush.drawn_share = percent(share);
                dom::set_text(&brush.share, &brush.drawn_share);
                dom::set_style(&brush.label, "--share", &decimal(share, 2));
                dom::show(&brush.label, count > 0 || !is_crowded || place == self.brush);
            }
        }
    }

    fn draw_controls(&mut self, grid: &Grid, playback: &Playback) {
        // A screen reader hears of a generation only when the grid rests there.
        let reading = by_id("grid-reading");
        dom::set(&reading, "aria-live", if playback.is_moving() { "off" } else { "polite" });
        let settled = if playback.is_settled { ": no cell changed" } else { "" };
        let generation = grouped(grid.generation().into());
        dom::set_text(&reading, &format!("Generation {generation}{settled}"));
        write("grid-play", if playback.is_playing { "Pause" } else { "Play" });
        write("grid-speed-shown", &format!("{} a second", playback.speed));
        write("grid-temptation-shown", &decimal(grid.temptation().unwrap_or_default(), 2));
        let side = grid.side();
        if std::mem::replace(&mut self.listed_side, side) != side {
            let menu = emptied("grid-size");
            for size in SIZES.into_iter().chain((!SIZES.contains(&side)).then_some(side)) {
                add_option(&menu, &size.to_string(), &format!("{size} × {size}"));
            }
            dom::set_value(&menu, &side.to_string());
        }
    }
}

fn draw_cells(grid: &Grid, kinds: usize) {
    let is_simple = grid.temptation().is_some();
    let colours = if is_simple { CHANGES.to_vec() } else { (0..kinds).map(colour_of).collect() };
    let colours: Vec<_> = colours.iter().map(|colour| (colour << 8 | 0xFF).to_be_bytes()).collect();
    let picture: Vec<_> =
        grid.colours().into_iter().map(|cell| colours[usize::from(cell)]).collect();
    pixels::paint("grid-canvas", grid.side(), 0, picture.as_flattened());
}
