//! The editor, which changes the session's draft. None of it runs until there is one.

use parlour_games::session::{Event, OnBoard, Session};
use parlour_games::solitaire::Position;
use parlour_web::board::Page;
use parlour_web::dom::{self, by_id};

use crate::{SessionHost, Solitaire, set_draft, setup_form};

pub(crate) struct Editor;

impl Editor {
    pub(crate) fn mount(page: &Page<Solitaire>) -> Self {
        page.on_click("editor-cancel", |_, host, _| _ = host.send(Event::Close));
        page.on_click("editor-fill", |_, host, _| set_every_hole(host, true));
        page.on_click("editor-clear", |_, host, _| set_every_hole(host, false));
        page.on_late(&by_id("editor"), "change", |_, host, _| _ = read_fields(host));
        dom::on(&by_id("editor-bar"), "submit", web_sys::Event::prevent_default);
        page.on_late(&by_id("editor-bar"), "submit", |_, host, _| {
            if read_fields(host) {
                host.start(&host.session().link());
            }
        });
        Self
    }

    /// Makes the fields describe the draft.
    pub(crate) fn draw(&self, session: &Session<Position>) {
        dom::set_value(&by_id("editor-rows"), &session.position().to_string());
        setup_form::list_finishes(&by_id("editor-finish"), session.position());
    }
}

fn set_every_hole(host: &mut SessionHost, full: bool) {
    let draft = host.session().position();
    let balls = draft.board().holes().filter(|_| full);
    set_draft(host, &Position::of(draft.board(), balls).with_finish(draft.finish()));
}

/// Takes the draft from the fields, if it can. What cannot be read stays there, to be mended.
fn read_fields(host: &mut SessionHost) -> bool {
    let mut keys = host.session().link();
    keys.set("position", dom::value(&by_id("editor-rows")));
    keys.set("finish", dom::value(&by_id("editor-finish")));
    // A field that is hidden under the typist's hands reports one last change.
    host.session().on_board() == OnBoard::Draft && host.send(Event::Edit(keys))
}
