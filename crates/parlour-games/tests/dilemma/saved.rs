use std::collections::BTreeMap;

use parlour_games::dilemma::table::Statistics;
use parlour_games::dilemma::{Saved, Script};
use parlour_games::store::{Shelf, Storage};

#[derive(Default)]
struct Memory(BTreeMap<String, String>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }
    fn set(&mut self, key: &str, text: &str) -> bool {
        self.0.insert(key.into(), text.into());
        true
    }
    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }
    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }
}

fn mine(source: &str) -> Script {
    Script::new("Mine", source).unwrap()
}

fn listing(shelf: &mut Shelf) -> Vec<String> {
    let line = |saved: Saved| format!("{}: {}", saved.script.name(), saved.script.body());
    Saved::all(shelf).into_iter().map(line).collect()
}

#[test]
fn a_link_or_a_file_never_replaces_a_saved_strategy_or_doubles_it() {
    let shelf = &mut Shelf::new(Memory::default());
    for source in ["C", "D", "// name: Mine\nC\n", "D"] {
        Saved::keep(shelf, mine(source), None);
    }
    assert_eq!(listing(shelf), ["Mine: C", "Mine (2): D"]);
}

#[test]
fn an_edit_replaces_its_original_but_not_another_tabs_edit() {
    let shelf = &mut Shelf::new(Memory::default());
    let original = Saved::keep(shelf, mine("C"), None);
    Saved::keep(shelf, mine("C"), Some(&original));
    Saved::keep(shelf, mine("D"), Some(&original));
    assert_eq!(listing(shelf), ["Mine: D"]);
    Saved::keep(shelf, mine("theirs[-1]"), Some(&original));
    assert_eq!(listing(shelf), ["Mine: D", "Mine (2): theirs[-1]"]);
}

#[test]
fn the_first_stored_formats_still_load() {
    let mut storage = Memory::default();
    storage.set("parlour/strategy/1", r#"{"version":1,"data":{"name":"Mine","source":"C"}}"#);
    storage.set("parlour/strategy/2", r#"{"version":1,"data":{"name":"","source":"C"}}"#);
    storage.set(
        "parlour/statistics/dilemma",
        r#"{"version":1,"data":{"players":[{"name":"Ada","results":[1,0,0],"rounds":6,"cooperations":5,"score":1575}]}}"#,
    );
    let shelf = &mut Shelf::new(storage);
    assert_eq!((listing(shelf), shelf.aside_count()), (vec!["Mine: C".to_owned()], 1));
    assert_eq!(shelf.load::<Statistics>("dilemma").unwrap().players[0].score, 1575);
}
