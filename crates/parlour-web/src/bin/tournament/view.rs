//! The tabs.

use parlour_games::dilemma::lab::Job;
use parlour_web::dilemma::parts::{on, on_click, reveal};
use parlour_web::dom::{self, by_id};
use parlour_web::page;
use parlour_web::shared::Shared;

use crate::lab::Lab;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum View {
    League,
    Evolution,
    Noise,
    Write,
}

const ALL: [View; 4] = [View::League, View::Evolution, View::Noise, View::Write];

impl View {
    /// The view that a link's `view` key names, which is the league by default.
    pub(crate) fn parse(key: Option<&str>) -> Self {
        ALL.into_iter().find(|view| Some(view.key()) == key).unwrap_or(Self::League)
    }

    pub(crate) fn key(self) -> &'static str {
        ["league", "evolution", "noise", "write"][self as usize]
    }

    pub(crate) fn title(self) -> &'static str {
        ["League", "Evolution", "Noise", "Try it"][self as usize]
    }

    /// The work whose results it shows.
    pub(crate) fn job(self) -> Option<Job> {
        [Some(Job::League), Some(Job::Evolution), Some(Job::Sweep), None][self as usize]
    }

    pub(crate) fn show(self) {
        for view in ALL {
            let tab = by_id(&format!("tab-{}", view.key()));
            dom::set_flag(&tab, "aria-selected", view == self);
            dom::set(&tab, "tabindex", if view == self { "0" } else { "-1" });
            reveal(&format!("panel-{}", view.key()), view == self);
        }
        dom::set(&by_id("lab"), "data-view", self.key());
    }
}

pub(crate) fn listen(lab: &Shared<Lab>) {
    on_click(lab, "tabs", |lab, event| {
        if let Some(place) = dom::number_at(event, "data-tab") {
            lab.turn_to(ALL[place]);
        }
    });
    on(lab, &by_id("tabs"), "keydown", |lab, event| {
        let view = match page::key(event).as_str() {
            "ArrowRight" => ALL[(lab.view as usize + 1) % ALL.len()],
            "ArrowLeft" => ALL[(lab.view as usize + ALL.len() - 1) % ALL.len()],
            _ => return,
        };
        lab.turn_to(view);
        dom::focus(&by_id(&format!("tab-{}", view.key())));
    });
}
