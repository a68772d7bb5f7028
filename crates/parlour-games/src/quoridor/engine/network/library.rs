//! The networks that an engine has, and the one that is unpacked for play.

use super::built_in::{self, ReadFile};
use super::{Network, NetworkEvaluator, version_one};
use crate::quoridor::bits::{Bits, Narrow, Wide};
use crate::quoridor::board::Board;

/// An evaluator of whichever type a network's board calls for.
pub(crate) enum Learned {
    Small(Box<NetworkEvaluator<Narrow, 2>>),
    Large(Box<NetworkEvaluator<Wide, 2>>),
    Four(Box<NetworkEvaluator<Wide, 4>>),
}

impl Learned {
    pub(crate) fn new(network: &Network) -> Self {
        match network.shape {
            shape if shape.players == 4 => Self::Four(NetworkEvaluator::new(network)),
            shape if shape.size > Narrow::STRIDE.into() => {
                Self::Large(NetworkEvaluator::new(network))
            }
            _ => Self::Small(NetworkEvaluator::new(network)),
        }
    }
}

struct Unpacked {
    /// The size and the players.
    board: (u8, u8),
    learned: Learned,
    confidence: f32,
    is_plain: bool,
}

pub(crate) struct Library {
    /// Where the built-in networks come from, apart from the usual board's.
    read_other: Option<ReadFile>,
    /// These go before the built-in ones.
    added: Vec<Network>,
    unpacked: Option<Unpacked>,
}

impl Default for Library {
    fn default() -> Self {
        Self::reading(Some(built_in::read_linked))
    }
}

impl Library {
    /// A program that calls this and never `default` does not link the other boards' weights.
    pub(crate) fn reading(read_other: Option<ReadFile>) -> Self {
        Self { read_other, added: Vec::new(), unpacked: None }
    }

    pub(crate) fn add(&mut self, network: &Network) {
        let board = |network: &Network| (network.shape.size, network.shape.players);
        self.added.retain(|other| board(other) != board(network));
        self.added.push(network.clone());
        self.unpacked = None;
    }

    pub(crate) fn find(&self, size: u8, players: u8) -> Option<Network> {
        let fits =
            |it: &&Network| (it.shape.size, it.shape.players) == (size.into(), players.into());
        let added = self.added.iter().find(fits).cloned();
        added.or_else(|| built_in::find(size, players, self.read_other))
    }

    /// Whether a board's network is in a file that has yet to arrive.
    pub(crate) fn awaits(&mut self, board: &Board<Wide>) -> bool {
        self.read_other.is_some()
            && built_in::file_for(board.size, board.players).is_some()
            && self.unpack(board).is_none()
    }

    /// The network that judges a board, with its confidence.
    pub(crate) fn for_board(&mut self, board: &Board<Wide>) -> Option<(&mut Learned, f32)> {
        let few_fences = board.hands.iter().all(|&hand| hand <= version_one::MOST_FENCES);
        let unpacked = self.unpack(board).filter(|it| few_fences || !it.is_plain)?;
        Some((&mut unpacked.learned, unpacked.confidence))
    }

    fn unpack(&mut self, board: &Board<Wide>) -> Option<&mut Unpacked> {
        if self.unpacked.as_ref().is_none_or(|it| it.board != (board.size, board.players)) {
            let network = self.find(board.size, board.players)?;
            self.unpacked = Some(Unpacked {
                board: (board.size, board.players),
                learned: Learned::new(&network),
                confidence: f32::from(network.confidence) / f32::from(Network::EVEN_CONFIDENCE),
                is_plain: network.is_plain,
            });
        }
        self.unpacked.as_mut()
    }
}
