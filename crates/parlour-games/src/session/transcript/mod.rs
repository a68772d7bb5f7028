//! Game records as people write them.
//!
//! `scan` sorts a text's lines into settings, titles and moves, with no regard to the rules, and
//! `replay` then plays the moves under each of the game's conventions. Whatever is left out or
//! inferred is named in a note, and a text that can be read in two ways is refused.

mod annotations;
mod cells;
mod checks;
mod columns;
mod comments;
mod dialect;
mod line;
mod names;
mod notes;
mod numbering;
mod replay;
mod scan;
mod settings;
mod table;
mod titles;
mod tokens;

pub use annotations::Annotations;
pub use dialect::Dialect;
pub(crate) use dialect::{Convention, FoundPosition, Vocabulary};
pub(crate) use scan::{Scan, Word};

use super::{Game, KeyError, Keys, RESIGNED, Record, RecordError, Tree};

/// The largest record that is read, in bytes.
pub const MAX_TRANSCRIPT_BYTES: usize = 1_000_000;

/// Starts an exported record. The version and the game follow.
const HEADER: &str = "Parlour record, version ";

/// A game read from text.
#[derive(Clone, Debug)]
pub struct Transcript<G: Game> {
    /// The game.
    pub record: Record<G>,
    /// Which convention had to be assumed, if any. A [`Reading`] has the other notes too.
    pub note: Option<&'static str>,
}

impl<G: Game> Transcript<G> {
    /// Reads a record as [`Reading::of`] does.
    ///
    /// # Errors
    /// Names the line or the key, or the move and the rule that it breaks.
    pub fn read(text: &str) -> Result<Self, RecordError> {
        replay::read(text).map(|(transcript, ..)| transcript).map_err(|failure| failure.error)
    }

    /// Writes the first `ply` steps of a game so that [`Transcript::read`] gives them back.
    pub fn write(record: &Record<G>, ply: usize) -> String {
        let mut moves = String::new();
        for round in record.numbered(ply).chunk_by(|(one, _), (next, _)| one.round == next.round) {
            let words: Vec<&str> = round.iter().map(|(_, listed)| &*listed.notation).collect();
            moves += &format!("{} {}\n", round[0].0, words.join(" "));
        }
        Self::around(&moves, "1", record, ply)
    }

    /// Writes a game with its variations and comments. It is the main line of `tree`, up to `end`.
    pub(super) fn write_tree(record: &Record<G>, tree: &Tree, end: usize) -> String {
        let moves = annotations::write(record, tree, end);
        Self::around(&moves, annotations::VERSION, record, tree.nodes[end].ply)
    }

    fn around(moves: &str, version: &str, record: &Record<G>, ply: usize) -> String {
        let setup = record.keys(0).to_string();
        // The reader would take a name's commas and full stops for punctuation.
        let escaped = setup.split('&').map(|part| match part.starts_with("name") {
            true => part.replace(',', "%2C").replace('.', "%2E"),
            false => part.to_owned(),
        });
        let setup = escaped.collect::<Vec<_>>().join("&");
        let mut text = format!("{HEADER}{version}: {}\n{setup}\n\n{moves}", G::TITLE);
        if let Some(seat) = record.resigned_at(ply) {
            text += &format!("{RESIGNED}={}\n", seat + 1);
        }
        text
    }
}

/// What a record of any game comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game's canonical link.
    pub link: Keys,
    /// The keys of a pasted link that are not the game's own, such as `review`.
    pub other_keys: Keys,
    /// How the game stands after its last move.
    pub standing: String,
    /// A sentence on each thing that was left out or inferred.
    pub notes: Vec<String>,
    /// Its variations and comments, in a game that keeps them.
    #[doc(hidden)]
    pub annotations: Annotations,
}

impl Reading {
    /// Reads a record, a link or a position of a board game, and replays it. Where the text names
    /// no seats, each is a person's.
    ///
    /// ```
    /// # use parlour_games::{quoridor::Position, session::Reading};
    /// let reading = Reading::of::<Position>("Ann v Bob\n1. e2 e8 {quiet} 2. hc3")?;
    /// assert_eq!(reading.link.get("moves"), Some("e2,e8,c3h"));
    /// assert_eq!(reading.notes, ["Line 1, “Ann v Bob”, was taken as a title."]);
    /// # Ok::<(), parlour_games::session::KeyError>(())
    /// ```
    ///
    /// # Errors
    /// Names the line, with the key or the move and the rule that it breaks.
    pub fn of<G: Game>(text: &str) -> Result<Self, KeyError> {
        let (Transcript { record, note }, scan, convention) =
            replay::read::<G>(text).map_err(|failure| match failure.line {
                Some(line) => notes::at(line, failure.error),
                None => KeyError::new(failure.error.to_string()),
            })?;
        let has_asides = G::KEEPS_VARIATIONS && !scan.asides.is_empty();
        let annotations = has_asides.then(|| annotations::read(&record, &scan, convention));
        let mut reading = scan.into_reading(record.keys(record.steps().len()), record.standing());
        reading.annotations = annotations.unwrap_or_default();
        let warning = (G::DIALECT.warning)(record.position(0));
        reading.notes.extend(note.into_iter().chain(warning).map(String::from));
        Ok(reading)
    }

    /// The notes for a page, which opens the variations that [`Reading::notes`] calls not played.
    #[doc(hidden)]
    pub fn notes_with_annotations(&self) -> Vec<&str> {
        let is_opened =
            |note: &&String| note.starts_with(notes::ASIDES) && !self.annotations.tree.is_empty();
        let notes = self.notes.iter().filter(|note| !is_opened(note));
        notes.chain(&self.annotations.notes).map(String::as_str).collect()
    }
}

/// Turns a record into a link's keys, knowing only what a move looks like. Without the rules it
/// tells titles from moves less well than [`Reading::of`], and it gives no notes.
///
/// # Errors
/// If the text is too long, is not of this `game`, or holds neither a move nor a link.
pub fn transcript_keys(
    text: &str,
    game: &str,
    looks_like_move: fn(&str) -> bool,
) -> Result<Keys, KeyError> {
    let scan = Scan::of(text, &Vocabulary::plain(game, looks_like_move))?;
    let mut keys = scan.keys;
    keys.set_list("moves", scan.moves.iter().map(|word| &word.written));
    Ok(keys)
}
