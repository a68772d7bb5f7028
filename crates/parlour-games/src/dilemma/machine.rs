//! A strategy as a small machine of moods, and the code that carries it in a link.

use super::{Card, Script};
use crate::session::KeyError;
use crate::text::{quote, stable_hash};

/// Every machine's code starts so.
const CODE_START: &str = "machine-";
const MOOD_DIGITS: usize = 6;
const CHECK_DIGITS: usize = 3;
const RADIX: u32 = 36;

/// One state of a [`Machine`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mood {
    /// Its chance of cooperating, in percent. 33 and 67 play as exact thirds.
    pub cooperation: u8,
    /// The mood that follows CC, CD, DC and DD, with the machine's own card first.
    pub next: [u8; 4],
}

impl Mood {
    /// A mood, which [`Machine::new`] checks.
    pub const fn new(cooperation: u8, next: [u8; 4]) -> Self {
        Self { cooperation, next }
    }

    /// The mood that follows a round.
    pub fn after(self, mine: Card, theirs: Card) -> usize {
        self.next[2 * mine as usize + theirs as usize].into()
    }

    pub(super) fn to_number(self) -> u32 {
        let append = |number: u32, &next: &u8| number * Machine::MAX_MOODS as u32 + u32::from(next);
        self.next.iter().fold(self.cooperation.into(), append)
    }

    pub(super) fn from_number(mut number: u32) -> Self {
        let mut next = [0; 4];
        for next in next.iter_mut().rev() {
            *next = (number % Machine::MAX_MOODS as u32) as u8;
            number /= Machine::MAX_MOODS as u32;
        }
        Self { cooperation: number.try_into().unwrap_or(u8::MAX), next }
    }
}

/// A strategy that opens in its first mood, lays each card by its mood's chance, and changes mood
/// on the two cards that landed.
///
/// ```
/// # use parlour_games::dilemma::{Entrant, Machine, Mood, Strategy};
/// let copier = Machine::new(vec![Mood::new(100, [0, 1, 0, 1]), Mood::new(0, [0, 1, 0, 1])])?;
/// assert_eq!(Strategy::TitForTat.machine(), Some(Machine::parse(&copier.code())?));
/// assert!(!Entrant::Script(copier.named("Echo")?).needs_engine());
/// # Ok::<(), parlour_games::session::KeyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Machine {
    moods: Vec<Mood>,
}

impl Machine {
    /// The most moods in one machine. Codes are written in this base, so it never changes.
    pub const MAX_MOODS: usize = 40;

    /// A machine that opens in the first of `moods`.
    ///
    /// # Errors
    /// If there are none or too many, or names the mood whose chance or next mood is impossible.
    pub fn new(moods: Vec<Mood>) -> Result<Self, KeyError> {
        let count = moods.len();
        if !(1..=Self::MAX_MOODS).contains(&count) {
            return Err(KeyError::new(format!("A machine has from 1 to 40 moods, not {count}.")));
        }
        for (mood, number) in moods.iter().zip(1usize..) {
            let complaint = if mood.cooperation > 100 {
                "cooperates more than 100% of the time"
            } else if mood.next.iter().any(|&next| usize::from(next) >= count) {
                "leads to a mood that the machine does not have"
            } else {
                continue;
            };
            return Err(KeyError::new(format!("Mood {number} {complaint}.")));
        }
        Ok(Self { moods })
    }

    /// Its moods, starting with the one that it opens in.
    pub fn moods(&self) -> &[Mood] {
        &self.moods
    }

    /// Whether any mood leaves its card to chance.
    pub fn uses_chance(&self) -> bool {
        self.moods.iter().any(|mood| (1..100).contains(&mood.cooperation))
    }

    /// `machine-` and then lower-case letters and digits: six for each mood, and three as a check.
    pub fn code(&self) -> String {
        let mut code = CODE_START.to_owned();
        self.moods.iter().for_each(|mood| push_digits(&mut code, mood.to_number(), MOOD_DIGITS));
        let check = (stable_hash(&code) >> 24) as u32;
        push_digits(&mut code, check, CHECK_DIGITS);
        code
    }

    /// Reads a [code](Machine::code), in either case.
    ///
    /// # Errors
    /// If it is cut short or damaged.
    pub fn parse(code: &str) -> Result<Self, KeyError> {
        let code = code.trim();
        let digits = code.as_bytes().get(CODE_START.len()..).unwrap_or_default();
        let mood = |digits: &[u8; MOOD_DIGITS]| {
            let append = |number: u32, &digit: &u8| {
                number * RADIX + char::from(digit).to_digit(RADIX).unwrap_or_default()
            };
            Mood::from_number(digits.iter().fold(0, append))
        };
        let machine = Self::new(digits.as_chunks().0.iter().map(mood).collect()).ok();
        machine.filter(|machine| machine.code().eq_ignore_ascii_case(code)).ok_or_else(|| {
            KeyError::new(format!("The machine’s code {} is cut short or damaged.", quote(code)))
        })
    }

    /// The machine as a player's own strategy, whose source is its code.
    ///
    /// # Errors
    /// If the name is blank.
    pub fn named(&self, name: &str) -> Result<Script, KeyError> {
        Script::new(name, &self.code())
    }

    /// A bare code as a strategy, which is named after its check to tell it from others.
    pub(super) fn unnamed(code: &str) -> Result<Script, KeyError> {
        let code = Self::parse(code)?.code();
        let check = code.chars().skip(code.len() - CHECK_DIGITS).map(|c| c.to_ascii_uppercase());
        Script::new(&"Machine ".chars().chain(check).collect::<String>(), &code)
    }
}

/// Whether a word is meant as a machine's code, be it whole or damaged.
pub(super) fn is_code(word: &str) -> bool {
    let start = word.as_bytes().get(..CODE_START.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(CODE_START.as_bytes()))
}

/// Appends the lowest `count` digits of `number`.
fn push_digits(code: &mut String, number: u32, count: usize) {
    for place in (0..count as u32).rev() {
        code.extend(char::from_digit(number / RADIX.pow(place) % RADIX, RADIX));
    }
}
