//! Who can be entered, who is, and with what starting share.

use parlour_games::dilemma::lab::Experiment;
use parlour_games::dilemma::{Entrant, Saved, Script, Strategy};
use parlour_games::session::Keys;
use parlour_web::dilemma::parts::{emptied, on, on_click, write};
use parlour_web::dom::{self, by_id};
use parlour_web::shared::Shared;
use parlour_web::storage::with_shelf;

use crate::lab::Lab;

pub(crate) struct Entrants {
    pub(crate) saved: Vec<Saved>,
    /// Scripts that came in a link, and are not saved.
    visitors: Vec<Script>,
    /// In their order of entry, each with the text of its share.
    entered: Vec<(Entrant, String)>,
}

impl Entrants {
    pub(crate) fn new() -> Self {
        Self { saved: with_shelf(Saved::all), visitors: Vec::new(), entered: Vec::new() }
    }

    /// The saved scripts and then the visitors.
    pub(crate) fn scripts(&self) -> impl Iterator<Item = &Script> {
        self.saved.iter().map(|saved| &saved.script).chain(&self.visitors)
    }

    fn on_offer(&self) -> Vec<Entrant> {
        let built_in = Strategy::ALL.iter().copied().map(Entrant::BuiltIn);
        self.scripts().cloned().map(Entrant::Script).chain(built_in).collect()
    }

    pub(crate) fn show(&mut self, experiment: &Experiment) {
        let shares = experiment.population().shares.iter().map(u32::to_string);
        self.entered = experiment.entrants().iter().cloned().zip(shares).collect();
        self.draw();
    }

    pub(crate) fn write(&self, keys: &mut Keys) {
        let entrants: Vec<Entrant> =
            self.entered.iter().map(|(entrant, _)| entrant.clone()).collect();
        Experiment::write_entrants(&entrants, keys);
        keys.set_list("shares", self.entered.iter().map(|(_, share)| share));
    }

    /// Enters an entrant, in place of any other of its name.
    pub(crate) fn enter(&mut self, entrant: Entrant) {
        let id = entrant.id();
        match self.entered.iter_mut().find(|(other, _)| other.id() == id) {
            Some((other, _)) => *other = entrant,
            None => self.entered.push((entrant, "1".to_owned())),
        }
    }

    pub(crate) fn withdraw(&mut self, entrant: &Entrant) {
        self.entered.retain(|(other, _)| other != entrant);
        self.visitors.retain(|script| Some(script) != entrant.script());
    }

    /// Takes in a change to the saved scripts.
    pub(crate) fn reread(&mut self) {
        self.saved = with_shelf(Saved::all);
        self.draw();
    }

    fn draw(&mut self) {
        for script in self.entered.iter().filter_map(|(entrant, _)| entrant.script()) {
            if !self.visitors.contains(script) {
                self.visitors.push(script.clone());
            }
        }
        self.visitors.retain(|script| self.saved.iter().all(|saved| saved.script != *script));
        let list = emptied("entrants");
        for (place, entrant) in self.on_offer().iter().enumerate() {
            let label = dom::add(&dom::add(&list, "li", "", ""), "label", "", "");
            let tick = dom::add(&label, "input", "", "");
            dom::set(&tick, "type", "checkbox");
            dom::set(&tick, "data-entrant", &place.to_string());
            dom::add(&label, "b", "", entrant.name());
            let about = match entrant {
                Entrant::BuiltIn(strategy) => strategy.blurb(),
                Entrant::Script(_) if place < self.saved.len() => "Your script.",
                Entrant::Script(_) => "A script from a link, not saved.",
            };
            dom::add(&label, "small", "", &format!(" {about}"));
        }
        crate::scripts::draw_list(self);
        self.draw_choice();
    }

    /// Draws what depends on who is entered, leaving the checkboxes in place and so in focus.
    fn draw_choice(&self) {
        for (entrant, tick) in
            self.on_offer().iter().zip(dom::select_all(&by_id("entrants"), "input"))
        {
            dom::set_checked(&tick, self.entered.iter().any(|(other, _)| other == entrant));
        }
        write("entrant-count", &self.entered.len().to_string());
        let shares = emptied("shares");
        for (place, (entrant, share)) in self.entered.iter().enumerate() {
            let field = dom::add(&dom::add(&shares, "label", "", entrant.name()), "input", "", "");
            dom::set(&field, "type", "text");
            dom::set(&field, "inputmode", "numeric");
            dom::set(&field, "data-share", &place.to_string());
            dom::set_value(&field, share);
        }
    }
}

pub(crate) fn listen(lab: &Shared<Lab>) {
    on(lab, &by_id("entrants"), "change", |lab, event| {
        let entrants = &mut lab.entrants;
        let place = dom::number_at(event, "data-entrant");
        let Some(entrant) = place.and_then(|place| entrants.on_offer().into_iter().nth(place))
        else {
            return;
        };
        match entrants.entered.iter().position(|(other, _)| *other == entrant) {
            Some(place) => _ = entrants.entered.remove(place),
            None => entrants.enter(entrant),
        }
        entrants.draw_choice();
    });
    on(lab, &by_id("shares"), "input", |lab, event| {
        let entry =
            dom::number_at(event, "data-share").and_then(|at| lab.entrants.entered.get_mut(at));
        if let (Some((_, share)), Some(field)) = (entry, dom::closest(event, "input")) {
            *share = dom::value(&field);
        }
    });
    on_click(lab, "enter-all", |lab, _| {
        lab.entrants.on_offer().into_iter().for_each(|entrant| lab.entrants.enter(entrant));
        lab.entrants.draw_choice();
    });
    on_click(lab, "enter-none", |lab, _| {
        lab.entrants.entered.clear();
        lab.entrants.draw_choice();
    });
    on(lab, &dom::window(), "storage", |lab, _| {
        if with_shelf(Saved::all) != lab.entrants.saved {
            lab.entrants.reread();
        }
    });
}
