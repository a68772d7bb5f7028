//! The laboratory on the page's runtime: it passes events to the state and carries out the effects.

use gloo_timers::callback::Timeout;
use parlour_games::session::Ticket;
use parlour_web::dilemma::{LabReply, Workers, packer};
use parlour_web::runtime::{App, Runtime};
use parlour_web::storage::{set_tab_note, tab_note, with_shelf};
use parlour_web::{address, durability, files, notes, page};

use crate::state::{Effect, Event, Lab};
use crate::views::Views;

pub(crate) const PAGE: &str = "tournament";
const IMPORT_NOTES: &str = "import";
/// The pause in which the browser draws one part of the results before the next is added.
const FRAME_MS: u32 = 17;

pub(crate) struct LabPage {
    runtime: Runtime<Self>,
    pub(crate) lab: Lab,
    pub(crate) views: Views,
    workers: Workers,
    next_part: Option<Timeout>,
}

impl LabPage {
    pub(crate) fn mount(runtime: &Runtime<Self>) -> Self {
        Self {
            runtime: runtime.clone(),
            lab: with_shelf(|shelf| Lab::new(page::entropy().to_string(), &tab_note, shelf)),
            views: Views::mount(),
            workers: Workers::new(runtime, Self::hear),
            next_part: None,
        }
    }

    pub(crate) fn send(&mut self, event: Event) {
        for effect in with_shelf(|shelf| self.lab.handle(event, shelf)) {
            self.carry_out(effect);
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
            Effect::AskToPersist => durability::ask_to_persist(),
            Effect::ShowAddress(link) => address::show(PAGE, link),
            Effect::CopyLink(link) => packer::copy_link(link),
            Effect::Download { name, media_type, text } => {
                files::download(&name, media_type, &text)
            }
            Effect::NoteForTab(name, text) => set_tab_note(name, &text),
        }
    }

    fn hear(&mut self, ticket: Ticket, reply: LabReply) {
        // Reading the results was a long enough task, without drawing them too.
        self.runtime.after(0, move |page| page.send(Event::Heard(ticket, reply))).forget();
    }
}

impl App for LabPage {
    fn draw(&mut self) {
        self.views.draw(&self.lab);
        if self.lab.may_share_script() {
            packer::preload();
        }
        if self.next_part.is_none() && self.views.results.has_parts_left() {
            self.next_part = Some(self.runtime.after(FRAME_MS, |page| {
                page.next_part = None;
                page.views.results.draw_next_part();
            }));
        }
    }
}
