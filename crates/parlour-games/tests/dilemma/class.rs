//! A class: codes amid chatter, files, the roster on the shelf, and the results.

use std::collections::BTreeMap;

use parlour_games::dilemma::class::{
    Class, Contest, HandIn, Intake, Receipt, Results, Roster, Source,
};
use parlour_games::dilemma::lab::League;
use parlour_games::dilemma::{Card, Host, NoScripts, Script, Strategy};
use parlour_games::session::Keys;
use parlour_games::store::Shelf;
use proptest::prelude::*;

use crate::memory::Memory;

const TAG: &str = "K3F9";

fn class_with(rules: &str) -> Class {
    Class::read(&Keys::parse(&format!("class={TAG}&title=8B&{rules}")).unwrap()).unwrap()
}

fn hand_in(pupil: &str, id: &str) -> HandIn {
    let machine = Strategy::parse(id).unwrap().machine().unwrap();
    HandIn::new(pupil, machine.named(id).unwrap()).unwrap()
}

fn code(pupil: &str, id: &str) -> String {
    hand_in(pupil, id).code(TAG)
}

fn files(class: &Class, files: &[(&str, &str)]) -> Intake {
    let source = |&(path, text): &(&str, &str)| Source { path: path.into(), text: Ok(text.into()) };
    Intake::read(class, &files.iter().map(source).collect::<Vec<_>>())
}

fn paste(text: &str) -> Intake {
    files(&class_with(""), &[("", text)])
}

fn names(intake: &Intake) -> Vec<&str> {
    intake.found.iter().map(|(hand_in, _)| &*hand_in.pupil).collect()
}

fn receive(shelf: &mut Shelf, codes: &[(&str, &str)]) -> Receipt {
    let codes: Vec<String> = codes.iter().map(|(pupil, id)| code(pupil, id)).collect();
    // The clock stands still, so only the order can say which is later.
    Roster::load(shelf, TAG).receive(shelf, paste(&codes.join("\n")), 5)
}

fn rows(shelf: &mut Shelf) -> Vec<String> {
    let roster = Roster::load(shelf, TAG);
    roster.playing().map(|one| format!("{} {}", one.pupil, one.strategy.name())).collect()
}

fn id_of(shelf: &mut Shelf, strategy: &str) -> String {
    let roster = Roster::load(shelf, TAG);
    roster.hand_ins().find(|one| one.strategy.name() == strategy).unwrap().id.clone()
}

fn results(shelf: &mut Shelf, rules: &str, host: &dyn Host) -> Results {
    let contest = Contest::new(&class_with(rules), &Roster::load(shelf, TAG)).unwrap();
    let league = League::play(&contest.experiment, host, &mut |_| {});
    Results::new(contest, league)
}

#[test]
fn codes_are_found_however_they_are_sent() {
    let ada = code("Ada", "prober");
    let mut chat = vec![
        format!("[10:02, 1/9/2026] Ada: here's mine {ada}thanks"),
        format!("Ada\t\"{}\",yes", ada.to_lowercase()),
        format!("upd 1-2: https://example.org/www/class.html#handin={ada}."),
        format!("*{}*", ada.replace('-', "–").replace('0', "O")),
    ];
    for width in 1..ada.len() {
        let lines: Vec<&str> = ada.as_bytes().chunks(width).flat_map(str::from_utf8).collect();
        chat.push(lines.join(["\n", "\n> ", "=\n", "\u{200B}"][width % 4]));
    }
    let intake = paste(&chat.join("\nok\n"));
    assert_eq!(intake.problems, [""; 0]);
    assert_eq!(intake.found.len(), chat.len());
    assert!(intake.found.iter().all(|(found, _)| *found == hand_in("Ada", "prober")));
    assert_eq!(intake.found[1].1, "Pasted, line 3");
}

