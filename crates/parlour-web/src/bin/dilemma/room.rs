//! The page's state, and the carrying out of the table's effects.

use gloo_timers::callback::Timeout;
use parlour_games::dilemma::Card;
use parlour_games::dilemma::table::{Deal, Effect, Event, Phase, Record, Statistics, Table, Tally};
use parlour_games::session::{self, Ticket};
use parlour_games::text::quote;
use parlour_web::dilemma::parts::reveal;
use parlour_web::dilemma::{Question, SCRIPT_WORKER};
use parlour_web::dom::{self, by_id};
use parlour_web::keeper::Keeper;
use parlour_web::shared::Shared;
use parlour_web::sound::{self, Sound};
use parlour_web::storage::with_shelf;
use parlour_web::worker::{Reply, Worker};
use parlour_web::{files, page};

use crate::setup::Setup;
use crate::{felt, review, sheets};

/// Marks the link of a game that was given up, so that a reload does not take it up again.
pub(crate) const ABANDONED: &str = "abandoned";

pub(crate) struct Room {
    this: Shared<Self>,
    keeper: Keeper,
    worker: Worker<Question, Deal>,
    setup: Setup,
    /// It outlives its games, so that no ticket is ever issued twice.
    table: Option<Table>,
    seated: bool,
    /// Whether the person has guessed at an Auto Selection, or asked to be told.
    revealed: bool,
    unsaved: bool,
    /// Whether the review is to open once a script's cards have come.
    review_due: bool,
    timers: Vec<(Ticket, Timeout)>,
    statistics: Statistics,
    statistics_shown: Vec<Tally>,
}

impl Room {
    pub(crate) fn new(this: &Shared<Self>, keeper: Keeper) -> Self {
        let heard = this.clone();
        let worker = Worker::new(SCRIPT_WORKER, move |ticket, reply| {
            if let Reply::Done(deal) = reply {
                heard.update(move |room| room.send(Event::Dealt(ticket, deal)));
            }
        });
        Self {
            this: this.clone(),
            keeper,
            worker,
            setup: Setup::new(),
            table: None,
            seated: false,
            revealed: false,
            unsaved: false,
            review_due: false,
            timers: Vec::new(),
            statistics: with_shelf(Statistics::load),
            statistics_shown: Vec::new(),
        }
    }

    fn table(&self) -> Option<&Table> {
        self.table.as_ref().filter(|_| self.seated)
    }

    fn show_setup(&mut self) {
        self.send(Event::Abandon);
        self.seated = false;
        self.draw();
    }

    /// Turns to the setup form, filled in like `record`. Settings that are `resumed` from an earlier
    /// visit take each script as it is saved now.
    pub(crate) fn show_settings(&mut self, record: &Record, resumed: bool) {
        self.setup.show(record, resumed);
        self.show_setup();
    }

    pub(crate) fn start_from_setup(&mut self) -> bool {
        self.setup.read().map(|record| self.open(record, false)).map_err(refuse).is_ok()
    }

    pub(crate) fn rematch(&mut self) {
        match self.table() {
            Some(table) => self.open(table.rematch(page::fresh_seed()), false),
            None => _ = self.start_from_setup(),
        }
    }

    pub(crate) fn open(&mut self, record: Record, review: bool) {
        self.keeper.begin();
        if record.played() == 0 {
            // High Speed Play may finish at once, and only a game that was begun here is kept.
            self.keeper.write(&Table::new(record.clone()).to_save(page::date_ms()));
        }
        (self.unsaved, self.review_due) = (record.played() > 0, review);
        self.seat(record, Table::open);
    }

    /// Shows a game that was given up, as it stood.
    pub(crate) fn look_back(&mut self, record: Record) {
        (self.unsaved, self.review_due) = (false, false);
        self.seat(record, Table::open_abandoned);
    }

    fn seat(&mut self, record: Record, open: fn(&mut Table, Record) -> Vec<Effect>) {
        page::clear_alert();
        page::close_dialog("coach");
        self.setup.show(&record, false);
        (self.seated, self.revealed) = (true, false);
        sheets::clear();
        let effects = open(self.table.get_or_insert_with(|| Table::new(record.clone())), record);
        self.carry_out(effects);
    }

    /// Goes back to the setup form, giving up the game if it is still going.
    pub(crate) fn leave(&mut self) {
        page::clear_alert();
        if let Some(table) = self
            .table()
            .filter(|table| !table.record().is_finished() && table.phase() != Phase::Abandoned)
        {
            let mut save = table.to_save(page::date_ms());
            save.link = format!("{}&{ABANDONED}=1", save.link);
            save.summary = format!("Abandoned. {}", save.summary);
            save.finished = save.moves > 0;
            self.keeper.write(&save);
            let opponent = table.record().revealed(table.game(), 1);
            page::notify(&format!("The game against {opponent} was abandoned."));
        }
        self.show_setup();
        dom::focus(&by_id("start"));
    }

    pub(crate) fn lay(&mut self, card: Card) {
        if self.table().is_some_and(Table::awaits_person) {
            page::clear_alert();
            sound::play(Sound::Move);
            self.send(Event::Lay(card));
        }
    }

