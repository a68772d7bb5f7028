//! The families that count the other side's defections.

use super::history_player::{Mind, Past};
use super::{CONTENT, Decision, OPENING, UNFORGIVING, card_at, defect_if};
use crate::Chance;
use crate::dilemma::Card::{self, Cooperate as C, Defect as D};

/// Plays the card that the other side has played most.
#[derive(Clone, Copy)]
pub(super) struct Majority {
    /// How many rounds it looks back on, if not all of them.
    pub(super) window: Option<u32>,
    pub(super) tie: Card,
}

impl Mind for Majority {
    #[inline]
    fn decide(&mut self, past: &Past, _: &mut Chance) -> Decision {
        let (defections, rounds) = match self.window {
            Some(rounds) => (past.theirs.defections_within(rounds), rounds.min(past.played)),
            None => (past.theirs.defections, past.played),
        };
        let card = Card::defect_if(2 * defections + self.tie as u32 > rounds);
        let reason = match card {
            _ if rounds == 0 => OPENING,
            _ if 2 * defections == rounds => "It had counted as many of each card from you.",
            C => "Most of the cards that it counted were cooperations.",
            D => "Most of the cards that it counted were defections.",
        };
        (card, reason)
    }
}

/// Lays an opening, and then defects for ever once the other side has defected at all.
#[derive(Clone, Copy)]
pub(super) struct Grudge(pub(super) &'static str);

impl Mind for Grudge {
    fn decide(&mut self, past: &Past, _: &mut Chance) -> Decision {
        match card_at(self.0, past.played) {
            Some(card) => (card, OPENING),
            None => defect_if(past.theirs.defections > 0, UNFORGIVING, CONTENT),
        }
    }
}

/// What sets off a punishment.
#[derive(Clone, Copy)]
pub(super) enum Offence {
    Defection,
    /// A defection against its cooperation.
    Exploitation,
    TwoDefections,
}

/// How many defections a punishment is.
#[derive(Clone, Copy)]
pub(super) enum Penalty {
    Fixed(u32),
    /// One more than the last.
    Growing,
    /// One for each defection so far.
    InKind,
}

/// Once offended, defects for some rounds and then cooperates for `calm`, come what may.
#[derive(Clone, Copy)]
pub(super) struct Punisher {
    offence: Offence,
    penalty: Penalty,
    calm: u32,
    punishments: u32,
    /// The rounds still to come of this punishment and the calm after it.
    left: u32,
}

pub(super) const fn punisher(offence: Offence, penalty: Penalty, calm: u32) -> Punisher {
    Punisher { offence, penalty, calm, punishments: 0, left: 0 }
}

impl Mind for Punisher {
    #[inline]
    fn decide(&mut self, past: &Past, _: &mut Chance) -> Decision {
        if self.left == 0 {
            let is_offended = past.theirs.last() == D
                && match self.offence {
                    Offence::Defection => true,
                    Offence::Exploitation => past.mine.last() == C,
                    Offence::TwoDefections => past.theirs.ago(2) == D,
                };
            if !is_offended {
                return (
                    C,
                    if past.played == 0 { OPENING } else { "It had no new offence to punish." },
                );
            }
            self.punishments += 1;
            self.left = self.calm
                + match self.penalty {
                    Penalty::Fixed(rounds) => rounds,
                    Penalty::Growing => self.punishments,
                    Penalty::InKind => past.theirs.defections,
                };
        }
        self.left -= 1;
        let [punishing, calm] =
            ["It was punishing your defection.", "It offered peace after punishing you."];
        defect_if(self.left >= self.calm, punishing, calm)
    }
}
