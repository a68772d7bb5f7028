//! Backups and the saves inside them. An import is whole or nothing, and can be exported again.

#![no_main]

use std::collections::BTreeMap;

use parlour_games::store::{Save, Shelf, Storage, Tally};

#[derive(Default)]
struct Memory(BTreeMap<String, String>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        self.0.insert(key.to_owned(), text.to_owned());
        true
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut shelf = Shelf::new(Memory::default());
    let empty = shelf.export();
    if shelf.import(text).is_err() {
        return assert_eq!(shelf.export(), empty);
    }
    Tally::count(Save::list(&mut shelf, "").iter().map(|(_, save)| save));
    Shelf::new(Memory::default()).import(&shelf.export()).unwrap();
});
