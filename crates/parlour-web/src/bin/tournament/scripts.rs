//! The player's scripts: keeping them, listing them and taking them in from files.

use parlour_games::dilemma::{Entrant, Saved, Script};
use parlour_games::session::{KeyError, Keys};
use parlour_games::text::count;
use parlour_web::dilemma::parts::{emptied, on_click, reveal};
use parlour_web::dom::{self, by_id};
use parlour_web::files::{self, TextFile};
use parlour_web::page;
use parlour_web::shared::Shared;
use parlour_web::storage::with_shelf;
use wasm_bindgen::JsCast;
use web_sys::DragEvent;

use crate::editor::Doomed;
use crate::entrants::Entrants;
use crate::lab::Lab;

/// Saves a script and enters it. Returns it under the name that it was given, and whether it will
/// outlast the page.
pub(crate) fn keep(lab: &mut Lab, script: Script, original: Option<&Saved>) -> (Script, bool) {
    lab.entrants.withdraw(&Entrant::Script(script.clone()));
    let (saved, stored) = with_shelf(|shelf| Saved::keep(shelf, script, original));
    lab.entrants.enter(Entrant::Script(saved.script.clone()));
    (saved.script, stored)
}

pub(crate) fn announce(what: &str, stored: bool) {
    page::notify(&match stored {
        true => format!("Saved and entered {what}."),
        false => format!("Entered {what} for this visit only: storage is blocked or full."),
    });
}

/// Lists the saved scripts and those from links.
pub(crate) fn draw_list(entrants: &Entrants) {
    reveal("scripts-none", entrants.scripts().next().is_none());
    reveal("clear-scripts", entrants.saved.len() > 1);
    let list = emptied("scripts");
    for (place, script) in entrants.scripts().enumerate() {
        let (row, name) = (dom::add(&list, "li", "", ""), script.name());
        let saved = place < entrants.saved.len();
        dom::add(&row, "b", "", name);
        let action = |tag, label: &str, attribute, value: &str| {
            let control = dom::add(&row, tag, "button", label);
            dom::set(&control, "aria-label", &format!("{label} {name}"));
            dom::set(&control, attribute, value);
        };
        action("button", "Edit", "data-edit", &place.to_string());
        action("a", "Play", "href", &format!("dilemma.html#{}", table_link(script)));
        let (label, attribute) =
            if saved { ("Delete", "data-delete") } else { ("Keep", "data-keep") };
        action("button", label, attribute, &place.to_string());
    }
}

/// A game at the card table against `script`.
fn table_link(script: &Script) -> Keys {
    let mut keys = Keys::default();
    let seat = script.write(&mut keys, 2);
    keys.set_list("seats", ["human", &seat]);
    keys
}

fn on_list_click(lab: &mut Lab, event: &web_sys::Event) {
    let script = |attribute| lab.entrants.scripts().nth(dom::number_at(event, attribute)?).cloned();
    let (to_edit, to_keep) = (script("data-edit"), script("data-keep"));
    if let Some(script) = to_edit {
        dom::focus(&by_id("source"));
        lab.editor.offer(script);
    } else if let Some(script) = to_keep {
        let (script, stored) = keep(lab, script, None);
        announce(script.name(), stored);
        lab.entrants.reread();
        dom::focus(&by_id("scripts-title"));
    } else if let Some(saved) =
        dom::number_at(event, "data-delete").and_then(|place| lab.entrants.saved.get(place))
    {
        lab.editor.ask_to_delete(saved.script.name(), Doomed::Saved(vec![saved.clone()]));
    }
}

fn import(lab: &mut Lab, chosen: Vec<TextFile>) {
    let mut batch = Vec::new();
    for TextFile { name, text } in chosen {
        match text.map_err(KeyError::new).and_then(|text| Script::from_file(&name, text.as_bytes()))
        {
            Ok(script) => batch.push((name, script)),
            Err(error) => page::warn(&format!("{name} was left out. {error}")),
        }
    }
    let mut stored = true;
    for script in Script::tell_apart(&batch) {
        let (kept, lasting) = keep(lab, script.clone(), None);
        stored &= lasting;
        if kept.name() != script.name() {
            let (old, new) = (script.name(), kept.name());
            page::warn(&format!(
                "{old} was saved already with other code, so the new one is {new}."
            ));
        }
    }
    if !batch.is_empty() {
        announce(&count(batch.len(), "strategy", "strategies"), stored);
        lab.entrants.reread();
        lab.run();
    }
}

pub(crate) fn listen(lab: &Shared<Lab>) {
    on_click(lab, "scripts", on_list_click);
    on_click(lab, "clear-scripts", |lab, _| {
        let all = lab.entrants.saved.clone();
        lab.editor
            .ask_to_delete(&format!("all {} saved strategies", all.len()), Doomed::Saved(all));
    });
    listen_for_files(lab);
}

fn listen_for_files(lab: &Shared<Lab>) {
    let lab = lab.clone();
    let receive = move |chosen| lab.update(move |lab| import(lab, chosen));
    files::on_chosen(&by_id("import"), Script::MAX_FILE_BYTES, receive.clone());
    dom::on(&dom::document(), "dragover", |event| event.prevent_default());
    dom::on(&dom::document(), "drop", move |event| {
        let dropped = event.dyn_ref::<DragEvent>().and_then(|drag| drag.data_transfer()?.files());
        if dropped.as_ref().is_some_and(|list| list.length() > 0) {
            event.prevent_default();
            files::read(dropped, Script::MAX_FILE_BYTES, receive.clone());
        }
    });
}
