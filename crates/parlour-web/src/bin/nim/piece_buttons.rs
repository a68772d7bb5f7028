//! A clear button over each piece, for the pointer, the keyboard and screen readers alike.

use parlour_games::nim::{Marks, Nim};
use parlour_games::session::Session;
use parlour_web::canvas::css_pixels;
use parlour_web::dom::{self, by_id};
use web_sys::{Event, HtmlElement};

use crate::layout::{Layout, Piece, pieces};

/// It remembers what it shows, so that a move touches one row of what may be 248 buttons.
#[derive(Default)]
pub(crate) struct PieceButtons {
    /// Each row's box, and its buttons.
    rows: Vec<(HtmlElement, Vec<Button>)>,
    /// The one piece that the Tab key stops on.
    cursor: Piece,
}

struct Button {
    element: HtmlElement,
    /// Whether it is marked, and whether it is the cursor.
    shows: Option<(bool, bool)>,
}

pub(crate) fn piece_at(event: &Event) -> Option<Piece> {
    Some(Piece {
        row: dom::number_at(event, "data-row")?,
        index: dom::number_at(event, "data-piece")?,
    })
}

impl PieceButtons {
    pub(crate) fn move_cursor(&mut self, to: Piece) {
        self.cursor = to;
        if let Some(button) = self.rows.get(to.row).and_then(|(_, row)| row.get(to.index)) {
            dom::focus(&button.element);
        }
    }

    /// Puts each row's box over its rack. The stylesheet sets the buttons out within it.
    pub(crate) fn place(&self, layout: &Layout) {
        for ((row, _), rack) in self.rows.iter().zip(&layout.racks) {
            dom::set_style(row, "left", &css_pixels(rack.corner.0));
            dom::set_style(row, "top", &css_pixels(rack.corner.1));
            let pitch = css_pixels(rack.pitch);
            dom::set_style(
                row,
                "grid",
                &format!("auto-flow {pitch} / repeat({}, {pitch})", rack.per_line),
            );
        }
    }

    pub(crate) fn draw(&mut self, session: &Session<Nim>, marks: Marks) {
        let (parent, rows) = (by_id("pieces"), session.position().rows());
        let had_focus = dom::has_focus(&parent);
        // Boxes are kept when they empty, so that one which has been placed stays so.
        while self.rows.len() < rows.len() {
            self.rows.push((dom::add(&parent, "div", "", ""), Vec::new()));
        }
        (0..self.rows.len())
            .for_each(|row| self.fill_row(row, rows.get(row).map_or(0, |&held| held)));
        let lost_focus = had_focus && !dom::has_focus(&parent);
        match self.cursor.nearest(rows) {
            Some(piece) if lost_focus => self.move_cursor(piece),
            Some(piece) => self.cursor = piece,
            None if lost_focus => dom::focus(&by_id("review")),
            None => {}
        }
        for piece @ Piece { row, index } in pieces(rows) {
            let Button { element, shows } = &mut self.rows[row].1[index];
            let now @ (marked, is_cursor) = (marks.contains(row, index), piece == self.cursor);
            if shows.replace(now) != Some(now) {
                dom::set_flag(element, "aria-pressed", marked);
                dom::set(element, "tabindex", if is_cursor { "0" } else { "-1" });
            }
        }
    }

    fn fill_row(&mut self, row: usize, held: usize) {
        let (parent, buttons) = &mut self.rows[row];
        if buttons.len() == held {
            return;
        }
        buttons.drain(held.min(buttons.len())..).for_each(|button| button.element.remove());
        dom::set(parent, "data-row", &row.to_string());
        for index in buttons.len()..held {
            let element = dom::add(parent, "button", "", "");
            dom::set(&element, "data-piece", &index.to_string());
            buttons.push(Button { element, shows: None });
        }
        for (index, button) in buttons.iter().enumerate() {
            let label = format!("Row {}, piece {} of {held}", Nim::row_letter(row), index + 1);
            dom::set(&button.element, "aria-label", &label);
        }
    }
}
