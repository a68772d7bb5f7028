//! The list of moves, with the review's marks.

use parlour_games::session::{Event, Game, ListedMove, Mark, Session};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Page, Table};
use crate::dom::{self, by_id};

/// What one `li` shows.
#[derive(PartialEq)]
struct Entry {
    listed: ListedMove,
    mark: Option<Mark>,
    deciding: bool,
    current: bool,
    /// The list is one stop for the Tab key, and the arrow keys move within it.
    tab_stop: bool,
}

/// It remembers what it shows, so that a move in a long game touches only two or three elements.
pub(super) struct MoveList {
    list: HtmlElement,
    shown: Vec<(Entry, HtmlElement)>,
    to_reveal: Option<HtmlElement>,
}

impl MoveList {
    pub(super) fn mount<T: Table>(page: &Page<T>) -> Self {
        page.on_click("moves", |_, desk, event| {
            if let Some(ply) = dom::number_at(event, "data-ply") {
                desk.send(Event::GoTo(ply));
            }
        });
        Self { list: by_id("moves"), shown: Vec::new(), to_reveal: None }
    }

    pub(super) fn draw<G: Game>(&mut self, session: &Session<G>) {
        let entries = entries(session);
        let had_focus = dom::has_focus(&self.list);
        self.shown.drain(entries.len().min(self.shown.len())..).for_each(|(_, item)| item.remove());
        for (index, entry) in entries.into_iter().enumerate() {
            let item = match self.shown.get(index) {
                Some((old, _)) if *old == entry => continue,
                Some((_, item)) => item.clone(),
                None => dom::add(&self.list, "li", "", ""),
            };
            let button = draw_entry(&item, index, &entry);
            if entry.tab_stop {
                self.to_reveal = Some(item.clone());
                if had_focus {
                    dom::focus_in_place(&button);
                }
            }
            match self.shown.get_mut(index) {
                Some((old, _)) => *old = entry,
                None => self.shown.push((entry, item)),
            }
        }
    }

    pub(super) fn wants_scrolling(&self) -> bool {
        self.to_reveal.is_some()
    }

    /// Scrolls the list alone. `scrollIntoView` would move a phone's page away from the board.
    pub(super) fn scroll(&mut self) {
        let Some(item) = self.to_reveal.take() else { return };
        let middle = (self.list.client_height() - item.offset_height()) / 2;
        self.list.set_scroll_top(item.offset_top() - middle);
    }
}

fn entries<G: Game>(session: &Session<G>) -> Vec<Entry> {
    let (review, selected) = (session.review(), session.selected_step());
    let entry = |listed: ListedMove| {
        let holds = |step: Option<usize>| step.is_some_and(|step| listed.steps.contains(&step));
        Entry {
            mark: review
                .and_then(|review| review.marks()[listed.steps.clone()].iter().copied().max()),
            deciding: holds(review.and_then(|review| review.deciding())),
            current: holds(selected),
            tab_stop: holds(selected.or(Some(0))),
            listed,
        }
    };
    session.record().listed(session.head()).into_iter().map(entry).collect()
}

fn draw_entry(item: &HtmlElement, index: usize, entry: &Entry) -> HtmlElement {
    let button = item.first_element_child().map(JsCast::unchecked_into);
    let button = button.unwrap_or_else(|| dom::add(item, "button", "", ""));
    let (notation, mark) = (&entry.listed.notation, entry.mark.map(Mark::name));
    dom::set_text(&button, notation);
    dom::set(item, "data-ply", &entry.listed.steps.end.to_string());
    dom::set_or_remove(item, "data-mark", mark);
    dom::set_class(item, "deciding", entry.deciding);
    dom::set_or_remove(&button, "title", mark);
    dom::set(&button, "aria-label", &format!("{}. {notation}", index + 1));
    dom::set_or_remove(&button, "aria-current", entry.current.then_some("step"));
    dom::set(&button, "tabindex", if entry.tab_stop { "0" } else { "-1" });
    button
}
