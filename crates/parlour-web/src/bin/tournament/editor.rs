//! Writing a strategy, and keeping, sharing, exporting and importing it.

use parlour_games::dilemma::lab::{Experiment, Job};
use parlour_games::dilemma::{Draft, EXAMPLES, Entrant, Saved, Script, Strategy};
use parlour_games::session::{KeyError, Keys};
use parlour_games::text::count;
use parlour_web::dilemma::parts::{emptied, on, on_click, reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::files::{self, TextFile};
use parlour_web::page;
use parlour_web::shared::Shared;
use parlour_web::storage::with_shelf;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, KeyboardEvent};

use crate::drafts::Drafts;
use crate::entrants::Entrants;
use crate::form;
use crate::lab::Lab;
use crate::view::View;

const TRIAL_ROUNDS: u32 = 20;

pub(crate) struct Editor {
    origin: Script,
    drafts: Drafts,
    /// Waits for leave to replace unsaved changes, with its id if it is another tab's.
    incoming: Option<(Draft, Option<String>)>,
    /// Waits for leave to be deleted.
    doomed: Option<Doomed>,
}

enum Doomed {
    Saved(Vec<Saved>),
    Draft(String),
}

fn example(place: usize) -> Script {
    let file = Script::from_file("", EXAMPLES[place].as_bytes());
    let script = file.and_then(|file| Script::new(file.name(), &file.body()));
    script.unwrap_or_else(|_| wasm_bindgen::throw_str("an example is not a script"))
}

fn name() -> String {
    dom::value(&by_id("script-name"))
}

fn source() -> String {
    dom::value(&by_id("source"))
}

/// What is in the editor. If that is no script, the alert says why.
fn current() -> Option<Script> {
    page::clear_alert();
    Script::new(&name(), &source().replace('\u{A0}', " ")).map_err(page::alert).ok()
}

impl Editor {
    pub(crate) fn new() -> Self {
        let (drafts, draft) = Drafts::resume();
        let Draft { name, source, origin } = draft.unwrap_or_else(|| example(0).into());
        fill(&name, &source);
        Self { origin, drafts, incoming: None, doomed: None }
    }

    /// Opens the script that a link shares, without saving it.
    pub(crate) fn receive(&mut self, keys: &Keys) {
        let shared = keys.get("edit").and_then(|key| Script::read(keys, key).ok());
        // After a reload, that script is the one being edited already.
        if let Some(script) = shared.filter(|script| *script != self.origin) {
            self.offer(script);
        }
    }

    fn offer(&mut self, script: Script) {
        self.offer_draft(script.into(), None);
    }

    /// Opens a draft, after asking if that would lose changes.
    fn offer_draft(&mut self, draft: Draft, id: Option<String>) {
        self.incoming = Some((draft, id));
        if self.draft().has_work() {
            page::open_dialog("replace-confirm");
        } else {
            self.accept();
        }
    }

    fn accept(&mut self) {
        if let Some((draft, id)) = self.incoming.take() {
            fill(&draft.name, &draft.source);
            self.origin = draft.origin.clone();
            self.drafts.keep(draft, id.as_deref());
        }
    }

    fn draft(&self) -> Draft {
        Draft { name: name(), source: source(), origin: self.origin.clone() }
    }

    fn ask_to_delete(&mut self, name: &str, doomed: Doomed) {
        write("delete-name", name);
        self.doomed = Some(doomed);
        page::open_dialog("delete-confirm");
    }

    fn on_drafts_click(&mut self, event: &web_sys::Event) {
        let at = |attribute| self.drafts.others.get(dom::number_at(event, attribute)?).cloned();
        match (at("data-recover"), at("data-discard")) {
            (Some((id, draft)), _) => {
                dom::focus(&by_id("source"));
                self.offer_draft(draft, Some(id));
            }
            (_, Some((id, draft))) => {
                self.ask_to_delete(&format!("the draft of {}", draft.name), Doomed::Draft(id));
            }
            _ => {}
        }
    }
}

fn fill(name: &str, source: &str) {
    dom::set_value(&by_id("script-name"), name);
    dom::set_value(&by_id("source"), source);
    mark_line(None);
}

/// Numbers the lines, and marks the one at fault.
pub(crate) fn mark_line(faulty: Option<usize>) {
    let lines = source().split('\n').count().min(9_999);
    let numbers =
        |range: std::ops::Range<usize>| range.map(|n| format!("{n}\n")).collect::<String>();
    let at = faulty.unwrap_or(lines + 1).min(lines + 1);
    let gutter = emptied("line-numbers");
    dom::add(&gutter, "span", "", &numbers(1..at));
    dom::add(&gutter, "mark", "", &numbers(at..(at + 1).min(lines + 1)));
    dom::add(&gutter, "span", "", &numbers(at + 1..lines + 1));
    follow_scroll();
}

