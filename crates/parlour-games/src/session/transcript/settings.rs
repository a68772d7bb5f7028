//! Lines that set a game up: links, `rows = 2,4,6`, `Size: 7` and `[Size "7"]`.

use super::notes::at;
use super::tokens::{Kind, is_digits, tokens};
use super::{HEADER, Vocabulary, annotations};
use crate::session::{KeyError, Keys};
use crate::text::quote;

/// The settings on a line, and the text on either side of them.
pub(super) struct Found<'a> {
    pub before: &'a str,
    pub keys: Keys,
    pub after: &'a str,
    /// A link may hold keys for the page, which are no slip.
    pub is_link: bool,
}

/// Refuses another game's record, whose keys would be ignored and whose moves might be legal.
pub(super) fn check_origin(line: &str, game: &str) -> Result<(), KeyError> {
    let header = line.strip_prefix(HEADER).and_then(|rest| rest.split_once(':'));
    if header.is_some_and(|(version, _)| !["1", annotations::VERSION].contains(&version)) {
        return Err(KeyError::new("The record was written by a newer version of Parlour."));
    }
    let link = line.split_once(".html#").filter(|(_, fragment)| fragment.contains('='));
    let page = link.and_then(|(path, _)| path.rsplit(['/', '\\', ' ']).next());
    let named = header.map(|(_, title)| title).or(page);
    match named.and_then(|name| name.split(|c: char| !c.is_alphabetic()).find(|w| !w.is_empty())) {
        Some(name) if !name.eq_ignore_ascii_case(game) => {
            Err(KeyError::new(format!("The record is of {}, not of {game}.", quote(name))))
        }
        _ => Ok(()),
    }
}

/// Where each `key =` of a line begins.
fn key_starts(line: &str, vocabulary: &Vocabulary) -> Vec<usize> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    let start = |(sign, _)| {
        let before = line[..sign].trim_end();
        let start = before.trim_end_matches(is_name).len();
        let name = &before[start..];
        (name.starts_with(char::is_alphabetic) && !vocabulary.is_move(name)).then_some(start)
    };
    line.match_indices('=').filter_map(start).collect()
}

/// A link, or `key=value` parts with any spaces and separators.
pub(super) fn assignments<'a>(
    number: usize,
    line: &'a str,
    vocabulary: &Vocabulary,
) -> Result<Option<Found<'a>>, KeyError> {
    let starts = key_starts(line, vocabulary);
    let Some(&first) = starts.first() else { return Ok(None) };
    let parse = |fragment: &str| Keys::parse(fragment).map_err(|error| at(number, error));
    let fragment = starts.iter().find(|&&start| line[..start].ends_with('#'));
    if let Some(&start) = fragment.filter(|&&start| start > 1 || !line.contains(' ')) {
        let (head, tail) = line.split_at(start);
        let ends = |&(at, _): &(usize, &str)| !tail[..at].ends_with(',');
        let space = tail.match_indices(char::is_whitespace).find(ends);
        let (link, after) = tail.split_at(space.map_or(tail.len(), |(at, _)| at));
        let before = head.rsplit_once(char::is_whitespace).map_or("", |(before, _)| before);
        // A drawn position may end in a full stop of its own.
        let is_drawn = link.rsplit('&').next().is_some_and(|last| last.starts_with("position="));
        let link = link.trim_end_matches(|c| ">)]\"'`,;!?".contains(c) || (c == '.' && !is_drawn));
        return Ok(Some(Found { before, keys: parse(link)?, after, is_link: true }));
    }
    let ends = starts.iter().skip(1).copied().chain([line.len()]);
    let (mut parts, mut after) = (Vec::new(), "");
    for (start, end) in starts.iter().copied().zip(ends) {
        let (name, mut value) = line[start..end].split_once('=').unwrap_or_default();
        let name = name.trim().to_ascii_lowercase();
        let key = vocabulary.key_named(&name);
        if end == line.len() && key.as_ref().is_some_and(|key| key != "moves") {
            (value, after) = value.split_at(value_length(value, key.as_deref(), vocabulary));
        }
        let value = value
            .strip_suffix('.')
            .filter(|rest| rest.ends_with(char::is_numeric))
            .unwrap_or(value);
        let value = value.trim_matches(|c: char| c.is_whitespace() || "&,;|\"'[]()".contains(c));
        let value = if key.is_some() { value.replace([';', '\t'], ",") } else { value.into() };
        parts.push(format!("{}={value}", key.unwrap_or(name)));
    }
    let before = line[..first].trim_start_matches(['#', '/', '"', '[']);
    Ok(Some(Found { before, keys: parse(&parts.join("&"))?, after, is_link: false }))
}

