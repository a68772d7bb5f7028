//! The layer that every game shares: seats, history, links, turn flow and the coach.
//!
//! A [`Game`] supplies the rules and a [`Thinker`] the search. A [`Record`] is a checked game, and
//! a [`Session`] plays one, turning each [`Event`] into [`Effect`]s for its host to carry out.

mod coach;
mod commentary;
mod draft;
mod event;
mod exercise;
mod flow;
mod follower;
mod game;
mod help;
mod helpers;
mod judgements;
mod keys;
mod line;
mod move_number;
mod names;
mod on_board;
mod question;
mod record;
mod rematch;
mod resignation;
mod retry;
mod review;
mod saving;
mod scheduler;
mod screen;
mod status;
mod study;
mod terms;
mod thinker;
mod ticket;
mod transcript;
mod variations;
mod view;

pub use event::{Effect, Event};
pub use flow::Session;
#[doc(hidden)]
pub use follower::{RATING, lacks_rating};
pub(crate) use follower::{STRENGTH_KEYS, seats_follower};
pub use game::{Game, Opponent, Outcome};
pub use keys::{KeyError, Keys};
pub use move_number::MoveNumber;
pub use on_board::OnBoard;
#[doc(hidden)]
pub use on_board::Showing;
pub use question::{Answer, Question};
pub use record::{ListedMove, Record, RecordError, Refusal, Seat};
pub(crate) use resignation::RESIGNED;
pub(crate) use review::SLIP;
pub use review::{Mark, Review, percentage};
pub use screen::Screen;
pub(crate) use screen::{add_part, part};
pub(crate) use terms::TERM_KEYS;
pub use thinker::{CERTAIN, Effort, Judgement, Thinker};
pub use ticket::{Ticket, Tickets};
#[doc(hidden)]
pub use transcript::Annotations;
pub(crate) use transcript::{Convention, FoundPosition, Scan, Vocabulary, Word};
pub use transcript::{Dialect, MAX_TRANSCRIPT_BYTES, Reading, Transcript, transcript_keys};
pub(crate) use variations::{Tree, Variations};
#[doc(hidden)]
pub use variations::{VariationEdit, VariationList, VariationRow, VariationTools};
pub use view::Phase;
