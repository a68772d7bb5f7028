//! Backups and every kind of document inside them. An import is whole or nothing, and can be exported again.

#![no_main]

use std::collections::BTreeMap;

use parlour_games::dilemma::table::Statistics;
use parlour_games::dilemma::{Draft, Saved};
use parlour_games::solitaire::Bests;
use parlour_games::store::{Save, Shelf, Tally};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut shelf = Shelf::new(BTreeMap::new());
    let empty = shelf.export();
    if shelf.import(text).is_err() {
        return assert_eq!(shelf.export(), empty);
    }
    Tally::count(Save::list(&mut shelf, "").iter().map(|(_, save)| save));
    Saved::all(&mut shelf);
    Draft::others(&mut shelf, "");
    Statistics::load(&mut shelf).rows(None, false);
    Bests::load(&mut shelf);
    Shelf::new(BTreeMap::new()).import(&shelf.export()).unwrap();
});
