//! Lessons' and puzzles' results: dates, streaks, ratings, and how they are stored.

mod calendar;
mod daily;
#[path = "../support/memory.rs"]
mod memory;
mod playing;
mod rating;
mod stored;

use parlour_games::progress::{Date, Entry, Moment, Outcome, Progress, Subject};
use proptest::test_runner::{Config, RngSeed};

const HOUR_MS: i64 = 3_600_000;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A day of January 2027, which may be run past at either end.
fn january(day: i32) -> Date {
    Date::new(2027, 1, 1).unwrap().plus(day - 1)
}

/// An hour of such a day, on a clock that is `zone` hours ahead of Greenwich.
fn zoned(day: i32, hour: i64, zone: i64) -> Moment {
    let hours = i64::from(day - 1) * 24 + hour - zone;
    Moment::new((1_798_761_600_000 + hours * HOUR_MS) as u64, january(day))
}

fn at(day: i32, hour: i64) -> Moment {
    zoned(day, hour, 0)
}

fn daily(game: &str, day: i32, outcome: Outcome, when: Moment) -> Entry {
    Entry::new(game, Subject::Daily(january(day)), outcome, when).rated(&format!("d{day}"), 1200)
}

fn puzzle(id: &str, rating: u16, outcome: Outcome, when: Moment) -> Entry {
    Entry::new("nim", Subject::Puzzle(id.into()), outcome, when).rated(id, rating)
}

fn progress_of(entries: impl IntoIterator<Item = Entry>) -> Progress {
    let mut progress = Progress::default();
    entries.into_iter().for_each(|entry| progress.add(entry));
    progress
}
