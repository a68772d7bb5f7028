//! Flags become a link's keys, so that the command and the page share one checked path.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlour_games::dilemma::lab::Experiment;
use parlour_games::dilemma::{Entrant, Script, Strategy};
use parlour_games::session::Keys;

use crate::terminal::note;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Csv,
    Json,
}

#[derive(clap::Args)]
pub(crate) struct Tournament {
    /// Scripts to enter as well: files, or folders of .rhai and .txt files
    #[arg(value_name = "SCRIPT")]
    scripts: Vec<PathBuf>,
    /// Strategies' ids, the groups all, thirty and 1980, machines' codes, and scripts' files or
    /// folders [default: thirty]
    #[arg(long, value_name = "ID,…")]
    entrants: Option<String>,
    /// Each game's length, or `hidden` for 6 to 16 [default: 200]
    #[arg(long, value_name = "N")]
    rounds: Option<String>,
    /// In place of --rounds, the chance that a game ends after each round
    #[arg(long, value_name = "P", conflicts_with = "rounds")]
    ending: Option<String>,
    /// Games for each pairing [default: 10]
    #[arg(long, value_name = "N")]
    games: Option<String>,
    /// The chance that a card is misplayed, such as 0.05 or 5% [default: 0]
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    noise: Option<String>,
    /// Reward, sucker, temptation and punishment, or original, axelrod, stag-hunt or chicken
    /// [default: 250,0,325,50]
    #[arg(long, value_name = "R,S,T,P", allow_hyphen_values = true)]
    payoffs: Option<String>,
    /// Fixes every random choice [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<String>,
    /// Do not pair an entrant with a copy of itself
    #[arg(long)]
    no_self_play: bool,
    /// Start from a link copied from the tournament page
    #[arg(long, value_name = "URL")]
    link: Option<String>,
    /// Threads to play on, which makes no difference to the results [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(super) threads: Option<u16>,
    #[arg(long, value_enum, default_value = "text")]
    pub(super) format: Format,
}

#[derive(clap::Args)]
pub(crate) struct Population {
    /// Each entrant's weight at the start [default: equal]
    #[arg(long, value_name = "N,…")]
    shares: Option<String>,
    /// How long both processes run [default: 200]
    #[arg(long, value_name = "N")]
    generations: Option<String>,
    /// Individuals in the Moran process [default: 100]
    #[arg(long, value_name = "N")]
    population: Option<String>,
    /// The chance that a newborn takes a strategy at random [default: 0.001]
    #[arg(long, value_name = "P")]
    mutation: Option<String>,
    /// Runs of the Moran process [default: 100]
    #[arg(long, value_name = "N")]
    runs: Option<String>,
}

fn set_given<const N: usize>(keys: &mut Keys, flags: [(&str, &Option<String>); N]) {
    for (key, value) in flags {
        value.iter().for_each(|value| keys.set(key, value));
    }
}

impl Tournament {
    pub(super) fn keys(&self) -> Result<Keys> {
        let link = self.link.as_deref().unwrap_or_default();
        let mut keys = Keys::parse(link.split_once('#').map_or(link, |(_, fragment)| fragment))?;
        if self.entrants.is_some() || !self.scripts.is_empty() {
            let entrants = self.entrants(&keys)?;
            Experiment::write_entrants(&entrants, &mut keys);
            keys.remove("shares");
        }
        if self.rounds.is_some() || self.ending.is_some() {
            keys.remove("rounds");
            keys.remove("ending");
        }
        if self.no_self_play {
            keys.set("self", 0);
        }
        let Self { rounds, ending, games, noise, payoffs, seed, .. } = self;
        set_given(&mut keys, [("rounds", rounds), ("ending", ending), ("games", games)]);
        set_given(&mut keys, [("noise", noise), ("payoffs", payoffs), ("seed", seed)]);
        Ok(keys)
    }

