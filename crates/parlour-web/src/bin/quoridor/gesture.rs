//! What the player is in the middle of: pointing, dragging, or holding a fence over the board.

use parlour_games::quoridor::{Fence, Move, Orientation};
use parlour_web::quoridor::geometry::{Spot, crosswise, fence_spot};

use crate::hit_test::{Targets, along_fence, is_dead_on, runs_along_gap, stroke_orientation};

/// How far a press may wander, in units, and still be a tap.
const SLACK: f64 = 0.45;

#[derive(Default)]
pub(crate) struct Gesture {
    /// The move under the mouse, or under a dragged pawn.
    pub(crate) hover: Option<Move>,
    /// A fence that a thumb or the keyboard has chosen but not yet placed.
    pub(crate) held: Option<Fence>,
    /// Whether the keyboard, and not a thumb, was the last to handle it.
    pub(crate) by_keys: bool,
    /// The fence that a tap last chose, and where that tap was.
    last_tap: Option<(Fence, Spot)>,
    press: Option<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    from: Spot,
    by_touch: bool,
    grip: Grip,
    began_on_pawn: bool,
    dragged: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Pawn,
    Fence(Fence),
    Nothing,
}

impl Gesture {
    /// The move to show half transparent.
    pub(crate) fn preview(&self) -> Option<Move> {
        self.held.map(Move::Fence).or(self.hover)
    }

    /// Whether a pawn or a fence is being handled, so that a drag must not scroll the page.
    pub(crate) fn is_handling(&self) -> bool {
        self.held.is_some() || self.press.is_some_and(|press| press.began_on_pawn)
    }

    pub(crate) fn turn_fence(&mut self) {
        if let Some(fence) = &mut self.held {
            fence.orientation = crosswise(fence.orientation);
        }
    }

    pub(crate) fn press(&mut self, from: Spot, by_touch: bool, targets: &Targets) {
        let aimed_at = if by_touch { targets.tapped(from) } else { targets.pointed_at(from, None) };
        let grip = match self.held.filter(|_| by_touch) {
            Some(fence) => Grip::Fence(fence),
            None if aimed_at == Some(Move::Pawn(targets.pawn)) => Grip::Pawn,
            None => Grip::Nothing,
        };
        self.by_keys = false;
        let began_on_pawn = grip == Grip::Pawn;
        self.press = Some(Press { from, by_touch, grip, began_on_pawn, dragged: false });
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
        let sets_off = !press.dragged && files.abs().max(ranks.abs()) > SLACK;
        press.dragged |= sets_off;
        // A thumb that only brushed the pawn's square means the gap beside it.
        if sets_off && press.by_touch && press.grip == Grip::Pawn && runs_along_gap(press.from, to)
        {
            press.grip = Grip::Nothing;
        }
        let scrolls = !press.began_on_pawn && stroke_orientation(press.from, to) == targets.upright;
        if sets_off && press.by_touch && press.grip == Grip::Nothing && scrolls {
            return self.leave();
        }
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
        let Press { from, by_touch, grip, dragged, .. } = self.press.take()?;
        let shown = self.hover.take();
        match grip {
            Grip::Pawn if dragged => targets.square(at).map(Move::Pawn),
            _ if dragged => None,
            _ if !by_touch => {
                self.held = None;
                targets.pointed_at(from, shown)
            }
            _ => {
                let step = self.tap(from, targets);
                self.last_tap = self.held.map(|fence| (fence, from));
                step
            }
        }
    }

