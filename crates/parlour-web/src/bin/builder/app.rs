//! The builder's state, and the controls around its moods.

use parlour_games::dilemma::builder::{Design, STARTING_POINTS, Work, Workbench};
use parlour_games::dilemma::{Saved, Script, Strategy};
use parlour_games::session::{Keys, Phase};
use parlour_web::dilemma::drawing::draw_payoffs;
use parlour_web::dilemma::parts::{emptied, reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::runtime::{App, Runtime};
use parlour_web::storage::with_shelf;
use parlour_web::{address, durability, files, machine_diagram, page};

use crate::practice::Practice;
use crate::{moods, sending};

const PAGE: &str = "builder";

/// Who plays a starting point in the story.
fn animal(strategy: Strategy) -> Option<&'static str> {
    match strategy {
        Strategy::TitForTat => Some("Brock"),
        Strategy::Grudger => Some("Thistle"),
        Strategy::GenerousTitForTat => Some("Moss"),
        Strategy::Prober => Some("Nosy"),
        _ => None,
    }
}

pub(crate) struct Builder {
    pub(crate) bench: Workbench,
    /// The mood whose choices are on show.
    pub(crate) mood: usize,
    pub(crate) practice: Practice,
    saved: Vec<Saved>,
    /// The saved strategy that this is an edit of.
    original: Option<Saved>,
    drawn_link: String,
    drawn_moods: Option<(Design, usize)>,
}

impl Builder {
    pub(crate) fn mount(runtime: &Runtime<Self>) -> Self {
        for (place, strategy) in STARTING_POINTS.iter().enumerate() {
            let button = dom::add(&by_id("starting-points"), "button", "", strategy.name());
            dom::set(&button, "data-start", &place.to_string());
            dom::set_or_remove(&button, "data-animal", animal(*strategy));
        }
        runtime.on_click("starting-points", |app, event| {
            if dom::closest(event, "[data-start]").is_some() {
                let start =
                    dom::number_at(event, "data-start").and_then(|at| STARTING_POINTS.get(at));
                let machine = start.and_then(|strategy| strategy.machine());
                app.start_from(machine.map_or_else(Design::blank, Design::from));
            }
        });
        runtime.on_click("kept", |app, event| {
            let saved = dom::number_at(event, "data-saved").and_then(|at| app.saved.get(at));
            saved.cloned().into_iter().for_each(|saved| app.open_saved(saved));
        });
        runtime.on(&by_id("name"), "input", |app, _| {
            app.bench.work.name = dom::value(&by_id("name"));
        });
        runtime.on(&by_id("source"), "input", |app, _| {
            let source = Some(dom::value(&by_id("source")));
            // The field undoes its own typing, so only the first key is a change of the builder's.
            match app.bench.work.edited {
                Some(_) => app.bench.work.edited = source,
                None => app.bench.change(|work| work.edited = source),
            }
        });
        runtime.on_click("show-moods", |app, _| app.bench.work.is_script = false);
        runtime.on_click("show-script", |app, _| app.bench.work.is_script = true);
        runtime.on_click("rewrite", |app, _| app.bench.change(|work| work.edited = None));
        runtime.on_click("undo", |app, _| app.bench.undo());
        runtime.on_late(&by_id("save"), "click", |app, _| match app.bench.work.strategy() {
            Ok(strategy) => {
                let name = app.keep(strategy);
                name.inspect(|name| page::notify(&format!("Saved as {name}.")));
            }
            Err(error) => page::alert(error),
        });
        runtime.on_click("copy-link", |app, _| files::copy_link(&app.bench.to_keys().to_string()));
        runtime.on(&dom::window(), "hashchange", |app, _| app.follow(&address::fragment()));
        runtime.on(&dom::window(), "storage", |app, _| app.list_saved());
        moods::mount(runtime);
        sending::mount(runtime);
        Self {
            bench: Workbench::default(),
            mood: 0,
            practice: Practice::new(runtime),
            saved: Vec::new(),
            original: None,
            drawn_link: String::new(),
            drawn_moods: None,
        }
    }

    pub(crate) fn arrive(&mut self) {
        self.list_saved();
        self.follow(&address::on_arrival(PAGE));
        self.bench.forget_changes();
    }

