//! Pasting, opening and exporting a game record.

use parlour_games::session::{Game, MAX_TRANSCRIPT_BYTES, Transcript};

use super::{Desk, Page, Table};
use crate::dom::{self, by_id};
use crate::{files, page};

pub(super) fn mount<T: Table>(page: &Page<T>) {
    dom::fill("records", include_str!("../markup/records.html"));
    page.on_click("record-load", |_, desk, _| load(desk, &dom::value(&by_id("record-text"))));
    page.on_click("record-export", |_, desk, _| {
        let text = Transcript::write(desk.session().record(), desk.session().head());
        files::download(&format!("{}.txt", T::Game::ID), "text/plain", &text);
    });
    let page = page.clone();
    files::on_chosen(&by_id("record-file"), MAX_TRANSCRIPT_BYTES, move |chosen| {
        page.update(|_, desk| {
            for file in chosen {
                file.text.map_or_else(page::alert, |text| load(desk, &text));
            }
        });
    });
}

fn load<G: Game>(desk: &mut Desk<G>, text: &str) {
    match Transcript::<G>::read(text) {
        Ok(Transcript { record, note }) => {
            desk.start(&record.keys(record.steps().len()));
            match note {
                Some(note) => page::warn(note),
                None => page::notify("The record is open."),
            }
        }
        Err(error) => desk.refuse(format!("That record cannot be opened. {error}")),
    }
}
