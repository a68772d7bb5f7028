//! The Quoridor page: one canvas, with the analysis board beside it.

mod aim;
mod analysis;
mod backdrop;
mod brush;
mod editor;
mod facing;
mod geometry;
mod graph;
mod hand;
mod input;
mod lineup;
mod look;
mod scene;
mod twin;

use parlour_games::quoridor::{Move, Position, Square};
use parlour_games::session::{Game, Keys, Session};
use parlour_web::board::{self, Desk, Page, Table, Thinking};
use parlour_web::canvas::Canvas;
use parlour_web::dom::{self, by_id};
use parlour_web::{page, worker};

use backdrop::Backdrop;
use brush::Brush;
use facing::Facing;
use geometry::Geometry;
use hand::Hand;
use look::Look;
use scene::Scene;
use twin::Twin;

fn main() {
    board::run::<Quoridor>();
}

struct Quoridor {
    canvas: Canvas,
    backdrop: Backdrop,
    twin: Twin,
    look: Look,
    hand: Hand,
    facing: Facing,
    /// The square that the Tab key stops on.
    cursor: Square,
    /// While a position is being set up, the seat whose pawn is chosen.
    editing: Option<usize>,
    shows_routes: bool,
    /// When the last move was played, if it is being animated.
    moved_at: Option<f64>,
    board_version: u64,
    /// The board's version, the seat faced and the suggestion when the twin was last drawn.
    twin_shows: (u64, usize, Option<Move>, bool),
    /// What else the canvas showed when it was last asked to paint.
    overlays: (Option<Move>, Option<usize>, bool, bool),
    /// The element to focus once it has been drawn.
    wants_focus: Option<&'static str>,
}

impl Table for Quoridor {
    type Game = Position;

    fn thinking() -> Thinking<Position> {
        Thinking::InWorker("quoridor_worker")
    }

    fn mount(page: &Page<Self>) -> Self {
        input::mount(page);
        lineup::mount(page);
        analysis::mount(page);
        graph::mount(page);
        editor::mount(page);
        page.on(&dom::window(), "hashchange", |table, _, _| table.facing.by_link = true);
        page.on_click("flip", |table, desk, _| {
            table.facing.seat = (table.facing.seat + 1) % desk.session().position().players();
        });
        page.on(&by_id("look"), "input", |table, _, _| table.restyle());
        page.on_click("look-reset", |table, _, _| {
            Look::reset();
            table.restyle();
        });
        let painter = page.clone();
        let paint = move || painter.quietly(|table, desk| table.paint(desk.session()));
        Self {
            canvas: Canvas::new("board", paint),
            backdrop: Backdrop::default(),
            twin: Twin::default(),
            look: Look::recall(),
            hand: Hand::default(),
            facing: Facing::new(),
            cursor: Square { file: 0, rank: 0 },
            editing: None,
            shows_routes: false,
            moved_at: None,
            board_version: 0,
            twin_shows: (0, 0, None, false),
            overlays: (None, None, false, false),
            wants_focus: None,
        }
    }

    fn draw(&mut self, desk: &Desk<Position>) {
        let session = desk.session();
        if self.board_version != desk.board_version() {
            self.take_new_position(desk);
        }
        self.draw_board(session);
        self.draw_tools(session);
        lineup::draw(desk);
        analysis::draw(session, self.shows_routes);
        graph::draw(session, facing::first_person(session.record()));
        dom::show(&by_id("editor"), self.editing.is_some());
        if let Some(id) = self.wants_focus.take() {
            dom::focus(&by_id(id));
        }
    }

    fn status(&self, session: &Session<Position>) -> String {
        let position = session.position();
        let note = match (self.hand.held, self.editing) {
            (Some(fence), _) => {
                let objection = self.objection(session, Move::Fence(fence));
                let advice = if Twin::has_focus() {
                    "The arrow keys move it, and Enter places it."
                } else {
                    "Drag to move it, and tap it again to place it."
                };
                return format!("Fence {fence}. {}", objection.as_deref().unwrap_or(advice));
            }
            (_, Some(seat)) => {
                return format!(
                    "Setting up: choose a square for pawn {}, another pawn, or a gap.",
                    seat + 1
                );
            }
            _ if self.must_pass(session) => " There is no legal move, so press Pass.",
            _ if position.outcome().is_none() && position.occurrences() == 2 => {
                " This position once more is a draw."
            }
            _ if position.outcome().is_some() && position.occurrences() > 2 => {
                " The position came up three times."
            }
            _ if session.head() == 0 && session.may_play().is_ok() => {
                " Race to the far side, or put a fence in a gap."
            }
            _ => "",
        };
        format!(
            "{}{}{note}",
            if session.is_exploring() { "Free play. " } else { "" },
            session.status()
        )
    }

