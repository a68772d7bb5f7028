//! `parlour quoridor book`.

use std::fs::OpenOptions;
use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::ProgressBar;
use parlour_games::quoridor::training::{Book, next_book_line};
use parlour_games::quoridor::{Engine, Setup};

use super::read_network;
use crate::files::{self, cannot_write};
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The book to add to, or to begin. A run that was stopped goes on from what is there
    file: PathBuf,
    /// Stop once the book holds this many positions
    #[arg(long, value_name = "N", default_value_t = 200)]
    positions: usize,
    /// The nodes searched for each
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    nodes: u64,
    /// The network that searches [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

const MOST_BYTES: usize = 4 << 20;

pub(crate) fn run(Args { file, positions, nodes, network }: &Args) -> Result<()> {
    let network = read_network(network.as_deref(), &Setup::default())?;
    let mut engine = network.as_ref().map(Engine::with_network).unwrap_or_default();
    let read = |source: &mut dyn Read| {
        let text = String::from_utf8(files::take(source, MOST_BYTES)?).context("it is not text")?;
        parse(&text)?;
        ensure!(text.is_empty() || text.ends_with('\n'), "its last line is cut short");
        Ok(text)
    };
    let mut text = if file.exists() { files::read(file, read)? } else { String::new() };
    let opened = OpenOptions::new().append(true).create(true).open(file);
    let mut output = opened.with_context(|| cannot_write(file))?;
    let progress = ProgressBar::new(*positions as u64).with_position(text.lines().count() as u64);
    while text.lines().count() < *positions
        && let Some(line) = next_book_line(&parse(&text)?, &mut engine, *nodes)
    {
        output.write_all(line.as_bytes()).with_context(|| cannot_write(file))?;
        text.push_str(&line);
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(terminal::print(format!("the book holds {} positions", text.lines().count()))?)
}

fn parse(text: &str) -> Result<Book> {
    Book::read(text).map_err(|line| anyhow!("line {line} is not a position with legal choices"))
}
