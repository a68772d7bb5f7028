use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{board, played, problem, solutions, wander};
use parlour_games::Chance;
use parlour_games::session::{Game, Keys, Outcome};
use parlour_games::solitaire::{Board, Demo, Position, Problem, count_moves, write_moves};

fn setup(fragment: &str) -> Result<Position, String> {
    Position::read_setup(&Keys::parse(fragment).unwrap()).map_err(|error| error.to_string())
}

#[test]
fn boards_have_their_holes_and_jumps() {
    let sizes: Vec<_> =
        Board::all().iter().map(|b| (b.holes().count(), b.jumps().count())).collect();
    assert_eq!(sizes, [(33, 76), (37, 92), (45, 108), (41, 100), (15, 36)]);
    assert_eq!(setup("").unwrap().to_string(), "ooo/ooo/ooooooo/ooo.ooo/ooooooo/ooo/ooo");
}

#[test]
fn every_demo_wins_and_every_board_has_one() {
    for demo in Demo::all() {
        let end = demo.start().after(&demo.jumps()).unwrap();
        assert_eq!(end.outcome(), Some(Outcome::Won(0)), "{}", demo.name);
    }
    assert!(Board::all().iter().all(|b| Demo::all().iter().any(|demo| demo.start().board() == b)));
}

#[test]
fn both_english_demos_take_eighteen_moves() {
    for demo in &Demo::all()[..2] {
        assert_eq!((demo.jumps().len(), count_moves(&demo.jumps())), (31, 18));
    }
    assert_eq!(write_moves(&Demo::all()[0].jumps())[7], "g3-g5-e5");
}

#[test]
fn named_problems_have_their_published_counts() {
    let (diamond, counted) = Problem::all().split_last().unwrap();
    let counts: Vec<_> = counted.iter().map(|p| (p.name, solutions(&p.start()))).collect();
    let published = [
        ("Cross", 2),
        ("Plus", 16),
        ("Fireplace", 4),
        ("Pyramid", 5_071_224),
        ("Arrow", 1_942_100),
    ];
    assert_eq!(counts, published);
    let steps = diamond
        .start()
        .balls()
        .map(|h| (h.column() - 3).abs() + (h.row() - 3).abs())
        .collect::<Vec<_>>();
    assert!(steps.len() == 24 && steps.iter().all(|steps| (1..=3).contains(steps)));
}

#[test]
fn the_triangle_has_its_published_counts() {
    let counts = ["1", "2", "4", "5"].map(|hole| solutions(&problem("triangle", hole, "any")));
    assert_eq!(counts, [29_760, 14_880, 85_258, 1_550]);
}

#[test]
fn each_foul_names_its_rule() {
    let position = played(setup("").unwrap(), "d2-d4");
    for (word, sentence) in [
        ("d2-d4", "There is no ball on d2"),
        ("d1-d3", "jump over another ball, and d2 is empty"),
        ("d6-d4", "empty hole, and d4 is taken"),
        ("c3-d3", "exactly two holes away, along a row or a column"),
        ("b5-d3", "exactly two holes away"),
        ("d4-d4", "exactly two holes away"),
        ("a1-a3", "no hole a1"),
        ("4-1", "no hole 4"),
        ("d4", "“d4” is not a move"),
        ("d5-d3-", "is not a move"),
    ] {
        let foul = position.parse(word).and_then(|jumps| position.after(&jumps)).unwrap_err();
        assert!(foul.to_string().contains(sentence), "{word}: {foul}");
    }
}

#[test]
fn one_ball_on_the_wrong_hole_is_a_dead_end() {
    let two = "position=.../.../......./.oo..../......./.../...";
    assert_eq!(played(setup(two).unwrap(), "b4-d4").outcome(), Some(Outcome::Won(0)));
    assert_eq!(played(setup(two).unwrap(), "c4-a4").outcome(), Some(Outcome::Stuck));
    let anywhere = setup(&format!("{two}&finish=any")).unwrap();
    assert_eq!(played(anywhere, "c4-a4").outcome(), Some(Outcome::Won(0)));
}

