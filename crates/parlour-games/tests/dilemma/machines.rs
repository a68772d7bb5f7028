//! Players' machines: their codes, their play and their account of it.

use parlour_games::dilemma::lab::{Experiment, League};
use parlour_games::dilemma::table::{Deal, Record};
use parlour_games::dilemma::{Card, Entrant, Machine, Mood, NoScripts, Payoffs, Script, Strategy};
use parlour_games::session::Keys;
use proptest::prelude::*;
use proptest::strategy::Strategy as _;

use crate::{built_in, cards, experiment, league};

fn any_machine() -> impl prop::strategy::Strategy<Value = Machine> {
    (1..=Machine::MAX_MOODS as u8).prop_flat_map(|count| {
        let mood = (0..=100u8, [0..count, 0..count, 0..count, 0..count]);
        let moods =
            prop::collection::vec(mood.prop_map(|(c, next)| Mood::new(c, next)), count as usize);
        moods.prop_map(|moods| Machine::new(moods).unwrap())
    })
}

fn rounds([own, other]: [&str; 2]) -> Vec<[Card; 2]> {
    let round = |(own, other): (char, char)| [own, other].map(|letter| letter.try_into().unwrap());
    own.chars().zip(other.chars()).map(round).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_code_is_read_whole_and_never_when_cut_or_changed(machine in any_machine(), at: prop::sample::Index) {
        let code = machine.code();
        prop_assert_eq!(Machine::parse(&code.to_uppercase()).unwrap(), machine);
        let (kept, lost) = code.split_at(at.index(code.len()));
        let other = if lost.starts_with('0') { '1' } else { '0' };
        for damaged in [kept.to_owned(), format!("{kept}{other}{}", &lost[1..]), format!("{kept}é{lost}")] {
            prop_assert!(Machine::parse(&damaged).unwrap_err().to_string().contains("cut short or damaged"));
        }
    }
}

#[test]
fn a_code_that_was_handed_out_still_reads() {
    assert_eq!(
        Machine::parse("machine-48f03l1eaqf5rzp").ok(),
        Strategy::GenerousTitForTat.machine()
    );
}

#[test]
fn an_impossible_machine_is_refused_by_its_mood() {
    let fine = Mood::new(50, [0; 4]);
    for (moods, cause) in [
        (vec![], "from 1 to 40 moods"),
        (vec![fine; 41], "not 41"),
        (vec![fine, Mood::new(101, [0; 4])], "Mood 2 cooperates more"),
        (vec![Mood::new(0, [0, 0, 1, 0])], "Mood 1 leads to"),
    ] {
        assert!(Machine::new(moods).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn a_copy_of_a_built_in_machine_lays_its_cards_with_the_same_luck() {
    let game = rounds(["CCDCDDCCCDCCDDDCCCCD", "CDDCCDCDDDCCCDCCDCDC"]).repeat(5);
    let mut copied = Vec::new();
    for &strategy in Strategy::ALL {
        let Some(machine) = strategy.machine() else { continue };
        let [own, copy] = [Entrant::BuiltIn(strategy), Entrant::parse(&machine.code()).unwrap()]
            .map(|entrant| entrant.explain(7, Payoffs::ORIGINAL, None, &game));
        assert_eq!((own.len(), own), (100, copy));
        copied.push(strategy.id());
    }
    for id in "tit-for-tat grudger win-stay-lose-shift generous-tit-for-tat tit-for-two-tats prober"
        .split(' ')
    {
        assert!(copied.contains(&id), "{id}");
    }
}

#[test]
fn a_machine_plays_anywhere_without_the_script_engine() {
    let machine = Strategy::Prober.machine().unwrap();
    let (code, file) = (machine.code(), machine.named("Ada’s").unwrap().to_file());
    let own = Entrant::Script(Script::from_file("ada.rhai", file.as_bytes()).unwrap());
    let against = |entrant| cards([entrant, &built_in("alternator")], "rounds=9", &NoScripts);
    assert_eq!(against(&own), against(&built_in("prober")));

    let mut keys = Keys::default();
    Experiment::write_entrants(&[own.clone(), Entrant::parse(&code).unwrap()], &mut keys);
    let both = experiment(&keys.to_string());
    assert!(!both.has_script() && both.entrants()[0] == own);
    assert_eq!(League::play(&both, &NoScripts, &mut |_| {}).standings.len(), 2);

    let deal = |seat: &str| {
        let keys = Keys::parse(&format!("seats=human,{seat}&seed=1&moves=c,c,c,d")).unwrap();
        Deal::new(&Record::read(&keys, 0).unwrap(), &NoScripts)
    };
    assert_eq!(deal(&code), deal("prober"));
    assert_ne!(deal(&code), deal("zd-extort-2"));
}

#[test]
fn a_damaged_machine_is_named_and_the_rest_play() {
    let league = league("entrants=script1,defector&name1=Ada&script1=machine-123");
    assert_eq!(
        league.stopped[0].reason,
        "Ada could not start. The machine’s code is cut short or damaged."
    );
    assert_eq!(league.standings.len(), 1);
}

#[test]
fn a_machine_explains_each_card_by_its_moods() {
    let explain = |id, lines| built_in(id).explain(1, Payoffs::AXELROD, Some(3), &rounds(lines));
    let sentences =
        |id, lines| explain(id, lines).into_iter().map(|it| it.sentence).collect::<Vec<_>>();
    assert_eq!(
        sentences("grudger", ["CCDD", "CDCC"]),
        [
            "It opened in mood 1, where it always cooperates.",
            "After you cooperated, it stayed in mood 1, where it always cooperates.",
            "After you defected, it went from mood 1 to mood 2, where it always defects.",
            "Whatever you laid, it stayed in mood 2, where it always defects.",
        ]
    );
    let moods = |id| explain(id, ["CDD", "DDC"]).iter().map(|it| it.mood).collect::<Vec<_>>();
    assert_eq!(moods("evolved-fsm-16"), [Some(0), Some(1), Some(3)]);
    assert_eq!(moods("zd-extort-2"), [None; 3]);
    let chancy = &sentences("zd-extort-2", ["CC", "DC"])[1];
    assert!(
        chancy.starts_with("After you alone defected, it cooperates 50% of the time."),
        "{chancy}"
    );
    assert_eq!(sentences("alexei", ["CCD", "CCC"])[2], "It knew that the game was about to end.");
}
