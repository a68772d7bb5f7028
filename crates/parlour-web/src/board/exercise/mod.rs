//! A lesson or a puzzle on the page: takes each wish to the tutor's worker, and plays out the reply.
//!
//! All of this is [late](crate::late). Whatever is boxed stays in the first part, so every timer,
//! listener and reply comes in by the one door of [`Tutoring::hear`].

mod card;
mod focus;
mod unfinished;

use std::collections::VecDeque;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use parlour_games::exercise::{Card, DeadEnd, Reply, Scene, Stage, Tone};
use parlour_games::json;
use parlour_games::progress::{self, Progress};
use parlour_games::session::{Event, Game, Keys, Phase, Session, Tickets};
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, UiEvent};

use super::{BoardView, SessionHost};
use crate::dom::{self, by_id};
use crate::ending::{self, Mood};
use crate::sound::{self, Sound};
use crate::storage::with_shelf;
use crate::worker::{self, TutorQuestion, Worker};
use crate::{
    address, calendar, durability, embed, files, late, page, places, scrolling, share_sheet,
};

use focus::Focus;

const UNREADABLE: &str = "The puzzle or lesson arrived damaged. Reload the page and try again.";
const NO_STYLE: &str = "A part of Parlour could not be loaded. Check the connection and try again.";

/// The words that the tutor has marked the board with.
pub fn marks<G: Game>(session: &Session<G>) -> impl Iterator<Item = &str> {
    let frame = session.exercise().filter(|_| !session.is_looking_back());
    frame.and_then(|frame| frame.get("marks")).unwrap_or_default().split_ascii_whitespace()
}

/// Whether an exercise has stopped short of the game's end, so that it is nobody's turn.
pub fn is_paused<G: Game>(session: &Session<G>) -> bool {
    let is_paused = || session.phase() != Phase::Busy && session.may_play().is_err();
    session.exercise().is_some() && late::now(is_paused) == Some(true)
}

/// Something for [`Tutoring::hear`].
pub(super) enum News {
    /// A [`Reply`], as JSON.
    Reply(String),
    SceneIsDue,
    StyleIsWanted,
    Event(web_sys::Event),
}

pub(super) struct Tutoring {
    post: Rc<dyn Fn(News)>,
    worker: Worker<TutorQuestion, String>,
    tickets: Tickets,
    is_styled: bool,
    /// Every game's results, as a streak counts them all. They are read again when storage changes.
    progress: Option<Progress>,
    /// Whether the tutor has them as they now are, so that a wish can go without them.
    tutor_has_progress: bool,
    last_wish: String,
    /// Whether the tutor has yet to answer the last wish.
    is_waiting: bool,
    /// Whether that wish was for an exercise that is not yet on the board.
    is_opening: bool,
    /// Whether it was a move, whose outcome is worth a sound and a moment.
    has_moved: bool,
    /// Whether it only named an exercise.
    is_plain: bool,
    /// Whether a link has been followed since the last reply.
    came_by_link: bool,
    scenes: VecDeque<Scene>,
    timer: Option<Timeout>,
    dead_end: Option<DeadEnd>,
    card: Option<Card>,
    focus: Focus,
}

impl Tutoring {
    /// `post` brings news back to [`Tutoring::hear`].
    pub(super) fn mount(module: &'static str, post: Rc<dyn Fn(News)>) -> Self {
        let heard = Rc::clone(&post);
        let worker = Worker::new(module, move |_, reply| {
            let (worker::Reply::Progress(text) | worker::Reply::Done(text)) = reply;
            heard(News::Reply(text));
        });
        let tutoring = Self {
            post,
            worker,
            tickets: Tickets::default(),
            is_styled: false,
            progress: None,
            tutor_has_progress: false,
            last_wish: String::new(),
            is_waiting: false,
            is_opening: false,
            has_moved: false,
            is_plain: false,
            came_by_link: false,
            scenes: VecDeque::new(),
            timer: None,
            dead_end: None,
            card: None,
            focus: Focus::default(),
        };
        tutoring.listen(&card::mount(), "click");
        tutoring.listen(&by_id("alert"), "click");
        for name in ["hashchange", "storage", "pageshow"] {
            tutoring.listen(&dom::window(), name);
        }
        tutoring
    }

