use parlour_games::dilemma::{NoScripts, Strategy};

use crate::{built_in, cards, reference_ids, reference_matches};

#[test]
fn every_reference_match_is_reproduced_from_either_side() {
    let matches = reference_matches();
    assert_eq!(matches.len(), 351);
    for [left, right, left_cards, right_cards] in matches {
        let (a, b) = (&built_in(left), &built_in(right));
        assert_eq!(
            cards([a, b], "rounds=50", &NoScripts),
            [left_cards, right_cards],
            "{left} {right}"
        );
        assert_eq!(
            cards([b, a], "rounds=50", &NoScripts),
            [right_cards, left_cards],
            "{right} {left}"
        );
    }
}

#[test]
fn the_thirty_are_the_reference_and_four_that_use_chance() {
    for strategy in Strategy::THIRTY {
        assert_eq!(reference_ids().contains(&strategy.id()), !strategy.uses_chance());
    }
}

#[test]
fn the_manual_lists_every_strategy() {
    for strategy in Strategy::ALL {
        let (id, family, blurb) = (strategy.id(), strategy.family().name(), strategy.blurb());
        let row = format!("| `{id}` | {family} | {blurb} |");
        assert!(include_str!("../../../../docs/catalogue.md").contains(&row), "{row}");
    }
}

#[test]
fn chance_is_used_at_the_stated_rates() {
    for (id, opponent, rate) in [
        ("random", "cooperator", 0.5),
        ("naive-prober", "cooperator", 0.1),
        ("remorseful-prober", "cooperator", 0.1),
        ("generous-tit-for-tat", "defector", 2.0 / 3.0),
        ("generous-tit-for-tat", "cooperator", 0.0),
    ] {
        let [own, _] = cards([&built_in(id), &built_in(opponent)], "rounds=40000", &NoScripts);
        let found = own.matches('D').count() as f64 / 40_000.0;
        assert!((found - rate).abs() < 0.01, "{id} defected at {found}");
    }
}

#[test]
fn remorse_ends_the_feud_that_a_probe_starts() {
    let defections = |id| {
        let [_, other] =
            cards([&built_in(id), &built_in("tit-for-tat")], "rounds=10000", &NoScripts);
        other.matches('D').count()
    };
    assert!(defections("naive-prober") > 9_000);
    assert!((700..1_200).contains(&defections("remorseful-prober")));
}
