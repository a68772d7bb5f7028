//! Why a strategy laid each card of a game.

use serde::{Deserialize, Serialize};

use super::built_in::BuiltInPlayer;
use super::field::Step;
use super::{Card, Entrant, Payoffs, Player};

/// One round, as the strategy saw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// The card that it meant to lay.
    pub card: Card,
    /// Why, as said to the other side. Moods are counted from 1 here.
    pub sentence: String,
    /// Which of [`Entrant::machine`]'s moods it was in, if it has a machine.
    pub mood: Option<usize>,
}

impl Entrant {
    /// Replays a game with the chance of `seed`. Each of the `rounds` is its own card and then the
    /// other side's, and `length` is given if it was fixed. A script in Rhai gives no reasons.
    #[doc(hidden)]
    pub fn explain(
        &self,
        seed: u64,
        payoffs: Payoffs,
        length: Option<u32>,
        rounds: &[[Card; 2]],
    ) -> Vec<Reason> {
        let Some(mut player) = self.built_in_player(payoffs, length) else { return Vec::new() };
        let has_machine = self.machine().is_some();
        player.begin(seed);
        let mut before = None;
        let reason = |&cards: &[Card; 2]| {
            let (card, because) = player.decide();
            let mut reason = Reason { card, sentence: because.to_owned(), mood: None };
            if let BuiltInPlayer::Machine(machine) = &player {
                let (mood, step) = machine.mood();
                reason.mood = has_machine.then_some(mood);
                let arrival = arrival(before, reason.mood);
                reason.sentence = format!("{arrival} it {}.", choice(step, card));
                before = Some((mood, step, cards));
            }
            player.observe(cards[0], cards[1]);
            reason
        };
        rounds.iter().map(reason).collect()
    }
}

/// How it came to be in its mood, given the last round's mood and cards.
fn arrival(before: Option<(usize, Step, [Card; 2])>, mood: Option<usize>) -> String {
    let Some((last_mood, step, [mine, theirs])) = before else {
        return if mood.is_some() { "It opened in mood 1, where" } else { "To open," }.to_owned();
    };
    let ignores_own = step.after(mine, theirs) == step.after(!mine, theirs);
    let ignores_yours = step.after(mine, theirs) == step.after(mine, !theirs);
    let event = match (mine, theirs) {
        _ if ignores_own && ignores_yours => "Whatever you laid",
        (_, Card::Cooperate) if ignores_own => "After you cooperated",
        (_, Card::Defect) if ignores_own => "After you defected",
        (Card::Cooperate, _) if ignores_yours => "After it cooperated",
        (Card::Defect, _) if ignores_yours => "After it defected",
        (Card::Cooperate, Card::Cooperate) => "After you both cooperated",
        (Card::Cooperate, Card::Defect) => "After you alone defected",
        (Card::Defect, Card::Cooperate) => "After it alone defected",
        (Card::Defect, Card::Defect) => "After you both defected",
    };
    match mood {
        None => format!("{event},"),
        Some(mood) if mood == last_mood => {
            format!("{event}, it stayed in mood {}, where", mood + 1)
        }
        Some(mood) => {
            format!("{event}, it went from mood {} to mood {}, where", last_mood + 1, mood + 1)
        }
    }
}

fn choice(step: Step, card: Card) -> String {
    let [does, did] = match card {
        Card::Cooperate => ["cooperates", "cooperated"],
        Card::Defect => ["defects", "defected"],
    };
    match step.is_certain() {
        true => format!("always {does}"),
        false => format!("cooperates {}% of the time. This time it {did}", step.percent()),
    }
}
