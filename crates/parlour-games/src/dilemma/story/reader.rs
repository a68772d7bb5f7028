//! Going through the story: on each screen the reader guesses, plays or runs, and is then told why.

use super::{Book, Bookmark, Day, Entry, Run, Show};
use crate::dilemma::Card;
use crate::session::{KeyError, Keys};
use crate::text::{list, quote};

/// How far a screen has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It waits for the reader.
    Asking,
    /// Its picture is moving, by [`Event::Tick`].
    Running,
    /// It has explained itself.
    Told,
}

/// Something that the reader or the clock does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Opens the screen at this place, unanswered.
    Go(usize),
    /// Picks an option. In play, 0 shakes and 1 snatches.
    Choose(usize),
    /// Moves a slider to a value.
    Turn(usize, usize),
    /// Does the next thing without choosing, as a presenter's clicker must.
    Proceed,
    /// The pause after a frame is over.
    Tick,
}

/// The story, open at one screen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reader {
    /// The words.
    pub book: Book,
    /// What to store.
    pub bookmark: Bookmark,
    /// The screen's place in the book.
    pub at: usize,
    /// The screen's experiment.
    pub run: Run,
    /// How far the screen has got.
    pub stage: Stage,
    /// How many days, summers or rows of its picture are on show.
    pub frame: usize,
}

impl Reader {
    /// Opens the story as the bookmark left it.
    ///
    /// # Errors
    /// If the laboratory refuses the first screen's settings.
    pub fn resume(bookmark: Bookmark) -> Result<Self, KeyError> {
        let book = Book::open();
        let at = book.screens.iter().position(|screen| screen.id == bookmark.screen);
        let (choices, told) = (bookmark.choices.clone(), bookmark.told);
        let run = Run::new(&book, &book.screens[0], &[])?;
        let mut reader = Self { book, bookmark, at: 0, run, stage: Stage::Asking, frame: 0 };
        reader.handle(Event::Go(at.unwrap_or(0)));
        if at.is_some() {
            let has_dials = reader.has_dials();
            for (place, choice) in choices.into_iter().enumerate() {
                reader.handle(if has_dials {
                    Event::Turn(place, choice)
                } else {
                    Event::Choose(choice)
                });
            }
            if reader.stage == Stage::Running || (told && reader.screen().show() != Show::Play) {
                reader.finish();
            }
        }
        Ok(reader)
    }

    /// Opens the screen that a link names. A link to the page that is open leaves it as it is.
    ///
    /// # Errors
    /// Names the chapter or page that the story does not have.
    pub fn follow(&mut self, keys: &Keys) -> Result<(), KeyError> {
        let Some(wanted) = keys.get("chapter") else { return Ok(()) };
        let chapters = &self.book.chapters;
        let is_wanted = |it: &&Entry| it.id == wanted || wanted.parse() == Ok(it.chapter + 1);
        let Some(chapter) = chapters.iter().find(is_wanted).map(|it| it.chapter) else {
            let ids = list(chapters.iter().map(|it| it.id), self.book.phrases.get("and"));
            let values = [("chapter", &*quote(wanted)), ("chapters", &*ids)];
            return Err(KeyError::new(self.book.phrase("no-chapter", &values)));
        };
        let [start, end] = [chapter, chapter + 1].map(|it| self.book.start_of(it));
        let page = keys.number("page", 1..=end - start)?;
        let at = start + page.map_or(0, |page| page - 1);
        if page.is_none() || at != self.at {
            self.handle(Event::Go(at));
        }
        Ok(())
    }

    /// The link to this screen.
    pub fn link(&self) -> Keys {
        let (mut keys, chapter) = (Keys::default(), self.screen().chapter);
        keys.set("chapter", self.book.chapters[chapter].id);
        keys.set("page", self.at - self.book.start_of(chapter) + 1);
        keys
    }

    /// The link that opens the laboratory on what this screen shows, if it shows an experiment.
    /// It waits for Run while there is a guess to make.
    pub fn laboratory_link(&self) -> Option<Keys> {
        self.screen().find("lab")?;
        let mut keys = self.run.experiment.to_keys();
        if self.screen().show() == Show::Crowd {
            keys.set("view", "evolution");
        }
        if self.stage == Stage::Asking && self.screen().find("answer").is_some() {
            keys.set("run", 0);
        }
        keys.set("from", "story");
        Some(keys)
    }

