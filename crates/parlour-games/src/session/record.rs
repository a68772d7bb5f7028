use std::ops::Range;

use thiserror::Error;

use super::resignation::RESIGNED;
use super::terms::Terms;
use super::{Game, KeyError, Keys, MoveNumber, Opponent, STRENGTH_KEYS};
use crate::text::{list, quote};

/// The most steps that a game may hold.
pub(super) const MAX_STEPS: usize = 10_000;

/// Who plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person at this screen.
    Human,
    /// The computer.
    Computer(Opponent),
}

impl Seat {
    /// Its name in a link's `seats`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(opponent) => opponent.id,
        }
    }

    /// Who sits at `index` when a link does not say: a person, then the default opponent.
    pub fn usual(index: usize, opponents: &[Opponent]) -> Self {
        opponents.first().filter(|_| index > 0).map_or(Self::Human, |&first| Self::Computer(first))
    }

    /// The seat called `id`, if it is a person or one of `opponents`.
    pub fn named(id: &str, opponents: &[Opponent]) -> Option<Self> {
        let seats = opponents.iter().copied().map(Self::Computer).chain([Self::Human]);
        seats.into_iter().find(|seat| seat.id().eq_ignore_ascii_case(id))
    }
}

/// Why a move was not played. It displays as a full sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move breaks a rule of the game, or is not notation.
    #[error("{0}")]
    Foul(String),
    /// The game has ended.
    #[error("The game is already over.")]
    Over,
    /// The record is full.
    #[error("A game may hold at most 10,000 moves.")]
    TooLong,
    /// The computer is to move.
    #[error("It is the computer’s turn.")]
    NotYourTurn,
    /// The board shows an earlier position.
    #[error("This is an earlier position. Press Back to the game to play on.")]
    LookingBack,
    /// The board shows a demo.
    #[error("A demo is on the board. Close it to go back to your game.")]
    Demo,
    /// The board shows a position that is being set up.
    #[error("This position is being set up. Start a game from it to play.")]
    Draft,
    /// The players agreed to do without the coach.
    #[error("The players agreed to do without the coach until this game ends.")]
    NoCoach,
    /// Names and agreements need two people.
    #[error("That is only for a game between people.")]
    NotBetweenPeople,
    /// A name is for a person's seat.
    #[error("No person plays that seat.")]
    NoPerson,
    /// The seat is not a person's in a game for two that has begun.
    #[error("Only a person can resign, in a game for two that has begun.")]
    CannotResign,
}

/// Why a link, save or file is not a game.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RecordError {
    /// A key's value cannot be used.
    #[error(transparent)]
    Key(#[from] KeyError),
    /// A move cannot be played.
    #[error("Move {number}, {}, cannot be played. {refusal}", quote(.word))]
    Move {
        /// Its round, as [`MoveNumber`] counts them.
        number: usize,
        /// The move as it was written.
        word: String,
        /// The rule that it breaks.
        refusal: Refusal,
    },
    /// A move cannot be played in a record that starts from the far side of the board.
    #[error("{0} (The record starts from the far side, so it was read mirrored.)")]
    Mirrored(Box<RecordError>),
}

/// One entry of the move list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedMove {
    /// The whole move, such as `g3-g5-e5`.
    pub notation: String,
    /// Which of the record's steps it is made of.
    pub steps: Range<usize>,
}

/// A whole game: its setup, seats, seed and steps. It is only ever built by replaying, so every
/// step in it is legal.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    setup: G::Setup,
    seats: Vec<Seat>,
    seed: Option<u64>,
    steps: Vec<G::Move>,
    /// The start, then the position after each step.
    positions: Vec<G>,
    pub(super) terms: Terms,
    /// The seat that resigned after the last step.
    pub(super) resigned: Option<usize>,
}

