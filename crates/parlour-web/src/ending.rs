//! The end of a game: its moment over the board, and what its card says.

use parlour_games::session::{Game, Keys, Opponent, Outcome, Record, Seat, Session};

use crate::{dom, page, tasks};

/// A little longer than the animations in room.css.
const MOMENT_MS: u32 = 2_800;
const CONFETTI: usize = 18;

/// How an ending feels to the person at the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// A person won.
    Won,
    /// The computer won, or the puzzle did.
    Lost,
    /// Nobody won, or nobody was playing.
    Drawn,
    /// The puzzle is solved.
    Solved,
}

impl Mood {
    /// Its `data-mood`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drawn => "drawn",
            Self::Solved => "solved",
        }
    }
}

/// Plays an ending's moment over the page's `.stage`. It takes no clicks, and soon goes.
pub fn celebrate(mood: Mood, words: &str) {
    end_moment();
    let Some(stage) = dom::first(".stage").filter(|_| !page::reduced_motion()) else { return };
    let moment = dom::add(&stage, "div", "moment", "");
    dom::set(&moment, "aria-hidden", "true");
    dom::set(&moment, "data-mood", mood.name());
    dom::set(&moment, "data-words", words);
    if matches!(mood, Mood::Won | Mood::Solved) {
        for index in 0..CONFETTI {
            dom::set_style(&dom::add(&moment, "i", "", ""), "--index", &index.to_string());
        }
    }
    tasks::unveil(&moment);
    tasks::later(MOMENT_MS, Box::new(move || moment.remove()));
}

/// Cuts the moment short, because the board has moved on.
pub fn end_moment() {
    dom::first(".moment").inspect(|moment| moment.remove());
}

/// What a board game's ending card says and offers.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// Its colours, and which button leads.
    pub mood: Mood,
    /// The result in a few words, which the moment shows too.
    pub title: String,
    /// A sentence under that.
    pub detail: String,
    /// The label of the button that reviews the game, or nothing for no button.
    pub why: String,
    /// The label of the button that plays the same game again.
    pub again: String,
    /// Whether that button leads, whatever the mood.
    pub leads_again: bool,
    /// The label of a button for a harder game, and the keys that start it.
    pub next: Option<(String, Keys)>,
}

impl Card {
    /// The card for the position on the board, if the game ends there.
    pub(crate) fn of<G: Game>(session: &Session<G>) -> Option<Self> {
        let record = session.record();
        let seats = record.seats();
        let people = seats.iter().filter(|&&seat| seat == Seat::Human).count();
        let (mood, title, detail, why) = match session.outcome()? {
            Outcome::Won(_) if seats.len() == 1 => (Mood::Solved, "Solved!".into(), WELL_DONE, ""),
            Outcome::Stuck => (Mood::Lost, "Out of moves".into(), COACH, "Where did it go wrong?"),
            Outcome::Drawn => (Mood::Drawn, "A draw".into(), EVEN, "What did I miss?"),
            Outcome::Won(seat) => {
                let title = format!("{} won", record.name(seat));
                match (seats[seat], people) {
                    (Seat::Human, 1) => (Mood::Won, title + "!", WELL_DONE, ""),
                    (Seat::Human, _) => (Mood::Won, title + "!", SWAP, "What decided it?"),
                    (Seat::Computer(_), 0) => (Mood::Drawn, title, COACH, "What decided it?"),
                    (Seat::Computer(_), _) => (Mood::Lost, title, COACH, "Why did I lose?"),
                }
            }
        };
        let again = if seats.len() == 1 { "Play again" } else { "Rematch" }.into();
        let why = if session.can_review() { why } else { "" }.into();
        let mut card =
            Self { mood, title, detail: detail.into(), why, again, leads_again: false, next: None };
        if let Some(seat) = record.resigned() {
            card.detail = format!("{} resigned. {detail}", record.name(seat));
        }
        if let Some(opponent) = next_opponent(record).filter(|_| mood == Mood::Won && people == 1) {
            card.challenge(record, opponent);
        }
        Some(card)
    }

    /// Offers the same game with `opponent` in each of the computer's seats.
    fn challenge<G: Game>(&mut self, record: &Record<G>, opponent: Opponent) {
        let mut keys = record.keys(0);
        keys.remove("seed");
        let id = |seat: &Seat| if *seat == Seat::Human { seat.id() } else { opponent.id };
        keys.set_list("seats", record.seats().iter().map(id));
        self.detail = format!("Next up is {}. {}", opponent.name, opponent.blurb);
        self.next = Some((format!("Play {}", opponent.name), keys));
    }
}

const WELL_DONE: &str = "Well played. Show someone how you did it.";
const COACH: &str = "The coach can look for the move that decided it.";
const EVEN: &str = "Neither side could break through.";
const SWAP: &str = "A rematch swaps the sides.";

/// The opponent listed after the strongest one in this game. The follower is no rung of that ladder.
fn next_opponent<G: Game>(record: &Record<G>) -> Option<Opponent> {
    let all = G::ladder(record.setup()).into_iter().map(|(opponent, _)| opponent);
    let all: Vec<_> = all.filter(|opponent| Some(opponent.id) != G::FOLLOWER).collect();
    let strongest = all.iter().rposition(|&it| record.seats().contains(&Seat::Computer(it)))?;
    all.get(strongest + 1).copied()
}

#[cfg(test)]
mod tests {
    use parlour_games::nim::Nim;

    use super::*;

    fn card(link: &str) -> Option<Card> {
        let record = Record::<Nim>::from_keys(&Keys::parse(link).unwrap()).unwrap();
        Card::of(&Session::new(record))
    }

    #[test]
    fn a_win_offers_the_next_opponent_on_the_same_side_with_a_fresh_seed() {
        let won = card("seats=level1,human&seed=7&moves=a3,b4,c4,c1").unwrap();
        assert_eq!((won.mood, &*won.title), (Mood::Won, "You won!"));
        let (label, keys) = won.next.unwrap();
        assert_eq!(label, "Play Level 2");
        assert_eq!(keys.to_string(), "rows=3,4,5&seats=level2,human");
        assert_eq!(card("seats=human,perfect&moves=a3,b4,c5").unwrap().next, None);
    }

    #[test]
    fn the_card_speaks_to_whoever_was_playing() {
        for (seats, mood, title, why) in [
            ("level1,human", Mood::Lost, "Level 1 won", "Why did I lose?"),
            ("human,human", Mood::Won, "Player 1 won!", "What decided it?"),
            ("level1,level2", Mood::Drawn, "Level 1 won", "What decided it?"),
        ] {
            let card = card(&format!("seats={seats}&moves=a3,b4,c5")).unwrap();
            assert_eq!((card.mood, &*card.title, &*card.why, card.next), (mood, title, why, None));
        }
        let resigned = card("seats=human,human&name1=Ann&name2=Bob&moves=a3&resigned=2").unwrap();
        assert_eq!(resigned.title, "Ann won!");
        assert!(resigned.detail.starts_with("Bob resigned."), "{resigned:?}");
        assert_eq!(card("moves=a3"), None);
    }
}
