//! `parlour quoridor match`: two engines, refereed.

mod openings;
mod player;
mod tally;

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Context, ensure};
use parlour_games::quoridor::{Move, Position, Setup};
use parlour_games::session::{Game, Outcome};
use parlour_games::text::{list, quote};

use super::level;
use super::moves::{legal_moves, replay};
use super::request::seconds;
use super::setup::SetupArgs;
use crate::terminal;
pub(super) use openings::Openings;
pub(super) use player::{PATIENCE, Player};
use tally::{Ending, Tally};

/// A game that lasts this many moves is called a draw.
pub(super) const LONGEST_GAME: usize = 1000;

#[derive(clap::Args)]
pub(crate) struct MatchArgs {
    /// The engine under test: a command, or the name of one of Parlour's own opponents
    #[arg(long, value_name = "COMMAND")]
    a: String,
    /// Its opponent, which with four players takes three seats
    #[arg(long, value_name = "COMMAND")]
    b: String,
    #[command(flatten)]
    setup: SetupArgs,
    /// Rounded up, so that A plays each opening from every seat
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The time for each move
    #[arg(long, value_name = "SECONDS", default_value = "0.1", value_parser = seconds)]
    time: f64,
    /// How far past its time an engine may go [default: half the time, and 0.02]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    margin: Option<f64>,
    /// Limit each move by nodes instead of time
    #[arg(long, value_name = "N", conflicts_with = "time", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Limit B alone by nodes
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    b_nodes: Option<u64>,
    /// Play every game from the starting position, with no random opening
    #[arg(long)]
    from_start: bool,
    /// Stop once it is clear which of two Elo gains A is nearer to, as in 0,20
    #[arg(long, value_name = "LOW,HIGH", value_parser = hypotheses, allow_hyphen_values = true)]
    sprt: Option<[f64; 2]>,
    /// Fixes the openings, and the choices of Parlour's own opponents
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

fn hypotheses(text: &str) -> anyhow::Result<[f64; 2]> {
    let elo = |word: &str| word.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
    let pair = text.split_once(',').and_then(|(low, high)| Some([elo(low)?, elo(high)?]));
    pair.filter(|[low, high]| low < high)
        .context("write two Elo gains within 1000, the lower first, as in 0,20")
}

/// One of the two engines, and its record.
struct Entrant {
    name: char,
    command: Vec<String>,
    /// `None` after a fault, until it is started again.
    player: Option<Player>,
    go: String,
    patience: Duration,
    times: Vec<Duration>,
    faults: u32,
}

impl Entrant {
    fn new(
        name: char,
        command: &str,
        nodes: Option<u64>,
        args: &MatchArgs,
        setup: &Setup,
    ) -> anyhow::Result<Self> {
        let command = if level::is_level(command) {
            level::read(command, setup)?;
            let program = std::env::current_exe()?.to_string_lossy().into_owned();
            let seed = (args.seed ^ u64::from(name) << 32).to_string();
            let words = [&program, "quoridor", "engine", "--level", command, "--seed", &seed];
            words.into_iter().map(String::from).chain(args.setup.flags()).collect()
        } else {
            shlex::split(command)
                .with_context(|| format!("{} has an unclosed quotation", quote(command)))?
        };
        let (go, patience) = match nodes {
            Some(nodes) => (format!("go nodes {nodes}"), Duration::from_secs(600)),
            None => (
                format!("go {}", args.time),
                Duration::from_secs_f64(args.time + args.margin.unwrap_or(args.time / 2.0 + 0.02)),
            ),
        };
        Ok(Self { name, command, player: None, go, patience, times: Vec::new(), faults: 0 })
    }

    /// Starts the engine unless it is running, and checks that it plays this game.
    fn wake(&mut self, setup: &Setup) -> anyhow::Result<()> {
        if self.player.is_none() {
            let player = self.player.insert(Player::start(&self.command)?);
            let (listed, _) = player.ask("legalmoves", "moves", PATIENCE)?;
            let mut listed: Vec<&str> = listed.split_whitespace().collect();
            listed.sort_unstable();
            let same = listed.join(" ") == legal_moves(&Position::start(setup));
            ensure!(
                same,
                "its opening moves are not this game's: give its command the match's setup"
            );
        }
        Ok(())
    }

    fn choose(
        &mut self,
        moves: &[String],
        position: &Position,
    ) -> anyhow::Result<(Move, Position)> {
        let player = self.player.as_mut().context("it has stopped")?;
        player.ask(format!("position {}", moves.join(" ")).trim_end(), "ready", PATIENCE)?;
        let (answer, time) = player.ask(&self.go, "bestmove", self.patience)?;
        self.times.push(time);
        let word = answer.split_whitespace().next().unwrap_or_default();
        let played = word.parse().and_then(|step| Ok((step, position.play(step)?)));
        played.with_context(|| format!("it played {}", quote(word)))
    }

