//! The options form, whose menus of holes depend on the board.

use parlour_games::session::{Game, Keys};
use parlour_games::solitaire::{Board, Finish, Position, Problem};
use parlour_web::dom::{self, by_id};
use web_sys::Element;

use crate::keys_of;

#[derive(Default)]
pub(crate) struct SetupForm {
    /// The keys that the menus were made for.
    shown: Option<String>,
}

impl SetupForm {
    pub(crate) fn draw(&mut self) {
        let keys = by_id("options").get_attribute("data-keys");
        if keys == self.shown {
            return;
        }
        self.shown = keys;
        let keys = self.shown.as_deref().and_then(|keys| Keys::parse(keys).ok());
        let Some(start) = keys.and_then(|keys| Position::read_setup(&keys).ok()) else { return };
        list_boards(&by_id("board-menu"), start.board());
        list_starts(&by_id("start-menu"), &start);
        list_finishes(&by_id("finish-menu"), &start);
    }
}

/// A new board takes its usual problem, and a new start gives up a finish that it cannot reach.
pub(crate) fn mend(field: &str, keys: &mut Keys) {
    if field == "board" {
        keys.remove("position");
        keys.remove("finish");
    } else if field == "position"
        && Position::read_setup(keys).is_ok_and(|s| s.ruled_out().is_some())
    {
        keys.set("finish", Finish::Anywhere);
    }
}

fn add_choice(menu: &Element, value: &str, name: &str, possible: bool) {
    let label = if possible { name.to_owned() } else { format!("{name} (impossible)") };
    dom::set(&dom::add(menu, "option", "", &label), "value", value);
}

fn list_boards(menu: &Element, chosen: &Board) {
    dom::clear(menu);
    for board in Board::all() {
        add_choice(
            menu,
            board.id,
            &format!("{}, {} holes", board.name, board.holes().count()),
            true,
        );
    }
    dom::set_value(menu, chosen.id);
}

/// Each choice's value is the link's `position`, which is empty for the usual start.
fn list_starts(menu: &Element, start: &Position) {
    let value = |start: &Position| keys_of(start).get("position").unwrap_or_default().to_owned();
    let board = start.board();
    dom::clear(menu);
    if start.ball_count() + 1 != board.holes().count() {
        let problem = Problem::all().iter().find(|problem| value(&problem.start()) == value(start));
        add_choice(menu, &value(start), problem.map_or("As edited", |problem| problem.name), true);
    }
    for hole in board.holes() {
        let choice = Position::vacating(board, hole);
        add_choice(
            menu,
            &value(&choice),
            &hole.to_string(),
            !choice.possible_finishes().is_empty(),
        );
    }
    dom::set_value(menu, &value(start));
}

pub(crate) fn list_finishes(menu: &Element, start: &Position) {
    let possible = start.possible_finishes();
    dom::clear(menu);
    add_choice(menu, "any", "Anywhere", !possible.is_empty());
    let mut holes: Vec<_> = start.board().holes().filter(|hole| !possible.contains(hole)).collect();
    holes.splice(0..0, possible.iter().copied());
    for hole in holes {
        add_choice(menu, &hole.to_string(), &hole.to_string(), possible.contains(&hole));
    }
    dom::set_value(menu, &start.finish().to_string());
}
