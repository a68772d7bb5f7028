//! Saved games, backups and the player's record.

mod autosave;
mod backups;
mod browser;
mod clearing;
mod formats;
mod json;
mod links;
#[path = "../support/memory.rs"]
mod memory;
mod model;
mod model_pages;
mod people;
mod shelf;
mod variations;
