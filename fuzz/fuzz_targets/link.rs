//! Every page's link. Whatever is accepted must come back the same from its canonical form.

#![no_main]

use parlour_games::dilemma::builder::Workbench;
use parlour_games::dilemma::class::Contest;
use parlour_games::dilemma::lab::{Experiment, Grid};
use parlour_games::quoridor::Position;
use parlour_games::registry::{IDS, open_link};
use parlour_games::session::{Keys, Screen};

fn again(keys: &Keys) -> Keys {
    Keys::parse(&keys.to_string()).unwrap()
}

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    let Ok(keys) = Keys::parse(fragment) else { return };
    for game in IDS {
        if let Ok(opened) = open_link(game, &keys) {
            assert_eq!(open_link(game, &again(&opened.0)), Ok(opened));
        }
    }
    Screen::<Position>::read(&keys).ok();
    Grid::read(&keys, None).ok();
    if let Ok(contest) = Contest::read(&keys) {
        let reopened = Contest::read(&again(&contest.to_keys())).unwrap();
        assert_eq!(reopened.to_keys(), contest.to_keys());
    }
    let (mut bench, mut reopened) = (Workbench::default(), Workbench::default());
    if bench.open(&keys).is_ok() {
        reopened.open(&again(&bench.to_keys())).unwrap();
        assert_eq!((reopened.work, reopened.class), (bench.work, bench.class));
    }
    if let Ok(experiment) = Experiment::read(&keys) {
        assert_eq!(Experiment::read(&again(&experiment.to_keys())), Ok(experiment));
    }
});
