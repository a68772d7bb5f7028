//! The keys that say what became of a game, and how the store reads the table's links.

use crate::store::{LinkShape, value_in};

/// Marks a game that was given up.
pub(super) const ABANDONED: &str = "abandoned";
/// The strategy that the person took an Auto Selection for, or [`NO_GUESS`].
pub(super) const GUESS: &str = "guess";
/// The person asked to be told.
pub(super) const NO_GUESS: &str = "none";
/// More rounds than any run has, so that a damaged save cannot ask for a path of any length.
const MOST_ROUNDS: usize = 20_000;

pub(in crate::dilemma) const LINK: LinkShape = LinkShape {
    progress_keys: &["played", "moves", ABANDONED, GUESS],
    term_keys: &[],
    shared_keys: &["script1", "script2"],
    path,
};

/// Laying a card is one step, and turning it is another.
fn path(link: &str) -> String {
    let cards: Vec<&str> = value_in(link, "moves").iter().flat_map(|all| all.split(',')).collect();
    let turned = value_in(link, "played").and_then(|rounds| rounds.parse().ok());
    let turned = turned.unwrap_or(cards.len()).min(MOST_ROUNDS);
    let mut path = String::new();
    for (round, &card) in cards.iter().enumerate() {
        path.extend([card, if round < turned { ",^," } else { "," }]);
    }
    path.push_str(&"^,".repeat(turned.saturating_sub(cards.len())));
    for key in [ABANDONED, GUESS].into_iter().filter(|key| value_in(link, key).is_some()) {
        path.extend([key, ","]);
    }
    path
}
