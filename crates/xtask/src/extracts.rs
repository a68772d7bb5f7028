//! Cuts out of the puzzle sets and the lessons the little that the front page and the progress page
//! show, so that neither carries a whole set.
//!
//! Each extract is tab-separated text in a script, the one kind of data that a page opened from a
//! file may load. A line starts with its game.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Error, Result};

use crate::frame;
use reading::{Set, WEEKDAYS, lesson_fields};

#[path = "../../parlour-games/src/exercise/reading.rs"]
#[allow(unreachable_pub, reason = "it is public in its own crate")]
mod reading;

/// The games whose dailies are drawn.
const DRAWN: [&str; 2] = ["quoridor", "solitaire"];

/// Writes an extract for each weekday, one of the lessons and ladders, and one of the themes.
pub(crate) fn write(root: &Path) -> Result<()> {
    let (mut days, mut syllabus) = (WEEKDAYS.map(|_| String::new()), String::new());
    let mut themes = String::new();
    for game in frame::game_ids() {
        let folder = root.join("crates/parlour-games/src").join(game);
        for lesson in texts_in(&folder.join("lessons"), |_| true)? {
            syllabus += &lesson_line(game, &lesson);
        }
        for set in texts_in(&folder.join("puzzles"), |name| name == "set")? {
            let set = Set::read(&set)
                .map_err(Error::msg)
                .with_context(|| format!("in {game}'s puzzles"))?;
            syllabus.extend(set.ladder.iter().map(|id| format!("{game}\tladder\t{id}\n")));
            themes += &theme_lines(game, &set);
            for (day, text) in days.iter_mut().enumerate().filter(|_| DRAWN.contains(&game)) {
                *text += &daily_lines(game, &set, day)?;
            }
        }
    }
    let others = [("syllabus", syllabus), ("themes", themes)];
    for (name, text) in WEEKDAYS.into_iter().zip(days).chain(others) {
        let script =
            format!("document.currentScript.dataset.text = {};\n", serde_json::json!(text));
        fs::write(root.join(format!("www/pkg/progress.{name}.js")), script)?;
    }
    Ok(())
}

/// The `.txt` files of a folder that a game may lack, in order of name.
fn texts_in(folder: &Path, is_wanted: fn(&str) -> bool) -> Result<Vec<String>> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| {
        let name = file.file_name().and_then(|name| name.to_str()?.strip_suffix(".txt"));
        name.is_some_and(is_wanted)
    });
    files.sort();
    files.iter().map(|file| Ok(fs::read_to_string(file)?)).collect()
}

/// A lesson's id and title.
fn lesson_line(game: &str, lesson: &str) -> String {
    let fields = lesson_fields(lesson);
    let field = |wanted| fields.iter().find(|(key, _)| key == wanted).map(|(_, value)| value);
    let head = field("lesson").zip(field("title"));
    head.map(|(id, title)| format!("{game}\tlesson\t{id}\t{title}\n")).unwrap_or_default()
}

/// Each theme, with the ids of its puzzles.
fn theme_lines(game: &str, set: &Set) -> String {
    let mut themes = BTreeMap::<_, Vec<&str>>::new();
    for puzzle in &set.puzzles {
        themes.entry(&puzzle.theme).or_default().push(&puzzle.id);
    }
    themes.iter().map(|(theme, ids)| format!("{game}\t{theme}\t{}\n", ids.join(" "))).collect()
}

/// The start and the par of each of a weekday's puzzles, in the order of its list.
fn daily_lines(game: &str, set: &Set, day: usize) -> Result<String> {
    let line = |id: &String| {
        let puzzle = set.puzzles.iter().find(|puzzle| puzzle.id == *id);
        let puzzle =
            puzzle.with_context(|| format!("{game}'s {} lists no puzzle: {id}", WEEKDAYS[day]))?;
        let par = puzzle.par.map_or("-".to_owned(), |par| par.to_string());
        Ok(format!("{game}\t{}\t{par}\n", puzzle.start))
    };
    set.weekdays[day].iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SET: &str =
        "# id\nb\t700\trace\tsize=5\t-\tc2\na\t900\trace\tsize=7\t4\td2\nmonday\ta b\nfriday\tc\n";

    #[test]
    fn a_weekday_keeps_the_order_of_its_list() {
        let set = Set::read(SET).unwrap();
        assert_eq!(daily_lines("go", &set, 0).unwrap(), "go\tsize=7\t4\ngo\tsize=5\t-\n");
        let fault = daily_lines("go", &set, 4).unwrap_err();
        assert_eq!(fault.to_string(), "go's friday lists no puzzle: c");
    }

    #[test]
    fn a_theme_lists_its_puzzles() {
        assert_eq!(theme_lines("go", &Set::read(SET).unwrap()), "go\trace\tb a\n");
    }

    #[test]
    fn a_lesson_gives_its_id_and_title() {
        let lesson = "# A note.\r\nlesson: eyes\r\ntitle: Two eyes\r\n\r\nstep: Play.\r\n";
        assert_eq!(lesson_line("go", lesson), "go\tlesson\teyes\tTwo eyes\n");
    }
}
