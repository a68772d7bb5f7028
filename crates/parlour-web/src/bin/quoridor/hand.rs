//! What the player is in the middle of: pointing, dragging, or holding a fence over the board.

use parlour_games::quoridor::{Fence, Move};

use crate::aim::{Targets, is_dead_on, is_on_fence, stroke_orientation};
use crate::geometry::{Spot, crosswise, fence_spot};

/// How far a press may wander, in units, and still be a tap.
const SLACK: f64 = 0.45;

#[derive(Default)]
pub(crate) struct Hand {
    /// The move under the mouse, or under a dragged pawn.
    pub(crate) hover: Option<Move>,
    /// A fence that a thumb or the keyboard has chosen but not yet placed.
    pub(crate) held: Option<Fence>,
    press: Option<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    from: Spot,
    by_touch: bool,
    grip: Grip,
    dragged: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Pawn,
    Fence(Fence),
    Nothing,
}

impl Hand {
    /// The move to show half transparent.
    pub(crate) fn preview(&self) -> Option<Move> {
        self.held.map(Move::Fence).or(self.hover)
    }

    pub(crate) fn turn_fence(&mut self) {
        if let Some(fence) = &mut self.held {
            fence.orientation = crosswise(fence.orientation);
        }
    }

    pub(crate) fn press(&mut self, from: Spot, by_touch: bool, targets: &Targets) {
        let grip = match self.held.filter(|_| by_touch) {
            Some(fence) => Grip::Fence(fence),
            None if targets.square(from) == Some(targets.pawn) => Grip::Pawn,
            None => Grip::Nothing,
        };
        self.press = Some(Press { from, by_touch, grip, dragged: false });
    }

    /// The pointer has left, or the browser has taken the gesture over.
    pub(crate) fn leave(&mut self) {
        (self.hover, self.press) = (None, None);
    }

    pub(crate) fn travel(&mut self, to: Spot, targets: &Targets) {
        let Some(press) = &mut self.press else {
            self.hover = targets.pointed_at(to, self.hover);
            return;
        };
        let (files, ranks) = (to.0 - press.from.0, to.1 - press.from.1);
        press.dragged |= files.abs().max(ranks.abs()) > SLACK;
        match press.grip {
            _ if !press.dragged => {}
            Grip::Pawn => self.hover = targets.square(to).map(Move::Pawn),
            // It follows the thumb from wherever that began, so the thumb need not hide it.
            Grip::Fence(fence) => {
                let (x, y) = fence_spot(fence);
                self.held = Some(targets.fence((x + files, y + ranks), fence.orientation));
            }
            Grip::Nothing if press.by_touch && targets.has_fences => {
                let halfway = (to.0 - files / 2.0, to.1 - ranks / 2.0);
                self.held = Some(targets.fence(halfway, stroke_orientation(press.from, to)));
            }
            Grip::Nothing => self.hover = None,
        }
    }

    /// The move that letting go plays, if any.
    pub(crate) fn release(&mut self, at: Spot, targets: &Targets) -> Option<Move> {
        let Press { from, by_touch, grip, dragged } = self.press.take()?;
        let shown = self.hover.take();
        match grip {
            Grip::Pawn if dragged => targets.square(at).map(Move::Pawn),
            _ if dragged => None,
            _ if !by_touch => {
                self.held = None;
                targets.pointed_at(from, shown)
            }
            Grip::Fence(fence) if is_on_fence(from, fence) => Some(Move::Fence(fence)),
            _ => match (targets.tapped(from), self.held.take()) {
                (Some(Move::Fence(fence)), held) if targets.has_fences && held != Some(fence) => {
                    self.held = Some(fence);
                    None
                }
                // A thumb that was correcting a fence must not move the pawn by a slip.
                (Some(Move::Pawn(square)), Some(held))
                    if !(is_dead_on(from, square) && targets.squares.contains(&square)) =>
                {
                    self.held = Some(targets.fence(from, held.orientation));
                    None
                }
                (step, _) => step,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::aim::tests::{name, opening};

    /// What a stroke plays, and what is previewed afterwards.
    fn stroke(hand: &mut Hand, by_touch: bool, from: Spot, to: Spot) -> [String; 2] {
        hand.press(from, by_touch, &opening());
        hand.travel(to, &opening());
        [name(hand.release(to, &opening())), name(hand.preview())]
    }

    fn tap(hand: &mut Hand, at: Spot) -> [String; 2] {
        stroke(hand, true, at, at)
    }

    #[test]
    fn a_click_places_a_fence_but_a_tap_must_be_repeated() {
        let (hand, at) = (&mut Hand::default(), (4.2, 2.5));
        assert_eq!(stroke(hand, false, at, at), ["e3h", ""]);
        assert_eq!(tap(hand, at), ["", "e3h"]);
        assert_eq!(tap(hand, (5.1, 2.7))[0], "e3h");
    }

    #[test]
    fn a_second_tap_at_the_same_place_always_places_the_fence() {
        for at in (0..90).flat_map(|x| (0..90).map(move |y| (f64::from(x), f64::from(y)))) {
            let (hand, at) = (&mut Hand::default(), (at.0 / 10.0 - 0.43, at.1 / 10.0 - 0.46));
            let [_, held] = tap(hand, at);
            assert!(held.is_empty() || tap(hand, at)[0] == held, "{at:?}");
        }
    }

    #[test]
    fn a_held_fence_is_corrected_by_a_tap_elsewhere_a_drag_or_a_turn() {
        let hand = &mut Hand::default();
        tap(hand, (4.2, 2.5));
        assert_eq!(tap(hand, (4.2, 3.5)), ["", "e4h"]);
        assert_eq!(stroke(hand, true, (1.0, 1.0), (2.1, 2.9)), ["", "f6h"]);
        assert_eq!(stroke(hand, true, (1.0, 1.0), (30.0, -30.0)), ["", "h1h"]);
        hand.turn_fence();
        assert_eq!(name(hand.preview()), "h1v");
    }

    #[test]
    fn a_slip_while_correcting_a_fence_does_not_move_the_pawn() {
        let hand = &mut Hand::default();
        tap(hand, (4.2, 2.5));
        assert_eq!(tap(hand, (4.1, 1.3)), ["", "e2h"]);
        assert_eq!(tap(hand, (1.0, 6.0))[0], "");
        assert_eq!(tap(hand, (4.0, 1.0)), ["e2", ""]);
    }

    #[test]
    fn a_stroke_along_a_gap_chooses_a_fence_without_placing_it() {
        assert_eq!(stroke(&mut Hand::default(), true, (2.6, 4.0), (2.4, 5.2)), ["", "c5v"]);
    }

    #[test]
    fn a_pawn_can_be_dragged_and_a_drag_off_the_board_plays_nothing() {
        for by_touch in [false, true] {
            let hand = &mut Hand::default();
            assert_eq!(stroke(hand, by_touch, (4.0, 0.0), (4.0, 1.1)), ["e2", ""]);
            assert_eq!(stroke(hand, by_touch, (4.0, 0.0), (4.0, -3.0)), ["", ""]);
        }
    }
}
