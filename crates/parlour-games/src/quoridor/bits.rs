//! Sets of squares, one bit each. A board smaller than the stride lies in the `a1` corner.

use std::fmt::Debug;
use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, Not};

/// A set of squares, or of fence slots, which share the index of the square that names them.
pub(super) trait Bits:
    Copy + Debug + Eq + Hash + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    /// The distance between ranks, which is also the largest board that fits.
    const STRIDE: u8;
    const EMPTY: Self;

    fn bit(index: u8) -> Self;
    /// Shifts towards higher indices, by 1 to 63.
    fn up(self, by: u8) -> Self;
    /// Shifts towards lower indices, by 1 to 63.
    fn down(self, by: u8) -> Self;
    fn count(self) -> u32;
    /// Removes and returns the lowest index.
    fn pop(&mut self) -> Option<u8>;
    /// The lowest first.
    fn words(self) -> [u64; 3];

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    #[inline(always)]
    fn has(self, index: u8) -> bool {
        (self & Self::bit(index)).any()
    }

    #[inline(always)]
    fn north(self) -> Self {
        self.up(Self::STRIDE)
    }

    #[inline(always)]
    fn south(self) -> Self {
        self.down(Self::STRIDE)
    }

    #[inline(always)]
    fn east(self) -> Self {
        self.up(1)
    }

    #[inline(always)]
    fn west(self) -> Self {
        self.down(1)
    }

    #[inline(always)]
    fn indices(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || self.pop())
    }
}

/// Boards up to 9×9.
pub(super) type Narrow = u128;

/// A load is cheaper than a variable shift of 128 bits, above all in WebAssembly.
static NARROW_BITS: [Narrow; 128] = {
    let mut bits = [0; 128];
    let mut index = 0;
    while index < 128 {
        bits[index] = 1 << index;
        index += 1;
    }
    bits
};

impl Bits for Narrow {
    const STRIDE: u8 = 9;
    const EMPTY: Self = 0;

    #[inline(always)]
    fn bit(index: u8) -> Self {
        NARROW_BITS[usize::from(index & 127)]
    }

    #[inline(always)]
    fn up(self, by: u8) -> Self {
        self << by
    }

    #[inline(always)]
    fn down(self, by: u8) -> Self {
        self >> by
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.count_ones()
    }

    #[inline(always)]
    fn words(self) -> [u64; 3] {
        [self as u64, (self >> 64) as u64, 0]
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u8> {
        (*self != 0).then(|| {
            let index = self.trailing_zeros() as u8;
            *self &= *self - 1;
            index
        })
    }
}

/// Boards up to 13×13.
#[derive(Clone, Copy, Debug, Eq)]
pub(super) struct Wide(pub [u64; 3]);

/// The derived comparison goes through memory, which stalls a flood at every step.
impl PartialEq for Wide {
    #[inline(always)]
    fn eq(&self, Self(other): &Self) -> bool {
        (self.0[0] ^ other[0]) | (self.0[1] ^ other[1]) | (self.0[2] ^ other[2]) == 0
    }
}

impl Hash for Wide {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl Bits for Wide {
    const STRIDE: u8 = 13;
    const EMPTY: Self = Self([0; 3]);

    #[inline(always)]
    fn bit(index: u8) -> Self {
        Self([0, 1, 2].map(|word| u64::from(index / 64 == word) << (index % 64)))
    }

    #[inline(always)]
    fn up(self, by: u8) -> Self {
        let [low, middle, high] = self.0;
        Self([low << by, middle << by | low >> (64 - by), high << by | middle >> (64 - by)])
    }

    #[inline(always)]
    fn down(self, by: u8) -> Self {
        let [low, middle, high] = self.0;
        Self([low >> by | middle << (64 - by), middle >> by | high << (64 - by), high >> by])
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u8> {
        let (place, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let index = place as u8 * 64 + word.trailing_zeros() as u8;
        *word &= *word - 1;
        Some(index)
    }

    #[inline(always)]
    fn words(self) -> [u64; 3] {
        self.0
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] != 0
    }
}

impl BitAnd for Wide {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, Self(other): Self) -> Self {
        Self([self.0[0] & other[0], self.0[1] & other[1], self.0[2] & other[2]])
    }
}

impl BitOr for Wide {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, Self(other): Self) -> Self {
        Self([self.0[0] | other[0], self.0[1] | other[1], self.0[2] | other[2]])
    }
}

impl Not for Wide {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1], !self.0[2]])
    }
}

/// A set of fences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fences<B> {
    pub horizontal: B,
    pub vertical: B,
}

impl<B: Bits> Fences<B> {
    pub(super) const NONE: Self = Self { horizontal: B::EMPTY, vertical: B::EMPTY };

    #[inline(always)]
    pub(super) fn count(self) -> u32 {
        self.horizontal.count() + self.vertical.count()
    }
}

impl<B: Bits> BitAnd for Fences<B> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        let horizontal = self.horizontal & other.horizontal;
        Self { horizontal, vertical: self.vertical & other.vertical }
    }
}

impl<B: Bits> BitOr for Fences<B> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        let horizontal = self.horizontal | other.horizontal;
        Self { horizontal, vertical: self.vertical | other.vertical }
    }
}

impl<B: Bits> Not for Fences<B> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { horizontal: !self.horizontal, vertical: !self.vertical }
    }
}
