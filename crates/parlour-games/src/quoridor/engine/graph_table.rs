//! Where the graph search keeps its positions. It is a hash table and not a tree, so its size is
//! fixed however long the search, move orders meet, and the next move's search can go on from it.

use crate::quoridor::board::Step;

/// A position's worth to the player to move: from `-SURE` to `SURE`, and beyond if it is proved.
pub(super) type Worth = i16;

/// The greatest rarity that an edge can hold.
pub(super) const RAREST: usize = 63;

/// A move, and what the descents through it have found.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    /// The move in the low ten bits, and above them how unlikely it is.
    packed: u16,
    pub worth: Worth,
    pub visits: u32,
}

impl Edge {
    /// A place whose move has not been listed yet.
    pub(super) const UNLISTED: Self = Self::new(Step::PASS, 1);
    /// It follows the last move.
    pub(super) const END: Self = Self::new(Step::PASS, 0);

    pub(super) const fn new(step: Step, rarity: u16) -> Self {
        Self { packed: rarity << 10 | step.0, worth: 0, visits: 0 }
    }

    #[inline(always)]
    pub(super) fn step(self) -> Step {
        Step(self.packed & 1023)
    }

    #[inline(always)]
    pub(super) fn rarity(self) -> usize {
        usize::from(self.packed >> 10)
    }

    #[inline(always)]
    pub(super) fn is_end(self) -> bool {
        self.packed == Self::END.packed
    }
}

pub(super) const EDGES_A_PAGE: usize = 6;

/// A position with its likeliest moves, in one cache line. Further moves have further pages.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Page {
    /// The key, whose low bits give way to the number of the move that is to be visited next.
    key_and_next: u64,
    /// The visits, and in the low byte the search that last came here.
    visits_and_age: u32,
    pub worth: Worth,
    pub evaluation: Worth,
    pub edges: [Edge; EDGES_A_PAGE],
}

impl Page {
    const EMPTY: Self = Self {
        key_and_next: 0,
        visits_and_age: 0,
        worth: 0,
        evaluation: 0,
        edges: [Edge::UNLISTED; EDGES_A_PAGE],
    };

    const NEXT: u64 = 511;

    #[inline(always)]
    pub(super) fn has_key(&self, key: u64) -> bool {
        self.key_and_next ^ key <= Self::NEXT
    }

    #[inline(always)]
    pub(super) fn next(&self) -> usize {
        (self.key_and_next & Self::NEXT) as usize
    }

    #[inline(always)]
    pub(super) fn set_next(&mut self, number: usize) {
        self.key_and_next = self.key_and_next & !Self::NEXT | number as u64;
    }

    #[inline(always)]
    pub(super) fn visits(&self) -> u32 {
        self.visits_and_age >> 8
    }
}

#[derive(Default)]
pub(super) struct GraphTable {
    pub pages: Vec<Page>,
    age: u8,
}

impl GraphTable {
    /// 32 MB.
    const MOST_PAGES: u64 = 1 << 19;
    pub(super) const MOST_VISITS: u32 = u32::MAX >> 8;

    /// Makes room for about `nodes` positions. The pages stay if asked, and if the size is right.
    pub(super) fn prepare(&mut self, nodes: u64, keep: bool) {
        let pages = nodes.saturating_mul(2).clamp(256, Self::MOST_PAGES).next_power_of_two();
        if !keep || pages as usize != self.pages.len() {
            self.pages.clear();
            self.pages.reserve_exact(pages as usize);
            self.pages.resize(pages as usize, Page::EMPTY);
            self.age = 0;
        }
    }

    pub(super) fn clear(&mut self) {
        self.pages.fill(Page::EMPTY);
    }

    /// Lets a new search displace what earlier ones stored.
    pub(super) fn next_generation(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn places(&self, key: u64) -> [usize; 2] {
        let first = key as usize & (self.pages.len() - 1);
        [first, first ^ 1]
    }

    #[inline(always)]
    pub(super) fn find(&self, key: u64) -> Option<usize> {
        self.places(key).into_iter().find(|&place| self.pages[place].has_key(key))
    }

    /// Starts a page in place of one that has had less work, and says where.
    #[inline(always)]
    pub(super) fn add(&mut self, key: u64, evaluation: Worth) -> usize {
        let claim = |place: usize| {
            let page = &self.pages[place];
            let searches_since = self.age.wrapping_sub(page.visits_and_age as u8);
            page.visits_and_age >> (3 * searches_since.min(10))
        };
        let [one, other] = self.places(key);
        let place = if claim(one) <= claim(other) { one } else { other };
        let key_and_next = key & !Page::NEXT;
        self.pages[place] = Page { key_and_next, evaluation, worth: evaluation, ..Page::EMPTY };
        self.set_visits(place, 1);
        place
    }

    #[inline(always)]
    pub(super) fn set_visits(&mut self, place: usize, visits: u32) {
        self.pages[place].visits_and_age = visits.min(Self::MOST_VISITS) << 8 | u32::from(self.age);
    }
}
