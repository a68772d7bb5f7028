//! A game's variations in tabs, links and backups.

use parlour_games::quoridor::Position;
use parlour_games::session::{Event, Keys, Record, Screen, Session, VariationEdit as Edit};
use parlour_games::store::{Notice, SavedGame, Shelf, Storage};

use crate::browser::{Tab, keys, now};
use crate::formats::storage;
use crate::memory::Memory;

const GAME: &str = "seats=human,human&seed=7&moves=e2,e8";

/// A tab that is analysing.
struct Page {
    session: Session<Position>,
    shelf: Shelf,
    agreed: Keys,
}

impl Page {
    fn at(memory: &Memory, link: &str) -> Self {
        Self::noting(memory, link, Keys::default())
    }

    fn reload(&self, memory: &Memory) -> Self {
        Self::noting(memory, &self.session.screen_link().to_string(), self.agreed.clone())
    }

    fn noting(memory: &Memory, link: &str, agreed: Keys) -> Self {
        let shelf = Tab::at(memory, "quoridor", link).shelf;
        let mut page =
            Self { session: Session::new(Record::from_keys(&keys(link)).unwrap()), shelf, agreed };
        page.send(Event::Restore(Box::new(Screen::read(&keys(link)).unwrap())));
        page
    }

    fn send(&mut self, event: Event<Position>) {
        self.session.handle(event).unwrap();
        self.tree();
    }

    fn play(&mut self, moves: &str) {
        self.send(Event::Variation(Edit::Visit(moves.split(' ').map(From::from).collect())));
        self.send(Event::Variation(Edit::Keep));
    }

    /// Its tree, once it has caught up with storage.
    fn tree(&mut self) -> String {
        self.session.store_variations(&mut self.shelf, &mut self.agreed, now()).unwrap();
        self.session.variations_text().unwrap_or_default().to_owned()
    }
}

fn listed(memory: &Memory) -> Vec<SavedGame> {
    let mut games = SavedGame::list(&mut memory.shelf(), "quoridor");
    games.retain(|game| !game.latest().is_blank());
    games
}

fn stored_key(memory: &Memory) -> String {
    memory.keys("parlour/variations/").pop().unwrap()
}

#[test]
fn tabs_follow_each_others_additions_and_deletions() {
    let memory = Memory::default();
    let (mut one, mut other) = (Page::at(&memory, GAME), Page::at(&memory, GAME));
    one.play("e2 d9");
    other.play("e2 f9");
    assert_eq!(one.tree(), "e2,d9(f9)");
    one.send(Event::Variation(Edit::Delete));
    assert_eq!([other.tree(), Page::at(&memory, GAME).tree()], ["e2,f9"; 2]);
}

#[test]
fn of_two_tabs_that_write_in_the_same_instant_neither_loses() {
    let (mut memory, unheard) = (Memory::default(), Memory::default());
    let mut loser = Page::at(&memory, GAME);
    loser.play("e2 d9");
    Page::at(&unheard, GAME).play("e2 f9");
    memory.set(&stored_key(&unheard), &unheard.get(&stored_key(&unheard)).unwrap());
    assert_eq!([loser.tree(), Page::at(&memory, GAME).tree()], ["e2,f9(d9)"; 2]);
}

#[test]
fn links_and_backups_only_add_and_keep_both_of_two_comments() {
    let (memory, other) = (Memory::default(), Memory::default());
    Page::at(&memory, &format!("{GAME}&variations=e2{{Mine}}d9{{Go}}"));
    let theirs = format!("{GAME}&variations=e2{{Theirs}}f9(d9{{Go on}})");
    Page::at(&other, &theirs);
    for link in [GAME, &theirs] {
        memory.import_from(&other);
        assert_eq!(Page::at(&memory, link).tree(), r"e2{Mine\nTheirs}d9{Go on}(f9)");
    }
    assert_eq!((listed(&memory).len(), memory.keys("parlour/variations/").len()), (1, 1));
}

#[test]
fn comments_merge_by_whole_lines_and_only_once() {
    for (own, new, merged) in [
        (r"A\nB\nC", "B", r"A\nB\nC"),
        ("not good", "good", r"not good\ngood"),
        (r"A\nB", r"B\nA", r"A\nB"),
        (r"A\nB", r"B\nC", r"A\nB\nC"),
        (r"Go\nA", r"Go on\n\nA", r"Go on\n\nA"),
    ] {
        let memory = Memory::default();
        let open =
            |comment| Page::at(&memory, &format!("{GAME}&variations=e2{{{comment}}}")).tree();
        open(own);
        assert_eq!([new, new, own].map(open), [(); 3].map(|()| format!("e2{{{merged}}}")));
    }
}

