//! Taking hand-ins, and the table with a row for each pupil.

use js_sys::Array;
use parlour_games::dilemma::builder::Design;
use parlour_games::dilemma::class::{Intake, Receipt, Received, Roster, Rules, Source};
use parlour_games::text::{count, decode};
use parlour_web::dilemma::parts::{emptied, reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::names::composed;
use parlour_web::runtime::Runtime;
use parlour_web::storage::with_shelf;
use parlour_web::{page, uploads};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element, Event, HtmlElement, HtmlInputElement};

use crate::app::{ClassPage, View};
use crate::why;

const MOST_PROBLEMS_SHOWN: usize = 200;

pub(crate) fn mount(runtime: &Runtime<ClassPage>) {
    runtime.on_late(&by_id("enter"), "click", |app, _| {
        let text = decode(dom::value(&by_id("chat")).as_bytes());
        // A paste with problems stays, since they are named by their lines in it.
        if app.receive(&[Source { path: String::new(), text: Ok(text) }]) {
            dom::set_value(&by_id("chat"), "");
        }
    });
    for id in ["files", "folder"] {
        runtime.on(&by_id(id), "change", move |app, _| {
            let field: HtmlInputElement = by_id(id).unchecked_into();
            app.upload(uploads::chosen(field.files()));
            // Otherwise choosing the same file again would be no change.
            field.set_value("");
        });
    }
    for name in ["dragover", "dragleave"] {
        dom::on(&dom::document(), name, move |event| {
            let is_over = name == "dragover" && has_files(event);
            dom::set_class(&by_id("class"), "dropping", is_over);
            if is_over {
                event.prevent_default();
            }
        });
    }
    runtime.on(&dom::document(), "drop", |app, event| {
        dom::set_class(&by_id("class"), "dropping", false);
        let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
        if let Some(transfer) = transfer.filter(|_| has_files(event)) {
            event.prevent_default();
            app.upload(uploads::dropped(&transfer));
        }
    });
    runtime.on_late(&by_id("roster"), "click", |app, event| {
        let Some(button) = dom::closest(event, "[data-does]") else { return };
        let id = button.get_attribute("data-id").unwrap_or_default();
        app.act_on(&id, &button.get_attribute("data-does").unwrap_or_default());
    });
    runtime.on_late(&by_id("rename-form"), "submit", |app, _| {
        let name = composed(&dom::value(&by_id("new-name")));
        let renamed =
            with_shelf(|shelf| app.roster.rename(shelf, &app.renaming, &name, page::date_ms()));
        renamed.unwrap_or_else(page::alert);
        app.look_at_shelf();
    });
    dom::on(&by_id("rename-cancel"), "click", |_| page::close_dialog("renaming"));
}

fn has_files(event: &Event) -> bool {
    let types = dom::property(&dom::property(event, "dataTransfer"), "types");
    types.is_object() && Array::from(&types).includes(&"Files".into(), 0)
}

impl ClassPage {
    /// Enters what `sources` hold, and says whether all of it could be.
    pub(crate) fn receive(&mut self, sources: &[Source]) -> bool {
        self.look_at_shelf();
        let Some(class) = &self.class else { return false };
        let intake = Intake::read(class, sources);
        let receipt = with_shelf(|shelf| self.roster.receive(shelf, intake, page::date_ms()));
        draw_receipt(Some(&receipt));
        self.replaced = receipt.replaced;
        self.show(View::HandIns);
        receipt.problems.is_empty()
    }

    fn upload(&mut self, items: Array) {
        let Some(class) = self.class.clone() else {
            return page::alert("Make a class or open one, and then bring its files.");
        };
        self.reading += 1;
        let runtime = self.runtime.clone();
        uploads::read(items, move |read| {
            runtime.update_late(move |app| {
                app.reading -= 1;
                match read {
                    Ok(sources) if sources.is_empty() => {
                        page::alert("There were no files in that.")
                    }
                    Ok(sources) => {
                        app.open(Some(class));
                        app.receive(&sources);
                    }
                    Err(why) => page::alert(why),
                }
            });
        });
    }

