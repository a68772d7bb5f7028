use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashSet;

use parlour_games::Chance;
use parlour_games::quoridor::training::{Book, next_book_line};
use parlour_games::quoridor::{Engine, Limit, Move, Network, Position, Setup, solve};
use parlour_games::session::{CERTAIN, Effort, Game, Outcome, Thinker};

use crate::{position, step};

const MIDDLE_GAME: &str = "e2 e8 e3 e7 e4 e6 e3h e6h c3h c6h d4v";

/// A clock that gains `tick` milliseconds each time that it is read.
fn ticking(tick: f64) -> impl Fn() -> f64 {
    let now = Cell::new(0.0);
    move || now.replace(now.get() + tick)
}

/// For tests of the search itself, which new weights should not disturb.
fn first_engine() -> Engine {
    Engine::with_network(&Network::from_bytes(include_bytes!("version-1.net")).unwrap())
}

fn best(engine: &mut Engine, position: &Position, nodes: u64) -> Move {
    step(
        &engine.search(position, Limit::Nodes(nodes), &mut Chance::new(0), &|| 0.0).lines[0].moves
            [0],
    )
}

/// Plays a game out, each seat by the opponent at that place in the list, and returns its moves.
fn play(
    engine: &mut Engine,
    mut position: Position,
    seats: &[usize],
    seed: u64,
) -> (Vec<Move>, Outcome) {
    let (opponents, mut chance, mut moves) =
        (Position::opponents(&Setup::default()), Chance::new(seed), Vec::new());
    loop {
        if let Some(outcome) = position.outcome() {
            return (moves, outcome);
        }
        let opponent = opponents[seats[position.to_move()]];
        let step = engine.choose(&position, opponent, &mut chance, &ticking(1000.0)).unwrap();
        position = position.play(step).unwrap();
        moves.push(step);
        assert!(moves.len() < 1000, "the game goes on for ever");
    }
}

#[test]
fn every_board_is_played_legally_to_the_end() {
    let mut engine = Engine::default();
    for (size, players) in Setup::SIZES.into_iter().flat_map(|size| [(size, 2), (size, 4)]) {
        let start = Position::start(&Setup::new(size, players, None).unwrap());
        for seats in [[1, 3, 0, 2], [6, 2, 1, 6]] {
            assert!(
                play(&mut engine, start.clone(), &seats, size.into()).0.len() >= usize::from(size)
            );
        }
    }
}

#[test]
fn level_four_beats_classic_from_either_seat() {
    let mut engine = Engine::default();
    for (seat, seats) in [[4, 0], [0, 4]].iter().enumerate() {
        assert_eq!(play(&mut engine, position("", ""), seats, 1).1, Outcome::Won(seat));
    }
}

#[test]
fn a_level_repeats_its_game_only_with_the_same_seed() {
    // Four fences each keep the games short.
    for level in 1..=6 {
        let games = [1, 2, 3, 1, 4, 5].map(|seed| {
            play(&mut Engine::default(), position("fences=4", ""), &[level, level], seed).0
        });
        assert_eq!(games[0], games[3]);
        assert!(HashSet::<&Vec<Move>>::from_iter(&games).len() > 1, "level {level}");
    }
}

#[test]
fn it_stops_a_win_in_one_and_takes_its_own() {
    let mut engine = Engine::default();
    for (keys, expected) in [
        ("position=e7,a2//1,0/1", "a1h"),
        ("size=13&position=e11,a2//1,0/1", "a1h"),
        ("position=e8,a2//5,5/1", "e9"),
        ("position=e8,a5,a2,i5//5,5,5,5/1", "e9"),
        ("position=e7,a5,a2,i5//1,0,0,0/1", "a1h"),
    ] {
        assert_eq!(best(&mut engine, &position(keys, ""), 3000), step(expected), "{keys}");
    }
}

#[test]
fn it_finishes_a_won_game_by_the_shortest_way() {
    let start = position("position=b4,h9/b6h,d6h/7,0/1", "");
    let (moves, outcome) = play(&mut Engine::default(), start.clone(), &[5, 0], 1);
    assert_eq!((moves.len(), outcome), (2 * start.route_length(0) - 1, Outcome::Won(0)));
}

