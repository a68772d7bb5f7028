//! A chart of population shares. A few strategies are stacked. Many would make stripes too thin to
//! tell apart, so each gets a line, on a scale that ends at the largest share.

use parlour_games::dilemma::lab::{Fate, Timeline, decimal};
use parlour_web::dilemma::parts::{emptied, grouped, percent};
use parlour_web::dom;

use super::chart::{COLOURS, Chart, round_ticks};
use super::roles::{Role, Series, series};
use super::slices::Slices;

const LINES_AT_ONCE: usize = 20;
/// A line that is not picked out has a point for every so many samples.
const FAINT_STRIDE: usize = 4;
const RIGHT: f64 = 16.0;

fn class_of(role: Role) -> String {
    match role {
        Role::Leading(colour) => format!("s{colour}"),
        Role::Lasted => "faint lasted".to_owned(),
        Role::Dwindled => "faint dwindled".to_owned(),
    }
}

pub(super) fn draw(id: &str, timeline: &Timeline, fates: &[Fate], slices: &mut Slices) {
    let (begins, due) = (slices.is_due(), slices.some_of(fates.len(), LINES_AT_ONCE));
    let last = timeline.generations.last().filter(|_| begins || !due.is_empty());
    let Some(&last) = last else { return };
    let (all, chart_id) = (series(fates, timeline), format!("{id}-chart"));
    let (is_stacked, along) = (fates.len() <= COLOURS, |n: u32| f64::from(n) / f64::from(last));
    let peak = timeline.shares.iter().flatten().fold(0.0, |peak, &share| share.max(peak));
    let top = if is_stacked { 100 } else { ((peak * 100.0) as u32 + 1).min(100) };
    if begins {
        let description = "Each strategy’s share of the population by generation. A table follows.";
        let chart = Chart::new(&chart_id, description, RIGHT);
        chart.y_title("Share of the population");
        round_ticks(top)
            .for_each(|n| chart.y_tick(f64::from(n) / f64::from(top), &format!("{n}%")));
        let ticks: Vec<_> = round_ticks(last).map(|n| (along(n), grouped(n.into()))).collect();
        chart.x_axis("Generation", &ticks);
        return draw_legend(id, &all, timeline, fates);
    }
    let xs = timeline.generations.iter().map(|&n| along(n)).collect();
    let plot = Plot { chart: Chart::resume(&chart_id, RIGHT), timeline, fates, xs, top };
    if is_stacked {
        return plot.stack(&all);
    }
    // Those that mattered are drawn last, and so on top.
    let is_leading = |one: &&Series| matches!(one.role, Role::Leading(_));
    let order =
        all.iter().filter(|one| !is_leading(one)).chain(all.iter().rev().filter(is_leading));
    order.skip(due.start).take(due.len()).for_each(|&one| plot.line(one));
    if due.end == all.len() {
        plot.name_lines(&mut all.iter().filter(is_leading));
    }
}

struct Plot<'a> {
    chart: Chart,
    timeline: &'a Timeline,
    fates: &'a [Fate],
    /// How far along each sample lies.
    xs: Vec<f64>,
    /// The percentage at the top of the chart.
    top: u32,
}

