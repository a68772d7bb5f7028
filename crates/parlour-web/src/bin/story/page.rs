//! The page's state: the reader, the clock that moves a picture, and what has been drawn.

use gloo_timers::callback::Timeout;
use parlour_games::dilemma::story::{Event, Reader, Show, Stage};
use parlour_games::session::{KeyError, Keys, Phase};
use parlour_web::dilemma::parts::{emptied, reveal};
use parlour_web::dom::{self, by_id};
use parlour_web::runtime::{App, Runtime};
use parlour_web::sound::{self, Sound};
use parlour_web::storage::with_shelf;
use parlour_web::{address, page};

use crate::{boards, crowd, orchard, words};

pub(crate) const PAGE: &str = "story";

/// All that decides what is on the screen.
type Drawn = (usize, Stage, usize, Vec<usize>);

pub(crate) struct StoryPage {
    runtime: Runtime<Self>,
    pub(crate) reader: Reader,
    drawn: Option<Drawn>,
    /// Whether the screen is to be set out afresh, even if it is the same one.
    is_new: bool,
    timer: Option<Timeout>,
}

impl App for StoryPage {
    fn draw(&mut self) {
        let reader = &self.reader;
        let now = (reader.at, reader.stage, reader.frame, reader.choices().to_vec());
        let is_asked_for = std::mem::take(&mut self.is_new);
        if !is_asked_for && self.drawn.as_ref() == Some(&now) {
            return;
        }
        let before = self.drawn.replace(now);
        let is_new = is_asked_for || before.as_ref().is_none_or(|it| it.0 != reader.at);
        let is_new_stage = is_new || before.as_ref().is_some_and(|it| it.1 != reader.stage);
        let is_new_frame = is_new || before.as_ref().is_some_and(|it| it.2 != reader.frame);
        let had_focus = dom::has_focus(&by_id("words"));
        if is_new {
            words::set_out(reader);
            set_out_picture(reader);
        }
        if is_new_frame || reader.has_dials() {
            draw_picture(reader);
        }
        if is_new_stage {
            words::draw_stage(reader);
            // What had the focus may have gone, and Enter should go on working.
            if had_focus {
                words::keep_focus(reader);
            }
        }
        words::draw_figures(reader);
        if is_new && (before.is_some() || !address::fragment().is_empty()) {
            address::show(PAGE, reader.link().to_string());
        }
        let is_running = reader.stage == Stage::Running;
        page::set_phase(match reader.at + 1 == reader.book.screens.len() {
            true => Phase::Over,
            false if is_running => Phase::Busy,
            false => Phase::Ready,
        });
        let tick = |page: &mut Self| page.send(Event::Tick);
        self.timer = is_running.then(|| self.runtime.after(reader.pause_ms(), tick));
        if before.is_some() && (is_new_stage || !is_running) {
            with_shelf(|shelf| self.reader.bookmark.keep(shelf));
        }
    }
}

fn set_out_picture(reader: &Reader) {
    let show = reader.screen().show();
    let is_at_the_tree = matches!(show, Show::Steps | Show::Play | Show::Watch);
    dom::set(&by_id("story"), "data-show", reader.screen().get("show"));
    reveal("orchard", is_at_the_tree || show == Show::Cast);
    ["meeting", "diary"].into_iter().for_each(|id| _ = emptied(id));
    let board = emptied("board");
    match show {
        Show::Cast => boards::set_out_cast(&board, reader),
        Show::Race => boards::set_out_race(&board, reader),
        Show::Duels => boards::set_out_duels(&board, reader),
        Show::Lessons => boards::set_out_lessons(&board, reader),
        Show::Crowd => crowd::set_out(&board, reader),
        Show::Steps | Show::Play | Show::Watch => {}
    }
}

fn draw_picture(reader: &Reader) {
    match reader.screen().show() {
        Show::Cast => {}
        Show::Race => boards::draw_race(reader),
        Show::Duels | Show::Lessons => boards::uncover(reader.frame),
        Show::Crowd => crowd::draw(reader),
        Show::Steps | Show::Play | Show::Watch => orchard::draw(reader),
    }
}

impl StoryPage {
    pub(crate) fn new(runtime: &Runtime<Self>, reader: Reader) -> Self {
        words::list_chapters(&reader);
        Self { runtime: runtime.clone(), reader, drawn: None, is_new: false, timer: None }
    }

    pub(crate) fn send(&mut self, event: Event) {
        let (at, stage) = (self.reader.at, self.reader.stage);
        self.reader.handle(event);
        self.is_new |= matches!(event, Event::Go(_));
        if event != Event::Tick {
            page::clear_alert();
        }
        if at == self.reader.at && stage != Stage::Told && self.reader.stage == Stage::Told {
            sound::play(Sound::End);
        } else if matches!(event, Event::Choose(_)) && stage == Stage::Asking {
            sound::play(Sound::Move);
        }
    }

    pub(crate) fn go_back(&mut self) {
        if let Some(at) = self.reader.at.checked_sub(1) {
            self.send(Event::Go(at));
        }
    }

    /// Opens a link's screen. One that is refused leaves the story where it was.
    pub(crate) fn follow(&mut self, link: &str) {
        let followed: Result<(), KeyError> =
            Keys::parse(link).and_then(|it| self.reader.follow(&it));
        match followed {
            Ok(()) => page::clear_alert(),
            Err(error) => page::alert(format!("That link cannot be opened. {error}")),
        }
        self.is_new = true;
    }

    /// The arrows and a presenter's clicker turn the pages, and a digit picks an option.
    pub(crate) fn press(&mut self, event: &web_sys::Event) {
        let is_held = |name: &&str| dom::property(event, name).is_truthy();
        let is_plain = !["ctrlKey", "metaKey", "altKey", "repeat"].iter().any(is_held);
        if !is_plain || dom::closest(event, "dialog").is_some() {
            return;
        }
        let on_slider = dom::closest(event, "input").is_some();
        match &*page::key(event) {
            "ArrowRight" | "ArrowLeft" if on_slider => return,
            "ArrowRight" | "PageDown" => self.send(Event::Proceed),
            "ArrowLeft" | "PageUp" => self.go_back(),
            key => match key.parse::<usize>() {
                Ok(digit @ 1..) => self.send(Event::Choose(digit - 1)),
                _ => return,
            },
        }
        event.prevent_default();
    }
}
