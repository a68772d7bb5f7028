//! The playing rating: its rule, and which games count.

use parlour_games::progress::Ruling::{self, Rated, Unrated};
use parlour_games::progress::Unrated::{
    Board, Fences, Hint, Hurried, Joined, Replayed, SetUp, Study, Undo,
};
use parlour_games::progress::{PlayingRating, RatedGames, Referee};
use parlour_games::quoridor::{Move, Position};
use parlour_games::session::{Effect, Effort, Event, Game, Judgement, Keys, Record, Session};
use parlour_games::store::{Autosave, SavedGame};

use crate::at;
use crate::memory::Memory;

const GAME: &str = "seats=human,shadow&seed=1";
/// The person's moves and the computer's, in turn.
const WIN: &str = "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6 e9";

/// The moves of [`WIN`] from this one on.
fn from(word: &str) -> &'static str {
    &WIN[WIN.find(word).unwrap()..]
}

/// A tab that saves its game and shows it to the referee, as the page does.
struct Tab {
    memory: Memory,
    session: Session<Position>,
    autosave: Autosave,
    referee: Referee,
    opened_after: usize,
    effects: Vec<Effect>,
    hour: i64,
}

impl Tab {
    fn open(memory: &Memory, link: &str) -> Self {
        let record = Record::from_keys(&Keys::parse(link).unwrap()).unwrap();
        let mut tab = Self {
            memory: memory.clone(),
            session: Session::new(record.clone()),
            autosave: Autosave::new("quoridor", 1),
            referee: Referee::default(),
            opened_after: record.steps().len(),
            effects: Vec::new(),
            hour: 9,
        };
        tab.send(Event::Open(record, Vec::new()));
        tab
    }

    fn send(&mut self, event: Event<Position>) -> &mut Self {
        self.effects = self.session.handle(event).unwrap();
        let (shelf, save) = (&mut self.memory.shelf(), self.session.save(0));
        if self.effects.contains(&Effect::Save) {
            self.autosave.write(shelf, &save);
        }
        self.referee.observe(shelf, &self.session, self.opened_after, at(1, self.hour));
        self
    }

    fn play(&mut self, moves: &str) -> &mut Self {
        for word in moves.split(' ') {
            if !self.session.is_computers_turn() {
                self.send(Event::Type(word.to_owned()));
                continue;
            }
            for effect in self.effects.clone() {
                let answer = Judgement { best: Some(word.to_owned()), ..Judgement::default() };
                match effect {
                    Effect::Ask(ticket, _) => self.send(Event::Answered(ticket, answer)),
                    Effect::SetTimer(ticket, _) => self.send(Event::Timer(ticket)),
                    _ => self,
                };
            }
        }
        self
    }

    fn reload(&self) -> Self {
        Self::open(&self.memory, &self.session.link().to_string())
    }

    fn ruling(&self) -> Option<Ruling> {
        self.referee.ruling()
    }
}

fn ratings(memory: &Memory) -> Vec<u16> {
    let games = RatedGames::load(&mut memory.shelf(), "quoridor");
    games.points().iter().map(|point| point.rating).collect()
}

#[test]
fn a_run_of_wins_goes_far_and_mixed_results_settle() {
    let mut rating = PlayingRating::default();
    let mut play = |share| {
        rating.add(&[rating.value()], share);
        rating.value()
    };
    assert_eq!([1.0; 7].map(&mut play), [1000, 1200, 1400, 1600, 1800, 2000, 2200]);
    let mixed: Vec<u16> = (0..30).map(|game| play(f64::from(game % 2))).collect();
    assert_eq!((mixed[0], mixed[28].abs_diff(mixed[29])), (2067, 18));
    assert_eq!((0..200).map(|_| play(0.0)).min(), Some(PlayingRating::LOWEST));
}

#[test]
fn one_win_in_four_is_par_and_a_hopeless_game_changes_nothing() {
    let after = |rivals: &[u16], share| {
        let mut rating = PlayingRating::default();
        rating.add(rivals, share);
        rating.value()
    };
    assert_eq!([1.0, 0.25, 0.0].map(|share| after(&[800; 3], share)), [1100, 800, 700]);
    assert_eq!(after(&[3000], 0.0), 800);
}

