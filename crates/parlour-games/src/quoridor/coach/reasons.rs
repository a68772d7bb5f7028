//! What a move allowed, and what the better one does.

use super::forecast::{Forecast, Turn, cost, most_telling, rival, worst_fence};
use super::sketch::Sketch;
use super::wording::{Names, lead, standing, steps};
use crate::quoridor::{Insight, Move, Position};
use crate::session::{Game, Outcome, Record, Review};
use crate::text::count;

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
        let length = (review.deciding() == Some(ply)).then_some(review.marks().len());
        Self::new(record, length, ply, [&before?.insight, &after?.insight])
    }

    /// Explains the step at `ply` from the searches before and after it, unless the first agrees
    /// with it. Given the game's `length`, it also remarks on fences that were never placed.
    pub fn new(
        record: &Record<Position>,
        length: Option<usize>,
        ply: usize,
        insights: [&Insight; 2],
    ) -> Option<Self> {
        let choice = Choice::new(record, ply, insights)?;
        let (names, threat, follow_up) =
            (Names::of(record), choice.threat(), choice.better.follow_up());
        let mut faults = choice.faults(&names, threat);
        if let Some(length) = length.filter(|_| choice.wanted_fence()) {
            let (seat, is_over) = (choice.seat, record.outcome(length).is_some());
            faults
                .extend(never_placed(record, length, seat).map(|it| names.kept(seat, it, is_over)));
        }
        let merits = choice.merits(&names, threat, follow_up);
        let Choice { played, better, rival, .. } = choice;
        let reach = if threat.is_some_and(|threat| threat.index == 1) { 2 } else { 1 };
        let punished = Sketch::new(&played, 1..reach, &played, 1..1, rival)
            .foreseeing(&played, threat.filter(|_| reach == 1));
        let improved =
            Sketch::new(&better, 0..1, &played, 0..1, rival).foreseeing(&better, follow_up);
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
    /// The one player whom both lines are measured against.
    rival: usize,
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
        better.moves.first().filter(|&&best| best != step)?;
        let seat = position.to_move();
        let rival = match played.end().outcome() {
            Some(Outcome::Won(winner)) if winner != seat => winner,
            _ => better.victim(0).unwrap_or_else(|| rival(position, seat)),
        };
        Some(Self { seat, rival, played, better })
    }

    /// The worst that is done to the mover after the played move, and not after the better one.
    pub(super) fn threat(&self) -> Option<Turn> {
        let Self { played, better, .. } = self;
        let comes_anyway = |turn: &Turn, worth: usize| {
            let (fence, placer) = (played.moves[turn.index], played.mover(turn.index));
            let is_open_anyway = turn.index < played.end().players()
                && matches!(fence, Move::Fence(_))
                && cost(&better.positions[1], placer, fence, self.seat) >= Some(worth);
            is_open_anyway
                || better.turns(false).any(|(other, other_worth)| {
                    better.moves[other.index] == played.moves[turn.index] && other_worth >= worth
                })
        };
        most_telling(played.turns(false).filter(|(turn, worth)| !comes_anyway(turn, *worth)))
    }

    fn faults(&self, names: &Names, threat: Option<Turn>) -> Vec<String> {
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
        let said = sentences.len() + dangers.iter().flatten().count();
        // A race that is being won is no fault.
        if said < MOST_SENTENCES && line.margin(1, self.seat, self.rival) <= 0 {
            sentences
                .push(format!("The race is then {}.", names.race(next, self.seat, self.rival)));
        }
        sentences.extend(dangers.into_iter().flatten());
        if sentences.is_empty() {
            sentences.push(self.omission(names));
        }
        sentences
    }

    /// For a move that does no harm, and whose fault is what it leaves undone.
    fn omission(&self, names: &Names) -> String {
        let Self { played, rival, .. } = self;
        let (step, whose) = (played.moves[0], names.whose(*rival));
        let length = steps(played.lengths(0, *rival).1);
        format!("{step} leaves {whose} route at {length}, and passes up {}.", self.better.moves[0])
    }

    /// Whether a step was played where a fence was better.
    pub(super) fn wanted_fence(&self) -> bool {
        matches!((self.played.moves[0], self.better.moves[0]), (Move::Pawn(_), Move::Fence(_)))
    }

    /// What the played move costs by itself.
    fn own_cost(&self, names: &Names) -> Option<String> {
        let (line, seat) = (&self.played, self.seat);
        let step = line.moves[0];
        let hands = || {
            format!(
                "leaves {} {}",
                names.who(seat),
                names.hands(&line.positions[1], seat, self.rival)
            )
        };
        Some(match (step, line.victim(0)) {
            (_, Some(victim)) if line.added(0, victim) >= line.added(0, seat) => {
                format!(
                    "{step} {}, but {}.",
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
        let guard = guard(names, line, 0).filter(|_| defence.is_none() && line.victim(0).is_none());
        let is_defensive = defence.is_some() || guard.is_some();
        let (from, to) = line.lengths(0, seat);
        let deed = match (step, line.victim(0)) {
            (_, Some(victim)) => self.both_changes(names, line, victim, true),
            (Move::Fence(_), None) => guard
                .or_else(|| self.preparation(follow_up?))
                .unwrap_or_else(|| "slows no rival yet".to_owned()),
            _ if line.gains_by_jump(0) => format!("is a jump that {}", names.change(line, 0, seat)),
            _ if to < from => names.change(line, 0, seat),
            _ => "comes no nearer the goal for now".to_owned(),
        };
        let saves = matches!((self.played.moves[0], step), (Move::Fence(_), Move::Pawn(_)));
        let mut sentences = Vec::from_iter(self.contrast(names));
        let is_shown = !sentences.is_empty() || is_defensive || saves;
        sentences
            .push(format!("{step} {deed}{}.", if saves { ", and saves the fence" } else { "" }));
        sentences.extend(defence);
        sentences.extend(follow_up.map(|turn| names.turn(line, turn, false)));
        if line.end().outcome() == Some(Outcome::Won(seat)) {
            sentences.push(format!("The line ends with {} pawn at the goal.", names.whose(seat)));
        } else if !is_shown && self.margins().is_some() {
            let played = self.played.moves[0];
            sentences.push(format!(
                "This line is no further ahead than that of {played} yet: the search sees the gain later."
            ));
        }
        sentences
    }

    /// "prepares c6h", if that later fence would do less without the better move.
    fn preparation(&self, Turn { index, seat }: Turn) -> Option<String> {
        let line = &self.better;
        let fence @ Move::Fence(_) = line.moves[index] else { return None };
        let [without, with] = [0, 1].map(|at| cost(&line.positions[at], self.seat, fence, seat));
        (without? < with?).then(|| format!("prepares {fence}"))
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
        let (better, worth) = (&self.better, self.played.added(index, self.seat));
        let comes_too = (1..better.moves.len())
            .find(|&at| better.moves[at] == step && better.mover(at) == attacker)
            .filter(|&at| better.added(at, self.seat) < worth);
        if let Some(at) = comes_too {
            let (lead, who) = (lead(better, at), names.who(attacker));
            let added = steps(better.added(at, self.seat));
            return Some(format!(
                "{lead} {who} can play {step}, which adds {added} instead of {worth}."
            ));
        }
        // A fence that comes later may cost something else by then.
        let is_at_once = index < next.players();
        let was_open = cost(&self.played.positions[1], attacker, step, self.seat).is_some();
        let whose = names.whose(self.seat);
        match cost(next, attacker, step, self.seat) {
            None if was_open => Some(format!("It rules out {step}.")),
            Some(added) if is_at_once && added < worth => {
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

    /// How many moves both lines have, and the mover's lead then in the better and in the played.
    fn margins(&self) -> Option<(usize, [isize; 2])> {
        let lines = [&self.better, &self.played];
        let length = self.better.moves.len().min(self.played.moves.len());
        let go_on = lines.iter().all(|line| line.positions[length].outcome().is_none());
        go_on.then(|| (length, lines.map(|line| line.margin(length, self.seat, self.rival))))
    }

    /// Both lines by one measure, if that shows the difference.
    fn contrast(&self, names: &Names) -> Option<String> {
        let (length, margins) = self.margins().filter(|(_, [better, played])| better > played)?;
        let [(better, link), (played, _)] = margins.map(standing);
        let hand = |line: &Forecast| line.positions[length].fences_left(self.seat);
        let spare = match hand(&self.played).saturating_sub(hand(&self.better)) {
            0 => String::new(),
            more => format!(" with {} in hand", count(more.into(), "more fence", "more fences")),
        };
        let (who, rival, step) =
            (names.who(self.seat), names.who(self.rival), self.played.moves[0]);
        Some(format!(
            "In {}, this line leaves {who} {better}{link} {rival}, while {step} leaves {who} \
             {played}{spare}.",
            count(length, "move", "moves")
        ))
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
