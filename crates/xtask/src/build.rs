//! Compiles each page and worker, and packages each as soon as it is compiled.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

use crate::{cargo, extracts, frame, package, tools, weights};

/// How modules are compiled. The workspace's `Cargo.toml` has a profile of each name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Profile {
    Quick,
    Shipped,
}

/// The one module that holds Rhai, which takes as long to compile as all the rest.
pub(crate) const SCRIPT_WORKER: &str = "script_worker";

/// Whether this is a worker's name, or the name or address of one of its files.
pub(crate) fn is_worker(name: &str) -> bool {
    name.contains("_worker")
}

/// Builds the named modules, or all if none is named.
pub(crate) fn run(profile: Profile, wanted: &[&str]) -> Result<()> {
    tools::ensure_wasm_target()?;
    let all = modules()?;
    let mut chosen: Vec<_> = all.iter().map(String::as_str).collect();
    for name in wanted {
        ensure!(chosen.contains(name), "there is no module {name}; there are {}", all.join(", "));
    }
    chosen.retain(|name| wanted.is_empty() || wanted.contains(name));
    frame::refresh()?;
    package::keep_only(
        &all.iter().cloned().chain(weights::fetched().map(|it| it.1)).collect::<Vec<_>>(),
    )?;
    if chosen.contains(&weights::WORKER) {
        weights::package()?;
    }

    let manner = match profile {
        Profile::Quick => "quickly (to host the site, use `cargo xtask dist`)",
        Profile::Shipped => "as shipped, which takes some minutes the first time",
    };
    eprintln!("Building {} {manner}.", chosen.join(", "));
    let progress = Progress::new(chosen.len() + 1);
    let (compiled, queue) = mpsc::channel();
    let result = thread::scope(|scope| {
        let packaging = scope.spawn(|| package_all(queue, &progress));
        let compiling = commands(profile, &chosen).iter_mut().try_for_each(|command| {
            // If packaging has stopped, it has an error of its own to tell.
            cargo::build(command, |name, path| _ = compiled.send((name.to_owned(), path)))
        });
        drop(compiled);
        compiling.and(packaging.join().expect("a panic aborts xtask"))
    });
    // Even after a failure, the modules that were packaged must agree with the rest.
    result.and(extracts::write(&tools::root())).and(package::seal())
}

/// A run of cargo for the pages, and one for the workers.
fn commands(profile: Profile, modules: &[&str]) -> Vec<Command> {
    let (workers, pages): (Vec<&str>, _) = modules.iter().partition(|name| is_worker(name));
    let mut for_speed = vec!["--config", ".cargo/workers.toml"];
    // A shipped worker is the same whichever others are built with it.
    if profile == Profile::Shipped || workers.contains(&SCRIPT_WORKER) {
        for_speed.extend(["--features", "scripts"]);
    }
    let profile = match profile {
        Profile::Quick => "quick",
        Profile::Shipped => "shipped",
    };
    let runs = [(pages, vec![]), (workers, for_speed)].into_iter();
    runs.filter(|(names, _)| !names.is_empty())
        .map(|(names, flags)| {
            let mut command = cargo::for_modules();
            command.args(["--profile", profile]).args(flags);
            command.args(names.iter().flat_map(|name| ["--bin", name]));
            command
        })
        .collect()
}

/// Builds wasm-bindgen, and then packages modules on every core until no more can come.
fn package_all(queue: Receiver<(String, PathBuf)>, progress: &Progress) -> Result<()> {
    let bindgen = cargo::build_tool("bindgen")?;
    progress.step("wasm-bindgen is ready");
    let queue = Mutex::new(queue);
    let next = || queue.lock().ok()?.recv().ok();
    let work = || {
        while let Some((name, compiled)) = next() {
            let changed = package::update(&name, &compiled, &bindgen)
                .with_context(|| format!("could not package {name}"))?;
            progress.step(&format!("{name} is {}", if changed { "built" } else { "unchanged" }));
        }
        Ok(())
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("a panic aborts xtask"))
    })
}

struct Progress {
    done: AtomicUsize,
    steps: usize,
    started: Instant,
}

impl Progress {
    fn new(steps: usize) -> Self {
        Self { done: AtomicUsize::new(0), steps, started: Instant::now() }
    }

    fn step(&self, news: &str) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        let count = format!("[{done}/{}]", self.steps);
        // On a terminal, cargo's own bar may be on this line.
        let clear = if io::stderr().is_terminal() { "\r\x1b[K" } else { "" };
        eprintln!("{clear}{count:>12} {news} ({} s)", self.started.elapsed().as_secs());
    }
}

/// Each binary of parlour-web is a module.
pub(crate) fn modules() -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(tools::root().join("crates/parlour-web/src/bin"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "rs") || path.join("main.rs").exists() {
            names.extend(path.file_stem().map(|stem| stem.to_string_lossy().into_owned()));
        }
    }
    names.sort();
    Ok(names)
}