#[test]
fn among_four_it_runs_for_home_when_the_others_only_walk() {
    let race = position("players=4", "e2 b5 e8 h5 e3 c5 e7 g5 e4 d5 e6 f5 e5 e4 d5 e6 e7 f4 d4 d6");
    assert_eq!(best(&mut Engine::default(), &race, 20_000), step("e8"));
}

#[test]
fn only_a_third_occurrence_saves_a_lost_game() {
    let search = |moves| {
        let lost = position("position=b2,h3//0,3/2", moves);
        Engine::default()
            .search(&lost, Limit::Nodes(5000), &mut Chance::new(0), &|| 0.0)
            .lines
            .remove(0)
    };
    assert_eq!(search("g3 a2 h3").chances, 0);
    let drawn = search("g3 a2 h3 b2 g3 a2 h3");
    assert_eq!((drawn.moves[0].as_str(), drawn.chances), ("b2", CERTAIN / 2));
}

#[test]
fn a_race_heeds_a_third_occurrence_and_no_other() {
    let hint = |keys, moves| {
        Engine::default().judge(&position(keys, moves), Effort::Hint, &|| 0.0, &mut |_| {})
    };
    let drawn = hint("position=b2,h3//0,0/2", "g3 a2 h3 b2 g3 a2 h3");
    assert_eq!((drawn.best.as_deref(), drawn.chances[0]), (Some("b2"), CERTAIN / 2));
    assert_eq!(hint("position=e7,a9//0,0/1", "e8 a8 e7 a9").best.as_deref(), Some("e8"));
}

#[test]
fn a_pawn_that_blocks_the_goal_is_not_taken_for_a_win_in_one() {
    let blocked = position("position=e8,e9/d8v,e8v/0,10/2", "");
    let found =
        Engine::default().search(&blocked, Limit::Nodes(5000), &mut Chance::new(0), &|| 0.0);
    assert!(found.lines[0].ends_in.is_none_or(|moves| moves > 2), "{found:?}");
}

#[test]
fn fences_that_cannot_be_used_do_not_win_a_lost_game() {
    let chances = |hand: u8, nodes| {
        let fences = "c1h,h1h,a1h,f1h,e4h,c4h,f4v,f2h,g4h,c3v,h5v,h3v,h2h,h7v,b2v,d2v,c8h,b8v,a7h,\
                      e8h,f6h,f7h,e7v,g6v";
        let lost = position(&format!("position=g5,c4/{fences}/11,{hand}/2"), "");
        let (limit, chance) = (Limit::Nodes(nodes), &mut Chance::new(0));
        Engine::default().search(&lost, limit, chance, &|| 0.0).lines[0].chances
    };
    // The handmade evaluation gives the second player 97%.
    assert!(chances(20, 1000) < CERTAIN / 2);
    assert_eq!(chances(30, 1), chances(99, 1), "the board has no room for more");
}

#[test]
fn a_network_of_version_one_searches_as_it_did_when_it_shipped() {
    let bytes = include_bytes!("version-1.net");
    let network = Network::from_bytes(bytes).unwrap();
    assert!(network.to_bytes() == bytes);
    let (game, chance) = (position("", MIDDLE_GAME), &mut Chance::new(0));
    let found = Engine::with_network(&network).search(&game, Limit::Depth(10), chance, &|| 0.0);
    assert_eq!((found.nodes, found.lines[0].chances), (20_604, 804));
}

#[test]
fn it_passes_when_it_must() {
    let boxed_in = position("size=5&players=4", "a2h b1h a3h c4v b1 b3 c4 d3 c1 a3 c3 b3 d1");
    assert_eq!(best(&mut Engine::default(), &boxed_in, 100), Move::Pass);
}

#[test]
fn the_second_player_wins_five_by_five_with_few_fences() {
    for fences in 0..=1 {
        let solution = solve(&position(&format!("size=5&fences={fences}"), "")).unwrap();
        assert_eq!(solution.win.map(|(seat, _)| seat), Some(1), "{fences} fences");
    }
    assert_eq!(solve(&position("", "")), None);
}

#[test]
fn a_jump_decides_a_race_that_plain_distances_get_wrong() {
    // Both have four steps to go and the first player is to move, but the second gets the jump.
    let race = position("size=5&fences=0", "");
    let judged = Engine::default().judge(&race, Effort::Hint, &|| 0.0, &mut |_| {});
    assert_eq!(judged.chances, [0, CERTAIN]);
}

