use parlour_games::dilemma::lab::Job;

/// One of the page's tabs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    League,
    Evolution,
    Grid,
    Noise,
    Write,
}

impl View {
    pub(crate) const ALL: [Self; 5] =
        [Self::League, Self::Evolution, Self::Grid, Self::Noise, Self::Write];

    /// The view that a link's `view` key names, which is the league by default.
    pub(crate) fn parse(key: Option<&str>) -> Self {
        Self::ALL.into_iter().find(|view| Some(view.key()) == key).unwrap_or(Self::League)
    }

    pub(crate) fn key(self) -> &'static str {
        ["league", "evolution", "grid", "noise", "write"][self as usize]
    }

    /// What its run is called.
    pub(crate) fn title(self) -> &'static str {
        ["League", "Evolution", "Grid", "Noise", "Try it"][self as usize]
    }

    /// The work whose results it shows. A grid of the entrants takes its payoffs from a league.
    pub(super) fn job(self) -> Job {
        [Job::League, Job::Evolution, Job::League, Job::Sweep, Job::Trial][self as usize]
    }
}
