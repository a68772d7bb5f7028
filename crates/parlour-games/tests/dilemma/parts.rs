//! A run has the same digits however it is split, and the same as in earlier releases.

use parlour_games::dilemma::lab::{Answer, Findings, Job, Part, Share};
use parlour_games::dilemma::{Host, NoScripts};

const JOBS: [Job; 3] = [Job::League, Job::Sweep, Job::Evolution];

/// Each part goes through JSON, as if from another worker, and the last comes back first.
fn parts(job: Job, fragment: &str, of: usize, host: &dyn Host) -> Vec<Part> {
    let mut parts = Vec::new();
    for stage in 0..job.stages() {
        let play = |index| {
            let part = job.part(fragment, Share { stage, index, of }, &parts, host, &mut |_| {});
            serde_json::from_str(&serde_json::to_string(&part.unwrap()).unwrap()).unwrap()
        };
        let played: Vec<Part> = (0..of).rev().map(play).collect();
        parts.extend(played);
    }
    parts
}

fn finish(job: Job, fragment: &str, parts: &[Part], host: &dyn Host) -> Findings {
    job.finish(fragment, parts, host, &mut |_| {}).unwrap()
}

#[test]
fn any_split_gives_the_same_findings_even_with_a_part_lost() {
    let fragment = "entrants=joss,gradual,tf1,random,adaptive&ending=0.2&games=40&noise=0.05&runs=7&generations=9";
    for job in JOBS {
        let whole = finish(job, fragment, &[], &NoScripts);
        for of in [1, 2, 3, 16] {
            let parts = parts(job, fragment, of, &NoScripts);
            assert_eq!(finish(job, fragment, &parts, &NoScripts), whole, "{job:?} in {of}");
            assert_eq!(finish(job, fragment, &parts[1..], &NoScripts), whole, "{job:?} in {of}");
        }
    }
}

#[test]
fn parts_hold_all_the_work() {
    let [played, other] = [1, 2]
        .map(|seed| format!("entrants=joss,random&rounds=9&runs=5&generations=9&seed={seed}"));
    // With no game or run left to play, another seed makes no difference.
    for job in JOBS {
        let csv = |fragment, parts| match finish(job, fragment, parts, &NoScripts).answer {
            Answer::League(_, files) | Answer::Sweep(_, files) | Answer::Evolution(_, files) => {
                files.csv
            }
            other => panic!("{other:?}"),
        };
        let parts = parts(job, &played, 2, &NoScripts);
        assert_eq!(csv(&other, &parts), csv(&played, &[]));
        assert_ne!(csv(&other, &[]), csv(&played, &[]));
    }
}

/// The second script fails only against the first, which a whole run has stopped by then.
#[cfg(feature = "scripts")]
#[test]
fn the_same_scripts_are_stopped_for_the_same_reasons_in_any_split() {
    let host = &parlour_games::dilemma::Sandbox::default();
    let fragment = "entrants=cooperator,script1,script2,grudger&rounds=4&games=2&runs=2&generations=3&self=0\
        &script1=if round == 4 { throw 1 } else { D }\
        &script2=if round == 2 { if theirs[0] == D { throw 2 } } C";
    for job in [Job::League, Job::Evolution, Job::Sweep] {
        let whole = finish(job, fragment, &[], host);
        if let Answer::League(league, _) = &whole.answer {
            assert_eq!((league.stopped.len(), league.standings.len()), (1, 3));
        }
        for of in [2, 3] {
            assert_eq!(finish(job, fragment, &parts(job, fragment, of, host), host), whole);
        }
    }
}

#[test]
fn the_thirty_still_score_what_they_did() {
    let league = crate::league("rounds=40&games=3&noise=0.05&seed=5");
    let totals: Vec<i64> = league.standings.iter().map(|row| row.total_score).collect();
    assert_eq!(
        totals,
        [
            656175, 641300, 632475, 631400, 614575, 601725, 597125, 595750, 594475, 592375, 581100,
            569525, 568125, 552925, 552825, 539675, 536650, 529325, 527875, 526300, 524225, 523700,
            515950, 514300, 501400, 489025, 474800, 457450, 450725, 450725
        ]
    );
}
