use super::{Solver, Verdict};
use crate::session::{CERTAIN, Effort, Judgement, Opponent, Thinker};
use crate::solitaire::{Insight, Jump, Position};
use crate::text::count;
use crate::{Chance, Clock};

const REVIEW_MS: f64 = 4_000.0;
const HINT_MS: f64 = 15_000.0;
/// The time for each jump, pass after pass, so that easy jumps do not wait for hard ones.
const PASSES_MS: [f64; 3] = [0.0, 500.0, 5_000.0];

impl Thinker for Solver {
    type Game = Position;

    fn choose(&mut self, _: &Position, _: Opponent, _: &mut Chance, _: &dyn Clock) -> Option<Jump> {
        None
    }

    fn judge(
        &mut self,
        position: &Position,
        effort: Effort,
        clock: &dyn Clock,
        report: &mut dyn FnMut(Judgement<Insight>),
    ) -> Judgement<Insight> {
        let limit_ms = if effort == Effort::Review { REVIEW_MS } else { HINT_MS };
        let mut judgement = match self.solve_within(position, limit_ms, clock) {
            Verdict::Winnable(solution) => winnable(position, solution),
            Verdict::Lost => self.lost(position),
            Verdict::Unknown => unknown(),
        };
        if effort == Effort::Analysis {
            self.sort_jumps(position, &mut judgement, clock, report);
        }
        judgement
    }
}

impl Solver {
    fn solve_within(&mut self, position: &Position, limit_ms: f64, clock: &dyn Clock) -> Verdict {
        let deadline = clock.now_ms() + limit_ms;
        self.solve(position, &|| clock.now_ms() >= deadline)
    }

    fn lost(&mut self, position: &Position) -> Judgement<Insight> {
        let search = self.search_for(position);
        let line = search.last_stand(search.layout.balls(position), 64);
        let mut reason = position.ruled_out().unwrap_or_else(|| {
            format!("This position is lost: no order of jumps ends in {}.", position.aim())
        });
        if let Some(jump) = line.first() {
            let left = count(position.ball_count() - line.len(), "ball", "balls");
            reason += &format!(" The best found gets down to {left}, starting with {jump}.");
        }
        let insight = Insight { fatal: position.jumps().collect(), ..Insight::default() };
        Judgement { chances: vec![0], best: line.first().map(Jump::to_string), reason, insight }
    }

    /// Finds each legal jump safe or fatal, as far as time allows.
    fn sort_jumps(
        &mut self,
        position: &Position,
        judgement: &mut Judgement<Insight>,
        clock: &dyn Clock,
        report: &mut dyn FnMut(Judgement<Insight>),
    ) {
        let jumps = || position.jumps().filter_map(|jump| Some((jump, position.jump(jump).ok()?)));
        report(judgement.clone());
        for (limit_ms, (jump, next)) in
            PASSES_MS.iter().flat_map(|&ms| jumps().map(move |j| (ms, j)))
        {
            if judgement.insight.safe.contains(&jump) || judgement.insight.fatal.contains(&jump) {
                continue;
            }
            match self.solve_within(&next, limit_ms, clock) {
                Verdict::Winnable(rest) if judgement.chances.is_empty() => {
                    let fatal = std::mem::take(&mut judgement.insight.fatal);
                    *judgement = winnable(position, [vec![jump], rest].concat());
                    judgement.insight.fatal = fatal;
                }
                Verdict::Winnable(_) => judgement.insight.safe.push(jump),
                Verdict::Lost => judgement.insight.fatal.push(jump),
                Verdict::Unknown => continue,
            }
            if judgement.insight.fatal.len() == position.jumps().count() {
                *judgement = self.lost(position);
            }
            report(judgement.clone());
        }
    }
}

fn winnable(position: &Position, solution: Vec<Jump>) -> Judgement<Insight> {
    let (best, aim) = (solution.first().copied(), position.aim());
    let reason = match solution[..] {
        [] => "The puzzle is solved.".to_owned(),
        [jump] => format!("Jump {jump}: that leaves {aim}, and wins."),
        [jump, ref rest @ ..] => format!(
            "Jump {jump}. From there you can still finish with {aim}, in {}.",
            count(rest.len(), "more jump", "more jumps")
        ),
    };
    let insight = Insight { solution, safe: best.into_iter().collect(), fatal: Vec::new() };
    Judgement { chances: vec![CERTAIN], best: best.map(String::from), reason, insight }
}

fn unknown() -> Judgement<Insight> {
    let reason = "Unknown: the solver found no win in its time, and no proof that there is none. \
                  Positions with fewer balls are quicker to decide.";
    Judgement { reason: reason.to_owned(), ..Judgement::default() }
}
