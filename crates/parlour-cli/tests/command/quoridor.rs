use parlour_games::quoridor::training::Sample;

use crate::{PARLOUR, Ran, parlour};

/// The line is split as a shell splits it.
fn run(line: &str, input: &[u8]) -> Ran {
    parlour(shlex::split(&format!("quoridor {line}")).unwrap(), input)
}

fn output(line: &str) -> String {
    let (code, output, errors) = run(line, b"");
    assert_eq!(code, 0, "{line}: {errors}");
    output
}

#[test]
fn it_lists_counts_and_solves() {
    assert_eq!(output("moves --fences 0 e2 E8"), "d2 e1 e3 f2\n");
    assert_eq!(output("perft 3 --size 5 --players 4"), "31365\n");
    assert_eq!(
        output("solve --size 5 --fences 0 c2 c4 c3"),
        "player 2 wins in 3 moves; best is c2\n"
    );
}

/// Any change to alpha-beta or to the weights changes this count, and nothing else should.
#[test]
fn the_bench_has_its_checksum() {
    assert_eq!(output("bench --depth 8").split(',').next(), Some("12976 nodes"));
}

#[test]
fn the_engine_answers_each_line_and_outlives_bad_ones() {
    let input =
        b"position c2 c4\r\n\nposition c2 a1\nlegalmoves\ngo -1\n\xFF\ngo nodes 50\ngo 0.01\n\
        position c2 c4 c3 c2 c4 c1\ngo nodes 9\nquit\nlegalmoves\n";
    let (code, output, _) = run("engine --size 5 --fences 0", input);
    let answers: Vec<&str> = output.lines().filter(|line| !line.starts_with("info")).collect();
    let expected = [
        "ready",
        "error player 2’s move 1, “a1”: a1 is too far",
        "moves b2 c1 c3 d2",
        "error “-1” is not a time",
        "error",
        "bestmove ",
        "bestmove ",
        "ready",
        "error the game is over",
    ];
    assert_eq!((code, answers.len()), (0, expected.len()), "{output}");
    assert!(
        answers.iter().zip(expected).all(|(answer, start)| answer.starts_with(start)),
        "{output}"
    );
}

#[test]
fn a_match_plays_each_opening_from_every_seat() {
    let output = output("match --a level2 --b classic --size 7 --players 4 --games 7 --nodes 1");
    let games: Vec<&str> = output.lines().filter(|line| line.starts_with("Game ")).collect();
    let opening = |game: usize| {
        games[game].split(": ").nth(1).unwrap().split(' ').take(4).collect::<Vec<_>>()
    };
    assert_eq!(games.len(), 8);
    assert!(
        games[3].starts_with("Game 4, A in seat 4") && games[4].starts_with("Game 5, A in seat 1")
    );
    assert_eq!(opening(0), opening(3));
    assert!(output.contains("95% interval"), "{output}");
}

#[test]
fn a_lopsided_match_stops_by_sprt() {
    let output = output("match --a level1 --b level3 --size 7 --games 1000 --nodes 1 --sprt 0,100");
    assert!(output.contains("SPRT: accepts +0 Elo") && output.lines().count() < 100, "{output}");
}

#[cfg(unix)]
#[test]
fn an_illegal_late_or_missing_move_never_helps_the_score() {
    for (on_go, fault) in
        [("echo bestmove a1h", "no fences left"), (":", "it took over"), ("exit", "it has stopped")]
    {
        let script = format!(
            "while read -r word rest; do case $word in legalmoves) echo moves d1 e2 f1;; \
             position) echo info hello; echo ready;; go) {on_go};; quit) exit;; esac; done"
        );
        let (faulty, limits) =
            (format!("\"sh -c '{script}'\""), "--fences 0 --from-start --games 2 --margin 0.4");
        for (a, b, score) in
            [(&*faulty, "classic", "won 0, drew 0, lost 2"), ("classic", &faulty, "no game counts")]
        {
            let output = output(&format!("match --a {a} --b {b} {limits}"));
            assert_eq!(output.matches(fault).count(), 2, "{output}");
            assert!(output.contains("faults: 2") && output.contains(score), "{output}");
        }
    }
}

