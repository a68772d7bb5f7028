//! The variations in the move list, and the comment field and buttons under it. It is all late.

use parlour_games::session::{
    Event, Game, MoveNumber, Session, VariationEdit, VariationList, VariationRow, VariationTools,
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::move_list::MoveList;
use super::{BoardView, Page, SessionHost};
use crate::dom::{self, by_id};

/// Deeper variations are indented no further.
const DEEPEST_INDENT: usize = 6;
const KEYS: &str = "<dt><kbd>↑</kbd> <kbd>↓</kbd></dt><dd>In the list: go from fork to fork of the variations</dd>";

/// What is drawn, since a large tree is too slow to list at each of the engine's reports.
#[derive(Default)]
pub(super) struct VariationsPanel {
    /// The board's version and the tree's text, and whether Analysis was on.
    source: (u64, Option<String>, bool),
    list: Option<VariationList>,
    /// The element of each of its rows.
    items: Vec<HtmlElement>,
}

impl VariationsPanel {
    pub(super) fn mount<V: BoardView>(page: &Page<V>) -> Self {
        let (sheet, markup) = (by_id("sheet"), include_str!("../markup/variations.html"));
        sheet.insert_adjacent_html("beforeend", markup).ok();
        by_id("key-list").insert_adjacent_html("beforeend", KEYS).ok();
        for name in ["click", "input", "keydown"] {
            page.on_late(&sheet, name, |_, host, event| {
                if let Some(edit) = edit_of(host.session(), event) {
                    let is_comment = matches!(edit, VariationEdit::Comment(..));
                    if !host.send(Event::Variation(edit)) && is_comment {
                        show_comment(&host.session().variation_tools().unwrap_or_default());
                    }
                }
            });
        }
        Self::default()
    }

    pub(super) fn draw<G: Game>(&mut self, host: &SessionHost<G>, moves: &mut MoveList) {
        let session = host.session();
        let text = session.variations_text().map(str::to_owned);
        let source = (host.board_version(), text, session.watching().is_some());
        if source == self.source {
            return;
        }
        // The computer may move while a person is writing about the move before.
        let keeps_field = host.just_moved() && dom::has_focus(&by_id("comment"));
        self.source = source;
        let list = session.variation_list();
        let had_focus = dom::has_focus(&by_id("moves"));
        if list != self.list {
            match self.list.take().zip(list.as_ref()).filter(|(old, new)| are_alike(old, new)) {
                Some((old, new)) => self.touch_up(&old, new),
                None => {
                    dom::clear(&by_id("moves"));
                    dom::set_class(&by_id("moves"), "tree", list.is_some());
                    self.items = list.as_ref().map(draw_list).unwrap_or_default();
                }
            }
            moves.adopt(session, dom::select_all(&by_id("moves"), "li"));
            self.list = list;
        }
        self.keep_marks(session);
        let lost_focus = draw_tools(session.variation_tools(), keeps_field);
        if had_focus || lost_focus {
            moves.draw(session);
            dom::first("#moves [tabindex='0']").inspect(dom::focus_in_place);
        }
    }

    /// The game's moves keep their marks while its review waits for a side line.
    fn keep_marks<G: Game>(&self, session: &Session<G>) {
        let Some(list) = &self.list else { return };
        let parked = session.parked_review().filter(|_| session.review().is_none());
        let marks = parked.iter().flat_map(|it| it.1.steps().iter().zip(it.0.marks()));
        let mut marks = marks.peekable();
        for (row, item) in list.rows.iter().zip(&self.items).filter(|(row, _)| row.level == 0) {
            let mark = marks.next_if(|(step, _)| step.to_string() == row.word);
            dom::set_or_remove(item, "data-kept-mark", mark.map(|(_, mark)| mark.name()));
        }
    }

    /// A step or a keystroke in a large tree then changes only an element or two.
    fn touch_up(&mut self, old: &VariationList, new: &VariationList) {
        for (index, item) in self.items.iter_mut().enumerate() {
            if index == 0 || old.rows[index].is_played != new.rows[index].is_played {
                let fresh = add_move(&by_id("moves"), new, index);
                item.replace_with_with_node_1(&fresh).ok();
                *item = fresh;
            }
        }
        let items = dom::select_all(&by_id("moves"), ".comment");
        let said = comments(new).filter(|comment| !comment.is_empty());
        items.iter().zip(said).for_each(|(item, comment)| dom::set_text(item, comment));
    }
}

fn comments(list: &VariationList) -> impl Iterator<Item = &String> {
    [&list.comment].into_iter().chain(list.rows.iter().map(|row| &row.comment))
}

/// Whether they differ only in the line on the board and in the words of their comments.
fn are_alike(one: &VariationList, other: &VariationList) -> bool {
    fn shape(row: &VariationRow) -> (&str, MoveNumber, usize, bool, bool) {
        (&row.word, row.number, row.level, row.opens, row.is_kept)
    }
    one.rows.iter().map(shape).eq(other.rows.iter().map(shape))
        && comments(one).map(String::is_empty).eq(comments(other).map(String::is_empty))
}

fn edit_of<G: Game>(session: &Session<G>, event: &web_sys::Event) -> Option<VariationEdit> {
    let target = dom::closest(event, "button, textarea")?;
    Some(match (event.type_().as_str(), target.id().as_str()) {
        ("input", _) => {
            let path = target.get_attribute("data-path")?;
            let path = path.split(',').filter(|word| !word.is_empty()).map(str::to_owned);
            VariationEdit::Comment(path.collect(), dom::value(&target))
        }
        ("click", "variation-keep") => VariationEdit::Keep,
        ("click", "variation-promote") => VariationEdit::Promote,
        ("click", "variation-delete") => VariationEdit::Delete,
        ("click", "variation-restore") => VariationEdit::Restore,
        ("click", _) => {
            let row = dom::number_at(event, "data-row")?;
            VariationEdit::Visit(session.variation_list()?.path(row))
        }
        ("keydown", "") => VariationEdit::Visit(next_fork(session, event.unchecked_ref())?),
        _ => return None,
    })
}

/// Where the up or down arrow leads from the move on the board.
fn next_fork<G: Game>(session: &Session<G>, press: &KeyboardEvent) -> Option<Vec<String>> {
    let is_down = match press.key().as_str() {
        "ArrowDown" => true,
        "ArrowUp" => false,
        _ => return None,
    };
    let list = session.variation_list()?;
    press.prevent_default();
    let steps = session.record().steps().iter().take(session.ply());
    let here = list.row_of(&steps.map(ToString::to_string).collect::<Vec<_>>());
    let mut forks = (0..list.rows.len()).filter(|&row| list.rows[row].is_fork);
    let row = match is_down {
        true => forks.find(|&row| Some(row) > here),
        false => forks.rfind(|&row| Some(row) < here),
    };
    row.map(|row| list.path(row))
}

fn draw_list(list: &VariationList) -> Vec<HtmlElement> {
    let moves = by_id("moves");
    let (mut items, mut line, mut level) = (Vec::new(), moves.clone(), 0);
    add_comment(&moves, &list.comment);
    for (index, row) in list.rows.iter().enumerate() {
        if row.opens || row.level != level {
            level = row.level;
            line = if level == 0 { moves.clone() } else { add_variation(&moves, level, row.opens) };
        }
        items.push(add_move(&line, list, index));
        add_comment(&line, &row.comment);
    }
    items
}

/// Only the moves that have been played on the board are `li`s, as in a list with no variations.
/// The move list fills those.
fn add_move(line: &HtmlElement, list: &VariationList, index: usize) -> HtmlElement {
    let row = &list.rows[index];
    let item =
        if row.is_played { dom::add(line, "li", "", "") } else { add_item(line, "span", "") };
    dom::set_class(&item, "unkept", !row.is_kept);
    let (button, number) = (dom::add(&item, "button", "", &row.word), row.number.to_string());
    let last = index.checked_sub(1).map(|last| &list.rows[last]);
    let runs_on = last.is_some_and(|last| last.level == row.level && last.comment.is_empty());
    if row.opens || !runs_on || row.number.seat == 0 {
        dom::set(&button, "data-shown-number", &number);
    }
    if !row.is_played {
        dom::set(&button, "data-row", &index.to_string());
        dom::set(&button, "aria-label", &format!("{number} {}", row.word));
        let is_tab_stop = index == 0 && !list.rows.iter().any(|row| row.is_played);
        dom::set(&button, "tabindex", if is_tab_stop { "0" } else { "-1" });
    }
    item
}

fn add_item(list: &HtmlElement, tag: &str, class: &str) -> HtmlElement {
    let item = dom::add(list, tag, class, "");
    dom::set(&item, "role", "listitem");
    item
}

/// A run of one variation's moves. Runs stand side by side, so the page's depth has a bound.
fn add_variation(moves: &HtmlElement, level: usize, opens: bool) -> HtmlElement {
    let run = add_item(moves, "div", if opens { "variation first" } else { "variation" });
    dom::set_style(&run, "--level", &level.min(DEEPEST_INDENT).to_string());
    let line = dom::add(&run, "ol", "", "");
    let part = if opens { "" } else { ", continued" };
    dom::set(&line, "aria-label", &format!("Variation at level {level}{part}"));
    line
}

fn add_comment(line: &HtmlElement, comment: &str) {
    if !comment.is_empty() {
        let item = add_item(line, "div", "comment");
        dom::set(&item, "dir", "auto");
        dom::set_text(&item, comment);
    }
}

/// Says whether a button that had the keyboard's focus has gone.
fn draw_tools(tools: Option<VariationTools>, keeps_field: bool) -> bool {
    let panel = by_id("variation-tools");
    let had_focus = dom::has_focus(&panel);
    dom::show(&panel, tools.is_some());
    let tools = tools.unwrap_or_default();
    if !keeps_field {
        show_comment(&tools);
    }
    let promote = by_id("variation-promote");
    dom::set_text(
        &promote,
        if tools.promotes_into_game { "Promote to the game" } else { "Promote" },
    );
    dom::enable(&promote, tools.can_promote);
    for (id, is_shown) in [
        ("variation-keep", tools.can_keep),
        ("variation-promote", tools.can_delete || tools.can_promote),
        ("variation-delete", tools.can_delete),
        ("variation-restore", tools.can_restore),
    ] {
        dom::show(&by_id(id), is_shown);
    }
    had_focus && dom::first("#variation-tools:not([hidden]) :focus:not([hidden])").is_none()
}

fn show_comment(VariationTools { path, name, comment, .. }: &VariationTools) {
    let field = by_id("comment");
    dom::set(&field, "data-path", &path.join(","));
    dom::set(&field, "aria-label", &format!("Comment on {name}"));
    dom::set(&field, "placeholder", &format!("Comment on {name}"));
    if dom::value(&field) != *comment {
        dom::set_value(&field, comment);
    }
}
