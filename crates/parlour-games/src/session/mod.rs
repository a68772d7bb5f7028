//! The layer that every game shares: seats, history, links, turn flow and the coach.

mod game;
mod keys;
mod thinker;
mod ticket;

pub use game::{Game, Opponent, Outcome};
pub use keys::{KeyError, Keys};
pub use thinker::{CERTAIN, Effort, Judgement, Thinker};
pub use ticket::{Ticket, Tickets};
