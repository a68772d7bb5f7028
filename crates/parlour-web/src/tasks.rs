//! Ways to give work a task of its own, so that no task is too long for a slow phone.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;

use crate::dom;

#[wasm_bindgen]
extern "C" {
    /// The loader's: runs `work` straight after this task, if that is a person's click and the
    /// browser can. Says whether it will.
    #[wasm_bindgen(js_namespace = parlour, js_name = afterClick)]
    fn run_after_click(work: &JsValue) -> bool;
}

thread_local! {
    static PUT_OFF: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
    static CATCH_UP: JsValue = Closure::<dyn Fn()>::new(catch_up).into_js_value();
    static IS_LAYOUT_DUE: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work` after this many milliseconds, in a task of its own.
pub fn later(ms: u32, work: Box<dyn FnOnce()>) {
    Timeout::new(ms, work).forget();
}

/// Puts `draw` off until a click's task has ended, and says whether it did. A browser lays a
/// changed page out within that task, which with the draw would be too long.
pub(crate) fn put_off_past_click(draw: Box<dyn FnOnce()>) -> bool {
    let is_put_off = CATCH_UP.with(run_after_click);
    PUT_OFF.set(is_put_off.then_some(draw));
    is_put_off
}

/// Does the draw that was put off, if there is one.
pub(crate) fn catch_up() {
    if let Some(draw) = PUT_OFF.take() {
        draw();
    }
}

/// Gives a function that has `work` run once after the next frame, when the page is laid out.
pub(crate) fn after_paint(work: Rc<dyn Fn()>) -> impl Fn() {
    dom::before_paint(move || {
        let work = Rc::clone(&work);
        later(0, Box::new(move || work()));
    })
}

/// Lays the page out between a draw and its frame, which is then left with only the painting.
pub fn lay_out_soon() {
    if !IS_LAYOUT_DUE.replace(true) {
        let lay_out = || {
            IS_LAYOUT_DUE.set(false);
            dom::root().client_height();
        };
        later(0, Box::new(lay_out));
    }
}
