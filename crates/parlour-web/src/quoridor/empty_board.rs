//! The empty board: its frame, squares, goals and coordinates.

use std::f64::consts::FRAC_PI_2;

use parlour_games::quoridor::{Position, Side};
use parlour_games::session::Record;

use super::geometry::{around, square_spot};
use super::{Painter, Piece, ink_on};

impl Painter<'_> {
    /// Paints all that no move changes. `own_goal` labels the goal of a lone person.
    pub fn empty_board(&self, record: &Record<Position>, own_goal: &str) {
        let (size, start) = (self.geometry.size, record.position(0));
        self.frame();
        for (row, column) in (0..size).flat_map(|row| (0..size).map(move |column| (row, column))) {
            let square = self.geometry.square_in(row, column);
            let (at, file, rank) = (self.geometry.centre_of(square), square.file, square.rank);
            let scatter = (u32::from(file) * 13 + u32::from(rank)).wrapping_mul(0x9E37_79B9) >> 20;
            self.put(Piece::Square((scatter % u32::from(Piece::GRAINS)) as u8), at);
            let mut owners = (0..start.players()).filter(|&seat| match start.goal(seat) {
                Side::Top => rank == size - 1,
                Side::Right => file == size - 1,
                Side::Bottom => rank == 0,
                Side::Left => file == 0,
            });
            match (owners.next(), owners.next()) {
                (Some(seat), None) => self.put(Piece::Goal(seat), at),
                // A corner is two players' goal, and would mislead in the colour of either.
                (Some(_), Some(_)) => self.moved(at, 0.0, &|| self.face(0.0, "#ffffff80")),
                (None, _) => {}
            }
        }
        (0..start.players()).for_each(|seat| self.goal_label(record, seat, own_goal));
        self.coordinates();
    }

    fn frame(&self) {
        let geometry = self.geometry;
        let (rim, side) = (geometry.rim, geometry.frame()[2]);
        self.slab(geometry.frame(), rim * 0.6, "#3a2010");
        self.slab(around(geometry.centre, side - 2.0, side - 2.0), rim * 0.55, "#5f3719");
        for (way, light) in ["#ffd9a030", "#00000018", "#00000028", "#ffd9a014"].iter().enumerate()
        {
            // Four mitred rails, each with its grain along it.
            self.moved(geometry.centre, way as f64 * FRAC_PI_2, &|| {
                let (outer, inner) = (side / 2.0 - 1.5, side / 2.0 - rim);
                let (edge, bend) = (outer - rim * 0.4, outer - rim * 0.16);
                let half = [(-inner, -inner), (-bend, -bend), (-edge, -outer)];
                self.trace(&half);
                half.iter().rev().for_each(|&(x, y)| self.context.line_to(-x, y));
                self.fill(light);
                self.grain([-inner, -outer, 2.0 * inner, rim * 0.8], 4, way as u32, "#1c0c0270");
            });
        }
        let bed = geometry.span() + rim * 0.44;
        self.slab(around(geometry.centre, bed, bed), rim * 0.3, "#6b401d");
        self.stroke("#2a1304a0", (rim * 0.07).max(1.0));
    }

    /// A plate on the rail beyond a goal, which says whose it is.
    fn goal_label(&self, record: &Record<Position>, seat: usize, own_goal: &str) {
        let (geometry, colour) = (self.geometry, &self.palette.pawns[seat]);
        let side = record.position(0).goal(seat);
        let words = match record.is_lone_person(seat) {
            true => own_goal.to_owned(),
            false if record.is_between_people() && record.seats().len() == 2 => {
                record.name(seat) + "’s goal"
            }
            // A computer's name would lie under the person's pawn, and four names crowd the rails.
            false => return,
        };
        let (height, angle) = (geometry.rim * 0.76, [0.0, 1.0, 0.0, -1.0][geometry.way_to(side)]);
        self.moved(geometry.rail_centre(side), angle * FRAC_PI_2, &|| {
            let size = (height * 0.78).max(9.0);
            self.font(size, colour);
            let width = self.context.measure_text(&words).map_or(0.0, |text| text.width());
            self.slab(around((0.0, 0.0), width + size * 2.4, height), height / 2.0, colour);
            self.font(size, ink_on(colour));
            self.text(&words, (0.0, size * 0.07));
        });
    }

    fn coordinates(&self) {
        let geometry = self.geometry;
        let (size, last) = ((geometry.unit * 0.18).max(8.0), geometry.size - 1);
        let inset = (geometry.unit - geometry.gap) / 2.0 - size * 0.6;
        self.font(size, ink_on(&self.palette.squares));
        self.opacity(0.58);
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
                let (file, rank) = name.split_at_checked(1).unwrap_or_default();
                let label = if names_file { file } else { rank };
                let nudge = if label.len() > 1 { size * 0.2 } else { 0.0 };
                self.text(label, (x + offset + nudge * -offset.signum(), y + offset));
            }
        }
        self.opacity(1.0);
    }
}
