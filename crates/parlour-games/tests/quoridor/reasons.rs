//! The coach's sentences, read back clause by clause and checked against the plain rules.

use std::collections::BTreeSet;

use parlour_games::Chance;
use parlour_games::quoridor::coach::{Case, Explanation};
use parlour_games::quoridor::{Engine, Insight, Limit, Line, Move, Position, Square};
use parlour_games::session::{Game, Keys, Outcome, Record};

use crate::{plain, step};

/// Says whether a clause is true, given the words that stood for its `_`s.
type Check = fn(&mut Reader, &[&str]) -> bool;

/// Every clause that the coach may utter. One that is not here fails the test.
const CLAUSES: &[(&str, Check)] = &[
    ("_ can play _ which", |it, w| it.plays(w[0], w[1]) && matches!(step(w[1]), Move::Fence(_))),
    ("_ can jump to _ which", |it, w| it.plays(w[0], w[1]) && it.has_jumped()),
    ("_ can reach the goal at _", |it, w| it.plays(w[0], w[1]) && it.is_won_by(w[0])),
    ("shuts the way from _ to _ and lengthens _ route from _ to _ step", |it, w| {
        let (way, route) = ([square(w[0]), square(w[1])], it.before.route(seat(w[2])));
        route.windows(2).any(|pair| pair == way)
            && !plain::is_open(&it.now, way[0], way[1])
            && it.change(&w[2..]).is_lt()
    }),
    ("lengthens _ route from _ to _ step", |it, w| it.change(w).is_lt()),
    ("shortens _ route from _ to _ step", |it, w| it.change(w).is_gt()),
    ("_ own goes from _ to _", |it, w| seat(w[0]) == it.own && it.change(w).is_lt()),
    ("lengthens no route", |it, _| (0..it.now.players()).all(|seat| it.added(seat) == 0)),
    ("slows no rival yet", |it, _| {
        (0..it.now.players()).all(|seat| seat == it.own || it.added(seat) == 0)
    }),
    ("comes no nearer the goal for now", |it, _| it.added(it.own) >= 0),
    ("is a jump that", |it, _| it.has_jumped()),
    ("and leaves _ _ fence against _ _", |it, w| it.holds(w[0], w[1]) && it.holds(w[2], w[3])),
    ("but leaves _ _ fence against _ _", |it, w| it.holds(w[0], w[1]) && it.holds(w[2], w[3])),
    ("leaves _ route at _ step and passes up _", |it, w| {
        distance(&it.now, seat(w[0])).to_string() == w[1] && step(w[2]) == it.better
    }),
    ("prepares _", |it, w| {
        let gains = |seat| cost(&it.before, w[0], seat) < cost(&it.now, w[0], seat);
        it.line.contains(&step(w[0])) && (0..it.now.players()).any(gains)
    }),
    ("adds _ step instead of _", |it, w| {
        let at = it.played_line.iter().rposition(|&step| step == it.line[it.reach - 1]).unwrap();
        let [before, after] = [at, at + 1].map(|at| distance(&it.played_after(at), it.own));
        [it.added(it.own), after - before].map(|it| it.to_string()) == w
            && it.added(it.own) < after - before
    }),
    ("In _ move this line leaves _", |it, w| {
        (1..w[0].parse().unwrap()).for_each(|_| it.advance());
        seat(w[1]) == it.own
    }),
    ("_ step ahead of _ while", |it, w| it.leads(w[1], w[0].parse().unwrap())),
    ("_ step behind _ while", |it, w| it.leads(w[1], -w[0].parse::<isize>().unwrap())),
    ("level with _ while", |it, w| it.leads(w[0], 0)),
    ("_ leaves _ _ step ahead", |it, w| it.would_lead(w, w[2].parse().unwrap())),
    ("_ leaves _ _ step behind", |it, w| it.would_lead(w, -w[2].parse::<isize>().unwrap())),
    ("_ leaves _ level", |it, w| it.would_lead(w, 0)),
    ("with _ more fence in hand", |it, w| {
        it.played_after(it.reach).fences_left(it.own) - it.now.fences_left(it.own)
            == w[0].parse::<u8>().unwrap()
    }),
    (
        "This line is no further ahead than that of _ yet: the search sees the gain later",
        |it, w| {
            assert_eq!(step(w[0]), it.played);
            (1..it.line.len().min(it.played_line.len())).for_each(|_| it.advance());
            let other = it.played_after(it.reach);
            let is_no_gain =
                |rival| margin(&it.now, it.own, rival) <= margin(&other, it.own, rival);
            (0..it.now.players()).filter(|&seat| seat != it.own).any(is_no_gain)
        },
    ),
    ("and saves the fence", |it, _| {
        matches!(it.played, Move::Fence(_)) && matches!(it.line[0], Move::Pawn(_))
    }),
    ("The race is then _ step for _ and _ for _ with _ to move", |it, w| it.race(w)),
    ("it is too late for _ which can no longer be placed", |it, w| {
        it.now.to_move() == it.own && step(w[0]) == it.better && it.now.play(it.better).is_err()
    }),
    ("it is too late for _ which would add nothing to _ route", |it, w| {
        step(w[0]) == it.better && cost(&it.now, w[0], seat(w[1])) == Some(0)
    }),
    ("guards _ route against _ a fence worth _ step", |it, w| {
        let (own, worth) = (seat(w[0]), w[2].parse().unwrap());
        let length = |cost| distance(&it.now, own) + cost;
        let is_less = |cost| length(cost) < distance(&it.before, own) + worth;
        cost(&it.before, w[1], own) == Some(worth) && cost(&it.now, w[1], own).is_none_or(is_less)
    }),
    ("It rules out _", |it, w| cost(&it.now, w[0], it.own).is_none()),
    ("Then _ would add nothing to _ route", |it, w| cost(&it.now, w[0], seat(w[1])) == Some(0)),
    ("Then _ would add only _ step to _ route", |it, w| {
        cost(&it.now, w[0], seat(w[2])) == w[1].parse().ok()
    }),
    ("It denies _ the jump to _", |it, w| {
        it.now.to_move() == seat(w[0]) && it.now.play(step(w[1])).is_err()
    }),
    ("reaches the goal", |it, _| it.now.outcome() == Some(Outcome::Won(it.own))),
    ("draws by repetition", |it, _| it.now.outcome() == Some(Outcome::Drawn)),
    ("It repeats the position a third time which is a draw", |it, _| it.now.occurrences() == 3),
    ("The line ends with _ pawn at the goal", |it, w| {
        (it.reach..it.line.len()).for_each(|_| it.advance());
        it.is_won_by(w[0])
    }),
    ("_ kept the one fence in hand", |it, w| it.has_kept(w[0], 1)),
    ("_ kept both fence in hand", |it, w| it.has_kept(w[0], 2)),
    ("_ kept all _ fence in hand", |it, w| {
        let number = ["three", "five", "six", "ten"].iter().position(|word| *word == w[1]);
        it.has_kept(w[0], number.map_or_else(|| w[1].parse().unwrap(), |at| [3, 5, 6, 10][at]))
    }),
    ("for the whole game", |it, _| it.record.outcome(it.record.steps().len()).is_some()),
    ("so far", |it, _| it.record.outcome(it.record.steps().len()).is_none()),
];

