//! Writing a strategy: the editor, and its buttons to try, save, share and export.

use parlour_games::dilemma::lab::{Experiment, Job};
use parlour_games::dilemma::{Draft, EXAMPLES, Entrant, Saved, Script, Strategy};
use parlour_games::session::Keys;
use parlour_web::dilemma::parts::{emptied, on, on_click, reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::files;
use parlour_web::page;
use parlour_web::shared::Shared;
use parlour_web::storage::with_shelf;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::drafts::Drafts;
use crate::form;
use crate::lab::Lab;
use crate::scripts::{announce, keep};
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

pub(crate) enum Doomed {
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

    pub(crate) fn offer(&mut self, script: Script) {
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

    pub(crate) fn ask_to_delete(&mut self, name: &str, doomed: Doomed) {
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
}
