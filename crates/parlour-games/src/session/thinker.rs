use serde::{Deserialize, Serialize};

use super::{Game, Opponent};
use crate::{Chance, Clock};

/// A sure win, in the thousandths that [`Judgement::chances`] counts.
pub const CERTAIN: u16 = 1000;

/// The searching half of a game: its opponents and its coach. One value lives as long as its
/// worker, so it can keep tables between questions. It is never asked about a finished game.
pub trait Thinker: Default {
    /// The game that it thinks about.
    type Game: Game;

    /// The move that `opponent` plays, or `None` if this game has no such opponent.
    fn choose(
        &mut self,
        position: &Self::Game,
        opponent: Opponent,
        chance: &mut Chance,
        clock: &dyn Clock,
    ) -> Option<<Self::Game as Game>::Move>;

    /// Judges a position. A long search may `report` what it has so far.
    fn judge(
        &mut self,
        position: &Self::Game,
        effort: Effort,
        clock: &dyn Clock,
        report: &mut dyn FnMut(Judgement<<Self::Game as Game>::Insight>),
    ) -> Judgement<<Self::Game as Game>::Insight>;
}

/// What a judgement is for, which sets how much work it deserves. Each includes the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Effort {
    /// One of a whole game's positions, judged from the last to the first.
    Review,
    /// One position, for a player who is waiting.
    Hint,
    /// One position in full, such as several lines or a verdict on every move.
    Analysis,
}

/// The coach's view of a position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Judgement<Insight> {
    /// Each seat's winning chances, from 0 to [`CERTAIN`]. Empty if the search gave up.
    pub chances: Vec<u16>,
    /// The notation of the best step, or of the most stubborn one in a lost position.
    pub best: Option<String>,
    /// The hint: a sentence or two to the player to move, naming `best` and saying why.
    pub reason: String,
    /// What else the game's own page shows.
    pub insight: Insight,
}
