use parlour_games::dilemma::lab::{Answer, Evolution, Job, League, Pairing, Stopped, Sweep};
use parlour_games::dilemma::table::{Event, Phase};
use parlour_games::dilemma::{Card, EXAMPLES, Entrant, Host, Sandbox, Script, Strategy};
use parlour_games::session::Keys;
use proptest::prelude::{prop_assert, proptest};

use crate::table::{Room, record};
use crate::{built_in, cards, experiment, league};

thread_local!(static HOST: Sandbox = Sandbox::default());

pub(crate) fn host() -> Sandbox {
    HOST.with(Sandbox::clone)
}

fn script(source: &str) -> Entrant {
    Entrant::Script(Script::new("Mine", source).unwrap())
}

/// The keys that put `source` in a link as `script1`.
fn link(source: &str) -> Keys {
    let mut keys = Keys::default();
    script(source).write(&mut keys, 1);
    keys
}

pub(crate) fn against_alternator(source: &str, rounds: u32) -> Result<String, Stopped> {
    let experiment = experiment(&format!("rounds={rounds}&games=1"));
    let pair = [&script(source), &built_in("alternator")];
    Ok(Pairing::replay(&experiment, pair, 0, 0..rounds, &host(), &mut |_| {})?.game.cards[0]
        .clone())
}

#[test]
fn tit_for_tat_as_a_script_plays_exactly_like_the_built_in_one() {
    for strategy in Strategy::THIRTY {
        let opponent = Entrant::BuiltIn(*strategy);
        let [own, other] = cards([&script(EXAMPLES[0]), &opponent], "rounds=50", &host());
        assert_eq!(own, format!("C{}", &other[..49]));
        if !strategy.uses_chance() {
            let expected = cards([&built_in("tit-for-tat"), &opponent], "rounds=50", &host());
            assert_eq!([own, other], expected);
        }
    }
}

#[test]
fn the_editors_examples_last_a_noisy_tournament() {
    for source in EXAMPLES {
        let fragment =
            format!("entrants=script1,defector,random&noise=0.1&rounds=20&{}", link(source));
        assert_eq!(League::play(&experiment(&fragment), &host(), &mut |_| {}).stopped, []);
        assert_eq!(host().warnings(&Script::new("Mine", source).unwrap()), []);
    }
}

#[test]
fn the_manuals_examples_play_as_it_says() {
    let blocks = include_str!("../../../../docs/strategies.md").split("```rhai\n").skip(1);
    let sources: Vec<&str> = blocks.map(|block| block.split("```").next().unwrap()).collect();
    assert!(sources.len() >= 5);
    for source in sources {
        assert_eq!(host().warnings(&Script::new("Mine", source).unwrap()), []);
        let (_, claim) = source.trim_end().rsplit_once("// Against Alternator: ").unwrap();
        assert_eq!(
            against_alternator(source, claim.len() as u32).as_deref(),
            Ok(claim),
            "{source}"
        );
    }
}

#[test]
fn a_script_sees_the_past_and_nothing_else() {
    for check in [
        "round == mine.len + 1 && theirs.last == theirs[-1] && mine.len() == theirs.len",
        "theirs[round - 1] == () && theirs[-round] == () && theirs[9223372036854775807] == ()",
        "theirs.count(D) == (round - 1) / 2 && theirs.to_array().count(D) == theirs.count(D)",
        "my_score == 250 * theirs.count(C) && their_score == my_score + 325 * theirs.count(D)",
        "tournament && earlier.len == 0 && payoffs.temptation == 325",
        "{ if round == 1 { memory.first = theirs } memory.first.len == 0 }",
        "{ let n = 0; for card in theirs { n += 1 } n == round - 1 }",
        "{ let n = random(3, 4); n >= 3 && n <= 4 && random() < 1.0 && chance(1) && !chance(0.0) }",
        "{ let a = [3, 1, 2]; a.sort(|x, y| x - y); a.pad(4, 0); a == [1, 2, 3, 0] }",
        "pow(2, 3) == 8.0 && round(1.6).to_int() == 2 && max(1, 2) == abs(-2) && opposite(C) == D",
        "C + D == \"CD\" && `${C}${1}` == \"C\" + 1 && \"CD\".len == 2 && \"CD\".contains(D)",
    ] {
        let source = format!("let ok = {check}; if ok {{ C }} else {{ D }}");
        assert_eq!(against_alternator(&source, 5).as_deref(), Ok("CCCCC"), "{check}");
    }
}

#[test]
fn memory_lasts_one_game_and_earlier_games_are_kept() {
    let source = "if round == 1 && memory.len() > 0 { throw 0 } memory.x = 1;
        if earlier.len == 100 && earlier[-1].their_score > 0 { D } else { C }";
    let fragment = format!("entrants=script1,defector&self=0&rounds=2&games=200&{}", link(source));
    let league = League::play(&experiment(&fragment), &host(), &mut |_| {});
    assert_eq!(league.standings[1].cooperation_rate, 0.5);
}

