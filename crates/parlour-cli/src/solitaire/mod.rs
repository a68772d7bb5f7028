//! `parlour solitaire`.

use std::io::{BufRead, Read, Write, stdin, stdout};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use parlour_games::solitaire::{Board, Finish, Position, Solver, Verdict, write_book, write_moves};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Decide each position on standard input: `yes` and the moves, `no`, or `unknown`
    Solve {
        /// english, french, wiegleb, diamond or triangle
        #[arg(long, value_name = "NAME", default_value = "english")]
        board: String,
        /// Where the last ball must stand, or `any` [default: the board's usual finish]
        #[arg(long, value_name = "HOLE")]
        finish: Option<String>,
        /// How long to search each position before answering `unknown`
        #[arg(long, default_value = "30", value_parser = seconds)]
        seconds: Duration,
    },
    /// Work out the opening book that the solver ships for a board
    Book {
        /// english or french
        board: String,
        /// The file to write
        file: PathBuf,
    },
}

pub(crate) fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Solve { board, finish, seconds } => {
            let board = Board::named(&board)?;
            let finish = finish.map(|text| Finish::parse(board, &text)).transpose()?;
            solve(board, finish.unwrap_or(Position::usual(board).finish()), seconds)
        }
        Command::Book { board, file } => {
            let (board, bar) = (Board::named(&board)?, ProgressBar::no_length());
            let book = write_book(board, &mut |done, total| {
                bar.set_length(total as u64);
                bar.set_position(done as u64);
            });
            bar.finish_and_clear();
            let book = book.with_context(|| format!("the {} board has no book", board.name))?;
            std::fs::write(&file, book).with_context(|| format!("cannot write {}", file.display()))
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|number| Duration::try_from_secs_f64(number).ok());
    duration.ok_or("it must be a number of seconds, such as 2 or 0.5")
}

/// Answers line by line, so that another program can hold a conversation over pipes.
fn solve(board: &'static Board, finish: Finish, limit: Duration) -> anyhow::Result<()> {
    let mut solver = Solver::default();
    let mut number = 0;
    while let Some(line) = read_line().with_context(|| format!("line {}", number + 1))? {
        number += 1;
        if line.is_empty() {
            continue;
        }
        let position = Position::parse(board, &line).with_context(|| format!("line {number}"))?;
        let began = Instant::now();
        let words = match solver.solve(&position.with_finish(finish), &|| began.elapsed() >= limit)
        {
            Verdict::Winnable(jumps) => [vec!["yes".to_owned()], write_moves(&jumps)].concat(),
            Verdict::Lost => vec!["no".to_owned()],
            Verdict::Unknown => vec!["unknown".to_owned()],
        };
        writeln!(stdout(), "{}", words.join(" "))?;
    }
    Ok(())
}

/// The next line of standard input, without a byte order mark or the spaces around it.
fn read_line() -> anyhow::Result<Option<String>> {
    const LONGEST: usize = 10_000;
    let mut bytes = Vec::new();
    stdin().lock().take(LONGEST as u64 + 1).read_until(b'\n', &mut bytes)?;
    ensure!(bytes.len() <= LONGEST, "a line may hold at most 10,000 bytes");
    // Positions are ASCII, so dropping zero bytes and the mark reads UTF-16 as well.
    let text =
        bytes.strip_prefix(b"\xFF\xFE").or(bytes.strip_prefix(b"\xFE\xFF")).unwrap_or(&bytes);
    let line = String::from_utf8_lossy(text).replace(['\0', '\u{FEFF}'], "");
    Ok((!bytes.is_empty()).then(|| line.trim().to_owned()))
}
