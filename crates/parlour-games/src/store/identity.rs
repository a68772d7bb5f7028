//! Which game a link belongs to, and how far along that game it is.
//!
//! A game draws a random number when it starts: its `seed`, or where it has no use for chance, a
//! `game` key. Its id is a hash of its setup and that number. Every link carries both, so tabs,
//! browsers and releases agree on the id without a word between them.

use super::shared_text::shorten;
use super::{Save, fingerprint};
use crate::registry::link_shape;
use crate::session::{RESIGNED, TERM_KEYS};

/// The link key that tells apart games with one setup and no seed.
pub(super) const TAG_KEY: &str = "game";
/// Starts the tag of a game that came without one. A tag that a tab draws is hexadecimal.
pub(super) const DERIVED: &str = "x";

/// How the store reads a game's canonical links.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LinkShape {
    /// The keys that change as a game goes on. These and the terms are no part of its setup.
    pub(crate) progress_keys: &'static [&'static str],
    /// The keys for what the players settle between them as they go, such as their names.
    pub(crate) term_keys: &'static [&'static str],
    /// The keys whose values are long and recur from game to game, and so are stored once.
    pub(crate) shared_keys: &'static [&'static str],
    /// The steps taken, each followed by a comma, so that a later path starts with an earlier.
    pub(crate) path: fn(&str) -> String,
}

impl LinkShape {
    pub(crate) const USUAL: Self = Self {
        progress_keys: &["moves", RESIGNED],
        term_keys: &TERM_KEYS,
        shared_keys: &[],
        path: listed_moves,
    };

    /// Whether `link` has a term that `other` lacks, or has another value for.
    pub(super) fn has_new_terms(self, link: &str, other: &str) -> bool {
        let mut terms = parts(link).filter(|(key, _)| self.term_keys.contains(key));
        terms.any(|(key, value)| value_in(other, key) != Some(value))
    }

    /// Gives `link` each term of `other` that it says nothing of.
    pub(super) fn fill_terms(self, link: &mut String, other: &str) {
        for (key, value) in parts(other) {
            if self.term_keys.contains(&key) && value_in(link, key).is_none() {
                *link = format!("{key}={value}&{link}");
            }
        }
    }

    /// A name for all that was fixed before the first move, the seed included.
    pub(super) fn setup_id(self, link: &str) -> String {
        self.id_without(link, &[TAG_KEY])
    }

    pub(super) fn id_without(self, link: &str, left_out: &[&str]) -> String {
        let mut setup = String::new();
        for (key, value) in parts(&shorten(self, link)) {
            if ![left_out, self.progress_keys, self.term_keys]
                .iter()
                .any(|keys| keys.contains(&key))
            {
                setup.extend([key, "=", value, "&"]);
            }
        }
        fingerprint(&setup)
    }
}

fn listed_moves(link: &str) -> String {
    let mut path = value_in(link, "moves").map_or_else(String::new, |moves| format!("{moves},"));
    if let Some(seat) = value_in(link, RESIGNED) {
        path.extend([RESIGNED, seat, ","]);
    }
    path
}

/// A link's keys and values, still escaped.
pub(super) fn parts(link: &str) -> impl Iterator<Item = (&str, &str)> {
    link.split('&').filter_map(|part| part.split_once('='))
}

/// A key's value in a link, still escaped.
pub(crate) fn value_in<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    parts(link).find(|&(name, _)| name == key).map(|(_, value)| value)
}

pub(super) fn needs_tag(link: &str) -> bool {
    value_in(link, "seed").is_none()
}

pub(super) fn is_tag(text: &str) -> bool {
    (1..=20).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// The tag of a game that came without one, from the path by which it was first known.
pub(super) fn derived_tag(path: &str) -> String {
    format!("{DERIVED}{:012x}", crate::text::stable_hash(path) >> 16)
}

/// `<game>/<setup>`, or with a tag `<game>/<setup>-<tag>`.
pub(super) fn id(game: &str, setup: &str, tag: Option<&str>) -> String {
    tag.map_or_else(|| format!("{game}/{setup}"), |tag| format!("{game}/{setup}-{tag}"))
}

pub(super) fn game_in(id: &str) -> &str {
    id.split('/').next().unwrap_or_default()
}

pub(super) fn tag_in(id: &str) -> Option<&str> {
    id.split_once('-').map(|(_, tag)| tag).filter(|tag| is_tag(tag))
}

pub(super) fn is_derived(id: &str) -> bool {
    tag_in(id).is_some_and(|tag| tag.starts_with(DERIVED))
}

/// Where a game lies until its first move. One place keeps the last settings, and there is one for
/// each made position, whoever is seated at it.
pub(super) fn unplayed_id(game: &str, save: &Save) -> String {
    let start = || link_shape(game).id_without(&save.link, &[TAG_KEY, "seed", "seats"]);
    if save.made { format!("{game}/made/{}", start()) } else { format!("{game}/new") }
}

/// Version 1 named a save after the tab that wrote it, or after its ending.
pub(super) fn is_of_version_1(id: &str) -> bool {
    matches!(id.split('/').nth(1), Some("open" | "done"))
}

/// A link that opens as the game with this tag.
pub(super) fn tagged(tag: Option<&str>, link: &str) -> String {
    tag.map_or_else(|| link.to_owned(), |tag| format!("{TAG_KEY}={tag}&{link}"))
}