#[test]
fn every_cut_and_every_changed_letter_is_named_and_the_rest_are_entered() {
    let (ada, bob, cy) = (code("Ada", "grudger"), code("Bob", "prober"), code("Cy", "random"));
    let cuts = (4..bob.len()).map(|end| bob[..end].to_owned());
    let headless = (1..20).map(|start| bob[start..].to_owned());
    let changed = (0..bob.len() - 1).map(|at| {
        format!("{}{}{}", &bob[..at], if &bob[at..=at] == "7" { "8" } else { "7" }, &bob[at + 1..])
    });
    for broken in cuts.chain(headless).chain(changed) {
        let intake = paste(&format!("{ada}\nBob: {broken}\n-- {cy}"));
        assert_eq!(names(&intake), ["Ada", "Cy"], "{broken}");
        let [problem] = &intake.problems[..] else { panic!("{broken}: {:?}", intake.problems) };
        assert!(problem.starts_with("Line 2, “Bob: "), "{problem}");
    }
}

#[test]
fn what_is_not_for_this_class_says_so() {
    let bare = Strategy::Grudger.machine().unwrap().code();
    let script = HandIn::new("Cy", Script::new("S", "D").unwrap()).unwrap().code(TAG);
    let chat =
        format!("{}\nbuilder.html#machine={bare}\n{script}", hand_in("Ada", "prober").code("ZZ11"));
    let intake =
        files(&class_with("coding=0"), &[("chat.txt", &chat), ("a.docx", "PK\0"), ("b.txt", "hi")]);
    assert_eq!(intake.found, []);
    let expected = [
        ("chat.txt, line 1", "Ada made this code for another class."),
        ("chat.txt, line 2", "no pupil’s name"),
        ("chat.txt, line 3", "Cy sent a script"),
        ("a.docx", "not plain text"),
        ("b.txt", "no hand-in code"),
    ];
    assert_eq!(intake.problems.len(), expected.len());
    for (problem, (place, cause)) in intake.problems.iter().zip(expected) {
        assert!(problem.starts_with(place) && problem.contains(cause), "{problem}");
    }
}

#[test]
fn plain_scripts_are_named_after_their_files_or_their_own_folders() {
    let (class, script) = (class_with(""), "// name: Copycat\nC");
    let read = |paths: &[&str]| {
        files(&class, &paths.iter().map(|&path| (path, script)).collect::<Vec<_>>())
    };
    let long = "Maria de los Ángeles Fernández-Villaverde y Rodríguez";
    let flat = read(&[
        "8B/ada_lovelace.rhai",
        "8B/Bob (1).RHAI",
        "8B/李明.rhai.txt",
        &format!("8B/{long}.txt"),
    ]);
    assert_eq!(names(&flat), ["ada lovelace", "Bob", "李明", long]);
    assert_eq!(
        (flat.found[0].0.strategy.name(), &*flat.found[0].1),
        ("Copycat", "8B/ada_lovelace.rhai")
    );
    let nested = read(&["a.zip/Ada King_412_assignsubmission_file_/x.rhai", "a.zip/Bob/x.rhai"]);
    assert_eq!(names(&nested), ["Ada King", "Bob"]);
    assert_eq!(names(&read(&["Ada_412_assignsubmission_file_/x.rhai"])), ["Ada"]);
    assert_eq!(names(&read(&["Ada/strategy.rhai"])), ["Ada"]);
    assert_eq!(names(&read(&["8B/Ann.rhai", "8B/late/Ben.rhai"])), ["Ann", "Ben"]);
}

