//! Files saves under the ids of their games: those of version 1, and those from a backup.

use std::collections::BinaryHeap;

use super::identity::{self, DERIVED, game_in, is_derived, is_of_version_1, needs_tag, tag_in};
use super::lines::Line;
use super::shelf::key;
use super::{Save, Shelf, filing};
use crate::registry::link_shape;

/// A save on its way to its game.
struct Loose {
    /// Its id where it lies now.
    from: String,
    save: Save,
    /// Whether it lies on this shelf, to be removed once it is filed.
    is_here: bool,
}

pub(super) fn old_ids(shelf: &Shelf, prefix: &str) -> Vec<String> {
    let mut ids = shelf.ids::<Save>(prefix);
    ids.retain(|id| is_of_version_1(id));
    ids
}

/// Moves the saves of version 1 whose ids start with `prefix`, and merges their duplicates.
pub(super) fn migrate(shelf: &mut Shelf, prefix: &str) {
    let ids = old_ids(shelf, prefix);
    let load = |from: String| Some(Loose { save: shelf.load(&from)?, from, is_here: true });
    let saves = ids.into_iter().filter_map(load).collect();
    file(shelf, saves);
}

/// Merges saves from elsewhere, each under the id that it had there, into the games here.
pub(super) fn take_in(shelf: &mut Shelf, saves: Vec<(String, Save)>) {
    let loose = |(from, save)| Loose { from, save, is_here: false };
    file(shelf, saves.into_iter().map(loose).collect());
}

/// Sorting brings each game's saves together, which keeps this linear but for the sort.
fn file(shelf: &mut Shelf, mut saves: Vec<Loose>) {
    for Loose { from, save, .. } in &mut saves {
        // Version 1 did not say whether a start was made or chosen.
        let is_set_position = identity::value_in(&save.link, "position").is_some();
        save.made |= is_of_version_1(from) && save.is_blank() && is_set_position;
    }
    let mut order = BinaryHeap::new();
    for (at, loose) in saves.iter().enumerate() {
        order.push((loose.place(shelf), at, Stage::of(&loose.save)));
    }
    let mut filed = Vec::new();
    if order.iter().any(|(place, ..)| place.contains('>')) {
        filed = shelf.ids::<Save>("");
        filed.retain(|id| is_derived(id));
    }
    for (at, id) in filed.iter().enumerate() {
        for line in filing::read(shelf, id).iter() {
            order.push((place_by_path(id, line), saves.len() + at, Stage::of(&line.save)));
        }
    }
    while let Some((place, first, stage)) = order.pop() {
        let belongs = |(next, _, next_stage): &&(String, usize, Stage)| {
            *next == place || (place.starts_with(next) && !next_stage.comes_after(stage))
        };
        let mut group = vec![first];
        while let Some(&(_, next, _)) = order.peek().filter(belongs) {
            group.push(next);
            order.pop();
        }
        let known = group.iter().find_map(|at| filed.get(at.checked_sub(saves.len())?));
        let id = known.cloned().unwrap_or_else(|| id_at(&place, &saves[first]));
        group.retain(|&at| at < saves.len());
        if !group.is_empty() {
            file_group(shelf, &id, &group, &mut saves);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stage {
    finished: bool,
    updated: u64,
}

impl Stage {
    fn of(save: &Save) -> Self {
        Self { finished: save.finished, updated: save.updated }
    }

    /// People play a solution again, so the start of one that was finished earlier is a new game.
    fn comes_after(self, longer: Self) -> bool {
        longer.finished && self.updated > longer.updated
    }
}

fn file_group(shelf: &mut Shelf, id: &str, group: &[usize], saves: &mut [Loose]) {
    let mut replaced = Vec::new();
    let mut lines = filing::read(shelf, id);
    for &at in group.iter().rev() {
        let Loose { from, save, is_here } = &mut saves[at];
        replaced.extend(is_here.then(|| key::<Save>(from)));
        if !save.is_unplayed() {
            lines.add(std::mem::take(save));
        } else if lines.latest.as_ref().is_none_or(|last| last.save.updated < save.updated) {
            // Unplayed games are not one game, so the last settings replace any others.
            lines.latest = Some(Line::new(link_shape(game_in(id)), std::mem::take(save)));
        }
    }
    if let Some(save) = filing::document(shelf, id, lines) {
        shelf.replace(&replaced, id, &save);
    }
}

impl Loose {
    /// Saves of one game have places of which one starts with all the others. Where the id is
    /// known, that is the id and a full stop. Otherwise only the path can tell.
    fn place(&self, shelf: &Shelf) -> String {
        let (game, link) = (game_in(&self.from), &self.save.link);
        let tag = tag_in(&self.from).filter(|_| !is_of_version_1(&self.from));
        let id = |tag| identity::id(game, &link_shape(game).setup_id(link), tag) + ".";
        let is_filed = || shelf.text(&key::<Save>(&self.from)).is_some();
        match tag {
            _ if self.save.is_unplayed() => identity::unplayed_id(game, &self.save) + ".",
            _ if !needs_tag(link) => id(None),
            Some(tag) if !tag.starts_with(DERIVED) || is_filed() => id(Some(tag)),
            _ => place_by_path(game, &Line::new(link_shape(game), self.save.clone())),
        }
    }
}

fn place_by_path(id: &str, line: &Line) -> String {
    let game = game_in(id);
    format!("{game}/{}>{}", link_shape(game).setup_id(&line.save.link), line.reach)
}

fn id_at(place: &str, loose: &Loose) -> String {
    match place.split_once('>') {
        None => place.trim_end_matches('.').to_owned(),
        Some((setup, path)) => match tag_in(&loose.from).filter(|tag| tag.starts_with(DERIVED)) {
            Some(tag) => format!("{setup}-{tag}"),
            None => format!("{setup}-{}", identity::derived_tag(path)),
        },
    }
}
