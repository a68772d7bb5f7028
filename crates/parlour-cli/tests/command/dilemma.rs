use std::fs;
use std::path::Path;

use crate::{Ran, parlour};

fn dilemma(words: &str, files: &[&Path]) -> Ran {
    let words = ["dilemma"].into_iter().chain(words.split(' ')).map(Path::new);
    parlour(words.chain(files.iter().copied()), b"")
}

#[test]
fn a_match_prints_two_lines_of_cards() {
    assert_eq!(dilemma("match tit-for-tat alternator --rounds 5", &[]).1, "CCDCD\nCDCDC\n");
    assert_eq!(dilemma("match cooperator cooperator --rounds 2 --noise 1", &[]).1, "DD\nDD\n");
}

#[test]
fn a_tournament_prints_its_table_in_each_format_and_its_link_repeats_it() {
    let words = "tournament --entrants cooperator,defector --rounds 5 --games 2 --no-self-play";
    let (_, json, _) = dilemma(&format!("{words} --format json"), &[]);
    let results: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(results["standings"][0]["id"], "defector");
    assert_eq!(results["standings"][0]["score_per_round"], 325.0);
    let link = results["experiment"].as_str().unwrap();
    assert_eq!(dilemma(&format!("tournament --format json --link t.html#{link}"), &[]).1, json);
    let (_, csv, _) = dilemma(&format!("{words} --format csv"), &[]);
    assert!(csv.contains("\n1,defector,Defector,325.000000,325.000000,325.000000,3250,10,2,0,0,"));
    assert!(dilemma(words, &[]).1.contains("1  Defector      325.000"));
}

#[test]
fn evolution_and_the_sweep_print_tables() {
    let (_, table, _) = dilemma("evolve --entrants cooperator,defector --runs 3 --mutation 0", &[]);
    assert!(table.split_whitespace().collect::<String>().ends_with("Defector100.0%33100.0%"));
    let (_, table, _) = dilemma("sweep --entrants cooperator,defector --no-self-play", &[]);
    assert!(table.split_whitespace().collect::<String>().ends_with("Defector11111111111"));
}

#[test]
fn any_number_of_threads_prints_the_same() {
    let entrants = "--entrants joss,tf2,davis --rounds 9 --noise 0.1 --format json";
    let file = folder("dilemma-threads", &[("a.rhai", b"if chance(0.02) { throw 1 } C")]);
    for run in ["tournament", "sweep", "evolve --runs 5 --generations 5"] {
        let on = |threads| dilemma(&format!("{run} {entrants} --threads {threads}"), &[&file]);
        let alone = on(1);
        assert!(alone.0 == 0 && alone.2.contains("a was stopped"), "{alone:?}");
        assert_eq!(on(3), alone);
    }
}

#[test]
fn groups_machines_and_named_payoffs_can_be_entered() {
    const GENEROUS: &str = "machine-48f03l1eaqf5rzp";
    let rows = |flags| {
        dilemma(&format!("tournament --rounds 2 --games 1{flags}"), &[]).1.lines().count() - 1
    };
    assert_eq!(["", " --entrants all", " --entrants joss,1980,davis,tf1"].map(rows), [30, 133, 16]);
    let (_, table, notes) =
        dilemma(&format!("tournament --entrants {GENEROUS} --payoffs chicken"), &[]);
    assert!(table.contains("Machine RZP      3.000"), "{table}");
    assert!(notes.starts_with("This is Chicken") && notes.lines().count() == 1, "{notes}");
    assert_eq!(dilemma(&format!("match {GENEROUS} alexei --rounds 3"), &[]).1, "CCC\nCCD\n");
}

#[test]
fn strategies_are_listed_searched_and_described() {
    assert_eq!(dilemma("strategies", &[]).1.lines().count(), 133);
    assert!(dilemma("strategies press dyson", &[]).1.starts_with("zd-extort-3             Takes"));
    let card = dilemma("strategy alexei", &[]).1;
    assert!(card.contains("Source: LessWrong") && card.contains("only when it is fixed"), "{card}");
}

#[test]
fn a_folder_of_pupils_files_is_entered_and_the_faulty_are_named() {
    let class = Path::new(env!("CARGO_TARGET_TMPDIR")).join("dilemma-class");
    fs::create_dir_all(&class).unwrap();
    let files =
        [("a", "// name: Twin\nC"), ("b", "// name: Twin\nC"), ("c", "\nloop {}"), ("d", "")];
    for (name, source) in files {
        fs::write(class.join(name).with_extension("rhai"), source).unwrap();
    }
    let (code, table, notes) = dilemma("tournament --entrants defector --rounds 3", &[&class]);
    assert_eq!((code, table.lines().count()), (0, 4), "{notes}");
    assert!(table.contains("  a  ") && table.contains("  b  "), "{table}");
    assert!(notes.contains("c was stopped in round 1 against Defector. Line 2:"), "{notes}");
    assert!(notes.contains("“d” is empty"));
}

