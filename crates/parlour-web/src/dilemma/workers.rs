//! A page's workers. No job waits for another, and a long one is spread over the free cores.

use parlour_games::dilemma::lab::{Experiment, Job};
use parlour_games::session::{Ticket, Tickets};

use super::run::{LabReply, Next, Run, workers_wanted};
use super::work::{Message, Question, SCRIPT_WORKER, TOURNAMENT_WORKER};
use crate::dom;
use crate::runtime::{App, Runtime};
use crate::shared::Shared;
use crate::worker::{Reply, Worker};

/// Each worker has its own copy of a run's totals, and past this many they gain little.
const MOST_CORES: usize = 8;

/// Runs the laboratory's jobs for any page.
pub struct Workers(Shared<Pool>);

impl Workers {
    /// Starts no worker until one is needed. Each reply is an update of the page.
    pub fn new<A: App>(runtime: &Runtime<A>, hear: fn(&mut A, Ticket, LabReply)) -> Self {
        let (runtime, pool) = (runtime.clone(), Shared::default());
        pool.set(Pool {
            this: pool.clone(),
            tell: Box::new(move |ticket, reply| {
                runtime.update(move |app| hear(app, ticket, reply));
            }),
            members: Vec::new(),
            runs: Vec::new(),
            orders: Tickets::default(),
        });
        Self(pool)
    }

    /// Starts a job, whose replies bear this ticket.
    pub fn ask(&self, ticket: Ticket, job: Job, experiment: &Experiment) {
        let module = if experiment.has_script() { SCRIPT_WORKER } else { TOURNAMENT_WORKER };
        let (fragment, wanted) =
            (experiment.to_keys().to_string(), workers_wanted(job, experiment));
        self.0.update(move |pool| {
            let busy = pool.members.iter().filter(|member| member.duty.is_some()).count();
            let cores = dom::window().navigator().hardware_concurrency() as usize;
            let workers = wanted.min(cores.min(MOST_CORES).saturating_sub(busy)).max(1);
            pool.runs.push((ticket, Run::new(job, fragment, workers)));
            (0..workers).for_each(|place| pool.enlist(module, (ticket, place)));
        });
    }

    /// Stops a job. Nothing more is heard of it.
    pub fn cancel(&self, ticket: Ticket) {
        self.0.update(move |pool| pool.release(ticket));
    }
}

/// A job's ticket, and a worker's place among those that share it.
type Duty = (Ticket, usize);

struct Member {
    module: &'static str,
    worker: Worker<Question, Message>,
    duty: Option<Duty>,
    latest_order: Option<Ticket>,
}

struct Pool {
    this: Shared<Self>,
    tell: Box<dyn Fn(Ticket, LabReply)>,
    members: Vec<Member>,
    runs: Vec<(Ticket, Run)>,
    orders: Tickets,
}

impl Pool {
    /// Gives a duty to an idle worker of the right kind, or else to a new one.
    fn enlist(&mut self, module: &'static str, duty: Duty) {
        let idle = self.members.iter().position(|own| own.module == module && own.duty.is_none());
        let place = idle.unwrap_or_else(|| {
            let this = self.this.clone();
            let worker = Worker::new(module, move |order, reply| {
                let (Reply::Progress(message) | Reply::Done(message)) = reply;
                this.update(move |pool| _ = pool.hear(order, message));
            });
            self.members.push(Member { module, worker, duty: None, latest_order: None });
            self.members.len() - 1
        });
        self.members[place].duty = Some(duty);
        self.give_order(duty);
    }

    fn run(&mut self, ticket: Ticket) -> Option<&mut Run> {
        self.runs.iter_mut().find(|(own, _)| *own == ticket).map(|(_, run)| run)
    }

    fn give_order(&mut self, duty @ (ticket, place): Duty) -> Option<()> {
        let question = Question::Lab(self.run(ticket)?.order_for(place));
        let member = self.members.iter_mut().find(|member| member.duty == Some(duty))?;
        member.worker.ask(*member.latest_order.insert(self.orders.issue()), &question);
        Some(())
    }

    fn hear(&mut self, order: Ticket, message: Message) -> Option<()> {
        let member = self.members.iter().find(|member| member.latest_order == Some(order))?;
        let (ticket, place) = member.duty?;
        match self.run(ticket)?.hear(place, message) {
            Next::Wait => {}
            Next::Ask(places) => places.for_each(|place| _ = self.give_order((ticket, place))),
            Next::Tell(reply) => {
                if !matches!(reply, LabReply::Progress(_)) {
                    self.release(ticket);
                }
                (self.tell)(ticket, reply);
            }
        }
        Some(())
    }

    fn release(&mut self, ticket: Ticket) {
        self.runs.retain(|(own, _)| *own != ticket);
        for member in &mut self.members {
            if member.duty.take_if(|(own, _)| *own == ticket).is_some() {
                member.worker.cancel();
            }
        }
    }
}
