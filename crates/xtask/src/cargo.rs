//! Asks cargo to build, and hears from cargo where each result is, wherever its target folder lies.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::tools::{self, WASM};

/// Separates the flags in `CARGO_ENCODED_RUSTFLAGS`.
const FLAG_SEPARATOR: &str = "\x1f";
const MESSAGES: &str = "--message-format=json-render-diagnostics";

/// Runs a `cargo build`, and tells `on_binary` the name and path of each binary as it is finished.
pub(crate) fn build(cargo: &mut Command, on_binary: impl FnMut(&str, PathBuf)) -> Result<()> {
    watch(cargo.arg(MESSAGES), on_binary)
}

fn watch(cargo: &mut Command, mut on_binary: impl FnMut(&str, PathBuf)) -> Result<()> {
    cargo.stdout(Stdio::piped());
    let mut child = cargo.spawn().context("could not run cargo")?;
    for line in BufReader::new(child.stdout.take().context("cargo has no output")?).lines() {
        let message: Value = serde_json::from_str(&line?).unwrap_or_default();
        if let (Some(name), Some(path)) =
            (message["target"]["name"].as_str(), message["executable"].as_str())
        {
            on_binary(name, path.into());
        }
    }
    ensure!(child.wait()?.success(), "the code did not compile");
    Ok(())
}

/// Builds one of the programs in xtask's `src/bin`, and returns its path.
pub(crate) fn build_tool(name: &str) -> Result<PathBuf> {
    let line = "cargo rustc --quiet --package xtask --profile xtask";
    let mut cargo = tools::command(&format!("{line} --features {name} --bin xtask-{name}"));
    // Its own code runs on every module. Optimising its dependencies would cost more than it saves.
    cargo.args([MESSAGES, "--", "-Copt-level=2"]);
    let mut tool = None;
    watch(&mut cargo, |_, path| tool = Some(path))?;
    tool.with_context(|| format!("cargo did not say where xtask-{name} is"))
}

/// The start of a command that builds modules.
pub(crate) fn for_modules() -> Command {
    let mut cargo = tools::command(&format!("cargo build --package parlour-web --target {WASM}"));
    let (encoded, plain) = (env::var("CARGO_ENCODED_RUSTFLAGS").ok(), env::var("RUSTFLAGS").ok());
    match with_simd(encoded.as_deref(), plain.as_deref()) {
        Some(flags) => cargo
            .env("CARGO_ENCODED_RUSTFLAGS", [flags, hidden_paths()].concat().join(FLAG_SEPARATOR)),
        None => cargo.args([
            "--config",
            &format!("target.{WASM}.rustflags={}", Value::from(hidden_paths())),
        ]),
    };
    cargo
}

/// Flags in the environment make cargo ignore those in `.cargo/config.toml`, so SIMD is asked for
/// again. It goes first, which leaves the last word to the builder.
fn with_simd(encoded: Option<&str>, plain: Option<&str>) -> Option<Vec<String>> {
    let given: Vec<_> = match encoded {
        Some(flags) => flags.split(FLAG_SEPARATOR).collect(),
        None => plain?.split_whitespace().collect(),
    };
    let flags = ["-Ctarget-feature=+simd128"].into_iter().chain(given);
    Some(flags.filter(|flag| !flag.is_empty()).map(String::from).collect())
}

/// Panic messages name source files, which would put the builder's home folder into the site.
fn hidden_paths() -> Vec<String> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    let folders = registries.into_iter().flatten().flatten();
    folders.map(|folder| format!("--remap-path-prefix={}=", folder.path().display())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_from_the_environment_are_joined_by_simd() {
        let flags = |encoded, plain| with_simd(encoded, plain).map(|flags| flags.join("|"));
        assert_eq!(flags(None, None), None);
        assert_eq!(flags(None, Some("")).unwrap(), "-Ctarget-feature=+simd128");
        assert_eq!(flags(Some(""), Some("-g")).unwrap(), "-Ctarget-feature=+simd128");
        assert_eq!(
            flags(None, Some(" -D  unused")).unwrap(),
            "-Ctarget-feature=+simd128|-D|unused"
        );
        assert_eq!(
            flags(Some("-L\x1fa b"), Some("-g")).unwrap(),
            "-Ctarget-feature=+simd128|-L|a b"
        );
    }
}
