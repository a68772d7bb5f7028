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
        ("tournament --noise -0.1", "noise must be"),
        ("tournament --rounds 1000000 --games 1000000", "limit"),
    ] {
        let (code, output, error) = dilemma(words, &[]);
        assert_eq!((code, output.as_str(), error.lines().count()), (2, "", 1), "{words}");
        assert!(error.contains(cause), "{error}");
    }
}
