//! Paints one match, with its origin at the middle of its top.

use std::f64::consts::TAU;

use web_sys::CanvasRenderingContext2d as Context;

/// The colour of an ordinary head.
pub(crate) const RED: &str = "#c9301f";

pub(crate) fn paint_match(context: &Context, length: f64, head: &str) {
    context.save();
    context.scale(length / 100.0, length / 100.0).ok();
    oval(context, "#0000003d", [2.0, 9.5, 5.0, 7.5]);
    // The shadow, then the stick with its lit and shaded faces and a line of grain.
    for (colour, left, top, width, height) in [
        ("#0000003d", -1.0, 17.0, 6.4, 85.0),
        ("#ecd09a", -3.0, 9.0, 6.0, 91.0),
        ("#fbeac4", -3.0, 9.0, 1.2, 91.0),
        ("#c39c5e", 1.4, 9.0, 1.6, 91.0),
        ("#dab87c", -0.6, 38.0, 0.5, 44.0),
        ("#00000026", -3.0, 9.0, 6.0, 8.0),
    ] {
        context.set_fill_style_str(colour);
        context.fill_rect(left, top, width, height);
    }
    oval(context, head, [0.0, 7.5, 5.0, 7.5]);
    oval(context, "#00000030", [1.3, 9.0, 3.4, 5.6]);
    oval(context, head, [-0.5, 6.8, 4.0, 6.2]);
    oval(context, "#ffffff73", [-1.7, 4.8, 1.2, 2.4]);
    context.restore();
}

/// The flame on a match of this length.
pub(crate) fn paint_flame(context: &Context, length: f64) {
    for (colour, size) in [("#f2661bd9", 1.0), ("#ffc933", 0.7), ("#fff7d6", 0.4)] {
        let (unit, foot) = (size * length / 100.0, 0.13 * length);
        context.begin_path();
        context.move_to(0.0, foot);
        context.bezier_curve_to(
            -17.0 * unit,
            foot - 4.0 * unit,
            -2.0 * unit,
            foot - 22.0 * unit,
            unit,
            foot - 33.0 * unit,
        );
        context.bezier_curve_to(
            5.0 * unit,
            foot - 20.0 * unit,
            16.0 * unit,
            foot - 4.0 * unit,
            0.0,
            foot,
        );
        context.set_fill_style_str(colour);
        context.fill();
    }
}

fn oval(context: &Context, colour: &str, [x, y, wide, tall]: [f64; 4]) {
    context.begin_path();
    context.ellipse(x, y, wide, tall, 0.0, 0.0, TAU).ok();
    context.set_fill_style_str(colour);
    context.fill();
}
