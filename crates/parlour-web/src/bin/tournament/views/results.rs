//! The results of the view on show. They are drawn a slice to a frame, so that the page goes on
//! answering.

use std::rc::Rc;

use parlour_games::dilemma::lab::{Answer, Experiment, Job, Length};
use parlour_games::text::count;
use parlour_web::dilemma::parts::{emptied, grouped, reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::late;

use super::slices::Slices;
use super::{evolution, heat_map, league, presets, results_differ, sweep, trial};
use crate::state::{Lab, Results, Sorting, View};

#[derive(Default)]
pub(crate) struct ResultsView {
    results: Option<Rc<Results>>,
    sorting: Sorting,
    next_slice: Option<usize>,
    /// A league is ready with its table, while its heat map is still filling in.
    is_ready: bool,
    /// Whether a league's heat map has been drawn, which sorting the table leaves as it is.
    has_heat_map: bool,
    /// The heat map's row and column that the keys or the pointer are at.
    pointed: [usize; 2],
    shows_settings: bool,
}

impl ResultsView {
    /// `turned` says that another view has come on show.
    pub(super) fn draw(&mut self, lab: &Lab, turned: bool) {
        let fresh = results_differ(&mut self.results, lab.results()) || turned;
        let resorted = std::mem::replace(&mut self.sorting, lab.sorting) != lab.sorting;
        if fresh {
            presets::draw(lab.preset_on_show());
            draw_about(self.results.as_deref());
            (self.has_heat_map, self.pointed) = (false, [0, 0]);
        }
        if std::mem::replace(&mut self.shows_settings, lab.shows_settings()) != self.shows_settings
        {
            self.redraw_charts();
        }
        if fresh || resorted {
            self.next_slice = (lab.view != View::Grid).then_some(0);
            self.draw_next_slice();
        }
    }

    pub(crate) fn has_slices_left(&self) -> bool {
        self.next_slice.is_some()
    }

    pub(super) fn is_unready(&self) -> bool {
        self.has_slices_left() && !self.is_ready
    }

    /// Charts are drawn at the size of their boxes, and a long table only once it is unfolded.
    pub(crate) fn redraw_charts(&mut self) {
        let job = self.results.as_ref().map(|results| results.job);
        if matches!(job, Some(Job::Evolution | Job::Sweep)) {
            self.next_slice = Some(0);
        }
    }

    pub(crate) fn draw_next_slice(&mut self) {
        let (Some(due), Some(results)) = (self.next_slice.take(), &self.results) else { return };
        let (experiment, slices) = (&results.experiment, &mut Slices::new(due));
        self.is_ready = false;
        match &results.findings.answer {
            Answer::League(table, _) => {
                league::draw(experiment, table, self.sorting, slices);
                self.is_ready = !slices.has_more();
                if !self.has_heat_map {
                    heat_map::draw(experiment, table, slices);
                    self.has_heat_map = !slices.has_more();
                }
            }
            Answer::Evolution(evolution, _) => evolution::draw(experiment, evolution, slices),
            Answer::Sweep(sweep, _) => sweep::draw(experiment, sweep, slices),
            Answer::Trial(trial) => trial::draw(experiment, trial, slices),
            Answer::Pairing(_) => {}
        }
        self.next_slice = slices.has_more().then_some(due + 1);
    }

    /// Points at the cell of the heat map that `choose` gives from its side and the cell pointed at
    /// now. Returns that cell, counted along the rows.
    pub(crate) fn point_at(
        &mut self,
        choose: impl FnOnce(usize, [usize; 2]) -> Option<[usize; 2]>,
    ) -> Option<usize> {
        let results = self.results.as_ref()?;
        let Answer::League(league, _) = &results.findings.answer else { return None };
        let side = Some(league.standings.len()).filter(|&side| side > 0)?;
        self.pointed = choose(side, self.pointed)?;
        late::now(|| heat_map::point_at(&results.experiment, league, self.pointed));
        Some(self.pointed[0] * side + self.pointed[1])
    }
}

/// What stands above and below every tournament's results.
fn draw_about(results: Option<&Results>) {
    dom::set_class(&by_id("lab"), "empty", results.is_none());
    let (stops, warnings) = (emptied("stopped"), emptied("script-warnings"));
    let report = results.and_then(|results| Some((results, results.report()?.0)));
    reveal("about-results", report.is_some());
    let Some((Results { job, experiment, findings }, stopped)) = report else { return };
    stopped.iter().for_each(|stopped| _ = dom::add(&stops, "li", "", &stopped.reason));
    for warning in &findings.warnings {
        let name = experiment.entrants()[warning.entrant].name();
        dom::add(&warnings, "li", "", &format!("Warning for {name}. {}", warning.advice));
    }
    write("conditions", &conditions(experiment, *job == Job::Sweep));
    dom::show_text(&by_id("objection"), experiment.payoffs().remark());
}

/// The settings behind the results, which the form may have moved on from.
fn conditions(experiment: &Experiment, swept: bool) -> String {
    let length = match experiment.length() {
        Length::Hidden => "6 to 16 rounds".to_owned(),
        Length::Fixed(1) => "one round".to_owned(),
        Length::Fixed(rounds) => format!("{} rounds", grouped(rounds.into())),
        Length::Ending(odds) => format!("rounds with a {}% chance of ending", odds.percent()),
    };
    format!(
        "{} of {length} for each pairing, {}% misplayed, payoffs {}, seed {}.",
        count(experiment.games() as usize, "game", "games"),
        if swept { "0 to 20".to_owned() } else { experiment.noise().percent() },
        experiment.payoffs().to_string().replace(',', "/"),
        experiment.seed(),
    )
}
