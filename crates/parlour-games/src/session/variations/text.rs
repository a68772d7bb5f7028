//! A tree as a link and storage hold it: `{Start}e2,e8{Solid}(d9,e3)e3`. Brackets hold an
//! alternative to the move before them, and braces a comment on it.

use super::tree::{Item, MOST_MOVES, START, Tree};
use crate::session::KeyError;

const MOST_COMMENT_BYTES: usize = 100_000;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Lexeme {
    Open,
    Close,
    /// What stands between a pair of braces.
    Comment(String),
    /// Whatever stands between the others.
    Words(String),
}

pub(crate) fn too_large() -> KeyError {
    KeyError::new("Variations may hold at most 5,000 moves and 100 KB of comments.")
}

/// # Errors
/// If a brace is not closed.
pub(crate) fn lexemes(text: &str) -> Result<Vec<Lexeme>, KeyError> {
    let (mut lexemes, mut chars) = (Vec::new(), text.chars());
    while let Some(c) = chars.next() {
        match (c, lexemes.last_mut()) {
            ('(', _) => lexemes.push(Lexeme::Open),
            (')', _) => lexemes.push(Lexeme::Close),
            ('{', _) => {
                let parts = chars.as_str().split_once('}');
                let (comment, rest) =
                    parts.ok_or(KeyError::new("A comment has no closing “}”."))?;
                lexemes.push(Lexeme::Comment(comment.to_owned()));
                chars = rest.chars();
            }
            (_, Some(Lexeme::Words(words))) => words.push(c),
            _ => lexemes.push(Lexeme::Words(c.into())),
        }
    }
    Ok(lexemes)
}

/// A comment on one line, with nothing that would end it or that an editor might drop.
pub(crate) fn escaped(comment: &str) -> String {
    let mut text = String::new();
    for c in comment.chars() {
        match c {
            '\\' => text.push_str("\\\\"),
            '\n' => text.push_str("\\n"),
            _ if c.is_control() || matches!(c, '}' | '\u{2028}' | '\u{2029}' | '\u{FEFF}') => {
                let digit = |shift: u32| char::from_digit(u32::from(c) >> shift & 15, 16);
                text.push_str("\\u");
                text.extend([12, 8, 4, 0].into_iter().filter_map(digit));
            }
            _ => text.push(c),
        }
    }
    text
}

/// A backslash that begins no escape stands for itself.
pub(crate) fn unescaped(text: &str) -> String {
    let (mut comment, mut chars) = (String::new(), text.chars());
    while let Some(c) = chars.next() {
        let mut ahead = chars.clone();
        let meant = match (c, ahead.next()) {
            ('\\', Some('\\')) => Some('\\'),
            ('\\', Some('n')) => Some('\n'),
            ('\\', Some('u')) => (0..4)
                .try_fold(0, |code, _| Some(code << 4 | ahead.next()?.to_digit(16)?))
                .and_then(char::from_u32),
            _ => None,
        };
        comment.push(meant.inspect(|_| chars = ahead).unwrap_or(c));
    }
    comment
}

impl Tree {
    /// Reads the moves without playing them. [`Tree::check`] does that.
    pub(crate) fn read(text: &str) -> Result<Self, KeyError> {
        let (mut tree, mut node, mut outer) = (Self::default(), START, Vec::new());
        for lexeme in lexemes(text)? {
            match lexeme {
                Lexeme::Open => {
                    outer.push(node);
                    node = tree.nodes[node].parent;
                }
                Lexeme::Close => {
                    node = outer.pop().ok_or(KeyError::new("A “)” closes no variation."))?;
                }
                Lexeme::Comment(comment) => tree.nodes[node].comment.push_str(&unescaped(&comment)),
                Lexeme::Words(words) => {
                    for word in words.split(',').map(str::trim).filter(|word| !word.is_empty()) {
                        node = tree.play(node, &word.to_ascii_lowercase());
                        if tree.nodes.len() > 1 + MOST_MOVES {
                            return Err(too_large());
                        }
                    }
                }
            }
        }
        if outer.is_empty() {
            Ok(tree)
        } else {
            Err(KeyError::new("A variation has no closing “)”."))
        }
    }

    /// # Errors
    /// If it is too large to be read again.
    pub(crate) fn write(&self) -> Result<String, KeyError> {
        let (mut text, mut moves, mut comment_bytes) = (String::new(), 0, 0);
        for item in [Item::Move(START)].into_iter().chain(self.items(None)) {
            match item {
                Item::Open => text.push('('),
                Item::Close => text.push(')'),
                Item::Move(index) => {
                    let node = &self.nodes[index];
                    if text.bytes().last().is_some_and(|last| !b"()}".contains(&last)) {
                        text.push(',');
                    }
                    text.push_str(&node.word);
                    if !node.comment.is_empty() {
                        text.extend(["{", &escaped(&node.comment), "}"]);
                    }
                    moves += usize::from(index != START);
                    comment_bytes += node.comment.len();
                }
            }
        }
        let fits = moves <= MOST_MOVES && comment_bytes <= MOST_COMMENT_BYTES;
        if fits { Ok(text) } else { Err(too_large()) }
    }

    /// The text of a tree with all that is in either. The order of alternatives is the first's.
    pub(crate) fn union(first: &str, second: &str) -> Result<String, KeyError> {
        let mut tree = Self::read(first)?;
        tree.graft(START, &Self::read(second)?, START);
        tree.write()
    }
}
