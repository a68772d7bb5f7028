//! Packs the site alone, as a folder and as a zip.

use std::fs::{self, File};
use std::io::Write;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{site, tools};

pub(crate) fn run() -> Result<()> {
    let root = tools::root();
    let (folder, archive) = (root.join("dist/parlour"), root.join("dist/parlour.zip"));
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    let mut zip = ZipWriter::new(File::create(&archive)?);
    for file in site::files(&root)? {
        let (bytes, copy) = (fs::read(root.join(&file))?, folder.join(&file));
        fs::create_dir_all(copy.parent().unwrap_or(&folder))?;
        fs::write(copy, &bytes)?;
        zip.start_file(format!("parlour/{file}"), SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    zip.finish()?;
    println!("Wrote {} and {}", folder.display(), archive.display());
    Ok(())
}
