//! The names of openings.

use parlour_games::quoridor::{Position, opening_name};
use parlour_games::session::{Keys, Record};

fn name(link: &str, ply: usize) -> Option<&'static str> {
    opening_name(&Record::<Position>::from_keys(&Keys::parse(link).unwrap()).unwrap(), ply)
}

fn name_after(moves: &str) -> &'static str {
    let moves = moves.replace("centre", "e2 e8 e3 e7 e4 e6").replace(' ', ",");
    name(&format!("moves={moves}"), usize::MAX).unwrap_or_default()
}

#[test]
fn each_opening_is_named_on_either_side_of_the_board() {
    for (expected, lines) in [
        ("Standard opening", ["centre", "centre d3h"]),
        ("Standard opening, mirrored", ["centre e3v e6v", "centre d3v d6v"]),
        ("Standard opening, symmetrical", ["centre e3v d6v", "centre d3v e6v"]),
        ("Shiller opening", ["centre c1v", "centre e1v"]),
        ("Shiller opening", ["centre e3h e8v", "centre d3h c8v"]),
        ("Rush opening", ["centre d5v", "centre e5v"]),
        ("Gap opening", ["centre e3h d6h g6h", "centre d3h g3h"]),
        ("Ala opening", ["centre d3h d6 f3h a7h c4v d7 g4v", "centre e3h f6 c3h f7 f4v f8 b4v"]),
        ("Stonewall opening", ["e2 e8 e3 e7 d2h", "e2 e8 e3 e7 e2h"]),
        ("Sidewall opening", ["e2 e8 d7v", "e2 e8 e7v"]),
        ("Sidewall opening, countered", ["e2 e8 d7v c7h", "e2 e8 e7v f7h"]),
        ("Shatranj opening", ["d1v", "e1v"]),
        ("Reed opening", ["c6h e8 f6h", "e2 f3h a1h c3h"]),
        ("Reed opening, countered", ["c6h h6h f6h a6h", "c3h a3h f3h h3h"]),
    ] {
        assert_eq!(lines.map(name_after), [expected; 2], "{lines:?}");
    }
}

#[test]
fn a_transposition_takes_the_name_of_the_position_that_it_reaches() {
    assert_eq!(name_after("d1v e8 e2 e7 e3 e6"), "Shatranj opening");
    assert_eq!(name_after("d1v e8 e2 e7 e3 e6 e4"), "Shiller opening");
    assert_eq!(name_after("d7v e8 e2"), "Sidewall opening");
    assert_eq!(name("position=e2,e8/d7v/9,10/2", 0), Some("Sidewall opening"));
}

#[test]
fn a_name_comes_with_its_move_and_stays() {
    let names = [2, 3, 5].map(|ply| name("moves=e2,e8,d7v,e7,e3", ply));
    assert_eq!(names, [None, Some("Sidewall opening"), Some("Sidewall opening")]);
}

#[test]
fn near_misses_and_other_boards_have_no_name() {
    assert_eq!(["e2 e8", "c1v", "e2 d1v", "e2 d7v e3 e8"].map(name_after), [""; 4]);
    for link in ["size=11&moves=d1v", "players=4&moves=d1v", "position=e2,e8/d7v/10,9/2"] {
        assert_eq!(name(link, 9), None, "{link}");
    }
}
