//! Send, and what it knows of a game that is played apart. All but the click itself is late code.

use parlour_games::session::{Game, Keys, Phase};

use super::SessionHost;
use crate::dom::{self, by_id};
use crate::preferences;

/// The preference that says how far each recent game had got when it was last sent.
const SENT: &str = "sent";
const MOST_REMEMBERED: usize = 100;

fn sent_games() -> Keys {
    Keys::parse(&preferences::recall(SENT)).unwrap_or_default()
}

/// The steps played, with a resignation as one more.
fn progress<G: Game>(host: &SessionHost<G>) -> String {
    let session = host.session();
    (session.head() + usize::from(session.record().resigned().is_some())).to_string()
}

pub(super) fn note_sent<G: Game>(host: &mut SessionHost<G>) {
    let (id, before, mut latest) = (host.game_id(), sent_games(), Keys::default());
    latest.set(&id, progress(host));
    let others = before.iter().filter(|&(game, _)| game != id).take(MOST_REMEMBERED - 1);
    others.for_each(|(game, progress)| latest.set(game, progress));
    preferences::remember(SENT, &latest.to_string());
    host.forget_drawn();
}

/// Whether the game has been sent from this browser, so that its players are taken to be apart.
pub(super) fn is_apart<G: Game>(host: &SessionHost<G>) -> bool {
    host.session().record().is_between_people() && sent_games().get(&host.game_id()).is_some()
}

/// Whether the person at this screen has moved, and the game awaits another.
pub(super) fn has_moved<G: Game>(host: &SessionHost<G>, side: Option<usize>) -> bool {
    let mover = host.session().record().position(host.session().head()).to_move();
    side.map_or(host.just_moved(), |side| side != mover)
}

/// Whether it was the person at this screen who ended the game.
fn has_ended_it<G: Game>(host: &SessionHost<G>, side: Option<usize>) -> bool {
    let record = host.session().record();
    let last_mover = record.position(host.session().head().saturating_sub(1)).to_move();
    host.just_ended || side == Some(record.resigned().unwrap_or(last_mover))
}

pub(super) fn draw<G: Game>(host: &SessionHost<G>, side: Option<usize>) {
    let session = host.session();
    if !session.record().is_between_people() {
        return;
    }
    let is_sent = sent_games().get(&host.game_id()) == Some(&*progress(host));
    let mover = session.record().name(session.record().position(session.head()).to_move());
    let is_theirs = side.map_or(is_sent && session.head() > 0, |_| has_moved(host, side));
    let (is_due, advice) = match session.phase() {
        Phase::Over if !is_sent && has_ended_it(host, side) => {
            (true, "Let them see how it ended.".to_owned())
        }
        Phase::Over => (false, "The game is over.".to_owned()),
        _ if is_sent && is_theirs => (false, format!("Waiting for {mover} to send a link back.")),
        _ if has_moved(host, side) => (true, format!("Is {mover} elsewhere? Send the link.")),
        _ if session.head() > 0 => {
            (false, "Your turn. If you are apart, play and send the link.".to_owned())
        }
        _ => (false, "Play on this screen, or send the link after each turn.".to_owned()),
    };
    dom::set_class(&by_id("send"), "primary", is_due);
    dom::set_text(&by_id("send-advice"), &advice);
}
