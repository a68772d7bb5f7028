use parlour_games::quoridor::{Setup, perft};
use parlour_games::session::Game;

use crate::{position, sorted_names};

#[test]
fn perft_matches_openspiel() {
    for (keys, moves, counts) in [
        ("", "", [131, 16_677, 2_062_264]),
        ("", "e2 e8 e3 e7 e4 e6 e3h e6h c3h c6h d4v", [113, 12_258, 1_298_566]),
        ("", "e2 e8 e3 e7 e4 e6 e5 e6h a4h c4h g4h f5v", [115, 12_595, 1_357_478]),
        ("size=7", "", [75, 5_357, 363_872]),
        ("size=5", "", [35, 1_109, 31_540]),
        ("size=5&players=4", "", [35, 1_109, 31_365]),
    ] {
        let position = position(keys, moves);
        assert_eq!([1, 2, 3].map(|depth| perft(&position, depth)), counts, "{keys} {moves}");
    }
}

#[test]
fn legal_moves_match_the_reference() {
    let table = include_str!("../../../../tests/reference/quoridor-legal-moves.tsv");
    assert_eq!(table.lines().count(), 155);
    for row in table.lines().skip(1) {
        let [size, players, moves, legal] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a row has four columns: {row}");
        };
        let position = position(&format!("size={size}&players={players}"), moves);
        assert_eq!(sorted_names(position.legal_moves()).join(" "), legal, "{row}");
        assert_eq!(perft(&position, 1), legal.split(' ').count() as u64, "{row}");
    }
}

#[test]
fn fences_follow_the_table() {
    assert_eq!(Setup::SIZES.map(|size| Setup::usual_fences(size, 2)), [3, 6, 10, 16, 23]);
    assert_eq!(Setup::SIZES.map(|size| Setup::usual_fences(size, 4)), [1, 3, 5, 8, 11]);
}
