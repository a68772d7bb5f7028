//! The tournament edition: round robins, evolution and noise sweeps.
//!
//! Results use only addition, multiplication, division and square roots, which every target
//! rounds alike, so one seed gives the same digits in a browser and on the command line.
//!
//! ```
//! # use parlour_games::{dilemma::{NoScripts, lab::{Experiment, League}}, session::Keys};
//! let keys = Keys::parse("entrants=cooperator,defector&rounds=10&payoffs=3,0,5,1")?;
//! let league = League::play(&Experiment::read(&keys)?, &NoScripts, &mut |_| {});
//! assert_eq!(league.standings[0].id, "defector");
//! assert_eq!(league.standings[0].score_per_round, 3.0);
//! # Ok::<(), parlour_games::session::KeyError>(())
//! ```

mod evolution;
mod experiment;
mod export;
mod grid;
mod job;
mod lead;
mod league;
mod moran;
mod pairing;
mod parts;
mod presets;
mod probability;
pub(super) mod profile;
mod round_robin;
mod sweep;
mod verdict;

pub use evolution::{Evolution, Fate, Timeline};
pub use experiment::{Experiment, Length, Population};
pub(super) use export::inert;
pub use export::{Report, decimal};
#[doc(hidden)]
pub use export::{grouped, percent};
#[doc(hidden)]
pub use grid::Grid;
// What passes between the page and its worker, which is no promise to anyone else.
#[doc(hidden)]
pub use job::{Answer, Files, Findings, Job, Trial, Warning};
pub use league::{League, Standing};
pub use pairing::{GameLog, Pairing};
#[doc(hidden)]
pub use parts::{Part, Share};
pub use presets::{PRESETS, Preset};
pub use probability::Probability;
pub use round_robin::Stopped;
pub use sweep::{Curve, Sweep};

/// Told, now and then, what fraction of a run is done.
pub type Progress<'a> = &'a mut dyn FnMut(f64);
