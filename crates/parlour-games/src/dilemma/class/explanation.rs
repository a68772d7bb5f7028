//! A class's results in words: each step of the reveal, what the table shows, and why a pupil
//! placed where they did.

use super::results::mean;
use super::{Meeting, Results};
use crate::dilemma::builder::Design;
use crate::dilemma::lab::{Standing, percent};
use crate::dilemma::{Card, Script};
use crate::text::{count, list};

const MOST_NAMED: usize = 3;
/// A longer account of the winner would crowd the other lessons off a projector.
const LONGEST_ACCOUNT: usize = 140;

fn ordinal(rank: usize) -> String {
    let ending = match (rank % 100, rank % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{rank}{ending}")
}

fn usual_card(standing: &Standing) -> Card {
    Card::defect_if(standing.cooperation_rate < 0.5)
}

impl Results {
    /// What to announce when this many rows at the top are still hidden.
    pub fn headline(&self, hidden: usize) -> String {
        let Some(top) = self.standings.get(hidden) else {
            let is_empty = self.standings.is_empty();
            return if is_empty { "Too few scripts could play." } else { "Who will win?" }.into();
        };
        if hidden > MOST_NAMED {
            return format!("{hidden} are still in the running.");
        }
        let sharing = self.standings.iter().filter(|row| row.rank == top.rank).count();
        let names = match sharing {
            ..=MOST_NAMED => {
                list((hidden..hidden + sharing).map(|row| &self.contestant(row).name), "and")
            }
            _ => format!("{sharing} strategies"),
        };
        let (place, points) = (ordinal(top.rank), self.points(top.score_per_round));
        match (hidden, sharing) {
            (0, 1) => format!("{names} wins, with {points} points a round."),
            (_, 1) => format!("{names} comes {place}, with {points} points a round."),
            _ => format!("{names} share {place} place, with {points} points a round."),
        }
    }

    /// What the whole table shows. The class predicted the winner's usual `card`, and that the
    /// contestant at the place `tip` would win.
    pub fn lessons(&self, card: Option<Card>, tip: Option<usize>) -> Vec<String> {
        let (rows, mut lessons) = (&self.standings, Vec::new());
        let [winner, second, ..] = &rows[..] else { return lessons };
        let winners = &rows[..self.winners()];
        let rate = mean(winners.iter().map(|row| row.cooperation_rate)).unwrap_or_default();
        let is_right = card.map(|card| card == Card::defect_if(rate < 0.5));
        let rate = percent(rate);
        let name = match winners.len() {
            1 => self.contestant(0).name.clone(),
            many => format!("the {many} winners"),
        };
        lessons.push(match is_right {
            Some(true) => format!("You predicted it: {name} cooperated {rate} of the time."),
            Some(false) => format!("Not as you predicted: {name} cooperated {rate} of the time."),
            None if winners.len() > 1 => format!("The winners cooperated {rate} of the time."),
            None => format!("{name} cooperated {rate} of the time."),
        });
        lessons.extend(self.why_the_top_is_so());
        if let Some(row) = self.places.iter().position(|&place| Some(place) == tip) {
            let (name, place) = (&self.contestant(row).name, ordinal(rows[row].rank));
            lessons.push(format!("You tipped {name}, who came {place}."));
        }
        let third = rows.len() / 3;
        if third > 1 && rows[third - 1].rank != rows[rows.len() - third].rank {
            let [top, bottom] = [&rows[..third], &rows[rows.len() - third..]].map(|rows| {
                percent(mean(rows.iter().map(|row| row.cooperation_rate)).unwrap_or_default())
            });
            lessons.push(format!(
                "The top {third} cooperated {top} of the time, and the bottom {third} did {bottom}."
            ));
        }
        let most_wins = (0..rows.len()).rev().max_by_key(|&row| rows[row].wins).unwrap_or_default();
        if rows[most_wins].rank > 1 {
            let (name, place) = (&self.contestant(most_wins).name, ordinal(rows[most_wins].rank));
            lessons.push(format!(
                "{name} beat the other side most often, yet came {place}: points count, and wins do not."
            ));
        }
        let margins = winner.margin.unwrap_or_default() + second.margin.unwrap_or_default();
        if second.rank > 1 && winner.score_per_round - second.score_per_round < margins / 2.0 {
            lessons
                .push("The top two are so close that other luck could change their order.".into());
        }
        lessons
    }

    /// How many share first place.
    pub fn winners(&self) -> usize {
        self.standings.iter().filter(|row| row.rank == 1).count()
    }

    fn why_the_top_is_so(&self) -> Option<String> {
        let winners = self.winners();
        let design = |row| self.contestant(row).strategy.as_ref()?.machine().map(Design::from);
        if self.contest.class.rules.rounds == 1 {
            Some("With one round there is no tomorrow: nobody can repay kindness or answer cheating.".into())
        } else if winners > 1 && self.standings.iter().all(|row| row.cooperation_rate == 1.0) {
            Some("Nobody defected first, so nobody had anything to answer, and all earned the same. One cheat, or one mistake, would show how they differ.".into())
        } else if winners > 1
            && (1..winners).all(|row| design(row) == design(0))
            && design(0).is_some()
        {
            Some("They tie because they handed in the same strategy.".into())
        } else if winners > 1 {
            Some("They tie because nothing in these games set them apart.".into())
        } else {
            let design = design(0)?;
            let likeness =
                design.starting_point().map(|one| format!("The winner plays as {}.", one.name()));
            let account = Some(design.sentence()).filter(|text| text.len() <= LONGEST_ACCOUNT);
            match (likeness, account) {
                (Some(likeness), Some(account)) => Some(format!("{likeness} {account}")),
                (likeness, account) => likeness.or(account),
            }
        }
    }

    /// Where a row's contestant came in an `earlier` league: its rank, and that as "2nd".
    pub fn place_in(&self, earlier: &Self, row: usize) -> Option<(usize, String)> {
        let name = &self.contestant(row).name;
        let row =
            (0..earlier.standings.len()).find(|&row| earlier.contestant(row).name == *name)?;
        let rank = earlier.standings[row].rank;
        Some((rank, ordinal(rank)))
    }

    /// Who has fallen furthest since an `earlier` league, if anyone has fallen.
    pub fn furthest_fall(&self, earlier: &Self) -> Option<String> {
        let falls = self.standings.iter().enumerate().filter_map(|(row, now)| {
            let (rank, was) = self.place_in(earlier, row)?;
            (now.rank > rank).then(|| (now.rank - rank, row, was))
        });
        let (_, row, was) = falls.max_by_key(|&(fall, ..)| fall)?;
        let (name, now) = (&self.contestant(row).name, ordinal(self.standings[row].rank));
        Some(format!("Under the new rules {name} fell furthest, from {was} to {now}."))
    }

    /// Why a row placed where it did.
    pub fn reasons(&self, row: usize) -> Vec<String> {
        let own = &self.standings[row];
        let average = mean(self.standings.iter().map(|row| row.score_per_round));
        let mut reasons = vec![format!(
            "It came {} of {}, with {} points a round. The average was {}.",
            ordinal(own.rank),
            self.standings.len(),
            self.points(own.score_per_round),
            self.points(average.unwrap_or_default()),
        )];
        let plays = |row| self.contestant(row).strategy.as_ref().map(Script::body);
        let (body, others) = (plays(row), (0..self.standings.len()).filter(|&other| other != row));
        let twins: Vec<usize> =
            others.filter(|&other| body.is_some() && plays(other) == body).collect();
        if !twins.is_empty() {
            let names = match twins.len() {
                ..=MOST_NAMED => list(twins.iter().map(|&twin| &self.contestant(twin).name), "and"),
                many => format!("{many} others"),
            };
            reasons
                .push(format!("{names} handed in the same strategy, so only luck can part you."));
        }
        let meetings = self.meetings(row);
        for (card, habit) in [(Card::Cooperate, "cooperated"), (Card::Defect, "defected")] {
            let group = || meetings.iter().filter(|m| usual_card(&self.standings[m.row]) == card);
            let means = mean(group().map(|m| m.earned)).zip(mean(group().map(|m| m.usual)));
            // A group of one would only repeat what is said of it by name.
            reasons.extend(means.filter(|_| group().count() > 1).map(|(earned, usual)| {
                format!(
                    "Against the {} strategies that mostly {habit}, it earned {} a round, where the class earned {}.",
                    group().count(),
                    self.points(earned),
                    self.points(usual),
                )
            }));
        }
        for (sign, change) in [(1.0, "gained"), (-1.0, "lost")] {
            reasons.extend(self.furthest_from_usual(row, sign).map(|meeting| {
                format!(
                    "It {change} most ground against {}: {} a round, where the class earned {}.",
                    self.contestant(meeting.row).name,
                    self.points(meeting.earned),
                    self.points(meeting.usual),
                )
            }));
        }
        reasons.push(format!(
            "It cooperated {} of the time. It won {}, drew {} and lost {}, but only points count.",
            percent(own.cooperation_rate),
            count(own.wins as usize, "game", "games"),
            own.draws,
            own.losses,
        ));
        reasons
    }

    /// The opponent whose games with a row say most about its place.
    pub fn telling_opponent(&self, row: usize) -> Option<usize> {
        let sign = if 2 * row < self.standings.len() { 1.0 } else { -1.0 };
        let meeting = self.furthest_from_usual(row, sign).or(self.meetings(row).first().copied());
        meeting.map(|meeting| meeting.row)
    }

    /// The meeting in which a row did most above what is usual, or with a `sign` of -1, below.
    fn furthest_from_usual(&self, row: usize, sign: f64) -> Option<Meeting> {
        let gap = |meeting: &Meeting| sign * (meeting.earned - meeting.usual);
        let mut meetings = self.meetings(row);
        meetings.retain(|m| gap(m) > 0.0 && self.points(m.earned) != self.points(m.usual));
        meetings.into_iter().reduce(|best, next| if gap(&next) > gap(&best) { next } else { best })
    }
}
