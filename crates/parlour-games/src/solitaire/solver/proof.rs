//! The exhaustive search, depth first. It alone may say that a position is lost.

use super::layout::{Holes, Images, Jumps, flip, least, members};
use super::pagoda::Slack;
use super::search::Search;

/// How many of the positions met are kept to learn pagodas from.
const SAMPLES: u64 = 2048;

pub(super) enum Proof {
    /// These jumps win.
    Won(Vec<usize>),
    Lost,
    /// The budget ran out, among positions like these. What was proved so far is remembered.
    Unfinished(Vec<Holes>),
}

/// Why a walk stopped before it had tried everything.
enum Stop {
    /// The winning jumps, last first.
    Won(Vec<usize>),
    Spent,
}

struct Walk<'a> {
    search: &'a mut Search,
    /// The holes that each jump flips, under each symmetry.
    flips: Vec<Images>,
    visited: u64,
    budget: u64,
    samples: Vec<Holes>,
    /// A position is sampled when its number has none of these bits.
    sample_mask: u64,
}

impl Search {
    /// Tries every line from `balls`, visiting at most `budget` positions.
    pub(super) fn prove(&mut self, balls: Holes, budget: u64) -> Proof {
        let images = self.symmetry.images(balls);
        let slack = self.pagodas.slack(balls).filter(|_| !self.dead.contains(least(&images)));
        let Some(slack) = slack else { return Proof::Lost };
        let flips = self.layout.leaps.iter().map(|leap| self.symmetry.images(leap.flips)).collect();
        let sample_mask = (budget / SAMPLES).next_power_of_two() - 1;
        let mut walk =
            Walk { search: self, flips, visited: 0, budget, samples: Vec::new(), sample_mask };
        match walk.refute(images, &mut vec![slack; balls.count_ones() as usize + 1], 0) {
            Ok(()) => Proof::Lost,
            Err(Stop::Won(line)) => Proof::Won(line.into_iter().rev().collect()),
            Err(Stop::Spent) => Proof::Unfinished(walk.samples),
        }
    }
}

impl Walk<'_> {
    /// Shows that a position is lost. Its slack is first in `slacks`, and the rest is room for
    /// its descendants'. The jumps in `fatal` are known to lose.
    fn refute(
        &mut self,
        images: Images,
        slacks: &mut [Slack],
        mut fatal: Jumps,
    ) -> Result<(), Stop> {
        let balls = images[0];
        if self.search.is_goal(balls) {
            return Err(Stop::Won(Vec::new()));
        }
        if self.visited == self.budget {
            return Err(Stop::Spent);
        }
        let before = self.visited;
        self.visited += 1;
        if before & self.sample_mask == 0 {
            self.samples.push(balls);
        }
        let (slack, deeper) = slacks.split_first_mut().expect("room for every jump");
        let legal = self.search.layout.legal(balls);
        let mut open: Jumps = 0;
        // Looking every child up before entering any lets the memory reads overlap.
        for leap in members(legal & !fatal) {
            if self.search.pagodas.affords(slack, leap) {
                let known = self.search.dead.contains(least(&flip(images, self.flips[leap])));
                open |= Jumps::from(!known) << leap;
            }
        }
        fatal = legal & !open;
        for leap in members(open) {
            self.search.pagodas.pay(slack, leap, &mut deeper[0]);
            // Jumps that share no hole commute, so a fatal one stays fatal after the other.
            let still_fatal = fatal & self.search.layout.leaps[leap].apart;
            if let Err(mut stop) = self.refute(flip(images, self.flips[leap]), deeper, still_fatal)
            {
                if let Stop::Won(line) = &mut stop {
                    line.push(leap);
                }
                return Err(stop);
            }
            fatal |= 1 << leap;
        }
        self.search.dead.insert(least(&images), self.visited - before);
        Ok(())
    }
}
