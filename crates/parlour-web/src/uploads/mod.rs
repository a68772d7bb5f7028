//! Files, folders and zips as text. The reading is a module of its own, loaded with the first file.

mod walk;
mod zip;

use js_sys::{Array, Function};
use parlour_games::dilemma::class::Source;
use wasm_bindgen::prelude::*;
use web_sys::{DataTransfer, FileList};

use crate::dilemma::bridge;
use crate::{dom, lazy};

const MODULE: &str = "uploads";
/// What the module adds to the loader's `parlour`. It takes files and folders, and a function to
/// call with a path, a text and a complaint for each file.
const FUNCTION: &str = "readUploads";
const NOT_LOADED: &str = "The part of Parlour that reads files could not be loaded. Try again.";

/// The module's side: offers the function to the page.
pub fn install() {
    let read = Closure::<dyn Fn(Array, Function)>::new(|items: Array, done: Function| {
        let row = |Source { path, text }| match text {
            Ok(text) => Array::of2(&path.into(), &text.into()),
            Err(why) => Array::of3(&path.into(), &JsValue::NULL, &why.into()),
        };
        walk::read_all(
            items.to_vec(),
            Box::new(move |sources| {
                done.call1(&JsValue::NULL, &sources.into_iter().map(row).collect::<Array>()).ok();
            }),
        );
    });
    bridge::offer(FUNCTION, read.into_js_value());
}

/// What was chosen in a file input.
pub fn chosen(files: Option<FileList>) -> Array {
    files.map_or_else(Array::new, |files| Array::from(&files))
}

/// What was dropped, which must be asked for during the drop. Only folders are taken as entries,
/// since Chromium reads none for a page that was opened from a file.
pub fn dropped(transfer: &DataTransfer) -> Array {
    let items = Array::from(&dom::property(transfer, "items")).to_vec();
    let is_folder = |entry: &JsValue| dom::property(entry, "isDirectory").is_truthy();
    let thing = |item| call(item, "webkitGetAsEntry").filter(is_folder).or(call(item, "getAsFile"));
    items.iter().filter_map(thing).filter(JsValue::is_object).collect()
}

fn call(object: &JsValue, method: &str) -> Option<JsValue> {
    dom::property(object, method).dyn_into::<Function>().ok()?.call0(object).ok()
}

/// Reads what was [chosen] or [dropped], and gives it to `then`, the oldest file first.
pub fn read(items: Array, then: impl FnOnce(Result<Vec<Source>, String>) + 'static) {
    let go = move |loaded: Result<(), Option<String>>| match loaded {
        Ok(()) => {
            let done = Closure::once_into_js(move |rows: Array| {
                then(Ok(rows.iter().map(|row| source(&row.unchecked_into())).collect()));
            });
            bridge::call(FUNCTION, &[items.into(), done]);
        }
        Err(outdated) => then(Err(outdated.unwrap_or_else(|| NOT_LOADED.into()))),
    };
    if bridge::is_offered(FUNCTION) { go(Ok(())) } else { lazy::run(MODULE, go) }
}

fn source(row: &Array) -> Source {
    let [path, text, why] = [0, 1, 2].map(|place| row.get(place).as_string());
    Source { path: path.unwrap_or_default(), text: text.ok_or(why.unwrap_or_default()) }
}
