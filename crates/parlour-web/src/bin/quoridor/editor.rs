//! The position editor. Each change opens a side line that starts from the new position, so the
//! board, the analysis and Copy link all follow it, and the real game waits.

use parlour_games::quoridor::{Layout, Move, Position, Setup};
use parlour_games::session::{Event, Game, Keys, Record, Session};
use parlour_web::board::{Desk, Page};
use parlour_web::dom::{self, by_id};

use crate::Quoridor;

pub(crate) fn mount(page: &Page<Quoridor>) {
    page.on_click("edit", |table, desk, _| {
        let session = desk.session();
        // A pawn cannot be set up on its goal, so a won game is edited from the move before.
        let ended = session.last_step().filter(|_| session.position().outcome().is_some());
        let layout = ended.map_or(session.position(), |(before, _)| before).layout();
        table.editing = Some(layout.to_move);
        set_up(desk, &layout);
        table.wants_focus = Some("editor");
    });
    page.on(&by_id("editor"), "change", |_, desk, _| read_form(desk));
    page.on_click("edit-reset", |_, desk, _| {
        let position = desk.session().position();
        if let Ok(usual) = Setup::new(position.size(), position.players(), None) {
            set_up(desk, &Position::start(&usual).layout());
        }
    });
    page.on_click("edit-analyse", |table, _, _| {
        (table.editing, table.wants_focus) = (None, Some("edit"));
    });
    page.on_click("edit-play", |table, desk, _| {
        let session = desk.session();
        let mut keys = session.link();
        keys.remove("seed");
        keys.set_list("seats", session.real_record().seats().iter().map(|seat| seat.id()));
        desk.send(Event::Watch(None));
        desk.start(&keys);
        table.wants_focus = Some("analyse");
    });
}

fn keys_of(session: &Session<Position>, layout: &Layout) -> Keys {
    let mut keys = session.record().keys(0);
    keys.remove("fences");
    keys.set("position", layout.to_string());
    keys
}

fn set_up(desk: &mut Desk<Position>, layout: &Layout) {
    match Record::from_keys(&keys_of(desk.session(), layout)) {
        Ok(record) => _ = desk.send(Event::ExploreRecord(record, 0)),
        Err(error) => desk.refuse(error),
    }
}

/// The pieces once a seat's pawn is put on a square, or a fence is added or taken away.
fn edited(session: &Session<Position>, seat: usize, step: Move) -> Layout {
    let mut layout = session.position().layout();
    match step {
        Move::Pawn(square) => layout.pawns[seat] = square,
        Move::Fence(fence) if layout.fences.contains(&fence) => {
            layout.fences.retain(|&other| other != fence)
        }
        Move::Fence(fence) => layout.fences.push(fence),
        Move::Pass => {}
    }
    layout
}

pub(crate) fn objection(session: &Session<Position>, seat: usize, step: Move) -> Option<String> {
    let setup = session.record().setup().with_layout(&edited(session, seat, step));
    setup.err().map(|error| error.to_string())
}

/// Chooses the pawn on a square, or else makes the change.
pub(crate) fn apply(desk: &mut Desk<Position>, seat: &mut usize, step: Move) {
    let position = desk.session().position();
    match (0..position.players()).find(|&other| Move::Pawn(position.pawn(other)) == step) {
        Some(chosen) => *seat = chosen,
        None => set_up(desk, &edited(desk.session(), *seat, step)),
    }
}

fn hand_fields() -> Vec<web_sys::HtmlElement> {
    dom::select_all(&by_id("editor"), "input")
}

fn read_form(desk: &mut Desk<Position>) {
    let mut layout = desk.session().position().layout();
    for (hand, field) in layout.hands.iter_mut().zip(hand_fields()) {
        match dom::value(&field).parse() {
            Ok(fences) => *hand = fences,
            Err(_) => return desk.refuse("Fences in hand must be a whole number from 0 to 99."),
        }
    }
    layout.to_move = dom::value(&by_id("edit-turn")).parse().unwrap_or_default();
    set_up(desk, &layout);
}

/// Makes the form describe the position on the board.
pub(crate) fn draw(position: &Position) {
    let layout = position.layout();
    for (hand, field) in layout.hands.iter().zip(hand_fields()) {
        dom::set_value(&field, &hand.to_string());
    }
    dom::set_value(&by_id("edit-turn"), &layout.to_move.to_string());
    for part in dom::select_all(&by_id("editor"), ".of-four") {
        dom::show(&part, position.players() == 4);
    }
}
