//! Strategies that remember one round. They play as machines with a mood for each distinct chance.

use super::{MachinePlayer, Recipe, Step, Terms};
use crate::dilemma::Payoffs;
use crate::dilemma::built_in::BuiltInPlayer;

pub(super) struct MemoryOne {
    /// The chance of cooperating in the first round.
    first: f64,
    /// That after CC, CD, DC and DD, with its own card first.
    after: [f64; 4],
    reasons: [&'static str; 2],
}

pub(super) const fn memory_one(first: f64, after: [f64; 4]) -> MemoryOne {
    MemoryOne { first, after, reasons: ["It went by the last round alone."; 2] }
}

impl MemoryOne {
    pub(super) const fn because(self, reason: &'static str) -> Self {
        Self { reasons: [reason; 2], ..self }
    }
}

impl Recipe for MemoryOne {
    fn seat(&self, _: Terms) -> BuiltInPlayer {
        let mut chances = vec![self.first];
        let next = self.after.map(|chance| {
            chances.iter().position(|&known| known == chance).unwrap_or_else(|| {
                chances.push(chance);
                chances.len() - 1
            }) as u8
        });
        let steps = chances.iter().map(|&chance| Step::new(chance, next)).collect();
        BuiltInPlayer::Machine(MachinePlayer::new(steps, self.reasons))
    }
}

/// Makes the other side's long-run score, less a baseline, `slope` times its own, less the same.
pub(super) struct ZeroDeterminant {
    pub(super) slope: f64,
    /// From 0 for the score of mutual defection to 1 for that of mutual cooperation.
    pub(super) baseline: f64,
    /// Press and Dyson's φ at payoffs 3,0,5,1. At others it is the same part of the most possible.
    pub(super) scale: f64,
}

impl ZeroDeterminant {
    /// In proportion, how likely it is to change its card after CC, CD, DC and DD.
    fn changes(&self, payoffs: Payoffs) -> [f64; 4] {
        let [reward, sucker, temptation, punishment] = payoffs.to_array().map(f64::from);
        let baseline = punishment + self.baseline * (reward - punishment);
        let excess = |own: f64, other: f64| (other - baseline) - self.slope * (own - baseline);
        [
            excess(reward, reward),
            excess(sucker, temptation),
            -excess(temptation, sucker),
            -excess(punishment, punishment),
        ]
    }
}

impl Recipe for ZeroDeterminant {
    fn seat(&self, terms: Terms) -> BuiltInPlayer {
        let most = |changes: [f64; 4]| changes.into_iter().fold(0.0, f64::max);
        let (published, wanted) = (self.changes(Payoffs::AXELROD), self.changes(terms.payoffs));
        // Under some payoffs no chances can hold the scores to its line.
        let is_possible = most(wanted) > 0.0 && wanted.iter().all(|&change| change >= 0.0);
        let changes = if is_possible { wanted } else { published };
        let scale = self.scale * most(published) / most(changes);
        let [cc, cd, dc, dd] = changes.map(|change| scale * change);
        memory_one(1.0, [1.0 - cc, 1.0 - cd, dc, dd]).seat(terms)
    }
}
