//! The Quoridor page: one canvas between the players' cards, with the analysis board beside it.

mod analysis;
mod appearance;
mod backdrop;
mod cards;
mod drawing;
mod editor;
mod gesture;
mod graph;
mod hit_test;
mod input;
mod marks;
mod on_demand;
mod opening;
mod opponent_menu;
mod reasons;
mod render;
mod rotation;
mod sketch;
mod square_buttons;
mod summary;

use parlour_games::quoridor::{Layout, Move, Position, Square};
use parlour_games::session::{Effort, Event, Game, Keys, OnBoard, Session, Showing};
use parlour_web::board::{self, BoardView, Page, SessionHost, Thinking};
use parlour_web::canvas::Canvas;
use parlour_web::dom::{self, by_id};
use parlour_web::{late, page, preferences, worker};

use appearance::Appearance;
use backdrop::Backdrop;
use drawing::Drawn;
use gesture::Gesture;
use on_demand::OnDemand;
use rotation::{Rotation, SIDES, Sides};
use square_buttons::SquareButtons;

fn main() {
    board::run::<Quoridor>();
}

struct Quoridor {
    page: Page<Self>,
    canvas: Canvas,
    backdrop: Option<Backdrop>,
    /// How many tasks are still to prepare the first painting.
    stages_left: u8,
    buttons: SquareButtons,
    appearance: Appearance,
    gesture: Gesture,
    rotation: Rotation,
    on_demand: OnDemand,
    /// The square that the Tab key stops on.
    cursor: Square,
    /// While a position is being set up, the seat whose pawn is chosen.
    editing: Option<usize>,
    shows_routes: bool,
    /// When the last move was played, or minus infinity if it is not to be animated.
    moved_at: f64,
    board_version: u64,
    drawn: Drawn,
    /// Whether the pointer's travel is all that has happened since the last draw.
    only_pointed: bool,
    /// The element to focus once it has been drawn.
    wants_focus: Option<&'static str>,
}

impl BoardView for Quoridor {
    type Game = Position;

    const TUTOR: &'static str = "quoridor_tutor_worker";
    const GIVES_REASONS: bool = true;

    fn thinking() -> Thinking<Position> {
        Thinking::InWorker("quoridor_worker")
    }

    fn mount(page: &Page<Self>) -> Self {
        input::mount(page);
        opponent_menu::mount(page);
        appearance::mount(page);
        page.on_click("flip", |view, host, _| {
            view.rotation.seat = (view.rotation.seat + 1) % host.session().position().players();
            view.keep_side(host.session());
            // Whether Send is the main button depends on the side.
            host.forget_drawn();
        });
        page.on_click("analyse", |_, host, _| {
            let opening = host.session().watching().is_none();
            host.send(Event::Watch(opening.then_some(Effort::Analysis)));
            if opening {
                host.bring_into_view("analysis");
            }
        });
        let painter = page.clone();
        let paint = move || painter.quietly(|view, host| view.paint(host.session()));
        Self {
            page: page.clone(),
            canvas: Canvas::new("board", paint),
            backdrop: None,
            stages_left: 0,
            buttons: SquareButtons::default(),
            appearance: Appearance::recall(),
            gesture: Gesture::default(),
            rotation: Rotation::default(),
            on_demand: OnDemand::new(page),
            cursor: Square { file: 0, rank: 0 },
            editing: None,
            shows_routes: false,
            moved_at: f64::NEG_INFINITY,
            board_version: 0,
            drawn: Drawn::default(),
            only_pointed: false,
            wants_focus: None,
        }
    }

    fn draw(&mut self, host: &SessionHost<Position>) {
        let session = host.session();
        if self.board_version != host.board_version() {
            self.take_new_position(host);
        }
        // The first frame may name the player's seat and leave the position as it is.
        late::when(session.exercise().is_some(), || self.rotation.face_exercise(session));
        self.draw_board(session);
        self.draw_tools(session);
        if std::mem::take(&mut self.only_pointed) {
            return;
        }
        opponent_menu::draw(host, self.editing.is_some());
        if self.on_demand.draw(session, self.board_version, self.shows_routes) {
            self.canvas.redraw();
        }
        if let Some(id) = self.wants_focus.take() {
            dom::focus(&by_id(id));
        }
    }

