//! People's spreadsheets and programs depend on these names.

use parlour_games::dilemma::NoScripts;
use parlour_games::dilemma::lab::{Evolution, Report, Sweep};
use serde_json::Value;

use crate::{experiment, league};

const SMALL: &str = "entrants=cooperator&rounds=2&runs=1&generations=1";

/// An object's fields in alphabetical order, each with those of what it holds.
fn shape(value: &Value) -> String {
    match value {
        Value::Array(items) => items.first().map(shape).unwrap_or_default(),
        Value::Object(fields) => {
            let mut names: Vec<_> =
                fields.iter().map(|(name, value)| format!("{name}{}", shape(value))).collect();
            names.sort();
            format!("({})", names.join(" "))
        }
        _ => String::new(),
    }
}

fn assert_names(report: &impl Report, header: &str, fields: &str) {
    assert_eq!(report.to_csv().lines().next(), Some(header));
    assert_eq!(shape(&serde_json::from_str(&report.to_json(&experiment(SMALL))).unwrap()), fields);
}

#[test]
fn the_league_keeps_its_names() {
    assert_names(
        &league(SMALL),
        "rank,id,name,score_per_round,low_95,high_95,total_score,rounds,wins,draws,losses,cooperation_rate,against cooperator",
        "(experiment rounds_played standings(against cooperation_rate draws id losses margin name rank rounds score_per_round total_score wins) stopped version)",
    );
}

#[test]
fn evolution_keeps_its_names() {
    let evolution = Evolution::run(&experiment(SMALL), &NoScripts, &mut |_| {});
    assert_names(
        &evolution,
        "measure,generation,Cooperator",
        "(experiment moran(generations shares) replicator(generations shares) stopped strategies(fixations id mean_share name wins) version)",
    );
    let mut measures: Vec<String> =
        evolution.rows()[1..].iter().map(|row| row[0].clone()).collect();
    measures.dedup();
    assert_eq!(
        measures.join(" "),
        "replicator_share moran_share moran_wins moran_fixations moran_mean_share"
    );
}

#[test]
fn the_sweep_keeps_its_names() {
    assert_names(
        &Sweep::run(&experiment(SMALL), &NoScripts, &mut |_| {}).unwrap(),
        "noise,rank,id,name,score_per_round",
        "(experiment noise stopped strategies(id name ranks scores) version)",
    );
}
