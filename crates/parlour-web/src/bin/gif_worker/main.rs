//! Encodes Share's animation, a picture at a time.
//!
//! Each message is `[pixels, width, delay]`, and is answered with the next bytes of the file, or
//! with a string that says why not. Pictures that come with no delay are samples for the palette,
//! and come first. A message with no pixels ends the file.

mod encoder;

use js_sys::{Array, Uint8Array};
use parlour_web::dom;
use wasm_bindgen::prelude::*;
use web_sys::DedicatedWorkerGlobalScope;

use encoder::Encoder;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn main() {
    std::panic::set_hook(Box::new(|panic| _ = scope().post_message(&panic.to_string().into())));
    let mut encoder = Encoder::default();
    dom::on(&scope(), "message", move |event| {
        let message: Array = dom::property(event, "data").unchecked_into();
        let pixels = Uint8Array::new(&message.get(0)).to_vec();
        let [width, delay] = [1, 2].map(|at| message.get(at).as_f64().map(|number| number as u16));
        let bytes = match delay {
            _ if pixels.is_empty() => encoder.finish(),
            Some(delay) => encoder.add(&pixels, width.unwrap_or(1), delay),
            None => {
                encoder.sample(&pixels);
                Ok(Vec::new())
            }
        };
        let reply = match bytes {
            Ok(bytes) => JsValue::from(Uint8Array::from(&bytes[..])),
            Err(error) => error.to_string().into(),
        };
        scope().post_message(&reply).ok();
    });
}
