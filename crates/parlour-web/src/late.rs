//! Code that shares a page's state, but that the first move does not need.
//!
//! The build moves whatever is called only through [`now`] or [`when`] into a file of its own, the
//! late part. That is fetched when first wanted, or else at the player's first touch. A closure
//! that is boxed or passed as a `fn` stays in the first part, so put the call inside it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::promise::when_settled;
use crate::{dom, lazy, page, tasks};

const FAILED: &str = "A part of Parlour could not be loaded. Check the connection and try again.";

#[wasm_bindgen]
extern "C" {
    /// The loader's.
    #[wasm_bindgen(js_namespace = parlour, js_name = joinLatePart)]
    fn join_late_part(module: JsValue, exports: JsValue) -> js_sys::Promise;

    /// The loader's: does nothing. The build knows a way into the late part by this call.
    #[wasm_bindgen(js_namespace = parlour)]
    fn door();
}

type Work = Box<dyn FnOnce()>;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Absent,
    Coming,
    /// The player has been told, and chooses when to try again.
    Failed,
    Here,
}

thread_local! {
    static PART: Cell<Part> = const { Cell::new(Part::Absent) };
    static IS_AWAITED: Cell<bool> = const { Cell::new(false) };
    static IS_STARTING: Cell<bool> = const { Cell::new(true) };
    static ON_ARRIVAL: RefCell<Vec<Work>> = const { RefCell::new(Vec::new()) };
    static HELD_INPUT: RefCell<Vec<Work>> = const { RefCell::new(Vec::new()) };
}

/// Does `work` if the late part is here. Otherwise it sends for it, and the page is drawn afresh
/// when it arrives, so this suits drawing.
pub fn now<R>(work: impl FnOnce() -> R) -> Option<R> {
    demand().then(|| through_door(work))
}

/// Like [`now`], but it sends for the late part only if `is_wanted`. This suits drawing a panel that
/// starts hidden, which `work` also hides again.
pub fn when<R>(is_wanted: bool, work: impl FnOnce() -> R) -> Option<R> {
    (is_wanted || is_here()).then(|| now(work))?
}

#[inline(never)]
fn through_door<R>(work: impl FnOnce() -> R) -> R {
    door();
    work()
}

fn is_here() -> bool {
    PART.get() == Part::Here
}

/// Says whether the late part is here. If not, it is sent for, and the page is busy until it comes.
pub(crate) fn demand() -> bool {
    if !is_here() {
        IS_AWAITED.set(true);
        page::show_phase();
        fetch();
    }
    is_here()
}

/// Whether something on the screen is waiting for the late part.
pub(crate) fn is_awaited() -> bool {
    IS_AWAITED.get()
}

/// Whether the page's first screen is waiting for it, and so has not yet loaded.
pub(crate) fn is_awaited_at_start() -> bool {
    is_awaited() && IS_STARTING.get()
}

/// Calls `then` once the late part is here, however many tries that takes. It does not send for it.
pub fn on_arrival(then: Work) {
    if is_here() { then() } else { ON_ARRIVAL.with_borrow_mut(|all| all.push(then)) }
}

/// Sends for the late part, and calls `then` once it is here. The page is `loading` until it sets
/// its own phase.
pub fn before_start(then: Work) {
    demand();
    on_arrival(Box::new(|| {
        IS_AWAITED.set(false);
        then();
    }));
}

/// Answers a click or a key once the late part is here. If the download fails the input is dropped,
/// since by the next try it would be a surprise.
pub(crate) fn hold_input(answer: Work) {
    if demand() {
        answer();
    } else if PART.get() == Part::Coming {
        HELD_INPUT.with_borrow_mut(|all| all.push(answer));
    }
}

/// Drops the held input, because the board that it was meant for has gone.
pub(crate) fn drop_input() {
    HELD_INPUT.take();
}

/// Has the late part fetched at the first touch or key, so that it is seldom waited for.
pub(crate) fn start() {
    tasks::later(0, Box::new(|| IS_STARTING.set(is_awaited())));
    for name in ["pointerdown", "keydown"] {
        dom::on(&dom::document(), name, |_| fetch());
    }
}

/// Fetches the late part, without waiting for it.
pub(crate) fn fetch() {
    if PART.get() != Part::Absent {
        return;
    }
    PART.set(Part::Coming);
    let settled = |result: Result<_, _>| result.map_or_else(|error| fail(&error), |_| arrive());
    let joining = join_late_part(wasm_bindgen::module(), wasm_bindgen::exports());
    when_settled(&joining, Box::new(settled));
}

fn fail(error: &JsValue) {
    drop_input();
    if !is_awaited() {
        return PART.set(Part::Absent);
    }
    PART.set(Part::Failed);
    let retry = || {
        PART.set(Part::Absent);
        fetch();
    };
    match lazy::outdated(error) {
        Some(message) => page::fail(&message, Rc::new(lazy::reload)),
        None => page::fail(FAILED, Rc::new(retry)),
    }
}

fn arrive() {
    PART.set(Part::Here);
    ON_ARRIVAL.take().into_iter().chain(HELD_INPUT.take()).for_each(|work| work());
    if IS_AWAITED.replace(false) {
        page::show_phase();
    }
}
