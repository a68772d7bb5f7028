//! A review that looks deeper at turning points, on several workers.

use parlour_games::quoridor::coach::Habit;
use parlour_games::quoridor::{Insight, Line, Move, Position};
use parlour_games::session::{
    Effect, Effort, Event, Game, Judgement, Mark, Opponent, Phase, Question, Session, Thinker,
    Ticket,
};
use parlour_games::{Chance, Clock};

use crate::links::record;

/// Fences alone, so that their number tells the ply.
const GAME: &str = "seats=human,human&moves=a1h,a8h,a2h,a7h,a3h,a6h,h1h,h8h,h2h,h7h";

/// The first player's chances at each stage. A glance blames ply 6, but the fault is at ply 2.
const CHANCES: [[u16; 11]; 3] = [
    [500, 500, 500, 500, 500, 500, 500, 100, 100, 100, 100],
    [500, 500, 500, 500, 500, 100, 100, 100, 100, 100, 100],
    [500, 500, 500, 100, 100, 100, 100, 100, 100, 100, 100],
];

#[derive(Default)]
struct Scripted {
    asked: Vec<(usize, usize)>,
}

impl Thinker for Scripted {
    type Game = Position;

    fn choose(&mut self, _: &Position, _: Opponent, _: &mut Chance, _: &dyn Clock) -> Option<Move> {
        None
    }

    fn judge(
        &mut self,
        _: &Position,
        _: Effort,
        _: &dyn Clock,
        _: &mut dyn FnMut(Judgement<Insight>),
    ) -> Judgement<Insight> {
        Judgement { reason: "A hint.".to_owned(), ..Judgement::default() }
    }

    fn review(
        &mut self,
        position: &Position,
        stage: usize,
        _: &dyn Clock,
        _: &mut dyn FnMut(Judgement<Insight>),
    ) -> Judgement<Insight> {
        let walked = usize::from(position.pawn(0).rank);
        let best = [if walked > 0 { "e8h" } else { "e2" }, "e8"][position.to_move()].to_owned();
        let ply = position.fences().len() + walked;
        self.asked.push((ply, stage));
        let lines = vec![Line { moves: vec![best.clone()], ..Line::default() }];
        Judgement {
            chances: vec![CHANCES[stage][ply], 1000 - CHANCES[stage][ply]],
            best: Some(best),
            insight: Insight { lines, ..Insight::default() },
            ..Judgement::default()
        }
    }
}

/// A host whose workers answer in a seeded order. The usual worker is the first.
struct Team {
    session: Session<Position>,
    workers: Vec<Option<(Ticket, Question)>>,
    thinker: Scripted,
    chance: Chance,
}

impl Team {
    fn reviewing(helpers: usize, seed: u64) -> Self {
        Self::reviewing_game(GAME, helpers, seed)
    }

    fn reviewing_game(game: &str, helpers: usize, seed: u64) -> Self {
        let (session, workers) = (Session::new(record(game)), vec![None; helpers + 1]);
        let mut team =
            Self { session, workers, thinker: Scripted::default(), chance: Chance::new(seed) };
        team.session.offer_helpers(helpers);
        team.send(Event::Review);
        team
    }

    fn send(&mut self, event: Event<Position>) {
        for effect in self.session.handle(event).unwrap() {
            match effect {
                Effect::Ask(ticket, question) => self.workers[0] = Some((ticket, question)),
                Effect::AskHelper(at, ticket, question) => {
                    self.workers[at + 1] = Some((ticket, question))
                }
                Effect::StopThinking => self.workers[0] = None,
                Effect::DismissHelpers => self.workers[1..].fill(None),
                _ => {}
            }
        }
    }

    fn busy(&self) -> Vec<usize> {
        (0..self.workers.len()).filter(|&at| self.workers[at].is_some()).collect()
    }

    fn think(&mut self, worker: usize) -> Event<Position> {
        let (ticket, question) = self.workers[worker].take().unwrap();
        Event::Answered(ticket, question.answer(&mut self.thinker, &|| 0.0, &mut drop).unwrap())
    }

    fn work_until(&mut self, is_enough: impl Fn(&Session<Position>) -> bool) {
        while !is_enough(&self.session) {
            let worker = *self.chance.pick(&self.busy()).expect("a busy session has work in hand");
            let answer = self.think(worker);
            self.send(answer);
        }
    }

    fn open(&mut self) {
        self.work_until(|session| session.review().is_some());
    }

    fn finish(&mut self) -> Option<usize> {
        self.work_until(|session| session.phase() != Phase::Busy);
        assert_eq!(self.busy(), [0; 0]);
        self.session.review().unwrap().deciding()
    }
}

#[test]
fn first_verdicts_come_at_once_and_the_turning_point_is_then_followed_back() {
    let mut team = Team::reviewing(0, 0);
    team.open();
    assert_eq!((team.thinker.asked.len(), team.session.ply()), (11, 6));
    assert!(team.session.deepening_progress().is_some());
    assert_eq!((team.finish(), team.session.ply()), (Some(2), 2));
    let review = team.session.review().unwrap();
    assert_eq!((review.marks()[2], review.marks()[6]), (Mark::Blunder, Mark::Good));
    assert!(team.thinker.asked.iter().all(|&(ply, stage)| stage == 0 || (2..=7).contains(&ply)));
}

