//! The one rule by which states of a game combine, from whichever tab, backup or release.
//!
//! Lines that part are all kept, the latest state stays on top, and the earliest ending is the result.
//! The latest state's names and agreement stand, and where it has none it takes the others'.

use super::{LinkShape, Save, Score};

/// Undoing is how puzzles are solved, so only this many undone lines are kept.
const MOST_UNDONE: usize = 20;
/// More than any game comes to in play. It bounds the work that a damaged backup can cause.
const MOST_LINES: usize = 1_000;

/// One state of a game.
pub(super) struct Line {
    pub(super) save: Save,
    /// The steps to its position.
    pub(super) path: String,
    /// Those, and the steps that it could redo.
    pub(super) reach: String,
}

impl Line {
    pub(super) fn new(shape: LinkShape, save: Save) -> Self {
        let path = (shape.path)(&save.link);
        let reach = save.redo.iter().fold(path.clone(), |reach, step| reach + step.as_str() + ",");
        Self { save, path, reach }
    }

    fn covers(&self, other: &Self) -> bool {
        self.path.starts_with(&other.path) && self.reach.starts_with(&other.reach)
    }

    /// Along one line the state that got further is the later, whatever the clocks say.
    fn is_later_than(&self, other: &Self) -> bool {
        match (self.reach.starts_with(&other.reach), other.reach.starts_with(&self.reach)) {
            (true, false) => true,
            (false, true) => false,
            _ => (self.save.updated, &self.reach) > (other.save.updated, &other.reach),
        }
    }
}

/// All that is known of one game.
pub(super) struct Lines {
    shape: LinkShape,
    pub(super) latest: Option<Line>,
    pub(super) others: Vec<Line>,
    result: Option<(u64, Score)>,
    counted: bool,
    pub(super) annotated: bool,
}

impl Lines {
    pub(super) fn new(shape: LinkShape) -> Self {
        Self {
            shape,
            latest: None,
            others: Vec::new(),
            result: None,
            counted: false,
            annotated: false,
        }
    }

    /// Takes in a state of the game, with any lines stored under it.
    pub(super) fn add(&mut self, mut save: Save) {
        if let Some((at, score)) = save.result()
            && self.result.as_ref().is_none_or(|&(first, _)| at < first)
        {
            self.result = Some((at, score.clone()));
        }
        self.counted |= save.counted;
        self.annotated |= std::mem::take(&mut save.annotated);
        (save.score, save.scored, save.counted) = (None, None, false);
        for other in std::mem::take(&mut save.lines) {
            self.keep(Line::new(self.shape, other));
        }
        let mut line = Line::new(self.shape, save);
        let Some(latest) = &mut self.latest else { return self.latest = Some(line) };
        if line.is_later_than(latest) {
            std::mem::swap(latest, &mut line);
        }
        self.shape.fill_terms(&mut latest.save.link, &line.save.link);
        self.keep(line);
    }

    fn keep(&mut self, line: Line) {
        match self.others.iter_mut().find(|other| other.covers(&line)) {
            Some(other) => {
                let went_back = !line.save.redo.is_empty() && line.path != other.path;
                other.save.undone |= went_back && !other.save.finished;
            }
            None => {
                self.others.retain(|other| !line.covers(other));
                self.others.extend((self.others.len() < MOST_LINES).then_some(line));
            }
        }
    }

    /// Whether the game has had the one ending that can count.
    pub(super) fn has_ended(&self) -> bool {
        self.counted || self.result.is_some()
    }

    /// The latest line first.
    pub(super) fn iter(&self) -> impl Iterator<Item = &Line> {
        self.latest.iter().chain(&self.others)
    }

    /// Whether it has all the moves of `line`, and its ending if it has one.
    pub(super) fn holds(&self, line: &Line) -> bool {
        self.iter().any(|own| {
            own.reach.starts_with(&line.reach) && (own.save.finished || !line.save.finished)
        })
    }

    /// Whether `line` goes on from the end of one of these.
    pub(super) fn lead_to(&self, line: &Line) -> bool {
        self.iter().any(|own| line.path.starts_with(&own.reach))
    }

    /// The game as it is stored.
    pub(super) fn into_save(mut self) -> Option<Save> {
        let latest = self.latest?;
        self.others.retain(|other| !latest.covers(other));
        let mut lines: Vec<Save> = self.others.into_iter().map(|line| line.save).collect();
        while lines.iter().filter(|line| line.undone).count() > MOST_UNDONE {
            let oldest =
                (0..lines.len()).min_by_key(|&at| (!lines[at].undone, lines[at].updated))?;
            lines.remove(oldest);
        }
        let (scored, score) = self.result.unzip();
        Some(Save {
            scored: scored.filter(|&at| at != latest.save.updated),
            counted: self.counted && score.is_none(),
            annotated: self.annotated,
            score,
            lines,
            ..latest.save
        })
    }
}
