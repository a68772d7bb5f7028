//! Modules that a page loads only when they are wanted.

use wasm_bindgen::prelude::*;

use crate::dom;
use crate::promise::when_settled;

#[wasm_bindgen]
extern "C" {
    /// The loader's: runs another module in this page.
    #[wasm_bindgen(js_namespace = parlour, js_name = run)]
    fn run_module(module: &str) -> js_sys::Promise;

    /// The loader's: reloads the page and all that it uses.
    #[wasm_bindgen(js_namespace = parlour)]
    pub(crate) fn reload();
}

/// Runs the `main` of another binary in this page, then calls `then`. If the site has been updated
/// since the page was opened, the error holds the sentence that asks for a reload.
pub fn run(module: &str, then: impl FnOnce(Result<(), Option<String>>) + 'static) {
    let settled = |loaded: Result<_, _>| then(loaded.map(drop).map_err(|error| outdated(&error)));
    when_settled(&run_module(module), Box::new(settled));
}

/// What to tell the player, if a module failed to load because this page is of an earlier version.
pub fn outdated(error: &JsValue) -> Option<String> {
    dom::property(error, "outdated")
        .is_truthy()
        .then(|| dom::property(error, "message").as_string())?
}
