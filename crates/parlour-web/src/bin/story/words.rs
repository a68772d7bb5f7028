//! All that is around the picture: chapters, sentences, options, sliders and the way on.

use parlour_games::dilemma::story::{Reader, Show, Stage};
use parlour_web::dilemma::parts::{emptied, reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::page;

use crate::faces::add_face;

fn chapter_title(reader: &Reader, chapter: usize) -> String {
    let (number, title) = ((chapter + 1).to_string(), reader.book.chapters[chapter].get("title"));
    reader.book.phrase("chapter", &[("number", &number), ("title", title)])
}

pub(crate) fn list_chapters(reader: &Reader) {
    let list = by_id("chapters");
    for chapter in &reader.book.chapters {
        let link = dom::add(&list, "a", "", "");
        let title = chapter_title(reader, chapter.chapter);
        dom::set(&link, "href", &format!("#chapter={}", chapter.id));
        dom::set(&link, "aria-label", &title);
        dom::set(&link, "title", &title);
        dom::add(&link, "span", "", chapter.get("title"));
        let screens = reader.book.screens.iter().filter(|it| it.chapter == chapter.chapter);
        screens.for_each(|_| _ = dom::add(&link, "i", "", ""));
    }
}

/// Draws what stays the same all through a screen.
pub(crate) fn set_out(reader: &Reader) {
    let (screen, list) = (reader.screen(), by_id("chapters"));
    for (chapter, link) in dom::select_all(&list, "a").iter().enumerate() {
        dom::set_or_remove(link, "aria-current", (chapter == screen.chapter).then_some("step"));
    }
    for (at, step) in dom::select_all(&list, "i").iter().enumerate() {
        let is_seen = reader.bookmark.has_finished(reader.book.screens[at].id);
        step.set_class_name(if at == reader.at {
            "here"
        } else {
            ["", "seen"][usize::from(is_seen)]
        });
    }
    write("chapter", &chapter_title(reader, screen.chapter));
    write("title", screen.get("title"));
    let is_last = reader.at + 1 == reader.book.screens.len();
    reveal("back", reader.at > 0);
    reveal("next", !is_last);
    reveal("onward", is_last);
    reveal("key", screen.find("key").is_some());
    for cell in dom::select_all(&by_id("key"), "[data-figure]") {
        dom::set_text(&cell, &reader.fill(&cell.get_attribute("data-figure").unwrap_or_default()));
    }
    set_out_options(reader);
    let dials = emptied("dials");
    for (place, dial) in screen.dials().iter().enumerate() {
        let label = dom::add(&dials, "label", "", "");
        dom::add(&label, "span", "", "");
        let input = dom::add(&label, "input", "", "");
        dom::set(&input, "type", "range");
        for (name, value) in [("data-dial", place), ("min", dial.range[0]), ("max", dial.range[1])]
        {
            dom::set(&input, name, &value.to_string());
        }
    }
}

fn set_out_options(reader: &Reader) {
    let (options, is_play) = (emptied("options"), reader.screen().show() == Show::Play);
    for (place, option) in reader.options().into_iter().enumerate() {
        let class = if is_play { ["cooperate", "defect"][place] } else { "" };
        let button = dom::add(&options, "button", class, "");
        dom::set(&button, "data-option", &place.to_string());
        if reader.book.animal(option).is_some() {
            add_face(&button, option, "calm");
        }
        dom::add(&button, "span", "", &reader.label(option));
    }
}

/// Draws what changes as a screen goes from its question to its explanation.
pub(crate) fn draw_stage(reader: &Reader) {
    let (screen, stage) = (reader.screen(), reader.stage);
    let is_explained = stage == Stage::Told && screen.find("tell").is_some();
    if stage != Stage::Running {
        let text = emptied("text");
        dom::set_class(&text, "told", is_explained);
        for sentences in reader.paragraphs() {
            let paragraph = dom::add(&text, "p", "", "");
            for (place, part) in sentences.split('*').enumerate() {
                dom::add(&paragraph, ["span", "strong"][place % 2], "", part);
            }
        }
    }
    let options = by_id("options");
    dom::show(&options, stage != Stage::Told && !reader.options().is_empty());
    if stage == Stage::Running {
        for (place, button) in dom::select_all(&options, "button").iter().enumerate() {
            dom::enable(button, false);
            dom::set_class(button, "chosen", reader.choices() == [place]);
        }
    }
    reveal("again", is_explained);
    let verdict = reader.is_guess_right().filter(|_| is_explained);
    let verdict = verdict.map(|is_right| if is_right { "right" } else { "wrong" });
    dom::set_or_remove(&by_id("status"), "data-verdict", verdict);
    let (label, is_main) = match (stage, screen.show()) {
        (Stage::Told, _) => ("next", true),
        (Stage::Running, _) => ("hurry", false),
        (Stage::Asking, Show::Steps) => ("next-day", true),
        (Stage::Asking, Show::Play) => ("skip", false),
        (Stage::Asking, _) => ("show-me", false),
    };
    write("next", screen.find(label).unwrap_or(reader.book.phrases.get(label)));
    dom::set_class(&by_id("next"), "primary", is_main);
}

/// Draws what may change with every frame.
pub(crate) fn draw_figures(reader: &Reader) {
    page::set_status(&reader.status());
    let link = reader.laboratory_link().map(|keys| format!("tournament.html#{keys}"));
    reveal("laboratory", link.is_some());
    link.inspect(|link| dom::set(&by_id("laboratory"), "href", link));
    let [labels, inputs] = ["span", "input"].map(|tag| dom::select_all(&by_id("dials"), tag));
    for (place, dial) in reader.screen().dials().iter().enumerate() {
        dom::set_text(&labels[place], &reader.fill(dial.label));
        dom::set_value(&inputs[place], &reader.choices()[place].to_string());
    }
}

/// Gives the keyboard to the way on, or to the question where the reader has one to answer.
pub(crate) fn keep_focus(reader: &Reader) {
    let is_question = reader.stage == Stage::Asking && reader.screen().show() != Show::Steps;
    let next = by_id("next");
    let target = if is_question || next.hidden() { by_id("title") } else { next };
    // Moving the focus lays the page out, so it waits for the frame.
    dom::before_paint(move || dom::focus(&target))();
}