#[test]
fn repeated_games_are_reported() {
    let output =
        output("match --a classic --b classic --fences 0 --from-start --games 6 --nodes 1");
    assert!(output.contains("Games: 3 and 3 count, by A's seat; 2 distinct"), "{output}");
}

#[test]
fn an_endless_line_is_refused() {
    let input = ["e2 ".repeat(700_000).as_str(), "\nposition e2\n"].concat();
    assert_eq!(run("engine", input.as_bytes()).1, "error a line may hold at most 1 MB\nready\n");
}

#[test]
fn self_play_trains_a_network_that_plays() {
    let shard = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("quoridor.shard");
    let network = shard.with_extension("net");
    [&shard, &network].iter().for_each(|file| _ = std::fs::remove_file(file));
    let self_play = "selfplay --handmade --nodes 30 --samples 100 --seed 1 --out quoridor.shard";
    output(self_play);
    assert_eq!(run(self_play, b"").0, 2, "a shard is never overwritten");
    assert!(output("train quoridor.shard --steps 1 --out quoridor.net").contains("held back"));
    assert!(run("engine --network quoridor.net", b"go nodes 100\n").1.contains("bestmove"));

    let contents = || [&shard, &network].map(|file| std::fs::read(file).unwrap());
    let before = contents();
    for (flags, cause) in [
        ("--out quoridor.net", "add --force"),
        ("--network quoridor.net --out quoridor.net", "add --force"),
        ("--out ./quoridor.shard --force", "a shard to learn from"),
    ] {
        let (code, _, errors) = run(&format!("train quoridor.shard --steps 1 {flags}"), b"");
        assert!(code == 2 && errors.contains(cause) && contents() == before, "{flags}: {errors}");
    }
    output("train quoridor.shard --steps 1 --network quoridor.net --out quoridor.net --force");
    output("train quoridor.shard --steps 1 --seed 2 --out quoridor.net --force");
    assert!(contents()[1] != before[1]);
}

/// An empty folder in the one that the command runs in.
fn fresh_folder(name: &str) -> std::path::PathBuf {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::remove_dir_all(&folder).ok();
    std::fs::create_dir(&folder).unwrap();
    folder
}

#[test]
fn a_shard_that_was_cut_short_is_resumed_with_new_games_of_its_own_board() {
    let shard = fresh_folder("resumed").join("shard");
    let line = "selfplay --size 5 --nodes 30 --seed 1 --threads 2 --resume --out resumed/shard";
    output(&format!("{line} --samples 100"));
    let first = std::fs::read(&shard).unwrap();
    std::fs::write(&shard, &first[..first.len() - 7]).unwrap();
    output(&format!("{line} --samples 200"));
    let [first, both] =
        [first, std::fs::read(&shard).unwrap()].map(|it| Sample::read_shard(&it).unwrap());
    let (kept, added) = both.split_at(first.len() - 1);
    assert!(first.starts_with(kept) && both.len() >= 200 && added[..20] != first[..20]);

    output("selfplay --size 7 --nodes 30 --samples 20 --out resumed/other");
    output("train resumed/other --steps 0 --out resumed/net");
    for (line, cause) in [
        ("selfplay --resume --out resumed/shard", "games on 5×5 for 2, not 9×9 for 2"),
        ("selfplay --resume --out resumed/net", "not a whole shard"),
        ("train resumed/shard resumed/other --out resumed/no", "games on 7×7 for 2, not 5×5 for 2"),
        ("train resumed/shard --hidden 200 --out resumed/no", "a multiple"),
        ("engine --players 4 --network resumed/net", "not for 4 players"),
    ] {
        let (code, _, errors) = run(line, b"");
        assert!(code == 2 && errors.contains(cause), "{line}: {errors}");
    }
}

