//! The standard edition: two sides at a card table, one round at a time.

mod coach;
mod deal;
mod flow;
mod link;
mod record;
mod statistics;
mod transcript;

#[expect(deprecated, reason = "earlier releases had it")]
pub use coach::reasons;
pub use coach::{Verdict, explain, judge_guess, likeness, suspects};
pub use deal::{Deal, StandIn};
pub use flow::{Effect, Event, Phase, Showing, Table};
pub(super) use link::LINK;
pub(super) use record::hidden_length;
pub use record::{Record, Seat};
pub(super) use statistics::STATISTICS;
pub use statistics::{Statistics, Tally};
pub(super) use transcript::RECORDS;

use super::Host;
use crate::session::{KeyError, Keys};

/// Replays a record, and returns its canonical fragment and a sentence on the outcome so far.
///
/// ```
/// # use parlour_games::{dilemma::{NoScripts, table::replay}, session::Keys};
/// let keys = Keys::parse("seats=human,tit-for-tat&seed=1&moves=D,C")?;
/// let (fragment, outcome) = replay(&keys, &NoScripts)?;
/// assert_eq!(fragment, "seats=human,tit-for-tat&seed=1&moves=d,c");
/// assert_eq!(outcome, "After 2 rounds: Guest 325, Tit for Tat 325.");
/// # Ok::<(), parlour_games::session::KeyError>(())
/// ```
///
/// # Errors
/// Names the key or the move that cannot be used, or the script that was stopped.
pub fn replay(keys: &Keys, host: &dyn Host) -> Result<(String, String), KeyError> {
    let record = Record::read(keys, 0)?;
    let deal = Deal::new(&record, host);
    match &deal.stopped {
        Some(reason) => Err(KeyError::new(reason)),
        None => Ok((record.to_keys().to_string(), Table::at_rest(record, deal).outcome())),
    }
}
