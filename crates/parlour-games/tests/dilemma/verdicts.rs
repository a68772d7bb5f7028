//! A winner is named only where another seed would name the same one.

use parlour_games::dilemma::NoScripts;
use parlour_games::dilemma::lab::{Answer, Job, PRESETS, Report};

use crate::league;

fn verdict(job: Job, fragment: &str) -> String {
    job.investigate(fragment, &NoScripts, &mut |_| {}).unwrap().verdict
}

/// The names that stand between `before` and `after` in the verdicts of twenty seeds.
fn named(job: Job, fragment: &str, [before, after]: [&str; 2]) -> Vec<String> {
    let name = |seed| {
        let verdict = verdict(job, &format!("{fragment}&seed={seed}"));
        let name = verdict.split_once(before)?.1.split_once(after)?.0;
        (!name.contains("too ")).then(|| name.to_owned())
    };
    (1..=20).filter_map(name).collect()
}

const LEAGUE: [&str; 2] = ["", " came top"];
const NOISY: [&str; 2] = ["misplayed: ", "."];
const INFINITE: [&str; 2] = ["", " ends with"];
const SMALL: [&str; 2] = ["In a small one, ", " won"];

#[test]
fn a_lead_that_changes_with_the_seed_is_not_called_a_win() {
    // Each treats the other and the coin alike, so only luck parts them.
    let level =
        "entrants=tit-for-tat,two-tits-for-tat,hard-tit-for-tat,random&payoffs=3,1,3,1&rounds=30";
    let tops: Vec<String> = (1..=20)
        .map(|seed| league(&format!("{level}&seed={seed}")).standings[0].id.clone())
        .collect();
    assert!(tops.iter().any(|top| *top != tops[0]));
    for (job, phrase) in [
        (Job::League, LEAGUE),
        (Job::Sweep, NOISY),
        (Job::Evolution, INFINITE),
        (Job::Evolution, SMALL),
    ] {
        let mut names =
            named(job, &format!("{level}&runs=20&population=20&generations=40"), phrase);
        names.dedup();
        assert!(names.len() <= 1, "{job:?}: {names:?}");
    }
}

#[test]
fn a_real_lead_is_named_at_every_seed() {
    let uneven =
        "entrants=cooperator,defector&rounds=30&noise=0.05&payoffs=3,0,5,1&runs=20&population=20";
    for (job, phrase) in [
        (Job::League, LEAGUE),
        (Job::Sweep, NOISY),
        (Job::Evolution, INFINITE),
        (Job::Evolution, SMALL),
    ] {
        assert_eq!(named(job, uneven, phrase), ["Defector"; 20], "{job:?}");
    }
    assert!(verdict(Job::League, PRESETS[1].fragment).starts_with("Defector came top"));
    assert!(verdict(Job::Evolution, PRESETS[3].fragment).starts_with("Tit for Tat ends with"));
}

#[test]
fn one_game_names_a_winner_only_if_it_has_no_luck() {
    let one = "entrants=cooperator,defector&games=1&runs=9&population=9";
    assert!(verdict(Job::League, one).starts_with("Defector came top"));
    for luck in ["noise=0.05", "rounds=hidden", "entrants=random,defector"] {
        assert!(
            verdict(Job::League, &format!("{one}&{luck}")).contains("too few to name a winner")
        );
        assert!(verdict(Job::Evolution, &format!("{one}&{luck}")).starts_with("Too few games"));
    }
    assert!(
        verdict(Job::Sweep, one)
            .contains("mistakes: Defector. With one card in five misplayed: one game is too few")
    );
}

#[test]
fn exact_ties_share_a_rank_in_any_order_of_entry() {
    let all = "Cooperator, Davis, Grudger and Tit for Tat";
    for ids in ["tit-for-tat,grudger,cooperator,davis", "davis,cooperator,tit-for-tat,grudger"] {
        let fragment = format!("entrants={ids}&rounds=20&runs=20&population=8");
        let findings = Job::League.investigate(&fragment, &NoScripts, &mut |_| {}).unwrap();
        assert!(findings.verdict.starts_with(&format!("{all} came top in a tie")));
        let Answer::League(shown, _) = findings.answer else { panic!() };
        assert_eq!(shown.standings[0].id, "cooperator");
        assert!(league(&fragment).rows()[1..].iter().all(|row| row[0] == "1"));
        assert!(
            verdict(Job::Sweep, &fragment).contains(&format!("mistakes: a tie between {all}."))
        );
        let evolved = verdict(Job::Evolution, &fragment);
        assert!(evolved.starts_with(&format!("{all} tie, with 25% each")), "{evolved}");
        assert!(evolved.contains("no clear winner"), "{evolved}");
    }
}

#[test]
fn named_payoffs_are_called_what_they_are() {
    let remark = |id| crate::experiment(&format!("payoffs={id}")).payoffs().remark();
    assert_eq!(["original", "axelrod"].map(remark), [None; 2]);
    assert!(remark("Stag-Hunt").unwrap().starts_with("This is a Stag Hunt"));
    assert!(remark("chicken").unwrap().starts_with("This is Chicken"));
    assert!(remark("1,2,3,4").unwrap().starts_with("Not a dilemma"));

    // Against a cooperator and a defector, what pays is what each remark says.
    let best_replies = |id| {
        let league = crate::league(&format!("entrants=cooperator,defector&rounds=1&payoffs={id}"));
        let place = |id| league.standings.iter().position(|row| row.id == id).unwrap();
        let earned = |own, other| league.standings[place(own)].against[place(other)];
        ["cooperator", "defector"].map(|other| {
            if earned("cooperator", other) > earned("defector", other) { 'C' } else { 'D' }
        })
    };
    assert_eq!(["stag-hunt", "chicken"].map(best_replies), [['C', 'D'], ['D', 'C']]);
}
