//! Which strategies a chart of shares picks out, and in what order.

use parlour_games::dilemma::lab::{Fate, Timeline};

use super::chart::COLOURS;

/// One strategy on a chart. No two are added together, so each can be followed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Series {
    /// The strategy's place among the fates.
    pub(super) place: usize,
    pub(super) role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// It mattered, and has this colour to itself.
    Leading(usize),
    /// It ended with at least half the share that it began with.
    Lasted,
    Dwindled,
}

/// The places of the strategies, those with the most `merit` first, and equals by their ids.
pub(super) fn ranked(fates: &[Fate], merit: &dyn Fn(usize) -> f64) -> Vec<usize> {
    let merits: Vec<f64> = (0..fates.len()).map(merit).collect();
    let is_before = |a: usize, b: usize| {
        merits[a] > merits[b] || (merits[a] == merits[b] && fates[a].id < fates[b].id)
    };
    let mut order: Vec<usize> = Vec::new();
    for place in 0..fates.len() {
        order.insert(order.partition_point(|&other| is_before(other, place)), place);
    }
    order
}

/// Those that ended largest come first. Colours go to the largest, and to
/// the two that rose furthest before they fell, since they shaped the rest.
pub(super) fn series(fates: &[Fate], timeline: &Timeline) -> Vec<Series> {
    let (Some(first), Some(last)) = (timeline.shares.first(), timeline.shares.last()) else {
        return Vec::new();
    };
    let peak = |place: usize| timeline.shares.iter().fold(0.0, |peak, all| all[place].max(peak));
    let has_lasted = |place: usize| last[place] >= first[place] / 2.0;
    let by_peak = ranked(fates, &peak);
    let boomed = |place: &usize| !has_lasted(*place) && peak(*place) > 1.2 * first[*place];
    let mut leading: Vec<usize> = by_peak.iter().copied().filter(boomed).take(2).collect();
    for place in by_peak {
        if leading.len() < COLOURS && !leading.contains(&place) {
            leading.push(place);
        }
    }
    let mut colours = 0..;
    let one = |place| {
        let role = match () {
            // Each of a few has the same colour in every chart, and on the grid.
            () if fates.len() <= COLOURS => Role::Leading(place),
            () if leading.contains(&place) => Role::Leading(colours.next().unwrap_or_default()),
            () if has_lasted(place) => Role::Lasted,
            () => Role::Dwindled,
        };
        Series { place, role }
    };
    ranked(fates, &|place| last[place]).into_iter().map(one).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_winners_and_a_brief_boom_are_picked_out_of_many() {
        let fates: Vec<Fate> =
            (10..40).map(|id: u8| Fate { id: id.to_string(), ..Fate::default() }).collect();
        // Twenty last, in order of size. Of the ten that die, one has a small boom first.
        let end: Vec<f64> = (0..30).map(|n| if n < 20 { f64::from(60 - n) } else { 0.0 }).collect();
        let mut middle = vec![30.0; 30];
        middle[25] = 37.0;
        let shares = vec![vec![30.0; 30], middle, end];
        let series = series(&fates, &Timeline { generations: vec![0, 1, 2], shares });
        assert!(series.iter().map(|one| one.place).eq(0..30));
        let roles = [0, 10, 11, 24, 25].map(|place| series[place].role);
        use Role::{Dwindled, Lasted, Leading};
        assert_eq!(roles, [Leading(0), Leading(10), Lasted, Dwindled, Leading(11)]);
    }
}
