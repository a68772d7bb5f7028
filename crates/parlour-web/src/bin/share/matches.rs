//! The pile of matches, laid out and painted as on its page.

#[path = "../matches/layout.rs"]
#[allow(dead_code, reason = "a picture is not touched")]
mod layout;
#[path = "../matches/matchstick.rs"]
#[allow(dead_code, reason = "a picture has no flame")]
mod matchstick;

use std::ops::Range;

use parlour_games::matches::Matches;
use parlour_games::session::{Game, Record};
use web_sys::CanvasRenderingContext2d as Context;

use crate::board_game::BoardPainter;
use crate::poster::{self, BOARD, CHALK};
use layout::Layout;

const CORNER: (f64, f64) = (36.0, 96.0);
const TRAY: (f64, f64) = (BOARD - 72.0, BOARD - 156.0);
/// A large pile has shorter matches, whose detail would be slow to paint and too small to see.
const SHORTEST_IN_DETAIL: f64 = 70.0;

pub(crate) struct MatchesPainter;

impl BoardPainter for MatchesPainter {
    type Game = Matches;

    fn paint_ground(&self, context: &Context, record: &Record<Matches>) {
        poster::paint_table(context, &record.end().rules().describe());
        // A match that has gone leaves its mark in the baize.
        let (layout, all) = (layout_of(record), record.position(0).left());
        context.translate(CORNER.0, CORNER.1).ok();
        paint_bars(context, &layout, 0..all, 0.05..1.0, "#1c523b");
    }

    fn paint(&self, context: &Context, record: &Record<Matches>, ply: usize) {
        let (position, layout) = (record.position(ply), layout_of(record));
        poster::font(context, "600", 38.0, "center", CHALK);
        poster::write(context, &position.caption(), (BOARD / 2.0, 60.0), BOARD);
        context.translate(CORNER.0, CORNER.1).ok();
        let (left, before) = (position.left(), record.position(ply.saturating_sub(1)).left());
        for (matches, opacity) in [(0..left, 1.0), (left..before, 0.35)] {
            context.set_global_alpha(opacity);
            if layout.length < SHORTEST_IN_DETAIL {
                paint_bars(context, &layout, matches.clone(), 0.15..1.0, "#ecd09a");
                paint_bars(context, &layout, matches, 0.0..0.15, matchstick::RED);
                continue;
            }
            for (x, y) in matches.map(|index| layout.top(index)) {
                context.save();
                context.translate(x, y).ok();
                matchstick::paint_match(context, layout.length, matchstick::RED);
                context.restore();
            }
        }
    }
}

fn layout_of(record: &Record<Matches>) -> Layout {
    Layout::new(record.position(0).left(), None, false, TRAY)
}

/// Fills a part of each match's length with one colour.
fn paint_bars(
    context: &Context,
    layout: &Layout,
    matches: Range<usize>,
    part: Range<f64>,
    colour: &str,
) {
    let [width, start, end] = [0.06, part.start, part.end].map(|share| share * layout.length);
    context.set_fill_style_str(colour);
    for (x, y) in matches.map(|index| layout.top(index)) {
        context.fill_rect(x - width / 2.0, y + start, width, end - start);
    }
}
