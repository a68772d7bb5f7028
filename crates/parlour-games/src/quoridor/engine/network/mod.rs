//! The learned evaluation: one sparse hidden layer feeds a value head and a policy head. Every
//! board has the same design, and weights of its own.

mod built_in;
mod inputs;
mod learned;
mod library;
mod policy;
mod reshape;
pub(super) mod scene;
pub(super) mod shape;
pub(super) mod simd;
pub(super) mod threats;
mod version_one;
pub(super) mod view;

use thiserror::Error;

use crate::quoridor::Setup;
pub(super) use learned::NetworkEvaluator;
pub(super) use library::{Learned, Library};
use shape::{BANK, MOST_HIDDEN, Shape};

/// The quantised weights for one size of board and one number of players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    pub(super) shape: Shape,
    pub(super) weights: Vec<i16>,
    /// In 256ths, what a search's log-odds are multiplied by before they are shown as chances.
    pub(super) confidence: u16,
    /// It is of version 1, which knows fewer inputs, and at most ten fences in a hand.
    pub(super) is_plain: bool,
}

/// The bytes are not a file of the kind and version that was expected.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("it is not a whole {0} file of version 1 or 2")]
pub struct FormatError(pub(super) &'static str);

/// The network that ships with the engine for two players on 9×9.
impl Default for Network {
    fn default() -> Self {
        built_in::usual()
    }
}

impl Network {
    /// The version changes whenever the meaning of any weight does.
    const HEADER: &[u8] = b"parlour network 2\n";
    /// The length of every file of version 1.
    pub const FILE_BYTES: usize = version_one::HEADER.len() + 2 * version_one::WEIGHTS;
    /// No network's file is this long.
    pub const MOST_FILE_BYTES: usize = 16 << 20;
    pub(super) const EVEN_CONFIDENCE: u16 = 256;

    pub(super) fn zeros(shape: Shape) -> Self {
        let weights = vec![0; shape.weights()];
        Self { shape, weights, confidence: Self::EVEN_CONFIDENCE, is_plain: false }
    }

    /// Reads what [`Network::to_bytes`] wrote, in any release.
    ///
    /// # Errors
    /// If the header or the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let read = || {
            if let Some(body) = bytes.strip_prefix(version_one::HEADER) {
                return Some(version_one::read(&unpack(body, version_one::WEIGHTS)?));
            }
            let (&[size, players, banks, low, high], body) =
                bytes.strip_prefix(Self::HEADER)?.split_first_chunk()?;
            Setup::new(size, players.into(), None).ok()?;
            let hidden =
                Some(usize::from(banks) * BANK).filter(|it| (1..=MOST_HIDDEN).contains(it))?;
            let shape = Shape { size: size.into(), players: players.into(), hidden };
            let (weights, confidence) =
                (unpack(body, shape.weights())?, u16::from_le_bytes([low, high]));
            Some(Self { shape, weights, confidence, is_plain: false })
        };
        read().ok_or(FormatError("network"))
    }

    /// A header, every weight's low byte, then every high byte. The sign is moved to the lowest
    /// bit, so that most high bytes are zero and the file compresses well.
    pub fn to_bytes(&self) -> Vec<u8> {
        if self.is_plain {
            return [version_one::HEADER, &pack(&version_one::weights(self))].concat();
        }
        let Shape { size, players, hidden } = self.shape;
        let shape = [size, players, hidden / BANK].map(|number| number as u8);
        [Self::HEADER, &shape, &self.confidence.to_le_bytes(), &pack(&self.weights)].concat()
    }

    /// The network that ships for a size of board and a number of players, if there is one.
    pub fn built_in(setup: &Setup) -> Option<Self> {
        Library::default().find(setup.size(), setup.players() as u8)
    }

    /// This network, stretched or shrunk if it was made for another size of board. There is none
    /// if it was made for another number of players.
    pub fn adapted(&self, setup: &Setup) -> Option<Self> {
        (self.shape.players == setup.players()).then(|| self.resized(setup.size()))
    }

    fn resized(&self, size: u8) -> Self {
        let shape = Shape { size: size.into(), ..self.shape };
        if shape == self.shape { self.clone() } else { self.reshaped(shape) }
    }
}

fn pack(weights: &[i16]) -> Vec<u8> {
    let byte = |place: usize| {
        weights.iter().map(move |&weight| (weight << 1 ^ weight >> 15).to_le_bytes()[place])
    };
    byte(0).chain(byte(1)).collect()
}

fn unpack(bytes: &[u8], weights: usize) -> Option<Vec<i16>> {
    let (low, high) = (bytes.len() == 2 * weights).then(|| bytes.split_at(weights))?;
    let unfold = |folded: u16| (folded >> 1) as i16 ^ -((folded & 1) as i16);
    Some(
        low.iter().zip(high).map(|(&low, &high)| unfold(u16::from_le_bytes([low, high]))).collect(),
    )
}
