//! What a game tells the reader about the ways in which it is written elsewhere.

use crate::session::{Game, KeyError, Keys, Record, Refusal};

/// A game's published notations, positions and names of settings. Only the record reader looks at
/// it, so no page carries it.
#[derive(Debug)]
pub struct Dialect<G: Game> {
    pub(crate) spell: Spell,
    pub(crate) position: FindPosition,
    pub(crate) synonyms: Synonyms,
    pub(crate) phrases: Phrases,
    /// The ways to read a whole record, the likeliest first.
    pub(crate) conventions: &'static [Convention<G>],
    /// What is suspect about a start.
    pub(crate) warning: fn(&G) -> Option<&'static str>,
}

/// Finds a move in another notation at the start of some words. It gives how many words the move
/// spans, and one word for a [`Convention`] to read.
type Spell = fn(&[&str]) -> Option<(usize, String)>;
/// Finds a position at the start of some lines, given the settings so far.
type FindPosition = fn(&[&str], &Keys) -> Option<Result<FoundPosition, KeyError>>;
/// Other names for keys, each with the key.
type Synonyms = &'static [(&'static str, &'static str)];
/// Words in a title that state a setting, each with the key and its value.
type Phrases = &'static [(&'static str, &'static str, &'static str)];
/// Reads a word in a position. The flag says that the record is from the far side.
type ReadWord<G> = fn(&G, &str, bool) -> Result<Vec<<G as Game>::Move>, String>;

pub(crate) struct FoundPosition {
    pub lines: usize,
    pub keys: Keys,
    /// Whatever else is on its line.
    pub beside: String,
}

/// One way to read all the moves of a record.
#[derive(Debug)]
pub(crate) struct Convention<G: Game> {
    pub read: ReadWord<G>,
    pub mirrored: bool,
    /// A setting that it supplies. It is not tried on a record that says otherwise.
    pub assumes: Option<(&'static str, &'static str)>,
    /// How many moves must play before it is believed, so that a slip is not taken for it.
    pub evidence: usize,
    /// What a record may call it after "Notation:".
    pub names: &'static [&'static str],
    pub note: Option<&'static str>,
}

impl<G: Game> Convention<G> {
    pub(crate) const USUAL: Self = Self {
        read: |position, word, _| position.parse(word).map_err(|foul| foul.to_string()),
        mirrored: false,
        assumes: None,
        evidence: 0,
        names: &[],
        note: None,
    };
    pub(crate) const MIRRORED: Self = Self {
        mirrored: true,
        note: Some("This record starts from the far side, so it was read mirrored."),
        ..Self::USUAL
    };

    /// The steps that a word stands for, as Parlour sees the board.
    pub(super) fn steps(&self, position: &G, word: &str) -> Result<Vec<G::Move>, Refusal> {
        let steps = (self.read)(position, word, self.mirrored).map_err(Refusal::Foul)?;
        let mirror = |step| position.mirror(step).filter(|_| self.mirrored).unwrap_or(step);
        Ok(steps.into_iter().map(mirror).collect())
    }
}

impl<G: Game> Dialect<G> {
    /// The game's own notation and keys, and no others.
    pub const PLAIN: Self = Self {
        spell: |_| None,
        position: |_, _| None,
        synonyms: &[],
        phrases: &[],
        conventions: &[Convention::USUAL, Convention::MIRRORED],
        warning: |_| None,
    };
}

/// As much of a game as sorting lines needs. It is not generic, so the reader is compiled once.
pub(crate) struct Vocabulary<'a> {
    pub game: &'a str,
    pub looks_like_move: fn(&str) -> bool,
    /// Whether some keys make a game, where the rules are at hand.
    pub accepts: Option<fn(&Keys) -> bool>,
    pub spell: Spell,
    pub position: FindPosition,
    pub synonyms: Synonyms,
    pub phrases: Phrases,
}

impl<'a> Vocabulary<'a> {
    pub(crate) fn plain(game: &'a str, looks_like_move: fn(&str) -> bool) -> Self {
        let (spell, position): (Spell, FindPosition) = (|_| None, |_, _| None);
        Self { game, looks_like_move, accepts: None, spell, position, synonyms: &[], phrases: &[] }
    }

    pub(super) fn of<G: Game>() -> Self {
        let Dialect { spell, position, synonyms, phrases, .. } = G::DIALECT;
        let accepts: fn(&Keys) -> bool = |keys| Record::<G>::from_keys(keys).is_ok();
        let plain = Self::plain(G::ID, G::looks_like_move);
        Self { accepts: Some(accepts), spell, position, synonyms, phrases, ..plain }
    }

    /// The move that some words begin with, in any notation, and how many of them it spans.
    pub(super) fn leading_move(&self, words: &[&str]) -> Option<(usize, String)> {
        (self.spell)(words).or_else(|| {
            let word = words.first()?.to_ascii_lowercase();
            (self.looks_like_move)(&word).then_some((1, word))
        })
    }

    pub(super) fn is_move(&self, word: &str) -> bool {
        self.leading_move(&[word]).is_some()
    }

    pub(super) fn moves_are_numbers(&self) -> bool {
        (self.looks_like_move)("1")
    }

    /// Whether a move is a lone number or letter, as any title may hold.
    pub(super) fn is_terse(&self) -> bool {
        self.moves_are_numbers() || (self.looks_like_move)("c")
    }

    /// The key that a lower-case name stands for. A game has a key if it refuses nonsense there.
    pub(super) fn key_named(&self, name: &str) -> Option<String> {
        let synonym = self.synonyms.iter().find(|&&(synonym, _)| synonym == name);
        let key = synonym.map_or(name, |&(_, key)| key);
        let mut nonsense = Keys::default();
        nonsense.set(key, "?");
        (key == "notation" || !(self.accepts?)(&nonsense)).then(|| key.to_owned())
    }
}
