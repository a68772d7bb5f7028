//! More workers for a review, where there are cores for them. They live only as long as it works.

use std::rc::Rc;

use parlour_games::session::{Answer, Event, Game, Question, Ticket};

use super::thinking;
use crate::dom;
use crate::worker::Worker;

/// Each has its own tables and networks, and a review seldom has work for more.
const MOST_WORKERS: usize = 4;
/// Safari and Firefox do not tell the memory, and a phone may have no more than this.
const ASSUMED_GIGABYTES: usize = 2;

pub(super) struct Helpers<G: Game>(Vec<Worker<Question, Answer<G>>>);

impl<G: Game> Helpers<G> {
    pub(super) const NONE: Self = Self(Vec::new());

    /// How many this device can bear beside the usual worker: a core and a gigabyte for each.
    pub(super) fn affordable() -> usize {
        let navigator = dom::window().navigator();
        let gigabytes = dom::property(&navigator, "deviceMemory").as_f64();
        let cores = navigator.hardware_concurrency() as usize;
        cores.min(gigabytes.map_or(ASSUMED_GIGABYTES, |it| it as usize)).clamp(1, MOST_WORKERS) - 1
    }

    /// The helper at `index`, which starts with its first question.
    pub(super) fn ask(
        &mut self,
        index: usize,
        (ticket, question): (Ticket, &Question),
        module: &'static str,
        post: &Rc<dyn Fn(Event<G>)>,
    ) {
        while self.0.len() <= index {
            let (worker, post) = (thinking::connect(module, Rc::clone(post)), Rc::clone(post));
            worker.fail_quietly(Box::new(move || post(Event::HelperLost)));
            self.0.push(worker);
        }
        self.0[index].ask(ticket, question);
    }

    pub(super) fn dismiss(&self) {
        self.0.iter().for_each(Worker::stop);
    }
}
