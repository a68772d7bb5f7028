//! The lists of scripts and drafts, and the questions before one is lost.

use parlour_games::dilemma::{Draft, Script};
use parlour_games::session::Keys;
use parlour_web::dilemma::parts::{emptied, reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::page;
use web_sys::Element;

use crate::state::{Confirmation, Scripts};

/// Adds a row that starts with a name, and gives the function that adds its controls.
fn add_item(list: &Element, name: &str) -> impl Fn(&str, &str, &str) {
    let row = dom::add(list, "li", "", "");
    dom::add(&row, "b", "", name);
    move |label, attribute, value| {
        let control =
            dom::add(&row, if attribute == "href" { "a" } else { "button" }, "button", label);
        dom::set(&control, "aria-label", &format!("{label} {name}"));
        dom::set(&control, attribute, value);
    }
}

pub(super) fn draw_list(scripts: &Scripts) {
    reveal("scripts-none", scripts.all().next().is_none());
    reveal("clear-scripts", scripts.saved.len() > 1);
    let list = emptied("scripts");
    for (place, script) in scripts.all().enumerate() {
        let (add, at) = (add_item(&list, script.name()), &place.to_string());
        match script.needs_engine() {
            true => add("Edit", "data-edit", at),
            false => add("Edit", "href", &format!("builder.html#{}", builder_link(script))),
        };
        add("Play", "href", &format!("dilemma.html#{}", table_link(script)));
        match place < scripts.saved.len() {
            true => add("Delete", "data-delete", at),
            false => add("Keep", "data-keep", at),
        };
    }
}

fn builder_link(script: &Script) -> Keys {
    let mut keys = Keys::default();
    keys.set("name", script.name());
    keys.set("machine", script.source().trim());
    keys
}

/// A game at the card table against `script`.
fn table_link(script: &Script) -> Keys {
    let mut keys = Keys::default();
    let seat = script.write(&mut keys, 2);
    keys.set("seats", format!("human,{seat}"));
    keys
}

pub(super) fn draw_drafts(drafts: &[(String, Draft)]) {
    reveal("drafts-box", !drafts.is_empty());
    let list = emptied("drafts");
    for (place, (_, draft)) in drafts.iter().enumerate() {
        let (add, at) = (add_item(&list, &draft.name), &place.to_string());
        add("Recover", "data-recover", at);
        add("Discard", "data-discard", at);
    }
}

/// Each dialog's own buttons close it.
pub(super) fn draw_confirmation(confirmation: Option<&Confirmation>) {
    let (dialog, name) = match confirmation {
        None => return,
        Some(Confirmation::Replace(..)) => ("replace-confirm", String::new()),
        Some(Confirmation::Delete(all)) => match &all[..] {
            [only] => ("delete-confirm", only.script.name().to_owned()),
            _ => ("delete-confirm", format!("all {} saved strategies", all.len())),
        },
        Some(Confirmation::Discard(_, name)) => ("delete-confirm", format!("the draft of {name}")),
    };
    if !by_id(dialog).has_attribute("open") {
        write("delete-name", &name);
        page::open_dialog(dialog);
    }
}
