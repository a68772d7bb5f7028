//! The games between two entrants: the one loop behind every score, total and replay.

use serde::{Deserialize, Serialize};

use super::{Experiment, Progress, Stopped};
use crate::Chance;
use crate::dilemma::built_in::BuiltInPlayer;
use crate::dilemma::player::Side;
use crate::dilemma::{Card, Entrant, Fault, Host, Player, Setting};
use crate::text::stable_hash;

/// A long game is played in stretches of this many rounds, with a report of progress after each.
const STRETCH: u32 = 1_024;

/// Watches a pairing's games. Sides are in the order that the caller gave them.
pub(super) trait Observer {
    /// Whether it needs to see the rounds, and not only how each game ended.
    const WATCHES_ROUNDS: bool = true;

    /// One round's cards as they landed, and which of them were misplayed.
    #[inline(always)]
    fn round(&mut self, _cards: [Card; 2], _slips: [bool; 2]) {}

    /// Comes now and then in a long game, which a slow script can make very long.
    fn report_progress(&mut self);

    /// The end of a game, with its count of CC, CD, DC and DD rounds.
    fn game(&mut self, outcomes: [u32; 4]);
}

/// A side, the round that it was in, and its script's fault.
type Stop = (usize, u32, Fault);

/// Plays a pairing's games. Its chance depends on the seed and the two `ids` alone, so other
/// entrants, and the order of entry, make no difference to it.
pub(super) fn play(
    experiment: &Experiment,
    pair: [&Entrant; 2],
    ids: [String; 2],
    host: &dyn Host,
    observer: &mut impl Observer,
) -> Result<(), Stopped> {
    let swapped = ids[0] > ids[1];
    let names = [&ids[usize::from(swapped)], "\n", &ids[usize::from(!swapped)]].concat();
    let chance = Chance::stream(experiment.seed, stable_hash(&names));
    let mut run = Run { experiment, swapped, chance, games_are_alike: false };

    use BuiltInPlayer::{History, Machine};
    let Experiment { payoffs, length, .. } = *experiment;
    let result = match pair.map(|entrant| entrant.built_in_player(payoffs, length.told())) {
        [Some(left), Some(right)] => {
            run.games_are_alike = !experiment.has_luck_among(pair.into_iter());
            match (left, right) {
                (Machine(mut left), Machine(mut right)) => {
                    run.play(&mut left, &mut right, observer)
                }
                (Machine(mut left), History(mut right)) => {
                    run.play(&mut left, &mut right, observer)
                }
                (History(mut left), Machine(mut right)) => {
                    run.play(&mut left, &mut right, observer)
                }
                (History(mut left), History(mut right)) => {
                    run.play(&mut left, &mut right, observer)
                }
            }
        }
        [left, right] => {
            let player = |entrant: &Entrant, built_in: Option<BuiltInPlayer>| match built_in {
                Some(player) => Ok(Box::new(player) as Box<dyn Player>),
                None => (entrant.player(host, Setting { payoffs, tournament: true }))
                    .map_err(|fault| Stopped::new(entrant, None, fault)),
            };
            run.play(&mut *player(pair[0], left)?, &mut *player(pair[1], right)?, observer)
        }
    };
    result.map_err(|(side, round, fault)| {
        Stopped::new(pair[side], Some((round, pair[1 - side])), fault)
    })
}

struct Run<'a> {
    experiment: &'a Experiment,
    /// Whether the sides take each other's chance, so that it follows the entrant and not the side.
    swapped: bool,
    chance: Chance,
    /// Nothing is left to chance or remembered between games, so each is the first over again.
    games_are_alike: bool,
}

impl Run<'_> {
    fn play<O: Observer>(
        mut self,
        left: &mut (impl Side + ?Sized),
        right: &mut (impl Side + ?Sized),
        observer: &mut O,
    ) -> Result<(), Stop> {
        // Game n has the same length in every pairing, so nobody gains from luckier lengths.
        let mut lengths = Chance::stream(self.experiment.seed, 0);
        let mut slips = [[0; 2]; STRETCH as usize];
        for _ in 0..self.experiment.games {
            let seeds = [self.chance.bits(), self.chance.bits()];
            left.start(seeds[usize::from(self.swapped)]);
            right.start(seeds[usize::from(!self.swapped)]);
            let mut outcomes = [0; 4];
            let length = self.experiment.length.draw(&mut lengths);
            for played in (0..length).step_by(STRETCH as usize) {
                let slips = &mut slips[..STRETCH.min(length - played) as usize];
                self.draw_slips(slips);
                let counts = play_stretch(left, right, slips, observer)
                    .map_err(|(side, round, fault)| (side, played + round, fault))?;
                for (outcome, total) in outcomes.iter_mut().enumerate() {
                    *total += u32::from((counts >> (16 * outcome)) as u16);
                }
                if slips.len() == STRETCH as usize {
                    observer.report_progress();
                }
            }
            if self.games_are_alike && !O::WATCHES_ROUNDS {
                (0..self.experiment.games).for_each(|_| observer.game(outcomes));
                break;
            }
            observer.game(outcomes);
        }
        Ok(())
    }

    /// Draws who misplays in each of some rounds, as 1 for a side that does.
    #[inline(never)]
    fn draw_slips(&mut self, slips: &mut [[u8; 2]]) {
        let (mut chance, noise) = (self.chance.clone(), self.experiment.noise.threshold());
        let turn = if self.swapped { 32 } else { 0 };
        for slip in slips {
            let bits = chance.bits().rotate_left(turn);
            *slip = [u8::from(bits >> 32 < noise), u8::from(bits & 0xFFFF_FFFF < noise)];
        }
        self.chance = chance;
    }
}

