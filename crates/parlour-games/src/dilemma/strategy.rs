//! What there is to know of a built-in strategy. The list itself is `field/catalogue.rs`.

use super::built_in::BuiltInPlayer;
pub use super::field::Strategy;
use super::field::{CHANCE, LENGTH, NICE};
use super::{Machine, Payoffs};
use crate::session::KeyError;
use crate::text::quote;

/// Strategies that work alike, and differ only in their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// Moves between a few moods.
    Machine,
    /// Has a chance of cooperating for each way that the last round can have gone.
    MemoryOne,
    /// Memory-one, with chances that tie the other side's score to its own.
    ZeroDeterminant,
    /// Looks up the last few rounds in a table.
    LookupTable,
    /// Repeats a pattern.
    Cycle,
    /// Plays the card that the other side has played most.
    Majority,
    /// Answers an offence with a run of defections.
    Punisher,
    /// Has a rule of its own.
    OneOff,
}

impl Family {
    /// Every family.
    pub const ALL: &[Self] = &[
        Self::Machine,
        Self::MemoryOne,
        Self::ZeroDeterminant,
        Self::LookupTable,
        Self::Cycle,
        Self::Majority,
        Self::Punisher,
        Self::OneOff,
    ];

    /// Its name in links and commands.
    pub fn id(self) -> &'static str {
        self.words()[0]
    }

    /// Its name on the page.
    pub fn name(self) -> &'static str {
        self.words()[1]
    }

    fn words(self) -> [&'static str; 2] {
        match self {
            Self::Machine => ["machine", "Machine"],
            Self::MemoryOne => ["memory-one", "Memory-one"],
            Self::ZeroDeterminant => ["zero-determinant", "Zero-determinant"],
            Self::LookupTable => ["lookup-table", "Lookup table"],
            Self::Cycle => ["cycle", "Cycle"],
            Self::Majority => ["majority", "Majority"],
            Self::Punisher => ["punisher", "Punisher"],
            Self::OneOff => ["one-off", "One of a kind"],
        }
    }
}

impl Strategy {
    /// The strategies that most books on the subject name.
    pub const BEST_KNOWN: &[Self] = Self::ALL.split_at(10).0;
    /// The field when none is named, and the one that Auto Selection draws from by position.
    pub const THIRTY: &[Self] = Self::ALL.split_at(30).0;
    /// Axelrod's first tournament, in the order in which it finished.
    pub const FIELD_OF_1980: &[Self] = &[
        Self::TitForTat,
        Self::TidemanAndChieruzzi,
        Self::Nydegger,
        Self::Grofman,
        Self::Shubik,
        Self::SteinAndRapoport,
        Self::Grudger,
        Self::Davis,
        Self::Graaskamp,
        Self::Downing,
        Self::Feld,
        Self::Joss,
        Self::Tullock,
        Self::Anonymous,
        Self::Random,
    ];

    /// Finds a strategy by its id, in either case.
    ///
    /// # Errors
    /// If there is no such strategy.
    pub fn parse(id: &str) -> Result<Self, KeyError> {
        let found = Self::ALL.iter().find(|strategy| strategy.id().eq_ignore_ascii_case(id));
        found.copied().ok_or_else(|| {
            let id = quote(id);
            KeyError::new(format!("There is no strategy {id}. Ids look like tit-for-tat."))
        })
    }

    /// The field that links write as `133`. Unlike [`ALL`](Self::ALL) it will never grow, so those
    /// links keep their results.
    pub(super) const FIRST_133: &[Self] = Self::ALL.split_at(133).0;

    /// The strategies that `all`, `133`, `thirty` or `1980` stands for in a list of entrants.
    pub fn group(word: &str) -> Option<&'static [Self]> {
        let groups = [
            ("all", Self::ALL),
            ("133", Self::FIRST_133),
            ("thirty", Self::THIRTY),
            ("1980", Self::FIELD_OF_1980),
        ];
        groups.iter().find(|(id, _)| id.eq_ignore_ascii_case(word)).map(|&(_, group)| group)
    }

    /// Its name in links and commands.
    pub fn id(self) -> &'static str {
        Self::IDS[self as usize]
    }

    /// Its name on the page.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// One line on how it plays.
    pub fn blurb(self) -> &'static str {
        Self::BLURBS[self as usize]
    }

    /// That line, and the details that it leaves out.
    pub fn rule(self) -> &'static str {
        Self::RULES[self as usize]
    }

    /// Where it was published.
    pub fn source(self) -> &'static str {
        Self::SOURCES[self as usize]
    }

    /// The strategies that work as it does.
    pub fn family(self) -> Family {
        Self::FAMILIES[self as usize]
    }

    /// Whether chance has a say in its cards.
    pub fn uses_chance(self) -> bool {
        Self::MARKS[self as usize] & CHANCE != 0
    }

    /// Whether it uses the game's length, which it is told only when that is fixed.
    pub fn knows_length(self) -> bool {
        Self::MARKS[self as usize] & LENGTH != 0
    }

    /// Whether it is never the first to defect.
    pub fn is_nice(self) -> bool {
        Self::MARKS[self as usize] & NICE != 0
    }

    /// The strategy as a machine, if it plays as one whose chances are whole percentages.
    pub fn machine(self) -> Option<Machine> {
        match BuiltInPlayer::of(self, Payoffs::AXELROD, None) {
            // Their chances change with the payoffs.
            _ if self.family() == Family::ZeroDeterminant => None,
            BuiltInPlayer::Machine(player) => player.to_machine(),
            BuiltInPlayer::History(_) => None,
        }
    }

    /// Whether each word of `query` is in its id, name, family, rule or source, in either case.
    pub fn matches(self, query: &str) -> bool {
        let texts = [self.id(), self.name(), self.family().name(), self.rule(), self.source()];
        query.split_whitespace().map(str::as_bytes).all(|word| {
            let mut stretches = texts.iter().flat_map(|text| text.as_bytes().windows(word.len()));
            stretches.any(|stretch| stretch.eq_ignore_ascii_case(word))
        })
    }
}
