//! What a player has done with lessons, puzzles, the daily and rated games.
//!
//! Only results are kept: a hint taken, a mistake made, a puzzle solved. Stars, ratings and streaks
//! are counted from them, so two tabs or a backup have no total to disagree about.
//!
//! ```
//! use parlour_games::progress::{Date, Entry, Moment, Outcome, Progress, Subject};
//!
//! let today: Date = "2027-01-15".parse()?;
//! let now = Moment::new(1_800_000_000_000, today);
//! let mut progress = Progress::default();
//! progress.add(Entry::new("quoridor", Subject::Daily(today), Outcome::Solved, now));
//! assert_eq!(progress.streak(today.plus(1)).current, 1);
//! # Ok::<(), parlour_games::progress::DateError>(())
//! ```

mod calendar;
mod daily;
mod entry;
mod history;
mod lines;
mod playing;
mod rating;
mod referee;

pub(crate) use calendar::DIFFICULTIES;
pub use calendar::{Date, DateError, Moment, Weekday};
pub use daily::{DAILY_GAMES, DayResult, Streak, help_in_words};
pub use entry::{Entry, Outcome, Subject};
pub use history::{Kept, Progress};
pub use playing::{PlayingRating, RatedGames};
pub use rating::RatingPoint;
pub use referee::{Referee, Ruling, Unrated};

pub use crate::store::progress::record;
