//! The playing rating, in a game that has one. All of it is [late] code.

use std::cell::RefCell;

use parlour_games::progress::{RatedGames, Referee, Ruling};
use parlour_games::session::{Game, Keys, RATING, lacks_rating};

use super::{BoardView, Page, SessionHost};
use crate::storage::with_shelf;
use crate::{calendar, late};

thread_local! {
    static REFEREE: RefCell<Referee> = RefCell::default();
}

/// The first moves may be made before the late part comes.
pub(super) fn mount<V: BoardView>(page: &Page<V>) {
    if V::Game::FOLLOWER.is_some() {
        let page = page.clone();
        late::on_arrival(Box::new(move || page.quietly(|_, host| observe(host))));
    }
}

/// Help and endings both need the late part, so the referee misses neither.
pub(super) fn observe<G: Game>(host: &SessionHost<G>) {
    if G::FOLLOWER.is_some() {
        late::when(false, || {
            if !host.game_id().is_empty() {
                REFEREE.with_borrow_mut(|referee| {
                    with_shelf(|shelf| {
                        referee.observe(shelf, host.session(), host.opened_after, calendar::now())
                    })
                });
            }
        });
    }
}

/// What the finished game did to the rating.
pub(super) fn ruling<G: Game>() -> Option<Ruling> {
    G::FOLLOWER.and_then(|_| REFEREE.with_borrow(Referee::ruling))
}

/// Gives a new game's follower the player's rating, unless it has one.
pub(super) fn fill_in<G: Game>(keys: &mut Keys) {
    if lacks_rating::<G>(keys) {
        late::now(|| keys.set(RATING, with_shelf(|shelf| RatedGames::load(shelf, G::ID)).rating()));
    }
}
