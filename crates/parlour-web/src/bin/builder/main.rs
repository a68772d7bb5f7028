//! The builder: a strategy from plain choices, drawn, described and tried as it is made.

mod app;
mod moods;
mod practice;
mod sending;

use app::Builder;
use parlour_web::runtime::Runtime;

fn main() {
    Runtime::start(Builder::mount).update(Builder::arrive);
}
