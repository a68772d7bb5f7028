//! Code that shares a page's state, but that the first move does not need.
//!
//! The build moves whatever is called only through [`now`], [`when`] or [`then`] into a file of its
//! own. That is fetched when first wanted, or else after the player's first touch. A closure
//! that is boxed or passed as a `fn` stays in the first part, so put the call inside it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::promise::when_settled;
use crate::{dom, lazy, page};

const FAILED: &str = "A part of Parlour could not be loaded. Check the connection and try again.";

#[wasm_bindgen]
extern "C" {
    /// The loader's: joins the late part to this module.
    #[wasm_bindgen(js_namespace = parlour, js_name = complete)]
    fn complete(module: JsValue, exports: JsValue) -> js_sys::Promise;

    /// The loader's: does nothing. The build knows a way into the late part by this call.
    #[wasm_bindgen(js_namespace = parlour)]
    fn door();
}

thread_local! {
    static HAS_ARRIVED: Cell<bool> = const { Cell::new(false) };
    static IS_COMING: Cell<bool> = const { Cell::new(false) };
    static IS_AWAITED: Cell<bool> = const { Cell::new(false) };
    static WAITING: RefCell<Vec<Box<dyn FnOnce()>>> = const { RefCell::new(Vec::new()) };
}

/// Does `work` if the late part is here. Otherwise it sends for it, and the page is drawn afresh
/// when it arrives, so this suits drawing.
pub fn now<R>(work: impl FnOnce() -> R) -> Option<R> {
    is_here().then(|| through_door(work))
}

/// Like [`now`], but it sends for the late part only if `is_wanted`. This suits drawing a panel that
/// starts hidden, which `work` also hides again.
pub fn when<R>(is_wanted: bool, work: impl FnOnce() -> R) -> Option<R> {
    (is_wanted || HAS_ARRIVED.get()).then(|| now(work))?
}

/// Does `work` at once if the late part is here, and otherwise when it arrives.
pub fn then(work: impl FnOnce() + 'static) {
    wait(Box::new(|| through_door(work)));
}

#[inline(never)]
fn through_door<R>(work: impl FnOnce() -> R) -> R {
    door();
    work()
}

/// Like [`then`], but `then` itself is not late.
pub(crate) fn wait(then: Box<dyn FnOnce()>) {
    if is_here() { then() } else { on_arrival(then) }
}

/// Calls `then` when the late part arrives, without sending for it.
pub(crate) fn on_arrival(then: Box<dyn FnOnce()>) {
    WAITING.with_borrow_mut(|waiting| waiting.push(then));
}

/// Whether something on the screen is waiting for the late part.
pub(crate) fn is_awaited() -> bool {
    IS_AWAITED.get()
}

/// Fetches the late part after the first touch or key, so that it is seldom waited for.
pub(crate) fn fetch_after_input() {
    for name in ["pointerdown", "keydown"] {
        dom::on(&dom::document(), name, |_| fetch());
    }
}

/// Whether the late part is here. If not, it is sent for, and the page is busy until it comes.
pub(crate) fn is_here() -> bool {
    if !HAS_ARRIVED.get() && !IS_AWAITED.replace(true) {
        page::show_phase();
        fetch();
    }
    HAS_ARRIVED.get()
}

/// Fetches the late part, without waiting for it.
pub(crate) fn fetch() {
    if IS_COMING.replace(true) {
        return;
    }
    let settled = |result: Result<_, _>| match result {
        Ok(_) => arrive(),
        Err(error) => {
            IS_COMING.set(false);
            if IS_AWAITED.get() {
                match lazy::outdated(&error) {
                    Some(message) => page::fail(&message, Rc::new(lazy::reload)),
                    None => page::fail(FAILED, Rc::new(fetch)),
                }
            }
        }
    };
    when_settled(&complete(wasm_bindgen::module(), wasm_bindgen::exports()), Box::new(settled));
}

fn arrive() {
    HAS_ARRIVED.set(true);
    for then in WAITING.take() {
        then();
    }
    if IS_AWAITED.replace(false) {
        page::withdraw_failure(FAILED);
        page::show_phase();
    }
}
