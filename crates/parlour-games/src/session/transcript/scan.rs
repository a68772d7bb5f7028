//! Sorting a record's lines into settings, titles and moves.

use super::annotations::lift_comments;
use super::comments::{Aside, Comments, Parted};
use super::notes::at;
use super::numbering::Numbering;
use super::settings::{check_origin, in_words};
use super::titles::{Opening, is_remark, is_round_heading, judge};
use super::tokens::{Kind, Token, tokens};
use super::{MAX_TRANSCRIPT_BYTES, Vocabulary};
use crate::session::{KeyError, Keys};
use crate::text::quote;

/// A table or a drawn board is looked for this far down, which bounds the work on any text.
pub(super) const MOST_TITLES: usize = 100;

/// Something that stands where a move should.
#[derive(Clone, Debug)]
pub(crate) struct Word {
    pub line: usize,
    pub written: String,
    /// As a convention reads it.
    pub spelled: String,
    /// Whose move the record says that it is: a name, or a column's heading.
    pub player: Option<String>,
}

#[derive(Default)]
pub(crate) struct Scan {
    /// The settings, without `moves`.
    pub keys: Keys,
    pub moves: Vec<Word>,
    pub(super) numbering: Vec<Numbering>,
    pub(super) notes: Vec<String>,
    pub(super) titles: Vec<(usize, String)>,
    /// What looks like moves in the titles.
    pub(super) possible_moves: Vec<Word>,
    /// Lines of talk since the last move.
    pub(super) remarks: Vec<(usize, String)>,
    /// The lines whose comments name moves.
    pub(super) commented: Vec<usize>,
    /// The line of the result.
    pub(super) ended: Option<usize>,
    /// Keys that the game does not check, each with its line unless that is a link.
    pub(super) unknown_keys: Vec<(String, Option<usize>)>,
    /// The first line that set something.
    pub(super) setup_line: Option<usize>,
    /// Whether the text began as a table and did not go on as one.
    pub(super) is_no_table: bool,
    pub(super) comments: Comments,
    pub(super) asides: Vec<Aside>,
    /// The comments of a record that Parlour wrote, each of which has left its number in the text.
    pub(super) lifted: Option<Vec<String>>,
    /// The asides of the line being read, each with how many of its moves come after it.
    unplaced: Vec<(usize, Aside)>,
    /// The comment on the line being read, if no move has come yet.
    opening_comment: String,
}

