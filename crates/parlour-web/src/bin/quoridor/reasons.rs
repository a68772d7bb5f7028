//! An error beside the better move, in the coach's card. Each has its reasons and its line, whose
//! moves lead into free play.

use parlour_games::quoridor::coach::{Case, Explanation, Sketch};
use parlour_games::quoridor::{Move, Position};
use parlour_games::session::{Event, Mark, Record, Review, Session};
use parlour_web::board::{Page, SessionHost};
use parlour_web::dom::{self, by_id};
use web_sys::HtmlElement;

use crate::Quoridor;
use crate::analysis::{best_move, percent};
use crate::graph::names;

const PLAYED: usize = 0;
const BETTER: usize = 1;

/// The board's version, the review's revision, whether a retry is under way, the suggestion, and
/// Analysis's best move.
type Sight = (u64, Option<usize>, bool, Option<Move>, Option<Move>);

#[derive(Default)]
pub(crate) struct Reasons {
    drawn: Sight,
    /// What the players were then called.
    names: Vec<String>,
    /// What the board is to show besides its position.
    pub(crate) sketch: Sketch,
    /// The error, while the board shows the position before it.
    pub(crate) error: Option<(Move, Mark)>,
    /// Analysis's best move, unless the coach is showing something else.
    pub(crate) best: Option<Move>,
}

/// The error that the board is about.
struct Subject<'a> {
    review: &'a Review<Position>,
    record: &'a Record<Position>,
    step: usize,
    cases: [Case; 2],
    /// The case that the board shows.
    shown: usize,
    /// How many moves of its line have been played in free play.
    reach: Option<usize>,
}

impl<'a> Subject<'a> {
    fn of(session: &'a Session<Position>) -> Option<Self> {
        let (review, record, step) = match session.review() {
            // The reasons would give a retry away.
            Some(_) if session.is_retrying() => return None,
            Some(review) => (review, session.record(), session.selected_step()?),
            None => session.parked_review()?,
        };
        let Explanation { played, better } = Explanation::of(review, record, step)?;
        let cases = [played, better];
        if session.review().is_some() {
            let shown = if session.ply() == step { BETTER } else { PLAYED };
            return Some(Self { review, record, step, cases, shown, reach: None });
        }
        let side_line = session.record().steps().strip_prefix(&record.steps()[..step])?;
        let reach = session.ply().checked_sub(step)?;
        let so_far = side_line.get(..reach.max(1))?;
        let shown = cases.iter().position(|case| case.line.moves().starts_with(so_far))?;
        let subject = Self { review, record, step, cases, shown, reach: Some(reach) };
        session.record().starts_like(record).then_some(subject)
    }

    fn draw_case(&self, index: usize, element: &HtmlElement) {
        let (Case { line, sentences, .. }, mark) =
            (&self.cases[index], self.review.marks()[self.step]);
        let chance = self.review.chance(self.step + usize::from(index == PLAYED), line.mover(0));
        let title = if index == PLAYED { "Played:" } else { "Better was" };
        let texts = [
            format!("{title} {}", line.moves()[0]),
            format!("{} to win", percent(chance.unwrap_or_default())),
            sentences.join(" "),
        ];
        for (part, text) in dom::select_all(element, "b, small, p").iter().zip(texts) {
            dom::set_text(part, &text);
        }
        dom::set(element, "data-mark", if index == PLAYED { mark.name() } else { "better" });
        dom::set_or_remove(element, "aria-current", (index == self.shown).then_some("true"));
        for row in dom::select_all(element, ".forecast") {
            // Buttons are kept, and the keyboard's focus with them.
            let mut buttons = dom::select_all(&row, "button").into_iter();
            for (place, step) in line.moves().iter().enumerate() {
                let button = buttons.next().unwrap_or_else(|| dom::add(&row, "button", "", ""));
                let is_current = index == self.shown && self.reach == Some(place + 1);
                dom::set_text(&button, &step.to_string());
                dom::set(&button, "class", &format!("seat-{}", line.mover(place) + 1));
                dom::set(&button, "data-reach", &(place + 1).to_string());
                dom::set_or_remove(&button, "aria-current", is_current.then_some("step"));
            }
            buttons.for_each(|spare| spare.remove());
        }
    }

