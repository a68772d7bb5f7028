//! Reads a batch of hand-ins: a pasted chat, or files with codes or scripts in them.

use super::chat::{Find, find_codes};
use super::{Class, HandIn, tidy};
use crate::dilemma::Script;
use crate::text::quote;

/// Some text that the teacher has brought.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Its file, after any folders and zip with `/` between them. It is empty for pasted text.
    pub path: String,
    /// Its text, or a sentence on why that could not be had.
    pub text: Result<String, String>,
}

impl Source {
    /// The most text that is read from a paste or a file, in bytes.
    pub const MAX_BYTES: usize = 1_000_000;
    /// What is said of more.
    pub const TOO_LONG: &str = "It is over the limit of 1 MB.";

    fn folder(&self) -> &str {
        self.path.rsplit_once('/').map_or("", |(folder, _)| folder)
    }
}

/// What a batch held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    /// Each hand-in for this class, in order, with where it came from.
    pub found: Vec<(HandIn, String)>,
    /// Each thing that cannot be entered: where it is, and why.
    pub problems: Vec<String>,
}

impl Intake {
    /// Reads `sources` in order, so the latest should come last.
    pub fn read(class: &Class, sources: &[Source]) -> Self {
        let mut intake = Self::default();
        let by_folder = has_folder_for_each_pupil(sources);
        for source in sources {
            if let Err(why) = intake.read_source(class, source, by_folder) {
                let place = if source.path.is_empty() { "The pasted text" } else { &source.path };
                intake.problems.push(format!("{}: {why}", tidy(place)));
            }
        }
        intake
    }

    fn read_source(&mut self, class: &Class, file: &Source, by_folder: bool) -> Result<(), String> {
        let text = file.text.as_ref().map_err(String::clone)?;
        if text.len() > Source::MAX_BYTES {
            return Err(Source::TOO_LONG.into());
        }
        let finds = find_codes(text);
        let has_code = finds.iter().any(|find| find.read.is_ok());
        if !has_code && text.contains('\0') {
            return Err(
                "It is not plain text. Open it, copy the codes, and paste them here.".into()
            );
        }
        if !has_code && is_script(&file.path, text) {
            let pupil = pupil_named_by(if by_folder { file.folder() } else { stem(&file.path) });
            let hand_in = Script::from_file(&pupil, text.as_bytes())
                .and_then(|strategy| HandIn::new(&pupil, strategy));
            return self.take(class, hand_in.map_err(|error| error.to_string())?, tidy(&file.path));
        }
        if finds.is_empty() {
            return Err("It has no hand-in code. Each starts with PD1.".into());
        }
        let lines: Vec<&str> = text.split('\n').collect();
        let is_alone = finds.len() == 1 && !file.path.is_empty();
        for Find { line, read } in finds {
            let place = match file.path.is_empty() {
                true => format!("Line {}", line + 1),
                false => format!("{}, line {}", tidy(&file.path), line + 1),
            };
            let origin = match file.path.is_empty() {
                true => format!("Pasted, line {}", line + 1),
                false if is_alone => tidy(&file.path),
                false => place.clone(),
            };
            let taken = read.map_err(str::to_owned).and_then(|(tag, hand_in)| {
                if tag != class.tag {
                    return Err(format!("{} made this code for another class.", hand_in.pupil));
                }
                self.take(class, hand_in, origin)
            });
            if let Err(why) = taken {
                self.problems.push(format!("{place}, {}: {why}", quote(lines[line].trim())));
            }
        }
        Ok(())
    }

    fn take(&mut self, class: &Class, hand_in: HandIn, origin: String) -> Result<(), String> {
        if hand_in.strategy.needs_engine() && !class.rules.allows_scripts {
            return Err(format!("{} sent a script, which the rules do not allow.", hand_in.pupil));
        }
        if !hand_in.strategy.needs_engine() && hand_in.strategy.machine().is_none() {
            return Err("The machine’s code is cut short or damaged. Ask for it again.".into());
        }
        self.found.push((hand_in, origin));
        Ok(())
    }
}

fn without_ending<'a>(path: &'a str, ending: &str) -> Option<&'a str> {
    let (rest, last) = path.rsplit_once('.')?;
    last.eq_ignore_ascii_case(ending).then_some(rest)
}

fn stem(path: &str) -> &str {
    ["txt", "rhai"].iter().fold(path, |path, ending| without_ending(path, ending).unwrap_or(path))
}

/// Notepad adds `.txt` to whatever is saved, but so do chats' exports, so those are looked into.
fn is_script(path: &str, text: &str) -> bool {
    let plain = without_ending(path, "txt");
    let is_code = |line: &str| {
        let line = line.trim();
        line.starts_with("//") || line.ends_with(['{', '}']) || matches!(line, "C" | "D")
    };
    without_ending(plain.unwrap_or(path), "rhai").is_some()
        || plain.is_some() && text.lines().any(is_code)
}

/// Moodle and Teams give each pupil a folder, in which the file may have any name.
fn has_folder_for_each_pupil(sources: &[Source]) -> bool {
    let is_own_script =
        |source: &&Source| source.text.as_ref().is_ok_and(|text| is_script(&source.path, text));
    let folders: Vec<&str> = sources.iter().filter(is_own_script).map(Source::folder).collect();
    let is_alone = |folder: &&&str| folders.iter().filter(|other| other == folder).count() == 1;
    folders.len() > 1
        && !folders.contains(&"")
        && 2 * folders.iter().filter(is_alone).count() >= folders.len()
}

/// The last part of a path, less what Moodle adds to a name and what a second download does.
fn pupil_named_by(path: &str) -> String {
    let name = path.rsplit('/').next().unwrap_or(path);
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let copy = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
    let copy = copy.filter(|(name, number)| !name.is_empty() && is_number(number));
    let name = copy.map_or(name, |(name, _)| name);
    let mut words: Vec<&str> = name.split('_').collect();
    if let Some(at @ 2..) = words.iter().position(|&word| word == "assignsubmission") {
        words.truncate(at - 1);
    }
    tidy(&words.join(" "))
}