/// Plays a round for each of the `slips`, and counts CC, CD, DC and DD in 16 bits each. Nearly all
/// of a run's time goes here, so the loop is kept apart and small enough for the registers.
#[inline(never)]
fn play_stretch(
    left: &mut (impl Side + ?Sized),
    right: &mut (impl Side + ?Sized),
    slips: &[[u8; 2]],
    observer: &mut impl Observer,
) -> Result<u64, Stop> {
    let mut counts = 0;
    for (round, slip) in (1..).zip(slips) {
        let cards = [
            left.lay().map_err(|fault| (0, round, fault))? ^ u32::from(slip[0]),
            right.lay().map_err(|fault| (1, round, fault))? ^ u32::from(slip[1]),
        ];
        left.see(cards[0], cards[1]);
        right.see(cards[1], cards[0]);
        counts += 1 << (32 * cards[0] + 16 * cards[1]);
        let landed = [Card::defect_if(cards[0] == 1), Card::defect_if(cards[1] == 1)];
        observer.round(landed, [slip[0] == 1, slip[1] == 1]);
    }
    Ok(counts)
}

/// Both sides' scores from a count of CC, CD, DC and DD rounds.
pub(super) fn scores(experiment: &Experiment, outcomes: [u32; 4]) -> [i64; 2] {
    let [cc, cd, dc, dd] = outcomes.map(i64::from);
    let [reward, sucker, temptation, punishment] = experiment.payoffs.to_array().map(i64::from);
    let shared = cc * reward + dd * punishment;
    [shared + cd * sucker + dc * temptation, shared + dc * sucker + cd * temptation]
}

/// One game of a pairing, round by round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameLog {
    /// Each side's cards as `C` and `D`. A misplayed card is in lower case.
    pub cards: [String; 2],
    /// How many of the whole game's rounds went CC, CD, DC and DD.
    pub outcomes: [u32; 4],
    /// Both sides' scores over the whole game.
    pub scores: [i64; 2],
}

/// A look into one game of a pairing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// The game asked for.
    pub game: GameLog,
    /// How many rounds went CC, CD, DC and DD in all the pairing's games.
    pub outcomes: [u64; 4],
}

impl Pairing {
    /// Plays a pairing again, exactly as in the league, and keeps the cards of one `game` in some
    /// of its `rounds`. Both count from 0.
    ///
    /// # Errors
    /// If a script is stopped.
    pub fn replay(
        experiment: &Experiment,
        pair: [&Entrant; 2],
        game: u32,
        rounds: std::ops::Range<u32>,
        host: &dyn Host,
        progress: Progress,
    ) -> Result<Self, Stopped> {
        let mut recorder = Recorder::new(experiment, game, rounds, progress);
        play(experiment, pair, pair.map(Entrant::id), host, &mut recorder)?;
        Ok(recorder.pairing)
    }
}

impl GameLog {
    /// The start of a pairing's first game, played with the luck that `lucky` would have had.
    pub(super) fn with_luck_of(
        lucky: [&Entrant; 2],
        experiment: &Experiment,
        pair: [&Entrant; 2],
        host: &dyn Host,
    ) -> Result<Self, Stopped> {
        let progress = &mut |_| {};
        let mut recorder = Recorder::new(experiment, 0, 0..1_000, progress);
        play(experiment, pair, lucky.map(Entrant::id), host, &mut recorder)?;
        Ok(recorder.pairing.game)
    }
}

struct Recorder<'a> {
    experiment: &'a Experiment,
    game: u32,
    rounds: std::ops::Range<u32>,
    /// The game and the round being played.
    at: (u32, u32),
    pairing: Pairing,
    progress: Progress<'a>,
}

impl<'a> Recorder<'a> {
    fn new(
        experiment: &'a Experiment,
        game: u32,
        rounds: std::ops::Range<u32>,
        progress: Progress<'a>,
    ) -> Self {
        Self { experiment, game, rounds, at: (0, 0), pairing: Pairing::default(), progress }
    }
}

impl Observer for Recorder<'_> {
    fn round(&mut self, cards: [Card; 2], slips: [bool; 2]) {
        if self.at.0 == self.game && self.rounds.contains(&self.at.1) {
            for (side, line) in self.pairing.game.cards.iter_mut().enumerate() {
                let letter = cards[side].letter();
                line.push(if slips[side] { letter.to_ascii_lowercase() } else { letter });
            }
        }
        self.at.1 += 1;
    }

    fn game(&mut self, outcomes: [u32; 4]) {
        if self.at.0 == self.game {
            self.pairing.game.outcomes = outcomes;
            self.pairing.game.scores = scores(self.experiment, outcomes);
        }
        for (total, count) in self.pairing.outcomes.iter_mut().zip(outcomes) {
            *total += u64::from(count);
        }
        self.at = (self.at.0 + 1, 0);
        self.report_progress();
    }

    fn report_progress(&mut self) {
        (self.progress)(f64::from(self.at.0) / f64::from(self.experiment.games));
    }
}