/// How much of the rest of a line is a setting's value, and not moves or a remark.
fn value_length(rest: &str, key: Option<&str>, vocabulary: &Vocabulary) -> usize {
    const LONGEST: usize = 32;
    let follows_value = |&(at, gap): &(usize, &str)| {
        let (value, next) = (rest[..at].trim(), rest[at + gap.len()..].trim_start());
        let ahead: Vec<&str> = next.split_whitespace().take(2).collect();
        let ahead = tokens(&ahead.join(" "), vocabulary);
        let is_move =
            |index: usize| ahead.get(index).is_some_and(|it| matches!(it.kind, Kind::Move(_)));
        let is_numbered = ahead.first().is_some_and(|first| matches!(first.kind, Kind::Number(_)));
        let begins_moves = (is_numbered && is_move(1))
            || (is_move(0) && !vocabulary.is_terse() && key != Some("position"));
        let is_list = key == Some("seats") || (key == Some("position") && gap != "\t");
        let is_note =
            gap != " " && next.starts_with(char::is_alphabetic) && !is_list && !is_move(0);
        !value.is_empty() && (begins_moves || is_note || next.starts_with(['#', '{', '(']))
    };
    let mut gaps = rest.match_indices([' ', ',', ';', '\t']).take(LONGEST);
    gaps.find(follows_value).map_or(rest.len(), |(at, _)| at)
}

/// Settings in words, such as `Board size: 7, walls: 5`, `[Size "7"]` or `4 players`. The line must
/// hold nothing else, and the game must take the values, since "Players: Ann, Bob" is a title.
pub(super) fn in_words(line: &str, so_far: &Keys, vocabulary: &Vocabulary) -> Option<Keys> {
    const LONGEST: usize = 48;
    let line = line.trim_start_matches(['#', '%', ';', '/', '*', '-']).to_lowercase();
    let separates = |c: char| c.is_whitespace() || ":,;|\"[]".contains(c);
    let words: Vec<&str> =
        line.split(separates).filter(|word| !word.is_empty()).take(LONGEST).collect();
    // "Time" tells when a game was played, and "Moves" is a label.
    let key = |name: &str| vocabulary.key_named(name).filter(|key| key != "time" && key != "moves");
    let key_at = |at: usize| {
        let long = words.get(at..at + 2).and_then(|pair| key(&pair.join(" ")));
        long.map(|key| (2, key)).or_else(|| Some((1, key(words.get(at)?)?)))
    };
    let (mut keys, mut at) = (Keys::default(), 0);
    while at < words.len() {
        if let Some((length, key)) = key_at(at) {
            let end = (at + length..words.len()).find(|&next| key_at(next).is_some());
            let values = &words[at + length..end.unwrap_or(words.len())];
            // "Takes: 3 1 1" lists moves, since a rule would not name a take twice.
            let repeats = |(index, value): (usize, &&str)| values[..index].contains(value);
            let are_moves = values.iter().all(|value| vocabulary.is_move(value));
            if values.is_empty() || (are_moves && values.iter().enumerate().any(repeats)) {
                return None;
            }
            keys.set(&key, values.join(if key == "position" { " " } else { "," }));
            at += length + values.len();
        } else {
            let (length, key) = key_at(at + 1).filter(|_| is_digits(words[at]))?;
            keys.set(&key, words[at]);
            at += 1 + length;
        }
    }
    let mut all = so_far.clone();
    keys.iter().for_each(|(key, value)| all.set(key, value));
    // A number that the game cannot use is a mistake to report, where it is plainly a setting.
    let is_stated = line.contains([':', '"']);
    let is_numbers = |(_, value): (&str, &str)| value.split([',', '-']).all(is_digits);
    let is_position = keys.get("position").is_some_and(|value| value.contains('/'));
    let is_meant = is_position || (is_stated && keys.iter().all(is_numbers));
    (!words.is_empty() && (is_meant || (vocabulary.accepts?)(&all))).then_some(keys)
}

/// A setting that a title mentions, as "Nim with rows 2,4,6" or "7x7, 5 walls each" does.
pub(super) fn mentioned(
    title: &str,
    so_far: &Keys,
    vocabulary: &Vocabulary,
) -> Option<(String, String)> {
    const LONGEST: usize = 24;
    let words = title.split(|c: char| c.is_whitespace() || ",;:()".contains(c));
    let words = words.map(|word| word.trim_end_matches('.'));
    let words: Vec<&str> = words
        .filter(|word| !["", "of", "with", "is", "are"].contains(word))
        .take(LONGEST)
        .collect();
    words.iter().enumerate().find_map(|(at, &name)| {
        let is_free = |key: &String| {
            so_far.get(key).is_none() && !["time", "seed", "moves", "notation"].contains(&&**key)
        };
        let key = vocabulary.key_named(name).filter(is_free)?;
        let after: Vec<&str> =
            words[at + 1..].iter().copied().take_while(|it| is_digits(it)).collect();
        let before = at.checked_sub(1).map(|at| words[at]).filter(|it| is_digits(it));
        // In "Matches, 7 May" the word is the game's name.
        let after = Some(after.join(",")).filter(|it| !it.is_empty() && name != vocabulary.game);
        let value = after.or(before.map(String::from))?;
        let mut keys = so_far.clone();
        keys.set(&key, &value);
        (vocabulary.accepts?)(&keys).then_some((key, value))
    })
}
