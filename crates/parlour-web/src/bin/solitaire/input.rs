//! The player's input: clicks, drags and keys on the board.

use parlour_games::session::{Event, OnBoard};
use parlour_games::solitaire::{Hole, Jump};
use parlour_web::board::Page;
use parlour_web::dom::{self, by_id};
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, PointerEvent, UiEvent};

use crate::{SessionHost, Solitaire, geometry, grid, set_draft};

/// How far, in CSS pixels, a press must travel to be a drag and not a click.
const DRAG_START: i32 = 8;

#[derive(Default)]
pub(crate) struct Input {
    selected: Option<Hole>,
    /// Whether it is selected only because it has just landed. A player who goes on with it may
    /// well click it first, which must not let go of it.
    just_landed: bool,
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

impl Input {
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
                page.quietly(move |view, _| view.input.track(&again, event));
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
    pub(crate) fn follow(&mut self, host: &SessionHost) {
        self.let_go();
        let last = host.session().last_step().filter(|_| host.just_moved());
        self.selected = last.map(|(_, jump)| jump.to).filter(|_| host.session().may_play().is_ok());
        self.just_landed = self.selected.is_some();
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
                (press.dragging, self.selected, self.just_landed) = (true, Some(ball), false);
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
            page.update(move |_, host| _ = host.send(Event::Play(jump)));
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

fn press(view: &mut Solitaire, host: &SessionHost, event: &web_sys::Event) {
    let (event, session) = (event.unchecked_ref::<PointerEvent>(), host.session());
    if !event.is_primary() || event.button() != 0 {
        return;
    }
    view.input.dragged = false;
    let ball = hole_at(event).filter(|&hole| session.position().has_ball(hole));
    view.input.press = ball.filter(|_| session.may_play().is_ok()).map(|ball| Press {
        pointer: event.pointer_id(),
        ball,
        origin: (event.client_x(), event.client_y()),
        dragging: false,
    });
}

fn click(view: &mut Solitaire, host: &mut SessionHost, event: &web_sys::Event) {
    let by_pointer = event.unchecked_ref::<UiEvent>().detail() > 0;
    let Some(hole) = hole_at(event).filter(|_| !(by_pointer && view.input.dragged)) else { return };
    view.input.carried = None;
    match host.session().on_board() {
        OnBoard::Draft => return set_draft(host, &host.session().position().toggled(hole)),
        OnBoard::Demo if view.is_showing_demo(host.session()) => return,
        OnBoard::Game | OnBoard::FreePlay | OnBoard::Demo => {}
    }
    if let Err(refusal) = host.session().may_play() {
        return host.refuse_move(refusal);
    }
    match view.input.selected {
        selected if host.session().position().has_ball(hole) => {
            parlour_web::page::clear_alert();
            let keeps = std::mem::take(&mut view.input.just_landed) || selected != Some(hole);
            view.input.selected = keeps.then_some(hole);
        }
        Some(from) => _ = host.send(Event::Play(Jump { from, to: hole })),
        None => {
            host.refuse_move(format!("{hole} is a hollow. Choose the ball that is to jump first."))
        }
    }
}

fn key(view: &mut Solitaire, _: &mut SessionHost, event: &web_sys::Event) {
    let press = event.unchecked_ref::<KeyboardEvent>();
    let Some((board, from)) = view.grid.board().zip(hole_at(event)) else { return };
    if press.key() == "Escape" {
        view.input.let_go();
    }
    let plain = !(press.alt_key() || press.ctrl_key() || press.meta_key());
    if let Some(to) = geometry::after_key(board, from, &press.key()).filter(|_| plain) {
        event.prevent_default();
        dom::focus(&grid::button(to));
    }
}
