//! Two people at the card table, and the review of a game against a machine.

use std::collections::BTreeMap;

use parlour_games::dilemma::Card::{Cooperate as C, Defect as D};
use parlour_games::dilemma::table::{Event, Phase, Showing, Statistics, explain, likeness, replay};
use parlour_games::dilemma::{NoScripts, Strategy};
use parlour_games::session::Keys;
use parlour_games::store::Shelf;

use crate::table::{Room, record};

const PAIR: &str = "seats=human,human&name=Ann&name2=Bob&fast=1&seed=1";

#[test]
fn the_first_card_is_in_no_link_save_or_view_until_the_second_lands() {
    let seen = [C, D].map(|card| {
        let mut room = Room::new(&format!("{PAIR}&moves=c,d"));
        assert_eq!(room.table.turn(), Some(0));
        room.send(Event::Lay(card));
        let table = &room.table;
        assert_eq!((table.turn(), table.hidden_card()), (Some(1), Some(card)));
        assert_eq!([table.showing(0), table.showing(1)], [Showing::Back, Showing::Nothing]);
        assert_eq!(table.link().to_string(), format!("{PAIR}&moves=c,d"));
        let seen =
            (table.to_save(0), table.outcome(), Statistics::default().rows(Some(table), false));
        room.send(Event::Lay(C));
        assert_eq!(
            (room.table.rounds(), room.table.hidden_card()),
            (&[[C, D], [card, C]][..], None)
        );
        seen
    });
    assert_eq!(seen[0], seen[1]);
    assert_eq!(Room::new(&format!("{PAIR}&moves=c,d,d")).table.hidden_card(), Some(D));
}

#[test]
fn each_person_has_statistics_and_the_game_is_nobodys_result() {
    let mut room = Room::new(&format!("{PAIR}&moves=c,d,d,d,d,d,d,d,d,d,d,d"));
    room.table.play_as("Carol");
    room.finish(D, &NoScripts);
    let table = &room.table;
    assert_eq!(table.outcome(), "Bob beat Ann, 625 to 300, in 7 rounds.");
    let save = table.to_save(0);
    assert!(save.finished && save.score.is_none() && table.stand_ins().is_empty());
    let mut statistics = Statistics::default();
    statistics.count(&mut Shelf::new(BTreeMap::new()), table, &[0]);
    let rows = statistics.rows(None, false);
    let rows: Vec<_> = rows.iter().map(|row| (&*row.name, row.results, row.score)).collect();
    assert_eq!(rows, [("Ann", [0, 0, 1], 300), ("Bob", [1, 0, 0], 625)]);
    assert_eq!(
        [0, 1].map(|side| likeness(table, side)),
        [(Strategy::TitForTat, 7), (Strategy::Defector, 7)]
    );
    assert_eq!(table.rematch(1), record(PAIR));
    assert_eq!(Room::new(&save.link).table.phase(), Phase::Over);
}

#[test]
fn two_people_never_share_a_name() {
    let link = |fragment| replay(&Keys::parse(fragment).unwrap(), &NoScripts).unwrap();
    let (fragment, outcome) = link("seats=human,human&name1=Ann&name2=Ann&seed=1&moves=d,c");
    assert_eq!(outcome, "After 1 round: Ann 325, Other Ann 0.");
    assert_eq!(link(&fragment).1, outcome);
}

#[test]
fn a_written_record_holds_both_peoples_cards() {
    let read =
        |cards| parlour_games::registry::read_record("dilemma", &format!("{PAIR}\n{cards}"), None);
    for cards in ["1. C D\n2. D D\n3. C C", "CDC\nDDC", "c d d d c c"] {
        assert_eq!(read(cards).unwrap().link.get("moves"), Some("c,d,d,d,c,c"), "{cards}");
    }
}

#[test]
fn a_built_strategy_plays_without_the_engine_and_is_explained_by_its_moods() {
    let code = Strategy::Grudger.machine().unwrap().code();
    let table = Room::new(&format!("seats=human,{code}&seed=1&moves=c,d,c,c,c,c,c")).table;
    assert_eq!((table.phase(), table.record().has_script()), (Phase::Over, false));
    let reasons = explain(&table);
    assert_eq!(Vec::from_iter(reasons.iter().map(|it| it.mood.unwrap())), [0, 0, 1, 1, 1, 1, 1]);
    assert!(reasons.iter().zip(table.rounds()).all(|(reason, cards)| reason.card == cards[1]));
}
