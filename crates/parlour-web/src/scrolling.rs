//! Brings the board into view. It waits for the frame, because it needs the page laid out.
//!
//! Only this window is scrolled. `scrollIntoView` would also drag a page that embeds it.

use std::cell::Cell;

use web_sys::Element;

use crate::{dom, places};

/// The gap left between what is shown and the foot of the screen, in pixels.
const MARGIN: f64 = 6.0;

/// What to show with the board.
#[derive(Clone, Copy)]
enum Wish {
    Board,
    /// The board, and as much as then fits of the element with this id.
    BoardAnd(&'static str),
    /// The element with this id, and as much as then fits of the board.
    Card(&'static str),
}

thread_local! {
    static WISH: Cell<Wish> = const { Cell::new(Wish::Board) };
    static SCROLL_SOON: Box<dyn Fn()> = Box::new(dom::before_paint(scroll));
}

/// Shows the page's `.stage`.
pub fn show_board() {
    SCROLL_SOON.with(|scroll_soon| scroll_soon());
}

/// Shows the board, and as much as then fits of the element with this id, whose place it opens.
pub fn show_board_and(id: &'static str) {
    places::open_around(id);
    if !matches!(WISH.get(), Wish::Card(_)) {
        WISH.set(Wish::BoardAnd(id));
    }
    show_board();
}

/// Shows the whole of the element with this id, and as much as then fits of the board.
pub fn show_card(id: &'static str) {
    WISH.set(Wish::Card(id));
    show_board();
}

/// Shows the board, unless that would take a person away from a field that they are filling in.
pub(crate) fn follow_board() {
    if dom::first("input:focus, select:focus").is_none() {
        show_board();
    }
}

fn scroll() {
    let wish = WISH.replace(Wish::Board);
    let Some(stage) = dom::first(".stage") else { return };
    // Coming from below, the status line above the board is wanted too.
    let bounds = stage.get_bounding_client_rect();
    if bounds.top() < -1.0 && bounds.height() <= screen_height() {
        dom::window().scroll_to_with_x_and_y(0.0, 0.0);
    }
    let by_id = |id| dom::find(id).inspect(|element| reveal(element));
    if let Wish::BoardAnd(id) = wish {
        by_id(id);
    }
    reveal(&stage);
    if let Wish::Card(id) = wish {
        by_id(id);
        // Half a status line is worse than none.
        let status = dom::by_id("status").get_bounding_client_rect();
        if status.top() < -8.0 && status.bottom() > 0.0 && status.right() <= bounds.right() + 1.0 {
            dom::window().scroll_by_with_x_and_y(0.0, status.bottom());
        }
    }
}

/// Scrolls no further than it takes to show an element, or the top of one that is too tall.
pub(crate) fn reveal(element: &Element) {
    let bounds = element.get_bounding_client_rect();
    let (above, below) = (bounds.top(), bounds.bottom() - screen_height());
    if above < 0.0 && below < 0.0 {
        dom::window().scroll_by_with_x_and_y(0.0, above.max(below));
    } else if above > 0.0 && below > 0.0 {
        dom::window().scroll_by_with_x_and_y(0.0, above.min(below + MARGIN));
    }
}

fn screen_height() -> f64 {
    dom::root().client_height().into()
}
