use std::rc::Rc;

use parlour_games::session::{Effect, Event, Game, Keys, Record, Session};

use super::thinking::Dispatcher;
use super::{OptionsForm, Thinking};
use crate::current_game::CurrentGame;
use crate::sound::{self, Sound};
use crate::storage::{set_tab_note, tab_note, with_shelf};
use crate::{embed, late, notes, page, scrolling};

/// A session in a page. It hands each of the session's effects to the part whose job that is.
pub struct SessionHost<G: Game> {
    session: Session<G>,
    dispatcher: Dispatcher<G>,
    pub(super) current_game: CurrentGame,
    pub(super) options: OptionsForm,
    /// Whether the session has had an event since the shared panels were drawn.
    changed: bool,
    board_version: u64,
    just_moved: bool,
    /// Whether the position on the board is an ending that has just come about in play.
    pub(super) just_ended: bool,
    /// How many steps the game had when it was opened.
    pub(super) opened_after: usize,
    /// What the session has to say to the tutor, which the next draw passes on.
    pub(super) wish: Option<String>,
}

impl<G: Game> SessionHost<G> {
    /// `post` brings an event back to [`SessionHost::handle`] later, from a timer or a worker.
    pub(super) fn new(
        record: Record<G>,
        thinking: Thinking<G>,
        current_game: CurrentGame,
        post: impl Fn(Event<G>) + 'static,
    ) -> Self {
        Self {
            session: Session::new(record),
            dispatcher: Dispatcher::new(thinking, Rc::new(post)),
            current_game,
            options: OptionsForm::default(),
            changed: false,
            board_version: 0,
            just_moved: false,
            just_ended: false,
            opened_after: 0,
            wish: None,
        }
    }

    /// The game.
    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    /// The real game's id, which its moves and its players' names do not change.
    pub fn game_id(&self) -> String {
        self.current_game.id()
    }

    /// The options form.
    pub fn options(&self) -> &OptionsForm {
        &self.options
    }

    /// A number that changes whenever the board shows another position or game. A view drops its
    /// selection when it sees a new one.
    pub fn board_version(&self) -> u64 {
        self.board_version
    }

    /// Whether the position on the board came from a move just played, and so is worth animating.
    pub fn just_moved(&self) -> bool {
        self.just_moved
    }

    /// Does what a person asked, and says whether it was accepted. If not, the alert says why.
    pub fn send(&mut self, event: Event<G>) -> bool {
        // A view changes what is watched by itself, which is no reason to drop a refusal.
        if !matches!(event, Event::Watch(_)) {
            page::clear_alert();
        }
        // A note on how a record was read has had its say once the player takes the game on.
        if matches!(event, Event::Play(_) | Event::Type(_) | Event::Undo) {
            notes::withdraw(notes::GAME);
        }
        let (version, resigns) = (self.board_version, matches!(event, Event::Resign(_)));
        let is_accepted = self.handle(event);
        if resigns && is_accepted {
            self.just_ended = true;
            sound::play(Sound::End);
        }
        if self.board_version != version {
            late::drop_input();
            scrolling::follow_board();
        }
        is_accepted
    }

    /// Refuses a move, until the board changes.
    pub fn refuse_move(&self, reason: impl ToString) {
        page::refuse(reason);
    }

    /// Refuses anything else. The computer's next move does not mend that, so the alert outlasts it.
    pub fn refuse(&self, reason: impl ToString) {
        page::alert(reason);
        sound::play(Sound::Refusal);
    }

    /// Once the page is drawn, scrolls a small screen to show the board, and as much as then fits
    /// of the element with this id.
    pub fn bring_into_view(&self, id: &'static str) {
        scrolling::show_board_and(id);
    }

