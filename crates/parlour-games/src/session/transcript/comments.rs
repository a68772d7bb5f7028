//! PGN's comments and variations, which may run over several lines, and remarks that end a line.

use super::Vocabulary;
use super::notes::at;
use super::tokens::{Kind, Token, is_digits, tokens};
use crate::session::KeyError;

#[derive(Default)]
pub(super) struct Comments {
    /// Each bracket that is open, as the one that will close it, with its line.
    open: Vec<(char, usize)>,
    /// A variation follows a move. Where the first move is itself in brackets, they only group.
    brackets_group: Option<bool>,
    /// Parlour's own brackets never do.
    pub(super) is_exact: bool,
    /// All that has been read since the outermost bracket opened.
    aside: String,
}

/// A comment or a variation of the main line, with its brackets and all that is within them.
pub(super) struct Aside {
    pub text: String,
    pub line: usize,
    pub moves_before: usize,
}

/// A line parted into what is played and what is said about it.
pub(super) struct Parted {
    pub kept: String,
    pub comment: String,
    /// The asides that end on it, each with how much of `kept` is before it.
    pub asides: Vec<(usize, Aside)>,
}

impl Comments {
    pub(super) fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// `in_game` says that an earlier line held moves.
    pub(super) fn part(
        &mut self,
        number: usize,
        line: &str,
        in_game: bool,
        vocabulary: &Vocabulary,
    ) -> Parted {
        let (mut kept, mut comment) = (String::new(), String::new());
        let remark = remark_start(line, vocabulary);
        if !in_game && !self.is_open() {
            self.brackets_group = self.is_exact.then_some(false);
        }
        let mut asides = Vec::new();
        let mut end_aside = |place, text, line| {
            asides.push((place, Aside { text, line, moves_before: 0 }));
        };
        for (index, c) in line.char_indices() {
            let (closer, rest) = (self.open.last().map(|&(closer, _)| closer), &line[index..]);
            let opens = match c {
                _ if matches!(closer, Some('}' | ']')) => None,
                '{' => Some('}'),
                '[' if rest.starts_with("[%") => Some(']'),
                '(' if closer.is_some() => Some(')'),
                '(' if is_numbering(rest) && kept.trim().is_empty() => None,
                '(' => {
                    let is_first = || !in_game && !is_moves(&kept, vocabulary);
                    (!*self.brackets_group.get_or_insert_with(is_first)).then_some(')')
                }
                _ => None,
            };
            if opens.or(closer).is_some_and(|closer| closer != ']') {
                self.aside.push(c);
            }
            if let Some(closer) = opens {
                self.open.push((closer, number));
                kept.push(' ');
                comment.push(' ');
            } else if closer == Some(c) {
                let opened = self.open.pop().map_or(number, |(_, line)| line);
                if self.open.is_empty() && !self.aside.is_empty() {
                    end_aside(kept.len(), std::mem::take(&mut self.aside), opened);
                }
            } else if closer.is_some() {
                comment.push(c);
            } else if remark == Some(index) || starts_remark(line, index) {
                comment += rest;
                let words = rest.trim_start_matches([';', '#', '/']).replace('}', ")");
                end_aside(kept.len(), format!("{{{words}}}"), number);
                break;
            } else {
                kept.push(c);
            }
        }
        if !self.aside.is_empty() {
            self.aside.push(' ');
        }
        Parted { kept, comment, asides }
    }

    /// # Errors
    /// If a bracket is still open, since it has swallowed whatever moves followed.
    pub(super) fn finish(&self) -> Result<(), KeyError> {
        match self.open.first() {
            Some(&(closer, line)) => Err(at(line, format!("A comment has no closing “{closer}”."))),
            None => Ok(()),
        }
    }
}

/// Whether some text ends in a move, and is not a title such as "Round 2".
fn is_moves(text: &str, vocabulary: &Vocabulary) -> bool {
    let tokens = tokens(text, vocabulary);
    let is_prose = |token: &Token| token.kind == Kind::Prose;
    tokens.last().is_some_and(Token::is_like_move) && !tokens.iter().rev().take(2).any(is_prose)
}

/// `(12)`.
fn is_numbering(text: &str) -> bool {
    text.bytes().take(7).position(|byte| byte == b')').is_some_and(|end| is_digits(&text[1..end]))
}

/// `#` or `//`, standing apart. `#3` is numbering.
fn starts_remark(line: &str, index: usize) -> bool {
    let (before, rest) = line.split_at(index);
    let is_numbering = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
    (rest.starts_with("//") || rest.strip_prefix('#').is_some_and(|rest| !is_numbering(rest)))
        && (before.is_empty() || before.ends_with(char::is_whitespace))
}

/// A semicolon separates moves, but in PGN one that stands apart begins a remark.
fn remark_start(line: &str, vocabulary: &Vocabulary) -> Option<usize> {
    let index = line.find(';')?;
    let stands_apart = index == 0 || line[..index].ends_with(char::is_whitespace);
    let is_prose = |token: &Token| token.kind == Kind::Prose;
    let rest = &line[index + 1..];
    (stands_apart && !rest.contains(';') && tokens(rest, vocabulary).first().is_some_and(is_prose))
        .then_some(index)
}
