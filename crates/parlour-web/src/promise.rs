//! Waiting for a promise. An executor for `async` would add 2 KB gzipped to every page.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Thenable;

    #[wasm_bindgen(method)]
    fn then(this: &Thenable, fulfilled: &JsValue, rejected: &JsValue);
}

type Then = Box<dyn FnOnce(Result<JsValue, JsValue>)>;

/// Calls `then` with the promise's value, or with the error that it was rejected with.
pub fn when_settled(promise: &Promise, then: Then) {
    let then = Rc::new(Cell::new(Some(then)));
    let [fulfilled, rejected] = [Ok, Err].map(|outcome: fn(_) -> _| {
        let then = Rc::clone(&then);
        let settle = move |value| _ = then.take().map(|then| then(outcome(value)));
        Closure::<dyn Fn(JsValue)>::new(settle).into_js_value()
    });
    promise.unchecked_ref::<Thenable>().then(&fulfilled, &rejected);
}
