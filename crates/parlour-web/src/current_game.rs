//! Which game a page has open: in storage, in the address bar and in a copied link.

use std::cell::RefCell;
use std::rc::Rc;

use parlour_games::session::Keys;
use parlour_games::store::{Autosave, Save, SavedGame, Shelf};

use crate::storage::with_shelf;
use crate::{
    address, dom, durability, embed, files, late, library, notes, page, places, scrolling,
};

const LATER: &str = "later";

/// A game for the page to open.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    /// Its link. With no moves and no seed, it is a new game under the last settings.
    pub keys: Keys,
    /// Whether it comes from an earlier visit, and not from a link.
    pub resumed: bool,
}

/// The open game of one page. Clones share it.
#[derive(Clone)]
pub struct CurrentGame(Rc<RefCell<State>>);

struct State {
    game: &'static str,
    autosave: Autosave,
    /// The game as last written, which is nothing between opening it and its first write.
    written: Option<Save>,
    /// The link of what was last on the screen.
    on_screen: Option<String>,
    /// The link of the later position on offer.
    offered: Option<String>,
    is_waiting: bool,
}

impl CurrentGame {
    /// For the game whose page is `www/<game>.html`.
    pub fn new(game: &'static str) -> Self {
        let autosave = Autosave::with_migration(game, page::entropy(), migrate);
        let state = State {
            game,
            autosave,
            written: None,
            on_screen: None,
            offered: None,
            is_waiting: false,
        };
        let current = Self(Rc::new(RefCell::new(state)));
        // Back can bring a page out of memory, having heard nothing of storage meanwhile.
        for name in ["storage", "pageshow"] {
            let current = current.clone();
            dom::on(&dom::window(), name, move |event| current.catch_up(event.is_trusted()));
        }
        current
    }

    /// Calls `open` with the game in the address, or else the one last played, or else a new one,
    /// and again whenever another link is followed. `open` checks the game before it changes
    /// anything, then calls [`CurrentGame::begin`] and [`CurrentGame::write`]. Its error goes in
    /// the alert. A link that `needs_late` code waits for it, and one that `keeps_game` comes after
    /// the game last played. This also fills the page's `#library`.
    pub fn open_with(
        &self,
        needs_late: fn(&Keys) -> bool,
        keeps_game: fn(&Keys) -> bool,
        open: impl Fn(Opening) -> Result<(), String> + 'static,
    ) {
        let game = self.0.borrow().game;
        library::offer(game);
        crate::warm_up::start(game);
        let opener = Opener { current: self.clone(), needs_late, keeps_game, open: Rc::new(open) };
        opener.when_ready(address::on_arrival(game), Opener::arrive);
        dom::on(&dom::window(), "hashchange", move |_| {
            let link = address::fragment();
            if !link.is_empty() {
                opener.when_ready(link, Opener::follow);
            }
        });
    }

    /// Whether a game is waiting for [late] code before it can be opened.
    pub(crate) fn is_waiting(&self) -> bool {
        self.0.borrow().is_waiting
    }

    /// Turns to the game that `keys` ask for, whose canonical link is `link`, and gives the steps
    /// that it has to redo. The last game stays in the list of saved games.
    pub fn begin(&self, keys: &Keys, link: &Keys) -> Vec<String> {
        self.leave();
        let autosave = &mut self.0.borrow_mut().autosave;
        with_shelf(|shelf| autosave.open(shelf, keys, &link.to_string()))
    }

    /// Turns away from the game, with no other in its place.
    pub fn leave(&self) {
        let mut state = self.0.borrow_mut();
        state.autosave.begin();
        state.written = None;
        state.offer_later();
        notes::withdraw(notes::GAME);
    }

    /// Stores the real game as it now stands.
    pub fn write(&self, save: &Save) {
        let mut state = self.0.borrow_mut();
        with_shelf(|shelf| state.autosave.write(shelf, save));
        let is_played_here = state.written.replace(save.clone()).is_some();
        state.offer_later();
        drop(state);
        if is_played_here && !save.is_blank() && !embed::is_on() {
            durability::ask_to_persist();
            if save.finished {
                durability::warn_of_expiry();
            }
        }
        library::changed();
    }

    /// The open game's id, which is empty until it has been written.
    pub fn id(&self) -> String {
        let State { autosave, written, .. } = &*self.0.borrow();
        written.as_ref().map(|save| autosave.id(&save.link)).unwrap_or_default()
    }

    /// A stored state of the open game that goes on from `save`.
    pub fn later(&self, save: &Save) -> Option<Save> {
        with_shelf(|shelf| self.0.borrow().autosave.later(shelf, save))
    }

    /// The latest stored link of the open game, from this tab or another.
    pub(crate) fn latest_link(&self) -> Option<Keys> {
        let State { autosave, written, .. } = &*self.0.borrow();
        with_shelf(|shelf| autosave.latest_link(shelf, written.as_ref()?))
    }

    /// Whether the game's ending is left out of the record, because it had ended once before.
    pub fn is_second_ending(&self) -> bool {
        self.0.borrow().autosave.is_second_ending()
    }

