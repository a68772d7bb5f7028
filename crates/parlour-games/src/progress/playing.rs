//! The player's rating in games against the computer, on the scale of its opponents.

use std::collections::BinaryHeap;

use super::RatingPoint;
use crate::store::{Shelf, rated};

/// The most that one game can move a newcomer's rating, and a settled one.
const LONGEST_STEP: f64 = 400.0;
const SHORTEST_STEP: f64 = 36.0;
/// A result that is nearer than this to what was expected says little of where a player stands.
const TELLING: f64 = 0.15;

/// Elo's rule, with steps that shorten only as the rating changes direction. A run of wins or losses
/// therefore carries a newcomer any distance in a few games.
#[derive(Clone, Copy, Debug)]
pub struct PlayingRating {
    rating: f64,
    reversals: u32,
    was_rising: Option<bool>,
}

impl Default for PlayingRating {
    fn default() -> Self {
        Self { rating: Self::FIRST.into(), reversals: 0, was_rising: None }
    }
}

/// A rating as the odds that it stands for.
fn strength(rating: f64) -> f64 {
    libm::exp(rating / 400.0 * std::f64::consts::LN_10)
}

impl PlayingRating {
    /// A newcomer's.
    pub const FIRST: u16 = 800;
    /// No player's rating is lower, nor is that of the opponent that follows it.
    pub const LOWEST: u16 = 300;
    /// Nor higher.
    pub const HIGHEST: u16 = 3000;

    /// To the nearest point.
    pub fn value(self) -> u16 {
        (self.rating + 0.5) as u16
    }

    /// Counts a game against rivals with these ratings, in which the player took `share` of the win.
    pub fn add(&mut self, rivals: &[u16], share: f64) {
        let (own, theirs) = (strength(self.rating), rivals.iter().map(|&it| strength(it.into())));
        let surprise = share - own / (own + theirs.sum::<f64>());
        if surprise.abs() >= TELLING {
            let is_rising = surprise > 0.0;
            self.reversals += u32::from(self.was_rising.replace(is_rising) == Some(!is_rising));
        }
        let step = (LONGEST_STEP / (1.0 + f64::from(self.reversals) / 2.0)).max(SHORTEST_STEP);
        self.rating =
            (self.rating + step * surprise).clamp(Self::LOWEST.into(), Self::HIGHEST.into());
    }
}

/// The rated games of one kind, such as Quoridor, in the order in which they ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RatedGames {
    ids: Vec<String>,
    points: Vec<RatingPoint>,
    /// When the last of them ended.
    pub(super) latest: u64,
}

impl RatedGames {
    /// Counts the stored results.
    pub fn load(shelf: &mut Shelf, game: &str) -> Self {
        let (mut games, mut rating) = (Self::default(), PlayingRating::default());
        for (result, id) in BinaryHeap::from(rated::results(shelf, game)).into_sorted_vec() {
            rating.add(&result.rivals, result.share());
            games.ids.push(id);
            games.points.push(RatingPoint { on: result.when.on, rating: rating.value() });
            games.latest = result.when.at;
        }
        games
    }

    /// The rating after each game.
    pub fn points(&self) -> &[RatingPoint] {
        &self.points
    }

    /// The rating now.
    pub fn rating(&self) -> u16 {
        self.after(self.points.len())
    }

    /// The rating before and after the game with this id, if it counted.
    pub(super) fn change(&self, id: &str) -> Option<(u16, u16)> {
        let place = self.ids.iter().position(|known| known == id)?;
        Some((self.after(place), self.after(place + 1)))
    }

    fn after(&self, games: usize) -> u16 {
        games.checked_sub(1).map_or(PlayingRating::FIRST, |last| self.points[last].rating)
    }
}