    fn listen(&self, target: &EventTarget, name: &'static str) {
        let post = Rc::clone(&self.post);
        dom::on(target, name, move |event| post(News::Event(event.clone())));
    }

    fn load_style(&self) {
        if let Some(link) = dom::add_stylesheet("exercise") {
            self.listen(&link, "load");
            self.listen(&link, "error");
        }
    }

    pub(super) fn hear<G: Game>(&mut self, news: News, host: &mut SessionHost<G>) {
        match news {
            // The worker is a new one.
            News::Reply(text) if text.is_empty() => {
                self.tutor_has_progress = false;
                self.send_wish();
            }
            News::Reply(text) => match json::read(&text) {
                Some(reply) => self.take_reply(reply, host),
                None => {
                    self.is_waiting = false;
                    host.send(Event::BackToGame);
                    page::alert(UNREADABLE);
                }
            },
            News::SceneIsDue => self.show_scene(host),
            News::StyleIsWanted => self.load_style(),
            News::Event(event) => self.take_event(&event, host),
        }
        self.play_on(host);
    }

    fn take_event<G: Game>(&mut self, event: &web_sys::Event, host: &mut SessionHost<G>) {
        match &*event.type_() {
            "load" => self.is_styled = true,
            "storage" | "pageshow" => (self.progress, self.tutor_has_progress) = (None, false),
            "error" => {
                let post = Rc::clone(&self.post);
                page::fail(NO_STYLE, Rc::new(move || post(News::StyleIsWanted)));
            }
            // Back has led to the page as it was first opened, whose address names no game.
            "hashchange"
                if address::fragment().is_empty() && host.session().exercise().is_some() =>
            {
                host.send(Event::BackToGame);
            }
            "hashchange" => self.came_by_link = true,
            // A double click's second half would press whichever offer came next.
            "click" if event.unchecked_ref::<UiEvent>().detail() < 2 => self.press(event, host),
            _ => {}
        }
    }

    fn press<G: Game>(&mut self, event: &web_sys::Event, host: &mut SessionHost<G>) {
        let Some(button) = dom::closest(event, "button") else { return };
        match (&*button.id(), &self.card) {
            ("exercise-leave", _) => _ = host.send(Event::BackToGame),
            ("exercise-send", Some(card)) => {
                share_sheet::send_result(&card.boast, &files::address_to_send(&card.link));
            }
            // An offer was made of the board as it stood before the move that is being judged.
            _ if self.is_waiting => {}
            _ => match dom::value(&button).split_once('#') {
                Some(("", link)) => address::follow(link),
                Some((page, link)) => {
                    let address = [page, "#", &embed::keep_in(link)].concat();
                    dom::window().location().set_href(&address).ok();
                }
                None => _ = host.send(Event::Exercise(dom::value(&button))),
            },
        }
    }

    fn ask(&mut self, wish: String) {
        let keys = Keys::parse(&wish).unwrap_or_default();
        self.has_moved = keys.get("do") == Some("play");
        self.is_plain = unfinished::is_plain(&keys);
        (self.is_waiting, self.timer, self.dead_end) = (true, None, None);
        self.is_opening = self.card.is_none();
        self.scenes.clear();
        self.load_style();
        self.last_wish = wish;
        self.send_wish();
    }

    fn send_wish(&mut self) {
        let load = || with_shelf(|shelf| Progress::load(shelf, ""));
        let progress =
            (!self.tutor_has_progress).then(|| self.progress.get_or_insert_with(load).clone());
        self.worker.ask(self.tickets.issue(), &(self.last_wish.clone(), calendar::now(), progress));
    }

