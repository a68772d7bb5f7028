//! What each release stored. The samples were written by the product, and never change.

use std::collections::BTreeMap;

use parlour_games::dilemma::table::Statistics;
use parlour_games::dilemma::{Draft, Saved};
use parlour_games::store::{Save, SavedGame, Storage, fingerprint};

use crate::browser::{Tab, save_of};
use crate::memory::Memory;

pub(crate) const BACKUP: &str = include_str!("samples/backup-1.json");

pub(crate) fn storage(json: &str) -> Memory {
    let mut memory = Memory::default();
    let entries: BTreeMap<String, String> = serde_json::from_str(json).unwrap();
    entries.iter().for_each(|(key, text)| _ = memory.set(key, text));
    memory
}

/// A browser's storage, with a duplicate in each of the five games.
pub(crate) fn version_1() -> Memory {
    storage(include_str!("samples/storage-1.json"))
}

/// The same, after it was migrated and its finished game of Matches was cleared.
pub(crate) fn version_2() -> Memory {
    storage(include_str!("samples/storage-2.json"))
}

pub(crate) fn backup_of(entries: &BTreeMap<String, String>) -> String {
    let entries = Vec::from_iter(entries);
    serde_json::json!({ "format": "parlour-backup", "version": 1, "entries": entries }).to_string()
}

fn assert_whole(memory: &Memory) {
    assert_eq!(memory.games("nim"), ["a1,b1,c1"]);
    assert_eq!(memory.games("quoridor"), ["e2,e8,e3h"]);
    assert_eq!(
        memory.games("solitaire"),
        ["", "d2-d4,f3-d3,e1-e3", "d3-b3,d5-d3,e3-c3,b3-d3,d2-d4"]
    );
    assert_eq!(memory.games("dilemma"), ["c,c,c,c,c,c,d / c,c,c,c,c,c,c", "c,d", "c,d"]);
    let records = ["matches", "solitaire", "dilemma"].map(|game| memory.record(game));
    assert_eq!(records, [[0, 0, 1], [1, 0, 0], [0, 1, 0]]);

    let shelf = &mut memory.shelf();
    let has_script =
        |(_, save): &&(String, Save)| save.link.contains("script2=if%20round%20%3E%2041");
    assert_eq!(Save::list(shelf, "dilemma").iter().filter(has_script).count(), 2);
    let rows = Statistics::load(shelf).rows(None, false);
    assert_eq!((rows[0].name.as_str(), rows[0].results, rows[0].score), ("Ann", [0, 1, 0], 1750));
    assert_eq!((Saved::all(shelf).len(), Draft::others(shelf, "").len()), (1, 1));
    assert_eq!((shelf.take_notices(), shelf.aside_count()), (vec![], 0));
}

#[test]
fn version_1_opens_whole_with_its_duplicates_merged_even_in_a_full_store() {
    for is_full in [false, true] {
        let memory = version_1();
        memory.quota.set(is_full.then(|| memory.size()));
        assert_whole(&memory);
        assert_eq!(memory.games("matches"), ["1,1,3 / 2,3"]);
        assert!(
            memory.entries().keys().all(|key| !key.contains("/open/") && !key.contains("/done/"))
        );
    }
}

#[test]
fn version_2_opens_whole() {
    let memory = version_2();
    assert_whole(&memory);
    assert_eq!(memory.entries(), version_2().entries());
}

#[test]
fn a_backup_of_version_1_adds_nothing_to_the_browser_that_made_it() {
    let backup = backup_of(&version_1().entries());
    for memory in [version_1(), version_2(), Memory::default()] {
        for _ in 0..2 {
            memory.shelf().import(&backup).unwrap();
            assert_whole(&memory);
        }
    }
}

#[test]
fn backups_of_version_1_merge_in_either_order() {
    let part = |is_older: bool| {
        let mut entries = version_1().entries();
        entries.retain(|_, text| text.contains("\"moves\":1,") == is_older);
        backup_of(&entries)
    };
    for order in [[true, false], [false, true]] {
        let (memory, other) = (Memory::default(), version_2());
        order.into_iter().for_each(|is_older| _ = memory.shelf().import(&part(is_older)).unwrap());
        assert_whole(&memory);
        other.import_from(&memory);
        assert_whole(&other);
    }
}

#[test]
fn an_address_of_version_1_is_an_old_link_to_its_game() {
    let memory = version_1();
    assert_eq!(Tab::at(&memory, "solitaire", "moves=d2-d4").later().unwrap(), "d2-d4,f3-d3,e1-e3");
    assert_eq!(
        Tab::at(&memory, "nim", "seats=human,human&seed=11&moves=a1").later().unwrap(),
        "a1,b1,c1"
    );
    assert_whole(&memory);
}

#[test]
fn a_version_1_backup_keeps_what_was_undone() {
    let memory = Memory::default();
    assert_eq!(memory.shelf().import(BACKUP).unwrap().added, 3);
    let saves = Save::list(&mut memory.shelf(), "");
    let mut expected = save_of("nim", "seed=7&moves=a2,c1|a1,b1");
    (expected.updated, expected.summary) =
        (1_798_168_800_000, "You v Level 1, 2 moves.".to_owned());
    assert_eq!(saves[0].1, expected);
    assert_eq!(saves[1].1.score.as_ref().unwrap().opponent, "Classic");
    assert_eq!(fingerprint("a"), "af63dc4c8601ec8c");
}

#[test]
fn a_solution_being_played_again_stays_a_game_of_its_own() {
    let mut memory = version_1();
    let (_, solved) =
        memory.entries().into_iter().find(|(key, _)| key.contains("solitaire/done")).unwrap();
    let mut again: serde_json::Value =
        serde_json::from_str(&solved.replace(",e3-c3,b3-d3,d2-d4", "")).unwrap();
    let save = &mut again["data"];
    (save["finished"], save["score"], save["updated"]) = (false.into(), ().into(), u64::MAX.into());
    memory.set("parlour/game/solitaire/open/1", &again.to_string());
    let (backup, other) = (memory.shelf().export(), Memory::default());
    memory.shelf().import(&backup).unwrap();
    other.import_from(&memory);
    for browser in [memory, other] {
        assert_eq!(
            browser.games("solitaire")[2..],
            ["d3-b3,d5-d3", "d3-b3,d5-d3,e3-c3,b3-d3,d2-d4"]
        );
    }
}

#[test]
fn statistics_that_outlived_their_games_are_not_doubled_when_those_come_back() {
    let (memory, backup) = (version_1(), backup_of(&version_1().entries()));
    let shelf = &mut memory.shelf();
    let games = SavedGame::list(shelf, "dilemma");
    SavedGame::clear(shelf, &games);
    Statistics::load(shelf);
    shelf.import(&backup).unwrap();
    assert_whole(&memory);
}
