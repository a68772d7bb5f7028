use super::Cause::*;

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
