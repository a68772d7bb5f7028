use parlour_games::solitaire::{Board, Position};

use crate::{Ran, parlour};

fn solve(flags: &[&str], input: &str) -> Ran {
    parlour(["solitaire", "solve"].iter().chain(flags), input.as_bytes())
}

#[test]
fn it_agrees_with_every_reference_row_and_its_solutions_replay() {
    let table = include_str!("../../../../tests/reference/solitaire-english.tsv");
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let (code, answers, _) =
        solve(&[], &rows.iter().map(|row| row[0]).collect::<Vec<_>>().join("\n"));
    assert_eq!((code, answers.lines().count()), (0, rows.len()));
    for (row, answer) in rows.iter().zip(answers.lines()) {
        assert_eq!(answer.split(' ').next(), Some(row[2]), "{}", row[0]);
        if let Some(moves) = answer.strip_prefix("yes ") {
            let start = Position::parse(Board::named("english").unwrap(), row[0]).unwrap();
            assert!(start.after(&start.read_moves(moves).unwrap()).unwrap().is_won());
        }
    }
}

#[test]
fn it_takes_a_board_a_finish_and_text_from_any_editor() {
    let input = "\u{FEFF}./../.../..../oo...\r\n\r\n o/../.../..../.....\r\n";
    assert_eq!(solve(&["--board", "triangle"], input).1, "yes a5-c5\nyes\n");
    assert_eq!(solve(&["--board", "triangle", "--finish", "A1"], input).1, "no\nyes\n");
}

#[test]
fn bad_input_exits_with_two_and_one_line() {
    for (flags, input, cause) in [
        (&[][..], "\nooo/oo", "line 2: Row 2 of the position has 2 holes"),
        (&["--board", "dutch"], "", "The board must be english"),
        (&["--finish", "a1"], "", "The finish must be"),
        (&["--seconds", "soon"], "", "a number of seconds"),
    ] {
        let (code, _, error) = solve(flags, input);
        assert_eq!((code, error.lines().count()), (2, 1), "{error}");
        assert!(error.contains(cause), "{error}");
    }
}
