//! The tests, the linters and the benchmarks.

use std::{env, thread};

use anyhow::Result;

use crate::build::Profile;
use crate::tools::{self, WASM, command};
use crate::{build, dist, frame};

fn run_all(lines: &[&str]) -> Result<()> {
    lines.iter().try_for_each(|line| tools::run(&mut command(line)))
}

/// Does two jobs at once. Either alone would leave cores idle, as while one large crate compiles.
fn side_by_side(one: fn() -> Result<()>, other: fn() -> Result<()>) -> Result<()> {
    thread::scope(|scope| {
        let first = scope.spawn(one);
        let second = other();
        first.join().expect("a panic aborts xtask").and(second)
    })
}

pub(crate) fn test() -> Result<()> {
    let test_natively = || run_all(&["cargo test --workspace --all-features"]);
    // The hosting tests unpack what a host would be given.
    side_by_side(test_natively, || prepare_browsers().and_then(|()| dist::run(None)))?;
    // `cargo run` would compile the command again, as its dependencies' features differ alone.
    let parlour = env::current_exe()?.with_file_name("../debug/parlour");
    tools::run(command("npx playwright test").env("PARLOUR", parlour))
}

pub(crate) fn lint() -> Result<()> {
    frame::check()?;
    side_by_side(lint_rust, lint_scripts)
}

fn lint_rust() -> Result<()> {
    tools::ensure_wasm_target()?;
    let strictly = "--all-targets --all-features -- --deny warnings";
    run_all(&[
        "cargo fmt --all --check",
        "cargo fmt --manifest-path fuzz/Cargo.toml --check",
        &format!("cargo clippy --workspace {strictly}"),
        "cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target -- --deny warnings",
        &format!(
            "cargo clippy --package parlour-web --package parlour-games --target {WASM} {strictly}"
        ),
    ])
}

fn lint_scripts() -> Result<()> {
    tools::ensure_node_packages()?;
    run_all(&[
        "npx eslint --max-warnings 0 .",
        "npx tsc --project tsconfig.json",
        "npx tsc --project tsconfig.worker.json",
    ])
}

pub(crate) fn bench(names: &[&str]) -> Result<()> {
    prepare_browsers()?;
    run_all(&["cargo build --release --package parlour-cli"])?;
    tools::run(command("node tests/bench/run.mjs").args(names))
}

fn prepare_browsers() -> Result<()> {
    tools::ensure_node_packages()?;
    build::run(Profile::Shipped, &[])?;
    run_all(&["node tests/support/install-browsers.mjs"])
}
