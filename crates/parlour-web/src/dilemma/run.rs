//! One job, shared among some workers: what to ask each of them next. It has no DOM.
//!
//! Each stage of the job is played in shares, one to a worker. Whoever needs the parts so far is
//! sent them first, and the first worker finishes the job from them all.

use parlour_games::dilemma::lab::{Experiment, Findings, Job, Share};

use super::work::{Message, Order, PIECE_BYTES, encode, gather};

/// About a tenth of a second's rounds. Another worker would take longer to start than it saved.
const ROUNDS_WORTH_A_WORKER: f64 = 1e7;
const ROUNDS_IN_A_SCRIPTED_ONE: f64 = 100.0;
const LEVELS_OF_NOISE: f64 = 11.0;

/// What a page hears of a job.
pub enum LabReply {
    /// The fraction done.
    Progress(f64),
    /// The results.
    Findings(Box<Findings>),
    /// Why there are none.
    Refused(String),
}

/// How many workers a job would keep busy for long enough to be worth starting.
pub(super) fn workers_wanted(job: Job, experiment: &Experiment) -> usize {
    let entrants = experiment.entrants();
    let scripts = entrants.iter().filter(|entrant| entrant.needs_engine()).count();
    let scripted = scripts as f64 / entrants.len() as f64;
    let league = experiment.rounds_in_all() * (1.0 + scripted * ROUNDS_IN_A_SCRIPTED_ONE);
    let population = experiment.population();
    let births = [population.generations, population.size, population.runs].map(f64::from);
    let rounds = match job {
        Job::League => league,
        Job::Sweep => league * LEVELS_OF_NOISE,
        // A birth weighs up every strategy, and each costs about a quarter of a round.
        Job::Evolution => league + births.iter().product::<f64>() * entrants.len() as f64 / 4.0,
        Job::Trial | Job::Pairing { .. } => 0.0,
    };
    ((rounds / ROUNDS_WORTH_A_WORKER) as usize).max(1)
}

/// Where one worker has got to in a stage.
#[derive(Clone, Default)]
struct Shift {
    /// How many bytes of the earlier parts it has been sent.
    sent: usize,
    is_playing: bool,
    thousandths: u32,
    result: Vec<u8>,
    is_done: bool,
}

/// What follows from a worker's message.
pub(super) enum Next {
    Wait,
    /// Give these workers their next orders.
    Ask(std::ops::Range<usize>),
    Tell(LabReply),
}

pub(super) struct Run {
    job: Job,
    fragment: String,
    is_shared: bool,
    /// The stage after the job's last is its finishing.
    stage: usize,
    /// The parts from earlier stages, end to end.
    parts: Vec<u8>,
    shifts: Vec<Shift>,
}

impl Run {
    pub(super) fn new(job: Job, fragment: String, workers: usize) -> Self {
        let (is_shared, shifts) = (workers > 1, vec![Shift::default(); workers]);
        let stage = if is_shared { 0 } else { job.stages() };
        Self { job, fragment, is_shared, stage, parts: Vec::new(), shifts }
    }

    fn is_finishing(&self) -> bool {
        self.stage == self.job.stages()
    }

    pub(super) fn order_for(&mut self, worker: usize) -> Order {
        let share = Share { stage: self.stage, index: worker, of: self.shifts.len() };
        let share = (!self.is_finishing()).then_some(share);
        let shift = &mut self.shifts[worker];
        let start = shift.sent;
        shift.sent = self.parts.len().min(start + PIECE_BYTES);
        shift.is_playing = shift.sent == start;
        match shift.is_playing {
            true => Order::Play(self.job, self.fragment.clone(), share, start),
            false => Order::Hold(start, encode(&self.parts[start..shift.sent])),
        }
    }

