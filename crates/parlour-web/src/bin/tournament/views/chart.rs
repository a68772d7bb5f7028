//! SVG charts, drawn at the size of their box so that the lettering stays readable.

use parlour_games::dilemma::lab::decimal;
use parlour_web::dilemma::parts::emptied;
use parlour_web::dom::{self, by_id};
use web_sys::Element;

/// How many series colours the style sheet has, as classes `s0`, `s1` and so on.
pub(super) const COLOURS: usize = 12;

pub(super) const ROWS_AT_ONCE: usize = 10;

const LEFT: f64 = 52.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = 42.0;

/// A plot whose coordinates run from 0 to 1, rightwards and upwards.
pub(super) struct Chart {
    svg: Element,
    width: f64,
    height: f64,
}

impl Chart {
    /// Replaces what is in the box `id`, whose size is the stylesheet's to set. `right` is the room
    /// kept for labels, and all such lengths are in sixteenths of the page's type size.
    pub(super) fn new(id: &str, description: &str, right: f64) -> Self {
        let attributes = [("role", "img"), ("aria-label", description)];
        dom::add_svg(&emptied(id), "svg", &attributes);
        let (chart, [width, height]) = (Self::resume(id, right), size_of(id));
        let view_box = format!("0 0 {} {}", decimal(width, 0), decimal(height, 0));
        dom::set(&chart.svg, "viewBox", &view_box);
        chart
    }

    /// The chart that was begun in an earlier slice.
    pub(super) fn resume(id: &str, right: f64) -> Self {
        let ([width, height], svg) = (size_of(id), by_id(id).first_element_child());
        Self {
            svg: svg.unwrap_or_else(|| by_id(id).into()),
            width: width - LEFT - right,
            height: height - TOP - BOTTOM,
        }
    }

    /// How much of the plot's height a line of text takes.
    pub(super) fn line_height(&self) -> f64 {
        14.0 / self.height
    }

    fn pixels(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [LEFT + x * self.width, TOP + (1.0 - y) * self.height]
    }

    /// About how much of the plot's width a label takes.
    pub(super) fn span_of(&self, label: &str) -> f64 {
        7.5 * label.chars().count() as f64 / self.width
    }

    /// A line through points, or an area within them, as the class has it.
    pub(super) fn path(&self, class: &str, points: &mut dyn Iterator<Item = [f64; 2]>) -> Element {
        let mut steps = String::from("M");
        for [x, y] in points.map(|point| self.pixels(point)) {
            steps.extend([&decimal(x, 1), ",", &decimal(y, 1), " "]);
        }
        dom::add_svg(&self.svg, "path", &[("class", class), ("d", &steps)])
    }

    /// Text at a point, moved by some pixels.
    pub(super) fn text(
        &self,
        class: &str,
        at: [f64; 2],
        [dx, dy]: [f64; 2],
        text: &str,
    ) -> Element {
        let [x, y] = self.pixels(at);
        let place = format!("translate({} {})", decimal(x + dx, 1), decimal(y + dy, 1));
        let place = if class.contains("upright") { format!("{place} rotate(-90)") } else { place };
        let element = dom::add_svg(&self.svg, "text", &[("class", class), ("transform", &place)]);
        dom::set_text(&element, text);
        element
    }

    pub(super) fn x_axis(&self, title: &str, ticks: &[(f64, String)]) {
        self.path("axis", &mut [[0.0, 0.0], [1.0, 0.0]].into_iter());
        for (x, label) in ticks {
            self.text("tick middle", [*x, 0.0], [0.0, 16.0], label);
        }
        self.text("title middle", [0.5, 0.0], [0.0, 34.0], title);
    }

    pub(super) fn y_title(&self, title: &str) {
        self.text("title middle upright", [0.0, 0.5], [8.0 - LEFT, 0.0], title);
    }

    pub(super) fn y_tick(&self, y: f64, label: &str) {
        self.path("grid", &mut [[0.0, y], [1.0, y]].into_iter());
        self.text("tick end", [0.0, y], [-6.0, 0.0], label);
    }
}

/// The width and height of a box, in sixteenths of the page's type size.
pub(super) fn size_of(id: &str) -> [f64; 2] {
    // The ruler is 16 rem wide.
    let scale = f64::from(by_id("ruler").client_width().max(1)) / 256.0;
    [by_id(id).client_width(), by_id(id).client_height()]
        .map(|px| (f64::from(px) / scale).max(160.0))
}

/// How many of a table's rows to draw: while it is folded away, only enough to open it with.
pub(super) fn rows_wanted(fold: &str, rows: usize) -> usize {
    if by_id(fold).has_attribute("open") { rows } else { rows.min(ROWS_AT_ONCE) }
}

/// Round numbers from 0 to `last`, at most six of them.
pub(super) fn round_ticks(last: u32) -> impl Iterator<Item = u32> {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|step| step * 10u32.pow(power)));
    (0..=last).step_by(steps.find(|step| last / step <= 5).unwrap_or(last) as usize)
}

/// Fills a table's head with column headings.
pub(super) fn set_headings(id: &str, first: &str, others: &mut dyn Iterator<Item = String>) {
    let row = emptied(id);
    for heading in [first.to_owned()].into_iter().chain(others) {
        dom::set(&dom::add(&row, "th", "", &heading), "scope", "col");
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn ticks_are_round_and_few() {
        let ticks = |last| super::round_ticks(last).collect::<Vec<_>>();
        assert_eq!(ticks(1), [0, 1]);
        assert_eq!(ticks(60), [0, 20, 40, 60]);
        assert_eq!(ticks(1_001), [0, 200, 400, 600, 800, 1_000]);
    }
}
