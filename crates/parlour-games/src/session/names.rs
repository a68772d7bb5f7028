//! What a record's players, moves and ending are called.

use super::{Game, Outcome, Record, Seat};

pub(super) const YOU: &str = "You";

impl<G: Game> Record<G> {
    /// What to call a seat: the name given, "You" or the opponent's name, with or else by the seat's
    /// own where those are unclear.
    pub fn name(&self, seat: usize) -> String {
        if let Some(given) = self.given_name(seat) {
            let is_namesake = |other| other != seat && self.given_name(other) == Some(given);
            return match given == YOU || (0..self.seats().len()).any(is_namesake) {
                true => format!("{given} ({})", G::seat_name(self.setup(), seat)),
                false => given.to_owned(),
            };
        }
        let who = self.seats()[seat];
        let unique = self.seats().iter().filter(|&&other| other == who).count() == 1;
        match who {
            Seat::Human if unique => YOU.to_owned(),
            Seat::Human => G::seat_name(self.setup(), seat),
            Seat::Computer(opponent) if unique => opponent.name.to_owned(),
            Seat::Computer(opponent) => {
                format!("{} ({})", opponent.name, G::seat_name(self.setup(), seat))
            }
        }
    }

    /// Whether a seat is the only person's, whom sentences call "you".
    pub fn is_lone_person(&self, seat: usize) -> bool {
        self.seats().get(seat) == Some(&Seat::Human) && !self.is_between_people()
    }

    /// How the game stands after its last step, naming seats by their place in the turn order.
    pub fn standing(&self) -> String {
        match self.outcome(self.steps().len()) {
            Some(Outcome::Won(seat)) if self.resigned().is_some() => {
                format!("player {} wins by resignation", seat + 1)
            }
            Some(Outcome::Won(_)) if self.seats().len() == 1 => "solved".to_owned(),
            Some(Outcome::Won(seat)) => format!("player {} wins", seat + 1),
            Some(Outcome::Drawn) => "draw".to_owned(),
            Some(Outcome::Stuck) => "no move left".to_owned(),
            None => format!("in progress: player {} to move", self.end().to_move() + 1),
        }
    }

    pub(crate) fn whose(&self, seat: usize) -> String {
        Some(self.name(seat)).filter(|name| name != YOU).map_or("your".into(), |name| name + "’s")
    }

    pub(super) fn ending(&self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won(_) if self.seats().len() == 1 => "Solved!".to_owned(),
            Outcome::Won(seat) if self.name(seat) == YOU => "You win!".to_owned(),
            Outcome::Won(seat) => format!("{} wins.", self.name(seat)),
            Outcome::Drawn => "The game is a draw.".to_owned(),
            Outcome::Stuck => "No move is left.".to_owned(),
        }
    }

    /// "your move 7 (e3h)", for the listed move that a step belongs to.
    pub(super) fn cite(&self, step: usize) -> String {
        let (number, mention) = (self.move_number(step), G::mention(self.steps()[step]));
        format!("{} move {} ({mention})", self.whose(number.seat), number.round)
    }
}