    fn mean_ms(&self) -> f64 {
        self.times.iter().sum::<Duration>().as_secs_f64() * 1000.0 / self.times.len().max(1) as f64
    }

    fn summary(&self) -> String {
        let longest = self.times.iter().max().map_or(0.0, |time| time.as_secs_f64() * 1000.0);
        format!(
            "{}: {:.1} ms a move, at most {longest:.1}; faults: {}",
            self.name,
            self.mean_ms(),
            self.faults
        )
    }
}

pub(super) fn run(args: &MatchArgs) -> anyhow::Result<()> {
    let setup = args.setup.read()?;
    let players = setup.players();
    let mut entrants = [
        Entrant::new('A', &args.a, args.nodes, args, &setup)?,
        Entrant::new('B', &args.b, args.b_nodes.or(args.nodes), args, &setup)?,
    ];
    let (mut openings, mut tally) = (Openings::new(&setup, args.seed), Tally::new(players));
    let (mut counted, mut distinct) = (vec![0; players], HashSet::new());
    for round in 0..(args.games as usize).div_ceil(players) {
        let opening = if args.from_start { Vec::new() } else { openings.next() };
        let opening: Vec<String> = opening.iter().map(Move::to_string).collect();
        let mut endings = Vec::new();
        for (seat, games) in counted.iter_mut().enumerate() {
            for entrant in &mut entrants {
                entrant.wake(&setup).with_context(|| format!("engine {}", entrant.name))?;
            }
            let mut moves = opening.clone();
            let ending = play(&mut entrants, seat, replay(&setup, &opening.join(" "))?, &mut moves);
            // A's own fault must not flatter it, and nor must B's.
            let (ending, result) = match ending {
                Ok(Ending::Win) => (Some(Ending::Win), "A won".to_owned()),
                Ok(Ending::Draw) => (Some(Ending::Draw), "drawn".to_owned()),
                Ok(Ending::Loss) => (Some(Ending::Loss), "B won".to_owned()),
                Err(('A', fault)) => {
                    (Some(Ending::Loss), format!("B won by A's fault ({fault:#})"))
                }
                Err((_, fault)) => (None, format!("set apart for B's fault ({fault:#})")),
            };
            endings.extend(ending);
            *games += usize::from(ending.is_some());
            distinct.insert((seat, moves.clone()));
            let number = round * players + seat + 1;
            terminal::print(format!(
                "Game {number}, A in seat {}, {result}: {}",
                seat + 1,
                moves.join(" ")
            ))?;
        }
        tally.add(endings);
        if args.sprt.is_some_and(|gains| tally.evidence(gains).abs() >= Tally::SPRT_BOUND) {
            break;
        }
    }
    let [a, b] = &entrants;
    terminal::print(format!("{}\n{}", a.summary(), b.summary()))?;
    if a.go == b.go && args.nodes.is_none() && a.mean_ms() > 1.1 * b.mean_ms() {
        terminal::print("Note: A used over a tenth more time a move than B")?;
    }
    let (counted, distinct) = (list(counted, "and"), distinct.len());
    terminal::print(format!(
        "Games: {counted} count, by A's seat; {distinct} distinct were played\n{tally}"
    ))?;
    if let Some(gains @ [low, high]) = args.sprt {
        let verdict = match tally.evidence(gains) {
            ratio if ratio >= Tally::SPRT_BOUND => format!("accepts {high:+} Elo"),
            ratio if ratio <= -Tally::SPRT_BOUND => format!("accepts {low:+} Elo"),
            _ => "undecided".to_owned(),
        };
        terminal::print(format!(
            "SPRT: {verdict}, log-likelihood ratio {:+.2}",
            tally.evidence(gains)
        ))?;
    }
    Ok(())
}

/// Plays a game out with A in `seat`. An illegal, late or missing move is an error, which
/// comes with the name of the engine at fault.
fn play(
    entrants: &mut [Entrant; 2],
    seat: usize,
    mut position: Position,
    moves: &mut Vec<String>,
) -> Result<Ending, (char, anyhow::Error)> {
    while position.outcome().is_none() && moves.len() < LONGEST_GAME {
        let entrant = &mut entrants[usize::from(position.to_move() != seat)];
        match entrant.choose(moves, &position) {
            Ok((step, next)) => {
                moves.push(step.to_string());
                position = next;
            }
            Err(fault) => {
                (entrant.player, entrant.faults) = (None, entrant.faults + 1);
                return Err((entrant.name, fault));
            }
        }
    }
    Ok(match position.outcome() {
        Some(Outcome::Won(winner)) if winner == seat => Ending::Win,
        Some(Outcome::Won(_)) => Ending::Loss,
        _ => Ending::Draw,
    })
}
