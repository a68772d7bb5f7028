use std::fmt::{self, Display};

use super::Card;
use super::numbers::whole_numbers;
use crate::session::KeyError;

/// What a round pays one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payoffs {
    /// Both cooperate.
    pub reward: i32,
    /// It cooperates alone.
    pub sucker: i32,
    /// It defects alone.
    pub temptation: i32,
    /// Both defect.
    pub punishment: i32,
}

impl Payoffs {
    /// The card game's scores.
    pub const ORIGINAL: Self = Self { reward: 250, sucker: 0, temptation: 325, punishment: 50 };
    /// The scores of most of the literature.
    pub const AXELROD: Self = Self { reward: 3, sucker: 0, temptation: 5, punishment: 1 };
    /// Cooperating together pays best of all, but cooperating alone pays worst.
    pub const STAG_HUNT: Self = Self { reward: 5, sucker: 0, temptation: 3, punishment: 1 };
    /// Defecting alone pays best, but defecting together pays worst of all.
    pub const CHICKEN: Self = Self { reward: 3, sucker: 1, temptation: 4, punishment: 0 };
    /// Those with names: each one's id in links and commands, its name on the page, and its scores.
    #[doc(hidden)]
    pub const NAMED: &[(&str, &str, Self)] = &[
        ("original", "Original", Self::ORIGINAL),
        ("axelrod", "Axelrod", Self::AXELROD),
        ("stag-hunt", "Stag Hunt", Self::STAG_HUNT),
        ("chicken", "Chicken", Self::CHICKEN),
    ];
    const LARGEST: i32 = 100_000;

    /// Reads `reward,sucker,temptation,punishment`, with commas or slashes, or a named one's id.
    pub(super) fn parse(text: &str) -> Result<Self, KeyError> {
        if let Some(named) = Self::NAMED.iter().find(|it| it.0.eq_ignore_ascii_case(text.trim())) {
            return Ok(named.2);
        }
        match whole_numbers(text, 4, -Self::LARGEST..=Self::LARGEST).as_deref() {
            Some(&[reward, sucker, temptation, punishment]) => {
                Ok(Self { reward, sucker, temptation, punishment })
            }
            _ => Err(KeyError::expected(
                "payoffs",
                "four whole numbers from -100000 to 100000 (reward, sucker, temptation, punishment), or original, axelrod, stag-hunt or chicken",
                text,
            )),
        }
    }

    /// Reward, sucker, temptation and punishment, in that order.
    pub fn to_array(self) -> [i32; 4] {
        [self.reward, self.sucker, self.temptation, self.punishment]
    }

    /// What the side that laid `mine` earns.
    #[inline]
    pub fn earned(self, mine: Card, theirs: Card) -> i64 {
        self.to_array()[2 * mine as usize + theirs as usize].into()
    }

    /// Both sides' scores over some rounds.
    pub fn totals(self, rounds: &[[Card; 2]]) -> [i64; 2] {
        [0, 1].map(|side| rounds.iter().map(|r| self.earned(r[side], r[1 - side])).sum())
    }

    /// The least and the most that a round can pay.
    pub fn range(self) -> (i32, i32) {
        let all = self.to_array();
        all.into_iter().fold((all[0], all[0]), |(low, high), n| (low.min(n), high.max(n)))
    }

    /// What game these payoffs make, if it is not a prisoner's dilemma.
    pub fn remark(self) -> Option<&'static str> {
        let Self { reward, sucker, temptation, punishment } = self;
        if reward > temptation && temptation >= punishment && punishment > sucker {
            Some(
                "This is a Stag Hunt, not a prisoner’s dilemma: cooperating together pays best, but cooperating alone pays worst, so it pays to match the other side.",
            )
        } else if temptation > reward && reward > sucker && sucker > punishment {
            Some(
                "This is Chicken, not a prisoner’s dilemma: defecting alone pays best, but defecting together pays worst, so it pays to do the opposite of the other side.",
            )
        } else {
            self.objection()
        }
    }

    /// Why these payoffs are not a prisoner's dilemma, if they are not.
    pub fn objection(self) -> Option<&'static str> {
        let Self { reward, sucker, temptation, punishment } = self;
        Some(if temptation <= reward {
            "Not a dilemma: defecting alone pays no more than cooperating together, so there is no temptation."
        } else if reward <= punishment {
            "Not a dilemma: cooperating together pays no more than defecting together."
        } else if punishment <= sucker {
            "Not a dilemma: against a defector, defecting pays no more than cooperating."
        } else if 2 * reward <= temptation + sucker {
            "Not a dilemma when repeated: taking turns to exploit each other pays at least as well as cooperating."
        } else {
            return None;
        })
    }
}

impl Display for Payoffs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{},{}", self.reward, self.sucker, self.temptation, self.punishment)
    }
}
