use parlour_games::Chance;
use parlour_games::quoridor::{Layout, Move, Position, Setup};
use parlour_games::session::{Game, Keys};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{plain, sorted_names};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// An unfinished position from random play, with plenty of pawn moves.
fn positions() -> impl Strategy<Value = Position> {
    (0..5usize, 1..=2usize, 0..70, any::<u64>()).prop_map(|(size, pairs, length, seed)| {
        let mut chance = Chance::new(seed);
        let setup = Setup::new(Setup::SIZES[size], pairs * 2, Some(12)).unwrap();
        (0..length).fold(Position::start(&setup), |position, _| {
            let onward = Move::Pawn(position.route(position.to_move())[1]);
            let any = *chance.pick(&position.legal_moves()).unwrap();
            let next = position.play(if chance.below(3) == 0 { onward } else { any });
            next.ok().filter(|next| next.outcome().is_none()).unwrap_or(position)
        })
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_fast_generator_and_the_referee_agree_with_the_plain_one(position in positions()) {
        let expected = sorted_names(plain::legal_moves(&position));
        prop_assert_eq!(&sorted_names(position.legal_moves()), &expected);
        let mut allowed = plain::all_moves(position.size());
        allowed.retain(|&step| position.check(step).is_ok());
        prop_assert_eq!(&sorted_names(allowed), &expected);
    }

    #[test]
    fn routes_are_shortest(position in positions()) {
        for seat in 0..position.players() {
            let length = plain::distance(&position, &position.fences(), seat);
            prop_assert_eq!(Some(position.route_length(seat)), length);
            prop_assert_eq!(Some(position.route(seat).len() - 1), length);
        }
    }

    #[test]
    fn notation_and_mirroring_round_trip(position in positions()) {
        for step in plain::all_moves(position.size()) {
            prop_assert_eq!(position.parse(&step.to_string()), Ok(vec![step]));
            prop_assert_eq!(position.mirror(step).and_then(|far| position.mirror(far)), Some(step));
        }
    }

    #[test]
    fn any_position_round_trips_through_a_link(position in positions()) {
        let usual = Setup::new(position.size(), position.players(), None).unwrap();
        let mut keys = Keys::default();
        Position::write_setup(&usual.with_layout(&position.layout()).unwrap(), &mut keys);
        let setup = Position::read_setup(&Keys::parse(&keys.to_string()).unwrap()).unwrap();
        prop_assert_eq!(Position::start(&setup).layout(), position.layout());
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_word_panics(word in "[a-zA-Z][0-9]{0,3}[hv]?|\\PC{0,5}") {
        if let Ok(step) = word.parse::<Move>() {
            prop_assert_eq!(step.to_string(), word.to_lowercase());
            let start = Position::start(&Setup::default());
            prop_assert_eq!(start.play(step).is_ok(), start.legal_moves().contains(&step));
        }
    }

    #[test]
    fn no_layout_panics(
        text in "([a-k][0-9]{1,2},){1,3}/([a-j][1-9][hv],){0,6}/([0-9]{1,3},){1,3}/[0-3]|\\PC{0,12}"
    ) {
        if let Ok(setup) = text.parse().and_then(|layout: Layout| Setup::default().with_layout(&layout)) {
            prop_assert!(!Position::start(&setup).legal_moves().is_empty());
        }
    }
}
