//! What each wish does to an exercise.

use std::borrow::Cow;

use super::card::CHAIN;
use super::script::{Beat, Script, pace};
use super::task::{Task, extend, steps_of};
use super::topic::{Found, Library, Topic};
use super::work::Work;
use super::{
    Approval, MoveOf, Nudge, Puzzle, Refutation, Reply, Request, Ruling, Stage, Teacher, Tone,
};
use crate::progress::{Entry, Moment, Outcome, Progress};
use crate::session::{Game, Keys, Record};
use crate::text::count;

/// How long the end of a refutation stays before it is taken back.
const LOOK_MS: u32 = 1400;

/// An exercise while one wish is being granted.
pub(super) struct Sitting<'a, T: Teacher> {
    teacher: &'a mut T,
    pub(super) library: &'a Library,
    pub(super) topic: Topic<'a, T>,
    pub(super) link: Keys,
    pub(super) place: Keys,
    pub(super) task: Task<T>,
    pub(super) work: Work,
    /// What the solver's last step earned.
    pub(super) standing: Approval<MoveOf<T>>,
    /// With this wish's own entries.
    pub(super) progress: Cow<'a, Progress>,
    pub(super) now: Moment,
    entries: Vec<Entry>,
    script: Script<T::Game>,
}

pub(super) fn notation<Move: ToString>(steps: &[Move]) -> Vec<String> {
    steps.iter().map(ToString::to_string).collect()
}

impl<'a, T: Teacher> Sitting<'a, T> {
    pub(super) fn new(
        teacher: &'a mut T,
        library: &'a Library,
        request: &'a Request,
        Found { topic, task, link, place }: Found<'a, T>,
        work: Work,
    ) -> Self {
        Self {
            teacher,
            library,
            topic,
            link,
            place,
            task,
            work,
            standing: Approval::new(false),
            progress: Cow::Borrowed(&request.progress),
            now: request.now,
            entries: Vec::new(),
            script: Vec::new(),
        }
    }

    pub(super) fn grant(mut self, wish: &Keys) -> Reply {
        let verb = wish.get("do");
        if verb.is_none() {
            self.drop_unrecorded_help();
        }
        self.resume(verb.is_none());
        if verb.is_none() && self.stage() == Stage::Solved && self.last_solve().is_none() {
            // This is somebody else's solution.
            self.work.redo.clear();
            self.restart();
        }
        if matches!(self.topic, Topic::Daily(..)) {
            // Right moves leave no result, and the grace at midnight runs from the last one.
            self.note(Outcome::Opened);
        }
        self.find_try(wish.get("puzzle") == Some("next"));
        let is_asking = self.stage() == Stage::Asking;
        let is_puzzle = !matches!(self.topic, Topic::Lesson(..));
        match verb.unwrap_or_default() {
            "play" if is_asking => self.play(&steps_of(self.task.now(), &wish.list("with")), wish),
            "redo" if is_asking => {
                let steps = steps_of(self.task.now(), &self.work.redo);
                self.play(steps.get(..1).unwrap_or_default(), wish);
            }
            "undo" if self.can_undo() => self.undo(),
            "hint" if is_asking => self.hint(),
            "solution" if is_puzzle => self.show_solution(),
            "keep" if matches!(self.topic, Topic::Own(_)) => self.note(Outcome::Kept),
            "drop" if matches!(self.topic, Topic::Own(_)) => self.note(Outcome::Dropped),
            _ => {}
        }
        if self.script.is_empty() {
            let beat = self.at_rest();
            self.script.push(beat);
        }
        self.work.moves = notation(self.task.played());
        Reply { scenes: self.scenes(&self.script), entries: self.entries, dead_end: None }
    }