#[test]
fn a_malformed_setup_is_refused_with_the_row_and_the_reason() {
    for (keys, sentence) in [
        (
            "position=./ooo/ooo/oooo/ooooo",
            "Row 2 of the position has 3 holes, but the Triangle board has 2",
        ),
        ("position=./oo/oxo/oooo/ooooo", "Row 3 of the position holds “x”"),
        ("position=./oo/ooo", "Row 4 of the position is missing"),
        ("position=", "Row 1 of the position is missing"),
        ("position=./oo/ooo/oooo/ooooo/o", "Row 6 of the position is one too many"),
        ("position=./../.../..../.....", "no balls"),
        ("finish=b1", "The finish must be “any” or a hole of the Triangle board, not “b1”"),
        ("board=dutch", "english, french, wiegleb, diamond or triangle"),
    ] {
        let error = setup(&format!("board=triangle&{keys}")).unwrap_err();
        assert!(error.contains(sentence), "{keys}: {error}");
    }
}

#[test]
fn classes_rule_out_the_french_centre_and_say_why() {
    let centre = problem("french", "d4", "any");
    assert_eq!(centre.ruled_out().unwrap(), "No play from here can end in one ball.");
    assert!(centre.why_ruled_out().unwrap().contains("12, 12 and 12"));
    let astray = problem("english", "d4", "c4");
    assert!(astray.ruled_out().unwrap().ends_with("d1, a4, d4, g4 or d7."));
    assert!(astray.why_ruled_out().unwrap().contains("c4 has another colour"));
}

#[test]
fn the_colours_shown_are_those_that_the_argument_counts() {
    assert_eq!(problem("english", "d4", "d4").ruling_colours(), None);
    for start in [
        problem("french", "d4", "any"),
        problem("english", "d4", "c4"),
        problem("triangle", "a1", "a2"),
    ] {
        let (holes, colours): (Vec<_>, _) =
            (start.board().holes().collect(), start.ruling_colours().unwrap());
        let colour = |hole| colours[holes.iter().position(|&it| it == hole).unwrap()];
        for jump in start.board().jumps() {
            let touched = [jump.from, jump.over(), jump.to].map(colour);
            assert!((0..3).all(|each| touched.contains(&each)), "{jump}");
        }
        let [a, b, c] =
            [0, 1, 2].map(|each| start.balls().filter(|&ball| colour(ball) == each).count());
        assert!(start.why_ruled_out().unwrap().contains(&format!("{a}, {b} and {c}")));
        let moved = start.jump(start.jumps().next().unwrap()).unwrap();
        assert_eq!(moved.ruling_colours(), Some(colours));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn play_keeps_the_class_and_survives_a_link(index in 0..5usize, seed: u64, balls in 2..30usize) {
        let (board, mut chance) = (&Board::all()[index], Chance::new(seed));
        let holes: Vec<_> = board.holes().collect();
        let start = Position::vacating(board, *chance.pick(&holes).unwrap());
        let position = wander(start, balls, &mut chance);
        prop_assert_eq!(position.possible_finishes(), start.possible_finishes());
        prop_assert_eq!(position.ruled_out().is_some(), position.why_ruled_out().is_some());
        let mut keys = Keys::default();
        Position::write_setup(&position, &mut keys);
        prop_assert_eq!(setup(&keys.to_string()), Ok(position));
        for jump in board.jumps() {
            prop_assert_eq!(position.parse(&jump.to_string()), Ok(vec![jump]));
            prop_assert_eq!(position.jump(jump).is_ok(), position.legal_moves().contains(&jump));
        }
    }

    #[test]
    fn no_text_panics(text in "[o./O]{0,45}|([a-k]?[0-9]{1,2}[-–é ]?){0,4}|\\PC{0,20}") {
        for id in ["english", "triangle"] {
            if let Ok(position) = Position::parse(board(id), &text) {
                prop_assert!(position.ball_count() > 0);
            }
            let start = Position::usual(board(id));
            let _ = start.parse(&text).and_then(|jumps| start.after(&jumps));
        }
    }
}
