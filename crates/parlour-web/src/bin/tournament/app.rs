//! The laboratory on the page's runtime: it passes events to the state and carries out the effects.

use gloo_timers::callback::Timeout;
use parlour_games::session::Ticket;
use parlour_web::dilemma::{LabReply, Workers, bridge, packer};
use parlour_web::runtime::{App, Runtime};
use parlour_web::storage::{set_tab_note, tab_note, with_shelf};
use parlour_web::{address, dom, durability, files, late, lazy, notes, page};

use crate::state::{Effect, Event, Lab, View};
use crate::views::Views;

pub(crate) const PAGE: &str = "tournament";
const NOT_LOADED: &str =
    "That part of the laboratory could not be loaded. Check the connection, and press it again.";
const IMPORT_NOTES: &str = "import";
/// The pause in which the browser draws one slice of the results before the next is added.
const FRAME_MS: u32 = 17;

pub(crate) struct LabPage {
    runtime: Runtime<Self>,
    pub(crate) lab: Lab,
    pub(crate) views: Views,
    workers: Workers,
    next_slice: Option<Timeout>,
    /// The modules that are on their way.
    loading: Vec<&'static str>,
}

impl LabPage {
    pub(crate) fn mount(runtime: &Runtime<Self>) -> Self {
        Self {
            runtime: runtime.clone(),
            lab: with_shelf(|shelf| Lab::new(page::entropy().to_string(), &tab_note, shelf)),
            views: Views::mount(),
            workers: Workers::new(runtime, Self::hear),
            next_slice: None,
            loading: Vec::new(),
        }
    }

    pub(crate) fn send(&mut self, event: Event) {
        for effect in with_shelf(|shelf| self.lab.handle(event, shelf)) {
            self.carry_out(effect);
        }
        if self.lab.view == View::Grid {
            self.load("grid", bridge::SHOW_GRID, |_| {});
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Ask(ticket, job, experiment) => self.workers.ask(ticket, job, &experiment),
            Effect::Cancel(ticket) => self.workers.cancel(ticket),
            Effect::Alert(Some(message)) => page::alert(message),
            Effect::Alert(None) => page::clear_alert(),
            Effect::Notify(message) => page::notify(&message),
            Effect::ImportNotes(all) => {
                notes::withdraw(IMPORT_NOTES);
                all.iter().for_each(|note| notes::show(IMPORT_NOTES, note));
            }
            Effect::OpenCard(id) => self.open_catalogue(id),
            Effect::AskToPersist => durability::ask_to_persist(),
            Effect::ShowAddress(link) => address::show(PAGE, link),
            Effect::CopyLink(link) => packer::copy_link(link),
            Effect::Download { name, media_type, text } => {
                files::download(&name, media_type, &text)
            }
            Effect::NoteForTab(name, text) => set_tab_note(name, &text),
        }
    }

    /// Opens the list of strategies, at the card of the one with this id if there is one.
    pub(crate) fn open_catalogue(&mut self, id: String) {
        self.load("catalogue", bridge::SHOW_CATALOGUE, move |page| {
            bridge::call(bridge::SHOW_CATALOGUE, &[id.into()]);
            page.views.settings.tick_afresh();
        });
    }

    /// Loads a module and its stylesheet, unless it has offered its `function` already, and then goes on.
    fn load(
        &mut self,
        module: &'static str,
        function: &str,
        then: impl FnOnce(&mut Self) + 'static,
    ) {
        if bridge::is_offered(function) {
            return then(self);
        } else if self.loading.contains(&module) {
            return;
        }
        self.loading.push(module);
        dom::add_stylesheet(module);
        let runtime = self.runtime.clone();
        lazy::run(module, move |loaded| {
            runtime.update(move |page| {
                page.loading.retain(|other| *other != module);
                match loaded {
                    Ok(()) => then(page),
                    Err(outdated) => page::alert(outdated.as_deref().unwrap_or(NOT_LOADED)),
                }
            });
        });
    }

    fn hear(&mut self, ticket: Ticket, reply: LabReply) {
        // Reading the results was a long enough task, without drawing them too.
        self.runtime.after(0, move |page| page.send(Event::Heard(ticket, reply))).forget();
    }
}

impl App for LabPage {
    fn draw(&mut self) {
        self.views.draw(&self.lab, !self.loading.is_empty());
        if self.lab.may_share_script() {
            packer::preload();
        }
        if self.next_slice.is_none() && self.views.results.has_slices_left() {
            self.next_slice = Some(self.runtime.after(FRAME_MS, |page| {
                page.next_slice = None;
                late::now(|| page.views.results.draw_next_slice());
            }));
        }
    }
}