#[test]
fn a_faulty_script_is_stopped_with_its_line_and_cause() {
    let key = format!("#{{\"{}\": 1}}", "k".repeat(300));
    let nested = format!("{}C{}", "(".repeat(5_000), ")".repeat(5_000));
    let sum = "1+".repeat(20_000) + "1";
    for (source, line, cause) in [
        ("let a = 1;\nlet b = ;\nC", Some(2), "Syntax error"),
        ("if round == 1 {\nC\n", Some(2), "Syntax error"),
        ("\n\nthiers[-1]", Some(3), "“thiers” is not defined"),
        ("“C”", Some(1), "straight quotation marks"),
        ("c", Some(1), "capitals"),
        ("var a = 1; C", Some(1), "Write let"),
        ("if true and true { C }", Some(1), "Write &&"),
        ("if 1 === 1 { C }", Some(1), "with =="),
        ("if true {\nC\nelse { D }", Some(3), "missing before else"),
        ("theirs.length", Some(1), "Write len"),
        ("chance(50)", Some(1), "chance(0.5)"),
        ("2 ** 3", Some(1), "pow(x, y)"),
        ("round == 1 ? C : D", Some(1), "Write if a"),
        ("\nloop {}", Some(2), "100,000 operations"),
        ("loop { try { loop {} } catch {} }", Some(1), "100,000 operations"),
        ("\nthrow \"no\"", Some(2), "It threw “no”"),
        ("1 / 0", Some(1), "Division by zero"),
        ("memory.n += 1; C", Some(1), "memory not yet set"),
        ("42", None, "“42”, which is not a card"),
        ("theirs[-1]", None, "without a card"),
        ("fn f(n) { 1 + f(n + 1) } f(0)", Some(1), "12 function calls"),
        ("let s = \"x\"; loop { s += s }", Some(1), "250 KB"),
        ("let a = [1]; loop { a += a }", Some(1), "250 KB"),
        ("let a = []; a.pad(9223372036854775807, 0)", Some(1), "250 KB"),
        ("loop { memory.a = memory; memory.b = memory }", Some(1), "250 KB"),
        ("let a = [0]; loop { a[0] = a }", Some(1), "16 arrays"),
        ("let a = []; a.pad(9000, 0); loop { let b = a; }", Some(1), "32 MB"),
        (
            "fn f() { let a = []; a.pad(99, 0); a } f().map(|x| f().map(|y| f().map(|z| 0).len).len)",
            Some(1),
            "100,000",
        ),
        ("fn f() { this.a = this } memory.f()", Some(1), "this"),
        ("let f = |x| x; f.curry(1)", Some(1), "Syntax error"),
        ("eval(\"C\")", Some(1), "eval"),
        ("sleep(100); C", Some(1), "sleep"),
        ("rounds", Some(1), "not defined"),
        (&key, Some(1), "limit (256)"),
        (&nested, Some(1), "limit of 100 blocks"),
        (&sum, Some(1), "limit of 150 operators"),
    ] {
        let stopped = against_alternator(source, 3).unwrap_err();
        assert!(stopped.reason.contains(cause), "{source:.80}: {stopped}");
        assert_eq!(stopped.line, line, "{source:.80}: {stopped}");
    }
}

#[test]
fn memory_that_grows_from_round_to_round_is_stopped() {
    let source = "let key = `${round}`; for i in 0..10 { key += key } memory[key] = 0; C";
    assert!(against_alternator(source, 1_000).unwrap_err().reason.contains("250 KB"));
}

#[test]
fn a_sort_that_contradicts_itself_does_no_harm() {
    let fill = "fn cmp(x, y) { random(-1, 1) } let a = []; for i in 0..99 { a.push(random()) }";
    for sort in ["sort(|x, y| cmp(x, y))", "order_by(|x, y| cmp(x, y))", "sort(\"cmp\")"] {
        assert_eq!(against_alternator(&format!("{fill} a.{sort}; C"), 9), Ok("C".repeat(9)));
    }
    for (sort, first) in [("sort", 1), ("sort_desc", 3), ("order", 1), ("order_desc", 3)] {
        let source = format!("{fill} a[50] = sqrt(-1); a.{sort}(); C");
        assert!(against_alternator(&source, 1).unwrap_err().reason.contains("no NaN"), "{sort}");
        let source =
            format!("let a = [2, 3, 1]; let b = a.{sort}() ?? a; if b[0] == {first} {{ C }}");
        assert_eq!(against_alternator(&source, 1).as_deref(), Ok("C"), "{sort}");
    }
}

#[test]
fn a_script_that_is_slow_in_every_round_is_stopped_but_one_that_reads_the_past_is_not() {
    for slow in
        ["for i in 0..40000 {} C", "let a = []; a.pad(9000, 0); for i in 0..150 { a.len; } C"]
    {
        assert!(against_alternator(slow, 5).is_ok());
        assert!(against_alternator(slow, 200).unwrap_err().reason.contains("too slow"), "{slow}");
    }
    let reader = "let n = 0; for card in theirs { if card == D { n += 1 } } C";
    assert!(against_alternator(reader, 500).is_ok());
}

