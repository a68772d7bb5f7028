//! A session in words: the status line, and what the coach has to say.

use super::commentary::Commentary;
use super::names::YOU;
use super::{Game, Record, Session, Showing};

impl<G: Game> Session<G> {
    /// The status line: the last move, then the result or whose turn it is.
    pub fn status(&self) -> String {
        format!("{} {}", self.last_move_sentence(), self.prompt()).trim().to_owned()
    }

    /// The record that names the players. A side line of the game's review borrows the game's names.
    #[doc(hidden)]
    pub fn cast(&self) -> &Record<G> {
        let borrows = self.showing() == Showing::FreePlay
            && self.lines.game.is_studied()
            && !self.line().is_studied()
            && self.record().starts_like(self.real_record());
        if borrows { self.real_record() } else { self.record() }
    }

    /// Who played the last move and what it did. It is empty at the start.
    pub fn last_move_sentence(&self) -> String {
        let Some((before, step)) = self.last_step() else { return String::new() };
        if let Some(seat) = self.record().resigned_at(self.ply()) {
            return format!("{} resigned.", self.record().name(seat));
        }
        let other = match self.showing() {
            Showing::Game | Showing::FreePlay | Showing::Draft => None,
            Showing::Demo => Some("The demo"),
            Showing::Exercise => self.exercise().and_then(|frame| frame.get("mover")),
        };
        let mover = other.map_or_else(|| self.cast().name(before.to_move()), str::to_owned);
        format!("{mover} {}.", before.narrate(step))
    }

    /// The result, or what happens next.
    pub fn prompt(&self) -> String {
        match self.showing() {
            Showing::Exercise if !self.is_looking_back() => {
                self.exercise().and_then(|frame| frame.get("prompt")).unwrap_or("").to_owned()
            }
            Showing::Game | Showing::FreePlay | Showing::Exercise => self.prompt_in_play(),
            Showing::Demo => "Your game is kept.".to_owned(),
            Showing::Draft => "This position is being set up.".to_owned(),
        }
    }

    fn prompt_in_play(&self) -> String {
        let name = self.cast().name(self.position().to_move());
        match self.outcome() {
            Some(outcome) => self.cast().ending(outcome),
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

    fn commentary(&self) -> Option<Commentary<'_, G>> {
        Some(Commentary { review: self.review()?, record: self.record() })
    }

    /// What the review makes of the whole game.
    pub fn review_summary(&self) -> Option<String> {
        Some(self.commentary()?.summary())
    }

    /// What the review makes of the selected step.
    pub fn review_remark(&self) -> Option<String> {
        // Naming the better move would spoil a retry.
        Some(self.commentary()?.remark(self.selected_step()?, !self.is_retrying()))
    }

    /// For a page that gives its own reasons: the summary, if it is wanted at the selected step,
    /// and the first sentence of the remark.
    #[doc(hidden)]
    pub fn review_heading(&self) -> Option<(Option<String>, String)> {
        Some(self.commentary()?.heading(self.selected_step()?))
    }

    /// The same of [`Session::parked_review`].
    #[doc(hidden)]
    pub fn parked_heading(&self) -> Option<(Option<String>, String)> {
        let (review, record, step) = self.parked_review()?;
        Some(Commentary { review, record }.heading(step))
    }

    /// How a retry is going.
    pub fn retry_remark(&self) -> Option<String> {
        self.coach.retry.remark()
    }

    /// What [`Event::Rescue`](super::Event::Rescue) did, until the board next changes.
    pub fn rescue_remark(&self) -> Option<&str> {
        self.coach.rescue_remark.as_deref()
    }
}
