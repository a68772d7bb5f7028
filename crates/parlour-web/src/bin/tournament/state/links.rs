//! Links and files. Each comes from the results on show, and from the form only if there are none.

use parlour_games::dilemma::Script;
use parlour_games::dilemma::lab::Experiment;
use parlour_games::session::{KeyError, Keys};
use parlour_games::store::Shelf;

use super::{Cause, Effect, Form, Lab, View};

/// With the value 0, a link fills in the form and waits for Run.
const RUN: &str = "run";

pub(super) fn link(experiment: &Experiment, view: View) -> Keys {
    let mut keys = experiment.to_keys();
    if view != View::League {
        keys.set("view", view.key());
    }
    keys
}

fn holds_script(experiment: &Experiment) -> bool {
    experiment.entrants().iter().any(|entrant| entrant.script().is_some())
}

pub(super) fn read(link: &str) -> Result<(Experiment, Keys), KeyError> {
    let keys = Keys::parse(link)?;
    Ok((Experiment::read(&keys)?, keys))
}

impl Lab {
    /// Without a link nothing runs, so no worker is waited for.
    pub(super) fn follow(&mut self, link: &str, shelf: &mut Shelf) {
        let (experiment, keys) = match read(link) {
            _ if link.is_empty() => return,
            Ok(read) => read,
            Err(error) => {
                return self.alert(Cause::Settings, format!("That link cannot be opened. {error}"));
            }
        };
        let view = View::parse(keys.get("view"));
        if view == View::Grid {
            self.follow_grid(&keys);
        }
        self.show(view);
        // A link to Nowak and May's grid need say nothing of the form.
        if view != View::Grid || self.runs_form() || keys.get("entrants").is_some() {
            self.replace_form(Form::of(&experiment));
        }
        if keys.get(RUN) == Some("0") {
            self.wants_settings = Some(true);
        } else {
            self.present();
        }
        self.effects.extend(keys.get("card").map(|id| Effect::OpenCard(id.to_owned())));
        let shared = keys.get("edit").and_then(|key| Script::read(&keys, key).ok());
        // After a reload, that script is the one being edited already.
        if let Some(script) = shared.filter(|script| *script != self.editor.draft.origin) {
            self.offer_to_editor(script.into(), None, shelf);
        }
    }

    /// The experiment behind what the view shows. The editor shows none.
    pub(super) fn experiment_on_show(&self) -> Option<&Experiment> {
        self.task().experiment().filter(|_| self.runs_form()).map(|shared| &**shared)
    }

    fn link_to(&self, experiment: &Experiment) -> Keys {
        let mut keys = link(experiment, self.view);
        if self.view == View::Grid {
            self.grid.write(&mut keys);
        }
        keys
    }

    /// Has a reload bring back what is on show, and start nothing that was not started.
    pub(super) fn show_address(&mut self) {
        let keys = match (self.experiment_on_show(), &self.experiment) {
            (Some(experiment), _) => self.link_to(experiment),
            (None, Ok(experiment)) => {
                let mut keys = self.link_to(experiment);
                if self.runs_form() {
                    keys.set(RUN, "0");
                }
                keys
            }
            (None, Err(_)) => return,
        };
        self.effects.push(Effect::ShowAddress(keys.to_string()));
    }

    /// Whether the next link to be copied is likely to hold a script.
    pub(crate) fn may_share_script(&self) -> bool {
        self.view == View::Write || self.experiment_on_show().is_some_and(holds_script)
    }

    pub(super) fn copy_link(&mut self) {
        let keys = match self.experiment_on_show() {
            Some(experiment) => Some(self.link_to(experiment)),
            None if self.view == View::Grid && !self.runs_form() => {
                let mut keys = Keys::default();
                self.grid.write(&mut keys);
                Some(keys)
            }
            None => self.checked_experiment().map(|experiment| self.link_to(&experiment)),
        };
        self.effects.extend(keys.map(|keys| Effect::CopyLink(keys.to_string())));
    }

    pub(super) fn export(&mut self, as_csv: bool) {
        let Some((_, files)) = self.results().and_then(|results| results.report()) else { return };
        let (extension, media_type, text) = match as_csv {
            // Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
            true => ("csv", "text/csv", format!("\u{FEFF}{}", files.csv)),
            false => ("json", "application/json", files.json.clone()),
        };
        let name = format!("dilemma-{}.{extension}", self.view.key());
        self.effects.push(Effect::Download { name, media_type, text });
    }
}
