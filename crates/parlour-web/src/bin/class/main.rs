//! A class: the teacher makes it, invites its pupils, takes their hand-ins and reveals the results.

mod app;
mod hand_ins;
mod presentation;
mod setup;
mod standings;
mod why;

use app::ClassPage;
use parlour_web::runtime::Runtime;

fn main() {
    Runtime::start(ClassPage::mount).update(ClassPage::arrive);
}
