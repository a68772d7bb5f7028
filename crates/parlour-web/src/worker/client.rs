use std::marker::PhantomData;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use parlour_games::json;
use parlour_games::session::Ticket;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use super::tag;
use crate::promise::when_settled;
use crate::shared::Shared;
use crate::{late, lazy, page};

/// A search cannot be interrupted, only killed. One that ends this soon is spared, with its tables.
const GRACE_MS: u32 = 60;
/// A worker that the browser has killed sends no event, so silence is the only sign.
const UNACKNOWLEDGED_MS: u32 = 8_000;
const SILENT_MS: u32 = 90_000;

#[wasm_bindgen]
extern "C" {
    /// The loader's: resolves to a worker that runs the named module.
    #[wasm_bindgen(js_namespace = parlour)]
    fn spawn(module: &str) -> js_sys::Promise;

    /// The loader's: resolves to the message that gives a worker the named file.
    #[wasm_bindgen(js_namespace = parlour, js_name = fetchData)]
    fn fetch_data(name: &str) -> js_sys::Promise;
}

/// What a worker says.
#[derive(Clone, Debug)]
pub enum Reply<A> {
    /// What is known so far.
    Progress(A),
    /// The final answer.
    Done(A),
}

/// A worker that takes questions `Q` and gives answers `A`. It starts when first needed. If it
/// dies or fails to load, the page's alert offers to try the same question again.
pub struct Worker<Q, A> {
    connection: Shared<Connection>,
    types: PhantomData<fn(Q) -> A>,
}

/// Passes a reply's JSON on, unless it cannot be read.
type Deliver = Box<dyn Fn(Ticket, Reply<&str>) -> Option<()>>;

fn read<A: DeserializeOwned>(reply: Reply<&str>) -> Option<Reply<A>> {
    let (Reply::Progress(text) | Reply::Done(text)) = reply;
    let answer = json::read(text)?;
    Some(if matches!(reply, Reply::Done(_)) {
        Reply::Done(answer)
    } else {
        Reply::Progress(answer)
    })
}

impl<Q: Serialize, A: DeserializeOwned> Worker<Q, A> {
    /// A worker that runs the binary `module`, and passes each reply to `receive`.
    pub fn new(module: &'static str, receive: impl Fn(Ticket, Reply<A>) + 'static) -> Self {
        let deliver = move |ticket, reply: Reply<&str>| read(reply).map(|it| receive(ticket, it));
        Self::connect(module, Box::new(deliver), false)
    }

    /// The same, but its replies are read by [late] code, which is fetched beside the worker.
    pub(crate) fn late(module: &'static str, receive: impl Fn(Ticket, Reply<A>) + 'static) -> Self {
        let deliver = move |ticket, reply: Reply<&str>| {
            late::now(|| read(reply))?.map(|reply| receive(ticket, reply))
        };
        Self::connect(module, Box::new(deliver), true)
    }

    fn connect(module: &'static str, deliver: Deliver, is_read_late: bool) -> Self {
        let connection = Shared::default();
        connection.set(Connection {
            this: connection.clone(),
            module,
            deliver,
            is_read_late,
            thread: Thread::Absent,
            wanted: None,
            running: None,
            timer: None,
            on_failure: None,
        });
        Self { connection, types: PhantomData }
    }

    /// Asks a question in place of any other.
    pub fn ask(&self, ticket: Ticket, question: &Q) {
        let json = serde_json::to_string(question).unwrap_or_default();
        self.connection.update(move |connection| connection.want(Some((ticket, json))));
    }

    /// Has a failure drop the question and call `tell`, where it would have alerted the player.
    pub(crate) fn fail_quietly(&self, tell: Box<dyn Fn()>) {
        self.connection.update(|connection| connection.on_failure = Some(tell));
    }

    /// Stops the work in hand. Nothing more is heard of it.
    pub fn cancel(&self) {
        self.connection.update(|connection| connection.want(None));
    }

    /// Ends the worker itself, for a caller that has no more questions.
    pub fn stop(&self) {
        self.connection.update(|connection| {
            connection.wanted = None;
            connection.kill();
        });
    }
}

enum Thread {
    Absent,
    Loading,
    Alive { worker: web_sys::Worker, _listeners: [EventListener; 2] },
    Failed,
}

struct Connection {
    this: Shared<Self>,
    module: &'static str,
    deliver: Deliver,
    is_read_late: bool,
    thread: Thread,
    /// The question whose answer the page waits for.
    wanted: Option<(Ticket, String)>,
    /// The question that the worker is busy with, wanted or not.
    running: Option<Ticket>,
    timer: Option<Timeout>,
    on_failure: Option<Box<dyn Fn()>>,
}

impl Connection {
    fn want(&mut self, question: Option<(Ticket, String)>) {
        let newly_unwanted = self.is_running_wanted();
        self.wanted = question;
        if matches!(self.thread, Thread::Failed) {
            self.thread = Thread::Absent;
            page::clear_failure();
        }
        if newly_unwanted {
            self.after(GRACE_MS, |connection| {
                connection.kill();
                connection.start();
            });
        }
        self.send();
    }

