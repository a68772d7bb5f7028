use parlour_games::matches::{Matches, MatchesThinker, Take};
use parlour_games::nim::NimThinker;
use parlour_games::session::{Effort, Event, Judgement, Mark, Phase};
use parlour_games::solitaire::Solver;

use crate::host::Host;

type MatchesHost = Host<MatchesThinker>;

/// The person wins from 10 by leaving 9, 5 and 1, but leaves 7 with their second move.
fn thrown_away() -> MatchesHost {
    let mut host = MatchesHost::open("count=10&seats=human,perfect&moves=1,1,1,2,1,3");
    host.settle(Event::Review);
    host
}

#[test]
fn a_review_names_the_move_that_decided_the_game() {
    let host = thrown_away();
    let (session, review) = (&host.session, host.session.review().unwrap());
    use Mark::{AlreadyLost, Blunder, Good};
    assert_eq!(review.marks(), [Good, AlreadyLost, Blunder, Good, AlreadyLost, Good]);
    assert_eq!(
        session.review_summary().unwrap(),
        "The game was decided by your move 2 (taking 1)."
    );
    assert_eq!((session.position().left(), session.suggestion()), (8, Some(Take(3))));
    assert!(session.review_remark().unwrap().ends_with("Better was taking 3."));
}

#[test]
fn of_several_lost_wins_the_last_decides() {
    let mut host = MatchesHost::open("count=10&seats=human,human&moves=2,1,1,1,1,3");
    host.settle(Event::Review);
    assert_eq!(host.session.review().unwrap().deciding(), Some(2));
}

#[test]
fn a_game_lost_from_the_start_blames_no_move() {
    let mut host = MatchesHost::open("count=5&seats=human,perfect&moves=1,3");
    host.settle(Event::Review);
    assert_eq!(
        host.session.review_summary().unwrap(),
        "No move is to blame: against best play, you could not win from the start. \
         Try going second: swap the players in Options."
    );
}

#[test]
fn a_second_player_is_told_about_their_own_side() {
    let mut lost = Host::<NimThinker>::open("seats=perfect,human&moves=a2,c5,b3,a1,b1");
    lost.settle(Event::Review);
    let summary = lost.session.review_summary().unwrap();
    assert!(summary.contains("you could not win from the start. Try going first"), "{summary}");

    let mut won = MatchesHost::open("seats=perfect,human&moves=1,3,1,3,1,3,1,3,1,3");
    won.settle(Event::Review);
    assert_eq!(
        won.session.review_summary().unwrap(),
        "You could win from the start, and every move of yours kept the win."
    );
}

#[test]
fn a_rescue_goes_to_a_persons_turn_in_any_game_and_says_what_it_did() {
    let mut host = thrown_away();
    host.settle(Event::Rescue);
    assert_eq!(host.moves(), "1,1");
    assert_eq!(
        host.session.rescue_remark().unwrap(),
        "Went back to the position before your move 2 (taking 1), the last that can still be won. \
         Redo brings the moves back."
    );
    host.settle(Event::Rescue);
    assert!(host.session.rescue_remark().unwrap().contains("nothing was taken back"));
    host.play("3");
    assert_eq!(host.session.rescue_remark(), None);

    let mut hopeless = MatchesHost::open("count=5&seats=human,perfect&moves=1,3");
    hopeless.settle(Event::Rescue);
    assert!(hopeless.session.rescue_remark().unwrap().starts_with("Nothing was taken back"));
}

#[test]
fn a_rescue_says_how_many_positions_it_could_not_judge() {
    let mut host = Host::<Solver>::open("moves=d6-d4,d3-d5,f4-d4,d5-d3");
    host.send(Event::Rescue);
    for chances in [vec![0], vec![], vec![], vec![1000]] {
        let (ticket, _) = host.question.take().unwrap();
        host.send(Event::Answered(ticket, Judgement { chances, ..Judgement::default() }));
    }
    let remark = host.session.rescue_remark().unwrap();
    assert!(remark.contains("your move 2 (d3-d5)") && remark.contains("2 positions too hard"));
    assert_eq!(host.moves(), "d6-d4");
}

#[test]
fn a_retry_refuses_another_losing_move_and_keeps_the_game() {
    let mut host = thrown_away();
    host.send(Event::Retry(2));
    assert_eq!((host.session.phase(), host.session.suggestion()), (Phase::Ready, None));
    host.play("2");
    assert!(host.session.retry_remark().unwrap().starts_with("Not that one. It leaves 6,"));
    assert_eq!(host.moves(), "1,1,1,2,1,3");
    host.play("3");
    assert_eq!((host.moves().as_str(), host.forks), ("1,1,3,1", 1));
    assert!(host.session.retry_remark().unwrap().starts_with("Yes"));
    host.send(Event::LeaveRetry);
    assert_eq!((host.moves().as_str(), host.session.selected_step()), ("1,1,1,2,1,3", Some(2)));
    assert!(host.session.can_retry() && !host.session.can_leave_retry());
}

