//! The dialog about one strategy: what it is, and why it placed where it did.

use parlour_games::dilemma::Script;
use parlour_games::dilemma::builder::Design;
use parlour_games::dilemma::class::Results;
use parlour_games::dilemma::lab::{GameLog, Job};
use parlour_games::text::count;
use parlour_web::dilemma::drawing::add_game;
use parlour_web::dilemma::parts::{emptied, grouped, reveal, write};
use parlour_web::dom::{self, by_id};
use parlour_web::runtime::Runtime;
use parlour_web::{machine_diagram, page};

use crate::app::ClassPage;
use crate::standings::bar_width;

const ROUNDS_SHOWN: u32 = 30;

/// One game between two rows of the table.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(crate) row: usize,
    pub(crate) other: usize,
    pub(crate) game: u32,
}

impl Look {
    pub(crate) fn job(self, results: &Results) -> Job {
        let pair = [self.row, self.other].map(|row| results.places[row]);
        Job::Pairing { pair, game: self.game, rounds: [0, ROUNDS_SHOWN] }
    }
}

pub(crate) fn mount(runtime: &Runtime<ClassPage>) {
    runtime.on_late(&by_id("standings"), "click", |ClassPage { presentation, .. }, event| {
        if let Some((row, results)) = dom::number_at(event, "data-row").zip(presentation.results())
        {
            open(results, row, presentation.hidden() == 0);
            let other = results.telling_opponent(row).unwrap_or(row);
            presentation.look_at(Look { row, other, game: 0 });
        }
    });
    runtime.on_late(&by_id("meetings"), "click", |ClassPage { presentation, .. }, event| {
        if let Some((other, look)) = dom::number_at(event, "data-row").zip(presentation.look()) {
            presentation.look_at(Look { other, game: 0, ..look });
        }
    });
    runtime.on_late(&by_id("another-game"), "click", |ClassPage { presentation, .. }, _| {
        if let Some(look) = presentation.look() {
            presentation.look_at(Look { game: look.game + 1, ..look });
        }
    });
}

/// Opens the dialog on a strategy alone.
pub(crate) fn show_strategy(pupil: &str, strategy: Option<&Script>) {
    write("why-pupil", pupil);
    write("why-strategy", strategy.map_or("", Script::name));
    let design = strategy.and_then(Script::machine).map(Design::from);
    let source = strategy.filter(|_| design.is_none()).map(Script::source);
    dom::show_text(&by_id("why-source"), source);
    reveal("picture", design.is_some());
    if let Some(design) = design {
        machine_diagram::draw(&by_id("diagram"), &design, None);
        write("sentence", &design.sentence());
    }
    reveal("reasons", false);
    reveal("games", false);
    page::open_dialog("why");
}

/// Opens it on a row of the table. Its games would give away those who are still hidden.
fn open(results: &Results, row: usize, is_all_revealed: bool) {
    let contestant = results.contestant(row);
    show_strategy(&contestant.name, contestant.strategy.as_ref());
    reveal("reasons", true);
    reveal("games", is_all_revealed);
    let list = emptied("reasons");
    for reason in results.reasons(row) {
        dom::add(&list, "li", "", &reason);
    }
    write("game-title", "");
    emptied("game");

    let list = emptied("meetings");
    let mut meetings = results.meetings(row);
    meetings.retain(|_| is_all_revealed);
    for meeting in meetings {
        let button = dom::add(&dom::add(&list, "li", "", ""), "button", "", "");
        dom::set(&button, "data-row", &meeting.row.to_string());
        dom::add(&button, "bdi", "", &results.contestant(meeting.row).name);
        let bar = dom::add(&button, "span", "bar", "");
        dom::set_class(&bar, "below", meeting.earned < meeting.usual);
        dom::set_style(&bar, "--earned", &bar_width(results, meeting.earned));
        dom::set_style(&bar, "--usual", &bar_width(results, meeting.usual));
        dom::add(&button, "b", "", &results.points(meeting.earned));
        let usual = format!(", where the class earned {}", results.points(meeting.usual));
        dom::add(&button, "span", "unseen", &usual);
    }
}

pub(crate) fn draw_game(results: &Results, look: Look, game: &GameLog) {
    let rounds = count(game.outcomes.iter().sum::<u32>() as usize, "round", "rounds");
    let other = &results.contestant(look.other).name;
    let rules = results.contest.class.rules;
    let usual = match rules.is_length_exact || rules.rounds == 1 {
        true => String::new(),
        false => format!(" Games end by chance, after {} on average.", rules.rounds),
    };
    write("game-title", &format!("Game {} against {other} lasted {rounds}.{usual}", look.game + 1));
    let slot = emptied("game");
    let names = dom::add(&slot, "div", "sides", "");
    for (row, score) in [look.row, look.other].into_iter().zip(game.scores) {
        dom::add(&names, "bdi", "", &results.contestant(row).name);
        dom::add(&names, "b", "", &grouped(score));
    }
    add_game(&slot, &game.cards, ROUNDS_SHOWN as usize);
    for button in dom::select_all(&by_id("meetings"), "button") {
        let is_shown = button.get_attribute("data-row") == Some(look.other.to_string());
        dom::set_flag(&button, "aria-pressed", is_shown);
    }
}