/// A place in a line, from which the next clause is read.
struct Reader<'a> {
    record: &'a Record<Position>,
    own: usize,
    /// The other side of the race that was last spoken of.
    rival: usize,
    start: &'a Position,
    played_line: &'a [Move],
    played: Move,
    better: Move,
    line: &'a [Move],
    reach: usize,
    before: Position,
    now: Position,
}

fn seat(word: &str) -> usize {
    usize::from(word.as_bytes()[1] - b'1')
}

fn square(word: &str) -> Square {
    let Move::Pawn(square) = step(word) else { panic!("{word} is no square") };
    square
}

fn distance(position: &Position, seat: usize) -> isize {
    plain::distance(position, &position.fences(), seat).unwrap() as isize
}

fn margin(position: &Position, seat: usize, rival: usize) -> isize {
    distance(position, rival) - distance(position, seat)
}

/// What a fence would add to a seat's route, if it fits and seals nobody off.
fn cost(position: &Position, word: &str, seat: usize) -> Option<isize> {
    let Move::Fence(fence) = step(word) else { panic!("{word} is no fence") };
    let mut fences = position.fences();
    fences.iter().all(|&other| !plain::clash(fence, other)).then(|| fences.push(fence))?;
    let lengths: Option<Vec<_>> =
        (0..position.players()).map(|seat| plain::distance(position, &fences, seat)).collect();
    Some(lengths?[seat] as isize - distance(position, seat))
}

