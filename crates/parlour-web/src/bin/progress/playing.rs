//! The card for the playing rating: its graph, and the player's place among the opponents.

use parlour_games::progress::{PlayingRating, RatedGames};
use parlour_games::quoridor::{Position, Setup};
use parlour_games::session::{Game, Opponent};
use parlour_games::text::count;
use parlour_web::dom;
use parlour_web::storage::with_shelf;
use web_sys::Element;

use crate::state::State;
use crate::{graph, ratings, widgets};

const GAME: &str = Position::ID;

pub(crate) fn draw(_: &State) {
    let games = with_shelf(|shelf| RatedGames::load(shelf, GAME));
    let ladder = Position::ladder(&Setup::default()).into_iter();
    let ladder: Vec<_> =
        ladder.filter_map(|(opponent, rating)| Some((opponent, rating?))).collect();
    widgets::redraw("playing", |card| draw_card(card, &games, &ladder));
}

fn draw_card(card: &Element, games: &RatedGames, ladder: &[(Opponent, u16)]) {
    let mut history = vec![PlayingRating::FIRST];
    history.extend(games.points().iter().map(|point| point.rating));
    let figures = dom::add(&widgets::add_heading(card, GAME), "dl", "standing", "");
    ratings::add_figure(&figures, "Playing rating", &history);

    let (picture, played) =
        (dom::add(card, "div", "graph", ""), count(games.points().len(), "game", "games"));
    let is_rated = match games.points() {
        [first, .., last] | [first @ last] => {
            graph::draw(&picture, &history, &played, [first.on, last.on], &landmarks(ladder));
            true
        }
        [] => {
            dom::add(&picture, "p", "", "Your first game starts the graph.");
            false
        }
    };
    add_ladder(card, ladder, is_rated.then(|| games.rating()));

    let footer = dom::add(card, "footer", "", "");
    let tally = format!("{} after {played}", place(ladder, games.rating()));
    dom::add(&footer, "span", "quiet", if is_rated { &tally } else { "Not rated yet" });
    let address = game_against(Position::FOLLOWER.unwrap_or_default());
    widgets::add_link(&footer, "button", "Play at your level", &address);
}

fn game_against(opponent: &str) -> String {
    widgets::address(GAME, &format!("seats=human,{opponent}"))
}

/// Opponents with one rating share a line.
fn landmarks(ladder: &[(Opponent, u16)]) -> Vec<(String, u16)> {
    let landmark = |equals: &[(Opponent, u16)]| {
        let names: Vec<_> = equals.iter().map(|(opponent, _)| opponent.name).collect();
        (names.join(", "), equals[0].1)
    };
    ladder.chunk_by(|one, next| one.1 == next.1).map(landmark).collect()
}

/// The strongest first, with the player among them.
fn add_ladder(card: &Element, ladder: &[(Opponent, u16)], mut player: Option<u16>) {
    let list = dom::add(card, "ol", "", "");
    dom::set(&list, "aria-label", "The opponents, from the strongest");
    let add_player = |rating: u16| {
        let row = dom::add(&dom::add(&list, "li", "", ""), "b", "", "You ");
        dom::add(&row, "span", "", &rating.to_string());
    };
    for &(opponent, rating) in ladder.iter().rev() {
        player.take_if(|own| *own > rating).map(add_player);
        let (row, name) = (dom::add(&list, "li", "", ""), format!("{} ", opponent.name));
        let link = widgets::add_link(&row, "", &name, &game_against(opponent.id));
        dom::add(&link, "span", "", &rating.to_string());
    }
    player.map(add_player);
}

/// "Between Gardener and Hedger".
fn place(ladder: &[(Opponent, u16)], rating: u16) -> String {
    let name = |(opponent, _): &(Opponent, u16)| opponent.name;
    let (below, above) = ladder.split_at(ladder.partition_point(|it| it.1 < rating));
    match (below.last().map(name), above.first()) {
        (_, Some(equal)) if equal.1 == rating => format!("Level with {}", name(equal)),
        (Some(below), Some(above)) => format!("Between {below} and {}", name(above)),
        (None, Some(above)) => format!("Below {}", name(above)),
        (below, None) => format!("Above {}", below.unwrap_or_default()),
    }
}
