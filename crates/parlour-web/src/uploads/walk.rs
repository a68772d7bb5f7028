//! Reads files one after another, and what is in folders and zips, within limits.

use js_sys::{Array, Function, Promise, Uint8Array};
use parlour_games::dilemma::class::Source;
use parlour_games::text::decode;
use wasm_bindgen::prelude::*;
use web_sys::File;

use super::{call, zip};
use crate::dom::property;
use crate::names::composed;
use crate::promise::when_settled;

const MAX_FILES: usize = 1_000;
const MAX_TEXT_IN_ALL: usize = 5_000_000;
const MAX_ZIP_BYTES: usize = 20_000_000;
const TOO_MUCH: &str =
    "It and those after it were not read: the limit is 1,000 files or 5 MB at once.";
const UNREADABLE: &str = "It could not be read. Bring it with Choose files or Choose a folder.";

type Done = Box<dyn FnOnce(Vec<Source>)>;

enum Item {
    /// A file or a dropped entry, and its path where it does not know that itself.
    Thing(JsValue, Option<String>),
    /// A folder's reader, which gives a hundred entries or so each time that it is asked.
    Listing(JsValue, String),
}

struct Walk {
    /// The next is the last.
    pending: Vec<Item>,
    /// Each with when it was last changed, and in that order.
    read: Vec<((u64, u32), Source)>,
    bytes: usize,
    done: Done,
}

/// Reads files and dropped entries, and gives their texts to `done`, the oldest first.
pub(super) fn read_all(things: Vec<JsValue>, done: Done) {
    let pending = things.into_iter().rev().map(|thing| Item::Thing(thing, None)).collect();
    Walk { pending, read: Vec::new(), bytes: 0, done }.go_on();
}

/// What systems leave in folders and zips for their own use.
fn is_litter(path: &str) -> bool {
    let is_system = |part: &str| matches!(part, "__MACOSX" | "Thumbs.db" | "desktop.ini");
    path.split('/').any(|part| is_system(part) || part.starts_with('.') && part != ".")
}

fn is_zip(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case("zip"))
}

/// Calls a method that takes a callback for success and one for failure.
fn promised(object: &JsValue, method: &str) -> Promise {
    Promise::new(&mut |resolve, reject| {
        let method: Function = property(object, method).unchecked_into();
        if method.call2(object, &resolve, &reject).is_err() {
            reject.call0(&JsValue::NULL).ok();
        }
    })
}

fn path_of(thing: &JsValue) -> String {
    let names = ["fullPath", "webkitRelativePath", "name"].into_iter();
    let path = names.filter_map(|name| property(thing, name).as_string()).find(|p| !p.is_empty());
    path.unwrap_or_default().trim_start_matches('/').to_owned()
}

impl Walk {
    fn go_on(mut self) {
        while let Some(item) = self.pending.pop() {
            let (thing, path) = match item {
                Item::Thing(thing, path) => {
                    (thing.clone(), path.unwrap_or_else(|| path_of(&thing)))
                }
                Item::Listing(reader, path) => return self.list(reader, path),
            };
            if is_litter(&path) || !self.has_room_for(&path) {
                continue;
            }
            if property(&thing, "isDirectory").is_truthy() {
                return self.list(call(&thing, "createReader").unwrap_or_default(), path);
            }
            if property(&thing, "isFile").is_truthy() {
                return self.after(&promised(&thing, "file"), path, |walk, file, path| {
                    walk.pending.push(Item::Thing(file, Some(path)));
                });
            }
            let file: File = thing.unchecked_into();
            let changed = file.last_modified() as u64;
            let (limit, complaint) = match is_zip(&path) {
                true => (MAX_ZIP_BYTES, "It is over the limit of 20 MB for a zip."),
                false => (Source::MAX_BYTES, Source::TOO_LONG),
            };
            if file.size() > limit as f64 {
                self.add(&path, (changed, 0), Err(complaint));
                continue;
            }
            return self.after(&file.array_buffer(), path, move |walk, buffer, path| {
                walk.take(&path, changed, Uint8Array::new(&buffer).to_vec());
            });
        }
        (self.done)(self.read.into_iter().map(|(_, source)| source).collect());
    }

    fn list(self, reader: JsValue, path: String) {
        self.after(&promised(&reader, "readEntries"), path, move |walk, entries, path| {
            let entries = Array::from(&entries).to_vec();
            if !entries.is_empty() {
                walk.pending.push(Item::Listing(reader, path));
                walk.pending.extend(entries.into_iter().map(|entry| Item::Thing(entry, None)));
            }
        });
    }

    fn after(
        mut self,
        promise: &Promise,
        path: String,
        then: impl FnOnce(&mut Self, JsValue, String) + 'static,
    ) {
        let settled = move |value| {
            match value {
                Ok(value) => then(&mut self, value, path),
                Err(_) => self.add(&path, (0, 0), Err(UNREADABLE)),
            }
            self.go_on();
        };
        when_settled(promise, Box::new(settled));
    }

    fn take(&mut self, path: &str, changed: u64, bytes: Vec<u8>) {
        if !is_zip(path) {
            return self.add(path, (changed, 0), Ok(bytes));
        }
        let listed = zip::for_each_file(&bytes, &mut |member| {
            let path = format!("{path}/{}", member.path);
            if is_litter(&member.path) {
                return true;
            }
            let has_room = self.has_room_for(&path);
            if has_room {
                let nested = "It is a zip inside a zip. Unpack the outer one first.";
                let bytes =
                    if is_zip(&path) { Err(nested) } else { member.unpack(Source::MAX_BYTES) };
                // A damaged file may have taken as much work as a sound one.
                self.bytes += if bytes == Err(zip::DAMAGED_FILE) { member.size } else { 0 };
                self.add(&path, (changed, member.changed), bytes);
            }
            has_room
        });
        if let Err(complaint) = listed {
            self.add(path, (changed, u32::MAX), Err(complaint));
        }
    }

    /// Where there is none, it says so and ends the walk.
    fn has_room_for(&mut self, path: &str) -> bool {
        let has_room = self.read.len() < MAX_FILES && self.bytes < MAX_TEXT_IN_ALL;
        if !has_room {
            self.pending.clear();
            self.add(path, (u64::MAX, 0), Err(TOO_MUCH));
        }
        has_room
    }

    fn add(&mut self, path: &str, changed: (u64, u32), bytes: Result<Vec<u8>, &str>) {
        self.bytes += bytes.as_ref().map_or(0, Vec::len);
        let text = bytes.map(|bytes| decode(&bytes)).map_err(str::to_owned);
        let place = self.read.partition_point(|(other, _)| *other <= changed);
        self.read.insert(place, (changed, Source { path: composed(path), text }));
    }
}
