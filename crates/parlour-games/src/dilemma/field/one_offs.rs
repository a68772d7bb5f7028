//! Later strategies that belong to no family. Each keeps its own notes.

use super::first_tournament::ENDGAME;
use super::history_player::{Mind, Past};
use super::{CONTENT, Decision, OPENING, PROBED, card_at, defect_if};
use crate::Chance;
use crate::dilemma::Card::{self, Cooperate as C, Defect as D};

const GAVE_UP: Decision = (D, "It had given up on you.");
const TOLERABLE: &str = "At most a tenth of your cards were defections.";
const PROVOKED: Decision = (C, "It had provoked your defection, so it let it pass.");
pub(super) const TWICE: [&str; 2] =
    ["You had not just defected twice running.", "You had defected twice running."];

fn tit_for_two_tats(past: &Past) -> Decision {
    defect_if(past.theirs.defections_within(2) == 2, TWICE[1], TWICE[0])
}

pub(super) fn forgiving_tit_for_tat(past: &Past, _: &mut Chance) -> Decision {
    let is_tolerable = past.played > 0 && 10 * past.theirs.defections <= past.played;
    if is_tolerable { (C, TOLERABLE) } else { past.copy() }
}

pub(super) fn forgiver(past: &Past, _: &mut Chance) -> Decision {
    let too_many = 10 * past.theirs.defections > past.played;
    defect_if(too_many, "Over a tenth of your cards were defections.", TOLERABLE)
}

pub(super) fn anti_cycler(past: &Past, _: &mut Chance) -> Decision {
    // After the opening, its defections fall in the rounds two past a triangular number.
    let square = 8 * past.played.saturating_sub(1) + 1;
    let defects = past.played > 0 && square.isqrt().pow(2) == square;
    (Card::defect_if(defects), "It followed its pattern.")
}

pub(super) fn alexei(past: &Past, _: &mut Chance) -> Decision {
    if past.ends_within(1) { ENDGAME } else { past.copy() }
}

pub(super) fn eugine_nier(past: &Past, chance: &mut Chance) -> Decision {
    if past.theirs.defections >= 5 { GAVE_UP } else { alexei(past, chance) }
}

pub(super) fn dynamic_two_tits_for_tat(past: &Past, chance: &mut Chance) -> Decision {
    if past.theirs.defections_within(2) == 0 {
        return (C, CONTENT);
    }
    let punishes = chance.below(past.played as usize) < past.theirs.defections as usize;
    defect_if(punishes, "You defected within two rounds.", "By chance, it forgave your defection.")
}

pub(super) fn sneaky_tit_for_tat(past: &Past, _: &mut Chance) -> Decision {
    match past.played {
        ..2 => (C, OPENING),
        _ if past.theirs.defections == 0 => (D, "You had never hit back."),
        _ if past.theirs.last() == D && past.mine.ago(2) == D => PROVOKED,
        _ => past.copy(),
    }
}

#[derive(Clone, Copy)]
pub(super) struct RemorsefulProber {
    /// Whether it probed one round ago, and two.
    pub(super) probes: [bool; 2],
}

