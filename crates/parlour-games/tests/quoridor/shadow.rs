//! The opponent that plays at a rating.

use parlour_games::Chance;
use parlour_games::quoridor::{Engine, Move, Position, Setup};
use parlour_games::session::{Game, Keys, Outcome, Record, Thinker, Transcript};

use crate::{position, step};

fn choose(engine: &mut Engine, position: &Position, chance: &mut Chance) -> Move {
    let shadow = *Position::opponents(&Setup::default()).last().unwrap();
    engine.choose(position, shadow, chance, &|| 0.0).unwrap()
}

/// Plays a game with each seat at its rating, and shows `watch` every move.
fn play(
    engine: &mut Engine,
    size: u8,
    ratings: &[u16],
    seed: u64,
    mut watch: impl FnMut(&Position, Move),
) -> Outcome {
    let (setup, mut chance) = (Setup::new(size, ratings.len(), None).unwrap(), Chance::new(seed));
    let start = |rating: &u16| Position::start(&setup.with_rating(&rating.to_string()).unwrap());
    let mut views: Vec<Position> = ratings.iter().map(start).collect();
    for _ in 0..1000 {
        if let Some(outcome) = views[0].outcome() {
            return outcome;
        }
        let own = &views[views[0].to_move()];
        let step = choose(engine, own, &mut chance);
        watch(own, step);
        views.iter_mut().for_each(|view| *view = view.play(step).unwrap());
    }
    panic!("the game goes on for ever");
}

#[test]
fn the_released_order_stands_and_the_ladder_rises() {
    let setup = Setup::default();
    let ids: Vec<_> = Position::opponents(&setup).iter().map(|opponent| opponent.id).collect();
    assert_eq!(ids.join(" "), "classic level1 level2 level3 level4 level5 level6 shadow");
    let ladder = Position::ladder(&setup);
    assert!(ladder.is_sorted_by_key(|&(_, rating)| rating));
    assert!(ids.iter().all(|&id| ladder.iter().any(|(opponent, _)| opponent.id == id)));
    assert!(Engine::SHADOW_RATINGS.is_sorted_by(|one, next| one < next));
}

#[test]
fn a_weak_shadow_makes_only_moves_with_a_plain_purpose_on_every_board() {
    let (mut engine, mut fences) = (Engine::default(), 0);
    for (size, players) in Setup::SIZES.into_iter().flat_map(|size| [(size, 2), (size, 4)]) {
        play(&mut engine, size, &[700, 300, 500, 600][..players], size.into(), |before, step| {
            let (me, after) = (before.to_move(), before.play(step).unwrap());
            let length_after = |to| before.play(Move::Pawn(to)).unwrap().route_length(me);
            let quickest = before.pawn_moves().into_iter().map(length_after).min();
            let Move::Fence(fence) = step else {
                return assert!(quickest.is_none_or(|length| after.route_length(me) == length));
            };
            let concerns = |seat| {
                let (pawn, corner) = (before.pawn(seat), fence.square);
                (seat != me && after.route_length(seat) > before.route_length(seat))
                    || pawn.file.abs_diff(corner.file).max(pawn.rank.abs_diff(corner.rank)) <= 2
            };
            assert!(quickest.is_none() || (0..players).any(concerns), "{step} {}", before.layout());
            fences += 1;
        });
    }
    assert!(fences >= 10, "{fences}");
}

#[test]
fn at_any_rating_it_steps_onto_the_goal_and_passes_when_it_must() {
    let mut engine = Engine::default();
    for rating in (300..=3000).step_by(450) {
        let chance = &mut Chance::new(rating);
        let keys = format!("rating={rating}&seats=shadow,human");
        let at_the_door = position(&format!("{keys}&position=e8,a2//5,5/1"), "");
        assert_eq!(choose(&mut engine, &at_the_door, chance), step("e9"));
        let moves = "a2h b1h a3h c4v b1 b3 c4 d3 c1 a3 c3 b3 d1";
        let boxed_in = position(&format!("{keys},human,human&size=5"), moves);
        assert_eq!(choose(&mut engine, &boxed_in, chance), Move::Pass);
    }
}

#[test]
fn a_far_higher_rating_wins_and_a_seed_repeats_its_game() {
    let mut engine = Engine::default();
    let mut game = |seed: u64| {
        let (strong, mut moves) = (seed as usize % 2, Vec::new());
        let ratings = [[1700, 500], [500, 1700]][strong];
        let outcome = play(&mut engine, 9, &ratings, seed, |_, step| moves.push(step));
        (outcome == Outcome::Won(strong), moves)
    };
    let games = [0, 1, 2, 3, 4, 5, 0].map(&mut game);
    assert!(games.iter().filter(|(won, _)| *won).count() >= 5);
    assert!(games[0] == games[6] && games[0] != games[2]);
}

#[test]
fn its_rating_travels_with_the_game_and_a_bad_one_is_refused() {
    let read = |link| Record::<Position>::from_keys(&Keys::parse(link).unwrap());
    let link = "size=9&rating=1234&seats=human,shadow&seed=1&moves=e2";
    let exported = Transcript::write(&read(link).unwrap(), 1);
    assert_eq!(Transcript::<Position>::read(&exported).unwrap().record.keys(1).to_string(), link);
    assert_eq!(
        read("seats=human,shadow&rating=9000").unwrap_err().to_string(),
        "The rating must be a whole number from 300 to 3000, not “9000”."
    );
}
