//! Which exercise a wish names.

use super::lesson::Lesson;
use super::own::{Mistake, OWN};
use super::reading::LADDER;
use super::task::{Task, extend, set_out, steps_of};
use super::work::Work;
use super::{DeadEnd, Offer, Puzzle, Request, Set, Teacher};
use crate::progress::{DAILY_GAMES, Date, Subject};
use crate::session::{Game, Keys};
use crate::text::{list, quote};

/// This, like [`LADDER`], stands where a theme's id does.
const ALL: &str = "all";
/// The key for the puzzle just played, which is not to be the next.
pub(super) const AFTER: &str = "try.after";
/// The dailies of today and of this many more days are never the next puzzle.
const DAYS_UNSPOILT: i32 = 90;

pub(super) enum Topic<'a, T: Teacher> {
    Puzzle(&'a Puzzle, Course),
    Daily(&'a Puzzle, Date),
    /// With its place among the lessons.
    Lesson(&'a Lesson, usize),
    Own(Mistake<T>),
}

/// Where Next leads from a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Course {
    Rating,
    Theme(&'static str),
    /// From this rung, counting from 0.
    Ladder(usize),
}

/// An exercise as it starts.
pub(super) struct Found<'a, T: Teacher> {
    pub(super) topic: Topic<'a, T>,
    pub(super) task: Task<T>,
    /// The link that opens it afresh.
    pub(super) link: Keys,
    /// That, with the course that it is part of.
    pub(super) place: Keys,
}

/// All that a game has to teach.
#[derive(Default)]
pub(super) struct Library {
    pub(super) set: Set,
    pub(super) lessons: Vec<Lesson>,
}

pub(super) fn link(key: &str, value: impl std::fmt::Display) -> Keys {
    let mut keys = Keys::default();
    keys.set(key, value);
    keys
}

pub(super) fn no_puzzle(message: String) -> DeadEnd {
    DeadEnd { message, offer: Offer::new("Try another puzzle", "puzzle=next") }
}

fn no_daily(message: String) -> DeadEnd {
    DeadEnd { message, offer: Offer::new("Play today’s puzzle", "daily=today") }
}

fn damaged(cause: String) -> DeadEnd {
    no_puzzle(format!("This puzzle cannot be set out. {cause}"))
}

impl<T: Teacher> Topic<'_, T> {
    pub(super) fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Puzzle(puzzle, _) | Self::Daily(puzzle, _) => Some(puzzle),
            Self::Lesson(..) | Self::Own(_) => None,
        }
    }

    pub(super) fn subject(&self, link: &Keys) -> Subject {
        match self {
            Self::Puzzle(puzzle, _) => Subject::Puzzle(puzzle.id.clone()),
            Self::Daily(_, date) => Subject::Daily(*date),
            Self::Lesson(lesson, _) => Subject::Lesson(lesson.id.clone()),
            Self::Own(_) => Subject::Own(link.to_string()),
        }
    }
}

impl Library {
    /// The tests refuse a file that cannot be read, so none is looked for here.
    pub(super) fn of<T: Teacher>() -> Self {
        let lessons = T::LESSONS.iter().filter_map(|text| Lesson::read(text).ok()).collect();
        Self { set: Set::read(T::SET).unwrap_or_default(), lessons }
    }

