//! The keys that a link has after the game's own, for all else that is on the screen.
//!
//! `show` names what is on the board when that is not the game. Its keys are those of a game, with
//! `free.`, `demo.` or `draft.` before them. Each line may also have `at`, `review` and
//! `variations`. An exercise needs no `show`, and its keys are the tutor's to read.

use super::coach::Stance;
use super::draft::Draft;
use super::line::Line;
use super::on_board::{Lines, Shown};
use super::record::MAX_STEPS;
use super::study::{Purpose, Study};
use super::variations::{VARIATIONS, Variations};
use super::{Game, KeyError, Keys, Record, Session, exercise};

const FREE_PLAY: &str = "free";
const DEMO: &str = "demo";
const DRAFT: &str = "draft";

/// What a link shows besides its game, checked and ready for [`Event::Restore`](super::Event).
#[derive(Clone, Debug)]
pub struct Screen<G: Game> {
    in_game: Viewpoint,
    /// The text of the game's tree.
    variations: String,
    shown: Shown<G>,
    /// The address of an exercise, which is on the board unless a side line is.
    exercise: Keys,
}

/// Where a person is looking in a line, and whether its review is open.
#[derive(Clone, Copy, Debug)]
struct Viewpoint {
    at: Option<usize>,
    review: Option<Stance>,
}

impl<G: Game> Screen<G> {
    /// Reads what [`Session::screen_link`] wrote. A link with only a game's keys shows the game.
    ///
    /// # Errors
    /// Names the key or the move that cannot be used.
    pub fn read(link: &Keys) -> Result<Self, KeyError> {
        let draft = part(link, DRAFT);
        let under = || (draft != Keys::default()).then(|| Draft::read(&draft)).transpose();
        let shown = match link.choice("show", &["game", FREE_PLAY, DEMO, DRAFT])? {
            Some(FREE_PLAY) => {
                let keys = part(link, FREE_PLAY);
                let mut line = read_line(&keys)?;
                line.variations = Variations::read(&keys, &line.record)?;
                Viewpoint::read(&keys)?.put_on(&mut line);
                Shown::FreePlay(line, under()?)
            }
            Some(DEMO) => Shown::Demo(read_line(&part(link, DEMO))?, under()?),
            Some(DRAFT) => Shown::Draft(Draft::read(&draft)?),
            _ => Shown::Game,
        };
        let mut variations = String::new();
        if G::KEEPS_VARIATIONS && link.get(VARIATIONS).is_some() {
            let game = Record::<G>::from_keys(link).map_err(|it| KeyError::new(it.to_string()))?;
            variations = Variations::read(link, &game)?.text;
        }
        let (in_game, exercise) = (Viewpoint::read(link)?, exercise::address(link));
        Ok(Self { in_game, variations, shown, exercise })
    }

    /// Whether a link asks for more than its game as it stands.
    #[doc(hidden)]
    pub fn is_in(link: &Keys) -> bool {
        ["show", "at", "review", VARIATIONS].iter().any(|key| link.get(key).is_some())
            || exercise::is_in(link)
    }

    /// Whether a link names an exercise and nothing else, so that the player's game is to stay.
    #[doc(hidden)]
    pub fn has_no_game(link: &Keys) -> bool {
        exercise::is_in(link) && link.iter().all(|(key, _)| exercise::is_key(key) || key == "embed")
    }

    /// Gives back the address of an exercise that is to be opened.
    pub(super) fn put_on(self, lines: &mut Lines<G>) -> Option<Keys> {
        self.in_game.put_on(&mut lines.game);
        if !self.variations.is_empty() {
            (lines.game.variations.text, lines.game.variations.stored) = (self.variations, None);
        }
        lines.show(self.shown);
        match lines.shown {
            Shown::Game => return Some(self.exercise).filter(exercise::is_in),
            Shown::FreePlay(..) => lines.exercise_beneath = self.exercise,
            Shown::Demo(..) | Shown::Draft(_) | Shown::Exercise(_) => {}
        }
        None
    }
}

