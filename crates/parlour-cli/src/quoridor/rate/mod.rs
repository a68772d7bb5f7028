//! `parlour quoridor rate`: a tournament on the usual board, and the numbers that follow from it.

mod contender;
mod elo;
pub(super) mod settle;

use std::time::Instant;

use anyhow::Context;
use parlour_games::Chance;
use parlour_games::quoridor::{Engine, Limit, Move, Position, Setup};
use parlour_games::session::{Game, Opponent};
use parlour_games::text::quote;

use super::arena::{Openings, Player};
use crate::terminal;
use contender::{Contender, Table};
use elo::{Estimate, Meeting, Trend};

/// The ratings are fitted afresh, and the players paired by them, this many times.
const ROUNDS: usize = 4;
/// The nodes of the first step towards full strength. Each next one has four times as many.
const FIRST_STEP: u64 = 250;
/// Players that spend more nodes than this on a move play fewer games.
const CHEAP: f64 = 300.0;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An earlier `parlour`, whose levels then fix the scale [default: the levels with no network do]
    #[arg(long, value_name = "PROGRAM")]
    release: Option<String>,
    /// The games of each pairing in each of four rounds. Slow players have fewer
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(2..=100_000))]
    games: u32,
    /// The most nodes that level 6 plays with. Its rating at a second a move is extrapolated
    #[arg(long, value_name = "N", default_value_t = 4000, value_parser = clap::value_parser!(u64).range(1000..=100_000_000))]
    nodes: u64,
    /// Fixes the openings and every random choice
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

struct Entrant {
    contender: Contender,
    /// Its rating as the tables have it, or roughly.
    guess: f64,
    is_pinned: bool,
    /// Roughly its nodes for a move.
    cost: f64,
}

/// The opponents that have a rating and do not play by the clock.
fn levels() -> impl Iterator<Item = (Opponent, f64)> {
    let ladder = Position::ladder(&Setup::default()).into_iter();
    let rated = ladder.filter_map(|(opponent, rating)| Some((opponent, f64::from(rating?))));
    rated.filter(|(opponent, _)| opponent.id != Engine::STRONGEST)
}

fn entrants(args: &Args) -> anyhow::Result<Vec<Entrant>> {
    let mut all = Vec::new();
    let mut enter =
        |contender, guess, is_pinned, cost| all.push(Entrant { contender, guess, is_pinned, cost });
    let mut top = 0.0;
    for (level, listed) in levels() {
        let nodes = Engine::learned_nodes(level);
        let cost = nodes.unwrap_or(0) as f64;
        let is_pinned = args.release.is_none() && !Engine::uses_network(level);
        enter(Contender::Level(level), listed, is_pinned, cost);
        if let Some(nodes) = nodes {
            enter(Contender::Altered(level, nodes.div_ceil(2)), listed - 150.0, false, cost / 2.0);
            enter(Contender::Altered(level, nodes * 2), listed + 150.0, false, cost * 2.0);
        }
        if let Some(program) = &args.release {
            let seed = args.seed.to_string();
            let words = [program, "quoridor", "engine", "--level", level.id, "--seed", &seed];
            let player = Player::start(&words.map(String::from))
                .with_context(|| format!("the release {}", quote(program)))?;
            enter(Contender::Released(level, player), listed, true, cost);
        }
        top = listed;
    }
    // The last notch spends about 2,500 nodes on a move, and each before it a quarter as many.
    let notches = Engine::SHADOW_RATINGS;
    for (notch, &rating) in notches.iter().enumerate() {
        let cost = 2500.0 / 4f64.powi((notches.len() - 1 - notch) as i32);
        enter(Contender::Shadow(notch), rating.into(), false, cost);
    }
    for step in (0..).take_while(|step| FIRST_STEP << (2 * step) <= args.nodes) {
        let nodes = FIRST_STEP << (2 * step);
        enter(Contender::Strongest(nodes), top + 300.0 * f64::from(step), false, nodes as f64);
    }
    Ok(all)
}

