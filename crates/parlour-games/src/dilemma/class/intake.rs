//! Reads a batch of hand-ins: a pasted chat, or files with codes or scripts in them.

use super::chat::{Find, find_codes};
use super::file_names::{Batch, Owner, without_ending};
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
}

/// What a batch held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    /// Each hand-in for this class, in order, with where it came from.
    pub found: Vec<(HandIn, String)>,
    /// Where each came from whose file is named after no pupil.
    pub nameless: Vec<String>,
    /// Each thing that cannot be entered: where it is, and why.
    pub problems: Vec<String>,
}

impl Intake {
    /// Reads `sources` in order, so the latest should come last.
    pub fn read(class: &Class, sources: &[Source]) -> Self {
        let mut intake = Self::default();
        let batch = Batch::new(&sources.iter().map(|source| &*source.path).collect::<Vec<_>>());
        for source in sources {
            if let Err(why) = intake.read_source(class, source, &batch) {
                let place = if source.path.is_empty() { "The pasted text" } else { &source.path };
                intake.problems.push(format!("{}: {why}", tidy(place)));
            }
        }
        intake
    }

    fn read_source(&mut self, class: &Class, file: &Source, batch: &Batch) -> Result<(), String> {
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
            let pupil = match batch.owner(&file.path) {
                Owner::Pupil(name) => name,
                Owner::Unknown(name) => {
                    self.nameless.push(tidy(&file.path));
                    name
                }
            };
            let hand_in = Script::from_file(&pupil, text.as_bytes())
                .and_then(|strategy| HandIn::new(&pupil, strategy));
            return self.take(class, hand_in.map_err(|error| error.to_string())?, tidy(&file.path));
        }
        if finds.is_empty() {
            return Err("It has no hand-in code. Each starts with PD1.".into());
        }
        let lines: Vec<&str> = text.split('\n').collect();
        let is_alone = finds.len() == 1 && !file.path.is_empty();
        // A reply quotes the older code below the newer.
        let is_quoted =
            |find: &Find| find.read.is_ok() && lines[find.line].trim_start().starts_with('>');
        let (quoted, own): (Vec<_>, Vec<_>) = finds.into_iter().partition(is_quoted);
        for Find { line, read } in quoted.into_iter().chain(own) {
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
        if !class.rules.allows(&hand_in.strategy) {
            return Err(format!("{} sent a script, which the rules do not allow.", hand_in.pupil));
        }
        if !hand_in.strategy.needs_engine() && hand_in.strategy.machine().is_none() {
            return Err("The machine’s code is cut short or damaged. Ask for it again.".into());
        }
        self.found.push((hand_in, origin));
        Ok(())
    }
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
