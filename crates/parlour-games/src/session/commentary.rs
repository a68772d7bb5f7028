//! A session in words: names, the status line, hints and the review's remarks.

use super::coach::Retry;
use super::{CERTAIN, Game, Mark, Outcome, Record, Seat, Session};

const YOU: &str = "You";

impl<G: Game> Record<G> {
    /// What to call a seat: "You", the opponent's name, or the seat's own where those are unclear.
    pub fn name(&self, seat: usize) -> String {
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

    /// How the game stands after its last step, naming seats by their place in the turn order.
    pub fn standing(&self) -> String {
        match self.end().outcome() {
            Some(Outcome::Won(_)) if self.seats().len() == 1 => "solved".to_owned(),
            Some(Outcome::Won(seat)) => format!("player {} wins", seat + 1),
            Some(Outcome::Drawn) => "draw".to_owned(),
            Some(Outcome::Stuck) => "no move left".to_owned(),
            None => format!("in progress: player {} to move", self.end().to_move() + 1),
        }
    }

    fn whose(&self, seat: usize) -> String {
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
    fn cite(&self, step: usize) -> String {
        let (whose, number) =
            (self.whose(self.position(step).to_move()), self.listed(step + 1).len());
        format!("{whose} move {number} ({})", G::mention(self.steps()[step]))
    }
}

impl<G: Game> Session<G> {
    /// The status line: the last move, then the result or whose turn it is.
    pub fn status(&self) -> String {
        format!("{} {}", self.last_move_sentence(), self.prompt()).trim_start().to_owned()
    }

    /// Who played the last move and what it did. It is empty at the start.
    pub fn last_move_sentence(&self) -> String {
        self.last_step().map_or_else(String::new, |(before, step)| {
            format!("{} {}.", self.record().name(before.to_move()), before.narrate(step))
        })
    }

    /// The result, or what happens next.
    pub fn prompt(&self) -> String {
        let name = self.record().name(self.position().to_move());
        match self.position().outcome() {
            Some(outcome) => self.record().ending(outcome),
            None if self.is_computers_turn() => format!("{name} is thinking…"),
            None if self.is_retrying() => "Find a better move.".to_owned(),
            None if self.is_looking_back() && self.ply() == 0 => "This is the start.".to_owned(),
            None if self.is_looking_back() => "This is an earlier position.".to_owned(),
            None if name == YOU => "Your turn.".to_owned(),
            None => format!("{name} to move."),
        }
    }

    /// The hint, once one has been asked for.
    pub fn hint(&self) -> Option<&str> {
        let reason = self.judgement().map(|judgement| judgement.reason.as_str());
        let known = reason.filter(|reason| !reason.is_empty());
        self.coach.hint_wanted.then(|| known.unwrap_or("Looking for a good move…"))
    }

    /// What the review makes of the whole game.
    pub fn review_summary(&self) -> Option<String> {
        let (review, record) = (self.review()?, self.record());
        let first_mover = record.position(0).to_move();
        let perfect = !review.marks().iter().any(|mark| mark.is_error());
        Some(match review.deciding() {
            Some(step) => {
                let turned = if self.line.is_over() { "was decided by" } else { "turned on" };
                format!("The game {turned} {}.", record.cite(step))
            }
            None if review.marks().contains(&Mark::Undecided) => {
                "Some positions were too hard to judge, so no move can be blamed.".to_owned()
            }
            None if perfect && review.chance(0, first_mover) == Some(0) => {
                let name = record.name(first_mover);
                let who = if name == YOU { "you" } else { &name };
                format!(
                    "No move is to blame: against best play, {who} could not win from the start. Try another start under Options."
                )
            }
            None if perfect
                && review.chance(self.line.head, first_mover) == Some(CERTAIN)
                && record.seats().len() == 1 =>
            {
                "Every move kept the win.".to_owned()
            }
            None if perfect => "No move gave much away.".to_owned(),
            None => {
                "No single move decided the game. The marked ones gave chances away.".to_owned()
            }
        })
    }

    /// What the review makes of the selected step.
    pub fn review_remark(&self) -> Option<String> {
        let (review, record, ply) = (self.review()?, self.record(), self.selected_step()?);
        let (position, step, mark) =
            (record.position(ply), record.steps()[ply], review.marks()[ply]);
        let mut cited = record.cite(ply);
        if let Some(initial) = cited.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        let chance = |ply| review.chance(ply, position.to_move()).unwrap_or_default();
        let verdict = match mark {
            Mark::Good => return Some(format!("{cited} was good.")),
            Mark::AlreadyLost => return Some(format!("{cited} came in a position already lost.")),
            Mark::Undecided => return Some(format!("{cited} was too hard to judge.")),
            _ if (chance(ply), chance(ply + 1)) == (CERTAIN, 0) => "threw away a win".to_owned(),
            _ => format!(
                "was {} {}: winning chances fell from {}% to {}%",
                if mark == Mark::Inaccuracy { "an" } else { "a" },
                mark.name(),
                (chance(ply) + 5) / 10,
                (chance(ply + 1) + 5) / 10
            ),
        };
        let critique = position.critique(step, review.best(record, ply + 1));
        let critique = critique.replace("your ", &format!("{} ", record.whose(position.to_move())));
        // Naming the better move would spoil a retry.
        let better = review.best(record, ply).filter(|_| !self.is_retrying());
        let better =
            better.map_or_else(String::new, |best| format!(" Better was {}.", G::mention(best)));
        Some(format!("{cited} {verdict}. {critique}{better}"))
    }

    /// How a retry is going.
    pub fn retry_remark(&self) -> Option<String> {
        Some(match &self.coach.retry {
            Retry::Off => return None,
            Retry::Waiting => "Play a better move on the board.".to_owned(),
            Retry::Checking(_) => "Checking your move…".to_owned(),
            Retry::Rejected(reason) => format!("Not that one. {reason} Try again."),
            Retry::Unproved(step) => format!("The coach could not judge {step} in time. Play on."),
            Retry::Accepted(step) => {
                format!("Yes: {step} is as good as any move here. Play on.")
            }
        })
    }
}