    /// Makes the address bar follow what is on the screen. It is cheap when that has not changed.
    pub fn show(&self, on_screen: &Keys) {
        if self.is_waiting() {
            return;
        }
        let mut state = self.0.borrow_mut();
        let link = Some(state.autosave.link(&on_screen.to_string()));
        let before = std::mem::replace(&mut state.on_screen, link);
        // A bookmark made on arrival should not fix one seed for ever.
        let is_fresh = before.is_none()
            && state.written.as_ref().is_none_or(Save::is_blank)
            && address::fragment().is_empty();
        if before != state.on_screen && !is_fresh {
            state.update_address();
        }
    }

    /// Copies the link of what is on the screen.
    pub fn copy_link(&self, on_screen: &Keys) {
        files::copy_link(&self.link(on_screen));
    }

    /// The fragment that opens what is on the screen.
    pub fn link(&self, on_screen: &Keys) -> String {
        self.0.borrow().autosave.link(&on_screen.to_string())
    }

    /// The page's own events announce a deletion or an import, which the player wants as it is.
    fn catch_up(&self, is_from_elsewhere: bool) {
        let Ok(mut state) = self.0.try_borrow_mut() else { return };
        if let State { autosave, written: Some(written), .. } = &mut *state
            && is_from_elsewhere
        {
            with_shelf(|shelf| autosave.restore(shelf, written));
        }
        state.offer_later();
    }
}

impl State {
    fn update_address(&self) {
        self.on_screen.clone().inspect(|link| address::show(self.game, link.clone()));
    }

    fn offer_later(&mut self) {
        let later = |save| with_shelf(|shelf| self.autosave.later(shelf, save));
        let later = self.written.as_ref().and_then(later);
        let link = later.as_ref().map(|later| later.link.clone());
        if std::mem::replace(&mut self.offered, link) == self.offered {
            return;
        }
        notes::withdraw(LATER);
        if let Some(Save { link, summary, .. }) = later {
            let message = format!("A later position of this game is saved. {summary}");
            notes::offer(LATER, &message, "Go to it", move || address::follow(&link));
        }
    }
}

/// Saves of version 1 are rare, so the code that files them is [late].
fn migrate(shelf: &mut Shelf, game: &str) {
    if SavedGame::needs_migrating(shelf, game) {
        late::now(|| SavedGame::migrate(shelf, game));
    }
}

/// Hands the page each game that it is to open.
#[derive(Clone)]
struct Opener {
    current: CurrentGame,
    needs_late: fn(&Keys) -> bool,
    keeps_game: fn(&Keys) -> bool,
    open: Rc<dyn Fn(Opening) -> Result<(), String>>,
}

impl Opener {
    fn game(&self) -> &'static str {
        self.current.0.borrow().game
    }

    /// Waits for the late part if the link or the saves need it, or an earlier link is waiting.
    fn when_ready(&self, link: String, then: fn(&Self, &str)) {
        let needs_late = late::is_awaited()
            || Keys::parse(&link).is_ok_and(|keys| (self.needs_late)(&keys))
            || with_shelf(|shelf| SavedGame::needs_migrating(shelf, self.game()));
        if !needs_late || late::demand() {
            return then(self, &link);
        }
        self.wait(link, then);
    }

    fn wait(&self, link: String, then: fn(&Self, &str)) {
        self.current.0.borrow_mut().is_waiting = true;
        let opener = self.clone();
        late::on_arrival(Box::new(move || {
            opener.current.0.borrow_mut().is_waiting = false;
            then(&opener, &link);
        }));
    }

    fn arrive(&self, link: &str) {
        let keeps_game = Keys::parse(link).is_ok_and(|keys| (self.keeps_game)(&keys));
        if keeps_game {
            self.resume(link);
        }
        let opened = (!link.is_empty()).then(|| self.open_link(link));
        if opened != Some(Ok(())) && !keeps_game {
            self.resume(link);
        }
        if let Some(Err(message)) = opened {
            page::alert(message);
        }
    }

    fn follow(&self, link: &str) {
        match self.open_link(link) {
            Ok(()) => {
                places::open(places::GAME);
                scrolling::show_board();
            }
            Err(message) => page::alert(message),
        }
        // After a refusal, a reload would otherwise lose track of this tab's game.
        self.current.0.borrow().update_address();
    }

    fn open_link(&self, link: &str) -> Result<(), String> {
        let keys = Keys::parse(link).map_err(|error| error.to_string());
        let opened = keys.and_then(|keys| (self.open)(Opening { keys, resumed: false }));
        opened.map_err(|cause| format!("That link cannot be opened. {cause}"))
    }

    /// Opens the game last played, or a new one like it if that was finished. If that needs the
    /// late part, the page arrives afresh by `link` once it is here.
    fn resume(&self, link: &str) {
        let open = |keys| (self.open)(Opening { keys, resumed: true });
        with_shelf(|shelf| migrate(shelf, self.game()));
        for saved in with_shelf(|shelf| SavedGame::list_migrated(shelf, self.game())) {
            let keys = with_shelf(|shelf| saved.to_resume(shelf));
            if keys.as_ref().is_ok_and(self.needs_late) && !late::demand() {
                return self.wait(link.to_owned(), Self::arrive);
            }
            // It stays where it is, since a later version may be able to play it.
            let Err(cause) = keys.map_err(|error| error.to_string()).and_then(open) else { return };
            page::warn(&format!(
                "A damaged save, or one from a newer version, was set aside in Your games. {cause}"
            ));
        }
        open(Keys::default()).unwrap_or_else(page::alert);
    }
}
