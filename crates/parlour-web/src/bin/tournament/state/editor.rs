//! The script being written. It is stored at each keystroke, and other tabs' drafts are on offer.

use std::rc::Rc;

use parlour_games::dilemma::lab::{Experiment, Job};
use parlour_games::dilemma::{Draft, EXAMPLES, Entrant, Fault, Script, Strategy};
use parlour_games::session::Keys;
use parlour_games::store::Shelf;

use super::{Cause, Confirmation, Effect, Lab, View};

/// Where a tab notes its draft's id, to find it again after a reload.
const DRAFT_NOTE: &str = "draft";
const TRIAL_ROUNDS: u32 = 20;

pub(crate) struct Editor {
    pub(crate) draft: Draft,
    /// What the draft is stored under. A duplicated tab inherits the note, so each load has its own.
    id: String,
    is_stored: bool,
    /// The drafts of other tabs, open or closed, with their ids.
    pub(crate) others: Vec<(String, Draft)>,
}

pub(crate) fn example(place: usize) -> Option<Script> {
    let file = Script::from_file("", EXAMPLES.get(place)?.as_bytes()).ok()?;
    Script::new(file.name(), &file.body()).ok()
}

impl Editor {
    pub(super) fn resume(
        id: String,
        tab_note: &dyn Fn(&str) -> Option<String>,
        shelf: &mut Shelf,
        effects: &mut Vec<Effect>,
    ) -> Self {
        let noted = tab_note(DRAFT_NOTE);
        let resumed = noted.as_ref().and_then(|id| shelf.load::<Draft>(id));
        Draft::tidy(shelf);
        let starter = example(0).expect("the examples are scripts");
        let mut editor = Self { draft: starter.into(), id, is_stored: false, others: Vec::new() };
        if let Some(draft) = resumed {
            editor.draft = draft;
            editor.store(noted.as_deref(), shelf, effects);
        }
        editor.reread(shelf, effects);
        editor
    }

    /// Stores the draft, which may have been taken over from another id.
    fn store(&mut self, taken_from: Option<&str>, shelf: &mut Shelf, effects: &mut Vec<Effect>) {
        self.is_stored = true;
        if self.draft.source.len() <= Script::MAX_FILE_BYTES && shelf.save(&self.id, &self.draft) {
            effects.push(Effect::NoteForTab(DRAFT_NOTE, self.id.clone()));
            taken_from.inspect(|id| self.discard(id, shelf));
        }
    }

    pub(super) fn discard(&mut self, id: &str, shelf: &mut Shelf) {
        shelf.remove::<Draft>(id);
        self.others.retain(|(other, _)| other != id);
    }

    /// Another tab cannot tell that this one is still open, so put back whatever it has taken.
    pub(super) fn reread(&mut self, shelf: &mut Shelf, effects: &mut Vec<Effect>) {
        if self.is_stored && shelf.load::<Draft>(&self.id).is_none() {
            self.store(None, shelf, effects);
        }
        self.others = Draft::others(shelf, &self.id);
    }
}

impl Lab {
    /// Opens a draft, after asking if that would lose changes. Another tab's comes with its id.
    pub(super) fn offer_to_editor(&mut self, draft: Draft, id: Option<String>, shelf: &mut Shelf) {
        if self.editor.draft.has_work() {
            self.confirmation = Some(Confirmation::Replace(draft, id));
        } else {
            self.edit(draft, id.as_deref(), shelf);
        }
    }

    /// Every change to the editor comes here, and takes away what was said of the code before.
    pub(super) fn edit(&mut self, draft: Draft, taken_from: Option<&str>, shelf: &mut Shelf) {
        let old = std::mem::replace(&mut self.editor.draft, draft);
        if old.name != self.editor.draft.name || old.source != self.editor.draft.source {
            self.tasks[View::Write as usize].clear(&mut self.effects);
        }
        if self.alert == Some(Cause::Editor) {
            self.clear_alert();
        }
        self.editor.store(taken_from, shelf, &mut self.effects);
    }

    /// What is in the editor. If that is no script, the alert says why.
    pub(super) fn checked_script(&mut self) -> Option<Script> {
        self.clear_alert();
        let Draft { name, source, .. } = &self.editor.draft;
        let script = Script::new(name, &source.replace('\u{A0}', " "));
        script.map_err(|error| self.alert(Cause::Editor, error.to_string())).ok()
    }

    /// The editor's script and then these built-in strategies, under the form's payoffs.
    fn against(&mut self, strategies: &[Strategy]) -> Option<Keys> {
        let mut entrants = vec![Entrant::Script(self.checked_script()?)];
        entrants.extend(strategies.iter().copied().map(Entrant::BuiltIn));
        let mut keys = self.form.payoff_keys();
        Experiment::write_entrants(&entrants, &mut keys);
        Experiment::read(&keys)
            .map_err(|error| self.alert(Cause::Settings, error.to_string()))
            .ok()?;
        Some(keys)
    }

    pub(super) fn try_script(&mut self) {
        let Some(mut keys) = self.against(Strategy::THIRTY) else { return };
        keys.set("rounds", TRIAL_ROUNDS);
        keys.set("games", 1u32);
        if let Ok(experiment) = Experiment::read(&keys) {
            self.ask(View::Write as usize, Job::Trial, Rc::new(experiment));
        }
    }

    pub(super) fn share_script(&mut self) {
        let Some(mut keys) = self.against(Strategy::BEST_KNOWN) else { return };
        keys.set("edit", "script1");
        keys.set("view", View::Write.key());
        self.effects.push(Effect::CopyLink(keys.to_string()));
    }

    pub(super) fn export_script(&mut self) {
        let Some(script) = self.checked_script() else { return };
        let (name, text) = (script.file_name(), script.to_file());
        self.effects.push(Effect::Download { name, media_type: "application/octet-stream", text });
    }

    /// The warnings for the very code in the editor, from its trial or from any run that it was in.
    pub(crate) fn editor_warnings(&self) -> Vec<Fault> {
        let source = self.editor.draft.source.replace('\u{A0}', " ");
        for results in self.tasks.iter().filter_map(|task| task.results.as_ref()) {
            let holds_it = |entrant: &Entrant| {
                entrant.script().is_some_and(|script| script.source() == source)
            };
            let place = results.experiment.entrants().iter().position(holds_it);
            let own =
                results.findings.warnings.iter().filter(|warning| Some(warning.entrant) == place);
            let own: Vec<Fault> = own.map(|warning| warning.advice.clone()).collect();
            if !own.is_empty() {
                return own;
            }
        }
        Vec::new()
    }
}
