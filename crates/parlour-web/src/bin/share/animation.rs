//! Makes a game into a GIF. The page paints one picture in each task, and a worker encodes it.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use parlour_web::dom;
use parlour_web::promise::when_settled;
use wasm_bindgen::prelude::*;
use web_sys::{ImageData, Worker};

/// A longer game skips steps evenly, so that its file stays small enough to send.
const MOST_FRAMES: usize = 240;
/// In hundredths of a second: what a whole game should last, and the limits for one step.
const WHOLE_GAME: usize = 3_000;
const QUICKEST: usize = 15;
const SLOWEST: usize = 80;
const OPENING_PAUSE: u16 = 100;
const CLOSING_PAUSE: u16 = 300;
/// A worker that the browser has killed sends no event.
const SILENT_MS: u32 = 60_000;
const NOT_LOADED: &str = "Its encoder did not load.";
const STOPPED: &str = "Its encoder stopped.";

#[wasm_bindgen]
extern "C" {
    /// The loader's: resolves to a worker that runs the named module.
    #[wasm_bindgen(js_namespace = parlour, js_name = spawn)]
    fn start_worker(module: &str) -> js_sys::Promise;
}

/// The steps to show of a game this long, each with its hundredths of a second.
pub(crate) fn frames(steps: usize) -> Vec<(usize, u16)> {
    let last = steps.clamp(1, MOST_FRAMES - 1);
    let delay = |frame| match frame {
        0 => OPENING_PAUSE,
        _ if frame == last => CLOSING_PAUSE,
        _ => (WHOLE_GAME / last).clamp(QUICKEST, SLOWEST) as u16,
    };
    (0..=last).map(|frame| (frame * steps / last, delay(frame))).collect()
}

pub(crate) enum Report {
    /// The share of the work that is done.
    Progress(f64),
    /// The file's bytes, in parts.
    Done(Array),
    Failed(String),
}

/// An animation that is being made. Dropping it stops the work.
pub(crate) struct Encoding {
    /// What is still to be sent, from the end. A picture with no delay is a sample of the colours.
    queue: RefCell<Vec<(usize, Option<u16>)>>,
    total: usize,
    is_closing: Cell<bool>,
    parts: Array,
    photograph: Box<dyn Fn(usize) -> Option<ImageData>>,
    report: Box<dyn Fn(Report)>,
    worker: RefCell<Option<(Worker, [EventListener; 2])>>,
    silence: Cell<Option<Timeout>>,
}

impl Encoding {
    /// `photograph` paints the game after a number of steps.
    pub(crate) fn start(
        steps: usize,
        photograph: impl Fn(usize) -> Option<ImageData> + 'static,
        report: impl Fn(Report) + 'static,
    ) -> Rc<Self> {
        let samples = [steps, steps / 2, 0].map(|step| (step, None));
        let frames = frames(steps).into_iter().map(|(step, delay)| (step, Some(delay)));
        let queue: Vec<_> = samples.into_iter().chain(frames).rev().collect();
        let encoding = Rc::new(Self {
            total: queue.len(),
            queue: RefCell::new(queue),
            is_closing: Cell::new(false),
            parts: Array::new(),
            photograph: Box::new(photograph),
            report: Box::new(report),
            worker: RefCell::new(None),
            silence: Cell::new(None),
        });
        let weak = Rc::downgrade(&encoding);
        let begin = move |spawned: Result<JsValue, JsValue>| match (weak.upgrade(), spawned) {
            (Some(encoding), Ok(worker)) => encoding.begin(worker.unchecked_into()),
            (Some(encoding), Err(error)) => {
                let advice = parlour_web::lazy::outdated(&error);
                encoding.fail(advice.as_deref().unwrap_or(NOT_LOADED));
            }
            (None, Ok(worker)) => worker.unchecked_into::<Worker>().terminate(),
            (None, Err(_)) => {}
        };
        when_settled(&start_worker("gif_worker"), Box::new(begin));
        encoding
    }

    fn begin(self: &Rc<Self>, worker: Worker) {
        let listeners = ["message", "error"].map(|name| {
            let weak = Rc::downgrade(self);
            EventListener::new(&worker, name, move |event| {
                weak.upgrade().inspect(|encoding| encoding.receive(&dom::property(event, "data")));
            })
        });
        self.worker.replace(Some((worker, listeners)));
        self.send_next();
    }

    fn receive(self: &Rc<Self>, reply: &JsValue) {
        if !reply.is_instance_of::<Uint8Array>() {
            return self.fail(STOPPED);
        }
        self.parts.push(reply);
        if self.is_closing.get() {
            (self.report)(Report::Done(self.parts.clone()));
        } else {
            self.send_next();
        }
    }

    fn send_next(self: &Rc<Self>) {
        let done = self.total - self.queue.borrow().len();
        (self.report)(Report::Progress(done as f64 / self.total as f64));
        let next = self.queue.borrow_mut().pop();
        let (message, transfer) = (Array::new(), Array::new());
        if let Some((step, delay)) = next {
            let Some(image) = (self.photograph)(step) else {
                return self.fail("This browser does not let a page read its own pictures.");
            };
            let pixels = dom::property(&dom::property(&image, "data"), "buffer");
            transfer.push(&pixels);
            for part in [pixels, image.width().into(), delay.into()] {
                message.push(&part);
            }
        }
        self.is_closing.set(next.is_none());
        if let Some((worker, _)) = &*self.worker.borrow() {
            worker.post_message_with_transfer(&message, &transfer).ok();
        }
        let weak: Weak<Self> = Rc::downgrade(self);
        let give_up = move || _ = weak.upgrade().inspect(|encoding| encoding.fail(STOPPED));
        self.silence.set(Some(Timeout::new(SILENT_MS, give_up)));
    }

    fn fail(&self, cause: &str) {
        (self.report)(Report::Failed(format!("The animation could not be made. {cause}")));
    }
}

impl Drop for Encoding {
    fn drop(&mut self) {
        self.worker.take().inspect(|(worker, _)| worker.terminate());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_of_any_length_runs_from_its_start_to_its_end() {
        assert_eq!(frames(2), [(0, 100), (1, 80), (2, 300)]);
        for steps in [1, 60, 239, 240, 10_000] {
            let frames = frames(steps);
            assert_eq!(frames.len(), (steps + 1).min(MOST_FRAMES));
            assert_eq!((frames[0].0, frames[frames.len() - 1].0), (0, steps));
            assert!(frames.is_sorted_by(|a, b| a.0 < b.0));
            assert!(frames.iter().map(|&(_, delay)| delay).sum::<u16>() <= 4_000);
        }
    }
}