impl<G: Game> Session<G> {
    /// The link to all that is on the screen: the real game's keys as they are saved, and then any
    /// exercise, side line, demo, draft, earlier position and open review.
    pub fn screen_link(&self) -> Keys {
        let Lines { game, shown, exercise_beneath } = &self.lines;
        let (mut link, stance) = (game.record.keys(game.head), self.coach.stance());
        write_viewpoint(game, if self.is_exploring() { game.left_in } else { stance }, &mut link);
        let address = self.lines.exercise().map_or(exercise_beneath, |exercise| &exercise.address);
        address.iter().for_each(|(key, value)| link.set(key, value));
        let (name, mut keys, under) = match shown {
            Shown::Game | Shown::Exercise(_) => return link,
            Shown::FreePlay(line, draft) => (FREE_PLAY, line_keys(line), draft.as_ref()),
            Shown::Demo(line, draft) => (DEMO, line_keys(line), draft.as_ref()),
            Shown::Draft(draft) => (DRAFT, draft.line().record.keys(0), None),
        };
        write_viewpoint(self.line(), stance, &mut keys);
        link.set("show", name);
        add_part(&mut link, name, &keys);
        if let Some(draft) = under {
            add_part(&mut link, DRAFT, &draft.line().record.keys(0));
        }
        link
    }
}

/// The keys that start with `name` and a full stop, without them.
pub(crate) fn part(link: &Keys, name: &str) -> Keys {
    let mut keys = Keys::default();
    for (key, value) in link.iter() {
        if let Some(key) = key.strip_prefix(name).and_then(|rest| rest.strip_prefix('.')) {
            keys.set(key, value);
        }
    }
    keys
}

pub(crate) fn add_part(link: &mut Keys, name: &str, keys: &Keys) {
    keys.iter().for_each(|(key, value)| link.set(&format!("{name}.{key}"), value));
}

/// A side line's `moves` include those ahead of it, and `played` counts the steps that are not.
fn line_keys<G: Game>(line: &Line<G>) -> Keys {
    let end = line.record.steps().len();
    let mut keys = line.record.keys(end);
    keys.remove("seed");
    keys.remove("seats");
    if line.head < end {
        keys.set("played", line.head);
    }
    keys
}

fn read_line<G: Game>(keys: &Keys) -> Result<Line<G>, KeyError> {
    let record = Record::from_keys(keys)
        .map_err(|error| KeyError::new(format!("Its side line is damaged. {error}")))?;
    Ok(Line::beside(record, keys.number("played", 0..=MAX_STEPS)?.unwrap_or(MAX_STEPS)))
}

fn write_viewpoint<G: Game>(line: &Line<G>, stance: Stance, keys: &mut Keys) {
    let (review, stays) = match line.study {
        Study::None | Study::Closed(_) | Study::Judging(Purpose::Rescue, _) => (None, false),
        Study::Judging(Purpose::Review, _) => (Some(Stance::Reading), false),
        Study::Judging(Purpose::Reopen(stance), _) => (Some(stance), true),
        Study::Open(_) => (Some(stance), true),
    };
    if G::KEEPS_VARIATIONS && !line.variations.text.is_empty() {
        keys.set(VARIATIONS, &line.variations.text);
    }
    if stays || line.looking_at.is_some() {
        keys.set("at", line.ply());
    }
    if let Some(stance) = review {
        let word = match stance {
            Stance::Reading => "1",
            Stance::SeeingBetter => "better",
            Stance::Retrying => "retry",
        };
        keys.set("review", word);
    }
}

impl Viewpoint {
    fn read(keys: &Keys) -> Result<Self, KeyError> {
        let review = keys.get("review").map(|word| match word {
            "better" => Stance::SeeingBetter,
            "retry" => Stance::Retrying,
            _ => Stance::Reading,
        });
        Ok(Self { at: keys.number("at", 0..=MAX_STEPS)?, review })
    }

    /// A review with no `at` opens at the deciding move.
    fn put_on<G: Game>(self, line: &mut Line<G>) {
        line.look_at(self.at.unwrap_or(line.head));
        line.study = Study::None;
        if let Some(stance) = self.review.filter(|_| line.head > 0) {
            line.begin_study(self.at.map_or(Purpose::Review, |_| Purpose::Reopen(stance)));
        }
    }
}