    fn act_on(&mut self, id: &str, action: &str) {
        let Some(received) = self.roster.hand_ins().find(|received| received.id == id) else {
            return;
        };
        let now = page::date_ms();
        match action {
            "look" => return why::show_strategy(&received.pupil, Some(&received.strategy)),
            "rename" => {
                dom::set_value(&by_id("new-name"), &received.pupil);
                self.renaming = id.to_owned();
                return page::open_dialog("renaming");
            }
            "leave-out" => with_shelf(|shelf| self.roster.leave_out(shelf, id, now)),
            _ => {
                with_shelf(|shelf| self.roster.restore(shelf, id, now)).unwrap_or_else(page::alert)
            }
        }
        self.look_at_shelf();
    }
}

pub(crate) fn draw_receipt(receipt: Option<&Receipt>) {
    dom::show_text(&by_id("receipt"), receipt.map(Receipt::summary).as_deref());
    let has_replaced = receipt.is_some_and(|receipt| !receipt.replaced.is_empty());
    dom::set_class(&by_id("receipt"), "caution", has_replaced);
    let problems = receipt.map_or(&[][..], |receipt| &receipt.problems);
    reveal("problems", !problems.is_empty());
    write(
        "problem-count",
        &count(problems.len(), "thing was not entered", "things were not entered"),
    );
    let list = emptied("problem-list");
    for problem in problems.iter().take(MOST_PROBLEMS_SHOWN) {
        dom::add(&list, "li", "", problem);
    }
}

pub(crate) fn draw_roster(roster: &Roster, rules: Rules, replaced: &[String]) {
    let focused = dom::first("#roster :focus").and_then(|button| button.get_attribute("data-id"));
    reveal("roster", !roster.pupils().is_empty());
    let body = emptied("pupils");
    for pupil in roster.pupils() {
        let (current, row) = (&pupil.current, dom::add(&body, "tr", "", ""));
        dom::set_class(&row, "left-out", current.is_left_out);
        let name = dom::add(&row, "th", "", "");
        dom::set(&name, "scope", "row");
        dom::add(&name, "bdi", "", &current.pupil);
        let [strategy, origin, actions] =
            ["", "origin", "actions"].map(|class| dom::add(&row, "td", class, ""));
        add_strategy(&strategy, current);
        if !rules.allows(&current.strategy) {
            dom::add(&strategy, "small", "", ", which the rules do not allow");
        }
        dom::add(&origin, "bdi", "", &current.origin);
        add_button(&actions, "Rename", "rename", current);
        let (label, action) = match current.is_left_out {
            true => ("Put back", "restore"),
            false => ("Leave out", "leave-out"),
        };
        let last = add_button(&actions, label, action, current);
        if focused.as_ref() == Some(&current.id) {
            dom::focus(&last);
        }
        if !pupil.earlier.is_empty() {
            let fold = dom::add(&strategy, "details", "", "");
            dom::set_or_remove(&fold, "open", replaced.contains(&current.pupil).then_some(""));
            dom::add(
                &fold,
                "summary",
                "",
                &count(pupil.earlier.len(), "earlier hand-in", "earlier hand-ins"),
            );
            for earlier in &pupil.earlier {
                let line = dom::add(&fold, "p", "", "");
                add_strategy(&line, earlier);
                dom::add(&dom::add(&line, "small", "", ""), "bdi", "", &earlier.origin);
                add_button(&line, "Restore", "restore", earlier);
                add_button(&line, "Not theirs", "rename", earlier);
            }
        }
    }
}

fn add_strategy(parent: &Element, received: &Received) {
    add_button(parent, received.strategy.name(), "look", received);
    let kind = match received.strategy.machine().map(Design::from) {
        None => "script".to_owned(),
        Some(design) => match design.starting_point() {
            Some(strategy) => format!("plays as {}", strategy.name()),
            None => count(design.reachable().len(), "mood", "moods"),
        },
    };
    dom::add(parent, "small", "", &kind);
}

fn add_button(parent: &Element, label: &str, action: &str, received: &Received) -> HtmlElement {
    let button = dom::add(parent, "button", "plain", label);
    dom::set(&button, "data-does", action);
    dom::set(&button, "data-id", &received.id);
    button
}
