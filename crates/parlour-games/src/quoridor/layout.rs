use std::fmt::{self, Display};
use std::str::FromStr;

use super::bits::{Bits, Wide};
use super::board::Board;
use super::{Fence, Move, Setup, Square};
use crate::session::KeyError;

/// Pieces as someone has set them up, not yet checked: [`Setup::with_layout`] does that.
///
/// As a link's `position` it reads pawns, fences, fences in hand and the player to move:
/// `e4,e6/e3h,c6v/9,9/1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Each seat's pawn.
    pub pawns: Vec<Square>,
    /// The fences on the board.
    pub fences: Vec<Fence>,
    /// The fences that each seat holds.
    pub hands: Vec<u8>,
    /// The seat to move, counted from 0. The text counts from 1.
    pub to_move: usize,
}

impl Layout {
    pub(super) fn of(board: &Board<Wide>) -> Self {
        Self {
            pawns: board.seats().map(|seat| Board::<Wide>::square(board.pawns[seat])).collect(),
            fences: board.placed().collect(),
            hands: board.hands[board.seats()].to_vec(),
            to_move: board.mover(),
        }
    }

    /// The board, or a sentence on why these pieces cannot stand on it.
    pub(super) fn board(&self, size: u8, players: u8) -> Result<Board<Wide>, String> {
        let mut board = Board::<Wide>::new(size, players, 0);
        let seats = board.seats();
        if self.pawns.len() != seats.len() || self.hands.len() != seats.len() {
            return Err(format!(
                "It needs {players} pawns and {players} counts of fences in hand."
            ));
        } else if !seats.contains(&self.to_move) {
            return Err(format!("The player to move must be from 1 to {players}."));
        } else if self.hands.iter().any(|&hand| hand > Setup::MAX_FENCES) {
            return Err(format!("A player may hold at most {} fences.", Setup::MAX_FENCES));
        }
        board.turn = self.to_move as u8;
        board.hands[seats].copy_from_slice(&self.hands);
        for (seat, &pawn) in self.pawns.iter().enumerate() {
            board.check_bounds(Move::Pawn(pawn)).map_err(|foul| foul.to_string())?;
            board.pawns[seat] = Board::<Wide>::index(pawn);
            if self.pawns[..seat].contains(&pawn) {
                return Err(format!("Two pawns stand on {pawn}."));
            } else if board.goal(seat).has(board.pawns[seat]) {
                return Err(format!("The pawn on {pawn} has already reached its goal."));
            }
        }
        for &fence in &self.fences {
            board.check_bounds(Move::Fence(fence)).map_err(|foul| foul.to_string())?;
            board.check_fence(fence).map_err(|foul| format!("{fence} is refused. {foul}"))?;
            board.place(Board::<Wide>::step(Move::Fence(fence)));
        }
        Ok(board)
    }
}

impl Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn commas<T: ToString>(items: &[T]) -> String {
            items.iter().map(T::to_string).collect::<Vec<_>>().join(",")
        }
        let (pawns, fences) = (commas(&self.pawns), commas(&self.fences));
        write!(f, "{pawns}/{fences}/{}/{}", commas(&self.hands), self.to_move.saturating_add(1))
    }
}

impl FromStr for Layout {
    type Err = KeyError;

    fn from_str(text: &str) -> Result<Self, KeyError> {
        let [pawns, fences, hands, to_move] = text.split('/').collect::<Vec<_>>()[..] else {
            let shape = "pawns/fences/fences in hand/player to move, as in e4,e6/e3h,c6v/9,9/1";
            return Err(KeyError::expected("position", shape, text));
        };
        let seat = to_move.trim().parse().ok().and_then(|player: usize| player.checked_sub(1));
        Ok(Self {
            pawns: items(pawns, "pawns", "squares such as e4", |word| match word.parse() {
                Ok(Move::Pawn(square)) => Some(square),
                _ => None,
            })?,
            fences: items(fences, "fences", "written like e3h", |word| match word.parse() {
                Ok(Move::Fence(fence)) => Some(fence),
                _ => None,
            })?,
            hands: items(hands, "fences in hand", "numbers from 0 to 99", |word| {
                word.parse().ok()
            })?,
            to_move: seat.ok_or_else(|| {
                KeyError::expected("position's player to move", "a number from 1", to_move)
            })?,
        })
    }
}

fn items<T>(
    list: &str,
    part: &str,
    expected: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Vec<T>, KeyError> {
    let refuse = |word| KeyError::expected(&format!("position's {part}"), expected, word);
    let words = list.split(',').map(str::trim).filter(|word| !word.is_empty());
    words.map(|word| read(word).ok_or_else(|| refuse(word))).collect()
}
