//! Solitaire's round board. Its page draws it in CSS, which a canvas cannot copy.

use parlour_games::session::Record;
use parlour_games::solitaire::{Board, Finish, Hole, Position};
use parlour_web::canvas::circle;
use web_sys::CanvasRenderingContext2d as Context;

use crate::board_game::BoardPainter;
use crate::poster::{BOARD, CHALK, GOLD, disc, stroke};

const MIDDLE: f64 = BOARD / 2.0;
/// The radius of the baize.
const FIELD: f64 = MIDDLE - 30.0;
/// The height of an equilateral triangle's row.
const TRIANGLE_ROW: f64 = 0.866;
/// A ball's shine, body and shade.
const RED: [&str; 3] = ["#ff9483", "#dc2f23", "#70100b"];
const YELLOW: [&str; 3] = ["#fff3b8", "#ffc21a", "#96600a"];

pub(crate) struct SolitairePainter;

/// Where a hole lies from the board's middle, in units of the distance between two holes.
fn offset(board: &Board, hole: Hole) -> (f64, f64) {
    let (column, row, last) = (hole.column() as f64, hole.row() as f64, board.side() as f64 - 1.0);
    match board.is_triangular() {
        true => (column - row / 2.0, (row - last * 2.0 / 3.0) * TRIANGLE_ROW),
        false => (column - last / 2.0, row - last / 2.0),
    }
}

/// The distance between two holes, and where each lies.
fn lay_out(board: &Board) -> (f64, impl Fn(Hole) -> (f64, f64) + Copy) {
    let reaches = board.holes().map(|hole| offset(board, hole)).map(|(x, y)| x.hypot(y));
    let pitch = FIELD / (reaches.fold(0.0, f64::max) + 0.6);
    let centre = move |hole| {
        let (right, down) = offset(board, hole);
        (MIDDLE + right * pitch, MIDDLE + down * pitch)
    };
    (pitch, centre)
}

impl BoardPainter for SolitairePainter {
    type Game = Position;

    fn paint_ground(&self, context: &Context, record: &Record<Position>) {
        for (inset, colour) in [
            (0.0, "#3d2412"),
            (2.0, "#7d4f29"),
            (9.0, "#4a2c15"),
            (22.0, "#7d4f29"),
            (28.0, "#173f2e"),
        ] {
            disc(context, (MIDDLE, MIDDLE), MIDDLE - inset, colour);
        }
        disc(context, (MIDDLE, MIDDLE), FIELD, "#236247");
        let position = record.position(0);
        let (pitch, centre) = lay_out(position.board());
        for hole in position.board().holes() {
            let (x, y) = centre(hole);
            disc(context, (x, y + pitch * 0.025), pitch * 0.31, "#4f8670");
            disc(context, (x, y), pitch * 0.31, "#0a2418");
            disc(context, (x, y + pitch * 0.05), pitch * 0.25, "#123825");
            if position.finish() == Finish::On(hole) {
                circle(context, (x, y), pitch * 0.44);
                stroke(context, GOLD, 2.0);
            }
        }
    }

    fn paint(&self, context: &Context, record: &Record<Position>, ply: usize) {
        let position = record.position(ply);
        let (pitch, centre) = lay_out(position.board());
        if let Some(jump) = ply.checked_sub(1).map(|step| record.steps()[step]) {
            context.begin_path();
            [jump.from, jump.to].map(centre).iter().for_each(|&(x, y)| context.line_to(x, y));
            stroke(context, CHALK, pitch * 0.05);
            disc(context, centre(jump.from), pitch * 0.09, CHALK);
        }
        let colours = if position.is_won() { YELLOW } else { RED };
        position.balls().for_each(|hole| paint_ball(context, centre(hole), pitch * 0.39, colours));
    }
}

fn paint_ball(context: &Context, (x, y): (f64, f64), radius: f64, [shine, body, shade]: [&str; 3]) {
    disc(context, (x + radius * 0.08, y + radius * 0.2), radius, "#00000055");
    let lit = (x - radius * 0.32, y - radius * 0.46);
    let Ok(gloss) = context.create_radial_gradient(lit.0, lit.1, 0.0, lit.0, lit.1, radius * 1.7)
    else {
        return;
    };
    for (at, colour) in [(0.05, "#fff"), (0.17, shine), (0.5, body), (1.0, shade)] {
        gloss.add_color_stop(at, colour).ok();
    }
    context.set_fill_style_canvas_gradient(&gloss);
    circle(context, (x, y), radius);
    context.fill();
}
