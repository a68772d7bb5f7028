//! A clear button over each piece, for the pointer, the keyboard and screen readers alike.

use parlour_games::nim::{Marks, Nim};
use parlour_games::session::Session;
use parlour_web::canvas::css_number;
use parlour_web::dom::{self, by_id};
use web_sys::{Event, HtmlElement};

use crate::layout::{Layout, Piece, pieces};

#[derive(Default)]
pub(crate) struct Twin {
    /// What the buttons were made for.
    made_for: (Vec<usize>, Layout),
    buttons: Vec<(Piece, HtmlElement)>,
    /// The one piece that the Tab key stops on.
    cursor: Piece,
}

pub(crate) fn piece_at(event: &Event) -> Option<Piece> {
    Some(Piece {
        row: dom::number_at(event, "data-row")?,
        index: dom::number_at(event, "data-piece")?,
    })
}

impl Twin {
    pub(crate) fn move_cursor(&mut self, to: Piece) {
        self.cursor = to;
        if let Some((_, button)) = self.buttons.iter().find(|(piece, _)| *piece == to) {
            dom::focus(button);
        }
    }

    pub(crate) fn draw(&mut self, session: &Session<Nim>, marks: Marks, layout: &Layout) {
        let rows = session.position().rows();
        if self.made_for.0 != rows || self.made_for.1 != *layout {
            self.made_for = (rows.to_vec(), layout.clone());
            self.rebuild(rows, layout);
        }
        for (piece, button) in &self.buttons {
            dom::set_flag(button, "aria-pressed", marks.contains(piece.row, piece.index));
            dom::set(button, "tabindex", if *piece == self.cursor { "0" } else { "-1" });
        }
    }

    fn rebuild(&mut self, rows: &[usize], layout: &Layout) {
        let parent = by_id("pieces");
        let had_focus = dom::has_focus(&parent);
        let pixels = |length: f64| css_number(length) + "px";
        dom::clear(&parent);
        dom::set_style(&parent, "--pitch", &pixels(layout.pitch));
        let button = |piece: Piece| {
            let (button, (x, y)) = (dom::add(&parent, "button", "", ""), layout.centre(piece));
            let (letter, held) = (Nim::row_letter(piece.row), rows[piece.row]);
            dom::set(
                &button,
                "aria-label",
                &format!("Row {letter}, piece {} of {held}", piece.index + 1),
            );
            dom::set(&button, "data-row", &piece.row.to_string());
            dom::set(&button, "data-piece", &piece.index.to_string());
            dom::set_style(&button, "left", &pixels(x));
            dom::set_style(&button, "top", &pixels(y));
            (piece, button)
        };
        self.buttons = pieces(rows).map(button).collect();
        match self.cursor.nearest(rows) {
            Some(piece) if had_focus => self.move_cursor(piece),
            Some(piece) => self.cursor = piece,
            None if had_focus => dom::focus(&by_id("review")),
            None => {}
        }
    }
}
