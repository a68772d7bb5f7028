//! What a move allowed, and what the better one does.

use super::forecast::{Forecast, Turn, cost, most_telling, rival, worst_fence};
use super::sketch::Sketch;
use super::wording::{Names, lead, steps};
use crate::quoridor::{Insight, Move, Position};
use crate::session::{Game, Outcome, Record, Review};

/// More would not be read.
const MOST_SENTENCES: usize = 3;

/// An error, set beside the move that the search prefers.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// The move that was played, and how it is punished.
    pub played: Case,
    /// The better move, and how play goes on.
    pub better: Case,
}

/// One of the two moves.
#[derive(Clone, Debug)]
pub struct Case {
    /// The move, and the play that is expected to follow.
    pub line: Forecast,
    /// What it does.
    pub sentences: Vec<String>,
    /// The same on the board: after the played move, but before the better one.
    pub sketch: Sketch,
}

impl Explanation {
    /// Explains the step at `ply`, if the review marks it as an error.
    pub fn of(review: &Review<Position>, record: &Record<Position>, ply: usize) -> Option<Self> {
        review.marks().get(ply).filter(|mark| mark.is_error())?;
        let [before, after] = [ply, ply + 1].map(|ply| review.judgement(ply));
        Self::new(record, review.marks().len(), ply, [&before?.insight, &after?.insight])
    }

    /// Explains the step at `ply` of a game of `length` steps, from the searches before and after
    /// it, unless the first agrees with it.
    pub fn new(
        record: &Record<Position>,
        length: usize,
        ply: usize,
        insights: [&Insight; 2],
    ) -> Option<Self> {
        let choice = Choice::new(record, ply, insights)?;
        let (names, threat, follow_up) =
            (Names::of(record), choice.threat(), choice.better.follow_up());
        let kept = never_placed(record, length, choice.seat).filter(|_| choice.wanted_fence());
        let mut faults = choice.faults(&names, threat, kept.is_some());
        let is_over = record.outcome(length).is_some();
        faults.extend(kept.map(|fences| names.kept(choice.seat, fences, is_over)));
        let merits = choice.merits(&names, threat, follow_up);
        let Choice { played, better, .. } = choice;
        let reach = |turn: Option<Turn>| turn.map_or(1, |turn| turn.index + 1);
        let punished = Sketch::new(&played, 1..reach(threat), &played, 1..1);
        let improved = Sketch::new(&better, 0..reach(follow_up), &played, 0..1);
        Some(Self {
            played: Case { line: played, sentences: faults, sketch: punished },
            better: Case { line: better, sentences: merits, sketch: improved },
        })
    }
}

/// A seat's fences, if it had some and placed none in the first `length` steps.
pub(super) fn never_placed(record: &Record<Position>, length: usize, seat: usize) -> Option<u8> {
    let fences = record.position(0).fences_left(seat);
    (fences > 0 && record.position(length).fences_left(seat) == fences).then_some(fences)
}

/// Two lines from one position, which differ in their first move.
pub(super) struct Choice {
    seat: usize,
    pub(super) played: Forecast,
    pub(super) better: Forecast,
}

impl Choice {
    pub(super) fn new(
        record: &Record<Position>,
        ply: usize,
        [before, after]: [&Insight; 2],
    ) -> Option<Self> {
        let (position, step) = (record.position(ply), *record.steps().get(ply)?);
        let better = Forecast::new(position, None, before);
        let played = Forecast::new(position, Some(step), after);
        (*better.moves.first()? != step).then(|| Self { seat: position.to_move(), played, better })
    }

    /// The worst that is done to the mover after the played move, and not after the better one.
    pub(super) fn threat(&self) -> Option<Turn> {
        let Self { played, better, .. } = self;
        let comes_anyway = |turn: &Turn, worth: usize| {
            better.turns(false).any(|(other, other_worth)| {
                better.moves[other.index] == played.moves[turn.index] && other_worth >= worth
            })
        };
        most_telling(played.turns(false).filter(|(turn, worth)| !comes_anyway(turn, *worth)))
    }

