//! The player's puzzle rating in a game, and which puzzle to offer next.

use std::collections::{BTreeMap, BinaryHeap};

use super::entry::Event;
use super::{Date, Outcome, Progress, Subject};
use crate::text::stable_hash;

const FIRST_RATING: f64 = 1000.0;
/// A missed puzzle comes round the next day, or after this many others.
const PUZZLES_BETWEEN: usize = 5;
/// Puzzles within this of the player's rating all suit them equally.
const NEAR_ENOUGH: u16 = 75;

/// The player's rating after one puzzle or game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RatingPoint {
    /// When it was played.
    pub on: Date,
    /// The rating that it left.
    pub rating: u16,
}

/// How the player stands with one puzzle.
#[derive(Default)]
struct Standing {
    was_hinted: bool,
    was_solved: bool,
    is_rated: bool,
    /// When it was last played, counting each change of puzzle.
    turn: usize,
    /// The day and the turn of a miss that has not been made good.
    missed: Option<(Date, usize)>,
}

/// What a game's results come to, taken in order.
#[derive(Default)]
struct Career<'a> {
    standings: BTreeMap<&'a str, Standing>,
    points: Vec<RatingPoint>,
    /// The result that made the last of them, and what it added.
    last_change: Option<(&'a Event, i32)>,
    turn: usize,
}

/// Elo's rule, with steps that start long so that a newcomer soon finds their level.
fn rating_after(rating: f64, played: usize, puzzle: u16, score: f64) -> f64 {
    let odds_against = libm::exp((f64::from(puzzle) - rating) / 400.0 * std::f64::consts::LN_10);
    let step = 32.0 + 160.0 / (1.0 + played as f64 / 4.0);
    (rating + step * (score - 1.0 / (1.0 + odds_against))).clamp(400.0, 3000.0)
}

impl<'a> Career<'a> {
    fn of(progress: &'a Progress, game: &str) -> Self {
        let mut results = BinaryHeap::new();
        for history in progress.puzzles(game) {
            let played = history.events.iter().filter(|event| event.outcome != Outcome::Opened);
            results.extend(played.map(|event| (event, history.puzzle.as_str(), history.rating)));
        }
        let (mut career, mut rating, mut last) = (Self::default(), FIRST_RATING, "");
        for (event, id, grade) in results.into_sorted_vec() {
            let Event { when, outcome, .. } = *event;
            career.turn += usize::from(std::mem::replace(&mut last, id) != id);
            let standing = career.standings.entry(id).or_default();
            standing.turn = career.turn;
            standing.was_hinted |= outcome == Outcome::Hint;
            let now = Some((when.on, career.turn));
            let score = if outcome == Outcome::GaveUp && standing.was_solved {
                // It is no new miss, and does not make an old one good.
                standing.missed = standing.missed.and(now);
                continue;
            } else if matches!(outcome, Outcome::Mistake | Outcome::GaveUp) {
                standing.missed = now;
                0.0
            } else if outcome.is_solved() {
                standing.was_solved = true;
                // Solving it straight after the miss shows nothing.
                standing.missed = standing.missed.filter(|&missed| Some(missed) == now);
                if standing.was_hinted { 0.5 } else { 1.0 }
            } else {
                continue;
            };
            if grade > 0 && !std::mem::replace(&mut standing.is_rated, true) {
                let before = i32::from(career.rating());
                rating = rating_after(rating, career.points.len(), grade, score);
                career.points.push(RatingPoint { on: when.on, rating: (rating + 0.5) as u16 });
                career.last_change = Some((event, i32::from(career.rating()) - before));
            }
        }
        career
    }

    fn rating(&self) -> u16 {
        self.points.last().map_or(FIRST_RATING as u16, |point| point.rating)
    }

    /// The turn on which a puzzle was missed, if it has come round again.
    fn due_since(&self, id: &str, today: Date) -> Option<usize> {
        let (on, turn) = self.standings.get(id)?.missed?;
        (on < today || self.turn - turn >= PUZZLES_BETWEEN).then_some(turn)
    }
}

impl Progress {
    /// The player's puzzle rating in a game, on the scale of the puzzles' own.
    pub fn rating(&self, game: &str) -> u16 {
        Career::of(self, game).rating()
    }

    /// The rating's last change, if one of a subject's results after the first `since` made it.
    pub(crate) fn rating_change(&self, game: &str, subject: &Subject, since: usize) -> Option<i32> {
        let (cause, change) = Career::of(self, game).last_change?;
        let played = self.events(game, subject).iter().filter(|it| it.outcome != Outcome::Opened);
        played.skip(since).any(|event| event == cause).then_some(change)
    }

    /// The rating after each puzzle that counted. Only the first try of a puzzle does.
    pub fn rating_history(&self, game: &str) -> Vec<RatingPoint> {
        Career::of(self, game).points
    }

    /// The missed puzzles that have not been made good, the earliest first, each with the day of the miss.
    pub fn missed(&self, game: &str) -> Vec<(&str, Date)> {
        let standings = Career::of(self, game).standings.into_iter();
        let misses = standings.filter_map(|(id, it)| it.missed.map(|(on, turn)| (turn, id, on)));
        let misses = misses.collect::<BinaryHeap<_>>().into_sorted_vec();
        misses.into_iter().map(|(_, id, on)| (id, on)).collect()
    }

    /// Those of them that have come round again.
    pub fn due(&self, game: &str, today: Date) -> Vec<&str> {
        let (career, missed) = (Career::of(self, game), self.missed(game).into_iter());
        missed.map(|(id, _)| id).filter(|id| career.due_since(id, today).is_some()).collect()
    }

    /// The puzzle to offer next, of `candidates` with their ratings: one that is due, else a new one
    /// near the player's rating, else the one played longest ago.
    pub fn next_puzzle<'a>(
        &self,
        game: &str,
        today: Date,
        candidates: impl Iterator<Item = (&'a str, u16)>,
        just_played: Option<&str>,
    ) -> Option<&'a str> {
        let career = Career::of(self, game);
        // Whoever skips a puzzle must not be led straight back to the one that they skipped before.
        let is_skipping = just_played.is_some_and(|id| !career.standings.contains_key(id));
        let shuffle = stable_hash(&format!("{today}{}", just_played.unwrap_or_default())) | 1;
        let order = |&(id, rating): &(&str, u16)| match (
            career.due_since(id, today).filter(|_| !is_skipping),
            career.standings.get(id),
        ) {
            _ if just_played == Some(id) => (3, 0, 0),
            (Some(turn), _) => (0, turn, 0),
            (None, None) => {
                let distance = rating.abs_diff(career.rating()) / NEAR_ENOUGH;
                (1, distance.into(), stable_hash(id).wrapping_mul(shuffle))
            }
            (None, Some(standing)) => (2, standing.turn, 0),
        };
        candidates.min_by_key(order).map(|(id, _)| id)
    }
}
