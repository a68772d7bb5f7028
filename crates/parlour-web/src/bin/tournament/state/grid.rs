//! What the laboratory knows of the grid, which is a module of its own: who lives on it, and the
//! keys that would reopen it.

use std::rc::Rc;

use parlour_games::dilemma::lab::Experiment;
use parlour_games::session::Keys;

use super::{GridEvent, Lab, View};

/// The keys that the grid reads. Those after the first [`LASTING`] go with one set of strategies.
const KEYS: [&str; 9] =
    ["size", "speed", "temptation", "start", "scatter", "painted", "present", "generation", "play"];
const LASTING: usize = 3;
const CELLS: &str = "cells";
const ENTRANTS: &str = "entrants";

#[derive(Default)]
pub(crate) struct GridLink {
    /// Whether the cells hold the entrants, and not Nowak and May's cooperators and defectors.
    pub(crate) of_entrants: bool,
    pub(crate) keys: Keys,
    /// Counts the times that the keys have come from anywhere but the grid, which must then follow.
    pub(crate) edition: u32,
}

impl GridLink {
    fn take_keys(&mut self, from: &Keys, names: &[&str]) {
        self.keys = Keys::default();
        for name in names {
            from.get(name).inspect(|value| self.keys.set(name, value));
        }
    }

    pub(super) fn start_afresh(&mut self) {
        self.take_keys(&self.keys.clone(), &KEYS[..LASTING]);
        self.edition += 1;
    }

    pub(super) fn write(&self, link: &mut Keys) {
        link.set("view", View::Grid.key());
        if self.of_entrants {
            link.set(CELLS, ENTRANTS);
        }
        self.keys.iter().for_each(|(name, value)| link.set(name, value));
    }
}

/// Neighbours may be alike, so a grid's league has self-play whatever the form says.
pub(super) fn with_self_play(experiment: &Rc<Experiment>) -> Rc<Experiment> {
    let mut keys = experiment.to_keys();
    keys.set("self", 1u8);
    Experiment::read(&keys).map_or_else(|_| experiment.clone(), Rc::new)
}

impl Lab {
    /// Whether the view on show is one that runs the form's experiment.
    pub(crate) fn runs_form(&self) -> bool {
        self.view != View::Write && (self.view != View::Grid || self.grid.of_entrants)
    }

    pub(super) fn follow_grid(&mut self, link: &Keys) {
        self.grid.take_keys(link, &KEYS);
        self.grid.of_entrants = link.get(CELLS) == Some(ENTRANTS);
        self.grid.edition += 1;
        self.tasks[View::Grid as usize].clear(&mut self.effects);
    }

    pub(super) fn handle_grid(&mut self, event: GridEvent) {
        match event {
            GridEvent::Moved(keys) => {
                self.grid.take_keys(&Keys::parse(&keys).unwrap_or_default(), &KEYS);
            }
            GridEvent::Watch => {
                self.follow_grid(&Keys::parse("play=1").unwrap_or_default());
                self.show(View::Grid);
            }
            GridEvent::HoldEntrants(of_entrants) if of_entrants == self.grid.of_entrants => {}
            GridEvent::HoldEntrants(of_entrants) => {
                self.grid.of_entrants = of_entrants;
                self.grid.start_afresh();
                self.tasks[View::Grid as usize].clear(&mut self.effects);
                self.present();
            }
        }
        if self.view == View::Grid {
            self.show_address();
        }
    }
}
