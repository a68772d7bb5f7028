//! The Prisoner's Dilemma, tournament edition: a laboratory for strategies.
//!
//! `controls` turns the browser's events into the laboratory's, `app` hands them to `state` and
//! carries out its effects, and `views` draws the state. Each knows only those after it.

mod app;
mod controls;
mod state;
mod views;

use parlour_web::runtime::Runtime;
use parlour_web::{address, dom, library};

use app::{LabPage, PAGE};
use state::Event;

fn main() {
    let runtime = Runtime::start(LabPage::mount);
    // No games are saved here, so the fold holds the backup alone.
    library::offer(PAGE);
    for title in dom::select_all(&dom::by_id("library"), "summary") {
        dom::set_text(&title, "Backup");
    }
    controls::listen(&runtime);
    let link = address::on_arrival(PAGE);
    dom::show(&dom::by_id("from-story"), link.contains("&from=story"));
    runtime.update(|page| page.send(Event::Follow(link)));
}
