//! Drawing in slices, each short enough to leave a slow phone answering.

use std::ops::Range;

/// A drawing function runs from its top once for each slice, and asks this before each piece of
/// work whether its turn has come.
pub(super) struct Slices {
    due: usize,
    passed: usize,
}

impl Slices {
    pub(super) fn new(due: usize) -> Self {
        Self { due, passed: 0 }
    }

    /// Whether nothing has been drawn yet.
    pub(super) fn is_first(&self) -> bool {
        self.due == 0
    }

    /// Whether the next piece of work is the one that is due.
    pub(super) fn is_due(&mut self) -> bool {
        !self.some_of(1, 1).is_empty()
    }

    /// Those of `count` things that are due, when `at_once` of them make a slice.
    pub(super) fn some_of(&mut self, count: usize, at_once: usize) -> Range<usize> {
        let first = self.due.checked_sub(self.passed).map_or(count, |slice| slice * at_once);
        self.passed += count.div_ceil(at_once);
        first.min(count)..(first + at_once).min(count)
    }

    /// Whether any of the work that has been passed is still to come.
    pub(super) fn has_more(&self) -> bool {
        self.passed > self.due + 1
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn everything_is_drawn_once_and_in_order() {
        let (mut drawn, mut due) = (Vec::new(), 0);
        loop {
            let mut slices = super::Slices::new(due);
            drawn.extend(slices.some_of(5, 2));
            drawn.extend(slices.some_of(0, 3));
            drawn.extend(slices.is_due().then_some(9));
            due += 1;
            if !slices.has_more() {
                break;
            }
        }
        assert_eq!((drawn, due), (vec![0, 1, 2, 3, 4, 9], 4));
    }
}
