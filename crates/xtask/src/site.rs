//! Which files of the checkout are the site.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use anyhow::Result;

const AT_THE_TOP: [&str; 3] = ["index.html", "manifest.webmanifest", "sw.js"];

/// Every file of the site, as sorted paths from `root` with forward slashes.
pub(crate) fn files(root: &Path) -> Result<Vec<String>> {
    let mut files: Vec<String> = AT_THE_TOP.map(String::from).into();
    let mut folders = vec!["www".to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(root.join(&folder))? {
            let entry = entry?;
            let (name, kind) =
                (entry.file_name().to_string_lossy().into_owned(), entry.file_type()?);
            if !name.starts_with('.') && !kind.is_symlink() {
                if kind.is_dir() { &mut folders } else { &mut files }
                    .push(format!("{folder}/{name}"));
            }
        }
    }
    files.sort();
    Ok(files)
}

/// A short name that changes whenever the bytes do.
pub(crate) fn fingerprint(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    format!("{:012x}", hasher.finish() >> 16)
}
