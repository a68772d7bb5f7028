//! What Dilemma's pages and their workers share.

pub mod bridge;
pub mod drawing;
pub mod packer;
pub mod parts;
pub mod pixels;
mod run;
mod work;
mod workers;

pub use run::LabReply;
pub use work::{Question, SCRIPT_WORKER, TOURNAMENT_WORKER, serve};
pub use workers::Workers;
