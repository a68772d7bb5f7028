//! The three ways in which the catalogue writes a machine.

use super::machine_player::BY_MOOD;
use super::{MachinePlayer, Recipe, Step, Terms, card_at};
use crate::dilemma::built_in::BuiltInPlayer;
use crate::dilemma::{Card, Mood};

/// A mood that cooperates, and the moods that follow the other side's C and its D.
pub(super) const fn c(after_c: u8, after_d: u8) -> Mood {
    Mood::new(100, [after_c, after_d, after_c, after_d])
}

/// The same for a mood that defects.
pub(super) const fn d(after_c: u8, after_d: u8) -> Mood {
    Mood::new(0, [after_c, after_d, after_c, after_d])
}

/// A machine as the builder makes one, with its reasons for cooperating and for defecting.
pub(super) struct Moods(pub(super) &'static [Mood], pub(super) [&'static str; 2]);

pub(super) const fn moods(moods: &'static [Mood]) -> Moods {
    Moods(moods, BY_MOOD)
}

impl Recipe for Moods {
    fn seat(&self, _: Terms) -> BuiltInPlayer {
        let steps = self.0.iter().copied().map(Step::of).collect();
        BuiltInPlayer::Machine(MachinePlayer::new(steps, self.1))
    }
}

/// Repeats a line of cards.
pub(super) struct Cycle(pub(super) &'static str);

impl Recipe for Cycle {
    fn seat(&self, _: Terms) -> BuiltInPlayer {
        let length = self.0.len() as u8;
        let step = |place: u8| {
            let cooperates = card_at(self.0, place.into()) == Some(Card::Cooperate);
            Step::new(u8::from(cooperates).into(), [(place + 1) % length; 4])
        };
        let steps = (0..length).map(step).collect();
        BuiltInPlayer::Machine(MachinePlayer::new(steps, ["It followed its cycle."; 2]))
    }
}

/// A state, and the state and card that follow the other side's C, and those that follow its D.
type Row = (u8, u8, Card, u8, Card);

/// A machine as papers print one, with its cards on the arrows: the first state, the first card and
/// the table. Each pair of a state and the card laid on reaching it becomes one mood.
pub(super) struct Transitions(pub(super) u8, pub(super) Card, pub(super) &'static [Row]);

impl Recipe for Transitions {
    fn seat(&self, _: Terms) -> BuiltInPlayer {
        let &Self(first_state, first_card, table) = self;
        let (mut found, mut steps) = (vec![(first_state, first_card)], Vec::new());
        while let Some(&(state, card)) = found.get(steps.len()) {
            let row = table.iter().find(|row| row.0 == state).unwrap_or(&table[0]);
            let [after_c, after_d] = [(row.1, row.2), (row.3, row.4)].map(|arrival| {
                found.iter().position(|&known| known == arrival).unwrap_or_else(|| {
                    found.push(arrival);
                    found.len() - 1
                }) as u8
            });
            let mood = if card == Card::Cooperate { c } else { d };
            steps.push(Step::of(mood(after_c, after_d)));
        }
        BuiltInPlayer::Machine(MachinePlayer::new(steps, BY_MOOD))
    }
}
