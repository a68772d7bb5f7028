//! The tree of variations: playing in it, changing it, and its links and records.

use parlour_games::quoridor::{Engine, Position};
use parlour_games::session::{
    Effort, Event, Game, Keys, OnBoard, Reading, Refusal, Screen, VariationEdit as Edit,
};
use parlour_games::{Chance, text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::host::Host;
use crate::links::record;

type Page = Host<Engine>;

const GAME: &str = "seats=human,human&seed=7&moves=e2,e8,e3,e7";
const SAMPLE: &str = include_str!("samples/record-2.txt");

fn analysing(link: &str) -> Page {
    let mut page = Page::open(link);
    page.send(Event::Watch(Some(Effort::Analysis)));
    page
}

fn with_tree(tree: &str) -> Page {
    analysing(&format!("{GAME}&variations={tree}"))
}

fn path(moves: &str) -> Vec<String> {
    moves.split_whitespace().map(str::to_owned).collect()
}

impl Page {
    fn types(&mut self, moves: &str) {
        path(moves).into_iter().for_each(|word| self.send(Event::Type(word)));
    }

    fn edit(&mut self, edit: Edit) {
        self.send(Event::Variation(edit));
    }

    fn visit(&mut self, moves: &str) {
        self.edit(Edit::Visit(path(moves)));
    }

    fn tree(&self) -> String {
        self.session.screen_link().get("variations").unwrap_or_default().to_owned()
    }

    /// Each move after a dot for each level, and before `?` if it is not kept.
    fn listed(&self) -> String {
        let rows = self.session.variation_list().unwrap_or_default().rows;
        let words = rows.iter().map(|row| {
            format!("{}{}{}", ".".repeat(row.level), row.word, if row.is_kept { "" } else { "?" })
        });
        words.collect::<Vec<_>>().join(" ")
    }

    fn through_record(&self) -> Self {
        let reading = Reading::of::<Position>(&text::decode(self.session.export().as_bytes()));
        let Reading { mut link, annotations, .. } = reading.unwrap();
        assert_eq!(annotations.notes, [""; 0]);
        link.set("variations", annotations.tree);
        Self::open(&link.to_string())
    }
}

fn read(record: &str) -> (String, String) {
    let reading = Reading::of::<Position>(record).unwrap();
    (reading.annotations.tree.clone(), reading.notes_with_annotations().join(" "))
}

#[test]
fn moves_in_earlier_positions_nest_and_leave_the_game_alone() {
    let mut page = analysing(GAME);
    let (game, saves) = (page.session.save(0), page.saves);
    page.send(Event::GoTo(1));
    assert!(page.try_send(Event::Type("e5".into())).is_err() && !page.session.is_exploring());
    page.types("d9 e3 d8");
    page.send(Event::GoTo(2));
    page.types("d2");
    page.send(Event::BackToGame);
    page.send(Event::Explore);
    page.types("e4");
    assert_eq!(page.listed(), "e2 e8 .d9 .e3 ..d2 .d8 e3 e7 .e4");
    assert_eq!((page.session.save(0), page.saves), (game, saves));
}

#[test]
fn a_line_is_stepped_along_from_wherever_it_is_entered() {
    let mut page = with_tree("e2,d9,e3(d2)d8");
    page.visit("e2 d9");
    page.send(Event::GoTo(usize::MAX));
    assert_eq!((page.moves().as_str(), page.session.can_step_on()), ("e2,d9,e3,d8", false));
    page.send(Event::GoTo(1));
    page.types("e8");
    page.send(Event::GoTo(4));
    assert_eq!((page.moves().as_str(), page.tree().as_str()), ("e2,e8,e3,e7", "e2,d9,e3(d2)d8"));
}

#[test]
fn a_suggested_line_is_kept_only_when_asked() {
    let mut page = analysing(GAME);
    page.send(Event::ExploreRecord(record("moves=e2,d9,e3,d8"), 2));
    page.visit("e2 d9 e3");
    assert_eq!(
        (page.listed().as_str(), page.tree()),
        ("e2 e8 .d9? .e3? .d8? e3 e7", String::new())
    );
    page.edit(Edit::Keep);
    page.send(Event::BackToGame);
    assert_eq!(page.listed(), "e2 e8 .d9 .e3 .d8 e3 e7");
}

#[test]
fn comments_outlast_the_game_going_another_way() {
    let mut page = Page::open(&format!("{GAME}&variations=e2,e8,e3,e7%7BSolid%7D"));
    page.send(Event::Undo);
    page.types("d8");
    let list = page.session.variation_list().unwrap();
    assert_eq!((page.listed().as_str(), &*list.rows[4].comment), ("e2 e8 e3 d8 .e7", "Solid"));
}

#[test]
fn promoting_lifts_a_line_a_step_at_a_time_and_loses_no_move() {
    let mut page = with_tree("e2,f9(d9,e3(d2,d8))");
    page.visit("e2 d9 d2 d8");
    for listed in [
        "e2 e8 .f9 .d9 .d2 ..e3 .d8 e3 e7",
        "e2 e8 .d9 .d2 ..e3 .d8 .f9 e3 e7",
        "e2 d9 .e8 .e3 .e7 .f9 d2 .e3 d8",
    ] {
        let warns = page.session.variation_tools().unwrap().promotes_into_game;
        assert_eq!(warns, listed.starts_with("e2 d9"));
        page.edit(Edit::Promote);
        assert_eq!(page.listed(), listed);
    }
    assert!(page.session.save(0).link.ends_with("moves=e2,d9,d2,d8"));
}

#[test]
fn no_variation_replaces_a_game_against_the_computer_or_a_resigned_one() {
    for game in ["seats=human,classic&moves=e2,e8", "seats=human,human&moves=e2,e8&resigned=1"] {
        let mut page = analysing(&format!("{game}&variations=e2,d9"));
        let before = page.session.save(0);
        page.visit("e2 d9");
        assert!(page.try_send(Event::Variation(Edit::Promote)).is_err());
        assert_eq!(page.session.save(0), before);
    }
}

#[test]
fn deletions_are_restored_in_their_places_even_after_other_changes() {
    let mut page = with_tree("e2,e8(f9{a}e3{b}(d2))(d9)");
    for moves in ["e2 f9 e3", "e2 f9"] {
        page.visit(moves);
        page.edit(Edit::Delete);
    }
    assert_eq!((page.listed().as_str(), page.moves().as_str()), ("e2 e8 .d9 e3 e7", "e2"));
    assert!(page.try_send(Event::Variation(Edit::Delete)).is_err());
    page.edit(Edit::Comment(Vec::new(), "Later".into()));
    page.edit(Edit::Restore);
    page.edit(Edit::Restore);
    assert_eq!(page.tree(), "{Later}e2,f9{a}(d9)e3{b}(d2)");
}

#[test]
fn a_position_that_was_set_up_has_a_tree_of_its_own() {
    let mut page = with_tree("e2,d9");
    page.send(Event::Edit(Keys::parse("position=c3,g7//2,2/2").unwrap()));
    page.send(Event::Explore);
    page.types("g6 c4");
    page.visit("");
    page.types("f7");
    let linked = Page::open(&page.session.screen_link().to_string());
    for page in [&page, &linked, &page.through_record()] {
        assert_eq!(page.listed(), "g6 .f7 c4");
    }
    assert_eq!(linked.tree(), "e2,d9");
}

#[test]
fn an_agreement_to_do_without_the_coach_hides_the_tree() {
    let mut page = with_tree("e2,d9&coach=off");
    page.send(Event::GoTo(1));
    assert_eq!(page.try_send(Event::Type("f9".into())), Err(Refusal::LookingBack));
    assert_eq!(page.try_send(Event::Variation(Edit::Visit(path("e2")))), Err(Refusal::NoCoach));
    assert_eq!(page.listed(), "");
}

#[test]
fn a_link_with_one_side_line_opens_it_beside_the_game() {
    let page =
        Page::open(&format!("{GAME}&show=free&free.size=9&free.moves=e2,d9,e3&free.played=2"));
    assert_eq!((page.session.on_board(), page.moves().as_str()), (OnBoard::FreePlay, "e2,d9"));
    assert_eq!(page.listed(), "e2 e8 .d9? .e3? e3 e7");
}

#[test]
fn a_version_2_record_opens_and_is_written_again_as_it_was() {
    let tree = r"{Club night}e2,e8(d9{Odd, but {playable\u007d.\nC:\\notes}e3(d2)d8)e3h{The fence comes early.}c6v,d2";
    for text in [SAMPLE.to_owned(), SAMPLE.replace('\n', "\r\n"), SAMPLE.replace('\n', "\n> ")] {
        assert_eq!(read(&text), (tree.to_owned(), String::new()));
    }
    assert_eq!(read(&SAMPLE.replace(' ', "\u{A0}")).0, tree.replace(' ', "\u{A0}"));
    let page = Page::open(&format!("seats=human,human&seed=7&moves=e2,e8,e3h&variations={tree}"));
    assert_eq!(page.session.export(), SAMPLE);
    let comment = &page.session.variation_list().unwrap().rows[2].comment;
    assert_eq!(comment, "Odd, but {playable}.\nC:\\notes");
}

#[test]
fn a_brace_in_a_remark_on_a_version_2_record_swallows_no_moves() {
    for mark in [";", "#", "//"] {
        let moves = format!("1. e2 e8 {mark} oops :-{{\n2. e3 e7 {{b}}");
        let reading =
            Reading::of::<Position>(&format!("Parlour record, version 2: Quoridor\n{moves}"));
        let Reading { link, annotations, .. } = reading.unwrap();
        assert_eq!(link.get("moves"), Some("e2,e8,e3,e7"));
        assert!(annotations.tree.ends_with("e7{b}"), "{}", annotations.tree);
    }
}

#[test]
fn other_programs_variations_and_comments_are_taken_in() {
    for (record, tree) in [
        (
            "1. e2 {[%clk 0:04] a  long\nthought} e8 [%clk 0:03] ; so\n2. e3",
            "e2{a long thought}e8{so}",
        ),
        ("Ann (1500) v Bo\n{C:\\new}\n1. e2 (the usual) e8", r"{C:\\new}e2{the usual}"),
        ("{Size: 7}\n1. d2 d6 ({Or} 1... HC3! is better)", "d2,c3h{Or is better}"),
        ("e8 e2 (d1 e7) e7", "e2,d9,e3"),
        ("1. e2 e8 (1. e3h) (1... e3h) (2. e3h) 2. e3", "e2(e3h)e8(e3h)e3h"),
        ("First,Second\ne2 {one},e8\ne3,e7 (d8)", "e2{one}e8,e3,d8"),
    ] {
        assert_eq!(read(record).0, tree, "{record}");
    }
}

#[test]
fn a_variation_that_cannot_be_played_is_named_and_kept_as_words() {
    let (tree, notes) = read("1. e2 e8\n2. e3 (2. d2 e5 3. d3 (3. c2)) e7");
    assert_eq!(tree, "e2,e8,d2{e5 3. d3 (3. c2)}");
    assert!(notes.starts_with("In the variation on line 2, “e5” cannot be played"), "{notes}");
}

#[test]
fn a_record_that_is_too_deep_or_too_large_opens_its_game_and_says_so() {
    for (aside, cause) in [
        (["(", ")"].map(|it| it.repeat(20_000)).concat(), "nested at most"),
        (format!("{{{}}}", "word ".repeat(20_100)), "100 KB of comments"),
    ] {
        let (tree, notes) = read(&format!("1. e2 e8 {aside} 2. e3"));
        assert!(tree.is_empty() && notes.contains(cause), "{notes}");
    }
}

#[test]
fn a_damaged_tree_in_a_link_is_named() {
    for (tree, cause) in [
        ("e2,e8(e5)".to_owned(), "Move 1, “e5”, cannot be played"),
        ("e2,e8(d9".to_owned(), "no closing “)”"),
        ("e2)".to_owned(), "closes no variation"),
        ("e2{".to_owned(), "no closing “}”"),
        ("(".repeat(100_000), "no closing “)”"),
        ("e2,".repeat(100_000), "at most 5,000 moves"),
    ] {
        let link = Keys::parse(&format!("variations={tree}")).unwrap();
        let error = Screen::<Position>::read(&link).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn variations_nest_a_thousand_deep() {
    let setup = "size=13&players=4&fences=0&seats=human,human,human,human";
    let (mut position, mut chance) = (record::<Position>(setup).end().clone(), Chance::new(1));
    let mut tree = String::new();
    for _ in 0..1_000 {
        let mut legal = position.legal_moves();
        legal.retain(|&step| position.play(step).unwrap().outcome().is_none());
        let step = legal.swap_remove(chance.below(legal.len()));
        tree += &legal.first().map_or(format!("{step}({step},"), |main| format!("{main}({step},"));
        position = position.play(step).unwrap();
    }
    let page = Page::open(&format!("{setup}&variations={tree}{}", ")".repeat(1_000)));
    let rows = page.through_record().session.variation_list().unwrap().rows;
    assert!(rows.last().unwrap().level > 950);
    assert_eq!(rows, page.session.variation_list().unwrap().rows);
}

#[test]
fn a_comment_that_would_not_fit_is_refused_and_the_fullest_tree_still_links() {
    let mut page = analysing(GAME);
    page.edit(Edit::Comment(path("e2"), "\u{1}".repeat(100_000)));
    let refusal = page.try_send(Event::Variation(Edit::Comment(Vec::new(), "x".into())));
    assert!(refusal.unwrap_err().to_string().contains("100 KB"));
    assert_eq!(Page::open(&page.session.screen_link().to_string()).tree(), page.tree());
}

const COMMENT: &str = r"(\{|\}|\(|\)|\\|n|u007d|\[%clk|\]| ; | # |//|\n|\r|\x00|\x{FEFF}|\x{2028}|\x{85}|&|%41| |,|_0|size=7|Size: 7|nim\.html#rows=1|e2|1-0|<b>|\PC){0,9}";

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(24)
    })]

    #[test]
    fn any_tree_survives_a_link_and_a_record(seed: u64, comments in prop::collection::vec(COMMENT, 9)) {
        let mut chance = Chance::new(seed);
        let games = ["seats=human,human", GAME, "size=5&seats=human,human,human,human&moves=c2"];
        let mut page = analysing(games[chance.below(3)]);
        for _ in 0..60 {
            let list = page.session.variation_list().unwrap_or_default();
            let somewhere = list.path(chance.below(list.rows.len() + 1));
            let legal = page.session.position().legal_moves();
            let edits = [Edit::Promote, Edit::Delete, Edit::Restore, Edit::Keep].map(Event::Variation);
            let others = [Event::Undo, Event::GoTo(chance.below(6)), Event::Explore, Event::BackToGame];
            let event = match chance.below(8) {
                0..=2 => chance.pick(&legal).copied().map(Event::Play),
                3 => Some(Event::Variation(Edit::Visit(somewhere))),
                4 => Some(Event::Variation(Edit::Comment(somewhere, comments[chance.below(9)].clone()))),
                5 => chance.pick(&edits).cloned(),
                _ => chance.pick(&others).cloned(),
            };
            event.and_then(|event| page.try_send(event).ok());
        }
        let linked = Page::open(&page.session.screen_link().to_checked());
        prop_assert_eq!(linked.session.variation_list(), page.session.variation_list());
        page.send(Event::BackToGame);
        let imported = page.through_record();
        prop_assert_eq!(imported.session.link(), page.session.link());
        // The version may differ, since a tree can lie wholly along the game.
        let body = |page: &Page| page.session.export().split_once(':').unwrap().1.to_owned();
        prop_assert_eq!(body(&imported), body(&page));
        if imported.session.has_variations() {
            prop_assert_eq!(imported.session.variation_list(), page.session.variation_list());
        }
    }
}
