//! Copying a link with its scripts compressed. The compressor is a module of its own, since most
//! visits have no script and the laboratory has no room for it.

use std::cell::Cell;

use parlour_games::dilemma::pack_scripts;
use parlour_games::session::Keys;
use wasm_bindgen::prelude::*;

use super::bridge;
use crate::{files, lazy};

const MODULE: &str = "script_packer";
/// What the module offers: a function from a fragment to a fragment.
const FUNCTION: &str = "packScripts";

thread_local!(static PRELOADED: Cell<bool> = const { Cell::new(false) });

/// The module's side: offers the function to the page.
pub fn install() {
    let pack = Closure::<dyn Fn(String) -> String>::new(|fragment: String| {
        let Ok(mut keys) = Keys::parse(&fragment) else { return fragment };
        pack_scripts(&mut keys);
        keys.to_string()
    });
    bridge::offer(FUNCTION, pack.into_js_value());
}

/// Loads the module ahead of a click, as Safari lets a page copy only during one.
pub fn preload() {
    if !PRELOADED.replace(true) {
        lazy::run(MODULE, drop);
    }
}

/// Copies a link to this page. If the module cannot be loaded, the link is only longer.
pub fn copy_link(fragment: String) {
    let has_script = fragment.split('&').any(|part| part.starts_with("script"));
    match packed(&fragment) {
        None if has_script => lazy::run(MODULE, move |_| {
            files::copy_link(&packed(&fragment).unwrap_or(fragment));
        }),
        packed => files::copy_link(&packed.unwrap_or(fragment)),
    }
}

fn packed(fragment: &str) -> Option<String> {
    bridge::call(FUNCTION, &[fragment.into()])?.as_string()
}
