use super::bits::Wide;
use super::board::{Board, USUAL_SIZE};
use super::{Layout, Position};
use crate::progress::PlayingRating;
use crate::session::{KeyError, Keys, RATING, seats_follower};

/// A checked starting position, level 6's time for a move, and Shadow's rating.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    board: Board<Wide>,
    time_ms: u32,
    rating: Option<u16>,
}

impl Default for Setup {
    fn default() -> Self {
        Self { board: Board::new(USUAL_SIZE, 2, 10), time_ms: Self::DEFAULT_TIME_MS, rating: None }
    }
}

impl Setup {
    /// The sizes of board.
    pub const SIZES: [u8; 5] = [5, 7, 9, 11, 13];
    /// The most fences that a player may hold.
    pub(super) const MAX_FENCES: u8 = 99;
    pub(super) const DEFAULT_TIME_MS: u32 = 1000;

    /// The usual opening position. Without `fences`, each player has [`Setup::usual_fences`].
    ///
    /// # Errors
    /// Unless the size is one of [`Setup::SIZES`], there are 2 or 4 players, and the fences are
    /// at most 99.
    pub fn new(size: u8, players: usize, fences: Option<u8>) -> Result<Self, KeyError> {
        if !Self::SIZES.contains(&size) {
            return Err(bad_size(&size.to_string()));
        } else if players != 2 && players != 4 {
            return Err(bad_players(&players.to_string()));
        }
        let fences = fences.unwrap_or(Self::usual_fences(size, players));
        if fences > Self::MAX_FENCES {
            let expected = format!("at most {}", Self::MAX_FENCES);
            return Err(KeyError::expected("fences", &expected, &fences.to_string()));
        }
        Ok(Self { board: Board::new(size, players as u8, fences), ..Self::default() })
    }

    /// Each player's fences, in the proportion of twenty to the 9×9 board.
    pub fn usual_fences(size: u8, players: usize) -> u8 {
        let slots = usize::from(size.saturating_sub(1)).pow(2);
        ((5 * slots / 16 + players / 2) / players.max(1)) as u8
    }

    /// The same game from another starting position.
    ///
    /// # Errors
    /// Names the piece that cannot stand where it does.
    pub fn with_layout(&self, layout: &Layout) -> Result<Self, KeyError> {
        match layout.board(self.board.size, self.board.players) {
            Ok(board) => Ok(Self { board, ..*self }),
            Err(cause) => Err(KeyError::new(format!("The position cannot be played. {cause}"))),
        }
    }

    /// The same game with the opponent `shadow` at a rating, given as text.
    ///
    /// # Errors
    /// Unless that is a whole number from 300 to 3000.
    pub fn with_rating(&self, rating: &str) -> Result<Self, KeyError> {
        let mut keys = Keys::default();
        keys.set(RATING, rating);
        Ok(Self { rating: read_rating(&keys)?, ..*self })
    }

    /// The squares along each side.
    pub fn size(&self) -> u8 {
        self.board.size
    }

    /// Two or four.
    pub fn players(&self) -> usize {
        self.board.seats().len()
    }

    /// The fences that each player starts with, or `None` in a position that was set up.
    pub fn fences(&self) -> Option<u8> {
        let Board { size, players, hands: [hand, ..], .. } = self.board;
        (self.board == Board::new(size, players, hand)).then_some(hand)
    }

    /// How long level 6 thinks about a move, in milliseconds. A link's `time` is in seconds.
    pub fn time_ms(&self) -> u32 {
        self.time_ms
    }

    /// The rating at which the opponent `shadow` plays. It is a newcomer's unless one was given.
    pub fn rating(&self) -> u16 {
        self.rating.unwrap_or(PlayingRating::FIRST)
    }

    pub(super) fn board(&self) -> Board<Wide> {
        self.board
    }

    pub(super) fn read(keys: &Keys) -> Result<Self, KeyError> {
        let size = keys.get("size").map(|text| text.trim().parse().map_err(|_| bad_size(text)));
        let layout: Option<Layout> = keys.get("position").map(str::parse).transpose()?;
        let players = read_players(keys, layout.as_ref())?;
        let fences = keys.number("fences", 0..=Self::MAX_FENCES)?;
        let mut setup = Self::new(size.transpose()?.unwrap_or(USUAL_SIZE), players, fences)?;
        if let Some(text) = keys.get("time") {
            let millis = thousandths(text.trim()).filter(|millis| (10..=60_000).contains(millis));
            setup.time_ms = millis
                .ok_or_else(|| KeyError::expected("time", "from 0.01 to 60 seconds", text))?;
        }
        // Elsewhere it is some other rating, such as a player's in a record's heading.
        if seats_follower::<Position>(keys) {
            setup.rating = read_rating(keys)?;
        }
        layout.map_or(Ok(setup.clone()), |layout| setup.with_layout(&layout))
    }

    pub(super) fn write(&self, keys: &mut Keys) {
        let usual = Self::usual_fences(self.size(), self.players());
        let (seconds, thousandths) = (self.time_ms / 1000, self.time_ms % 1000);
        let time = format!("{seconds}.{thousandths:03}");
        let time = time.trim_end_matches('0').trim_end_matches('.');
        keys.set("size", self.size());
        for (key, value) in [
            ("players", (self.players() != 2).then(|| self.players().to_string())),
            ("fences", self.fences().filter(|&hand| hand != usual).map(|hand| hand.to_string())),
            ("position", self.fences().is_none().then(|| Layout::of(&self.board).to_string())),
            ("time", (self.time_ms != Self::DEFAULT_TIME_MS).then(|| time.to_owned())),
            (RATING, self.rating.map(|rating| usize::from(rating).to_string())),
        ] {
            match value {
                Some(value) => keys.set(key, value),
                None => keys.remove(key),
            }
        }
    }
}

/// It is read as a `usize`, whose parser a page has already.
fn read_rating(keys: &Keys) -> Result<Option<u16>, KeyError> {
    let range = usize::from(PlayingRating::LOWEST)..=PlayingRating::HIGHEST.into();
    Ok(keys.number(RATING, range)?.map(|rating| rating as u16))
}

/// From `players`, or else the length of `seats`, or else the position's pawns.
fn read_players(keys: &Keys, layout: Option<&Layout>) -> Result<usize, KeyError> {
    let stated = keys.get("players").map(|text| text.trim().parse().map_err(|_| bad_players(text)));
    match (stated.transpose()?, keys.list("seats").len()) {
        (Some(players), _) => Ok(players),
        (None, 0) => Ok(if layout.is_some_and(|layout| layout.pawns.len() == 4) { 4 } else { 2 }),
        (None, seats @ (2 | 4)) => Ok(seats),
        (None, seats) => {
            Err(KeyError::new(format!("The seats must list 2 or 4 players, not {seats}.")))
        }
    }
}

/// Reads a decimal such as `0.25` without floating point, whose parser is large for a page.
fn thousandths(text: &str) -> Option<u32> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits: String = whole.chars().chain(fraction.chars().chain(['0'; 3]).take(3)).collect();
    digits.parse().ok().filter(|_| fraction.bytes().all(|byte| byte.is_ascii_digit()))
}

fn bad_size(text: &str) -> KeyError {
    KeyError::expected("size", "an odd number from 5 to 13, so that pawns can start mid-edge", text)
}

fn bad_players(text: &str) -> KeyError {
    KeyError::expected("players", "2 or 4", text)
}