#[test]
fn a_second_hand_in_replaces_the_first_which_can_be_restored() {
    let shelf = &mut Shelf::new(BTreeMap::new());
    let chat =
        [("Ada King", "grudger"), ("Bob", "random"), ("ada  king", "prober"), ("Bob", "random")];
    let receipt = receive(shelf, &chat);
    assert_eq!(
        (receipt.new, receipt.known, &receipt.replaced[..]),
        (2, 1, &["Ada King".into()][..])
    );
    assert_eq!(rows(shelf), ["Ada King prober", "Bob random"]);

    let (first, bob) = (id_of(shelf, "grudger"), id_of(shelf, "random"));
    Roster::load(shelf, TAG).restore(shelf, &first, 0).unwrap();
    Roster::load(shelf, TAG).leave_out(shelf, &bob, 0);
    assert_eq!(receive(shelf, &chat).unchanged, ["Ada King"]);
    assert_eq!(rows(shelf), ["Ada King grudger"], "the same chat again undoes nothing");

    // They were two pupils after all, and Bob's name was not in full.
    let second = id_of(shelf, "prober");
    Roster::load(shelf, TAG).rename(shelf, &second, "Ada King (2)", 0).unwrap();
    receive(shelf, &chat);
    receive(shelf, &[("Bob", "defector"), ("Bob", "cooperator"), ("Bob", "defector")]);
    let bob = id_of(shelf, "defector");
    Roster::load(shelf, TAG).rename(shelf, &bob, "Bob Lee", 0).unwrap();
    assert_eq!(rows(shelf), ["Ada King grudger", "Ada King (2) prober", "Bob Lee defector"]);
    receive(shelf, &[("Bob", "bully"), ("Ada King", "alternator")]);
    assert_eq!(rows(shelf), ["Ada King alternator", "Ada King (2) prober", "Bob Lee bully"]);
}

#[test]
fn a_correction_wins_over_the_code_that_follows_it_in_a_reply() {
    let shelf = &mut Shelf::new(BTreeMap::new());
    receive(shelf, &[("Ada", "grudger")]);
    assert_eq!(receive(shelf, &[("Ada", "prober"), ("Ada", "grudger")]).unchanged, [""; 0]);
    let reply = format!("{}\n> {}", code("Bob", "random"), code("Bob", "defector"));
    Roster::load(shelf, TAG).receive(shelf, paste(&reply), 0);
    assert_eq!(rows(shelf), ["Ada prober", "Bob random"]);
}

#[test]
fn files_named_after_an_example_each_get_a_row() {
    let (shelf, class) = (&mut Shelf::new(BTreeMap::new()), class_with(""));
    let batch = [("copycat.rhai", "C"), ("copycat (1).rhai", "C"), ("copycat (2).rhai", "D")];
    let receipt = Roster::load(shelf, TAG).receive(shelf, files(&class, &batch), 0);
    assert_eq!((receipt.new, receipt.nameless), (3, 3));
    let late = Roster::load(shelf, TAG).receive(shelf, files(&class, &[("copycat.rhai", "D")]), 0);
    assert_eq!((late.new, late.replaced.len()), (1, 0));
}

#[test]
fn scripts_stop_playing_when_the_rules_bar_them() {
    let shelf = &mut Shelf::new(BTreeMap::new());
    receive(shelf, &[("Bob", "grudger"), ("Cy", "grudger")]);
    Roster::load(shelf, TAG).receive(shelf, files(&class_with(""), &[("Ada.rhai", "D")]), 0);
    let results = results(shelf, "coding=0", &NoScripts);
    assert_eq!(results.stopped, [(2, "The rules allow no scripts.".into())]);
    assert_eq!(results.contest.contestants[2].name, "Ada");
    assert_eq!(results.reasons(0)[1], "Cy handed in the same strategy, so only luck can part you.");
}

#[test]
fn the_link_to_thirty_pupils_results_fits_in_a_chat() {
    let shelf = &mut Shelf::new(BTreeMap::new());
    let mut chance = parlour_games::Chance::new(1);
    let mut name =
        || (0..16).map(|_| char::from(b'a' + chance.below(26) as u8)).collect::<String>();
    let machines =
        Strategy::ALL.iter().filter(|one| one.machine().is_some_and(|m| m.moods().len() <= 8));
    let pupils: Vec<_> = machines.take(30).map(|strategy| (name(), strategy.id())).collect();
    receive(shelf, &pupils.iter().map(|(name, id)| (&**name, *id)).collect::<Vec<_>>());
    let contest = Contest::new(&class_with(""), &Roster::load(shelf, TAG)).unwrap();
    assert_eq!(contest.contestants.len(), 30);
    assert!(contest.to_keys().to_string().len() < 1_500, "{}", contest.to_keys());
}

