//! Spreads a run over threads, and shows its progress on standard error if that is a terminal.

use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use parlour_games::dilemma::Sandbox;
use parlour_games::dilemma::lab::{Experiment, Job, Part, Progress, Share};

/// The script engine recurses, and needs as much stack as it has on the main thread.
const STACK_BYTES: usize = 8 << 20;
/// The bar's length for each share of the work.
const TICKS: u64 = 1_000;

/// Plays a job's parts on so many threads, or on one for each core, and then calls `finish`.
/// That plays whatever the parts lack: all of it for one thread, or the share of one that could
/// not start. It also meets again any error that a part met.
pub(super) fn spread<T>(
    job: Job,
    experiment: &Experiment,
    threads: Option<u16>,
    finish: impl FnOnce(&[Part], Progress) -> T,
) -> T {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let of = threads.map_or_else(cores, usize::from);
    let stages = if of > 1 { job.stages() } else { 0 };
    let style = ProgressStyle::with_template("{wide_bar} {percent}%").expect("a valid template");
    let bar = &ProgressBar::new(TICKS * (stages * of).max(1) as u64).with_style(style);

    let mut parts = Vec::new();
    for stage in 0..stages {
        let earlier = &parts;
        let play = |index| {
            let (share, host) = (Share { stage, index, of }, &Sandbox::default());
            Part::play(job, experiment, share, earlier, host, &mut advance(bar)).ok()
        };
        let played: Vec<Part> = thread::scope(|scope| {
            let start = |index| {
                let thread = thread::Builder::new().stack_size(STACK_BYTES);
                thread.spawn_scoped(scope, move || play(index)).ok()
            };
            let started: Vec<_> = (0..of).filter_map(start).collect();
            started.into_iter().filter_map(|thread| thread.join().ok()?).collect()
        });
        parts.extend(played);
    }
    let result = finish(&parts, &mut advance(bar));
    bar.finish_and_clear();
    result
}

/// Moves the bar on by one share's progress.
fn advance(bar: &ProgressBar) -> impl FnMut(f64) {
    let mut shown = 0;
    move |done| {
        let due = (done * TICKS as f64) as u64;
        if due > shown {
            bar.inc(due - shown);
            shown = due;
        }
    }
}
