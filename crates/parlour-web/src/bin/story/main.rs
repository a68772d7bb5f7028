//! Shake or Snatch, the dilemma as a story.

mod boards;
mod crowd;
mod faces;
mod orchard;
mod page;
mod words;

use parlour_games::dilemma::story::{Bookmark, Event, Reader};
use parlour_web::dom::{self, by_id};
use parlour_web::runtime::Runtime;
use parlour_web::storage::with_shelf;
use parlour_web::{address, files};
use wasm_bindgen::throw_str;

use page::{PAGE, StoryPage};

fn main() {
    let runtime = Runtime::start(|runtime| {
        let reader = Reader::resume(with_shelf(Bookmark::load));
        StoryPage::new(runtime, reader.unwrap_or_else(|error| throw_str(&error.to_string())))
    });
    runtime.on_click("next", |page, _| page.send(Event::Proceed));
    runtime.on_click("back", |page, _| page.go_back());
    runtime.on_click("again", |page, _| page.send(Event::Go(page.reader.at)));
    runtime.on_click("options", |page, event| {
        if let Some(option) = dom::number_at(event, "data-option") {
            page.send(Event::Choose(option));
        }
    });
    runtime.on(&by_id("dials"), "input", |page, event| {
        let value = dom::closest(event, "input").and_then(|input| dom::value(&input).parse().ok());
        if let Some((dial, value)) = dom::number_at(event, "data-dial").zip(value) {
            page.send(Event::Turn(dial, value));
        }
    });
    runtime.on_click("copy-link", |page, _| files::copy_link(&page.reader.link().to_string()));
    runtime.on(&dom::document(), "keydown", StoryPage::press);
    runtime.on(&dom::window(), "hashchange", |page, _| page.follow(&address::fragment()));
    runtime.update(|page| page.follow(&address::on_arrival(PAGE)));
}
