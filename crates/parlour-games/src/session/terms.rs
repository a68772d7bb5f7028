//! What the people in a game settle between them: their names, and whether the coach may help.
//! Both may change as it goes on, so neither is part of the game's id.

use super::{Game, KeyError, Keys, Record, Refusal, Seat, Session};
use crate::text::quote;

/// A link's key for each seat's name, and last for the coach.
pub(crate) const TERM_KEYS: [&str; 5] = ["name1", "name2", "name3", "name4", COACH];
const COACH: &str = "coach";
const LONGEST_NAME: usize = 24;

#[derive(Clone, Debug, Default)]
pub(super) struct Terms {
    /// By seat, and empty where none was given.
    names: [String; 4],
    no_coach: bool,
}

impl Terms {
    /// Where fewer than two people play there is nobody to agree with, and the keys are ignored.
    pub(super) fn read(keys: &Keys, seats: &[Seat]) -> Result<Self, KeyError> {
        let mut terms = Self::default();
        if has_two_people(seats) {
            terms.no_coach = keys.choice(COACH, &["on", "off"])? == Some("off");
            for ((name, key), seat) in terms.names.iter_mut().zip(TERM_KEYS).zip(seats) {
                *name = tidy(keys.get(key).filter(|_| *seat == Seat::Human).unwrap_or_default())?;
            }
        }
        Ok(terms)
    }

    pub(super) fn write(&self, keys: &mut Keys) {
        for (name, key) in self.names.iter().zip(TERM_KEYS).filter(|(name, _)| !name.is_empty()) {
            keys.set(key, name);
        }
        if self.no_coach {
            keys.set(COACH, "off");
        }
    }
}

fn has_two_people(seats: &[Seat]) -> bool {
    seats.iter().filter(|&&seat| seat == Seat::Human).count() > 1
}

/// A name stands within sentences, so it may not break their line or reverse their direction.
fn tidy(name: &str) -> Result<String, KeyError> {
    let disturbs =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let name: String = name.chars().map(|c| if disturbs(c) { ' ' } else { c }).collect();
    match name.trim().chars().nth(LONGEST_NAME) {
        None => Ok(name.trim().to_owned()),
        Some(_) => Err(KeyError::new(format!(
            "A name may have at most {LONGEST_NAME} characters, and {} has more.",
            quote(&name)
        ))),
    }
}

impl<G: Game> Record<G> {
    /// Whether two or more people play, who may then give names and do without the coach.
    pub fn is_between_people(&self) -> bool {
        has_two_people(self.seats())
    }

    /// The name that the person in a seat gave, if any. It is theirs, and must be shown as text.
    pub fn given_name(&self, seat: usize) -> Option<&str> {
        self.terms.names.get(seat).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// Whether the players have left the coach free to help before the game ends.
    pub fn allows_coach(&self) -> bool {
        !self.terms.no_coach
    }
}

impl<G: Game> Session<G> {
    /// Whether all help is withheld: from the players' agreement until their game ends.
    pub fn is_coach_barred(&self) -> bool {
        !self.real_record().allows_coach() && !self.lines.game.is_over()
    }

    /// Whether [`Event::AllowCoach`](super::Event::AllowCoach) would be accepted either way. The
    /// agreement binds once everyone has moved and play has gone on under it.
    pub fn can_change_coach_agreement(&self) -> bool {
        let (game, record) = (&self.lines.game, self.real_record());
        let played = record.steps().len();
        let is_open = played < record.seats().len() || game.agreed_after == Some(played);
        record.is_between_people() && !game.is_over() && (record.allows_coach() || is_open)
    }

    /// The keys of the return game: the same setup and terms, with everyone moved up one seat.
    pub fn rematch(&self) -> Keys {
        let record = self.real_record();
        let count = record.seats().len();
        let seats = (1..=count).map(|next| record.seats()[next % count]).collect();
        let mut rematch = Record::<G>::starting(record.setup().clone(), seats);
        rematch.terms.no_coach = record.terms.no_coach;
        for (seat, name) in rematch.terms.names.iter_mut().enumerate().take(count) {
            *name = record.given_name((seat + 1) % count).unwrap_or_default().to_owned();
        }
        rematch.keys(0)
    }

    pub(super) fn rename(&mut self, seat: usize, name: &str) -> Result<(), Refusal> {
        let record = &mut self.lines.game.record;
        let is_named = record.is_between_people() && record.seats().get(seat) == Some(&Seat::Human);
        let place = record.terms.names.get_mut(seat).filter(|_| is_named).ok_or(Refusal::Alone)?;
        *place = tidy(name).map_err(|error| Refusal::Foul(error.to_string()))?;
        Ok(())
    }

    pub(super) fn allow_coach(&mut self, allowed: bool) -> Result<(), Refusal> {
        if !self.real_record().is_between_people() {
            return Err(Refusal::Alone);
        } else if self.lines.game.is_over() {
            return Err(Refusal::Over);
        } else if allowed && !self.can_change_coach_agreement() {
            return Err(Refusal::NoCoach);
        }
        let game = &mut self.lines.game;
        if !allowed && game.record.allows_coach() {
            game.agreed_after = Some(game.record.steps().len());
        }
        game.record.terms.no_coach = !allowed;
        Ok(())
    }
}
