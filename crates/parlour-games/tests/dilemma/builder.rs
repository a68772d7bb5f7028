//! Strategies without code.

use parlour_games::Chance;
use parlour_games::dilemma::builder::{Design, Event, STARTING_POINTS, Workbench};
use parlour_games::dilemma::lab::Experiment;
use parlour_games::dilemma::table::Record;
use parlour_games::dilemma::{Card, Entrant, NoScripts, Payoffs, Strategy};
use parlour_games::session::Keys;

use crate::cards;

/// Builds with the page's own choices. Each mood is its odds, and what follows their C and their D.
fn build(moods: &[(u8, usize, usize)]) -> Design {
    let mut design = Design::blank();
    for _ in 1..moods.len() {
        design.add_mood().unwrap();
    }
    for (mood, &(odds, after_c, after_d)) in moods.iter().enumerate() {
        design.set_odds(mood, odds);
        design.set_next(mood, Event::THEIR_CARDS[0], after_c);
        design.set_next(mood, Event::THEIR_CARDS[1], after_d);
    }
    design
}

fn classics() -> [Design; 6] {
    let mut win_stay_lose_shift = build(&[(100, 0, 0), (0, 0, 0)]);
    for (mood, pair) in [(0, 1), (0, 2), (1, 1), (1, 2)] {
        win_stay_lose_shift.set_next(mood, Event::PAIRS[pair], 1);
    }
    [
        build(&[(100, 0, 1), (0, 0, 1)]),
        build(&[(100, 0, 1), (0, 1, 1)]),
        win_stay_lose_shift,
        build(&[(100, 0, 1), (33, 0, 1)]),
        build(&[(100, 0, 1), (100, 0, 2), (0, 0, 2)]),
        build(&[(0, 1, 1), (100, 2, 4), (100, 3, 5), (0, 3, 3), (100, 4, 5), (0, 4, 5)]),
    ]
}

fn entrant(design: &Design) -> Entrant {
    Entrant::Script(design.machine().named("Mine").unwrap())
}

#[test]
fn the_six_classics_can_be_built_and_lay_the_built_in_cards() {
    for (design, strategy) in classics().iter().zip(STARTING_POINTS) {
        assert!(strategy.machine().is_some(), "{strategy:?} is offered as a starting point");
        // Any cards at all, as mistakes could bring about, with the same luck.
        for seed in 0..200 {
            let mut chance = Chance::new(seed);
            let mut card = || [Card::Cooperate, Card::Defect][chance.below(2)];
            let rounds: Vec<[Card; 2]> = (0..30).map(|_| [card(), card()]).collect();
            let [built, own] = [entrant(design), Entrant::BuiltIn(strategy)].map(|entrant| {
                let reasons = entrant.explain(seed, Payoffs::AXELROD, None, &rounds);
                reasons.iter().map(|reason| reason.card).collect::<Vec<_>>()
            });
            assert!(built.len() >= 30);
            assert_eq!(built, own, "{strategy:?}, seed {seed}");
        }
    }
}

#[test]
fn built_classics_play_the_reference_matches() {
    let mut played = 0;
    for [left, right, left_cards, right_cards] in crate::reference_matches() {
        let Some(place) = STARTING_POINTS.iter().position(|one| one.id() == left) else { continue };
        let pair = [&entrant(&classics()[place]), &crate::built_in(right)];
        let rounds = format!("rounds={}", left_cards.len());
        assert_eq!(cards(pair, &rounds, &NoScripts), [left_cards, right_cards], "{left} v {right}");
        played += 1;
    }
    assert!(played > 50);
}