    fn status(&self, session: &Session<Position>) -> String {
        let position = session.position();
        let note = match (self.gesture.held, self.editing) {
            (Some(fence), _) => {
                let objection = self.objection(session, Move::Fence(fence));
                let advice = if self.gesture.by_keys {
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
            _ if session.outcome().is_none() && position.occurrences() == 2 => {
                " This position once more is a draw."
            }
            _ if position.outcome().is_some() && position.occurrences() > 2 => {
                " The position came up three times."
            }
            _ if session.exercise().is_some() => "",
            _ if session.head() == 0 && session.may_play().is_ok() => {
                " Press a dot to step towards your goal."
            }
            _ => "",
        };
        let title = match session.showing() {
            Showing::FreePlay => "Free play. ",
            Showing::Game | Showing::Demo | Showing::Draft | Showing::Exercise => "",
        };
        format!("{title}{}{note}", session.status())
    }

    fn mend_options(&mut self, field: &str, _: &Keys, keys: &mut Keys) {
        let layout = keys.get("position").and_then(|text| text.parse::<Layout>().ok());
        match (field, layout.zip(keys.number("fences", 0..=u8::MAX).ok().flatten())) {
            ("size" | "players", _) => keys.remove("position"),
            ("fences", Some((mut layout, fences))) => {
                layout.hands.fill(fences);
                keys.set("position", layout);
            }
            _ => {}
        }
    }

    fn name_mark(session: &Session<Position>, word: &str) -> String {
        marks::name(session, word)
    }

    fn side(&self) -> Option<usize> {
        Some(self.rotation.seat)
    }

    fn rematch_started(&mut self, host: &SessionHost<Position>) {
        self.rotation.follow_into_rematch(host.game_id(), host.session().real_record());
        self.keep_side(host.session());
    }

    /// The buttons for free play and for setting up are on the analysis board.
    fn link_opened(&mut self, host: &mut SessionHost<Position>) {
        if host.session().exercise().is_some() {
            return;
        }
        if host.session().is_exploring() {
            host.send(Event::Watch(Some(Effort::Analysis)));
        }
        self.rotation.arrive(host.game_id(), host.session(), &stored_sides());
    }
}

fn stored_sides() -> Sides {
    Keys::parse(&preferences::recall(SIDES)).unwrap_or_default()
}

impl Quoridor {
    /// Remembers which side of a game between people is this screen's.
    fn keep_side(&self, session: &Session<Position>) {
        if session.real_record().is_between_people()
            && !session.is_exploring()
            && let Some(sides) = self.rotation.added_to(&stored_sides())
        {
            preferences::remember(SIDES, &sides.to_string());
        }
    }

    fn must_pass(&self, session: &Session<Position>) -> bool {
        self.editing.is_none()
            && self.is_live(session)
            && session.position().check(Move::Pass).is_ok()
    }

    fn take_new_position(&mut self, host: &SessionHost<Position>) {
        let (session, position) = (host.session(), host.session().position());
        self.board_version = host.board_version();
        // A finger or mouse that is down stays down, but what it had chosen belongs to the past.
        (self.gesture.held, self.gesture.hover) = (None, None);
        let glides = host.just_moved() && !page::reduced_motion();
        self.moved_at = if glides { worker::now_ms() } else { f64::NEG_INFINITY };
        self.rotation.update(host.game_id(), session, self.appearance.follows_turn);
        if host.just_moved() {
            self.keep_side(session);
        }
        self.editing = match session.on_board() {
            OnBoard::Draft => Some(self.editing.unwrap_or(position.to_move()) % position.players()),
            OnBoard::Game | OnBoard::FreePlay | OnBoard::Demo => None,
        };
        if self.editing.is_some() {
            let last = position.size() - 1;
            self.cursor =
                Square { file: self.cursor.file.min(last), rank: self.cursor.rank.min(last) };
        } else {
            let seat = if self.is_live(session) { position.to_move() } else { self.rotation.seat };
            self.cursor = position.pawn(seat % position.players());
        }
    }

    /// A held fence's buttons take the place of the main controls. Pass shows when it is forced.
    fn draw_tools(&mut self, session: &Session<Position>) {
        let (holding, must_pass) = (self.gesture.held.is_some(), self.must_pass(session));
        for (id, shown) in [("held", holding), ("pass", must_pass)] {
            let tool = by_id(id);
            if !shown && dom::has_focus(&tool) {
                self.buttons.put_cursor(self.cursor, true);
            }
            dom::show(&tool, shown);
        }
        let is_handling = self.gesture.is_handling() && self.is_live(session);
        dom::set_class(self.canvas.element(), "handling", is_handling);
        dom::set_class(&by_id("squares-twin"), "holding", holding);
    }
}
