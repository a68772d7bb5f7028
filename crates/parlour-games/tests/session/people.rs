//! Names, resigning, rematches and playing without the coach. Nim stands for any board game.

use parlour_games::nim::{Nim, NimThinker};
use parlour_games::quoridor::Position;
use parlour_games::session::{
    Effort, Event, Keys, Outcome, Phase, Reading, Record, Refusal, Transcript,
};
use parlour_games::store::Verdict;

use crate::host::Host;
use crate::links::record;

const PEOPLE: &str = "seats=human,human&seed=1";

fn open(more: &str) -> Host<NimThinker> {
    Host::open(&format!("{PEOPLE}&{more}"))
}

#[test]
fn names_are_used_in_sentences_and_carried_in_the_link() {
    let mut host = open("moves=a1");
    host.send(Event::Rename(0, " Ann\n".into()));
    host.send(Event::Rename(1, "<b>&\u{202E}=".into()));
    assert_eq!(host.saves, 3);
    assert!(host.session.status().starts_with("Ann took"));
    let reopened = Host::<NimThinker>::open(&host.session.screen_link().to_string());
    assert_eq!(reopened.session.prompt(), "<b>& = to move.");
    host.send(Event::Rename(1, "Ann".into()));
    assert_eq!(host.session.prompt(), "Ann (Player 2) to move.");
    let refusal = host.try_send(Event::Rename(1, "x".repeat(25))).unwrap_err();
    assert!(refusal.to_string().contains("at most 24 characters"));
    assert_eq!(host.try_send(Event::Rename(7, "Cy".into())), Err(Refusal::NoPerson));
    assert_eq!(record::<Nim>("name1=Ann&coach=off").keys(0), record::<Nim>("").keys(0));
}

#[test]
fn terms_from_another_tab_are_adopted_and_a_withdrawn_one_says_so() {
    let (mut host, stored) = (open("name1=Ann"), Keys::parse("name1=Annie&coach=off").unwrap());
    assert!(host.session.has_other_terms_than(&stored));
    host.send(Event::AdoptTerms(stored.clone()));
    assert!(!host.session.has_other_terms_than(&stored) && host.session.is_coach_barred());
    assert_eq!(host.saves, 1);
    host.send(Event::Rename(0, " ".into()));
    host.send(Event::AllowCoach(true));
    assert_eq!(host.session.link().to_string(), format!("rows=3,4,5&name1=&coach=on&{PEOPLE}"));
    assert_eq!(host.session.rematch().to_string(), "rows=3,4,5&seats=human,human");
}

#[test]
fn a_resignation_ends_the_game_and_is_undone_and_redone_like_a_move() {
    assert_eq!(open("").session.resigner(), None);
    let mut host = open("name1=Ann&name2=Bob&moves=a1");
    assert_eq!(host.session.resigner(), Some(1));
    host.send(Event::Resign(1));
    assert_eq!(host.session.status(), "Bob resigned. Ann wins.");
    assert_eq!((host.session.phase(), host.session.resigner()), (Phase::Over, None));
    assert_eq!(host.try_send(Event::Type("b1".into())), Err(Refusal::Over));
    assert_eq!(host.try_send(Event::Resign(0)), Err(Refusal::Over));
    let resigned = host.session.link();
    assert_eq!(resigned.get("resigned"), Some("2"));

    host.send(Event::Undo);
    assert_eq!((host.session.head(), host.session.outcome()), (1, None));
    host.send(Event::Undo);
    let save = host.session.save(0);
    host.send(Event::Open(record(&save.link), save.redo));
    host.send(Event::Redo);
    host.send(Event::Redo);
    assert_eq!((host.session.link(), host.session.can_redo()), (resigned, false));

    host.send(Event::Undo);
    host.send(Event::Type("b1".into()));
    assert!(!host.session.can_redo());
}

