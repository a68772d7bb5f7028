//! A class's results, in the order that they are revealed.

use super::{Contest, Contestant};
use crate::dilemma::lab::{League, Standing, decimal, inert};
use crate::dilemma::{Entrant, Script};

/// How one row of the table did against another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meeting {
    /// The other's row.
    pub row: usize,
    /// The points a round that it earned against the other.
    pub earned: f64,
    /// What everyone who met the other earned, on average.
    pub usual: f64,
}

/// A played league, with what made it.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// What was played.
    pub contest: Contest,
    /// The table, best first.
    pub standings: Vec<Standing>,
    /// Each row's place among the contestants.
    pub places: Vec<usize>,
    /// The place of each contestant whose script was stopped or barred, and why it was.
    pub stopped: Vec<(usize, String)>,
}

impl Results {
    /// The results of `contest`, whose experiment gave `league`.
    pub fn new(contest: Contest, league: League) -> Self {
        let ids: Vec<String> = contest.experiment.entrants().iter().map(Entrant::id).collect();
        let place = |id: &String| ids.iter().position(|other| other == id).unwrap_or_default();
        let places = league.standings.iter().map(|row| place(&row.id)).collect();
        let stopped = league.stopped.into_iter().map(|one| (place(&one.id), one.reason));
        let barred = (ids.len()..contest.contestants.len())
            .map(|place| (place, "The rules allow no scripts.".to_owned()));
        let stopped = stopped.chain(barred).collect();
        Self { contest, standings: league.standings, places, stopped }
    }

    /// Who is in a row of the table.
    pub fn contestant(&self, row: usize) -> &Contestant {
        &self.contest.contestants[self.places[row]]
    }

    /// Points a round, to two places at most.
    pub fn points(&self, score: f64) -> String {
        decimal(score, self.contest.experiment.score_places().min(2))
    }

    /// How many rows at the top are still hidden at each step: all, the upper half, three, two, one
    /// and none. Those who share a rank are revealed together.
    pub fn steps(&self) -> Vec<usize> {
        let rows = self.standings.len();
        let mut steps = vec![rows];
        for wanted in [rows / 2, 3, 2, 1, 0] {
            let hidden =
                self.standings.get(wanted).map_or(rows, |first_shown| first_shown.rank - 1);
            if steps.last().is_some_and(|&last| hidden < last) {
                steps.push(hidden);
            }
        }
        steps
    }

    /// A row's games against each of the others, in the table's order.
    pub fn meetings(&self, row: usize) -> Vec<Meeting> {
        let meeting = |(other, earned): (usize, &Option<f64>)| {
            let all = self.standings.iter().filter_map(|standing| standing.against[other]);
            Some(Meeting { row: other, earned: (*earned)?, usual: mean(all)? })
        };
        self.standings[row].against.iter().enumerate().filter_map(meeting).collect()
    }

    /// The table for a spreadsheet, with a row for each stopped script too.
    pub fn to_csv(&self) -> String {
        let mut csv = "rank,pupil,strategy,from,points_per_round,cooperation_rate,wins,draws,losses,stopped\r\n".to_owned();
        // Every text is quoted, which spares the page the csv crate.
        let cell = |text: &str| {
            let doubled = inert(text).split('"').collect::<Vec<_>>().join("\"\"");
            format!("\"{doubled}\"")
        };
        let names = |place: usize| {
            let Contestant { name, strategy, origin } = &self.contest.contestants[place];
            [&**name, strategy.as_ref().map_or("", Script::name), origin].map(cell).join(",")
        };
        for (row, &place) in self.standings.iter().zip(&self.places) {
            let Standing { rank, wins, draws, losses, .. } = row;
            let [score, rate] = [row.score_per_round, row.cooperation_rate].map(|n| decimal(n, 6));
            csv += &format!("{rank},{},{score},{rate},{wins},{draws},{losses},\r\n", names(place));
        }
        for (place, reason) in &self.stopped {
            csv += &format!(",{},,,,,,{}\r\n", names(*place), cell(reason));
        }
        csv
    }
}

pub(super) fn mean(numbers: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = numbers.fold((0.0, 0.0), |(sum, count), n| (sum + n, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
