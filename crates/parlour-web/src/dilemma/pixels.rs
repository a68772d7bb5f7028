//! A square of cells on a canvas, one pixel to a cell, which the stylesheet enlarges. A ring in the
//! canvas's parent shows the cell that the keys are at.

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, Event, HtmlCanvasElement, ImageData, MouseEvent};

use crate::dom::{self, by_id};

/// Paints rows of cells, four bytes to each, from row `top` of the canvas with this id.
pub fn paint(id: &str, side: usize, top: usize, colours: &[u8]) -> Option<()> {
    let (canvas, side) = (by_id(id).unchecked_into::<HtmlCanvasElement>(), side as u32);
    if (canvas.width(), canvas.height()) != (side, side) {
        canvas.set_width(side);
        canvas.set_height(side);
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let picture = ImageData::new_with_u8_clamped_array(Clamped(colours), side).ok()?;
    context.put_image_data(&picture, 0.0, top as f64).ok()
}

/// The row and column under a pointer, or the nearest to it.
pub fn cell_under(id: &str, side: usize, event: &Event) -> [usize; 2] {
    let (bounds, event) =
        (by_id(id).get_bounding_client_rect(), event.unchecked_ref::<MouseEvent>());
    let down = (f64::from(event.client_y()) - bounds.top()) / bounds.height();
    let across = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
    [down, across].map(|fraction| ((fraction * side as f64) as usize).min(side - 1))
}

/// The cell that a key leads to, if it is a key that moves.
pub fn cell_after([row, column]: [usize; 2], side: usize, key: &str) -> Option<[usize; 2]> {
    const LEAP: usize = 10;
    let cell = match key {
        "ArrowUp" => [row.saturating_sub(1), column],
        "ArrowDown" => [row + 1, column],
        "ArrowLeft" => [row, column.saturating_sub(1)],
        "ArrowRight" => [row, column + 1],
        "PageUp" => [row.saturating_sub(LEAP), column],
        "PageDown" => [row + LEAP, column],
        "Home" => [row, 0],
        "End" => [row, side],
        _ => return None,
    };
    Some(cell.map(|place| place.min(side.saturating_sub(1))))
}

/// Moves the ring with this id to a cell.
pub fn place_ring(id: &str, side: usize, [row, column]: [usize; 2]) {
    for (property, number) in [("--side", side), ("--row", row), ("--column", column)] {
        dom::set_style(&by_id(id), property, &number.to_string());
    }
}
