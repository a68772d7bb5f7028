//! Changes to the form, and the way back from those that replace it at one stroke.

use std::rc::Rc;

use parlour_games::dilemma::lab::{Experiment, PRESETS};

use super::task::Stage;
use super::{Cause, Effect, Form, Lab, Results, SettingsEvent, View, links};

/// Where a tab notes the link that Undo would go back to.
const UNDO_NOTE: &str = "replaced-settings";
const MOST_UNDOS: usize = 20;

/// Someone's own settings, as they stood when something replaced them.
pub(super) struct Replaced {
    form: Form,
    view: View,
    results: Option<Rc<Results>>,
    /// Whether the view was waiting for results, or had some that a reload has lost.
    needs_run: bool,
}

impl Replaced {
    pub(super) fn resume(tab_note: &dyn Fn(&str) -> Option<String>) -> Option<Self> {
        let (experiment, keys) =
            links::read(&tab_note(UNDO_NOTE).filter(|note| !note.is_empty())?).ok()?;
        let view = View::parse(keys.get("view"));
        Some(Self { form: Form::of(&experiment), view, results: None, needs_run: true })
    }
}

pub(super) fn presets() -> Vec<(Experiment, View)> {
    let all = PRESETS.iter().flat_map(|preset| links::read(preset.fragment));
    all.map(|(experiment, keys)| (experiment, View::parse(keys.get("view")))).collect()
}

impl Lab {
    pub(super) fn handle_settings(&mut self, event: SettingsEvent) {
        match event {
            SettingsEvent::Type(id, text) if self.form.fields.get(&id).is_some() => {
                self.form.fields.set(&id, text);
            }
            SettingsEvent::Type(..) => return,
            SettingsEvent::TypeShare(place, text) => {
                self.form
                    .shares
                    .get_mut(place)
                    .into_iter()
                    .for_each(|share| share.clone_from(&text));
            }
            SettingsEvent::Toggle(place) => {
                let entrant = self.scripts.on_offer().nth(place);
                if let Some(entrant) = entrant.filter(|entrant| !self.form.withdraw(entrant)) {
                    self.form.enter(entrant);
                }
            }
            SettingsEvent::EnterAll(places) => {
                let mut form = self.form.clone();
                let offered = self.scripts.on_offer().enumerate();
                let chosen = offered.filter(|(place, _)| places.contains(place));
                chosen.for_each(|(_, entrant)| form.enter(entrant));
                self.replace_form(form);
            }
            SettingsEvent::EnterNone => {
                self.replace_form(Form { fields: self.form.fields.clone(), ..Form::default() });
            }
            SettingsEvent::UsePayoffs(payoffs) => self.form.set_payoffs(payoffs),
            SettingsEvent::Shuffle(seed) => {
                self.form.fields.set("seed", seed);
                self.form_changed();
                return self.run();
            }
            SettingsEvent::Preset(place) => {
                let Some((experiment, view)) = self.presets.get(place) else { return };
                let view = *view;
                self.replace_form(Form::of(experiment));
                self.show(view);
                self.present();
                return self.show_address();
            }
            SettingsEvent::Revert => {
                let Some(results) = self.results() else { return };
                self.replace_form(Form::of(&results.experiment));
            }
            SettingsEvent::Undo => return self.undo(),
            SettingsEvent::ForgetUndo => {
                self.replaced.clear();
                return self.note_undo();
            }
        }
        self.form_changed();
    }

    /// Follows every change to the form.
    pub(super) fn form_changed(&mut self) {
        let before = std::mem::replace(&mut self.experiment, self.form.read().map(Rc::new));
        let still_wrong = before.is_err() && before == self.experiment;
        if self.alert == Some(Cause::Settings) && !still_wrong {
            self.clear_alert();
        }
        self.scripts.welcome(&self.form.entrants);
        let trial = &mut self.tasks[View::Write as usize];
        if trial.experiment().is_some_and(|tried| Some(tried.payoffs()) != self.form.payoffs()) {
            trial.clear(&mut self.effects);
        }
    }

    /// Keeps the old form for Undo, unless it holds nothing that a preset would not bring back.
    pub(super) fn replace_form(&mut self, form: Form) {
        let old = std::mem::replace(&mut self.form, form);
        let is_preset =
            |now: &Rc<Experiment>| self.presets.iter().any(|(preset, _)| *preset == **now);
        if old != self.form
            && !old.entrants.is_empty()
            && !self.experiment.as_ref().is_ok_and(is_preset)
        {
            let (results, needs_run) = (self.results().cloned(), self.task().run().is_some());
            if self.replaced.len() == MOST_UNDOS {
                self.replaced.remove(0);
            }
            self.replaced.push(Replaced { form: old, view: self.view, results, needs_run });
            self.note_undo();
        }
        self.form_changed();
    }

    /// Has the view show the form's results, running it if need be.
    pub(super) fn present(&mut self) {
        if self.runs_form()
            && let Some(experiment) = self.checked_experiment()
        {
            self.start_unless_at_hand(experiment);
        }
    }

    fn undo(&mut self) {
        let Some(Replaced { form, view, results, needs_run }) = self.replaced.pop() else { return };
        self.note_undo();
        self.form = form;
        self.form_changed();
        self.show(view);
        if self.runs_form() {
            let task = &mut self.tasks[view as usize];
            task.results = results;
            if needs_run {
                self.present();
            } else if task.run().is_some() {
                task.enter(Stage::Idle, &mut self.effects);
            }
        }
        self.show_address();
    }

    fn note_undo(&mut self) {
        let link =
            |last: &Replaced| Some(links::link(&last.form.read().ok()?, last.view).to_string());
        let note = self.replaced.last().and_then(link).unwrap_or_default();
        self.effects.push(Effect::NoteForTab(UNDO_NOTE, note));
    }

    /// How many entrants Undo would bring back, if it has anything to.
    pub(crate) fn entrants_to_undo(&self) -> Option<usize> {
        self.replaced.last().map(|replaced| replaced.form.entrants.len())
    }

    /// The place of the preset whose results are on show, and whether this is the view it is for.
    pub(crate) fn preset_on_show(&self) -> Option<(usize, bool)> {
        let shown = &*self.results()?.experiment;
        let place = self.presets.iter().position(|(preset, _)| preset == shown)?;
        Some((place, self.presets[place].1 == self.view))
    }
}
