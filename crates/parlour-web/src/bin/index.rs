//! The front page: games to continue, the player's record, and the backup.

use parlour_games::session::Phase;
use parlour_games::store::Save;
use parlour_web::storage::with_shelf;
use parlour_web::{dom, library, page};
use web_sys::Element;

fn main() {
    page::start();
    library::mount();
    draw();
    // The second is for Back, which can bring this page out of memory as it was left.
    for event in ["storage", "pageshow"] {
        dom::on(&dom::window(), event, |_| draw());
    }
    page::set_phase(Phase::Ready);
}

fn draw() {
    for slot in dom::select_all(&dom::root(), "[data-game]") {
        draw_progress(&slot, &slot.get_attribute("data-game").unwrap_or_default());
    }
}

fn draw_progress(slot: &Element, game: &str) {
    let saves = with_shelf(|shelf| Save::list(shelf, game));
    let saves = || saves.iter().map(|(_, save)| save);
    dom::clear(slot);
    if let Some(save) = saves().find(|save| !save.finished && !save.is_blank()) {
        let link = dom::add(slot, "a", "button primary", "Continue");
        dom::set(&link, "href", &format!("www/{game}.html#{}", save.link));
        dom::add(&link, "span", "unseen", &format!(" {game}"));
        dom::add(slot, "small", "", &save.summary);
    }
    if let Some(record) = library::record_line(saves()) {
        dom::add(slot, "p", "record", &record);
    }
}