    fn follow(&mut self, link: &str) {
        page::clear_alert();
        if let Err(error) = Keys::parse(link).and_then(|keys| self.bench.open(&keys)) {
            page::alert(format!("That link cannot be opened. {error}"));
        }
        // A saved strategy that is opened by its link is being edited.
        let opened = self.bench.work.strategy().ok();
        self.original = self.saved.iter().find(|s| Some(&s.script) == opened.as_ref()).cloned();
        self.drawn_link.clear();
        self.draw_class();
    }

    fn start_from(&mut self, design: Design) {
        self.bench.change(|work| (work.design, work.edited) = (design, None));
        self.mood = 0;
    }

    fn open_saved(&mut self, saved: Saved) {
        let (script, machine) = (&saved.script, saved.script.machine());
        if machine.is_none() && !self.bench.rules().allows_scripts {
            return page::alert("That is a script, which this class’s rules do not allow.");
        }
        self.bench.change(|work| {
            *work = Work {
                name: script.name().to_owned(),
                edited: machine.is_none().then(|| script.source().to_owned()),
                is_script: machine.is_none(),
                design: machine.map_or(work.design.clone(), Design::from),
            };
        });
        (self.mood, self.original) = (0, Some(saved));
    }

    /// Keeps it among the player's strategies, and gives its name there if it could be stored.
    pub(crate) fn keep(&mut self, strategy: Script) -> Option<String> {
        // A script made from a machine is kept beside it, since it cannot be turned back.
        let original = self.original.take();
        let original = original.filter(|old| old.script.needs_engine() == strategy.needs_engine());
        let (saved, is_stored) =
            with_shelf(|shelf| Saved::keep(shelf, strategy, original.as_ref()));
        self.bench.work.name = saved.script.name().to_owned();
        self.original = Some(saved);
        self.list_saved();
        durability::ask_to_persist();
        is_stored.then(|| self.bench.work.name.clone())
    }

    fn list_saved(&mut self) {
        let saved = with_shelf(Saved::all);
        if saved != self.saved {
            let list = emptied("kept");
            for (place, saved) in saved.iter().enumerate() {
                let button = dom::add(&list, "button", "", saved.script.name());
                dom::set(&button, "data-saved", &place.to_string());
            }
            reveal("yours", !saved.is_empty());
            self.saved = saved;
        }
    }

    fn draw_class(&self) {
        let (class, rules) = (self.bench.class.as_ref(), self.bench.rules());
        reveal("for-class", class.is_some());
        write("class-title", class.map_or("", |class| &class.title));
        dom::show_text(&by_id("class-rules"), class.map(|_| rules.sentence()).as_deref());
        draw_payoffs("payoffs", rules.payoffs);
        reveal("views", rules.allows_scripts);
        dom::set_class(&by_id("save"), "primary", class.is_none());
    }

    fn draw_work(&self) {
        let work = &self.bench.work;
        let source = if work.is_script { work.source() } else { String::new() };
        for (id, text) in [("name", &work.name), ("source", &source)] {
            if dom::value(&by_id(id)) != *text {
                dom::set_value(&by_id(id), text);
            }
        }
        dom::set_flag(&by_id("show-moods"), "aria-pressed", !work.is_script);
        dom::set_flag(&by_id("show-script"), "aria-pressed", work.is_script);
        reveal("choices", !work.is_script);
        reveal("script", work.is_script);
        reveal("rewritten", work.edited.is_some());
        reveal("picture", !work.is_script || work.edited.is_none());
        for (button, strategy) in dom::select_all(&by_id("starting-points"), "[data-start] ~ *")
            .iter()
            .zip(STARTING_POINTS)
        {
            let is_same = strategy.machine().as_ref() == Some(work.design.machine());
            dom::set_flag(button, "aria-pressed", is_same);
        }
        sending::draw_links(&self.bench);
    }
}

impl App for Builder {
    fn draw(&mut self) {
        let design = &self.bench.work.design;
        self.mood = self.mood.min(design.moods().len() - 1);
        let moods = Some((design.clone(), self.mood));
        if moods != self.drawn_moods {
            machine_diagram::draw(&by_id("diagram"), design, Some(self.mood));
            write("sentence", &design.sentence());
            moods::draw(design, self.mood);
            self.drawn_moods = moods;
        }
        let link = self.bench.to_keys().to_string();
        if link != self.drawn_link {
            self.draw_work();
            self.practice.follow(&self.bench);
            address::show(PAGE, link.clone());
            self.drawn_link = link;
        }
        dom::enable(&by_id("undo"), self.bench.can_undo());
        page::set_phase(if self.practice.is_running() { Phase::Busy } else { Phase::Ready });
    }
}