    /// Also drops any of the work that does not fit the exercise.
    pub(super) fn find<T: Teacher>(
        &self,
        wish: &Keys,
        request: &Request,
        work: &mut Work,
    ) -> Result<Found<'_, T>, DeadEnd> {
        let named = |key| wish.get(key).map(str::trim);
        if let Some(id) = named("lesson") {
            return self.lesson(id, request, work);
        }
        (work.step, work.before) = (0, Vec::new());
        match (named("daily"), named("puzzle").unwrap_or_default()) {
            (Some(date), _) => self.daily(date, request),
            (None, OWN) => {
                let (mistake, task, link) = Mistake::read(wish).map_err(damaged)?;
                Ok(Found { topic: Topic::Own(mistake), task, place: link.clone(), link })
            }
            (None, id) => self.puzzle(id, wish, request),
        }
    }

    fn daily<T: Teacher>(&self, date: &str, request: &Request) -> Result<Found<'_, T>, DeadEnd> {
        let today = request.now.on;
        let date: Date = match date {
            "today" => today,
            date => date.parse().map_err(|error| no_daily(format!("{error}")))?,
        };
        if !request.progress.may_open(T::Game::ID, date, today) {
            let (date, today) = (date.in_words(), today.in_words());
            return Err(no_daily(format!(
                "The puzzle for {date} is still to come. Today is {today}."
            )));
        }
        let missing = || no_puzzle(format!("{} has no daily puzzle.", T::Game::TITLE));
        let puzzle = self.set.daily(date).ok_or_else(missing)?;
        let (task, link) = (Task::of_puzzle(puzzle).map_err(damaged)?, link("daily", date));
        Ok(Found { topic: Topic::Daily(puzzle, date), task, place: link.clone(), link })
    }

    /// The coming dailies, but for any that was missed and is due. A small set has none to spare.
    fn held_back(&self, game: &str, Request { progress, now, .. }: &Request) -> Vec<&str> {
        if !DAILY_GAMES.contains(&game) {
            return Vec::new();
        }
        let due = progress.due(game, now.on);
        let coming = (0..=DAYS_UNSPOILT).filter_map(|days| self.set.daily(now.on.plus(days)));
        coming.map(|puzzle| puzzle.id.as_str()).filter(|id| !due.contains(id)).collect()
    }

    fn puzzle<T: Teacher>(
        &self,
        id: &str,
        wish: &Keys,
        request: &Request,
    ) -> Result<Found<'_, T>, DeadEnd> {
        let (game, Request { progress, now, .. }) = (T::Game::ID, request);
        let usual = if id == "next" { ALL } else { LADDER };
        let course = wish.get("theme").map_or(usual, str::trim);
        let theme = T::THEMES.iter().map(|theme| theme.id).find(|&theme| theme == course);
        if theme.is_none() && ![ALL, LADDER].contains(&course) {
            let themes = list(T::THEMES.iter().map(|theme| theme.id), "or");
            return Err(no_puzzle(format!("There is no theme {}. Try {themes}.", quote(course))));
        }
        let chosen = match id {
            "next" if course != LADDER => {
                let next_but = |held_back: &[&str]| {
                    let puzzles = self.set.puzzles.iter();
                    let fitting = puzzles.filter(|it| theme.is_none_or(|id| it.theme == id));
                    let rated = fitting.map(|puzzle| (puzzle.id.as_str(), puzzle.rating));
                    let free = rated.filter(|(id, _)| !held_back.contains(id));
                    progress.next_puzzle(game, now.on, free, wish.get(AFTER))
                };
                let next = next_but(&self.held_back(game, request)).or_else(|| next_but(&[]));
                next.ok_or_else(|| no_puzzle("There is no such puzzle yet.".to_owned()))?
            }
            "next" | LADDER => {
                // The first that is unsolved, or else the first that is short of par.
                let stars = progress.solved_puzzles(game);
                let rung = self.set.ladder.iter().min_by_key(|id| stars.get(id.as_str()));
                rung.ok_or_else(|| no_puzzle(format!("{} has no ladder.", T::Game::TITLE)))?
            }
            id => id,
        };
        let unknown = || no_puzzle(format!("There is no {} puzzle {}.", T::Game::TITLE, quote(id)));
        let puzzle = self.set.get(chosen).ok_or_else(unknown)?;

        let link = link("puzzle", &puzzle.id);
        let rung = self.set.ladder.iter().position(|id| *id == puzzle.id);
        let mut place = link.clone();
        if theme.is_some() || (rung.is_some() && course == ALL) {
            place.set("theme", course);
        }
        let ladder = rung.filter(|_| course == LADDER).map(Course::Ladder);
        let course = theme.map(Course::Theme).or(ladder).unwrap_or(Course::Rating);
        let task = Task::of_puzzle(puzzle).map_err(damaged)?;
        Ok(Found { topic: Topic::Puzzle(puzzle, course), task, link, place })
    }

    fn lesson<T: Teacher>(
        &self,
        id: &str,
        request: &Request,
        work: &mut Work,
    ) -> Result<Found<'_, T>, DeadEnd> {
        let is_finished = |lesson: &Lesson| {
            request.progress.is_solved(T::Game::ID, &Subject::Lesson(lesson.id.clone()))
        };
        let mut lessons = self.lessons.iter().enumerate();
        let found = match id {
            "next" => lessons.min_by_key(|(_, lesson)| is_finished(lesson)),
            id => lessons.find(|(_, lesson)| lesson.id.eq_ignore_ascii_case(id)),
        };
        let (index, lesson) = found.ok_or_else(|| DeadEnd {
            message: format!("There is no {} lesson {}.", T::Game::TITLE, quote(id)),
            offer: Offer::new("Take your next lesson", "lesson=next"),
        })?;
        let (task, link) = (lesson.task(work).map_err(damaged)?, link("lesson", &lesson.id));
        Ok(Found { topic: Topic::Lesson(lesson, index), task, place: link.clone(), link })
    }
}

impl Lesson {
    /// The step that the work has reached, or else the last that sets out a position.
    pub(super) fn task<T: Teacher>(&self, work: &mut Work) -> Result<Task<T>, String> {
        let reached = work.step.min(self.steps.len() - 1);
        let set = (0..=reached).rfind(|&step| self.steps[step].position.is_some()).unwrap_or(0);
        let keys = Keys::parse(self.steps[set].position.as_deref().unwrap_or_default());
        let start = set_out::<T::Game>(&keys.map_err(|error| error.to_string())?)?;
        let (mut record, before) = (start.clone(), steps_of(start.end(), &work.before));
        let goes_on = !before.is_empty()
            && extend(&mut record, &before) == before.len()
            && record.end().outcome().is_none()
            && record.end().to_move() == start.end().to_move();
        if reached > set && goes_on {
            work.step = reached;
        } else if work.step == set {
            (record, work.before) = (start, Vec::new());
        } else {
            (record, *work) = (start, Work { step: set, ..Work::default() });
        }
        Ok(Task::new(self.steps[work.step].clone(), record))
    }
}
