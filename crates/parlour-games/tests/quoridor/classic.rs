use std::collections::BTreeSet;

use parlour_games::Chance;
use parlour_games::quoridor::{Engine, Position, Setup};
use parlour_games::session::{Game, Thinker};

use crate::position;

/// Every move that `classic` makes here, over many seeds.
fn choices(keys: &str) -> String {
    let position = position(keys, "");
    let (mut engine, classic) = (Engine::default(), Position::opponents(&Setup::default())[0]);
    let moves = (0..60).map(|seed| {
        engine.choose(&position, classic, &mut Chance::new(seed), &|| 0.0).unwrap().to_string()
    });
    Vec::from_iter(moves.collect::<BTreeSet<_>>()).join(" ")
}

#[test]
fn it_walks_when_it_leads() {
    assert_eq!(choices("position=e3,e9//10,10/1"), "e4");
}

#[test]
fn it_places_the_fence_that_gains_most_and_breaks_ties_at_random() {
    assert_eq!(choices("size=5&position=e1,a2//3,3/1"), "a1h");
    assert_eq!(choices("size=5&position=e1,b2//3,3/1"), "a1h b1h");
}

#[test]
fn it_walks_when_no_fence_gains() {
    assert_eq!(choices("position=e1,e9//10,10/1"), "e2");
}

#[test]
fn it_never_overlooks_a_jump() {
    assert_eq!(choices("position=e4,e5//0,0/1"), "e6");
    assert_eq!(choices("position=e4,e5/d4v,e4v/0,0/1"), "e6");
    assert_eq!(choices("position=e4,e5/e5h/0,0/1"), "d5");
}

#[test]
fn its_rival_is_the_opponent_nearest_home() {
    assert_eq!(choices("position=e1,a5,a2,i5//5,5,5,5/1"), "a1h");
}