fn follow_scroll() {
    let top = by_id("source").scroll_top();
    dom::set_style(&by_id("line-numbers"), "translate", &format!("0 {}px", -top));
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

/// `script` and then these built-in strategies, under the form's payoffs.
fn against(script: Script, strategies: &[Strategy]) -> Keys {
    let others = strategies.iter().copied().map(Entrant::BuiltIn);
    let entrants: Vec<Entrant> = [Entrant::Script(script)].into_iter().chain(others).collect();
    let mut keys = form::payoff_keys();
    Experiment::write_entrants(&entrants, &mut keys);
    keys
}

fn try_out(lab: &mut Lab) {
    reveal("script-fault", false);
    let Some(script) = current() else { return };
    let mut keys = against(script, Strategy::ALL);
    keys.set("rounds", TRIAL_ROUNDS);
    keys.set("games", 1);
    Experiment::read(&keys).map_or_else(page::alert, |experiment| lab.ask(Job::Trial, experiment));
}

/// Saves a script and enters it. Returns it under the name that it was given, and whether it will
/// outlast the page.
fn keep(lab: &mut Lab, script: Script, original: Option<&Saved>) -> (Script, bool) {
    lab.entrants.withdraw(&Entrant::Script(script.clone()));
    let (saved, stored) = with_shelf(|shelf| Saved::keep(shelf, script, original));
    lab.entrants.enter(Entrant::Script(saved.script.clone()));
    (saved.script, stored)
}

fn announce(what: &str, stored: bool) {
    page::notify(&match stored {
        true => format!("Saved and entered {what}."),
        false => format!("Entered {what} for this visit only: storage is blocked or full."),
    });
}

fn save_and_enter(lab: &mut Lab) {
    let Some(script) = current() else { return };
    let original =
        lab.entrants.saved.iter().find(|saved| saved.script == lab.editor.origin).cloned();
    let (script, stored) = keep(lab, script, original.as_ref());
    announce(script.name(), stored);
    lab.editor.incoming = Some((script.into(), None));
    lab.editor.accept();
    lab.entrants.reread();
    lab.run();
    dom::focus(&by_id(&format!("tab-{}", lab.view.key())));
}

fn import(lab: &mut Lab, chosen: Vec<TextFile>) {
    if chosen.len() > Experiment::MAX_ENTRANTS {
        return page::alert(format!("That is {} files, and the limit is 200.", chosen.len()));
    }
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

pub(crate) fn listen(lab: &Shared<Lab>) {
    for place in 0..EXAMPLES.len() {
        let button = dom::add(&by_id("examples"), "button", "", example(place).name());
        dom::set(&button, "data-example", &place.to_string());
    }
    on_click(lab, "examples", |lab, event| {
        dom::number_at(event, "data-example").inspect(|&place| lab.editor.offer(example(place)));
    });
    on_click(lab, "replace-yes", |lab, _| lab.editor.accept());
    on(lab, &by_id("editor"), "input", |lab, _| {
        mark_line(None);
        let draft = lab.editor.draft();
        lab.editor.drafts.keep(draft, None);
    });
    on(lab, &by_id("source"), "scroll", |_, _| follow_scroll());
    on(lab, &by_id("source"), "keydown", |lab, event| {
        let press = event.dyn_ref::<KeyboardEvent>();
        if press
            .is_some_and(|press| press.key() == "Enter" && (press.ctrl_key() || press.meta_key()))
        {
            try_out(lab);
        }
    });
    on_click(lab, "try", |lab, _| try_out(lab));
    on_click(lab, "save", |lab, _| save_and_enter(lab));
    on_click(lab, "share", |_, _| {
        let Some(script) = current() else { return };
        let mut keys = against(script, Strategy::BEST_KNOWN);
        keys.set("edit", "script1");
        keys.set("view", View::Write.key());
        files::copy_link(&keys.to_string());
    });
    on_click(lab, "export-script", |_, _| {
        current().inspect(|script| {
            files::download(&script.file_name(), "application/octet-stream", &script.to_file())
        });
    });
    on_click(lab, "scripts", on_list_click);
    on_click(lab, "clear-scripts", |lab, _| {
        let all = lab.entrants.saved.clone();
        lab.editor
            .ask_to_delete(&format!("all {} saved strategies", all.len()), Doomed::Saved(all));
    });
    on_click(lab, "drafts", |lab, event| lab.editor.on_drafts_click(event));
    on(lab, &dom::window(), "storage", |lab, _| lab.editor.drafts.reread());
    on_click(lab, "delete-yes", |lab, _| match lab.editor.doomed.take() {
        Some(Doomed::Saved(doomed)) => {
            for saved in doomed {
                with_shelf(|shelf| saved.delete(shelf));
                lab.entrants.withdraw(&Entrant::Script(saved.script));
            }
            lab.entrants.reread();
            lab.turn_to(View::Write);
        }
        Some(Doomed::Draft(id)) => lab.editor.drafts.discard(&id),
        None => {}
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
