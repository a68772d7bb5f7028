//! The kind of error that cost a player most, and the lesson that teaches better.

use super::reasons::{Choice, never_placed};
use super::wording::Names;
use crate::quoridor::{Move, Position};
use crate::session::{CERTAIN, Game, Record, Review, SLIP};
use crate::text::list;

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
    /// What in this game shows it.
    pub evidence: String,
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
    LostJump,
    Detour,
    WrongWay,
}

impl Cause {
    fn of(choice: &Choice) -> Self {
        let Choice { played, better, .. } = choice;
        let is_jumped = choice.threat().is_some_and(|threat| played.gains_by_jump(threat.index));
        let length = |line: &super::Forecast| line.lengths(0, line.mover(0)).1;
        match (played.moves[0], better.moves[0]) {
            _ if is_jumped || better.gains_by_jump(0) => Self::LostJump,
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
                ["Use your fences", "A fence was better than a step", "fences", "Fences"]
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
            Self::LostJump => [
                "See who will jump whom",
                "A jump was missed or allowed",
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

impl Habit {
    /// The habit that lost a seat most of its chances, if it lost any to speak of. Slips too small
    /// for a mark count too, since a game can be lost by those alone.
    pub fn of(review: &Review<Position>, record: &Record<Position>, seat: usize) -> Option<Self> {
        let length = review.marks().len();
        let slip = |ply| {
            let loss = Some(review.loss(record, ply)).filter(|&loss| loss >= SLIP / 2)?;
            let insights = [&review.judgement(ply)?.insight, &review.judgement(ply + 1)?.insight];
            Some((ply, Cause::of(&Choice::new(record, ply, insights)?), usize::from(loss)))
        };
        let own = (0..length).filter(|&ply| record.position(ply).to_move() == seat);
        let slips: Vec<(usize, Cause, usize)> = own.filter_map(slip).collect();
        let is_losing = review.chance(length, seat)? < CERTAIN / 10;
        let wanted_fence = |cause| matches!(cause, Cause::WalkedOn | Cause::LeftRouteOpen);
        // Until the game is over, the fences may yet be used.
        let kept = never_placed(record, length, seat)
            .filter(|_| record.outcome(length).is_some())
            .filter(|_| is_losing || slips.iter().any(|slip| wanted_fence(slip.1)));
        let total =
            |cause| slips.iter().filter(|slip| slip.1 == cause).map(|slip| slip.2).sum::<usize>();
        let cause = match kept {
            Some(_) => Cause::KeptEveryFence,
            None => slips.iter().map(|slip| slip.1).max_by_key(|&cause| total(cause))?,
        };

        let [advice, what, lesson, lesson_title] = cause.words();
        let shows_it = |other| if kept.is_some() { wanted_fence(other) } else { other == cause };
        let cited = slips.iter().filter(|slip| shows_it(slip.1)).take(MOST_CITED);
        let rounds: Vec<usize> = cited.map(|slip| record.move_number(slip.0).round).collect();
        let mut sentences =
            Vec::from_iter(kept.map(|fences| Names::of(record).kept(seat, fences, true)));
        if !rounds.is_empty() {
            let moves = if rounds.len() == 1 { "move" } else { "moves" };
            sentences.push(format!("{what} at {moves} {}.", list(rounds, "and")));
        }
        Some(Self { advice, evidence: sentences.join(" "), lesson, lesson_title })
    }
}