#[test]
fn a_retry_accepts_any_move_that_is_as_good() {
    for word in ["a1", "b1", "c1"] {
        let link = "rows=3,3,1&seats=human,human&moves=a3";
        let mut host = Host::<NimThinker>::open(link);
        host.settle(Event::Review);
        host.send(Event::Retry(0));
        host.play(word);
        assert_eq!(host.moves(), word);
    }
}

#[test]
fn a_cancelled_review_hears_no_more() {
    let mut host = MatchesHost::open("seats=human,human&moves=1,1");
    host.send(Event::Review);
    assert_eq!((host.session.review_progress(), host.session.phase()), (Some((0, 3)), Phase::Busy));
    let late = host.think().unwrap();
    host.send(Event::EndReview);
    host.settle(late);
    assert!(host.session.review().is_none() && host.session.review_progress().is_none());
}

#[test]
fn a_hint_belongs_to_its_position() {
    let mut host = MatchesHost::open("count=8&seats=human,human");
    assert_eq!(host.session.hint(), None);
    host.settle(Event::Hint);
    assert_eq!(host.session.suggestion(), Some(Take(3)));
    host.play("3");
    assert_eq!((host.session.hint(), host.session.suggestion()), (None, None));
    host.settle(Event::Hint);
    assert!(host.session.hint().unwrap().starts_with("You cannot win"));
}

#[test]
fn watching_judges_each_position_and_a_rescue_finds_the_last_good_one() {
    let mut host = MatchesHost::open("count=7&seats=human,human");
    host.settle(Event::Watch(Some(Effort::Hint)));
    host.play("2");
    assert_eq!(host.session.judgement().unwrap().chances, [1000, 0]);
    host.settle(Event::Rescue);
    assert_eq!(host.moves(), "");
}

/// Reviews a game as if the first player's chances had been these.
fn review_of(chances: [u16; 8]) -> MatchesHost {
    let mut host = MatchesHost::open("seats=human,human&moves=1,1,1,1,1,1,1");
    host.send(Event::Review);
    for chance in chances.into_iter().rev() {
        let judgement = Judgement { chances: vec![chance, 1000 - chance], ..Judgement::default() };
        let (ticket, _) = host.question.take().unwrap();
        host.send(Event::<Matches>::Answered(ticket, judgement));
    }
    host
}

#[test]
fn drops_of_a_tenth_two_and_three_are_graded() {
    let host = review_of([900, 801, 801, 701, 701, 501, 501, 201]);
    let review = host.session.review().unwrap();
    let graded: Vec<Mark> = review.marks().iter().step_by(2).copied().collect();
    assert_eq!(graded, [Mark::Good, Mark::Inaccuracy, Mark::Mistake, Mark::Blunder]);
    assert_eq!(review.deciding(), Some(6));
}

#[test]
fn a_blunder_that_was_given_back_does_not_decide() {
    let host = review_of([600, 100, 600, 350, 350, 300, 300, 250]);
    assert_eq!(host.session.review().unwrap().deciding(), Some(2));
}

#[test]
fn a_retry_praises_neither_the_old_error_nor_a_move_that_was_not_judged() {
    for (take, chances, remark) in
        [(1, vec![900, 100], "Not that one."), (2, vec![], "could not judge")]
    {
        let mut host = review_of([600, 100, 100, 100, 100, 100, 100, 100]);
        host.send(Event::Retry(0));
        host.send(Event::Play(Take(take)));
        let (ticket, _) = host.question.take().unwrap();
        host.send(Event::Answered(ticket, Judgement { chances, ..Judgement::default() }));
        assert!(host.session.retry_remark().unwrap().contains(remark));
    }
}

#[test]
fn the_move_before_the_deciding_one_can_be_selected() {
    let mut host = thrown_away();
    host.send(Event::GoTo(2));
    assert_eq!((host.session.selected_step(), host.session.suggestion()), (Some(1), None));
}

#[test]
fn playing_the_better_move_that_is_shown_is_a_retry() {
    let mut host = thrown_away();
    host.play("3");
    assert_eq!((host.moves().as_str(), host.forks), ("1,1,3,1", 1));
}

#[test]
fn hints_explain_themselves_without_jargon() {
    let mut matches = MatchesHost::open("count=10");
    matches.settle(Event::Hint);
    assert!(
        matches
            .session
            .hint()
            .unwrap()
            .contains("goes 9, 5, 1, and the last match falls to your opponent")
    );
    let mut nim = Host::<NimThinker>::open("");
    nim.settle(Event::Hint);
    assert!(
        nim.session.hint().unwrap().contains("groups of 4 in b and c; single pieces in a and c")
    );
}
