//! Paints a rack, and about the origin a piece or its hollow.

use parlour_web::canvas::{circle, round_rect};
use web_sys::CanvasRenderingContext2d as Context;

const CENTRE: (f64, f64) = (0.0, 0.0);
/// A piece's highlight, body and rim.
const IVORY: [&str; 3] = ["#fffef8", "#e9d9b3", "#9c8250"];
const MARKED: [&str; 3] = ["#ff9d85", "#c2362b", "#661510"];

/// A strip of walnut: its shadow, its near edge, its lit edge, its face and its grain.
pub(crate) fn paint_rack(context: &Context, [x, y, width, height]: [f64; 4], corner: f64) {
    let depth = corner * 0.2;
    for (drop, colour) in
        [(1.9, "#00000038"), (1.0, "#3d2412"), (-0.25, "#b07d49"), (0.0, "#7d4f29")]
    {
        round_rect(context, [x, y + depth * drop, width, height], corner);
        context.set_fill_style_str(colour);
        context.fill();
    }
    context.set_fill_style_str("#2a150824");
    for (from, down, length) in
        [(0.0, 0.14, 0.7), (0.2, 0.33, 0.8), (0.0, 0.58, 0.9), (0.35, 0.74, 0.6), (0.1, 0.89, 0.8)]
    {
        let run = width - 2.0 * corner;
        context.fill_rect(x + corner + from * run, y + down * height, length * run, depth / 4.0);
    }
}

pub(crate) fn ring(context: &Context, radius: f64, colour: &str, width: f64) {
    circle(context, CENTRE, radius);
    context.set_stroke_style_str(colour);
    context.set_line_width(width);
    context.stroke();
}

fn disc(context: &Context, drop: f64, radius: f64, colour: &str) {
    circle(context, (0.0, drop), radius);
    context.set_fill_style_str(colour);
    context.fill();
}

/// Where a piece was. One that the last move took keeps a chalk outline.
pub(crate) fn paint_hollow(context: &Context, radius: f64, just_taken: bool) {
    disc(context, radius * 0.05, radius * 0.9, "#a87544");
    disc(context, 0.0, radius * 0.9, "#3d2412");
    disc(context, radius * 0.09, radius * 0.8, "#54331a");
    if just_taken {
        ring(context, radius * 0.9, "#f3ecd8c0", (radius * 0.05).max(1.5));
    }
}

/// A turned counter. A marked one is red and bears a cross, so colour is not the only sign.
pub(crate) fn paint_piece(context: &Context, radius: f64, marked: bool) {
    let [light, body, rim] = if marked { MARKED } else { IVORY };
    disc(context, radius * 0.24, radius, "#00000059");
    disc(context, radius * 0.13, radius, rim);
    let lit = (-radius * 0.4, -radius * 0.5);
    if let Ok(shade) = context.create_radial_gradient(lit.0, lit.1, 0.0, 0.0, 0.0, radius * 1.1) {
        shade.add_color_stop(0.0, light).and_then(|()| shade.add_color_stop(1.0, body)).ok();
        context.set_fill_style_canvas_gradient(&shade);
    }
    circle(context, CENTRE, radius);
    context.fill();
    let cut = (radius * 0.04).max(0.5);
    for groove in [0.76, 0.58] {
        ring(context, radius * groove + cut, &format!("{light}b0"), cut);
        ring(context, radius * groove, &format!("{rim}80"), cut);
    }
    if marked {
        let arm = radius * 0.28;
        context.begin_path();
        for side in [-arm, arm] {
            context.move_to(-arm, -side);
            context.line_to(arm, side);
        }
        context.set_line_cap("round");
        context.set_stroke_style_str("#fff");
        context.set_line_width(radius * 0.15);
        context.stroke();
    }
}
