//! A puzzle or a lesson on the board. The session only shows the frames that the
//! [tutor](crate::exercise) sends, and passes on what the person wishes.

use super::line::Line;
use super::on_board::Shown;
use super::{
    Answer, Effect, Game, Keys, Opponent, Phase, Record, Refusal, Review, Seat, Session, screen,
};

/// The link keys that name an exercise.
const NAMES: [&str; 3] = ["puzzle", "daily", "lesson"];

/// The tutor plays the other seats. Its id lets the line's link open as a game between people.
const TUTOR: Opponent = Opponent { id: "human", name: "The computer", blurb: "" };

#[derive(Clone, Debug)]
pub(super) struct Exercise<G: Game> {
    pub(super) line: Line<G>,
    pub(super) frame: Keys,
    /// The link keys of the exercise and of the work so far.
    pub(super) address: Keys,
    pub(super) phase: Phase,
    pub(super) suggestion: Option<G::Move>,
    /// How many of the line's steps the tutor has accepted.
    settled: usize,
}

impl<G: Game> Exercise<G> {
    /// Whether the frame has this flag, such as `undo`.
    pub(super) fn can(&self, control: &str) -> bool {
        self.frame.get(control).is_some()
    }

    pub(super) fn may_play(&self) -> Result<(), Refusal> {
        if self.can("play") && self.line.looking_at.is_none() {
            return Ok(());
        }
        let reason = match self.line.looking_at {
            Some(_) => "Go to the last move to play on.",
            None => self.frame.get("refusal").unwrap_or("Wait for the answer."),
        };
        Err(Refusal::Foul(reason.to_owned()))
    }

    /// Nothing can be done until the next frame.
    fn wait(&mut self) {
        (self.phase, self.suggestion) = (Phase::Busy, None);
        for key in
            ["play", "undo", "redo", "hint", "study", "consult", "prompt", "refusal", "mover"]
        {
            self.frame.remove(key);
        }
    }

    fn wish_to(&self, verb: &str) -> Keys {
        let mut wish = self.address.clone();
        wish.set("do", verb);
        wish.set_list("with", &self.line.record.steps()[self.settled..]);
        wish
    }
}

pub(super) fn is_in(link: &Keys) -> bool {
    NAMES.iter().any(|name| link.get(name).is_some())
}

pub(super) fn is_key(key: &str) -> bool {
    NAMES.contains(&key) || key == "theme" || key.starts_with("own.") || key.starts_with("try.")
}

/// The part of a link that names an exercise and the work in it.
pub(super) fn address(link: &Keys) -> Keys {
    let mut address = Keys::default();
    for (key, value) in link.iter().filter(|&(key, _)| is_key(key) && is_in(link)) {
        address.set(key, value);
    }
    address
}

impl<G: Game> Session<G> {
    /// The tutor's latest frame, while an exercise is on the board. A view reads `marks`,
    /// `seat`, `link`, `start` and `study` from it.
    #[doc(hidden)]
    pub fn exercise(&self) -> Option<&Keys> {
        self.lines.exercise().map(|exercise| &exercise.frame)
    }

    /// Whether what is on the board was opened from an exercise, which Close leads back to.
    #[doc(hidden)]
    pub fn has_exercise_beneath(&self) -> bool {
        self.exercise().is_none() && is_in(&self.lines.exercise_beneath)
    }

    /// The fragment that opens a person's error as a puzzle: the selected one, or else the one
    /// that decided the game, or else their worst.
    #[doc(hidden)]
    pub fn mistake_puzzle(&self) -> Option<String> {
        let (review, mut record) = (self.review()?, self.record().clone());
        let ply = self.own_mistake(review)?;
        record.forget_players();
        let mut own = record.keys(ply);
        own.set("played", record.steps()[ply]);
        own.set("best", review.best(&record, ply)?);
        own.set("chance", review.chance(ply, record.position(ply).to_move())?);
        let mut link = Keys::default();
        link.set("puzzle", "own");
        screen::add_part(&mut link, "own", &own);
        Some(link.to_string())
    }

