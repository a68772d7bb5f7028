//! A player's own strategy as text: its name, its file and its place in a link.

use serde::{Deserialize, Serialize};

use super::Machine;
use super::machine::is_code;
use super::packing::unpack_scripts;
use crate::session::{KeyError, Keys};
use crate::text::{decode, quote};

/// Commented scripts to start from, as the text of their files.
pub const EXAMPLES: &[&str] = &[
    include_str!("examples/copycat.rhai"),
    include_str!("examples/three-strikes.rhai"),
    include_str!("examples/gambler.rhai"),
    include_str!("examples/long-memory.rhai"),
];

/// A player's named strategy: Rhai that is not yet compiled, or a [`Machine`]'s code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Script {
    name: String,
    source: String,
}

impl Script {
    /// The longest source, in bytes of UTF-8.
    pub const MAX_BYTES: usize = 50_000;
    /// The largest file worth reading: the longest source as UTF-16 with CRLF.
    pub const MAX_FILE_BYTES: usize = 4 * Self::MAX_BYTES + 2;

    /// A script whose name is tidied to one line of at most 40 characters.
    ///
    /// # Errors
    /// If it has no name, or its source is empty, too long or not text.
    pub fn new(name: &str, source: &str) -> Result<Self, KeyError> {
        let name = tidy_name(name);
        let complaint = if name.is_empty() {
            return Err(KeyError::new("A strategy needs a name."));
        } else if source.len() > Self::MAX_BYTES {
            "is longer than the limit of 50,000 bytes"
        } else if source.trim().is_empty() {
            "is empty"
        } else if source.contains('\0') {
            "is not plain text"
        } else {
            return Ok(Self { name, source: source.to_owned() });
        };
        Err(KeyError::new(format!("The strategy {} {complaint}.", quote(&name))))
    }

    /// Reads a file. A `// name: …` line names the strategy, or else the file's name does.
    ///
    /// # Errors
    /// As for [`Script::new`].
    pub fn from_file(file_name: &str, bytes: &[u8]) -> Result<Self, KeyError> {
        // Text pasted from a web page or a word processor is indented with no-break spaces.
        let source = decode(bytes).replace('\u{A0}', " ");
        Self::new(source.lines().find_map(declared_name).unwrap_or(stem(file_name)), &source)
    }

    /// Gives each of a batch of files' scripts a name of its own. Pupils who start from one example
    /// tend to keep its name, so where a name is shared, the files' names are used instead.
    pub fn tell_apart(batch: &[(String, Self)]) -> Vec<Self> {
        let mut scripts: Vec<Self> = Vec::new();
        for (file_name, script) in batch {
            let shared = batch.iter().filter(|(_, other)| other.name == script.name).count() > 1;
            let renamed = Self::new(stem(file_name), &script.source).ok().filter(|_| shared);
            let taken = |name: &str| scripts.iter().any(|other| other.name == name);
            scripts.push(renamed.unwrap_or_else(|| script.clone()).renamed_unless_free(taken));
        }
        scripts
    }

    /// The text of its file, which opens with its name.
    pub fn to_file(&self) -> String {
        format!("// name: {}\n{}\n", self.name, self.body())
    }

    /// A name for its file that any system accepts.
    pub fn file_name(&self) -> String {
        let safe = |c: char| if c.is_ascii() && !c.is_ascii_alphanumeric() { ' ' } else { c };
        let plain: String = self.name.to_ascii_lowercase().chars().map(safe).collect();
        let stem = plain.split_whitespace().collect::<Vec<_>>().join("-");
        format!("{}.rhai", if stem.is_empty() { "strategy" } else { &stem })
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its code.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The machine, if the source is the code of one, and undamaged.
    pub fn machine(&self) -> Option<Machine> {
        Machine::parse(self.machine_code()?).ok()
    }

    /// Whether it is Rhai, and not a machine.
    pub fn needs_engine(&self) -> bool {
        self.machine_code().is_none()
    }

    /// The source's one line besides comments, if that is meant as a machine's code.
    pub(super) fn machine_code(&self) -> Option<&str> {
        let lines = self.source.lines().map(str::trim);
        let mut lines = lines.filter(|line| !line.is_empty() && !line.starts_with("//"));
        lines.next().filter(|line| is_code(line) && lines.next().is_none())
    }

    /// Its code without the line that names it.
    pub fn body(&self) -> String {
        let lines = self.source.trim_end().lines().filter(|line| declared_name(line).is_none());
        lines.collect::<Vec<_>>().join("\n")
    }

    /// The script under the first name that `taken` does not claim.
    pub fn renamed_unless_free(mut self, taken: impl Fn(&str) -> bool) -> Self {
        if taken(&self.name) {
            let mut names = (2..).map(|number| self.numbered(number));
            self.name = names.find(|name| !taken(name)).unwrap_or_default();
        }
        self
    }

    fn numbered(&self, number: u32) -> String {
        let stem: String = self.name.chars().take(LONGEST_NAME - 6).collect();
        format!("{} ({number})", stem.trim_end())
    }

    /// Reads the keys `scriptN` and `nameN`, given the first. The code may also be among those
    /// that [`pack_scripts`](super::pack_scripts) has compressed.
    ///
    /// # Errors
    /// If the link lacks the script or is damaged, or as for [`Script::new`].
    pub fn read(keys: &Keys, key: &str) -> Result<Self, KeyError> {
        Self::read_unpacked(&*unpack_scripts(keys)?, key)
    }

    pub(super) fn read_unpacked(keys: &Keys, key: &str) -> Result<Self, KeyError> {
        let source = keys.get(key).ok_or_else(|| {
            KeyError::new(format!("The link names {} but does not hold its code.", quote(key)))
        })?;
        let name = key.strip_prefix("script").and_then(|number| keys.get(&format!("name{number}")));
        Self::new(name.unwrap_or(key), source)
    }

    /// Writes the keys `scriptN` and `nameN`, and returns the first.
    pub fn write(&self, keys: &mut Keys, number: usize) -> String {
        let key = format!("script{number}");
        keys.set(&format!("name{number}"), &self.name);
        keys.set(&key, &self.source);
        key
    }
}

const LONGEST_NAME: usize = 40;

pub(super) fn tidy_name(name: &str) -> String {
    one_line(name, LONGEST_NAME)
}

/// One line of at most so many characters, free of the controls that would reorder the text around it.
pub(super) fn one_line(name: &str, longest: usize) -> String {
    let gap = |c: char| {
        c.is_control() || c.is_whitespace() || matches!(c as u32, 0x202A..=0x202E | 0x2066..=0x2069)
    };
    let words: Vec<&str> = name.split(gap).filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(longest).collect::<String>().trim_end().to_owned()
}

fn stem(file_name: &str) -> &str {
    file_name.trim_end_matches(".txt").trim_end_matches(".rhai")
}

pub(super) fn declared_name(line: &str) -> Option<&str> {
    let (label, name) = line.trim().strip_prefix("//")?.split_once(':')?;
    (label.trim().eq_ignore_ascii_case("name") && !name.trim().is_empty()).then_some(name)
}
