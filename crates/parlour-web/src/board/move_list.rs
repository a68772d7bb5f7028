//! The list of moves, with the review's marks.

use parlour_games::session::{Event, Game, ListedMove, Mark, MoveNumber, Session};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{BoardView, Page};
use crate::dom::{self, by_id};

/// What one `li` shows.
#[derive(PartialEq)]
struct Entry {
    number: MoveNumber,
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
    centre_soon: Box<dyn Fn()>,
}

impl MoveList {
    pub(super) fn mount<V: BoardView>(page: &Page<V>) -> Self {
        // A list that was hidden could not be scrolled.
        let centre_soon = dom::before_paint(centre_current);
        dom::find("places").inspect(|bar| dom::on(bar, "click", move |_| centre_soon()));
        page.on_click("moves", |_, host, event| {
            if let Some(ply) = dom::number_at(event, "data-ply") {
                host.send(Event::GoTo(ply));
            }
        });
        let centre_soon = Box::new(dom::before_paint(centre_current));
        Self { list: by_id("moves"), shown: Vec::new(), centre_soon }
    }

    /// Takes over the `li`s that the list has been made afresh with, one for each move or none.
    pub(super) fn adopt<G: Game>(&mut self, session: &Session<G>, items: Vec<HtmlElement>) {
        self.shown = entries(session).into_iter().zip(items).collect();
        for (index, (entry, item)) in self.shown.iter().enumerate() {
            draw_entry(item, index, entry);
        }
        (self.centre_soon)();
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
                (self.centre_soon)();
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
}

/// Only the list scrolls. `scrollIntoView` would move a phone's page away from the board.
fn centre_current() {
    if let Some(item) = dom::first("#moves li:has([tabindex='0'])") {
        let list = by_id("moves");
        list.set_scroll_top(item.offset_top() - (list.client_height() - item.offset_height()) / 2);
    }
}

fn entries<G: Game>(session: &Session<G>) -> Vec<Entry> {
    let (review, selected) = (session.review(), session.selected_step());
    let entry = |(number, listed): (MoveNumber, ListedMove)| {
        let holds = |step: Option<usize>| step.is_some_and(|step| listed.steps.contains(&step));
        Entry {
            mark: review
                .and_then(|review| review.marks()[listed.steps.clone()].iter().copied().max()),
            deciding: holds(review.and_then(|review| review.deciding())),
            current: holds(selected),
            tab_stop: holds(selected.or(Some(0))),
            number,
            listed,
        }
    };
    session.record().numbered(session.head()).into_iter().map(entry).collect()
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
    dom::set(&button, "aria-label", &format!("{} {notation}", entry.number));
    // As on a score sheet, a round's number is shown once.
    let opens_round = index == 0 || entry.number.seat == 0;
    dom::set_or_remove(
        &button,
        "data-number",
        opens_round.then(|| entry.number.to_string()).as_deref(),
    );
    dom::set_or_remove(&button, "aria-current", entry.current.then_some("step"));
    dom::set(&button, "tabindex", if entry.tab_stop { "0" } else { "-1" });
    button
}
