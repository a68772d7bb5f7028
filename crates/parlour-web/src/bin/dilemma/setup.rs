//! The setup form.

use parlour_games::dilemma::table::{Record, Seat};
use parlour_games::dilemma::{Draft, Entrant, Saved, Script, Strategy};
use parlour_games::session::{KeyError, Keys};
use parlour_web::dilemma::parts::{reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::page;
use parlour_web::storage::with_shelf;

use crate::strategy_lists::{self, AUTO, SELECTS};

/// The key of a link that opens the form, filled in, and starts no game.
pub(crate) const FORM: &str = "setup";
/// Its value in the address bar, when the link's scripts are this browser's own.
pub(crate) const OWN: &str = "own";

/// A script in the lists.
struct Offer {
    value: String,
    label: String,
    script: Script,
}

#[derive(Default)]
pub(crate) struct Setup {
    offers: Vec<Offer>,
    /// Each side's script in the record last shown, if it is not a saved one.
    visitors: [Option<Script>; 2],
}

fn saved_value(script: &Script) -> String {
    format!("saved:{}", script.name())
}

fn visitor_value(side: usize) -> String {
    format!("link:{side}")
}

impl Setup {
    pub(crate) fn new(own_name: &str) -> Self {
        dom::set_value(&by_id("name"), own_name);
        Self::default()
    }

    /// Brings the players' own strategies in the lists up to date.
    pub(crate) fn list_scripts(&mut self) {
        self.offer(&with_shelf(Saved::all));
        self.refresh();
    }

    fn offer(&mut self, saved: &[Saved]) {
        self.offers.clear();
        for Saved { script, .. } in saved {
            let (value, label) = (saved_value(script), script.name().to_owned());
            self.offers.push(Offer { value, label, script: script.clone() });
        }
        for (side, script) in self.visitors.iter().enumerate() {
            self.offers.extend(script.clone().map(|script| {
                let label = format!("{} (from a link)", script.name());
                Offer { value: visitor_value(side), label, script }
            }));
        }
        let options: Vec<_> = self.offers.iter().map(|it| (&*it.value, &*it.label)).collect();
        (0..2).for_each(|side| strategy_lists::list_own(side, &options));
    }

    /// Fills the form in like `record`. With `by_name`, a saved script stands for any of its name.
    pub(crate) fn show(&mut self, record: &Record, by_name: bool) {
        let saved = with_shelf(Saved::all);
        let is_saved = |script: &Script| {
            let mut all = saved.iter().map(|saved| &saved.script);
            all.any(|own| own == script || (by_name && own.name() == script.name()))
        };
        self.visitors = [None, None];
        let values = [0, 1].map(|side| match &record.seats()[side] {
            Seat::Human | Seat::Auto => AUTO.to_owned(),
            Seat::Chosen(Entrant::Script(script)) if is_saved(script) => saved_value(script),
            Seat::Chosen(Entrant::Script(script)) => {
                let first = if self.visitors[0].as_ref() == Some(script) { 0 } else { side };
                self.visitors[first] = Some(script.clone());
                visitor_value(first)
            }
            Seat::Chosen(built_in) => built_in.id(),
        });
        self.offer(&saved);
        values.iter().enumerate().for_each(|(side, value)| strategy_lists::choose(side, value));
        let left = if record.has_person() { "left-you" } else { "left-computer" };
        let right = if record.is_between_people() { "right-friend" } else { "right-computer" };
        [left, right].into_iter().for_each(|id| dom::set_checked(&by_id(id), true));
        if record.is_between_people() {
            dom::set_value(&by_id("friend"), record.label(1));
        }
        dom::set_value(&by_id("games"), &record.games().to_string());
        dom::set_checked(&by_id("fast"), record.is_fast());
        self.refresh();
    }

    /// Shows the fields that apply, and describes the chosen strategies.
    pub(crate) fn refresh(&self) {
        if is_self_play() {
            dom::set_checked(&by_id("right-computer"), true);
            strategy_lists::list_built_ins(0);
        }
        for id in ["left-field", "games-field"] {
            reveal(id, is_self_play());
        }
        for id in ["name-field", "friend-choice"] {
            reveal(id, !is_self_play());
        }
        reveal("friend-field", has_friend());
        reveal("right-field", !has_friend());
        for id in SELECTS {
            let value = dom::value(&by_id(id));
            let own = self.offers.iter().find(|offer| offer.value == value);
            let blurb = match (own, Strategy::parse(&value)) {
                (Some(own), _) if own.script.needs_engine() => "A script from the laboratory.",
                (Some(_), _) => "A strategy from the builder.",
                (None, Ok(strategy)) => strategy.blurb(),
                (None, Err(_)) => "A secret strategy, drawn afresh for each game.",
            };
            write(&format!("{id}-blurb"), blurb);
        }
    }

    /// The saved script with this one's name, if its code is not the same.
    pub(crate) fn saved_namesake(script: &Script) -> Option<Script> {
        let mut saved = with_shelf(Saved::all).into_iter().map(|saved| saved.script);
        saved.find(|own| own.name() == script.name() && own.body() != script.body())
    }

    /// What a side's script has become, if it was a saved one when the game was opened.
    pub(crate) fn edit_of(script: &Script, side: usize) -> Option<Script> {
        let was_saved = dom::value(&by_id(SELECTS[side])) == saved_value(script);
        Self::saved_namesake(script).filter(|_| was_saved)
    }

    /// The link that opens the form as it stands, but for the left name, which is each player's own.
    pub(crate) fn link(&self) -> Result<Keys, KeyError> {
        let mut keys = self.read()?.to_keys();
        ["seed", "name"].into_iter().for_each(|key| keys.remove(key));
        keys.set(FORM, 1);
        Ok(keys)
    }

    /// The same for the address bar, where a saved script stands for whatever it becomes.
    pub(crate) fn own_link(&self) -> Result<Keys, KeyError> {
        let mut keys = self.link()?;
        if self.visitors == [None, None] {
            keys.set(FORM, OWN);
        }
        Ok(keys)
    }

    /// The game that the form describes.
    pub(crate) fn read(&self) -> Result<Record, KeyError> {
        let mut keys = Keys::default();
        let mut seats = [0, 1].map(|side| {
            let value = dom::value(&by_id(SELECTS[side]));
            let offer = self.offers.iter().find(|offer| offer.value == value);
            offer.map_or(value, |offer| offer.script.write(&mut keys, side + 1))
        });
        if is_self_play() {
            keys.set("games", dom::value(&by_id("games")));
        } else {
            seats[0] = "human".to_owned();
            keys.set("name", dom::value(&by_id("name")));
        }
        if has_friend() {
            seats[1] = "human".to_owned();
            keys.set("name2", dom::value(&by_id("friend")));
        }
        keys.set_list("seats", seats);
        keys.set("fast", u8::from(dom::is_checked(&by_id("fast"))));
        Record::read_unpacked(&keys, page::fresh_seed())
    }
}

/// Whether some tab's editor holds changes to this script.
pub(crate) fn has_unsaved_changes(script: &Script) -> bool {
    with_shelf(|shelf| Draft::others(shelf, "")).iter().any(|(_, draft)| draft.origin == *script)
}

fn is_self_play() -> bool {
    dom::is_checked(&by_id("left-computer"))
}

fn has_friend() -> bool {
    !is_self_play() && dom::is_checked(&by_id("right-friend"))
}

/// High Speed Play starts ticked for self-play alone.
pub(crate) fn suit_speed() {
    dom::set_checked(&by_id("fast"), is_self_play());
}
