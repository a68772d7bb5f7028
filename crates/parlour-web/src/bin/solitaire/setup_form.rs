//! The options form, whose menus of holes depend on the board. None of it runs until the form is
//! first shown.

use parlour_games::session::{Game, Keys};
use parlour_games::solitaire::{Board, Finish, Position, Problem};
use parlour_web::dom::{self, by_id};
use web_sys::Element;

use crate::keys_of;
use crate::start_check::has_one_hollow;

const IMPOSSIBLE: &str = " (impossible)";

#[derive(Default)]
pub(crate) struct SetupForm {
    /// The keys that the menus were made for.
    shown: Keys,
    /// A start whose finish was set aside because it cannot be reached from there, and that finish.
    set_aside: Option<(Position, Finish)>,
}

impl SetupForm {
    /// Until now the menus had no names, so that New game did not read their emptiness as a choice.
    pub(crate) fn mount() -> Self {
        for (id, key) in
            [("board-menu", "board"), ("start-menu", "position"), ("finish-menu", "finish")]
        {
            dom::set(&by_id(id), "name", key);
        }
        Self::default()
    }

    pub(crate) fn draw(&mut self, keys: &Keys) {
        if *keys == self.shown {
            return;
        }
        self.shown = keys.clone();
        let Ok(start) = Position::read_draft(keys) else { return };
        list_boards(&by_id("board-menu"), start.board());
        list_starts(&by_id("start-menu"), &start);
        list_finishes(&by_id("finish-menu"), &start);
    }

    /// A new board takes its usual problem. A new empty hole sets aside a finish that it cannot
    /// reach, and the next one that can reach it has it back.
    pub(crate) fn mend(&mut self, field: &str, before: &Keys, keys: &mut Keys) {
        let set_aside = self.set_aside.take();
        if field == "board" {
            keys.remove("position");
            keys.remove("finish");
        } else if field == "position"
            && let (Ok(old), Ok(new)) = (Position::read_draft(before), Position::read_draft(keys))
        {
            let usual = Position::usual(old.board()).finish();
            let wanted = match set_aside {
                Some((start, finish)) if start == old => finish,
                // After a reload, only the start itself shows that its finish was set aside.
                _ if old.finish() == Finish::Anywhere && !wins(old.with_finish(usual)) => usual,
                _ => old.finish(),
            };
            let finish = if wins(new.with_finish(wanted)) { wanted } else { Finish::Anywhere };
            self.set_aside = Some((new.with_finish(finish), wanted));
            keys.set("finish", finish);
        }
    }
}

fn wins(start: Position) -> bool {
    start.is_known_winnable() == Some(true)
}

/// What a menu adds to the name of a choice that leads to this start.
fn caution(start: Position) -> &'static str {
    match start.is_known_winnable() {
        Some(false) => IMPOSSIBLE,
        None if has_one_hollow(&start) => " (no known solution)",
        Some(true) | None => "",
    }
}

fn add_choice(menu: &Element, value: &str, label: &str) {
    dom::set(&dom::add(menu, "option", "", label), "value", value);
}

fn list_boards(menu: &Element, chosen: &Board) {
    dom::clear(menu);
    for board in Board::all() {
        add_choice(menu, board.id, &format!("{}, {} holes", board.name, board.holes().count()));
    }
    dom::set_value(menu, chosen.id);
}

/// Each choice's value is the link's `position`, which is empty for the usual start.
fn list_starts(menu: &Element, start: &Position) {
    let value = |start: &Position| keys_of(start).get("position").unwrap_or_default().to_owned();
    let board = start.board();
    dom::clear(menu);
    if !has_one_hollow(start) {
        let problem = Problem::all().iter().find(|problem| value(&problem.start()) == value(start));
        add_choice(menu, &value(start), problem.map_or("As edited", |problem| problem.name));
    }
    for hole in board.holes() {
        let choice = Position::vacating(board, hole).with_finish(Finish::Anywhere);
        add_choice(menu, &value(&choice), &format!("{hole}{}", caution(choice)));
    }
    dom::set_value(menu, &value(start));
}

/// The finishes that may be reached come first.
pub(crate) fn list_finishes(menu: &Element, start: &Position) {
    let possible = start.possible_finishes();
    dom::clear(menu);
    add_choice(menu, "any", &format!("Anywhere{}", caution(start.with_finish(Finish::Anywhere))));
    let caution_of = |hole| match possible.contains(&hole) {
        true => caution(start.with_finish(Finish::On(hole))),
        false => IMPOSSIBLE,
    };
    for listed_first in [true, false] {
        for (hole, caution) in start.board().holes().map(|hole| (hole, caution_of(hole))) {
            if caution.is_empty() == listed_first {
                add_choice(menu, &hole.to_string(), &format!("{hole}{caution}"));
            }
        }
    }
    dom::set_value(menu, &start.finish().to_string());
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The finish after each choice of an empty hole, from the English start that `link` gives.
    fn finishes(link: &str, hollows: &[&str]) -> Vec<String> {
        let (mut form, mut keys) = (SetupForm::default(), Keys::parse(link).unwrap());
        let board = &Board::all()[0];
        let choose = |hollow: &&str| {
            let before = keys.clone();
            keys.set("position", Position::vacating(board, board.hole(hollow).unwrap()));
            form.mend("position", &before, &mut keys);
            keys.get("finish").unwrap().to_owned()
        };
        hollows.iter().map(choose).collect()
    }

    #[test]
    fn a_finish_comes_back_with_an_empty_hole_that_reaches_it() {
        assert_eq!(finishes("finish=d4", &["c3", "c1", "d4"]), ["any", "any", "d4"]);
        assert_eq!(finishes("finish=d1", &["c3", "d4"]), ["any", "d1"]);
        assert_eq!(finishes("finish=any", &["c3", "d4"]), ["any", "any"]);
        let reloaded = "position=ooo/ooo/oo.oooo/ooooooo/ooooooo/ooo/ooo&finish=any";
        assert_eq!(finishes(reloaded, &["d4"]), ["d4"]);
    }
}
