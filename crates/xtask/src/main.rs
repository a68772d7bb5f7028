//! `cargo xtask`: builds, serves, tests, lints, measures and packs the site.

mod build;
mod checks;
mod dist;
mod serve;
mod site;
mod tools;

use std::process::ExitCode;

use clap::Parser;

/// Parlour's tasks. Each installs what it needs, given Rust and (for checks) Node.js.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Build the site's modules into www/pkg
    Build {
        /// Only these binaries of parlour-web, such as `nim`
        modules: Vec<String>,
    },
    /// Build the site, and serve it on this computer alone
    Serve {
        /// The port to try first
        // Not a common one, because the site's service worker stays with the address.
        #[arg(long, default_value_t = 7275)]
        port: u16,
    },
    /// Run every test, native and browser
    Test,
    /// Run rustfmt, clippy, ESLint and tsc
    Lint,
    /// Measure size and speed in Chromium
    Bench {
        /// Only these files of tests/bench, such as `pages`
        names: Vec<String>,
    },
    /// Write the site alone to dist/parlour and dist/parlour.zip
    Dist,
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Build { modules } => build::run(&modules),
        Task::Serve { port } => build::run(&[]).and_then(|()| serve::run(port)),
        Task::Test => checks::test(),
        Task::Lint => checks::lint(),
        Task::Bench { names } => checks::bench(&names),
        Task::Dist => build::run(&[]).and_then(|()| dist::run()),
    };
    if let Err(error) = &result {
        eprintln!("xtask: {error:#}");
    }
    ExitCode::from(u8::from(result.is_err()))
}
