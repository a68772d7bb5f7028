//! The layer that every board game shares.

mod coach;
mod deepening;
mod exercise;
mod flow;
mod host;
#[path = "../support/links.rs"]
mod links;
mod on_board;
mod people;
mod properties;
mod records;
mod variations;