    pub(super) fn hear(&mut self, worker: usize, message: Message) -> Next {
        let shift = &mut self.shifts[worker];
        match message {
            Message::Refused(reason) => return Next::Tell(LabReply::Refused(reason)),
            Message::Progress(thousandths) => {
                shift.thousandths = thousandths;
                return Next::Tell(LabReply::Progress(self.fraction_done()));
            }
            Message::Piece(start, piece) => gather(&mut shift.result, start, &piece),
            Message::Done if shift.is_playing => (shift.is_done, shift.thousandths) = (true, 1_000),
            Message::Done => return Next::Ask(worker..worker + 1),
        }
        if self.shifts.iter().all(|shift| shift.is_done) { self.end_stage() } else { Next::Wait }
    }

    fn fraction_done(&self) -> f64 {
        let thousandths: u32 = self.shifts.iter().map(|shift| shift.thousandths).sum();
        let of_stage = f64::from(thousandths) / (1_000 * self.shifts.len()) as f64;
        match self.is_shared {
            true => ((self.stage as f64 + of_stage) / self.job.stages() as f64).min(1.0),
            false => of_stage,
        }
    }

    fn end_stage(&mut self) -> Next {
        if self.is_finishing() {
            return Next::Tell(match postcard::from_bytes(&self.shifts[0].result) {
                Ok(findings) => LabReply::Findings(findings),
                Err(_) => LabReply::Refused("The results could not be read.".to_owned()),
            });
        }
        self.shifts.iter().for_each(|shift| self.parts.extend(&shift.result));
        self.stage += 1;
        let workers = if self.is_finishing() { 1 } else { self.shifts.len() };
        self.shifts = vec![Shift::default(); workers];
        Next::Ask(0..workers)
    }
}

#[cfg(test)]
mod tests {
    use parlour_games::dilemma::NoScripts;
    use parlour_games::session::Keys;

    use super::super::work::obey;
    use super::*;

    const LINK: &str = "entrants=random,prober,grudger,gradual&noise=0.1&rounds=9&games=9&runs=5&generations=9&population=9";

    /// Runs a job on pretend workers. The one that gets the order numbered `death` has just died.
    fn share_out(job: Job, link: &str, workers: usize, death: usize) -> Result<Findings, String> {
        let (mut run, mut held) = (Run::new(job, link.into(), workers), vec![Vec::new(); workers]);
        let (mut waiting, mut orders): (Vec<usize>, _) = ((0..workers).collect(), 0);
        loop {
            let (worker, mut messages) = (waiting.pop().unwrap(), Vec::new());
            orders += 1;
            if orders == death {
                held[worker].clear();
            }
            let report = &mut |message| messages.push(message);
            let last = obey(run.order_for(worker), &mut held[worker], &NoScripts, report);
            for message in messages.into_iter().chain([last]) {
                match run.hear(worker, message) {
                    Next::Wait => {}
                    Next::Ask(workers) => waiting.extend(workers),
                    Next::Tell(LabReply::Progress(done)) => assert!((0.0..=1.0).contains(&done)),
                    Next::Tell(LabReply::Findings(findings)) => return Ok(*findings),
                    Next::Tell(LabReply::Refused(reason)) => return Err(reason),
                }
            }
        }
    }

    #[test]
    fn any_number_of_workers_give_the_same_digits_even_if_one_dies() {
        for job in [Job::League, Job::Evolution, Job::Sweep] {
            let alone = job.investigate(LINK, &NoScripts, &mut |_| {}).unwrap();
            for (workers, death) in [(1, 0), (2, 0), (5, 0), (2, 4), (3, 6)] {
                assert_eq!(share_out(job, LINK, workers, death).unwrap(), alone);
            }
        }
        assert!(share_out(Job::League, "games=0", 2, 0).unwrap_err().contains("games"));
    }

    #[test]
    fn only_a_long_run_wants_more_than_one_worker() {
        let wanted = |job, link| {
            workers_wanted(job, &Experiment::read(&Keys::parse(link).unwrap()).unwrap())
        };
        assert_eq!([Job::League, Job::Evolution, Job::Sweep].map(|job| wanted(job, LINK)), [1; 3]);
        assert_eq!(wanted(Job::League, "games=1000"), 9);
        assert_eq!(wanted(Job::Trial, "games=1000"), 1);
        assert!(wanted(Job::League, "entrants=script1,random&script1=C&games=1000") > 1);
    }
}
