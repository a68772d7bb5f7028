//! The shelf over the browser's `localStorage`.

use std::cell::RefCell;

use parlour_games::store::{Shelf, Storage};
use wasm_bindgen::JsCast;

use crate::{dom, page};

/// Holds nothing where storage is blocked, since merely asking for it then throws.
struct LocalStorage(Option<web_sys::Storage>);

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&mut self, key: &str) {
        self.0.as_ref().and_then(|storage| storage.remove_item(key).ok());
    }

    fn keys(&self) -> Vec<String> {
        let keys = self
            .0
            .as_ref()
            .map(|storage| js_sys::Object::keys(storage.unchecked_ref::<js_sys::Object>()));
        keys.iter().flat_map(|keys| keys.iter()).filter_map(|key| key.as_string()).collect()
    }
}

thread_local! {
    static SHELF: RefCell<Shelf> =
        RefCell::new(Shelf::new(LocalStorage(dom::window().local_storage().ok().flatten())));
}

/// Uses the shelf, then tells the player of any trouble that it met. Calls must not nest.
pub fn with_shelf<R>(work: impl FnOnce(&mut Shelf) -> R) -> R {
    let result = SHELF.with_borrow_mut(work);
    tell_notices();
    result
}

fn tell_notices() {
    for notice in SHELF.with_borrow_mut(Shelf::take_notices) {
        page::warn(&notice.to_string());
    }
}
