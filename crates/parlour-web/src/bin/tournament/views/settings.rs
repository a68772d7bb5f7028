//! The settings form and its list of entrants.

use parlour_games::dilemma::{Entrant, Payoffs};
use parlour_games::session::Keys;
use parlour_web::dilemma::parts::{emptied, reveal, write};
use parlour_web::dom::{self, by_id};
use web_sys::Element;

use super::differs;
use crate::state::{Form, Lab, Scripts};

/// How many of the entrants are named beside the results.
const NAMED: usize = 10;

#[derive(Default)]
pub(crate) struct SettingsView {
    fields: Option<Keys>,
    entrants: Option<Vec<Entrant>>,
    shares: Option<Vec<String>>,
    sharers: Option<Vec<Entrant>>,
}

/// Setting a field to what it holds would move the caret of someone typing in it.
pub(super) fn fill(field: &Element, text: &str) {
    if dom::value(field) != text {
        dom::set_value(field, text);
    }
}

pub(super) fn mount() {
    for (place, (_, name, payoffs)) in Payoffs::NAMED.iter().enumerate() {
        let button = dom::add(&by_id("named-payoffs"), "button", "toggle", name);
        dom::set(&button, "type", "button");
        let Payoffs { reward, sucker, temptation, punishment } = payoffs;
        dom::set(&button, "title", &format!("{reward}, {sucker}, {temptation}, {punishment}"));
        dom::set(&button, "aria-label", name);
        dom::set(&button, "data-payoffs", &place.to_string());
    }
}

impl SettingsView {
    /// Has the checkboxes ticked at the next draw, since the catalogue has added its own.
    pub(crate) fn tick_afresh(&mut self) {
        self.entrants = None;
    }

    /// `relisted` says that the scripts on offer have changed.
    pub(super) fn draw(&mut self, lab: &Lab, relisted: bool) {
        let form = &lab.form;
        if differs(&mut self.fields, &form.fields) {
            draw_fields(form);
        }
        if relisted {
            draw_offer(&lab.scripts);
        }
        let reentered = differs(&mut self.entrants, &form.entrants);
        if reentered || relisted {
            draw_entered(form, &lab.scripts);
        }
        if !by_id("starting-shares").has_attribute("open") {
            return;
        }
        let reshared = differs(&mut self.sharers, &form.entrants);
        if reshared {
            draw_share_fields(form);
        }
        if differs(&mut self.shares, &form.shares) || reshared {
            let fields = dom::select_all(&by_id("shares"), "input");
            fields.iter().zip(&form.shares).for_each(|(field, share)| fill(field, share));
        }
    }
}

fn draw_fields(form: &Form) {
    for (id, text) in form.fields.iter() {
        match id {
            "self" => dom::set_checked(&by_id(id), text == "1"),
            _ => fill(&by_id(id), text),
        }
    }
    reveal("rounds-field", form.text("length") == "fixed");
    reveal("ending-field", form.text("length") == "ending");
    let payoffs = form.payoffs();
    dom::show_text(&by_id("payoff-note"), payoffs.and_then(Payoffs::remark));
    let buttons = dom::select_all(&by_id("named-payoffs"), "button");
    for (button, (.., named)) in buttons.iter().zip(Payoffs::NAMED) {
        dom::set_flag(button, "aria-pressed", payoffs == Some(*named));
    }
}

/// The player's own strategies head the catalogue, whose module lists the built-in ones.
fn draw_offer(scripts: &Scripts) {
    let list = emptied("own-strategies");
    for (place, script) in scripts.all().enumerate() {
        let label = dom::add(&dom::add(&list, "li", "", ""), "label", "", "");
        let tick = dom::add(&label, "input", "", "");
        dom::set(&tick, "type", "checkbox");
        dom::set(&tick, "data-script", &place.to_string());
        dom::add(&label, "b", "", script.name());
        let about = match (place < scripts.saved.len(), script.needs_engine()) {
            (true, true) => " Your script.",
            (true, false) => " Made in the builder.",
            (false, _) => " From a link, and not saved.",
        };
        dom::add(&label, "small", "", about);
    }
}

/// Leaves the checkboxes in place, and so in focus.
fn draw_entered(form: &Form, scripts: &Scripts) {
    for (entrant, tick) in scripts.on_offer().zip(dom::select_all(&by_id("offer"), "input")) {
        dom::set_checked(&tick, form.entrants.contains(&entrant));
    }
    let (count, list) = (form.entrants.len(), emptied("entrants"));
    write("entrant-count", &count.to_string());
    write("ticked-count", &count.to_string());
    let named = if count > NAMED { NAMED - 2 } else { count };
    form.entrants[..named].iter().for_each(|entrant| _ = dom::add(&list, "li", "", entrant.name()));
    if count > named {
        dom::add(&list, "li", "more", &format!("and {} more", count - named));
    }
}

fn draw_share_fields(form: &Form) {
    let shares = emptied("shares");
    for (place, entrant) in form.entrants.iter().enumerate() {
        let field = dom::add(&dom::add(&shares, "label", "", entrant.name()), "input", "", "");
        dom::set(&field, "type", "text");
        dom::set(&field, "inputmode", "numeric");
        dom::set(&field, "data-share", &place.to_string());
    }
}
