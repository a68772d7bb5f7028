//! Turns the pointer, the keyboard and the buttons under the board into moves.

use parlour_games::quoridor::{Fence, Move, Orientation, Position, Square};
use parlour_games::session::{Event, Game, Session};
use parlour_web::board::{Desk, Page};
use parlour_web::dom::{self, by_id};
use parlour_web::page;
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, PointerEvent};

use crate::aim::Targets;
use crate::geometry::Spot;
use crate::{Quoridor, editor};

const ARROWS: [&str; 4] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

pub(crate) fn mount(page: &Page<Quoridor>) {
    let (canvas, twin) = (by_id("board"), by_id("squares-twin"));
    for name in ["pointerdown", "pointermove", "pointerup", "pointerleave", "pointercancel"] {
        page.on(&canvas, name, Quoridor::on_pointer);
    }
    dom::prevent_flings(&canvas, ".live");
    page.on(&twin, "keydown", Quoridor::on_key);
    page.on(&twin, "click", |table, desk, event| {
        if let Some(square) = table.twin.square_at(event) {
            table.cursor = square;
            table.play(desk, table.hand.held.map_or(Move::Pawn(square), Move::Fence));
        }
    });
    page.on_click("fence-turn", |table, _, _| table.hand.turn_fence());
    page.on_click("fence-drop", |table, _, _| table.hand.held = None);
    page.on_click("fence-place", |table, desk, _| {
        if let Some(fence) = table.hand.held {
            table.play(desk, Move::Fence(fence));
        }
    });
    page.on_click("pass", |table, desk, _| table.play(desk, Move::Pass));
}

impl Quoridor {
    /// Whether the board takes moves. Under analysis, one in an earlier position begins free play.
    pub(crate) fn is_live(&self, session: &Session<Position>) -> bool {
        session.may_play().is_ok() || branches(session)
    }

    /// Why a move would be refused.
    pub(crate) fn objection(&self, session: &Session<Position>, step: Move) -> Option<String> {
        match self.editing {
            Some(seat) => editor::objection(session, seat, step),
            None => session.position().check(step).err().map(|foul| foul.to_string()),
        }
    }

    /// The squares that a person could step to now.
    pub(crate) fn reachable(&self, session: &Session<Position>) -> Vec<Square> {
        if self.editing.is_none() && self.is_live(session) {
            session.position().pawn_moves()
        } else {
            Vec::new()
        }
    }

    fn play(&mut self, desk: &mut Desk<Position>, step: Move) {
        let session = desk.session();
        let own_pawn = Move::Pawn(session.position().pawn(session.position().to_move()));
        if let Some(seat) = &mut self.editing {
            return editor::apply(desk, seat, step);
        } else if step == own_pawn && self.is_live(session) {
            return page::notify("Choose a dotted square for this pawn, or a gap for a fence.");
        } else if branches(session) && session.position().check(step).is_ok() {
            desk.send(Event::Explore);
        }
        desk.send(Event::Play(step));
    }

    fn targets(&self, session: &Session<Position>) -> Targets {
        let position = session.position();
        let seat = self.editing.unwrap_or(position.to_move());
        Targets {
            size: position.size(),
            gap: self.look.gap,
            pawn: position.pawn(seat),
            squares: if self.editing.is_some() {
                position.layout().pawns
            } else {
                self.reachable(session)
            },
            // Without a fence to hold, a tap goes straight to the session, which says why not.
            has_fences: self.editing.is_some()
                || self.is_live(session) && position.fences_left(seat) > 0,
        }
    }

    fn on_pointer(&mut self, desk: &mut Desk<Position>, event: &web_sys::Event) {
        let (pointer, targets) =
            (event.unchecked_ref::<PointerEvent>(), self.targets(desk.session()));
        let at: Spot = self.geometry(desk.session()).spot(self.canvas.point(event));
        let held = self.hand.held;
        match event.type_().as_str() {
            _ if !pointer.is_primary() => self.hand.leave(),
            "pointerdown" if pointer.button() == 0 => {
                self.hand.press(at, pointer.pointer_type() != "mouse", &targets);
            }
            "pointermove" => self.hand.travel(at, &targets),
            "pointerup" => {
                if let Some(step) = self.hand.release(at, &targets) {
                    self.play(desk, step);
                }
            }
            _ => self.hand.leave(),
        }
        if self.hand.held.is_some() && self.hand.held != held {
            page::clear_alert();
        }
    }

    fn on_key(&mut self, desk: &mut Desk<Position>, event: &web_sys::Event) {
        let (press, Some(cursor)) =
            (event.unchecked_ref::<KeyboardEvent>(), self.twin.square_at(event))
        else {
            return;
        };
        let (key, geometry) = (press.key(), self.geometry(desk.session()));
        match (key.as_str(), ARROWS.iter().position(|&arrow| arrow == key), &mut self.hand.held) {
            _ if press.ctrl_key() || press.meta_key() || press.alt_key() => return,
            (_, Some(way), Some(Fence { square, .. })) => {
                *square = geometry.beside(*square, way, geometry.size - 1).unwrap_or(*square);
            }
            (_, Some(way), None) => {
                self.cursor = geometry.beside(cursor, way, geometry.size).unwrap_or(cursor);
                self.twin.put_cursor(self.cursor, true);
            }
            ("h" | "H", ..) => self.pick_up(desk, cursor, Orientation::Horizontal),
            ("v" | "V", ..) => self.pick_up(desk, cursor, Orientation::Vertical),
            ("Escape", _, held) => *held = None,
            _ => return,
        }
        event.prevent_default();
    }

    /// Holds a fence at the cursor's upper right corner, or lays the one held another way.
    fn pick_up(&mut self, desk: &Desk<Position>, cursor: Square, seen: Orientation) {
        let (session, geometry) = (desk.session(), self.geometry(desk.session()));
        if let Some(refusal) = session.may_play().err().filter(|_| !self.is_live(session)) {
            return desk.refuse(refusal);
        }
        let [left, top, side, _] = geometry.square_rect(cursor);
        let fence =
            self.targets(session).fence(geometry.spot((left + side, top)), geometry.as_seen(seen));
        self.hand.held = Some(Fence { square: self.hand.held.unwrap_or(fence).square, ..fence });
        page::clear_alert();
    }
}

fn branches(session: &Session<Position>) -> bool {
    let browsing = session.is_looking_back() && !session.is_retrying() && !session.is_exploring();
    browsing && session.watching().is_some()
}
