use crate::text::list;

/// Which takes are allowed, and what the last match means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Bit `n` is set when `n` matches may be taken.
    takes: u32,
    last_wins: bool,
}

impl Rules {
    /// Take 1, 2 or 3, and whoever takes the last match loses.
    pub const ORIGINAL: Self = Self { takes: 0b1110, last_wins: false };
    pub(super) const LARGEST_TAKE: usize = 20;

    /// Rules with these takes, unless there is none or one is outside 1 to 20.
    pub(super) fn new(takes: &[usize], last_wins: bool) -> Option<Self> {
        let fits = |take| (1..=Self::LARGEST_TAKE).contains(take);
        (!takes.is_empty() && takes.iter().all(fits))
            .then(|| Self { takes: takes.iter().fold(0, |set, take| set | 1 << take), last_wins })
    }

    /// The allowed takes, smallest first.
    pub fn takes(self) -> impl Iterator<Item = usize> + Clone {
        (1..=Self::LARGEST_TAKE).filter(move |take| self.takes >> take & 1 == 1)
    }

    /// Whether the player who makes the last move wins.
    pub fn last_wins(self) -> bool {
        self.last_wins
    }

    /// For each pile from 0 to `largest`, whether the player who faces it can force a win.
    pub fn winning_counts(self, largest: usize) -> Vec<bool> {
        let mut wins: Vec<bool> = Vec::with_capacity(largest + 1);
        for pile in 0..=largest {
            let mut takes = self.takes().filter(|&take| take <= pile).peekable();
            let stuck = takes.peek().is_none();
            wins.push(if stuck { !self.last_wins } else { takes.any(|take| !wins[pile - take]) });
        }
        wins
    }

    /// Where the takes run from 1 without a gap, every take can be made up to this many, so the
    /// pile is best seen in groups of it.
    pub fn group(self) -> Option<usize> {
        let run = self.takes().count();
        (self.takes().last() == Some(run)).then_some(run + 1)
    }

    /// The rules in a sentence or two.
    pub fn describe(self) -> String {
        let (last, stuck) = if self.last_wins { ("wins", "loses") } else { ("loses", "wins") };
        let takes = list(self.takes(), "or");
        let mut text = format!("Take {takes}. Whoever takes the last match {last}.");
        if self.takes().next() != Some(1) {
            text += &format!(" A player who cannot move {stuck}.");
        }
        text
    }
}
