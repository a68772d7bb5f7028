//! A rating's graph, with a step for each puzzle or game.

use parlour_games::progress::Date;
use parlour_web::dom;
use web_sys::Element;

use crate::widgets::day;

/// More points than this could not be told apart.
const MOST_POINTS: usize = 150;
/// The line is drawn in a square of this side, which is stretched to fit.
const SIDE: usize = 1000;

/// Round ratings, evenly spaced, from below the lowest to above the highest.
#[derive(Debug, PartialEq)]
struct Scale {
    bottom: usize,
    top: usize,
    step: usize,
}

impl Scale {
    fn of(ratings: &[u16]) -> Self {
        let ratings = ratings.iter().map(|&rating| usize::from(rating));
        let (low, high) = (ratings.clone().min().unwrap_or(0), ratings.max().unwrap_or(0));
        let step =
            [50, 100, 200, 500].into_iter().find(|step| high - low < 3 * step).unwrap_or(1000);
        Self { bottom: low / step * step, top: (high / step + 1) * step, step }
    }

    /// How far down the square a rating lies.
    fn depth(&self, rating: usize) -> usize {
        (self.top - rating) * SIDE / (self.top - self.bottom)
    }
}

/// The points of the line, which always include the first rating and the last.
fn points(ratings: &[u16], scale: &Scale) -> Vec<(usize, usize)> {
    let last = ratings.len().saturating_sub(1);
    let steps = last.clamp(1, MOST_POINTS);
    let point = |step: usize| {
        let rating = *ratings.get(step * last / steps)?;
        Some((step * SIDE / steps, scale.depth(rating.into())))
    };
    (0..=steps).filter_map(point).collect()
}

fn per_cent(units: usize) -> String {
    format!("{}.{}%", units / 10, units % 10)
}

/// The lowest and highest of `ratings`, widened to the nearest landmark on each side.
fn span(ratings: &[u16], landmarks: &[(String, u16)]) -> Vec<u16> {
    let (low, high) = (ratings.iter().min(), ratings.iter().max());
    let marks = || landmarks.iter().map(|(_, rating)| rating);
    let below = marks().filter(|&mark| Some(mark) <= low).max();
    let above = marks().filter(|&mark| Some(mark) >= high).min();
    [low, high, below, above].into_iter().flatten().copied().collect()
}

/// Draws `ratings`, the first of which is the one before all that was `played`, such as "3 puzzles".
/// Each landmark that the scale reaches is a named line.
pub(crate) fn draw(
    parent: &Element,
    ratings: &[u16],
    played: &str,
    [from, to]: [Date; 2],
    landmarks: &[(String, u16)],
) {
    let &[first, .., latest] = ratings else { return };
    let scale = Scale::of(&span(ratings, landmarks));
    let label = format!("The rating went from {first} to {latest} over {played}.");
    let graph = dom::add_svg(parent, "svg", &[("role", "img"), ("aria-label", &label)]);
    let add_text = |text: &str, attributes: &[(&str, &str)]| {
        dom::add_svg(&graph, "text", attributes).set_text_content(Some(text));
    };
    for rating in (scale.bottom..=scale.top).step_by(scale.step) {
        let y = per_cent(scale.depth(rating));
        dom::add_svg(&graph, "line", &[("x2", "100%"), ("y1", &y), ("y2", &y)]);
        add_text(&rating.to_string(), &[("x", "-6"), ("y", &y), ("dy", ".35em")]);
    }
    add_text(&day(from), &[("class", "from"), ("y", "100%"), ("dy", "1.5em")]);
    if to != from {
        add_text(&day(to), &[("x", "100%"), ("y", "100%"), ("dy", "1.5em")]);
    }

    let points = points(ratings, &scale).into_iter().map(|(x, y)| format!("{x} {y} "));
    let line = format!("M{}", points.collect::<String>());
    let square = format!("0 0 {SIDE} {SIDE}");
    let plot =
        dom::add_svg(&graph, "svg", &[("viewBox", &square), ("preserveAspectRatio", "none")]);
    dom::add_svg(&plot, "path", &[("class", "area"), ("d", &format!("{line}V{SIDE}H0z"))]);
    dom::add_svg(&plot, "path", &[("class", "line"), ("d", &line)]);
    for (name, rating) in landmarks.iter().map(|(name, rating)| (name, usize::from(*rating))) {
        if (scale.bottom..=scale.top).contains(&rating) {
            let (y, class) = (per_cent(scale.depth(rating)), ("class", "landmark"));
            dom::add_svg(&graph, "line", &[class, ("x2", "100%"), ("y1", &y), ("y2", &y)]);
            add_text(name, &[class, ("x", "4"), ("y", &y), ("dy", "-.35em")]);
        }
    }
    let y = per_cent(scale.depth(latest.into()));
    dom::add_svg(&graph, "circle", &[("cx", "100%"), ("cy", &y), ("r", "5")]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_is_round_and_never_flat() {
        assert_eq!(Scale::of(&[1000, 1000]), Scale { bottom: 1000, top: 1050, step: 50 });
        assert_eq!(Scale::of(&[1000, 940, 1420]), Scale { bottom: 800, top: 1600, step: 200 });
    }

    #[test]
    fn the_scale_reaches_a_landmark_on_each_side() {
        let landmarks = [650, 1000, 1350, 1600].map(|rating| (String::new(), rating));
        assert_eq!(span(&[800, 1100], &landmarks), [800, 1100, 650, 1350]);
        assert_eq!(span(&[800, 600], &landmarks), [600, 800, 1000]);
    }

    #[test]
    fn a_long_history_is_thinned_but_keeps_its_ends() {
        let ratings: Vec<u16> = (1000..=1999).collect();
        let points = points(&ratings, &Scale::of(&ratings));
        assert_eq!((points.len(), points[0], points[150]), (151, (0, 1000), (1000, 1)));
    }
}
