//! Runs a session's timers, and puts its questions to the game's thinker.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use parlour_games::session::{Answer, Event, Game, Question, Thinker, Ticket};

use super::helpers::Helpers;
use crate::late;
use crate::worker::{Reply, Worker, now_ms};

/// How long thinking on the page's thread may go on before the page gets a turn.
const SLICE_MS: f64 = 8.0;

/// Where a game's [`Thinker`] runs.
pub enum Thinking<G: Game> {
    /// In the worker binary with this name.
    InWorker(&'static str),
    /// On the page's thread, for a game that is solved by a formula. Use [`Thinking::at_once`].
    AtOnce(fn(&Question) -> Option<Answer<G>>),
}

impl<G: Game> Thinking<G> {
    /// Thinks with `T` on the page's thread.
    pub fn at_once<T: Thinker<Game = G>>() -> Self {
        Self::AtOnce(|question| question.answer(&mut T::default(), &now_ms, &mut drop).ok())
    }
}

enum Answerer<G: Game> {
    Worker(Worker<Question, Answer<G>>),
    AtOnce(fn(&Question) -> Option<Answer<G>>),
}

/// A worker whose replies are posted as events.
pub(super) fn connect<G: Game>(
    module: &'static str,
    post: Rc<dyn Fn(Event<G>)>,
) -> Worker<Question, Answer<G>> {
    Worker::late(module, move |ticket, reply| {
        post(match reply {
            Reply::Progress(answer) => Event::Reported(ticket, answer),
            Reply::Done(answer) => Event::Answered(ticket, answer),
        });
    })
}

pub(super) struct Dispatcher<G: Game> {
    answerer: Answerer<G>,
    /// The worker binary, which helpers run too.
    module: Option<&'static str>,
    helpers: Helpers<G>,
    /// Brings an event back to the session later.
    post: Rc<dyn Fn(Event<G>)>,
    computer_pause: Option<Timeout>,
    deferred_answer: Option<Timeout>,
    slice_start: f64,
}

impl<G: Game> Dispatcher<G> {
    pub(super) fn new(thinking: Thinking<G>, post: Rc<dyn Fn(Event<G>)>) -> Self {
        let (answerer, module) = match thinking {
            Thinking::AtOnce(think) => (Answerer::AtOnce(think), None),
            Thinking::InWorker(module) => {
                (Answerer::Worker(connect(module, Rc::clone(&post))), Some(module))
            }
        };
        let helpers = Helpers::NONE;
        Self {
            answerer,
            module,
            helpers,
            post,
            computer_pause: None,
            deferred_answer: None,
            slice_start: 0.0,
        }
    }

    /// How many helpers a review may have.
    pub(super) fn helpers_on_offer(&self) -> usize {
        self.module.map_or(0, |_| Helpers::<G>::affordable())
    }

    pub(super) fn ask_helper(&mut self, index: usize, ticket: Ticket, question: &Question) {
        if let Some(module) = self.module {
            late::now(|| self.helpers.ask(index, (ticket, question), module, &self.post));
        }
    }

    pub(super) fn dismiss_helpers(&self) {
        late::now(|| self.helpers.dismiss());
    }

    /// Marks the start of a task on the page's thread.
    pub(super) fn begin_slice(&mut self) {
        self.slice_start = now_ms();
    }

    pub(super) fn set_timer(&mut self, ticket: Ticket, ms: u32) {
        self.computer_pause = Some(self.later(ms, Event::Timer(ticket)));
    }

    /// Returns the answer if it is there at once. Otherwise it is posted.
    pub(super) fn ask(&mut self, ticket: Ticket, question: &Question) -> Option<Event<G>> {
        match &self.answerer {
            Answerer::Worker(worker) => worker.ask(ticket, question),
            Answerer::AtOnce(think) => {
                let event = Event::Answered(ticket, think(question)?);
                // A long review asks hundreds of quick questions, which must not make one long task.
                if now_ms() - self.slice_start < SLICE_MS {
                    return Some(event);
                }
                self.deferred_answer = Some(self.later(0, event));
            }
        }
        None
    }

    pub(super) fn stop_thinking(&mut self) {
        match &self.answerer {
            Answerer::Worker(worker) => worker.cancel(),
            Answerer::AtOnce(_) => self.deferred_answer = None,
        }
    }

    /// Posts a person's event again once its [late] code is here.
    pub(super) fn hold(&self, event: Event<G>) {
        let post = Rc::clone(&self.post);
        late::hold_input(Box::new(move || post(event)));
    }

    fn later(&self, ms: u32, event: Event<G>) -> Timeout {
        let post = Rc::clone(&self.post);
        Timeout::new(ms, move || post(event))
    }
}
