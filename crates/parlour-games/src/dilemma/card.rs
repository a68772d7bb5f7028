use std::ops::Not;

use serde::{Deserialize, Serialize};

/// What one side lays in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub enum Card {
    /// Written `C`.
    Cooperate,
    /// Written `D`.
    Defect,
}

impl Card {
    /// Reads `c`, `d`, `cooperate` or `defect`, in either case.
    pub fn parse(word: &str) -> Option<Self> {
        match word.trim().to_ascii_lowercase().as_str() {
            "c" | "cooperate" => Some(Self::Cooperate),
            "d" | "defect" => Some(Self::Defect),
            _ => None,
        }
    }

    /// `C` or `D`.
    pub fn letter(self) -> char {
        if self == Self::Defect { 'D' } else { 'C' }
    }

    /// The word on the card's face.
    pub fn name(self) -> &'static str {
        if self == Self::Defect { "Defect" } else { "Cooperate" }
    }

    #[inline]
    pub(super) fn defect_if(condition: bool) -> Self {
        if condition { Self::Defect } else { Self::Cooperate }
    }
}

/// The other card.
impl Not for Card {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::defect_if(self == Self::Cooperate)
    }
}

impl From<Card> for char {
    fn from(card: Card) -> Self {
        card.letter()
    }
}

impl TryFrom<char> for Card {
    type Error = &'static str;

    fn try_from(letter: char) -> Result<Self, Self::Error> {
        match letter {
            'C' | 'c' => Ok(Self::Cooperate),
            'D' | 'd' => Ok(Self::Defect),
            _ => Err("a card is C or D"),
        }
    }
}

/// Cards as a line such as `CCDC`.
pub fn letters(cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(Card::letter).collect()
}