#[cfg(feature = "scripts")]
#[test]
fn a_script_lays_the_cards_of_the_machine_that_it_was_made_from() {
    use parlour_games::dilemma::{Host, Sandbox, Script};
    let (host, mut chance) = (Sandbox::default(), Chance::new(7));
    let mut designs = classics().to_vec();
    for moods in (1..=8).cycle().take(24) {
        let mut design = build(&vec![(0, 0, 0); moods]);
        for mood in 0..moods {
            let offered = *chance.pick(&parlour_games::dilemma::builder::ODDS).unwrap();
            design.set_odds(mood, if mood == 3 { chance.below(101) as u8 } else { offered });
            for pair in Event::PAIRS {
                design.set_next(mood, pair, chance.below(moods));
            }
        }
        designs.push(design);
    }
    for design in designs {
        let script = Script::new("Mine", &design.to_rhai()).unwrap();
        assert!(script.needs_engine());
        assert_eq!(host.warnings(&script), [], "{}", script.source());
        let [written, built] = [Entrant::Script(script), entrant(&design)]
            .map(|own| cards([&own, &crate::built_in("random")], "rounds=150&noise=0.1", &host));
        assert_eq!(written, built, "{}", design.to_rhai());
    }
}

#[test]
fn a_sentence_says_how_it_plays() {
    let [copy, grudge, shift, generous, _, prober] = classics().map(|design| design.sentence());
    assert_eq!(copy, "It cooperates first, then copies their last card.");
    assert_eq!(
        grudge,
        "It starts Friendly: it cooperates, and turns Angry if they defect; when Angry, it defects for ever."
    );
    assert_eq!(
        shift,
        "It cooperates first, then cooperates if the cards match and defects if the cards differ."
    );
    assert!(generous.ends_with("and cooperates 1 time in 3 if they defect."), "{generous}");
    assert!(prober.ends_with("; once Hopeful or Cross, it copies them from then on."), "{prober}");
    assert_eq!(build(&[(50, 0, 0), (0, 0, 0)]).sentence(), "It tosses a coin, whatever happens.");
}

#[test]
fn opening_elsewhere_and_removing_a_mood_keep_the_other_arrows() {
    let mut design = build(&[(100, 0, 1), (0, 0, 1)]);
    design.open_in(1);
    assert_eq!(design.sentence(), "It defects first, then copies their last card.");

    let mut design = build(&[(100, 2, 1), (50, 0, 2), (0, 1, 0)]);
    design.remove_mood(1);
    assert_eq!(design, build(&[(100, 1, 0), (0, 1, 0)]));
    for mood in [0, 0, 7] {
        design.remove_mood(mood);
    }
    design.set_next(0, Event::ANYTHING, 5);
    assert_eq!(design, build(&[(0, 0, 0)]));
    assert_eq!(std::iter::from_fn(|| design.add_mood()).count(), Design::MOST_MOODS - 1);
}

#[test]
fn a_link_holds_the_work_and_a_bad_one_changes_nothing() {
    let open = |bench: &mut Workbench, link: &str| bench.open(&Keys::parse(link).unwrap());
    let mut bench = Workbench::default();
    open(&mut bench, "machine=prober&name=Spy").unwrap();
    let link = bench.to_keys().to_string();
    assert!(link.len() < 80, "{link}");
    let mut other = Workbench::default();
    open(&mut other, &link).unwrap();
    assert_eq!(other.work, bench.work);
    assert_eq!(Some(other.work.design.machine()), Strategy::Prober.machine().as_ref());

    for bad in [&link[..20], "machine=shubik", "class=K3F9", "class=K3F9&title=A&rounds=0"] {
        assert!(open(&mut other, bad).is_err(), "{bad}");
        assert_eq!((&other.work, &other.class), (&bench.work, &None));
    }

    // A script that was only looked at is sent as its machine.
    bench.work.is_script = true;
    assert_eq!(bench.work.to_send(), other.work.strategy());

    // A class's link keeps the work, but not as a script if it allows none.
    open(&mut bench, "script=D").unwrap();
    assert!(bench.work.strategy().unwrap().needs_engine() && bench.practise_at_once().is_none());
    open(&mut bench, "class=k3f9&title=8B&coding=0&rounds=7").unwrap();
    bench.undo();
    assert_eq!(bench.work.design, other.work.design);
    assert_eq!(bench.practise_at_once().unwrap().games[2].cards, ["DCCDDDD", "DDDDDDD"]);

    Record::read(&bench.challenge().unwrap(), 1).unwrap();
    let entered = Experiment::read(&bench.experiment().unwrap().to_keys()).unwrap();
    assert!(!entered.has_script());
}
