//! The laboratory in a pretend tab, whose workers answer only when they are told to.

#[path = "../../../../../../parlour-games/tests/support/memory.rs"]
mod memory;
mod results;
mod scripts;

use std::collections::BTreeMap;

use parlour_games::dilemma::lab::{Experiment, Job};
use parlour_games::dilemma::{Card, Fault, Host, Player, Script, Setting, Strategy};
use parlour_games::session::Ticket;
use parlour_games::store::Shelf;
use parlour_web::dilemma::LabReply;

use self::memory::Memory;
use super::{Effect, Event, GridEvent, Lab, ScriptEvent, SettingsEvent, View, links};

/// Stands in for the script engine. A script is its one card, and a `?` in it earns a warning.
struct OneCard(Card);

impl Player for OneCard {
    fn begin(&mut self, _: u64) {}

    fn play(&mut self) -> Result<Card, Fault> {
        Ok(self.0)
    }

    fn observe(&mut self, _: Card, _: Card) {}
}

impl Host for OneCard {
    fn player(&self, script: &Script, _: Setting) -> Result<Box<dyn Player>, Fault> {
        let card = Card::parse(script.source().trim_end_matches('?'));
        Ok(Box::new(Self(card.ok_or(Fault { line: Some(1), message: "No card.".into() })?)))
    }

    fn warnings(&self, script: &Script) -> Vec<Fault> {
        script
            .source()
            .matches('?')
            .map(|_| Fault { line: Some(1), message: "Why?".into() })
            .collect()
    }
}

struct Tab {
    lab: Lab,
    storage: Memory,
    shelf: Shelf,
    notes: BTreeMap<&'static str, String>,
    asked: Vec<(Ticket, Job, String)>,
    alert: Option<String>,
    address: String,
    /// The last link copied or file saved.
    taken: String,
}

impl Tab {
    fn load(
        id: &str,
        storage: Memory,
        notes: BTreeMap<&'static str, String>,
        address: &str,
    ) -> Self {
        let mut shelf = storage.shelf();
        let lab = Lab::new(id.into(), &|name| notes.get(name).cloned(), &mut shelf);
        let (asked, alert, taken) = Default::default();
        let mut tab =
            Self { lab, storage, shelf, notes, asked, alert, address: address.into(), taken };
        tab.send(Event::Follow(address.into()));
        tab
    }

    /// A first tab, once its link has been run.
    fn open(link: &str) -> Self {
        let mut tab = Self::load("first", Memory::default(), BTreeMap::new(), link);
        tab.finish();
        tab
    }

    fn beside(&self) -> Self {
        Self::load("second", self.storage.clone(), BTreeMap::new(), "")
    }

    fn reloaded(&self) -> Self {
        Self::load("reloaded", self.storage.clone(), self.notes.clone(), &self.address)
    }

    fn send(&mut self, event: Event) {
        for effect in self.lab.handle(event, &mut self.shelf) {
            match effect {
                Effect::Ask(ticket, job, experiment) => {
                    self.asked.push((ticket, job, experiment.to_keys().to_string()))
                }
                Effect::Cancel(ticket) => self.asked.retain(|(other, ..)| *other != ticket),
                Effect::Alert(alert) => self.alert = alert,
                Effect::ShowAddress(address) => self.address = address,
                Effect::CopyLink(text) | Effect::Download { text, .. } => self.taken = text,
                Effect::NoteForTab(name, text) => _ = self.notes.insert(name, text),
                Effect::Notify(_) | Effect::ImportNotes(_) => {}
                Effect::AskToPersist | Effect::OpenCard(_) => {}
            }
        }
    }

    fn answer(&mut self, (ticket, job, fragment): (Ticket, Job, String)) {
        let reply = match job.investigate(&fragment, &OneCard(Card::Cooperate), &mut |_| {}) {
            Ok(findings) => LabReply::Findings(Box::new(findings)),
            Err(error) => LabReply::Refused(error.to_string()),
        };
        self.send(Event::Heard(ticket, reply));
    }

    fn finish(&mut self) {
        std::mem::take(&mut self.asked).into_iter().for_each(|question| self.answer(question));
    }

    fn jobs(&self) -> Vec<Job> {
        self.asked.iter().map(|(_, job, _)| *job).collect()
    }

    fn visit(&mut self, views: &[View]) {
        views.iter().for_each(|&view| self.send(Event::Turn(view)));
    }

    fn set(&mut self, event: SettingsEvent) {
        self.send(Event::Settings(event));
    }

    fn fill(&mut self, id: &str, text: &str) {
        self.set(SettingsEvent::Type(id.into(), text.into()));
    }

    fn toggle(&mut self, strategy: Strategy) {
        let place = self.lab.scripts.on_offer().position(|entrant| entrant.id() == strategy.id());
        self.set(SettingsEvent::Toggle(place.unwrap()));
    }

    fn script(&mut self, event: ScriptEvent) {
        self.send(Event::Script(event));
    }

    fn write(&mut self, name: &str, source: &str) {
        self.visit(&[View::Write]);
        self.script(ScriptEvent::Type { name: name.into(), source: source.into() });
    }

    fn copied(&mut self) -> Experiment {
        self.send(Event::CopyLink);
        experiment(&self.taken)
    }
}

fn experiment(link: &str) -> Experiment {
    links::read(link).unwrap().0
}
