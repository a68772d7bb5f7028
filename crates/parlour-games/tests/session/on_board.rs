//! Each shared control acts on what is on the board, and a link reopens it.

use parlour_games::matches::MatchesThinker;
use parlour_games::quoridor::{self, Engine};
use parlour_games::session::{Event, Game, Keys, OnBoard, Phase, Refusal, Screen};
use parlour_games::solitaire::{self, Solver};

use crate::host::Host;
use crate::links::record;

const GAME: &str = "board=triangle&finish=any&moves=a3-a1";
const TWO_BALLS: &str = "board=triangle&position=o/.o/.../..../.....&finish=c3";
const NO_BALLS: &str = "board=triangle&position=./../.../..../.....&finish=c3";
/// The person leaves 7 where they should leave 5.
const THROWN: &str = "count=10&seats=human,perfect&moves=1,1,1,2,1,3";

fn edit<G: Game>(link: &str) -> Event<G> {
    Event::Edit(Keys::parse(link).unwrap())
}

#[test]
fn a_draft_has_its_own_undo_and_redo_and_leaves_the_game_alone() {
    let mut host = Host::<Solver>::open(GAME);
    let before = (host.session.save(0), host.saves);
    host.send(edit(NO_BALLS));
    assert_eq!((host.session.can_undo(), host.session.phase()), (false, Phase::Ready));
    host.send(edit(TWO_BALLS));
    host.send(edit(TWO_BALLS));
    let mut balls_after = |event| {
        host.send(event);
        assert_eq!(host.session.on_board(), OnBoard::Draft);
        host.session.position().ball_count()
    };
    let events = [Event::Undo, Event::Undo, Event::Redo, Event::Redo, Event::GoTo(1)];
    assert_eq!(events.map(&mut balls_after), [0, 0, 2, 2, 2]);
    host.send(Event::Close);
    assert_eq!((host.moves().as_str(), (host.session.save(0), host.saves)), ("a3-a1", before));
}

#[test]
fn a_hint_judges_the_draft_which_takes_no_move_and_no_review() {
    let mut host = Host::<Solver>::open(GAME);
    host.send(edit(TWO_BALLS));
    host.settle(Event::Hint);
    assert_eq!(host.session.hint(), Some("Jump a1-c3: that leaves one ball on c3, and wins."));
    assert_eq!(host.try_send(Event::Type("a1-c3".into())), Err(Refusal::Draft));
    assert!(!host.session.can_review());
}

#[test]
fn a_bad_edit_is_refused_and_keeps_the_draft() {
    let mut host = Host::<Solver>::open(GAME);
    host.send(edit(TWO_BALLS));
    let refusal = host.try_send(edit("board=triangle&position=./ooo")).unwrap_err();
    assert!(refusal.to_string().starts_with("Row 2 of the position has 3 holes"));
    assert_eq!((host.session.position().ball_count(), host.session.can_undo()), (2, false));
}

#[test]
fn a_drafts_opponent_is_part_of_it_and_does_not_move() {
    let mut host = Host::<Engine>::open("seats=human,classic&moves=e2");
    host.send(edit("position=c7,g4//9,3/2&seats=human,classic"));
    host.settle(edit("position=c7,g4//9,3/2&seats=human,level2"));
    let draft = "size=9&position=c7,g4//9,3/2&seats=human,level2";
    assert_eq!(
        (host.session.link().to_string().as_str(), host.session.phase()),
        (draft, Phase::Ready)
    );
    host.send(Event::Undo);
    assert_eq!(host.session.link().get("seats"), Some("human,classic"));
}

#[test]
fn a_demo_is_stepped_through_but_neither_played_in_nor_reviewed() {
    let mut host = Host::<Solver>::open(GAME);
    host.send(edit(TWO_BALLS));
    host.send(Event::ShowDemo(record("moves=d2-d4,f3-d3,e1-e3"), 0));
    assert_eq!(host.try_send(Event::Type("d2-d4".into())), Err(Refusal::Demo));
    host.send(Event::GoTo(2));
    host.settle(Event::Review);
    assert_eq!((host.moves().as_str(), host.session.review_summary()), ("d2-d4,f3-d3", None));
    assert!(host.session.status().starts_with("The demo jumped from f3"));
    host.send(Event::Close);
    assert_eq!(
        (host.session.on_board(), host.session.position().ball_count()),
        (OnBoard::Draft, 2)
    );
}