    /// What the board shows, and the words for its dashed routes and its solid ones.
    fn sketch(&self, session: &Session<Position>) -> (Sketch, [String; 2]) {
        let (case, played) = (&self.cases[self.shown], self.record.steps()[self.step]);
        if let Some((before, step)) = session.last_step().filter(|_| self.reach > Some(0)) {
            let words = [format!("Before {step}"), format!("Routes after {step}")];
            return (Sketch::of_move(before, step).unwrap_or_default(), words);
        }
        let case = if self.reach.is_some() { &self.cases[BETTER] } else { case };
        let until = case.sketch.until.unwrap_or(played);
        (case.sketch.clone(), [format!("After {played}"), format!("Routes after {until}")])
    }
}

impl Reasons {
    pub(crate) fn mount(page: &Page<Quoridor>) -> Self {
        dom::fill("coach-reasons", include_str!("reasons.html"));
        page.on_click("coach-reasons", |_, host, click| {
            if let Some(case) = dom::number_at(click, "data-case") {
                show(host, case, dom::number_at(click, "data-reach").unwrap_or_default());
                host.bring_into_view("coach");
            }
        });
        Self::default()
    }

    /// Says whether the board must be painted again.
    pub(crate) fn draw(&mut self, session: &Session<Position>, version: u64) -> bool {
        let (revision, best) = (session.review().map(Review::revision), best_move(session));
        let sight = (version, revision, session.is_retrying(), session.suggestion(), best);
        let last_sight = std::mem::replace(&mut self.drawn, sight);
        let last_names = std::mem::replace(&mut self.names, names(session.record()));
        if last_sight == sight && last_names == self.names {
            return false;
        }
        let (slot, subject) = (by_id("coach-reasons"), Subject::of(session));
        dom::show(&slot, subject.is_some());
        let (last_sketch, last_error) = (std::mem::take(&mut self.sketch), self.error.take());
        if let Some(subject) = &subject {
            for (index, element) in dom::select_all(&slot, ".case").iter().enumerate() {
                subject.draw_case(index, element);
            }
            // With the same words above them, a line's moves stay under the pointer.
            let heading = subject.reach.and(session.parked_heading());
            dom::show(&by_id("parked-verdicts"), heading.is_some());
            let texts = heading.map(|(summary, verdict)| [summary, Some(verdict)]);
            let parts = dom::select_all(&by_id("parked-verdicts"), "p");
            for (part, text) in parts.iter().zip(texts.unwrap_or_default()) {
                dom::show_text(part, text.as_deref());
            }
            let (sketch, words) = subject.sketch(session);
            let has_dashes = sketch.trails.iter().any(|trail| !trail.otherwise.is_empty());
            let parts = dom::select_all(&by_id("route-key"), "span");
            for ((part, words), is_drawn) in parts.iter().zip(words).zip([has_dashes, true]) {
                dom::show_text(part, is_drawn.then_some(&words));
            }
            self.sketch = sketch;
            let Subject { review, record, step, .. } = *subject;
            self.error =
                (session.ply() == step).then(|| (record.steps()[step], review.marks()[step]));
        }
        if let Some(judgement) = session.hint().and(session.judgement()) {
            self.sketch =
                Sketch::of_hint(session.position(), &judgement.insight).unwrap_or_default();
        }
        let best = best.filter(|_| subject.is_none() && session.suggestion().is_none());
        let last_best = std::mem::replace(&mut self.best, best);
        // An ordinary move is painted once, after the frame that answers its click.
        revision.or(last_sight.1).is_some()
            || self.sketch != last_sketch
            || self.error != last_error
            || best != last_best
    }
}

/// Puts so many moves of a case's line on the board, or with none, the case itself.
fn show(host: &mut SessionHost<Position>, case: usize, reach: usize) -> Option<bool> {
    let subject = Subject::of(host.session())?;
    let step = subject.step;
    if reach == 0 {
        if subject.reach.is_some() {
            host.send(Event::BackToReview);
        }
        let stance = if case == PLAYED { Event::GoTo(step + 1) } else { Event::ShowBetter(step) };
        return Some(host.send(stance));
    }
    let (mut keys, line) = (subject.record.keys(step), subject.cases.get(case)?.line.moves());
    keys.set_list("moves", subject.record.steps()[..step].iter().chain(line));
    Some(host.send(Event::ExploreRecord(Record::from_keys(&keys).ok()?, step + reach)))
}
