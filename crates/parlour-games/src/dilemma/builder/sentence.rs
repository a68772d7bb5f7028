//! A machine in words.

use super::{Design, Event, STARTING_POINTS};
use crate::dilemma::Strategy;
use crate::text::list;

/// A chance of cooperating as what a strategy does: "cooperates 2 times in 3".
pub fn how_often(cooperation: u8) -> String {
    let times = match cooperation {
        100.. => return "cooperates".to_owned(),
        50 => return "tosses a coin".to_owned(),
        0 => return "defects".to_owned(),
        90 => "9 times in 10",
        75 => "3 times in 4",
        67 => "2 times in 3",
        33 => "1 time in 3",
        25 => "1 time in 4",
        10 => "1 time in 10",
        _ => return format!("cooperates {cooperation}% of the time"),
    };
    format!("cooperates {times}")
}

fn condition(event: Event) -> String {
    let clause = |part: Event| match part.letters() {
        "C" => "they cooperate",
        "D" => "they defect",
        "CC" => "both cooperate",
        "CD" => "it is cheated",
        "DC" => "it gets away with cheating",
        _ => "both defect",
    };
    match event {
        Event::ANYTHING => "whatever happens".to_owned(),
        Event::SAME_CARDS => "if the cards match".to_owned(),
        Event::DIFFERENT_CARDS => "if the cards differ".to_owned(),
        _ => format!("if {}", list(event.parts().into_iter().map(clause), "or")),
    }
}

impl Design {
    /// The starting point that it is, if it is one of them unchanged.
    pub fn starting_point(&self) -> Option<Strategy> {
        STARTING_POINTS.into_iter().find(|one| one.machine().as_ref() == Some(self.machine()))
    }

    /// How it plays.
    pub fn sentence(&self) -> String {
        let reachable = self.reachable();
        let moods = || reachable.iter().map(|&mood| self.moods()[mood]);
        let opening = self.moods()[0];
        let first = how_often(opening.cooperation);
        if moods().all(|mood| mood.cooperation == opening.cooperation) {
            return format!("It {first}, whatever happens.");
        }
        if moods().all(|mood| mood.next == opening.next) {
            let odds = opening.next.map(|next| self.moods()[usize::from(next)].cooperation);
            let reply = |(odds, event)| format!("{} {}", how_often(odds), condition(event));
            let rest = match odds {
                [100, 0, 100, 0] => "copies their last card".to_owned(),
                _ => list(Event::grouping(odds).into_iter().map(reply), "and"),
            };
            return format!("It {first} first, then {rest}.");
        }
        let copying: Vec<usize> = reachable.iter().copied().filter(|&m| self.copies(m)).collect();
        let others = reachable.iter().filter(|mood| !copying.contains(mood));
        let mut clauses: Vec<String> = others.map(|&mood| self.clause(mood)).collect();
        if !copying.is_empty() {
            let names = list(copying.iter().map(|&mood| self.name_of(mood)), "or");
            clauses.push(format!("once {names}, it copies them from then on"));
        }
        format!("{}.", clauses.join("; "))
    }

    /// Whether this is one of two moods that play Tit for Tat between them, once they are reached.
    fn copies(&self, mood: usize) -> bool {
        let next = self.moods()[mood].next;
        let pair = next.map(|next| self.moods()[usize::from(next)]);
        next.contains(&(mood as u8))
            && !next.contains(&0)
            && pair.map(|mood| mood.cooperation) == [100, 0, 100, 0]
            && pair.iter().all(|mood| mood.next == next)
    }

    fn clause(&self, mood: usize) -> String {
        let (name, does) = (self.name_of(mood), how_often(self.moods()[mood].cooperation));
        let start = match mood {
            0 => format!("It starts {name}: it {does}"),
            _ => format!("when {name}, it {does}"),
        };
        let mut arrows = self.arrows(mood);
        arrows.retain(|&(next, _)| next != mood);
        let turn = |&(next, event): &(usize, Event)| {
            format!("{} {}", self.name_of(next), condition(event))
        };
        match arrows[..] {
            [] => format!("{start} for ever"),
            [(next, Event::ANYTHING)] => format!("{start}, then turns {}", self.name_of(next)),
            _ => format!("{start}, and turns {}", list(arrows.iter().map(turn), "or")),
        }
    }
}