impl Reader<'_> {
    fn advance(&mut self) {
        let next = self.now.play(self.line[self.reach]).unwrap();
        (self.before, self.reach) = (std::mem::replace(&mut self.now, next), self.reach + 1);
    }

    fn plays(&mut self, who: &str, word: &str) -> bool {
        self.advance();
        self.before.to_move() == seat(who) && self.line[self.reach - 1] == step(word)
    }

    fn played_after(&self, moves: usize) -> Position {
        self.played_line[..moves]
            .iter()
            .fold(self.start.clone(), |it, &step| it.play(step).unwrap())
    }

    fn leads(&mut self, rival: &str, steps: isize) -> bool {
        self.rival = seat(rival);
        margin(&self.now, self.own, self.rival) == steps
    }

    /// Whether the played line, after as many moves, has this lead, and that is the smaller.
    fn would_lead(&self, words: &[&str], steps: isize) -> bool {
        (step(words[0]), seat(words[1])) == (self.played, self.own)
            && margin(&self.played_after(self.reach), self.own, self.rival) == steps
            && margin(&self.now, self.own, self.rival) > steps
    }

    fn has_jumped(&self) -> bool {
        let [from, to] = [&self.before, &self.now].map(|it| it.pawn(self.before.to_move()));
        from.file.abs_diff(to.file) + from.rank.abs_diff(to.rank) == 2
    }

    fn is_won_by(&self, who: &str) -> bool {
        distance(&self.now, seat(who)) == 0
    }

    fn added(&self, seat: usize) -> isize {
        distance(&self.now, seat) - distance(&self.before, seat)
    }

    /// How a route's two lengths compare, or `Equal` if either is wrong.
    fn change(&self, words: &[&str]) -> std::cmp::Ordering {
        let lengths = [&self.before, &self.now].map(|it| distance(it, seat(words[0])));
        let is_right = lengths.map(|length| length.to_string()) == words[1..];
        if is_right { lengths[0].cmp(&lengths[1]) } else { std::cmp::Ordering::Equal }
    }

    fn holds(&self, who: &str, fences: &str) -> bool {
        self.now.fences_left(seat(who)).to_string() == fences
    }

    fn race(&mut self, words: &[&str]) -> bool {
        self.rival = seat(words[3]);
        let needs = |steps: &str, who| distance(&self.now, seat(who)).to_string() == steps;
        needs(words[0], words[1])
            && needs(words[2], words[3])
            && self.now.to_move() == seat(words[4])
    }

    fn has_kept(&self, who: &str, fences: u8) -> bool {
        let hand = |ply| self.record.position(ply).fences_left(seat(who));
        hand(0) == fences && hand(self.record.steps().len()) == fences
    }

    /// Starts after the line's first move, and notes each kind of clause that it meets.
    fn read(mut self, sentence: &str, seen: &mut BTreeSet<&'static str>) {
        self.advance();
        let plain_text = sentence.replace("Player ", "P").replace(['.', '(', ')'], "");
        let plain_text =
            plain_text.replace("You have kept", "You kept").replace(" has kept", " kept");
        let word = |word| match word {
            "you" | "You" | "your" => "P1",
            "steps" => "step",
            "moves" => "move",
            "fences" => "fence",
            _ => word,
        };
        let mut text = plain_text.as_str();
        if let Some((between, rest)) =
            text.strip_prefix("After ").and_then(|it| it.split_once(", "))
        {
            for word in between.split(' ') {
                assert_eq!(self.line[self.reach], step(word), "{sentence}");
                self.advance();
            }
            text = rest;
        }
        let text =
            text.trim_start_matches("Now ").trim_start_matches(&format!("{} ", self.line[0]));
        let words: Vec<&str> = text.split(' ').map(|it| word(it.trim_end_matches(','))).collect();
        let mut rest = words.as_slice();
        while !rest.is_empty() {
            let fits = |form: &str| {
                form.split(' ')
                    .enumerate()
                    .all(|(at, it)| rest.get(at).is_some_and(|&word| it == "_" || it == word))
            };
            let Some((form, check)) = CLAUSES.iter().find(|(form, _)| fits(form)) else {
                panic!("no check for {rest:?} in {sentence}");
            };
            let blanks = form.split(' ').zip(rest).filter(|(it, _)| *it == "_");
            let blanks: Vec<&str> = blanks.map(|(_, &word)| word).collect();
            assert!(check(&mut self, &blanks), "“{form}” is false in: {sentence}");
            seen.insert(form);
            rest = &rest[form.split(' ').count()..];
        }
    }
}

