//! Which class is open and which of its views, kept in step with the shelf and the address.

use gloo_timers::callback::Timeout;
use parlour_games::dilemma::class::{Class, Contest, HandIn, Roster, Source};
use parlour_games::session::{KeyError, Keys, Phase};
use parlour_games::text::count;
use parlour_web::dilemma::parts::{reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::runtime::{App, Runtime};
use parlour_web::storage::with_shelf;
use parlour_web::{address, late, library, page};

use crate::presentation::Presentation;
use crate::{hand_ins, setup};

const PAGE: &str = "class";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Rules,
    Invite,
    HandIns,
    Results,
}

/// Each view, in the order of the steps, with its name in a link and in the page's ids.
const VIEWS: [(View, &str); 4] = [
    (View::Rules, "rules"),
    (View::Invite, "invite"),
    (View::HandIns, "hand-ins"),
    (View::Results, "results"),
];

pub(crate) struct ClassPage {
    pub(crate) runtime: Runtime<Self>,
    pub(crate) classes: Vec<Class>,
    pub(crate) class: Option<Class>,
    pub(crate) roster: Roster,
    pub(crate) view: View,
    pub(crate) presentation: Presentation,
    /// How many batches of files are being read.
    pub(crate) reading: usize,
    /// The id of the hand-in whose pupil is being renamed.
    pub(crate) renaming: String,
    /// The pupils whose hand-ins the last batch replaced. Each may be two namesakes.
    pub(crate) replaced: Vec<String>,
    /// The link of the results on show, where a pupil has opened the teacher's. Nothing is stored.
    sent_results: Option<Keys>,
    next_look: Option<Timeout>,
    drawn_class: Option<Option<Class>>,
    drawn_roster: Option<Roster>,
    drawn_link: Option<String>,
}

impl ClassPage {
    pub(crate) fn mount(runtime: &Runtime<Self>) -> Self {
        runtime.on_late(&by_id("class"), "click", |app, event| {
            if let Some(&(view, _)) =
                dom::number_at(event, "data-view").and_then(|at| VIEWS.get(at))
            {
                app.show(view);
            }
        });
        runtime.on_click("all-classes", |app, _| app.open(None));
        runtime.on_late(&dom::window(), "hashchange", |app, _| app.follow(&address::fragment()));
        // A paste in another tab stores many documents, and one look will do for them all. An
        // imported backup sends no event, so its fold's changes are looked after too.
        runtime.on_quietly(&dom::window(), "storage", |app, _| app.look_soon());
        runtime.on_quietly(&dom::window(), "pageshow", |app, _| app.look_soon());
        for event in ["change", "click"] {
            runtime.on_quietly(&by_id("library"), event, |app, _| app.look_soon());
        }
        library::offer("dilemma");
        setup::mount(runtime);
        hand_ins::mount(runtime);
        Self {
            runtime: runtime.clone(),
            classes: Vec::new(),
            class: None,
            roster: Roster::default(),
            view: View::Rules,
            presentation: Presentation::mount(runtime),
            reading: 0,
            renaming: String::new(),
            replaced: Vec::new(),
            sent_results: None,
            next_look: None,
            drawn_class: None,
            drawn_roster: None,
            drawn_link: Some(String::new()),
        }
    }

    pub(crate) fn arrive(&mut self) {
        self.look_at_shelf();
        let link = address::on_arrival(PAGE);
        if !link.is_empty() {
            self.runtime.update_late(move |app| app.follow(&link));
        }
    }

    fn follow(&mut self, link: &str) {
        self.look_at_shelf();
        page::clear_alert();
        self.drawn_link = None;
        if let Err(error) = Keys::parse(link).and_then(|keys| self.open_link(&keys)) {
            page::alert(format!("That link cannot be opened. {error}"));
        }
    }

    fn open_link(&mut self, keys: &Keys) -> Result<(), KeyError> {
        if keys.get(Contest::KEY).is_some() {
            let contest = Contest::read(keys)?;
            self.open(None);
            self.presentation.play(Ok(contest));
            self.presentation.skip_the_reveal();
            (self.view, self.sent_results) = (View::Results, Some(keys.clone()));
            return Ok(());
        }
        let code = keys.get("handin");
        let Some(tag) = code.map(HandIn::tag_in).or(keys.get("class")) else {
            self.open(None);
            return Ok(());
        };
        let class = self.classes.iter().find(|class| class.tag.eq_ignore_ascii_case(tag));
        let class = class.cloned().ok_or_else(|| {
            KeyError::new(match code {
                Some(_) => "It is a hand-in for a class that is not kept in this browser. If you are a pupil, send it to your teacher.",
                None => "Its class is not kept in this browser. If you are a pupil, ask for the link under Invite.",
            })
        })?;
        self.open(Some(class));
        if let Some(code) = code {
            self.receive(&[Source { path: "A link".into(), text: Ok(code.into()) }]);
        } else if let Some(&(view, _)) = VIEWS.iter().find(|(_, key)| keys.get("view") == Some(key))
        {
            self.show(view);
            self.presentation.resume(keys);
        }
        Ok(())
    }

