//! The story's data file, read into animals, chapters and screens.

/// One section of `words.txt`: a heading, and lines of the form `key: text`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Entry {
    /// Its name in links, bookmarks and other sections.
    pub id: &'static str,
    /// The place of the chapter that it is, or stands in.
    pub chapter: usize,
    /// Its keys and their texts.
    pub lines: Vec<(&'static str, &'static str)>,
}

/// What a screen's picture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Show {
    /// The animals in a row.
    Cast,
    /// Two animals at the tree, a day for each press.
    Steps,
    /// The reader at the tree.
    Play,
    /// Two animals at the tree.
    Watch,
    /// A league, day by day.
    Race,
    /// The first animal's score with each of the others.
    Duels,
    /// Evolution, summer by summer.
    Crowd,
    /// What the story has shown.
    Lessons,
}

/// A slider, whose value stands for `{name}` in its screen's lines.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Dial {
    /// Its placeholder.
    pub name: &'static str,
    /// The least and the most that it can be.
    pub range: [usize; 2],
    /// Where it starts.
    pub start: usize,
    /// A value that reaches the screen's goal.
    pub solution: usize,
    /// Its label.
    pub label: &'static str,
}

/// The whole story.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Book {
    /// The sentences that any screen may need.
    pub phrases: Entry,
    /// The characters.
    pub animals: Vec<Entry>,
    /// The chapters, in order.
    pub chapters: Vec<Entry>,
    /// The screens of all the chapters, in order.
    pub screens: Vec<Entry>,
}

impl Entry {
    /// The text of every line with this key.
    pub fn all(&self, key: &str) -> Vec<&'static str> {
        self.lines.iter().filter(|line| line.0 == key).map(|line| line.1).collect()
    }

    /// The text of the first line with this key.
    pub fn find(&self, key: &str) -> Option<&'static str> {
        self.lines.iter().find(|line| line.0 == key).map(|line| line.1)
    }

    /// The same, or nothing.
    pub fn get(&self, key: &str) -> &'static str {
        self.find(key).unwrap_or_default()
    }

    /// The items of a line that commas part.
    pub fn list(&self, key: &str) -> Vec<&'static str> {
        self.get(key).split(',').map(str::trim_ascii).filter(|item| !item.is_empty()).collect()
    }

    /// A screen's picture.
    pub fn show(&self) -> Show {
        match self.get("show") {
            "steps" => Show::Steps,
            "play" => Show::Play,
            "watch" => Show::Watch,
            "race" => Show::Race,
            "duels" => Show::Duels,
            "crowd" => Show::Crowd,
            "lessons" => Show::Lessons,
            _ => Show::Cast,
        }
    }

    /// A screen's sliders.
    pub fn dials(&self) -> Vec<Dial> {
        let dial = |line: &'static str| {
            let mut parts = line.splitn(6, ',').map(str::trim_ascii);
            let name = parts.next()?;
            let mut number = || parts.next()?.parse().ok();
            let (range, start, solution) = ([number()?, number()?], number()?, number()?);
            Some(Dial { name, range, start, solution, label: parts.next()? })
        };
        self.all("dial").into_iter().filter_map(dial).collect()
    }
}

impl Book {
    /// Reads the story that Parlour ships.
    pub fn open() -> Self {
        let mut sections: Vec<(&str, Entry)> = Vec::new();
        for line in include_str!("words.txt").lines().filter(|line| !line.starts_with('#')) {
            if let Some((kind, id)) = line.strip_prefix("== ").and_then(|it| it.split_once(' ')) {
                sections.push((kind, Entry { id, ..Entry::default() }));
            } else if let (Some((key, text)), Some(last)) =
                (line.split_once(':'), sections.last_mut())
            {
                last.1.lines.push((key, text.trim_ascii()));
            }
        }
        let mut book = Self::default();
        for (kind, entry) in sections {
            let chapters = book.chapters.len();
            match kind {
                "animal" => book.animals.push(entry),
                "chapter" => book.chapters.push(Entry { chapter: chapters, ..entry }),
                "screen" => book.screens.push(Entry { chapter: chapters - 1, ..entry }),
                _ => book.phrases = entry,
            }
        }
        book
    }

    /// The animal with this id.
    pub fn animal(&self, id: &str) -> Option<&Entry> {
        self.animals.iter().find(|animal| animal.id == id)
    }

    /// The place of a chapter's first screen.
    pub fn start_of(&self, chapter: usize) -> usize {
        self.screens.iter().take_while(|screen| screen.chapter < chapter).count()
    }

    /// A shared sentence, with these values in place of its words in braces.
    pub fn phrase(&self, key: &str, values: &[(&str, &str)]) -> String {
        let value = |name: &str| values.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
        fill(self.phrases.get(key), &value)
    }
}

/// Replaces each word in braces for which there is a `value`, and leaves the others.
pub fn fill(text: &str, value: &dyn Fn(&str) -> Option<String>) -> String {
    let mut parts = text.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('}').and_then(|(name, rest)| Some((value(name)?, rest))) {
            Some((value, rest)) => filled.extend([&*value, rest]),
            None => filled.extend(["{", part]),
        }
    }
    filled
}
