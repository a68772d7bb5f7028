//! A machine as a picture: a face for each mood, and an arrow for each change of mood.
//! `css/machine.css` styles it.

use std::f64::consts::TAU;

use parlour_games::dilemma::builder::{Design, Event, Temper};
use web_sys::Element;

use crate::dom;

/// How far from a mood's centre its arrows stop, which clears its face and its name.
const CLEARANCE: f64 = 46.0;
/// How far from a mood's centre its arrow to itself turns.
const LOOP: f64 = 84.0;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Point(f64, f64);

impl Point {
    fn moved(self, angle: f64, distance: f64) -> Self {
        Self(self.0 + distance * angle.cos(), self.1 + distance * angle.sin())
    }

    fn angle_to(self, other: Self) -> f64 {
        (other.1 - self.1).atan2(other.0 - self.0)
    }

    fn halfway_to(self, other: Self) -> Self {
        Self((self.0 + other.0) / 2.0, (self.1 + other.1) / 2.0)
    }

    /// Whole numbers are fine enough, and spare the page the code that writes fractions.
    fn text(self) -> String {
        format!("{} {}", self.0 as i32, self.1 as i32)
    }
}

/// Each mood's centre and the way out of the ring from it, clockwise from the opening on the left.
fn ring(moods: usize) -> Vec<(Point, f64)> {
    let radius = if moods == 1 { 0.0 } else { (25.0 * moods as f64).max(100.0) };
    let place = |mood: usize| {
        let outward = TAU * (0.5 + mood as f64 / moods as f64);
        let Point(x, y) = Point(0.0, 0.0).moved(outward, radius);
        // A loop below a mood would run into its name, so those on the ring's sides go sideways.
        (Point(1.2 * x, 0.92 * y), (0.35 * outward.sin()).atan2(outward.cos()))
    };
    (0..moods).map(place).collect()
}

/// Draws `design` in place of what `parent` holds. Each mood has its place as `data-mood`.
pub fn draw(parent: &Element, design: &Design, current: Option<usize>) {
    let (places, reachable) = (ring(design.moods().len()), design.reachable());
    let (mut low, mut high) = (Point(-110.0, -94.0), Point(110.0, 60.0));
    for &(centre, outward) in &places {
        for (Point(x, y), margin) in [(centre, 52.0), (centre.moved(outward, LOOP), 30.0)] {
            low = Point(low.0.min(x - margin), low.1.min(y - margin));
            high = Point(high.0.max(x + margin), high.1.max(y + margin));
        }
    }
    let view = format!("{} {}", low.text(), Point(high.0 - low.0, high.1 - low.1).text());
    dom::clear(parent);
    let attributes = [("class", "machine"), ("viewBox", &*view), ("aria-hidden", "true")];
    let svg = dom::add_svg(parent, "svg", &attributes);
    dom::set_class(&svg, "ring", places.len() > 2);
    let [arrows, faces, labels] = [(); 3].map(|()| dom::add_svg(&svg, "g", &[]));

    // In a ring, the next mood's arrow leaves from the top of the first.
    let (first, way_in) = (places[0].0, TAU * if places.len() > 2 { 0.67 } else { 0.75 });
    let [name, tail, end] = [80.0, 68.0, 50.0].map(|distance| first.moved(way_in, distance));
    add_path(&arrows, "line", &format!("M{}L{}", tail.text(), end.text()));
    add_head(&arrows, end, way_in + TAU / 2.0);
    add_text(&placed(&arrows, "start", name), Point(0.0, 4.0), "Start");
    for (mood, &(centre, outward)) in places.iter().enumerate() {
        for (next, event) in design.arrows(mood) {
            let middle = match next == mood {
                true => add_loop(&arrows, centre, outward),
                false => add_arrow(&arrows, centre, places[next].0),
            };
            add_label(&labels, middle, event);
        }
        let node = placed(&faces, "mood", centre);
        dom::set(&node, "data-mood", &mood.to_string());
        dom::set_class(&node, "current", current == Some(mood));
        dom::set_class(&node, "unreached", !reachable.contains(&mood));
        let face = placed(&node, "", Point(0.0, -8.0));
        add_face(&face, Temper::of(design.moods()[mood]));
        add_plate(&placed(&node, "name", Point(0.0, 28.0)), &design.name_of(mood), 8, 11);
        let lays = match design.moods()[mood].cooperation {
            100.. => "C".to_owned(),
            0 => "D".to_owned(),
            odds => format!("{odds}% C"),
        };
        let class = if lays == "D" { "lays defect" } else { "lays cooperate" };
        add_plate(&placed(&node, class, Point(26.0, -30.0)), &lays, 8, 11);
    }
}

/// Adds a mood's face as a small picture of its own.
pub fn add_portrait(parent: &Element, temper: Temper) {
    let attributes = [("class", "portrait"), ("viewBox", "-34 -34 68 68"), ("aria-hidden", "true")];
    add_face(&dom::add_svg(parent, "svg", &attributes), temper);
}