    fn own_mistake(&self, review: &Review<G>) -> Option<usize> {
        let marks = review.marks();
        let is_own = |&ply: &usize| marks[ply].is_error() && self.line().is_persons_turn(ply);
        let named = self.selected_step().filter(is_own).or(review.deciding().filter(is_own));
        named.or_else(|| (0..marks.len()).filter(is_own).max_by_key(|&ply| marks[ply]))
    }

    /// Puts an exercise on the board, if none is there, and waits for the tutor.
    pub(super) fn wish(&mut self, wish: &Keys) {
        if self.lines.exercise().is_none() {
            self.park_game();
            // The board stays as it is until the first frame comes.
            let mut line = Line::beside(self.record().clone(), self.ply());
            line.drop_undone();
            let (frame, address, settled) = (Keys::default(), Keys::default(), line.head);
            let phase = Phase::Busy;
            let exercise = Exercise { line, frame, address, phase, suggestion: None, settled };
            self.lines.show(Shown::Exercise(exercise));
            self.board_changed();
        }
        if let Some(exercise) = self.lines.exercise_mut() {
            exercise.address = address(wish);
            exercise.wait();
        }
        self.scheduler.effects.push(Effect::Exercise(wish.to_string()));
    }

    /// Passes on Undo, Redo or Hint, if the frame allows it.
    pub(super) fn wish_to(&mut self, verb: &str) {
        if let Some(exercise) = self.lines.exercise().filter(|exercise| exercise.can(verb)) {
            self.wish(&exercise.wish_to(verb));
        }
    }

    /// Shows a person's move at once, and has it judged.
    pub(super) fn play_in_exercise(&mut self, steps: &[G::Move]) -> Result<(), Refusal> {
        self.play(steps)?;
        if let Some(wish) = self.lines.exercise().map(|exercise| exercise.wish_to("play")) {
            self.wish(&wish);
        }
        // With nobody to reply, the next jump need not wait for the verdict on this one.
        if self.record().seats().len() == 1
            && let Some(exercise) = self.lines.exercise_mut()
        {
            exercise.frame.set("play", 1);
        }
        Ok(())
    }

    /// Hands the tutor the thinker's judgement that a frame asked for.
    pub(super) fn pass_on(&mut self, judgement: &Answer<G>) {
        if let Some(mut wish) = self.lines.exercise().map(|exercise| exercise.wish_to("play")) {
            wish.set_list("chances", &judgement.chances);
            wish.set("answer", judgement.best.as_deref().unwrap_or_default());
            self.wish(&wish);
        }
    }

    pub(super) fn show_frame(&mut self, frame: &str) -> Result<(), Refusal> {
        let Some(old) = self.lines.exercise_mut() else { return Ok(()) };
        let new = read_frame::<G>(frame).map_err(Refusal::Foul)?;
        let (ply, head) = (old.line.ply(), new.line.head);
        let goes_on = new.line.record.keys(ply) == old.line.record.keys(ply);
        *old = new;
        if !goes_on || head != ply {
            self.board_changed();
        }
        if goes_on && head == ply + 1 {
            self.scheduler.effects.push(Effect::Moved);
        }
        Ok(())
    }
}

fn read_frame<G: Game>(text: &str) -> Result<Exercise<G>, String> {
    let read = |text: &str| Keys::parse(text).map_err(|error| error.to_string());
    let frame = read(text)?;
    let value = |key| frame.get(key).unwrap_or_default();
    let mut record =
        Record::<G>::from_keys(&read(value("line"))?).map_err(|error| error.to_string())?;
    record.seat_one_person(value("seat").parse().unwrap_or(0), Seat::Computer(TUTOR));
    let suggestion = record.end().parse(value("suggest")).ok();
    let line = Line::new(record, &[]);
    Ok(Exercise {
        address: read(value("address"))?,
        phase: match value("phase") {
            "ready" => Phase::Ready,
            "over" => Phase::Over,
            _ => Phase::Busy,
        },
        suggestion: suggestion.and_then(|steps| steps.first().copied()),
        settled: line.head.saturating_sub(usize::from(frame.get("consult").is_some())),
        line,
        frame,
    })
}
