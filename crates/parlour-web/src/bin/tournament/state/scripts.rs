//! The player's scripts: saving, importing and deleting them, and noticing when one is out of date.

use parlour_games::dilemma::lab::Experiment;
use parlour_games::dilemma::{Draft, Entrant, Saved, Script, Strategy};
use parlour_games::session::KeyError;
use parlour_games::store::Shelf;
use parlour_games::text::count;
use parlour_web::files::TextFile;

use super::{Cause, Effect, Lab, ScriptEvent, example};

const FOR_A_CLASS: &str = "For pupils’ work, use Run a class. It takes codes, folders and zips, and keeps one row for each pupil.";

#[derive(Clone, PartialEq)]
pub(crate) struct Scripts {
    pub(crate) saved: Vec<Saved>,
    /// Those that came in a link, and are not saved.
    from_links: Vec<Script>,
}

/// Something that would lose work, and waits for a yes.
pub(crate) enum Confirmation {
    /// What would replace the editor's changes, with its id if it is another tab's.
    Replace(Draft, Option<String>),
    Delete(Vec<Saved>),
    /// Another tab's draft, by its id and name.
    Discard(String, String),
}

/// Where there is other code for a script in the run on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outdated {
    InEditor,
    InAnotherTab,
    Saved,
}

/// A zip or a pupil's code would otherwise be saved as a script that cannot run.
fn refuse_hand_ins(text: String) -> Result<String, String> {
    let is_zip = text.as_bytes().starts_with(b"PK\x03\x04");
    match is_zip || text.as_bytes().windows(4).any(|marks| marks == b"PD1-") {
        true => Err("It is a zip or a hand-in for a class, and not a script.".to_owned()),
        false => Ok(text),
    }
}

impl Scripts {
    pub(super) fn read(shelf: &mut Shelf) -> Self {
        Self { saved: Saved::all(shelf), from_links: Vec::new() }
    }

    /// The saved scripts and then those from links.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Script> {
        self.saved.iter().map(|saved| &saved.script).chain(&self.from_links)
    }

    /// Everyone who can be entered.
    pub(crate) fn on_offer(&self) -> impl Iterator<Item = Entrant> {
        let built_in = Strategy::ALL.iter().copied().map(Entrant::BuiltIn);
        self.all().cloned().map(Entrant::Script).chain(built_in)
    }

    /// Lists any of these that is not listed yet.
    pub(super) fn welcome(&mut self, entrants: &[Entrant]) {
        self.from_links.retain(|script| self.saved.iter().all(|saved| saved.script != *script));
        for script in entrants.iter().filter_map(Entrant::script) {
            if !self.all().any(|listed| listed == script) {
                self.from_links.push(script.clone());
            }
        }
    }

    /// The saved script of this one's name, if that has other code.
    fn namesake(&self, script: &Script) -> Option<&Script> {
        let mut saved = self.saved.iter().map(|saved| &saved.script);
        saved.find(|saved| saved.name() == script.name() && saved.body() != script.body())
    }
}

impl Lab {
    pub(super) fn handle_script(&mut self, event: ScriptEvent, shelf: &mut Shelf) {
        let listed = |place| self.scripts.all().nth(place).cloned();
        match event {
            ScriptEvent::Type { name, source } => {
                let origin = self.editor.draft.origin.clone();
                self.edit(Draft { name, source, origin }, None, shelf);
            }
            ScriptEvent::Try => self.try_script(),
            ScriptEvent::SaveAndEnter => self.save_and_enter(shelf),
            ScriptEvent::Share => self.share_script(),
            ScriptEvent::Export => self.export_script(),
            ScriptEvent::OpenExample(place) | ScriptEvent::Edit(place) => {
                let is_listed = matches!(event, ScriptEvent::Edit(_));
                if let Some(script) = if is_listed { listed(place) } else { example(place) } {
                    self.offer_to_editor(script.into(), None, shelf);
                }
            }
            ScriptEvent::Keep(place) => {
                let Some(script) = listed(place) else { return };
                let (script, stored) = self.keep(script, None, shelf);
                self.announce_kept(script.name(), stored, shelf);
            }
            ScriptEvent::Delete(place) => {
                let saved = self.scripts.saved.get(place).cloned();
                self.confirmation = saved.map(|saved| Confirmation::Delete(vec![saved]));
            }
            ScriptEvent::DeleteAll => {
                self.confirmation = Some(Confirmation::Delete(self.scripts.saved.clone()));
            }
            ScriptEvent::Import(files) => self.import(files, shelf),
            ScriptEvent::RecoverDraft(place) => {
                if let Some((id, draft)) = self.editor.others.get(place).cloned() {
                    self.offer_to_editor(draft, Some(id), shelf);
                }
            }
            ScriptEvent::DiscardDraft(place) => {
                let other = self.editor.others.get(place).cloned();
                self.confirmation = other.map(|(id, draft)| Confirmation::Discard(id, draft.name));
            }
            ScriptEvent::Confirm(yes) => match self.confirmation.take().filter(|_| yes) {
                Some(Confirmation::Replace(draft, id)) => self.edit(draft, id.as_deref(), shelf),
                Some(Confirmation::Delete(all)) => self.delete(all, shelf),
                Some(Confirmation::Discard(id, _)) => self.editor.discard(&id, shelf),
                None => {}
            },
            ScriptEvent::UseLatest => self.use_latest(shelf),
            ScriptEvent::StorageChanged => self.follow_storage(shelf),
        }
    }

