//! A game's puzzles, with the lists that the daily and the ladder draw on.

use std::fmt::{self, Display};

use super::reading::{LADDER, Puzzle, Set, WEEKDAYS};
use crate::Chance;
use crate::progress::Date;
use crate::text::stable_hash;

impl Set {
    /// The puzzle with this id.
    pub fn get(&self, id: &str) -> Option<&Puzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.id.eq_ignore_ascii_case(id))
    }

    /// A date's puzzle.
    pub fn daily(&self, date: Date) -> Option<&Puzzle> {
        let list = &self.weekdays[date.weekday().index()];
        self.get(list.get(date.place_in(list.len()))?)
    }

    /// So many different puzzles, or all if there are fewer, drawn by a seed.
    pub fn sample(&self, count: usize, seed: u64) -> Vec<Puzzle> {
        let (mut chance, mut rest) = (Chance::new(seed), Vec::from_iter(&self.puzzles));
        let draws = 0..count.min(rest.len());
        draws.map(|_| rest.swap_remove(chance.below(rest.len())).clone()).collect()
    }

    /// A hash of all that must never change: each id's start, each date's puzzle and the ladder.
    /// A test takes it of the released puzzles alone, so that appending more leaves it as it is.
    pub fn fingerprint(&self) -> u64 {
        let starts = self.puzzles.iter().map(|puzzle| format!("{} {}\n", puzzle.id, puzzle.start));
        let lists = self.weekdays.iter().chain([&self.ladder]).map(|ids| ids.join(" ") + "\n");
        stable_hash(&starts.chain(lists).collect::<String>())
    }
}

impl Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# id\trating\ttheme\tstart\tpar\tline\textra")?;
        for Puzzle { id, rating, theme, start, par, line, extra } in &self.puzzles {
            let par = par.map_or("-".to_owned(), |par| par.to_string());
            let row = format!("{id}\t{rating}\t{theme}\t{start}\t{par}\t{line}\t{extra}");
            writeln!(f, "{}", row.trim_end())?;
        }
        let days = WEEKDAYS.into_iter().zip(&self.weekdays);
        let mut lists = days.chain([(LADDER, &self.ladder)]);
        lists.try_for_each(|(name, ids)| match ids.is_empty() {
            true => Ok(()),
            false => writeln!(f, "{name}\t{}", ids.join(" ")),
        })
    }
}