impl Scan {
    pub(crate) fn of(text: &str, vocabulary: &Vocabulary) -> Result<Self, KeyError> {
        if text.len() > MAX_TRANSCRIPT_BYTES {
            return Err(KeyError::new("A record may hold at most 1 MB."));
        }
        let text = text.replace("\r\n", "\n").replace('\u{FEFF}', "");
        let (text, lifted) = match lift_comments(&text) {
            Some((text, comments)) => (text, Some(comments)),
            None => (text, None),
        };
        let lines: Vec<&str> = text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).collect();
        lines.iter().try_for_each(|line| check_origin(unwrapped(line), vocabulary.game))?;
        let (mut scan, mut index, mut tries) = (Self::default(), 0, 0);
        (scan.comments.is_exact, scan.lifted) = (lifted.is_some(), lifted);
        while let Some(line) = lines.get(index).map(|line| unwrapped(line)) {
            let mut used = None;
            let may_open = scan.moves.is_empty() && !scan.comments.is_open() && !line.is_empty();
            if may_open && tries < MOST_TITLES && scan.lifted.is_none() {
                tries += 1;
                used = scan.position(index + 1, &lines[index..], vocabulary)?;
                if used.is_none() {
                    used = scan.table(index + 1, &lines[index..], vocabulary)?;
                }
            }
            if used.is_none() && !line.is_empty() {
                scan.line(index + 1, line, vocabulary)?;
            }
            index += used.unwrap_or(1);
        }
        scan.finish(vocabulary).map(|()| scan)
    }

    fn position(
        &mut self,
        number: usize,
        lines: &[&str],
        vocabulary: &Vocabulary,
    ) -> Result<Option<usize>, KeyError> {
        let is_keyed =
            || lines[0].contains('=') || in_words(lines[0], &self.keys, vocabulary).is_some();
        let Some(found) = (vocabulary.position)(lines, &self.keys).filter(|_| !is_keyed()) else {
            return Ok(None);
        };
        let found = found.map_err(|error| at(number, error))?;
        self.set(number, &found.keys, false, vocabulary)?;
        self.text(number, &found.beside, vocabulary).map(|()| Some(found.lines))
    }

    pub(super) fn note(&mut self, sentence: String) {
        if self.notes.len() < MOST_TITLES {
            self.notes.push(sentence);
        }
    }

    /// Moves, with whatever numbers, names and comments stand among them, or else a title.
    pub(super) fn text(
        &mut self,
        number: usize,
        line: &str,
        vocabulary: &Vocabulary,
    ) -> Result<(), KeyError> {
        let kept = self.uncommented(number, line, vocabulary);
        let is_setup = self.take_commented_setup(number, vocabulary)?;
        let (before, is_bare) = (self.moves.len(), kept.trim().is_empty());
        self.moves_or_title(number, kept, vocabulary)?;
        // What stands in a title's brackets is part of the title.
        if !self.moves.is_empty() || is_bare {
            self.place_asides(before, is_setup);
        }
        Ok(())
    }

    /// Says where the asides of the line just read stand, given how many moves came `before` it.
    pub(super) fn place_asides(&mut self, before: usize, is_setup: bool) {
        for (moves_after, mut aside) in self.unplaced.drain(..) {
            aside.moves_before = self.moves.len().saturating_sub(moves_after).max(before);
            if !(is_setup && aside.moves_before == 0) {
                self.asides.push(aside);
            }
        }
    }

    fn moves_or_title(
        &mut self,
        number: usize,
        kept: String,
        vocabulary: &Vocabulary,
    ) -> Result<(), KeyError> {
        let tokens = tokens(&kept, vocabulary);
        if !self.moves.is_empty() {
            if is_round_heading(&tokens) {
                return Ok(());
            } else if is_remark(&tokens) {
                self.remarks.push((number, kept));
                return Ok(());
            }
            return self.play(number, &tokens, None);
        }
        match judge(&tokens, vocabulary) {
            Opening::MovesFrom(start) => {
                if start > 0 {
                    let label: Vec<&str> = tokens[..start].iter().map(|t| &*t.text).collect();
                    self.titles.push((number, label.join(" ")));
                }
                return self.play(number, &tokens[start..], None);
            }
            Opening::MayBeMoves => {
                let moves = tokens.iter().filter(|token| token.is_like_move());
                self.possible_moves.extend(moves.map(|token| word(number, token, None)));
            }
            Opening::Title => {}
        }
        self.titles.push((number, kept));
        Ok(())
    }

    pub(super) fn uncommented(
        &mut self,
        number: usize,
        line: &str,
        vocabulary: &Vocabulary,
    ) -> String {
        let in_game = !self.moves.is_empty();
        let Parted { kept, comment, asides } =
            self.comments.part(number, line, in_game, vocabulary);
        let (mut end, mut moves_after) = (kept.len(), 0);
        self.unplaced.clear();
        for (place, aside) in asides.into_iter().rev() {
            let between = tokens(&kept[place..end], vocabulary);
            moves_after += between.iter().filter(|token| token.is_like_move()).count();
            self.unplaced.push((moves_after, aside));
            end = place;
        }
        self.unplaced.reverse();
        if tokens(&comment, vocabulary).iter().any(|token| matches!(token.kind, Kind::Move(_))) {
            self.commented.push(number);
        }
        self.opening_comment = if in_game { String::new() } else { comment };
        kept
    }

    /// A comment above the moves may hold the setup, as in `{Size: 7}`. Says whether it did.
    fn take_commented_setup(
        &mut self,
        number: usize,
        vocabulary: &Vocabulary,
    ) -> Result<bool, KeyError> {
        let comment = std::mem::take(&mut self.opening_comment).replace(['=', '&', '{', '}'], " ");
        let Some(keys) = in_words(&comment, &self.keys, vocabulary) else { return Ok(false) };
        self.set_from_words(number, &keys, vocabulary).map(|()| true)
    }

    /// Takes tokens as moves. One that is no move is kept too, for the replay to refuse.
    pub(super) fn play(
        &mut self,
        line: usize,
        tokens: &[Token],
        mut player: Option<String>,
    ) -> Result<(), KeyError> {
        let is_bare = |token: &Token| token.kind == Kind::BareNumber && token.text.len() <= 2;
        if tokens.len() > 1 && tokens[1..].iter().all(is_bare) && !tokens[0].is_like_move() {
            let numbers: Vec<&str> = tokens.iter().map(|token| &*token.text).collect();
            return Err(at(line, format!("{} is not a move.", quote(&numbers.join(" ")))));
        }
        self.note_stray_numbers(line, tokens);
        for token in tokens {
            match token.kind {
                Kind::Number(number) => {
                    self.numbering.push(Numbering { number, line, moves_before: self.moves.len() });
                }
                Kind::BareNumber => {}
                Kind::Player => player = Some(token.text.to_lowercase()),
                Kind::Result => self.ended = Some(line).filter(|_| !self.moves.is_empty()),
                _ => {
                    if let Some((line, remark)) = self.remarks.first() {
                        let sentence = "is among the moves, but is not one. Put a comment in { }.";
                        return Err(at(*line, format!("{} {sentence}", quote(remark.trim()))));
                    } else if let Some(end) = self.ended {
                        let sentence = format!("follows the result on line {end}.");
                        return Err(at(line, format!("{} {sentence}", quote(&token.text))));
                    }
                    self.moves.push(word(line, token, player.take()));
                }
            }
        }
        Ok(())
    }
}

fn word(line: usize, token: &Token, player: Option<String>) -> Word {
    let spelled = match &token.kind {
        Kind::Move(spelled) => spelled.clone(),
        _ => token.text.to_ascii_lowercase(),
    };
    Word { line, written: token.text.clone(), spelled, player }
}

/// A line without the marks of a quoted e-mail or a spreadsheet's empty cells.
pub(super) fn unwrapped(line: &str) -> &str {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '>');
    line.trim_end_matches(|c: char| c.is_whitespace() || ",;|".contains(c))
}
