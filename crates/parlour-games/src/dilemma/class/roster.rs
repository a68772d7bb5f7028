//! A class's pupils, each with the hand-in that plays and the ones before it.

use super::{HandIn, Intake, Received};
use crate::dilemma::builder::RIVALS;
use crate::dilemma::lab::Experiment;
use crate::session::KeyError;
use crate::store::{Shelf, fingerprint};
use crate::text::{count, list};

/// One row of the class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    key: String,
    /// The hand-in that plays.
    pub current: Received,
    /// Those that it replaced, the latest first.
    pub earlier: Vec<Received>,
}

/// Names that differ only in case, or in what stands between their words, are one pupil's.
fn key_of(name: &str) -> String {
    let words = name.split([' ', '_', '-', '.']).filter(|word| !word.is_empty());
    let key: String =
        words.collect::<Vec<_>>().join(" ").chars().flat_map(char::to_lowercase).collect();
    if key.is_empty() { name.to_owned() } else { key }
}

fn id_of(HandIn { pupil, strategy }: &HandIn) -> String {
    fingerprint(&[&key_of(pupil), "\n", strategy.name(), "\n", strategy.source()].concat())
}

/// What became of a batch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    /// How many pupils are new.
    pub new: usize,
    /// The pupils who now have another hand-in than their first, or than before.
    pub replaced: Vec<String>,
    /// How many hand-ins were here already.
    pub known: usize,
    /// The pupils who sent nothing new, and whose last hand-in in the batch is not the one playing.
    pub unchanged: Vec<String>,
    /// How many new rows come from files that are named after no pupil.
    pub nameless: usize,
    /// Each thing that was not entered: where it is, and why.
    pub problems: Vec<String>,
}

impl Receipt {
    /// Everything but the problems, in sentences.
    pub fn summary(&self) -> String {
        let mut sentences =
            vec![format!("{} entered.", count(self.new, "new pupil", "new pupils"))];
        if !self.replaced.is_empty() {
            let names = list(&self.replaced, "and");
            sentences.push(format!("A later hand-in replaced an earlier one for {names}."));
            sentences.push(
                "Do two pupils share a name? Then press Not theirs on the earlier hand-in.".into(),
            );
        }
        if self.known > 0 {
            let known = count(self.known, "hand-in was", "hand-ins were");
            sentences.push(format!("{known} here already."));
        }
        if !self.unchanged.is_empty() {
            let names = list(&self.unchanged, "and");
            sentences.push(format!(
                "An earlier hand-in came again from {names}, and plays only if you restore it."
            ));
        }
        if self.nameless > 0 {
            let files = count(self.nameless, "file is", "files are");
            sentences.push(format!("{files} not named after a pupil, so use Rename."));
        }
        sentences.join(" ")
    }
}

/// A class's pupils as the shelf has them. Each change reads them afresh, for another tab's sake.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    tag: String,
    pupils: Vec<Pupil>,
}

impl Roster {
    /// The most pupils that play, which leaves room for the rivals.
    pub const MAX_PUPILS: usize = Experiment::MAX_ENTRANTS - RIVALS.len();
    const MAX_HAND_INS: usize = 2_000;

    /// The roster of the class with this tag.
    pub fn load(shelf: &mut Shelf, tag: &str) -> Self {
        let mut roster = Self { tag: tag.to_owned(), pupils: Vec::new() };
        Received::all(shelf, tag).into_iter().for_each(|received| roster.file(received));
        roster
    }

    /// Everyone, by name, with those who are left out.
    pub fn pupils(&self) -> &[Pupil] {
        &self.pupils
    }

    /// Those who play.
    pub fn playing(&self) -> impl Iterator<Item = &Received> {
        self.pupils.iter().map(|pupil| &pupil.current).filter(|current| !current.is_left_out)
    }

    /// Every hand-in, pupil by pupil.
    pub fn hand_ins(&self) -> impl Iterator<Item = &Received> {
        self.pupils.iter().flat_map(|pupil| [&pupil.current].into_iter().chain(&pupil.earlier))
    }

    /// Enters a batch. A pupil's last new hand-in in it replaces the others. One that was here
    /// before changes nothing, so pasting the whole chat again undoes nothing that the teacher did.
    pub fn receive(&mut self, shelf: &mut Shelf, intake: Intake, now: u64) -> Receipt {
        self.reload(shelf);
        let mut receipt = Receipt { problems: intake.problems, ..Receipt::default() };
        let start = self.next_stamp(now);
        let mut stamp = start;
        for (hand_in, origin) in intake.found {
            let (id, is_nameless) = (id_of(&hand_in), intake.nameless.contains(&origin));
            let known = self.hand_ins().find(|received| received.id == id).cloned();
            let name = match &known {
                Some(known) => known.pupil.clone(),
                None if is_nameless => self.free_name(&hand_in.pupil),
                None => self.present_name(&hand_in.pupil).to_owned(),
            };
            let current = self.pupil(&key_of(&name)).map(|pupil| pupil.current.clone());
            let name = current.as_ref().map_or(name, |current| current.pupil.clone());
            receipt.known += usize::from(known.is_some());
            receipt.unchanged.retain(|other| *other != name);
            if current.as_ref().is_some_and(|current| current.id == id) {
                continue;
            }
            if known.as_ref().is_some_and(|known| known.entered < start) {
                let has_news = current.is_some_and(|current| current.entered >= start);
                receipt.unchanged.extend((!has_news).then_some(name));
                continue;
            }
            let joins = current.as_ref().is_none_or(|current| current.is_left_out);
            if let Err(full) = self.check_room(joins, known.is_none()) {
                receipt.problems.push(format!("{origin}: {name} was not entered. {full}"));
                continue;
            }
            match current {
                None => receipt.new += 1,
                Some(_) if receipt.replaced.contains(&name) => {}
                Some(_) => receipt.replaced.push(name.clone()),
            }
            receipt.nameless += usize::from(is_nameless);
            let received = Received {
                id,
                sent_as: if is_nameless { String::new() } else { key_of(&hand_in.pupil) },
                pupil: name,
                strategy: hand_in.strategy,
                origin,
                is_left_out: false,
                entered: stamp,
                changed: stamp,
            };
            stamp = stamp.saturating_add(1);
            received.save(shelf, &self.tag);
            self.file(received);
        }
        receipt
    }

