//! Work that can outlast a frame. A page holds a [`Worker`], and a binary named `…_worker` calls
//! [`serve`]. They talk in JSON, one question at a time.

mod client;
mod files;
mod server;

pub use client::{Reply, Worker};
pub use files::read_file;
pub(crate) use server::TutorQuestion;
pub use server::{now_ms, serve, serve_thinker, serve_tutor, serve_with};

/// The first character of a worker's message says what the rest is.
mod tag {
    /// The question has arrived.
    pub(super) const HEARD: char = 'h';
    pub(super) const PROGRESS: char = 'p';
    pub(super) const ANSWER: char = 'a';
    /// In place of an answer. The rest names a file that the question needs.
    pub(super) const WANTS: char = 'w';
    /// The rest is plain text that says why.
    pub(super) const FAILED: char = 'f';
}
