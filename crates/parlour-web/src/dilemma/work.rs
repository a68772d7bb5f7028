//! The worker's side, and what passes between it and a page.
//!
//! Results can run to megabytes, which a page could not read in one short task. So they travel as
//! postcard's bytes, in pieces, each with a message of its own.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use parlour_games::dilemma::Host;
use parlour_games::dilemma::lab::{Job, Part, Share};
use parlour_games::dilemma::table::{Deal, Record};
use parlour_games::session::Keys;
use serde::{Deserialize, Serialize};

use crate::worker;

/// The worker without the script engine.
pub const TOURNAMENT_WORKER: &str = "tournament_worker";
/// The worker with it, which is several times the size and is loaded only for a script.
pub const SCRIPT_WORKER: &str = "script_worker";

/// Each report costs the page a frame, on a core that a worker could be using.
const REPORT_EVERY_MS: f64 = 400.0;
pub(super) const PIECE_BYTES: usize = if cfg!(test) { 100 } else { 40_000 };

/// A page's question. A link's fragment in it is checked afresh.
#[derive(Serialize, Deserialize)]
pub enum Question {
    /// The card table's, which a [`Deal`] answers.
    Deal(String),
    /// One that [`Workers`](super::Workers) asks.
    Lab(Order),
}

/// One step of a job.
#[derive(Serialize, Deserialize)]
pub enum Order {
    /// Hold this piece of the parts that have been played, which starts at this byte.
    Hold(usize, String),
    /// Play a share of a job, or else finish it, given the so many bytes of parts that were sent.
    Play(Job, String, Option<Share>, usize),
}

/// What a worker says of an [`Order`].
#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    /// Thousandths done.
    Progress(u32),
    /// A piece of the result, which starts at this byte.
    Piece(usize, String),
    Done,
    Refused(String),
}

/// Untagged, so that each page needs the code to read its own kind alone.
#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Deal(Deal),
    Lab(Message),
}

pub(super) fn encode(piece: &[u8]) -> String {
    BASE64.encode(piece)
}

/// Adds a piece in its place. A worker that is tried again starts from the first.
pub(super) fn gather(bytes: &mut Vec<u8>, start: usize, piece: &str) {
    bytes.truncate(start);
    if bytes.len() == start {
        BASE64.decode_vec(piece, bytes).ok();
    }
}

/// Carries out an order. `held` is all that a worker keeps from one to the next.
pub(super) fn obey(
    order: Order,
    held: &mut Vec<u8>,
    host: &dyn Host,
    report: &mut dyn FnMut(Message),
) -> Message {
    let (job, fragment, share, sent) = match order {
        Order::Play(job, fragment, share, sent) => (job, fragment, share, sent),
        Order::Hold(start, piece) => {
            gather(held, start, &piece);
            return Message::Done;
        }
    };
    // A worker that has died since has lost the parts, and plays them itself.
    let held = std::mem::take(held);
    let (mut unread, mut parts) = (if held.len() == sent { &held[..] } else { &[] }, Vec::new());
    while let Ok((part, rest)) = postcard::take_from_bytes::<Part>(unread) {
        parts.push(part);
        unread = rest;
    }
    let progress = &mut |done: f64| report(Message::Progress((done * 1_000.0) as u32));
    let result = match share {
        Some(share) => job.part(&fragment, share, &parts, host, progress).map(to_bytes),
        None => job.finish(&fragment, &parts, host, progress).map(to_bytes),
    };
    match result {
        Ok(bytes) => {
            for (number, piece) in bytes.chunks(PIECE_BYTES).enumerate() {
                report(Message::Piece(number * PIECE_BYTES, encode(piece)));
            }
            Message::Done
        }
        Err(error) => Message::Refused(error.to_string()),
    }
}

fn to_bytes(result: impl Serialize) -> Vec<u8> {
    postcard::to_extend(&result, Vec::new()).unwrap_or_default()
}

/// Runs a worker whose scripts, if it can have any, play on `host`.
pub fn serve(host: impl Host + 'static) {
    let mut held = Vec::new();
    worker::serve(move |question, report| {
        let mut reported = worker::now_ms();
        let mut is_due = || {
            let now = worker::now_ms();
            (now - reported >= REPORT_EVERY_MS).then(|| reported = now).is_some()
        };
        match question {
            Question::Deal(fragment) => {
                let record = Keys::parse(&fragment).and_then(|keys| Record::read(&keys, 0));
                let record = record.map_err(|error| error.to_string())?;
                // An empty deal tells the page that the worker lives.
                let pulse = &mut || _ = is_due().then(|| report(Reply::Deal(Deal::default())));
                Ok(Reply::Deal(Deal::with_pulse(&record, &host, pulse)))
            }
            Question::Lab(order) => Ok(Reply::Lab(obey(order, &mut held, &host, &mut |message| {
                if !matches!(message, Message::Progress(_)) || is_due() {
                    report(Reply::Lab(message));
                }
            }))),
        }
    });
}
