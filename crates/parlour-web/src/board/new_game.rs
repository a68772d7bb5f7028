//! Starting a game: from New game, from a change of option, or from a page's own buttons.

use parlour_games::session::{Event, Game, Keys, OnBoard, RATING, Record, RecordError};

use super::{BoardView, Page, SessionHost, rating, seats};
use crate::{dom, page, places, scrolling};

pub(super) fn mount<V: BoardView>(page: &Page<V>) {
    page.on_click("new-game", |_, host, _| _ = host.start(&host.next_game()));
    let Some(form) = dom::find("options") else { return };
    dom::on(&form, "submit", |event| event.prevent_default());
    page.on_late(&form, "submit", |_, host, _| {
        match host.session().on_board() {
            OnBoard::Game | OnBoard::FreePlay | OnBoard::Demo => _ = host.start(&host.next_game()),
            // Enter in a field has changed the draft, which is not finished for that.
            OnBoard::Draft => {}
        }
    });
    page.on_late(&form, "change", |view, host, event| {
        let Some(field) = dom::closest(event, "[name], #seats select") else { return };
        let (before, mut keys) = (host.options.keys(), host.next_game());
        seats::keep_person_seated(before, &mut keys);
        view.mend_options(&field.get_attribute("name").unwrap_or_default(), before, &mut keys);
        host.propose(keys);
    });
}

/// Replays a link, drawing a seed and taking the player's rating if it lacks them.
pub(super) fn replay<G: Game>(keys: &Keys) -> Result<Record<G>, RecordError> {
    let mut keys = keys.clone();
    if keys.get("seed").is_none() {
        keys.set("seed", page::fresh_seed());
    }
    rating::fill_in::<G>(&mut keys);
    Record::from_keys(&keys)
}

impl<G: Game> SessionHost<G> {
    /// The keys that New game would start, which are those that the options describe.
    pub fn next_game(&self) -> Keys {
        self.options.read::<G>()
    }

    /// Starts the game that a link's keys describe, and says whether they could be used. If not,
    /// the alert says why. The game that it replaces stays among the saved games.
    pub fn start(&mut self, keys: &Keys) -> bool {
        let has_started = self.start_in_place(keys);
        if has_started {
            places::leave(places::OPTIONS);
            // The last ending may have scrolled the status line away.
            dom::window().scroll_to_with_x_and_y(0.0, 0.0);
            scrolling::show_board();
        }
        has_started
    }

    /// Leaves the options open, for someone who may have more of them to change.
    fn start_in_place(&mut self, keys: &Keys) -> bool {
        let mut keys = keys.clone();
        keys.remove(RATING);
        replay(&keys)
            .map(|record| self.open(record, &keys))
            .map_err(|error| self.refuse(error))
            .is_ok()
    }

    /// Takes `keys` as a change of option. That changes a draft, and otherwise starts their game.
    /// It waits in the form for New game if it would interrupt anything, or leave no person playing.
    pub fn propose(&mut self, mut keys: Keys) {
        seats::fit::<G>(&mut keys);
        let must_wait = match self.session().on_board() {
            OnBoard::Game => self.session().is_in_progress() || seats::has_no_person(&keys),
            OnBoard::FreePlay | OnBoard::Demo => true,
            OnBoard::Draft => {
                self.send(Event::Edit(keys));
                return;
            }
        };
        if !must_wait {
            self.start_in_place(&keys);
        } else if let Ok(record) = Record::<G>::from_keys(&keys).map_err(|error| self.refuse(error))
        {
            page::clear_alert();
            self.options.hold(&record);
        }
    }
}