#[test]
fn a_clean_game_counts_once_through_reloads_and_what_follows_it() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, GAME).play("e2 d9 e3").reload();
    tab.play("c9").send(Event::GoTo(1)).send(Event::BackToGame);
    assert_eq!(tab.ruling(), None);
    assert_eq!(tab.play(from("e4")).ruling(), Some(Rated(800, 1000)));
    assert_eq!(tab.reload().ruling(), Some(Rated(800, 1000)));
    tab.send(Event::Review).send(Event::EndReview).send(Event::Undo);
    assert_eq!(tab.play("e9").ruling(), Some(Rated(800, 1000)));
    assert_eq!(tab.send(Event::Undo).play("d8 a5 d9").ruling(), Some(Unrated(Replayed)));
    assert_eq!(ratings(&memory), [1000]);
}

#[test]
fn help_is_remembered_after_a_reload_and_from_another_tab() {
    for (events, reason) in [
        (vec![Event::Hint], Hint),
        (vec![Event::Undo, Event::Redo], Undo),
        (vec![Event::GoTo(0), Event::PlayFromHere, Event::Redo], Undo),
        (vec![Event::Review, Event::EndReview], Study),
        (vec![Event::Watch(Some(Effort::Analysis)), Event::Watch(None)], Study),
        (vec![Event::Explore, Event::BackToGame], Study),
    ] {
        let memory = Memory::default();
        let mut first = Tab::open(&memory, GAME);
        let mut second = first.play("e2 d9").reload();
        events.into_iter().for_each(|event| _ = second.send(event));
        assert_eq!(first.play(from("e3")).ruling(), Some(Unrated(reason)));
        assert_eq!((first.reload().ruling(), ratings(&memory)), (Some(Unrated(reason)), vec![]));
    }
}

#[test]
fn before_the_first_move_a_hint_is_help_and_analysis_may_be_closed() {
    let mut hinted = Tab::open(&Memory::default(), GAME).send(Event::Hint).reload();
    assert_eq!(hinted.play(WIN).ruling(), Some(Unrated(Hint)));
    let mut tab = Tab::open(&Memory::default(), GAME);
    tab.send(Event::Watch(Some(Effort::Analysis))).send(Event::Watch(None));
    assert_eq!(tab.play(WIN).ruling(), Some(Rated(800, 1000)));
}

#[test]
fn a_link_can_neither_bring_moves_nor_take_them_back() {
    let memory = Memory::default();
    let finished = Tab::open(&memory, &format!("{GAME}&moves={}", WIN.replace(' ', ",")));
    assert_eq!((finished.ruling(), memory.size()), (Some(Unrated(Joined)), 0));

    for (played, link, rest, ruling) in [
        ("e2", "e2,d9,e3,c9", from("e4"), Unrated(Joined)),
        ("e2 d9 d2 d8", "e2,d9", from("e3"), Unrated(Undo)),
        ("e2 d9 e3 c9", "e2,d9", from("e3"), Rated(800, 1000)),
    ] {
        let memory = Memory::default();
        Tab::open(&memory, GAME).play(played);
        let mut tab = Tab::open(&memory, &format!("{GAME}&moves={link}"));
        assert_eq!(tab.play(rest).ruling(), Some(ruling), "{played}");
    }

    // With the seats changed it is another game, as one saved by an earlier release is unknown.
    Tab::open(&memory, "seats=shadow,human&seed=1").play("e2 d9 e3 c9");
    let mut swapped = Tab::open(&memory, &format!("{GAME}&moves=e2,d9,e3,c9"));
    assert_eq!(swapped.play("e4 b9").reload().play(from("e5")).ruling(), Some(Unrated(Joined)));
}

#[test]
fn a_resignation_is_a_loss_that_undo_does_not_take_back() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, GAME);
    assert_eq!(tab.play("e2 d9").send(Event::Resign(0)).ruling(), Some(Rated(800, 600)));
    assert_eq!(tab.send(Event::Undo).play(from("e3")).ruling(), Some(Unrated(Replayed)));
    assert_eq!(ratings(&memory), [600]);
}

