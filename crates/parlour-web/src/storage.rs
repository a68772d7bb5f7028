//! The shelf over the browser's `localStorage`.

use std::cell::RefCell;

use js_sys::{JsString, Object, Reflect};
use parlour_games::store::{Notice, Shelf, Storage};
use wasm_bindgen::prelude::*;

use crate::{dom, library, notes, page};

/// The topic of the note that storage is full.
pub(crate) const NO_ROOM: &str = "no-room";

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

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.as_ref().map(|storage| keys_of(storage.unchecked_ref(), prefix)).unwrap_or_default()
    }
}

#[wasm_bindgen]
extern "C" {
    /// The loader's, so that every module in the page sees it.
    #[wasm_bindgen(thread_local_v2, js_namespace = parlour, js_name = unsaved)]
    static UNSAVED: Object;
}

/// What could not be stored, which lasts as long as the page.
struct Unsaved(Object);

impl Storage for Unsaved {
    fn get(&self, key: &str) -> Option<String> {
        Reflect::get(&self.0, &key.into()).ok()?.as_string()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        Reflect::set(&self.0, &key.into(), &text.into()).is_ok()
    }

    fn remove(&mut self, key: &str) {
        Reflect::delete_property(&self.0, &key.into()).ok();
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        keys_of(&self.0, prefix)
    }
}

/// There may be thousands of keys, so only those wanted are copied into the module.
fn keys_of(object: &Object, prefix: &str) -> Vec<String> {
    let keys = Object::keys(object);
    let wanted = keys.iter().filter(|key| key.unchecked_ref::<JsString>().starts_with(prefix, 0));
    wanted.filter_map(|key| key.as_string()).collect()
}

thread_local! {
    static SHELF: RefCell<Shelf> = RefCell::new(Shelf::with_spare(
        LocalStorage(dom::window().local_storage().ok().flatten()),
        Unsaved(UNSAVED.with(Object::clone)),
    ));
}

/// A shelf that nothing else sees, and that stores nothing.
pub(crate) fn scratch_shelf() -> Shelf {
    Shelf::with_spare(LocalStorage(None), Unsaved(Object::new()))
}

/// What this tab noted under `name`, perhaps before a reload.
pub fn tab_note(name: &str) -> Option<String> {
    tab_storage()?.get_item(&format!("parlour/tab/{name}")).ok()?
}

/// Notes something for this tab alone, if the browser allows.
pub fn set_tab_note(name: &str, note: &str) {
    tab_storage().and_then(|tab| tab.set_item(&format!("parlour/tab/{name}"), note).ok());
}

fn tab_storage() -> Option<web_sys::Storage> {
    dom::window().session_storage().ok().flatten()
}

/// Uses the shelf, then tells the player of any trouble that it met. Calls must not nest.
pub fn with_shelf<R>(work: impl FnOnce(&mut Shelf) -> R) -> R {
    let result = SHELF.with_borrow_mut(work);
    tell_notices();
    result
}

fn tell_notices() {
    for notice in SHELF.with_borrow_mut(Shelf::take_notices) {
        match notice {
            Notice::CannotSave => {
                notes::offer(NO_ROOM, &notice.to_string(), "Make room", library::open)
            }
            _ => page::warn(&notice.to_string()),
        }
    }
}
