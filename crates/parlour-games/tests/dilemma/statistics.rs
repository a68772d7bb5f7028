use parlour_games::dilemma::table::{Statistics, Table};
use parlour_games::dilemma::{Card, NoScripts};
use parlour_games::store::Shelf;

use crate::memory::Memory;
use crate::table::Room;

fn finished(fragment: &str) -> Table {
    let mut room = Room::new(fragment);
    room.finish(Card::Defect, &NoScripts);
    room.table
}

/// A shelf on which these games of `table` have been counted.
fn counted(table: &Table, games: &[usize]) -> Shelf {
    let mut shelf = Shelf::new(Memory::default());
    Statistics::default().count(&mut shelf, table, games);
    shelf
}

fn results(shelf: &mut Shelf, table: Option<&Table>, secret: bool) -> Vec<String> {
    let rows = Statistics::load(shelf).rows(table, secret);
    rows.iter().map(|row| format!("{} {:?}", row.name, row.results)).collect()
}

#[test]
fn tabs_and_backups_add_up_and_count_each_game_once() {
    let run = finished("seats=defector,cooperator&games=3");
    let shelf = &mut counted(&run, &[0]);
    Statistics::default().count(shelf, &run, &[0, 1]);
    assert_eq!(results(shelf, None, false), ["Cooperator [0, 0, 2]", "Defector [2, 0, 0]"]);

    shelf.import(&counted(&run, &[0, 1, 2]).export()).unwrap();
    shelf.import(&counted(&finished("seats=human,defector"), &[0]).export()).unwrap();
    let merged = ["Guest [0, 1, 0]", "Cooperator [0, 0, 3]", "Defector [3, 1, 0]"];
    assert_eq!(results(shelf, None, false), merged);

    Statistics::load(shelf).reset(shelf);
    assert!(Statistics::load(shelf).is_empty());
}

#[test]
fn the_strategy_drawn_is_credited_but_not_named_before_the_guess() {
    let game = finished("seed=1");
    let shelf = &mut counted(&game, &[0]);
    assert_eq!(results(shelf, Some(&game), true), ["Guest [1, 0, 0]", "Auto Selection [0, 0, 1]"]);
    assert_eq!(results(shelf, Some(&game), false), ["Guest [1, 0, 0]", "Davis [0, 0, 1]"]);

    let run = finished("seats=auto,auto&games=300");
    let rows = results(&mut counted(&run, &Vec::from_iter(0..300)), None, false);
    assert!(rows.len() == 30 && rows.iter().all(|row| !row.contains("Auto")), "{rows:?}");
}

#[test]
fn a_person_is_kept_apart_from_a_strategy_of_the_same_name() {
    let shelf = &mut counted(&finished("seats=human,grudger&name=Grudger&seed=1"), &[0]);
    assert_eq!(results(shelf, None, false), ["Grudger (person) [1, 0, 0]", "Grudger [0, 0, 1]"]);
    let rows = Statistics::load(shelf).rows(None, false);
    assert_eq!((rows[1].rounds, rows[1].cooperations, rows[1].score), (7, 1, 300));
}
