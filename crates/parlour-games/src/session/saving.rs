//! A session as it is stored.

use super::{Game, Outcome, Record, Seat, Session, resignation};
use crate::store::{Save, Score, Verdict};
use crate::text::{count, list};

impl<G: Game> Session<G> {
    /// The real game, as it is stored. `now` counts milliseconds since 1970.
    pub fn save(&self, now: u64) -> Save {
        let (record, head) = self.real_game();
        let mut save = record.save(head, now);
        save.redo.extend(self.lines.game.undone_resignation.map(resignation::word));
        save
    }
}

impl<G: Game> Record<G> {
    /// The game after `head` steps, with the rest to redo.
    pub(super) fn save(&self, head: usize, now: u64) -> Save {
        let (position, moves) = (self.position(head), self.listed(head).len());
        let names: Vec<String> = (0..self.seats().len()).map(|seat| self.name(seat)).collect();
        let players = if names.len() > 1 { names.join(" v ") + ", " } else { String::new() };
        let outcome = self.outcome(head);
        let mut ending = outcome.map_or_else(String::new, |outcome| self.ending(outcome));
        if let Some(seat) = self.resigned_at(head) {
            ending = format!("{} resigned. {ending}", self.name(seat));
        }
        let unbegun = self.seats().contains(&Seat::Human)
            && (0..head).all(|ply| self.seat_to_move(ply) != Seat::Human);
        let (caption, length) = (position.caption(), count(moves, "move", "moves"));
        Save {
            link: self.keys(head).to_string(),
            redo: self.steps()[head..].iter().map(ToString::to_string).collect(),
            summary: format!("{players}{caption}, {length}. {ending}").trim_end().to_owned(),
            moves: if unbegun { 0 } else { moves },
            updated: now,
            finished: outcome.is_some(),
            score: outcome.and_then(|outcome| self.score(outcome)),
            made: G::is_made_by_hand(self.setup()),
            ..Save::default()
        }
    }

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
