//! The opponent's menu beside the board: a short cut to the seats in the options form.

use parlour_games::quoridor::{Position, Setup};
use parlour_games::session::{Game, Keys, Seat};
use parlour_web::board::{Page, SessionHost, add_opponents};
use parlour_web::dom::{self, by_id};

use crate::Quoridor;

const HUMAN: &str = "human";

pub(crate) fn mount(page: &Page<Quoridor>) {
    let menu = by_id("opponent");
    add_opponents::<Position>(&menu, &Setup::default());
    let chooser = page.clone();
    dom::on(&menu, "change", move |_| {
        // A draw may put the menu back before the late part has come.
        let chosen = dom::value(&by_id("opponent"));
        chooser.update_late(move |_, host| {
            let mut keys = host.next_game();
            seat_opponent(&mut keys, &chosen);
            host.propose(keys);
        });
    });
    page.on_late(&by_id("time"), "change", |_, host, _| host.propose(host.next_game()));
    page.on_click("usual-start", |view, host, _| {
        let mut keys = host.next_game();
        keys.remove("position");
        host.start(&keys);
        view.wants_focus = Some("new-game");
    });
}

/// Gives `opponent` the computer's seats, or all but the first if it has none.
fn seat_opponent(keys: &mut Keys, opponent: &str) {
    let seats = keys.list("seats");
    let all_people = seats.iter().all(|&seat| seat == HUMAN);
    let keeps = |index: usize| if all_people { index == 0 } else { seats[index] == HUMAN };
    let seats: Vec<&str> =
        (0..seats.len()).map(|index| if keeps(index) { HUMAN } else { opponent }).collect();
    keys.set("seats", seats.join(","));
}

pub(crate) fn draw(host: &SessionHost<Position>, is_editing: bool) {
    let (next, record) = (host.next_game(), host.session().real_record());
    let seats = next.list("seats");
    let chosen = seats.iter().copied().rfind(|&seat| seat != HUMAN).unwrap_or(HUMAN);
    let menu = by_id("opponent");
    if dom::value(&menu) != chosen {
        dom::set_value(&menu, chosen);
    }
    let blurb = match Seat::named(chosen, &Position::opponents(record.setup())) {
        Some(Seat::Computer(opponent)) => Some(opponent.blurb),
        _ => None,
    };
    let pending = host.options().is_pending();
    let (words, rating) = (blurb.unwrap_or_default(), usize::from(record.setup().rating()));
    let fuller = if pending {
        Some(format!("Press New game to start with this choice. {words}"))
    } else {
        (Some(chosen) == Position::FOLLOWER && !is_editing)
            .then(|| format!("{words} In this game: {rating}."))
    };
    dom::show_text(&by_id("blurb"), fuller.as_deref().or(blurb));
    dom::set_class(&by_id("blurb"), "pending", pending);
    dom::show(&by_id("time-field"), seats.contains(&"level6"));
    dom::show(&by_id("set-up"), next.get("position").is_some() && !is_editing);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_opponent_leaves_people_where_they_sit() {
        for (before, opponent, after) in [
            ("human,classic", "level2", "human,level2"),
            ("classic,human", "level2", "level2,human"),
            ("human,human", "level2", "human,level2"),
            ("human,classic,human,level1", "level2", "human,level2,human,level2"),
            ("level3,human", "human", "human,human"),
        ] {
            let mut keys = Keys::default();
            keys.set("seats", before);
            seat_opponent(&mut keys, opponent);
            assert_eq!(keys.get("seats"), Some(after));
        }
    }
}
