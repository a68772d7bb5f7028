//! Finding a strategy by any word of its name, rule or source.

use parlour_games::dilemma::Strategy;
use parlour_games::text::{count, quote};
use parlour_web::dilemma::parts::{emptied, write};
use parlour_web::dom::{self, by_id};
use parlour_web::page;
use web_sys::{Element, Event};

/// On the list, the id of the `select` that the search is for.
const FOR: &str = "data-for";

/// Lists every option of the `select` with this id.
pub(crate) fn draw(select: &str) {
    let list = emptied("found");
    if !list.has_attribute(FOR) {
        listen();
    }
    dom::set(&list, FOR, select);
    for option in dom::select_all(&by_id(select), "option") {
        let (value, button) = (dom::value(&option), dom::add(&list, "button", "suspect", ""));
        dom::set(&button, "value", &value);
        dom::add(&button, "b", "", &option.text_content().unwrap_or_default());
        let blurb = match Strategy::parse(&value) {
            Ok(strategy) => strategy.blurb(),
            Err(_) if value == "auto" => "A secret strategy, drawn afresh for each game.",
            Err(_) => "Made by a player.",
        };
        dom::add(&button, "span", "", blurb);
    }
    dom::set_value(&by_id("query"), "");
    filter();
}

fn listen() {
    dom::on(&by_id("query"), "input", |_| filter());
    dom::on(&by_id("query"), "keydown", |event| {
        if page::key(event) == "Enter" {
            event.prevent_default();
            dom::first("#found button:not([hidden])").inspect(|first| pick(first));
        }
    });
    dom::on(&by_id("found"), "click", |event| {
        dom::closest(event, "button").inspect(|button| pick(button));
    });
}

/// Those whose names hold the words come before those that only mention them.
fn filter() {
    let (list, typed) = (by_id("found"), dom::value(&by_id("query")));
    let query = typed.trim().to_lowercase();
    let mut found = Vec::new();
    for (place, button) in dom::select_all(&list, "button").into_iter().enumerate() {
        let name = button.first_element_child().and_then(|name| name.text_content());
        let name = name.unwrap_or_default().to_lowercase();
        let is_named = name.contains(&query);
        let is_found =
            is_named || Strategy::parse(&dom::value(&button)).is_ok_and(|it| it.matches(&query));
        dom::show(&button, is_found);
        // The first filter is of the whole list, in its own order.
        let first_place = button.get_attribute("data-order").and_then(|it| it.parse().ok());
        let order: usize = first_place.unwrap_or(place);
        dom::set(&button, "data-order", &order.to_string());
        if is_found {
            found.push(((name != query, !is_named, order), button));
        }
    }
    found.sort_by_key(|it| it.0);
    found.iter().for_each(|(_, button)| _ = list.append_child(button));
    let tally = match found.len() {
        0 => format!("No strategy matches {}.", quote(typed.trim())),
        some => count(some, "choice", "choices"),
    };
    write("found-count", &tally);
}

fn pick(button: &Element) {
    let select = by_id("found").get_attribute(FOR).unwrap_or_default();
    dom::set_value(&by_id(&select), &dom::value(button));
    page::close_dialog("search-dialog");
    Event::new("change").and_then(|event| by_id("setup").dispatch_event(&event)).ok();
}
