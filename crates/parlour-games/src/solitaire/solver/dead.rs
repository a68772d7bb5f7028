use super::layout::{BYTES, Holes};

const KEY_BITS: u32 = 8 * BYTES as u32;
const WORTH_BITS: u32 = 4;
const WORTH: u32 = (1 << WORTH_BITS) - 1;

/// Positions that are proved lost, in a fixed amount of memory. It may forget a position, but
/// never mistakes one for another: a bucket's number and an entry together hold the whole key.
pub(super) struct DeadEnds {
    buckets: Vec<[u32; 8]>,
    bits: u32,
}

impl DeadEnds {
    /// The least size, 32 MiB, at which the rest of a key fits in an entry.
    pub(super) const SMALLEST: u32 = KEY_BITS + WORTH_BITS - u32::BITS;

    /// A table of 2^`bits` buckets, which takes no memory until it is written to.
    pub(super) fn new(bits: u32) -> Self {
        assert!(bits >= Self::SMALLEST);
        Self { buckets: Vec::new(), bits }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.clear();
    }

    /// An odd multiplier permutes the keys, so no two share both a bucket and a tag.
    #[inline]
    fn locate(&self, key: Holes) -> (usize, u32) {
        let mixed = (key ^ (key >> 23)).wrapping_mul(0x9E37_79B9_7F4B) & ((1 << KEY_BITS) - 1);
        let rest = KEY_BITS - self.bits;
        ((mixed >> rest) as usize, ((mixed & ((1 << rest) - 1)) as u32) << WORTH_BITS)
    }

    #[inline]
    pub(super) fn contains(&self, key: Holes) -> bool {
        let (bucket, tag) = self.locate(key);
        let holds = |found, entry: &u32| found | ((entry ^ tag).wrapping_sub(1) < WORTH);
        self.buckets.get(bucket).is_some_and(|entries| entries.iter().fold(false, holds))
    }

    /// Records a loss that took `work` positions to prove, in place of the cheapest proof.
    #[inline]
    pub(super) fn insert(&mut self, key: Holes, work: u64) {
        if self.buckets.is_empty() {
            self.buckets.resize(1 << self.bits, [0; 8]);
        }
        let (bucket, tag) = self.locate(key);
        if let Some(entry) = self.buckets[bucket].iter_mut().min_by_key(|entry| **entry & WORTH) {
            *entry = tag | (work.max(1).ilog2() + 1).min(WORTH);
        }
    }
}
