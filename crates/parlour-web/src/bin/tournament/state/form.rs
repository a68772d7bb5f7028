//! The settings as they are typed. They are read as a link's keys, and so checked as a link is.

use parlour_games::dilemma::lab::{Experiment, Length};
use parlour_games::dilemma::{Entrant, Payoffs};
use parlour_games::session::{KeyError, Keys};

/// Fields that hold just what the key of the same name does.
const PLAIN: [&str; 6] = ["games", "seed", "generations", "population", "runs", "self"];
const PAYOFFS: [&str; 4] = ["reward", "sucker", "temptation", "punishment"];

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Form {
    /// Each field's text under its id. A checkbox is `1` or `0`.
    pub(crate) fields: Keys,
    /// In their order of entry.
    pub(crate) entrants: Vec<Entrant>,
    /// The text of each entrant's starting share.
    pub(crate) shares: Vec<String>,
}

impl Form {
    pub(super) fn of(experiment: &Experiment) -> Self {
        let (keys, mut fields) = (experiment.to_keys(), Keys::default());
        PLAIN.iter().for_each(|id| fields.set(id, keys.get(id).unwrap_or_default()));
        let (length, rounds, ending) = match experiment.length() {
            Length::Hidden => ("hidden", 200, "1".to_owned()),
            Length::Fixed(rounds) => ("fixed", rounds, "1".to_owned()),
            Length::Ending(odds) => ("ending", 200, odds.percent()),
        };
        fields.set("length", length);
        fields.set("rounds", rounds);
        fields.set("ending", ending);
        fields.set("noise", experiment.noise().percent());
        fields.set("mutation", experiment.population().mutation.percent());
        let shares = experiment.population().shares.iter().map(u32::to_string).collect();
        let mut form = Self { fields, entrants: experiment.entrants().to_vec(), shares };
        form.set_payoffs(experiment.payoffs());
        form
    }

    pub(super) fn read(&self) -> Result<Experiment, KeyError> {
        let mut keys = self.payoff_keys();
        Experiment::write_entrants(&self.entrants, &mut keys);
        keys.set("shares", self.shares.join("/").as_str());
        PLAIN.iter().for_each(|id| keys.set(id, self.text(id)));
        let percent = |id| format!("{}%", self.text(id).trim().trim_end_matches('%'));
        match self.text("length") {
            "hidden" => keys.set("rounds", "hidden"),
            "ending" => keys.set("ending", percent("ending")),
            _ => keys.set("rounds", self.text("rounds")),
        }
        keys.set("noise", percent("noise"));
        keys.set("mutation", percent("mutation"));
        Experiment::read(&keys)
    }

    pub(crate) fn text(&self, id: &str) -> &str {
        self.fields.get(id).unwrap_or_default()
    }

    /// The keys of the four payoffs alone. Slashes part them, since one may be "1,000".
    pub(super) fn payoff_keys(&self) -> Keys {
        let mut keys = Keys::default();
        keys.set("payoffs", PAYOFFS.map(|id| self.text(id).to_owned()).join("/"));
        keys
    }

    pub(crate) fn payoffs(&self) -> Option<Payoffs> {
        Experiment::read(&self.payoff_keys()).ok().map(|experiment| experiment.payoffs())
    }

    pub(super) fn set_payoffs(&mut self, payoffs: Payoffs) {
        PAYOFFS.iter().zip(payoffs.to_array()).for_each(|(id, points)| self.fields.set(id, points));
    }

    /// Enters an entrant, in place of any other of its name.
    pub(super) fn enter(&mut self, entrant: Entrant) {
        let is_namesake = |other: &&mut Entrant| {
            other.name() == entrant.name() && other.script().is_some() == entrant.script().is_some()
        };
        match self.entrants.iter_mut().find(is_namesake) {
            Some(other) => *other = entrant,
            None => {
                self.entrants.push(entrant);
                self.shares.push("1".to_owned());
            }
        }
    }

    /// Takes an entrant out, and says whether it was in.
    pub(super) fn withdraw(&mut self, entrant: &Entrant) -> bool {
        let Some(place) = self.entrants.iter().position(|other| other == entrant) else {
            return false;
        };
        self.entrants.remove(place);
        self.shares.remove(place);
        true
    }
}
