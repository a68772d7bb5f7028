//! The page around a board game: its buttons, move list, coach, options, records and autosave.
//!
//! A game implements [`BoardView`] to draw its board and read clicks on it, and [`run`] does the
//! rest.

mod coach_panel;
mod controls;
mod double_click;
mod ending_card;
mod exercise;
mod helpers;
mod host;
mod move_list;
mod new_game;
mod options;
mod page;
mod people;
mod rating;
mod records;
mod seats;
mod sending;
mod thinking;
mod variations;

use parlour_games::session::{Game, Keys, Session};

use crate::ending::Card;

pub use exercise::{is_paused, marks};
pub use host::SessionHost;
pub use options::{OptionsForm, add_opponents};
pub use page::{Page, run};
pub use thinking::Thinking;

/// One game's board, and whatever else its page has to itself.
pub trait BoardView: Sized + 'static {
    /// The game played on it.
    type Game: Game;

    /// The worker binary that holds its lessons and puzzles.
    const TUTOR: &'static str;

    /// Whether it fills `#coach-reasons` for a reviewed error, in place of the game's critique.
    const GIVES_REASONS: bool = false;

    /// Where the game's [`Thinker`](parlour_games::session::Thinker) runs.
    fn thinking() -> Thinking<Self::Game>;

    /// Finds the board in the page, and listens to it through `page`.
    fn mount(page: &Page<Self>) -> Self;

    /// Makes the page show the session. It is called after every [`Page::update`], so it should be
    /// cheap when little has changed. A canvas only asks for a frame here.
    fn draw(&mut self, host: &SessionHost<Self::Game>);

    /// The status line.
    fn status(&self, session: &Session<Self::Game>) -> String {
        session.status()
    }

    /// Whether the page is busy with something of its own, such as playing a demo.
    fn is_busy(&self, _session: &Session<Self::Game>) -> bool {
        false
    }

    /// Mends the options' `keys` after the player changes `field` from what it was `before`.
    fn mend_options(&mut self, _field: &str, _before: &Keys, _keys: &mut Keys) {}

    /// Changes the card that follows a game, which is made from the session alone.
    fn ending(&self, _session: &Session<Self::Game>, _card: &mut Card) {}

    /// What a screen reader says of one of an exercise's [`marks`].
    fn name_mark(_session: &Session<Self::Game>, word: &str) -> String {
        word.to_owned()
    }

    /// The seat of the person at this screen, where the board faces one.
    fn side(&self) -> Option<usize> {
        None
    }

    /// Called when a rematch has been started, before it is drawn.
    fn rematch_started(&mut self, _host: &SessionHost<Self::Game>) {}

    /// Called when a link or a save has been opened, before it is drawn.
    fn link_opened(&mut self, _host: &mut SessionHost<Self::Game>) {}
}
