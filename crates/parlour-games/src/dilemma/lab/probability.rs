use std::fmt::{self, Display};

use crate::Chance;

const PLACES: usize = 9;
const ONE: u64 = 1_000_000_000;

/// A chance from 0 to 1, exact to nine places so that a link holds just what was typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Probability(u64);

impl Probability {
    /// So many in ten thousand.
    pub(super) const fn basis_points(count: u64) -> Self {
        Self(count * (ONE / 10_000))
    }

    /// Reads `0.05`, `0,05`, `5e-2` or `5%`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let (text, percent) = text.strip_suffix('%').map_or((text, 0), |rest| (rest.trim_end(), 2));
        let (text, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let digits = || whole.chars().chain(fraction.chars()).map(|c| c.to_digit(10));
        if digits().next().is_none() || digits().any(|digit| digit.is_none()) {
            return None;
        }
        // The digits that stand at or above the ninth place, and one more to round by.
        let kept = (whole.len() + PLACES + 1) as isize + isize::from(exponent.parse::<i8>().ok()?);
        let padded = digits().flatten().chain(std::iter::repeat(0));
        let tenths = (padded.take((kept - percent).max(0) as usize))
            .try_fold(0u64, |sum, digit| sum.checked_mul(10)?.checked_add(digit.into()))?;
        Some(Self(tenths.checked_add(5)? / 10)).filter(|chance| chance.0 <= ONE)
    }

    /// As a number of percent, without the sign: `5` for 0.05.
    pub fn percent(self) -> String {
        trimmed(self.0, PLACES - 2)
    }

    /// As a number from 0 to 1.
    pub fn fraction(self) -> f64 {
        self.0 as f64 / ONE as f64
    }

    /// Thirty-two random bits fall below this with this probability.
    pub(super) fn threshold(self) -> u64 {
        (self.0 << 32) / ONE
    }

    #[inline]
    pub(super) fn happens(self, chance: &mut Chance) -> bool {
        self.0 > 0 && chance.bits() >> 32 < self.threshold()
    }
}

fn trimmed(units: u64, places: usize) -> String {
    let one = 10u64.pow(places as u32);
    let text = format!("{}.{:0places$}", units / one, units % one);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

impl Display for Probability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&trimmed(self.0, PLACES))
    }
}
