//! Giving a game up. A resignation follows the last step, and is undone and redone like one.

use super::line::Line;
use super::{Game, KeyError, Keys, Outcome, Record, Refusal, Seat, Session};

/// The link's key, whose value is the seat, counted from 1.
pub(crate) const RESIGNED: &str = "resigned";

/// A resignation among the steps of a save.
pub(super) fn word(seat: usize) -> String {
    format!("{RESIGNED}{}", seat + 1)
}

impl<G: Game> Record<G> {
    /// The seat that resigned after the last step, if one did.
    pub fn resigned(&self) -> Option<usize> {
        self.resigned
    }

    /// How the game had ended after `ply` steps, on the board or by resignation.
    pub fn outcome(&self, ply: usize) -> Option<Outcome> {
        let conceded = self.resigned_at(ply).map(|seat| Outcome::Won(1 - seat));
        conceded.or_else(|| self.position(ply).outcome())
    }

    pub(super) fn resigned_at(&self, ply: usize) -> Option<usize> {
        self.resigned.filter(|_| ply >= self.steps().len())
    }

    /// Takes a link's `resigned`, once all its moves have been played.
    pub(super) fn read_resignation(&mut self, keys: &Keys) -> Result<(), KeyError> {
        let Some(number) = keys.number(RESIGNED, 1..=2_usize)? else { return Ok(()) };
        self.may_resign(number - 1, self.steps().len()).map_err(|refusal| {
            KeyError::new(format!("Player {number} cannot have resigned. {refusal}"))
        })?;
        self.resigned = Some(number - 1);
        Ok(())
    }

    fn may_resign(&self, seat: usize, ply: usize) -> Result<(), Refusal> {
        if self.outcome(ply).is_some() {
            Err(Refusal::Over)
        } else if self.seats().len() == 2 && self.seats().get(seat) == Some(&Seat::Human) && ply > 0
        {
            Ok(())
        } else {
            Err(Refusal::CannotResign)
        }
    }
}

impl<G: Game> Line<G> {
    pub(super) fn resign(&mut self, seat: usize) -> Result<(), Refusal> {
        self.record.may_resign(seat, self.head)?;
        self.move_head(self.head);
        self.drop_undone();
        self.record.resigned = Some(seat);
        Ok(())
    }

    pub(super) fn undo_resignation(&mut self) {
        self.undone_resignation = self.record.resigned.take().or(self.undone_resignation);
    }

    /// The seat whose resignation Redo would repeat.
    pub(super) fn resignation_to_redo(&self) -> Option<usize> {
        self.undone_resignation.filter(|_| self.head == self.record.steps().len())
    }
}

impl<G: Game> Session<G> {
    /// How the position on the board ends the game, if it does, counting a resignation.
    pub fn outcome(&self) -> Option<Outcome> {
        self.record().outcome(self.ply())
    }

    /// The seat that a Resign button acts for: the only person's, or else the one to move. There is
    /// none unless a game for two is on the board and under way.
    pub fn resigner(&self) -> Option<usize> {
        let (record, head) = self.real_game();
        let mover = record.position(head).to_move();
        let may_resign = |&seat: &usize| record.may_resign(seat, head).is_ok();
        let seat = [mover, usize::from(mover == 0)].into_iter().find(may_resign);
        seat.filter(|_| !self.is_exploring() && self.is_in_progress())
    }
}
