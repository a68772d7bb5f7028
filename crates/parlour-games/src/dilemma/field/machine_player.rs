//! Plays any machine, be it built in or a player's own.

use super::{Decision, OPENING, PROBED};
use crate::Chance;
use crate::dilemma::Card::{self, Cooperate as C, Defect as D};
use crate::dilemma::{Fault, Machine, Mood, Player};

/// How many values a draw can take.
const DRAWS: f64 = (1u64 << 32) as f64;

/// A mood, made ready for play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::dilemma) struct Step {
    usual: Card,
    /// A draw under this lays the other card. Nothing is drawn if it is 0.
    other_below: u32,
    /// A byte for each of CC, CD, DC and DD, from the lowest.
    next: u32,
}

impl Step {
    pub(super) fn new(cooperation: f64, next: [u8; 4]) -> Self {
        let (usual, other) =
            if cooperation >= 0.5 { (C, 1.0 - cooperation) } else { (D, cooperation) };
        // Rounding up makes one chance in n the very draws for which `Chance::below(n)` is 0.
        let other_below = (other * DRAWS + 0.999) as u32;
        Self { usual, other_below, next: u32::from_le_bytes(next) }
    }

    pub(super) fn of(mood: Mood) -> Self {
        let cooperation = match mood.cooperation {
            33 => 1.0 / 3.0,
            67 => 2.0 / 3.0,
            percent => f64::from(percent) / 100.0,
        };
        Self::new(cooperation, mood.next)
    }

    #[inline(always)]
    pub(in crate::dilemma) fn after(self, mine: Card, theirs: Card) -> u8 {
        (self.next >> (16 * mine as u32 + 8 * theirs as u32)) as u8
    }

    pub(in crate::dilemma) fn is_certain(self) -> bool {
        self.other_below == 0
    }

    /// Its chance of cooperating, to the nearest point.
    pub(in crate::dilemma) fn percent(self) -> u8 {
        let other = ((u64::from(self.other_below) * 100 + (1 << 31)) >> 32) as u8;
        if self.usual == C { 100 - other } else { other }
    }
}

/// Why a machine cooperates and why it defects, for those with no plainer reasons to give.
pub(super) const BY_MOOD: [&str; 2] = [
    "The cards so far had put it in a mood to cooperate.",
    "The cards so far had put it in a mood to defect.",
];

/// A machine in the course of a game.
pub(in crate::dilemma) struct MachinePlayer {
    steps: Vec<Step>,
    reasons: [&'static str; 2],
    /// None before the first round, when it is in its first mood.
    mood: Option<u8>,
    step: Step,
    chance: Chance,
}

impl MachinePlayer {
    /// There is at least one step, and each leads only to others among them.
    pub(super) fn new(steps: Vec<Step>, reasons: [&'static str; 2]) -> Self {
        Self { step: steps[0], steps, reasons, mood: None, chance: Chance::new(0) }
    }

    pub(in crate::dilemma) fn of(machine: &Machine) -> Self {
        Self::new(machine.moods().iter().copied().map(Step::of).collect(), BY_MOOD)
    }

    /// The machine that plays exactly so, if there is one.
    pub(in crate::dilemma) fn to_machine(&self) -> Option<Machine> {
        let mood = |&step: &Step| {
            let mood = Mood::new(step.percent(), step.next.to_le_bytes());
            (Step::of(mood) == step).then_some(mood)
        };
        Machine::new(self.steps.iter().map(mood).collect::<Option<_>>()?).ok()
    }

    /// The place of the mood that it is in, and that mood.
    pub(in crate::dilemma) fn mood(&self) -> (usize, Step) {
        (self.mood.unwrap_or_default().into(), self.step)
    }

    #[inline(always)]
    fn card(&mut self) -> Card {
        let Step { usual, other_below, .. } = self.step;
        let other = other_below != 0 && ((self.chance.bits() >> 32) as u32) < other_below;
        Card::defect_if((usual == D) != other)
    }

    pub(in crate::dilemma) fn decide(&mut self) -> Decision {
        let card = self.card();
        let reason = match card {
            _ if self.steps.len() == 1 => self.reasons[card as usize],
            C if card != self.step.usual => "By chance, it cooperated.",
            D if card != self.step.usual => PROBED,
            _ if self.mood.is_none() => OPENING,
            _ => self.reasons[card as usize],
        };
        (card, reason)
    }
}

impl Player for MachinePlayer {
    #[inline]
    fn begin(&mut self, seed: u64) {
        (self.mood, self.step, self.chance) = (None, self.steps[0], Chance::new(seed));
    }

    #[inline(always)]
    fn play(&mut self) -> Result<Card, Fault> {
        Ok(self.card())
    }

    #[inline(always)]
    fn observe(&mut self, mine: Card, theirs: Card) {
        let mood = self.step.after(mine, theirs);
        (self.mood, self.step) = (Some(mood), self.steps[usize::from(mood)]);
    }
}
