//! Whose a plain script is, going by its file's name or its folder's.

use super::tidy;
use crate::dilemma::{EXAMPLES, Script};

/// What a file is called by someone who was not asked to use their own name.
const ANYONE: [&str; 6] = ["strategy", "my-strategy", "script", "main", "untitled", "dilemma"];

/// What a path says of its pupil.
pub(super) enum Owner {
    Pupil(String),
    /// The file is named after an example or the like, and this is that name.
    Unknown(String),
}

/// The paths of one batch, each with whether it is all that its folder holds.
pub(super) struct Batch<'a>(Vec<(&'a str, bool)>);

impl<'a> Batch<'a> {
    pub(super) fn new(paths: &[&'a str]) -> Self {
        let is_alone = |path: &str| {
            let inside = [split(path).0, "/"].concat();
            paths.iter().filter(|other| other.starts_with(&inside)).count() == 1
        };
        Self(paths.iter().map(|&path| (path, is_alone(path))).collect())
    }

    /// Moodle and Teams give each pupil a folder, in which the file may have any name.
    pub(super) fn owner(&self, path: &str) -> Owner {
        let (folder, file) = split(stem(path));
        let (parent, folder_name) = split(folder);
        let words: Vec<&str> = folder_name.split('_').collect();
        if let Some(at @ 2..) = words.iter().position(|&word| word == "assignsubmission") {
            return Owner::Pupil(tidy(&words[..at - 1].join(" ")));
        }
        let is_anyone = is_anyone(without_copy_number(file));
        let is_sibling = |&(other, is_alone): &(&str, bool)| {
            is_alone && other != path && split(split(other).0).0 == parent
        };
        let has_own_folder = self.0.contains(&(path, true))
            && without_ending(folder, "zip").is_none()
            && (is_anyone || self.0.iter().any(is_sibling));
        match has_own_folder {
            true => Owner::Pupil(spaced(without_copy_number(folder_name))),
            false if is_anyone => Owner::Unknown(spaced(file)),
            false => Owner::Pupil(spaced(without_copy_number(file))),
        }
    }
}

pub(super) fn without_ending<'a>(path: &'a str, ending: &str) -> Option<&'a str> {
    let (rest, last) = path.rsplit_once('.')?;
    last.eq_ignore_ascii_case(ending).then_some(rest)
}

fn stem(path: &str) -> &str {
    ["txt", "rhai"].iter().fold(path, |path, ending| without_ending(path, ending).unwrap_or(path))
}

/// A path's folder, and its last part.
fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// A browser numbers the second download of a file: "Ada (1)".
fn without_copy_number(name: &str) -> &str {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let copy = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
    let copy = copy.filter(|(name, number)| !name.is_empty() && is_number(number));
    copy.map_or(name, |(name, _)| name.trim_end())
}

fn spaced(name: &str) -> String {
    tidy(&name.split('_').collect::<Vec<_>>().join(" "))
}

/// The laboratory names an exported file after its strategy, which is often still an example's.
fn is_anyone(name: &str) -> bool {
    let examples = EXAMPLES.iter().flat_map(|text| Script::from_file("", text.as_bytes()));
    let Ok(file) = Script::new(name, "C").map(|script| script.file_name()) else { return true };
    ANYONE.contains(&stem(&file)) || examples.map(|one| one.file_name()).any(|other| other == file)
}
