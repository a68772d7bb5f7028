//! Reads a set's file, and the fields of a lesson's. xtask compiles this file too, so it uses
//! nothing else of the crate.

pub(crate) const LADDER: &str = "ladder";
pub(crate) const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// One puzzle of a set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Lower-case letters and at least one digit. It never changes.
    pub id: String,
    /// An estimate of how hard it is, from 600 to 2400.
    pub rating: u16,
    /// The id of its [`Theme`](super::Theme).
    pub theme: String,
    /// What [`Teacher::start_keys`](super::Teacher::start_keys) reads.
    pub start: String,
    /// The fewest moves that solve it, in a game that counts them.
    pub par: Option<u16>,
    /// Both sides' moves from the start, separated by spaces. They may stop early.
    pub line: String,
    /// Whatever else its game keeps.
    pub extra: String,
}

impl Puzzle {
    /// A puzzle with no par and no known line.
    pub fn new(id: &str, rating: u16, theme: &str, start: &str) -> Self {
        let (id, theme, start) = (id.to_owned(), theme.to_owned(), start.to_owned());
        Self { id, rating, theme, start, ..Self::default() }
    }

    fn read(row: &str) -> Option<Self> {
        let mut columns = row.split('\t');
        let (id, rating) = (columns.next()?, columns.next()?.parse().ok()?);
        let mut puzzle = Self::new(id, rating, columns.next()?, columns.next()?);
        puzzle.par = match columns.next()? {
            "-" => None,
            par => Some(par.parse().ok()?),
        };
        puzzle.line = columns.next().unwrap_or_default().to_owned();
        puzzle.extra = columns.next().unwrap_or_default().to_owned();
        Some(puzzle)
    }
}

/// A game's puzzles. It displays as the text that [`Set::read`] reads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Set {
    /// Every puzzle.
    pub puzzles: Vec<Puzzle>,
    /// The ids of each weekday's dailies, from Monday. They never change.
    pub weekdays: [Vec<String>; 7],
    /// The ids on the ladder, from the lowest rung.
    pub ladder: Vec<String>,
}

impl Set {
    /// Reads a set's file.
    ///
    /// # Errors
    /// Names the line that is damaged.
    pub fn read(text: &str) -> Result<Self, String> {
        let mut set = Self::default();
        for (index, row) in text.lines().enumerate() {
            let (name, rest) = row.split_once('\t').unwrap_or((row, ""));
            let ids = || rest.split_whitespace().map(str::to_owned).collect();
            if let Some(day) = WEEKDAYS.iter().position(|&day| day == name) {
                set.weekdays[day] = ids();
            } else if name == LADDER {
                set.ladder = ids();
            } else if !row.is_empty() && !row.starts_with('#') {
                let damaged = || format!("Line {} of the set is not a puzzle.", index + 1);
                set.puzzles.push(Puzzle::read(row).ok_or_else(damaged)?);
            }
        }
        Ok(set)
    }
}

/// Each `key: value`, with its continuation lines joined on.
pub(crate) fn lesson_fields(text: &str) -> Vec<(String, String)> {
    let mut fields: Vec<String> = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
        match fields.last_mut().filter(|_| line.starts_with(' ')) {
            Some(field) => *field += &format!(" {}", line.trim()),
            None => fields.push(line.trim().to_owned()),
        }
    }
    let split = |field: &String| {
        let (key, value) = field.split_once(':').unwrap_or((field, ""));
        (key.trim().to_owned(), value.trim().to_owned())
    };
    fields.iter().map(split).collect()
}
