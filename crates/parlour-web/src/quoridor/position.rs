//! The fences and pawns of a position, with its last move arriving.

use parlour_games::quoridor::{Fence, Move, Orientation, Position};
use parlour_games::session::{Game, Record};

use super::geometry::fence_spot;
use super::{Painter, Piece};
use crate::canvas::round_rect;

/// How long a pawn glides, or a fence drops.
const ARRIVAL_MS: f64 = 400.0;
/// When a fence that does not keep its owner's colour has lost it.
const SETTLED_MS: f64 = 700.0;

impl Painter<'_> {
    /// Whether the last move is still arriving, some milliseconds after it was played.
    pub fn is_moving(&self, elapsed: f64) -> bool {
        elapsed < if self.palette.stains_fences() { ARRIVAL_MS } else { SETTLED_MS }
    }

    /// Paints the fences and pawns after `ply` steps, some milliseconds after the last was played.
    pub fn pieces(&self, record: &Record<Position>, ply: usize, elapsed: f64) {
        let steps = &record.steps()[..ply.min(record.steps().len())];
        for fence in record.position(0).fences() {
            self.put_fence(fence, None, false, 0.0);
        }
        for (index, &step) in steps.iter().enumerate() {
            let (Move::Fence(fence), owner) = (step, record.position(index).to_move()) else {
                continue;
            };
            match index + 1 == steps.len() {
                true => self.newest_fence(fence, owner, elapsed),
                false => self.put_fence(fence, Some(owner), self.palette.stains_fences(), 0.0),
            }
        }
        let (before, now) = (record.position(steps.len().saturating_sub(1)), record.position(ply));
        // The pawn that moved comes last, so that it passes over any that it jumps.
        for seat in (1..=now.players()).map(|later| (before.to_move() + later) % now.players()) {
            let [from, to] = [before, now].map(|it| self.geometry.centre_of(it.pawn(seat)));
            let time = (elapsed / ARRIVAL_MS).min(1.0);
            let eased = time * time * (3.0 - 2.0 * time);
            let (across, down) = (to.0 - from.0, to.1 - from.1);
            if from != to {
                // A footprint marks the last move.
                let radius = self.pawn_radius();
                self.opacity(0.55 * eased);
                self.oval((from.0, from.1 + radius * 0.9), radius, radius * 0.38, "#00000020");
                self.stroke(&self.palette.pawns[seat], radius * 0.14);
                self.opacity(1.0);
            }
            let hop = (across.abs() + down.abs()) * eased * (1.0 - eased) * 0.6;
            self.put(Piece::Pawn(seat), (from.0 + across * eased, from.1 + down * eased - hop));
        }
    }

    /// Paints a fence, `lift` units above its gap.
    pub fn put_fence(&self, fence: Fence, owner: Option<usize>, stained: bool, lift: f64) {
        let upright = self.geometry.as_seen(fence.orientation) == Orientation::Vertical;
        let (x, y) = self.geometry.point(fence_spot(fence));
        self.put(Piece::Fence { owner, stained, upright }, (x, y - lift * self.geometry.unit));
    }

    fn newest_fence(&self, fence: Fence, owner: usize, elapsed: f64) {
        let time = (elapsed / ARRIVAL_MS).min(1.0);
        let mut stain = (time * 2.0).min(1.0);
        if time == 1.0 {
            // A pale edge marks the last move.
            let unit = self.geometry.unit;
            round_rect(self.context, self.geometry.fence_rect(fence, unit * 0.06), unit * 0.1);
            self.fill("#fff6dc");
            if !self.palette.stains_fences() {
                self.put_fence(fence, Some(owner), false, 0.0);
                stain = ((SETTLED_MS - elapsed) / (SETTLED_MS - ARRIVAL_MS)).max(0.0);
            }
        }
        self.opacity(stain);
        self.put_fence(fence, Some(owner), true, 0.5 * (1.0 - time * time));
        self.opacity(1.0);
    }
}
