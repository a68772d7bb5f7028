//! Keeps a page's game: in storage, in the address bar and across a reload.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use parlour_games::session::Keys;
use parlour_games::store::{Autosave, Save};
use wasm_bindgen::JsValue;

use crate::storage::with_shelf;
use crate::{dom, library, page};

/// Safari throws after 100 changes of address in 30 seconds, so stay well under that.
const ADDRESS_CHANGES: usize = 60;
const ADDRESS_WINDOW_MS: u64 = 30_000;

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
    link: String,
    address_changes: VecDeque<u64>,
    address_timer: Option<Timeout>,
}

impl Keeper {
    /// A keeper for the game whose page is `www/<game>.html`. It fills the page's `#library`.
    pub fn new(game: &'static str) -> Self {
        library::offer(game);
        Self(Rc::new(RefCell::new(State {
            game,
            autosave: Autosave::new(game, page::entropy()),
            link: String::new(),
            address_changes: VecDeque::new(),
            address_timer: None,
        })))
    }

    /// Calls `open` with the game in the address, or else the one last played, or else a new one,
    /// and again whenever another link is followed. `open` checks the game before it changes
    /// anything, then calls [`Keeper::begin`] and [`Keeper::write`]. Its error goes in the alert.
    pub fn open_with(&self, open: impl Fn(Opening) -> Result<(), String> + 'static) {
        let game = self.0.borrow().game;
        let link = tab_link(game).unwrap_or_else(address);
        let opened = (!link.is_empty()).then(|| open_link(game, &link, &open));
        if opened != Some(Ok(())) {
            resume(game, &open);
        }
        if let Some(Err(message)) = opened {
            page::alert(message);
        }
        let keeper = self.clone();
        dom::on(&dom::window(), "hashchange", move |_| match address() {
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
        let first = std::mem::replace(&mut state.link, save.link.clone()).is_empty();
        drop(state);
        // A bookmark made on arrival should not fix one seed for ever.
        if !(first && save.is_blank() && address().is_empty()) {
            self.update_address();
        }
        library::changed();
    }

    fn update_address(&self) {
        let (mut state, now) = (self.0.borrow_mut(), page::date_ms());
        state.address_changes.retain(|&then| now.abs_diff(then) < ADDRESS_WINDOW_MS);
        if state.address_changes.len() < ADDRESS_CHANGES {
            state.address_changes.push_back(now);
            let url = format!("#{}", state.link);
            let history = dom::window().history();
            history.and_then(|h| h.replace_state_with_url(&JsValue::NULL, "", Some(&url))).ok();
        } else {
            let keeper = self.clone();
            state.address_timer = Some(Timeout::new(1_000, move || keeper.update_address()));
        }
        let note = format!("{}\n{}", address(), state.link);
        tab_storage().and_then(|tab| tab.set_item(&tab_key(state.game), &note).ok());
    }
}

/// The fragment in the address bar, without its `#`.
pub fn address() -> String {
    dom::window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

fn tab_storage() -> Option<web_sys::Storage> {
    dom::window().session_storage().ok().flatten()
}

fn tab_key(game: &str) -> String {
    format!("parlour/tab/{game}")
}

/// After a reload, this tab's game, which the address bar may have been lagging behind.
fn tab_link(game: &str) -> Option<String> {
    let note = tab_storage()?.get_item(&tab_key(game)).ok()??;
    let (shown, link) = note.split_once('\n')?;
    (shown == address()).then(|| link.to_owned())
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
    for (id, save) in with_shelf(|shelf| Save::list(shelf, game)) {
        let opened = Keys::parse(&save.link).is_ok_and(|mut keys| {
            if save.finished {
                keys.remove("moves");
                keys.remove("seed");
            }
            open(Opening { keys, redo: save.redo }).is_ok()
        });
        if opened {
            return;
        }
        with_shelf(|shelf| shelf.set_aside::<Save>(&id));
    }
    open(Opening::default()).unwrap_or_else(page::alert);
}
