//! The story: its words are whole, what they claim is what the laboratory gives, and it resumes.

use std::collections::BTreeMap;

use parlour_games::dilemma::lab::{Evolution, League};
use parlour_games::dilemma::story::{Book, Bookmark, Event, Reader, Show, Stage};
use parlour_games::dilemma::{Card, NoScripts, letters};
use parlour_games::session::Keys;
use parlour_games::store::Shelf;

use crate::experiment;

fn open(id: &str) -> Reader {
    let mut reader = Reader::resume(Bookmark::default()).unwrap();
    let at = reader.book.screens.iter().position(|screen| screen.id == id).unwrap();
    reader.handle(Event::Go(at));
    assert_eq!(reader.at, at, "the laboratory refuses {id}");
    reader
}

/// A screen that has been seen to its end, with the first option chosen wherever there is one.
fn told(id: &str) -> Reader {
    let mut reader = open(id);
    while reader.stage != Stage::Told {
        reader.handle(match reader.stage {
            Stage::Running => Event::Tick,
            _ if reader.options().is_empty() => Event::Proceed,
            _ => Event::Choose(0),
        });
    }
    reader
}

fn figure(reader: &Reader, name: &str) -> i64 {
    reader.fill(&format!("{{{name}}}")).trim_end_matches('%').parse().unwrap()
}

fn leaders(reader: &Reader, days: usize) -> Vec<&'static str> {
    reader.run.leaders(days).iter().map(|animal| animal.id).collect()
}

/// Each side's cards, with a slip in lower case.
fn cards(reader: &Reader) -> [String; 2] {
    [0, 1].map(|side| {
        let days = reader.days().into_iter().map(|day| (day.cards[side].letter(), day.slips[side]));
        days.map(|(it, slipped)| if slipped { it.to_ascii_lowercase() } else { it }).collect()
    })
}

#[test]
fn every_screen_asks_before_it_tells_and_has_no_figure_of_its_own() {
    let book = Book::open();
    assert_eq!(book.chapters.len(), 7);
    for screen in &book.screens {
        let (before, after) = (open(screen.id), told(screen.id));
        let cast = screen.list("cast").len() + screen.list("pair").len();
        assert_eq!(before.run.cast.len(), cast, "{}", screen.id);
        assert_eq!(before.stage == Stage::Asking, screen.show() != Show::Cast, "{}", screen.id);
        assert_eq!(before.paragraphs() != after.paragraphs(), screen.show() != Show::Cast);
        for reader in [&before, &after] {
            let options = reader.options().into_iter().map(|option| reader.label(option));
            let said = reader.paragraphs().into_iter().chain(options).chain([reader.status()]);
            said.for_each(|text| assert!(!text.contains('{'), "{text}"));
        }
        for line in ["say", "tell", "option"].iter().flat_map(|key| screen.all(key)) {
            assert!(!line.replace("1980", "").contains(|it: char| it.is_ascii_digit()), "{line}");
        }
        assert!(screen.find("answer").is_none_or(|answer| before.options().contains(&answer)));
    }
}

#[test]
fn each_screen_opens_the_laboratory_on_the_same_digits_and_the_same_winner() {
    for screen in
        Book::open().screens.iter().filter(|it| matches!(it.show(), Show::Race | Show::Crowd))
    {
        let reader = told(screen.id);
        let mut link = reader.laboratory_link().unwrap();
        let ids: Vec<_> = reader.run.cast.iter().map(|it| it.1.unwrap().id()).collect();
        if screen.show() == Show::Crowd {
            assert_eq!(link.get("view"), Some("evolution"));
            link.set("runs", 2);
            let evolution = Evolution::run(&experiment(&link.to_string()), &NoScripts, &mut |_| {});
            assert_eq!(Vec::from_iter(evolution.strategies.iter().map(|it| &*it.id)), ids);
            assert_eq!(evolution.replicator.shares, reader.run.shares);
            assert_eq!(reader.run.crowd(reader.frame, 40).len(), 40);
        } else {
            let league = League::play(&experiment(&link.to_string()), &NoScripts, &mut |_| {});
            let shown = reader.run.standings(reader.frame);
            assert_eq!(shown.len(), league.standings.len());
            assert!(shown.iter().all(|row| league.standings.contains(row)));
        }
        assert_eq!(link.get("run"), None);
        if let Some(answer) = screen.find("answer").filter(|it| reader.book.animal(it).is_some()) {
            assert_eq!(open(screen.id).laboratory_link().unwrap().get("run"), Some("0"));
            assert_eq!(leaders(&reader, reader.frame), [answer], "{}", screen.id);
        }
    }
}

#[test]
fn snatching_pays_except_against_those_who_answer_back() {
    assert_eq!(cards(&told("tree")), ["CDD", "CCD"]);
    for id in ["shaker", "snatcher", "clover", "filch", "brock", "thistle"] {
        let reader = told(id);
        let (shaking, snatching) = (figure(&reader, "if-shaking"), figure(&reader, "if-snatching"));
        assert_eq!(figure(&reader, "you"), shaking);
        assert_eq!(shaking > snatching, ["brock", "thistle"].contains(&id), "{id}");
    }
    for (id, answers) in [("brock", "CCDCC"), ("thistle", "CCDDD")] {
        let mut reader = open(id);
        [0, 1, 0, 0, 0].into_iter().for_each(|card| reader.handle(Event::Choose(card)));
        assert_eq!(cards(&reader), ["CDCCC", answers]);
    }
    assert_eq!(told("trap").days()[0].cards, [Card::Defect; 2]);
    assert_eq!(cards(&told("nosy")), ["DCCDDD", "CCCCCC"]);
}

