//! Strategies that look up the last few rounds in a table.

use super::history_player::{Mind, Past};
use super::{Decision, OPENING, card_at, defect_if};
use crate::Chance;
use crate::dilemma::Card;

/// An entry for each line of cards that can be looked up, in alphabetical order.
#[derive(Clone, Copy)]
pub(super) enum Entries {
    Cards(&'static str),
    /// Each is a chance of cooperating.
    Chances(&'static [f32]),
}

#[derive(Clone, Copy)]
pub(super) struct Lookup {
    opening: &'static str,
    /// The line looked up is so many of its own last cards, the other side's last and its first.
    depths: [u8; 3],
    entries: Entries,
    their_first: u8,
}

pub(super) const fn lookup(opening: &'static str, depths: [u8; 3], entries: Entries) -> Lookup {
    Lookup { opening, depths, entries, their_first: 0 }
}

impl Mind for Lookup {
    fn decide(&mut self, past: &Past, chance: &mut Chance) -> Decision {
        let [mine, theirs, first] = self.depths.map(u32::from);
        if past.played == first {
            self.their_first = past.theirs.latest(first) as u8;
        }
        if let Some(card) = card_at(self.opening, past.played) {
            return (card, OPENING);
        }
        let latest = past.mine.latest(mine) << theirs | past.theirs.latest(theirs);
        let line = (latest << first) as u32 | u32::from(self.their_first);
        let cooperation = match self.entries {
            Entries::Cards(cards) => u8::from(card_at(cards, line) == Some(Card::Cooperate)).into(),
            Entries::Chances(chances) => f64::from(chances[line as usize]),
        };
        if cooperation == 0.0 || cooperation == 1.0 {
            let [defect, cooperate] = [
                "After these last cards, its table says to defect.",
                "After these last cards, its table says to cooperate.",
            ];
            return defect_if(cooperation == 0.0, defect, cooperate);
        }
        let card = Card::defect_if(chance.fraction() >= cooperation);
        (card, "After these last cards, its table leaves the card to chance.")
    }
}
