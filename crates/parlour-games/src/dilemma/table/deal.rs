//! The computer's cards for a record, as far as the person's cards so far decide them.

use serde::{Deserialize, Serialize};

use super::{Record, Seat};
use crate::dilemma::built_in::BuiltInPlayer;
use crate::dilemma::{Card, Fault, Host, Payoffs, Player, Setting, Strategy};

const SETTING: Setting = Setting { payoffs: Payoffs::ORIGINAL, tournament: false };

/// What replaying a record gives. It is a pure function of the record, so a worker that runs
/// scripts keeps nothing between questions and can be replaced at any time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// Each game's cards by side. Against a person, the right side is one card ahead.
    pub(super) games: Vec<[Vec<Card>; 2]>,
    /// Why the cards run out early.
    pub(super) stopped: Option<String>,
    pub(super) stand_ins: Vec<StandIn>,
}

/// How a well-known strategy would have done in the person's seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandIn {
    /// The strategy's name.
    pub name: String,
    /// Its score, and the opponent's.
    pub scores: [i64; 2],
}

/// A side and what went wrong with its script.
type Stop = (usize, Fault);

impl Deal {
    /// Replays `record`.
    pub fn new(record: &Record, host: &dyn Host) -> Self {
        Self::with_pulse(record, host, &mut || {})
    }

    /// Replays `record`, and calls `pulse` before each game to show that it is still at work.
    #[doc(hidden)]
    pub fn with_pulse(record: &Record, host: &dyn Host, pulse: &mut dyn FnMut()) -> Self {
        let mut deal = Self::default();
        if let Err((side, fault)) = play(record, host, None, &mut deal.games, pulse) {
            deal.stopped = Some(format!("{} was stopped. {fault}", record.label(side)));
        } else if record.has_person()
            && !record.is_between_people()
            && record.moves.len() == record.length(0)
        {
            let stand_in = |&strategy: &Strategy| stand_in(record, host, strategy);
            deal.stand_ins = Strategy::BEST_KNOWN.iter().filter_map(stand_in).collect();
        }
        deal
    }
}

fn stand_in(record: &Record, host: &dyn Host, strategy: Strategy) -> Option<StandIn> {
    let mut games = Vec::new();
    play(record, host, Some(strategy), &mut games, &mut || {}).ok()?;
    let [left, right] = games.pop()?;
    let rounds: Vec<_> = left.into_iter().zip(right).map(Into::into).collect();
    Some(StandIn { name: strategy.name().to_owned(), scores: SETTING.payoffs.totals(&rounds) })
}

fn play(
    record: &Record,
    host: &dyn Host,
    stand_in: Option<Strategy>,
    games: &mut Vec<[Vec<Card>; 2]>,
    pulse: &mut dyn FnMut(),
) -> Result<(), Stop> {
    let mut players = [seat(record, host, 0)?, seat(record, host, 1)?];
    for game in 0..record.games {
        pulse();
        for (side, player) in players.iter_mut().enumerate() {
            if let Some(strategy) = record.strategy(game, side).or(stand_in.filter(|_| side == 0)) {
                *player = Some(Box::new(BuiltInPlayer::new(strategy, 0)));
            }
            if let Some(player) = player {
                player.begin(record.player_seed(game, side));
            }
        }
        games.push(Default::default());
        for round in 0..record.length(game) {
            let mut cards = [Card::Cooperate; 2];
            // The right side goes first, so that its card is known while the person's is not.
            for side in [1, 0] {
                cards[side] = match (&mut players[side], record.card_laid(side, round)) {
                    (Some(player), _) => player.play().map_err(|fault| (side, fault))?,
                    (None, Some(card)) => card,
                    (None, None) => return Ok(()),
                };
                games[game][side].push(cards[side]);
            }
            for (side, player) in players.iter_mut().enumerate() {
                if let Some(player) = player {
                    player.observe(cards[side], cards[1 - side]);
                }
            }
        }
    }
    Ok(())
}

/// The player of a chosen seat, who has been shown the earlier games.
fn seat(record: &Record, host: &dyn Host, side: usize) -> Result<Option<Box<dyn Player>>, Stop> {
    let Seat::Chosen(entrant) = &record.seats[side] else { return Ok(None) };
    let mut player = entrant.player(host, SETTING).map_err(|fault| (side, fault))?;
    for game in &record.earlier {
        player.begin(0);
        game.iter().for_each(|cards| player.observe(cards[side], cards[1 - side]));
    }
    Ok(Some(player))
}
