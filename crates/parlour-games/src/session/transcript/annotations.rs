//! A record's variations and comments, to and from a tree. They never decide whether the game
//! opens: what cannot be played is kept as a comment, and a note says why.

use super::comments::Aside;
use super::notes::at;
use super::tokens::{Kind, tokens};
use super::{Convention, HEADER, Scan, Vocabulary};
use crate::session::variations::{
    Item, Lexeme, MOST_MOVES, START, Tree, after, escaped, lexemes, path_of, too_large, unescaped,
};
use crate::session::{Game, KeyError, Record, Refusal};
use crate::text::quote;

/// The version of a record whose comments are exact, with escapes.
pub(super) const VERSION: &str = "2";
const MOST_NOTES: usize = 3;
/// How far back a variation's number may send it.
const FURTHEST_BACK: usize = 200;

/// A record's comments and variations, as a link holds them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Annotations {
    /// The value of the key `variations`. It is empty if there are none.
    pub tree: String,
    /// A sentence on each variation that could not be played.
    pub notes: Vec<String>,
}

/// The numbered moves of a tree whose main line stops at `end`, a round to a line.
pub(super) fn write<G: Game>(record: &Record<G>, tree: &Tree, end: usize) -> String {
    let mut text = String::new();
    let comment = |node: usize| {
        let comment = &tree.nodes[node].comment;
        if comment.is_empty() { String::new() } else { format!(" {{{}}}", escaped(comment)) }
    };
    text.push_str(comment(START).trim_start());
    let (mut level, mut resumes) = (0, true);
    for item in tree.items(Some(end)) {
        match item {
            Item::Open => {
                text.push_str(if level == 0 && !text.is_empty() { "\n  (" } else { " (" });
                (level, resumes) = (level + 1, true);
            }
            Item::Close => {
                text.push(')');
                (level, resumes) = (level - 1, true);
            }
            Item::Move(node) => {
                // A variation can only replace a move, so one that goes on from the last repeats it.
                let repeated = (tree.nodes[node].parent == end && end != START).then_some(end);
                for node in repeated.into_iter().chain([node]) {
                    let number = tree.number(node, record.position(0), record.seats().len());
                    let is_numbered = std::mem::take(&mut resumes) || number.seat == 0;
                    if !text.is_empty() && !text.ends_with('(') {
                        text.push(if is_numbered && level == 0 { '\n' } else { ' ' });
                    }
                    if is_numbered {
                        text.push_str(&format!("{number} "));
                    }
                    text.push_str(&tree.nodes[node].word);
                }
                text.push_str(&comment(node));
                resumes = !tree.nodes[node].comment.is_empty();
            }
        }
    }
    format!("{}\n", text.trim_start())
}

/// Takes the comments out of a record that Parlour wrote with them, so that nothing in one can be
/// taken for a setting or a link. Each leaves its number in its place, and its lines.
pub(super) fn lift_comments(text: &str) -> Option<(String, Vec<String>)> {
    let header = format!("{HEADER}{VERSION}:");
    // A word processor may have made the spaces unbreakable.
    let start = text.find(&header).or_else(|| text.find(&header.replace(' ', "\u{A0}")))?;
    let (titles, mut rest) = text.split_at(start);
    let (mut kept, mut comments) = (titles.to_owned(), Vec::new());
    while let Some((before, (comment, after))) =
        rest.split_once('{').and_then(|(before, on)| Some((before, on.split_once('}')?)))
    {
        // Parlour writes no remarks, but a person may add one with a stray brace.
        let line = before.rsplit('\n').next().unwrap_or_default();
        if let Some(end) = comment.find('\n').filter(|_| may_hold_remark(line)) {
            let (remark, later) = rest.split_at(before.len() + 1 + end);
            (kept, rest) = (kept + remark, later);
            continue;
        }
        let breaks = "\n".repeat(comment.matches('\n').count());
        kept += &format!("{before}{{_{}{breaks}}}", comments.len());
        comments.push(unescaped(&comment.replace('\n', " ")));
        rest = after;
    }
    Some((kept + rest, comments))
}

