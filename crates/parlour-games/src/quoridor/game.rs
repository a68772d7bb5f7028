//! Quoridor as the session layer sees it.

use super::bits::Wide;
use super::board::Board;
use super::{Fence, Foul, Insight, Move, Position, Setup, Square, explain, opponents};
use crate::progress::Unrated;
use crate::session::{Dialect, Game, KeyError, Keys, Opponent, Outcome};

impl Game for Position {
    const ID: &'static str = "quoridor";
    const TITLE: &'static str = "Quoridor";
    const DIALECT: Dialect<Self> = super::dialect::DIALECT;
    const KEEPS_VARIATIONS: bool = true;
    const FOLLOWER: Option<&'static str> = Some(opponents::SHADOW.id);
    const REVIEW_STAGES: usize = 3;

    type Setup = Setup;
    type Move = Move;
    type Foul = Foul;
    type Insight = Insight;

    fn read_setup(keys: &Keys) -> Result<Setup, KeyError> {
        Setup::read(keys)
    }

    fn is_made_by_hand(setup: &Setup) -> bool {
        setup.fences().is_none()
    }

    fn write_setup(setup: &Setup, keys: &mut Keys) {
        setup.write(keys);
    }

    fn seat_count(setup: &Setup) -> usize {
        setup.players()
    }

    fn opponents(_setup: &Setup) -> Vec<Opponent> {
        opponents::ALL.to_vec()
    }

    fn ladder(_setup: &Setup) -> Vec<(Opponent, Option<u16>)> {
        opponents::LADDER.to_vec()
    }

    fn rating(setup: &Setup, opponent: Opponent) -> Option<Result<u16, Unrated>> {
        Some(opponents::rating(setup, opponent))
    }

    fn seat_name(_setup: &Setup, seat: usize) -> String {
        explain::seat_name(seat).to_owned()
    }

    fn start(setup: &Setup) -> Self {
        Self::new(setup)
    }

    fn to_move(&self) -> usize {
        self.board.mover()
    }

    fn legal_moves(&self) -> Vec<Move> {
        match self.outcome {
            Some(_) => Vec::new(),
            None => self.board.legal_steps().map(Board::<Wide>::notation).collect(),
        }
    }

    fn play(&self, step: Move) -> Result<Self, Foul> {
        self.check(step).map(|()| self.after(step))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn parse(&self, word: &str) -> Result<Vec<Move>, Foul> {
        let step = word.parse()?;
        self.board.check_bounds(step).map(|()| vec![step])
    }

    fn looks_like_move(word: &str) -> bool {
        word.parse::<Move>().is_ok()
    }

    fn mirror(&self, step: Move) -> Option<Move> {
        let flip = |square: Square, last: u8| {
            Some(Square { rank: last.checked_sub(square.rank)?, ..square })
        };
        Some(match step {
            Move::Pawn(square) => Move::Pawn(flip(square, self.size() - 1)?),
            Move::Fence(fence) => {
                Move::Fence(Fence { square: flip(fence.square, self.size() - 2)?, ..fence })
            }
            Move::Pass => Move::Pass,
        })
    }

    fn narrate(&self, step: Move) -> String {
        explain::narrate(self, step)
    }

    fn caption(&self) -> String {
        format!("{0}×{0}", self.size())
    }

    fn critique(&self, step: Move, answer: Option<Move>) -> String {
        explain::critique(self, step, answer)
    }
}
