//! Data that a worker does without until a question needs it.
//!
//! A worker cannot fetch when the site is opened from a file, and is killed at each Cancel. So it
//! names the file in place of an answer, and the page fetches it, keeps it, and asks again.

use std::cell::RefCell;
use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use js_sys::{Array, Uint8Array};
use miniz_oxide::inflate::decompress_to_vec_zlib;
use wasm_bindgen::prelude::*;

use super::server::scope;

#[wasm_bindgen]
extern "C" {
    type FileReaderSync;

    #[wasm_bindgen(constructor)]
    fn new() -> FileReaderSync;

    #[wasm_bindgen(method, js_name = readAsArrayBuffer)]
    fn read(this: &FileReaderSync, blob: &JsValue) -> JsValue;
}

thread_local! {
    /// Each file as it came, deflated: a blob, or from a file base64.
    static RECEIVED: RefCell<BTreeMap<String, JsValue>> = RefCell::default();
    static WANTED: RefCell<Option<String>> = RefCell::default();
}

/// One of the files that xtask packs for this worker. If it has yet to arrive, whatever is made of
/// the present question is dropped, and the question comes again after the file.
///
/// # Panics
/// If the file is damaged, which the page reports as a failure of the worker.
pub fn read_file(name: &str) -> Option<Vec<u8>> {
    let name = format!("{}-{name}", scope().name());
    let Some(file) = RECEIVED.with_borrow(|files| files.get(&name).cloned()) else {
        WANTED.set(Some(name));
        return None;
    };
    let deflated = match file.as_string() {
        Some(base64) => BASE64_STANDARD.decode(base64).unwrap_or_default(),
        None => Uint8Array::new(&FileReaderSync::new().read(&file)).to_vec(),
    };
    Some(decompress_to_vec_zlib(&deflated).unwrap_or_else(|_| panic!("{name} is damaged")))
}

/// Keeps what the loader's `fetchData` gave the page: a name and a file.
pub(super) fn receive(message: &Array) {
    let name = message.get(0).as_string().unwrap_or_default();
    RECEIVED.with_borrow_mut(|files| files.insert(name, message.get(1)));
}

/// Whether the present question has needed a file that is not here.
pub(super) fn is_any_wanted() -> bool {
    WANTED.with_borrow(Option::is_some)
}

pub(super) fn take_wanted() -> Option<String> {
    WANTED.take()
}
