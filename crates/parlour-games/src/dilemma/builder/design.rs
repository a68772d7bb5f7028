//! A machine as the builder changes it, one plain choice at a time.

use crate::dilemma::{Machine, Mood};

/// The chances of cooperating that the builder offers, in percent.
pub const ODDS: [u8; 9] = [100, 90, 75, 67, 50, 33, 25, 10, 0];

/// For each temper, the names of a machine's first moods of that temper.
const NAMES: [[&str; 4]; 5] = [
    ["Friendly", "Patient", "Hopeful", "Kind"],
    ["Sly", "Cheeky", "Crafty", "Sneaky"],
    ["Unsure", "Fickle", "Dizzy", "Restless"],
    ["Grumpy", "Sulky", "Wary", "Surly"],
    ["Angry", "Furious", "Cross", "Bitter"],
];

/// A machine whose moods have names. It opens in the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design(Machine);

/// What a mood is called, which follows from how often it cooperates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    /// Always cooperates.
    Friendly,
    /// Mostly cooperates.
    Sly,
    /// Does either about as often.
    Unsure,
    /// Mostly defects.
    Grumpy,
    /// Always defects.
    Angry,
}

impl Temper {
    /// The temper of a mood.
    pub fn of(mood: Mood) -> Self {
        match mood.cooperation {
            100.. => Self::Friendly,
            67.. => Self::Sly,
            34.. => Self::Unsure,
            1.. => Self::Grumpy,
            0 => Self::Angry,
        }
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        NAMES[self as usize][0]
    }
}

/// Some of a round's four endings, as a bit for each of CC, CD, DC and DD. Its own card is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event(u8);

impl Event {
    /// Any cards at all.
    pub const ANYTHING: Self = Self(0b1111);
    /// The other side cooperates, and the other side defects.
    pub const THEIR_CARDS: [Self; 2] = [Self(0b0101), Self(0b1010)];
    /// Each pair of cards.
    pub const PAIRS: [Self; 4] = [Self(1), Self(2), Self(4), Self(8)];
    pub(super) const SAME_CARDS: Self = Self(0b1001);
    pub(super) const DIFFERENT_CARDS: Self = Self(0b0110);

    /// Its pairs, as places in [`Mood::next`].
    pub fn pairs(self) -> impl Iterator<Item = usize> {
        (0..4).filter(move |pair| self.0 >> pair & 1 == 1)
    }

    /// The same event in the fewest of [`Event::THEIR_CARDS`] and [`Event::PAIRS`].
    pub fn parts(self) -> Vec<Self> {
        let mut left = self.0;
        let mut parts = [&Self::THEIR_CARDS[..], &Self::PAIRS].concat();
        parts.retain(|part| {
            let is_within = left & part.0 == part.0;
            left &= if is_within { !part.0 } else { u8::MAX };
            is_within
        });
        parts
    }

    /// The other side's card, or the pair. It is for one of [`Event::parts`].
    pub fn letters(self) -> &'static str {
        match self.0 {
            0b0101 => "C",
            0b1010 => "D",
            1 => "CC",
            2 => "CD",
            4 => "DC",
            _ => "DD",
        }
    }

    /// Each different one of four outcomes, with the event that leads to it.
    pub(super) fn grouping(outcomes: [u8; 4]) -> Vec<(u8, Self)> {
        let mut groups: Vec<(u8, Self)> = Vec::new();
        for (outcome, pair) in outcomes.into_iter().zip(Self::PAIRS) {
            match groups.iter_mut().find(|(other, _)| *other == outcome) {
                Some((_, event)) => event.0 |= pair.0,
                None => groups.push((outcome, pair)),
            }
        }
        groups
    }
}

impl From<Machine> for Design {
    fn from(machine: Machine) -> Self {
        Self(machine)
    }
}

impl Design {
    /// The most moods that can be added. More would not be legible on a phone.
    pub const MOST_MOODS: usize = 8;

    /// One mood, which always cooperates.
    pub fn blank() -> Self {
        let Ok(machine) = Machine::new(vec![Mood::new(100, [0; 4])]) else {
            unreachable!("one mood is a machine")
        };
        Self(machine)
    }

    /// What it plays as.
    pub fn machine(&self) -> &Machine {
        &self.0
    }

    /// Its moods, the opening one first.
    pub fn moods(&self) -> &[Mood] {
        self.0.moods()
    }