    fn tap(&mut self, at: Spot, targets: &Targets) -> Option<Move> {
        if let Some(fence) = self.held
            && let Some(along) = along_fence(at, fence)
        {
            // A fence is two squares long, so a tap one square along from the last is still on it.
            // What places it reaches from that tap to its middle, and never that far.
            let last = self.last_tap.filter(|&(tapped, _)| tapped == fence);
            let last = last.and_then(|(_, at)| along_fence(at, fence)).unwrap_or_default();
            if (along - last / 2.0).abs() < 0.5 {
                return Some(Move::Fence(fence));
            }
            let ((x, y), shift) = (fence_spot(fence), along.signum());
            let middle = match fence.orientation {
                Orientation::Horizontal => (x + shift, y),
                Orientation::Vertical => (x, y + shift),
            };
            self.held = Some(targets.fence(middle, fence.orientation));
            return None;
        }
        match (targets.tapped(at), self.held.take()) {
            (Some(Move::Fence(fence)), held) if targets.has_fences && held != Some(fence) => {
                self.held = Some(fence);
                None
            }
            // A thumb that was correcting a fence must not move the pawn by a slip.
            (Some(Move::Pawn(square)), Some(held))
                if !(is_dead_on(at, square) && targets.squares.contains(&square)) =>
            {
                self.held = Some(targets.fence(at, held.orientation));
                None
            }
            (step, _) => step,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hit_test::tests::{name, opening};

    /// What a stroke plays, and what is previewed afterwards.
    fn stroke(gesture: &mut Gesture, by_touch: bool, from: Spot, to: Spot) -> [String; 2] {
        gesture.press(from, by_touch, &opening());
        gesture.travel(to, &opening());
        [name(gesture.release(to, &opening())), name(gesture.preview())]
    }

    fn tap(gesture: &mut Gesture, at: Spot) -> [String; 2] {
        stroke(gesture, true, at, at)
    }

    #[test]
    fn a_click_places_a_fence_but_a_tap_must_be_repeated() {
        let (gesture, at) = (&mut Gesture::default(), (4.2, 2.5));
        assert_eq!(stroke(gesture, false, at, at), ["e3h", ""]);
        assert_eq!(tap(gesture, at), ["", "e3h"]);
        assert_eq!(tap(gesture, (4.7, 2.7))[0], "e3h");
    }

    #[test]
    fn a_tap_one_square_along_a_preview_moves_it() {
        for first in [4.0, 4.2, 4.45, 4.7, 4.95] {
            for (squares, moved) in [(1.0, "f3h"), (-1.0, "d3h")] {
                let gesture = &mut Gesture::default();
                assert_eq!(tap(gesture, (first, 2.5)), ["", "e3h"]);
                assert_eq!(tap(gesture, (first + 0.95 * squares, 2.5)), ["", moved], "{first}");
                assert_eq!(tap(gesture, (first + 0.95 * squares, 2.5))[0], moved);
            }
        }
    }

    #[test]
    fn a_stroke_along_a_gap_beside_the_pawn_never_moves_it() {
        for (from, to, fence) in [
            ((4.48, 0.0), (4.55, 1.0), ""),
            ((4.25, 0.1), (4.4, 1.1), "e1v"),
            ((4.0, 0.45), (5.0, 0.45), "e1h"),
            ((4.1, 0.26), (3.0, 0.3), "d1h"),
        ] {
            assert_eq!(stroke(&mut Gesture::default(), true, from, to), ["", fence], "{from:?}");
        }
        assert_eq!(stroke(&mut Gesture::default(), false, (4.48, 0.0), (4.45, 1.0)), ["", ""]);
    }

    #[test]
    fn a_second_tap_at_the_same_place_always_places_the_fence() {
        for at in (0..90).flat_map(|x| (0..90).map(move |y| (f64::from(x), f64::from(y)))) {
            let (gesture, at) = (&mut Gesture::default(), (at.0 / 10.0 - 0.43, at.1 / 10.0 - 0.46));
            let [_, held] = tap(gesture, at);
            assert!(held.is_empty() || tap(gesture, at)[0] == held, "{at:?}");
        }
    }

    #[test]
    fn a_held_fence_is_corrected_by_a_tap_elsewhere_a_drag_or_a_turn() {
        let gesture = &mut Gesture::default();
        tap(gesture, (4.2, 2.5));
        assert_eq!(tap(gesture, (4.2, 3.5)), ["", "e4h"]);
        assert_eq!(stroke(gesture, true, (1.0, 1.0), (2.1, 2.9)), ["", "f6h"]);
        assert_eq!(stroke(gesture, true, (1.0, 1.0), (30.0, -30.0)), ["", "h1h"]);
        gesture.turn_fence();
        assert_eq!(name(gesture.preview()), "h1v");
    }

    #[test]
    fn a_slip_while_correcting_a_fence_does_not_move_the_pawn() {
        let gesture = &mut Gesture::default();
        tap(gesture, (4.2, 2.5));
        assert_eq!(tap(gesture, (4.1, 1.3)), ["", "e2h"]);
        assert_eq!(tap(gesture, (1.0, 6.0))[0], "");
        assert_eq!(tap(gesture, (4.0, 1.0)), ["e2", ""]);
    }

    #[test]
    fn a_stroke_along_a_gap_chooses_a_fence_without_placing_it() {
        assert_eq!(stroke(&mut Gesture::default(), true, (4.0, 2.6), (5.2, 2.4)), ["", "e3h"]);
    }

    #[test]
    fn a_stroke_up_the_screen_is_left_to_scroll_unless_it_handles_something() {
        let gesture = &mut Gesture::default();
        assert_eq!(stroke(gesture, true, (2.6, 4.0), (2.4, 5.2)), ["", ""]);
        for (at, is_handling) in [((2.0, 4.0), false), ((4.0, 0.0), true)] {
            gesture.press(at, true, &opening());
            assert_eq!(gesture.is_handling(), is_handling);
            gesture.leave();
        }
        tap(gesture, (4.2, 2.5));
        assert!(gesture.is_handling());
    }

    #[test]
    fn a_pawn_can_be_dragged_and_a_drag_off_the_board_plays_nothing() {
        for by_touch in [false, true] {
            let gesture = &mut Gesture::default();
            assert_eq!(stroke(gesture, by_touch, (4.0, 0.0), (4.0, 1.1)), ["e2", ""]);
            assert_eq!(stroke(gesture, by_touch, (4.0, 0.0), (4.0, -3.0)), ["", ""]);
        }
    }
}
