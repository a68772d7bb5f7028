//! The peg solitaire page.

mod demo;
mod editor;
mod geometry;
mod grid;
mod hand;
mod scores;
mod setup;
mod verdict;

use parlour_games::session::{Game, Keys, Outcome, Session};
use parlour_games::solitaire::{Position, count_moves};
use parlour_games::text::count;
use parlour_web::board::{self, Page, Table, Thinking};
use parlour_web::dom::{self, by_id};

use demo::Demos;
use editor::Editor;
use grid::{Grid, Picture};
use hand::Hand;
use scores::Scores;
use setup::SetupForm;
use verdict::Switches;

type Desk = board::Desk<Position>;

struct Solitaire {
    page: Page<Self>,
    /// The desk's board version at the last drawing.
    version: u64,
    grid: Grid,
    hand: Hand,
    demos: Demos,
    editor: Editor,
    form: SetupForm,
    scores: Scores,
    switches: Switches,
}

/// The keys of a game that starts from a position.
fn keys_of(start: &Position) -> Keys {
    let mut keys = Keys::default();
    Position::write_setup(start, &mut keys);
    keys
}

impl Table for Solitaire {
    type Game = Position;

    fn thinking() -> Thinking<Position> {
        Thinking::InWorker("solitaire_worker")
    }

    fn mount(page: &Page<Self>) -> Self {
        page.on_click("restart", |_, desk, _| {
            desk.start(&keys_of(desk.session().real_record().setup()));
        });
        Self {
            page: page.clone(),
            version: 0,
            grid: Grid::default(),
            hand: Hand::mount(page),
            demos: Demos::mount(page),
            editor: Editor::mount(page),
            form: SetupForm::default(),
            scores: Scores::mount(page),
            switches: Switches::mount(page),
        }
    }

    fn draw(&mut self, desk: &Desk) {
        let session = desk.session();
        if std::mem::replace(&mut self.version, desk.board_version()) != self.version {
            self.editor.close();
            self.hand.follow(desk);
            self.demos.follow(desk);
            self.scores.follow(desk);
        }
        self.demos.draw(&self.page, desk);
        self.editor.draw();
        self.form.draw();
        self.switches.draw(&self.page, session, self.demos.is_waiting());
        self.show_bar();

        let draft = self.editor.draft();
        let position = draft.unwrap_or(*session.position());
        self.scores.draw(session, draft);
        draw_class(&draft.unwrap_or(*session.record().setup()));
        let playback = self.demos.playback();
        let fresh = draft.is_none() && (desk.just_moved() || self.demos.stepped());
        let last = session.last_step().map(|(_, jump)| jump);
        self.grid.draw(&Picture {
            position,
            selected: playback.map_or(self.hand.selected(), |playback| playback.held()),
            landed: last.filter(|&jump| fresh && !self.hand.carried(jump)),
            arrows: if draft.is_some() { Vec::new() } else { self.switches.arrows(session) },
            handled: draft.is_none() && playback.is_none() && session.may_play().is_ok(),
        });
    }

    fn status(&self, session: &Session<Position>) -> String {
        if self.editor.draft().is_some() {
            return "Click a hole to put a ball in or take it out.".to_owned();
        }
        self.demos.status().unwrap_or_else(|| {
            format!("{} {}", session.last_move_sentence(), self.prompt(session)).trim().to_owned()
        })
    }

    fn is_busy(&self) -> bool {
        self.demos.is_running()
    }

    fn option_changed(field: &str, keys: &mut Keys) {
        setup::mend(field, keys);
    }
}

impl Solitaire {
    fn prompt(&self, session: &Session<Position>) -> String {
        let position = session.position();
        let balls = count(position.ball_count(), "ball", "balls");
        let moves = count(count_moves(&session.record().steps()[..session.ply()]), "move", "moves");
        let praise = if self.scores.is_new_best() { " That is your best yet." } else { "" };
        match position.outcome() {
            Some(Outcome::Won(_)) => format!("Solved in {moves}!{praise}"),
            Some(_) if position.ball_count() == 1 => {
                format!("No jump is left: one ball, but not on {}.{praise}", position.finish())
            }
            Some(_) => format!("No jump is left, with {balls} on the board.{praise}"),
            None if session.is_looking_back() || session.is_retrying() => session.prompt(),
            None if session.ply() > 0 => format!("{balls} left."),
            None => position.ruled_out().unwrap_or_else(|| {
                format!("Jump a ball over its neighbour into a hollow. Leave {}.", position.aim())
            }),
        }
    }

    /// Shows the one row of buttons that suits what is on the board, and keeps the focus in it.
    fn show_bar(&self) {
        let bars =
            [("play-bar", "solve"), ("demo-bar", "demo-play"), ("editor-bar", "editor-play")];
        let shown = match (self.editor.draft(), self.demos.playback()) {
            (Some(_), _) => 2,
            (_, Some(_)) => 1,
            _ => 0,
        };
        let mut drops_focus = false;
        for (index, (bar, _)) in bars.iter().enumerate() {
            drops_focus |= index != shown && dom::has_focus(&by_id(bar));
            dom::show(&by_id(bar), index == shown);
        }
        dom::set_or_remove(&by_id("move"), "disabled", (shown > 0).then_some(""));
        // The solver speaks of the game, not of a draft.
        let editing = self.editor.draft().is_some();
        dom::show(&by_id("verdict"), !editing);
        dom::show(&by_id("solver"), !editing);
        if drops_focus {
            dom::focus(&by_id(bars[shown].1));
        }
    }
}

/// Warns of a start that its position class rules out.
fn draw_class(start: &Position) {
    // An empty or a full board, on the way to a problem in the editor, needs no proof.
    let sentence = start.ruled_out().filter(|_| start.outcome().is_none());
    dom::show(&by_id("class"), sentence.is_some());
    dom::set_text(&by_id("class-verdict"), &sentence.unwrap_or_default());
    dom::set_text(&by_id("class-why"), &start.why_ruled_out().unwrap_or_default());
}

fn main() {
    board::run::<Solitaire>();
}
