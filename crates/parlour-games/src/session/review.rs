//! Marks a game's moves by what each did to its player's winning chances.

use super::judgements::{Judgements, Task};
use super::{Answer, CERTAIN, Game, Record};

/// Losing this much of one's chances, or twice or thrice as much, earns a mark.
pub(crate) const SLIP: u16 = CERTAIN / 10;

/// A chance in whole points. Halves round to even, so that two players' figures add up to 100, and
/// only a certainty is 0 or 100.
#[doc(hidden)]
pub fn percentage(chance: u16) -> usize {
    let rounded = usize::from(chance + 4 + chance / 10 % 2) / 10;
    if chance == 0 || chance >= CERTAIN { rounded } else { rounded.clamp(1, 99) }
}

/// What the coach makes of a step, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mark {
    /// It kept its player's chances.
    Good,
    /// Its player had no chances left to lose.
    AlreadyLost,
    /// The search gave up on the position before or after it.
    Undecided,
    /// It lost 0.1 of its player's chances.
    Inaccuracy,
    /// It lost 0.2.
    Mistake,
    /// It lost 0.3 or more, or 0.1 that was all there was.
    Blunder,
}

impl Mark {
    /// The mark in words.
    pub fn name(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::AlreadyLost => "already lost",
            Self::Undecided => "undecided",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    /// Whether there was a clearly better step.
    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }

    fn of(before: Option<u16>, after: Option<u16>, was_best: bool) -> Self {
        let Some((before, after)) = before.zip(after) else { return Self::Undecided };
        match before.saturating_sub(after) / SLIP {
            _ if before == 0 => Self::AlreadyLost,
            // A drop after the coach's own choice is its horizon, and no fault of the player's.
            _ if was_best => Self::Good,
            0 => Self::Good,
            _ if after == 0 => Self::Blunder,
            1 => Self::Inaccuracy,
            2 => Self::Mistake,
            _ => Self::Blunder,
        }
    }
}

/// The verdicts on a game's moves.
#[derive(Clone, Debug)]
pub struct Review<G: Game> {
    judgements: Judgements<G>,
    /// The stage of each position's judgement that the verdicts rest on.
    stages: Vec<usize>,
    /// How many stages were complete when the verdicts were drawn.
    revision: usize,
    marks: Vec<Mark>,
    deciding: Option<usize>,
}

impl<G: Game> Review<G> {
    /// Every position of `judgements` has been judged.
    pub(super) fn new(record: &Record<G>, judgements: Judgements<G>) -> Self {
        let (stages, marks) = (Vec::new(), Vec::new());
        let mut review = Self { judgements, stages, revision: 0, marks, deciding: None };
        review.revise(record);
        review
    }

    /// Takes a deeper judgement, and says whether the verdicts have been drawn afresh.
    pub(super) fn deepen(&mut self, record: &Record<G>, task: Task, answer: Answer<G>) -> bool {
        self.judgements.add(task, answer);
        self.revise(record)
    }

    /// Verdicts change only when a stage is complete. In between they would flicker, each move
    /// being measured by a deep search on one side and a shallow one on the other.
    fn revise(&mut self, record: &Record<G>) -> bool {
        let complete =
            self.judgements.wanted(record).next().map_or(G::REVIEW_STAGES, |it| it.stage);
        if complete <= self.revision {
            return false;
        }
        self.revision = complete;
        let positions = self.judgements.positions().iter();
        self.stages = positions.map(|stages| stages.len().min(complete) - 1).collect();
        let mark = |ply| {
            let chance = |after| self.chance(after, record.position(ply).to_move());
            Mark::of(chance(ply), chance(ply + 1), self.was_best(record, ply))
        };
        self.marks = (0..self.stages.len() - 1).map(mark).collect();
        self.deciding = self.find_deciding(record);
        true
    }

    pub(super) fn judgements(&self) -> &Judgements<G> {
        &self.judgements
    }

