use parlour_games::quoridor::{Foul, Move, Position};
use parlour_games::session::{Game, Keys, Outcome};

use crate::{position, step};

#[test]
fn each_refusal_names_its_rule() {
    for (keys, moves, word, message) in [
        ("fences=0", "", "e3h", "no fences left"),
        ("", "", "e3", "too far"),
        ("", "e1h e8", "e2", "fence is in the way"),
        ("position=e4,e5/e5h/1,1/1", "", "e6", "fence is in the way"),
        ("position=e4,e5/e5h,d5v/1,1/1", "", "d5", "fence is in the way"),
        ("", "e3h", "f3h", "overlap the one at e3h"),
        ("", "e3v", "e2v", "overlap the one at e3v"),
        ("", "e3h", "e3v", "cross the one at e3h"),
        ("", "d1v f1v", "e2h", "seal off the pawn on e1"),
        ("position=e4,e5//1,1/1", "", "e5", "e5 is taken"),
        ("position=e4,e5//1,1/1", "", "d5", "side-step is not allowed"),
        ("", "", "d2", "side-step is not allowed"),
        ("position=e4,e5,e6,i5//1,1,1,1/1", "", "e7", "two pawns"),
        ("", "", "pass", "only when there is no legal move"),
        ("", "", "i1h", "off the 9×9 board"),
        ("size=5", "", "z99", "off the 5×5 board"),
    ] {
        let foul = position(keys, moves).play(step(word)).unwrap_err().to_string();
        assert!(foul.contains(message), "{keys} {moves} {word}: {foul}");
    }
}

#[test]
fn the_first_to_arrive_wins() {
    let end = position("size=5", "c2 c4 c3 c2 c4 c1");
    assert_eq!(end.outcome(), Some(Outcome::Won(1)));
    assert_eq!(end.legal_moves(), []);
    assert_eq!(end.play(step("c5")).unwrap_err(), Foul::GameOver);
}

#[test]
fn the_third_occurrence_is_a_draw() {
    assert_eq!(position("", "e2 e8 e1 e9 e2 e8 e1").outcome(), None);
    assert_eq!(position("", "e2 e8 e1 e9 e2 e8 e1 e9").outcome(), Some(Outcome::Drawn));
    assert_eq!(position("", "e2 e8 e1 e9 a1h a8h e2 e8 e1 e9").outcome(), None);
}

#[test]
fn four_play_clockwise_from_the_bottom() {
    let start = position("seats=human,classic,classic,human", "");
    assert_eq!([0, 1, 2, 3].map(|seat| start.pawn(seat).to_string()), ["e1", "a5", "e9", "i5"]);
}

#[test]
fn mirroring_flips_ranks() {
    let start = position("", "");
    let mirrored = ["e8", "a1h", "c3v", "e10"].map(|word| start.mirror(step(word)));
    assert_eq!(mirrored, [Some(step("e2")), Some(step("a8h")), Some(step("c6v")), None::<Move>]);
}

#[test]
fn a_bad_setup_names_its_cause() {
    for (keys, message) in [
        ("size=8", "odd number from 5 to 13"),
        ("size=999", "odd number from 5 to 13"),
        ("players=3", "2 or 4"),
        ("seats=human,human,human", "2 or 4 players, not 3"),
        ("fences=100", "from 0 to 99"),
        ("time=1.000x", "from 0.01 to 60 seconds"),
        ("time=NaN", "from 0.01 to 60 seconds"),
        ("position=e1", "pawns/fences/"),
        ("position=e4,e4//1,1/1", "Two pawns stand on e4"),
        ("position=e9,e4//1,1/1", "already reached its goal"),
        ("position=e1,e9/e3h,e3v/1,1/1", "cross the one at e3h"),
        ("position=e1,e9/d1v,f1v,e2h/1,1/1", "seal off the pawn on e1"),
        ("position=e1,e9//1,1/3", "from 1 to 2"),
        ("position=e1,e9//1,1/1&players=4", "needs 4 pawns"),
    ] {
        let error = Position::read_setup(&Keys::parse(keys).unwrap()).unwrap_err().to_string();
        assert!(error.contains(message), "{keys}: {error}");
    }
}

#[test]
fn links_keep_their_keys() {
    for link in [
        "size=9",
        "size=7&players=4&fences=0&time=10",
        "size=9&position=e4,e6/e3h,c6v/9,9/2&time=0.25",
    ] {
        let mut keys = Keys::default();
        Position::write_setup(
            &Position::read_setup(&Keys::parse(link).unwrap()).unwrap(),
            &mut keys,
        );
        assert_eq!(keys.to_string(), link);
    }
}
