//! The entries of 1980 that belong to no family, from the descriptions in Axelrod's report.

use super::history_player::{Mind, Past};
use super::tallies::{Offence, Penalty, Punisher, punisher};
use super::{Decision, OPENING, PROBED, defect_if};
use crate::Chance;
use crate::dilemma::Card::{self, Cooperate as C, Defect as D};

pub(super) const ENDGAME: Decision = (D, "It knew that the game was about to end.");
const RANDOM: Decision = (D, "Your cards looked random, so it gave up on you.");

/// The square of how many standard deviations a count of defections lies from a fair coin's.
fn chi_squared(defections: u32, rounds: u32) -> f64 {
    let excess = 2.0 * f64::from(defections) - f64::from(rounds);
    excess * excess / f64::from(rounds)
}

/// Whether a test at the 5% level fails to tell the other side from a fair coin.
fn looks_random(past: &Past) -> bool {
    chi_squared(past.theirs.defections, past.played) <= 3.841_459
}

pub(super) fn feld(past: &Past, chance: &mut Chance) -> Decision {
    let tempted = past.theirs.last() == C && chance.below(400) < past.played.min(200) as usize;
    if tempted { (D, PROBED) } else { past.copy() }
}

pub(super) fn tullock(past: &Past, chance: &mut Chance) -> Decision {
    if past.played < 11 {
        return (C, OPENING);
    }
    let defects = chance.below(10) <= past.theirs.defections_within(10) as usize;
    (Card::defect_if(defects), "By chance, it cooperates a little less than you have lately.")
}

pub(super) fn nydegger(past: &Past, _: &mut Chance) -> Decision {
    const DEFECTS_AT: [u32; 19] =
        [1, 6, 7, 17, 22, 23, 26, 29, 30, 31, 33, 38, 39, 45, 49, 54, 55, 58, 61];
    let points = |ago| 2 * past.theirs.ago(ago) as u32 + past.mine.ago(ago) as u32;
    match past.played {
        2 if (points(2), points(1)) == (2, 1) => (D, "You had each defected alone, you first."),
        ..3 => past.copy(),
        _ => defect_if(
            DEFECTS_AT.contains(&(16 * points(1) + 4 * points(2) + points(3))),
            "The last three rounds were on its list of those to punish.",
            "The last three rounds were not on its list of those to punish.",
        ),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Downing {
    /// The other side's cooperations in answer to a C, and to a D.
    answers: [u32; 2],
}

pub(super) const DOWNING: Downing = Downing { answers: [0; 2] };

impl Mind for Downing {
    fn decide(&mut self, past: &Past, _: &mut Chance) -> Decision {
        if past.played > 0 && past.theirs.last() == C {
            self.answers[past.mine.ago(2) as usize] += 1;
        }
        if past.played < 2 {
            return (D, OPENING);
        }
        // The other side's first card counts as the answer to a cooperation. Both opening cards
        // count as defections even if a slip turned them, which keeps that divisor above zero.
        let laid = [past.played - past.mine.defections + 1, past.mine.defections.max(2)];
        let [cooperating, defecting] = [C, D].map(|card| {
            let trust = f64::from(self.answers[card as usize]) / f64::from(laid[card as usize]);
            let earned = |theirs| past.terms.payoffs.earned(card, theirs) as f64;
            trust * earned(C) + (1.0 - trust) * earned(D)
        });
        if cooperating == defecting {
            return (!past.mine.last(), "Both cards seemed to pay alike, so it changed its card.");
        }
        let [defect, cooperate] = [
            "Going by your answers so far, defecting seemed to pay better.",
            "Going by your answers so far, cooperating seemed to pay better.",
        ];
        defect_if(defecting > cooperating, defect, cooperate)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Graaskamp {
    has_given_up: bool,
    /// Every card of the other side's so far has copied its card before.
    is_copied: bool,
    /// Every one has been the same as its own.
    is_twinned: bool,
    /// The rounds played when it will next slip in a defection, or 0.
    next_probe: u32,
}

pub(super) const GRAASKAMP: Graaskamp =
    Graaskamp { has_given_up: false, is_copied: true, is_twinned: true, next_probe: 0 };

impl Mind for Graaskamp {
    fn decide(&mut self, past: &Past, chance: &mut Chance) -> Decision {
        self.is_copied &= past.played < 2 || past.theirs.last() == past.mine.ago(2);
        self.is_twinned &= past.theirs.last() == past.mine.last();
        self.has_given_up |= past.played >= 56 && looks_random(past);
        if past.played == 50 {
            (D, "It tests you in round 51.")
        } else if self.has_given_up {
            RANDOM
        } else if past.played < 56 || self.is_copied || self.is_twinned {
            past.copy()
        } else {
            let is_due = past.played == self.next_probe;
            if is_due || self.next_probe == 0 {
                self.next_probe = past.played + 5 + chance.below(10) as u32;
            }
            defect_if(is_due, PROBED, "It was building trust before its next defection.")
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct SteinAndRapoport {
    seems_random: bool,
}

pub(super) const STEIN_AND_RAPOPORT: SteinAndRapoport = SteinAndRapoport { seems_random: false };

impl Mind for SteinAndRapoport {
    fn decide(&mut self, past: &Past, _: &mut Chance) -> Decision {
        if (past.played + 1).is_multiple_of(15) {
            self.seems_random = looks_random(past);
        }
        match past.played {
            _ if past.ends_within(2) => ENDGAME,
            ..4 => (C, OPENING),
            _ if self.seems_random => RANDOM,
            _ => past.copy(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct TidemanAndChieruzzi {
    /// The rounds played at the last fresh start, since when the rest have been counted.
    fresh_start: Option<u32>,
    punisher: Punisher,
    lead: i64,
    defections: u32,
}

pub(super) const TIDEMAN_AND_CHIERUZZI: TidemanAndChieruzzi = TidemanAndChieruzzi {
    fresh_start: None,
    punisher: punisher(Offence::Defection, Penalty::Growing, 0),
    lead: 0,
    defections: 0,
};

impl Mind for TidemanAndChieruzzi {
    fn decide(&mut self, past: &Past, chance: &mut Chance) -> Decision {
        let (mine, theirs, payoffs) = (past.mine.last(), past.theirs.last(), past.terms.payoffs);
        self.lead += payoffs.earned(mine, theirs) - payoffs.earned(theirs, mine);
        self.defections += theirs as u32;
        if self.lead >= 10
            && theirs == C
            && self.fresh_start.is_none_or(|start| past.played >= start + 20)
            && !past.ends_within(10)
            && chi_squared(self.defections, past.played) >= 9.0
        {
            *self = Self { fresh_start: Some(past.played), ..TIDEMAN_AND_CHIERUZZI };
        }
        match self.fresh_start {
            _ if past.ends_within(2) => ENDGAME,
            Some(start) if past.played < start + 2 => (C, "It was giving you a fresh start."),
            _ => self.punisher.decide(past, chance),
        }
    }
}