impl<G: Game> Record<G> {
    /// Replays a link.
    ///
    /// ```
    /// # use parlour_games::{nim::Nim, session::{Keys, Record}};
    /// let record = Record::<Nim>::from_keys(&Keys::parse("moves=A2")?)?;
    /// assert_eq!(record.keys(1).to_string(), "rows=3,4,5&seats=human,level1&moves=a2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Names the key, or the move and the rule that it breaks.
    pub fn from_keys(keys: &Keys) -> Result<Self, RecordError> {
        let setup = G::read_setup(keys)?;
        let seats = read_seats::<G>(&setup, keys)?;
        let mut record = Self::starting(setup, seats);
        record.seed = keys.number("seed", 0..=u64::MAX)?;
        record.terms = Terms::read(keys, &record.seats)?;
        record.replay(&keys.list("moves"))?;
        record.read_resignation(keys)?;
        Ok(record)
    }

    /// A game with no moves yet. There must be one seat for each that the setup has.
    pub(super) fn starting(setup: G::Setup, seats: Vec<Seat>) -> Self {
        let (positions, terms) = (vec![G::start(&setup)], Terms::default());
        Self { setup, seats, seed: None, steps: Vec::new(), positions, terms, resigned: None }
    }

    /// The canonical link to the position after `ply` steps.
    pub fn keys(&self, ply: usize) -> Keys {
        let mut keys = Keys::default();
        G::write_setup(&self.setup, &mut keys);
        if self.seats.len() > 1 {
            // A name never ends a link, where a chat app would take its full stop for punctuation.
            self.terms.write(&mut keys);
            keys.set_list("seats", self.seats.iter().map(|seat| seat.id()));
            if let Some(seed) = self.seed {
                keys.set("seed", seed);
            }
        }
        if ply > 0 {
            keys.set_list("moves", self.listed(ply).iter().map(|listed| &listed.notation));
        }
        if let Some(seat) = self.resigned_at(ply) {
            keys.set(RESIGNED, seat + 1);
        }
        keys
    }

    /// The moves made of the first `ply` steps.
    pub fn listed(&self, ply: usize) -> Vec<ListedMove> {
        let mut moves: Vec<ListedMove> = Vec::new();
        for (index, &step) in self.steps.iter().enumerate().take(ply) {
            let more = index.checked_sub(1).and_then(|at| G::continuation(self.steps[at], step));
            if let Some((last, more)) = moves.last_mut().zip(more) {
                last.notation += &more;
                last.steps.end += 1;
            } else {
                moves.push(ListedMove { notation: step.to_string(), steps: index..index + 1 });
            }
        }
        moves
    }

    /// The same moves, each with its number.
    pub fn numbered(&self, ply: usize) -> Vec<(MoveNumber, ListedMove)> {
        let mut last: Option<MoveNumber> = None;
        let number = |listed: ListedMove| {
            let seat = self.position(listed.steps.start).to_move();
            (*last.insert(last.map_or(MoveNumber::first(seat), |last| last.next(seat))), listed)
        };
        self.listed(ply).into_iter().map(number).collect()
    }

    /// The number of the move that a step belongs to, or past the last step, of the next move.
    pub fn move_number(&self, step: usize) -> MoveNumber {
        let seat = self.position(step).to_move();
        match self.numbered(step.saturating_add(1)).pop() {
            Some((number, _)) if step < self.steps.len() => number,
            Some((last, _)) => last.next(seat),
            None => MoveNumber::first(seat),
        }
    }

    /// What was fixed before the first move.
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// Whether both begin from one position under the same rules, whoever plays them and how well.
    #[doc(hidden)]
    pub fn starts_like(&self, other: &Self) -> bool {
        self.setup == other.setup || self.start_keys() == other.start_keys()
    }

    pub(super) fn start_keys(&self) -> Keys {
        let mut keys = Keys::default();
        G::write_setup(&self.setup, &mut keys);
        STRENGTH_KEYS.iter().for_each(|key| keys.remove(key));
        keys
    }

    /// Who plays each seat, in turn order.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// Every step, in order.
    pub fn steps(&self) -> &[G::Move] {
        &self.steps
    }

    /// The position after `ply` steps, or the last one if there are fewer.
    pub fn position(&self, ply: usize) -> &G {
        &self.positions[ply.min(self.steps.len())]
    }

