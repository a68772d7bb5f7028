//! What the people in a game settle between them: their names, and whether the coach may help.
//! Both may change as it goes on, so neither is part of the game's id.

use super::{Game, KeyError, Keys, Record, Refusal, Seat, Session};
use crate::text::quote;

/// A link's key for each seat's name, and last for the coach.
pub(crate) const TERM_KEYS: [&str; 5] = ["name1", "name2", "name3", "name4", COACH];
const COACH: &str = "coach";
const LONGEST_NAME: usize = 24;

/// A term that was withdrawn stays, as an empty name or `coach=on`, so that merging with an older
/// state of the game does not bring it back.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Terms {
    /// By seat.
    names: [Option<String>; 4],
    coach: Option<bool>,
}

impl Terms {
    /// Where fewer than two people play there is nobody to agree with, and the keys are ignored.
    pub(super) fn read(keys: &Keys, seats: &[Seat]) -> Result<Self, KeyError> {
        let mut terms = Self::default();
        if has_two_people(seats) {
            terms.coach = keys.choice(COACH, &["on", "off"])?.map(|word| word == "on");
            for ((name, key), seat) in terms.names.iter_mut().zip(TERM_KEYS).zip(seats) {
                *name = keys.get(key).filter(|_| *seat == Seat::Human).map(tidy).transpose()?;
            }
        }
        Ok(terms)
    }

    pub(super) fn write(&self, keys: &mut Keys) {
        for (name, key) in self.names.iter().zip(TERM_KEYS) {
            name.iter().for_each(|name| keys.set(key, name));
        }
        if let Some(allowed) = self.coach {
            keys.set(COACH, if allowed { "on" } else { "off" });
        }
    }

    /// Those that stand, with each name one seat earlier.
    pub(super) fn moved_up(&self, seats: usize) -> Self {
        let mut moved = Self { coach: self.coach.filter(|&allowed| !allowed), ..Self::default() };
        for (seat, name) in moved.names.iter_mut().enumerate().take(seats) {
            *name = self.name((seat + 1) % seats).map(str::to_owned);
        }
        moved
    }

    fn name(&self, seat: usize) -> Option<&str> {
        self.names.get(seat)?.as_deref().filter(|name| !name.is_empty())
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
        self.terms.name(seat)
    }

    /// Whether the players have left the coach free to help before the game ends.
    pub fn allows_coach(&self) -> bool {
        self.terms.coach.unwrap_or(true)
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

    /// Whether another link of this game has other names, or another agreement on the coach.
    pub fn has_other_terms_than(&self, link: &Keys) -> bool {
        let record = self.real_record();
        Terms::read(link, record.seats()).is_ok_and(|terms| terms != record.terms)
    }

    pub(super) fn adopt_terms(&mut self, link: &Keys) {
        let record = &mut self.lines.game.record;
        if let Ok(terms) = Terms::read(link, record.seats()) {
            record.terms = terms;
        }
    }

    pub(super) fn rename(&mut self, seat: usize, name: &str) -> Result<(), Refusal> {
        let record = &mut self.lines.game.record;
        if !record.is_between_people() {
            return Err(Refusal::NotBetweenPeople);
        }
        let is_person = record.seats().get(seat) == Some(&Seat::Human);
        let place =
            record.terms.names.get_mut(seat).filter(|_| is_person).ok_or(Refusal::NoPerson)?;
        let name = tidy(name).map_err(|error| Refusal::Foul(error.to_string()))?;
        *place = Some(name).filter(|name| !name.is_empty() || place.is_some());
        Ok(())
    }

    pub(super) fn allow_coach(&mut self, allowed: bool) -> Result<(), Refusal> {
        if !self.real_record().is_between_people() {
            return Err(Refusal::NotBetweenPeople);
        } else if self.lines.game.is_over() {
            return Err(Refusal::Over);
        } else if allowed && !self.can_change_coach_agreement() {
            return Err(Refusal::NoCoach);
        }
        let game = &mut self.lines.game;
        if !allowed && game.record.allows_coach() {
            game.agreed_after = Some(game.record.steps().len());
        }
        if allowed != game.record.allows_coach() {
            game.record.terms.coach = Some(allowed);
        }
        Ok(())
    }
}
