//! What a page asks its worker, and how the worker answers.

use serde::{Deserialize, Serialize};

use super::{Effort, Game, Judgement, KeyError, Keys, Record, RecordError, Seat, Thinker};
use crate::{Chance, Clock};

/// A question about the last position of a link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub(super) link: String,
    /// How hard to judge the position, or `None` to ask for the computer's move.
    pub(super) effort: Option<Effort>,
    /// Which of a review's stages of search is meant.
    #[serde(default)]
    pub(super) stage: usize,
}

/// The answer to a [`Question`]. The computer's move comes as a judgement with only a `best`.
pub type Answer<G> = Judgement<<G as Game>::Insight>;

impl Question {
    /// Whether it asks for a judgement, rather than for the computer's move.
    pub fn is_for_coach(&self) -> bool {
        self.effort.is_some()
    }

    /// Answers the question, calling `report` with whatever is known early.
    ///
    /// # Errors
    /// If it makes no sense, which happens only when page and worker differ in version.
    pub fn answer<T: Thinker>(
        &self,
        thinker: &mut T,
        clock: &dyn Clock,
        report: &mut dyn FnMut(Answer<T::Game>),
    ) -> Result<Answer<T::Game>, RecordError> {
        let record = Record::<T::Game>::from_keys(&Keys::parse(&self.link)?)?;
        let (position, ply) = (record.end(), record.steps().len());
        if position.outcome().is_some() {
            return Ok(Judgement::of_ending(&record, position));
        }
        let step = match (self.effort, record.seat_to_move(ply)) {
            (Some(Effort::Review), _) => {
                return Ok(thinker.review(position, self.stage, clock, report));
            }
            (Some(effort), _) => return Ok(thinker.judge(position, effort, clock, report)),
            (None, Seat::Computer(opponent)) => {
                // One stream for each ply makes a reply the same after a reload or an undo.
                let mut chance = Chance::stream(record.seed(), ply as u64);
                thinker.choose(position, opponent, &mut chance, clock)
            }
            (None, Seat::Human) => None,
        };
        let step = step.ok_or_else(|| KeyError::new("No opponent can play this seat."))?;
        Ok(Judgement { best: Some(step.to_string()), ..Judgement::default() })
    }
}