/// A sketch's routes must be walkable, a jump aside, and end at the goal.
fn check_sketch(Case { sketch, .. }: &Case, shown: &Position) {
    for trail in &sketch.trails {
        assert_eq!(trail.route[0], shown.pawn(trail.seat));
        assert!(plain::is_goal(shown, trail.seat, *trail.route.last().unwrap()));
        for pair in trail.route.windows(2) {
            let stride = pair[0].file.abs_diff(pair[1].file) + pair[0].rank.abs_diff(pair[1].rank);
            assert!(stride == 2 || plain::is_open(shown, pair[0], pair[1]), "{trail:?}");
        }
    }
}

fn check(
    record: &Record<Position>,
    ply: usize,
    insights: [&Insight; 2],
    seen: &mut BTreeSet<&'static str>,
) {
    let Some(Explanation { played, better }) =
        Explanation::new(record, Some(record.steps().len()), ply, insights)
    else {
        return;
    };
    let start = record.position(ply);
    check_sketch(&played, record.position(ply + 1));
    check_sketch(&better, start);
    for case in [&played, &better] {
        assert!(!case.sentences.is_empty());
        for sentence in &case.sentences {
            let reader = Reader {
                record,
                own: start.to_move(),
                rival: 0,
                start,
                played_line: played.line.moves(),
                played: record.steps()[ply],
                better: better.line.moves()[0],
                line: case.line.moves(),
                reach: 0,
                before: start.clone(),
                now: start.clone(),
            };
            reader.read(sentence, seen);
        }
    }
}

/// A move such as a beginner makes: mostly a step onward, or a fence near someone's route.
fn casual_move(position: &Position, may_fence: bool, chance: &mut Chance) -> Move {
    let (own, steps) = (position.to_move(), position.pawn_moves().into_iter().map(Move::Pawn));
    let route = position.route(chance.below(position.players()));
    let near = *chance.pick(&route).unwrap();
    let [file, rank] =
        [near.file, near.rank].map(|line| line.saturating_sub(chance.below(2) as u8));
    let fence = step(&format!("{}{}", Square { file, rank }, ['h', 'v'][chance.below(2)]));
    let chosen = match chance.below(10) {
        0..4 if may_fence && position.check(fence).is_ok() => Some(fence),
        4 => chance.pick(&steps.collect::<Vec<_>>()).copied(),
        _ => steps.min_by_key(|&it| position.play(it).unwrap().route_length(own)),
    };
    chosen.unwrap_or_else(|| position.legal_moves()[0])
}

/// Up to `length` casual moves, in which `pacifist` places no fence.
fn casual_line(
    start: &Position,
    length: usize,
    pacifist: Option<usize>,
    chance: &mut Chance,
) -> Vec<String> {
    let (mut position, mut words) = (start.clone(), Vec::new());
    while words.len() < length && position.outcome().is_none() {
        let step = casual_move(&position, Some(position.to_move()) != pacifist, chance);
        position = position.play(step).unwrap();
        words.push(step.to_string());
    }
    words
}

fn record(link: &str) -> Record<Position> {
    Record::from_keys(&Keys::parse(link).unwrap()).unwrap()
}

fn casual_game(keys: &str, pacifist: Option<usize>, chance: &mut Chance) -> Record<Position> {
    record(&format!(
        "{keys}&moves={}",
        casual_line(record(keys).end(), 50, pacifist, chance).join(",")
    ))
}

fn expecting(moves: Vec<String>) -> Insight {
    Insight { lines: vec![Line { moves, ..Line::default() }], ..Insight::default() }
}

fn line_of(moves: &str) -> Insight {
    expecting(moves.split_whitespace().map(str::to_owned).collect())
}

