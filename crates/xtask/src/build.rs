//! Compiles each page and worker, and writes what the loader needs of each to `www/pkg`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen_cli_support::Bindgen;

use crate::site;
use crate::tools::{self, WASM};

/// The list that the service worker keeps offline.
const RELEASE: &str = "www/pkg/release.js";
/// Starts the last line of a module's glue.
const STAMP: &str = "build: ";

/// Builds the named modules, or all if none is named.
pub(crate) fn run(wanted: &[String]) -> Result<()> {
    tools::ensure_wasm_target()?;
    let (root, all) = (tools::root(), modules()?);
    for name in wanted {
        ensure!(all.contains(name), "there is no module {name}; there are {}", all.join(", "));
    }
    let pkg = root.join("www/pkg");
    fs::create_dir_all(&pkg)?;
    remove_files(&pkg, |module| !all.iter().any(|name| name == module))?;
    let chosen = if wanted.is_empty() { &all } else { wanted };
    let (workers, pages): (Vec<_>, Vec<_>) =
        chosen.iter().partition(|name| name.ends_with("_worker"));
    // Pages are built for size and workers for speed.
    for (profile, features, names) in [("page", "", pages), ("worker", "scripts", workers)] {
        if names.is_empty() {
            continue;
        }
        let mut cargo = tools::command("cargo build --package parlour-web");
        cargo.args(["--target", WASM, "--profile", profile, "--features", features]);
        cargo.args(["--config", &hide_paths()]);
        tools::run(cargo.args(names.iter().flat_map(|name| ["--bin", name])))?;
        for name in names {
            let compiled = tools::target_dir().join(format!("{WASM}/{profile}/{name}.wasm"));
            package(name, &compiled, &pkg).with_context(|| format!("could not package {name}"))?;
        }
    }
    stamp_glue(&root)?;
    write_release(&root)
}

/// Panic messages name source files, which would put the builder's home folder into the site.
fn hide_paths() -> String {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    let flags = registries.into_iter().flatten().flatten();
    let flags = flags.map(|folder| format!("--remap-path-prefix={}=", folder.path().display()));
    format!("target.{WASM}.rustflags={}", serde_json::json!(flags.collect::<Vec<_>>()))
}

/// Each binary of parlour-web is a module.
fn modules() -> Result<Vec<String>> {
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

/// Writes a module's glue, its code, and its code as a script for pages opened from a file. The
/// glue names the code by content, so no cache can ever pair it with another build's.
fn package(name: &str, compiled: &Path, pkg: &Path) -> Result<()> {
    let mut output = Bindgen::new()
        .input_path(compiled)
        .no_modules(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let mut glue = output.js().lines().map(str::trim).collect::<Vec<_>>().join("\n");
    // Each import's name holds a hash, and stands in both files. Numbering them saves 5 KB gzipped.
    for (number, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        let (long, short) = (format!("\n{}: ", import.name), format!("i{number}"));
        if glue.matches(&import.name).count() == 1 && glue.contains(&long) {
            glue = glue.replace(&long, &format!("\n{short}: "));
            import.name = short;
        }
    }
    let wasm = output.wasm_mut().emit_wasm();
    let stem = format!("{name}.{}", site::fingerprint(&wasm));
    remove_files(pkg, |module| module == name)?;
    let (registry, base64) = (format!("parlour.modules.{name}"), BASE64_STANDARD.encode(&wasm));
    fs::write(pkg.join(format!("{stem}.base64.js")), format!("{registry}.base64 = '{base64}';\n"))?;
    fs::write(pkg.join(format!("{stem}.wasm")), wasm)?;
    let bind = format!("function bind() {{\n{glue}\nreturn wasm_bindgen;\n}}");
    let script = format!(
        "globalThis.parlour ??= {{ modules: {{}} }};\n{registry} = {{ stem: '{stem}', bind: {bind},\n{STAMP}'' }};\n"
    );
    Ok(fs::write(pkg.join(format!("{name}.js")), script)?)
}

/// Marks each module's glue with the build, so that a page never talks to another build's worker.
fn stamp_glue(root: &Path) -> Result<()> {
    let mut code = site::files(root)?;
    code.retain(|file| file.ends_with(".wasm"));
    let build = site::fingerprint(code.concat().as_bytes());
    for file in code {
        let path = root.join(file).with_extension("").with_extension("js");
        let glue = fs::read_to_string(&path)?;
        let (start, _) = glue.rsplit_once(STAMP).context("www/pkg is stale, so delete it")?;
        fs::write(path, format!("{start}{STAMP}'{build}' }};\n"))?;
    }
    Ok(())
}

/// Removes the files of each module for which `is_stale` holds.
fn remove_files(pkg: &Path, is_stale: impl Fn(&str) -> bool) -> Result<()> {
    for entry in fs::read_dir(pkg)? {
        let entry = entry?;
        if is_stale(entry.file_name().to_string_lossy().split('.').next().unwrap_or_default()) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

/// Any change to the site changes this file, which is how a browser notices a deploy.
fn write_release(root: &Path) -> Result<()> {
    let mut files = site::files(root)?;
    files.retain(|file| file != RELEASE && !file.ends_with(".base64.js"));
    let mut hashes = serde_json::Map::new();
    for file in files {
        hashes.insert(file.clone(), site::integrity(&fs::read(root.join(file))?).into());
    }
    let version = site::fingerprint(&serde_json::to_vec(&hashes)?);
    let release = serde_json::json!({ "version": version, "files": hashes });
    Ok(fs::write(root.join(RELEASE), format!("self.parlourRelease = {release};\n"))?)
}
