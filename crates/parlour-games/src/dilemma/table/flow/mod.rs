//! Turn flow, from events to effects. A round is two independent processes, one for each side,
//! which join when the second card lands.

mod saving;
mod view;

pub use self::view::Showing;
use super::link::{ABANDONED, GUESS};
use super::record::Draw;
use super::{Deal, Record, Seat};
use crate::dilemma::{Card, NoScripts, Strategy};
use crate::session::{Keys, Ticket, Tickets};

const PAUSE_MS: u32 = 1_000;
/// High Speed Play stops to let the page draw after this many games.
const GAMES_AT_ONCE: usize = 10;

/// Something that happens to the table.
#[derive(Clone, Debug)]
pub enum Event {
    /// The person whose turn it is lays a card.
    Lay(Card),
    /// A timer fired.
    Timer(Ticket),
    /// The script worker answered.
    Dealt(Ticket, Deal),
    /// The game is given up.
    Abandon,
}

/// Something for the caller to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Send [`Event::Timer`] after this many milliseconds.
    SetTimer(Ticket, u32),
    /// Have a worker make the [`Deal`] for the table's record, and send [`Event::Dealt`].
    Ask(Ticket),
    /// Drop every timer and question. Any that arrive all the same are ignored.
    Cancel,
    /// The record has changed.
    Save,
    /// This game's last round has just been scored.
    Finished(usize),
}

/// Where the table stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for a script's earlier cards.
    Loading,
    /// At least one card is still to land.
    Laying,
    /// Both cards are face up, and the round is scored.
    Turned,
    /// Every game has been played.
    Over,
    /// A script broke a rule.
    Stopped,
    /// Given up.
    Abandoned,
}

/// One side's process within a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hand {
    Waiting(Ticket),
    /// Lands as soon as its card is known.
    Due,
    Laid(Card),
}

/// What the person knows of an Auto Selection that they have played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Secret {
    Kept,
    /// Holds their guess, if they made one.
    Told(Option<Strategy>),
}

/// The card table.
#[derive(Debug)]
pub struct Table {
    record: Record,
    deal: Deal,
    /// The scored rounds of each game begun. The last is the current one.
    games: Vec<Vec<[Card; 2]>>,
    phase: Phase,
    /// Whether the record is only to be looked at.
    given_up: bool,
    secret: Secret,
    /// The person at this browser, when the game bears somebody else's name.
    own_name: Option<String>,
    hands: [Hand; 2],
    pause: Option<Ticket>,
    question: Option<Ticket>,
    tickets: Tickets,
    effects: Vec<Effect>,
}

impl Table {
    /// A table that has yet to be [started](Table::start).
    pub fn new(record: Record) -> Self {
        Self {
            record,
            deal: Deal::default(),
            games: vec![Vec::new()],
            phase: Phase::Loading,
            given_up: false,
            secret: Secret::Kept,
            own_name: None,
            hands: [Hand::Due; 2],
            pause: None,
            question: None,
            tickets: Tickets::default(),
            effects: Vec::new(),
        }
    }

    /// The table as the record leaves it, with nothing set going.
    pub(super) fn at_rest(record: Record, deal: Deal) -> Self {
        let mut table = Self { deal, ..Self::new(record) };
        table.catch_up();
        table
    }

    /// Sets the game going from where its record stands.
    pub fn start(&mut self) -> Vec<Effect> {
        self.open(self.record.clone())
    }

    /// Replaces the game, and cancels whatever the old one was waiting for.
    pub fn open(&mut self, record: Record) -> Vec<Effect> {
        self.replace(record, false)
    }

    /// Replaces the game with one that was given up, which is shown as it stood and goes no further.
    pub fn open_abandoned(&mut self, record: Record) -> Vec<Effect> {
        self.replace(record, true)
    }

    /// Replaces the game with `record`, which was read from `keys`, as far as they say that it got.
    pub fn open_link(&mut self, record: Record, keys: &Keys) -> Vec<Effect> {
        let guess = keys.get(GUESS).filter(|_| record.is_finished());
        let effects = self.replace(record, keys.get(ABANDONED).is_some());
        self.secret = guess.map_or(Secret::Kept, |id| Secret::Told(Strategy::parse(id).ok()));
        effects
    }

    /// Counts what is played from now on under this name, and gives it to a rematch. Two people
    /// keep their own.
    pub fn play_as(&mut self, name: &str) {
        self.own_name = (!self.record.is_between_people()).then(|| name.to_owned());
    }

    /// Names the Auto Selection of a finished game, after a guess or without. The first word stands.
    pub fn reveal(&mut self, guess: Option<Strategy>) -> Vec<Effect> {
        if self.phase == Phase::Over && self.is_secret() {
            self.secret = Secret::Told(guess);
            self.save();
        }
        self.settle()
    }

    fn replace(&mut self, record: Record, given_up: bool) -> Vec<Effect> {
        *self = Self { tickets: std::mem::take(&mut self.tickets), given_up, ..Self::new(record) };
        self.effects.push(Effect::Cancel);
        self.redeal();
        self.settle()
    }