const BOARDS: [&str; 6] = [
    "size=5&seats=human,human",
    "size=7&seats=human,human",
    "size=9&seats=human,human",
    "size=13&seats=human,human",
    "size=7&seats=human,human,human,human",
    "size=9&seats=human,human,human,human",
];

#[test]
fn whatever_line_is_expected_every_claim_about_it_is_true() {
    let (mut chance, mut seen) = (Chance::new(14), BTreeSet::new());
    for (keys, pacifist) in BOARDS.iter().flat_map(|keys| [(keys, None), (keys, Some(0))]) {
        let game = casual_game(keys, pacifist, &mut chance);
        for ply in 0..game.steps().len() {
            let line = |ply| expecting(casual_line(game.position(ply), 7, None, &mut chance));
            let [before, after] = [ply, ply + 1].map(line);
            check(&game, ply, [&before, &after], &mut seen);
        }
    }
    // Casual play seldom comes to these.
    for (link, better, reply) in [
        ("seats=human,human&moves=e2,e8,e1,e9,e2,e8,e1,e9", "e7", ""),
        ("seats=human,human&moves=e2,e8,e1,e9,e2,e8,e1,e7", "e9", "e2"),
        ("seats=human,human&position=e8,a5//0,0/1&moves=d8", "e9", "a4"),
        ("seats=human,human&position=e4,e6//1,0/1&moves=e5", "d4", "e4"),
        ("seats=human,human&position=a7,i8/a7v,a5v/1,1/1&moves=a8", "a6h", "i7"),
        ("seats=human,human&position=e4,i9/c5h/1,1/1&moves=e5", "f4", "e5h"),
        ("seats=human,human&position=e2,e8//2,0/1&moves=e3", "d7v e7 e6h", "e7"),
        ("seats=human,human&position=e4,i9/c5h/1,1/1&moves=e5", "f4 e5h", "e5h"),
        ("seats=human,human&moves=e2", "e8h", "e8"),
        ("seats=human,human&moves=e2&resigned=1", "e8h", "e8"),
    ] {
        let game = record(link);
        check(&game, game.steps().len() - 1, [&line_of(better), &line_of(reply)], &mut seen);
    }
    let unseen: Vec<_> = CLAUSES.iter().map(|it| it.0).filter(|it| !seen.contains(it)).collect();
    assert_eq!(unseen, [""; 0], "a check that never runs proves nothing");
}

#[test]
fn every_claim_about_the_engines_own_lines_is_true() {
    let (mut chance, mut seen, mut engine) = (Chance::new(41), BTreeSet::new(), Engine::default());
    for keys in [BOARDS[0], BOARDS[2], BOARDS[5]] {
        let game = casual_game(keys, None, &mut chance);
        let search =
            |ply| engine.search(game.position(ply), Limit::Nodes(200), &mut chance, &|| 0.0);
        let insights: Vec<Insight> = (0..=game.steps().len()).map(search).collect();
        for (ply, pair) in insights.windows(2).enumerate() {
            check(&game, ply, [&pair[0], &pair[1]], &mut seen);
        }
    }
    assert!(seen.len() >= 8, "{seen:?}");
}

#[test]
fn walking_past_the_moment_for_a_fence_is_explained() {
    let game = record(
        "seats=human,level4&moves=e2,d9,e3,d8,e4,d5h,e5,d7,f5,f5h,g5,h5h,f5,e4v,f4,c7,f3,c6",
    );
    let insights = [&line_of("b6h f3h"), &line_of("c6 e3 c5 e4 d4v")];
    let Explanation { played, better } = Explanation::new(&game, Some(18), 16, insights).unwrap();
    assert_eq!(
        played.sentences,
        [
            "The race is then 9 steps for you and 6 for Surveyor, with Surveyor to move.",
            "After c6, it is too late for b6h, which would add nothing to Surveyor’s route.",
            "You have kept all ten fences in hand so far.",
        ]
    );
    assert_eq!(
        better.sentences,
        [
            "b6h shuts the way from c7 to c6 and lengthens Surveyor’s route from 6 to 8 steps (your own goes from 10 to 11).",
            "This line is no further ahead than that of f3 yet: the search sees the gain later."
        ]
    );
}
