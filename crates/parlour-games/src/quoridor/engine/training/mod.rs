//! Self-play and training, for the network of any board.

mod book_builder;
mod gradient;
mod openings;
mod sample;
mod searcher;
mod self_play;
#[cfg(test)]
#[path = "../../../../tests/quoridor/private/training.rs"]
mod tests;
mod trainer;

pub use super::book::Book;
pub use book_builder::next_book_line;
pub use sample::Sample;
pub use self_play::SelfPlay;
pub use trainer::{Losses, Trainer};

use super::Network;
use super::network::shape::{BANK, MOST_HIDDEN, Shape};

/// The network with so many hidden units, unless that is no multiple of its own up to 512.
pub fn widened(network: &Network, hidden: usize) -> Option<Network> {
    let fits =
        hidden.is_multiple_of(network.shape.hidden) && (BANK..=MOST_HIDDEN).contains(&hidden);
    fits.then(|| network.reshaped(Shape { hidden, ..network.shape }))
}

/// The network with the log-odds that it shows multiplied by `factor`. Its moves stay the same.
pub fn emboldened(network: &Network, factor: f64) -> Network {
    let confidence = (f64::from(network.confidence) * factor).round() as u16;
    Network { confidence, ..network.reshaped(network.shape) }
}