#[test]
fn a_run_goes_on_without_a_stopped_script_and_none_of_its_games_count() {
    let late = link("if theirs.count(D) == 20 { loop {} } C");
    let with =
        experiment(&format!("entrants=grudger,script1,random,defector&rounds=30&runs=2&{late}"));
    let played = League::play(&with, &host(), &mut |_| {});
    assert_eq!(played.standings, league("entrants=grudger,random,defector&rounds=30").standings);
    assert!(played.stopped[0].reason.starts_with("Mine was stopped in round"));
    assert_eq!(Evolution::run(&with, &host(), &mut |_| {}).strategies.len(), 3);
    assert_eq!(Sweep::run(&with, &host(), &mut |_| {}).unwrap().strategies.len(), 3);
}

#[test]
fn a_trial_shows_games_and_printed_lines() {
    let fragment =
        format!("entrants=script1,defector&games=1&rounds=3&{}", link("print(theirs); C"));
    let Ok(Answer::Trial(trial)) = Job::Trial.run(&fragment, &host(), &mut |_| {}) else {
        panic!()
    };
    assert_eq!(trial.games[1].cards, ["CCC", "DDD"]);
    assert_eq!(trial.tit_for_tat, 100);
    assert_eq!(trial.printed, ["", "D", "DD"]);
}

#[test]
fn a_trial_gives_the_script_and_tit_for_tat_the_same_luck_whatever_its_name() {
    let tried = |name: &str, source: &str| {
        let mut keys = Keys::parse("games=1&rounds=20").unwrap();
        Script::new(name, source).unwrap().write(&mut keys, 1);
        keys.set_list(
            "entrants",
            ["script1"].into_iter().chain(Strategy::THIRTY.iter().map(|s| s.id())),
        );
        let Ok(Answer::Trial(trial)) = Job::Trial.run(&keys.to_string(), &host(), &mut |_| {})
        else {
            panic!()
        };
        trial
    };
    let copycat = tried("Copycat", EXAMPLES[0]);
    assert_eq!(
        copycat.games[1..].iter().map(|game| game.scores[0]).sum::<i64>(),
        copycat.tit_for_tat
    );
    assert_eq!(tried("Aardvark", EXAMPLES[2]), tried("Zebra", EXAMPLES[2]));
}

#[test]
fn a_script_plays_at_the_table_and_recalls_the_game_before() {
    let mut room = Room::new(&format!("seats=human,script1&{}", link(EXAMPLES[3])));
    room.finish(Card::Defect, &host());
    assert_eq!(room.table.rounds()[..2], [[Card::Defect, Card::Cooperate], [Card::Defect; 2]]);
    assert_eq!(room.table.stand_ins().len(), Strategy::BEST_KNOWN.len());

    let mut rematch = Room::new(&room.table.rematch(2).to_keys().to_string());
    rematch.finish(Card::Cooperate, &host());
    assert_eq!(rematch.table.rounds()[0][1], Card::Defect);
}

#[test]
fn a_faulty_script_stops_the_table_at_its_round() {
    let source = link("if round == 3 { throw 1 } if tournament { D } else { C }");
    let mut room = Room::new(&format!("seats=human,script1&{source}"));
    room.finish(Card::Cooperate, &host());
    assert_eq!((room.table.phase(), room.table.scores()), (Phase::Stopped, [500, 500]));
    assert_eq!(room.table.outcome(), "Mine was stopped. Line 1: It threw “1”.");
}

#[test]
fn no_worker_answer_acts_after_abandon_or_a_new_game() {
    let fragment = format!("seats=script1,script1&{}", link("C"));
    let mut room = Room::new(&fragment);
    room.send(Event::Abandon);
    room.wait(&host());
    assert_eq!((room.table.phase(), room.table.rounds().len()), (Phase::Abandoned, 0));

    let mut room = Room::new(&fragment);
    room.table.open(record(&fragment));
    room.wait(&host());
    assert_eq!(room.table.phase(), Phase::Loading);
}

proptest! {
    #![proptest_config(crate::parsers::seeded(300))]

    #[test]
    fn no_source_panics(
        source in "(C|D|mine|theirs|memory|earlier|round|let a=|a|if |loop |fn f|switch |=>|else |-1|[0-9]{1,19}|\\.last|\\.pad|[-+*(){}\\[\\];,.|=\"`\n]|\\PC){1,12}C",
    ) {
        host().warnings(&Script::new("Mine", &source).unwrap_or_else(|_| Script::new("Mine", "C").unwrap()));
        let result = against_alternator(&source, 3);
        prop_assert!(result.map_or_else(|stopped| stopped.name == "Mine", |cards| cards.len() == 3));
    }
}