    /// Takes one event. One that is out of turn changes nothing.
    pub fn handle(&mut self, event: Event) {
        let (show, stage) = (self.screen().show(), self.stage);
        match event {
            Event::Go(at) => self.open(at),
            Event::Turn(dial, value) => self.turn(dial, value),
            Event::Choose(option) if stage == Stage::Asking && option < self.options().len() => {
                self.bookmark.choices.push(option);
                if show != Show::Play {
                    self.stage = Stage::Running;
                }
                self.advance();
            }
            Event::Tick if stage == Stage::Running => self.advance(),
            Event::Proceed if stage == Stage::Running => self.finish(),
            Event::Proceed if stage == Stage::Told || show == Show::Play => self.open(self.at + 1),
            Event::Proceed if self.has_dials() => {
                let dials = self.screen().dials().into_iter().enumerate();
                dials.for_each(|(place, dial)| self.turn(place, dial.solution));
            }
            Event::Proceed => {
                if show != Show::Steps {
                    self.stage = Stage::Running;
                }
                self.advance();
            }
            Event::Choose(_) | Event::Tick => {}
        }
    }

    fn open(&mut self, at: usize) {
        let Some(screen) = self.book.screens.get(at) else { return };
        let dials: Vec<usize> = screen.dials().iter().map(|dial| dial.start).collect();
        let Ok(run) = Run::new(&self.book, screen, &dials) else { return };
        (self.bookmark.screen, self.bookmark.choices) = (screen.id.to_owned(), dials);
        (self.at, self.run, self.stage, self.bookmark.told) = (at, run, Stage::Asking, false);
        self.frame = if self.has_dials() { self.frames() } else { 0 };
        if self.frames() == 0 {
            self.finish();
        }
    }

    fn turn(&mut self, place: usize, value: usize) {
        let Some(dial) = self.screen().dials().get(place).copied() else { return };
        self.bookmark.choices[place] = value.max(dial.range[0]).min(dial.range[1]);
        if let Ok(run) = Run::new(&self.book, self.screen(), &self.bookmark.choices) {
            self.run = run;
            self.frame = self.frames();
        }
        if self.is_at_goal() {
            self.finish();
        }
    }

    /// The last frame of a run has its pause too, so that the picture speaks before the words do.
    fn advance(&mut self) {
        self.frame += 1;
        if self.frame >= self.frames() + usize::from(self.stage == Stage::Running) {
            self.finish();
        }
    }

    fn finish(&mut self) {
        (self.stage, self.frame, self.bookmark.told) = (Stage::Told, self.frames(), true);
        let (screen, guessed) = (self.screen().id, self.is_guess_right() == Some(true));
        self.bookmark.finish(screen, guessed);
    }

    /// The screen's words and settings.
    pub fn screen(&self) -> &Entry {
        &self.book.screens[self.at]
    }

    /// Whether the screen is a puzzle with sliders.
    pub fn has_dials(&self) -> bool {
        self.screen().find("dial").is_some()
    }

    /// The guess, each day's card, or each slider's value.
    pub fn choices(&self) -> &[usize] {
        &self.bookmark.choices
    }

    /// What the reader may choose from: sentences, or animals' ids.
    pub fn options(&self) -> Vec<&'static str> {
        match self.screen().show() {
            Show::Play => ["shake", "snatch"].map(|key| self.book.phrases.get(key)).to_vec(),
            _ => self.screen().all("option"),
        }
    }

    /// Whether the reader's guess is right, if they have made one.
    pub fn is_guess_right(&self) -> Option<bool> {
        let answer = self.screen().find("answer")?;
        Some(*self.options().get(*self.choices().first()?)? == answer)
    }

    pub(super) fn is_at_goal(&self) -> bool {
        let goal = self.screen().list("goal");
        self.run.leaders(self.run.days()).iter().all(|animal| goal.contains(&animal.id))
    }

    /// How many frames the picture has after its first.
    pub fn frames(&self) -> usize {
        match self.screen().show() {
            Show::Cast => 0,
            Show::Steps | Show::Play | Show::Watch | Show::Race => self.run.days(),
            Show::Duels => self.run.cast.len().saturating_sub(1),
            Show::Crowd => self.run.shares.len().saturating_sub(1),
            Show::Lessons => self.screen().all("lesson").len(),
        }
    }

    /// How long a running picture stays on each frame.
    pub fn pause_ms(&self) -> u32 {
        match self.screen().show() {
            Show::Race => 400,
            Show::Crowd => (9_000 / self.frames().max(1) as u32).min(500),
            Show::Watch => 1_300,
            _ => 700,
        }
    }

    /// The days at the tree so far.
    pub fn days(&self) -> Vec<Day> {
        let own: Vec<Card> = self.choices().iter().map(|&it| Card::defect_if(it == 1)).collect();
        let mut days = self.run.meeting(&own);
        days.truncate(self.frame);
        days
    }
}
