//! A card for each game's puzzle rating.

use parlour_games::progress::Progress;
use parlour_games::text::count;
use parlour_web::dom;
use web_sys::Element;

use crate::graph;
use crate::state::State;
use crate::widgets::{self, GAMES};

/// The change beside a rating is over this many puzzles or games.
const RECENT: usize = 10;

pub(crate) fn draw(state: &State) {
    widgets::redraw("rating-cards", |cards| {
        GAMES
            .iter()
            .for_each(|game| draw_card(&dom::add(cards, "article", "card", ""), state, game));
    });
}

fn draw_card(card: &Element, &State { ref progress, today, .. }: &State, game: &str) {
    let history = progress.rating_history(game);
    let mut ratings = vec![Progress::default().rating(game)];
    ratings.extend(history.iter().map(|point| point.rating));

    let figures = dom::add(&widgets::add_heading(card, game), "dl", "standing", "");
    add_figure(&figures, "Puzzle rating", &ratings);
    let picture = dom::add(card, "div", "graph", "");
    match history.first().zip(history.last()) {
        Some((first, last)) => {
            let played = count(history.len(), "puzzle", "puzzles");
            graph::draw(&picture, &ratings, &played, [first.on, last.on], &[]);
        }
        None => _ = dom::add(&picture, "p", "", "Your first puzzle starts the graph."),
    }

    let (solved, due) = (progress.solved_puzzles(game).len(), progress.due(game, today).len());
    let mut tally = format!("{solved} solved");
    tally.extend((due > 0).then(|| format!(", {due} to try again")));
    let footer = dom::add(card, "footer", "", "");
    dom::add(&footer, "span", "quiet", if history.is_empty() { "Not rated yet" } else { &tally });
    let action = if history.is_empty() { "Try a puzzle" } else { "Next puzzle" };
    let link = widgets::add_link(&footer, "button", action, &widgets::address(game, "puzzle=next"));
    dom::set(&link, "aria-label", &format!("{action}: {}", widgets::title(game)));
}

/// Adds a rating to a card's figures, given every value that it has had.
pub(crate) fn add_figure(figures: &Element, name: &str, ratings: &[u16]) {
    let &[_, .., latest] = ratings else { return };
    let figure = dom::add(figures, "div", "", "");
    dom::add(&figure, "dt", "", name);
    let value = dom::add(&figure, "dd", "", "");
    dom::add(&value, "b", "", &latest.to_string());
    let earlier = ratings[ratings.len().saturating_sub(RECENT + 1)];
    let (class, way) = if latest < earlier { ("fall", "down") } else { ("rise", "up") };
    let change = dom::add(&value, "span", class, "");
    dom::add(&change, "span", "unseen", &format!(", lately {way} "));
    dom::add(&change, "span", "", &latest.abs_diff(earlier).to_string());
}
