//! The options form. Each named field of `#options` is the link key of that name, so the form
//! is checked by the same code as a link. `#seats` is filled with a menu for each seat.

use parlour_games::session::{Game, Keys, Record, Seat};
use web_sys::HtmlElement;

use super::{Desk, Page, Table};
use crate::dom::{self, by_id};

pub(super) fn mount<T: Table>(page: &Page<T>) {
    let Some(form) = dom::find("options") else { return };
    page.on(&form, "submit", |_, desk, event| {
        event.prevent_default();
        desk.start(&desk.next_game());
    });
    page.on(&form, "change", |_, desk, event| {
        if let Some(field) = dom::closest(event, "[name], #seats select") {
            let mut keys = desk.next_game();
            T::option_changed(&field.get_attribute("name").unwrap_or_default(), &mut keys);
            desk.propose(keys);
        }
    });
}

pub(super) fn propose<G: Game>(desk: &mut Desk<G>, mut keys: Keys) {
    fit_seats::<G>(&mut keys);
    if !desk.session().is_in_progress() {
        desk.start(&keys);
        return;
    }
    match Record::<G>::from_keys(&keys) {
        Ok(record) => {
            crate::page::clear_alert();
            show(&record);
            dom::set_class(&by_id("options"), "pending", true);
        }
        Err(error) => desk.refuse(error),
    }
}

fn fields() -> Vec<(String, HtmlElement)> {
    let fields = dom::select_all(&dom::root(), "#options [name], [data-option][name]").into_iter();
    fields.filter_map(|field| Some((field.get_attribute("name")?, field))).collect()
}

fn seat_menus() -> Vec<HtmlElement> {
    dom::select_all(&dom::root(), "#seats select")
}

/// The keys of the game that the form describes. Those without a field are as in `current`.
pub(super) fn read<G: Game>(current: &Record<G>) -> Keys {
    let shown = dom::find("options").and_then(|form| form.get_attribute("data-keys"));
    let mut keys = shown.and_then(|keys| Keys::parse(&keys).ok()).unwrap_or(current.keys(0));
    keys.remove("seed");
    for (name, field) in fields() {
        match dom::value(&field) {
            value if value.trim().is_empty() && !field.has_attribute("required") => {
                keys.remove(&name)
            }
            value => keys.set(&name, value),
        }
    }
    let menus = seat_menus();
    if !menus.is_empty() {
        keys.set_list("seats", menus.iter().map(|menu| dom::value(menu)));
    }
    fit_seats::<G>(&mut keys);
    keys
}

/// Makes `seats` suit the other keys, which may call for more seats or for other opponents.
fn fit_seats<G: Game>(keys: &mut Keys) {
    let mut unseated = keys.clone();
    unseated.remove("seats");
    let Ok(setup) = G::read_setup(&unseated) else { return };
    let (chosen, opponents) = (keys.list("seats"), G::opponents(&setup));
    let seat = |index: usize| match chosen.get(index).or(chosen.last()) {
        Some(id) => Seat::named(id, &opponents).unwrap_or(Seat::usual(1, &opponents)),
        None => Seat::usual(index, &opponents),
    };
    let seats: Vec<Seat> = (0..G::seat_count(&setup)).map(seat).collect();
    keys.set_list("seats", seats.iter().map(|seat| seat.id()));
}

/// Makes the form describe a game. A key that the link leaves out shows its field's `data-usual`.
pub(super) fn show<G: Game>(record: &Record<G>) {
    let Some(form) = dom::find("options") else { return };
    let keys = record.keys(0);
    dom::set(&form, "data-keys", &keys.to_string());
    dom::set_class(&form, "pending", false);
    for (name, field) in fields() {
        let usual = field.get_attribute("data-usual").unwrap_or_default();
        dom::set_value(&field, keys.get(&name).unwrap_or(&usual));
    }
    if let Some(seats) = dom::find("seats") {
        show_seats(&seats, record);
    }
}

fn show_seats<G: Game>(parent: &HtmlElement, record: &Record<G>) {
    let focused = seat_menus().iter().position(|menu| dom::has_focus(menu));
    dom::clear(parent);
    for (index, &seat) in record.seats().iter().enumerate() {
        let id = format!("seat-{}", index + 1);
        let row = dom::add(parent, "div", "field", "");
        dom::set(&dom::add(&row, "label", "", &G::seat_name(record.setup(), index)), "for", &id);
        let menu = dom::add(&row, "select", "", "");
        menu.set_id(&id);
        dom::set(&dom::add(&menu, "option", "", "A person"), "value", Seat::Human.id());
        for opponent in G::opponents(record.setup()) {
            dom::set(&dom::add(&menu, "option", "", opponent.name), "value", opponent.id);
        }
        dom::set_value(&menu, seat.id());
        if let Seat::Computer(opponent) = seat {
            dom::add(&row, "small", "", opponent.blurb);
        }
        if focused == Some(index) {
            dom::focus(&menu);
        }
    }
}
