//! The options form. Each named field of `#options` is the link key of that name, so the form
//! is checked by the same code as a link. `#seats` is filled with a menu for each seat.

use parlour_games::session::{Game, Keys, OnBoard, Opponent, Record, Seat, Session};
use web_sys::HtmlElement;

use super::seats;
use crate::dom;

/// It describes what New game would start: the draft while there is one, and otherwise the real
/// game's setup with any changes that are waiting.
#[derive(Default)]
pub struct OptionsForm {
    keys: Keys,
    is_pending: bool,
    shows_draft: bool,
}

impl OptionsForm {
    /// The keys that the fields were last set from.
    pub fn keys(&self) -> &Keys {
        &self.keys
    }

    /// Whether it holds changes that wait for New game.
    pub fn is_pending(&self) -> bool {
        self.is_pending
    }

    /// The keys of the game that the fields now describe.
    pub(super) fn read<G: Game>(&self) -> Keys {
        let mut keys = self.keys.clone();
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
        seats::fit::<G>(&mut keys);
        keys
    }

    /// Follows a change of the board. A draft that is studied or solved stays in the form, so that
    /// New game still plays it.
    pub(super) fn follow<G: Game>(&mut self, session: &Session<G>) {
        match session.on_board() {
            OnBoard::Draft => {
                self.show(session.record());
                self.shows_draft = true;
            }
            OnBoard::Game if self.shows_draft => self.show(session.record()),
            OnBoard::Game | OnBoard::FreePlay | OnBoard::Demo => {}
        }
    }

    /// Describes a game. A key that its link leaves out shows its field's `data-usual`.
    pub(super) fn show<G: Game>(&mut self, record: &Record<G>) {
        self.shows_draft = false;
        self.fill(record, false);
    }

    /// Describes a game that waits for New game.
    pub(super) fn hold<G: Game>(&mut self, record: &Record<G>) {
        self.fill(record, true);
    }

    fn fill<G: Game>(&mut self, record: &Record<G>, is_pending: bool) {
        (self.keys, self.is_pending) = (record.keys(0), is_pending);
        let Some(form) = dom::find("options") else { return };
        dom::set_class(&form, "pending", is_pending);
        for (name, field) in fields() {
            let usual = field.get_attribute("data-usual").unwrap_or_default();
            dom::set_value(&field, self.keys.get(&name).unwrap_or(&usual));
        }
        if let Some(seats) = dom::find("seats") {
            show_seats(&seats, record);
        }
    }
}

fn fields() -> Vec<(String, HtmlElement)> {
    let fields = dom::select_all(&dom::root(), "#options [name], [data-option][name]").into_iter();
    fields.filter_map(|field| Some((field.get_attribute("name")?, field))).collect()
}

fn seat_menus() -> Vec<HtmlElement> {
    dom::select_all(&dom::root(), "#seats select")
}

/// Lists the opponents in a menu, the weakest first, with any ratings.
pub fn add_opponents<G: Game>(menu: &HtmlElement, setup: &G::Setup) {
    for (Opponent { id, name, .. }, rating) in G::ladder(setup) {
        let label = match (id.strip_prefix("level"), rating.map(usize::from)) {
            (Some(level), Some(rating)) => format!("{level} · {name} ({rating})"),
            (None, Some(rating)) => format!("{name} ({rating})"),
            _ if Some(id) == G::FOLLOWER => format!("{name} (your level)"),
            _ => name.to_owned(),
        };
        dom::set(&dom::add(menu, "option", "", &label), "value", id);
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
        add_opponents::<G>(&menu, record.setup());
        dom::set_value(&menu, seat.id());
        if let Seat::Computer(opponent) = seat {
            dom::add(&row, "small", "", opponent.blurb);
        }
        if focused == Some(index) {
            dom::focus(&menu);
        }
    }
}
