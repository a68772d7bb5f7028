//! The Nim page: a drawn stage, with a button over each piece as its twin.

mod layout;
mod stage;
mod twin;
mod why;

use parlour_games::Chance;
use parlour_games::nim::{Marks, Nim, NimThinker, Setup};
use parlour_games::session::{Event, Game, Keys, Seat, Session};
use parlour_web::board::{self, Desk, Page, Table, Thinking};
use parlour_web::canvas::Canvas;
use parlour_web::dom::{self, by_id};
use parlour_web::page;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use layout::{Layout, Piece};
use twin::Twin;

fn main() {
    board::run::<NimTable>();
}

struct NimTable {
    canvas: Canvas,
    twin: Twin,
    marks: Marks,
    board_version: u64,
    /// Where a drag began, and whether it has reached another piece.
    sweep: Option<(Piece, bool)>,
}

impl Table for NimTable {
    type Game = Nim;

    fn thinking() -> Thinking<Nim> {
        Thinking::at_once::<NimThinker>()
    }

    fn mount(page: &Page<Self>) -> Self {
        let pieces = by_id("pieces");
        page.on(&pieces, "click", Self::on_click);
        page.on(&pieces, "keydown", Self::on_key);
        page.on_quietly(&pieces, "pointerdown", |table, _, event| {
            table.sweep = twin::piece_at(event).map(|piece| (piece, false));
        });
        let dragged = page.clone();
        dom::on(&pieces, "pointermove", move |event| {
            if event.unchecked_ref::<web_sys::MouseEvent>().buttons() == 1 {
                let event = event.clone();
                dragged.update(move |table, desk| table.on_drag(desk, &event));
            }
        });
        page.on_click("ok", |table, desk, _| table.take(desk));
        page.on_click("level", |_, desk, _| toggle_level(desk));
        page.on_click("presets", |_, desk, event| start_preset(desk, event));
        why::mount(page);
        let painter = page.clone();
        let paint = move || painter.quietly(|table, desk| table.paint(desk.session()));
        let (canvas, twin) = (Canvas::new("stage", paint), Twin::default());
        Self { canvas, twin, marks: Marks::default(), board_version: 0, sweep: None }
    }

    fn draw(&mut self, desk: &Desk<Nim>) {
        let session = desk.session();
        if std::mem::replace(&mut self.board_version, desk.board_version()) != desk.board_version()
        {
            (self.marks, self.sweep) = (Marks::default(), None);
        }
        dom::set_text(&by_id("rule"), session.position().rule());
        dom::show(&by_id("thinking"), session.is_computers_turn());
        dom::enable(&by_id("ok"), self.marks.take().is_some());
        let level = level_seat(session);
        dom::show_text(&by_id("level"), level.map(|(_, name, _)| name));
        dom::enable(&by_id("level"), !session.can_undo());
        self.twin.draw(session, self.marks, &self.layout(session));
        why::draw(session);
        self.canvas.redraw();
    }

    fn status(&self, session: &Session<Nim>) -> String {
        match self.marks.take() {
            Some(take) => {
                format!("Press OK to take {} from row {}.", take.pieces, Nim::row_letter(take.row))
            }
            None if session.head() == 0 && session.may_play().is_ok() => {
                format!("{} Mark pieces in one row, then press OK.", session.status())
            }
            None => session.status(),
        }
    }
}

impl NimTable {
    fn layout(&self, session: &Session<Nim>) -> Layout {
        Layout::new(session.record().position(0).rows(), self.canvas.size())
    }

    fn paint(&mut self, session: &Session<Nim>) {
        let layout = self.layout(session);
        self.twin.draw(session, self.marks, &layout);
        stage::paint(&self.canvas, &layout, session, self.marks);
    }

    fn on_click(&mut self, desk: &mut Desk<Nim>, event: &web_sys::Event) {
        let swept = self.sweep.take().is_some_and(|(_, swept)| swept);
        let by_pointer = event.unchecked_ref::<web_sys::UiEvent>().detail() > 0;
        if let Some(piece) = twin::piece_at(event).filter(|_| !(swept && by_pointer)) {
            self.twin.move_cursor(piece);
            self.mark(desk, |marks| marks.toggle(piece.row, piece.index));
        }
    }

    fn on_drag(&mut self, desk: &mut Desk<Nim>, event: &web_sys::Event) {
        let Some((from, swept)) = self.sweep else { return };
        let session = desk.session();
        let over =
            self.layout(session).piece_at(self.canvas.point(event), session.position().rows());
        if let Some(to) = over.filter(|&to| to.row == from.row && (swept || to != from)) {
            self.sweep = Some((from, true));
            self.mark(desk, |marks| marks.sweep(from.row, from.index, to.index));
        }
    }

    fn on_key(&mut self, desk: &mut Desk<Nim>, event: &web_sys::Event) {
        let Some(from) = twin::piece_at(event) else { return };
        let key = page::key(event);
        if key == "Enter" && self.marks.take().is_some() {
            event.prevent_default();
            return self.take(desk);
        }
        let Some(to) = from.towards(&key, desk.session().position().rows()) else { return };
        event.prevent_default();
        self.twin.move_cursor(to);
        if event.unchecked_ref::<KeyboardEvent>().shift_key() && to.row == from.row {
            let marked = |&index: &usize| self.marks.contains(from.row, index);
            let anchor = (0..from.index).find(marked).or((from.index..32).rfind(marked));
            self.mark(desk, |marks| marks.sweep(from.row, anchor.unwrap_or(from.index), to.index));
        }
    }

    fn mark(&mut self, desk: &Desk<Nim>, change: impl FnOnce(&mut Marks)) {
        match desk.session().may_play() {
            Ok(()) => {
                page::clear_alert();
                change(&mut self.marks);
            }
            Err(refusal) => desk.refuse(refusal),
        }
    }

    fn take(&mut self, desk: &mut Desk<Nim>) {
        match (desk.session().may_play(), std::mem::take(&mut self.marks).take()) {
            (Ok(()), Some(take)) => _ = desk.send(Event::Play(take)),
            (Ok(()), None) => desk.refuse("Mark at least one piece first."),
            (Err(refusal), _) => desk.refuse(refusal),
        }
    }
}

/// The seat that the Level button sets, its opponent's name, and the opponent that comes next.
fn level_seat(session: &Session<Nim>) -> Option<(usize, &'static str, &'static str)> {
    let record = session.record();
    let [first, second, ..] = Nim::opponents(record.setup())[..] else { return None };
    record.seats().iter().enumerate().rev().find_map(|(index, seat)| match *seat {
        Seat::Computer(now) => {
            Some((index, now.name, if now == first { second.id } else { first.id }))
        }
        Seat::Human => None,
    })
}

fn toggle_level(desk: &mut Desk<Nim>) {
    let session = desk.session();
    let Some((index, _, next)) = level_seat(session) else { return };
    if session.can_undo() {
        return desk.refuse("The level can be changed only before the first move.");
    }
    let mut seats: Vec<&str> = session.record().seats().iter().map(|seat| seat.id()).collect();
    seats[index] = next;
    let mut keys: Keys = session.record().keys(0);
    keys.set_list("seats", seats);
    desk.start(&keys);
}

fn start_preset(desk: &mut Desk<Nim>, event: &web_sys::Event) {
    let Some(button) = dom::closest(event, "button") else { return };
    let mut keys = desk.next_game();
    match button.get_attribute("data-rows") {
        Some(rows) => keys.set("rows", rows),
        None => keys.set_list("rows", Setup::random_rows(&mut Chance::new(page::entropy()))),
    }
    desk.propose(keys);
}
