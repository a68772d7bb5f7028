//! Names, the agreement on the coach and resignations, between tabs and backups.

use parlour_games::store::SavedGame;

use crate::browser::{Tab, keys};
use crate::formats::{backup_of, storage};
use crate::memory::Memory;

const PEOPLE: &str = "seats=human,human&seed=1";

fn stored(memory: &Memory, key: &str) -> Option<String> {
    let [game] = &SavedGame::list(&mut memory.shelf(), "nim")[..] else { panic!("not one game") };
    keys(&game.latest().link).get(key).map(str::to_owned)
}

fn at(memory: &Memory, more: &str) -> Tab {
    Tab::at(memory, "nim", &format!("{PEOPLE}&{more}"))
}

/// The first name and the agreement that a tab would adopt.
fn terms(tab: &mut Tab) -> String {
    let link = tab.autosave.latest_link(&mut tab.shelf, &tab.save).unwrap();
    ["name1", "coach"].map(|key| link.get(key).unwrap_or("-")).join(" ")
}

#[test]
fn terms_outlast_a_tab_a_reply_or_a_backup_that_has_not_heard_of_them() {
    let (memory, elsewhere) = (Memory::default(), Memory::default());
    let (mut one, mut other) = (at(&memory, "moves=a1"), at(&memory, "moves=a1"));
    one.reach(&["a1&name1=Ann&coach=off"]);
    assert_eq!((terms(&mut other), other.later()), ("Ann off".into(), None));
    assert_eq!(terms(other.reach(&["a1,b1"])), "Ann off");
    assert_eq!(terms(&mut at(&memory, "moves=a1,b1,c1")), "Ann off");
    at(&elsewhere, "name2=Bob&moves=a1,b1,c1,a1");
    memory.import_from(&elsewhere);
    for (key, value) in [("name1", "Ann"), ("name2", "Bob"), ("moves", "a1,b1,c1,a1")] {
        assert_eq!(stored(&memory, key).as_deref(), Some(value));
    }
}

#[test]
fn the_latest_terms_stand_even_when_they_are_withdrawn() {
    let memory = Memory::default();
    at(&memory, "name1=Ann&coach=off&moves=a1,b1");
    let mut tab = at(&memory, "name1=Annie&moves=a1,b1");
    assert_eq!(terms(&mut tab), "Annie off");
    assert_eq!(terms(&mut at(&memory, "name1=Old&moves=a1")), "Annie off");
    tab.reach(&["a1,b1&name1=&coach=on"]);
    assert_eq!(terms(&mut at(&memory, "name1=Ann&coach=off&moves=a1")), " on");
}

#[test]
fn the_sample_opens_whole_from_storage_and_from_a_backup() {
    let (kept, imported) =
        (storage(include_str!("samples/storage-2-people.json")), Memory::default());
    imported.shelf().import(&backup_of(&kept.entries())).unwrap();
    for memory in [kept, imported] {
        assert_eq!(memory.record("nim"), [0, 0, 2]);
        assert_eq!(terms(&mut at(&memory, "moves=a1")), "Ann off");
        assert_eq!(Tab::at(&memory, "nim", "seed=2&moves=a3,b4&resigned=1").later(), None);
        assert_eq!(Tab::at(&memory, "nim", "seed=3&moves=a3,b4").save.redo, ["resigned1"]);
        assert_eq!(memory.games("nim"), ["a1", "a3,b4", "a3,b4"]);
    }
}

#[test]
fn a_resignation_is_the_result_of_its_game_even_if_it_is_undone() {
    let memory = Memory::default();
    let (mut tab, mut other) = (Tab::nim(&memory, "a3,b4"), Tab::nim(&memory, "a3,b4"));
    tab.reach(&["a3,b4&resigned=1"]);
    assert_eq!((memory.record("nim"), other.later()), ([0, 0, 1], Some("a3,b4".into())));
    let next = SavedGame::list(&mut memory.shelf(), "nim")[0].to_resume(&mut memory.shelf());
    assert_eq!(next.unwrap().get("resigned"), None);
    tab.reach(&["a3,b4|resigned1"]);
    assert_eq!(stored(&memory, "resigned"), None);
    tab.reach(&["a3,b4,c5"]);
    let elsewhere = Memory::default();
    elsewhere.import_from(&memory);
    assert_eq!(elsewhere.record("nim"), [0, 0, 1]);
}
