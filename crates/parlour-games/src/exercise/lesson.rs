//! A lesson's file. `docs/formats.md` describes each key.

use super::reading::lesson_fields;
use crate::text::quote;

#[derive(Clone, Debug, Default)]
pub(super) struct Lesson {
    pub(super) id: String,
    pub(super) title: String,
    pub(super) about: String,
    /// The label and the link keys of a game to offer at the end.
    pub(super) game: Option<(String, String)>,
    pub(super) steps: Vec<Step>,
}

/// One thing to do on the board. A puzzle of the set is a single step.
#[derive(Clone, Debug, Default)]
pub(super) struct Step {
    pub(super) words: String,
    pub(super) is_puzzle: bool,
    /// Without one, the board goes on from the step before.
    pub(super) position: Option<String>,
    /// Whether the next step goes on from this one.
    pub(super) leads_on: bool,
    pub(super) accept: Accept,
    pub(super) until: Until,
    pub(super) replies: Vec<String>,
    pub(super) marks: Vec<String>,
    pub(super) hint: Option<String>,
    pub(super) right: Option<String>,
    pub(super) wrongs: Vec<Wrong>,
    pub(super) claims: Vec<String>,
    pub(super) afters: Vec<String>,
}

/// Which moves stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Accept {
    OneOf(Vec<String>),
    Line(Vec<String>),
    Win,
    Any,
    Fact(String),
    Judge(String),
}

impl Default for Accept {
    fn default() -> Self {
        Self::OneOf(Vec::new())
    }
}

/// When a step is done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Until {
    #[default]
    Moved,
    Won,
    Plain,
    Fact(String),
}

/// What is said of some wrong moves.
#[derive(Clone, Debug)]
pub(super) struct Wrong {
    pub(super) scope: Scope,
    /// What to play out, in place of the teacher's refutation.
    pub(super) sequel: Option<Vec<String>>,
    pub(super) words: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    FirstMoves(Vec<String>),
    Fact(String),
    Rest,
}

fn words(text: &str) -> Vec<String> {
    text.split([' ', '|']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The first word, and the rest.
fn head(text: &str) -> (&str, &str) {
    text.split_once(' ').map_or((text, ""), |(first, rest)| (first, rest.trim()))
}

impl Lesson {
    pub(super) fn read(text: &str) -> Result<Self, String> {
        let mut lesson = Self::default();
        for (key, value) in lesson_fields(text) {
            let (key, value) = (key.as_str(), value.as_str());
            match (key, lesson.steps.last_mut()) {
                ("lesson", None) => lesson.id = value.to_owned(),
                ("title", None) => lesson.title = value.to_owned(),
                ("about", None) => lesson.about = value.to_owned(),
                ("game", None) if value.contains(' ') => {
                    let (keys, label) = head(value);
                    lesson.game = Some((label.to_owned(), keys.to_owned()));
                }
                ("step", _) => lesson.steps.push(Step { words: value.into(), ..Step::default() }),
                ("puzzle", _) => lesson.steps.push(Step::puzzle(value.to_owned())),
                (_, step) => step.and_then(|step| step.set(key, value)).ok_or_else(|| {
                    format!("{}: cannot read {}", lesson.id, quote(&format!("{key}: {value}")))
                })?,
            }
        }
        for next in 1..lesson.steps.len() {
            lesson.steps[next - 1].leads_on = lesson.steps[next].position.is_none();
        }
        match lesson.steps.first().is_some_and(|first| first.position.is_some()) {
            true => Ok(lesson),
            false => Err(format!("{}: it must begin with a step that has a position", lesson.id)),
        }
    }
}

impl Step {
    pub(super) fn puzzle(words: String) -> Self {
        Self { words, is_puzzle: true, accept: Accept::Win, until: Until::Plain, ..Self::default() }
    }

    pub(super) fn ends_when_plain(&self) -> bool {
        self.until == Until::Plain && !matches!(self.accept, Accept::Judge(_) | Accept::Line(_))
    }

    fn set(&mut self, key: &str, value: &str) -> Option<()> {
        let text = value.to_owned();
        match head(key) {
            ("position", "") => self.position = Some(text),
            ("accept", "") => {
                self.accept = match head(value) {
                    ("win", "") => Accept::Win,
                    ("any", "") => Accept::Any,
                    ("line", moves) => Accept::Line(words(moves)),
                    ("fact", fact) => Accept::Fact(fact.to_owned()),
                    ("judge", goal) => Accept::Judge(goal.to_owned()),
                    _ => Accept::OneOf(words(value)),
                }
            }
            ("until", "") => {
                self.until = match head(value) {
                    ("moved", "") => Until::Moved,
                    ("won", "") => Until::Won,
                    ("plain", "") => Until::Plain,
                    ("fact", fact) => Until::Fact(fact.to_owned()),
                    _ => return None,
                }
            }
            ("reply", "") => self.replies = words(value),
            ("mark", "") => self.marks = words(value),
            ("hint", "") => self.hint = Some(text),
            ("right", "") => self.right = Some(text),
            ("claim", "") => self.claims.push(text),
            ("after", "") => self.afters.push(text),
            ("wrong", which) => self.wrongs.push(Wrong::new(which, text)),
            _ => return None,
        }
        Some(())
    }
}

impl Wrong {
    fn new(which: &str, text: String) -> Self {
        let mut which = words(which);
        let arrow = which.iter().position(|word| word == ">");
        let sequel = arrow.map(|arrow| which.drain(arrow..).skip(1).collect());
        let scope = match which.split_first() {
            None => Scope::Rest,
            Some((first, fact)) if first == "if" => Scope::Fact(fact.join(" ")),
            Some(_) => Scope::FirstMoves(which),
        };
        Self { scope, sequel, words: text }
    }
}
