//! The phrases that the coach's sentences share.

use super::forecast::{Forecast, Turn};
use crate::quoridor::{Move, Position};
use crate::session::{Game, Record, Seat};
use crate::text::count;

const YOU: &str = "you";

/// What each seat is called in the middle of a sentence.
pub(crate) struct Names(pub(crate) Vec<String>);

impl Names {
    pub(super) fn of(record: &Record<Position>) -> Self {
        let seats = record.seats();
        let name = |seat: usize| match seats[seat] {
            _ if record.is_lone_person(seat) => YOU.into(),
            // "Gardener (Player 4)" is too long to say again and again.
            Seat::Computer(_) if seats.iter().filter(|&&it| it == seats[seat]).count() > 1 => {
                Position::seat_name(record.setup(), seat)
            }
            _ => record.name(seat),
        };
        Self((0..record.seats().len()).map(name).collect())
    }

    pub(super) fn who(&self, seat: usize) -> &str {
        &self.0[seat]
    }

    pub(super) fn whose(&self, seat: usize) -> String {
        if self.who(seat) == YOU { "your".to_owned() } else { format!("{}’s", self.who(seat)) }
    }

    /// "lengthens your route from 7 to 12 steps", or "shortens", of the move at `index`.
    pub(super) fn change(&self, line: &Forecast, index: usize, seat: usize) -> String {
        let (from, to) = line.lengths(index, seat);
        let verb = if to > from { "lengthens" } else { "shortens" };
        format!("{verb} {} route from {from} to {}", self.whose(seat), steps(to))
    }

    /// "shuts the way from c5 to c6 and lengthens your route from 7 to 12 steps".
    pub(super) fn closure(&self, line: &Forecast, index: usize, seat: usize) -> String {
        let (route, after) = (line.positions[index].route(seat), &line.positions[index + 1]);
        let change = self.change(line, index, seat);
        match route.iter().zip(route.iter().skip(1)).find(|(from, to)| !after.is_open(**from, **to))
        {
            Some((from, to)) => format!("shuts the way from {from} to {to} and {change}"),
            None => change,
        }
    }

    /// A sentence on a later move of a line, which names the moves between.
    pub(crate) fn turn(
        &self,
        line: &Forecast,
        Turn { index, seat }: Turn,
        is_full: bool,
    ) -> String {
        let (lead, who, step) = (lead(line, index), self.who(line.mover(index)), line.moves[index]);
        let (verb, effect) = match step {
            Move::Fence(_) if is_full => ("play", self.closure(line, index, seat)),
            Move::Fence(_) => ("play", self.change(line, index, seat)),
            _ => ("jump to", self.change(line, index, seat)),
        };
        format!("{lead} {who} can {verb} {step}, which {effect}.")
    }

    /// "9 steps for you and 6 for Surveyor, with Surveyor to move".
    pub(super) fn race(&self, position: &Position, seat: usize, rival: usize) -> String {
        format!(
            "{} for {} and {} for {}, with {} to move",
            steps(position.route_length(seat)),
            self.who(seat),
            position.route_length(rival),
            self.who(rival),
            self.who(position.to_move())
        )
    }

    /// "3 fences against Surveyor’s 5".
    pub(super) fn hands(&self, position: &Position, seat: usize, rival: usize) -> String {
        let own = count(position.fences_left(seat).into(), "fence", "fences");
        format!("{own} against {} {}", self.whose(rival), position.fences_left(rival))
    }

    /// "You kept all ten fences in hand for the whole game", or "so far" of one that is not over.
    pub(super) fn kept(&self, seat: usize, fences: u8, is_over: bool) -> String {
        const FROM_THREE: [&str; 8] =
            ["three", "four", "five", "six", "seven", "eight", "nine", "ten"];
        let all = match (fences, FROM_THREE.get(usize::from(fences).wrapping_sub(3))) {
            (1, _) => "the one fence".to_owned(),
            (2, _) => "both fences".to_owned(),
            (_, Some(word)) => format!("all {word} fences"),
            (_, None) => format!("all {} fences", usize::from(fences)),
        };
        let (who, has) =
            if self.who(seat) == YOU { ("You", "have") } else { (self.who(seat), "has") };
        if is_over {
            format!("{who} kept {all} in hand for the whole game.")
        } else {
            format!("{who} {has} kept {all} in hand so far.")
        }
    }
}

pub(super) fn steps(number: usize) -> String {
    count(number, "step", "steps")
}

/// "2 steps ahead", "level" or "1 step behind", and the word that would join it to a name.
pub(super) fn standing(margin: isize) -> (String, &'static str) {
    match margin {
        0 => ("level".to_owned(), " with"),
        1.. => (format!("{} ahead", steps(margin.unsigned_abs())), " of"),
        _ => (format!("{} behind", steps(margin.unsigned_abs())), ""),
    }
}

/// "Now", or "After e7 e4," for the moves between a line's first and the one at `index`.
pub(super) fn lead(line: &Forecast, index: usize) -> String {
    let between: String = line.moves[1..index].iter().map(|step| format!(" {step}")).collect();
    if between.is_empty() { "Now".to_owned() } else { format!("After{between},") }
}