/// Each player meets the next above them. Each also meets the two nearest pinned players, so that errors
/// do not add up along the scale, and the dial is true against the levels themselves.
fn pairings(entrants: &[Entrant], estimates: &[Estimate]) -> Vec<[usize; 2]> {
    let rating = |player: usize| estimates[player].rating;
    let mut order: Vec<usize> = (0..entrants.len()).collect();
    order.sort_by(|&one, &other| rating(one).total_cmp(&rating(other)));
    let (mut pinned, free): (Vec<usize>, Vec<usize>) =
        order.into_iter().partition(|&player| entrants[player].is_pinned);
    let mut pairs: Vec<[usize; 2]> = free.windows(2).map(|pair| [pair[0], pair[1]]).collect();
    for &player in &free {
        let gap = |other: usize| (rating(other) - rating(player)).abs();
        pinned.sort_by(|&one, &other| gap(one).total_cmp(&gap(other)));
        let near = pinned.iter().take(2).filter(|&&other| gap(other) < 400.0);
        pairs.extend(near.map(|&other| [player, other]));
    }
    // Classic beats a hurried player far more often than its rating says, which would bend the dial.
    let classic = Position::opponents(&Setup::default())[0];
    let bends_dial = |one: usize, other: usize| {
        matches!(entrants[one].contender, Contender::Shadow(_))
            && matches!(entrants[other].contender,
                Contender::Level(it) | Contender::Released(it, _) if it == classic)
    };
    pairs.retain(|&[one, other]| !bends_dial(one, other) && !bends_dial(other, one));
    pairs
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let (setup, mut entrants) = (Setup::default(), entrants(args)?);
    let guesses: Vec<_> = entrants.iter().map(|it| (it.guess, it.is_pinned)).collect();
    let (mut table, mut openings) = (Table::new(args.seed), Openings::new(&setup, args.seed));
    let mut meetings = Vec::new();
    for round in 1..=ROUNDS {
        terminal::note(format!("Round {round} of {ROUNDS}"));
        // The site's games begin at the start, and a match's from an opening, so half do each.
        let opening = |pair| if pair % 2 == 0 { openings.next() } else { Vec::new() };
        let starts: Vec<Vec<Move>> = (0..args.games / 2).map(opening).collect();
        for players in pairings(&entrants, &elo::fit(&guesses, &meetings)) {
            let [one, other] = entrants.get_disjoint_mut(players)?;
            let share = (CHEAP / one.cost.max(other.cost)).powf(0.6).min(1.0);
            let mut meeting = Meeting { players, games: 0.0, points: 0.0 };
            for start in &starts[..(starts.len() as f64 * share).ceil() as usize] {
                for seat in 0..2 {
                    let contenders = [&mut one.contender, &mut other.contender];
                    meeting.points += table.play(contenders, seat, &setup, start)?;
                    meeting.games += 1.0;
                }
            }
            meetings.push(meeting);
        }
    }
    let estimates = elo::fit(&guesses, &meetings);
    let mut rows: Vec<_> = entrants.iter().zip(&estimates).enumerate().collect();
    rows.sort_by(|(_, (_, one)), (_, (_, other))| one.rating.total_cmp(&other.rating));
    terminal::print(format!("{:<26}{:>7}{:>8}{:>7}", "Player", "Rating", "95%", "Games"))?;
    for (player, (entrant, Estimate { rating, margin })) in rows {
        let played = meetings.iter().filter(|meeting| meeting.players.contains(&player));
        let games = played.fold(0.0, |games, meeting| games + meeting.games);
        let margin = if entrant.is_pinned { "pinned".to_owned() } else { format!("±{margin:.0}") };
        let name = entrant.contender.to_string();
        terminal::print(format!("{name:<26}{rating:>7.0}{margin:>8}{games:>7}"))?;
    }
    let rated: Vec<_> =
        entrants.iter().zip(&estimates).map(|(it, found)| (&it.contender, found.rating)).collect();
    let advice = [advise_levels(&rated), advise_dial(&rated), advise_strongest(&rated)];
    Ok(terminal::print(format!("\n{}", advice.join("\n")))?)
}

fn advise_levels(rated: &[(&Contender, f64)]) -> String {
    let advise = |(level, listed): (Opponent, f64)| {
        let own = Engine::learned_nodes(level)?;
        let tried = rated.iter().filter_map(|&(contender, rating)| match *contender {
            Contender::Level(it) if it == level => Some((own, rating)),
            Contender::Altered(it, nodes) if it == level => Some((nodes, rating)),
            _ => None,
        });
        let advice = match Trend::through(&tried.collect::<Vec<_>>()).nodes(listed) {
            None => "more games are needed".to_owned(),
            Some(nodes) if (nodes / own as f64).log2().abs() > 1.2 => {
                format!("Learned({:.0}), far from any tried, so rate again", nodes.ceil())
            }
            Some(nodes) => format!("Learned({nodes:.0})"),
        };
        Some(format!("thinker.rs, for {} to be {listed}: {advice}", level.id))
    };
    levels().filter_map(advise).collect::<Vec<_>>().join("\n")
}

fn advise_dial(rated: &[(&Contender, f64)]) -> String {
    let mut ratings: Vec<u16> = Vec::new();
    for (_, rating) in rated.iter().filter(|(it, _)| matches!(it, Contender::Shadow(_))) {
        let least = ratings.last().map_or(0, |last| last + 50);
        ratings.push(least.max((rating / 10.0).round() as u16 * 10));
    }
    format!("shadow.rs: RATINGS = {ratings:?}")
}

/// The only line that depends on the machine.
fn advise_strongest(rated: &[(&Contender, f64)]) -> String {
    let steps = rated.iter().filter_map(|&(contender, rating)| match *contender {
        Contender::Strongest(nodes) => Some((nodes, rating)),
        _ => None,
    });
    let (trend, start) = (Trend::through(&steps.collect::<Vec<_>>()), Instant::now());
    // With a fence fewer, the start is outside the book.
    let setup = Setup::new(9, 2, Some(9)).unwrap_or_default();
    let (position, clock) = (Position::start(&setup), || start.elapsed().as_secs_f64() * 1000.0);
    let nodes = Engine::default()
        .search(&position, Limit::Millis(1000.0), &mut Chance::new(0), &clock)
        .nodes;
    format!(
        "opponents.rs, for {}: at most {:.0}, if {:+.0} for each doubling holds to a second's {nodes} nodes",
        Engine::STRONGEST,
        trend.rating(nodes as f64),
        trend.per_doubling
    )
}
