//! Packs the site alone, as a folder and as a zip.

use std::fs;
use std::process::Command;

use anyhow::Result;

use crate::{cargo, package, previews, site, tools};

/// `address` is where the folder will be served, if that is known.
pub(crate) fn run(address: Option<&str>) -> Result<()> {
    let root = tools::root();
    let (folder, archive) = (root.join("dist/parlour"), root.join("dist/parlour.zip"));
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let mut zip = Command::new(cargo::build_tool("archive")?);
    zip.current_dir(root.join("dist")).arg("parlour.zip");
    for file in site::files(&root)? {
        let copy = folder.join(&file);
        fs::create_dir_all(copy.parent().unwrap_or(&folder))?;
        fs::copy(root.join(&file), copy)?;
        zip.arg(format!("parlour/{file}"));
    }
    if let Some(address) = address {
        previews::make_absolute(&folder, address)?;
        package::write_release(&folder)?;
    }
    tools::run(&mut zip)?;
    println!("Wrote {} and {}", folder.display(), archive.display());
    Ok(())
}
