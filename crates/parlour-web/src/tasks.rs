//! Ways to give work a task of its own, so that no task is too long for a slow phone.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use crate::dom;

thread_local! {
    static IS_LAYOUT_DUE: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work` after this many milliseconds, in a task of its own.
pub fn later(ms: u32, work: Box<dyn FnOnce()>) {
    Timeout::new(ms, work).forget();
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