    /// A number that grows whenever deeper searches change the verdicts.
    #[doc(hidden)]
    pub fn revision(&self) -> usize {
        self.revision
    }

    /// The judgement of the position after `ply` steps.
    #[doc(hidden)]
    pub fn judgement(&self, ply: usize) -> Option<&Answer<G>> {
        self.judgements.positions().get(ply)?.get(self.stage(ply)?)
    }

    /// The stage of search that it came from.
    pub(super) fn stage(&self, ply: usize) -> Option<usize> {
        self.stages.get(ply).copied()
    }

    fn was_best(&self, record: &Record<G>, ply: usize) -> bool {
        self.best(record, ply).is_some_and(|best| record.steps().get(ply) == Some(&best))
    }

    /// How much of its player's chances the step at `ply` gave away.
    pub(crate) fn loss(&self, record: &Record<G>, ply: usize) -> u16 {
        let chance = |after| self.chance(after, record.position(ply).to_move());
        let chances = chance(ply).zip(chance(ply + 1)).filter(|_| !self.was_best(record, ply));
        chances.map_or(0, |(before, after)| before.saturating_sub(after))
    }

    /// How well a seat played, from 0 to 100, if it moved at all. A move scores less the more that
    /// it gave away, and counts for little if the game was lost before it or still won after it.
    #[doc(hidden)]
    pub fn accuracy(&self, record: &Record<G>, seat: usize) -> Option<usize> {
        const RUIN: u64 = CERTAIN as u64 / 2;
        let (mut score, mut weight) = (0, 0);
        for ply in (0..self.marks.len()).filter(|&ply| record.position(ply).to_move() == seat) {
            let (before, loss) = (self.chance(ply, seat)?, self.loss(record, ply));
            let stake = before.min(CERTAIN.saturating_sub(before - loss)) + SLIP / 10;
            score += u64::from(stake) * RUIN.saturating_sub(loss.into()).pow(2);
            weight += u64::from(stake) * RUIN.pow(2);
        }
        (100 * score).checked_div(weight).map(|accuracy| accuracy as usize)
    }

    /// The deciding step and the other errors that gave most away, up to a number, as they came.
    #[doc(hidden)]
    pub fn turning_points(&self, record: &Record<G>, most: usize) -> Vec<usize> {
        let errors = (0..self.marks.len()).filter(|&ply| self.marks[ply].is_error());
        let weigh = |ply| (self.deciding == Some(ply), self.loss(record, ply), ply);
        let errors: Vec<_> = errors.map(weigh).collect();
        let is_great =
            |own: &&_| errors.iter().filter(|other| other > own).take(most).count() < most;
        errors.iter().filter(is_great).map(|&(.., ply)| ply).collect()
    }

    /// The worst error by a player who is not winning at the end, preferring one that they never
    /// recovered from.
    fn find_deciding(&self, record: &Record<G>) -> Option<usize> {
        let end = self.marks.len();
        let weight = |ply: usize| {
            let seat = record.position(ply).to_move();
            let (before, after) = (self.chance(ply, seat)?, self.chance(ply + 1, seat)?);
            let later = (ply + 1..=end).filter_map(|later| self.chance(later, seat));
            let lasting = later.max()? + SLIP <= before;
            (self.chance(end, seat)? <= CERTAIN / 2).then_some((lasting, before - after, ply))
        };
        let errors = (0..end).filter(|&ply| self.marks[ply].is_error());
        errors.filter_map(weight).max().map(|(.., ply)| ply)
    }

    /// The mark of each step.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The step that decided the game, if one did.
    pub fn deciding(&self) -> Option<usize> {
        self.deciding
    }

    /// A seat's winning chances after `ply` steps, if they are known.
    pub fn chance(&self, ply: usize, seat: usize) -> Option<u16> {
        self.judgement(ply)?.chances.get(seat).copied()
    }

    pub(super) fn best(&self, record: &Record<G>, ply: usize) -> Option<G::Move> {
        self.judgement(ply)?.best_step(record.position(ply))
    }
}
