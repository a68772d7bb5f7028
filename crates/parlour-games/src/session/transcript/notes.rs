//! Sentences on what the reader did with a line.

use std::fmt::Display;

use super::{Annotations, Reading, Scan};
use crate::session::{KeyError, Keys};
use crate::text::{list, quote};

/// The most lines or columns that a note names.
const MOST_NAMED: usize = 8;
/// Starts the note on the lines that have comments.
pub(super) const ASIDES: &str = "Comments and variations";

pub(super) fn at(line: usize, sentence: impl Display) -> KeyError {
    KeyError::new(format!("Line {line}: {sentence}"))
}

pub(super) fn ambiguous(line: usize, text: &str) -> KeyError {
    let advice = "Put # before a title, or write the moves on a line of their own.";
    at(line, format!("{} could be moves or a title. {advice}", quote(text)))
}

/// "a, b and c", or "a, b and 7 more".
pub(super) fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(MOST_NAMED);
    list(items.take(MOST_NAMED).chain((more > 0).then(|| format!("{more} more"))), "and")
}

/// Says what some lines were taken as: `one` or `many`, such as "a title" or "titles".
pub(super) fn taken_as(lines: &[(usize, String)], one: &str, many: &str) -> Option<String> {
    let numbers = some_of(lines.iter().map(|(number, _)| number.to_string()));
    let texts = some_of(lines.iter().map(|(_, text)| quote(text.trim())));
    match lines.len() {
        0 => None,
        1 => Some(format!("Line {numbers}, {texts}, was taken as {one}.")),
        _ => Some(format!("Lines {numbers} were taken as {many}: {texts}.")),
    }
}

impl Scan {
    pub(crate) fn into_reading(mut self, link: Keys, standing: String) -> Reading {
        let mut other_keys = Keys::default();
        for (key, line) in std::mem::take(&mut self.unknown_keys) {
            match line {
                _ if link.get(&key).is_some() => {}
                None => other_keys.set(&key, self.keys.get(&key).unwrap_or_default()),
                Some(line) => self.note(format!(
                    "Line {line} sets {}, which is no setting of this game and was left out.",
                    quote(&key)
                )),
            }
        }
        self.titles.sort_by_key(|&(line, _)| line);
        self.commented.dedup();
        let mut notes = Vec::from_iter(taken_as(&self.titles, "a title", "titles"));
        notes.extend(self.notes);
        if !self.commented.is_empty() {
            let noun = if self.commented.len() == 1 { "line" } else { "lines" };
            let lines = some_of(self.commented.iter().map(ToString::to_string));
            notes.push(format!("{ASIDES} on {noun} {lines} were not played."));
        }
        notes.extend(taken_as(&self.remarks, "a remark", "remarks"));
        Reading { link, other_keys, standing, notes, annotations: Annotations::default() }
    }
}