    /// A result counts even if the player has left the exercise since their move.
    fn take_reply<G: Game>(&mut self, reply: Reply, host: &mut SessionHost<G>) {
        let is_solved = reply.scenes.last().is_some_and(|scene| scene.card.stage == Stage::Solved);
        if is_solved && !reply.entries.is_empty() && !embed::is_on() {
            durability::ask_to_persist();
        }
        self.tutor_has_progress = self.progress.is_some() && reply.entries.is_empty();
        for entry in reply.entries {
            if let Some(progress) = &mut self.progress {
                progress.add(entry.clone());
            }
            with_shelf(|shelf| progress::record(shelf, entry));
        }
        self.is_waiting = false;
        let resumed = reply.scenes.last().and_then(|scene| self.resume_or_note(G::ID, scene));
        match resumed {
            _ if host.session().exercise().is_none() => {}
            Some(wish) => _ = host.send(Event::Exercise(wish)),
            None => (self.scenes, self.dead_end) = (reply.scenes.into(), reply.dead_end),
        }
    }

    /// Only the reply tells which exercise a wish such as `lesson=next` meant. A button that names
    /// the one on the board starts it again.
    fn resume_or_note(&mut self, game: &str, scene: &Scene) -> Option<String> {
        let is_another = self.card.as_ref().is_none_or(|old| old.link != scene.card.link);
        let is_arriving = std::mem::take(&mut self.came_by_link) || is_another;
        let wish =
            if self.is_plain && is_arriving { unfinished::recall(game, scene) } else { None };
        if wish.is_none() {
            unfinished::note(game, scene);
        }
        wish
    }

    /// Shows the scenes that are due, and sets the timer for the next.
    fn play_on<G: Game>(&mut self, host: &mut SessionHost<G>) {
        if !self.is_styled {
            return;
        }
        if let Some(DeadEnd { message, offer, .. }) = self.dead_end.take() {
            host.send(Event::Close);
            page::alert(message + " ");
            dom::set(&dom::add(&by_id("alert"), "button", "", &offer.label), "value", &offer.wish);
        }
        while let Some(scene) = self.scenes.front().filter(|_| self.timer.is_none()) {
            match scene.wait_ms {
                0 => self.show_scene(host),
                ms => {
                    let post = Rc::clone(&self.post);
                    self.timer = Some(Timeout::new(ms, move || post(News::SceneIsDue)));
                }
            }
        }
    }

    fn show_scene<G: Game>(&mut self, host: &mut SessionHost<G>) {
        self.timer = None;
        let Some(Scene { frame, card, .. }) = self.scenes.pop_front() else { return };
        host.handle(Event::ExerciseFrame(frame));
        if self.card.as_ref().is_none_or(|old| old.link != card.link) {
            places::open(places::GAME);
            dom::window().scroll_to_with_x_and_y(0.0, 0.0);
            scrolling::show_board();
        }
        if card.stage != Stage::Solved {
            ending::end_moment();
        }
        match (card.stage, card.tone) {
            (Stage::Solved, _) if std::mem::take(&mut self.has_moved) => {
                ending::celebrate(Mood::Solved, card::cheer(&card));
                sound::play(Sound::End);
            }
            (_, Tone::Wrong) if std::mem::take(&mut self.has_moved) => sound::play(Sound::Refusal),
            _ => {}
        }
        (self.card, self.is_opening) = (Some(card), false);
    }

    /// Passes on the session's wish, if it has one, and draws the card.
    pub(super) fn draw<V: BoardView>(&mut self, host: &mut SessionHost<V::Game>) {
        if let Some(wish) = host.wish.take() {
            self.ask(wish);
        }
        let session = host.session();
        if session.exercise().is_none() {
            self.scenes.clear();
            (self.timer, self.dead_end) = (None, None);
            if self.card.take().is_some() {
                ending::end_moment();
            } else if std::mem::take(&mut self.is_opening) {
                // Whatever failed to load is no longer wanted.
                self.is_waiting = false;
                self.worker.cancel();
                if !self.is_styled {
                    page::clear_failure();
                }
            }
        }
        self.focus.note();
        let named: Vec<_> = marks(session).map(|word| V::name_mark(session, word)).collect();
        card::draw(self.card.as_ref(), &named, session.suggestion().map(|step| step.to_string()));
        dom::set_flag(&by_id("exercise-words"), "aria-busy", self.is_waiting);
        self.focus.follow(self.card.as_ref().map(|card| card.stage));
    }
}
