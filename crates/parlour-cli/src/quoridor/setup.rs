//! Positions from the command line.

use parlour_games::quoridor::{Position, Setup};
use parlour_games::session::{Game, Keys};

#[derive(clap::Args)]
pub(crate) struct SetupArgs {
    /// Squares along each side: 5, 7, 9, 11 or 13 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<String>,
    /// 2 or 4 [default: 2]
    #[arg(long, value_name = "N")]
    players: Option<String>,
    /// Each player's fences [default: by the board's size]
    #[arg(long, value_name = "N")]
    fences: Option<String>,
    /// A set-up position, as in a link: e4,e6/e3h,c6v/9,9/1
    #[arg(long)]
    position: Option<String>,
}

impl SetupArgs {
    fn given(&self) -> impl Iterator<Item = (&str, &String)> {
        let values = [&self.size, &self.players, &self.fences, &self.position];
        let keys = ["size", "players", "fences", "position"];
        keys.into_iter().zip(values).filter_map(|(key, value)| Some((key, value.as_ref()?)))
    }

    /// The flags are a link's keys, so both are checked in one place.
    pub(super) fn read(&self) -> anyhow::Result<Setup> {
        let mut keys = Keys::default();
        self.given().for_each(|(key, value)| keys.set(key, value));
        Ok(Position::read_setup(&keys)?)
    }

    /// The same flags, for another process.
    pub(super) fn flags(&self) -> impl Iterator<Item = String> {
        self.given().map(|(key, value)| format!("--{key}={value}"))
    }
}
