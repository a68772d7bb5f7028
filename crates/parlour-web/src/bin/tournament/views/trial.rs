//! What "Try it" shows.

use parlour_games::dilemma::lab::{Experiment, Trial};
use parlour_web::dilemma::parts::{add_row, add_strip, emptied, grouped, reveal, write};
use parlour_web::dom;

use super::slices::Slices;

pub(super) fn draw(experiment: &Experiment, trial: &Trial, slices: &mut Slices) {
    reveal("printed-box", !trial.printed.is_empty());
    write("printed", &trial.printed.join("\n"));
    reveal("trial-box", !trial.games.is_empty());

    for place in slices.some_of(trial.games.len(), 8) {
        let (game, opponent) = (&trial.games[place], &experiment.entrants()[place]);
        let body = if place == 0 { emptied("trial") } else { dom::by_id("trial") };
        let row = add_row(&body, if place == 0 { "Itself" } else { opponent.name() }, &[]);
        let (cards, scores) = (dom::add(&row, "td", "strips", ""), dom::add(&row, "td", "", ""));
        for (letters, score) in game.cards.iter().zip(game.scores) {
            add_strip(&cards, letters);
            dom::add(&scores, "div", "", &grouped(score));
        }
    }
}
