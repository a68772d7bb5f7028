//! The empty board, which is painted once and copied into each frame.

use parlour_web::canvas::Stamp;

use crate::brush::Brush;
use crate::geometry::{Geometry, around, square_spot};
use crate::look::ink_on;

#[derive(Default)]
pub(crate) struct Backdrop {
    /// With the geometry and the squares' colour that it was painted for.
    painted: Option<(Stamp, Geometry, String)>,
}

impl Backdrop {
    pub(crate) fn paint(&mut self, brush: &Brush) {
        let Brush { context, geometry, look } = *brush;
        self.painted.take_if(|(stamp, shape, colour)| {
            !stamp.is_sharp() || *shape != geometry || *colour != look.squares
        });
        let (stamp, ..) = self.painted.get_or_insert_with(|| {
            let whole = [0.0, 0.0, 2.0 * geometry.centre.0, 2.0 * geometry.centre.1];
            let stamp = Stamp::new(whole, &|context| {
                let brush = Brush { context, geometry, look };
                context.set_text_baseline("middle");
                paint_frame(&brush);
                paint_squares(&brush);
            });
            (stamp, geometry, look.squares.clone())
        });
        stamp.print(context, &mut [(0.0, 0.0)].into_iter());
    }
}

fn paint_frame(brush: &Brush) {
    let geometry = brush.geometry;
    let [left, top, width, height] = geometry.frame();
    brush.slab(geometry.frame(), geometry.rim * 1.8, "#5e3b1e");
    let bed = geometry.span() + geometry.rim;
    // Shading is slow, so a path that runs the other way leaves out what the bed will cover.
    let [x, y, side, _] = around(geometry.centre, geometry.span(), geometry.span());
    brush.context.rect(x + side, y, -side, side);
    brush.shade((left, top), (left + width, top + height), "#ffd9a030", "#00000040");
    brush.slab(around(geometry.centre, bed, bed), geometry.rim, "#2e1b0c");
}

fn paint_squares(brush: &Brush) {
    let geometry = brush.geometry;
    let radius = geometry.unit * 0.07;
    for (row, column) in
        (0..geometry.size).flat_map(|row| (0..geometry.size).map(move |column| (row, column)))
    {
        let rect = geometry.square_rect(geometry.square_in(row, column));
        brush.slab(rect, radius, &brush.look.squares);
    }
    let (size, last) = ((geometry.unit * 0.2).max(8.0), geometry.size - 1);
    let inset = (geometry.unit - geometry.gap) / 2.0 - size * 0.65;
    brush.font(size, "center", ink_on(&brush.look.squares));
    brush.opacity(0.62);
    for index in 0..geometry.size {
        let sideways = geometry.turns % 2 == 1;
        let edges = [((last, index), inset, !sideways), ((index, 0), -inset, sideways)];
        for ((row, column), offset, names_file) in edges {
            // A small corner square has room for one label.
            if (row, offset < 0.0) == (last, true) && inset < size * 0.4 {
                continue;
            }
            let square = geometry.square_in(row, column);
            let ((x, y), name) = (geometry.point(square_spot(square)), square.to_string());
            let (file, rank) = name.split_at(1);
            let label = if names_file { file } else { rank };
            let nudge = if label.len() > 1 { size * 0.2 } else { 0.0 };
            brush.text(label, (x + offset + nudge * -offset.signum(), y + offset));
        }
    }
    brush.opacity(1.0);
}
