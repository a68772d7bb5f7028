//! Finds hand-in codes amid whatever they were sent with: names, times, chatter and line breaks.

use super::HandIn;
use super::code::{self, TAG_LENGTH, VERSION};
use crate::dilemma::Machine;

/// A word of this many capitals and digits is no chatter.
const SHORTEST_REMNANT: usize = 20;

const CUT: &str = "The code is cut short or damaged. Ask for it again.";
const CHANGED: &str = "The code is damaged. Ask for it again.";
const NEWER: &str = "The code is damaged, or is from a newer version of Parlour.";
const HEADLESS: &str = "This looks like a code that has lost its start. Ask for it again.";
const NAMELESS: &str =
    "This is a strategy with no pupil’s name. Ask for the code that Hand in gives.";

/// A code, or something that was meant as one.
pub(super) struct Find {
    /// Where it starts, from 0.
    pub(super) line: usize,
    /// The class's tag and the hand-in, or a sentence on what is wrong.
    pub(super) read: Result<(String, HandIn), &'static str>,
}

/// A character that wrapping and quoting cannot have put there.
#[derive(Clone, Copy)]
struct Mark {
    char: char,
    line: usize,
    /// Whether something was left out just before it.
    follows_gap: bool,
}

/// Everything in `text` that is, or was meant as, a hand-in code, in order.
pub(super) fn find_codes(text: &str) -> Vec<Find> {
    let marks = marks(text);
    let opens = |at: usize| opens_code(&marks[at..]);
    // The end of a tag such as XPD1 looks like the start of a code, but has no tag of its own.
    let ends_tag =
        |at: usize| at > TAG_LENGTH && opens(at - TAG_LENGTH - 1) && !has_tag(&marks[at..]);
    let starts: Vec<usize> = (0..marks.len()).filter(|&at| opens(at) && !ends_tag(at)).collect();
    let mut codes = (starts.iter().enumerate())
        .map(|(index, &start)| {
            read_code(&marks[start..starts.get(index + 1).copied().unwrap_or(marks.len())])
        })
        .peekable();

    let (mut finds, mut first_free_line, mut follows_damage) = (Vec::new(), 0, false);
    for (line, text) in text.split('\n').enumerate() {
        while let Some((find, last_line)) = codes.next_if(|(find, _)| find.line == line) {
            (first_free_line, follows_damage) = (last_line + 1, find.read.is_err());
            finds.push(find);
        }
        let is_rest_of_damage = follows_damage && is_one_word(text);
        if line >= first_free_line && !is_rest_of_damage {
            let complaint = remnant(text);
            follows_damage = complaint.is_some();
            finds.extend(complaint.map(|complaint| Find { line, read: Err(complaint) }));
        }
    }
    finds
}

fn marks(text: &str) -> Vec<Mark> {
    let (mut marks, mut line, mut follows_gap) = (Vec::new(), 0, true);
    for char in text.chars() {
        line += usize::from(char == '\n');
        let char = match char {
            '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
            // Mail quotes with the first and wraps with the second. The rest cannot be seen.
            '>' | '=' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => ' ',
            _ => char,
        };
        if !char.is_whitespace() {
            marks.push(Mark { char, line, follows_gap });
        }
        follows_gap = char.is_whitespace();
    }
    marks
}

/// Chatter such as "upd 1-2" is no code, so anything but `PD1-` must also have a tag.
fn opens_code(marks: &[Mark]) -> bool {
    let [p, d, version, dash, ..] = marks else { return false };
    let is_plain = (p.char, d.char) == ('P', 'D') && !version.follows_gap;
    matches!((p.char, d.char, version.char, dash.char), ('P' | 'p', 'D' | 'd', '0'..='9', '-'))
        && (is_plain || has_tag(marks))
}

fn has_tag(code: &[Mark]) -> bool {
    code.get(4 + TAG_LENGTH).is_some_and(|mark| mark.char == '-')
}

/// The code that `marks` start with, and the last line that is known to be part of it.
fn read_code(marks: &[Mark]) -> (Find, usize) {
    let line = marks[0].line;
    let refuse = |complaint| (Find { line, read: Err(complaint) }, line);
    if marks.get(2).is_some_and(|mark| mark.char != VERSION) {
        return refuse(NEWER);
    }
    let rest: Vec<&Mark> = marks.iter().skip(4).filter(|mark| mark.char != '-').collect();
    let Some((tag, body)) = rest.split_at_checked(TAG_LENGTH) else { return refuse(CUT) };
    let Some(tag) = code::read_tag(tag.iter().map(|mark| mark.char)) else {
        return refuse(CHANGED);
    };
    let digits: Vec<u8> = body.iter().map_while(|mark| code::digit(mark.char)).collect();
    let unbroken = 1 + body.iter().skip(1).take_while(|mark| !mark.follows_gap).count();
    match HandIn::decode(&tag, &digits) {
        (Some(hand_in), length) => (Find { line, read: Ok((tag, hand_in)) }, body[length - 1].line),
        (None, length) if unbroken < length => refuse(CUT),
        (None, _) => refuse(CHANGED),
    }
}

fn is_one_word(line: &str) -> bool {
    let word = line.trim_matches(|c: char| c == '>' || c == '=' || c.is_whitespace());
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// What is wrong with a line that has no code, if someone seems to have meant it to have one.
fn remnant(line: &str) -> Option<&'static str> {
    let is_headless = |word: &str| {
        word.len() >= SHORTEST_REMNANT
            && word.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase())
            && word.bytes().any(|byte| byte.is_ascii_digit())
            && word.bytes().any(|byte| byte > b'F')
    };
    let is_machine = |word: &str| word.starts_with("machine-") && Machine::parse(word).is_ok();
    if line.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').any(is_machine) {
        Some(NAMELESS)
    } else {
        line.split(|c: char| !c.is_ascii_alphanumeric()).any(is_headless).then_some(HEADLESS)
    }
}
