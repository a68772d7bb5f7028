//! Plays any machine, be it built in or a player's own.

use super::{Decision, OPENING, PROBED};
use crate::Chance;
use crate::dilemma::Card::{self, Cooperate as C, Defect as D};
use crate::dilemma::player::Side;
use crate::dilemma::{Fault, Machine, Mood};

/// How many values a draw can take.
const DRAWS: f64 = (1u64 << 32) as f64;

/// Room for any machine's moods. A power of two, so that finding one needs no check.
const ROOM: usize = Machine::MAX_MOODS.next_power_of_two();

/// A mood, made ready for play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::dilemma) struct Step {
    /// Its likelier card: 0 for C and 1 for D.
    usual: u32,
    /// A draw under this lays the other card. Nothing is drawn if it is 0.
    other_below: u32,
    /// A byte for each of CC, CD, DC and DD, from the lowest.
    next: u32,
}

impl Step {
    pub(super) fn new(cooperation: f64, next: [u8; 4]) -> Self {
        let (usual, other) =
            if cooperation >= 0.5 { (0, 1.0 - cooperation) } else { (1, cooperation) };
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

    pub(in crate::dilemma) fn after(self, mine: Card, theirs: Card) -> u8 {
        self.next.to_le_bytes()[2 * mine as usize + theirs as usize]
    }

    pub(in crate::dilemma) fn is_certain(self) -> bool {
        self.other_below == 0
    }

    /// Its chance of cooperating, to the nearest point.
    pub(in crate::dilemma) fn percent(self) -> u8 {
        let other = ((u64::from(self.other_below) * 100 + (1 << 31)) >> 32) as u8;
        if self.usual == 0 { 100 - other } else { other }
    }
}

/// Why a machine cooperates and why it defects, for those with no plainer reasons to give.
pub(super) const BY_MOOD: [&str; 2] = [
    "The cards so far had put it in a mood to cooperate.",
    "The cards so far had put it in a mood to defect.",
];

/// A machine in the course of a game.
pub(in crate::dilemma) struct MachinePlayer {
    /// Its moods, and then padding.
    steps: Box<[Step; ROOM]>,
    moods: usize,
    reasons: [&'static str; 2],
    mood: usize,
    has_played: bool,
    /// Boxed to keep it out of the registers, since most moods never draw.
    chance: Box<Chance>,
}

impl MachinePlayer {
    /// There is at least one step, and each leads only to others among them.
    pub(super) fn new(steps: Vec<Step>, reasons: [&'static str; 2]) -> Self {
        let (step, moods) = (steps[0], steps.len());
        let steps = Box::new(std::array::from_fn(|mood| steps.get(mood).copied().unwrap_or(step)));
        Self { steps, moods, reasons, mood: 0, has_played: false, chance: Box::new(Chance::new(0)) }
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
        Machine::new(self.steps[..self.moods].iter().map(mood).collect::<Option<_>>()?).ok()
    }

    /// The place of the mood that it is in, and that mood.
    pub(in crate::dilemma) fn mood(&self) -> (usize, Step) {
        (self.mood, self.step())
    }

    #[inline(always)]
    fn step(&self) -> Step {
        self.steps[self.mood % ROOM]
    }

    #[inline(always)]
    fn card(&mut self) -> u32 {
        match self.step() {
            Step { usual, other_below: 0, .. } => usual,
            Step { usual, other_below, .. } => {
                usual ^ u32::from(((self.chance.bits() >> 32) as u32) < other_below)
            }
        }
    }

    pub(in crate::dilemma) fn decide(&mut self) -> Decision {
        let number = self.card();
        let (card, is_usual) = (Card::defect_if(number == 1), number == self.step().usual);
        let reason = match card {
            _ if self.moods == 1 => self.reasons[card as usize],
            C if !is_usual => "By chance, it cooperated.",
            D if !is_usual => PROBED,
            _ if !self.has_played => OPENING,
            _ => self.reasons[card as usize],
        };
        (card, reason)
    }
}

impl Side for MachinePlayer {
    #[inline]
    fn start(&mut self, seed: u64) {
        (self.mood, self.has_played, *self.chance) = (0, false, Chance::new(seed));
    }

    #[inline(always)]
    fn lay(&mut self) -> Result<u32, Fault> {
        Ok(self.card())
    }

    #[inline(always)]
    fn see(&mut self, mine: u32, theirs: u32) {
        self.mood = (self.step().next >> (16 * mine + 8 * theirs)) as usize % ROOM;
        self.has_played = true;
    }
}
