//! Parlour's browser bindings. They hold no rule: they turn browser events into game events, and
//! draw what they are told to.
//!
//! A board game's page implements [`board::Table`] and calls [`board::run`]. Other pages call
//! [`page::start`] and use the rest piece by piece.

pub mod board;
pub mod canvas;
pub mod dom;
pub mod files;
pub mod keeper;
pub mod library;
pub mod page;
mod preferences;
pub mod shared;
pub mod sound;
pub mod storage;
pub mod worker;