#[test]
fn the_search_agrees_with_the_solver() {
    let (mut engine, mut chance, mut ended) = (Engine::default(), Chance::new(5), 0);
    for _ in 0..60 {
        let mut position = position("size=5&fences=2", "");
        while position.outcome().is_none() && position.fences().len() < 3 {
            let walk = chance.pick(&position.pawn_moves()).map(|&to| Move::Pawn(to));
            let any = *chance.pick(&position.legal_moves()).unwrap();
            position = position.play(walk.filter(|_| chance.below(3) > 0).unwrap_or(any)).unwrap();
        }
        let Some(solution) = solve(&position) else { continue };
        let line = &engine.search(&position, Limit::Nodes(20_000), &mut chance, &|| 0.0).lines[0];
        if line.ends_in.is_some() {
            let wins = solution.win.map(|(seat, _)| seat == position.to_move());
            assert_eq!(wins, Some(line.chances == CERTAIN), "{}", position.layout());
            ended += 1;
        }
    }
    assert!(ended >= 40, "only {ended} searches saw the end");
}

#[test]
fn an_analysis_deepens_three_legal_lines() {
    for (keys, moves) in [("", MIDDLE_GAME), ("size=11", "f2"), ("players=4", "e2 b5")] {
        let (position, mut reports) = (position(keys, moves), Vec::new());
        let last =
            Engine::default().judge(&position, Effort::Analysis, &ticking(12.0), &mut |so_far| {
                reports.push(so_far)
            });
        assert!(reports.len() >= 2 && reports.is_sorted_by_key(|report| report.insight.nodes));
        assert_eq!(last.chances.len(), position.players());
        assert!(last.chances.iter().sum::<u16>().abs_diff(CERTAIN) <= 2);
        let firsts: HashSet<_> = last.insight.lines.iter().map(|line| &line.moves[0]).collect();
        assert_eq!(firsts.len(), 3);
        assert_eq!(last.best.as_ref(), Some(&last.insight.lines[0].moves[0]));
        for line in &last.insight.lines {
            line.moves.iter().try_fold(position.clone(), |now, word| now.play(step(word))).unwrap();
        }
    }
}

#[test]
fn a_review_does_not_depend_on_what_the_engine_did_before() {
    let review = |engine: &mut Engine| {
        engine.judge(&position("", MIDDLE_GAME), Effort::Review, &|| 0.0, &mut |_| {})
    };
    let mut engine = first_engine();
    let first = review(&mut engine);
    best(&mut engine, &position("", MIDDLE_GAME), 35_000);
    assert_eq!(review(&mut engine), first);
}

#[test]
fn alpha_beta_that_is_stopped_at_any_point_shows_one_whole_depth() {
    // With so many fences, that network gives way to the handmade evaluation and alpha-beta.
    let position = position("position=c4,c9/c5h,f5v/11,12/2", "");
    let (mut engine, mut chance, mut compared) = (first_engine(), Chance::new(11), 0);
    for _ in 0..24 {
        // The clock is read every 128 nodes, so this stops after 5,000 to 15,000.
        let clock = ticking(3000.0 / (40 + chance.below(80)) as f64);
        let mut last = None;
        let judged = engine.judge(&position, Effort::Analysis, &clock, &mut |it| last = Some(it));
        let lines = &judged.insight.lines;
        assert!(lines.is_sorted_by(|one, next| one.chances >= next.chances), "{lines:?}");
        assert_eq!(judged.best.as_ref(), Some(&lines[0].moves[0]));
        if let Some(whole) = last {
            assert_eq!((lines, judged.insight.depth), (&whole.insight.lines, whole.insight.depth));
            compared += 1;
        }
        engine.search(&position, Limit::Nodes(1), &mut chance, &|| 0.0);
    }
    assert!(compared > 5, "{compared}");
}

#[test]
fn stopped_alpha_beta_that_keeps_its_favourite_keeps_that_depths_score() {
    let (position, mut engine) = (position("fences=20", MIDDLE_GAME), first_engine());
    let (mut chance, mut compared) = (Chance::new(3), 0);
    for _ in 0..30 {
        let nodes = 300 + chance.below(2_000) as u64;
        let mut search = |limit| engine.search(&position, limit, &mut Chance::new(0), &|| 0.0);
        let stopped = search(Limit::Nodes(nodes));
        let whole = search(Limit::Depth(stopped.depth));
        if stopped.lines[0].moves[0] == whole.lines[0].moves[0] {
            assert_eq!(stopped.lines[0].chances, whole.lines[0].chances, "{nodes} nodes");
            compared += 1;
        }
    }
    assert!(compared > 15, "{compared}");
}