#[test]
fn any_number_of_workers_in_any_order_make_the_same_searches() {
    let searches = |helpers, seed| {
        let mut team = Team::reviewing(helpers, seed);
        assert_eq!(team.busy().len(), helpers + 1);
        team.finish();
        team.thinker.asked.sort_unstable();
        (team.thinker.asked, team.session.screen_link(), team.session.review_remark())
    };
    let alone = searches(0, 0);
    for seed in 0..30 {
        assert_eq!(searches(1 + seed as usize % 3, seed), alone);
    }
}

#[test]
fn a_person_who_has_looked_elsewhere_is_left_there_and_a_hint_comes_first() {
    let mut team = Team::reviewing(1, 1);
    team.open();
    team.send(Event::GoTo(9));
    team.send(Event::Hint);
    let hint = team.think(0);
    team.send(hint);
    assert_eq!(team.session.hint(), Some("A hint."));
    assert_eq!((team.finish(), team.session.ply()), (Some(2), 9));
}

#[test]
fn whatever_interrupts_it_stops_every_worker_and_it_can_go_on() {
    for (away, back) in [
        (vec![Event::EndReview], vec![Event::Review]),
        (vec![Event::Explore], vec![Event::BackToGame]),
        (vec![Event::Undo], vec![Event::Redo, Event::Review]),
    ] {
        let mut team = Team::reviewing(2, 2);
        team.open();
        let late = team.think(team.busy()[team.busy().len() - 1]);
        away.into_iter().chain([late]).for_each(|event| team.send(event));
        assert_eq!((team.busy(), team.session.phase()), (vec![], Phase::Ready));
        back.into_iter().for_each(|event| team.send(event));
        assert!(team.session.review().is_some());
        assert_eq!(team.finish(), Some(2));
    }
}

#[test]
fn a_lost_helpers_work_is_done_by_the_worker() {
    let mut team = Team::reviewing(2, 3);
    team.workers[1] = None;
    team.send(Event::HelperLost);
    assert_eq!(team.busy(), [0]);
    assert_eq!(team.finish(), Some(2));
}

#[test]
fn a_retry_is_judged_as_deeply_as_the_error_was() {
    let mut team = Team::reviewing(0, 0);
    team.finish();
    team.send(Event::Retry(2));
    team.send(Event::Type("c1h".to_owned()));
    team.finish();
    assert_eq!(team.thinker.asked.last(), Some(&(3, 2)));
    assert!(team.session.retry_remark().unwrap().starts_with("Not that one."));
}

#[test]
fn a_retry_before_the_deeper_searches_gets_a_glance_as_the_error_did() {
    let mut team = Team::reviewing(0, 0);
    team.open();
    team.send(Event::Retry(6));
    team.send(Event::Type("c1h".to_owned()));
    team.think(0);
    assert_eq!(team.thinker.asked.last(), Some(&(7, 0)));
}

#[test]
fn an_exercise_consults_at_the_middle_stage() {
    let mut team = Team::reviewing(0, 0);
    team.send(Event::Exercise("puzzle=own".to_owned()));
    team.send(Event::ExerciseFrame("line=moves%3Da1h&consult=1".to_owned()));
    team.think(0);
    assert_eq!(team.thinker.asked, [(1, 1)]);
}

#[test]
fn keeping_every_fence_is_a_habit_only_once_the_game_is_over() {
    const WALK: &str = "seats=human,human&moves=e2,a8h,e3,a7h,e4,a6h,e5,h8h,e6,h7h";
    for (ending, lesson) in [("", "race"), ("&resigned=1", "gain")] {
        let mut team = Team::reviewing_game(&format!("{WALK}{ending}"), 0, 0);
        team.finish();
        let habit = Habit::of(team.session.review().unwrap(), team.session.record(), 0).unwrap();
        assert_eq!(habit.lesson, lesson);
    }
}

#[test]
fn a_line_leads_back_to_the_review_of_free_play_that_it_came_from() {
    let mut team = Team::reviewing(0, 0);
    team.send(Event::ExploreRecord(record(GAME), 9));
    team.send(Event::Review);
    team.finish();
    let link = team.session.screen_link();
    for ply in [3, 4] {
        team.send(Event::ExploreRecord(record("seats=human,human&moves=a1h,a8h,e2,e8"), ply));
        assert_eq!(team.session.parked_review().map(|(.., step)| step), Some(2));
    }
    team.send(Event::BackToReview);
    assert_eq!((team.session.screen_link(), team.busy()), (link, vec![]));
}

#[test]
fn a_review_that_a_link_closed_opens_again_at_once() {
    let mut team = Team::reviewing(0, 0);
    team.finish();
    let link = team.session.screen_link();
    let screen = |keys: &_| Box::new(parlour_games::session::Screen::read(keys).unwrap());
    team.send(Event::Restore(screen(&Default::default())));
    assert!(team.session.review().is_none());
    team.send(Event::Open(record(GAME), Vec::new()));
    team.send(Event::Restore(screen(&link)));
    assert_eq!((team.session.screen_link(), team.busy()), (link, vec![]));
}

#[test]
fn a_game_is_summed_up() {
    let mut team = Team::reviewing(0, 0);
    team.finish();
    let (review, record) = (team.session.review().unwrap(), team.session.record());
    let accuracy = [0, 1].map(|seat| review.accuracy(record, seat));
    assert_eq!((accuracy, review.turning_points(record, 4)), ([Some(63), Some(100)], vec![2]));
    let habit = Habit::of(review, record, 0).unwrap();
    assert_eq!(
        (habit.lesson, &*habit.evidence, habit.steps),
        ("saving", "A step was better than a fence at move", vec![2])
    );
    assert_eq!(Habit::of(review, record, 1), None);
}
