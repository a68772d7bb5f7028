use std::array::from_fn;
use std::sync::LazyLock;

use super::{Sample, SelfPlay, Trainer, widened};
use crate::Chance;
use crate::quoridor::bits::{Bits, Wide};
use crate::quoridor::board::{Board, Step};
use crate::quoridor::engine::evaluator::{ANY_SURPRISAL, Evaluator, NAT};
use crate::quoridor::engine::iterative_deepening::choices;
use crate::quoridor::engine::network::{Learned, Network, NetworkEvaluator};
use crate::quoridor::engine::node::Node;
use crate::quoridor::engine::puct_policy::Shares;
use crate::quoridor::engine::score::chances;
use crate::quoridor::{Layout, Setup};

/// A network and some of its games, for each kind of evaluator and a board that does not fill it.
static GAMES: LazyLock<[(Network, Vec<Sample>); 4]> = LazyLock::new(|| {
    [(9, 2), (5, 2), (11, 2), (7, 4)].map(|(size, players)| {
        let setup = Setup::new(size, players, None).unwrap();
        let network = Network::built_in(&setup).unwrap();
        let mut play = SelfPlay::new(&setup, Some(&network), 12, Chance::new(1));
        (network, std::iter::repeat_with(|| play.game()).flatten().take(120).collect())
    })
});

fn board(sample: &Sample) -> Board<Wide> {
    let (size, players) = sample.game();
    sample.board(&Board::new(size, players as u8, 0))
}

/// Each seat's chances, and each move's surprisal with the least first, as a search sees them.
fn judge(learned: &mut Learned, board: &Board<Wide>) -> (Shares, Vec<(i32, u16)>) {
    fn of_two<B: Bits>(
        network: &mut NetworkEvaluator<B, 2>,
        board: &Board<Wide>,
    ) -> (Shares, Vec<(Step, i32)>) {
        let (node, mut shares) = (Node::new(board.convert()).unwrap(), [0.0; 4]);
        shares[board.mover()] = chances(network.evaluate(&node));
        let widen = |step| Board::<Wide>::step(Board::<B>::notation(step));
        (shares, choices(network, &node).iter().map(|it| (widen(it.step), it.surprisal)).collect())
    }
    let (shares, moves) = match learned {
        Learned::Small(network) => of_two(network, board),
        Learned::Large(network) => of_two(network, board),
        Learned::Four(network) => {
            let routes = from_fn(|seat| board.route(seat).unwrap());
            (network.shares(board, &routes), network.moves(board, &routes, ANY_SURPRISAL).collect())
        }
    };
    let mut moves: Vec<_> =
        moves.into_iter().map(|(step, surprisal)| (surprisal, step.0)).collect();
    moves.sort_unstable();
    (shares, moves)
}

#[test]
fn self_play_records_legal_moves_that_survive_a_shard_and_mirroring() {
    for (_, samples) in GAMES.iter() {
        let bytes: Vec<u8> = samples.iter().flat_map(Sample::to_bytes).collect();
        assert_eq!(&Sample::read_shard(&[Sample::SHARD_HEADER, &bytes].concat()).unwrap(), samples);
        let is_legal = |sample: &Sample| {
            !sample.has_move() || board(sample).legal_steps().any(|it| it == sample.best)
        };
        assert!(samples.iter().all(is_legal));
        let with_moves = samples.iter().filter(|sample| sample.has_move()).count();
        assert!((10..60).contains(&with_moves), "only the deep searches name a move");
        for sample in samples.iter().filter(|sample| sample.game().1 == 2) {
            let mirrored = sample.mirrored();
            assert!(is_legal(&mirrored) && mirrored.mirrored() == *sample);
            assert_eq!(board(sample).distance(1), board(&mirrored).distance(1));
        }
    }
}

#[test]
fn incremental_updates_give_what_a_fresh_network_does_and_only_legal_moves() {
    for (network, samples) in GAMES.iter() {
        let mut used = Learned::new(network);
        for (place, board) in samples.iter().map(board).enumerate() {
            let judged = judge(&mut used, &board);
            let legal: Vec<Step> = board.legal_steps().collect();
            assert!(judged.1.iter().all(|&(_, step)| legal.contains(&Step(step))));
            if place % 30 == 29 {
                assert_eq!(judged, judge(&mut Learned::new(network), &board));
            }
        }
    }
}

