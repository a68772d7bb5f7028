//! Dilemma's entry in the registry.

use super::class::{CLASS, HAND_IN};
use super::story::BOOKMARK;
use super::table::{LINK, RECORDS, STATISTICS};
use super::{Draft, Script};
use crate::registry::Entry;
use crate::store::{Kind, open};

pub(crate) const ENTRY: Entry = Entry {
    link: LINK,
    documents: &[STRATEGY, Kind::of::<Draft>(), STATISTICS, BOOKMARK, CLASS, HAND_IN],
    records: RECORDS,
};

const STRATEGY: Kind = Kind {
    check: |_, text| open::<Script>(text).map(|own| Script::new(own.name(), own.source()).is_ok()),
    name: |text| Some(open::<Script>(text).ok()?.name().to_owned()),
    ..Kind::of::<Script>()
};
