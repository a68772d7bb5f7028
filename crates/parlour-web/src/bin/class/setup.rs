//! The list of classes, the form that makes one or changes its rules, and its invitation.

use parlour_games::dilemma::Payoffs;
use parlour_games::dilemma::class::{Class, Rules};
use parlour_games::dilemma::lab::Probability;
use parlour_games::session::{KeyError, Keys};
use parlour_web::address::absolute;
use parlour_web::dilemma::drawing::draw_payoffs;
use parlour_web::dilemma::parts::{emptied, reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::files::copy_field;
use parlour_web::runtime::Runtime;
use parlour_web::storage::with_shelf;
use parlour_web::{durability, lazy, page};

use crate::app::{ClassPage, View};

/// The checkboxes, each of whose ids is its key.
const SWITCHES: [&str; 3] = ["exact", "coding", "rivals"];
const PAYOFFS: [&str; 4] = ["reward", "sucker", "temptation", "punishment"];
const NO_QR: &str = "The QR code could not be drawn. Reload the page, or send the link instead.";

pub(crate) fn mount(runtime: &Runtime<ClassPage>) {
    dom::on(&by_id("rules-form"), "submit", web_sys::Event::prevent_default);
    runtime.on_late(&by_id("rules-form"), "submit", |app, _| {
        page::clear_alert();
        let tag = app.class.as_ref().map(|class| class.tag.clone());
        let tag =
            tag.unwrap_or_else(|| with_shelf(|shelf| Class::free_tag(shelf, page::entropy())));
        match read_form(&tag) {
            Ok(class) => adopt(app, class),
            Err(error) => page::alert(error),
        }
    });
    runtime.on_late(&by_id("break-tie"), "click", |app, _| {
        if let Some((mut class, noise)) = app.class.clone().zip(Probability::parse("10%")) {
            class.rules.noise = noise;
            adopt(app, class);
            app.show(View::Results);
        }
    });
    dom::on(&by_id("rules-form"), "input", |_| draw_objection());
    runtime.on_click("class-list", |app, event| {
        if let Some(place) = dom::number_at(event, "data-class") {
            app.open(app.classes.get(place).cloned());
        }
    });
    runtime.on_click("delete-yes", |app, _| {
        app.class.as_ref().inspect(|class| with_shelf(|shelf| class.delete(shelf)));
        app.look_at_shelf();
    });
    runtime.on_click("copy-class-link", |_, _| copy_field("class-link", "invite-note"));
}

/// Saves a class, and plays its league if it has one.
fn adopt(app: &mut ClassPage, class: Class) {
    with_shelf(|shelf| class.save(shelf, page::date_ms()));
    durability::ask_to_persist();
    durability::warn_of_expiry();
    app.open(Some(class));
    if app.roster.playing().count() > 1 {
        app.show(View::Results);
    }
}

fn read_form(tag: &str) -> Result<Class, KeyError> {
    let mut keys = Keys::default();
    keys.set("class", tag);
    keys.set("title", dom::value(&by_id("title")));
    keys.set("rounds", dom::value(&by_id("rounds")));
    keys.set("noise", format!("{}%", dom::value(&by_id("noise")).trim_end_matches('%')));
    keys.set("payoffs", PAYOFFS.map(|id| dom::value(&by_id(id))).join("/"));
    for key in SWITCHES {
        keys.set(key, u32::from(dom::is_checked(&by_id(key))));
    }
    Class::read(&keys)
}

fn draw_objection() {
    let [reward, sucker, temptation, punishment] =
        PAYOFFS.map(|id| dom::value(&by_id(id)).trim().parse().ok());
    let payoffs = || {
        Some(Payoffs {
            reward: reward?,
            sucker: sucker?,
            temptation: temptation?,
            punishment: punishment?,
        })
    };
    dom::show_text(&by_id("objection"), payoffs().and_then(Payoffs::remark));
}

pub(crate) fn draw_classes(classes: &[Class]) {
    let list = emptied("class-list");
    for (place, class) in classes.iter().enumerate() {
        let button = dom::add(&dom::add(&list, "li", "", ""), "button", "", "");
        dom::add(&button, "b", "", &class.title);
        dom::add(&button, "small", "", &class.rules.sentence());
        dom::set(&button, "data-class", &place.to_string());
    }
    reveal("classes", !classes.is_empty());
}

pub(crate) fn draw(class: Option<&Class>) {
    let rules = class.map_or_else(Rules::default, |class| class.rules);
    dom::set_value(&by_id("title"), class.map_or("", |class| &class.title));
    dom::set_value(&by_id("rounds"), &rules.rounds.to_string());
    dom::set_value(&by_id("noise"), &rules.noise.percent());
    for (id, payoff) in PAYOFFS.into_iter().zip(rules.payoffs.to_array()) {
        dom::set_value(&by_id(id), &payoff.to_string());
    }
    for (id, is_on) in
        SWITCHES.into_iter().zip([rules.is_length_exact, rules.allows_scripts, rules.has_rivals])
    {
        dom::set_checked(&by_id(id), is_on);
    }
    draw_objection();
    write("submit", if class.is_some() { "Save the rules" } else { "Make the class" });
    reveal("delete", class.is_some());
    dom::set_or_remove(&by_id("more-rules"), "open", class.map(|_| ""));
    if let Some(class) = class {
        draw_invitation(class);
    }
}

fn draw_invitation(class: &Class) {
    let link = absolute(&format!("builder.html#{}", class.to_keys().to_checked()));
    dom::set_value(&by_id("class-link"), &link);
    dom::set(&by_id("as-pupil"), "href", &link);
    reveal("from-file", link.starts_with("file:"));
    write("invite-note", "");
    write("invite-rules", &class.rules.sentence());
    draw_payoffs("payoffs", class.rules.payoffs);

    let slot = by_id("qr");
    if slot.has_attribute("data-loaded") {
        web_sys::Event::new("change").and_then(|event| slot.dispatch_event(&event)).ok();
        return;
    }
    dom::set(&slot, "data-loaded", "");
    lazy::run("qr_code", move |loaded| {
        if let Err(outdated) = loaded {
            dom::set_or_remove(&slot, "data-loaded", None);
            dom::set_text(&slot, outdated.as_deref().unwrap_or(NO_QR));
        }
    });
}
