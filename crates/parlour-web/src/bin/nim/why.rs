//! The binary table, the nim-sum and every winning move.

use parlour_games::nim::Nim;
use parlour_games::session::{Event, Game, Session};
use parlour_web::board::Page;
use parlour_web::dom::{self, by_id};
use web_sys::Element;

use crate::NimTable;

pub(crate) fn is_open() -> bool {
    by_id("why").has_attribute("open")
}

pub(crate) fn mount(page: &Page<NimTable>) {
    page.on(&by_id("why"), "toggle", |_, _, _| {});
    page.on_click("winning", |_, desk, event| {
        if let Some(word) = dom::closest(event, "button").map(|button| dom::value(&button)) {
            desk.send(Event::Type(word));
        }
    });
}

pub(crate) fn draw(session: &Session<Nim>) {
    let (fold, position) = (by_id("why"), session.position());
    let subject = parlour_games::text::list(position.rows(), "") + position.rule();
    // Rebuilding it for nothing would take the focus off a winning move's button.
    if !is_open() || fold.get_attribute("data-subject").as_ref() == Some(&subject) {
        return;
    }
    dom::set(&fold, "data-subject", &subject);
    dom::set_text(&by_id("lesson"), &position.lesson());
    let longest = session.record().position(0).rows().iter().copied().max().unwrap_or(0).max(4);
    draw_table(position, &Nim::groups((longest + 1).next_power_of_two() - 1).collect::<Vec<_>>());

    let (list, winning) = (by_id("winning"), position.winning_moves());
    let heading = match winning.len() {
        _ if position.outcome().is_some() => "",
        0 => "No move wins against best play.",
        1 => "The only way to win is",
        _ => "You can win with",
    };
    dom::clear(&list);
    dom::add(&list, "span", "", heading);
    for take in winning {
        dom::set(&dom::add(&list, "button", "", &Nim::mention(take)), "value", &take.to_string());
    }
}

fn draw_table(position: &Nim, sizes: &[usize]) {
    let table = by_id("binary");
    dom::clear(&table);
    let head = dom::add(&dom::add(&table, "thead", "", ""), "tr", "", "");
    for title in ["Row".to_owned(), "Pieces".to_owned()]
        .into_iter()
        .chain(sizes.iter().map(|size| format!("{size}s")))
    {
        dom::add(&head, "th", "", &title);
    }
    let add_row = |section: &Element, name: &str, number: usize| {
        let row = dom::add(section, "tr", "", "");
        dom::set(&dom::add(&row, "th", "", name), "scope", "row");
        dom::add(&row, "td", "", &number.to_string());
        for size in sizes {
            let class = if position.nim_sum() & size == 0 { "" } else { "unpaired" };
            dom::add(&row, "td", class, if number & size == 0 { "0" } else { "1" });
        }
    };
    let body = dom::add(&table, "tbody", "", "");
    for (row, &held) in position.rows().iter().enumerate() {
        add_row(&body, &Nim::row_letter(row).to_string(), held);
    }
    add_row(&dom::add(&table, "tfoot", "", ""), "Nim-sum", position.nim_sum());
}
