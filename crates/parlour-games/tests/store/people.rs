//! Names, the agreement on the coach and resignations, between tabs and backups.

use parlour_games::store::SavedGame;

use crate::browser::{Tab, keys};
use crate::memory::Memory;

const PEOPLE: &str = "seats=human,human&seed=1";

fn stored(memory: &Memory, key: &str) -> Option<String> {
    let [game] = &SavedGame::list(&mut memory.shelf(), "nim")[..] else { panic!("not one game") };
    keys(&game.latest().link).get(key).map(str::to_owned)
}

#[test]
fn names_and_the_agreement_outlast_a_tab_that_has_not_heard_of_them() {
    let memory = Memory::default();
    let [mut one, mut other] =
        [(); 2].map(|()| Tab::at(&memory, "nim", &format!("{PEOPLE}&moves=a1")));
    one.reach(&["a1&name1=Ann&coach=off"]);
    assert_eq!((one.later(), other.later()), (None, Some("a1".into())));
    other.reach(&["a1,b1", "a1,b1&name2=Bob"]);
    Tab::at(&memory, "nim", &format!("{PEOPLE}&name1=Old&moves=a1,b1"));
    let elsewhere = Memory::default();
    elsewhere.import_from(&memory);
    for (key, value) in [("name1", "Ann"), ("name2", "Bob"), ("coach", "off"), ("moves", "a1,b1")] {
        assert_eq!(stored(&elsewhere, key).as_deref(), Some(value));
    }
    other.reach(&["a1,b1"]);
    assert_eq!(stored(&memory, "name2"), None);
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