    fn entrants(&self, link: &Keys) -> Result<Vec<Entrant>> {
        // A file's place is held open until all the files have been told apart.
        let (mut places, mut batch) = (Vec::<Option<Entrant>>::new(), Vec::new());
        match &self.entrants {
            Some(list) => {
                // A folder such as "Year 9, set 2" is one item.
                let separators: &[char] = if Path::new(list).exists() { &[] } else { &[','] };
                let mut grouped: Vec<Entrant> = Vec::new();
                for item in list.split(separators).map(str::trim).filter(|item| !item.is_empty()) {
                    if let Some(group) = Strategy::group(item).filter(|_| !Path::new(item).exists())
                    {
                        for member in group.iter().copied().map(Entrant::BuiltIn) {
                            if !places.iter().flatten().any(|entered| *entered == member) {
                                places.push(Some(member.clone()));
                                grouped.push(member);
                            }
                        }
                        continue;
                    }
                    if Entrant::parse(item).is_err() && Path::new(item).is_dir() {
                        let scripts = read_scripts(Path::new(item))?;
                        places.extend(scripts.iter().map(|_| None));
                        batch.extend(scripts);
                        continue;
                    }
                    match read_entrant(item)? {
                        Entrant::Script(script) => {
                            batch.push((file_name(Path::new(item)), script));
                            places.push(None);
                        }
                        built_in if grouped.contains(&built_in) => {}
                        built_in => places.push(Some(built_in)),
                    }
                }
            }
            None => places.extend(Experiment::read(link)?.entrants().iter().cloned().map(Some)),
        }
        for path in &self.scripts {
            batch.extend(read_scripts(path)?);
        }
        let mut scripts = Script::tell_apart(&batch).into_iter().map(Entrant::Script);
        let mut entrants = Vec::new();
        for entrant in places.into_iter().filter_map(|place| place.or_else(|| scripts.next())) {
            enter(&mut entrants, entrant);
        }
        scripts.for_each(|script| enter(&mut entrants, script));
        Ok(entrants)
    }
}

impl Population {
    pub(super) fn added_to(&self, mut keys: Keys) -> Keys {
        let Self { shares, generations, population, mutation, runs } = self;
        set_given(&mut keys, [("shares", shares), ("generations", generations), ("runs", runs)]);
        set_given(&mut keys, [("population", population), ("mutation", mutation)]);
        keys
    }
}

/// Adds an entrant, numbering a script whose name is taken.
fn enter(entrants: &mut Vec<Entrant>, entrant: Entrant) {
    let taken = |name: &str| entrants.iter().filter_map(Entrant::script).any(|s| s.name() == name);
    let entrant = match entrant {
        Entrant::Script(script) => Entrant::Script(script.renamed_unless_free(taken)),
        built_in => built_in,
    };
    entrants.push(entrant);
}

/// A built-in strategy's id or a machine's code, or else a script's file.
pub(super) fn read_entrant(word: &str) -> Result<Entrant> {
    match Entrant::parse(word) {
        Err(_) if word.contains(['.', '/']) || Path::new(word).is_file() => {
            read_script(Path::new(word)).map(Entrant::Script)
        }
        entrant => Ok(entrant?),
    }
}

/// The scripts in a file or a folder, each with its file's name.
fn read_scripts(path: &Path) -> Result<Vec<(String, Script)>> {
    let mut scripts = Vec::new();
    for file in script_files(path)? {
        match read_script(&file) {
            Ok(script) => scripts.push((file_name(&file), script)),
            // One pupil's empty file should not hold up the class.
            Err(error) if file.is_file() => note(format!("Left out {error:#}")),
            Err(error) => return Err(error),
        }
    }
    Ok(scripts)
}

fn script_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in path.read_dir().with_context(|| path.display().to_string())? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.starts_with('.') {
            continue;
        }
        if (name.ends_with(".rhai") || name.ends_with(".txt")) && !entry.path().is_dir() {
            files.push(entry.path());
        } else {
            note(format!("Left out {}: it is not a .rhai or .txt file.", entry.path().display()));
        }
    }
    ensure!(!files.is_empty(), "{} holds no .rhai or .txt file.", path.display());
    files.sort();
    Ok(files)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn read_script(path: &Path) -> Result<Script> {
    let read = || -> Result<Script> {
        let mut bytes = Vec::new();
        File::open(path)?.take(Script::MAX_FILE_BYTES as u64 + 2).read_to_end(&mut bytes)?;
        Ok(Script::from_file(&file_name(path), &bytes)?)
    };
    read().with_context(|| path.display().to_string())
}