    /// A name for a mood that suits its temper, and that no other mood has.
    pub fn name_of(&self, mood: usize) -> String {
        let temper = Temper::of(self.moods()[mood]);
        let earlier = self.moods().iter().take(mood);
        let alike = earlier.filter(|&&other| Temper::of(other) == temper).count();
        let name = NAMES[temper as usize].get(alike);
        name.map_or_else(|| format!("{} {}", temper.name(), alike + 1), |&name| name.to_owned())
    }

    /// Each mood that can follow this one, with what leads to it.
    pub fn arrows(&self, mood: usize) -> Vec<(usize, Event)> {
        let groups = Event::grouping(self.moods()[mood].next).into_iter();
        groups.map(|(next, event)| (next.into(), event)).collect()
    }

    /// Whether what follows a mood depends on its own card as well as on the other side's.
    pub fn heeds_own_card(&self, mood: usize) -> bool {
        let [cc, cd, dc, dd] = self.moods()[mood].next;
        cc != dc || cd != dd
    }

    /// The moods that a game can bring about, nearest the opening first.
    pub fn reachable(&self) -> Vec<usize> {
        let (mut found, mut done) = (vec![0], 0);
        while let Some(&mood) = found.get(done) {
            for next in self.moods()[mood].next.map(usize::from) {
                if !found.contains(&next) {
                    found.push(next);
                }
            }
            done += 1;
        }
        found
    }

    /// Sets how often a mood cooperates, in percent.
    pub fn set_odds(&mut self, mood: usize, cooperation: u8) {
        self.change(|moods| {
            moods.get_mut(mood)?.cooperation = cooperation;
            Some(())
        });
    }

    /// Has `event` turn one mood into another.
    pub fn set_next(&mut self, mood: usize, event: Event, next: usize) {
        self.change(|moods| {
            let (mood, next) = (moods.get_mut(mood)?, u8::try_from(next).ok()?);
            event.pairs().for_each(|pair| mood.next[pair] = next);
            Some(())
        });
    }

    /// Has only the other side's card decide what follows a mood, as it does after its usual card.
    pub fn ignore_own_card(&mut self, mood: usize) {
        self.change(|moods| {
            let mood = moods.get_mut(mood)?;
            let [cc, cd, dc, dd] = mood.next;
            mood.next = if mood.cooperation < 50 { [dc, dd, dc, dd] } else { [cc, cd, cc, cd] };
            Some(())
        });
    }

    /// Makes a mood the opening one, by changing its place with the first.
    pub fn open_in(&mut self, mood: usize) {
        self.change(|moods| {
            moods.get(mood)?;
            moods.swap(0, mood);
            let swapped = |next: u8| match usize::from(next) {
                0 => mood as u8,
                next if next == mood => 0,
                _ => next,
            };
            moods.iter_mut().for_each(|mood| mood.next = mood.next.map(swapped));
            Some(())
        });
    }

    /// Adds a mood that lasts for ever, if there is room, and gives its place.
    pub fn add_mood(&mut self) -> Option<usize> {
        let place = Some(self.moods().len()).filter(|&place| place < Self::MOST_MOODS)?;
        let is_new = |&odds: &u8| self.moods().iter().all(|mood| mood.cooperation != odds);
        let odds = [0, 100, 50].into_iter().find(is_new).unwrap_or(100);
        self.change(|moods| {
            moods.push(Mood::new(odds, [place as u8; 4]));
            Some(())
        });
        Some(place)
    }

    /// Takes a mood away, unless it is the only one. What led to it changes nothing instead.
    pub fn remove_mood(&mut self, gone: usize) {
        self.change(|moods| {
            moods.get(gone)?;
            moods.remove(gone);
            for (place, mood) in moods.iter_mut().enumerate() {
                mood.next = mood.next.map(|next| match usize::from(next) {
                    next if next == gone => place as u8,
                    next => (next - usize::from(next > gone)) as u8,
                });
            }
            Some(())
        });
    }

    /// A change that would leave no machine is not made.
    fn change(&mut self, change: impl FnOnce(&mut Vec<Mood>) -> Option<()>) {
        let mut moods = self.moods().to_vec();
        if let Some(machine) = change(&mut moods).and_then(|()| Machine::new(moods).ok()) {
            self.0 = machine;
        }
    }
}