#[test]
fn the_graph_search_keeps_to_its_nodes_and_shows_legal_lines_wherever_it_stops() {
    let (position, mut engine) = (position("fences=9", MIDDLE_GAME), first_engine());
    for nodes in [1, 2, 3, 7, 40, 1023, 1024, 1025, 2500] {
        let found = engine.search(&position, Limit::Nodes(nodes), &mut Chance::new(0), &|| 0.0);
        assert!((nodes..=nodes + 1).contains(&found.nodes), "{} for {nodes}", found.nodes);
        let moves = &found.lines[0].moves;
        moves.iter().try_fold(position.clone(), |now, word| now.play(step(word))).unwrap();
    }
}

#[test]
fn a_timed_search_goes_on_from_the_last_and_one_by_nodes_does_not() {
    let (position, mut engine) = (position("fences=9", MIDDLE_GAME), first_engine());
    let mut search = |limit| engine.search(&position, limit, &mut Chance::new(0), &ticking(1.0));
    assert_eq!(search(Limit::Nodes(300)), search(Limit::Nodes(300)));
    let [first, .., last] = [Limit::Millis(1.0); 8].map(search);
    assert_eq!(first.nodes, last.nodes);
    assert!(last.depth > first.depth, "{first:?} {last:?}");
}

#[test]
fn an_engine_that_is_handed_its_files_judges_as_one_that_holds_them() {
    fn from_disk(name: &str) -> Option<Cow<'static, [u8]>> {
        let path = format!("src/quoridor/engine/network/weights/{name}.bin");
        Some(std::fs::read(path).unwrap().into())
    }
    for (size, players) in [(7, 2), (9, 2), (7, 4)] {
        let start = Position::start(&Setup::new(size, players, None).unwrap());
        let search = |mut engine: Engine| {
            engine.search(&start, Limit::Nodes(200), &mut Chance::new(1), &|| 0.0)
        };
        let expected = search(Engine::default());
        assert_eq!(search(Engine::with_files(from_disk)), expected);
        let (waiting, usual) =
            (search(Engine::with_files(|_| None)), search(Engine::of_usual_board()));
        match size {
            9 => assert_eq!([&waiting, &usual], [&expected; 2]),
            _ => assert!(waiting.nodes == 0 && usual.nodes > 0, "{waiting:?} {usual:?}"),
        }
    }
}

#[test]
fn the_book_varies_the_opening_and_keeps_it_open() {
    let mut engine = Engine::default();
    let mut open = |seed| {
        let (mut position, mut chance) = (position("", ""), Chance::new(seed));
        for ply in 0..8 {
            let found = engine.search(&position, Limit::Nodes(1), &mut chance, &|| 0.0);
            assert!(ply > 1 || found.nodes == 0, "it searched at move {ply}");
            assert!(found.nodes > 0 || found.lines[0].chances.abs_diff(CERTAIN / 2) < 400);
            position = position.play(step(&found.lines[0].moves[0])).unwrap();
        }
        position.layout().to_string()
    };
    assert_eq!(open(1), open(1));
    assert!((0..24).map(open).collect::<HashSet<_>>().len() >= 12);
}

#[test]
fn a_book_grows_from_the_start_and_names_a_line_that_it_cannot_read() {
    let (mut text, engine) = (String::new(), &mut Engine::default());
    for _ in 0..4 {
        text.push_str(&next_book_line(&Book::read(&text).unwrap(), engine, 1500).unwrap());
    }
    let positions: HashSet<_> = text.lines().map(|line| line.split_once(':').unwrap().0).collect();
    assert!(text.starts_with(": ") && positions.len() == 4, "{text}");
    for bad in ["e2", "e2:", "e5: e8=500", "e2: e3=500", "e2: e8=1001", "e2: e8"] {
        assert_eq!(Book::read(&format!("{text}{bad}\n")).err(), Some(5), "{bad}");
    }
}
