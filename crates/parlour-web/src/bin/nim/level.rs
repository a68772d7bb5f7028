//! The Level button, which goes round the opponents from the weakest to Perfect.

use parlour_games::nim::Nim;
use parlour_games::session::{Game, Opponent, Seat, Session};
use parlour_web::board::SessionHost;
use parlour_web::dom::{self, by_id};

/// The seat that the button sets, the opponents on offer, and which of them has it now.
struct Choice {
    seat: usize,
    opponents: Vec<Opponent>,
    rank: usize,
}

fn choice(session: &Session<Nim>) -> Option<Choice> {
    let (seats, opponents) = (session.record().seats(), Nim::opponents(session.record().setup()));
    let seat = seats.iter().rposition(|&seat| seat != Seat::Human)?;
    let rank = opponents.iter().position(|&opponent| seats[seat] == Seat::Computer(opponent))?;
    (opponents.len() > 1).then_some(Choice { seat, opponents, rank })
}

fn may_change(session: &Session<Nim>) -> bool {
    !session.can_undo() && !session.is_exploring()
}

pub(crate) fn draw(session: &Session<Nim>) {
    let (button, choice) = (by_id("level"), choice(session));
    dom::show_text(&button, choice.as_ref().map(|choice| choice.opponents[choice.rank].name));
    dom::set_style(&button, "--rank", &choice.map_or(0, |choice| choice.rank + 1).to_string());
    dom::enable(&button, may_change(session));
}

pub(crate) fn step_up(host: &mut SessionHost<Nim>) {
    let session = host.session();
    let Some(Choice { seat, opponents, rank }) = choice(session) else { return };
    if !may_change(session) {
        return host.refuse("The level can be changed only before the first move.");
    }
    let mut seats: Vec<&str> = session.record().seats().iter().map(|seat| seat.id()).collect();
    seats[seat] = opponents[(rank + 1) % opponents.len()].id;
    let mut keys = session.record().keys(0);
    keys.set_list("seats", seats);
    host.start(&keys);
}