fn add_face(parent: &Element, temper: Temper) {
    let features = match temper {
        Temper::Friendly => "M-13 6q13 15 26 0",
        Temper::Sly => "M-9 12q13 5 22-6M-17-13h11M6-15q6-5 12-1",
        Temper::Unsure => "M-12 12q4-5 8 0t8 0t8 0M-17-13l10-4M17-13l-10-4",
        Temper::Grumpy => "M-10 13q10-5 20 0M-17-13h12M17-13h-12",
        Temper::Angry => "M-12 16q12-14 24 0M-18-17l13 6M18-17l-13 6",
    };
    let face = dom::add_svg(parent, "g", &[("class", "face"), ("data-temper", temper.name())]);
    dom::add_svg(&face, "circle", &[("r", "31")]);
    add_path(&face, "eyes", "M-11-6v2M11-6v2");
    add_path(&face, "", features);
}

/// Arrows bow to their left, so that two moods' arrows to each other stay apart.
fn add_arrow(parent: &Element, from: Point, to: Point) -> Point {
    let bow = from.halfway_to(to).moved(from.angle_to(to) - TAU / 4.0, 34.0);
    let [start, end] = [from, to].map(|mood| mood.moved(mood.angle_to(bow), CLEARANCE));
    add_path(parent, "line", &format!("M{}Q{} {}", start.text(), bow.text(), end.text()));
    add_head(parent, end, bow.angle_to(to));
    // Nearer its start, where arrows that cross in the middle of the ring have parted.
    let middle = start.halfway_to(end).halfway_to(bow);
    start.halfway_to(middle).halfway_to(middle)
}

fn add_loop(parent: &Element, centre: Point, outward: f64) -> Point {
    let [start, first, second, end] = [(-0.4, 40.0), (-0.5, 110.0), (0.5, 110.0), (0.4, CLEARANCE)]
        .map(|(turn, distance)| centre.moved(outward + turn, distance));
    let [a, b, c, d] = [start, first, second, end].map(Point::text);
    add_path(parent, "line", &format!("M{a}C{b} {c} {d}"));
    add_head(parent, end, second.angle_to(end) + 0.2);
    centre.moved(outward, LOOP)
}

fn add_head(parent: &Element, end: Point, heading: f64) {
    let tip = end.moved(heading, 5.0);
    let [left, right] = [-0.45, 0.45].map(|turn| tip.moved(heading + turn, -14.0).text());
    add_path(parent, "head", &format!("M{}L{left} {right}z", tip.text()));
}

/// The cards that lead along an arrow, one under another.
fn add_label(parent: &Element, middle: Point, event: Event) {
    if event == Event::ANYTHING {
        return add_plate(&placed(parent, "event", middle), "any", 7, 10);
    }
    let parts = event.parts();
    for (row, part) in parts.iter().enumerate() {
        let down = 21.0 * (row as f64 - (parts.len() - 1) as f64 / 2.0);
        let class = if part.letters().ends_with('D') { "event defect" } else { "event cooperate" };
        add_plate(&placed(parent, class, Point(middle.0, middle.1 + down)), part.letters(), 10, 10);
    }
}

fn add_plate(parent: &Element, text: &str, letter_width: usize, half_height: usize) {
    let half = (text.len() * letter_width + 12) / 2;
    let [x, y, width, height] =
        [-(half as i32), -(half_height as i32), 2 * half as i32, 2 * half_height as i32]
            .map(|number| number.to_string());
    dom::add_svg(
        parent,
        "rect",
        &[("x", &x), ("y", &y), ("width", &width), ("height", &height), ("rx", "5")],
    );
    add_text(parent, Point(0.0, 5.0), text);
}

fn placed(parent: &Element, class: &str, at: Point) -> Element {
    let transform = format!("translate({})", at.text());
    dom::add_svg(parent, "g", &[("class", class), ("transform", &transform)])
}

fn add_path(parent: &Element, class: &str, path: &str) {
    dom::add_svg(parent, "path", &[("class", class), ("d", path)]);
}

fn add_text(parent: &Element, at: Point, text: &str) {
    let [x, y] = [at.0, at.1].map(|number| (number as i32).to_string());
    dom::set_text(&dom::add_svg(parent, "text", &[("x", &x), ("y", &y)]), text);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moods_leave_room_for_an_arrow_between_them() {
        for moods in 2..=40 {
            let places = ring(moods);
            for (mood, (a, _)) in places.iter().enumerate() {
                let (b, _) = places[(mood + 1) % moods];
                assert!((a.0 - b.0).hypot(a.1 - b.1) > 2.0 * CLEARANCE + 30.0, "{mood} of {moods}");
            }
        }
    }
}
