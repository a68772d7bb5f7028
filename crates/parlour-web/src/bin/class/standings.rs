//! The league's table, and what stands around it.

use parlour_games::dilemma::class::{Contest, Results};
use parlour_web::dilemma::parts::{add_option, emptied, percent, reveal, write};
use parlour_web::dom::{self, by_id};

/// What stays the same at every step.
pub(crate) fn draw_field(results: &Results, tip: Option<usize>) {
    let Contest { class, contestants, experiment } = &results.contest;
    let field = emptied("tip");
    add_option(&field, "", "Choose someone…");
    for (place, contestant) in contestants.iter().enumerate() {
        if results.places.contains(&place) {
            add_option(&field, &place.to_string(), &contestant.name);
        }
    }
    dom::set_value(&field, &tip.map(|tip| tip.to_string()).unwrap_or_default());
    let games = experiment.games();
    write("conditions", &format!("Each pair played {games} games. {}", class.rules.sentence()));
    dom::set(&by_id("to-lab"), "href", &format!("tournament.html#{}", experiment.to_keys()));
    let list = emptied("stopped");
    for (place, reason) in &results.stopped {
        let item = dom::add(&list, "li", "", "");
        dom::add(&item, "bdi", "name", &contestants[*place].name);
        dom::add(&item, "span", "", reason);
    }
    reveal("stopped-scripts", !results.stopped.is_empty());
}

/// How far points a round are from the least payoff to the greatest.
pub(crate) fn bar_width(results: &Results, points: f64) -> String {
    let (low, high) = results.contest.class.rules.payoffs.range();
    format!("{}%", (100.0 * (points - f64::from(low)) / f64::from(high - low)) as u32)
}

/// A hidden row holds nothing at all, so that nobody can hear or find who it is.
pub(crate) fn draw_standings(results: &Results, hidden: usize, earlier: Option<&Results>) {
    let list = by_id("standings");
    let was_hidden = dom::select_all(&list, ".face-down").len();
    dom::clear(&list);
    dom::set_class(&list, "few", results.standings.len() <= 10);
    dom::set_style(&list, "--rows", &results.standings.len().to_string());
    for (row, standing) in results.standings.iter().enumerate() {
        if row < hidden {
            dom::add(&list, "li", "face-down", "?");
            continue;
        }
        let item = dom::add(&list, "li", if row < was_hidden { "turned" } else { "" }, "");
        dom::set(&item, "data-rank", &standing.rank.to_string());
        let button = dom::add(&item, "button", "", "");
        dom::set(&button, "data-row", &row.to_string());
        dom::add(&button, "span", "rank", &standing.rank.to_string());
        dom::add(&button, "bdi", "name", &results.contestant(row).name);
        dom::set_style(&button, "--earned", &bar_width(results, standing.score_per_round));
        let before = earlier.and_then(|earlier| results.place_in(earlier, row));
        if let Some((rank, place)) = before.filter(|&(rank, _)| rank != standing.rank) {
            let way = if standing.rank < rank { "was rose" } else { "was fell" };
            dom::add(&button, "span", way, &format!("was {place}"));
        }
        let share = percent(standing.cooperation_rate);
        let dial = dom::add(&button, "span", "share", "");
        dom::set(&dial, "title", &format!("Cooperated {share} of the time"));
        dom::set_style(
            &dial,
            "--share",
            &format!("{}%", (100.0 * standing.cooperation_rate) as u32),
        );
        dom::add(&button, "b", "", &results.points(standing.score_per_round));
    }
}