#[test]
fn a_finished_review_survives_a_side_line_and_being_closed() {
    let mut host = Host::<MatchesThinker>::open(THROWN);
    host.settle(Event::Review);
    let summary = host.session.review_summary();
    for away in [Event::Explore, Event::ShowDemo(record("moves=1"), 0), edit("count=7")] {
        host.send(away);
        assert_eq!(host.session.review_summary(), None);
        host.send(Event::BackToGame);
        assert_eq!((host.session.review_summary(), host.session.ply()), (summary.clone(), 2));
        assert!(host.session.can_retry());
    }
    for event in [Event::BackToGame, Event::Undo, Event::Redo, Event::Review] {
        host.send(event);
    }
    assert_eq!((host.session.review_summary(), host.question), (summary, None));
}

#[test]
fn a_closed_review_is_not_used_for_other_moves() {
    let mut host = Host::<MatchesThinker>::open("count=10&seats=human,human&moves=1,1,1");
    host.settle(Event::Review);
    host.send(Event::Undo);
    host.play("3");
    host.settle(Event::Review);
    assert_eq!(host.session.review().unwrap().deciding(), None);
}

#[test]
fn a_link_in_free_play_holds_the_game_with_the_line_beside_it() {
    let mut host = Host::<Engine>::open("seats=human,human&seed=1&moves=e2,e8");
    host.send(Event::Explore);
    ["e3", "e7", "e3h"].into_iter().for_each(|word| host.play(word));
    host.send(Event::Undo);
    let (link, save) = (host.session.screen_link().to_string(), host.session.save(0));
    let beside = "show=free&free.size=9&free.moves=e2,e8,e3,e7,e3h&free.played=4";
    assert_eq!(link, format!("{}&variations=e2,e8,e3,e7,e3h&{beside}", save.link));

    let mut friend = Host::<Engine>::open(&link);
    assert_eq!((friend.moves().as_str(), friend.session.save(0)), ("e2,e8,e3,e7", save));
    friend.send(Event::Redo);
    assert_eq!(friend.moves(), "e2,e8,e3,e7,e3h");
    friend.send(Event::BackToGame);
    assert_eq!(friend.moves(), "e2,e8");
}

#[test]
fn a_link_reopens_an_empty_draft_under_a_demo() {
    let mut host = Host::<Solver>::open(GAME);
    host.send(edit(NO_BALLS));
    host.send(Event::ShowDemo(record("moves=d2-d4,f3-d3"), 1));
    let mut again = Host::<Solver>::open(&host.session.screen_link().to_string());
    assert_eq!((again.session.on_board(), again.moves().as_str()), (OnBoard::Demo, "d2-d4"));
    again.send(Event::Close);
    assert_eq!(again.session.link().to_string(), NO_BALLS);
}

#[test]
fn a_plain_review_link_opens_at_the_deciding_move() {
    let mut host = Host::<MatchesThinker>::open(&format!("{THROWN}&review=1"));
    host.settle(Event::Watch(None));
    assert_eq!(host.session.screen_link().to_string(), format!("{THROWN}&at=2&review=better"));
}

#[test]
fn a_damaged_side_line_or_draft_is_named() {
    fn error<G: Game>(link: &str) -> String {
        Screen::<G>::read(&Keys::parse(link).unwrap()).unwrap_err().to_string()
    }
    let side_line = error::<quoridor::Position>("show=free&free.moves=e2,e2");
    assert!(side_line.starts_with("Its side line is damaged. Move 1, “e2”"), "{side_line}");
    assert!(error::<solitaire::Position>("show=draft&draft.position=o").starts_with("Row 1"));
    assert!(error::<solitaire::Position>("show=film").contains("game, free, demo or draft"));
}

#[test]
fn a_draft_and_its_history_wait_under_free_play() {
    let mut host = Host::<Solver>::open(GAME);
    for event in [edit(NO_BALLS), edit(TWO_BALLS), Event::Explore, Event::Close, Event::Undo] {
        host.send(event);
    }
    assert_eq!(host.session.link().to_string(), NO_BALLS);
}
