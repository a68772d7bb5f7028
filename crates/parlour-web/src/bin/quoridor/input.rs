//! Turns the pointer, the keyboard and the buttons under the board into moves.

use parlour_games::quoridor::{Fence, Move, Orientation, Position, Square};
use parlour_games::session::{Event, Game, Session};
use parlour_web::board::{Page, SessionHost};
use parlour_web::dom::{self, by_id};
use parlour_web::quoridor::geometry::Spot;
use parlour_web::{late, page};
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, PointerEvent};

use crate::hit_test::Targets;
use crate::{Quoridor, editor};

const ARROWS: [&str; 4] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

pub(crate) fn mount(page: &Page<Quoridor>) {
    let (canvas, buttons) = (by_id("board"), by_id("squares-twin"));
    for name in ["pointerdown", "pointermove", "pointerup", "pointerleave", "pointercancel"] {
        page.on(&canvas, name, Quoridor::on_pointer);
    }
    dom::prevent_flings(&canvas, ".handling");
    page.on(&buttons, "keydown", Quoridor::on_key);
    page.on(&buttons, "click", |view, host, event| {
        if let Some(square) = view.buttons.square_at(event) {
            view.cursor = square;
            view.play(host, view.gesture.held.map_or(Move::Pawn(square), Move::Fence));
        }
    });
    page.on_click("fence-turn", |view, _, _| view.gesture.turn_fence());
    page.on_click("fence-drop", |view, _, _| view.gesture.held = None);
    page.on(&by_id("fence-place"), "click", |view, host, _| {
        if let Some(fence) = view.gesture.held {
            view.play(host, Move::Fence(fence));
        }
    });
    page.on(&by_id("pass"), "click", |view, host, _| view.play(host, Move::Pass));
}

impl Quoridor {
    /// Whether the board takes moves.
    pub(crate) fn is_live(&self, session: &Session<Position>) -> bool {
        self.editing.is_some() || session.may_play().is_ok()
    }

    /// Why a move would be refused.
    pub(crate) fn objection(&self, session: &Session<Position>, step: Move) -> Option<String> {
        match self.editing {
            Some(seat) => late::now(|| editor::objection(session, seat, step)).flatten(),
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

    fn play(&mut self, host: &mut SessionHost<Position>, step: Move) {
        let session = host.session();
        let own_pawn = Move::Pawn(session.position().pawn(session.position().to_move()));
        if let Some(seat) = &mut self.editing {
            return late::now(|| editor::apply(host, seat, step)).unwrap_or_default();
        } else if step == own_pawn && self.is_live(session) {
            return page::notify("Choose a dotted square for this pawn, or a gap for a fence.");
        }
        host.send(Event::Play(step));
    }

    fn targets(&self, session: &Session<Position>) -> Targets {
        let position = session.position();
        let seat = self.editing.unwrap_or(position.to_move());
        Targets {
            size: position.size(),
            gap: self.appearance.palette.gap,
            pawn: position.pawn(seat),
            squares: if self.editing.is_some() {
                position.layout().pawns
            } else {
                self.reachable(session)
            },
            // Without a fence to hold, a tap goes straight to the session, which says why not.
            has_fences: self.editing.is_some()
                || self.is_live(session) && position.fences_left(seat) > 0,
            upright: self.geometry(session).as_seen(Orientation::Vertical),
        }
    }

    fn on_pointer(&mut self, host: &mut SessionHost<Position>, event: &web_sys::Event) {
        let (pointer, targets) =
            (event.unchecked_ref::<PointerEvent>(), self.targets(host.session()));
        let at: Spot = self.geometry(host.session()).spot(self.canvas.point(event));
        let held = self.gesture.held;
        match event.type_().as_str() {
            _ if !pointer.is_primary() => self.gesture.leave(),
            "pointerdown" if pointer.button() == 0 => {
                self.gesture.press(at, pointer.pointer_type() != "mouse", &targets);
            }
            "pointermove" => {
                self.gesture.travel(at, &targets);
                self.only_pointed = true;
            }
            "pointerup" => {
                if let Some(step) = self.gesture.release(at, &targets) {
                    self.play(host, step);
                }
            }
            _ => self.gesture.leave(),
        }
        if self.gesture.held.is_some() && self.gesture.held != held {
            page::clear_alert();
        }
    }

    fn on_key(&mut self, host: &mut SessionHost<Position>, event: &web_sys::Event) {
        let (press, Some(cursor)) =
            (event.unchecked_ref::<KeyboardEvent>(), self.buttons.square_at(event))
        else {
            return;
        };
        let (key, geometry) = (press.key(), self.geometry(host.session()));
        match (key.as_str(), ARROWS.iter().position(|&arrow| arrow == key), &mut self.gesture.held)
        {
            _ if press.ctrl_key() || press.meta_key() || press.alt_key() => return,
            (_, Some(way), Some(Fence { square, .. })) => {
                *square = geometry.beside(*square, way, geometry.size - 1).unwrap_or(*square);
            }
            (_, Some(way), None) => {
                self.cursor = geometry.beside(cursor, way, geometry.size).unwrap_or(cursor);
                self.buttons.put_cursor(self.cursor, true);
            }
            ("h" | "H", ..) => self.pick_up(host, cursor, Orientation::Horizontal),
            ("v" | "V", ..) => self.pick_up(host, cursor, Orientation::Vertical),
            ("Escape", _, held) => *held = None,
            _ => return,
        }
        self.gesture.by_keys = true;
        event.prevent_default();
    }

    /// Holds a fence at the cursor's upper right corner, or lays the one held another way.
    fn pick_up(&mut self, host: &SessionHost<Position>, cursor: Square, seen: Orientation) {
        let (session, geometry) = (host.session(), self.geometry(host.session()));
        if let Some(refusal) = session.may_play().err().filter(|_| !self.is_live(session)) {
            return host.refuse_move(refusal);
        }
        let [left, top, side, _] = geometry.square_rect(cursor);
        let fence =
            self.targets(session).fence(geometry.spot((left + side, top)), geometry.as_seen(seen));
        self.gesture.held =
            Some(Fence { square: self.gesture.held.unwrap_or(fence).square, ..fence });
        page::clear_alert();
    }
}
