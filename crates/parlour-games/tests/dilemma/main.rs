//! The prisoner's dilemma, through its public interface.

#[cfg(feature = "scripts")]
mod advice;
mod builder;
mod catalogue;
mod class;
mod evolution;
mod exports;
mod grid;
mod league;
mod machines;
#[path = "../support/memory.rs"]
mod memory;
mod parsers;
mod parts;
mod presets;
mod saved;
#[cfg(feature = "scripts")]
mod scripts;
mod statistics;
mod story;
mod strategies;
mod table;
mod two_people;
mod verdicts;

use parlour_games::dilemma::lab::{Experiment, League, Pairing};
use parlour_games::dilemma::{Entrant, Host, NoScripts, Strategy};
use parlour_games::session::Keys;

fn experiment(fragment: &str) -> Experiment {
    Experiment::read(&Keys::parse(fragment).unwrap()).unwrap()
}

fn league(fragment: &str) -> League {
    League::play(&experiment(fragment), &NoScripts, &mut |_| {})
}

fn built_in(id: &str) -> Entrant {
    Entrant::BuiltIn(Strategy::parse(id).unwrap())
}

/// Both sides' cards in the first game of a pairing.
fn cards(pair: [&Entrant; 2], fragment: &str, host: &dyn Host) -> [String; 2] {
    let experiment = experiment(&format!("games=1&{fragment}"));
    Pairing::replay(&experiment, pair, 0, 0..u32::MAX, host, &mut |_| {}).unwrap().game.cards
}

/// The two ids and the two lines of cards of each reference match.
fn reference_matches() -> Vec<[&'static str; 4]> {
    let rows = include_str!("../../../../tests/reference/dilemma-matches.tsv").lines().skip(1);
    rows.map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap()).collect()
}

fn reference_ids() -> Vec<&'static str> {
    let rows = include_str!("../../../../tests/reference/dilemma-strategies.tsv").lines().skip(1);
    rows.map(|row| row.split('\t').next().unwrap()).collect()
}