    fn faults(&self, names: &Names, threat: Option<Turn>, has_kept_all: bool) -> Vec<String> {
        let (line, next) = (&self.played, &self.played.positions[1]);
        if next.outcome() == Some(Outcome::Drawn) {
            return vec!["It repeats the position a third time, which is a draw.".to_owned()];
        }
        let mut sentences = Vec::from_iter(self.own_cost(names));
        let last = line.moves.len() - 1;
        match line.end().outcome() {
            Some(Outcome::Won(winner)) if winner != self.seat && last < next.players() => {
                let (lead, who, step) = (lead(line, last), names.who(winner), line.moves[last]);
                sentences.push(format!("{lead} {who} can reach the goal at {step}."));
                return sentences;
            }
            _ => {}
        }
        let sooner = self.missed_moment(names).or_else(|| self.shelter(names));
        // What lies far down the line is not worth a second sentence.
        let threat = threat.filter(|threat| sooner.is_none() || threat.index < 2 * next.players());
        let is_at_once = threat.is_some_and(|threat| threat.index < next.players());
        let mut dangers = [sooner, threat.map(|threat| names.turn(line, threat, true))];
        dangers.rotate_left(usize::from(is_at_once));
        if sentences.len() + dangers.iter().flatten().count() < MOST_SENTENCES {
            let race = names.race(next, self.seat, self.wanted_fence() && !has_kept_all);
            sentences.push(format!("The race is then {race}."));
        }
        sentences.extend(dangers.into_iter().flatten());
        sentences
    }

    /// Whether a step was played where a fence was better.
    fn wanted_fence(&self) -> bool {
        matches!((self.played.moves[0], self.better.moves[0]), (Move::Pawn(_), Move::Fence(_)))
    }

    /// What the played move costs by itself.
    fn own_cost(&self, names: &Names) -> Option<String> {
        let (line, seat) = (&self.played, self.seat);
        let step = line.moves[0];
        let hands =
            || format!("leaves {} {}", names.who(seat), names.hands(&line.positions[1], seat));
        Some(match (step, line.victim(0)) {
            (_, Some(victim)) if line.added(0, victim) >= line.added(0, seat) => {
                format!(
                    "{step} {}, and {}.",
                    self.both_changes(names, line, victim, false),
                    hands()
                )
            }
            _ if line.added(0, seat) > 0 => format!("{step} {}.", names.change(line, 0, seat)),
            (Move::Fence(_), _) => format!("{step} lengthens no route, and {}.", hands()),
            _ => return None,
        })
    }

    /// What a line's first move, a fence, does to its victim, and to its own player if anything.
    fn both_changes(&self, names: &Names, line: &Forecast, victim: usize, is_full: bool) -> String {
        let harm =
            if is_full { names.closure(line, 0, victim) } else { names.change(line, 0, victim) };
        match line.lengths(0, self.seat) {
            (from, to) if to > from => {
                format!("{harm} ({} own goes from {from} to {to})", names.whose(self.seat))
            }
            _ => harm,
        }
    }

    /// The better move is a fence that will not do a turn later.
    fn missed_moment(&self, names: &Names) -> Option<String> {
        let (fence @ Move::Fence(_), seat) = (self.better.moves[0], self.seat) else { return None };
        let round = self.played.end().players();
        let later = self.played.positions.get(round).filter(|later| later.outcome().is_none())?;
        let victim = self.better.victim(0);
        let why = match (cost(later, seat, fence, victim.unwrap_or(seat)), victim) {
            (None, _) if later.fences_left(seat) > 0 => "can no longer be placed".to_owned(),
            (Some(0), Some(victim)) => {
                format!("would add nothing to {} route", names.whose(victim))
            }
            _ => return None,
        };
        Some(format!("{} it is too late for {fence}, which {why}.", lead(&self.played, round)))
    }

    /// The reply is a fence that makes its own player's route safer.
    fn shelter(&self, names: &Names) -> Option<String> {
        let line = &self.played;
        let reply = *line.moves.get(1).filter(|_| line.added(1, self.seat) == 0)?;
        let guard = guard(names, line, 1)?;
        Some(format!("Now {} can play {reply}, which {guard}.", names.who(line.mover(1))))
    }