    fn is_running_wanted(&self) -> bool {
        self.running.is_some() && self.running == self.wanted.as_ref().map(|(ticket, _)| *ticket)
    }

    fn send(&mut self) {
        let (Some((ticket, json)), None) = (&self.wanted, self.running) else { return };
        let Thread::Alive { worker, .. } = &self.thread else { return self.start() };
        if self.is_read_late && !late::demand() {
            let this = self.this.clone();
            return late::on_arrival(Box::new(move || this.update(Self::send)));
        }
        worker.post_message(&json.into()).ok();
        self.running = Some(*ticket);
        self.expect_word_within(UNACKNOWLEDGED_MS);
    }

    fn start(&mut self) {
        if !matches!(self.thread, Thread::Absent) {
            return;
        }
        self.thread = Thread::Loading;
        if self.is_read_late {
            late::fetch();
        }
        self.load(&spawn(self.module), |connection, loaded| match loaded {
            Ok(worker) => connection.adopt(worker.unchecked_into()),
            Err(error) => connection.could_not_load(&error),
        });
    }

    fn load(&self, loading: &js_sys::Promise, then: fn(&mut Self, Result<JsValue, JsValue>)) {
        let this = self.this.clone();
        when_settled(loading, Box::new(move |loaded| this.update(move |it| then(it, loaded))));
    }

    /// The worker has been free meanwhile, so by now it may be at another question, or gone.
    fn supply(&mut self, file: Result<JsValue, JsValue>) {
        let (Thread::Alive { worker, .. }, None) = (&self.thread, self.running) else { return };
        match file.and_then(|file| worker.post_message(&file)) {
            Ok(()) => self.send(),
            Err(error) => self.could_not_load(&error),
        }
    }

    fn adopt(&mut self, worker: web_sys::Worker) {
        // It was stopped while it loaded, and another may have taken its place.
        if !matches!(self.thread, Thread::Loading) {
            return worker.terminate();
        }
        let (heard, died) = (self.this.clone(), self.this.clone());
        let _listeners = [
            EventListener::new(&worker, "message", move |event| {
                let text = event.unchecked_ref::<MessageEvent>().data().as_string();
                heard.update(move |connection| connection.hear(&text.unwrap_or_default()));
            }),
            EventListener::new(&worker, "error", move |_| died.update(Self::died)),
        ];
        self.thread = Thread::Alive { worker, _listeners };
        self.send();
    }

    fn hear(&mut self, message: &str) {
        let mut chars = message.chars();
        let (tag, body) = (chars.next(), chars.as_str());
        let ticket = self.running.filter(|_| self.is_running_wanted());
        let reply = match tag {
            Some(tag::HEARD) => None,
            Some(tag::PROGRESS) => Some(Reply::Progress(body)),
            Some(tag::ANSWER) => Some(Reply::Done(body)),
            Some(tag::WANTS) => {
                (self.running, self.timer) = (None, None);
                return match ticket {
                    Some(_) => self.load(&fetch_data(body), Self::supply),
                    None => self.send(),
                };
            }
            _ => {
                web_sys::console::warn_1(&body.into());
                return self.died();
            }
        };
        if ticket.zip(reply).is_some_and(|(ticket, reply)| (self.deliver)(ticket, reply).is_none())
        {
            return self.died();
        }
        if tag == Some(tag::ANSWER) {
            self.wanted.take_if(|_| ticket.is_some());
            (self.running, self.timer) = (None, None);
            self.send();
        } else if ticket.is_some() {
            self.expect_word_within(SILENT_MS);
        }
    }

    fn expect_word_within(&mut self, ms: u32) {
        self.after(ms, Self::died);
    }

    fn after(&mut self, ms: u32, then: fn(&mut Self)) {
        let this = self.this.clone();
        self.timer = Some(Timeout::new(ms, move || this.update(then)));
    }

    fn kill(&mut self) {
        if let Thread::Alive { worker, .. } = std::mem::replace(&mut self.thread, Thread::Absent) {
            worker.terminate();
        }
        (self.running, self.timer) = (None, None);
    }

    fn could_not_load(&mut self, error: &JsValue) {
        self.fail("The part of Parlour that does the thinking could not be loaded.");
        if let Some(sentence) = lazy::outdated(error).filter(|_| self.wanted.is_some()) {
            page::fail(&sentence, Rc::new(lazy::reload));
        }
    }

    fn died(&mut self) {
        self.fail("The computer stopped thinking unexpectedly.");
    }

    fn fail(&mut self, cause: &str) {
        self.kill();
        if let Some(tell) = &self.on_failure {
            self.wanted.take().inspect(|_| tell());
        } else if self.wanted.is_some() {
            self.thread = Thread::Failed;
            let this = self.this.clone();
            let retry = move || {
                this.update(|connection| {
                    connection.thread = Thread::Absent;
                    connection.send();
                });
            };
            page::fail(&format!("{cause} Nothing is lost."), Rc::new(retry));
        }
    }
}