    /// Lays a typed card, and says whether it was taken. At the setup form it starts the game too.
    pub(crate) fn lay_typed(&mut self, word: &str) -> bool {
        let Some(card) = Card::parse(word) else {
            refuse(format!("{} is not a card. Type c to cooperate or d to defect.", quote(word)));
            return false;
        };
        if !self.seated && !self.start_from_setup() {
            return false;
        }
        let Some(table) = self.table() else { return false };
        if table.awaits_person() {
            self.lay(card);
            return true;
        }
        refuse(match (table.is_running(), table.record().has_person()) {
            (false, _) => "The game is over. Start a new game to play again.",
            (true, false) => "The computer holds both sides in this game.",
            (true, true) => "You have no card to lay just now. Wait for the next round.",
        });
        false
    }

    pub(crate) fn copy_link(&self) {
        let record = self.table().map_or_else(|| self.setup.read(), |t| Ok(t.record().clone()));
        record.map_or_else(refuse, |record| files::copy_link(&record.to_keys().to_string()));
    }

    pub(crate) fn review(&self) {
        if let Some(table) = self.table().filter(|table| table.phase() == Phase::Over) {
            review::draw(table, felt::is_secret(table, self.revealed), None);
            page::open_dialog("coach");
        }
    }

    /// Names the hidden strategy, after a guess at one of the suspects or without.
    pub(crate) fn reveal(&mut self, suspect: Option<usize>) {
        self.revealed = true;
        self.draw();
        if let Some(table) = self.table().filter(|_| suspect.is_some()) {
            review::draw(table, false, suspect);
            dom::focus(&by_id("verdict"));
        }
    }

    pub(crate) fn reset_statistics(&mut self) {
        with_shelf(|shelf| self.statistics.reset(shelf));
        self.draw_statistics();
    }

    /// Takes in a change under one `key` of the storage, or under any.
    pub(crate) fn reread_storage(&mut self, key: Option<String>) {
        with_shelf(|shelf| match &key {
            Some(key) => self.statistics.notice(shelf, key),
            None => self.statistics = Statistics::load(shelf),
        });
        self.setup.list_strategies();
        self.draw_statistics();
    }

    /// A hidden tab's timers may fire only once a minute, and nobody is there to watch the pauses.
    pub(crate) fn hurry_if_hidden(&mut self) {
        let fast = self.table().is_some_and(|table| table.record().is_fast());
        if fast && dom::document().hidden() {
            for (ticket, _) in self.timers.drain(..) {
                self.this.update(move |room| room.send(Event::Timer(ticket)));
            }
        }
    }

    fn send(&mut self, event: Event) {
        let Some(table) = &mut self.table else { return };
        if let Event::Timer(fired) = event {
            self.timers.retain(|(ticket, _)| *ticket != fired);
        }
        let (was_running, rounds) = (table.is_running(), table.record().played());
        let effects = table.handle(event);
        if was_running && table.phase() == Phase::Over {
            sound::play(Sound::End);
        } else if table.record().played() == rounds + 1 {
            sound::play(Sound::Move);
        }
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let Some(table) = &self.table else { return };
        if table.phase() == Phase::Stopped && effects.contains(&Effect::Cancel) {
            refuse(table.outcome());
        }
        let mut finished = Vec::new();
        for effect in effects {
            match effect {
                Effect::SetTimer(ticket, ms) => {
                    let this = self.this.clone();
                    let fire = move || this.update(move |room| room.send(Event::Timer(ticket)));
                    self.timers.push((ticket, Timeout::new(ms, fire)));
                }
                Effect::Ask(ticket) => {
                    self.worker.ask(ticket, &Question::Deal(table.record().to_keys().to_string()));
                }
                Effect::Cancel => {
                    self.timers.clear();
                    self.worker.cancel();
                }
                Effect::Save => self.unsaved = true,
                Effect::Finished(game) => finished.push(game),
            }
        }
        if !finished.is_empty() {
            with_shelf(|shelf| self.statistics.count(shelf, table, &finished));
        }
        if self.unsaved && !matches!(table.phase(), Phase::Loading | Phase::Abandoned) {
            self.unsaved = false;
            self.keeper.write(&table.to_save(page::date_ms()));
        }
        let loaded = table.phase() != Phase::Loading;
        self.draw();
        if loaded && std::mem::take(&mut self.review_due) {
            self.review();
        }
        self.hurry_if_hidden();
    }

    fn draw_statistics(&mut self) {
        if !self.table().is_some_and(sheets::is_racing) {
            let secret = self.table().is_some_and(|table| felt::is_secret(table, self.revealed));
            let rows = self.statistics.rows(self.table(), secret);
            sheets::draw_statistics(&rows, &self.statistics_shown, !self.statistics.is_empty());
            self.statistics_shown = rows;
        }
    }

    fn draw(&mut self) {
        let had_focus = dom::has_focus(&by_id("table"));
        reveal("setup", !self.seated);
        reveal("table", self.seated);
        dom::set_class(&by_id("new-game"), "primary", self.seated);
        reveal("history-sheet", self.seated);
        self.draw_statistics();
        let Some(table) = self.table() else {
            page::set_status("Choose the players, or just press Start Game.");
            return page::set_phase(session::Phase::Ready);
        };
        felt::draw(table, self.revealed);
        if table.phase() == Phase::Abandoned {
            page::set_status(&format!("Abandoned. {}", table.outcome()));
        }
        sheets::draw_history(table);
        review::draw_stand_ins(table);
        if had_focus {
            felt::keep_focus();
        }
        page::set_phase(match table.is_running() {
            true if table.awaits_person() => session::Phase::Ready,
            true => session::Phase::Busy,
            false => session::Phase::Over,
        });
    }
}

fn refuse(reason: impl ToString) {
    page::alert(reason);
    sound::play(Sound::Refusal);
}
