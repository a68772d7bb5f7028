//! The Prisoner's Dilemma, tournament edition: a laboratory for strategies.

mod chart;
mod drafts;
mod editor;
mod entrants;
mod evolution;
mod form;
mod heat_map;
mod lab;
mod league;
mod pairing;
mod presets;
mod results;
mod scripts;
mod sweep;
mod trial;
mod view;

use parlour_web::shared::Shared;
use parlour_web::{address, dom, library, page};

use lab::Lab;

fn main() {
    page::start();
    // No games are saved here, so the fold holds the backup alone.
    library::offer(lab::PAGE);
    for title in dom::select_all(&dom::by_id("library"), "summary") {
        dom::set_text(&title, "Backup");
    }
    let lab = Shared::default();
    lab.set(Lab::new(&lab));
    lab::listen(&lab);
    results::listen(&lab);
    view::listen(&lab);
    presets::listen(&lab);
    form::listen(&lab);
    entrants::listen(&lab);
    league::listen(&lab);
    heat_map::listen(&lab);
    pairing::listen(&lab);
    editor::listen(&lab);
    scripts::listen(&lab);
    lab.update(Lab::arrive);
    dom::on(&dom::window(), "hashchange", move |_| {
        lab.update(|lab| lab.follow(&address::fragment()))
    });
}
