//! The iterated prisoner's dilemma.
//!
//! [`table`] is the standard edition, one game at a time, and [`lab`] the tournament edition.
//! Both seat the built-in [`Strategy`]s and players' own [`Script`]s. A script is a [`Machine`]'s
//! code, or Rhai. Rhai runs only through a [`Host`], so that code which passes [`NoScripts`] never
//! links the script engine.

#[doc(hidden)]
pub mod builder;
mod built_in;
mod card;
#[doc(hidden)]
pub mod class;
mod draft;
mod entrant;
mod entry;
mod field;
pub mod lab;
mod machine;
mod numbers;
mod packing;
mod payoffs;
mod player;
mod reason;
#[cfg(feature = "scripts")]
mod sandbox;
mod saved;
mod script;
// What the story's page is made of, which is no promise to anyone else.
#[doc(hidden)]
pub mod story;
mod strategy;
pub mod table;

pub use card::{Card, letters};
pub use draft::Draft;
pub use entrant::Entrant;
pub(crate) use entry::ENTRY;
#[doc(hidden)]
pub use lab::profile::{Behaviour, Profile};
pub use machine::{Machine, Mood};
pub use packing::pack_scripts;
pub use payoffs::Payoffs;
pub use player::{Fault, Host, NoScripts, Player, Setting};
#[doc(hidden)]
pub use reason::Reason;
#[cfg(feature = "scripts")]
pub use sandbox::Sandbox;
pub use saved::Saved;
pub use script::{EXAMPLES, Script};
pub use strategy::{Family, Strategy};