#[test]
fn a_full_class_names_who_was_not_entered() {
    let shelf = &mut Shelf::new(BTreeMap::new());
    let pupils: Vec<String> = (0..=Roster::MAX_PUPILS).map(|n| format!("P{n}")).collect();
    let receipt =
        receive(shelf, &pupils.iter().map(|pupil| (&**pupil, "grudger")).collect::<Vec<_>>());
    assert_eq!(
        receipt.problems,
        ["Pasted, line 195: P194 was not entered. A class holds at most 194 pupils."]
    );
    Contest::new(&class_with("rivals=1&rounds=200"), &Roster::load(shelf, TAG)).unwrap();
}

#[test]
fn two_tabs_and_a_backup_lose_nothing() {
    let memory = Memory::default();
    let (one, two) = (&mut Shelf::new(memory.clone()), &mut Shelf::new(memory));
    class_with("").save(one, 1);
    let mut stale = Roster::load(two, TAG);
    receive(one, &[("Ada", "grudger"), ("Ada", "prober")]);
    stale.receive(two, paste(&code("Bob", "random")), 5);
    assert_eq!(rows(one), ["Ada prober", "Bob random"]);

    let home = &mut Shelf::new(BTreeMap::new());
    home.import(&one.export()).unwrap();
    let first = id_of(home, "grudger");
    Roster::load(home, TAG).restore(home, &first, 20).unwrap();
    class_with("noise=0.1").save(home, 20);
    receive(one, &[("Cy", "defector")]);
    one.import(&home.export()).unwrap();
    assert_eq!(rows(one), ["Ada grudger", "Bob random", "Cy defector"]);
    assert_eq!(Class::all(one), [class_with("noise=0.1")]);
    assert_ne!(Class::free_tag(one, 0), Class::free_tag(one, 1));

    class_with("").delete(one);
    assert!(!one.export().contains(TAG));
}

#[test]
fn what_version_1_stored_and_sent_still_opens() {
    let shelf = &mut Shelf::new(BTreeMap::new());
    shelf.import(include_str!("samples/class-1.json")).unwrap();
    assert_eq!(Class::all(shelf), [class_with("noise=0.05")]);
    assert_eq!(rows(shelf), ["Ada prober", "Zoë Mine"]);
    let roster = Roster::load(shelf, TAG);
    assert_eq!(roster.pupils()[0].earlier[0].strategy.name(), "grudger");

    let again =
        Roster::load(shelf, TAG).receive(shelf, paste(include_str!("samples/codes-1.txt")), 0);
    assert_eq!((again.known, again.new, again.problems.len()), (3, 0, 0));

    let damaged = include_str!("samples/class-1.json").replace("Zoë", " ");
    assert!(Shelf::new(BTreeMap::new()).import(&damaged).is_err());
}

#[test]
fn a_tie_is_explained_and_mistakes_break_it() {
    let shelf = &mut Shelf::new(BTreeMap::new());
    receive(shelf, &[("Ada", "grudger"), ("Ben", "tit-for-tat"), ("Cy", "generous-tit-for-tat")]);
    let tied = results(shelf, "", &NoScripts);
    let lessons = tied.lessons(Some(Card::Cooperate), None);
    assert_eq!(lessons[0], "You predicted it: the 3 winners cooperated 100% of the time.");
    assert!(lessons[1].starts_with("Nobody defected first"), "{lessons:?}");
    let noisy = results(shelf, "noise=0.1", &NoScripts);
    assert_eq!(noisy.winners(), 1);
    assert!(noisy.lessons(None, None)[1].starts_with("The winner plays as"));
    assert!(noisy.furthest_fall(&tied).unwrap().ends_with("from 1st to 3rd."));
    assert_eq!(tied.furthest_fall(&noisy), None);
}