#[test]
fn resigning_to_the_computer_is_a_loss_that_can_be_reviewed_and_explored() {
    let mut host = Host::<NimThinker>::open("seed=1&moves=a1");
    assert_eq!(host.try_send(Event::Resign(1)), Err(Refusal::CannotResign));
    host.send(Event::Resign(host.session.resigner().unwrap()));
    assert!(host.question.is_none());
    assert_eq!(host.session.save(0).score.unwrap().verdict, Verdict::Lost);
    host.settle(Event::Review);
    assert!(host.session.review().is_some());
    host.send(Event::EndReview);
    assert_eq!(host.session.outcome(), Some(Outcome::Won(1)));
    host.send(Event::Explore);
    assert_eq!(host.session.may_play(), Ok(()));
}

#[test]
fn a_resignation_that_cannot_have_happened_is_refused() {
    for (link, cause) in [
        ("resigned=1", "has begun"),
        ("moves=a1&resigned=2", "Only a person"),
        ("moves=a1&resigned=3", "from 1 to 2"),
        ("moves=a3,b4,c5&resigned=1", "already over"),
    ] {
        let error = Record::<Nim>::from_keys(&Keys::parse(link).unwrap()).unwrap_err();
        assert!(error.to_string().contains(cause), "{link}: {error}");
    }
}

#[test]
fn a_rematch_swaps_sides_and_keeps_the_terms() {
    let rematch = open("name1=Ann&name2=Bob&coach=off&moves=a1&resigned=2").session.rematch();
    assert_eq!(rematch.to_string(), "rows=3,4,5&name1=Bob&name2=Ann&coach=off&seats=human,human");
    assert_eq!(Host::<NimThinker>::open("").session.rematch().get("seats"), Some("level1,human"));
}

#[test]
fn no_help_is_given_from_the_agreement_until_the_end() {
    let mut host = open("coach=off&moves=a1,b1&review=1&show=free&free.moves=a2");
    for event in [Event::Hint, Event::Review, Event::Rescue, Event::Watch(Some(Effort::Analysis))] {
        host.send(event);
        assert!(host.question.is_none() && host.session.hint().is_none());
    }
    let session = &host.session;
    assert!(!session.is_exploring() && !session.can_hint() && !session.can_review());
    for event in [Event::Explore, Event::Edit(Keys::default()), Event::AllowCoach(true)] {
        assert_eq!(host.try_send(event), Err(Refusal::NoCoach));
    }
    host.send(Event::Resign(0));
    host.settle(Event::Review);
    assert!(host.session.review().is_some());
    host.send(Event::Undo);
    assert!(host.session.review().is_none() && host.session.is_coach_barred());
}

#[test]
fn the_agreement_can_be_withdrawn_only_before_it_is_played_under() {
    assert_eq!(open("coach=off&moves=a1").try_send(Event::AllowCoach(true)), Ok(()));
    let mut host = open("moves=a1,b1");
    for allowed in [false, true, false] {
        host.send(Event::AllowCoach(allowed));
    }
    host.send(Event::Type("c1".into()));
    assert_eq!(host.try_send(Event::AllowCoach(true)), Err(Refusal::NoCoach));
    assert_eq!(host.session.link().get("coach"), Some("off"));
}

#[test]
fn a_record_keeps_names_the_agreement_and_a_resignation() {
    let sample = Reading::of::<Position>(include_str!("samples/record-1-people.txt")).unwrap();
    assert_eq!((&*sample.standing, &*sample.notes), ("player 1 wins by resignation", &[][..]));
    assert_eq!(sample.link.get("name2"), Some("Zoë"));
    for name in
        ["R2.", ",a, b,", "e2", "size=5", "x.html#a=b", "(é) \"q\" {", "http://a/b;c", "7", ""]
    {
        let mut link = sample.link.clone();
        link.set("name1", name);
        let text = Transcript::write(&Record::<Position>::from_keys(&link).unwrap(), 3);
        let reading = Reading::of::<Position>(&text).unwrap();
        assert_eq!((reading.link, reading.notes), (link, Vec::new()), "{text}");
    }
}
