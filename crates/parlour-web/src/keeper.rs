//! Keeps a page's game: in storage, in the address bar and across a reload.

use std::cell::RefCell;
use std::rc::Rc;

use parlour_games::session::Keys;
use parlour_games::store::{Autosave, Save};

use crate::storage::with_shelf;
use crate::{address, dom, library, page};

/// A game for the page to open.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    /// Its link. With no moves and no seed, it is a new game under the last settings.
    pub keys: Keys,
    /// The steps that were undone when it was saved.
    pub redo: Vec<String>,
}

/// The autosave of one page. Clones share it.
#[derive(Clone)]
pub struct Keeper(Rc<RefCell<State>>);

struct State {
    game: &'static str,
    autosave: Autosave,
    latest: Save,
}

impl Keeper {
    /// A keeper for the game whose page is `www/<game>.html`. It fills the page's `#library`.
    pub fn new(game: &'static str) -> Self {
        library::offer(game);
        Self(Rc::new(RefCell::new(State {
            game,
            autosave: Autosave::new(game, page::entropy()),
            latest: Save::default(),
        })))
    }

    /// Calls `open` with the game in the address, or else the one last played, or else a new one,
    /// and again whenever another link is followed. `open` checks the game before it changes
    /// anything, then calls [`Keeper::begin`] and [`Keeper::write`]. Its error goes in the alert.
    pub fn open_with(&self, open: impl Fn(Opening) -> Result<(), String> + 'static) {
        let game = self.0.borrow().game;
        let link = address::on_arrival(game);
        let opened = (!link.is_empty()).then(|| open_link(game, &link, &open));
        if opened != Some(Ok(())) {
            resume(game, &open);
        }
        if let Some(Err(message)) = opened {
            page::alert(message);
        }
        let keeper = self.clone();
        dom::on(&dom::window(), "hashchange", move |_| match address::fragment() {
            link if link.is_empty() => {}
            link => open_link(game, &link, &open).unwrap_or_else(|message| {
                // Otherwise a reload would lose track of this tab's game.
                keeper.update_address();
                page::alert(message);
            }),
        });
    }

    /// Turns to another game. The last one stays in the list of saved games.
    pub fn begin(&self) {
        self.0.borrow_mut().autosave.begin();
    }

    /// Carries the game on as a new save, and leaves the stored one as it is.
    pub(crate) fn fork(&self) {
        self.0.borrow_mut().autosave.fork();
    }

    /// Stores the game as it now stands.
    pub fn write(&self, save: &Save) {
        let mut state = self.0.borrow_mut();
        with_shelf(|shelf| state.autosave.write(shelf, save));
        let first = std::mem::replace(&mut state.latest, save.clone()).link.is_empty();
        drop(state);
        // A bookmark made on arrival should not fix one seed for ever.
        if !(first && save.is_blank() && address::fragment().is_empty()) {
            self.update_address();
        }
        library::changed();
    }

    /// Keeps the game in storage when another tab takes it over and undoes its moves.
    pub(crate) fn guard_against_undo(&self) {
        let keeper = self.clone();
        dom::on(&dom::window(), "storage", move |event| {
            // The page's own events announce a deletion or an import, which the player wants.
            if event.is_trusted() {
                let State { autosave, latest, .. } = &mut *keeper.0.borrow_mut();
                with_shelf(|shelf| autosave.restore(shelf, latest));
            }
        });
    }

    fn update_address(&self) {
        let state = self.0.borrow();
        address::show(state.game, state.latest.link.clone());
    }
}

type Open<'a> = &'a dyn Fn(Opening) -> Result<(), String>;

fn open_link(game: &str, link: &str, open: Open) -> Result<(), String> {
    let refuse = |cause: String| format!("That link cannot be opened. {cause}");
    let keys = Keys::parse(link).map_err(|error| refuse(error.to_string()))?;
    let saves = with_shelf(|shelf| Save::unfinished(shelf, game));
    let stored = saves.into_iter().find(|(_, save)| save.link == link);
    open(Opening { keys, redo: stored.map(|(_, save)| save.redo).unwrap_or_default() })
        .map_err(refuse)
}

/// Opens the game last played, or a new one like it if that was finished.
fn resume(game: &str, open: Open) {
    for (_, save) in with_shelf(|shelf| Save::list(shelf, game)) {
        let opened =
            Keys::parse(&save.link).map_err(|error| error.to_string()).and_then(|mut keys| {
                if save.finished {
                    keys.remove("moves");
                    keys.remove("seed");
                }
                open(Opening { keys, redo: save.redo })
            });
        // It stays where it is, since a later version may be able to play it.
        let Err(cause) = opened else { return };
        page::warn(&format!(
            "A damaged save, or one from a newer version, was set aside in Your games. {cause}"
        ));
    }
    open(Opening::default()).unwrap_or_else(page::alert);
}
