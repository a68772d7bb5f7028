//! A session as it is stored.

use super::{Game, Outcome, Record, Seat, Session};
use crate::store::{Save, Score, Verdict};
use crate::text::{count, list};

impl<G: Game> Session<G> {
    /// The real game, as it is stored. `now` counts milliseconds since 1970.
    pub fn save(&self, now: u64) -> Save {
        let line = self.parked.as_ref().unwrap_or(&self.line);
        let (record, outcome) = (&line.record, line.record.position(line.head).outcome());
        let moves = record.listed(line.head).len();
        let names: Vec<String> = (0..record.seats().len()).map(|seat| record.name(seat)).collect();
        let players = if names.len() > 1 { names.join(" v ") + ", " } else { String::new() };
        let ending = outcome.map_or_else(String::new, |outcome| record.ending(outcome));
        let unbegun = record.seats().contains(&Seat::Human) && line.undo_target().is_none();
        let caption = record.position(line.head).caption();
        let summary = format!("{players}{caption}, {}. {ending}", count(moves, "move", "moves"));
        Save {
            link: record.keys(line.head).to_string(),
            redo: record.steps()[line.head..].iter().map(ToString::to_string).collect(),
            summary: summary.trim_end().to_owned(),
            moves: if unbegun { 0 } else { moves },
            updated: now,
            finished: outcome.is_some(),
            score: outcome.and_then(|outcome| record.score(outcome)),
            counted: false,
        }
    }
}

impl<G: Game> Record<G> {
    /// The result for one person against the computer, or alone with a puzzle.
    fn score(&self, outcome: Outcome) -> Option<Score> {
        let mut people = (0..self.seats().len()).filter(|&seat| self.seats()[seat] == Seat::Human);
        let person = people.next().filter(|_| people.next().is_none())?;
        let names = self.seats().iter().filter_map(|seat| match seat {
            Seat::Computer(opponent) => Some(opponent.name),
            Seat::Human => None,
        });
        let verdict = match outcome {
            Outcome::Won(seat) if seat == person => Verdict::Won,
            Outcome::Drawn => Verdict::Drawn,
            Outcome::Won(_) => Verdict::Lost,
            Outcome::Stuck => return None,
        };
        let opponent = match &names.collect::<Vec<_>>()[..] {
            [first, rest @ ..] if !rest.is_empty() && rest.iter().all(|name| name == first) => {
                format!("{first} ×{}", rest.len() + 1)
            }
            names => list(names, "and"),
        };
        Some(Score { opponent, verdict })
    }
}
