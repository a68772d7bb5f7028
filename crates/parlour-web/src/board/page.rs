//! A board game's page on the shared runtime.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use parlour_games::session::{Event, Game, Keys, Phase, Record, Screen, lacks_rating};
use web_sys::EventTarget;

use super::exercise::Tutoring;
use super::move_list::MoveList;
use super::variations::VariationsPanel;
use super::{
    BoardView, SessionHost, coach_panel, controls, double_click, ending_card, new_game, people,
    rating, records,
};
use crate::current_game::{CurrentGame, Opening};
use crate::runtime::{App, Runtime};
use crate::{dom, late, page, warm_up};

/// What a page does about an event.
type Handler<V> = fn(&mut V, &mut SessionHost<<V as BoardView>::Game>, &web_sys::Event);

struct State<V: BoardView> {
    view: V,
    host: SessionHost<V::Game>,
    move_list: MoveList,
    /// The board's version when the ending's card was last drawn.
    drawn_version: u64,
    /// Made for the first exercise. It is leaked, so that no code to drop it is in the first part.
    tutoring: Option<&'static mut Tutoring>,
    /// Made and leaked likewise.
    variations: Option<&'static mut VariationsPanel>,
    runtime: Runtime<Self>,
}

impl<V: BoardView> State<V> {
    fn draw_variations(&mut self) {
        self.host.store_variations();
        let mount = || Box::leak(Box::new(VariationsPanel::mount(&Page(self.runtime.clone()))));
        self.variations.get_or_insert_with(mount).draw(&self.host, &mut self.move_list);
    }

    fn draw_exercise(&mut self) {
        if self.tutoring.is_none() && self.host.wish.is_some() {
            let runtime = self.runtime.clone();
            let post = Rc::new(move |news| {
                runtime.update_late(move |Self { tutoring, host, .. }| {
                    if let Some(tutoring) = tutoring {
                        tutoring.hear(news, host);
                    }
                });
            });
            self.tutoring = Some(Box::leak(Box::new(Tutoring::mount(V::TUTOR, post))));
        }
        if let Some(tutoring) = &mut self.tutoring {
            tutoring.draw::<V>(&mut self.host);
        }
    }
}

impl<V: BoardView> App for State<V> {
    fn late_part_arrived(&mut self) {
        self.host.forget_drawn();
    }

    fn draw(&mut self) {
        self.view.draw(&self.host);
        let has_changed = self.host.take_changed() && !self.host.current_game.is_waiting();
        if V::Game::KEEPS_VARIATIONS && has_changed {
            late::when(self.host.may_have_variations(), || self.draw_variations());
        }
        let Self { view, host, move_list, drawn_version, .. } = self;
        let session = host.session();
        page::set_status(&view.status(session));
        page::set_phase(if view.is_busy(session) { Phase::Busy } else { session.phase() });
        if has_changed {
            host.current_game.show(&session.screen_link());
            controls::draw(session);
            people::draw(host, view.side());
            if coach_panel::draw::<V>(session, host.current_game.is_second_ending()) {
                host.bring_into_view("coach");
            }
            move_list.draw(session);
            rating::observe(host);
            late::when(session.outcome().is_some(), || {
                let version = host.board_version();
                ending_card::draw(view, host, std::mem::replace(drawn_version, version) != version);
            });
            late::when(self.host.wish.is_some(), || self.draw_exercise());
        }
    }
}

/// A handle to the running page, for event handlers and timers to hold.
pub struct Page<V: BoardView>(Runtime<State<V>>);

impl<V: BoardView> Clone for Page<V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<V: BoardView> Page<V> {
    /// Changes the view or the game, then draws the page.
    pub fn update(&self, change: impl FnOnce(&mut V, &mut SessionHost<V::Game>) + 'static) {
        self.0.update(|state| change(&mut state.view, &mut state.host));
    }

    /// Uses the view without drawing the page afterwards, as painting a frame must.
    pub fn quietly(&self, work: impl FnOnce(&mut V, &SessionHost<V::Game>) + 'static) {
        self.0.quietly(|state| work(&mut state.view, &state.host));
    }

    /// Runs `change` as an [update](Page::update) after a time, unless the timer is dropped first.
    pub fn after(
        &self,
        ms: u32,
        change: impl FnOnce(&mut V, &mut SessionHost<V::Game>) + 'static,
    ) -> Timeout {
        self.0.after(ms, |state| change(&mut state.view, &mut state.host))
    }

