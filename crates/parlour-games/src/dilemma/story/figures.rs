//! The story's sentences, with the laboratory's figures in them.

use super::{Day, Reader, Show, Stage, fill};
use crate::dilemma::lab::decimal;
use crate::dilemma::{Card, Strategy};
use crate::text::list;

/// No harvest in the story is longer.
const LONGEST_HARVEST: usize = 20;

impl Reader {
    /// A line of this screen's, ready to be read.
    pub fn fill(&self, text: &str) -> String {
        fill(text, &|name| self.figure(name))
    }

    /// What the screen says now: its question, or in the end its explanation.
    pub fn paragraphs(&self) -> Vec<String> {
        let is_told = self.stage == Stage::Told && self.screen().find("tell").is_some();
        let lines = self.screen().all(if is_told { "tell" } else { "say" });
        lines.into_iter().map(|line| self.fill(line)).collect()
    }

    /// An option as its button says it.
    pub fn label(&self, option: &str) -> String {
        self.fill(self.book.animal(option).map_or(option, |animal| animal.get("name")))
    }

    /// One line on what has just happened, or on what to do.
    pub fn status(&self) -> String {
        let (screen, is_told) = (self.screen(), self.stage == Stage::Told);
        let phrase = |key, values: &[(&str, &str)]| self.fill(&self.book.phrase(key, values));
        if let Some(answer) = screen.find("answer").filter(|_| is_told) {
            let key =
                self.is_guess_right().map_or("unguessed", |it| if it { "right" } else { "wrong" });
            return phrase(key, &[("answer", &self.label(answer))]);
        }
        match (screen.show(), self.stage) {
            _ if self.has_dials() => {
                phrase(if self.is_at_goal() { "solved" } else { "leads" }, &[])
            }
            (Show::Play, Stage::Told) if self.frames() > 1 => phrase("played", &[]),
            (Show::Play | Show::Steps | Show::Watch, _) if self.frame > 0 => {
                self.days().last().map(|day| self.narrate(day)).unwrap_or_default()
            }
            (Show::Play, _) => phrase("your-turn", &[]),
            (Show::Cast, _) if self.at > 0 && !self.bookmark.guessed.is_empty() => {
                phrase("guesses", &[])
            }
            (Show::Cast | Show::Steps, _) => String::new(),
            (_, Stage::Asking) => phrase("guess", &[]),
            _ => phrase("running", &[]),
        }
    }

    fn narrate(&self, day: &Day) -> String {
        let snatcher = usize::from(day.cards[1] == Card::Defect);
        let key = match (day.cards, self.screen().show()) {
            ([Card::Cooperate, Card::Cooperate], _) => "both-shook",
            ([Card::Defect, Card::Defect], _) => "both-snatched",
            (_, Show::Play) => ["you-snatched", "you-were-robbed"][snatcher],
            _ => "one-snatched",
        };
        let name = |side: usize| self.run.cast[side].0.get("name");
        let frame = self.frame.to_string();
        let slipper = name(usize::from(day.slips[1]));
        let values = [
            ("day", &*frame),
            ("slipper", slipper),
            ("snatcher", name(snatcher)),
            ("shaker", name(1 - snatcher)),
        ];
        // Steps are the ways that one morning can go, and not days in a row.
        let is_dated = self.frames() > 1 && self.screen().show() != Show::Steps;
        let keys = [("on-day", is_dated), ("slip", day.slips.contains(&true)), (key, true)];
        let said = keys.iter().filter(|it| it.1).map(|it| self.book.phrase(it.0, &values));
        self.fill(&said.collect::<Vec<_>>().join(" "))
    }

    /// The value of a word in braces.
    fn figure(&self, name: &str) -> Option<String> {
        let (run, screen) = (&self.run, self.screen());
        let payoffs = run.experiment.payoffs();
        let total = |side: usize| self.days().iter().map(|day| day.plums[side]).sum();
        let questions = || self.book.screens.iter().filter(|it| it.find("answer").is_some());
        let number: i64 = match name {
            "reward" => payoffs.reward.into(),
            "sucker" => payoffs.sucker.into(),
            "temptation" => payoffs.temptation.into(),
            "punishment" => payoffs.punishment.into(),
            "days" => run.days() as i64,
            "frame" => self.frame as i64,
            "summers" => run.experiment.population().generations.into(),
            "one-in" => (1.0 / run.experiment.noise().fraction() + 0.5) as i64,
            "you" | "left" => total(0),
            "them" | "right" => total(1),
            "if-shaking" => run.game_of(Some(Strategy::Cooperator), 1).scores[0],
            "if-snatching" => run.game_of(Some(Strategy::Defector), 1).scores[0],
            "turning-day" => (1..=LONGEST_HARVEST).find(
                |&days| matches!(run.leaders(days)[..], [only] if only.id == screen.get("hero")),
            )? as i64,
            "questions" => questions().count() as i64,
            "guessed" => {
                let is_guessed = |id| self.bookmark.guessed.iter().any(|it| it == id);
                questions().filter(|it| is_guessed(it.id)).count() as i64
            }
            "rival" => return Some(run.cast.get(1)?.0.get("name").to_owned()),
            "leaders" => {
                let names = run.leaders(run.days()).into_iter().map(|it| it.get("name"));
                return Some(list(names, self.book.phrases.get("and")));
            }
            _ => match screen.dials().iter().position(|dial| dial.name == name) {
                Some(dial) => *self.choices().get(dial)? as i64,
                None => return self.figure_of_animal(name),
            },
        };
        Some(number.to_string())
    }

    /// An animal's plums in a harvest, or its share of a crowd: in the end, at first or at most.
    fn figure_of_animal(&self, name: &str) -> Option<String> {
        let (id, when) = name.split_once('-').unwrap_or((name, ""));
        let place = self.run.cast.iter().position(|(animal, _)| animal.id == id)?;
        if self.run.shares.is_empty() {
            return Some(self.run.standings(self.run.days()).get(place)?.total_score.to_string());
        }
        let mut shares = self.run.shares.iter().map(|shares| shares[place]);
        let share = match when {
            "at-first" => shares.next(),
            "at-most" => shares.reduce(f64::max),
            _ => shares.next_back(),
        }?;
        Some(format!("{}%", decimal(100.0 * share, 0)))
    }
}