#[test]
fn learning_goes_on_from_its_folder_as_if_it_had_never_stopped() {
    let learn = |folder: &str, generations: u32| {
        let flags = "--size 5 --players 4 --samples 40 --rate 0.5 --nodes 30 --seed 1 --threads 2";
        output(&format!("learn {folder} {flags} --generations {generations}"))
    };
    let [stopped, whole] = ["stopped", "whole"].map(fresh_folder);
    learn("stopped", 1);
    let resumed = learn("stopped", 2);
    assert!(resumed.contains("5x5-4.002.net") && !resumed.contains("001.net"), "{resumed}");
    learn("whole", 2);
    let read = |folder: &std::path::Path, name| std::fs::read(folder.join(name)).unwrap();
    assert!(read(&stopped, "5x5-4.002.net") == read(&whole, "5x5-4.002.net"));
    assert!(read(&whole, "5x5-4.001.net") != read(&whole, "5x5-4.002.net"));
}

#[test]
fn calibration_changes_the_chances_shown_and_no_move() {
    fresh_folder("calibrated");
    let table = output("calibrate --size 7 --games 4 --nodes 50 --out calibrated/net");
    assert!(table.contains("positions, given") && !table.contains("by 1.00"), "{table}");
    let [before, after] = ["", "--network calibrated/net"].map(|flag| {
        let answer =
            run(&format!("engine --size 7 --seed 1 {flag}"), b"position d2 c7 d3\ngo nodes 300\n")
                .1;
        let (chances, moves) = answer.split_once("chances").unwrap().1.split_once("line").unwrap();
        (chances.to_owned(), moves.to_owned())
    });
    assert!(before.0 != after.0 && before.1 == after.1, "{before:?} {after:?}");
}

#[test]
#[cfg(unix)]
fn an_endless_file_is_refused_at_once() {
    for line in ["engine --network /dev/zero", "train /dev/zero --out endless.net"] {
        let (code, _, errors) = run(line, b"");
        assert!(code == 2 && errors.contains("it is not a whole"), "{line}: {errors}");
    }
}

#[test]
fn a_long_perft_says_what_it_will_cost() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};
    let mut command = Command::new(PARLOUR);
    let mut child =
        command.args(["quoridor", "perft", "30"]).stderr(Stdio::piped()).spawn().unwrap();
    let note = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(note.unwrap().unwrap().contains(" years"));
    assert_eq!(run("perft 2", b""), (0, "16677\n".to_owned(), String::new()));
}

#[test]
fn shadow_plays_a_match_and_follows_a_level() {
    assert!(output("match --a shadow:900 --b shadow --size 5 --games 2").contains("1 and 1 count"));
    let settled = output("settle --level level1 --size 5 --games 4");
    assert!(
        settled.starts_with("Settling: ") && settled.contains("The next 4 games: Shadow scored")
    );
}

#[test]
fn bad_input_exits_with_two_and_one_line() {
    let other_game = format!("match --a classic --b \"'{PARLOUR}' quoridor engine\" --size 5");
    for (line, cause) in [
        ("moves --size 8", "odd number"),
        ("moves e2 e8 e4", "player 1’s move 2, “e4”: e4 is too far"),
        ("perft deep", "invalid value"),
        ("solve --nodes 1000", "hold 20, and 1000 positions were not enough"),
        ("solve --size 13", "and the limit on this board is 1"),
        ("engine --level 7", "level1"),
        ("engine --level shadow:9000", "from 300 to 3000, not “9000”"),
        ("engine --level level2:900", "only shadow takes a rating"),
        ("match --a shadow:high --b classic", "from 300 to 3000, not “high”"),
        ("settle --level level6", "level1 to level5"),
        ("rate --release no-such-parlour", "cannot start"),
        ("engine --network missing.net", "cannot read missing.net"),
        ("match --a classic --b no-such-engine", "engine B: cannot start"),
        ("match --a classic --b classic --sprt 5,0", "the lower first"),
        (&other_game, "the match's setup"),
    ] {
        let (code, output, errors) = run(line, b"");
        assert_eq!((code, output.as_str(), errors.lines().count()), (2, "", 1), "{line}");
        assert!(errors.contains(cause), "{line}: {errors}");
    }
}