    fn merits(&self, names: &Names, threat: Option<Turn>, follow_up: Option<Turn>) -> Vec<String> {
        let (line, seat) = (&self.better, self.seat);
        let step = line.moves[0];
        match line.positions[1].outcome() {
            Some(Outcome::Drawn) => return vec![format!("{step} draws by repetition.")],
            Some(_) => return vec![format!("{step} reaches the goal.")],
            None => {}
        }
        let defence = threat.and_then(|threat| self.defence(names, threat));
        let (from, to) = line.lengths(0, seat);
        let deed = match (step, line.victim(0)) {
            (_, Some(victim)) => self.both_changes(names, line, victim, true),
            (Move::Fence(_), None) => guard(names, line, 0)
                .filter(|_| defence.is_none())
                .unwrap_or_else(|| "slows no other pawn yet".to_owned()),
            _ if line.gains_by_jump(0) => format!("is a jump that {}", names.change(line, 0, seat)),
            _ if to < from => names.change(line, 0, seat),
            _ => "comes no nearer the goal for now".to_owned(),
        };
        let saves = matches!((self.played.moves[0], step), (Move::Fence(_), Move::Pawn(_)));
        let mut sentences =
            vec![format!("{step} {deed}{}.", if saves { ", and saves the fence" } else { "" })];
        sentences.extend(defence);
        sentences.extend(follow_up.map(|turn| names.turn(line, turn, false)));
        if follow_up.is_none() {
            sentences.extend(self.upshot(names, sentences.len() == 1 && line.victim(0).is_none()));
        }
        sentences
    }

    /// How the better move meets what the played one allowed.
    fn defence(&self, names: &Names, Turn { index, .. }: Turn) -> Option<String> {
        let (step, attacker) = (self.played.moves[index], self.played.mover(index));
        let next = &self.better.positions[1];
        if matches!(step, Move::Pawn(_)) {
            let is_denied = index == 1 && next.check(step).is_err();
            return is_denied
                .then(|| format!("It denies {} the jump to {step}.", names.who(attacker)));
        }
        // A fence that comes later may cost something else by then.
        let is_at_once = index < next.players();
        let was_open = cost(&self.played.positions[1], attacker, step, self.seat).is_some();
        let whose = names.whose(self.seat);
        match cost(next, attacker, step, self.seat) {
            None if was_open => Some(format!("It rules out {step}.")),
            Some(added) if is_at_once && added < self.played.added(index, self.seat) => {
                let added = if added == 0 {
                    "nothing".to_owned()
                } else {
                    format!("only {}", steps(added))
                };
                Some(format!("Then {step} would add {added} to {whose} route."))
            }
            _ => None,
        }
    }

    /// How the better line ends, if that is visibly better than the other after as many moves.
    fn upshot(&self, names: &Names, is_needed: bool) -> Option<String> {
        let (Self { played, better, .. }, seat) = (self, self.seat);
        if better.end().outcome() == Some(Outcome::Won(seat)) {
            return Some(format!("The line ends with {} pawn at the goal.", names.whose(seat)));
        }
        let length = played.moves.len().min(better.moves.len());
        // The lead in steps, and in fences.
        let [(lead_in_steps, hand), (other_lead, other_hand)] = [better, played].map(|line| {
            let (position, rival) = (&line.positions[length], rival(&line.positions[length], seat));
            let steps =
                position.route_length(rival) as isize - position.route_length(seat) as isize;
            (
                steps,
                isize::from(position.fences_left(seat)) - isize::from(position.fences_left(rival)),
            )
        });
        let end = &better.positions[length];
        let is_telling = lead_in_steps + hand > other_lead + other_hand;
        (end.outcome().is_none() && (is_telling || is_needed)).then(|| {
            format!(
                "{} the race is {}.",
                lead(better, length),
                names.race(end, seat, hand > other_hand)
            )
        })
    }
}

/// "guards your route against e3h, worth 4 steps", if the fence at `index` lessens the most that
/// one other could add to its own player's route.
fn guard(names: &Names, line: &Forecast, index: usize) -> Option<String> {
    let (Move::Fence(_), seat) = (line.moves[index], line.mover(index)) else { return None };
    let (before, after) = (&line.positions[index], &line.positions[index + 1]);
    let (fence, length) = worst_fence(before, seat)?;
    let still = worst_fence(after, seat).map_or(after.route_length(seat), |(_, length)| length);
    let added = steps(length - before.route_length(seat));
    (still < length).then(|| {
        format!("guards {} route against {fence}, a fence worth {added}", names.whose(seat))
    })
}