    /// Replaces the game with `record`, which `keys` asked for.
    pub(super) fn open(&mut self, record: Record<G>, keys: &Keys) {
        let last_id = self.current_game.id();
        let was_in_progress = self.session.is_in_progress() || self.session.has_variations();
        if !record.steps().is_empty() {
            late::fetch();
        }
        self.opened_after = record.steps().len();
        self.options.show(&record);
        let redo = self.current_game.begin(keys, &record.keys(record.steps().len()));
        self.send(Event::Open(record, redo));
        if was_in_progress && self.current_game.id() != last_id && !embed::is_on() {
            page::notify(match with_shelf(|shelf| shelf.has_unsaved()) {
                false => "Your last game is kept in Your games.",
                true => "Your last game is in Your games, but only until you leave this page.",
            });
        }
    }

    /// Whether there may be a tree of variations to show, in free play or in storage.
    pub(super) fn may_have_variations(&self) -> bool {
        let id = self.current_game.id();
        self.session.is_exploring() || with_shelf(|shelf| shelf.may_have_variations(&id))
    }

    pub(super) fn store_variations(&mut self) {
        const NOTE: &str = "variations";
        let noted = Keys::parse(&tab_note(NOTE).unwrap_or_default()).unwrap_or_default();
        let (mut agreed, now) = (noted.clone(), page::date_ms());
        let stored = with_shelf(|shelf| self.session.store_variations(shelf, &mut agreed, now));
        if agreed != noted {
            set_tab_note(NOTE, &agreed.to_string());
        }
        if let Err(error) = stored {
            page::alert(format!("These variations could not be added to the saved ones. {error}"));
        }
    }

    /// Has the shared panels drawn afresh, although the session has had no event.
    pub fn forget_drawn(&mut self) {
        self.changed = true;
    }

    pub(super) fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub(super) fn handle(&mut self, event: Event<G>) -> bool {
        if self.current_game.is_waiting() {
            return false;
        }
        self.dispatcher.begin_slice();
        let mut next = Some(event);
        while let Some(event) = next.take() {
            let handled = match self.session.try_plain(event) {
                Ok(handled) => handled,
                Err(event) if late::demand() => {
                    let handled = late::now(|| {
                        self.session.offer_helpers(self.dispatcher.helpers_on_offer());
                        self.session.handle(event)
                    });
                    handled.unwrap_or(Ok(Vec::new()))
                }
                Err(event) => {
                    self.dispatcher.hold(event);
                    break;
                }
            };
            let Ok(effects) = handled.map_err(page::refuse) else { return false };
            self.changed = true;
            for effect in effects {
                next = self.carry_out(effect).or(next);
            }
        }
        true
    }

    /// Returns the event that an effect leads to at once, if any.
    fn carry_out(&mut self, effect: Effect) -> Option<Event<G>> {
        match effect {
            Effect::SetTimer(ticket, ms) => self.dispatcher.set_timer(ticket, ms),
            Effect::Ask(ticket, question) => return self.dispatcher.ask(ticket, &question),
            Effect::StopThinking => self.dispatcher.stop_thinking(),
            Effect::AskHelper(index, ticket, question) if G::REVIEW_STAGES > 1 => {
                self.dispatcher.ask_helper(index, ticket, &question);
            }
            Effect::DismissHelpers if G::REVIEW_STAGES > 1 => self.dispatcher.dismiss_helpers(),
            Effect::Save => self.current_game.write(&self.session.save(page::date_ms())),
            Effect::BoardChanged => {
                (self.board_version, self.just_moved) = (self.board_version + 1, false);
                self.just_ended = false;
                self.options.follow(&self.session);
                page::withdraw_refusal();
            }
            Effect::Moved => {
                self.just_moved = true;
                // The tutor says when an exercise has ended.
                self.just_ended =
                    self.session.outcome().is_some() && self.session.exercise().is_none();
                sound::play(if self.just_ended { Sound::End } else { Sound::Move });
            }
            Effect::Exercise(wish) => self.wish = Some(wish),
            // The store keeps lines that part without being told.
            _ => {}
        }
        None
    }
}
