//! A hand-in as a code that survives a chat: `PD1-`, the class's tag, a dash, and the rest in
//! Crockford's base 32, which has no case, no look-alike letters and nothing that chats format.
//!
//! The rest is two bytes that count what follows; the pupil's name, the strategy's name and the
//! strategy, parted by NULs; and a check of three bytes. The count lets a reader follow a code over
//! wrapped lines and stop where the chatter begins.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::tidy;
use crate::dilemma::{Machine, Mood, Script};
use crate::session::{KeyError, Keys};
use crate::text::stable_hash;

pub(super) const VERSION: char = '1';
pub(super) const TAG_LENGTH: usize = 4;
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const MACHINE: u8 = b'M';
const SCRIPT: u8 = b'S';

/// A pupil's strategy, under the pupil's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    /// Whose it is.
    pub pupil: String,
    /// A machine or a script.
    pub strategy: Script,
}

impl HandIn {
    /// A hand-in whose pupil's name is tidied to one line.
    ///
    /// # Errors
    /// If there is no name.
    pub fn new(pupil: &str, strategy: Script) -> Result<Self, KeyError> {
        match tidy(pupil) {
            pupil if pupil.is_empty() => Err(KeyError::new("A hand-in needs the pupil’s name.")),
            pupil => Ok(Self { pupil, strategy }),
        }
    }

    /// Its code for the class with this tag.
    pub fn code(&self, tag: &str) -> String {
        let mut body = self.to_body();
        body.extend(check(tag, &body));
        format!("PD{VERSION}-{tag}-{}", to_digits(&counted(&body)))
    }

    /// Many hand-ins in far less room than their codes, since a class's are much alike.
    pub(super) fn pack(all: impl Iterator<Item = Self>) -> String {
        let bytes: Vec<u8> = all.flat_map(|hand_in| counted(&hand_in.to_body())).collect();
        BASE64.encode(compress_to_vec_zlib(&bytes, 9))
    }

    /// What [`HandIn::pack`] packed, unless it is damaged or over 1 MB.
    pub(super) fn unpack(packed: &str) -> Option<Vec<Self>> {
        let bytes = BASE64.decode(packed.trim()).ok()?;
        let bytes = decompress_to_vec_zlib_with_limit(&bytes, Keys::MAX_BYTES).ok()?;
        let (mut all, mut rest) = (Vec::new(), &bytes[..]);
        while let Some((count, after)) = rest.split_first_chunk() {
            let (body, after) = after.split_at_checked(u16::from_be_bytes(*count).into())?;
            all.push(Self::from_body(body)?);
            rest = after;
        }
        Some(all)
    }

    /// The tag of the class that a code says it is for.
    pub fn tag_in(code: &str) -> &str {
        code.split('-').nth(1).unwrap_or_default()
    }

    /// A text file that holds the code: its name, and its contents.
    pub fn file(&self, tag: &str) -> (String, String) {
        let safe = |c| if "\\/:*?\"<>|".chars().any(|barred| barred == c) { '-' } else { c };
        let stem: String = self.pupil.chars().map(safe).take(60).collect();
        (format!("{stem}.txt"), format!("{}\n", self.code(tag)))
    }

    /// Reads the digits that follow a tag. It also says how many the code claims to have.
    pub(super) fn decode(tag: &str, digits: &[u8]) -> (Option<Self>, usize) {
        let bytes = regroup(digits, 5, 8);
        let Some((count, rest)) = bytes.split_first_chunk() else { return (None, usize::MAX) };
        let count = usize::from(u16::from_be_bytes(*count));
        let checked = rest.get(..count).and_then(<[u8]>::split_last_chunk);
        let checked = checked.filter(|&(body, stated)| *stated == check(tag, body));
        (checked.and_then(|(body, _)| Self::from_body(body)), (8 * (2 + count)).div_ceil(5))
    }

    fn to_body(&self) -> Vec<u8> {
        let mut body = [&self.pupil, "\0", self.strategy.name(), "\0"].concat().into_bytes();
        match self.strategy.machine() {
            Some(machine) => {
                body.push(MACHINE);
                body.extend(machine.moods().iter().flat_map(|mood| mood.to_number().to_be_bytes()));
            }
            None => {
                body.push(SCRIPT);
                body.extend(self.strategy.source().bytes());
            }
        }
        body
    }

    fn from_body(body: &[u8]) -> Option<Self> {
        let mut parts = body.splitn(3, |&byte| byte == 0);
        let mut name = || str::from_utf8(parts.next()?).ok();
        let (pupil, name) = (name()?, name()?);
        let strategy = match parts.next()?.split_first()? {
            (&MACHINE, moods) => {
                let mood = |&bytes| Mood::from_number(u32::from_be_bytes(bytes));
                let moods = moods.as_chunks().0.iter().map(mood).collect();
                Machine::new(moods).ok()?.named(name)
            }
            (&SCRIPT, source) => Script::new(name, str::from_utf8(source).ok()?),
            _ => return None,
        };
        Self::new(pupil, strategy.ok()?).ok()
    }
}

fn counted(body: &[u8]) -> Vec<u8> {
    [&(body.len() as u16).to_be_bytes()[..], body].concat()
}

/// It covers the tag, so that a slip there is not taken for another class.
fn check(tag: &str, body: &[u8]) -> [u8; 3] {
    let hash = stable_hash(&[tag, &to_digits(body)].concat());
    let [a, b, c, ..] = (hash ^ hash >> 32).to_le_bytes();
    [a, b, c]
}

/// A digit's value. O is read as 0, and I and L as 1.
pub(super) fn digit(c: char) -> Option<u8> {
    let c = match c.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        c => c,
    };
    DIGITS.iter().position(|&digit| char::from(digit) == c).map(|value| value as u8)
}

fn letter(value: u8) -> char {
    DIGITS[usize::from(value % 32)].into()
}

/// The tag that these characters spell, if they are just one.
pub(super) fn read_tag(chars: impl Iterator<Item = char>) -> Option<String> {
    let tag: Option<String> = chars.map(|c| digit(c).map(letter)).collect();
    tag.filter(|tag| tag.len() == TAG_LENGTH)
}

/// A tag made of a number's low bits.
pub(super) fn tag_from(bits: u64) -> String {
    (0..TAG_LENGTH).map(|place| letter((bits >> (5 * place)) as u8)).collect()
}

fn to_digits(bytes: &[u8]) -> String {
    let padded = [bytes, &[0]].concat();
    let digits = regroup(&padded, 8, 5).into_iter().take((8 * bytes.len()).div_ceil(5));
    digits.map(letter).collect()
}

/// Values of `from` bits as values of `to` bits. Any bits left over are dropped.
fn regroup(values: &[u8], from: u32, to: u32) -> Vec<u8> {
    let (mut regrouped, mut bits, mut held) = (Vec::new(), 0u32, 0);
    for &value in values {
        (bits, held) = (bits << from | u32::from(value), held + from);
        while held >= to {
            held -= to;
            regrouped.push((bits >> held & ((1 << to) - 1)) as u8);
        }
    }
    regrouped
}