fn may_hold_remark(line: &str) -> bool {
    line.split_whitespace().any(|word| word.starts_with([';', '#']) || word.starts_with("//"))
}

struct Reader<'a, G: Game> {
    tree: Tree,
    /// The position at each node.
    positions: Vec<G>,
    seats: usize,
    convention: &'a Convention<G>,
    vocabulary: Vocabulary<'a>,
    lifted: Option<&'a [String]>,
    /// Whether the record numbers its moves by rounds, so that a variation's number can place it.
    trusts_numbers: bool,
    notes: Vec<String>,
}

/// A variation that is being read.
#[derive(Default)]
struct Level {
    /// Its last move, or until it has one, the move that it stands after.
    node: usize,
    has_moved: bool,
    /// A comment before its first move.
    preface: String,
    /// Once something in it is no legal move, the rest is gathered here.
    prose: Option<String>,
    /// How many brackets are open within that.
    unclosed: usize,
}

pub(super) fn read<G: Game>(
    record: &Record<G>,
    scan: &Scan,
    convention: &Convention<G>,
) -> Annotations {
    let (game, mut tree) = (path_of(record, usize::MAX), Tree::default());
    // The game's nodes are then numbered by ply.
    tree.lay(&game);
    let round = |ply: usize| 1 + (record.position(0).to_move() + ply) / record.seats().len();
    let mut reader = Reader {
        tree,
        positions: (0..=game.len()).map(|ply| record.position(ply).clone()).collect(),
        seats: record.seats().len(),
        convention,
        vocabulary: Vocabulary::of::<G>(),
        lifted: scan.lifted.as_deref(),
        trusts_numbers: scan.numbering.iter().all(|it| it.number == round(it.moves_before)),
        notes: Vec::new(),
    };
    let tree =
        (scan.asides.iter()).try_for_each(|aside| reader.aside(aside, game.len())).and_then(|()| {
            reader.tree.trim(&game);
            reader.tree.write()
        });
    match tree {
        Ok(tree) => Annotations { tree, notes: reader.notes },
        Err(error) => Annotations {
            tree: String::new(),
            notes: vec![format!("Its variations and comments were left out. {error}")],
        },
    }
}

