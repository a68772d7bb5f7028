use crate::Clock;

/// When a search must stop. Without a time, its result is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    /// After visiting this many positions.
    Nodes(u64),
    /// After this many milliseconds.
    Millis(f64),
    /// After this many iterations. With four players, each doubles the positions visited.
    Depth(u32),
}

impl Limit {
    pub(super) fn most_nodes(self) -> u64 {
        if let Self::Nodes(nodes) = self { nodes } else { u64::MAX }
    }
}

/// Counts nodes against a [`Limit`].
pub(super) struct Budget<'a> {
    pub nodes: u64,
    pub iterations: u32,
    /// The count at which the limit is next looked at.
    checkpoint: u64,
    deadline: Option<f64>,
    clock: &'a dyn Clock,
    spent: bool,
}

impl<'a> Budget<'a> {
    /// Reading the clock costs about as much as a node.
    const NODES_A_LOOK: u64 = 128;

    pub(super) fn new(limit: Limit, clock: &'a dyn Clock) -> Self {
        let (checkpoint, deadline) = match limit {
            Limit::Nodes(nodes) => (nodes, None),
            Limit::Millis(millis) => (Self::NODES_A_LOOK, Some(clock.now_ms() + millis)),
            Limit::Depth(_) => (u64::MAX, None),
        };
        let iterations = if let Limit::Depth(depth) = limit { depth } else { u32::MAX };
        Self { nodes: 0, iterations, checkpoint, deadline, clock, spent: false }
    }

    #[inline(always)]
    pub(super) fn spend(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.checkpoint {
            self.checkpoint += Self::NODES_A_LOOK;
            self.spent |= self.deadline.is_none_or(|deadline| self.clock.now_ms() >= deadline);
        }
    }

    pub(super) fn counts_iterations(&self) -> bool {
        self.iterations < u32::MAX
    }

    #[inline(always)]
    pub(super) fn is_spent(&self) -> bool {
        self.spent
    }
}
