//! The grid's buttons and sliders, and painting by pointer, touch and keys.

use parlour_web::dilemma::parts::write;
use parlour_web::dilemma::pixels;
use parlour_web::dom::{self, by_id};
use parlour_web::page;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use crate::{GridPage, change};

fn on(id: &str, name: &'static str, handler: fn(&mut GridPage, &Event)) {
    dom::on(&by_id(id), name, move |event| change(|page| handler(page, event)));
}

pub(crate) fn listen() {
    on("grid", "click", click);
    on("grid", "input", input);
    on("grid-board", "keydown", key);
    on("grid-board", "focus", |page, _| show_cursor(page));
    on("grid-board", "pointerdown", |page, event| {
        let pointer: &PointerEvent = event.unchecked_ref();
        if pointer.is_primary() && pointer.button() == 0 {
            by_id("grid-board").set_pointer_capture(pointer.pointer_id()).ok();
            (page.is_stroking, page.cursor) = (true, cell_under(page, event));
            paint_to(page, page.cursor);
        }
    });
    on("grid-board", "pointermove", |page, event| {
        if page.is_stroking && event.unchecked_ref::<PointerEvent>().is_primary() {
            paint_to(page, cell_under(page, event));
        }
    });
    for end in ["pointerup", "pointercancel"] {
        on("grid-board", end, |page, _| {
            if std::mem::take(&mut page.is_stroking) {
                page.touch();
            }
        });
    }
    // This runs before the laboratory's handler, so a link copied in play is of that very moment.
    on("copy-link", "click", |page, _| page.has_moved = true);
}

pub(crate) fn set_playing(page: &mut GridPage, is_playing: bool) {
    if page.playback.is_playing != is_playing {
        page.playback.set_playing(is_playing);
        page.touch();
    }
}

fn click(page: &mut GridPage, event: &Event) {
    match dom::closest(event, "button").map(|button| button.id()).unwrap_or_default().as_str() {
        "grid-play" => return set_playing(page, !page.playback.is_playing),
        "grid-step" => {
            set_playing(page, false);
            page.grid.step();
        }
        "grid-reset" => {
            set_playing(page, false);
            page.grid.reset();
        }
        "grid-centre" => page.restart(&[("start", "centre")]),
        "grid-scatter" => {
            let seed = (page::fresh_seed() % 1_000_000).to_string();
            page.restart(&[("start", "scattered"), ("scatter", &seed)]);
        }
        "grid-fill" => {
            page.grid.reset();
            page.grid.paint([[0, 0]; 2], page.grid.side(), page.renderer.brush);
        }
        _ => return,
    }
    page.touch();
}

fn input(page: &mut GridPage, event: &Event) {
    let Some(field) = dom::closest(event, "input, select") else { return };
    let number = dom::property(&field, "valueAsNumber").as_f64().unwrap_or_default();
    match field.id().as_str() {
        "grid-temptation" => page.grid.set_temptation(number),
        "grid-speed" => page.playback.speed = number as u32,
        "grid-size" => page.restart(&[("size", &dom::value(&field))]),
        _ => {
            page.renderer.brush = dom::number_at(event, "data-brush").unwrap_or(page.renderer.brush)
        }
    }
    page.touch();
}

fn key(page: &mut GridPage, event: &Event) {
    let (key, from) = (page::key(event), page.cursor);
    let paints = matches!(key.as_str(), "Enter" | " ");
    let Some(to) = pixels::cell_after(from, page.grid.side(), &key).or(paints.then_some(from))
    else {
        return;
    };
    event.prevent_default();
    if paints || event.dyn_ref().is_some_and(KeyboardEvent::shift_key) {
        paint_to(page, to);
    }
    page.cursor = to;
    show_cursor(page);
}

fn cell_under(page: &GridPage, event: &Event) -> [usize; 2] {
    pixels::cell_under("grid-canvas", page.grid.side(), event)
}

fn paint_to(page: &mut GridPage, cell: [usize; 2]) {
    let reach = if dom::is_checked(&by_id("grid-broad")) { page.grid.side() / 40 + 1 } else { 0 };
    page.grid.paint([page.cursor, cell], reach, page.renderer.brush);
    page.cursor = cell;
    page.touch();
}

fn show_cursor(page: &GridPage) {
    let (side, [row, column]) = (page.grid.side(), page.cursor);
    pixels::place_ring("grid-ring", side, page.cursor);
    let name = &page.renderer.names[usize::from(page.grid.cells()[row * side + column])];
    write("grid-cell", &format!("Row {}, column {}: {name}.", row + 1, column + 1));
}
