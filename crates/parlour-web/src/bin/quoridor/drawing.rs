//! Keeps the canvas, its grid of buttons and the players' cards in step with the session.

use parlour_games::quoridor::{Move, Position};
use parlour_games::session::{Game, Session};
use parlour_web::quoridor::{Geometry, turns_to_top};
use parlour_web::{board, dom};
use parlour_web::{tasks, worker};

use crate::backdrop::{Backdrop, Design, STAGES};
use crate::render::Frame;
use crate::square_buttons::SquareButtons;
use crate::{Quoridor, cards};

/// What was last drawn. The mouse and the engine call for many draws, of which few change it.
#[derive(Default)]
pub(crate) struct Drawn {
    /// The board's version, the suggestion, whether steps were on offer, and whether play was paused.
    position: (u64, Option<Move>, bool, bool),
    design: Option<Design>,
    /// The preview, the pawn being set up, and whether routes showed and the board was live.
    overlays: (Option<Move>, Option<usize>, bool, bool),
    /// The canvas's size at the last frame.
    size: (f64, f64),
}

impl Quoridor {
    fn geometry_for(&self, session: &Session<Position>, canvas: (f64, f64)) -> Geometry {
        let position = session.position();
        let turns = turns_to_top(position.goal(self.rotation.seat % position.players()));
        Geometry::new(canvas, position.size(), turns, self.appearance.palette.gap)
    }

    pub(crate) fn geometry(&self, session: &Session<Position>) -> Geometry {
        self.geometry_for(session, self.canvas.size())
    }

    fn design(&self, session: &Session<Position>, canvas: (f64, f64)) -> Design {
        let names = (0..session.position().players()).map(|seat| session.cast().name(seat));
        let (geometry, palette) = (self.geometry_for(session, canvas), &self.appearance.palette);
        Design { geometry, palette: palette.clone(), names: names.collect() }
    }

    pub(crate) fn draw_board(&mut self, session: &Session<Position>) {
        let is_live = self.is_live(session);
        let position =
            (self.board_version, session.suggestion(), is_live, board::is_paused(session));
        // Buttons and cards need no sizes, and measuring now would lay the page out too soon.
        let design = self.design(session, (0.0, 0.0));
        if self.drawn.position != position || self.drawn.design.as_ref() != Some(&design) {
            self.draw_buttons(session);
            cards::draw(session, &design.geometry);
            // Share's picture faces the same way.
            dom::set(self.canvas.element(), "data-turns", &design.geometry.turns.to_string());
            (self.drawn.position, self.drawn.design) = (position, Some(design));
            self.canvas.redraw_after_frame();
        }
        let overlays = (self.gesture.preview(), self.editing, self.draws_routes(session), is_live);
        if std::mem::replace(&mut self.drawn.overlays, overlays) != overlays
            || session.exercise().is_some()
        {
            self.canvas.redraw();
        }
    }

    fn draw_buttons(&mut self, session: &Session<Position>) {
        let (geometry, had_focus) =
            (self.geometry_for(session, (0.0, 0.0)), SquareButtons::has_focus());
        self.buttons.draw(session, &geometry, &self.reachable(session));
        self.buttons.put_cursor(self.cursor, had_focus);
        if self.buttons.is_unfinished() {
            let page = self.page.clone();
            let go_on = move || page.quietly(|view, host| view.draw_buttons(host.session()));
            tasks::lay_out_soon();
            tasks::later(0, Box::new(go_on));
        }
    }

    fn draws_routes(&self, session: &Session<Position>) -> bool {
        self.shows_routes && session.watching().is_some()
    }

    fn prepare(&mut self, session: &Session<Position>) {
        let backdrop = Backdrop::renew(self.backdrop.take(), self.design(session, self.drawn.size));
        backdrop.prepare(STAGES - self.stages_left, session.cast());
        (self.backdrop, self.stages_left) = (Some(backdrop), self.stages_left - 1);
        if self.stages_left == 0 {
            self.canvas.redraw();
        }
    }

    pub(crate) fn paint(&mut self, session: &Session<Position>) {
        let size = self.canvas.size();
        let design = self.design(session, size);
        SquareButtons::fit(&design.geometry);
        let is_new = self.backdrop.as_ref().is_none_or(|old| old.size() != design.geometry.size);
        if is_new && self.stages_left == 0 {
            self.stages_left = STAGES;
            for _ in 0..STAGES {
                let page = self.page.clone();
                let prepare = move || page.quietly(|view, host| view.prepare(host.session()));
                tasks::later(0, Box::new(prepare));
            }
        }
        // Laying the page out and painting a whole board are too much for one frame.
        if std::mem::replace(&mut self.drawn.size, size) != size {
            return self.canvas.redraw();
        }
        if self.stages_left > 0 {
            return;
        }
        let (backdrop, context) =
            (Backdrop::renew(self.backdrop.take(), design), self.canvas.begin());
        backdrop.board(session.cast()).print(context, &mut [(0.0, 0.0)].into_iter());

        let (position, elapsed) = (session.position(), worker::now_ms() - self.moved_at);
        let preview = self.gesture.preview().filter(|_| self.is_live(session));
        let preview = preview.map(|step| (step, self.objection(session, step).is_none()));
        let frame = Frame {
            painter: backdrop.painter(context),
            session,
            elapsed,
            active: self.editing.or(session.outcome().is_none().then(|| position.to_move())),
            reachable: self.reachable(session),
            preview,
            shows_routes: self.draws_routes(session),
            reasons: self.on_demand.reasons.as_ref(),
            teaches: session.head() < position.players()
                && !session.is_exploring()
                && session.may_play().is_ok()
                && position.fences_left(position.to_move()) > 0
                && session.record().setup().fences().is_some()
                && position.fences().is_empty()
                && session.suggestion().is_none()
                && session.watching().is_none(),
        };
        frame.paint();
        if frame.painter.is_moving(elapsed) {
            self.canvas.redraw();
        }
        dom::set_class(self.canvas.element(), "aimed", preview.is_some_and(|(_, allowed)| allowed));
        self.backdrop = Some(backdrop);
    }
}
