//! The editor, which borrows the board to set up a position.

use parlour_games::solitaire::{Finish, Hole, Position};
use parlour_web::board::Page;
use parlour_web::dom::{self, by_id};
use parlour_web::page::{clear_alert, key};

use crate::{Desk, Solitaire, grid, keys_of, setup};

#[derive(Default)]
pub(crate) struct Editor {
    draft: Option<Position>,
    /// The draft that the fields describe.
    shown: Option<Position>,
}

impl Editor {
    pub(crate) fn mount(page: &Page<Solitaire>) -> Self {
        page.on_click("edit", |table, desk, _| {
            table.demos.pause(desk);
            table.hand.let_go();
            let position = *desk.session().position();
            table.editor.change(position);
            desk.bring_into_view("status");
            position.board().holes().take(1).for_each(|hole| dom::focus(&grid::button(hole)));
        });
        page.on_click("editor-cancel", |table, _, _| {
            clear_alert();
            table.editor.close();
        });
        page.on_click("editor-fill", |table, _, _| table.editor.set_all(true));
        page.on_click("editor-clear", |table, _, _| table.editor.set_all(false));
        for field in ["editor-rows", "editor-finish"] {
            page.on(&by_id(field), "change", |table, desk, _| _ = table.editor.read_fields(desk));
        }
        page.on(&by_id("editor-bar"), "submit", |table, desk, event| {
            event.prevent_default();
            if let Some(start) = table.editor.read_fields(desk) {
                desk.start(&keys_of(&start));
            }
        });
        // The keys that step through the game would throw the draft away.
        page.on(&dom::root(), "keydown", |table, _, event| {
            let steps = ["ArrowLeft", "ArrowRight", "z", "Z", "y"].contains(&key(event).as_str());
            let typing = dom::closest(event, "input, select, textarea").is_some();
            if steps && !typing && table.editor.draft.is_some() {
                event.prevent_default();
            }
        });
        Self::default()
    }

    /// The position being set up, while the editor is open.
    pub(crate) fn draft(&self) -> Option<Position> {
        self.draft
    }

    pub(crate) fn close(&mut self) {
        *self = Self::default();
    }

    /// Puts a ball in or takes it out, and says whether the editor is open to do so.
    pub(crate) fn toggle(&mut self, hole: Hole) -> bool {
        self.draft.inspect(|draft| self.change(draft.toggled(hole))).is_some()
    }

    fn set_all(&mut self, full: bool) {
        let Some(draft) = self.draft else { return };
        let balls = draft.board().holes().filter(|_| full);
        self.change(Position::of(draft.board(), balls).with_finish(draft.finish()));
    }

    fn change(&mut self, draft: Position) {
        clear_alert();
        (self.draft, self.shown) = (Some(draft), None);
    }

    /// Takes the draft from the fields. What cannot be read stays there, to be mended.
    fn read_fields(&mut self, desk: &Desk) -> Option<Position> {
        let draft = self.draft.as_mut()?;
        let (board, rows) = (draft.board(), dom::value(&by_id("editor-rows")));
        *draft =
            draft.with_finish(Finish::parse(board, &dom::value(&by_id("editor-finish"))).ok()?);
        let (finish, typed) = (draft.finish(), Position::parse(board, &rows));
        self.shown = self.draft;
        self.change(typed.map_err(|error| desk.refuse(error)).ok()?.with_finish(finish));
        self.draft
    }

    pub(crate) fn draw(&mut self) {
        if let Some(draft) = self.draft.filter(|_| self.shown != self.draft) {
            dom::set_value(&by_id("editor-rows"), &draft.to_string());
            setup::list_finishes(&by_id("editor-finish"), &draft);
            self.shown = self.draft;
        }
    }
}
