//! Whether a game counts towards the playing rating. It does if the person made every move in this
//! browser, with no help, and this is its first ending.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Moment, RatedGames};
use crate::session::{Game, Outcome, Record, Seat, Session};
use crate::store::rated::{self, Observed, RatedResult};
use crate::store::{Shelf, Verdict, fingerprint};

/// Why a game does not count. It displays as the end of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the words describe them")]
pub enum Unrated {
    #[error("you took a hint")]
    Hint,
    #[error("a move was taken back")]
    Undo,
    #[error("you analysed it while playing")]
    Study,
    #[error("it came with moves already played")]
    Joined,
    #[error("only a game’s first ending counts")]
    Replayed,
    #[error("it began from a set position")]
    SetUp,
    #[error("the number of fences was changed")]
    Fences,
    #[error("your opponent’s time was cut")]
    Hurried,
    #[error("opponents have ratings only on 9×9 for two")]
    Board,
}

/// What a finished game did to the rating. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// It took the rating from the first of these to the second.
    Rated(u16, u16),
    /// It did not count.
    Unrated(Unrated),
}

impl Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Rated(before, after) if before == after => {
                write!(f, "Your rating stayed at {after}.")
            }
            Self::Rated(before, after) => {
                let way = if after > before { "rose" } else { "fell" };
                write!(f, "Your rating {way} by {} to {after}.", after.abs_diff(before))
            }
            Self::Unrated(reason) => write!(f, "Not rated: {reason}."),
        }
    }
}

/// Watches one tab's games. What it sees is stored, so that a reload or another tab knows it too.
#[derive(Debug, Default)]
pub struct Referee {
    /// The game's id, its moves and the help on show, when it last looked.
    last_look: (String, Vec<String>, Option<Unrated>),
    /// It outlasts the stored one, which goes if the game is deleted while it is being played.
    unrated: Option<Unrated>,
    ruling: Option<Ruling>,
}

impl Referee {
    /// What the game did to the rating, once it has ended, if one person played the computer.
    pub fn ruling(&self) -> Option<Ruling> {
        self.ruling
    }

    /// Takes note of the session as it stands. Its game had `opened_after` steps when the tab opened it.
    pub fn observe<G: Game>(
        &mut self,
        shelf: &mut Shelf,
        session: &Session<G>,
        opened_after: usize,
        now: Moment,
    ) {
        let (record, head) = session.real_game();
        let mut moves: Vec<_> = record.steps()[..head].iter().map(ToString::to_string).collect();
        moves.extend(record.resigned().map(|_| "resigned".to_owned()));
        let id = rated::id(G::ID, &record.keys(0).to_string());
        let look = (id, moves, session.help());
        if look == self.last_look {
            return;
        } else if look.0 != self.last_look.0 {
            self.unrated = None;
        }
        self.last_look = look;
        self.ruling = match rivals(record) {
            Some(Ok(rivals)) => self.follow(shelf, session, rivals, opened_after, now),
            Some(Err(reason)) => record.outcome(head).map(|_| Ruling::Unrated(reason)),
            None => None,
        };
    }

    fn follow<G: Game>(
        &mut self,
        shelf: &mut Shelf,
        session: &Session<G>,
        rivals: Vec<u16>,
        opened_after: usize,
        now: Moment,
    ) -> Option<Ruling> {
        let ((record, head), (id, moves, help)) = (session.real_game(), &self.last_look);
        let (stored, outcome) = (shelf.load::<Observed>(id), record.outcome(head));
        let mut seen = stored.clone().unwrap_or_default();
        let line = |length: usize| moves.get(..length).map(|moves| fingerprint(&moves.join(",")));
        let goes_on = stored.is_none() || line(seen.moves).as_ref() == Some(&seen.line);
        if seen.result.is_some() {
            return outcome.map(|_| match RatedGames::load(shelf, G::ID).change(id) {
                Some((before, after)) if goes_on => Ruling::Rated(before, after),
                _ => Ruling::Unrated(Unrated::Replayed),
            });
        }

        let is_persons = |ply| record.seats()[record.position(ply).to_move()] == Seat::Human;
        let is_joined = (seen.moves..opened_after).any(is_persons);
        // An earlier link of the game does no harm until it is played on differently.
        let has_parted = !goes_on && (moves.len() >= seen.moves || outcome.is_some());
        seen.unrated = (seen.unrated.or(self.unrated))
            .or(is_joined.then_some(Unrated::Joined))
            .or(*help)
            .or(has_parted.then_some(Unrated::Undo));
        self.unrated = seen.unrated;
        if seen.unrated.is_none() && goes_on {
            (seen.moves, seen.line) = (moves.len(), line(moves.len()).unwrap_or_default());
        }
        if let Some(outcome) = outcome.filter(|_| seen.unrated.is_none()) {
            // Whatever the clock says, it comes after the games that set the rating it was played at.
            let at = now.at.max(RatedGames::load(shelf, G::ID).latest.saturating_add(1));
            let (when, verdict) = (Moment::new(at, now.on), verdict(record, outcome));
            seen.result = Some(RatedResult { when, rivals, verdict });
        }
        // Merely opening a game leaves nothing behind.
        let is_worth_keeping = help.is_some() || (opened_after..head).any(is_persons);
        if (is_worth_keeping || stored.is_some()) && stored.as_ref() != Some(&seen) {
            shelf.save(id, &seen);
        }
        outcome.map(|_| match (seen.unrated, RatedGames::load(shelf, G::ID).change(id)) {
            (None, Some((before, after))) => Ruling::Rated(before, after),
            (reason, _) => Ruling::Unrated(reason.unwrap_or(Unrated::Joined)),
        })
    }
}

/// The ratings of the computer's seats, if one person plays against them in a game that has ratings.
fn rivals<G: Game>(record: &Record<G>) -> Option<Result<Vec<u16>, Unrated>> {
    (0..record.seats().len()).find(|&seat| record.is_lone_person(seat))?;
    let ratings = record.seats().iter().filter_map(|seat| match seat {
        Seat::Computer(opponent) => Some(G::rating(record.setup(), *opponent)),
        Seat::Human => None,
    });
    ratings.collect()
}

fn verdict<G: Game>(record: &Record<G>, outcome: Outcome) -> Verdict {
    match outcome {
        Outcome::Won(seat) if record.is_lone_person(seat) => Verdict::Won,
        Outcome::Drawn => Verdict::Drawn,
        Outcome::Won(_) | Outcome::Stuck => Verdict::Lost,
    }
}
