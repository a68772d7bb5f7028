//! Calls between a page's module and those that it loads later. They share no memory, so each
//! leaves its functions on the loader's `parlour`.

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;

use crate::dom;

/// The grid's: takes its link keys, and the names and scores of its strategies.
pub const SHOW_GRID: &str = "showGrid";
/// The grid's: stops it, because it is out of sight.
pub const PAUSE_GRID: &str = "pauseGrid";
/// The laboratory's: takes the keys that would reopen the grid as it stands.
pub const GRID_MOVED: &str = "gridMoved";
/// The catalogue's: takes the id of the strategy whose card is wanted, if any is.
pub const SHOW_CATALOGUE: &str = "showCatalogue";

fn loader() -> JsValue {
    dom::property(&dom::window(), "parlour")
}

/// Lets other modules call a function.
pub fn offer(name: &str, function: JsValue) {
    Reflect::set(&loader(), &name.into(), &function).ok();
}

/// Whether a function's module has been loaded.
pub fn is_offered(name: &str) -> bool {
    dom::property(&loader(), name).is_function()
}

/// Calls a function, if its module has been loaded.
pub fn call(name: &str, arguments: &[JsValue]) -> Option<JsValue> {
    let function: Function = dom::property(&loader(), name).dyn_into().ok()?;
    function.apply(&JsValue::NULL, &arguments.iter().collect::<Array>()).ok()
}