impl<G: Game> Reader<'_, G> {
    fn aside(&mut self, aside: &Aside, length: usize) -> Result<(), KeyError> {
        let node = aside.moves_before.min(length);
        let mut levels = vec![Level { node, has_moved: true, ..Level::default() }];
        for lexeme in lexemes(&aside.text)? {
            let depth = levels.len();
            let Some(level) = levels.last_mut() else { break };
            match (lexeme, &mut level.prose) {
                (Lexeme::Close, _) if level.unclosed == 0 => {
                    if let Some(Level { node, preface, prose, .. }) = levels.pop_if(|_| depth > 1) {
                        self.say(node, &preface);
                        self.say(node, &tidy(&prose.unwrap_or_default()));
                    }
                }
                (Lexeme::Open, None) if depth > MOST_MOVES => {
                    return Err(at(aside.line, "Variations may be nested at most 5,000 deep."));
                }
                (Lexeme::Open, None) => {
                    let node = level.node;
                    levels.push(Level { node, ..Level::default() });
                }
                (Lexeme::Open, Some(prose)) => {
                    prose.push('(');
                    level.unclosed += 1;
                }
                (Lexeme::Close, prose) => {
                    prose.get_or_insert_default().push(')');
                    level.unclosed -= 1;
                }
                (Lexeme::Words(words), Some(prose)) => *prose += &words,
                (Lexeme::Words(words), None) => self.words(aside.line, &words, level),
                (Lexeme::Comment(text), Some(prose)) => *prose += &self.comment(&text),
                (Lexeme::Comment(text), None) if level.has_moved => {
                    self.say(level.node, &self.comment(&text));
                }
                (Lexeme::Comment(text), None) => level.preface += &self.comment(&text),
            }
            if self.tree.nodes.len() > 1 + length + MOST_MOVES {
                return Err(too_large());
            }
        }
        Ok(())
    }

    fn comment(&self, text: &str) -> String {
        let place = text.trim().strip_prefix('_').and_then(|place| place.parse::<usize>().ok());
        match self.lifted.zip(place).and_then(|(lifted, place)| lifted.get(place)) {
            Some(comment) => comment.clone(),
            None => tidy(text),
        }
    }

    fn say(&mut self, node: usize, words: &str) {
        let comment = &mut self.tree.nodes[node].comment;
        if !comment.is_empty() && !words.is_empty() {
            comment.push(' ');
        }
        *comment += words;
    }

    fn words(&mut self, line: usize, words: &str, level: &mut Level) {
        let words = tidy(words);
        let mut unread = words.as_str();
        for token in tokens(&words, &self.vocabulary) {
            let played = match &token.kind {
                Kind::Move(word) => self.play(word, &words, level),
                Kind::Slip => self.play(&token.text, &words, level),
                Kind::Prose => Err(None),
                Kind::Number(_) | Kind::BareNumber | Kind::Player | Kind::Result => continue,
            };
            let Err(refusal) = played else {
                let last = token.text.rsplit(' ').next().unwrap_or_default();
                unread = unread.split_once(last).map_or(unread, |(_, after)| after);
                continue;
            };
            if let Some(refusal) = refusal.filter(|_| self.notes.len() < MOST_NOTES) {
                self.notes.push(format!(
                    "In the variation on line {line}, {} cannot be played, so the rest became a \
                     comment. {refusal}",
                    quote(&token.text)
                ));
            }
            level.prose =
                Some(format!("{} ", unread.trim_start_matches([',', ';', ':', '!', '?', ' '])));
            return;
        }
    }

    /// `words` are those that the move stands among.
    fn play(&mut self, word: &str, words: &str, level: &mut Level) -> Result<(), Option<Refusal>> {
        if level.has_moved {
            level.node = self.child(level.node, word)?;
        } else {
            let numbered = self.origin(words, level.node).and_then(|at| self.child(at, word).ok());
            let replaced = self.tree.nodes[level.node].parent;
            level.node = numbered.map_or_else(|| self.child(replaced, word), Ok)?;
            level.has_moved = true;
            self.say(level.node, &std::mem::take(&mut level.preface));
        }
        Ok(())
    }

    /// People put a variation after the reply, or go on from the move. Its number then shows it.
    fn origin(&self, words: &str, node: usize) -> Option<usize> {
        let (round, rest) = words.split_once(['.', '…']).filter(|_| self.trusts_numbers)?;
        let is_reply =
            words.starts_with(&format!("{round}…")) || rest.trim_start().starts_with(['.', '…']);
        let seat = if is_reply { (self.seats == 2).then_some(1)? } else { 0 };
        let turn = round.parse::<usize>().ok()?.checked_sub(1)?.checked_mul(self.seats)?;
        let ply = turn.checked_add(seat)?.checked_sub(self.positions[START].to_move())?;
        let mut earlier = self.tree.ancestry(node).take(FURTHEST_BACK).chain([START]);
        earlier.find(|&node| self.tree.nodes[node].ply == ply)
    }

    fn child(&mut self, node: usize, word: &str) -> Result<usize, Refusal> {
        let steps = self.convention.steps(&self.positions[node], word)?;
        steps.iter().try_fold(node, |node, step| {
            let word = step.to_string();
            if self.tree.child(node, &word).is_none() {
                self.positions.push(after(&self.positions[node], &word)?);
            }
            Ok(self.tree.play(node, &word))
        })
    }
}

/// Another program's comment, on one line and without commands such as `[%clk 0:04:58]`.
fn tidy(text: &str) -> String {
    let mut parts = text.split("[%");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after));
    let words = [first].into_iter().chain(rest).flat_map(str::split_whitespace);
    words.collect::<Vec<_>>().join(" ")
}
