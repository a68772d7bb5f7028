//! Solutions played on a side line, while the real game is parked.

use gloo_timers::callback::Timeout;
use parlour_games::session::{Event, Record, Ticket};
use parlour_games::solitaire::{Demo, Jump, Playback, Position, write_moves};
use parlour_web::board::Page;
use parlour_web::dom::{self, by_id};
use parlour_web::sound::{self, Sound};

use crate::{Desk, Solitaire, keys_of};

#[derive(Default)]
pub(crate) struct Demos {
    show: Option<Show>,
    /// The position that the solver has been asked to solve.
    wanted: Option<Wanted>,
}

struct Show {
    name: &'static str,
    playback: Playback,
    timer: Option<(Ticket, Timeout)>,
    /// Whether the last change of position was one jump forward.
    stepped: bool,
}

#[derive(Clone, Copy)]
struct Wanted {
    /// The desk's board version when it was asked for.
    version: u64,
    /// Whether the game was parked only to ask, and so comes back if there is no solution.
    parked: bool,
}

impl Demos {
    pub(crate) fn mount(page: &Page<Solitaire>) -> Self {
        for (index, demo) in Demo::all().iter().enumerate() {
            let item = dom::add(&by_id("demos"), "li", "", "");
            let button = dom::add(&item, "button", "", demo.name);
            dom::set(&button, "type", "button");
            dom::set(&button, "data-demo", &index.to_string());
        }
        page.on_click("demos", |table, desk, event| {
            if let Some(index) = dom::number_at(event, "data-demo") {
                table.demos.begin_demo(desk, &Demo::all()[index]);
                desk.bring_into_view("status");
            }
        });
        page.on_click("solve", |table, desk, _| table.demos.solve_from_start(desk));
        page.on_click("solve-here", |table, desk, _| table.demos.solve_from_here(desk, false));
        page.on_click("solve-cancel", |table, desk, _| table.demos.pause(desk));
        page.on_click("demo-close", |_, desk, _| _ = desk.send(Event::BackToGame));
        page.on_click("demo-play", |table, desk, _| {
            table.demos.direct(desk, |playback| match playback.timer() {
                Some(_) => playback.pause(),
                None => playback.play(),
            });
        });
        page.on_click("demo-back", |table, desk, _| {
            table.demos.direct(desk, |playback| playback.seek(playback.played().saturating_sub(1)));
        });
        page.on_click("demo-forward", |table, desk, _| {
            table.demos.direct(desk, |playback| playback.seek(playback.played() + 1));
        });
        page.on(&by_id("demo-speed"), "change", |table, desk, _| {
            table.demos.direct(desk, |playback| playback.set_click_ms(chosen_click_ms()));
        });
        Self::default()
    }

    pub(crate) fn playback(&self) -> Option<&Playback> {
        self.show.as_ref().map(|show| &show.playback)
    }

    /// Whether a solution is awaited from the solver.
    pub(crate) fn is_waiting(&self) -> bool {
        self.wanted.is_some()
    }

    /// Whether a solution is awaited or is playing.
    pub(crate) fn is_running(&self) -> bool {
        self.is_waiting() || self.playback().is_some_and(|playback| playback.timer().is_some())
    }

    pub(crate) fn stepped(&self) -> bool {
        self.show.as_ref().is_some_and(|show| show.stepped)
    }

    pub(crate) fn status(&self) -> Option<String> {
        if self.is_waiting() {
            return Some("Looking for a solution…".to_owned());
        }
        let Show { name, playback, .. } = self.show.as_ref()?;
        let (played, jumps) = (playback.played(), playback.jumps());
        // A line that changed with every click would drown a screen reader.
        Some(match played.checked_sub(1) {
            _ if playback.timer().is_some() => format!("{name}. Your game is kept."),
            _ if played == jumps.len() => format!("{name}. Solved! Close goes back to your game."),
            Some(last) => format!("{name}. Jump {played} of {}: {}.", jumps.len(), jumps[last]),
            None => format!("{name}. This is the start."),
        })
    }

    pub(crate) fn pause(&mut self, desk: &mut Desk) {
        if self.wanted.take().is_some_and(|wanted| wanted.parked) {
            desk.send(Event::BackToGame);
        }
        self.direct(desk, Playback::pause);
    }

    /// Plays the demo of the game's own problem, or else the solver's solution.
    fn solve_from_start(&mut self, desk: &mut Desk) {
        self.pause(desk);
        let start = *desk.session().real_record().setup();
        if let Some(demo) = Demo::all().iter().find(|demo| demo.start() == start) {
            self.begin_demo(desk, demo);
        } else {
            desk.send(Event::ExploreRecord(desk.session().real_record().clone(), 0));
            self.solve_from_here(desk, true);
        }
    }

