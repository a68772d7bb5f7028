use serde::{Deserialize, Serialize};

use super::{Game, Opponent, Outcome, Record};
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

    /// Judges a position for a review, at one of [`Game::REVIEW_STAGES`].
    #[doc(hidden)]
    fn review(
        &mut self,
        position: &Self::Game,
        _stage: usize,
        clock: &dyn Clock,
        report: &mut dyn FnMut(Judgement<<Self::Game as Game>::Insight>),
    ) -> Judgement<<Self::Game as Game>::Insight> {
        self.judge(position, Effort::Review, clock, report)
    }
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

impl<Insight: Default> Judgement<Insight> {
    /// The exact judgement of a two-player position in which `mover` wins or else loses.
    pub(crate) fn solved(mover: usize, wins: bool, best: impl ToString, reason: String) -> Self {
        let chance = |seat| if (seat == mover) == wins { CERTAIN } else { 0 };
        let best = Some(best.to_string());
        Self { chances: vec![chance(0), chance(1)], best, reason, insight: Insight::default() }
    }

    /// A finished position needs no search.
    pub(super) fn of_ending<G: Game>(record: &Record<G>, position: &G) -> Self {
        let seats = record.seats().len();
        let chance = |seat| match position.outcome() {
            Some(Outcome::Won(winner)) if winner == seat => CERTAIN,
            Some(Outcome::Drawn) => CERTAIN / seats as u16,
            _ => 0,
        };
        Self { chances: (0..seats).map(chance).collect(), ..Self::default() }
    }

    /// The best step, as a move of the position that was judged.
    pub(super) fn best_step<G: Game>(&self, position: &G) -> Option<G::Move> {
        position.parse(self.best.as_deref()?).ok()?.first().copied()
    }
}
