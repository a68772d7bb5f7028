//! The player's hand: clicks, drags and keys on the board.

use parlour_games::session::Event;
use parlour_games::solitaire::{Hole, Jump};
use parlour_web::board::Page;
use parlour_web::dom::{self, by_id};
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, PointerEvent, UiEvent};

use crate::{Desk, Solitaire, geometry, grid};

/// How far, in CSS pixels, a press must travel to be a drag and not a click.
const DRAG_START: i32 = 8;

#[derive(Default)]
pub(crate) struct Hand {
    selected: Option<Hole>,
    press: Option<Press>,
    /// Whether the last press was a drag, whose closing click must not count.
    dragged: bool,
    /// The jump that the last drag made.
    carried: Option<Jump>,
}

struct Press {
    pointer: i32,
    ball: Hole,
    origin: (i32, i32),
    dragging: bool,
}

impl Hand {
    pub(crate) fn mount(page: &Page<Solitaire>) -> Self {
        let (board, document) = (by_id("board"), dom::document());
        page.on(&board, "click", click);
        page.on(&board, "keydown", key);
        page.on_quietly(&board, "pointerdown", press);
        dom::on(&board, "focusin", |event| hole_at(event).into_iter().for_each(grid::set_tab_stop));
        dom::prevent_flings(&board, ".carried");
        for name in ["pointermove", "pointerup", "pointercancel"] {
            let page = page.clone();
            dom::on(&document, name, move |event| {
                let (event, again) = (event.clone().unchecked_into(), page.clone());
                page.quietly(move |table, _| table.hand.track(&again, event));
            });
        }
        Self::default()
    }

    pub(crate) fn selected(&self) -> Option<Hole> {
        self.selected
    }

    /// Whether the ball was carried through this jump, which so needs no animation.
    pub(crate) fn carried(&self, jump: Jump) -> bool {
        self.carried == Some(jump)
    }

    /// Keeps hold of a ball that has just jumped, and lets go on any other change of position.
    pub(crate) fn follow(&mut self, desk: &Desk) {
        self.let_go();
        let last = desk.session().last_step().filter(|_| desk.just_moved());
        self.selected = last.map(|(_, jump)| jump.to).filter(|_| desk.session().may_play().is_ok());
    }

    pub(crate) fn let_go(&mut self) {
        (self.selected, self.press) = (None, None);
        put_down();
    }

    /// Follows the pointer of a press. The page is drawn only when a drag begins and ends.
    fn track(&mut self, page: &Page<Solitaire>, event: PointerEvent) {
        let Some(press) = self.press.as_mut().filter(|p| p.pointer == event.pointer_id()) else {
            return;
        };
        let (x, y, ball) = (event.client_x(), event.client_y(), press.ball);
        let (right, down) = (x - press.origin.0, y - press.origin.1);
        if event.type_() == "pointermove" {
            if !press.dragging && right.abs().max(down.abs()) >= DRAG_START {
                (press.dragging, self.selected) = (true, Some(ball));
                dom::set_class(&grid::button(ball), "carried", true);
                page.update(|_, _| parlour_web::page::clear_alert());
            }
            dom::set_style(&grid::button(ball), "--carry", &format!("{right}px {down}px"));
            return;
        }
        self.dragged = press.dragging;
        self.press = None;
        put_down();
        if !self.dragged || event.type_() != "pointerup" {
            return;
        }
        let under = dom::document().element_from_point(x as f32, y as f32);
        let landing = under.and_then(|element| grid::hole_of(&element)).filter(|&to| to != ball);
        if let Some(to) = landing {
            let jump = Jump { from: ball, to };
            self.carried = Some(jump);
            page.update(move |_, desk| _ = desk.send(Event::Play(jump)));
        }
    }
}

fn put_down() {
    for carried in dom::select_all(&by_id("board"), ".carried") {
        dom::set_class(&carried, "carried", false);
    }
}

fn hole_at(event: &web_sys::Event) -> Option<Hole> {
    grid::hole_of(&dom::closest(event, "[data-hole]")?.into())
}

fn press(table: &mut Solitaire, desk: &Desk, event: &web_sys::Event) {
    let (event, session) = (event.unchecked_ref::<PointerEvent>(), desk.session());
    let free = table.editor.draft().is_none() && table.demos.playback().is_none();
    if !event.is_primary() || event.button() != 0 {
        return;
    }
    table.hand.dragged = false;
    let ball = hole_at(event).filter(|&hole| session.position().has_ball(hole));
    table.hand.press = ball.filter(|_| free && session.may_play().is_ok()).map(|ball| Press {
        pointer: event.pointer_id(),
        ball,
        origin: (event.client_x(), event.client_y()),
        dragging: false,
    });
}

fn click(table: &mut Solitaire, desk: &mut Desk, event: &web_sys::Event) {
    let by_pointer = event.unchecked_ref::<UiEvent>().detail() > 0;
    let Some(hole) = hole_at(event).filter(|_| !(by_pointer && table.hand.dragged)) else { return };
    table.hand.carried = None;
    if table.editor.toggle(hole) || table.demos.is_running() {
        return;
    }
    if table.demos.playback().is_some() {
        return desk.refuse("A demo is on the board. Close it to go back to your game.");
    }
    if let Err(refusal) = desk.session().may_play() {
        return desk.refuse(refusal);
    }
    match table.hand.selected {
        selected if desk.session().position().has_ball(hole) => {
            parlour_web::page::clear_alert();
            table.hand.selected = Some(hole).filter(|&hole| selected != Some(hole));
        }
        Some(from) => _ = desk.send(Event::Play(Jump { from, to: hole })),
        None => desk.refuse(format!("{hole} is a hollow. Choose the ball that is to jump first.")),
    }
}

fn key(table: &mut Solitaire, _: &mut Desk, event: &web_sys::Event) {
    let press = event.unchecked_ref::<KeyboardEvent>();
    let Some((board, from)) = table.grid.board().zip(hole_at(event)) else { return };
    if press.key() == "Escape" {
        table.hand.let_go();
    }
    let plain = !(press.alt_key() || press.ctrl_key() || press.meta_key());
    if let Some(to) = geometry::after_key(board, from, &press.key()).filter(|_| plain) {
        event.prevent_default();
        dom::focus(&grid::button(to));
    }
}