    fn solve_from_here(&mut self, desk: &mut Desk, parked: bool) {
        parlour_web::page::clear_alert();
        self.pause(desk);
        self.wanted = Some(Wanted { version: desk.board_version(), parked });
    }

    /// Plays the solver's answer, or says why there is none.
    fn take_solution(&mut self, desk: &mut Desk) {
        let Some(Wanted { parked, .. }) = self.wanted.take() else { return };
        let session = desk.session();
        let answer = session.judgement().cloned().unwrap_or_default();
        if !answer.insight.solution.is_empty() {
            let (start, ply) = (*session.record().setup(), session.ply());
            let jumps = [&session.record().steps()[..ply], &answer.insight.solution].concat();
            self.begin(desk, "The solver’s solution", &start, jumps, ply);
            return desk.bring_into_view("status");
        }
        let reason = match session.position() {
            position if position.is_won() => "The puzzle is solved already.".to_owned(),
            position if position.jumps().next().is_none() => "No jump is left to play.".to_owned(),
            _ => answer.reason,
        };
        if parked {
            desk.send(Event::BackToGame);
        }
        desk.refuse(format!("There is no solution to play. {reason}"));
    }

    fn begin_demo(&mut self, desk: &mut Desk, demo: &Demo) {
        self.begin(desk, demo.name, &demo.start(), demo.jumps(), 0);
    }

    fn begin(
        &mut self,
        desk: &mut Desk,
        name: &'static str,
        start: &Position,
        jumps: Vec<Jump>,
        ply: usize,
    ) {
        let mut keys = keys_of(start);
        keys.set_list("moves", write_moves(&jumps));
        match Record::from_keys(&keys) {
            Ok(record) => _ = desk.send(Event::ExploreRecord(record, ply)),
            Err(error) => return desk.refuse(error),
        }
        let mut playback = Playback::new(jumps, ply);
        playback.set_click_ms(chosen_click_ms());
        playback.play();
        self.show = Some(Show { name, playback, timer: None, stepped: false });
    }

    /// Changes the playback, and brings the side line to the jump that it has reached.
    fn direct(&mut self, desk: &mut Desk, change: impl FnOnce(&mut Playback)) {
        let Some(show) = &mut self.show else { return };
        change(&mut show.playback);
        let (played, ply) = (show.playback.played(), desk.session().ply());
        if played == ply {
            return;
        }
        show.stepped = played == ply + 1;
        desk.send(Event::ExploreRecord(desk.session().record().clone(), played));
        if show.stepped {
            sound::play(Sound::Move);
        }
    }

    /// Follows a change of position, which may have come from Undo, the move list or New game.
    pub(crate) fn follow(&mut self, desk: &Desk) {
        let session = desk.session();
        self.wanted.take_if(|wanted| wanted.version != desk.board_version());
        self.show.take_if(|show| {
            !session.is_exploring() || session.record().steps() != show.playback.jumps()
        });
        if let Some(show) =
            self.show.as_mut().filter(|show| show.playback.played() != session.ply())
        {
            show.playback.seek(session.ply());
            show.stepped = false;
        }
    }

    pub(crate) fn draw(&mut self, page: &Page<Solitaire>, desk: &Desk) {
        let session = desk.session();
        if !self.is_waiting() && dom::has_focus(&by_id("solve-cancel")) {
            dom::focus(&by_id("solve"));
        }
        dom::show(&by_id("solve-cancel"), self.is_waiting());
        let solved = session.judgement().is_some_and(|answer| !answer.chances.is_empty());
        if self.is_waiting() && (solved || session.watching().is_some() && !session.is_judging()) {
            page.update(|table, desk| table.demos.take_solution(desk));
        }
        let Some(Show { playback, timer, .. }) = &mut self.show else { return };
        if timer.as_ref().map(|(ticket, _)| *ticket) != playback.timer().map(|(ticket, _)| ticket) {
            *timer = playback.timer().map(|(ticket, ms)| {
                let page = page.clone();
                let tick = move |table: &mut Solitaire, desk: &mut Desk| {
                    table.demos.direct(desk, |playback| playback.tick(ticket));
                };
                (ticket, Timeout::new(ms, move || page.update(tick)))
            });
        }
        dom::set_text(&by_id("demo-play"), if timer.is_some() { "Pause" } else { "Play" });
        dom::enable(&by_id("demo-back"), playback.played() > 0);
        dom::enable(&by_id("demo-forward"), playback.played() < playback.jumps().len());
    }
}

fn chosen_click_ms() -> u32 {
    dom::value(&by_id("demo-speed")).parse().unwrap_or(Playback::CLICK_MS)
}