#[test]
fn a_tabs_old_address_brings_back_nothing_but_the_same_link_from_elsewhere_does() {
    let (memory, link) = (Memory::default(), format!("{GAME}&variations=e2{{Old}}d9"));
    let (asleep, mut other) = (Page::at(&memory, &link), Page::at(&memory, GAME));
    other.play("e2 d9");
    other.send(Event::Variation(Edit::Delete));
    other.send(Event::Variation(Edit::Comment(vec!["e2".into()], "New".into())));
    assert_eq!([asleep.reload(&memory).tree(), other.tree()], ["e2{New}"; 2]);
    assert_eq!(Page::at(&memory, &link).tree(), r"e2{New\nOld}d9");
}

#[test]
fn shadows_rating_parts_no_tree_on_a_reload() {
    const SHADOW: &str = "rating=900&time=2&seats=human,shadow";
    for (draft, games) in [(None, 1), (Some("position=e1,e9//2,2/1"), 2)] {
        let memory = Memory::default();
        let mut page = Page::at(&memory, &format!("{SHADOW}&seed=7&moves=e2,e8"));
        if let Some(draft) = draft {
            page.send(Event::Edit(keys(&format!("{SHADOW}&{draft}"))));
            page.send(Event::Explore);
        }
        page.play("e2 d9");
        let mut page = page.reload(&memory);
        assert_eq!(page.tree(), "e2,d9");
        page.play("e2 f9");
        assert_eq!(listed(&memory).len(), games);
        assert_eq!(Page::at(&memory, &listed(&memory)[0].latest().link).tree(), "e2,d9(f9)");
    }
}

#[test]
fn a_tab_that_knows_nothing_of_variations_plays_on_and_leaves_them() {
    let memory = Memory::default();
    Page::at(&memory, GAME).play("e2 d9");
    Tab::at(&memory, "quoridor", &format!("{GAME},e3"));
    assert_eq!(Page::at(&memory, &format!("{GAME},e3")).tree(), "e2,d9");
}

#[test]
fn variations_keep_a_game_with_no_moves_and_a_strangers_which_does_not_count() {
    let won = "size=5&seats=human,classic&seed=1&moves=c2,b5,c3,a5,c4,a4,c5";
    for (link, moves) in [("seats=human,classic&seed=1", "e2"), (won, "b1")] {
        let (memory, other) = (Memory::default(), Memory::default());
        let mut page = Page::at(&memory, link);
        assert!(listed(&memory).is_empty());
        page.play(moves);
        other.import_from(&memory);
        for memory in [memory, other] {
            let [game] = &listed(&memory)[..] else { panic!("one game is listed") };
            assert!(game.has_variations(&mut memory.shelf()));
            assert_eq!(Page::at(&memory, &game.latest().link).tree(), page.tree());
            assert_eq!(memory.record("quoridor"), [0; 3]);
        }
    }
}

#[test]
fn a_position_that_was_set_up_is_kept_beside_the_game() {
    let memory = Memory::default();
    let mut page = Page::at(&memory, GAME);
    page.send(Event::Edit(keys("position=c3,g7//2,2/1")));
    page.send(Event::Explore);
    page.play("c4 g6");
    let games = listed(&memory);
    assert_eq!(games.len(), 2);
    assert_eq!(Page::at(&memory, &games[0].latest().link).tree(), "c4,g6");
}

#[test]
fn deleting_or_clearing_a_game_takes_its_variations() {
    for clears in [false, true] {
        let memory = Memory::default();
        let mut page = Page::at(&memory, GAME);
        page.play("e2 d9");
        match clears {
            true => SavedGame::clear(&mut memory.shelf(), &listed(&memory)),
            false => SavedGame::delete(&mut memory.shelf(), listed(&memory)[0].id()),
        }
        assert_eq!((page.tree().as_str(), memory.entries().len()), ("e2,d9", 0));
    }
}

#[test]
fn a_damaged_tree_is_set_aside_and_a_newer_one_left_alone() {
    for (from, to, notice) in [("d9", "d1", Notice::Damaged), (":1,", ":2,", Notice::Newer)] {
        let mut memory = Memory::default();
        Page::at(&memory, GAME).play("e2 d9");
        let text = memory.get(&stored_key(&memory)).unwrap().replace(from, to);
        memory.set(&stored_key(&memory), &text);
        let mut page = Page::at(&memory, GAME);
        page.play("e2 f9");
        assert_eq!((page.tree().as_str(), page.shelf.take_notices()[0]), ("e2,f9", notice));
        assert!(memory.entries().values().any(|kept| *kept == text));
    }
}

#[test]
fn version_1_opens_whole() {
    let memory = storage(include_str!("samples/storage-variations-1.json"));
    let trees =
        listed(&memory).into_iter().map(|game| Page::at(&memory, &game.latest().link).tree());
    assert_eq!(trees.collect::<Vec<_>>(), ["e2{From the start}e8", "e2,e8(d9{Zoë’s idea}e3(d2))"]);
}
