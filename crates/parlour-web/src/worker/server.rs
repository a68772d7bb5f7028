use parlour_games::exercise::{Request, Teacher, Tutor};
use parlour_games::progress::{Moment, Progress};
use parlour_games::session::{Question, Thinker};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{files, tag};
use crate::dom;

#[wasm_bindgen]
extern "C" {
    /// A steady clock in milliseconds, in a page or a worker.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn now_ms() -> f64;
}

pub(super) fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(tag: char, body: &str) {
    scope().post_message(&format!("{tag}{body}").into()).ok();
}

/// Answers questions for as long as the worker lives. `answer` may report progress, and must do so
/// at least once a minute or the page takes the worker for dead.
pub fn serve<Q: DeserializeOwned, A: Serialize>(
    mut answer: impl FnMut(Q, &mut dyn FnMut(A)) -> Result<A, String> + 'static,
) {
    std::panic::set_hook(Box::new(|panic| post(tag::FAILED, &panic.to_string())));
    dom::on(&scope(), "message", move |event| {
        let message = event.unchecked_ref::<MessageEvent>().data();
        let Some(json) = message.as_string() else {
            return files::receive(message.unchecked_ref());
        };
        post(tag::HEARD, "");
        let send = |tag, body: A| match serde_json::to_string(&body) {
            _ if files::is_any_wanted() => {}
            Ok(json) => post(tag, &json),
            Err(error) => post(tag::FAILED, &error.to_string()),
        };
        let question = serde_json::from_str(&json).map_err(|error| error.to_string());
        let answered = question
            .and_then(|question| answer(question, &mut |so_far| send(tag::PROGRESS, so_far)));
        match (files::take_wanted(), answered) {
            (Some(file), _) => post(tag::WANTS, &file),
            (None, Ok(body)) => send(tag::ANSWER, body),
            (None, Err(reason)) => post(tag::FAILED, &reason),
        }
    });
}

/// A wish, the time, and the player's progress unless the tutor was last told the same.
pub(crate) type TutorQuestion = (String, Moment, Option<Progress>);

/// Answers the wishes of a game's lessons and puzzles. Each reply is sent as text, which leaves the
/// code that reads it to the page's late part. An empty one asks for the progress again.
pub fn serve_tutor<T: Teacher + 'static>() {
    let mut tutor = Tutor::<T>::default();
    let mut known = None;
    serve(move |(wish, now, told): TutorQuestion, _| {
        let Some(progress) = told.or(known.take()) else { return Ok(String::new()) };
        let request = Request::new(wish, progress, now);
        let reply = tutor.answer(&request);
        known = Some(request.progress);
        serde_json::to_string(&reply).map_err(|error| error.to_string())
    });
}

/// Answers a board game's questions with its thinker.
pub fn serve_thinker<T: Thinker + 'static>() {
    serve_with(T::default);
}

/// The same, with a thinker that `make` sets up.
pub fn serve_with<T: Thinker + 'static>(make: fn() -> T) {
    let mut thinker = make();
    serve(move |question: Question, report| {
        let answer = question.answer(&mut thinker, &now_ms, report);
        // What it has thought without its file must not colour a later answer.
        if files::is_any_wanted() {
            thinker = make();
        }
        answer.map_err(|error| error.to_string())
    });
}
