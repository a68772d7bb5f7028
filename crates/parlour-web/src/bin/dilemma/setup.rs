//! The setup form.

use parlour_games::dilemma::table::{Record, Seat};
use parlour_games::dilemma::{Entrant, Saved, Script, Strategy};
use parlour_games::session::{KeyError, Keys};
use parlour_web::dilemma::parts::{add_option, emptied, reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::page;
use parlour_web::storage::with_shelf;

const SELECTS: [&str; 2] = ["left-strategy", "right-strategy"];

pub(crate) struct Setup {
    /// The scripts on offer, saved or met in a link. An option's value is a place here.
    scripts: Vec<Script>,
}

impl Setup {
    pub(crate) fn new() -> Self {
        let mut setup = Self { scripts: Vec::new() };
        setup.list_strategies();
        setup
    }

    pub(crate) fn list_strategies(&mut self) {
        for saved in with_shelf(Saved::all) {
            self.place_of(&saved.script);
        }
        for id in SELECTS {
            let chosen = dom::value(&by_id(id));
            let select = emptied(id);
            let group = |label| {
                let group = dom::add(&select, "optgroup", "", "");
                dom::set(&group, "label", label);
                group
            };
            add_option(&select, "auto", "Auto Selection");
            let (famous, others) = Strategy::ALL.split_at(Strategy::BEST_KNOWN.len());
            for (label, strategies) in [("Best known", famous), ("More", others)] {
                let group = group(label);
                strategies
                    .iter()
                    .for_each(|strategy| add_option(&group, strategy.id(), strategy.name()));
            }
            if !self.scripts.is_empty() {
                let group = group("Written by players");
                for (place, script) in self.scripts.iter().enumerate() {
                    add_option(&group, &place.to_string(), script.name());
                }
            }
            dom::set_value(&select, if chosen.is_empty() { "auto" } else { &chosen });
        }
        refresh();
    }

    fn place_of(&mut self, script: &Script) -> usize {
        self.scripts.iter().position(|known| known == script).unwrap_or_else(|| {
            self.scripts.push(script.clone());
            self.scripts.len() - 1
        })
    }

    /// Fills the form in like `record`.
    pub(crate) fn show(&mut self, record: &Record) {
        let values = record.seats().each_ref().map(|seat| match seat {
            Seat::Human | Seat::Auto => "auto".to_owned(),
            Seat::Chosen(Entrant::Script(script)) => self.place_of(script).to_string(),
            Seat::Chosen(built_in) => built_in.id(),
        });
        self.list_strategies();
        SELECTS.iter().zip(values).for_each(|(id, value)| dom::set_value(&by_id(id), &value));
        if record.has_person() {
            dom::set_value(&by_id("name"), record.name());
        }
        dom::set_checked(
            &by_id(if record.has_person() { "left-you" } else { "left-computer" }),
            true,
        );
        dom::set_value(&by_id("games"), &record.games().to_string());
        dom::set_checked(&by_id("fast"), record.is_fast());
        refresh();
    }

    /// The game that the form describes.
    pub(crate) fn read(&self) -> Result<Record, KeyError> {
        let mut keys = Keys::default();
        let mut seats = [0, 1].map(|side| {
            let value = dom::value(&by_id(SELECTS[side]));
            let script = value.parse().ok().and_then(|place: usize| self.scripts.get(place));
            script.map_or(value, |script| script.write(&mut keys, side + 1))
        });
        if is_self_play() {
            keys.set("games", dom::value(&by_id("games")));
        } else {
            seats[0] = "human".to_owned();
            keys.set("name", dom::value(&by_id("name")));
        }
        keys.set_list("seats", seats);
        keys.set("fast", u8::from(dom::is_checked(&by_id("fast"))));
        Record::read(&keys, page::fresh_seed())
    }
}

fn is_self_play() -> bool {
    dom::is_checked(&by_id("left-computer"))
}

/// High Speed Play starts ticked for self-play alone.
pub(crate) fn suit_speed() {
    dom::set_checked(&by_id("fast"), is_self_play());
}

/// Shows the fields that apply, and describes the chosen strategies.
pub(crate) fn refresh() {
    reveal("name-field", !is_self_play());
    reveal("left-field", is_self_play());
    reveal("games-field", is_self_play());
    for id in SELECTS {
        let value = dom::value(&by_id(id));
        let blurb = match Strategy::parse(&value) {
            Ok(strategy) => strategy.blurb(),
            Err(_) if value == "auto" => "A secret strategy, drawn afresh for each game.",
            Err(_) => "A script from the tournament edition.",
        };
        write(&format!("{id}-blurb"), blurb);
    }
}
