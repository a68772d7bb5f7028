use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

use percent_encoding::percent_decode_str;
use thiserror::Error;

use crate::text::{list, quote};

/// Notation and positions stay readable in a link, and everything else is escaped.
const UNESCAPED: &[u8] = b",-./_:";

/// Starts the part of a copied link that says how long the rest is.
const CHECK: &str = "check=";

/// The `key=value&…` pairs of a link's fragment, read but not yet checked against any game.
///
/// ```
/// # use parlour_games::session::Keys;
/// let keys = Keys::parse("#count=9&moves=1,2")?;
/// assert_eq!(keys.number("count", 5..=999)?, Some(9));
/// assert_eq!(keys.list("moves"), ["1", "2"]);
/// # Ok::<(), parlour_games::session::KeyError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keys(Vec<(String, String)>);

/// Why a link's key, or the form field of the same name, cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct KeyError(String);

impl KeyError {
    /// An error whose message is a full sentence that names the key and the cause.
    pub fn new(sentence: impl Into<String>) -> Self {
        Self(sentence.into())
    }

    /// "The `key` must be `expected`, not `value`."
    pub fn expected(key: &str, expected: &str, value: &str) -> Self {
        let found =
            if value.is_empty() { String::new() } else { format!(", not {}", quote(value)) };
        Self(format!("The {key} must be {expected}{found}."))
    }
}

impl Keys {
    /// The longest fragment that is read, in bytes.
    pub const MAX_BYTES: usize = 1_000_000;
    const MAX_KEYS: usize = 1_000;

    /// Reads a fragment, with or without its `#`. Of a repeated key, the last value counts.
    ///
    /// # Errors
    /// If it is too long, is shorter than its `check` says, or a part has no `=`.
    pub fn parse(fragment: &str) -> Result<Self, KeyError> {
        let parts = fragment.trim_start_matches('#').split('&').filter(|part| !part.is_empty());
        if fragment.len() > Self::MAX_BYTES || parts.clone().count() > Self::MAX_KEYS {
            return Err(KeyError::new("A link may hold at most 1 MB and 1,000 keys."));
        }
        let is_check = |part: &&str| part.starts_with(CHECK);
        let (stated, parts) = (parts.clone().find(is_check), parts.filter(|part| !is_check(part)));
        if let Some(stated) = stated.and_then(|part| part.strip_prefix(CHECK))
            && (stated.is_empty()
                || stated.parse().is_ok_and(|all: usize| measure(parts.clone()) < all))
        {
            return Err(KeyError::new(
                "The link has been cut short, as chat apps do to long ones, so ask for it again. \
                 If you shortened it yourself, take out its “check” key.",
            ));
        }
        let mut keys = Self::default();
        for part in parts {
            let (key, value) = part
                .split_once('=')
                .ok_or_else(|| KeyError::expected("link", "made of key=value parts", part))?;
            keys.set(key, percent_decode_str(value).decode_utf8_lossy());
        }
        Ok(keys)
    }

    /// The fragment to send to someone. It opens with its length, so that a cut one says so.
    pub fn to_checked(&self) -> String {
        let fragment = self.to_string();
        format!("{CHECK}{}&{fragment}", measure(fragment.split('&')))
    }

    /// A key's value.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.iter().find(|&(name, _)| name == key).map(|(_, value)| value)
    }

    /// The comma-separated items of a key's value. A missing key has none.
    pub fn list(&self, key: &str) -> Vec<&str> {
        let items = self.get(key).unwrap_or_default().split(',');
        items.map(str::trim).filter(|item| !item.is_empty()).collect()
    }

    /// A key's value as a whole number, which may have commas between its thousands.
    ///
    /// # Errors
    /// If it is there but is not a whole number in `range`.
    pub fn number<T>(&self, key: &str, range: RangeInclusive<T>) -> Result<Option<T>, KeyError>
    where
        T: FromStr + PartialOrd + Display,
    {
        let Some(value) = self.get(key) else { return Ok(None) };
        match ungrouped(value.trim()).parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => {
                let expected = format!("a whole number from {} to {}", range.start(), range.end());
                Err(KeyError::expected(key, &expected, value))
            }
        }
    }

    /// A key's value as whole numbers, separated by any one of `separators` or by spaces. They are
    /// empty if any is something else.
    pub(crate) fn numbers(&self, key: &str, separators: &[char]) -> Option<Vec<usize>> {
        let items = self.get(key)?.split(separators).flat_map(|item| item.trim().split(' '));
        let numbers = items.map(|item| item.parse().ok());
        Some(numbers.collect::<Option<_>>().unwrap_or_default())
    }

    /// A key's value as one of a few words.
    ///
    /// # Errors
    /// If it is there but is none of `words`.
    pub fn choice<'a>(&self, key: &str, words: &[&'a str]) -> Result<Option<&'a str>, KeyError> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let word = words.iter().find(|word| word.eq_ignore_ascii_case(value.trim())).copied();
        let expected = || KeyError::expected(&format!("key “{key}”"), &list(words, "or"), value);
        word.map(Some).ok_or_else(expected)
    }

    /// Sets a key, keeping its place if it is there already.
    pub fn set(&mut self, key: &str, value: impl Display) {
        match self.0.iter_mut().find(|(name, _)| name == key) {
            Some((_, old)) => *old = value.to_string(),
            None => self.0.push((key.to_owned(), value.to_string())),
        }
    }

    /// Sets a key to a comma-separated list.
    pub fn set_list<T: Display>(&mut self, key: &str, items: impl IntoIterator<Item = T>) {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        self.set(key, items.join(","));
    }

    /// Drops a key, so that it takes its default.
    pub fn remove(&mut self, key: &str) {
        self.0.retain(|(name, _)| name != key);
    }

    /// The pairs, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }
}

/// The length of a link's parts, however they are escaped. Half an escape counts for nothing.
fn measure<'a>(parts: impl Iterator<Item = &'a str>) -> usize {
    let length = |part: &str| {
        let whole = part.rfind('%').filter(|at| part.len() - at < 3).unwrap_or(part.len());
        percent_decode_str(part.get(..whole).unwrap_or(part)).count()
    };
    parts.map(length).sum()
}

/// `1,000` without its comma. Anything else, such as `1,5`, is left to be refused.
fn ungrouped(number: &str) -> String {
    let mut groups = number.split(',');
    let leads = groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && first != "0");
    let is_grouped = leads && groups.all(|group| group.len() == 3);
    number.chars().filter(|&c| c != ',' || !is_grouped).collect()
}

/// The fragment, without its `#`.
impl Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (key, value)) in self.iter().enumerate() {
            let separator = if index == 0 { "" } else { "&" };
            write!(f, "{separator}{key}=")?;
            // The library's encoder has a table that would cost each page 0.5 KB gzipped.
            for byte in value.bytes() {
                let digit = |half: u8| b"0123456789ABCDEF"[usize::from(half & 15)];
                let escape = [b'%', digit(byte >> 4), digit(byte)];
                let is_plain = byte.is_ascii_alphanumeric() || UNESCAPED.contains(&byte);
                let written: &[u8] = if is_plain { &[byte] } else { &escape };
                written.iter().try_for_each(|&byte| f.write_char(byte.into()))?;
            }
        }
        Ok(())
    }
}
