//! Evolution on a grid: a module that the laboratory loads when its Grid view is opened.

mod controls;
mod playback;
mod render;

use std::cell::RefCell;

use parlour_games::dilemma::lab::Grid;
use parlour_games::session::{KeyError, Keys};
use parlour_web::dilemma::bridge;
use parlour_web::worker::now_ms;
use parlour_web::{dom, page};
use wasm_bindgen::prelude::*;

use playback::Playback;
use render::Renderer;

/// The longest that a frame spends on steps. A slow phone takes four times as long over the last.
const STEPS_MS: f64 = 5.0;
const USUAL_SPEED: u32 = 10;

thread_local! {
    static STATE: RefCell<Option<GridPage>> = const { RefCell::new(None) };
    static ASK_FOR_FRAME: Box<dyn Fn()> = Box::new(dom::before_paint(|| change(GridPage::frame)));
}

struct GridPage {
    grid: Grid,
    /// The entrants' scores against each other. Nowak and May's grid has none.
    scores: Option<Vec<f64>>,
    playback: Playback,
    renderer: Renderer,
    /// The row and column that the keys or the pointer were last at.
    cursor: [usize; 2],
    is_stroking: bool,
    /// Whether the laboratory has yet to be told of a change.
    has_moved: bool,
}

/// Changes the grid, if there is one, and tells the laboratory once the change is complete.
fn change(work: impl FnOnce(&mut GridPage)) {
    let link = STATE.with_borrow_mut(|state| {
        let page = state.as_mut()?;
        work(page);
        std::mem::take(&mut page.has_moved).then(|| page.link())
    });
    link.inspect(|link| _ = bridge::call(bridge::GRID_MOVED, &[link.to_string().into()]));
}

fn ask_for_frame() {
    ASK_FOR_FRAME.with(|ask| ask());
}

impl GridPage {
    fn open(keys: &Keys, names: &[String], scores: Option<&[f64]>) -> Result<Self, KeyError> {
        let grid = Grid::read(keys, scores)?;
        let mut playback = Playback::new(keys.number("speed", 1..=60)?.unwrap_or(USUAL_SPEED));
        playback.set_playing(keys.get("play") == Some("1") && !page::reduced_motion());
        Ok(Self {
            renderer: Renderer::new(&grid, names, playback.speed),
            cursor: [grid.side() / 2; 2],
            grid,
            scores: scores.map(<[f64]>::to_vec),
            playback,
            is_stroking: false,
            has_moved: false,
        })
    }

    fn link(&self) -> Keys {
        let mut keys = self.grid.to_keys();
        keys.set("speed", self.playback.speed);
        keys
    }

    /// Follows whatever a person does. A stroke goes into the link only when it ends.
    fn touch(&mut self) {
        self.playback.is_settled = false;
        self.has_moved = !self.is_stroking;
        self.renderer.hurry();
        ask_for_frame();
    }

    /// Sets out a new grid with some of its keys changed, and nothing painted.
    fn restart(&mut self, changes: &[(&str, &str)]) {
        let mut keys = self.grid.to_keys();
        ["painted", "present", "generation"].iter().for_each(|key| keys.remove(key));
        changes.iter().for_each(|(key, value)| keys.set(key, value));
        if let Ok(grid) = Grid::read(&keys, self.scores.as_deref()) {
            (self.cursor, self.grid) = ([grid.side() / 2; 2], grid);
        }
    }

    fn frame(&mut self) {
        let start = now_ms();
        let mut steps = self.playback.steps_due(start);
        while (steps > 0 || self.grid.is_catching_up()) && now_ms() - start < STEPS_MS {
            self.playback.is_settled = !self.grid.step();
            steps = steps.saturating_sub(1);
            self.renderer.is_stale = true;
        }
        let goes_on = self.playback.is_moving() || self.grid.is_catching_up();
        self.renderer.draw(&self.grid, &self.playback, goes_on.then_some(start));
        if goes_on {
            ask_for_frame();
        }
    }
}

/// Shows the grid of a link's keys. A grid of the entrants waits until it has their names.
fn show(link: String, of_entrants: bool, names: Vec<String>, scores: Vec<f64>) {
    let scores = of_entrants.then_some(&scores[..]);
    let open = |keys: &Keys| GridPage::open(keys, &names, scores);
    let opened = (!of_entrants || !names.is_empty()).then(|| {
        Keys::parse(&link).and_then(|keys| open(&keys)).or_else(|error| {
            page::alert(format!("That grid cannot be opened, so this is a new one. {error}"));
            open(&Keys::default())
        })
    });
    let opened = opened.and_then(Result::ok);
    render::show_kind(of_entrants, opened.is_some());
    STATE.set(opened);
    change(GridPage::touch);
}

fn main() {
    dom::fill("panel-grid", include_str!("markup.html"));
    controls::listen();
    let show = Closure::<dyn Fn(String, bool, Vec<String>, Vec<f64>)>::new(show);
    bridge::offer(bridge::SHOW_GRID, show.into_js_value());
    let pause = Closure::<dyn Fn()>::new(|| change(|page| controls::set_playing(page, false)));
    bridge::offer(bridge::PAUSE_GRID, pause.into_js_value());
}