    /// Makes a hand-in its pupil's current one, and has it play.
    ///
    /// # Errors
    /// If the class is full.
    pub fn restore(&mut self, shelf: &mut Shelf, id: &str, now: u64) -> Result<(), KeyError> {
        self.reload(shelf);
        let key = self.hand_ins().find(|received| received.id == id).map(|r| key_of(&r.pupil));
        let pupil = key.and_then(|key| self.pupil(&key));
        self.check_room(pupil.is_some_and(|pupil| pupil.current.is_left_out), false)?;
        self.change(shelf, id, now, &|received| {
            (received.entered, received.is_left_out) = (received.changed, false);
        });
        Ok(())
    }

    /// Leaves out the pupil whose current hand-in this is, until it is restored or replaced.
    pub fn leave_out(&mut self, shelf: &mut Shelf, id: &str, now: u64) {
        self.change(shelf, id, now, &|received| received.is_left_out = true);
    }

    /// Says whose a hand-in is. A current one takes its pupil's others with it, which mends a name
    /// or joins two spellings. An earlier one goes alone, which parts two namesakes.
    ///
    /// # Errors
    /// If there is no name.
    pub fn rename(
        &mut self,
        shelf: &mut Shelf,
        id: &str,
        name: &str,
        now: u64,
    ) -> Result<(), KeyError> {
        let name = super::tidy(name);
        if name.is_empty() {
            return Err(KeyError::new("A hand-in needs the pupil’s name."));
        }
        self.reload(shelf);
        let pupil = self.pupils.iter().find(|pupil| pupil.current.id == id);
        let earlier = pupil.map(|pupil| pupil.earlier.clone());
        for id in earlier.iter().flatten().map(|earlier| &*earlier.id).chain([id]) {
            self.change(shelf, id, now, &|received| {
                received.pupil.clone_from(&name);
                if earlier.is_none() {
                    received.sent_as.clear();
                }
            });
        }
        Ok(())
    }

    fn change(&mut self, shelf: &mut Shelf, id: &str, now: u64, change: &dyn Fn(&mut Received)) {
        self.reload(shelf);
        let found = self.hand_ins().find(|received| received.id == id).cloned();
        if let Some(mut received) = found {
            received.changed = self.next_stamp(now);
            change(&mut received);
            received.save(shelf, &self.tag);
        }
        self.reload(shelf);
    }

    fn check_room(&self, for_pupil: bool, for_hand_in: bool) -> Result<(), KeyError> {
        if for_pupil && self.playing().count() >= Self::MAX_PUPILS {
            Err(KeyError::new(format!("A class holds at most {} pupils.", Self::MAX_PUPILS)))
        } else if for_hand_in && self.hand_ins().count() >= Self::MAX_HAND_INS {
            Err(KeyError::new("A class holds at most 2,000 hand-ins."))
        } else {
            Ok(())
        }
    }

    fn reload(&mut self, shelf: &mut Shelf) {
        *self = Self::load(shelf, &self.tag);
    }

    /// Later than all that is here, even if the clock has gone back.
    fn next_stamp(&self, now: u64) -> u64 {
        self.hand_ins().map(|received| received.changed.saturating_add(1)).fold(now, u64::max)
    }

    /// What the teacher now calls the pupil who hands in under this name.
    fn present_name<'a>(&'a self, name: &'a str) -> &'a str {
        let key = key_of(name);
        let sent = self.hand_ins().filter(|received| received.sent_as == key);
        sent.max_by_key(|received| received.entered).map_or(name, |received| &received.pupil)
    }

    fn free_name(&self, name: &str) -> String {
        let mut names = [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name} ({n})")));
        names.find(|name| self.pupil(&key_of(name)).is_none()).unwrap_or_default()
    }

    fn pupil(&self, key: &str) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.key == key)
    }

    fn file(&mut self, mut received: Received) {
        let key = key_of(&received.pupil);
        let place = self.pupils.partition_point(|pupil| pupil.key < key);
        let Some(pupil) = self.pupils.get_mut(place).filter(|pupil| pupil.key == key) else {
            return self.pupils.insert(place, Pupil { key, current: received, earlier: vec![] });
        };
        let is_later = |a: &Received, b: &Received| (a.entered, &a.id) > (b.entered, &b.id);
        pupil.earlier.retain(|earlier| earlier.id != received.id);
        if is_later(&received, &pupil.current) {
            std::mem::swap(&mut received, &mut pupil.current);
        }
        let place = pupil.earlier.partition_point(|other| is_later(other, &received));
        pupil.earlier.insert(place, received);
    }
}