    /// Takes one event. One that is late or out of turn changes nothing.
    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Lay(card) if self.awaits_person() => {
                self.record.moves.push(card);
                self.save();
            }
            Event::Timer(ticket) if self.pause == Some(ticket) => self.pause = None,
            Event::Timer(ticket) => {
                let waiting = self.hands.iter_mut().filter(|hand| **hand == Hand::Waiting(ticket));
                waiting.for_each(|hand| *hand = Hand::Due);
            }
            Event::Dealt(ticket, deal) if self.question == Some(ticket) => {
                (self.deal, self.question) = (deal, None);
            }
            Event::Abandon if self.is_running() => self.halt(Phase::Abandoned),
            Event::Lay(_) | Event::Dealt(..) | Event::Abandon => {}
        }
        self.settle()
    }

    /// Does all that needs no further event.
    fn settle(&mut self) -> Vec<Effect> {
        loop {
            match self.phase {
                Phase::Loading if self.question.is_none() => match self.catch_up() {
                    true if self.given_up => self.halt(Phase::Abandoned),
                    true => self.begin_round(),
                    false => {}
                },
                Phase::Laying => match [self.land(0), self.land(1)] {
                    [Some(left), Some(right)] => self.score([left, right]),
                    _ => break,
                },
                Phase::Turned if self.pause.is_none() => {
                    if self.move_on() {
                        self.begin_round();
                    }
                }
                _ => break,
            }
        }
        std::mem::take(&mut self.effects)
    }

    /// Takes in the rounds that the record has already scored, and says whether more follow.
    fn catch_up(&mut self) -> bool {
        for _ in 0..self.record.played {
            let (Some(left), Some(right)) = (self.card(0), self.card(1)) else { break };
            self.push_round([left, right]);
            if !self.move_on() {
                return false;
            }
        }
        true
    }

    /// Starts the next game or ends the run if this game is complete, and says whether a round follows.
    fn move_on(&mut self) -> bool {
        if self.game_is_complete() {
            if self.games.len() == self.record.games {
                self.phase = Phase::Over;
                return false;
            }
            self.games.push(Vec::new());
        }
        true
    }

    fn begin_round(&mut self) {
        self.phase = Phase::Laying;
        for side in 0..2 {
            self.hands[side] = if self.record.fast || self.record.seats[side] == Seat::Human {
                Hand::Due
            } else {
                let mut delays = self.record.chance(self.game(), side, Draw::Delays);
                let seconds = (0..=self.rounds().len()).fold(0, |_, _| 1 + delays.below(3));
                Hand::Waiting(self.timer(1_000 * seconds as u32))
            };
        }
    }

    fn land(&mut self, side: usize) -> Option<Card> {
        if self.hands[side] == Hand::Due && self.phase == Phase::Laying {
            match self.card(side) {
                Some(card) => self.hands[side] = Hand::Laid(card),
                None if self.record.seats[side] == Seat::Human || self.question.is_some() => {}
                None => {
                    self.halt(Phase::Stopped);
                    self.save();
                }
            }
        }
        if let Hand::Laid(card) = self.hands[side] { Some(card) } else { None }
    }

    fn score(&mut self, cards: [Card; 2]) {
        self.phase = Phase::Turned;
        self.push_round(cards);
        self.record.played += 1;
        self.save();
        if self.record.has_person() && !self.record.is_between_people() {
            self.redeal();
        }
        let complete = self.game_is_complete();
        if complete {
            self.effects.push(Effect::Finished(self.game()));
        }
        let (done, all) = (self.games.len(), self.record.games);
        if !self.record.fast {
            self.pause = Some(self.timer(PAUSE_MS));
        } else if complete && done < all && done.is_multiple_of(GAMES_AT_ONCE) {
            self.pause = Some(self.timer(0));
        }
    }

    fn push_round(&mut self, cards: [Card; 2]) {
        let game = self.game();
        self.games[game].push(cards);
    }

    fn halt(&mut self, phase: Phase) {
        (self.phase, self.hands, self.pause, self.question) = (phase, [Hand::Due; 2], None, None);
        self.effects.push(Effect::Cancel);
    }

    fn redeal(&mut self) {
        if self.record.has_script() {
            let ticket = self.tickets.issue();
            self.question = Some(ticket);
            self.effects.push(Effect::Ask(ticket));
        } else {
            self.deal = Deal::new(&self.record, &NoScripts);
        }
    }

    fn timer(&mut self, ms: u32) -> Ticket {
        let ticket = self.tickets.issue();
        self.effects.push(Effect::SetTimer(ticket, ms));
        ticket
    }

    fn save(&mut self) {
        if !self.effects.contains(&Effect::Save) {
            self.effects.push(Effect::Save);
        }
    }

    /// A side's card for the round in play, if it has been chosen.
    fn card(&self, side: usize) -> Option<Card> {
        let round = self.rounds().len();
        match self.record.seats[side] {
            Seat::Human => self.record.card_laid(side, round),
            _ => self.deal.games.get(self.game())?[side].get(round).copied(),
        }
    }

    fn game_is_complete(&self) -> bool {
        self.rounds().len() == self.record.length(self.game())
    }
}