    /// Opens a class at its next step, or the list of classes.
    pub(crate) fn open(&mut self, class: Option<Class>) {
        let tag = |class: &Option<Class>| class.as_ref().map(|class| class.tag.clone());
        if self.sent_results.take().is_some() || tag(&self.class) != tag(&class) {
            self.presentation.forget();
            self.replaced.clear();
            hand_ins::draw_receipt(None);
        }
        self.class = class;
        self.look_at_shelf();
        self.view = match self.class {
            None => View::Rules,
            Some(_) if self.roster.pupils().is_empty() => View::Invite,
            Some(_) => View::HandIns,
        };
    }

    pub(crate) fn show(&mut self, view: View) {
        let Some(class) = &self.class else { return };
        self.view = view;
        if view == View::Results {
            self.presentation.play(Contest::new(class, &self.roster));
        }
    }

    fn look_soon(&mut self) {
        self.next_look = Some(self.runtime.after(250, Self::look_at_shelf));
    }

    pub(crate) fn look_at_shelf(&mut self) {
        let classes = with_shelf(Class::all);
        if classes != self.classes {
            setup::draw_classes(&classes);
            self.classes = classes;
        }
        let Some(open) = self.class.take() else { return self.roster = Roster::default() };
        self.class = self.classes.iter().find(|class| class.tag == open.tag).cloned();
        self.roster = with_shelf(|shelf| Roster::load(shelf, &open.tag));
        match &self.class {
            Some(class) => self.presentation.check(class, &self.roster),
            None => {
                self.open(None);
                self.presentation.forget();
                page::notify("The class has been deleted.");
            }
        }
    }

    fn status(&self) -> String {
        let pupils = count(self.roster.playing().count(), "pupil is", "pupils are");
        match self.view {
            _ if self.reading > 0 => "Reading the files…".into(),
            View::Rules if self.class.is_none() => {
                "Every pupil makes a strategy. Whose will win?".into()
            }
            View::Rules => "Change the rules, and the same hand-ins play again.".into(),
            View::Invite => "Scan the code, and make your strategy.".into(),
            View::HandIns if self.roster.pupils().is_empty() => "Nobody has handed in yet.".into(),
            View::HandIns => format!("{pupils} entered."),
            View::Results => late::now(|| self.presentation.headline()).unwrap_or_default(),
        }
    }
}

impl App for ClassPage {
    fn draw(&mut self) {
        if self.drawn_class.as_ref() != Some(&self.class) {
            reveal("class-bar", self.class.is_some());
            write("class-title", self.class.as_ref().map_or("", |class| &class.title));
            setup::draw(self.class.as_ref());
            (self.drawn_class, self.drawn_roster) = (Some(self.class.clone()), None);
        }
        if self.drawn_roster.as_ref() != Some(&self.roster) {
            late::when(self.class.is_some(), || {
                let rules = self.class.as_ref().map(|class| class.rules).unwrap_or_default();
                hand_ins::draw_roster(&self.roster, rules, &self.replaced);
                self.drawn_roster = Some(self.roster.clone());
            });
        }
        let mut keys = Keys::default();
        for (view, key) in VIEWS {
            reveal(key, view == self.view);
            let step = by_id(&format!("to-{key}"));
            dom::set_or_remove(&step, "aria-current", (view == self.view).then_some("step"));
            if let Some(class) = self.class.as_ref().filter(|_| view == self.view) {
                dom::set(&by_id("class"), "data-showing", key);
                keys.set("class", &class.tag);
                keys.set("view", key);
            }
        }
        if self.class.is_none() {
            let showing = if self.sent_results.is_some() { "sent" } else { "home" };
            dom::set(&by_id("class"), "data-showing", showing);
        }
        let is_revealing = self.view == View::Results;
        if is_revealing {
            late::now(|| self.presentation.draw());
            self.presentation.write(&mut keys);
        }
        let link = self.sent_results.as_ref().unwrap_or(&keys).to_string();
        if self.drawn_link.as_ref() != Some(&link) {
            address::show(PAGE, link.clone());
            self.drawn_link = Some(link);
        }
        page::set_status(&self.status());
        page::set_phase(match self.presentation.phase() {
            _ if self.reading > 0 => Phase::Busy,
            phase if is_revealing => phase,
            _ => Phase::Ready,
        });
    }
}
