//! The mechanism with each game's own teacher and coach.

use parlour_games::exercise::{Set, Stage, Teacher, Tone};
use parlour_games::matches::{MatchesTeacher, MatchesThinker};
use parlour_games::nim::{NimTeacher, NimThinker};
use parlour_games::quoridor::{Engine, QuoridorTeacher};
use parlour_games::session::{Event, Keys, Phase, Thinker};
use parlour_games::solitaire::{SolitaireTeacher, Solver};

use super::page::Page;

/// Plays what the hints show, and reloads after each move.
fn follow_hints<T: Teacher, K: Thinker<Game = T::Game>>(mut page: Page<T, K>) -> Page<T, K> {
    for _ in 0..150 {
        match page.host.session.suggestion() {
            _ if page.host.session.phase() == Phase::Over => break,
            _ if page.card.stage == Stage::BetweenSteps => page.press("Continue"),
            None => page.send(Event::Hint),
            Some(step) => {
                page.send(Event::Play(step));
                page = page.reload();
            }
        }
    }
    assert_eq!((page.card.stage, page.card.slips), (Stage::Solved, 0), "{:?}", page.card);
    page
}

fn teaches<T: Teacher, K: Thinker<Game = T::Game>>(game_with_an_error: &str) {
    for link in ["lesson=next", "puzzle=next", "daily=2027-01-11"] {
        follow_hints(Page::<T, K>::open(link));
    }

    let mut reviewed = Page::<T, K>::open(game_with_an_error);
    reviewed.send(Event::Review);
    let link = reviewed.host.session.mistake_puzzle().unwrap();
    reviewed.send(Event::Exercise(link.clone()));
    let mut friend = Page::<T, K>::open(&reviewed.card.link);
    friend.play(Keys::parse(&link).unwrap().get("own.played").unwrap());
    assert_eq!((friend.card.tone, friend.card.slips), (Tone::Wrong, 1));
    assert_eq!(follow_hints(reviewed).card.title, "Find the better move");
}

#[test]
fn matches_has_a_lesson_a_puzzle_a_daily_and_the_players_own_mistake() {
    teaches::<MatchesTeacher, MatchesThinker>("count=7&seats=human,perfect&moves=1,1,1,3");
}

#[test]
fn so_has_nim() {
    teaches::<NimTeacher, NimThinker>("last=loses&seats=human,perfect&moves=a3,c1");
}

#[test]
fn so_has_solitaire() {
    let start = "position=.../.../..oo.../....o../......./.../...&finish=any";
    teaches::<SolitaireTeacher, Solver>(&format!("{start}&moves=d3-b3"));
}

#[test]
fn so_has_quoridor() {
    teaches::<QuoridorTeacher, Engine>("position=h7,a2//1,0/1&seats=human,level1&moves=h8,a1");
}

#[test]
fn next_spoils_no_coming_daily() {
    let set = Set::read(SolitaireTeacher::SET).unwrap();
    let mut page = Page::<SolitaireTeacher, Solver>::open("puzzle=next");
    let today = page.now.on;
    let coming: Vec<_> = (0..=90).map(|days| &set.daily(today.plus(days)).unwrap().id).collect();
    for last in &set.puzzles[..60] {
        page.send(Event::Exercise(format!("puzzle=next&try.after={}", last.id)));
        assert!(!coming.contains(&&page.card.id), "{}", page.card.id);
    }
}

#[test]
fn quoridors_last_lesson_leads_to_a_game_against_classic() {
    type QuoridorPage = Page<QuoridorTeacher, Engine>;
    let page = follow_hints(QuoridorPage::open("lesson=game-plan&try.step=4"));
    let offer = &page.card.offers[0];
    assert_eq!(offer.label, "Play Classic");
    let game = QuoridorPage::open(offer.wish.strip_prefix('#').unwrap());
    assert!(game.host.session.save(0).link.contains("seats=human,classic"));
}

#[test]
fn a_quoridor_refutation_is_short_and_leaves_its_fence_marked() {
    let mut page = Page::<QuoridorTeacher, Engine>::open("daily=2026-12-31");
    let mut marked = 0;
    for step in ["d6", "c7"] {
        page.host.send(Event::Type(step.to_owned()));
        page.tick();
        let waits = Vec::from_iter(page.scenes.iter().map(|scene| scene.wait_ms));
        assert!(waits == [0, 200, 650, 650, 1400] || waits == [0, 200, 1400], "{step} {waits:?}");
        while page.tick() {}
        assert_eq!(page.host.moves(), "");
        for fence in page.frame("marks").unwrap_or_default().split_whitespace() {
            assert!(page.card.remark.contains(&format!("the marked fence {fence}")));
            marked += 1;
        }
    }
    assert!(marked > 0);
}

#[test]
fn a_lessons_mark_goes_with_its_ball() {
    let mut page = Page::<SolitaireTeacher, Solver>::open("lesson=jumps");
    assert_eq!(page.frame("marks"), Some("d2"));
    page.play("d2-d4");
    assert_eq!(page.frame("marks").unwrap_or_default(), "");
}
