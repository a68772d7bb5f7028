//! Paints the pile.

use std::f64::consts::TAU;
use std::ops::Range;

use parlour_games::matches::Matches;
use parlour_games::session::Session;
use parlour_web::canvas::Canvas;
use web_sys::CanvasRenderingContext2d;

use crate::layout::Layout;
use crate::why;

const MARGIN: f64 = 14.0;

pub(crate) fn paint(canvas: &Canvas, session: &Session<Matches>) {
    let (context, (width, height)) = (canvas.begin(), canvas.size());
    let (rules, left) = (session.position().rules(), session.position().left());
    let group = rules.group().filter(|_| why::is_open() || session.suggestion().is_some());
    let tray = (width - 2.0 * MARGIN, height - 2.0 * MARGIN);
    let odd_one = group.is_some() && !rules.last_wins();
    let layout = Layout::new(session.record().position(0).left(), group, odd_one, tray);
    context.translate(MARGIN, MARGIN).ok();

    // The matches just taken linger faintly, and those that the coach would take stand proud.
    let before = session.last_step().map_or(left, |(before, _)| before.left());
    context.set_global_alpha(0.2);
    paint_matches(context, &layout, left..before, "#c2362b");
    context.set_global_alpha(1.0);
    let kept = left - session.suggestion().map_or(0, |take| take.0).min(left);
    paint_matches(context, &layout, 0..kept, "#c2362b");
    context.translate(0.0, -(layout.length * 0.08).min(MARGIN - 2.0)).ok();
    paint_matches(context, &layout, kept..left, "#ffc933");
}

/// Each part of all the matches is one path, since a pile may hold 999.
fn paint_matches(
    context: &CanvasRenderingContext2d,
    layout: &Layout,
    range: Range<usize>,
    head: &str,
) {
    let unit = layout.length / 100.0;
    let layer = |colour: &str, part: &dyn Fn(f64, f64)| {
        context.begin_path();
        range.clone().map(|index| layout.top(index)).for_each(|(x, y)| part(x, y));
        context.set_fill_style_str(colour);
        context.fill();
    };
    let stick = |x: f64, y: f64, from: f64, wide: f64| {
        context.rect(x + from * unit, y + 9.0 * unit, wide * unit, 91.0 * unit);
    };
    let oval = |x: f64, y: f64, wide: f64, tall: f64| {
        context.move_to(x + wide * unit, y);
        context.ellipse(x, y, wide * unit, tall * unit, 0.0, 0.0, TAU).ok();
    };
    layer("#00000047", &|x, y| stick(x, y + 1.5 * unit, -1.0, 6.0));
    layer("#edd3a0", &|x, y| stick(x, y, -2.8, 5.6));
    layer("#c9a468", &|x, y| stick(x, y, 1.0, 1.8));
    layer(head, &|x, y| oval(x, y + 7.5 * unit, 4.8, 7.5));
    layer("#ffffff66", &|x, y| oval(x - 1.5 * unit, y + 5.0 * unit, 1.3, 2.6));
}
