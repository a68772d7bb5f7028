//! The 103 strategies beyond the thirty, against the Axelrod library's results.

use parlour_games::dilemma::lab::Pairing;
use parlour_games::dilemma::{Behaviour, Entrant, Family, NoScripts, Payoffs, Profile, Strategy};

use crate::{built_in, cards, experiment, league};

const CONDITIONS: &str = "rounds=200&payoffs=3,0,5,1";
/// As many as the reference played, so both have the same standard error.
const GAMES: u32 = 200;

fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    table
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap())
        .collect()
}

fn results() -> Vec<[&'static str; 5]> {
    rows(include_str!("../../../../tests/reference/dilemma-catalogue-results.tsv"))
}

/// How many rounds went CC, CD, DC and DD.
fn outcomes(left: &Entrant, right: &str, fragment: &str) -> [f64; 4] {
    let (experiment, pair) = (experiment(fragment), [left, &built_in(right)]);
    let pairing = Pairing::replay(&experiment, pair, 0, 0..0, &NoScripts, &mut |_| {});
    pairing.unwrap().outcomes.map(|count| count as f64)
}

#[test]
fn those_without_chance_lay_the_reference_cards() {
    let (mut checked, mut wrong) = (0, Vec::new());
    for [left, right, expected, ..] in results().into_iter().filter(|row| !row[2].is_empty()) {
        let [found, _] = cards([&built_in(left), &built_in(right)], CONDITIONS, &NoScripts);
        checked += 1;
        if found != expected {
            wrong.push(format!("{left} against {right}:\n{found}\n{expected}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert_eq!(checked, 7 * Strategy::ALL[30..].iter().filter(|it| !it.uses_chance()).count());
}

#[test]
fn those_with_chance_cooperate_within_four_standard_errors_of_the_reference() {
    let (mut checked, mut wrong) = (0, Vec::new());
    for [left, right, _, rate, error] in results().into_iter().filter(|row| row[2].is_empty()) {
        let [cc, cd, dc, dd] =
            outcomes(&built_in(left), right, &format!("{CONDITIONS}&games={GAMES}"));
        let found = (cc + cd) / (cc + cd + dc + dd);
        let [rate, error] = [rate, error].map(|number| number.parse::<f64>().unwrap());
        checked += 1;
        // The reference is rounded to four places.
        if (found - rate).abs() > 4.0 * error + 0.000_05 {
            wrong.push(format!("{left} against {right}: {found}, not {rate} ± {error}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert_eq!(checked, 7 * Strategy::ALL[30..].iter().filter(|it| it.uses_chance()).count());
}

#[test]
fn the_field_of_1980_scores_as_in_the_reconstruction() {
    let expected = rows(include_str!("../../../../tests/reference/dilemma-1980.tsv"));
    let league = league(&format!("entrants=1980&{CONDITIONS}&self=0&games=50"));
    assert_eq!((league.standings.len(), expected.len()), (15, 15));
    for [id, score] in expected {
        let found = league.standings.iter().find(|row| row.id == id).unwrap().score_per_round;
        assert!((found - score.parse::<f64>().unwrap()).abs() <= 0.03, "{id}: {found}");
    }
}

#[test]
fn each_is_marked_as_it_plays() {
    let reference = rows(include_str!("../../../../tests/reference/dilemma-catalogue.tsv"));
    assert_eq!((reference.len(), Strategy::ALL.len()), (103, 133));
    for [id, _, chance, length] in reference {
        let strategy = Strategy::parse(id).unwrap();
        assert!(!Strategy::THIRTY.contains(&strategy), "{id}");
        assert_eq!(
            [strategy.uses_chance(), strategy.knows_length()],
            [chance == "1", length == "1"]
        );
    }
    for &strategy in Strategy::ALL {
        let (id, entrant) = (strategy.id(), Entrant::BuiltIn(strategy));
        assert_eq!(Strategy::parse(id).unwrap(), strategy);
        let [.., defections, _] = outcomes(&entrant, "cooperator", "rounds=200&games=10");
        assert_eq!(strategy.is_nice(), defections == 0.0, "{id}");
        let is_machine = matches!(strategy.family(), Family::Machine | Family::Cycle);
        assert!(!is_machine || strategy.machine().is_some(), "{id}");
    }
}

#[test]
fn the_length_is_told_only_when_it_is_fixed() {
    let told: Vec<_> = Strategy::ALL.iter().copied().filter(|it| it.knows_length()).collect();
    assert_eq!(told.len(), 5);
    for entrant in told.into_iter().map(Entrant::BuiltIn) {
        let defections = |length| outcomes(&entrant, "cooperator", length)[2];
        assert!(defections("rounds=12") >= 10.0, "{entrant:?}");
        assert_eq!([defections("rounds=hidden"), defections("ending=0.1")], [0.0; 2]);
    }
}

#[test]
fn an_extortioner_keeps_its_ratio_under_other_payoffs() {
    for payoffs in [Payoffs::AXELROD, Payoffs::ORIGINAL, Payoffs::CHICKEN] {
        let fragment = format!("rounds=100000&games=1&payoffs={payoffs}");
        let [cc, cd, dc, _] = outcomes(&built_in("zd-extort-2"), "cooperator", &fragment);
        let [reward, sucker, temptation, _] =
            payoffs.to_array().map(|score| f64::from(score - payoffs.punishment));
        let gain =
            |exploited, exploiting| cc * reward + exploited * sucker + exploiting * temptation;
        assert!((gain(cd, dc) / gain(dc, cd) - 2.0).abs() < 0.05, "{payoffs}");
    }
}

#[test]
fn every_strategy_plays_under_any_payoffs_and_mistakes() {
    for payoffs in ["0,0,0,0", "stag-hunt", "-100000,100000,-100000,100000"] {
        for &strategy in Strategy::ALL {
            let fragment = format!("rounds=150&games=1&noise=0.3&payoffs={payoffs}");
            let rounds = outcomes(&Entrant::BuiltIn(strategy), "random", &fragment);
            assert_eq!(rounds.iter().sum::<f64>(), 150.0);
        }
    }
}

#[test]
fn contrition_ends_the_feud_that_a_slip_starts() {
    let peace = |id| outcomes(&built_in(id), id, "rounds=2000&noise=0.02")[0] / 20_000.0;
    assert!(peace("tit-for-tat") < 0.4 && peace("contrite-tit-for-tat") > 0.9);
}

#[test]
fn groups_name_many_entrants_at_once() {
    let count = |fragment| experiment(fragment).entrants().len();
    assert_eq!(
        ["", "entrants=thirty", "entrants=1980", "entrants=ALL"].map(count),
        [30, 30, 15, 133]
    );
    assert_eq!(count("entrants=joss,1980,thirty,random"), 40);

    let class: String = (1..=40).map(|n| format!("&script{n}=C")).collect();
    let items: String = (1..=40).map(|n| format!(",script{n}")).collect();
    let everyone = experiment(&format!("entrants=all{items}{class}"));
    assert_eq!(everyone.entrants().len(), 173);
    assert_eq!(everyone.to_keys().get("entrants").unwrap(), format!("133{items}"));
}

#[test]
fn a_card_has_the_facts_and_the_measured_behaviour() {
    let found = |query| Strategy::ALL.iter().filter(|it| it.matches(query)).count();
    assert_eq!(["", "dyson", "REPEATS ccc", "no such words"].map(found), [133, 1, 4, 0]);

    let copier = Profile::of(Strategy::TitForTat);
    assert!(copier.source.contains("Axelrod (1980)") && copier.rule.starts_with(&copier.blurb));
    assert_eq!([copier.behaviour.retaliation, copier.behaviour.forgiveness], [1.0, 1.0]);
    assert_eq!(copier.behaviour.samples[1].1, ["CDDDDDDDDDDD", "DDDDDDDDDDDD"]);
    assert_eq!(Behaviour::of(Strategy::Grudger).forgiveness, 0.0);
    let defector = Behaviour::of(Strategy::Defector);
    assert!(defector.cooperation == 0.0 && defector.score < copier.behaviour.score);
}
