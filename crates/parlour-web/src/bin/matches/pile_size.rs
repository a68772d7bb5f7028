//! The form's first row. Like any option, a new size is set out at once unless a game is under way.

use parlour_games::matches::Matches;
use parlour_games::session::{Keys, Record};
use parlour_web::board::{Page, SessionHost};
use parlour_web::dom::{self, by_id};
use parlour_web::page;

use crate::MatchesView;

pub(crate) fn mount(page: &Page<MatchesView>) {
    page.on(&by_id("count"), "change", |_, host, _| propose(host, host.next_game()));
    page.on_click("fewer", |_, host, _| step(host, -1));
    page.on_click("more", |_, host, _| step(host, 1));
    page.on(&by_id("game-form"), "submit", |_, host, event| {
        event.prevent_default();
        ask_to_start(host);
    });
    page.on_click("start-over", |_, host, _| _ = host.start(&host.next_game()));
}

fn step(host: &mut SessionHost<Matches>, by: isize) {
    let typed = dom::value(&by_id("count"));
    let count = typed.parse().unwrap_or(host.session().record().position(0).left());
    let mut keys = host.next_game();
    keys.set("count", count.saturating_add_signed(by));
    propose(host, keys);
}

fn propose(host: &mut SessionHost<Matches>, keys: Keys) {
    host.propose(keys);
    if let Some(count) = host.options().keys().get("count").filter(|_| host.options().is_pending())
    {
        page::notify(&format!("Press New game to start again with {count} matches."));
    }
}

/// Enter in the field. A pile that cannot be used is refused before the player is asked to give up
/// their game.
fn ask_to_start(host: &mut SessionHost<Matches>) {
    let keys = host.next_game();
    if host.session().is_in_progress() && Record::<Matches>::from_keys(&keys).is_ok() {
        page::clear_alert();
        page::open_dialog("confirm");
    } else {
        host.start(&keys);
    }
}