impl Plot<'_> {
    fn point(&self, one: Series, sample: usize) -> [f64; 2] {
        [self.xs[sample], self.timeline.shares[sample][one.place] * 100.0 / f64::from(self.top)]
    }

    /// Each area reaches down to the axis, so they are drawn from the top one down.
    fn stack(&self, all: &[Series]) {
        let (mut ceiling, mut labels) = (vec![1.0; self.xs.len()], Vec::new());
        for &one in all.iter().rev() {
            let edge = self.xs.iter().zip(&ceiling).map(|(&x, &y)| [x, y]);
            let class = format!("area {}", class_of(one.role));
            self.chart.path(&class, &mut edge.chain([[1.0, 0.0], [0.0, 0.0]]));
            let below = |(sample, top): (usize, &f64)| top - self.point(one, sample)[1];
            let floor: Vec<f64> = ceiling.iter().enumerate().map(below).collect();
            let name = &self.fates[one.place].name;
            let room = [self.chart.span_of(name), self.chart.line_height()];
            labels.extend(label_place(&self.xs, &floor, &ceiling, room).map(|at| (at, name)));
            ceiling = floor;
        }
        for (at, name) in labels {
            self.chart.text("label middle", at, [0.0, 0.0], name);
        }
    }

    fn line(&self, one: Series) {
        let stride = if matches!(one.role, Role::Leading(_)) { 1 } else { FAINT_STRIDE };
        let last = self.xs.len() - 1;
        let mut points = (0..last).step_by(stride).chain([last]).map(|at| self.point(one, at));
        let line = self.chart.path(&format!("line {}", class_of(one.role)), &mut points);
        dom::set_text(&dom::add_svg(&line, "title", &[]), &self.fates[one.place].name);
    }

    /// Names each line at its peak, unless the name of a larger one is in the way. The runner-up
    /// may lie under the winner, so its name can go below.
    fn name_lines(&self, leading: &mut dyn Iterator<Item = &Series>) {
        let mut taken: Vec<[f64; 3]> = Vec::new();
        for (rank, &one) in leading.enumerate() {
            let points = (0..self.xs.len()).map(|sample| self.point(one, sample));
            let [x, y] = points.fold([0.0; 2], |peak, at| if at[1] >= peak[1] { at } else { peak });
            let name = &self.fates[one.place].name;
            let half = self.chart.span_of(name) / 2.0;
            let x = x.max(half).min(1.0 - half);
            let is_near = |[other_x, other_y, other_half]: &[f64; 3]| {
                (x - other_x).abs() < half + other_half
                    && (y - other_y).abs() < 2.0 * self.chart.line_height()
            };
            let is_crowded = taken.iter().any(is_near);
            if !is_crowded || rank == 1 {
                taken.push([x, y, half]);
                let drop = if is_crowded { 17.0 } else { -10.0 };
                self.chart.text("label middle", [x, y], [0.0, drop], name);
            }
        }
    }
}

fn draw_legend(id: &str, all: &[Series], timeline: &Timeline, fates: &[Fate]) {
    let (legend, Some(last)) = (emptied(&format!("{id}-legend")), timeline.shares.last()) else {
        return;
    };
    let add = |role, name: &str, share: f64| {
        let is_small = (0.005..0.1).contains(&share);
        let share = if is_small { decimal(100.0 * share, 1) + "%" } else { percent(share) };
        dom::add(&dom::add(&legend, "li", &class_of(role), name), "b", "", &share);
    };
    for one in all.iter().filter(|one| matches!(one.role, Role::Leading(_))) {
        add(one.role, &fates[one.place].name, last[one.place]);
    }
    for (role, word) in [(Role::Lasted, "lasted"), (Role::Dwindled, "dwindled")] {
        let shares = all.iter().filter(|one| one.role == role).map(|one| last[one.place]);
        let others = shares.clone().count();
        if others > 0 {
            add(role, &format!("{others} more that {word}"), shares.sum());
        }
    }
}

/// The middle of the tallest stretch of a band, if it has room for text of this size.
fn label_place(
    xs: &[f64],
    floor: &[f64],
    ceiling: &[f64],
    [width, height]: [f64; 2],
) -> Option<[f64; 2]> {
    let reach = (xs.len() as f64 * width / 2.0) as usize + 1;
    let mut best = (height, None);
    for (middle, &x) in xs.iter().enumerate().take(xs.len().saturating_sub(reach)).skip(reach) {
        let stretch = middle - reach..=middle + reach;
        let low = floor[stretch.clone()].iter().fold(0.0, |low, &y| y.max(low));
        let high = ceiling[stretch].iter().fold(1.0, |high, &y| y.min(high));
        if high - low > best.0 {
            best = (high - low, Some([x, (low + high) / 2.0]));
        }
    }
    best.1
}