#[test]
fn files_get_the_same_names_however_they_are_given() {
    let class = Path::new(env!("CARGO_TARGET_TMPDIR")).join("dilemma-twins");
    fs::create_dir_all(&class).unwrap();
    let files = ["a.rhai", "b.txt", "c.docx"].map(|name| class.join(name));
    for file in &files {
        fs::write(file, "// name: Twin\nif chance(0.5) { C } else { D }").unwrap();
    }
    let words = "tournament --rounds 9 --format csv --entrants";
    let (_, from_folder, notes) = dilemma(&format!("{words} random"), &[&class]);
    assert!(from_folder.contains(",script:a,a,") && from_folder.contains(",script:b,b,"));
    assert!(notes.contains("c.docx: it is not a .rhai or .txt file"), "{notes}");
    let list = format!("random,{},{}", files[0].display(), files[1].display());
    assert_eq!(dilemma(words, &[Path::new(&list)]).1, from_folder);
}

#[test]
fn bad_input_exits_with_2_and_one_line() {
    for (words, cause) in [
        ("match nobody defector --rounds 5", "no strategy “nobody”"),
        ("match missing.rhai defector --rounds 5", "missing.rhai"),
        ("match defector defector --rounds 0", "rounds must be"),
        ("match machine-48 defector", "cut short or damaged"),
        ("tournament --payoffs hawk", "stag-hunt or chicken"),
        ("strategies zebra", "No strategy matches “zebra”"),
        ("sweep --games 100000 --threads 2", "limit"),
        ("tournament --noise -0.1", "noise must be"),
        ("tournament --rounds 1000000 --games 1000000", "limit"),
    ] {
        let (code, output, error) = dilemma(words, &[]);
        assert_eq!((code, output.as_str(), error.lines().count()), (2, "", 1), "{words}");
        assert!(error.contains(cause), "{error}");
    }
}

fn folder(name: &str, files: &[(&str, &[u8])]) -> std::path::PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    folder
}

#[test]
fn entrants_may_be_a_folder_alone_or_among_others() {
    let files: [(&str, &[u8]); 2] =
        [("ada.rhai", b"C"), ("z.rhai", b"// name: Zo\xEB\x92s \x8Aimon\nD")];
    let words = "tournament --rounds 2 --format csv --entrants";
    let ids = |list: &Path| {
        let (_, csv, notes) = dilemma(words, &[list]);
        assert_eq!(notes, "");
        csv.lines().skip(1).map(|row| row.split(',').nth(1).unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(ids(&folder("Year 9, set 2", &files)), ["script:Zoë’s Šimon", "script:ada"]);
    folder("year-9", &files);
    assert_eq!(ids(Path::new("grudger,year-9")).len(), 3);
}

#[test]
fn suspicious_code_plays_as_it_is_and_is_named_on_standard_error() {
    let source = b"// name: Kind\nif theirs[-1] == D && !chance(1/3) { D } else { C }";
    let file = folder("dilemma-warned", &[("kind.rhai", source)]).join("kind.rhai");
    let (code, cards, notes) = dilemma("match --rounds 6 defector", &[&file]);
    assert_eq!((code, cards.as_str()), (0, "DDDDDD\nCDDDDD\n"));
    assert!(notes.starts_with("Warning for Kind. Line 2: 1/3 is 0,"), "{notes}");
    assert_eq!(dilemma("tournament --entrants defector --games 1", &[&file]).2, notes);
}

#[test]
fn flags_take_thousands_and_never_misread_a_decimal_comma() {
    let link = |flags: &str| {
        let words = format!("evolve --entrants cooperator,defector --runs 1 --format json {flags}");
        let (code, json, _) = dilemma(&words, &[]);
        let read =
            || serde_json::from_str::<serde_json::Value>(&json).unwrap()["experiment"].to_string();
        (code == 0).then(read)
    };
    let grouped =
        link("--rounds 1,000 --shares 2,000/5 --payoffs 1,000/0/1,500/50 --noise 0,050").unwrap();
    for key in ["rounds=1000&", "shares=2000,5&", "payoffs=1000,0,1500,50&", "noise=0.05&"] {
        assert!(grouped.contains(key), "{grouped}");
    }
    for flags in ["--rounds 1,5", "--games 10,00", "--payoffs 2,5/0/5/1", "--noise 1,000.5"] {
        assert_eq!(link(flags), None, "{flags}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn names_never_reach_the_terminal_with_escape_codes_and_a_full_one_does_no_harm() {
    let class = folder(
        "dilemma-escapes",
        &[
            ("\x1b[2Ja.doc", b"C"),
            ("\x1b[2Jb.rhai", b""),
            ("c.rhai", b"// name: \x1b[2Jc\nthrow \"\\x1b[2J\""),
            ("\x1b[2Jd.rhai", b"if C == 1 { D } else { C }"),
        ],
    );
    let (code, table, notes) = dilemma("tournament --rounds 2 --entrants", &[&class]);
    assert_eq!((code, notes.lines().count()), (0, 4), "{notes}");
    assert!(!table.contains('\x1b') && !notes.contains('\x1b'));
    let mut command = std::process::Command::new(crate::PARLOUR);
    command.args(["dilemma", "tournament", "--rounds", "2", "--entrants"]).arg(&class);
    let output = command.stderr(fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!((output.status.code(), output.stdout), (Some(0), table.into_bytes()));
}