    pub(super) fn stage(&self) -> Stage {
        match (self.standing.is_done, &self.topic) {
            (true, Topic::Lesson(lesson, _)) if self.work.step + 1 < lesson.steps.len() => {
                Stage::BetweenSteps
            }
            (true, _) => Stage::Solved,
            (false, _) if self.work.is_shown => Stage::GivenUp,
            (false, _) => Stage::Asking,
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.task.played().is_empty() && !self.work.is_shown
    }

    /// A link shows no hint or solution that is not among the player's own results.
    fn drop_unrecorded_help(&mut self) {
        if !matches!(self.topic, Topic::Lesson(..)) {
            let outcomes = self.outcomes();
            let hints = outcomes.iter().filter(|&&outcome| outcome == Outcome::Hint);
            self.work.hint = self.work.hint.min(hints.count());
            self.work.is_shown &=
                outcomes.iter().any(|&it| it == Outcome::GaveUp || it.is_solved());
        }
    }

    /// Puts the work on the board, unless it is not play that the tutor would have allowed. Only
    /// work that comes from a link is judged again.
    fn resume(&mut self, is_from_link: bool) {
        self.work.is_shown &= !matches!(self.topic, Topic::Lesson(..));
        let steps = steps_of(self.task.now(), &self.work.moves);
        extend(&mut self.task.record, &steps);
        self.restore_standing(is_from_link);
    }

    fn restore_standing(&mut self, must_judge: bool) {
        let approval = self.task.turns().pop().and_then(|ply| {
            let (before, step) = (self.task.at(ply), self.task.record.steps()[ply]);
            if !must_judge || matches!(self.topic, Topic::Own(_)) {
                return Some(before.approve(self.teacher, step));
            }
            match before.rule(self.teacher, step)? {
                Ruling::Right(approval) => Some(approval),
                Ruling::Wrong(_) => None,
            }
        });
        let approval =
            approval.map(|it| Approval { is_done: it.is_done || self.task.is_won(), ..it });
        match approval.filter(|approval| approval.is_done || self.task.is_solvers_turn()) {
            Some(approval) => self.standing = approval,
            None => self.restart(),
        }
    }

    fn restart(&mut self) {
        self.task.record.truncate(self.task.from);
        self.standing = Approval::new(false);
    }

    /// A try lasts until it is solved, however often it is opened, unless the puzzle has come
    /// round again.
    fn find_try(&mut self, has_come_round: bool) {
        let outcomes = self.outcomes();
        let solved = outcomes.iter().rposition(|outcome| outcome.is_solved());
        let usual = if has_come_round { outcomes.len() } else { solved.map_or(0, |last| last + 1) };
        let since = self.work.since.map_or(usual, |since| since.min(outcomes.len()));
        self.work.since = Some(since).filter(|_| !matches!(self.topic, Topic::Lesson(..)));
    }

    /// All that the player has ever done with this exercise, in order.
    pub(super) fn outcomes(&self) -> Vec<Outcome> {
        let all = self.progress.outcomes(T::Game::ID, &self.topic.subject(&self.link));
        let is_play = |outcome: &Outcome| {
            !matches!(outcome, Outcome::Opened | Outcome::Kept | Outcome::Dropped)
        };
        all.into_iter().map(|(_, outcome)| outcome).filter(is_play).collect()
    }

    pub(super) fn last_solve(&self) -> Option<Outcome> {
        self.outcomes().into_iter().rfind(|outcome| outcome.is_solved())
    }

    /// How many moves the solver's line has, and the par.
    pub(super) fn against_par(&self) -> Option<(u16, u16)> {
        let record = &self.task.record;
        Some((record.listed(record.steps().len()).len() as u16, self.topic.puzzle()?.par?))
    }

    /// A lesson keeps no score.
    fn note(&mut self, outcome: Outcome) {
        if matches!(self.topic, Topic::Lesson(..)) && outcome != Outcome::Solved {
            return;
        }
        let mut entry = Entry::new(T::Game::ID, self.topic.subject(&self.link), outcome, self.now);
        if let Some(puzzle) = self.topic.puzzle() {
            entry = entry.rated(&puzzle.id, puzzle.rating);
        }
        if let Some((moves, par)) = self.against_par().filter(|_| outcome.is_solved()) {
            entry = entry.in_moves(moves, par);
        }
        if self.progress.would_keep(&entry) {
            self.progress.to_mut().add(entry.clone());
            self.entries.push(entry);
        }
    }

    /// Judges the steps in turn. Only the last that stands, or the first that does not, is shown.
    fn play(&mut self, steps: &[MoveOf<T>], wish: &Keys) {
        for &step in steps {
            if self.stage() != Stage::Asking || self.task.now().play(step).is_err() {
                break;
            }
            self.script.clear();
            let ruling = match &self.topic {
                Topic::Own(mistake) => mistake.rule(self.teacher, &self.task, step, wish),
                _ => self.task.rule(self.teacher, step),
            };
            match ruling {
                Some(Ruling::Right(approval)) => self.accept(step, approval),
                Some(Ruling::Wrong(refutation)) => return self.refute(step, refutation),
                None => return self.defer(step),
            }
        }
    }

    fn accept(&mut self, step: MoveOf<T>, approval: Approval<MoveOf<T>>) {
        let (before, ply) = (self.task.now().clone(), self.task.record.steps().len());
        let is_done = self.task.advance(self.teacher, step, &approval);
        self.standing = Approval { is_done, ..approval };
        let is_redone = self.work.redo.first() == Some(&step.to_string());
        self.work.redo.drain(..if is_redone { 1 } else { self.work.redo.len() });
        self.work.hint = 0;

        let record = self.task.record.clone();
        let mut beat = self.at_rest();
        if !is_done {
            let steps = &record.steps()[self.task.from..=ply];
            let remark = self.teacher.remark(self.task.start(), steps);
            let is_news = self.topic.puzzle().is_some() && record.seats().len() > 1;
            let praise = is_news.then(|| "Yes, your move keeps the win.".to_owned());
            beat.say(Tone::Right, remark.or(praise).unwrap_or_default());
        } else if matches!(self.topic, Topic::Own(_)) {
            beat.say(Tone::Right, self.explain(&before, step));
        }
        beat.wait_ms = self.lead_up(&record, ply + 1, &self.plain_beat());

        if self.stage() == Stage::Solved {
            let is_at_par = self.against_par().is_some_and(|(moves, par)| moves <= par);
            let counts = |it: &Puzzle| self.progress.par_counts(T::Game::ID, &it.id, self.now.on);
            let earns_star = is_at_par && self.topic.puzzle().is_some_and(counts);
            self.note(if earns_star { Outcome::SolvedAtPar } else { Outcome::Solved });
        } else if is_done && self.task.step.leads_on {
            self.lead_on(&mut beat);
        } else if !is_done && !self.task.is_solvers_turn() {
            self.script.push(Beat { wait_ms: beat.wait_ms, ..Beat::on(&record) });
            self.restart();
            beat = Beat { wait_ms: LOOK_MS, ..self.at_rest() };
            beat.say(Tone::Wrong, "That did not work out, so here is the start again.".to_owned());
        }
        self.script.push(beat);
    }

    /// Begins the next step on the same board, under the praise for this one.
    fn lead_on(&mut self, beat: &mut Beat<T::Game>) {
        let (Topic::Lesson(lesson, _), mut work) = (&self.topic, self.next_step()) else { return };
        if let Ok(task) = lesson.task(&mut work) {
            (self.task, self.work, self.standing) = (task, work, Approval::new(false));
            (beat.record, beat.marks) = (self.task.record.clone(), self.task.step.marks.clone());
        }
    }

    /// The work with which the lesson's next step begins.
    pub(super) fn next_step(&self) -> Work {
        let so_far = [self.work.before.clone(), notation(self.task.played())].concat();
        let before = if self.task.step.leads_on { so_far } else { Vec::new() };
        Work { step: self.work.step + 1, before, ..Work::default() }
    }

    /// Shows each position of a record from a ply on, but for the last, and says how long to wait
    /// before that one.
    fn lead_up(&mut self, record: &Record<T::Game>, from: usize, like: &Beat<T::Game>) -> u32 {
        let (end, mut wait_ms) = (record.steps().len(), 0);
        for ply in from..end {
            let mut beat = Beat { wait_ms, record: record.clone(), ..like.clone() };
            beat.record.truncate(ply);
            self.script.push(beat);
            wait_ms = pace(ply - from, end - from, like.is_solution);
        }
        wait_ms
    }

    fn refute(&mut self, step: MoveOf<T>, refutation: Refutation<MoveOf<T>>) {
        let Refutation { steps, mut why, marks, reminders } = refutation;
        let rating = self.progress.rating(T::Game::ID);
        self.note(Outcome::Mistake);
        if self.progress.rating(T::Game::ID) != rating {
            why.push_str(&self.rating_news());
        }
        let mut record = self.task.record.clone();
        extend(&mut record, &[step]);
        let from = record.steps().len();
        extend(&mut record, &steps);
        let mut beat =
            Beat { tried_until: Some(from), record: record.clone(), ..self.plain_beat() };
        beat.say(Tone::Wrong, why.clone());
        beat.marks.extend_from_slice(&reminders);
        beat.wait_ms = self.lead_up(&record, from, &beat);
        self.script.push(Beat { marks: [marks, beat.marks].concat(), ..beat });
        let mut back = Beat { wait_ms: LOOK_MS, ..self.at_rest() };
        back.say(Tone::Wrong, why);
        back.marks.extend(reminders);
        self.script.push(back);
    }

    /// A step that the teacher cannot judge goes to the coach, or else is taken back at no cost.
    fn defer(&mut self, step: MoveOf<T>) {
        let mut beat = self.at_rest();
        if matches!(self.topic, Topic::Own(_)) {
            extend(&mut beat.record, &[step]);
            beat.consults = true;
        } else {
            let step = T::Game::mention(step);
            let words = format!("No win could be proved after {step}. Look for a surer way.");
            beat.say(Tone::Plain, words + " This does not count against you.");
        }
        self.script.push(beat);
    }

    fn undo(&mut self) {
        let Some(ply) = self.task.turns().pop() else { return };
        self.work.redo.insert(0, self.task.record.steps()[ply].to_string());
        self.work.hint = 0;
        self.task.record.truncate(ply);
        self.restore_standing(false);
    }

    fn hint(&mut self) {
        let (hints, step) = self.hints();
        if self.work.hint < hints.len() {
            self.work.hint += 1;
            if !self.is_hint_paid_for() {
                self.note(Outcome::Hint);
            }
        }
        let mut beat = self.plain_beat();
        self.add_hint(&mut beat, hints, step);
        self.script.push(beat);
    }

    /// Results do not say where a hint was taken. But any that this try has had were either these
    /// at the start, or came after the first move had been found.
    fn is_hint_paid_for(&self) -> bool {
        let this_try = self.outcomes().into_iter().skip(self.work.since.unwrap_or(0));
        let paid = this_try.filter(|&outcome| outcome == Outcome::Hint).count();
        self.task.played().is_empty() && self.work.hint <= paid
    }

    /// The hints for this position, from the vaguest, and the step that the last one shows.
    fn hints(&mut self) -> (Vec<Nudge>, Option<MoveOf<T>>) {
        let is_lesson = matches!(self.topic, Topic::Lesson(..));
        let idea =
            self.task.step.hint.clone().filter(|_| is_lesson || self.task.played().is_empty());
        let mut hints = Vec::from_iter(idea.map(|idea| Nudge::new(idea, Vec::new())));
        let (now, step) = (self.task.now().clone(), self.task.advice(self.teacher));
        if let Some(step) = step {
            if !is_lesson {
                hints.extend(self.teacher.nudge(&now, step));
            }
            let answer = match is_lesson {
                true => format!("Try {}.", T::Game::mention(step)),
                false => self.explain(&now, step),
            };
            hints.push(Nudge::new(answer, Vec::new()));
        }
        (hints, step)
    }

    fn add_hint(&self, beat: &mut Beat<T::Game>, mut hints: Vec<Nudge>, step: Option<MoveOf<T>>) {
        beat.suggestion = step.filter(|_| self.work.hint >= hints.len());
        hints.truncate(self.work.hint);
        if let Some(Nudge { words, marks }) = hints.pop() {
            beat.say(Tone::Hint, words);
            beat.marks.extend(marks);
        }
    }

    /// Why a right step is right. The teacher speaks only of wins.
    fn explain(&mut self, position: &T::Game, step: MoveOf<T>) -> String {
        let Topic::Own(mistake) = &self.topic else { return self.teacher.explain(position, step) };
        if mistake.is_exact(&self.task) && self.teacher.keeps_win(position, step) == Some(true) {
            return self.teacher.explain(position, step);
        }
        let [better, played] = [step, mistake.played].map(T::Game::mention);
        let fault = position.critique(mistake.played, None);
        format!("The coach prefers {better}. The game’s move was {played}. {fault}")
    }

    fn show_solution(&mut self) {
        if !self.work.is_shown {
            self.note(Outcome::GaveUp);
        }
        (self.work.is_shown, self.work.hint, self.work.redo) = (true, 0, Vec::new());
        let mut beat = self.at_rest();
        beat.wait_ms = self.lead_up(&beat.record, self.task.from, &beat);
        self.script.push(beat);
    }

    fn marks(&self) -> Vec<String> {
        let Approval { marks, .. } = &self.standing;
        let has_ended = self.standing.is_done || self.work.is_shown;
        if !marks.is_empty() || (has_ended && matches!(self.topic, Topic::Own(_))) {
            return marks.clone();
        }
        let is_there = |mark: &&String| !T::is_gone(mark, self.task.start(), self.task.now());
        self.task.step.marks.iter().filter(is_there).cloned().collect()
    }

    fn plain_beat(&self) -> Beat<T::Game> {
        Beat { marks: self.marks(), ..Beat::on(&self.task.record) }
    }

    /// The exercise as it stands, which is also how a reload finds it.
    fn at_rest(&mut self) -> Beat<T::Game> {
        let mut beat = self.plain_beat();
        if self.work.is_shown {
            let mut solved = self.task.at(self.task.from);
            solved.walk(self.teacher);
            if let Some(par) = self.topic.puzzle().and_then(|puzzle| puzzle.par) {
                let moves = count(par.into(), "move", "moves");
                beat.say(Tone::Plain, format!("This way takes {moves}, which is par. {CHAIN}"));
            } else if let Some(&first) = solved.played().first() {
                beat.say(Tone::Plain, self.explain(solved.start(), first));
            }
            (beat.record, beat.is_solution) = (solved.record, true);
        } else if self.standing.is_done {
            let praise = self.task.step.right.clone().or(self.standing.say.clone());
            let praise = praise.unwrap_or_else(|| self.conclusion());
            beat.say(Tone::Right, praise);
        } else if self.work.hint > 0 {
            let (hints, step) = self.hints();
            self.add_hint(&mut beat, hints, step);
        } else if self.task.played().is_empty() {
            beat.say(Tone::Plain, self.welcome());
        }
        beat
    }

    /// Why there is nothing left to find.
    fn conclusion(&mut self) -> String {
        let (now, solver) = (self.task.now(), self.task.solver());
        let is_cut_short = self.task.step.ends_when_plain() && now.outcome().is_none();
        if is_cut_short { self.teacher.conclude(now, solver) } else { String::new() }
    }
}
