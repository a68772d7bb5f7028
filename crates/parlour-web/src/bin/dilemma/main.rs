//! The Prisoner's Dilemma, standard edition: a setup form and then a card table.

mod felt;
mod review;
mod room;
mod setup;
mod sheets;

use parlour_games::dilemma::Card;
use parlour_games::dilemma::table::Record;
use parlour_web::dilemma::parts::{on, on_click};
use parlour_web::dom::{self, by_id};
use parlour_web::keeper::Keeper;
use parlour_web::shared::Shared;
use parlour_web::{address, page};

use room::Room;

fn main() {
    page::start();
    let keeper = Keeper::new("dilemma");
    let room = Shared::default();
    room.set(Room::new(&room, keeper.clone()));
    listen(&room);
    keeper.open_with(move |opening| {
        let keys = opening.keys;
        let record = Record::read(&keys, page::fresh_seed()).map_err(|error| error.to_string())?;
        let review = keys.get("review").is_some();
        let resumed = address::fragment().is_empty();
        let settings_only = keys.get("seed").is_none() && resumed;
        let abandoned = keys.get(room::ABANDONED).is_some();
        room.update(move |room| match (review, abandoned) {
            (true, true) => room.look_back(record),
            _ if settings_only || abandoned => room.show_settings(&record, resumed),
            _ => room.open(record, review),
        });
        Ok(())
    });
}

fn listen(room: &Shared<Room>) {
    on(room, &by_id("setup"), "change", |_, _| setup::refresh());
    on(room, &by_id("left-side"), "change", |_, _| setup::suit_speed());
    on(room, &by_id("setup"), "submit", |room, event| {
        event.prevent_default();
        if room.start_from_setup() {
            dom::focus(&by_id("cooperate"));
        }
    });
    on_click(room, "cooperate", |room, _| room.lay(Card::Cooperate));
    on_click(room, "defect", |room, _| room.lay(Card::Defect));
    on(room, &by_id("table"), "keydown", |room, event| {
        if let Some(card) = felt::card_for_key(event) {
            room.lay(card);
        }
    });
    on(room, &by_id("move-form"), "submit", |room, event| {
        event.prevent_default();
        if room.lay_typed(&dom::value(&by_id("move"))) {
            dom::set_value(&by_id("move"), "");
        }
    });
    on_click(room, "new-game", |room, _| room.rematch());
    on_click(room, "abandon", |room, _| room.leave());
    on_click(room, "change-setup", |room, _| room.leave());
    on_click(room, "copy-link", |room, _| room.copy_link());
    on_click(room, "guess", |room, _| room.review());
    on_click(room, "review", |room, _| room.review());
    on_click(room, "reveal", |room, _| room.reveal(None));
    on_click(room, "suspects", |room, event| {
        if let Some(suspect) = dom::number_at(event, "data-suspect") {
            room.reveal(Some(suspect));
        }
    });
    on(room, &by_id("coach"), "close", |_, _| felt::keep_focus());
    on_click(room, "reset-statistics", |room, _| room.reset_statistics());
    on(room, &dom::window(), "storage", |room, event| {
        room.reread_storage(
            js_sys::Reflect::get(event, &"key".into()).ok().and_then(|key| key.as_string()),
        );
    });
    on(room, &dom::document(), "visibilitychange", |room, _| room.hurry_if_hidden());
}
