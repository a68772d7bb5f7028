//! Keeps the players' names and their agreement on the coach when two tabs write one game.

use super::identity::{LinkShape, parts, value_in};

/// Whether `link` has a term that `other` lacks, or has another value for.
pub(super) fn adds_to(shape: LinkShape, link: &str, other: &str) -> bool {
    parts(link)
        .any(|(key, value)| shape.term_keys().contains(&key) && value_in(other, key) != Some(value))
}

/// A tab's `own` link, with each stored term that the tab has not itself changed since `before`.
pub(super) fn merge(shape: LinkShape, before: &str, own: &str, stored: &str) -> String {
    let mut link = own.to_owned();
    for (key, value) in parts(stored).filter(|(key, _)| shape.term_keys().contains(key)) {
        let known = value_in(own, key);
        if known == value_in(before, key) && known != Some(value) {
            let mut merged = format!("{key}={value}");
            for (key, value) in parts(&link).filter(|&(other, _)| other != key) {
                merged.extend(["&", key, "=", value]);
            }
            link = merged;
        }
    }
    link
}