    fn option_changed(field: &str, keys: &mut Keys) {
        if matches!(field, "size" | "players" | "fences") {
            keys.remove("position");
        }
    }
}

impl Quoridor {
    fn geometry(&self, session: &Session<Position>) -> Geometry {
        let position = session.position();
        let turns = geometry::turns_to_top(position.goal(self.facing.seat % position.players()));
        Geometry::new(self.canvas.size(), position.size(), position.players(), turns, self.look.gap)
    }

    fn restyle(&mut self) {
        self.look = Look::from_form();
        Look::remember();
        self.canvas.redraw();
    }

    fn must_pass(&self, session: &Session<Position>) -> bool {
        self.editing.is_none()
            && self.is_live(session)
            && session.position().check(Move::Pass).is_ok()
    }

    fn take_new_position(&mut self, desk: &Desk<Position>) {
        let (session, position) = (desk.session(), desk.session().position());
        self.board_version = desk.board_version();
        // A finger or mouse that is down stays down, but what it had chosen belongs to the past.
        (self.hand.held, self.hand.hover) = (None, None);
        self.moved_at = (desk.just_moved() && !page::reduced_motion()).then(worker::now_ms);
        self.facing.update(session, desk.just_moved(), self.look.follows_turn);
        self.editing = self.editing.filter(|_| session.is_exploring() && session.head() == 0);
        if self.editing.is_some() {
            editor::draw(position);
        } else {
            let seat = if self.is_live(session) { position.to_move() } else { self.facing.seat };
            self.cursor = position.pawn(seat);
        }
    }

    /// The mouse and the engine call for many draws, of which few change the board.
    fn draw_board(&mut self, session: &Session<Position>) {
        let offers_steps = self.editing.is_none() && self.is_live(session);
        let shows = (self.board_version, self.facing.seat, session.suggestion(), offers_steps);
        if std::mem::replace(&mut self.twin_shows, shows) != shows {
            let had_focus = Twin::has_focus();
            self.twin.draw(session, &self.geometry(session), &self.reachable(session));
            self.twin.put_cursor(self.cursor, had_focus);
            self.canvas.redraw();
        }
        let overlays =
            (self.hand.preview(), self.editing, self.draws_routes(session), self.is_live(session));
        if std::mem::replace(&mut self.overlays, overlays) != overlays {
            self.canvas.redraw();
        }
    }

    fn draws_routes(&self, session: &Session<Position>) -> bool {
        self.shows_routes && session.watching().is_some()
    }

    /// The row under the board holds the fence's buttons, or Pass, or else the usual tools.
    fn draw_tools(&mut self, session: &Session<Position>) {
        let (holding, must_pass) = (self.hand.held.is_some(), self.must_pass(session));
        for (id, shown) in [("held", holding), ("pass", must_pass), ("usual-tools", !holding)] {
            let tool = by_id(id);
            if !shown && dom::has_focus(&tool) {
                self.twin.put_cursor(self.cursor, true);
            }
            dom::show(&tool, shown);
        }
        let live = self.is_live(session);
        dom::set_class(self.canvas.element(), "live", live || session.is_computers_turn());
        dom::set_class(&by_id("squares-twin"), "holding", holding);
    }

    fn paint(&mut self, session: &Session<Position>) {
        let (position, geometry) = (session.position(), self.geometry(session));
        let preview = self.hand.preview().filter(|_| self.is_live(session));
        let preview = preview.map(|step| (step, self.objection(session, step).is_none()));
        let scene = Scene {
            brush: Brush { context: self.canvas.begin(), geometry, look: &self.look },
            session,
            elapsed: self.moved_at.map_or(f64::INFINITY, |then| worker::now_ms() - then),
            active: self.editing.or(position.outcome().is_none().then(|| position.to_move())),
            reachable: self.reachable(session),
            preview,
            shows_routes: self.draws_routes(session),
        };
        self.backdrop.paint(&scene.brush);
        if scene.paint() {
            self.canvas.redraw();
        }
        dom::set_class(self.canvas.element(), "aimed", preview.is_some_and(|(_, allowed)| allowed));
        Twin::fit(&geometry);
    }
}
