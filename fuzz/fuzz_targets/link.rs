//! Every page's link. Whatever is accepted must come back the same from its canonical form.

#![no_main]

use parlour_games::dilemma::lab::Experiment;
use parlour_games::dilemma::{NoScripts, table};
use parlour_games::session::{Game, Keys, Record, Session};
use parlour_games::{matches, nim, quoridor, solitaire};

fn again(keys: &Keys) -> Keys {
    Keys::parse(&keys.to_string()).unwrap()
}

fn open<G: Game>(keys: &Keys) {
    let Ok(record) = Record::<G>::from_keys(keys) else { return };
    let session = Session::new(record);
    let reopened = Session::new(Record::<G>::from_keys(&again(&session.link())).unwrap());
    assert_eq!((reopened.save(0), reopened.status()), (session.save(0), session.status()));
    for step in session.position().legal_moves().into_iter().take(8) {
        session.position().play(step).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    let Ok(keys) = Keys::parse(fragment) else { return };
    open::<matches::Matches>(&keys);
    open::<nim::Nim>(&keys);
    open::<solitaire::Position>(&keys);
    open::<quoridor::Position>(&keys);
    if let Ok((link, outcome)) = table::replay(&keys, &NoScripts) {
        assert_eq!(table::replay(&Keys::parse(&link).unwrap(), &NoScripts), Ok((link, outcome)));
    }
    if let Ok(experiment) = Experiment::read(&keys) {
        assert_eq!(Experiment::read(&again(&experiment.to_keys())), Ok(experiment));
    }
});