#[test]
fn only_the_usual_start_against_the_computer_is_rated() {
    for (keys, ruling) in [
        ("seats=human,shadow&rating=1200", Some(Rated(800, 1164))),
        ("seats=human,level1&rating=nonsense", Some(Rated(800, 919))),
        ("seats=human,level2&fences=0", Some(Unrated(Fences))),
        ("seats=human,level2&position=e1,e9/a1h/3,3/1", Some(Unrated(SetUp))),
        ("seats=human,level6&time=0.5", Some(Unrated(Hurried))),
        ("seats=human,human", None),
    ] {
        let mut tab = Tab::open(&Memory::default(), &format!("seed=1&{keys}"));
        assert_eq!(tab.play(WIN).ruling(), ruling, "{keys}");
    }
}

#[test]
fn no_other_board_is_rated() {
    for keys in ["size=5", "size=7", "size=11", "size=13", "players=4"] {
        let memory = Memory::default();
        let mut tab = Tab::open(&memory, &format!("{keys}&seed=1"));
        while tab.session.outcome().is_none() {
            let position = tab.session.record().end();
            let left = |step: &Move| position.play(*step).unwrap().route_length(position.to_move());
            let step = position.pawn_moves().into_iter().map(Move::Pawn).min_by_key(left).unwrap();
            tab.play(&step.to_string());
        }
        assert_eq!((tab.ruling(), ratings(&memory)), (Some(Unrated(Board)), vec![]), "{keys}");
    }
    let sentence = "Not rated: opponents have ratings only on 9×9 for two.";
    assert_eq!(Unrated(Board).to_string(), sentence);
}

#[test]
fn another_time_or_rating_does_not_make_another_game() {
    for links in [
        ["seats=human,level5&seed=7", "seats=human,level5&seed=7&time=2"],
        ["seats=human,shadow&seed=7&rating=2000", "seats=human,shadow&seed=7&rating=2001"],
    ] {
        let memory = Memory::default();
        for link in links {
            Tab::open(&memory, link).play(WIN);
        }
        assert_eq!(ratings(&memory).len(), 1);
        let memory = Memory::default();
        Tab::open(&memory, links[0]).send(Event::Hint);
        assert_eq!(Tab::open(&memory, links[1]).play(WIN).ruling(), Some(Unrated(Hint)));
    }
}

#[test]
fn backups_in_any_order_and_any_number_agree() {
    let [here, there] = [(); 2].map(|()| Memory::default());
    Tab::open(&here, GAME).play(WIN);
    Tab::open(&here, "seats=human,shadow&rating=1000&seed=2").play(WIN);
    let mut same_game = Tab::open(&there, GAME);
    same_game.hour = 8;
    same_game.play("e2 d9").send(Event::Resign(0));
    let backups = [&there, &here].map(|memory| memory.shelf().export());
    for (memory, backup) in [&here, &there].into_iter().zip(backups) {
        memory.shelf().import(&backup).unwrap();
        assert_eq!(memory.shelf().import(&backup).unwrap().added, 0);
        assert_eq!(ratings(memory), [600, 842]);
    }
}

#[test]
fn clearing_or_deleting_games_keeps_the_rating_and_frees_the_rest() {
    let memory = Memory::default();
    Tab::open(&memory, GAME).play(WIN);
    Tab::open(&memory, "seats=human,shadow&rating=900&seed=2").send(Event::Hint).play(WIN);
    Tab::open(&memory, "seed=3").play(WIN);
    let (shelf, before) = (&mut memory.shelf(), ratings(&memory));
    let games = SavedGame::list(shelf, "quoridor");
    SavedGame::delete(shelf, games[0].id());
    SavedGame::clear(shelf, &games[1..]);
    let kept = memory.entries().keys().filter(|key| key.starts_with("parlour/rated/")).count();
    assert_eq!((kept, before.len(), ratings(&memory)), (2, 2, before));
}

#[test]
fn version_1_opens_whole() {
    let memory = Memory::default();
    memory.shelf().import(include_str!("samples/backup-rated-1.json")).unwrap();
    assert_eq!((ratings(&memory), memory.entries().len()), (vec![1000, 933], 3));
}