#[test]
fn results_are_revealed_from_the_bottom_and_explained() {
    let shelf = &mut Shelf::new(BTreeMap::new());
    let long = "A very long name that two pupils share up to ";
    let [first, second] = ["here", "there"].map(|end| [long, end].concat());
    receive(
        shelf,
        &[
            (&first, "grudger"),
            (&second, "tit-for-tat"),
            ("=1+\"2\"", "defector"),
            ("محمد", "cooperator"),
        ],
    );
    let results = results(shelf, "rounds=10&exact=1", &NoScripts);
    // The defector takes 50 + 14 + 14 from 30 rounds, and the two who hit back 30 + 30 + 9.
    assert_eq!(results.steps(), [4, 1, 0]);
    assert_eq!(results.headline(4), "Who will win?");
    assert_eq!(results.headline(3), "محمد comes 4th, with 2.00 points a round.");
    assert_eq!(
        results.headline(1),
        format!("{first} and {second} share 2nd place, with 2.30 points a round.")
    );
    assert_eq!(
        results.lessons(Some(Card::Cooperate), Some(3)),
        [
            "Not as you predicted: =1+\"2\" cooperated 0% of the time.",
            "It defects, whatever happens.",
            "You tipped محمد, who came 4th."
        ]
    );
    let reasons = results.reasons(3).join("\n");
    assert!(
        reasons.contains(
            "It lost most ground against =1+\"2\": 0.00 a round, where the class earned 0.60."
        ),
        "{reasons}"
    );
    assert_eq!(results.telling_opponent(3), Some(0));
    let csv = results.to_csv();
    assert!(
        csv.contains(
            "\r\n1,\"'=1+\"\"2\"\"\",\"defector\",\"Pasted, line 3\",2.600000,0.000000,60,0,0,\r\n"
        ),
        "{csv}"
    );
    assert_eq!(csv::Reader::from_reader(csv.as_bytes()).records().map(Result::unwrap).count(), 4);

    // The pupils' link gives the same table, luck and all, or else is refused.
    let with_rivals = self::results(shelf, "rivals=1&noise=0.1", &NoScripts);
    assert_eq!(with_rivals.standings.len(), 10);
    let link = with_rivals.contest.to_keys().to_string();
    let read = |link: &str| Contest::read(&Keys::parse(link).unwrap());
    assert_eq!(read(&link).unwrap().experiment, with_rivals.contest.experiment);
    assert_eq!(read(&link).unwrap().contestants[2].name, second);
    assert!(read(&link[..link.len() - 3]).is_err());
}

#[cfg(feature = "scripts")]
#[test]
fn a_script_that_fails_spoils_nobody_else() {
    let (shelf, host) =
        (&mut Shelf::new(BTreeMap::new()), &parlour_games::dilemma::Sandbox::default());
    receive(shelf, &[("Ada", "grudger"), ("Bob", "random"), ("Cy", "prober")]);
    let without = results(shelf, "", host);
    let bad = [("Al.rhai", "if round < 3 { C } else { loop {} }"), ("Di.rhai", "if {")];
    Roster::load(shelf, TAG).receive(shelf, files(&class_with(""), &bad), 0);
    let with = results(shelf, "", host);
    assert_eq!(with.standings, without.standings);
    let stopped = with.stopped.iter().map(|&(place, _)| &*with.contest.contestants[place].name);
    assert_eq!(stopped.collect::<Vec<_>>(), ["Al", "Di"]);
    assert_eq!(with.to_csv().lines().count(), 6);
}

proptest! {
    #![proptest_config(crate::parsers::seeded(200))]

    #[test]
    fn any_name_and_script_survive_any_chatter(
        tag in "[0-9A-HJKMNP-TV-Z]{4}|XPD1|0PD7",
        pupil in "\\PC{0,60}[a-z]",
        source in "\\PC{0,200}C",
        chatter in "(PD1-|K3F9-|[0-9A-Z]{1,30}|\\PC|\n| ){0,12}",
    ) {
        let sent = HandIn::new(&pupil, Script::new("Mine", &source).unwrap()).unwrap();
        let class = Class { tag, ..class_with("") };
        let intake = files(&class, &[("", &format!("{chatter} {}{chatter}", sent.code(&class.tag)))]);
        prop_assert_eq!(intake.found.into_iter().map(|(found, _)| found).collect::<Vec<_>>(), [sent]);
    }
}
