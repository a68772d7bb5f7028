use super::Cause::*;
use super::Choice;
use crate::quoridor::{Insight, Line};
use crate::session::{Keys, Record};

#[test]
fn a_jump_to_the_wrong_side_is_not_a_missed_jump() {
    let lines = vec![Line { moves: vec!["d5".to_owned()], ..Line::default() }];
    let best = Insight { lines, ..Insight::default() };
    for (played, cause) in [("d4", MissedJump), ("f5", Detour)] {
        let link = format!("position=e4,e5/e5h/0,0/1&seats=human,human&moves={played}");
        let record = Record::from_keys(&Keys::parse(&link).unwrap()).unwrap();
        let choice = Choice::new(&record, 0, [&best, &Insight::default()]).unwrap();
        assert!(super::Cause::of(&choice) == cause, "{played}");
    }
}

#[test]
fn every_habit_names_a_lesson_by_its_id_and_title() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/quoridor/lessons");
    let read = |file: std::io::Result<std::fs::DirEntry>| std::fs::read_to_string(file?.path());
    let lessons: String = std::fs::read_dir(folder).unwrap().flat_map(read).collect();
    let causes = [
        KeptEveryFence,
        WalkedOn,
        LeftRouteOpen,
        SpentFence,
        WeakerFence,
        MissedJump,
        AllowedJump,
        Detour,
        WrongWay,
    ];
    for [.., id, title] in causes.map(super::Cause::words) {
        assert!(lessons.contains(&format!("lesson: {id}\ntitle: {title}\n")), "{id}");
    }
}