impl Mind for RemorsefulProber {
    #[inline]
    fn decide(&mut self, past: &Past, chance: &mut Chance) -> Decision {
        let last = past.theirs.last();
        let probing = past.played > 0 && last == C && chance.below(10) == 0;
        // A probe two rounds ago is what the other side's last card answered.
        let [probed, deserved] = self.probes;
        self.probes = [probing, probed];
        match last {
            C if probing => (D, PROBED),
            D if deserved => PROVOKED,
            _ => past.copy(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Omega {
    pub(super) deadlock: u8,
    pub(super) randomness: i32,
}

impl Mind for Omega {
    #[inline]
    fn decide(&mut self, past: &Past, _: &mut Chance) -> Decision {
        let (last, before) = (past.theirs.last(), past.theirs.ago(2));
        if past.played < 2 {
            return past.copy();
        }
        if self.deadlock >= 3 {
            self.deadlock = if self.deadlock == 3 { 4 } else { 0 };
            return (C, "It cooperated to break a cycle of revenge.");
        }
        self.randomness += i32::from(last != before) + i32::from(last != past.mine.last())
            - i32::from(last == C && before == C);
        if self.randomness >= 8 {
            return (D, "Your cards looked too erratic to trust.");
        }
        self.deadlock = if last == before { 0 } else { self.deadlock + 1 };
        past.copy()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Adaptive {
    /// All that it has earned with C, and with D.
    pub(super) earned: [i64; 2],
}

impl Mind for Adaptive {
    fn decide(&mut self, past: &Past, _: &mut Chance) -> Decision {
        let mine = past.mine.last();
        if past.played > 0 {
            self.earned[mine as usize] += past.terms.payoffs.earned(mine, past.theirs.last());
        }
        match card_at("CCCCCCDDDDD", past.played) {
            Some(card) => (card, OPENING),
            None => defect_if(
                self.earned[1] >= self.earned[0],
                "Defecting had earned it at least as much as cooperating.",
                "Cooperating had earned it more than defecting.",
            ),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct AdaptiveTitForTat {
    /// From 0 for a side that always defects to 1 for one that always cooperates.
    pub(super) opinion: f64,
}

impl Mind for AdaptiveTitForTat {
    fn decide(&mut self, past: &Past, _: &mut Chance) -> Decision {
        if past.played > 0 {
            self.opinion += (f64::from(!past.theirs.last() as u8) - self.opinion) / 2.0;
        }
        defect_if(self.opinion < 0.5, "Its opinion of you was low.", "Its opinion of you was good.")
    }
}

/// How a strategy that sorts its opponents has chosen to play this one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Policy {
    Copy,
    Defect,
    TitForTwoTats,
    /// Opens each six rounds with two cooperations, and then copies.
    Reconcile,
    /// Opens each six rounds with a defection, and then cooperates.
    Jolt,
}

impl Policy {
    fn decide(self, past: &Past) -> Decision {
        match self {
            Self::Defect => (D, "It had judged you not worth cooperating with."),
            Self::TitForTwoTats => tit_for_two_tats(past),
            Self::Reconcile if past.played % 6 < 2 => (C, "It was trying to end a feud."),
            Self::Jolt => {
                let defects = past.played.is_multiple_of(6);
                (Card::defect_if(defects), "It took you for Win-Stay Lose-Shift.")
            }
            Self::Copy | Self::Reconcile => past.copy(),
        }
    }
}

/// Sorts the other side after every six rounds, by its six cards as a binary number.
#[derive(Clone, Copy)]
pub(super) struct AdaptivePavlov {
    pub(super) sort: fn(u64) -> Option<Policy>,
    pub(super) policy: Option<Policy>,
}

pub(super) fn sort_of_2006(cards: u64) -> Option<Policy> {
    match cards {
        0b000000 => Some(Policy::Copy),
        0b111111 => Some(Policy::Defect),
        0b101010 => Some(Policy::Reconcile),
        0b110110 => Some(Policy::Jolt),
        _ => None,
    }
}

pub(super) fn sort_of_2011(cards: u64) -> Option<Policy> {
    match cards.count_ones() {
        0 => Some(Policy::Copy),
        1 | 2 => None,
        3 => Some(Policy::TitForTwoTats),
        _ => Some(Policy::Defect),
    }
}

impl Mind for AdaptivePavlov {
    fn decide(&mut self, past: &Past, _: &mut Chance) -> Decision {
        if past.played > 0 && past.played.is_multiple_of(6) {
            self.policy =
                (self.sort)(past.theirs.latest(6)).or(self.policy).or(Some(Policy::Defect));
        }
        self.policy.unwrap_or(Policy::Copy).decide(past)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Mem2 {
    pub(super) policy: Policy,
    /// How often it has chosen to defect.
    pub(super) fallings_out: u8,
}

impl Mind for Mem2 {
    fn decide(&mut self, past: &Past, _: &mut Chance) -> Decision {
        if past.played.is_multiple_of(2) && self.fallings_out < 2 {
            self.policy = match (past.mine.latest(2), past.theirs.latest(2)) {
                (0b00, 0b00) => Policy::Copy,
                (0b01, 0b10) | (0b10, 0b01) => Policy::TitForTwoTats,
                _ => Policy::Defect,
            };
            self.fallings_out += u8::from(self.policy == Policy::Defect);
        }
        self.policy.decide(past)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Grumpy {
    pub(super) is_grumpy: bool,
}

impl Mind for Grumpy {
    fn decide(&mut self, past: &Past, _: &mut Chance) -> Decision {
        let (defections, cooperations) =
            (past.theirs.defections, past.played - past.theirs.defections);
        if defections.abs_diff(cooperations) > 10 {
            self.is_grumpy = defections > cooperations;
        }
        defect_if(self.is_grumpy, "Your defections had made it grumpy.", "It was not grumpy.")
    }
}

#[derive(Clone, Copy)]
pub(super) struct ForgetfulFoolMeOnce {
    pub(super) remembered: u32,
}

impl Mind for ForgetfulFoolMeOnce {
    fn decide(&mut self, past: &Past, chance: &mut Chance) -> Decision {
        self.remembered += past.theirs.last() as u32;
        if chance.below(20) == 0 {
            self.remembered = 0;
        }
        let [two, fewer] = [
            "It remembered two of your defections.",
            "It remembered at most one of your defections.",
        ];
        defect_if(self.remembered > 1, two, fewer)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Prober4 {
    /// The other side's defections against its D, less those against its C.
    pub(super) balance: i32,
}

impl Mind for Prober4 {
    fn decide(&mut self, past: &Past, _: &mut Chance) -> Decision {
        if let Some(card) = card_at("CCDCDDDCCDCDCCDCDDCD", past.played) {
            self.balance += past.theirs.last() as i32 * (2 * past.mine.last() as i32 - 1);
            return (card, OPENING);
        }
        match past.played {
            _ if self.balance.abs() <= 2 => (D, "Your defections seemed unrelated to its own."),
            ..25 => (C, "It offered peace after testing you."),
            _ => past.copy(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Michaelos {
    pub(super) has_given_up: bool,
}

impl Mind for Michaelos {
    fn decide(&mut self, past: &Past, chance: &mut Chance) -> Decision {
        let exploited = past.mine.last() == D && past.theirs.last() == C;
        self.has_given_up |= exploited && chance.below(2) == 0;
        if self.has_given_up { GAVE_UP } else { alexei(past, chance) }
    }
}
