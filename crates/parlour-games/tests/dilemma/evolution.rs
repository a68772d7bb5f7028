use parlour_games::dilemma::NoScripts;
use parlour_games::dilemma::lab::{Evolution, PRESETS};

use crate::experiment;

fn evolve(fragment: &str) -> Evolution {
    Evolution::run(&experiment(fragment), &NoScripts, &mut |_| {})
}

/// The chance that one individual of the first strategy takes over a population of `size`.
fn closed_form([[a, b], [c, d]]: [[f64; 2]; 2], size: u32) -> f64 {
    let n = f64::from(size);
    let ratios = (1..size).map(f64::from).scan(1.0, |product, i| {
        *product *= (c * i + d * (n - i - 1.0)) / (a * (i - 1.0) + b * (n - i));
        Some(*product)
    });
    1.0 / (1.0 + ratios.sum::<f64>())
}

fn assert_rate(hits: u32, runs: u32, expected: f64) {
    let (found, runs) = (f64::from(hits) / f64::from(runs), f64::from(runs));
    let error = (expected * (1.0 - expected) / runs).sqrt();
    assert!((found - expected).abs() < 3.5 * error, "{found} against {expected}");
}

#[test]
fn the_moran_fixation_rate_matches_the_closed_form() {
    for (setup, scores) in [
        ("entrants=cooperator,defector&payoffs=1,1,1,1", [[1.0, 1.0], [1.0, 1.0]]),
        ("entrants=defector,cooperator&payoffs=3,0,5,1", [[1.0, 5.0], [0.0, 3.0]]),
        ("entrants=tit-for-tat,defector&payoffs=3,0,5,1", [[3.0, 0.9], [1.4, 1.0]]),
    ] {
        let evolution =
            evolve(&format!("{setup}&rounds=10&shares=1,9&population=10&mutation=0&runs=10000"));
        let [invader, resident] = &evolution.strategies[..] else { panic!() };
        assert_eq!(invader.fixations + resident.fixations, 10_000);
        assert_rate(invader.fixations, 10_000, closed_form(scores, 10));
    }
}

#[test]
fn a_replicator_step_multiplies_each_share_by_its_relative_score() {
    // At half and half the two earn 1.5 and 3, and it is the same with every payoff 9 lower.
    for payoffs in ["3,0,5,1", "-6,-9,-4,-8"] {
        let evolution = evolve(&format!("entrants=cooperator,defector&payoffs={payoffs}&runs=1"));
        assert!((evolution.replicator.shares[1][0] - 1.0 / 3.0).abs() < 1e-12);
    }
}

#[test]
fn only_mutation_brings_in_an_absent_strategy() {
    let fragment = "entrants=cooperator,defector&shares=1,0&runs=20&population=30&mutation=";
    assert_eq!(evolve(&format!("{fragment}0")).strategies[0].fixations, 20);
    assert_eq!(evolve(&format!("{fragment}0.01")).strategies[1].wins, 20);
}

#[test]
fn shares_add_up_even_where_nobody_earns_and_long_runs_are_sampled() {
    let evolution =
        evolve("entrants=bully,random,davis&payoffs=0,0,0,0&generations=1001&runs=2&population=2");
    for timeline in [evolution.replicator, evolution.moran] {
        assert!(timeline.generations.len() <= 202 && timeline.generations.ends_with(&[1001]));
        assert!(
            timeline.shares.iter().all(|shares| (shares.iter().sum::<f64>() - 1.0).abs() < 1e-9)
        );
    }
}

#[test]
fn the_invasion_preset_teaches_what_it_claims() {
    let evolution = evolve(PRESETS[3].fragment);
    assert!((30..95).contains(&evolution.strategies[2].wins));
    let shares = evolution.replicator.shares;
    assert!(shares.iter().any(|shares| shares[2] > 0.6));
    assert!(shares.last().unwrap()[0] > 0.95);
}
