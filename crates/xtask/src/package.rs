//! Writes what the loader and the service worker need to `www/pkg`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::{build, site, tools};

/// The list that the service worker keeps offline.
pub(crate) const RELEASE: &str = "www/pkg/release.js";
/// Ends the name of a page's copy, which the service worker uses where a host rewrites HTML.
const PAGE_COPY: &str = ".page.txt";
/// Follows the stem in the name of a module's late part.
const LATE: &str = "-late";
/// Starts the last line of a module's glue.
const STAMP: &str = "build: ";

/// A name in `www/pkg`, and its content.
type File = (String, Vec<u8>);

fn pkg() -> PathBuf {
    tools::root().join("www/pkg")
}

/// Removes whatever belongs to none of these modules.
pub(crate) fn keep_only(modules: &[String]) -> Result<()> {
    fs::create_dir_all(pkg())?;
    remove_files(|module| module != "release" && !modules.iter().any(|name| name == module))
}

/// Packages a module, unless the same code has been through the same tools. Says whether it did.
pub(crate) fn update(name: &str, compiled: &Path, bindgen: &Path) -> Result<bool> {
    let mut source = site::fingerprint(&fs::read(compiled)?);
    source += &site::fingerprint(&fs::read(bindgen)?);
    write_if_stale(name, source, || bind(name, compiled, bindgen))
}

/// Packages a worker's data as a module is, but deflated, since hosts compress no `.bin`.
pub(crate) fn update_data(name: &str, bytes: &[u8]) -> Result<()> {
    let pack = || {
        let deflated = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6);
        let stem = format!("{name}.{}", site::fingerprint(&deflated));
        Ok(vec![
            glue_script(name, &stem, &format!("size: {}", deflated.len())),
            base64_script(name, &stem, &deflated),
            (format!("{stem}.bin"), deflated),
        ])
    };
    write_if_stale(name, site::fingerprint(bytes), pack).map(drop)
}

/// Replaces a module's files, unless this xtask has made them from the same `source` already.
fn write_if_stale(
    name: &str,
    mut source: String,
    make: impl FnOnce() -> Result<Vec<File>>,
) -> Result<bool> {
    source += &site::fingerprint(&fs::read(env::current_exe()?)?);
    // A hidden file is no part of the site. It names the source, then the files made from it.
    let receipt = pkg().join(format!(".{name}.receipt"));
    let last = fs::read_to_string(&receipt).unwrap_or_default();
    let mut lines = last.lines();
    if lines.next() == Some(&source) && lines.all(|file| pkg().join(file).exists()) {
        return Ok(false);
    }
    let files = make()?;
    remove_files(|module| module == name)?;
    for (file, bytes) in files {
        fs::write(pkg().join(&file), bytes)?;
        source += &format!("\n{file}");
    }
    fs::write(receipt, source)?;
    Ok(true)
}

/// A module's glue, and each part of its code as it is and as a script for pages opened from a
/// file. The glue names the code by content, so no cache can ever pair it with another build's.
fn bind(name: &str, compiled: &Path, bindgen: &Path) -> Result<Vec<File>> {
    let output = Command::new(bindgen).arg(compiled).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "wasm-bindgen failed");
    let mut unread = output.stdout.as_slice();
    let mut next = || {
        let length = u32::from_le_bytes(unread.split_off(..4)?.try_into().ok()?);
        unread.split_off(..length as usize)
    };
    let (Some(glue), Some(first), Some(late)) = (next(), next(), next()) else {
        bail!("wasm-bindgen's output is cut short");
    };
    let stem = format!("{name}.{}", site::fingerprint(&[first, late].concat()));
    let bind = format!("function bind() {{\n{}\nreturn wasm_bindgen;\n}}", str::from_utf8(glue)?);
    let mut files = vec![glue_script(name, &stem, &format!("bind: {bind}"))];
    for (part, code) in [("", first), (LATE, late)].into_iter().filter(|(_, code)| !code.is_empty())
    {
        files.push((format!("{stem}{part}.wasm"), code.into()));
        files.push(base64_script(name, &format!("{stem}{part}"), code));
    }
    Ok(files)
}

fn glue_script(name: &str, stem: &str, field: &str) -> File {
    let script = format!(
        "globalThis.parlour ??= {{ modules: {{}} }};\nparlour.modules['{name}'] = {{ stem: '{stem}', {field},\n{STAMP}'' }};\n"
    );
    (format!("{name}.js"), script.into())
}

fn base64_script(name: &str, stem: &str, bytes: &[u8]) -> File {
    let script =
        format!("parlour.modules['{name}'].base64 = '{}';\n", BASE64_STANDARD.encode(bytes));
    (format!("{stem}.base64.js"), script.into())
}

/// Removes the files of each module for which `is_stale` holds.
fn remove_files(is_stale: impl Fn(&str) -> bool) -> Result<()> {
    for entry in fs::read_dir(pkg())? {
        let entry = entry?;
        let file = entry.file_name().to_string_lossy().into_owned();
        if is_stale(file.split('.').find(|part| !part.is_empty()).unwrap_or_default()) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

/// Makes one version of the site out of the files as they now stand.
pub(crate) fn seal() -> Result<()> {
    let root = tools::root();
    stamp_glue(&root)?;
    write_release(&root)
}

/// Marks each module's glue with the build, so that a page never talks to another build's worker.
fn stamp_glue(root: &Path) -> Result<()> {
    let mut code = site::files(root)?;
    code.retain(|file| file.ends_with(".wasm") || file.ends_with(".bin"));
    // Pages alone make the stamp, because `serve` builds the workers while pages may be open. A
    // change in how the two talk changes a page too.
    let pages = code.iter().filter(|file| !build::is_worker(file));
    let build = site::fingerprint(pages.cloned().collect::<String>().as_bytes());
    for file in code {
        let path = root.join(file).with_extension("").with_extension("js");
        let glue = fs::read_to_string(&path)?;
        let (start, _) = glue.rsplit_once(STAMP).context("www/pkg is stale, so delete it")?;
        let stamped = format!("{start}{STAMP}'{build}' }};\n");
        // A browser may be reading it.
        if stamped != glue {
            fs::write(path, stamped)?;
        }
    }
    Ok(())
}

/// Any change to the site changes this file, which is how a browser notices a deploy.
pub(crate) fn write_release(root: &Path) -> Result<()> {
    let mut files = site::files(root)?;
    files.retain(|file| {
        let is_copy = file.ends_with(".base64.js") || file.ends_with(PAGE_COPY);
        file != RELEASE && !is_copy && !file.starts_with("www/previews/")
    });
    let mut hashes = serde_json::Map::new();
    for file in files {
        let bytes = fs::read(root.join(&file))?;
        if let Some(page) = site::page_name(&file) {
            fs::write(root.join(format!("www/pkg/{page}{PAGE_COPY}")), &bytes)?;
        }
        hashes.insert(file, site::integrity(&bytes).into());
    }
    let version = site::fingerprint(&serde_json::to_vec(&hashes)?);
    let release = serde_json::json!({ "version": version, "files": hashes });
    Ok(fs::write(root.join(RELEASE), format!("self.parlourRelease = {release};\n"))?)
}
