//! Game records, under Your games.

use parlour_games::session::Game;

use super::{BoardView, Page};
use crate::dom::{self, by_id};
use crate::{files, records};

pub(super) fn mount<V: BoardView>(page: &Page<V>) {
    let game = V::Game::ID;
    dom::fill("records", include_str!("../markup/records.html"));
    records::listen(game);
    dom::on(&by_id("record-load"), "click", move |_| {
        records::open(game, &dom::value(&by_id("record-text")));
    });
    files::on_list(&by_id("record-file"), move |chosen| records::open_file(game, chosen));
    page.on_click("record-export", |_, host, _| {
        files::download(&format!("{}.txt", V::Game::ID), "text/plain", &host.session().export());
    });
}
