//! The Your games fold, which a game's page fills only when it is opened.

mod list;

use wasm_bindgen::prelude::wasm_bindgen;

pub use list::{mount, record_line};

use crate::dom::{self, by_id};
use crate::page;
use crate::promise::when_settled;

const FOLD: &str = r#"<details id="saved" class="fold"><summary>Your games</summary><div id="saved-contents"></div></details>"#;

#[wasm_bindgen]
extern "C" {
    /// The loader's: runs another module in this page.
    #[wasm_bindgen(js_namespace = parlour)]
    fn run(module: &str) -> js_sys::Promise;
}

/// Puts the fold in the page's `#library`. Its contents are a module of their own, loaded when it
/// is first opened, which spares each game's page 6 KB. Each has one all the same, because Firefox
/// gives every page opened from a file its own storage.
pub fn offer(game: &'static str) {
    if !dom::fill("library", FOLD) {
        return;
    }
    dom::set(&by_id("library"), "data-of", game);
    dom::on(&by_id("saved"), "toggle", |_| {
        let fold = by_id("saved");
        if fold.has_attribute("open") && !fold.has_attribute("data-loaded") {
            dom::set(&fold, "data-loaded", "");
            when_settled(
                &run("library"),
                Box::new(move |loaded| {
                    if loaded.is_err() {
                        dom::set_or_remove(&fold, "data-loaded", None);
                        page::alert(
                            "Your games could not be listed. Close and open them to try again.",
                        );
                    }
                }),
            );
        }
    });
}

/// Has an open list drawn afresh.
pub(crate) fn changed() {
    if let Some(fold) = dom::find("saved") {
        dom::fire(&fold, "toggle");
    }
}