    /// Saves a script and enters it. Returns it under the name that it was given, and whether it
    /// will outlast the page.
    fn keep(
        &mut self,
        script: Script,
        original: Option<&Saved>,
        shelf: &mut Shelf,
    ) -> (Script, bool) {
        let (saved, stored) = Saved::keep(shelf, script.clone(), original);
        if saved.script != script {
            self.forget(script);
        }
        self.form.enter(Entrant::Script(saved.script.clone()));
        (saved.script, stored)
    }

    fn forget(&mut self, script: Script) {
        self.scripts.from_links.retain(|other| *other != script);
        self.form.withdraw(&Entrant::Script(script));
    }

    fn announce_kept(&mut self, what: &str, stored: bool, shelf: &mut Shelf) {
        self.scripts.saved = Saved::all(shelf);
        self.form_changed();
        self.effects.push(Effect::AskToPersist);
        self.notify(match stored {
            true => format!("Saved and entered {what}."),
            false => format!("Entered {what} for this visit only: storage is blocked or full."),
        });
    }

    fn save_and_enter(&mut self, shelf: &mut Shelf) {
        let Some(script) = self.checked_script() else { return };
        let origin = &self.editor.draft.origin;
        let original = self.scripts.saved.iter().find(|saved| saved.script == *origin).cloned();
        let (script, stored) = self.keep(script, original.as_ref(), shelf);
        self.announce_kept(script.name(), stored, shelf);
        self.edit(script.into(), None, shelf);
        self.run();
    }

    fn delete(&mut self, all: Vec<Saved>, shelf: &mut Shelf) {
        for saved in all {
            saved.delete(shelf);
            self.forget(saved.script);
        }
        self.scripts.saved = Saved::all(shelf);
        self.form_changed();
        self.show_address();
    }

    fn import(&mut self, files: Vec<TextFile>, shelf: &mut Shelf) {
        if files.len() > Experiment::MAX_ENTRANTS {
            let message = format!("That is {} files, and the limit is 200.", files.len());
            return self.alert(Cause::Settings, message);
        }
        let offered = files.len();
        let (mut batch, mut notes, mut stored) = (Vec::new(), Vec::new(), true);
        for TextFile { name, text } in files {
            let text = text.and_then(refuse_hand_ins).map_err(KeyError::new);
            match text.and_then(|text| Script::from_file(&name, text.as_bytes())) {
                Ok(script) => batch.push((name, script)),
                Err(error) => notes.push(format!("{name} was left out. {error}")),
            }
        }
        for script in Script::tell_apart(&batch) {
            let (kept, lasting) = self.keep(script.clone(), None, shelf);
            stored &= lasting;
            let (old, new) = (script.name(), kept.name());
            if old != new {
                notes.push(format!(
                    "{old} was saved already with other code, so the new one is {new}."
                ));
            }
        }
        if batch.len() > 1 || batch.len() < offered {
            notes.push(FOR_A_CLASS.to_owned());
        }
        self.effects.push(Effect::ImportNotes(notes));
        if !batch.is_empty() {
            self.announce_kept(&count(batch.len(), "strategy", "strategies"), stored, shelf);
            self.run();
        }
    }

    /// A saved script that another tab has edited is entered, and edited here, in its new form.
    fn follow_storage(&mut self, shelf: &mut Shelf) {
        self.editor.reread(shelf, &mut self.effects);
        let before = std::mem::replace(&mut self.scripts.saved, Saved::all(shelf));
        if before == self.scripts.saved {
            return;
        }
        for Saved { script: old, .. } in before {
            let Some(new) = self.scripts.namesake(&old).cloned() else { continue };
            if self.editor.draft == old.clone().into() {
                self.edit(new.clone().into(), None, shelf);
            }
            if self.form.entrants.contains(&Entrant::Script(old)) {
                self.notify(format!(
                    "{} was changed in another tab, and is entered as it is now.",
                    new.name()
                ));
                self.form.enter(Entrant::Script(new));
            }
        }
        self.form_changed();
    }

    /// The first script in the run on show that is still entered, though it has newer code.
    pub(crate) fn outdated(&self) -> Option<(&Script, Outdated)> {
        let entrants = self.experiment_on_show()?.entrants().iter();
        let mut scripts =
            entrants.filter(|e| self.form.entrants.contains(e)).filter_map(Entrant::script);
        scripts.find_map(|script| {
            let changes = |draft: &Draft| {
                let same = draft.origin == *script || draft.name == script.name();
                same && draft.has_work() && draft.source != script.source()
            };
            let place = match () {
                () if changes(&self.editor.draft) => Outdated::InEditor,
                () if self.scripts.namesake(script).is_some() => Outdated::Saved,
                () if self.editor.others.iter().any(|(_, draft)| changes(draft)) => {
                    Outdated::InAnotherTab
                }
                () => return None,
            };
            Some((script, place))
        })
    }

    fn use_latest(&mut self, shelf: &mut Shelf) {
        match self.outdated() {
            Some((_, Outdated::InEditor)) => self.save_and_enter(shelf),
            Some((script, Outdated::Saved)) => {
                let saved = self.scripts.namesake(script).cloned();
                saved.into_iter().for_each(|saved| self.form.enter(Entrant::Script(saved)));
                self.form_changed();
                self.run();
            }
            Some((_, Outdated::InAnotherTab)) | None => {}
        }
    }
}
