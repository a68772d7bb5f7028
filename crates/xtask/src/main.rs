//! `cargo xtask`: builds, serves, tests, lints, measures and packs the site.

mod build;
mod cargo;
mod checks;
mod dist;
mod extracts;
mod frame;
mod package;
mod previews;
mod serve;
mod site;
mod tools;
mod weights;

use std::env;
use std::process::ExitCode;

use build::Profile;

const USAGE: &str = "\
Parlour's tasks. Each installs what it needs, given Rust and (for checks) Node.js.

Usage: cargo xtask TASK

  build [--shipped] [MODULE…]  Build every module into www/pkg, or those named, such as `nim`.
                               With --shipped, build them as dist does: smaller, but slowly.
  serve [--port N]             Build the site, and serve it on this computer alone
  test                         Run every test, native and browser, on what dist ships
  lint                         Run rustfmt, clippy, ESLint and tsc, and check the pages' frame
  bench [NAME…]                Measure size and speed: all of tests/bench, or such as `pages`
  dist [--address URL]         Write the site alone to dist/parlour and dist/parlour.zip.
                               Given where it will be served, its links show preview pictures.";

/// Not a common one, because the site's service worker stays with the address.
const DEFAULT_PORT: u16 = 7275;

#[derive(Debug, PartialEq)]
enum Task<'a> {
    Build(Profile, Vec<&'a str>),
    Serve(u16),
    Test,
    Lint,
    Bench(Vec<&'a str>),
    Dist(Option<&'a str>),
    Help,
}

/// Read by hand, because clap would double the wait for xtask itself.
fn parse<'a>(words: &[&'a str]) -> Result<Task<'a>, String> {
    let are_names = |words: &[&str]| words.iter().all(|word| !word.starts_with('-'));
    let serve = |port: &str| {
        port.parse().map(Task::Serve).map_err(|_| format!("`{port}` is not a port from 0 to 65535"))
    };
    match words {
        ["help", ..] | [.., "--help" | "-h"] => Ok(Task::Help),
        ["build", rest @ ..] => {
            let names: Vec<_> = rest.iter().copied().filter(|&word| word != "--shipped").collect();
            let profile = if names.len() < rest.len() { Profile::Shipped } else { Profile::Quick };
            match names.iter().find(|word| word.starts_with('-')) {
                Some(flag) => Err(format!("build has no flag {flag}")),
                None => Ok(Task::Build(profile, names)),
            }
        }
        ["serve"] => Ok(Task::Serve(DEFAULT_PORT)),
        ["serve", "--port", port] => serve(port),
        ["serve", flag] if flag.starts_with("--port=") => serve(&flag["--port=".len()..]),
        ["test"] => Ok(Task::Test),
        ["lint"] => Ok(Task::Lint),
        ["bench", names @ ..] if are_names(names) => Ok(Task::Bench(names.into())),
        ["dist"] => Ok(Task::Dist(None)),
        ["dist", "--address", address] => Ok(Task::Dist(Some(address))),
        ["dist", flag] if flag.starts_with("--address=") => {
            Ok(Task::Dist(flag.strip_prefix("--address=")))
        }
        [] => Err("name a task".into()),
        _ => Err(format!("`{}` is not a task", words.join(" "))),
    }
}

fn run(task: Task) -> anyhow::Result<()> {
    match task {
        Task::Build(profile, modules) => build::run(profile, &modules),
        Task::Serve(port) => serve::run(port),
        Task::Test => checks::test(),
        Task::Lint => checks::lint(),
        Task::Bench(names) => checks::bench(&names),
        Task::Dist(address) => {
            address.map(previews::check_address).transpose()?;
            build::run(Profile::Shipped, &[])?;
            dist::run(address)
        }
        Task::Help => {
            println!("{USAGE}");
            Ok(())
        }
    }
}

fn main() -> ExitCode {
    let words: Vec<_> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let words: Vec<_> = words.iter().skip(1).map(String::as_str).collect();
    match parse(&words).map(run) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
        Err(mistake) => {
            eprintln!("xtask: {mistake}\n\n{USAGE}");
            ExitCode::from(2)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn task(line: &str) -> Result<Task<'_>, String> {
        parse(&line.split_whitespace().collect::<Vec<_>>())
    }

    #[test]
    fn reads_tasks_and_their_flags() {
        assert_eq!(task("build"), Ok(Task::Build(Profile::Quick, vec![])));
        assert_eq!(task("build nim --shipped"), Ok(Task::Build(Profile::Shipped, vec!["nim"])));
        assert_eq!(task("serve"), Ok(Task::Serve(7275)));
        assert_eq!(task("serve --port 80"), Ok(Task::Serve(80)));
        assert_eq!(task("serve --port=80"), Ok(Task::Serve(80)));
        assert_eq!(task("bench pages memory"), Ok(Task::Bench(vec!["pages", "memory"])));
        assert_eq!(task("dist --address http://a"), Ok(Task::Dist(Some("http://a"))));
        assert_eq!(task("dist --help"), Ok(Task::Help));
    }

    #[test]
    fn names_the_word_that_it_cannot_read() {
        for (line, word) in [("serve --port x", "`x`"), ("build -r", "-r"), ("tset", "tset")] {
            assert!(task(line).unwrap_err().contains(word), "{line}");
        }
    }
}
