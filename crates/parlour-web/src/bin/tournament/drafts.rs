//! Keeps this tab's draft at each keystroke, and offers those of other tabs, open or closed.

use parlour_games::dilemma::{Draft, Script};
use parlour_web::dilemma::parts::{emptied, reveal};
use parlour_web::storage::{set_tab_note, tab_note, with_shelf};
use parlour_web::{dom, page};

/// Where a tab notes its draft's id, to find it again after a reload.
const NOTE: &str = "draft";

pub(crate) struct Drafts {
    /// Drawn afresh at each load, since a duplicated tab inherits the note.
    id: String,
    own: Option<Draft>,
    /// Those on offer, with their ids.
    pub(crate) others: Vec<(String, Draft)>,
}

impl Drafts {
    /// Also gives what this tab held before a reload.
    pub(crate) fn resume() -> (Self, Option<Draft>) {
        let mut drafts = Self { id: page::entropy().to_string(), own: None, others: Vec::new() };
        let noted = tab_note(NOTE);
        let draft = noted.as_ref().and_then(|id| with_shelf(|shelf| shelf.load::<Draft>(id)));
        with_shelf(Draft::tidy);
        draft.iter().for_each(|draft| drafts.keep(draft.clone(), noted.as_deref()));
        drafts.draw();
        (drafts, draft)
    }

    /// Stores this tab's draft, which may be taken over from another id.
    pub(crate) fn keep(&mut self, draft: Draft, taken_from: Option<&str>) {
        if draft.source.len() <= Script::MAX_FILE_BYTES
            && with_shelf(|shelf| shelf.save(&self.id, &draft))
        {
            set_tab_note(NOTE, &self.id);
            taken_from.inspect(|id| self.discard(id));
        }
        self.own = Some(draft);
    }

    pub(crate) fn discard(&mut self, id: &str) {
        with_shelf(|shelf| shelf.remove::<Draft>(id));
        self.draw();
    }

    /// Another tab cannot tell that this one is still open, so put back whatever it has taken.
    pub(crate) fn reread(&mut self) {
        let gone = with_shelf(|shelf| shelf.load::<Draft>(&self.id)).is_none();
        if let Some(own) = self.own.take_if(|_| gone) {
            self.keep(own, None);
        }
        self.draw();
    }

    fn draw(&mut self) {
        self.others = with_shelf(|shelf| Draft::others(shelf, &self.id));
        reveal("drafts-box", !self.others.is_empty());
        let list = emptied("drafts");
        for (place, (_, draft)) in self.others.iter().enumerate() {
            let row = dom::add(&list, "li", "", "");
            dom::add(&row, "b", "", &draft.name);
            for (label, attribute) in [("Recover", "data-recover"), ("Discard", "data-discard")] {
                let button = dom::add(&row, "button", "button", label);
                dom::set(&button, "aria-label", &format!("{label} {}", draft.name));
                dom::set(&button, attribute, &place.to_string());
            }
        }
    }
}
