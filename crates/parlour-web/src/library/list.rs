//! The list of saved games.

use std::cell::Cell;

use parlour_games::registry;
use parlour_games::store::{Save, SavedGame, Tally};
use parlour_games::text::count;
use web_sys::{Element, HtmlElement};

use super::{FOLD, backup, page_address, removal};
use crate::dom::{self, by_id};
use crate::durability;
use crate::storage::with_shelf;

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
    dom::show_text(
        &by_id("saved-expiry"),
        durability::saves_expire().then_some(durability::EXPIRY),
    );
    refresh();
    dom::on(&by_id("saved"), "toggle", |_| refresh());
    // Another tab's import is thousands of events, which must not mean as many lists.
    let refresh_soon = dom::before_paint(refresh);
    dom::on(&dom::window(), "storage", move |_| refresh_soon());
    dom::on(&by_id("saved-more"), "click", |_| {
        SHOWN.set(SHOWN.get() + PAGE);
        refresh();
    });
    removal::mount();
    backup::mount();
}

/// The game whose saves are listed, which is empty on the front page.
pub(super) fn listed_game() -> String {
    by_id("library").get_attribute("data-of").unwrap_or_default()
}

/// Whatever shows stored things listens for `storage`, which browsers send only to other tabs.
pub(super) fn announce_change() {
    dom::fire(&dom::window(), "storage");
}

/// Lists the saves afresh, if the list is open.
fn refresh() {
    if !dom::find("saved").is_some_and(|fold| fold.has_attribute("open")) {
        return;
    }
    let game = listed_game();
    let mut games = with_shelf(|shelf| SavedGame::list(shelf, &game));
    let record = (!game.is_empty()).then(|| record_line(&game, &games)).flatten();
    dom::show_text(&by_id("saved-record"), record.as_deref());
    // An imported id could otherwise make a link point anywhere.
    games.retain(|saved| !saved.latest().is_blank() && registry::title(saved.game()).is_some());
    draw_rows(&games[..games.len().min(SHOWN.get())]);
    dom::show(&by_id("saved-none"), games.is_empty());
    dom::show(&by_id("saved-more"), games.len() > SHOWN.get());
    let aside = with_shelf(|shelf| shelf.aside_count());
    let kept = format!("Set aside as unreadable, and kept in backups: {aside}.");
    dom::show_text(&by_id("saved-aside"), (aside > 0).then_some(&kept));
}

/// Keeps the keyboard's place in the list, and the lines that were unfolded.
fn draw_rows(games: &[SavedGame]) {
    let list = by_id("saved-list");
    let controls = || dom::select_all(&by_id("saved"), "summary, li :is(a, button)");
    let focused = controls().iter().position(|control| dom::has_focus(control));
    let unfolded = dom::select_all(&list, "details[open]");
    let unfolded: Vec<_> = unfolded.iter().map(|fold| fold.get_attribute("data-of")).collect();
    dom::clear(&list);
    for saved in games {
        add_row(&list, saved, unfolded.iter().any(|id| id.as_deref() == Some(saved.id())));
    }
    if let Some(control) = focused.and_then(|at| controls().into_iter().take(at + 1).next_back()) {
        dom::focus_in_place(&control);
    }
}

fn add_row(list: &Element, saved: &SavedGame, unfolded: bool) {
    let row = dom::add(list, "li", "", "");
    let about = add_line(&row, saved, saved.latest());
    if let Some(title) = registry::title(saved.game()).filter(|_| listed_game().is_empty()) {
        about.prepend_with_node_1(&dom::add(&about, "b", "", title)).ok();
    }
    if with_shelf(|shelf| saved.has_variations(shelf)) {
        dom::add(&about, "small", "", "With variations or comments");
    }
    let delete = dom::add(&row, "button", "icon", "×");
    let label = format!("Delete: {}, {}", saved.game(), saved.latest().summary);
    dom::set(&delete, "aria-label", &label);
    dom::set(&delete, "data-delete", saved.id());

    let lines = saved.other_lines();
    if !lines.is_empty() {
        let fold = dom::add(&row, "details", "other-lines", "");
        dom::set(&fold, "data-of", saved.id());
        dom::set_or_remove(&fold, "open", unfolded.then_some(""));
        let title = count(lines.len(), "other line", "other lines") + " of this game";
        dom::add(&fold, "summary", "", &title);
        for line in lines.into_iter().rev() {
            add_line(&dom::add(&fold, "p", "", ""), saved, line);
        }
    }
}

/// Adds what a line is and the link that opens it, and returns the first.
fn add_line(parent: &Element, saved: &SavedGame, line: &Save) -> HtmlElement {
    let about = dom::add(parent, "span", "", "");
    dom::add(&about, "span", "", &line.summary);
    let date = js_sys::Date::new(&(line.updated as f64).into());
    let (day, hour, minute) =
        (String::from(date.to_date_string()), date.get_hours(), date.get_minutes());
    dom::add(&about, "small", "", &format!("{day}, {hour:02}:{minute:02}"));
    let (action, review) = if line.finished { ("Open", "&review=1") } else { ("Continue", "") };
    let link = dom::add(parent, "a", "button", action);
    dom::set(&link, "href", &(game_link(saved, line) + review));
    dom::set(&link, "aria-label", &format!("{action}: {}, {}", saved.game(), line.summary));
    about
}

/// The address of one line of a saved game, from this page.
pub fn game_link(saved: &SavedGame, line: &Save) -> String {
    let link = with_shelf(|shelf| saved.whole(shelf, line)).link;
    if listed_game().is_empty() {
        page_address(&format!("{}.html#{link}", saved.game()))
    } else {
        format!("#{link}")
    }
}

/// The player's record in a game with these saves, such as "Against Classic: 2 won, 1 lost.".
pub fn record_line(game: &str, saves: &[SavedGame]) -> Option<String> {
    let describe = |Tally { opponent, won, drawn, lost }: Tally| match drawn {
        _ if opponent.is_empty() => format!("Solved: {won}."),
        0 => format!("Against {opponent}: {won} won, {lost} lost."),
        _ => format!("Against {opponent}: {won} won, {drawn} drawn, {lost} lost."),
    };
    let tallies = with_shelf(|shelf| Tally::record(shelf, game, saves));
    let lines: Vec<String> = tallies.into_iter().map(describe).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}