#[test]
fn the_network_at_play_is_the_one_that_was_trained() {
    for (network, samples) in GAMES.iter() {
        let (mut learned, mut trainer) = (Learned::new(network), Trainer::new(network, 0, 1));
        assert!(trainer.network().weights == network.weights);
        for board in samples.iter().step_by(8).map(board) {
            let (shares, moves) = judge(&mut learned, &board);
            let [(least, first), (more, second), ..] = moves[..] else { continue };
            let [likelier, other] = [first, second].map(|best| {
                trainer.measure(&[Sample::new(&board, Some(Step(best)), shares, shares)])
            });
            assert!(likelier.value.sqrt() < 0.006, "{likelier:?} {shares:?} {board:?}");
            // Two moves' losses differ by the difference in their logits.
            let surprisal = f64::from(more - least) / f64::from(NAT);
            let gap = other.policy - likelier.policy;
            assert!((gap - surprisal).abs() < 0.3 + 0.05 * surprisal, "{gap} is not {surprisal}");
        }
    }
}

#[test]
fn a_widened_network_judges_as_before() {
    let (network, samples) = &GAMES[1];
    let [mut narrow, mut wide] = [network, &widened(network, 256).unwrap()].map(Learned::new);
    for board in samples.iter().map(board) {
        let [one, other] = [&mut narrow, &mut wide].map(|it| judge(it, &board).0[board.mover()]);
        assert!((one - other).abs() < 0.002, "{one} {other}");
    }
}

#[test]
fn training_lowers_both_losses_alike_on_any_number_of_threads() {
    for (_, samples) in [&GAMES[1], &GAMES[3]] {
        let (size, players) = samples[0].game();
        let start = Trainer::untaught(&Setup::new(size, players, None).unwrap(), 1);
        let before = Trainer::new(&start, 1, 1).measure(samples);
        let [after, shared] = [1, 3].map(|threads| {
            let mut trainer = Trainer::new(&start, 1, threads);
            (0..4).for_each(|_| _ = trainer.step(samples, 0.15));
            trainer.measure(samples)
        });
        assert!(after.value < 0.95 * before.value, "{before:?} {after:?}");
        assert!(after.policy < 0.95 * before.policy, "{before:?} {after:?}");
        assert!((shared.policy / after.policy - 1.0).abs() < 0.01, "{after:?} {shared:?}");
    }
}

#[test]
fn shards_of_each_version_are_read() {
    let first = [0, 0, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 31, 49, 9, 8, 40, 0, 1, 140, 150];
    let mut second = [0; 61];
    second[..21].copy_from_slice(&[
        9, 2, 1, 56, 0, 43, 69, 0, 0, 9, 8, 0, 0, 115, 140, 0, 0, 105, 150, 0, 0,
    ]);
    (second[24], second[49]) = (64, 8);
    for (header, record) in
        [(b"parlour samples 1\n", &first[..]), (b"parlour samples 2\n", &second)]
    {
        let shard = [header, record, &record[..7]].concat();
        let [sample] = Sample::read_shard(&shard).unwrap()[..] else { panic!("one is whole") };
        assert_eq!(Layout::of(&board(&sample)).to_string(), "e4,e6/e3h,c6v/9,8/2");
        assert_eq!(Board::<Wide>::notation(sample.best).to_string(), "e5");
        assert_eq!(sample.to_bytes(), second);
    }
}

#[test]
fn the_built_in_networks_fit_their_boards_and_round_trip() {
    let boards = Setup::SIZES.into_iter().flat_map(|size| [(size, 2), (size, 4)]);
    for (size, players) in boards.filter(|board| ![(5, 4), (13, 2)].contains(board)) {
        let network = Network::built_in(&Setup::new(size, players, None).unwrap()).unwrap();
        assert_eq!((network.shape.size, network.shape.players), (size.into(), players));
        let bytes = network.to_bytes();
        assert!(Network::from_bytes(&bytes).unwrap() == network);
        assert!(Network::from_bytes(&bytes[..bytes.len() - 1]).is_err());
        assert!(Sample::read_shard(&bytes).is_err());
    }
}

#[test]
fn damaged_samples_never_panic() {
    let mut chance = Chance::new(1);
    for (network, samples) in GAMES.iter() {
        let mut accepted = Vec::new();
        for sample in samples.iter().cycle().take(400) {
            let mut record = sample.to_bytes();
            let place = chance.below(record.len());
            record[place] = chance.bits() as u8;
            let shard = [Sample::SHARD_HEADER, &record].concat();
            accepted.extend(Sample::read_shard(&shard).unwrap_or_default());
        }
        let mirrored: Vec<Sample> = accepted.iter().map(Sample::mirrored).collect();
        accepted.extend(mirrored);
        assert!(Trainer::new(network, 1, 1).measure(&accepted).value.is_finite());
    }
}