    /// The position after every step.
    pub fn end(&self) -> &G {
        self.position(self.steps.len())
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed.unwrap_or_default()
    }

    pub(super) fn seat_to_move(&self, ply: usize) -> Seat {
        self.seats[self.position(ply).to_move()]
    }

    /// Plays words of notation at the end.
    pub(crate) fn replay(&mut self, words: &[&str]) -> Result<(), RecordError> {
        words.iter().try_for_each(|word| self.play_word(word, parse(self.end(), word)))
    }

    /// Plays at the end the steps that a word was read as.
    pub(super) fn play_word(
        &mut self,
        word: &str,
        steps: Result<Vec<G::Move>, Refusal>,
    ) -> Result<(), RecordError> {
        for step in steps.map_err(|foul| self.refused(word, None, foul))? {
            self.push(step).map_err(|refusal| self.refused(word, Some(step), refusal))?;
        }
        Ok(())
    }

    /// Numbers a word that cannot be played at the end, and says whose turn it was.
    fn refused(&self, word: &str, step: Option<G::Move>, mut refusal: Refusal) -> RecordError {
        let continues = |(&last, step)| G::continuation(last, step).is_some();
        let in_last_move = self.steps.last().zip(step).is_some_and(continues);
        let MoveNumber { round, seat } =
            self.move_number(self.steps.len() - usize::from(in_last_move));
        if let Refusal::Foul(sentence) = &mut refusal
            && self.seats.len() > 1
        {
            *sentence += &format!(" It was {}’s turn.", G::seat_name(&self.setup, seat));
        }
        RecordError::Move { number: round, word: word.to_owned(), refusal }
    }

    pub(crate) fn push(&mut self, step: G::Move) -> Result<(), Refusal> {
        let next = self.preview(self.steps.len(), &[step])?;
        self.steps.push(step);
        self.positions.push(next);
        Ok(())
    }

    /// The position that `steps` would lead to from `ply`.
    pub(super) fn preview(&self, ply: usize, steps: &[G::Move]) -> Result<G, Refusal> {
        if ply + steps.len() > MAX_STEPS {
            return Err(Refusal::TooLong);
        }
        steps.iter().try_fold(self.position(ply).clone(), |position, &step| {
            if position.outcome().is_some() {
                return Err(Refusal::Over);
            }
            position.play(step).map_err(|foul| Refusal::Foul(foul.to_string()))
        })
    }

    pub(crate) fn truncate(&mut self, ply: usize) {
        self.steps.truncate(ply);
        self.positions.truncate(ply + 1);
    }

    pub(super) fn seat_one_person(&mut self, person: usize, others: Seat) {
        for (index, seat) in self.seats.iter_mut().enumerate() {
            *seat = if index == person { Seat::Human } else { others };
        }
    }

    /// Leaves only the moves, for one person to play every side of.
    pub(crate) fn forget_players(&mut self) {
        self.seats.fill(Seat::Human);
        (self.terms, self.resigned) = (Terms::default(), None);
    }
}

/// Reads a word of notation in either case.
pub(super) fn parse<G: Game>(position: &G, word: &str) -> Result<Vec<G::Move>, Refusal> {
    position.parse(&word.to_ascii_lowercase()).map_err(|foul| Refusal::Foul(foul.to_string()))
}

fn read_seats<G: Game>(setup: &G::Setup, keys: &Keys) -> Result<Vec<Seat>, KeyError> {
    let (count, opponents) = (G::seat_count(setup), G::opponents(setup));
    let Some(value) = keys.get("seats") else {
        return Ok((0..count).map(|index| Seat::usual(index, &opponents)).collect());
    };
    let ids = keys.list("seats");
    if ids.len() != count {
        return Err(KeyError::expected("seats", &format!("a list of {count}"), value));
    }
    let unknown = |id| {
        let known = ["human"].into_iter().chain(opponents.iter().map(|opponent| opponent.id));
        KeyError::expected("seats", &format!("{} under these rules", list(known, "or")), id)
    };
    ids.into_iter().map(|id| Seat::named(id, &opponents).ok_or_else(|| unknown(id))).collect()
}
