//! The laboratory as a state machine: [`Event`]s in and [`Effect`]s out, with no DOM.

mod editor;
mod event;
mod form;
mod grid;
mod links;
mod pairing;
mod running;
mod scripts;
mod settings;
mod sorting;
mod task;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

use parlour_games::dilemma::lab::Experiment;
use parlour_games::session::{KeyError, Tickets};
use parlour_games::store::Shelf;

pub(crate) use self::editor::{Editor, example};
pub(crate) use self::event::{Effect, Event, GridEvent, PairingEvent, ScriptEvent, SettingsEvent};
pub(crate) use self::form::Form;
use self::grid::GridLink;
pub(crate) use self::pairing::ROUNDS_AT_ONCE;
pub(crate) use self::scripts::{Confirmation, Outdated, Scripts};
use self::settings::Replaced;
pub(crate) use self::sorting::Sorting;
pub(crate) use self::task::Results;
use self::task::Task;
pub(crate) use self::view::View;

/// The place of the pairing's task, after those of the views.
const PAIRING: usize = View::ALL.len();

/// What the alert is about, so that it goes when that is put right.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Settings,
    Editor,
}

pub(crate) struct Lab {
    pub(crate) view: View,
    pub(crate) form: Form,
    /// What the form describes.
    experiment: Result<Rc<Experiment>, KeyError>,
    /// The last experiment to be started in any view.
    last_started: Option<Rc<Experiment>>,
    /// What Undo brings back, the latest last.
    replaced: Vec<Replaced>,
    /// Each preset's experiment and view.
    presets: Vec<(Experiment, View)>,
    pub(crate) scripts: Scripts,
    pub(crate) editor: Editor,
    pub(crate) confirmation: Option<Confirmation>,
    pub(crate) sorting: Sorting,
    pub(crate) grid: GridLink,
    /// Whether the settings are wanted, once a person or a link has said.
    wants_settings: Option<bool>,
    tasks: [Task; PAIRING + 1],
    tickets: Tickets,
    alert: Option<Cause>,
    effects: Vec<Effect>,
}

impl Lab {
    /// The page as it opens, before any link is followed. `tab_id` is drawn afresh at each load,
    /// and `tab_note` gives back what [`Effect::NoteForTab`] was given before a reload.
    pub(crate) fn new(
        tab_id: String,
        tab_note: &dyn Fn(&str) -> Option<String>,
        shelf: &mut Shelf,
    ) -> Self {
        let (presets, mut effects) = (settings::presets(), Vec::new());
        let form = Form::of(&presets[0].0);
        Self {
            view: View::League,
            experiment: form.read().map(Rc::new),
            form,
            last_started: None,
            replaced: Replaced::resume(tab_note).into_iter().collect(),
            presets,
            scripts: Scripts::read(shelf),
            editor: Editor::resume(tab_id, tab_note, shelf, &mut effects),
            confirmation: None,
            sorting: Sorting::default(),
            grid: GridLink::default(),
            wants_settings: None,
            tasks: Default::default(),
            tickets: Tickets::default(),
            alert: None,
            effects,
        }
    }

    pub(crate) fn handle(&mut self, event: Event, shelf: &mut Shelf) -> Vec<Effect> {
        match event {
            Event::Follow(link) => self.follow(&link, shelf),
            Event::Turn(view) => self.turn_to(view),
            Event::Run => self.run(),
            Event::Cancel => self.cancel(),
            Event::Heard(ticket, reply) => self.hear(ticket, reply),
            Event::CopyLink => self.copy_link(),
            Event::ExportCsv => self.export(true),
            Event::ExportJson => self.export(false),
            Event::SortBy(column) => self.sorting = self.sorting.by(column),
            Event::ShowSettings(wanted) => self.wants_settings = Some(wanted),
            Event::Grid(event) => self.handle_grid(event),
            Event::Settings(event) => self.handle_settings(event),
            Event::Script(event) => self.handle_script(event, shelf),
            Event::Pairing(event) => _ = self.handle_pairing(event),
        }
        std::mem::take(&mut self.effects)
    }

    fn task(&self) -> &Task {
        &self.tasks[self.view as usize]
    }

    /// The results in the view on show.
    pub(crate) fn results(&self) -> Option<&Rc<Results>> {
        self.task().results.as_ref()
    }

    /// Whether the page has nothing to show but its questions.
    pub(crate) fn is_welcoming(&self) -> bool {
        self.view != View::Grid && self.runs_form() && self.task().experiment().is_none()
    }

    /// The first view is a plain one, and Nowak and May's grid has no use for the settings.
    pub(crate) fn shows_settings(&self) -> bool {
        let is_first_view = self.is_welcoming() && self.last_started.is_none();
        self.wants_settings.unwrap_or(!is_first_view)
            && (self.runs_form() || self.view == View::Write)
    }

    fn alert(&mut self, cause: Cause, message: String) {
        self.alert = Some(cause);
        self.effects.push(Effect::Alert(Some(message)));
    }

    fn clear_alert(&mut self) {
        if self.alert.take().is_some() {
            self.effects.push(Effect::Alert(None));
        }
    }

    fn notify(&mut self, message: String) {
        self.effects.push(Effect::Notify(message));
    }
}