#[test]
fn brock_wins_a_long_harvest_without_beating_anyone() {
    let reader = told("harvest");
    let turn = figure(&reader, "turning-day") as usize;
    assert_eq!(figure(&told("short"), "turning-day"), turn as i64);
    assert!((1..turn).all(|days| leaders(&reader, days).contains(&"filch")));
    assert!((turn..=reader.frames()).all(|days| leaders(&reader, days) == ["brock"]));
    let duels = told("duels").run;
    assert!((1..5).map(|other| duels.duel(other)).all(|[own, other]| own <= other));
    let filch = &duels.standings(duels.days())[2];
    assert_eq!((&*filch.id, filch.wins), ("defector", 4));
    let [mut lean, usual] = [told("lean"), reader].map(|it| it.run.experiment.payoffs());
    lean.reward += 1;
    assert_eq!(lean, usual);
}

#[test]
fn nosy_comes_second_only_by_robbing_clover() {
    let (harvest, holiday) = (told("harvest"), told("holiday"));
    assert_eq!(harvest.run.standings(harvest.frame)[4].rank, 2);
    let [brock, thistle, nosy] = ["brock", "thistle", "nosy"].map(|id| figure(&holiday, id));
    assert!(brock > thistle && thistle > nosy && 4 * nosy < 3 * brock);
}

#[test]
fn the_crowds_go_as_they_are_said_to() {
    assert_eq!(figure(&told("foxes"), "filch"), 100);
    let badgers = told("badgers");
    assert!(figure(&badgers, "filch-at-most") > 90 && figure(&badgers, "brock") == 100);
    let wet = told("wet");
    assert!(figure(&wet, "moss") > 50 && figure(&wet, "thistle") < figure(&wet, "brock"));
    assert_eq!(figure(&wet, "one-in"), 20);
}

#[test]
fn one_slip_starts_a_feud_which_moss_ends() {
    assert_eq!(cards(&told("echo")), ["CCdCDCDC", "CCCDCDCD"]);
    assert_eq!(cards(&told("moss")), ["CCdCDCCC", "CCCDCCCC"]);
    assert_eq!(open("echo").status(), "Make a guess.");
}

#[test]
fn each_slider_starts_short_of_its_goal_and_can_reach_it() {
    for (id, first, last) in
        [("short", "brock", "filch"), ("storm", "moss", "filch"), ("gardener", "filch", "brock")]
    {
        let (before, after) = (open(id), told(id));
        assert_eq!(leaders(&before, before.frame), [first]);
        assert_eq!(leaders(&after, after.frame), [last]);
    }
    let shown = told("gardener");
    assert!(figure(&shown, "temptation") > figure(&shown, "reward"), "it is still a dilemma");
    let mut gardener = open("gardener");
    gardener.handle(Event::Turn(1, 0));
    assert_eq!((gardener.stage, gardener.choices()), (Stage::Told, &[3, 1][..]));
}

#[test]
fn it_resumes_in_the_middle_of_a_game_and_two_tabs_lose_nothing() {
    let mut shelf = Shelf::new(BTreeMap::new());
    let (mut first, mut second) = (told("foxes"), open("brock"));
    first.bookmark.keep(&mut shelf);
    [1, 0].into_iter().for_each(|card| second.handle(Event::Choose(card)));
    second.bookmark.keep(&mut shelf);
    let resumed = Reader::resume(Bookmark::load(&mut shelf)).unwrap();
    assert_eq!((resumed.screen().id, resumed.stage), ("brock", Stage::Asking));
    assert_eq!(letters(resumed.days().iter().map(|day| day.cards[1])), "CD");
    assert!(resumed.bookmark.has_finished("foxes"));
}

#[test]
fn a_stored_bookmark_opens_and_a_senseless_one_does_no_harm() {
    let resume = |data: &str| {
        let text =
            format!(r#"{{"version":1,"data":{{{data},"finished":["trap"],"guessed":["trap"]}}}}"#);
        let mut shelf = Shelf::new(BTreeMap::from([("parlour/story/bookmark".to_owned(), text)]));
        Reader::resume(Bookmark::load(&mut shelf)).unwrap()
    };
    let reader = resume(r#""screen":"harvest","choices":[2],"told":true"#);
    assert_eq!((&*reader.status(), figure(&reader, "guessed")), ("You guessed it: Brock!", 2));
    assert_eq!(resume(r#""screen":"gone","choices":[9],"told":true"#).at, 0);
    assert_eq!(resume(r#""screen":"storm","choices":[999,7],"told":false"#).choices(), [40]);
    assert_eq!(resume(r#""screen":"brock","choices":[7],"told":true"#).stage, Stage::Asking);
}

#[test]
fn every_screen_has_a_link_and_a_bad_one_is_named() {
    let mut reader = open("welcome");
    for screen in Book::open().screens {
        reader.follow(&open(screen.id).link()).unwrap();
        assert_eq!(reader.screen().id, screen.id);
    }
    let mut follow = |link| reader.follow(&Keys::parse(link).unwrap()).map(|()| reader.screen().id);
    assert_eq!(follow("chapter=3"), Ok("harvest"));
    assert!(follow("chapter=zero").unwrap_err().to_string().contains("no chapter “zero”"));
    assert!(follow("chapter=end&page=9").unwrap_err().to_string().contains("from 1 to 2"));
}
