//! Rehearses a first move while the player is still looking at the board. A browser compiles code
//! and loads a font when it is first used, which would otherwise be within that move's click.

use parlour_games::store::{Autosave, Save};

use crate::{dom, storage, tasks};

/// Long enough for the board to have been painted.
const IDLE_MS: u32 = 250;
/// Each has a font that a fresh page may not have used.
const SPECIMENS: [&str; 3] = ["b", "i", "h2"];

pub(crate) fn start(game: &'static str) {
    tasks::later(IDLE_MS, Box::new(move || rehearse_saving(game)));
    for tag in SPECIMENS {
        tasks::later(IDLE_MS, Box::new(move || load_font(tag)));
    }
}

fn rehearse_saving(game: &'static str) {
    let mut shelf = storage::scratch_shelf();
    // The usual migration would bring its code into the first part.
    let mut autosave = Autosave::with_migration(game, 0, |_, _| {});
    let mut save = Save::default();
    for link in ["seed=1&moves=1", "seed=1&moves=1,2"] {
        (save.link, save.moves) = (link.into(), save.moves + 1);
        autosave.write(&mut shelf, &save);
        autosave.later(&mut shelf, &save);
    }
}

fn load_font(tag: &str) {
    let specimen = dom::add(&dom::by_id("messages"), tag, "unseen", "You win! 1.e2");
    specimen.offset_height();
    specimen.remove();
}
