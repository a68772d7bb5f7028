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
    for tool in [bindgen, &env::current_exe()?] {
        source += &site::fingerprint(&fs::read(tool)?);
    }
    // A hidden file is no part of the site. It names the source, then the files made from it.
    let receipt = pkg().join(format!(".{name}.receipt"));
    let last = fs::read_to_string(&receipt).unwrap_or_default();
    let mut lines = last.lines();
    if lines.next() == Some(&source) && lines.all(|file| pkg().join(file).exists()) {
        return Ok(false);
    }
    let files = bind(name, compiled, bindgen)?;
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
fn bind(name: &str, compiled: &Path, bindgen: &Path) -> Result<Vec<(String, Vec<u8>)>> {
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
    let entry = format!("parlour.modules.{name}");
    let bind = format!("function bind() {{\n{}\nreturn wasm_bindgen;\n}}", str::from_utf8(glue)?);
    let script = format!(
        "globalThis.parlour ??= {{ modules: {{}} }};\n{entry} = {{ stem: '{stem}', bind: {bind},\n{STAMP}'' }};\n"
    );
    let mut files = vec![(format!("{name}.js"), script.into())];
    for (part, code) in [("", first), (LATE, late)].into_iter().filter(|(_, code)| !code.is_empty())
    {
        let base64 = format!("{entry}.base64 = '{}';\n", BASE64_STANDARD.encode(code));
        files.push((format!("{stem}{part}.wasm"), code.into()));
        files.push((format!("{stem}{part}.base64.js"), base64.into()));
    }
    Ok(files)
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
    code.retain(|file| file.ends_with(".wasm"));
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