    /// Runs `handler` as an [update](Page::update) on each event.
    pub fn on(&self, target: &EventTarget, name: &'static str, handler: Handler<V>) {
        self.0
            .on(target, name, move |state, event| handler(&mut state.view, &mut state.host, event));
    }

    /// Like [`on`](Page::on), with [late](crate::late) code, which cannot prevent a default.
    pub fn on_late(
        &self,
        target: &EventTarget,
        name: &'static str,
        handler: impl Fn(&mut V, &mut SessionHost<V::Game>, &web_sys::Event) + 'static,
    ) {
        self.0.on_late(target, name, move |state, event| {
            handler(&mut state.view, &mut state.host, event);
        });
    }

    /// An [update](Page::update) whose code is [late](crate::late).
    pub fn update_late(&self, change: impl FnOnce(&mut V, &mut SessionHost<V::Game>) + 'static) {
        self.0.update_late(|state| change(&mut state.view, &mut state.host));
    }

    /// Runs `handler` [quietly](Page::quietly) on each event.
    pub fn on_quietly(
        &self,
        target: &EventTarget,
        name: &'static str,
        handler: fn(&mut V, &SessionHost<V::Game>, &web_sys::Event),
    ) {
        self.0.on_quietly(target, name, move |state, event| {
            handler(&mut state.view, &state.host, event);
        });
    }

    /// Runs `handler` as a [late](Page::on_late) update on each click of the element with this id.
    pub fn on_click(
        &self,
        id: &str,
        handler: impl Fn(&mut V, &mut SessionHost<V::Game>, &web_sys::Event) + 'static,
    ) {
        self.on_late(&dom::by_id(id), "click", handler);
    }
}

fn needs_late<G: Game>(keys: &Keys) -> bool {
    Screen::<G>::is_in(keys) || lacks_rating::<G>(keys)
}

/// A link that names only a lesson or a puzzle opens it over the player's own game.
fn keeps_game<G: Game>(keys: &Keys) -> bool {
    Screen::<G>::is_in(keys) && late::now(|| Screen::<G>::has_no_game(keys)) == Some(true)
}

/// Runs a board game's page.
pub fn run<V: BoardView>() {
    let Ok(record) = Record::from_keys(&Keys::default()) else { return };
    let current_game = CurrentGame::new(V::Game::ID);
    let page = Page(Runtime::start(|runtime| {
        let (page, poster) = (Page::<V>(runtime.clone()), runtime.clone());
        let post = move |event| poster.update(|state| _ = state.host.handle(event));
        let host = SessionHost::new(record, V::thinking(), current_game.clone(), post);
        double_click::guard();
        controls::mount(&page);
        coach_panel::mount(&page);
        ending_card::mount(&page);
        new_game::mount(&page);
        rating::mount(&page);
        records::mount(&page);
        people::mount(&page);
        // Another tab may have changed the variations, even while this page was in Back's memory.
        for name in ["storage", "pageshow"].into_iter().filter(|_| V::Game::KEEPS_VARIATIONS) {
            page.on(&dom::window(), name, |_, host, _| {
                if host.may_have_variations() {
                    host.forget_drawn();
                }
            });
        }
        let move_list = MoveList::mount(&page);
        let (view, runtime) = (V::mount(&page), runtime.clone());
        State { view, host, move_list, drawn_version: 0, tutoring: None, variations: None, runtime }
    }));
    warm_up::when_idle(Box::new(warm_up::rehearse_move::<V::Game>));

    current_game.open_with(needs_late::<V::Game>, keeps_game::<V::Game>, move |opening| {
        let Opening { keys, .. } = opening;
        let record = (!keeps_game::<V::Game>(&keys)).then(|| new_game::replay(&keys));
        let record = record.transpose().map_err(|error| error.to_string())?;
        let screen = Screen::<V::Game>::is_in(&keys)
            .then(|| late::now(|| Screen::read(&keys).map(Box::new)));
        let screen = screen.flatten().transpose().map_err(|error| error.to_string())?;
        page.update(move |view, host| {
            if let Some(record) = record {
                host.open(record, &keys);
            }
            if let Some(screen) = screen {
                host.send(Event::Restore(screen));
            }
            people::adopt_terms(host);
            view.link_opened(host);
        });
        Ok(())
    });
}
