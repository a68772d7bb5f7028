//! The kind of error that cost a player most, and the lesson that teaches better.

use super::forecast::is_jump;
use super::reasons::{Choice, never_placed};
use super::wording::Names;
use crate::quoridor::{Move, Position};
use crate::session::{CERTAIN, Game, Record, Review, SLIP};

#[cfg(test)]
#[path = "../../../tests/quoridor/private/habit.rs"]
mod tests;

/// How many of a habit's moves are named.
const MOST_CITED: usize = 4;

/// One thing for a player to work on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Habit {
    /// What to do, in a few words.
    pub advice: &'static str,
    /// What in this game shows it. If there are `steps`, their numbers finish the sentence.
    pub evidence: String,
    /// The marked errors that show it.
    pub steps: Vec<usize>,
    /// The id of its lesson.
    pub lesson: &'static str,
    /// That lesson's title.
    pub lesson_title: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    KeptEveryFence,
    WalkedOn,
    LeftRouteOpen,
    SpentFence,
    WeakerFence,
    MissedJump,
    AllowedJump,
    Detour,
    WrongWay,
}

impl Cause {
    fn of(choice: &Choice) -> Self {
        let Choice { played, better, .. } = choice;
        let is_jumped = choice.threat().is_some_and(|threat| played.gains_by_jump(threat.index));
        let has_jumped = is_jump(&played.positions[0], played.moves[0]);
        let length = |line: &super::Forecast| line.lengths(0, line.mover(0)).1;
        match (played.moves[0], better.moves[0]) {
            _ if better.gains_by_jump(0) && !has_jumped => Self::MissedJump,
            _ if is_jumped => Self::AllowedJump,
            (Move::Fence(_), Move::Fence(_)) => Self::WeakerFence,
            (Move::Fence(_), _) => Self::SpentFence,
            (_, Move::Fence(_)) if better.victim(0).is_some() => Self::WalkedOn,
            (_, Move::Fence(_)) => Self::LeftRouteOpen,
            _ if length(played) > length(better) => Self::Detour,
            _ => Self::WrongWay,
        }
    }

    /// The advice, what happened, and the lesson's id and title.
    fn words(self) -> [&'static str; 4] {
        match self {
            Self::KeptEveryFence => {
                ["Use your fences", "A fence was better than a step", "gain", "When a fence gains"]
            }
            Self::WalkedOn => [
                "Count the race before you walk",
                "A fence across a rival’s route was better than a step",
                "race",
                "Counting the race",
            ],
            Self::LeftRouteOpen => [
                "Make your own route safe",
                "A quiet fence was better than a step",
                "behind",
                "Fence behind yourself",
            ],
            Self::SpentFence => [
                "Keep a fence until it counts",
                "A step was better than a fence",
                "saving",
                "Save your fences",
            ],
            Self::WeakerFence => [
                "Compare fences before you place one",
                "Another fence was better",
                "gain",
                "When a fence gains",
            ],
            Self::MissedJump => {
                ["Look for the jump", "A jump was missed", "who-jumps", "Who jumps whom"]
            }
            Self::AllowedJump => [
                "See who will jump whom",
                "A rival was allowed a jump",
                "who-jumps",
                "Who jumps whom",
            ],
            Self::Detour => [
                "Keep to your shortest route",
                "A more direct step was better",
                "race",
                "Counting the race",
            ],
            Self::WrongWay => [
                "Ask which way can be closed",
                "A step another way was better",
                "two-routes",
                "Two routes against one",
            ],
        }
    }
}

/// A move that gave chances away.
struct Slip {
    ply: usize,
    cause: Cause,
    loss: usize,
    wanted_fence: bool,
}

impl Habit {
    /// The habit behind a seat's errors. Slips too small for a mark count only in a game that was
    /// lost by those alone.
    pub fn of(review: &Review<Position>, record: &Record<Position>, seat: usize) -> Option<Self> {
        let length = review.marks().len();
        let is_losing = review.chance(length, seat)? < CERTAIN / 10;
        let own = (0..length).filter(|&ply| record.position(ply).to_move() == seat);
        let has_erred = own.clone().any(|ply| review.marks()[ply].is_error());
        let least = if is_losing && !has_erred { SLIP / 2 } else { SLIP };
        let slip = |ply| {
            let loss = Some(review.loss(record, ply)).filter(|&loss| loss >= least)?.into();
            let insights = [&review.judgement(ply)?.insight, &review.judgement(ply + 1)?.insight];
            let choice = Choice::new(record, ply, insights)?;
            Some(Slip { ply, cause: Cause::of(&choice), loss, wanted_fence: choice.wanted_fence() })
        };
        let slips: Vec<Slip> = own.filter_map(slip).collect();
        // Until the game is over, the fences may yet be used.
        let kept = never_placed(record, length, seat)
            .filter(|_| record.outcome(length).is_some())
            .filter(|_| is_losing || slips.iter().any(|slip| slip.wanted_fence));
        let total = |cause| {
            slips.iter().filter(|slip| slip.cause == cause).map(|slip| slip.loss).sum::<usize>()
        };
        let cause = match kept {
            Some(_) => Cause::KeptEveryFence,
            None => slips.iter().map(|slip| slip.cause).max_by_key(|&cause| total(cause))?,
        };

        let [advice, what, lesson, lesson_title] = cause.words();
        let shows_it = |slip: &&Slip| {
            has_erred && if kept.is_some() { slip.wanted_fence } else { slip.cause == cause }
        };
        let steps: Vec<_> =
            slips.iter().filter(shows_it).take(MOST_CITED).map(|it| it.ply).collect();
        let mut sentences =
            Vec::from_iter(kept.map(|fences| Names::of(record).kept(seat, fences, true)));
        match steps.len() {
            0 if kept.is_some() => {}
            0 => sentences
                .push("No move was an error, but small slips of this kind cost most.".into()),
            1 => sentences.push(format!("{what} at move")),
            _ => sentences.push(format!("{what} at moves")),
        }
        Some(Self { advice, evidence: sentences.join(" "), steps, lesson, lesson_title })
    }
}
