//! The list of saved games, and the backup of everything stored.

use std::cell::Cell;

use parlour_games::store::{MAX_BACKUP_BYTES, Save, Tally};
use parlour_games::text::count;
use web_sys::Element;

use super::FOLD;
use crate::dom::{self, by_id};
use crate::storage::with_shelf;
use crate::{files, page};

/// How many more games each click on "Show more" lists.
const PAGE: usize = 10;

thread_local! {
    static SHOWN: Cell<usize> = const { Cell::new(PAGE) };
}

/// Fills the page's `#library` with the saves of its game, or of every game on the front page.
pub fn mount() {
    if dom::find("saved").is_none() {
        dom::fill("library", FOLD);
    }
    dom::fill("saved-contents", include_str!("../markup/library.html"));
    refresh();
    dom::on(&by_id("saved"), "toggle", |_| refresh());
    dom::on(&dom::window(), "storage", |_| refresh());
    dom::on(&by_id("saved-more"), "click", |_| {
        SHOWN.set(SHOWN.get() + PAGE);
        refresh();
    });
    dom::on(&by_id("saved-list"), "click", |event| {
        let button = dom::closest(event, "[data-delete]");
        if let Some(id) = button.and_then(|button| button.get_attribute("data-delete")) {
            dom::set(&by_id("saved-delete"), "data-id", &id);
            page::open_dialog("saved-confirm");
        }
    });
    dom::on(&by_id("saved-delete"), "click", |_| {
        let id = by_id("saved-delete").get_attribute("data-id").unwrap_or_default();
        // Closing it first brings the focus back to the list, which then keeps it.
        page::close_dialog("saved-confirm");
        with_shelf(|shelf| shelf.remove::<Save>(&id));
        announce_change();
    });
    dom::on(&by_id("backup-export"), "click", |_| {
        files::download("parlour-backup.json", "application/json", &with_shelf(|s| s.export()));
    });
    files::on_chosen(&by_id("backup-import"), MAX_BACKUP_BYTES, |chosen| {
        chosen.into_iter().for_each(|file| import(file.text).unwrap_or_else(page::alert));
    });
}

/// The game whose saves are listed, which is empty on the front page.
fn listed_game() -> String {
    by_id("library").get_attribute("data-of").unwrap_or_default()
}

fn import(text: Result<String, String>) -> Result<(), String> {
    let text = text?;
    let imported = with_shelf(|shelf| shelf.import(&text)).map_err(|error| error.to_string())?;
    page::clear_alert();
    let added = count(imported.added, "item", "items");
    page::notify(&format!("Imported {added}. Already here: {}.", imported.known));
    announce_change();
    Ok(())
}

/// Whatever shows stored things listens for `storage`, which browsers send only to other tabs.
fn announce_change() {
    dom::fire(&dom::window(), "storage");
}

/// Lists the saves afresh, if the list is open.
fn refresh() {
    if !dom::find("saved").is_some_and(|fold| fold.has_attribute("open")) {
        return;
    }
    let (mut saves, aside) =
        with_shelf(|shelf| (Save::list(shelf, &listed_game()), shelf.aside_count()));
    saves.retain(|(_, save)| !save.is_blank());
    let list = by_id("saved-list");
    let controls = || dom::select_all(&by_id("saved"), "summary, li > :is(a, button)");
    let focused = controls().iter().position(|control| dom::has_focus(control));
    dom::clear(&list);
    saves.iter().take(SHOWN.get()).for_each(|(id, save)| add_row(&list, id, save));
    if let Some(control) =
        focused.and_then(|place| controls().into_iter().take(place + 1).next_back())
    {
        dom::focus_in_place(&control);
    }
    dom::show(&by_id("saved-none"), saves.is_empty());
    dom::show(&by_id("saved-more"), saves.len() > SHOWN.get());
    let record =
        record_line(saves.iter().map(|(_, save)| save)).filter(|_| !listed_game().is_empty());
    dom::show_text(&by_id("saved-record"), record.as_deref());
    let kept = format!("Set aside as unreadable, and kept in backups: {aside}.");
    dom::show_text(&by_id("saved-aside"), (aside > 0).then_some(&kept));
}

fn add_row(list: &Element, id: &str, save: &Save) {
    let game = id.split('/').next().unwrap_or_default();
    // An imported id could otherwise make the link point anywhere.
    if game.is_empty() || !game.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return;
    }
    let row = dom::add(list, "li", "", "");
    let about = dom::add(&row, "span", "", "");
    let mut page = String::new();
    if listed_game().is_empty() {
        page = format!("www/{game}.html");
        dom::add(&about, "b", "game-name", game);
    }
    dom::add(&about, "span", "", &save.summary);
    let date = js_sys::Date::new(&(save.updated as f64).into());
    let (day, hour, minute) =
        (String::from(date.to_date_string()), date.get_hours(), date.get_minutes());
    dom::add(&about, "small", "", &format!("{day}, {hour:02}:{minute:02}"));
    let (action, review) = if save.finished { ("Open", "&review=1") } else { ("Continue", "") };
    let link = dom::add(&row, "a", "button", action);
    dom::set(&link, "href", &format!("{page}#{}{review}", save.link));
    dom::set(&link, "aria-label", &format!("{action}: {game}, {}", save.summary));
    let delete = dom::add(&row, "button", "icon", "×");
    dom::set(&delete, "aria-label", &format!("Delete: {game}, {}", save.summary));
    dom::set(&delete, "data-delete", id);
}

/// The player's record in these games, such as "Classic: 2 won, 1 lost.", if they have one.
pub fn record_line<'a>(saves: impl IntoIterator<Item = &'a Save>) -> Option<String> {
    let describe = |Tally { opponent, won, drawn, lost }: Tally| match drawn {
        _ if opponent.is_empty() => format!("Solved: {won}."),
        0 => format!("Against {opponent}: {won} won, {lost} lost."),
        _ => format!("Against {opponent}: {won} won, {drawn} drawn, {lost} lost."),
    };
    let lines: Vec<String> = Tally::count(saves).into_iter().map(describe).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}
