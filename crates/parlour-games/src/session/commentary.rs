//! The coach's sentences about a whole game.

use super::line::Line;
use super::names::YOU;
use super::{CERTAIN, Game, Mark, Record, Review, Seat, percentage};
use crate::text::count;

pub(super) const NO_RESCUE: &str =
    "Nothing was taken back, because no position of this game is known to be winnable.";

/// Says what going back to the winnable `ply` is about to do.
pub(super) fn rescue<G: Game>(line: &Line<G>, ply: usize, unjudged: usize) -> String {
    if ply == line.head {
        return "This position can still be won, so nothing was taken back.".to_owned();
    }
    let (cited, positions) = (line.record.cite(ply), count(unjudged, "position", "positions"));
    let which = match unjudged {
        0 => "the last that can still be won".to_owned(),
        _ => format!(
            "which can still be won. That passed {positions} too hard to judge, so you may not \
             have lost it there"
        ),
    };
    format!("Went back to the position before {cited}, {which}. Redo brings the moves back.")
}

/// A finished review, in words.
pub(super) struct Commentary<'a, G: Game> {
    pub(super) review: &'a Review<G>,
    pub(super) record: &'a Record<G>,
}

impl<G: Game> Commentary<'_, G> {
    pub(super) fn summary(&self) -> String {
        let marks = self.review.marks();
        if let Some(step) = self.review.deciding() {
            let is_over = self.record.outcome(marks.len()).is_some();
            let turned = if is_over { "was decided by" } else { "turned on" };
            format!("The game {turned} {}.", self.record.cite(step))
        } else if marks.contains(&Mark::Undecided) {
            "Some positions were too hard to judge, so no move can be blamed.".to_owned()
        } else if marks.iter().any(|mark| mark.is_error()) {
            "No single move decided the game. The marked ones gave chances away.".to_owned()
        } else {
            self.without_errors()
        }
    }

    /// The start may have decided it. One person is told about their own side, whichever that is.
    fn without_errors(&self) -> String {
        let (review, seats) = (self.review, self.record.seats());
        let mut people = (0..seats.len()).filter(|&seat| seats[seat] == Seat::Human);
        let person = people.next().filter(|_| people.next().is_none());
        let is_doomed = |&seat: &usize| review.chance(0, seat) == Some(0);
        let doomed = match person {
            Some(person) => Some(person).filter(is_doomed),
            None => (0..seats.len()).find(is_doomed),
        };
        let Some(loser) = doomed else {
            let is_sure = |seat| {
                (0..=review.marks().len()).all(|ply| review.chance(ply, seat) == Some(CERTAIN))
            };
            return match person.filter(|&person| is_sure(person)) {
                Some(_) if seats.len() == 1 => "Every move kept the win.",
                Some(_) => "You could win from the start, and every move of yours kept the win.",
                None => "No move gave much away.",
            }
            .to_owned();
        };
        let advice = match (person, seats.len()) {
            (Some(_), 1) => " Try another start under Options.",
            (Some(seat), 2) if seat == self.record.position(0).to_move() => {
                " Try going second: swap the players in Options."
            }
            (Some(_), 2) => " Try going first: swap the players in Options.",
            _ => "",
        };
        let name = self.record.name(loser);
        let who = if name == YOU { "you" } else { &name };
        format!(
            "No move is to blame: against best play, {who} could not win from the start.{advice}"
        )
    }

    /// The summary where it belongs, which is not above another move than the one it names, and
    /// the verdict on the step at `ply`.
    pub(super) fn heading(&self, ply: usize) -> (Option<String>, String) {
        let deciding = self.review.deciding();
        if deciding == Some(ply) {
            return (Some(self.summary()), self.verdict_on("It", ply));
        }
        let is_last = ply + 1 == self.review.marks().len();
        ((deciding.is_none() || is_last).then(|| self.summary()), self.verdict(ply))
    }

    /// The mark of the step at `ply`, and what it cost.
    fn verdict(&self, ply: usize) -> String {
        let mut cited = self.record.cite(ply);
        if let Some(initial) = cited.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        self.verdict_on(&cited, ply)
    }

    fn verdict_on(&self, cited: &str, ply: usize) -> String {
        let Self { review, record } = *self;
        let (position, mark) = (record.position(ply), review.marks()[ply]);
        let chance = |ply| review.chance(ply, position.to_move()).unwrap_or_default();
        let verdict = match mark {
            Mark::Good => return format!("{cited} was good."),
            Mark::AlreadyLost => return format!("{cited} came in a position already lost."),
            Mark::Undecided => return format!("{cited} was too hard to judge."),
            _ if (chance(ply), chance(ply + 1)) == (CERTAIN, 0) => "threw away a win".to_owned(),
            _ => format!(
                "was {} {}: winning chances fell from {}% to {}%",
                if mark == Mark::Inaccuracy { "an" } else { "a" },
                mark.name(),
                percentage(chance(ply)),
                percentage(chance(ply + 1))
            ),
        };
        format!("{cited} {verdict}.")
    }

    /// The verdict, and for an error what was wrong with it.
    pub(super) fn remark(&self, ply: usize, names_better: bool) -> String {
        let Self { review, record } = *self;
        let (position, step, verdict) =
            (record.position(ply), record.steps()[ply], self.verdict(ply));
        if !review.marks()[ply].is_error() {
            return verdict;
        }
        let critique = position.critique(step, review.best(record, ply + 1));
        let whose = record.whose(position.to_move());
        let words = critique.split(' ').map(|word| if word == "your" { &whose } else { word });
        let critique = words.collect::<Vec<_>>().join(" ");
        let better = review.best(record, ply).filter(|_| names_better);
        let better =
            better.map_or_else(String::new, |best| format!(" Better was {}.", G::mention(best)));
        format!("{verdict} {critique}{better}")
    }
}
